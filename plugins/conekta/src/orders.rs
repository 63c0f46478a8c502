//! Opens a payment: an order with a page, a reference to pay later, or a card's charge.

use apipay_plugin_sdk::context::{self, Initiator};
use apipay_plugin_sdk::time::{DAY, MINUTE, SECOND};
use apipay_plugin_sdk::{
    Account, Failure, FailureCode, GatewayError, Observation, Operation, Params, ParamsExt, Payment, Progress, Result,
    Source, log, state,
};
use serde_json::{Value, json};

use crate::cards::Credential;
use crate::methods::{CASH, MAX_AMOUNT, TRANSFER};
use crate::{api, buyer, failure, observe};

pub const MAX_INSTALLMENTS: u8 = 18;

const MONTHLY_PLANS: [u8; 5] = [3, 6, 9, 12, MAX_INSTALLMENTS];
const THREE_DS_MODE: &str = "three_ds_mode";
const MAX_TEXT: usize = 249;
/// Conekta wants 5 minutes, by its own clock.
const SHORTEST_PAGE: u64 = 10 * MINUTE;
const LONGEST_PAGE: u64 = 364 * DAY;
/// A payment's usual half hour is no time in which to reach a store.
const SHORTEST_REFERENCE: u64 = 3 * DAY;

pub fn create(
    account: &Account,
    payment: &Payment,
    operation: &Operation,
    source: &Source,
    params: &Params,
) -> Result<Observation> {
    match (source, context::method().map(|method| method.id).as_deref()) {
        (Source::Hosted, Some(CASH)) => issue_reference(account, payment, operation, "cash"),
        (Source::Hosted, Some(TRANSFER)) => issue_reference(account, payment, operation, "spei"),
        (Source::Hosted, method) => open_page(account, payment, operation, method.is_some()),
        (Source::Token(token), _) => {
            charge_card(account, payment, params, buyer::describe(&payment.payer)?, ("token_id", token))
        }
        (Source::SavedCard(credential), _) => {
            let Credential { customer, source } = state::decode(credential)?;
            charge_card(account, payment, params, json!({"customer_id": customer}), ("payment_source_id", &source))
        }
    }
}

fn open_page(account: &Account, payment: &Payment, operation: &Operation, card_chosen: bool) -> Result<Observation> {
    let (months, start) = (months(payment)?, operation.started_at);
    let methods: &[&str] = if card_chosen || months.is_some() { &["card"] } else { &["card", "cash", "bank_transfer"] };
    let mut order = order(payment, buyer::describe(&payment.payer)?)?;
    order["checkout"] = json!({
        "type": "HostedPayment",
        "allowed_payment_methods": methods,
        "success_url": payment.return_url,
        "failure_url": payment.return_url,
        "expires_at": payment.expires_at.clamp(start + SHORTEST_PAGE, start + LONGEST_PAGE) / SECOND,
        "monthly_installments_enabled": months.is_some(),
        "monthly_installments_options": months.map(|months| [months]),
    });
    match api::post("/orders", Some(order)) {
        Ok(order) => observe::order(account, payment, &order),
        // Nobody can pay on a page whose address never arrived, so the buyer need not wait to try again.
        Err(GatewayError::Unknown(cause)) => {
            log::warn(cause);
            Ok(Observation::new(Progress::Failed(Failure::new(FailureCode::ProcessingError, "Conekta gave no page."))))
        }
        Err(error) => Err(error),
    }
}

fn issue_reference(account: &Account, payment: &Payment, operation: &Operation, kind: &str) -> Result<Observation> {
    let expires_at = payment.expires_at.max(operation.started_at + SHORTEST_REFERENCE) / SECOND;
    let mut order = order(payment, buyer::describe(&payment.payer)?)?;
    order["charges"] = one_charge(payment, json!({"type": kind, "expires_at": expires_at}));
    let response = api::send("POST", "/orders", Some(order))?;
    let refusal = api::problem(&response).filter(|_| response.status == 422);
    if let Some(field) = refusal.as_ref().and_then(|refusal| refusal.buyer_field()) {
        let message = format!("method_fields.{field} was refused by Conekta");
        return Err(GatewayError::rejected_with_code(message, "invalid_parameter"));
    }
    observe::order(account, payment, &api::read(&response)?)
}

