//! Card tokens, what each test card leads to, and the 3-D Secure challenge.

use apipay_simulator_kit::{Account, Button, Field, PayPage, Simulator, notice};
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::post;
use axum::{Form, Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::MercadoPago;
use crate::checkout::GATEWAY;
use crate::payment::Status;
use crate::wire::{Body, Created, Refusal};

const CHALLENGE_PATH: &str = "/3ds/challenge";
const PASSES_CHALLENGE: &str = "5483928164574623";
const FAILS_CHALLENGE: &str = "5361956806117557";
const DEBIT: &str = "4002768694395619";
const USUAL_EXPIRY: (u64, u64) = (11, 2030);

/// The cardholder names that pick a decline.
const DECLINES: [(&str, &str); 13] = [
    ("OTHE", "cc_rejected_other_reason"),
    ("CALL", "cc_rejected_call_for_authorize"),
    ("FUND", "cc_rejected_insufficient_amount"),
    ("SECU", "cc_rejected_bad_filled_security_code"),
    ("EXPI", "cc_rejected_bad_filled_date"),
    ("FORM", "cc_rejected_bad_filled_other"),
    ("CARD", "cc_rejected_bad_filled_card_number"),
    ("INST", "cc_rejected_invalid_installments"),
    ("DUPL", "cc_rejected_duplicated_payment"),
    ("LOCK", "cc_rejected_card_disabled"),
    ("CTNA", "cc_rejected_card_type_not_allowed"),
    ("ATTE", "cc_rejected_max_attempts"),
    ("BLAC", "cc_rejected_blacklist"),
];

/// A challenge has no return URL: it ends by telling the page that frames it.
const CHALLENGE_OVER: &str = r#"<!doctype html><html lang="en"><title>Challenge complete</title>
<p>The challenge is complete.</p><script>parent.postMessage({ status: "COMPLETE" }, "*")</script></html>"#;

pub(crate) fn routes() -> Router<Simulator<MercadoPago>> {
    Router::new().route("/v1/card_tokens", post(tokenize))
}

pub(crate) fn pages() -> Router<Simulator<MercadoPago>> {
    Router::new().route(CHALLENGE_PATH, post(challenge))
}

#[derive(Clone)]
pub(crate) struct Card {
    /// 13 to 19 digits.
    number: String,
    holder: String,
    /// Month and year.
    expiry: (u64, u64),
    pub(crate) saved_as: Option<SavedAs>,
}

/// Of a token that was made from a saved card.
#[derive(Clone)]
pub(crate) struct SavedAs {
    pub(crate) customer_id: String,
    /// Its security code was given again.
    pub(crate) has_code: bool,
}

impl Card {
    pub(crate) fn test_visa(holder: &str) -> Self {
        Self { number: "4168818844447115".to_owned(), holder: holder.to_owned(), expiry: USUAL_EXPIRY, saved_as: None }
    }

    pub(crate) fn saved(self, saved_as: SavedAs) -> Self {
        Self { saved_as: Some(saved_as), ..self }
    }

    pub(crate) fn has_number_of(&self, other: &Self) -> bool {
        self.number == other.number
    }

    pub(crate) fn method(&self) -> &'static str {
        match self.number.as_bytes() {
            _ if self.number == DEBIT => "debvisa",
            [b'4', ..] => "visa",
            [b'3', ..] => "amex",
            _ => "master",
        }
    }

    pub(crate) fn payment_type(&self) -> &'static str {
        if self.number == DEBIT { "debit_card" } else { "credit_card" }
    }

    pub(crate) fn asks_for_challenge(&self) -> bool {
        [PASSES_CHALLENGE, FAILS_CHALLENGE].contains(&self.number.as_str())
    }

    /// The status and its detail when the card is charged with no challenge.
    pub(crate) fn verdict(&self, capture: bool) -> (Status, &'static str) {
        match DECLINES.into_iter().find(|(holder, _)| *holder == self.holder) {
            Some((_, detail)) => (Status::Rejected, detail),
            None if self.asks_for_challenge() => (Status::Rejected, "cc_rejected_3ds_mandatory"),
            None if self.holder == "CONT" => (Status::InProcess, "pending_contingency"),
            None if capture => (Status::Approved, "accredited"),
            None => (Status::Authorized, "pending_capture"),
        }
    }

    pub(crate) fn to_json(&self) -> Value {
        json!({
            "first_six_digits": self.number[..6],
            "last_four_digits": self.number[self.number.len() - 4..],
            "expiration_month": self.expiry.0,
            "expiration_year": self.expiry.1,
            "cardholder": {"name": self.holder},
        })
    }
}

