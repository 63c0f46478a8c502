use apipay_plugin_sdk::testing::NOW;
use apipay_plugin_sdk::time::MINUTE;
use apipay_plugin_sdk::{GatewayError, Instructions, NextAction, OperationKind, Progress, Unsettled};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

fn instructions(observation: Result<Observation>) -> Instructions {
    match observation.expect("an observation").progress {
        Progress::AwaitingBuyer(Some(NextAction::Instructions(instructions))) => instructions,
        other => panic!("no instructions: {other:?}"),
    }
}

fn repeat() -> Operation {
    Operation { attempt: 2, ..testing::operation() }
}

#[test]
fn a_cob_is_named_by_the_order_and_its_code_is_passed_on_untouched() {
    for (name, base) in
        [("efi", "https://pix-h.api.efipay.com.br/v2"), ("inter", "https://cdpj-sandbox.partners.uatinter.co/pix/v2")]
    {
        let bank = Bank::named(name);
        bank.host.answer(201, cob("ATIVA", &[]));

        let observation = bank.open();

        assert_eq!(observation.as_ref().unwrap().references, [TXID]);
        assert_eq!(instructions(observation), Instructions::qr(CODE).expires_at(NOW + 30 * MINUTE));
        let [put] = &bank.calls()[..] else { panic!() };
        assert_eq!((put.method.as_str(), &put.url), ("PUT", &format!("{base}/cob/{TXID}")));
        let body =
            json!({"calendario": {"expiracao": 1800}, "valor": {"original": "25.90"}, "chave": "loja@example.com"});
        assert_eq!(put.json(), body);
        assert!(bank.host.requests().iter().all(|sent| sent.client_certificate.as_deref() == Some("the bundle")));
    }
}

#[test]
fn the_buyer_sees_the_description_on_one_line_of_140_characters() {
    let bank = Bank::named("efi");
    bank.host.answer(201, cob("ATIVA", &[]));
    let description = Some(format!("Pão\n de {}", "ç".repeat(200)));
    bank.create(&Payment { description, ..payment() }, &testing::operation()).unwrap();
    assert_eq!(bank.calls()[0].json()["solicitacaoPagador"], format!("Pão de {}", "ç".repeat(133)));
}

#[test]
fn a_missing_code_is_built_from_the_location() {
    let bank = Bank::named("efi");
    let mut answer = cob("ATIVA", &[]);
    answer["pixCopiaECola"] = Value::Null;
    bank.host.answer(201, answer);
    // The checksum is from Python's binascii.crc_hqx.
    let code = "00020101021226520014br.gov.bcb.pix2530pix.example.com/qr/v2/7f3a9c1e5204000053039865802BR5909RECEBEDOR6006BRASIL62070503***63045E7C";
    assert_eq!(instructions(bank.open()).code.as_deref(), Some(code));
}

#[test]
fn a_lifetime_is_read_as_a_number_or_a_string() {
    let bank = Bank::named("inter");
    let mut answer = cob("ATIVA", &[]);
    answer["calendario"] = json!({"criacao": "2025-12-31T21:00:00.000-03:00", "expiracao": "600"});
    bank.host.answer(201, answer);
    assert_eq!(instructions(bank.open()).expires_at, Some(NOW + 10 * MINUTE));
}

#[test]
fn a_repeat_reads_the_cob_and_never_revises_it() {
    let bank = Bank::named("inter");
    bank.host.answer(200, cob("ATIVA", &[]));
    assert_eq!(instructions(bank.create(&payment(), &repeat())).code.as_deref(), Some(CODE));
    assert_eq!(bank.methods(), ["GET"]);
}

#[test]
fn a_repeat_that_finds_nothing_sends_the_same_request() {
    let bank = Bank::named("efi");
    bank.host.answer(502, "<html>").answer(400, efi_error("cobranca_nao_encontrada"));
    assert!(matches!(bank.open(), Err(GatewayError::Unknown(_))));

    bank.host.set_now(NOW + MINUTE);
    bank.host.answer(400, efi_error("in_other_words")).answer(201, cob("ATIVA", &[]));
    instructions(bank.create(&payment(), &repeat()));

    assert_eq!(bank.methods(), ["PUT", "GET", "GET", "PUT"]);
    assert_eq!(bank.calls()[0], bank.calls()[3]);
}

#[test]
fn a_txid_in_use_or_a_lost_answer_leads_to_the_first_cob_and_not_to_another() {
    let first_answers: [fn(&Bank); 4] = [
        |bank| _ = bank.host.answer(409, efi_error("txid_duplicado")),
        |bank| _ = bank.host.answer(400, standard_error("CobOperacaoInvalida")),
        |bank| _ = bank.host.answer(201, "{"),
        |bank| _ = bank.lose_answer(),
    ];
    for first_answer in first_answers {
        let bank = Bank::named("efi");
        first_answer(&bank);
        bank.host.answer(200, cob("ATIVA", &[]));
        assert_eq!(instructions(bank.open()).code.as_deref(), Some(CODE));
        assert_eq!(bank.methods(), ["PUT", "GET"]);
        assert_eq!(bank.calls()[0].url, bank.calls()[1].url);
    }
}

#[test]
fn a_refusal_carries_the_banks_name_and_reason() {
    for (refusal, message, code) in [
        (efi_error("chave_invalida"), "Não pode.", "chave_invalida"),
        (standard_error("CobOperacaoInvalida"), "Inválida. Não pode.", "CobOperacaoInvalida"),
    ] {
        let bank = Bank::named("efi");
        bank.host.answer(400, refusal).answer(404, standard_error("CobNaoEncontrado"));
        assert_eq!(bank.open(), Err(GatewayError::rejected_with_code(message, code)));
    }
}

#[test]
fn a_lost_create_was_not_performed_only_if_the_bank_could_be_asked() {
    let bank = Bank::named("efi");
    let lost = Unsettled { operation: testing::operation(), kind: OperationKind::Create, overdue: true };
    bank.host.answer(400, efi_error("cobranca_nao_encontrada")).answer(503, "").answer(200, cob("ATIVA", &[]));
    let look = || Pix::fetch_status(&bank.account, &payment(), Some(&lost), &[]);
    assert_eq!(look(), Ok(Observation::undetermined().not_performed()));
    assert!(matches!(look(), Err(GatewayError::Unknown(_))));
    assert_eq!(instructions(look()).code.as_deref(), Some(CODE));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_amount_is_sent_with_two_decimals_and_read_back_exactly(minor in prop_oneof![1..200u64, 1..=999_999_999_999u64]) {
        let bank = Bank::named("efi");
        let (payment, text) = (testing::payment(minor, "BRL", 2), format!("{}.{:02}", minor / 100, minor % 100));
        bank.host.answer(201, cob("ATIVA", &[])).answer(200, cob("CONCLUIDA", &[pix(E2E, &text)]));
        bank.create(&payment, &testing::operation()).unwrap();
        prop_assert_eq!(&bank.calls()[0].json()["valor"], &json!({"original": text}));
        prop_assert_eq!(&bank.fetch(&payment).unwrap().charges[0].amount, &payment.amount);
    }
}
