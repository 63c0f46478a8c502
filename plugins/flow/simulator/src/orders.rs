//! Orders: opening one, and its status.

use apipay_simulator_kit::{Account, ChargeEntry, ChargeStatus, Simulator};
use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use chrono::{DateTime, TimeDelta, Utc};
use serde_json::{Value, json};

use crate::Flow;
use crate::wire::{self, Answer, Params, Refusal};

const LEAST_AMOUNT: u64 = 350;

pub struct Order {
    pub number: u64,
    pub token: String,
    pub commerce_order: String,
    pub subject: String,
    pub amount: u64,
    /// If it is not `amount`.
    pub paid: Option<u64>,
    pub standing: Standing,
    pub has_coupon: bool,
    pub return_url: String,
    payer: String,
    confirmation_url: Option<String>,
    created_at: DateTime<Utc>,
    closes_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Open,
    Paid,
    /// With the code of `lastError`.
    Rejected(i32),
}

pub fn routes() -> Router<Simulator<Flow>> {
    let by = |name: &'static str, extended: bool| {
        get(move |account: Account<Flow>, params: Params| async move { status(&account, &params, name, extended) })
    };
    Router::new()
        .route("/api/payment/create", post(create))
        .route("/api/payment/getStatus", by("token", false))
        .route("/api/payment/getStatusExtended", by("token", true))
        .route("/api/payment/getStatusByCommerceId", by("commerceId", false))
        .route("/api/payment/getStatusByFlowOrder", by("flowOrder", false))
        .route("/api/payment/getStatusByFlowOrderExtended", by("flowOrder", true))
        .route("/api/payment/getPayments", get(payments_of_day))
}

async fn create(State(simulator): State<Simulator<Flow>>, account: Account<Flow>, params: Params) -> Answer {
    let mut order = Order::new(&params, params.email("email")?, account.now())?;
    order.confirmation_url = Some(params.required("urlConfirmation")?.to_owned());
    params.required("urlReturn")?.clone_into(&mut order.return_url);
    if params.optional("timeout").is_some() {
        let seconds = i32::try_from(params.number("timeout")?).unwrap_or(i32::MAX);
        order.closes_at = Some(order.created_at + TimeDelta::seconds(seconds.into()));
    }
    let mut records = account.records();
    if records.orders.iter().any(|old| old.commerce_order == order.commerce_order && old.standing == Standing::Paid) {
        return Err(Refusal::business(1605, "This commerceOrder has been previously paid"));
    }
    simulator.issue(&order.token, &account);
    let url = format!("{}/app/web/pay.php", simulator.origin());
    let answer = json!({"url": url, "token": order.token, "flowOrder": order.number});
    records.orders.push(order);
    Ok(Json(answer))
}

fn status(account: &Account<Flow>, params: &Params, name: &str, extended: bool) -> Answer {
    let (wanted, records) = (params.required(name)?, account.records());
    let found = records.orders.iter().rfind(|order| match name {
        "token" => order.token == wanted,
        "commerceId" => order.commerce_order == wanted,
        _ => order.number.to_string() == wanted,
    });
    Ok(Json(found.ok_or_else(Refusal::not_found)?.status(extended)))
}

async fn payments_of_day(account: Account<Flow>, params: Params) -> Answer {
    let (day, records) = (params.required("date")?, account.records());
    let is_of_day = |order: &&Order| order.standing == Standing::Paid && wire::date(order.created_at).starts_with(day);
    let paid: Vec<&Order> = records.orders.iter().filter(is_of_day).collect();
    let count = |name, default| params.optional(name).and_then(|text| text.parse().ok()).unwrap_or(default);
    let (start, limit): (usize, usize) = (count("start", 0), count("limit", 10).min(100));
    let data: Vec<Value> = paid.iter().skip(start).take(limit).map(|order| order.status(false)).collect();
    Ok(Json(json!({"total": paid.len(), "hasMore": u8::from(start + data.len() < paid.len()), "data": data})))
}

impl Order {
    pub fn new(params: &Params, payer: &str, now: DateTime<Utc>) -> Result<Self, Refusal> {
        let amount = params.number("amount")?;
        if amount < LEAST_AMOUNT || params.optional("currency").is_some_and(|currency| currency != "CLP") {
            return Err(Refusal::invalid(1901, format!("The minimum amount is {LEAST_AMOUNT} CLP")));
        }
        Ok(Self {
            number: wire::new_number(),
            token: wire::new_token(),
            commerce_order: params.required("commerceOrder")?.to_owned(),
            subject: params.required("subject")?.to_owned(),
            amount,
            paid: None,
            standing: Standing::Open,
            has_coupon: false,
            return_url: String::new(),
            payer: payer.to_owned(),
            confirmation_url: None,
            created_at: now,
            closes_at: None,
        })
    }

    /// A coupon outlives the timeout, which is the worse case for a merchant.
    pub fn is_payable(&self, now: DateTime<Utc>) -> bool {
        self.standing != Standing::Paid && (self.has_coupon || self.closes_at.is_none_or(|end| now < end))
    }

    pub fn move_to(&mut self, standing: Standing, account: &Account<Flow>) {
        self.standing = standing;
        if let Some(url) = &self.confirmation_url {
            account.send(wire::callback("confirmation", url, &self.token));
        }
    }

    pub fn entry(&self) -> Option<ChargeEntry> {
        let status = match self.standing {
            Standing::Open => return None,
            Standing::Paid => ChargeStatus::Captured,
            Standing::Rejected(_) => ChargeStatus::Rejected,
        };
        let (id, reference) = (self.number.to_string(), Some(self.commerce_order.clone()));
        Some(ChargeEntry {
            id,
            reference,
            amount_minor: self.paid.unwrap_or(self.amount),
            currency: "CLP".into(),
            status,
            refundable: true,
        })
    }

    /// An order that has timed out still reads as open. Numbers come with and without quotes, as at Flow.
    pub fn status(&self, extended: bool) -> Value {
        let date = wire::date(self.created_at);
        let mut status = json!({
            "flowOrder": self.number, "commerceOrder": self.commerce_order, "requestDate": date, "status": 1,
            "subject": self.subject, "currency": "CLP", "amount": self.amount.to_string(), "payer": self.payer,
            "optional": null, "pending_info": {"media": null, "date": null},
            "paymentData": {"date": null, "media": null, "amount": null, "currency": null, "fee": null, "balance": null},
        });
        if self.has_coupon {
            status["pending_info"] = json!({"media": "Servipag", "date": date});
        }
        match self.standing {
            Standing::Open => {}
            Standing::Paid => {
                let paid = self.paid.unwrap_or(self.amount);
                let (fee, media) = (
                    paid / 10_000 * 319 + paid % 10_000 * 319 / 10_000,
                    if self.has_coupon { "Servipag" } else { "Webpay" },
                );
                status["status"] = json!(2);
                status["paymentData"] = json!({
                    "date": date, "media": media, "amount": format!("{paid}.00"), "currency": "CLP",
                    "fee": format!("{fee}.00"), "balance": paid - fee, "transferDate": date, "conversionRate": null,
                });
                if extended && !self.has_coupon {
                    status["paymentData"]["mediaType"] = json!("Crédito");
                    status["paymentData"]["cardLast4Numbers"] = json!("6623");
                }
            }
            Standing::Rejected(code) => {
                status["status"] = json!(3);
                if extended {
                    status["lastError"] =
                        json!({"code": code.to_string(), "message": "Transacción rechazada", "medioCode": "005"});
                }
            }
        }
        status
    }
}
