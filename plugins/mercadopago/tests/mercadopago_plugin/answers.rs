use apipay_plugin_sdk::testing::remember;
use apipay_plugin_sdk::*;
use proptest::prelude::*;
use serde_json::json;

use crate::{Seller, seeded};

fn shows_money(result: &Result<Observation>) -> bool {
    result.as_ref().is_ok_and(|observation| {
        let taken = |charge: &Charge| matches!(charge.status, ChargeStatus::Captured | ChargeStatus::Authorized);
        observation.progress == Progress::Completed || observation.charges.iter().any(taken)
    })
}

fn checkout() -> Seller {
    let mut seller = Seller::new(1000, "CLP");
    seller.host.answer(201, json!({"id": "700100-a", "init_point": "https://mp.example/pay", "collector_id": 700_100}));
    let opened = seller.create(Source::Hosted).expect("the checkout opens");
    remember(&mut seller.payment, &opened);
    seller
}

#[test]
fn only_a_whole_approval_of_this_payment_is_money() {
    let changes = [
        ("status", vec![json!(null), json!(""), json!("accredited"), json!("APPROVED"), json!(true)]),
        ("transaction_amount", vec![json!(null), json!(1000.5), json!(-1000), json!("many"), json!(1e30)]),
        ("currency_id", vec![json!(null)]),
        ("id", vec![json!(null), json!(1.5)]),
        ("external_reference", vec![json!(null), json!("pi_another")]),
    ];
    let seller = Seller::new(1000, "CLP");
    seller.host.answer(201, seller.approval());
    assert!(shows_money(&seller.pay()));
    for (field, values) in changes {
        for value in values {
            let mut answer = seller.approval();
            answer[field] = value;
            seller.host.answer(201, &answer);
            let result = seller.pay();
            let undecided = result.as_ref().map_or_else(
                |error| matches!(error, GatewayError::Unknown(_)),
                |observation| observation.progress == Progress::Processing,
            );
            assert!(undecided && !shows_money(&result), "{answer} gave {result:?}");
        }
    }
}

#[test]
fn an_empty_or_loosely_typed_detail_does_not_hide_an_approval() {
    let seller = Seller::new(1000, "CLP");
    for (field, value) in [
        ("three_ds_info", json!({})),
        ("three_ds_info", json!({"external_resource_url": null, "creq": null})),
        ("authorization_code", json!(301_299)),
        ("card", json!({})),
        ("card", json!([])),
        ("card", json!({"last_four_digits": 7115})),
        ("three_ds_info", json!([])),
        ("transaction_details", json!([])),
        ("order", json!([])),
        ("installments", json!("1")),
        ("status_detail", json!({})),
        ("date_approved", json!(0)),
        ("transaction_details", json!({"installment_amount": null})),
    ] {
        let mut answer = seller.approval();
        answer[field] = value;
        seller.host.answer(201, &answer);
        assert!(shows_money(&seller.pay()), "{answer}");
    }
}

#[test]
fn an_error_is_a_refusal_only_if_no_payment_can_exist() {
    let seller = Seller::new(1000, "CLP");
    let cases = [
        (400, json!(3003), true),
        (401, json!(null), true),
        (400, json!(2001), false),
        (400, json!("2004"), false),
        (423, json!(null), false),
        (424, json!(null), false),
        (429, json!(null), false),
        (500, json!(null), false),
    ];
    for (status, code, refused) in cases {
        seller.host.answer(status, json!({"message": "no", "cause": [{"code": code}]}));
        match seller.pay() {
            Err(GatewayError::Rejected(_)) => assert!(refused, "{status} {code}"),
            Err(GatewayError::Unknown(_)) => assert!(!refused, "{status} {code}"),
            other => panic!("{status} {code} gave {other:?}"),
        }
    }
}

#[test]
fn a_refusal_gives_its_reason_whatever_shape_its_cause_has() {
    let seller = Seller::new(1000, "CLP");
    let cause = json!({"code": 3003, "description": "bad token"});
    for body in [
        json!({"message": "bad token", "cause": cause}),
        json!({"message": "bad token", "cause": "3003"}),
        json!({"message": "bad token", "cause": [3003], "error": {}}),
        json!({"message": [], "cause": [cause, null]}),
    ] {
        seller.host.answer(400, &body);
        let expected = GatewayError::rejected_with_code("Mercado Pago answered HTTP 400: bad token", "3003");
        assert_eq!(seller.pay(), Err(expected), "{body}");
    }
    seller.host.answer(400, json!({"cause": {"code": 2001}}));
    assert!(matches!(seller.pay(), Err(GatewayError::Unknown(_))));
}

#[test]
fn a_search_hit_gives_way_to_the_payment_itself() {
    let seller = checkout();
    let mut stale = seller.approval();
    stale["status"] = "pending".into();
    seller.host.answer(200, json!({"results": [stale]})).answer(200, seller.approval());

    assert_eq!(seller.look_up(&[]).unwrap().progress, Progress::Completed);
}

#[test]
fn a_payment_to_another_seller_does_not_count() {
    let seller = checkout();
    let mut foreign = seller.approval();
    foreign["collector_id"] = "700999".into();
    seller.host.answer(200, json!({"results": []})).answer(200, foreign);

    assert_eq!(seller.look_up(&["90000000001".to_owned()]).unwrap().charges, []);
}

#[test]
fn a_chargeback_is_read_in_either_spelling() {
    let seller = checkout();
    let mut disputed = seller.approval();
    disputed["status"] = "charged_back".into();
    for (id, amount, covered, status) in [
        (json!(230_000_000_000_000_017_u64), json!(1000), json!(true), DisputeStatus::Won),
        (json!("230000000000000017"), json!("1000.00"), json!("false"), DisputeStatus::Lost),
        (json!("230000000000000017"), json!(1000), json!(null), DisputeStatus::Open),
    ] {
        let case = json!({"id": id, "payments": [disputed["id"]], "amount": amount, "currency": "CLP", "coverage_applied": covered});
        seller
            .host
            .answer(200, json!({"results": [disputed]}))
            .answer(200, &disputed)
            .answer(200, json!({"results": [case]}));

        let dispute = seller.look_up(&[]).unwrap().disputes.remove(0);

        assert_eq!(
            (dispute.reference.as_str(), dispute.amount.minor, dispute.status),
            ("230000000000000017", 1000, status)
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nonsense_is_never_money(
        status in prop::sample::select(vec![200_u16, 201, 204, 302, 400, 404, 500, 502]),
        body in prop_oneof![".{0,40}", r#"\{("(id|status|results|cause|elements)":(null|0|"approved"|\[\]|\[\{\}\]),){0,4}"x":1\}"#],
    ) {
        let seller = Seller::new(1000, "CLP");
        (0..6).for_each(|_| _ = seller.host.answer(status, &body));
        prop_assert!(!shows_money(&seller.pay()));
        prop_assert!(!shows_money(&seller.create(Source::Hosted)));
        prop_assert!(!shows_money(&seller.look_up(&["1".to_owned()])));
    }
}
