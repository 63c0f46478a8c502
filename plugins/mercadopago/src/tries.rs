//! One Mercado Pago payment: how to read, capture and cancel it, and what it means as a charge.

use apipay_plugin_sdk::amount::Decimal;
use apipay_plugin_sdk::http::segment;
use apipay_plugin_sdk::lenient::{Lenient, Text};
use apipay_plugin_sdk::time::DAY;
use apipay_plugin_sdk::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::api::{self, Page};
use crate::tag::Tag;
use crate::{failure, seller};

const PAGE_SIZE: usize = 30;
const MOST_PAGES: usize = 3;
const TIME_TO_START_CHALLENGE: u64 = 30 * time::SECOND;

#[derive(Deserialize)]
pub struct Try {
    pub id: Text,
    pub status: String,
    pub status_detail: Lenient<String>,
    pub external_reference: Lenient<String>,
    pub metadata: Lenient<Tag>,
    pub collector_id: Option<Text>,
    pub live_mode: Lenient<bool>,
    pub currency_id: String,
    /// Unlike `total_paid_amount`, it has no interest in it.
    transaction_amount: Decimal,
    refunds: Option<Value>,
    order: Lenient<MerchantOrder>,
    three_ds_info: Lenient<Challenge>,
    payment_method_id: Lenient<String>,
    payment_type_id: Lenient<String>,
    card: Lenient<PaidCard>,
    installments: Lenient<u8>,
    pub transaction_details: Lenient<TransactionDetails>,
    pub point_of_interaction: Lenient<PointOfInteraction>,
    authorization_code: Lenient<String>,
    fee_details: Lenient<Vec<Fee>>,
    /// Some answers have it here, and some in `transaction_details`.
    pub barcode: Lenient<Bars>,
    pub date_of_expiration: Lenient<String>,
    pub date_created: Lenient<String>,
    date_approved: Lenient<String>,
}

#[derive(Deserialize)]
struct MerchantOrder {
    id: Text,
}

#[derive(Deserialize)]
struct Challenge {
    external_resource_url: String,
    creq: String,
}

#[derive(Deserialize)]
struct PaidCard {
    last_four_digits: Lenient<String>,
}

#[derive(Deserialize)]
struct Fee {
    amount: Decimal,
    fee_payer: String,
}

#[derive(Deserialize)]
pub struct TransactionDetails {
    installment_amount: Lenient<Decimal>,
    external_resource_url: Lenient<String>,
    pub digitable_line: Lenient<String>,
    pub verification_code: Lenient<String>,
    pub barcode: Lenient<Bars>,
}

#[derive(Deserialize)]
pub struct Bars {
    pub content: Text,
}

#[derive(Deserialize)]
pub struct PointOfInteraction {
    pub transaction_data: Ticket,
}

#[derive(Deserialize)]
pub struct Ticket {
    ticket_url: Lenient<String>,
    pub qr_code: Lenient<String>,
}

pub fn path(id: &str) -> Result<String> {
    Ok(format!("/v1/payments/{}", segment(id)?))
}

pub fn find(id: &str) -> Result<Option<Try>> {
    api::find(&api::get(&path(id)?))
}

/// Newest first. The index lags, so a try can be missing or out of date.
pub fn search(payment: &Payment) -> Result<Vec<Try>> {
    let mut found = Vec::new();
    for offset in (0..MOST_PAGES).map(|page| page * PAGE_SIZE) {
        let request = api::get("/v1/payments/search")
            .query("external_reference", &payment.id)
            .query("sort", "date_created")
            .query("criteria", "desc")
            .query("limit", &PAGE_SIZE.to_string())
            .query("offset", &offset.to_string());
        found.extend(api::call::<Page<Try>>(&request)?.results);
        if found.len() < offset + PAGE_SIZE {
            break;
        }
    }
    Ok(found)
}

pub fn capture(payment: &Payment, operation: &Operation, target: &ChargeAmount) -> Result<Try> {
    #[derive(Serialize)]
    struct Capture {
        capture: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        transaction_amount: Option<Decimal>,
    }
    let amount = payment.money(target.amount_minor);
    seller::check_whole_steps(&amount)?;
    let body = Capture {
        capture: true,
        transaction_amount: (amount != payment.amount).then(|| seller::write_amount(&amount)),
    };
    change(&target.charge_reference, &operation.id, &body)
}

pub fn cancel(id: &str, operation: &Operation) -> Result<Try> {
    #[derive(Serialize)]
    struct Cancel {
        status: &'static str,
    }
    // One operation can cancel several tries.
    change(id, &format!("{}-{id}", operation.id), &Cancel { status: "cancelled" })
}

/// A refusal can mean that the try has moved on, perhaps because this very call was sent before.
fn change(id: &str, key: &str, body: &impl Serialize) -> Result<Try> {
    match api::call(&api::write("PUT", &path(id)?, key, body)) {
        Err(refusal @ GatewayError::Rejected(_)) => find(id)?.filter(|now| !now.is_open()).ok_or(refusal),
        answer => answer,
    }
}

impl Try {
    pub fn charge_status(&self) -> ChargeStatus {
        match self.status.as_str() {
            "approved" | "refunded" | "in_mediation" | "charged_back" => ChargeStatus::Captured,
            "authorized" => ChargeStatus::Authorized,
            "rejected" => ChargeStatus::Rejected,
            "cancelled" => ChargeStatus::Voided,
            _ => ChargeStatus::Pending,
        }
    }

