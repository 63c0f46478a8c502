//! Checkout Pro. A preference is only a link: it has no status, and can be paid until it expires, even twice.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::http::segment;
use apipay_plugin_sdk::lenient::{Lenient, Text};
use apipay_plugin_sdk::*;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::buyer::Visitor;
use crate::credentials::{self, Token};
use crate::direct::Direct;
use crate::standing::State;
use crate::tag::Tag;
use crate::{api, scoring, seller, webhooks};

const PREFERENCES: &str = "/checkout/preferences";
/// A payment can get past the expiry, and the search has been seen to lag by a day.
const WATCH_AFTER_EXPIRY: u64 = 2 * time::DAY;
/// How long past its expiry a checkout that shows no payment is held open. It covers the first three retries of a
/// notification, and gives the searches time.
const WAIT_AFTER_EXPIRY: u64 = time::HOUR;
const SECONDS_BETWEEN_LOOKS_ONCE_PAID: u32 = 3600;
/// What a buyer who chose a card is not offered. The balance of a Mercado Pago account cannot be left out.
const NOT_CARDS: [&str; 3] = ["ticket", "atm", "bank_transfer"];
/// One for each attempt that a payment can have, which is within the host's limit on requests.
const MOST_PREFERENCES_READ: usize = 10;

/// What closes a preference. The API wants the items again.
#[derive(Serialize)]
struct Offer<'a> {
    items: [Item<'a>; 1],
    expires: bool,
    expiration_date_to: String,
}

#[derive(Serialize)]
struct Item<'a> {
    title: &'a str,
    quantity: u8,
    unit_price: Decimal,
    currency_id: &'a str,
}

#[derive(Serialize)]
struct PreferenceRequest<'a> {
    #[serde(flatten)]
    offer: Offer<'a>,
    external_reference: &'a str,
    metadata: Tag,
    #[serde(skip_serializing_if = "Option::is_none")]
    payer: Option<Visitor<'a>>,
    back_urls: BackUrls<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    auto_return: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notification_url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    payment_methods: Option<PaymentMethods>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shipments: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    statement_descriptor: Option<String>,
}

#[derive(Serialize)]
struct BackUrls<'a> {
    success: &'a str,
    pending: &'a str,
    failure: &'a str,
}

#[derive(Serialize)]
struct PaymentMethods {
    /// The most that the buyer is offered.
    #[serde(skip_serializing_if = "Option::is_none")]
    installments: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    excluded_payment_types: Option<[Value; 3]>,
}

impl PaymentMethods {
    fn of(payment: &Payment) -> Option<Self> {
        let excluded_payment_types = context::method().map(|_| NOT_CARDS.map(|id| json!({"id": id})));
        (payment.installments.is_some() || excluded_payment_types.is_some())
            .then_some(Self { installments: payment.installments, excluded_payment_types })
    }
}

#[derive(Deserialize)]
struct Preference {
    id: String,
    init_point: String,
    sandbox_init_point: Lenient<String>,
    collector_id: Option<Text>,
    metadata: Lenient<Tag>,
}

impl<'a> Offer<'a> {
    fn until(payment: &'a Payment, end: Timestamp) -> Self {
        let titles = [&payment.description, &payment.reference];
        let item = Item {
            title: titles.into_iter().flatten().find(|title| !title.trim().is_empty()).unwrap_or(&payment.id),
            quantity: 1,
            unit_price: seller::write_amount(&payment.amount),
            currency_id: &payment.amount.currency,
        };
        Self { items: [item], expires: true, expiration_date_to: time::format_with_offset(end) }
    }
}

/// A repeat may make a second preference, which is harmless: nobody has the link to the first.
pub fn open(account: &Account, payment: &Payment, operation: &Operation, params: &Params) -> Result<Observation> {
    let url = payment.return_url.as_str();
    let mut body = PreferenceRequest {
        offer: Offer::until(payment, payment.expires_at),
        external_reference: &payment.id,
        metadata: Tag::of(payment),
        payer: Some(Visitor::new(account, &payment.payer, params)?),
        back_urls: BackUrls { success: url, pending: url, failure: url },
        // Any other back URL is dropped in silence, and this field is then refused.
        auto_return: url.starts_with("https://").then_some("approved"),
        notification_url: webhooks::notification_url(account),
        payment_methods: PaymentMethods::of(payment),
        shipments: scoring::shipments(),
        statement_descriptor: context::statement_descriptor(),
    };
    let token = credentials::checked(account)?;
    let send = |suffix: &str, body: &PreferenceRequest| -> Result<Preference> {
        api::call(&api::write("POST", PREFERENCES, &format!("{}{suffix}", operation.id), body))
    };
    let mut preference = send("", &body);
    if preference.as_ref().is_err_and(webhooks::is_url_refusal) {
        body.notification_url = None;
        preference = send("-no-url", &body);
    }
    if preference.as_ref().is_err_and(|error| api::has_cause(error, "invalid_payer")) {
        body.payer = None;
        preference = send("-no-payer", &body);
    }
    Ok(opened(payment, token, preference?))
}

