use apipay_plugin_mercadopago::MercadoPago;
use apipay_plugin_sdk::testing::{operation, remember};
use apipay_plugin_sdk::*;
use serde_json::{Value, json};

use crate::Seller;

const ANOTHER: &str = "01kdvdna00e008000000000009";

fn preference(id: &str, order: &str) -> Value {
    json!({"id": id, "init_point": format!("https://mp.example/{id}"), "metadata": {"apipay_order": order}})
}

fn tagged(seller: &Seller, status: &str, order: &str) -> Value {
    let mut one = seller.approval();
    (one["status"], one["metadata"]) = (status.into(), json!({"apipay_order": order}));
    one
}

fn checkout() -> Seller {
    let mut seller = Seller::new(1000, "CLP");
    seller.host.answer(201, preference("ours", &seller.payment.order_id));
    let opened = seller.create(Source::Hosted).expect("the checkout opens");
    remember(&mut seller.payment, &opened);
    seller
}

#[test]
fn a_preference_and_a_card_payment_carry_the_order_id() {
    let seller = checkout();
    seller.host.answer(201, seller.approval());
    seller.pay().unwrap();

    let writes = seller.host.requests().into_iter().filter(|request| request.method == "POST");
    let tags: Vec<Value> = writes.map(|request| request.json()["metadata"].clone()).collect();
    assert_eq!(tags, vec![json!({"apipay_order": seller.payment.order_id}); 2]);
}

#[test]
fn a_try_counts_unless_it_is_tagged_for_another_attempt() {
    let seller = checkout();
    let ours = json!({"apipay_order": seller.payment.order_id});
    for (metadata, charges) in [(json!({"apipay_order": ANOTHER}), 0), (ours, 1), (json!({}), 1), (json!(null), 1)] {
        let mut one = seller.approval();
        one["metadata"] = metadata;
        // The hit shows no tag, so the read by id must overrule it.
        seller.host.answer(200, json!({"results": [seller.approval()]})).answer(200, &one);
        assert_eq!(seller.look_up(&[]).unwrap().charges.len(), charges, "{one}");
    }
}

#[test]
fn a_try_that_the_host_has_recorded_is_read_whatever_its_tag() {
    let mut seller = Seller::new(1000, "CLP");
    seller.host.answer(201, seller.approval());
    let paid = seller.pay().unwrap();
    remember(&mut seller.payment, &paid);
    seller.host.answer(200, tagged(&seller, "approved", ANOTHER));

    assert_eq!(seller.look_up(&[]).unwrap().charges, paid.charges);
}

#[test]
fn a_cancel_leaves_another_attempts_voucher_alone() {
    let seller = checkout();
    let voucher = tagged(&seller, "pending", ANOTHER);
    seller.host.answer(200, json!({})).answer(200, json!({"elements": []})).answer(200, json!({"results": [voucher]}));

    let closed = MercadoPago::cancel(&seller.account, &seller.payment, &operation(), &CancelReason::Requested).unwrap();

    assert_eq!((closed.progress, closed.charges), (Progress::Canceled, Vec::new()));
    assert_eq!(seller.host.requests().iter().filter(|request| request.method == "PUT").count(), 1);
}

#[test]
fn a_lost_create_takes_nothing_of_an_earlier_attempts() {
    let seller = Seller::new(1000, "CLP");
    let tries = json!({"results": [tagged(&seller, "rejected", ANOTHER)]});
    let earlier = preference("earlier", ANOTHER);

    seller.host.answer(200, &tries).answer(200, json!({"elements": [{"id": "earlier"}]})).answer(200, &earlier);
    assert_eq!(seller.look_up(&[]).unwrap().progress, Progress::Undetermined);

    seller.host.answer(200, &tries).answer(200, json!({"elements": [{"id": "earlier"}, {"id": "ours"}]}));
    seller.host.answer(200, &earlier).answer(200, preference("ours", &seller.payment.order_id));
    assert_eq!(seller.look_up(&[]).unwrap().gateway_reference.as_deref(), Some("ours"));
}

#[test]
fn a_payment_made_by_the_first_release_settles_and_is_refunded() {
    for preference_id in [json!(null), json!("700100-a")] {
        let mut seller = Seller::new(1000, "CLP");
        seller.payment.state =
            Some(json!({"preference_id": preference_id, "collector_id": "700100", "claims": []}).to_string());
        seller.host.answer(200, json!({"results": [seller.approval()]})).answer(200, seller.approval());
        seller.host.answer(201, json!({"id": 41, "status": "approved", "amount": 400}));

        let paid = seller.look_up(&[]).unwrap();
        let target = ChargeAmount { charge_reference: paid.charges[0].reference.clone(), amount_minor: 400 };
        let refunded = MercadoPago::refund(&seller.account, &seller.payment, &operation(), &target).unwrap();

        assert_eq!((paid.progress, refunded.refunds[0].status), (Progress::Completed, RefundStatus::Succeeded));
    }
}
