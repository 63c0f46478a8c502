use apipay_plugin_sdk::{ChargeAmount, GatewayError, OperationKind, RefundStatus, Unsettled};

use crate::*;

fn target() -> ChargeAmount {
    ChargeAmount { charge_reference: E2E.to_owned(), amount_minor: 1000 }
}

fn refund(bank: &Bank) -> Result<Observation> {
    Pix::refund(&bank.account, &payment(), &testing::operation(), &target())
}

fn ours(status: &str) -> Value {
    json!({"id": testing::operation().id, "valor": "10.00", "status": status, "motivo": "Saldo insuficiente."})
}

fn paid(refunds: &[Value]) -> Value {
    let mut pix = pix(E2E, "25.90");
    pix["devolucoes"] = refunds.into();
    cob("CONCLUIDA", &[pix])
}

#[test]
fn a_refund_is_named_by_its_operation() {
    let id = testing::operation().id;
    for (raw, status) in [
        ("EM_PROCESSAMENTO", RefundStatus::Pending),
        ("NOVO", RefundStatus::Pending),
        ("DEVOLVIDO", RefundStatus::Succeeded),
        ("NAO_REALIZADO", RefundStatus::Failed),
    ] {
        let bank = Bank::named("efi");
        bank.host.answer(201, ours(raw));
        let [made] = &refund(&bank).unwrap().refunds[..] else { panic!() };
        assert_eq!((made.status, made.amount.minor, made.operation_id.as_ref()), (status, 1000, Some(&id)));
        let reason = made.failure.as_ref().map(|failure| failure.message.as_str());
        assert_eq!(reason, (status == RefundStatus::Failed).then_some("Saldo insuficiente."));
        assert!(bank.calls()[0].url.ends_with(&format!("/v2/pix/{E2E}/devolucao/{id}")));
        assert_eq!(bank.calls()[0].json(), json!({"valor": "10.00"}));
    }
}

#[test]
fn a_repeat_that_is_refused_finds_the_first() {
    for (status, refusal) in [(400, standard_error("PixDevolucaoInvalida")), (409, efi_error("devolucao_id_duplicado"))]
    {
        let bank = Bank::named("inter");
        bank.host.answer(status, refusal).answer(200, ours("DEVOLVIDO"));
        assert_eq!(refund(&bank).unwrap().refunds[0].status, RefundStatus::Succeeded);
    }
}

#[test]
fn a_refusal_stands_only_if_the_bank_says_that_it_has_no_such_refund() {
    for (status, answer, stands) in [
        (404, standard_error("PixDevolucaoNaoEncontrada").to_string(), true),
        (400, efi_error("devolucao_nao_encontrada").to_string(), true),
        (404, "<html>Not Found</html>".to_owned(), false),
        (400, efi_error("json_invalido").to_string(), false),
        (503, String::new(), false),
    ] {
        let bank = Bank::named("inter");
        bank.host.answer(400, standard_error("PixDevolucaoInvalida")).answer(status, &answer);
        match refund(&bank) {
            Err(GatewayError::Rejected(_)) if stands => {}
            Err(GatewayError::Unknown(_)) if !stands => {}
            other => panic!("{other:?} after {answer}"),
        }
    }
}

#[test]
fn a_lost_refund_that_the_cob_does_not_list_is_asked_for_by_its_id() {
    let bank = Bank::named("efi");
    let lost = Unsettled { operation: testing::operation(), kind: OperationKind::Refund(target()), overdue: true };
    let look = || {
        let observation = Pix::fetch_status(&bank.account, &payment(), Some(&lost), &[]).unwrap();
        (observation.refunds.len(), observation.not_performed)
    };
    bank.host.answer(200, paid(&[ours("DEVOLVIDO")]));
    assert_eq!(look(), (1, false));
    bank.host.answer(200, paid(&[])).answer(200, ours("DEVOLVIDO"));
    assert_eq!(look(), (1, false));
    bank.host.answer(200, paid(&[])).answer(400, efi_error("devolucao_nao_encontrada"));
    assert_eq!(look(), (0, true));
}

#[test]
fn a_forced_refund_is_never_taken_for_ours() {
    for nature in ["MED_FRAUDE", "MED_OPERACIONAL"] {
        let bank = Bank::named("efi");
        let mut forced = ours("DEVOLVIDO");
        forced["natureza"] = nature.into();
        bank.host.answer(200, paid(&[forced]));
        let [found] = &bank.fetch(&payment()).unwrap().refunds[..] else { panic!() };
        assert_eq!((&found.operation_id, &found.raw_status), (&None, &format!("DEVOLVIDO {nature}")));
    }
}
