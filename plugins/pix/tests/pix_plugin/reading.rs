use apipay_plugin_sdk::testing::NOW;
use apipay_plugin_sdk::time::{DAY, HOUR, MINUTE, SECOND};
use apipay_plugin_sdk::{ChargeStatus, GatewayError, LookAgain, Progress};

use crate::*;

fn read(bank: &Bank, payment: &Payment, at: u64, answer: Value) -> Observation {
    bank.host.set_now(at);
    bank.host.answer(200, answer);
    bank.fetch(payment).expect("an observation")
}

#[test]
fn a_cob_that_still_reads_active_has_expired_a_minute_after_its_time() {
    let bank = Bank::named("efi");
    let payment = bank.shown();
    let progress = |at| read(&bank, &payment, at, cob("ATIVA", &[])).progress;
    assert_eq!(progress(NOW + 31 * MINUTE - 1), Progress::AwaitingBuyer(None));
    assert_eq!(progress(NOW + 31 * MINUTE), Progress::Expired);
}

#[test]
fn an_open_cob_is_polled_less_often_as_it_ages() {
    let bank = Bank::named("efi");
    let payment = bank.shown();
    let look = |at| read(&bank, &payment, at, cob("ATIVA", &[])).look_again;
    assert_eq!(look(NOW + SECOND), Some(LookAgain { after_seconds: Some(5), until: NOW + 31 * MINUTE }));
    assert_eq!(look(NOW + 20 * MINUTE).unwrap().after_seconds, Some(120));
}

#[test]
fn a_removed_cob_is_canceled_in_either_spelling_and_watched_for_a_day() {
    for status in ["REMOVIDA_PELO_USUARIO_RECEBEDOR", "REMOVIDA_PELO_PSP", "REMOVIDO_PELO_PSP"] {
        let bank = Bank::named("inter");
        let mut payment = bank.shown();
        for (at, wait) in [(NOW, 5), (NOW + HOUR / 2, 1800)] {
            let observation = read(&bank, &payment, at, cob(status, &[]));
            assert_eq!(observation.progress, Progress::Canceled);
            assert_eq!(observation.look_again, Some(LookAgain { after_seconds: Some(wait), until: NOW + DAY }));
            testing::remember(&mut payment, &observation);
        }
    }
}

#[test]
fn each_pix_counts_with_its_own_amount_whatever_the_status() {
    for status in ["CONCLUIDA", "ATIVA", "REMOVIDA_PELO_USUARIO_RECEBEDOR", "NOVA"] {
        let bank = Bank::named("efi");
        let answer = cob(status, &[pix("E1", "0.01"), pix("E2", "30.00")]);
        let observation = read(&bank, &payment(), NOW + 2 * DAY, answer);
        assert_eq!(observation.progress, Progress::Completed);
        let charges: Vec<_> = observation.charges.iter().map(|c| (&*c.reference, c.status, c.amount.minor)).collect();
        assert_eq!(charges, [("E1", ChargeStatus::Captured, 1), ("E2", ChargeStatus::Captured, 3000)]);
        assert_eq!(observation.charges[0].receipt.as_ref().unwrap().authorized_at, Some(NOW + MINUTE));
    }
}

#[test]
fn a_concluded_cob_with_no_pix_is_no_money_yet() {
    for status in ["CONCLUIDA", "NOVA"] {
        let observation = read(&Bank::named("efi"), &payment(), NOW, cob(status, &[]));
        assert_eq!((observation.progress, observation.charges), (Progress::Processing, vec![]));
    }
}

#[test]
fn another_cob_or_an_amount_that_cannot_be_read_is_unknown() {
    let mut other = cob("CONCLUIDA", &[pix(E2E, "25.90")]);
    other["txid"] = "01kdvdna00e008000000000009".into();
    let paid = |valor| cob("CONCLUIDA", &[pix(E2E, valor)]);
    for answer in [other, paid("25,90"), paid("25.901"), paid("-25.90"), cob("CONCLUIDA", &[json!({"valor": "25.90"})])]
    {
        let bank = Bank::named("efi");
        bank.host.answer(200, &answer);
        assert!(matches!(bank.fetch(&payment()), Err(GatewayError::Unknown(_))), "{answer}");
    }
}

#[test]
fn a_hint_is_never_looked_up() {
    let bank = Bank::named("efi");
    bank.host.answer(400, efi_error("cobranca_nao_encontrada"));
    let hints = ["01kdvdna00e008000000000009".to_owned()];
    assert_eq!(Pix::fetch_status(&bank.account, &payment(), None, &hints), Ok(Observation::undetermined()));
    assert!(bank.calls()[0].url.ends_with(TXID));
}

#[test]
fn a_removed_cob_stays_watched_when_it_reads_as_paid_and_lists_no_pix_yet() {
    let bank = Bank::named("efi");
    let mut payment = bank.shown();
    let removed = read(&bank, &payment, NOW, cob("REMOVIDA_PELO_USUARIO_RECEBEDOR", &[]));
    testing::remember(&mut payment, &removed);
    let concluded = read(&bank, &payment, NOW + MINUTE, cob("CONCLUIDA", &[]));
    assert!(concluded.look_again.is_some_and(|look| look.until >= NOW + DAY));
}
