//! An order, and all that can happen to it.

use apipay_simulator_kit::Account;
use serde_json::{Map, Value, json};

use crate::cards::{Card, Decline};
use crate::charges::{Charge, Method, Refund, Status};
use crate::wire::{Error, Result, list, new_id, require};
use crate::{Conekta, events, now};

pub const DAY: i64 = 24 * 3600;

const HOLD_LIFETIME: i64 = 7 * DAY;
const REFUND_WINDOW: i64 = 30 * DAY;

pub struct Order {
    pub id: String,
    pub livemode: bool,
    pub amount: u64,
    pub created_at: i64,
    /// None until a buyer has tried something on the page.
    pub status: Option<Status>,
    pub customer: Value,
    pub lines: Vec<Value>,
    pub metadata: Map<String, Value>,
    pub pre_authorize: bool,
    pub charge_reference: Option<String>,
    pub page: Option<Page>,
    pub challenge: Option<Challenge>,
    pub charges: Vec<Charge>,
}

pub struct Page {
    pub id: String,
    pub url: String,
    pub methods: Vec<String>,
    pub success_url: String,
    pub failure_url: String,
    pub expires_at: i64,
}

/// A card that waits for 3D Secure.
pub struct Challenge {
    pub card: Card,
    pub url: String,
    pub return_url: String,
}

impl Conekta {
    pub(crate) fn order(&mut self, id: &str) -> Result<&mut Order> {
        self.orders.iter_mut().find(|order| order.id == id).ok_or_else(|| Error::missing(id))
    }
}

impl Order {
    pub fn merchant_reference(&self) -> Option<&str> {
        self.metadata.get("apipay_payment")?.as_str()
    }

    pub fn is_paid(&self) -> bool {
        self.status.is_some_and(Status::is_paid)
    }

    pub fn is_open(&self) -> bool {
        matches!(self.status, None | Some(Status::PendingPayment))
            || (self.status == Some(Status::Declined) && self.page.is_some())
    }

    /// The latest charge for cash or a transfer.
    pub fn reference(&self) -> Option<&Charge> {
        self.charges.iter().rfind(|charge| charge.method.expires_at().is_some())
    }

    pub fn charge_card(&mut self, account: &Account<Conekta>, card: Card) -> Option<Decline> {
        let status = match card.decline {
            Some(_) => Status::Declined,
            None if self.pre_authorize => Status::PreAuthorized,
            None => Status::Paid,
        };
        self.charges.push(Charge::new(self.amount, Method::Card(card), now(account)));
        self.move_to(account, status);
        card.decline
    }

    pub fn issue_reference(&mut self, account: &Account<Conekta>, method: Method) {
        self.charges.push(Charge::new(self.amount, method, now(account)));
        self.move_to(account, Status::PendingPayment);
    }

    /// Money that comes for a reference which is paid already makes another charge.
    pub fn receive(&mut self, account: &Account<Conekta>, amount: u64) {
        let Some(last) = self.charges.last_mut() else { return };
        if last.status.is_paid() {
            let again = Charge::new(amount, last.method.clone(), now(account));
            self.charges.push(again);
        } else {
            last.amount = amount;
        }
        self.move_to(account, Status::Paid);
    }

    /// Ends 3D Secure, and gives the address to which the buyer returns.
    pub fn authenticate(&mut self, account: &Account<Conekta>, passed: bool) -> Option<String> {
        let Challenge { card, return_url, .. } = self.challenge.take()?;
        if passed {
            self.charge_card(account, card);
        } else {
            self.move_to(account, Status::Declined);
        }
        Some(return_url)
    }

    pub fn capture(&mut self, account: &Account<Conekta>, amount: Option<u64>) -> Result<()> {
        if self.status != Some(Status::PreAuthorized) {
            return Err(Error::wrong_state("order.is_not_pre_authorized", "The order is not on hold."));
        }
        let amount = amount.unwrap_or(self.amount);
        require((1..=self.amount).contains(&amount), "amount", "must be within the hold")?;
        self.receive(account, amount);
        Ok(())
    }

