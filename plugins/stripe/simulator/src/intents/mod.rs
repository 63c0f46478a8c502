//! A PaymentIntent and the steps of its life.

mod api;

use serde::Serialize;
use serde_json::{Value, json};

use crate::cards::Decline;
use crate::charges::{Charge, HOLD_SECONDS};
use crate::customers::Method;
use crate::desk::Desk;
use crate::error::Result;
use crate::extras;
use crate::local::{Kind, Slip};
use crate::params::{Metadata, Params};
use crate::table::new_id;

pub use api::routes;

/// What the merchant decides about a payment, directly or through Checkout's `payment_intent_data`.
#[derive(Clone)]
pub struct Terms {
    pub amount: u64,
    pub currency: String,
    pub customer: Option<String>,
    capture_method: &'static str,
    description: Option<String>,
    pub metadata: Metadata,
    shipping: Option<Value>,
    statement_descriptor_suffix: Option<String>,
}

impl Terms {
    /// `name` gives the parameter's full name for each field.
    pub fn read(
        params: &Params,
        name: impl Fn(&str) -> String,
        (amount, currency): (u64, String),
        customer: Option<String>,
    ) -> Result<Self> {
        let capture_method = params.choice(&name("capture_method"), &["automatic", "automatic_async", "manual"])?;
        Ok(Self {
            amount,
            currency,
            customer,
            capture_method: capture_method.unwrap_or("automatic_async"),
            description: params.text(&name("description"), 1000)?,
            metadata: params.metadata(&name("metadata"))?,
            shipping: extras::shipping(params, &name("shipping"))?,
            statement_descriptor_suffix: extras::descriptor(params, &name("statement_descriptor_suffix"), 1)?,
        })
    }
}

#[derive(Clone, Serialize)]
#[serde(tag = "object", rename = "payment_intent")]
pub struct Intent {
    pub id: String,
    created: u64,
    livemode: bool,
    pub status: &'static str,
    pub amount: u64,
    amount_capturable: u64,
    amount_received: u64,
    pub currency: String,
    capture_method: &'static str,
    confirmation_method: &'static str,
    pub client_secret: String,
    customer: Option<String>,
    description: Option<String>,
    pub metadata: Metadata,
    pub payment_method: Option<String>,
    payment_method_types: [&'static str; 1],
    pub latest_charge: Option<String>,
    last_payment_error: Option<Value>,
    next_action: Option<Value>,
    shipping: Option<Value>,
    statement_descriptor_suffix: Option<String>,
    canceled_at: Option<u64>,
    cancellation_reason: Option<&'static str>,
    #[serde(skip)]
    pub made_by_checkout: bool,
    #[serde(skip)]
    pub return_url: Option<String>,
    #[serde(skip)]
    held_at: u64,
    /// The number of monthly instalments.
    #[serde(skip)]
    pub plan: Option<u64>,
    #[serde(skip)]
    pub slip: Option<Slip>,
}

impl Intent {
    pub fn open(desk: &mut Desk, terms: Terms, made_by_checkout: bool) -> Self {
        let id = new_id("pi");
        let intent = Self {
            client_secret: new_id(&format!("{id}_secret")),
            id,
            created: desk.now,
            livemode: desk.livemode,
            status: "requires_payment_method",
            amount: terms.amount,
            amount_capturable: 0,
            amount_received: 0,
            currency: terms.currency,
            capture_method: terms.capture_method,
            confirmation_method: "automatic",
            customer: terms.customer,
            description: terms.description,
            metadata: terms.metadata,
            payment_method: None,
            payment_method_types: ["card"],
            latest_charge: None,
            last_payment_error: None,
            next_action: None,
            shipping: terms.shipping,
            statement_descriptor_suffix: terms.statement_descriptor_suffix,
            canceled_at: None,
            cancellation_reason: None,
            made_by_checkout,
            return_url: None,
            held_at: 0,
            plan: None,
            slip: None,
        };
        intent.announce(desk, "payment_intent.created");
        intent
    }

    pub fn is_manual(&self) -> bool {
        self.capture_method == "manual"
    }

