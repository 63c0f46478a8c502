//! The rows of a payment, and their conversion to and from domain values.

use apipay_domain::{
    Scope, Timestamp,
    gateway::{Failure, PluginRef},
    payment::{
        Intent, Ledger, Metadata, Order, OrderDetails, Outcome, Payment, Refund, Resolution, Review, Route,
        Transaction, TransactionDetails, Work,
    },
};
use serde::{Deserialize, Serialize};
use sqlx::{FromRow, types::Json};
use uuid::Uuid;

use crate::{
    Keyring, Result, StoreError,
    columns::{money, parse},
};

pub(super) const SECRETS: &str = "payment_intents.secrets";

/// Named one by one, since a prepared `SELECT *` fails once a later release adds a column.
macro_rules! intent_columns {
    () => {
        "id, tenant_id, livemode, status, version, amount_minor, currency, payment_method_id, reference, customer_ref,
         details, account_id, gateway_id, plugin_id, plugin_version, gateway_reference, outcome, work, secrets,
         has_ledger, expires_at, created_at, updated_at"
    };
}

/// For an intent aliased `i`.
macro_rules! ledger_columns {
    () => {
        "(SELECT json_agg(t ORDER BY t.id) FROM apipay.transactions t WHERE t.intent_id = i.id) AS transactions,
         (SELECT json_agg(r ORDER BY r.id) FROM apipay.refunds r WHERE r.intent_id = i.id) AS refunds,
         (SELECT json_agg(v ORDER BY v.id) FROM apipay.reviews v WHERE v.intent_id = i.id) AS reviews"
    };
}

pub(super) use {intent_columns, ledger_columns};

#[derive(FromRow)]
pub(super) struct PaymentRow {
    #[sqlx(flatten)]
    pub intent: IntentRow,
    #[sqlx(flatten)]
    pub ledger: LedgerRow,
}

#[derive(FromRow)]
pub(super) struct IntentRow {
    id: Uuid,
    tenant_id: Uuid,
    livemode: bool,
    status: String,
    version: i32,
    amount_minor: i64,
    currency: String,
    payment_method_id: Option<Uuid>,
    reference: Option<String>,
    customer_ref: Option<String>,
    details: Json<OrderDetails>,
    account_id: Option<Uuid>,
    gateway_id: Option<String>,
    plugin_id: Option<String>,
    plugin_version: Option<String>,
    gateway_reference: Option<String>,
    outcome: Json<Outcome>,
    work: Json<Work>,
    secrets: Vec<u8>,
    pub has_ledger: bool,
    expires_at: Timestamp,
    created_at: Timestamp,
    updated_at: Timestamp,
}

#[derive(Default, FromRow)]
pub(super) struct LedgerRow {
    transactions: Option<Json<Vec<TransactionRow>>>,
    refunds: Option<Json<Vec<RefundRow>>>,
    reviews: Option<Json<Vec<ReviewRow>>>,
}

impl PaymentRow {
    pub fn open(self, keyring: &Keyring) -> Result<Payment> {
        let Self { intent: row, ledger } = self;
        let plugin = row.plugin_id.zip(row.plugin_version).map(|(id, version)| PluginRef { id, version });
        let route = row.account_id.zip(row.gateway_id);
        let intent = Intent {
            id: row.id.into(),
            scope: Scope { tenant_id: row.tenant_id.into(), livemode: row.livemode },
            status: parse(&row.status)?,
            version: row.version,
            order: Order {
                amount: money(row.amount_minor, &row.currency)?,
                payment_method_id: row.payment_method_id.map(Into::into),
                reference: row.reference,
                customer_ref: row.customer_ref,
                details: row.details.0,
            },
            route: route.map(|(account_id, gateway_id)| Route { account_id: account_id.into(), gateway_id, plugin }),
            gateway_reference: row.gateway_reference,
            outcome: row.outcome.0,
            expires_at: row.expires_at,
            created_at: row.created_at,
            updated_at: row.updated_at,
        };
        Ok(Payment {
            intent,
            work: row.work.0,
            secrets: keyring.open_json(SECRETS, row.id, &row.secrets)?,
            ledger: Ledger { transactions: all(ledger.transactions)?, refunds: all(ledger.refunds)? },
            reviews: all(ledger.reviews)?,
        })
    }
}

