//! Makes a transaction through the API.

use apipay_plugin_sdk::{Account, ChargeStatus, GatewayError, Observation, Payment, Result, context, log, time};
use serde::Serialize;
use serde_json::Value;

use crate::buyer::{self, Shipping};
use crate::objects::Transaction;
use crate::observe::{self, State};
use crate::{api, merchant, signature};

/// Before each read of a new transaction. Wompi usually needs a second or two.
const PAUSES_MS: [u32; 5] = [0, 500, 1000, 1000, 1500];

/// What pays, and those of the buyer's details that stand in for the payer's.
#[derive(Default)]
pub struct Means {
    pub method: Value,
    pub payment_source_id: Option<u64>,
    pub email: Option<String>,
    pub name: Option<String>,
    pub phone: Option<String>,
}

#[derive(Serialize)]
struct NewTransaction<'a> {
    acceptance_token: String,
    accept_personal_auth: String,
    amount_in_cents: u64,
    currency: &'a str,
    reference: &'a str,
    signature: String,
    customer_email: &'a str,
    payment_method: &'a Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    payment_source_id: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redirect_url: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    customer_data: Option<Customer<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shipping_address: Option<Shipping>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ip: Option<String>,
}

#[derive(Serialize)]
struct Customer<'a> {
    full_name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    phone_number: Option<String>,
}

pub fn create(account: &Account, payment: &Payment, means: Means) -> Result<Observation> {
    let payer = &payment.payer;
    let email = means.email.as_deref().or(payer.email.as_deref());
    let email = email.ok_or_else(|| GatewayError::rejected("Wompi needs the buyer's email"))?;
    let (name, phone) =
        (means.name.as_deref().or(payer.name.as_deref()), means.phone.as_deref().or(payer.phone.as_deref()));
    let merchant = merchant::read(account).map_err(api::before_any_write)?;
    let body = NewTransaction {
        acceptance_token: merchant.terms.acceptance_token,
        accept_personal_auth: merchant.personal_data.acceptance_token,
        amount_in_cents: payment.amount.minor,
        currency: &payment.amount.currency,
        reference: &payment.order_id,
        signature: signature::integrity(payment, "")?,
        customer_email: email,
        payment_method: &means.method,
        payment_source_id: means.payment_source_id,
        redirect_url: (means.method["type"] == "PSE").then_some(payment.return_url.as_str()),
        customer_data: name.map(|full_name| Customer { full_name, phone_number: phone.and_then(buyer::full_number) }),
        shipping_address: buyer::shipping(phone),
        ip: context::buyer_ip(),
    };
    let made = submit(account, body)?;
    if made.reference != payment.order_id {
        return Err(GatewayError::unknown("Wompi answered with a transaction of another reference"));
    }
    Ok(observe::payment(account, payment, &State::default(), &[await_news(account, made)]))
}

fn submit(account: &Account, mut body: NewTransaction) -> Result<Transaction> {
    let send = |body: &NewTransaction| api::request(account, "POST", "transactions").json(body).send();
    let mut response = send(&body)?;
    if api::blames(&response, "reference") {
        // It may be in use, by a transaction that a look-up will find.
        return Err(api::error(&response).into_unknown());
    }
    if api::blames(&response, "shipping_address") || api::blames(&response, "ip") {
        log::warn("Wompi refused the buyer's shipping or network address, so both are left out");
        (body.shipping_address, body.ip) = (None, None);
        response = send(&body)?;
    }
    api::data(&response)
}

/// A new transaction is always `PENDING`. This waits a little for a card's result or the bank's page. If they are
/// late, or a read fails, the host asks again.
fn await_news(account: &Account, mut transaction: Transaction) -> Transaction {
    for pause in PAUSES_MS {
        let is_buyers_turn = transaction.kind() == "NEQUI" || transaction.bank_url().is_some();
        if is_buyers_turn || observe::status(&transaction) != ChargeStatus::Pending {
            break;
        }
        time::sleep(pause);
        match api::get::<Transaction>(account, "transactions", &transaction.id) {
            Ok(read) if read.reference == transaction.reference => transaction = read,
            _ => break,
        }
    }
    transaction
}