    /// Puts the card to its issuer, who gives `decline` if there is one.
    pub fn charge(&mut self, desk: &mut Desk, method: &Method, decline: Option<Decline>) {
        let mut charge = Charge::new(desk, self, method, decline);
        self.latest_charge = Some(charge.id.clone());
        if let Some(decline) = decline {
            charge.announce(desk, "charge.failed");
            return self.fail(desk, decline);
        }
        self.payment_method = Some(method.id.clone());
        self.last_payment_error = None;
        self.next_action = None;
        if self.is_manual() {
            (self.status, self.amount_capturable, self.held_at) = ("requires_capture", self.amount, desk.now);
            charge.announce(desk, "charge.succeeded");
            self.announce(desk, "payment_intent.amount_capturable_updated");
        } else {
            charge.capture(desk, self.amount, "charge.succeeded");
            self.succeed(desk, self.amount);
        }
    }

    /// There is no failed status: the intent waits for another card.
    pub fn fail(&mut self, desk: &mut Desk, decline: Decline) {
        self.status = "requires_payment_method";
        self.payment_method = None;
        self.next_action = None;
        self.last_payment_error = Some(decline.json());
        self.announce(desk, "payment_intent.payment_failed");
    }

    pub fn cancel(&mut self, desk: &mut Desk, reason: Option<&'static str>) {
        if let Some(mut hold) = self.hold(desk) {
            hold.release(desk);
            if reason == Some("expired") {
                desk.emit("charge.expired", &hold);
            }
        }
        (self.status, self.amount_capturable) = ("canceled", 0);
        (self.canceled_at, self.cancellation_reason) = (Some(desk.now), reason);
        (self.next_action, self.last_payment_error) = (None, None);
        self.announce(desk, "payment_intent.canceled");
    }

    /// Shows a voucher or a Pix code.
    fn await_payment(&mut self, desk: &mut Desk, slip: Slip, page_url: &str) {
        (self.status, self.payment_method_types) = ("requires_action", [slip.kind.name()]);
        (self.payment_method, self.next_action) = (Some(new_id("pm")), Some(slip.next_action(page_url)));
        self.slip = Some(slip);
        self.announce(desk, "payment_intent.requires_action");
    }

    /// The voucher or Pix code whose money can still arrive.
    pub fn open_slip(&self) -> Option<&Slip> {
        self.slip.as_ref().filter(|_| matches!(self.status, "requires_action" | "processing"))
    }

    pub fn receive(&mut self, desk: &mut Desk) {
        let mut charge = Charge::local(desk, self, self.payment_method_types[0]);
        (self.latest_charge, self.next_action) = (Some(charge.id.clone()), None);
        charge.capture(desk, self.amount, "charge.succeeded");
        self.succeed(desk, self.amount);
    }

    fn await_authentication(&mut self, desk: &mut Desk, method: &Method, page_url: &str) {
        self.status = "requires_action";
        self.payment_method = Some(method.id.clone());
        self.last_payment_error = None;
        self.next_action = Some(match &self.return_url {
            Some(back) => json!({"type": "redirect_to_url", "redirect_to_url": {"url": page_url, "return_url": back}}),
            None => json!({"type": "use_stripe_sdk", "use_stripe_sdk": {}}),
        });
        self.announce(desk, "payment_intent.requires_action");
    }

    fn succeed(&mut self, desk: &mut Desk, received: u64) {
        (self.status, self.amount_received, self.amount_capturable) = ("succeeded", received, 0);
        self.announce(desk, "payment_intent.succeeded");
    }

    fn hold(&self, desk: &Desk) -> Option<Charge> {
        let id = self.latest_charge.as_ref().filter(|_| self.status == "requires_capture")?;
        desk.records.charges.get(id).ok()
    }

    fn announce(&self, desk: &mut Desk, event: &str) {
        desk.records.intents.put(&self.id, self);
        desk.emit(event, self);
    }
}

pub fn release_lapsed_holds(desk: &mut Desk) {
    let now = desk.now;
    let lapsed = |intent: &Intent| intent.status == "requires_capture" && intent.held_at + HOLD_SECONDS <= now;
    for mut intent in desk.records.intents.matching(lapsed) {
        intent.cancel(desk, Some("expired"));
    }
}

pub fn expire_slips(desk: &mut Desk) {
    let now = desk.now;
    for mut intent in
        desk.records.intents.matching(|intent| intent.open_slip().is_some_and(|slip| slip.expires_at <= now))
    {
        let Some(slip) = intent.slip.clone() else { continue };
        if slip.given_up_at() <= now {
            intent.fail(desk, Decline::ATTEMPT_EXPIRED);
        } else if slip.kind == Kind::Oxxo && intent.status != "processing" {
            (intent.status, intent.next_action) = ("processing", None);
            intent.announce(desk, "payment_intent.processing");
        }
    }
}
