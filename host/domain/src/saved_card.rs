//! Saved cards, and the inscriptions that make them.

use std::fmt;

use apipay_gateway::{self as gateway, Card, Failure, InscriptionOutcome, PluginRef, Redirect};
use apipay_types::{AccountId, CustomerId, InscriptionId, PaymentMethodId, Scope, Timestamp, encode_uuid};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

#[derive(Clone, Debug, PartialEq)]
pub struct PaymentMethod {
    pub id: PaymentMethodId,
    pub scope: Scope,
    pub account_id: AccountId,
    pub gateway_id: String,
    pub customer_id: CustomerId,
    pub customer_ref: String,
    /// Empty if none was given.
    pub email: String,
    pub card: Card,
    pub given_by: GivenBy,
    pub credential: Credential,
    pub revoked_at: Option<Timestamp>,
    /// Its customer is, so it is never charged, even while its gateway has yet to remove it.
    pub erased: bool,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

impl PaymentMethod {
    /// Whether both may be one card. Not every gateway tells the expiry.
    pub fn looks_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.card, &other.card);
        ours.brand.is_some()
            && ours.last4.is_some()
            && (&ours.brand, &ours.last4) == (&theirs.brand, &theirs.last4)
            && ours.expiry.zip(theirs.expiry).is_none_or(|(ours, theirs)| ours == theirs)
    }
}

/// Who entered a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GivenBy {
    #[default]
    Customer,
    /// Whoever had an invoice's link. They agreed to pay that subscription alone.
    InvoicePayer,
}

impl GivenBy {
    pub fn is_customer(&self) -> bool {
        *self == Self::Customer
    }
}

/// The `card` column of a saved card.
#[derive(Serialize, Deserialize)]
pub struct StoredCard {
    #[serde(flatten)]
    pub card: Card,
    #[serde(default, skip_serializing_if = "GivenBy::is_customer")]
    pub given_by: GivenBy,
}

/// What a gateway needs to charge a saved card.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Credential(pub String);

impl fmt::Debug for Credential {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[REDACTED]")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum InscriptionStatus {
    RequiresAction,
    Succeeded,
    Failed,
    Canceled,
    Expired,
}

#[derive(Clone)]
pub struct Inscription {
    pub id: InscriptionId,
    pub scope: Scope,
    pub account_id: AccountId,
    pub gateway_id: String,
    pub customer_id: CustomerId,
    pub status: InscriptionStatus,
    pub payment_method_id: Option<PaymentMethodId>,
    pub details: InscriptionDetails,
    pub secrets: InscriptionSecrets,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InscriptionDetails {
    pub plugin: PluginRef,
    pub customer_ref: String,
    pub email: String,
    pub return_url: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub merchant_return_url: Option<String>,
    pub redirect: Option<Redirect>,
    pub failure: Option<Failure>,
    pub expires_at: Timestamp,
    /// A gateway may finish an inscription only once, so one call about it is made at a time.
    pub busy_until: Option<Timestamp>,
    /// A call to finish it got no answer.
    pub answer_lost: bool,
    #[serde(default, skip_serializing_if = "GivenBy::is_customer")]
    pub given_by: GivenBy,
}

/// What is stored only encrypted.
#[derive(Clone, Serialize, Deserialize)]
pub struct InscriptionSecrets {
    /// Proves that a browser at the hub's return URL was sent there for this inscription.
    pub return_token: String,
    /// Where the gateway sends the buyer.
    pub return_url: String,
    pub test_page_url: Option<String>,
    pub gateway_state: Option<String>,
    /// The hub's own page that began it, and that the buyer goes back to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begun_on: Option<String>,
}

impl Inscription {
    pub fn is_open(&self) -> bool {
        self.status == InscriptionStatus::RequiresAction
    }

    pub fn is_busy(&self, now: Timestamp) -> bool {
        self.details.busy_until.is_some_and(|until| now < until)
    }

    /// When the hub should ask once more and then expire it.
    pub fn due_at(&self) -> Option<Timestamp> {
        self.is_open().then(|| self.details.expires_at.max(self.details.busy_until.unwrap_or_default()))
    }

    pub fn for_plugin(&self) -> gateway::Inscription {
        gateway::Inscription {
            id: self.id,
            order_id: encode_uuid(self.id.uuid()),
            customer_ref: self.details.customer_ref.clone(),
            email: self.details.email.clone(),
            return_url: self.secrets.return_url.clone(),
            test_page_url: self.secrets.test_page_url.clone(),
            opened_at: self.created_at,
            expires_at: self.details.expires_at,
            state: self.secrets.gateway_state.clone(),
        }
    }

    /// Applies what the gateway said, giving the card if it saved one. One that has ended stays as it is.
    pub fn conclude(&mut self, outcome: InscriptionOutcome, now: Timestamp) -> Option<PaymentMethod> {
        if !self.is_open() {
            return None;
        }
        let mut method = None;
        self.status = match outcome {
            InscriptionOutcome::Pending if now < self.details.expires_at => return None,
            InscriptionOutcome::Pending | InscriptionOutcome::Expired => InscriptionStatus::Expired,
            InscriptionOutcome::Canceled => InscriptionStatus::Canceled,
            InscriptionOutcome::Failed(failure) => {
                self.details.failure = Some(failure);
                InscriptionStatus::Failed
            }
            InscriptionOutcome::Saved { credential, card } => {
                method = Some(self.saved(Credential(credential), card, now));
                InscriptionStatus::Succeeded
            }
        };
        self.payment_method_id = method.as_ref().map(|method| method.id);
        self.details.redirect = None;
        self.updated_at = now;
        method
    }

    fn saved(&self, credential: Credential, card: Card, now: Timestamp) -> PaymentMethod {
        PaymentMethod {
            id: PaymentMethodId::new(),
            scope: self.scope,
            account_id: self.account_id,
            gateway_id: self.gateway_id.clone(),
            customer_id: self.customer_id,
            customer_ref: self.details.customer_ref.clone(),
            email: self.details.email.clone(),
            card,
            given_by: self.details.given_by,
            credential,
            revoked_at: None,
            erased: false,
            created_at: now,
            updated_at: now,
        }
    }
}
