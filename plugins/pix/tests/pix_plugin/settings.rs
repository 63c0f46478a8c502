use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

fn sent(settings: &[(&str, &str)]) -> Option<SentRequest> {
    let bank = Bank::with(settings);
    bank.token("first").answer(201, cob("ATIVA", &[]));
    bank.open().ok().and(bank.calls().pop())
}

fn key_sent(typed: &str) -> Option<String> {
    Some(sent(&[("pix_key", typed)])?.json()["chave"].as_str()?.to_owned())
}

#[test]
fn a_key_is_taken_as_people_type_it() {
    for (typed, key) in [
        ("529.982.247-25", "52998224725"),
        ("12.abc.345/01de-35", "12ABC34501DE35"),
        ("(11) 91234-5678", "+5511912345678"),
        ("+55 (11) 91234-5678", "+5511912345678"),
        (" Loja.Um@Example.com ", "loja.um@example.com"),
        ("123E4567-E12B-12D1-A456-426655440000", "123e4567-e12b-12d1-a456-426655440000"),
        ("of-no-known-kind", "of-no-known-kind"),
    ] {
        assert_eq!(key_sent(typed).as_deref(), Some(key));
    }
}

#[test]
fn inter_is_told_which_account_is_meant() {
    let request = sent(&[("bank", "inter"), ("account_number", "001.234.567-8")]).unwrap();
    assert_eq!(request.header("x-conta-corrente"), Some("12345678"));
}

#[test]
fn a_setting_that_cannot_work_is_named() {
    let long = "k".repeat(78);
    for (settings, name) in [
        (vec![("bank", "itau")], "bank"),
        (vec![("pix_key", &long)], "pix_key"),
        (vec![("account_number", "12345")], "account_number"),
        (vec![("bank", "inter"), ("account_number", "main")], "account_number"),
    ] {
        assert_eq!(Pix::capabilities(&Bank::with(&settings).account).unwrap_err().setting, name);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_key_in_the_banks_form_stays_as_it_is(typed in "[0-9aFç@+() ./-]{1,40}") {
        if let Some(key) = key_sent(&typed) {
            prop_assert_eq!(key_sent(&key), Some(key));
        }
    }
}