fn charge_card(
    account: &Account,
    payment: &Payment,
    params: &Params,
    customer: Value,
    (field, card): (&str, &str),
) -> Result<Observation> {
    let buyer_is_away = context::saved_card_use().is_some_and(|usage| usage.initiator == Initiator::Merchant);
    params.allow_only(if buyer_is_away { &[] } else { &[THREE_DS_MODE] })?;
    let mut order = order(payment, customer)?;
    order["charges"] =
        one_charge(payment, json!({"type": "card", field: card, "monthly_installments": months(payment)?}));
    order["pre_authorize"] = payment.manual_capture.into();
    order[THREE_DS_MODE] = three_ds_mode(params)?.into();
    order["return_url"] = (!buyer_is_away).then_some(payment.return_url.as_str()).into();

    let response = api::send("POST", "/orders", Some(order))?;
    if let Some(decline) = api::problem(&response).filter(|_| response.status == 402) {
        let seen = decline.data.as_ref().map(|order| observe::order(account, payment, order)).transpose()?;
        let seen = seen.unwrap_or_else(Observation::undetermined);
        let failed = || Progress::Failed(failure::of(decline.code(), decline.message()));
        return Ok(if seen.charges.is_empty() { Observation { progress: failed(), ..seen } } else { seen });
    }
    let seen = observe::order(account, payment, &api::read(&response)?)?;
    if buyer_is_away && matches!(seen.progress, Progress::AwaitingBuyer(_)) {
        let failure = Failure::new(FailureCode::AuthenticationRequired, "The card's holder must authenticate.");
        return Ok(Observation { progress: Progress::Failed(failure), ..seen });
    }
    Ok(seen)
}

/// An order has no amount, only lines. One line for all of it cannot drift by a centavo, as quantities and taxes can.
/// No address is sent, since Conekta refuses one with any part missing.
fn order(payment: &Payment, customer: Value) -> Result<Value> {
    if payment.amount.minor > MAX_AMOUNT {
        return Err(GatewayError::rejected(format!("Conekta takes at most {MAX_AMOUNT} centavos")));
    }
    let mut names = [&payment.description, &payment.reference].into_iter().flatten().map(|name| shortened(name));
    let name = names.find(|name| name.chars().count() >= 3).unwrap_or_else(|| payment.id.clone());
    Ok(json!({
        "currency": payment.amount.currency,
        "customer_info": customer,
        "line_items": [{"name": name, "unit_price": payment.amount.minor, "quantity": 1}],
        "metadata": {
            "apipay_payment": payment.id,
            "apipay_order": payment.order_id,
            "reference": payment.reference.as_deref().map(shortened).filter(|reference| !reference.is_empty()),
        },
    }))
}

fn one_charge(payment: &Payment, mut method: Value) -> Value {
    method["customer_ip_address"] = context::buyer_ip().into();
    json!([{"payment_method": method, "reference_id": payment.order_id}])
}

fn shortened(text: &str) -> String {
    text.trim().chars().take(MAX_TEXT).collect()
}

fn months(payment: &Payment) -> Result<Option<u8>> {
    match payment.installments.filter(|months| *months > 1) {
        Some(months) if !MONTHLY_PLANS.contains(&months) => {
            Err(GatewayError::rejected(format!("Conekta takes 3, 6, 9, 12 or 18 installments, and not {months}")))
        }
        months => Ok(months),
    }
}

/// It must be left out for an account that has no 3D Secure, so it has no default.
fn three_ds_mode(params: &Params) -> Result<Option<&str>> {
    match params.value(THREE_DS_MODE) {
        mode @ (None | Some("smart" | "strict")) => Ok(mode),
        Some(_) => Err(GatewayError::invalid_parameter(THREE_DS_MODE, "must be smart or strict")),
    }
}