pub(super) fn name(variant: impl Into<&'static str>) -> String {
    variant.into().to_owned()
}

fn all<R, T: TryFrom<R, Error = StoreError>>(rows: Option<Json<Vec<R>>>) -> Result<Vec<T>> {
    rows.into_iter().flat_map(|rows| rows.0).map(T::try_from).collect()
}

#[derive(Deserialize)]
pub(super) struct TransactionRow {
    id: Uuid,
    r#type: String,
    status: String,
    amount_minor: i64,
    currency: String,
    surplus: bool,
    gateway_reference: Option<String>,
    refund_id: Option<Uuid>,
    details: TransactionDetails,
    created_at: Timestamp,
    updated_at: Timestamp,
}

impl TryFrom<TransactionRow> for Transaction {
    type Error = StoreError;

    fn try_from(row: TransactionRow) -> Result<Self> {
        Ok(Self {
            id: row.id.into(),
            kind: parse(&row.r#type)?,
            status: parse(&row.status)?,
            amount: money(row.amount_minor, &row.currency)?,
            surplus: row.surplus,
            gateway_reference: row.gateway_reference,
            refund_id: row.refund_id.map(Into::into),
            details: row.details,
            created_at: row.created_at,
            updated_at: row.updated_at,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct RefundRow {
    id: Uuid,
    status: String,
    origin: String,
    amount_minor: i64,
    amount_succeeded_minor: i64,
    currency: String,
    reason: Option<String>,
    metadata: Metadata,
    failure: Option<Failure>,
    version: i32,
    created_at: Timestamp,
    updated_at: Timestamp,
}

impl From<Refund> for RefundRow {
    fn from(refund: Refund) -> Self {
        Self {
            id: refund.id.uuid(),
            status: name(refund.status),
            origin: name(refund.origin),
            amount_minor: refund.amount.amount.into(),
            amount_succeeded_minor: refund.amount_succeeded.into(),
            currency: refund.amount.currency.code().to_owned(),
            reason: refund.reason,
            metadata: refund.metadata,
            failure: refund.failure,
            version: refund.version,
            created_at: refund.created_at,
            updated_at: refund.updated_at,
        }
    }
}

impl TryFrom<RefundRow> for Refund {
    type Error = StoreError;

    fn try_from(row: RefundRow) -> Result<Self> {
        Ok(Self {
            id: row.id.into(),
            amount: money(row.amount_minor, &row.currency)?,
            origin: parse(&row.origin)?,
            reason: row.reason,
            metadata: row.metadata,
            status: parse(&row.status)?,
            amount_succeeded: money(row.amount_succeeded_minor, &row.currency)?.amount,
            failure: row.failure,
            version: row.version,
            created_at: row.created_at,
            updated_at: row.updated_at,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct ReviewRow {
    id: Uuid,
    reason: String,
    subject: Uuid,
    refund_id: Option<Uuid>,
    detail: String,
    resolution: Option<Resolution>,
    created_at: Timestamp,
}

impl From<Review> for ReviewRow {
    fn from(review: Review) -> Self {
        Self {
            id: review.id.uuid(),
            reason: name(review.reason),
            subject: review.subject,
            refund_id: review.refund_id.map(Uuid::from),
            detail: review.detail,
            resolution: review.resolution,
            created_at: review.created_at,
        }
    }
}

impl TryFrom<ReviewRow> for Review {
    type Error = StoreError;

    fn try_from(row: ReviewRow) -> Result<Self> {
        Ok(Self {
            id: row.id.into(),
            reason: parse(&row.reason)?,
            subject: row.subject,
            refund_id: row.refund_id.map(Into::into),
            detail: row.detail,
            resolution: row.resolution,
            created_at: row.created_at,
        })
    }
}
