//! One payment: the states that it goes through, and how the API shows it.

use apipay_simulator_kit::{Account, Books, ChargeEntry, ChargeStatus};
use chrono::{DateTime, TimeDelta, Utc};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::cards::{Card, Challenge};
use crate::methods::Method;
use crate::refunds::Refund;
use crate::seller::Seller;
use crate::tickets::Ticket;
use crate::wire::{Refusal, date, number};
use crate::{MercadoPago, Switches, new_id, notifications};

const HOLD_KEPT: TimeDelta = TimeDelta::days(7);
const CHALLENGE_KEPT: TimeDelta = TimeDelta::days(1);
const PENDING_KEPT: TimeDelta = TimeDelta::days(30);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Pending,
    InProcess,
    Authorized,
    Approved,
    Rejected,
    Cancelled,
    Refunded,
    InMediation,
    ChargedBack,
}

impl Status {
    fn leads_to(self, next: Self) -> bool {
        use Status::*;
        match self {
            Pending | InProcess => matches!(next, Approved | Authorized | Rejected | Cancelled),
            Authorized => matches!(next, Approved | Cancelled),
            Approved => matches!(next, Refunded | InMediation | ChargedBack),
            InMediation => matches!(next, Approved | Refunded | ChargedBack),
            Rejected | Cancelled | Refunded | ChargedBack => false,
        }
    }
}

pub(crate) struct Payment {
    pub(crate) id: u64,
    pub(crate) seller: Seller,
    /// The body that asked for it: the payment's own, or its preference's.
    pub(crate) request: Value,
    pub(crate) idempotency_key: Option<String>,
    pub(crate) amount: Decimal,
    pub(crate) card: Option<Card>,
    /// A voucher that was taken on a checkout has neither this nor a card.
    pub(crate) ticket: Option<Ticket>,
    pub(crate) merchant_order_id: Option<u64>,
    pub(crate) challenge: Option<Challenge>,
    pub(crate) status: Status,
    pub(crate) status_detail: String,
    pub(crate) refunds: Vec<Refund>,
    pub(crate) created_at: DateTime<Utc>,
    pub(crate) approved_at: Option<DateTime<Utc>>,
    updated_at: DateTime<Utc>,
}

impl Payment {
    pub(crate) fn new(account: &Account<MercadoPago>, request: Value, amount: Decimal, card: Option<Card>) -> Self {
        Self {
            id: new_id(),
            seller: Seller::of(account),
            request,
            idempotency_key: None,
            amount,
            card,
            ticket: None,
            merchant_order_id: None,
            challenge: None,
            status: Status::Pending,
            status_detail: String::new(),
            refunds: Vec::new(),
            created_at: account.now(),
            approved_at: None,
            updated_at: account.now(),
        }
    }

    pub(crate) fn external_reference(&self) -> Option<&str> {
        self.request["external_reference"].as_str()
    }

    pub(crate) fn notification_url(&self) -> Option<String> {
        self.request["notification_url"].as_str().map(str::to_owned)
    }

    /// Sets the status, and tells the seller.
    pub(crate) fn set(&mut self, account: &Account<MercadoPago>, status: Status, detail: &str) {
        let action = if self.status_detail.is_empty() { "payment.created" } else { "payment.updated" };
        (self.status, self.status_detail, self.updated_at) = (status, detail.to_owned(), account.now());
        if status == Status::Approved {
            self.approved_at.get_or_insert(account.now());
        }
        notifications::payment_changed(account, self, action);
    }

    /// The same, if the present status allows it.
    pub(crate) fn move_to(
        &mut self,
        account: &Account<MercadoPago>,
        next: Status,
        detail: &str,
    ) -> Result<(), Refusal> {
        if !self.status.leads_to(next) {
            return Err(Refusal::cause(2018, "The action requested is not valid for the current payment state"));
        }
        self.set(account, next, detail);
        Ok(())
    }

    pub(crate) fn end_if_overdue(&mut self, account: &Account<MercadoPago>, switches: Switches) {
        if let (Status::Pending, Some(ticket)) = (self.status, &self.ticket) {
            let status = if ticket.method == Method::Pse { Status::Rejected } else { Status::Cancelled };
            if account.now() > ticket.expires_at {
                self.set(account, status, "expired");
            }
            return;
        }
        let age = account.now() - self.created_at;
        let time_to_start = TimeDelta::seconds(switches.challenge_start_seconds.into());
        let (kept, status, detail) = match (self.status, &self.challenge) {
            (Status::Pending, Some(Challenge { started: false, .. })) => {
                (time_to_start, Status::Rejected, "cc_rejected_3ds_challenge")
            }
            (Status::Pending, Some(_)) => (CHALLENGE_KEPT, Status::Cancelled, "expired"),
            (Status::Pending | Status::InProcess, _) => (PENDING_KEPT, Status::Cancelled, "expired"),
            (Status::Authorized, _) => (HOLD_KEPT, Status::Cancelled, "expired"),
            _ => return,
        };
        if age > kept {
            self.set(account, status, detail);
        }
    }

