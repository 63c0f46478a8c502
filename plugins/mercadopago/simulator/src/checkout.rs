//! The Checkout Pro page. Each try on it is a new payment, and it can be paid in parts or more than once.

use apipay_simulator_kit::{Account, Button, Field, PayPage, Simulator, notice};
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use rust_decimal::Decimal;
use serde::Deserialize;
use serde_json::json;
use url::Url;

use crate::MercadoPago;
use crate::cards::Card;
use crate::payment::{Payment, Status};
use crate::preferences::Preference;
use crate::seller::{Seller, Site};

pub(crate) const GATEWAY: &str = "Mercado Pago";
pub(crate) const PATH: &str = "/checkout/v1/redirect";

const VOUCHER: Button = Button { outcome: "voucher", label: "Take a cash voucher" };

pub(crate) fn routes() -> Router<Simulator<MercadoPago>> {
    Router::new().route(PATH, get(checkout).post(checkout))
}

#[derive(Deserialize)]
struct Link {
    pref_id: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Approve,
    Decline,
    Voucher,
    Abort,
}

#[derive(Deserialize)]
struct Input {
    outcome: Option<Outcome>,
    /// What this try pays, if not all that is due.
    amount: Option<String>,
}

async fn checkout(
    State(simulator): State<Simulator<MercadoPago>>,
    Query(link): Query<Link>,
    Form(input): Form<Input>,
) -> Response {
    let page = simulator.owner_of(&link.pref_id).and_then(|account| serve(&account, &link.pref_id, input));
    page.unwrap_or_else(|| notice(StatusCode::NOT_FOUND, GATEWAY, "There is no such checkout"))
}

fn serve(account: &Account<MercadoPago>, id: &str, input: Input) -> Option<Response> {
    let MercadoPago { preferences, payments, switches, .. } = &mut *account.records();
    let preference = preferences.iter().find(|preference| preference.id == id)?;
    if preference.has_expired(account.now()) && !(switches.pay_after_expiry && input.outcome.is_some()) {
        return Some(notice(StatusCode::GONE, GATEWAY, "This checkout has expired"));
    }
    let (site, due) = (Seller::of(account).site, due(preference, payments));
    let card = match input.outcome {
        None => return Some(page(preference, site, due, None)),
        Some(Outcome::Abort) => return Some(send_back(preference, site, "failure", None)),
        Some(Outcome::Approve) => Some(Card::test_visa("APRO")),
        Some(Outcome::Decline) => Some(Card::test_visa("FUND")),
        Some(Outcome::Voucher) if takes_cash(preference) => None,
        Some(Outcome::Voucher) => return Some(page(preference, site, due, Some("This checkout takes no cash."))),
    };
    let Some(amount) = input.amount.map_or(Some(due), |text| site.parse(&text)).filter(|amount| *amount <= due) else {
        return Some(page(preference, site, due, Some("Enter an amount no greater than what is due.")));
    };
    let payment = try_to_pay(account, preference, amount, card);
    let answer = match payment.status {
        Status::Rejected => page(preference, site, due, Some("The card was declined. Try another.")),
        Status::Approved if amount < due => page(preference, site, due - amount, None),
        Status::Approved => send_back(preference, site, "success", Some(&payment)),
        _ => send_back(preference, site, "pending", Some(&payment)),
    };
    payments.push(payment);
    Some(answer)
}

/// With no card, the buyer takes a voucher.
pub(crate) fn try_to_pay(
    account: &Account<MercadoPago>,
    preference: &Preference,
    amount: Decimal,
    card: Option<Card>,
) -> Payment {
    let (status, detail) =
        card.as_ref().map_or((Status::Pending, "pending_waiting_payment"), |card| card.verdict(true));
    let mut payment = Payment::new(account, preference.fields.clone(), amount, card);
    payment.merchant_order_id = Some(preference.merchant_order_id);
    payment.set(account, status, detail);
    payment
}

fn takes_cash(preference: &Preference) -> bool {
    let excluded = preference.fields["payment_methods"]["excluded_payment_types"].as_array();
    !excluded.into_iter().flatten().any(|kind| kind["id"] == "ticket")
}

/// Once the total is paid, all of it is due again: nothing stops a second payment.
pub(crate) fn due(preference: &Preference, payments: &[Payment]) -> Decimal {
    let own = payments.iter().filter(|payment| payment.merchant_order_id == Some(preference.merchant_order_id));
    let paid: Decimal = own.filter(|payment| payment.approved_at.is_some()).map(|payment| payment.amount).sum();
    preference.total - paid % preference.total
}

fn page(preference: &Preference, site: Site, due: Decimal, alert: Option<&str>) -> Response {
    let page = PayPage {
        gateway: GATEWAY,
        heading: preference.fields["items"][0]["title"].as_str().unwrap_or_default().to_owned(),
        details: vec![("Total", format!("{} {}", preference.total, site.currency))],
        alert: alert.map(str::to_owned),
        action: format!("{PATH}?pref_id={}", preference.id),
        fields: vec![Field::Text { name: "amount", label: "Amount to pay now", value: due.to_string() }],
        buttons: [Button::APPROVE, Button::DECLINE]
            .into_iter()
            .chain(takes_cash(preference).then_some(VOUCHER))
            .chain([Button::ABORT])
            .collect(),
    };
    page.into_response()
}

fn send_back(preference: &Preference, site: Site, back_url: &str, payment: Option<&Payment>) -> Response {
    let Some(mut url) = preference.fields["back_urls"][back_url].as_str().and_then(|url| Url::parse(url).ok()) else {
        return notice(StatusCode::OK, GATEWAY, "You can close this page");
    };
    url.query_pairs_mut().extend_pairs(returned(preference, site, payment));
    Redirect::to(url.as_str()).into_response()
}

/// With no payment, the ids and statuses are the text `null`.
pub(crate) fn returned(preference: &Preference, site: Site, payment: Option<&Payment>) -> Vec<(String, String)> {
    let (id, status) = (json!(payment.map(|payment| payment.id)), json!(payment.map(|payment| payment.status)));
    let fields = [
        ("collection_id", id.clone()),
        ("collection_status", status.clone()),
        ("payment_id", id),
        ("status", status),
        ("external_reference", preference.fields["external_reference"].clone()),
        ("payment_type", json!(payment.map(Payment::payment_type))),
        ("merchant_order_id", json!(payment.and_then(|payment| payment.merchant_order_id))),
        ("preference_id", json!(preference.id)),
        ("site_id", json!(site.id)),
        ("processing_mode", json!("aggregator")),
        ("merchant_account_id", json!(null)),
    ];
    fields
        .map(|(name, value)| (name.to_owned(), value.as_str().map_or_else(|| value.to_string(), str::to_owned)))
        .into()
}