    pub fn cancel(&mut self, account: &Account<Conekta>, only_cash: bool) -> Result<()> {
        let is_cash = self.reference().is_some_and(|charge| matches!(charge.method, Method::Cash { .. }));
        let status = match self.status {
            _ if only_cash && !is_cash => None,
            Some(Status::PreAuthorized) => Some(Status::Voided),
            _ => self.is_open().then_some(Status::Canceled),
        };
        let refusal = || Error::wrong_state("order.cannot_be_canceled", "The order cannot be canceled.");
        self.move_to(account, status.ok_or_else(refusal)?);
        Ok(())
    }

    pub fn refund(&mut self, account: &Account<Conekta>, amount: u64) -> Result<()> {
        let now = now(account);
        let in_time = |charge: &Charge| charge.paid_at.is_some_and(|paid_at| now < paid_at + REFUND_WINDOW);
        let charge = self.charges.last_mut().filter(|charge| charge.is_refundable() && in_time(charge));
        let charge =
            charge.ok_or_else(|| Error::wrong_state("order.is_not_returnable", "The order cannot be refunded."))?;
        let left = charge.amount - charge.refunded();
        require((1..=left).contains(&amount), "amount", "must be within what is left to refund")?;
        charge.refunds.push(Refund { id: new_id(""), amount, created_at: now });
        self.move_to(account, if amount == left { Status::Refunded } else { Status::PartiallyRefunded });
        Ok(())
    }

    pub fn expire_if_due(&mut self, account: &Account<Conekta>) {
        let deadline = match self.status {
            Some(Status::PreAuthorized) => Some(self.created_at + HOLD_LIFETIME),
            _ if self.is_open() => {
                let of_reference = self.reference().and_then(|charge| charge.method.expires_at());
                of_reference.or(self.page.as_ref().map(|page| page.expires_at))
            }
            _ => None,
        };
        if deadline.is_some_and(|deadline| deadline <= now(account)) {
            self.move_to(account, Status::Expired);
        }
    }

    /// Moves the order and its latest charge, unless that was declined, and announces it.
    pub fn move_to(&mut self, account: &Account<Conekta>, status: Status) {
        self.status = Some(status);
        if let Some(charge) = self.charges.last_mut().filter(|charge| charge.status != Status::Declined) {
            charge.status = status;
            charge.paid_at = charge.paid_at.or(status.is_paid().then(|| now(account)));
        }
        events::emit(account, &format!("order.{}", json!(status).as_str().unwrap_or_default()), self.json());
    }

    pub fn json(&self) -> Value {
        let checkout = self.page.as_ref().map(|page| {
            json!({
                "id": page.id,
                "object": "checkout",
                "type": "HostedPayment",
                "name": self.id,
                "livemode": self.livemode,
                // Whatever becomes of the order.
                "status": "Issued",
                "url": page.url,
                "allowed_payment_methods": page.methods,
                "success_url": page.success_url,
                "failure_url": page.failure_url,
                "expires_at": page.expires_at,
            })
        });
        let next_action = self.challenge.as_ref().map(|Challenge { url, return_url, .. }| {
            json!({"type": "redirect_to_url", "redirect_to_url": {"url": url, "return_url": return_url}})
        });
        let mut order = json!({
            "id": self.id,
            "object": "order",
            "livemode": self.livemode,
            "amount": self.amount,
            "amount_refunded": self.charges.iter().map(Charge::refunded).sum::<u64>(),
            "currency": "MXN",
            "created_at": self.created_at,
            "payment_status": self.status,
            "is_refundable": self.charges.iter().any(Charge::is_refundable),
            "customer_info": self.customer,
            "line_items": list(self.lines.clone()),
            "metadata": self.metadata,
            "checkout": checkout,
            "next_action": next_action,
            "charges": (!self.charges.is_empty()).then(|| list(self.charges.iter().map(|charge| charge.json(self)))),
        });
        if let Value::Object(members) = &mut order {
            members.retain(|_, member| !member.is_null());
        }
        order
    }
}
