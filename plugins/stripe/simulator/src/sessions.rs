//! Checkout Sessions, for paying and for saving a card.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::{Value, json};

use crate::cards::{Card, Decline};
use crate::customers::{self, Method, Setup};
use crate::desk::Desk;
use crate::endpoint::{Call, Routes, get, post};
use crate::error::{Error, Result};
use crate::intents::{Intent, Terms};
use crate::params::{Metadata, Params, missing};
use crate::table::new_id;
use crate::{currency, extras, pages};

const LIFETIME: RangeInclusive<u64> = 30 * 60..=24 * 3600;
const CURRENCY: &str = "line_items[0][price_data][currency]";
const UNIT_AMOUNT: &str = "line_items[0][price_data][unit_amount]";
const PRODUCT: &str = "line_items[0][price_data][product_data][name]";
const QUANTITY: &str = "line_items[0][quantity]";
const CREATE: &[&str] = &[
    CURRENCY,
    UNIT_AMOUNT,
    PRODUCT,
    QUANTITY,
    "adaptive_pricing[enabled]",
    "allowed_payment_method_types[*]",
    "cancel_url",
    "client_reference_id",
    "currency",
    "customer",
    "customer_email",
    "expires_at",
    "locale",
    "managed_payments[enabled]",
    "metadata[*]",
    "mode",
    "payment_intent_data[capture_method]",
    "payment_intent_data[description]",
    "payment_intent_data[metadata][*]",
    "payment_intent_data[shipping][address][*]",
    "payment_intent_data[shipping][name]",
    "payment_intent_data[statement_descriptor_suffix]",
    extras::INSTALLMENTS_ENABLED,
    "setup_intent_data[metadata][*]",
    "success_url",
];
const LIST: &[&str] = &["created[gte]", "created[lte]", "customer", "payment_intent", "limit", "starting_after"];

