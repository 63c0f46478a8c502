use apipay_plugin_sdk::testing::NOW;
use apipay_plugin_sdk::time::MINUTE;
use apipay_plugin_sdk::{CancelReason, GatewayError, OperationKind, Progress, Unsettled};

use crate::*;

const REMOVED: &str = "REMOVIDA_PELO_USUARIO_RECEBEDOR";

fn cancel(bank: &Bank, payment: &Payment) -> Result<Observation> {
    Pix::cancel(&bank.account, payment, &testing::operation(), &CancelReason::Requested)
}

#[test]
fn a_removal_sends_the_status_alone_and_goes_on_looking() {
    let bank = Bank::named("efi");
    let payment = bank.shown();
    bank.host.answer(200, cob(REMOVED, &[])).answer(200, cob(REMOVED, &[]));
    let observation = cancel(&bank, &payment).unwrap();
    assert_eq!((observation.progress, observation.look_again.is_some()), (Progress::Canceled, true));
    assert_eq!((bank.calls()[1].method.as_str(), bank.calls()[1].json()), ("PATCH", json!({"status": REMOVED})));
}

#[test]
fn a_pix_that_came_before_the_removal_or_with_it_is_reported() {
    for (status, answer, after) in
        [(409, efi_error("status_cobranca_invalido"), "CONCLUIDA"), (200, cob(REMOVED, &[]), REMOVED)]
    {
        let bank = Bank::named("efi");
        let payment = bank.shown();
        bank.host.answer(status, answer).answer(200, cob(after, &[pix(E2E, "25.90")]));
        let observation = cancel(&bank, &payment).unwrap();
        assert_eq!((observation.progress, observation.charges.len()), (Progress::Completed, 1));
    }
}

#[test]
fn a_cob_that_the_bank_will_not_remove_is_closed_only_once_its_time_is_up() {
    let bank = Bank::named("inter");
    let payment = bank.shown();
    let refused = || {
        bank.host.answer(400, standard_error("CobOperacaoInvalida")).answer(200, cob("ATIVA", &[]));
        cancel(&bank, &payment)
    };
    assert!(matches!(refused(), Err(GatewayError::Rejected(_))));
    bank.host.set_now(NOW + 30 * MINUTE);
    assert_eq!(refused().unwrap().progress, Progress::Expired);
}

#[test]
fn a_removal_that_cannot_be_read_back_is_unknown_until_a_look_up() {
    let bank = Bank::named("efi");
    let payment = bank.shown();
    bank.host.answer(200, cob(REMOVED, &[])).answer(429, "");
    assert!(matches!(cancel(&bank, &payment), Err(GatewayError::Unknown(_))));

    let lost = Unsettled { operation: testing::operation(), kind: OperationKind::Cancel, overdue: true };
    for (status, not_performed) in [("ATIVA", true), (REMOVED, false)] {
        bank.host.answer(200, cob(status, &[]));
        assert_eq!(Pix::fetch_status(&bank.account, &payment, Some(&lost), &[]).unwrap().not_performed, not_performed);
    }
}
