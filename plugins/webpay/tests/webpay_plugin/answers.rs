use apipay_plugin_sdk::testing::{NOW, inscription, operation, params, remember};
use apipay_plugin_sdk::*;
use apipay_plugin_webpay::Webpay;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{Open, seeded};

fn shows_money(result: &Result<Observation>) -> bool {
    result.as_ref().is_ok_and(|observation| {
        let taken = |charge: &Charge| matches!(charge.status, ChargeStatus::Captured | ChargeStatus::Authorized);
        observation.progress == Progress::Completed || observation.charges.iter().any(taken)
    })
}

fn refusal(message: &str) -> Value {
    json!({"error_message": message})
}

fn paid(product: &str) -> Open {
    let mut open = Open::new(product, 1000, "CLP");
    let mut approval = open.approval();
    approval["authorization_code"] = "001213".into();
    open.host.answer(200, approval);
    let committed = open.commit();
    assert!(shows_money(&committed));
    remember(&mut open.payment, &committed.expect("it is approved"));
    open
}

fn half(open: &Open) -> ChargeAmount {
    ChargeAmount { charge_reference: open.payment.order_id.clone(), amount_minor: 500 }
}

#[test]
fn only_a_whole_approval_of_this_order_is_money() {
    let changes = [
        (
            "status",
            vec![json!(null), json!(""), json!("INITIALIZED"), json!("APPROVED"), json!("authorized"), json!(1)],
        ),
        ("response_code", vec![json!(null), json!(-1), json!(1), json!("")]),
        ("amount", vec![json!(null), json!(1000.5), json!(-1000), json!("many"), json!(1e30)]),
        ("buy_order", vec![json!(null), json!("another")]),
    ];
    for (field, values) in changes {
        for value in values {
            let open = Open::new("plus", 1000, "CLP");
            let mut answer = open.approval();
            answer[field] = value;
            open.host.answer(200, &answer).answer(200, &answer);
            for result in [open.commit(), open.look_up(None)] {
                assert!(!shows_money(&result), "{answer}");
                assert!(!matches!(result, Err(GatewayError::Rejected(_))), "the commit may have worked: {answer}");
            }
        }
    }
}

#[test]
fn a_refused_commit_is_judged_by_the_status() {
    let abandoned = Failure::new(FailureCode::AuthenticationFailed, "The bank's check was not completed.");
    for (message, expected) in [
        ("Invalid status '0' for transaction while authorizing.", Some(Progress::AwaitingBuyer(None))),
        ("Invalid status '10' for transaction while authorizing.", Some(Progress::Canceled)),
        ("Invalid status '19' for transaction while authorizing.", Some(Progress::Failed(abandoned))),
        ("Transaction has an invalid finished state: aborted", Some(Progress::Expired)),
        ("Transaction already locked by another process", None),
    ] {
        let open = Open::new("plus", 1000, "CLP");
        let mut uncommitted = open.approval();
        uncommitted["status"] = "INITIALIZED".into();
        open.host.answer(422, refusal(message)).answer(200, uncommitted);
        match (open.commit(), expected) {
            (Ok(observation), Some(progress)) => assert_eq!(observation.progress, progress),
            (result, expected) => {
                assert!(matches!((&result, expected), (Err(GatewayError::Unknown(_)), None)), "{result:?}")
            }
        }

        open.host.answer(422, refusal(message)).answer(200, open.approval());
        assert!(shows_money(&open.commit()), "{message}");
    }
}

#[test]
fn a_buyer_who_never_returns_is_given_up_once_the_token_is_dead() {
    let open = Open::new("plus", 1000, "CLP");
    let uncommitted = json!({"status": "INITIALIZED", "buy_order": open.payment.order_id});
    open.host.answer(200, &uncommitted).answer(200, &uncommitted);

    open.host.set_now(NOW + 16 * time::MINUTE);
    let waiting = open.look_up(None).unwrap();
    assert_eq!(waiting.progress, Progress::AwaitingBuyer(None));

    open.host.set_now(waiting.look_again.unwrap().until);
    assert_eq!(open.look_up(None), Ok(Observation::new(Progress::Expired)));
}