fn typed_card(request: &Value) -> Result<Card, Refusal> {
    let is_card_number =
        |text: &&str| (13..=19).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    let number = request["card_number"].as_str().filter(is_card_number);
    Ok(Card {
        number: number.ok_or_else(|| Refusal::cause(1, "Invalid card_number"))?.to_owned(),
        holder: request["cardholder"]["name"].as_str().unwrap_or_default().to_owned(),
        expiry: request["expiration_month"].as_u64().zip(request["expiration_year"].as_u64()).unwrap_or(USUAL_EXPIRY),
        saved_as: None,
    })
}

async fn tokenize(account: Account<MercadoPago>, Body(request): Body) -> Created {
    let card =
        if request["card_id"].is_null() { typed_card(&request) } else { account.records().saved_card(&request) }?;
    let (token, mut answer) = (Uuid::new_v4().simple().to_string(), card.to_json());
    answer["id"] = token.as_str().into();
    answer["status"] = "active".into();
    account.records().tokens.insert(token, card);
    Ok((StatusCode::CREATED, Json(answer)))
}

pub(crate) struct Challenge {
    creq: String,
    pub(crate) started: bool,
}

impl Challenge {
    pub(crate) fn issue(simulator: &Simulator<MercadoPago>, account: &Account<MercadoPago>) -> Self {
        let creq = hex::encode(rand::random::<[u8; 32]>());
        simulator.issue(&creq, account);
        Self { creq, started: false }
    }

    pub(crate) fn to_json(&self, origin: &str) -> Value {
        json!({"external_resource_url": format!("{origin}{CHALLENGE_PATH}"), "creq": self.creq})
    }
}

#[derive(Deserialize)]
struct ChallengeForm {
    creq: String,
    outcome: Option<String>,
}

async fn challenge(State(simulator): State<Simulator<MercadoPago>>, Form(form): Form<ChallengeForm>) -> Response {
    run_challenge(&simulator, form).unwrap_or_else(|| notice(StatusCode::GONE, GATEWAY, "This challenge is not open"))
}

fn run_challenge(simulator: &Simulator<MercadoPago>, form: ChallengeForm) -> Option<Response> {
    let account = simulator.owner_of(&form.creq)?;
    let mut records = account.records();
    let mut pending = records.payments.iter_mut().filter(|payment| payment.status == Status::Pending);
    let payment = pending.find(|payment| payment.challenge.as_ref().is_some_and(|one| one.creq == form.creq))?;
    payment.challenge.as_mut()?.started = true;
    let Some(outcome) = form.outcome else {
        let page = PayPage {
            gateway: GATEWAY,
            heading: "Confirm this payment with your bank".to_owned(),
            details: vec![("Amount", format!("{} {}", payment.amount, payment.seller.site.currency))],
            action: CHALLENGE_PATH.to_owned(),
            fields: vec![Field::Hidden { name: "creq".to_owned(), value: form.creq }],
            buttons: vec![Button::APPROVE, Button::DECLINE],
            ..PayPage::default()
        };
        return Some(page.into_response());
    };
    if outcome == Button::APPROVE.outcome && payment.card.as_ref()?.number == PASSES_CHALLENGE {
        payment.set(&account, Status::Approved, "accredited");
    } else {
        payment.set(&account, Status::Rejected, "cc_rejected_3ds_challenge");
    }
    Some(Html(CHALLENGE_OVER).into_response())
}