/// After a lost create with no tries in sight. Finding nothing proves nothing, since searches lag.
pub fn find_lost(account: &Account, payment: &Payment) -> Result<Observation> {
    #[derive(Deserialize)]
    struct Found {
        elements: Option<Vec<Element>>,
    }
    #[derive(Deserialize)]
    struct Element {
        id: String,
    }
    let not_found = Observation::undetermined().look_again(None, payment.opened_at + WATCH_AFTER_EXPIRY);
    if Direct::chosen().is_some() {
        return Ok(not_found);
    }
    let found: Found = api::call(&api::get(&format!("{PREFERENCES}/search")).query("external_reference", &payment.id))?;
    // The search does not show metadata.
    for Element { id } in found.elements.into_iter().flatten().take(MOST_PREFERENCES_READ) {
        let preference: Preference = api::call(&api::get(&path(&id)?))?;
        if !Tag::is_another_attempts(&preference.metadata, payment) {
            return Ok(opened(payment, credentials::checked(account)?, preference));
        }
    }
    Ok(not_found)
}

/// The tries that the checkout's merchant orders list and the host lacks. These have a search of their own, so it is
/// asked before a checkout is ended as unpaid.
pub fn unseen_tries(payment: &Payment) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Found {
        elements: Lenient<Vec<MerchantOrder>>,
    }
    #[derive(Deserialize)]
    struct MerchantOrder {
        payments: Lenient<Vec<Listed>>,
    }
    #[derive(Deserialize)]
    struct Listed {
        id: Lenient<String>,
        status: Lenient<String>,
    }
    let taken = payment.charges.iter().filter(|known| known.status == ChargeStatus::Captured);
    let is_paid = taken.fold(0, |sum: u64, known| sum.saturating_add(known.amount_minor)) >= payment.amount.minor;
    let Some(id) = payment.read_state::<State>()?.and_then(|state| state.preference_id).filter(|_| !is_paid) else {
        return Ok(Vec::new());
    };
    let found: Found = match api::call(&api::get("/merchant_orders/search").query("preference_id", &id)) {
        // An account that may not ask must still be able to end a checkout.
        Err(GatewayError::Rejected(_)) => return Ok(Vec::new()),
        found => found?,
    };
    let listed = found.elements.0.into_iter().flatten().flat_map(|order| order.payments.0.unwrap_or_default());
    let alive = listed.filter(|one| !matches!(one.status.as_deref(), Some("rejected" | "cancelled")));
    Ok(alive.filter_map(|one| one.id.0).filter(|id| payment.charge(id).is_none()).collect())
}

/// The checkout has expired, and a payment made on it may not show yet.
pub fn may_hide_a_payment(payment: &Payment) -> bool {
    (payment.expires_at..payment.expires_at + WAIT_AFTER_EXPIRY).contains(&time::now())
}

/// There is no cancel call, so the expiry is brought forward to now.
pub fn close(payment: &Payment, operation: &Operation, preference_id: &str) -> Result<()> {
    if operation.started_at >= payment.expires_at {
        return Ok(());
    }
    let body = Offer::until(payment, operation.started_at);
    api::call::<IgnoredAny>(&api::write("PUT", &path(preference_id)?, &operation.id, &body)).map(drop)
}

/// Notifications can be lost or refused, so a checkout is polled for as long as money can reach it.
pub fn watch_for_more_money(payable_until: Timestamp, paid: bool) -> LookAgain {
    let after_seconds = paid.then_some(SECONDS_BETWEEN_LOOKS_ONCE_PAID);
    LookAgain { after_seconds, until: payable_until + WATCH_AFTER_EXPIRY }
}

fn opened(payment: &Payment, token: Token, preference: Preference) -> Observation {
    let Preference { id, init_point, sandbox_init_point, collector_id, .. } = preference;
    // A real seller's `init_point` is the production checkout.
    let url = sandbox_init_point.0.filter(|_| token == Token::Sandbox).unwrap_or(init_point);
    let observation = Observation::redirect(Redirect::get(url).expires_at(payment.expires_at))
        .with_gateway_reference(&id)
        .with_state(&State { preference_id: Some(id), collector_id, ..State::default() });
    Observation { look_again: Some(watch_for_more_money(payment.expires_at, false)), ..observation }
}

fn path(preference_id: &str) -> Result<String> {
    Ok(format!("{PREFERENCES}/{}", segment(preference_id)?))
}