    /// It can still be cancelled.
    pub fn is_open(&self) -> bool {
        matches!(self.charge_status(), ChargeStatus::Pending | ChargeStatus::Authorized)
    }

    pub fn shows_refunds(&self) -> bool {
        // One of another shape may hold some.
        self.refunds.as_ref().is_some_and(|refunds| refunds.as_array().is_none_or(|listed| !listed.is_empty()))
            || self.status == "refunded"
            || self.has_detail("partially_refunded")
    }

    pub fn merchant_order_id(&self) -> Option<String> {
        self.order.as_ref().map(|order| order.id.0.clone())
    }

    pub fn has_detail(&self, detail: &str) -> bool {
        self.status_detail.as_deref() == Some(detail)
    }

    pub fn amount(&self) -> Result<Money> {
        seller::read_amount(&self.transaction_amount, &self.currency_id)
    }

    /// A 3-D Secure challenge has no return URL. It runs in a frame, and its end is seen by reading.
    pub fn challenge(&self) -> Option<NextAction> {
        let Challenge { external_resource_url, creq } = self.three_ds_info.as_ref()?;
        let redirect = Redirect::post(external_resource_url).field("creq", creq).iframe();
        Some(NextAction::Redirect(redirect.expires_at(time::now() + TIME_TO_START_CHALLENGE)))
    }

    pub fn charge(&self) -> Result<Charge> {
        let status = self.charge_status();
        let raw_status = format!("{}/{}", self.status, self.status_detail.as_deref().unwrap_or_default());
        let last4 = self.card.as_ref().and_then(|card| card.last_four_digits.0.clone());
        let created_at = self.date_created.as_deref().and_then(time::parse);
        Ok(Charge {
            card: last4.map(|last4| Card { brand: self.payment_method_id.as_deref().map(brand), last4: Some(last4) }),
            receipt: match status {
                ChargeStatus::Authorized | ChargeStatus::Captured => Some(self.receipt()),
                ChargeStatus::Pending => self.awaited(),
                ChargeStatus::Rejected | ChargeStatus::Voided => None,
            },
            failure: (status == ChargeStatus::Rejected).then(|| self.failure()),
            capture_before: created_at.filter(|_| status == ChargeStatus::Authorized).map(|at| at + self.hold_life()),
            fee: self.fee().filter(|_| status == ChargeStatus::Captured),
            ..Charge::new(&self.id.0, status, raw_status, self.amount()?)
        })
    }

    /// What the seller pays, and not a buyer's interest. None unless all of it can be read.
    fn fee(&self) -> Option<Money> {
        let listed = self.fee_details.as_ref().filter(|fees| !fees.is_empty())?;
        let add =
            |sum: u64, fee: &Fee| sum.checked_add(seller::read_amount(&fee.amount, &self.currency_id).ok()?.minor);
        let minor = listed.iter().filter(|fee| fee.fee_payer == "collector").try_fold(0, add)?;
        Some(Money::new(minor, &self.currency_id))
    }

    /// Where the buyer sees the voucher or the code, or goes to the bank.
    pub fn page(&self) -> Option<String> {
        let voucher = self.transaction_details.as_ref().and_then(|details| details.external_resource_url.0.clone());
        let ticket = self.point_of_interaction.as_ref().and_then(|at| at.transaction_data.ticket_url.0.clone());
        [voucher, ticket].into_iter().flatten().find(|url| !url.is_empty())
    }

    pub fn is_of_a_card_or_checkout(&self) -> bool {
        self.order.is_some() || self.card.as_ref().is_some_and(|card| card.last_four_digits.is_some())
    }

    /// Where a country documents none, the shortest that any does.
    fn hold_life(&self) -> u64 {
        match self.currency_id.as_str() {
            "ARS" | "MXN" => 7 * DAY,
            "PEN" => 22 * DAY,
            _ => 5 * DAY,
        }
    }

    /// What the buyer has still to pay elsewhere, for the hub's checkout to say.
    fn awaited(&self) -> Option<Receipt> {
        let kind = match self.status_detail.as_deref()? {
            "pending_waiting_payment" => "voucher",
            "pending_waiting_transfer" => "transfer",
            _ => return None,
        };
        let mut details = vec![("awaiting".to_owned(), kind.to_owned())];
        details.extend(self.page().map(|url| ("instructions_url".to_owned(), url)));
        Some(Receipt { details, ..Receipt::default() })
    }

    fn receipt(&self) -> Receipt {
        let installments = self.installments.filter(|count| *count > 1);
        let each =
            installments.and(self.transaction_details.as_ref()).and_then(|paid| paid.installment_amount.as_ref());
        Receipt {
            authorization_code: self.authorization_code.0.clone(),
            authorized_at: self.date_approved.as_deref().or(self.date_created.as_deref()).and_then(time::parse),
            payment_type: self.payment_type_id.as_deref().map(|kind| kind.trim_end_matches("_card").to_owned()),
            installments,
            installment_amount_minor: each
                .and_then(|each| Some(seller::read_amount(each, &self.currency_id).ok()?.minor)),
            details: vec![("operation_number".to_owned(), self.id.0.clone())],
        }
    }

    pub fn failure(&self) -> Failure {
        failure::of_detail(self.status_detail.as_deref())
    }
}

/// A method is a brand, with `deb` in front for a debit card.
pub fn brand(method: &str) -> String {
    match method.strip_prefix("deb").unwrap_or(method) {
        "master" => "mastercard".to_owned(),
        other => other.to_owned(),
    }
}