    pub(crate) fn refunded(&self) -> Decimal {
        self.refunds.iter().filter(|refund| refund.is_approved()).map(|refund| refund.amount).sum()
    }

    pub(crate) fn payment_type(&self) -> &'static str {
        let other = self.ticket.as_ref().map_or("ticket", |ticket| ticket.method.payment_type());
        self.card.as_ref().map_or(other, Card::payment_type)
    }

    pub(crate) fn to_json(&self) -> Value {
        let installments = self.request["installments"].as_u64().unwrap_or(1);
        // The buyer pays interest on instalments, which is no part of the seller's amount.
        let interest = self.amount * Decimal::new(2, 2) * Decimal::from(installments.saturating_sub(1));
        let total_paid = (self.amount + interest).round_dp(self.amount.scale());
        let authorized = self.approved_at.is_some() || self.status == Status::Authorized;
        let refunds = self.refunds.iter().filter(|refund| refund.is_approved()).map(|refund| refund.to_json(self));
        let fees = [
            ("mercadopago_fee", "collector", self.seller.site.fee(self.amount)),
            ("financing_fee", "payer", total_paid - self.amount),
        ];
        let fees = fees.into_iter().filter(|(.., amount)| self.approved_at.is_some() && !amount.is_zero());
        let fees =
            fees.map(|(kind, payer, amount)| json!({"type": kind, "fee_payer": payer, "amount": number(amount)}));
        let mut shown = json!({
            "id": self.id,
            "collector_id": self.seller.id,
            "status": self.status,
            "status_detail": self.status_detail,
            "captured": self.approved_at.is_some(),
            "live_mode": self.seller.live_mode,
            "currency_id": self.seller.site.currency,
            "transaction_amount": number(self.amount),
            "transaction_amount_refunded": number(self.refunded()),
            "transaction_details": {
                "total_paid_amount": number(total_paid),
                "installment_amount": number((total_paid / Decimal::from(installments.max(1))).round_dp(2)),
            },
            "fee_details": fees.collect::<Value>(),
            "installments": installments,
            "payment_method_id": self.card.as_ref().map_or("cash", Card::method),
            "payment_type_id": self.payment_type(),
            "card": self.card.as_ref().map_or(json!({}), Card::to_json),
            "authorization_code": authorized.then(|| format!("{:06}", self.id % 1_000_000)),
            "order": self.merchant_order_id.map_or(json!({}), |id| json!({"id": id.to_string(), "type": "mercadopago"})),
            "external_reference": self.external_reference(),
            "metadata": self.request["metadata"].as_object().cloned().unwrap_or_default(),
            "description": self.request["description"],
            "payer": self.request["payer"],
            "refunds": refunds.collect::<Value>(),
            "date_created": date(self.created_at),
            "date_last_updated": date(self.updated_at),
            "date_approved": self.approved_at.map(date),
        });
        if let Some(ticket) = &self.ticket {
            ticket.show(self, &mut shown);
        }
        shown
    }

    pub(crate) fn enter_in(&self, books: &mut Books) {
        books.charges.push(ChargeEntry {
            id: self.id.to_string(),
            reference: self.external_reference().map(str::to_owned),
            amount_minor: self.seller.site.minor_units(self.amount),
            currency: self.seller.site.currency.to_owned(),
            status: match self.status {
                Status::Pending | Status::InProcess => ChargeStatus::Pending,
                Status::Authorized => ChargeStatus::Authorized,
                Status::Rejected => ChargeStatus::Rejected,
                Status::Cancelled => ChargeStatus::Voided,
                Status::Approved | Status::Refunded | Status::InMediation | Status::ChargedBack => {
                    ChargeStatus::Captured
                }
            },
            refundable: true,
        });
        books.refunds.extend(self.refunds.iter().map(|refund| refund.entry(self)));
    }
}

impl MercadoPago {
    pub(crate) fn payment(&mut self, id: &str) -> Result<&mut Payment, Refusal> {
        let payment = self.payments.iter_mut().find(|payment| id.parse() == Ok(payment.id));
        payment.ok_or_else(|| Refusal::not_found(Some(2000), "Payment"))
    }
}
