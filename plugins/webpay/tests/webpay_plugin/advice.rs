use apipay_plugin_sdk::Advice::{BuyerAction, Elsewhere, Later, Never};

use super::*;

/// With no `level`, the account is older than the setting.
fn advice(level: Option<&str>, response_code: i32) -> Option<Advice> {
    let mut open = Open::new("plus", 1000, "CLP");
    if level != Some("default") {
        open.account.settings.retain(|(name, _)| name != "response_code_level");
        open.account.settings.extend(level.map(|level| ("response_code_level".to_owned(), level.to_owned())));
    }
    let mut decline = open.approval();
    (decline["status"], decline["response_code"]) = (json!("FAILED"), json!(response_code));
    open.host.answer(200, decline);
    let seen = open.commit().expect("a decline is an observation");
    let Progress::Failed(failure) = seen.progress else { panic!("not failed: {seen:?}") };
    failure.advice
}

#[test]
fn a_code_with_two_meanings_has_the_stricter_unless_the_level_is_set() {
    for (code, level_1, level_2, stricter) in [
        (-2, Later, Elsewhere, Later),
        (-3, Elsewhere, Later, Later),
        (-4, Later, BuyerAction, BuyerAction),
        (-5, Never, BuyerAction, Never),
    ] {
        let given = [Some("1"), Some("2"), Some("default"), None].map(|level| advice(level, code));
        assert_eq!(given, [level_1, level_2, stricter, stricter].map(Some), "{code}");
    }
}

#[test]
fn the_other_codes_mean_the_same_at_any_level() {
    let table: [(Advice, &[i32]); 4] = [
        (Never, &[-7, -11]),
        (BuyerAction, &[-1, -8, -96]),
        (Later, &[-6, -97, -99, -42]),
        (Elsewhere, &[-9, -10, -98]),
    ];
    for (expected, codes) in table {
        for &code in codes {
            assert_eq!([Some("1"), Some("2"), None].map(|level| advice(level, code)), [Some(expected); 3], "{code}");
        }
    }
}