#[derive(Clone, Serialize)]
#[serde(tag = "object", rename = "checkout.session")]
pub struct Session {
    pub id: String,
    created: u64,
    expires_at: u64,
    livemode: bool,
    mode: &'static str,
    pub status: &'static str,
    payment_status: &'static str,
    url: Option<String>,
    pub success_url: String,
    pub cancel_url: Option<String>,
    amount_total: Option<u64>,
    currency: Option<String>,
    client_reference_id: Option<String>,
    customer: Option<String>,
    customer_email: Option<String>,
    locale: Option<&'static str>,
    payment_intent: Option<String>,
    setup_intent: Option<String>,
    payment_method_types: [&'static str; 1],
    metadata: Metadata,
    /// None when it saves a card.
    #[serde(skip)]
    pub terms: Option<Terms>,
    #[serde(skip)]
    pub product: Option<String>,
    #[serde(skip)]
    pub offers_installments: bool,
}

pub fn routes() -> Routes {
    Routes::new()
        .route("/v1/checkout/sessions", post(CREATE, create))
        .route("/v1/checkout/sessions", get(LIST, |desk, call| desk.records.sessions.list(call)))
        .route("/v1/checkout/sessions/{id}", get(&[], |desk, call| desk.records.sessions.retrieve(call)))
        .route("/v1/checkout/sessions/{id}/expire", post(&[], expire))
}

fn create(desk: &mut Desk, call: &Call) -> Result<Value> {
    let params = &call.params;
    let mode = params.choice("mode", &["payment", "setup"])?.ok_or_else(|| missing("mode"))?;
    let managed = params.choice("managed_payments[enabled]", &["true", "false"])?;
    if managed.map_or(desk.records.switches.managed_payments, |enabled| enabled == "true") {
        let message = "Managed Payments needs a tax code on each product, and chooses the payment methods.";
        return Err(Error::parameter("managed_payments", message));
    }
    let customer = customers::named(desk, call)?;
    if customer.is_some() && params.get("customer_email").is_some() {
        return Err(Error::parameter("customer_email", "Give only one of customer and customer_email."));
    }
    let terms = if mode == "payment" { Some(read_terms(params, customer.clone())?) } else { check_setup(params)? };
    let id = new_id(if desk.livemode { "cs_live" } else { "cs_test" });
    let mut session = Session {
        created: desk.now,
        expires_at: read_expiry(params, desk.now)?,
        livemode: desk.livemode,
        mode,
        status: "open",
        payment_status: if terms.is_some() { "unpaid" } else { "no_payment_required" },
        url: Some(pages::issue_url(desk, call, pages::CHECKOUT, &id)),
        success_url: params.url("success_url")?.ok_or_else(|| missing("success_url"))?,
        cancel_url: params.url("cancel_url")?,
        amount_total: terms.as_ref().map(|terms| terms.amount),
        currency: terms.as_ref().map(|terms| terms.currency.clone()),
        client_reference_id: params.text("client_reference_id", 200)?,
        customer,
        customer_email: params.email("customer_email")?,
        locale: params.choice("locale", extras::LOCALES)?,
        offers_installments: params.flag(extras::INSTALLMENTS_ENABLED)?,
        payment_intent: None,
        setup_intent: None,
        payment_method_types: ["card"],
        metadata: params.metadata("metadata")?,
        product: params.text(PRODUCT, 5000)?,
        terms,
        id,
    };
    if mode == "setup" {
        let metadata = params.metadata("setup_intent_data[metadata]")?;
        session.setup_intent = Some(Setup::open(desk, session.customer.clone(), metadata).id);
    }
    desk.records.sessions.put(&session.id, &session);
    Ok(json!(session))
}

fn read_terms(params: &Params, customer: Option<String>) -> Result<Terms> {
    params.required(PRODUCT)?;
    let amount = params.required_integer(UNIT_AMOUNT)?.saturating_mul(params.required_integer(QUANTITY)?);
    let currency = currency::read(params, CURRENCY)?;
    currency::check_whole(UNIT_AMOUNT, amount, &currency)?;
    Terms::read(params, |field| format!("payment_intent_data[{field}]"), (amount, currency), customer)
}

fn check_setup(params: &Params) -> Result<Option<Terms>> {
    if let Some(name) =
        ["line_items", "payment_intent_data"].into_iter().find(|name| params.under(name).next().is_some())
    {
        return Err(Error::parameter(name, format!("You cannot pass {name} in setup mode.")));
    }
    if params.under("allowed_payment_method_types").next().is_none() {
        currency::read(params, "currency")?;
    }
    Ok(None)
}

fn read_expiry(params: &Params, now: u64) -> Result<u64> {
    let expires_at = params.integer("expires_at")?.unwrap_or(now + LIFETIME.end());
    if !LIFETIME.contains(&expires_at.saturating_sub(now)) {
        return Err(Error::parameter("expires_at", "expires_at must be 30 minutes to 24 hours after creation."));
    }
    Ok(expires_at)
}

fn expire(desk: &mut Desk, call: &Call) -> Result<Value> {
    let mut session = desk.records.sessions.get(&call.id)?;
    if session.status != "open" {
        return Err(Error::invalid(format!("Only an open session can be expired. This one is {}.", session.status)));
    }
    session.expire(desk);
    Ok(json!(session))
}

pub fn expire_due(desk: &mut Desk) {
    let now = desk.now;
    for mut session in desk.records.sessions.matching(|session| session.status == "open" && session.expires_at <= now) {
        session.expire(desk);
    }
}

impl Session {
    /// The buyer submits a card, and passes any 3D Secure within the page. A decline leaves the page open.
    pub fn submit(&mut self, desk: &mut Desk, card: Card, months: Option<u64>) -> Option<Decline> {
        let decline = match self.terms.clone() {
            Some(terms) => self.pay(desk, terms, card, months),
            None => self.setup(desk).and_then(|mut setup| setup.save(desk, card)),
        };
        match decline {
            Some(_) => desk.records.sessions.put(&self.id, self),
            None => self.close(desk, "complete", "checkout.session.completed"),
        }
        decline
    }

    fn pay(&mut self, desk: &mut Desk, terms: Terms, card: Card, months: Option<u64>) -> Option<Decline> {
        let mut intent = self.intent(desk).unwrap_or_else(|| Intent::open(desk, terms, true));
        let is_on_offer = |months: &u64| {
            self.offers_installments && extras::has_plan(&card, intent.amount, &intent.currency, *months)
        };
        intent.plan = months.filter(is_on_offer);
        let method = Method::enter(desk, card, None);
        intent.charge(desk, &method, card.decline);
        if intent.status == "succeeded" {
            self.payment_status = "paid";
        }
        self.payment_intent = Some(intent.id);
        card.decline
    }

    fn expire(&mut self, desk: &mut Desk) {
        if let Some(mut intent) = self.intent(desk) {
            intent.cancel(desk, Some("automatic"));
        }
        if let Some(mut setup) = self.setup(desk) {
            setup.cancel(desk);
        }
        self.close(desk, "expired", "checkout.session.expired");
    }

    fn close(&mut self, desk: &mut Desk, status: &'static str, event: &str) {
        (self.status, self.url) = (status, None);
        desk.records.sessions.put(&self.id, self);
        desk.emit(event, self);
    }

    fn intent(&self, desk: &Desk) -> Option<Intent> {
        desk.records.intents.get(self.payment_intent.as_ref()?).ok()
    }

    fn setup(&self, desk: &Desk) -> Option<Setup> {
        desk.records.setups.get(self.setup_intent.as_ref()?).ok()
    }
}
