//! Tax ids and phones as people type them.

use apipay_types::{
    contact::phone,
    tax_id::{TaxIdError::*, canonical},
};
use proptest::prelude::*;

const TAX_IDS: [(&str, &str, &str); 16] = [
    ("BR", "529.982.247-25", "52998224725"),
    ("BR", " 111 444 777\u{2013}35 ", "11144477735"),
    ("BR", "11.222.333/0001-81", "11222333000181"),
    ("BR", "12.abc.345/01de-35", "12ABC34501DE35"),
    ("CL", "12.345.670-k", "12345670-K"),
    ("CL", "123456785", "12345678-5"),
    ("CL", "05.126.663-3", "5126663-3"),
    ("MX", "gode 561231 gr8", "GODE561231GR8"),
    ("MX", "MAB-930714-8T4", "MAB9307148T4"),
    ("MX", "xaxx010101000", "XAXX010101000"),
    ("MX", "GODE561231GR9", "GODE561231GR9"),
    ("CO", "800.197.268-4", "800197268-4"),
    ("CO", "890.903.938 - 8", "890903938-8"),
    ("CO", "1.020.304.050", "1020304050"),
    ("CO", "79-123-456", "79123456"),
    ("AR", "20-12345678-6", "20123456786"),
];

const PHONES: [(&str, &str, &str); 20] = [
    ("BR", "(11) 91234-5678", "+5511912345678"),
    ("BR", "011 3123-4567", "+551131234567"),
    ("BR", "0 21 11 91234 5678", "+5511912345678"),
    ("BR", "55 11 91234-5678", "+5511912345678"),
    ("BR", "(55) 99123-4567", "+5555991234567"),
    ("BR", "\u{202a}+55 (11) 91234\u{2011}5678\u{202c}", "+5511912345678"),
    ("MX", "55 1234 5678", "+525512345678"),
    ("MX", "+52 1 55 1234 5678", "+525512345678"),
    ("MX", "044 55 1234 5678", "+525512345678"),
    ("CO", "399 111 1111", "+573991111111"),
    ("CO", "(601) 234 5678", "+576012345678"),
    ("CL", "9 1234 5678", "+56912345678"),
    ("CL", "56912345678", "+56912345678"),
    ("AR", "011 15-2345-6789", "+5491123456789"),
    ("AR", "0351 15 234 5678", "+5493512345678"),
    ("AR", "11 4345-6789", "+541143456789"),
    ("PE", "912 345 678", "+51912345678"),
    ("UY", "094 123 456", "+59894123456"),
    ("BR", "+1 (415) 555-0132", "+14155550132"),
    ("ZA", "0044 20 7946 0958", "+442079460958"),
];

#[test]
fn tax_ids_and_phones_take_their_one_form_which_then_stays() {
    for (country, typed, form) in TAX_IDS {
        assert_eq!([typed, form].map(|text| canonical(text, country)), [Ok(form.to_owned()), Ok(form.to_owned())]);
    }
    for (country, typed, form) in PHONES {
        assert_eq!([typed, form].map(|text| phone(text, country).unwrap_or_default()), [form, form], "{typed}");
    }
}

#[test]
fn a_wrong_check_digit_is_told_from_a_wrong_form() {
    let wrong = [("BR", "529.982.247-26"), ("BR", "12.ABC.345/01DE-36"), ("CL", "12.345.678-k")];
    for (country, typed) in wrong.into_iter().chain([("CO", "800.197.268-5")]) {
        assert_eq!(canonical(typed, country), Err(CheckDigit), "{typed}");
    }
    let misshapen = [("BR", "111.111.111-11"), ("BR", "52998224A25"), ("BR", "1234"), ("CL", "1-9"), ("CO", "-")];
    for (country, typed) in misshapen.into_iter().chain([("MX", "GODE561331GR8"), ("CO", "AB123456"), ("AR", "<b>")]) {
        assert_eq!(canonical(typed, country), Err(Form), "{typed}");
    }
}

#[test]
fn a_phone_that_lacks_a_part_is_refused() {
    let lacking = [("BR", "91234-5678"), ("BR", "+55 11 1234"), ("CO", "234 5678"), ("ZA", "082 123 4567")];
    for (country, typed) in lacking.into_iter().chain([("MX", "call 5512345678"), ("CL", "+"), ("CL", "+0 12345678")]) {
        assert_eq!(phone(typed, country), None, "{typed}");
    }
}

fn country() -> impl Strategy<Value = &'static str> {
    prop::sample::select(&["AR", "BR", "CL", "CO", "MX", "PE", "UY", "ES"][..])
}

proptest! {
    #![proptest_config(crate::seeded(1_000))]

    #[test]
    fn a_number_has_exactly_one_right_ending(cpf in "[1-9]0[0-9]{7}", cnpj in "[0-9A-Z]{8}0001", number in "[1-9][0-9]{7}") {
        let pairs = || (0..100).map(|pair| format!("{pair:02}")).collect::<Vec<_>>();
        let each = |marks: &str| marks.chars().map(|mark| format!("-{mark}")).collect::<Vec<_>>();
        for (country, start, endings) in [
            ("BR", &cpf, pairs()),
            ("BR", &cnpj, pairs()),
            ("CL", &number, each("0123456789K")),
            ("CO", &number, each("0123456789")),
        ] {
            let right = endings.iter().filter(|ending| canonical(&format!("{start}{ending}"), country).is_ok());
            prop_assert_eq!(right.count(), 1, "{} {}", country, start);
        }
    }

    #[test]
    fn spaces_dots_and_letter_case_change_nothing(place in 0..TAX_IDS.len(), gaps in prop::collection::vec("[ .]{0,2}", 20)) {
        let (country, _, form) = TAX_IDS[place];
        let spread = |text: &str| text.chars().zip(&gaps).map(|(mark, gap)| format!("{gap}{mark}")).collect::<String>();
        let (number, check) = form.split_at(form.find('-').unwrap_or(form.len()));
        prop_assert_eq!(canonical(&(spread(number) + check).to_lowercase(), country), Ok(form.to_owned()));
        let (country, _, form) = PHONES[place];
        prop_assert_eq!(phone(&spread(form), country), Some(form.to_owned()));
    }

    #[test]
    fn whatever_is_typed_is_refused_or_given_a_form_that_stays(typed in "[0-9]{6,14}|\\+[0-9 ]{8,16}|[0-9kñÑß +-]{0,18}|\\PC{0,20}", country in country()) {
        if let Ok(form) = canonical(&typed, country) {
            prop_assert_eq!(canonical(&form, country), Ok(form));
        }
        if let Some(form) = phone(&typed, country) {
            prop_assert!(form.starts_with('+') && (9..=16).contains(&form.len()));
            prop_assert_eq!(phone(&form, country), Some(form));
        }
    }
}
