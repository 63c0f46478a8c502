//! One payment's write as it is sent: the rows that differ from what was loaded, its events and its request's key.

use apipay_domain::{
    Timestamp,
    payment::{Intent, Payment, Transaction},
};
use serde::Serialize;
use uuid::Uuid;

use super::{
    Premise,
    rows::{RefundRow, ReviewRow, SECRETS, name},
};
use crate::{KeyWrite, Keyring, NewEvent, Result, idempotency::KeyRow, outgoing::EventRow};

pub struct PaymentWrite<'a> {
    pub payment: &'a Payment,
    /// As it is in the database; none for a new one.
    pub stored: Option<&'a Payment>,
    pub due_at: Option<Timestamp>,
    pub events: Vec<NewEvent>,
    pub key: Option<KeyWrite>,
}

/// Its secrets are sealed.
pub struct PaymentRows {
    pub(super) intent: IntentWrite,
    pub(super) transactions: Vec<TransactionWrite>,
    pub(super) events: Vec<EventRow>,
    pub(super) key: Option<KeyRow>,
}

/// The fields are in the order of the SQL type's.
#[derive(sqlx::Type)]
#[sqlx(type_name = "apipay.payment_write")]
pub(super) struct IntentWrite {
    pub id: Uuid,
    pub tenant_id: Uuid,
    livemode: bool,
    seen: Option<i64>,
    status: String,
    version: i32,
    amount_minor: i64,
    currency: String,
    payment_method_id: Option<Uuid>,
    reference: Option<String>,
    customer_ref: Option<String>,
    details: String,
    account_id: Option<Uuid>,
    gateway_id: Option<String>,
    plugin_id: Option<String>,
    plugin_version: Option<String>,
    gateway_reference: Option<String>,
    outcome: String,
    work: String,
    secrets: Vec<u8>,
    has_ledger: bool,
    new_event_ids: Vec<Uuid>,
    due_at: Option<Timestamp>,
    expires_at: Timestamp,
    created_at: Timestamp,
    updated_at: Timestamp,
    refunds: Option<String>,
    reviews: Option<String>,
    new_references: Option<Vec<String>>,
}

#[derive(sqlx::Type)]
#[sqlx(type_name = "apipay.transaction_write")]
pub(super) struct TransactionWrite {
    id: Uuid,
    tenant_id: Uuid,
    livemode: bool,
    intent_id: Uuid,
    kind: String,
    status: String,
    amount_minor: i64,
    currency: String,
    surplus: bool,
    gateway_reference: Option<String>,
    refund_id: Option<Uuid>,
    details: String,
    created_at: Timestamp,
    updated_at: Timestamp,
}

impl PaymentRows {
    /// A write under the lock has the default premise.
    pub fn new(write: PaymentWrite<'_>, premise: Premise, keyring: &Keyring) -> Result<Box<Self>> {
        let PaymentWrite { payment, stored, due_at, events, key } = write;
        let (intent, order) = (&payment.intent, &payment.intent.order);
        let (id, tenant_id) = (intent.id.uuid(), intent.scope.tenant_id);
        let route = intent.route.as_ref();
        let plugin = route.and_then(|route| route.plugin.as_ref());
        let (refunds, transactions, reviews, references) = match stored {
            Some(Payment { ledger, reviews, work, .. }) => {
                (&*ledger.refunds, &*ledger.transactions, &**reviews, Some(&work.references))
            }
            None => Default::default(),
        };
        let is_new = |reference: &&String| references.is_none_or(|known| !known.contains(*reference));
        let new_references: Vec<String> = payment.work.references.iter().filter(is_new).cloned().collect();
        let intent_write = IntentWrite {
            id,
            tenant_id: tenant_id.uuid(),
            livemode: intent.scope.livemode,
            seen: premise.unchanged.map(|revision| revision.0),
            status: intent.status.name().to_owned(),
            version: intent.version,
            amount_minor: order.amount.amount.into(),
            currency: order.amount.currency.code().to_owned(),
            payment_method_id: order.payment_method_id.map(Uuid::from),
            reference: order.reference.clone(),
            customer_ref: order.customer_ref.clone(),
            details: serde_json::to_string(&order.details)?,
            account_id: route.map(|route| route.account_id.uuid()),
            gateway_id: route.map(|route| route.gateway_id.clone()),
            plugin_id: plugin.map(|plugin| plugin.id.clone()),
            plugin_version: plugin.map(|plugin| plugin.version.clone()),
            gateway_reference: intent.gateway_reference.clone(),
            outcome: serde_json::to_string(&intent.outcome)?,
            work: serde_json::to_string(&payment.work)?,
            secrets: keyring.seal_json(SECRETS, id, &payment.secrets)?,
            has_ledger: !payment.ledger.transactions.is_empty() || !payment.reviews.is_empty(),
            new_event_ids: events.iter().map(|event| event.id.uuid()).collect(),
            due_at,
            expires_at: intent.expires_at,
            created_at: intent.created_at,
            updated_at: intent.updated_at,
            refunds: json_list::<_, RefundRow>(changed(&payment.ledger.refunds, refunds))?,
            reviews: json_list::<_, ReviewRow>(changed(&payment.reviews, reviews))?,
            new_references: (route.is_some() && !new_references.is_empty()).then_some(new_references),
        };
        Ok(Box::new(Self {
            intent: intent_write,
            transactions: changed(&payment.ledger.transactions, transactions)
                .map(|each| TransactionWrite::new(intent, each))
                .collect::<Result<_>>()?,
            events: events.into_iter().map(|event| EventRow::new(event, tenant_id, Some(id))).collect(),
            key: key.map(|key| KeyRow::new(&key, tenant_id, keyring).along_with(id, premise.key_unused)),
        }))
    }

    /// Whether both write one payment or one key. Locks cannot keep such a pair apart within one transaction.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let same_key = self.key.as_ref().zip(other.key.as_ref()).is_some_and(|(ours, theirs)| ours.id == theirs.id);
        same_key || self.intent.id == other.intent.id
    }
}

impl TransactionWrite {
    fn new(intent: &Intent, transaction: &Transaction) -> Result<Self> {
        Ok(Self {
            id: transaction.id.uuid(),
            tenant_id: intent.scope.tenant_id.uuid(),
            livemode: intent.scope.livemode,
            intent_id: intent.id.uuid(),
            kind: name(transaction.kind),
            status: name(transaction.status),
            amount_minor: transaction.amount.amount.into(),
            currency: transaction.amount.currency.code().to_owned(),
            surplus: transaction.surplus,
            gateway_reference: transaction.gateway_reference.clone(),
            refund_id: transaction.refund_id.map(Uuid::from),
            details: serde_json::to_string(&transaction.details)?,
            created_at: transaction.created_at,
            updated_at: transaction.updated_at,
        })
    }
}

/// A payment's lists only grow, so an item keeps its place.
fn changed<'a, T: PartialEq>(items: &'a [T], stored: &'a [T]) -> impl Iterator<Item = &'a T> {
    items.iter().enumerate().filter(|(place, item)| stored.get(*place) != Some(item)).map(|(_, item)| item)
}

fn json_list<'a, T: Clone + 'a, R: From<T> + Serialize>(items: impl Iterator<Item = &'a T>) -> Result<Option<String>> {
    let rows: Vec<R> = items.cloned().map(R::from).collect();
    Ok((!rows.is_empty()).then(|| serde_json::to_string(&rows)).transpose()?)
}