#[test]
fn a_lost_refund_is_not_judged_without_a_balance() {
    let open = paid("plus");
    let lost = Unsettled { operation: operation(), kind: OperationKind::Refund(half(&open)), overdue: true };
    for (status, balance, refunded, not_performed) in [
        ("AUTHORIZED", None, Some(0), true),
        ("PARTIALLY_NULLIFIED", Some(500), Some(500), false),
        ("PARTIALLY_NULLIFIED", Some(900), Some(100), true),
        ("PARTIALLY_NULLIFIED", Some(2000), None, false),
        ("PARTIALLY_NULLIFIED", None, None, false),
    ] {
        let mut answer = open.approval();
        (answer["status"], answer["balance"]) = (status.into(), json!(balance));
        open.host.answer(200, answer);
        let seen = open.look_up(Some(&lost)).unwrap();
        assert_eq!((seen.charges[0].refunded_total_minor, seen.not_performed), (refunded, not_performed));
    }
}

#[test]
fn a_refund_or_capture_needs_a_plain_yes() {
    let (sale, rejected) =
        (paid("plus"), |result: Result<Observation>| matches!(result, Err(GatewayError::Rejected(_))));
    let refund = |answer: Value| {
        sale.host.answer(200, answer);
        Webpay::refund(&sale.account, &sale.payment, &operation(), &half(&sale))
    };
    let declined = refund(json!({"type": "NULLIFIED", "response_code": -1})).unwrap().refunds.remove(0);
    assert_eq!((declined.status, declined.operation_id), (RefundStatus::Failed, Some(operation().id)));
    for unclear in [json!({"type": "NULLIFIED"}), json!({"type": "QUEUED", "response_code": 0}), json!({})] {
        assert!(matches!(refund(unclear), Err(GatewayError::Unknown(_))));
    }

    let hold = paid("plus_deferred");
    let capture = |answer: Value| {
        hold.host.answer(200, answer);
        Webpay::capture(&hold.account, &hold.payment, &operation(), &half(&hold))
    };
    assert!(rejected(capture(json!({"captured_amount": 500, "response_code": -1}))));
    for unclear in [json!({"captured_amount": 500}), json!({"response_code": 0})] {
        assert!(matches!(capture(unclear), Err(GatewayError::Unknown(_))));
    }
}

#[test]
fn a_live_account_calls_production() {
    let open = Open::with_code("597000000001", "plus", 1000, "CLP");
    open.host.answer(404, refusal("Transaction not found"));
    Webpay::check_credentials(&Account { livemode: true, ..open.account }).unwrap();

    let [test, live] = open.host.requests().try_into().unwrap();
    assert!(test.url.starts_with("https://webpay3gint.transbank.cl/"));
    assert!(live.url.starts_with("https://webpay3g.transbank.cl/"));
}

#[test]
fn an_odd_detail_does_not_hide_an_approval() {
    for odd in [json!([]), json!({"card_number": 6623}), json!("3"), json!(-1.5)] {
        let open = Open::new("plus", 1000, "CLP");
        let mut answer = open.approval();
        let details = "card_detail authorization_code payment_type_code installments_number installments_amount \
                       accounting_date transaction_date capture_expiration_date balance details";
        details.split(' ').for_each(|name| answer[name] = odd.clone());
        open.host.answer(200, &answer);
        assert_eq!(open.commit().unwrap().charges[0].status, ChargeStatus::Captured, "{answer}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nonsense_is_never_money_or_a_saved_card(
        status in prop::sample::select(vec![200_u16, 204, 302, 400, 404, 422, 500, 502]),
        body in prop_oneof![".{0,40}", r#"\{("(status|amount|details|response_code|error_message)":(null|0|"[A-Z]{0,9}"|\[\{\}\]),){0,4}"x":1\}"#],
    ) {
        let open = Open::new("plus", 1000, "CLP");
        (0..6).for_each(|_| _ = open.host.answer(status, &body));
        prop_assert!(!shows_money(&open.commit()));
        prop_assert!(!shows_money(&open.look_up(None)));

        let code = "597055555541";
        let mall = open.host.account(&[("product", "oneclick"), ("commerce_code", code), ("child_commerce_code", code), ("api_key", "k")]);
        let card = Source::SavedCard(json!({"username": "u", "tbk_user": "t"}).to_string());
        prop_assert!(!shows_money(&Webpay::create_payment(&mall, &open.payment, &operation(), &card, &Params::new())));
        let started = Inscription { state: Some(state::encode(&"token")), ..inscription() };
        let finished = Webpay::finish_inscription(&mall, &started, &params(&[("TBK_TOKEN", "token")]));
        prop_assert!(!matches!(finished, Ok(InscriptionOutcome::Saved(_))));
    }
}
