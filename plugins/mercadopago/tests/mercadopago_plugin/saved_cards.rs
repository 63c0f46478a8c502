use apipay_plugin_mercadopago::MercadoPago;
use apipay_plugin_sdk::context::{CardUse, Initiator};
use apipay_plugin_sdk::http::HttpError;
use apipay_plugin_sdk::testing::{SentRequest, operation};
use apipay_plugin_sdk::*;
use serde_json::{Value, json};

use crate::Seller;

const CREDENTIAL: &str = r#"{"customer_id":"7-c","card_id":"88","payment_method_id":"master","issuer_id":"25"}"#;

impl Seller {
    fn charge(&self, attempt: u32) -> Result<Observation> {
        let (operation, card) = (Operation { attempt, ..operation() }, Source::SavedCard(CREDENTIAL.to_owned()));
        MercadoPago::create_payment(&self.account, &self.payment, &operation, &card, &Params::new())
    }

    fn save(&self) -> Result<CardOutcome> {
        let payer = Payer { email: Some("Buyer@Example.com".to_owned()), ..self.payment.payer.clone() };
        let (order_id, token) = (self.payment.order_id.clone(), "card-token".to_owned());
        MercadoPago::save_card(&self.account, &CardRequest { order_id, token, customer_ref: "c-1".to_owned(), payer })
    }

    fn gives_token(&self, token: &str) {
        self.host.answer(201, json!({"id": token}));
    }

    fn loses_answer(&self) {
        self.host.answer_with(Err(HttpError::NoAnswer("reset".to_owned())));
    }

    fn charges_sent(&self) -> Vec<SentRequest> {
        self.host.requests().into_iter().filter(|request| request.url.ends_with("/v1/payments")).collect()
    }
}

fn refusal(cause: u32) -> Value {
    json!({"message": "No", "cause": [{"code": cause}]})
}

#[test]
fn a_card_goes_to_the_customer_with_that_very_address() {
    let seller = Seller::new(1000, "CLP");
    let (other, theirs) =
        (json!({"id": "6-c", "email": "a.buyer@example.com"}), json!({"id": "7-c", "email": "buyer@example.com"}));
    // Another saving makes the customer between the search and the create.
    seller.host.answer(200, json!({"results": [other]})).answer(400, refusal(101));
    seller.host.answer(200, json!({"results": [other, theirs]}));
    let card = json!({"id": 88, "payment_method": {"id": "master"}, "issuer": {"id": 25}, "last_four_digits": "0604", "expiration_month": 6, "expiration_year": 2031});
    seller.host.answer(201, card);

    let saved = SavedCard {
        credential: CREDENTIAL.to_owned(),
        card: Card::new("mastercard", "0604"),
        expiry: Some(Expiry { month: 6, year: 2031 }),
    };
    assert_eq!(seller.save(), Ok(CardOutcome::Saved(saved)));
    assert!(seller.host.requests().pop().unwrap().url.ends_with("/v1/customers/7-c/cards"));
}

#[test]
fn only_a_refusal_of_the_card_is_a_decline() {
    for (status, declined) in [(400, true), (401, false), (403, false), (500, false)] {
        let seller = Seller::new(1000, "CLP");
        seller.host.answer(200, json!({"results": []})).answer(201, json!({"id": "7-c"})).answer(status, refusal(121));
        assert_eq!(
            seller.save().ok().map(|outcome| matches!(outcome, CardOutcome::Failed(_))),
            declined.then_some(true)
        );
    }
}

#[test]
fn only_a_buyer_who_is_there_can_be_challenged() {
    for (initiator, first, named, storage, mode) in [
        (Initiator::Buyer, true, "customer", "store", "optional"),
        (Initiator::Merchant, false, "merchant", "stored", "not_supported"),
    ] {
        let seller = Seller::new(1000, "CLP");
        seller.host.context(|context| context.saved_card_use = Some(CardUse { initiator, first }));
        seller.gives_token("first");
        seller.host.answer(201, seller.approval());

        assert_eq!(seller.charge(1).unwrap().progress, Progress::Completed);

        let (body, told) = (
            seller.last_body(),
            json!({"first_transaction": first, "storage": storage, "transaction_initiator": named}),
        );
        assert_eq!(
            (&body["point_of_interaction"]["transaction_data"], &body["three_d_secure_mode"]),
            (&told, &json!(mode))
        );
    }
}

#[test]
fn a_repeat_sends_the_very_same_charge() {
    let seller = Seller::new(1000, "CLP");
    seller.gives_token("first");
    seller.loses_answer();
    seller.host.answer(200, seller.approval());

    assert!(matches!(seller.charge(1), Err(GatewayError::Unknown(_))));
    assert_eq!(seller.charge(2).unwrap().progress, Progress::Completed);

    let sent = seller.charges_sent();
    assert_eq!(sent, vec![sent[0].clone(); 2]);
}

#[test]
fn a_repeat_that_is_refused_is_no_decline_since_the_first_may_have_paid() {
    let seller = Seller::new(1000, "CLP");
    seller.gives_token("first");
    seller.loses_answer();
    seller.host.answer(400, refusal(3003));
    seller.charge(1).unwrap_err();

    assert!(seller.charge(2).is_err());
}

#[test]
fn a_repeat_that_has_lost_its_token_only_looks() {
    let seller = Seller::new(1000, "CLP");
    seller.host.answer(200, json!({"results": []}));
    assert!(matches!(seller.charge(2), Err(GatewayError::Unknown(_))));

    seller.host.answer(200, json!({"results": [seller.approval()]})).answer(200, seller.approval());
    assert_eq!(seller.charge(3).unwrap().progress, Progress::Completed);
    assert!(seller.host.requests().iter().all(|request| request.method == "GET"));
}

#[test]
fn a_token_whose_answer_was_lost_is_made_again_by_the_next_attempt_alone() {
    for (attempt, charges) in [(2, 1), (3, 0)] {
        let seller = Seller::new(1000, "CLP");
        seller.loses_answer();
        seller.charge(1).unwrap_err();
        seller.host.answer(200, json!({"id": "second", "results": []})).answer(201, seller.approval());

        assert_eq!((seller.charge(attempt).is_ok(), seller.charges_sent().len()), (charges == 1, charges));
    }
}

#[test]
fn a_refused_charge_fails_with_its_cause() {
    for (cause, code) in [(3031, FailureCode::AuthenticationRequired), (2002, FailureCode::ProcessingError)] {
        let seller = Seller::new(1000, "CLP");
        seller.gives_token("first");
        seller.host.answer(400, refusal(cause));

        let Progress::Failed(failure) = seller.charge(1).unwrap().progress else { panic!("{cause} did not fail it") };
        assert_eq!((failure.code, failure.gateway_code), (code, Some(cause.to_string())));
    }
}

#[test]
fn a_charge_goes_without_card_on_file_details_that_are_not_known() {
    let seller = Seller::new(1000, "CLP");
    seller.gives_token("first");
    seller.host.answer(400, refusal(8)).answer(201, seller.approval());

    assert_eq!(seller.charge(1).unwrap().progress, Progress::Completed);

    let [first, second] = &seller.charges_sent()[..] else { panic!("not two requests") };
    assert_ne!(first.header("x-idempotency-key"), second.header("x-idempotency-key"));
    assert_eq!((second.json().get("point_of_interaction"), &second.json()["token"]), (None, &json!("first")));
}
