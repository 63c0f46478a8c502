use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::lenient::{Lenient, Text};
use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Deserialize)]
struct Answer<T> {
    field: T,
}

fn read<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str::<Answer<Lenient<T>>>(&format!(r#"{{"field": {json} }}"#)).expect("it never fails").field.0
}

#[test]
fn a_scalar_is_read_with_or_without_quotes() {
    assert_eq!([read::<u8>("3"), read(r#""3""#)], [Some(3); 2]);
    assert_eq!([read::<i32>("-96"), read(r#""-96""#)], [Some(-96); 2]);
    assert_eq!([read::<bool>("false"), read(r#""false""#)], [Some(false); 2]);
    assert_eq!(read::<String>("230000000000000017").as_deref(), Some("230000000000000017"));
    assert_eq!(read::<Decimal>("9999999999999999.99").unwrap().to_minor(2), Ok(999_999_999_999_999_999));
}

#[test]
fn a_field_that_is_missing_or_of_another_shape_is_none() {
    for odd in ["null", "[]", "{}", "300", "1.5", r#""""#, r#""three""#, "true"] {
        assert_eq!(read::<u8>(odd), None, "{odd}");
    }
    assert!(read::<Answer<u8>>("[]").is_none() && read::<String>("{}").is_none());
    assert_eq!(serde_json::from_str::<Answer<Lenient<u8>>>("{}").unwrap().field.0, None);
}

#[test]
fn text_is_required_and_takes_a_number_or_a_string() {
    let text = |json| serde_json::from_str::<Text>(json).ok().map(|Text(text)| text);
    assert_eq!(
        [text("18446744073709551615"), text(r#""18446744073709551615""#)].map(Option::unwrap),
        [u64::MAX.to_string(), u64::MAX.to_string()]
    );
    assert_eq!([text("null"), text("1.5"), text("[]")], [None, None, None]);
}
