//! The payment attempt.

use apipay_domain::payment::{Attempt, LastError, Payment, RoutingReason, Status};
use apipay_gateway::Advice;
use apipay_types::{AttemptId, IntentId};
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::LastErrorOut;
use crate::schemas;

/// One try at paying an intent, at one gateway account.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = PaymentAttemptOut)]
pub struct AttemptOut {
    #[schema(value_type = String, example = "att_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub id: AttemptId,
    #[schema(example = "payment_attempt")]
    pub object: &'static str,
    pub livemode: bool,
    #[schema(value_type = String, example = "pi_06d9c3m2y5r7h9k1t4v6w8x0z4")]
    pub payment_intent_id: IntentId,
    /// From 1.
    #[schema(example = 1)]
    pub number: u32,
    #[schema(example = "webpay")]
    pub gateway_id: String,
    /// `card` for a token or a saved card. Null where the buyer chooses on the gateway's page.
    #[schema(example = "card")]
    pub method: Option<String>,
    /// Never `CREATED`. One that has ended unpaid becomes `SUCCEEDED` if its money comes while the intent is open.
    #[schema(value_type = schemas::PaymentIntentStatus)]
    pub status: Status,
    pub failure: Option<AttemptFailureOut>,
    pub gateway_reference: Option<String>,
    pub routing: RoutingOut,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct AttemptFailureOut {
    /// A failure's `code`; or `gateway_unavailable` or `gateway_rejected` if the gateway did nothing, which uses up no try.
    #[schema(example = "insufficient_funds")]
    pub code: &'static str,
    pub message: String,
    /// The gateway's own code.
    pub gateway_code: Option<String>,
    /// Null if the gateway did nothing.
    #[schema(value_type = Option<schemas::Advice>)]
    pub advice: Option<Advice>,
    /// The card network's code, where the gateway tells it.
    #[schema(example = "51")]
    pub network_code: Option<String>,
}

/// Why the attempt went to its gateway.
#[derive(Debug, Serialize, ToSchema)]
pub struct RoutingOut {
    /// Null when no routing rule chose.
    pub rule: Option<String>,
    /// That rule's strategy.
    pub strategy: Option<String>,
    #[schema(example = "The buyer chose it.")]
    pub reason: String,
}

impl AttemptOut {
    pub fn new(payment: &Payment, attempt: &Attempt) -> Self {
        let error =
            attempt.rejection.as_ref().map(LastError::NothingDone).or(attempt.failure().map(LastError::Declined));
        let failure = error.map(|error| {
            let LastErrorOut { code, message, gateway_code } = LastErrorOut::new(error, false);
            let advice = attempt.failure().map(|failure| failure.advice());
            let network_code = attempt.failure().and_then(|failure| failure.network_code.clone());
            AttemptFailureOut { code, message, gateway_code, advice, network_code }
        });
        let reason = match &attempt.setup.reason {
            RoutingReason::NotRecorded => "The reason was not recorded.",
            RoutingReason::Merchant => "The merchant named it.",
            RoutingReason::Buyer => "The buyer chose it.",
            RoutingReason::SavedCard => "The card is saved there.",
            RoutingReason::OnlyFit => "No other gateway could take the payment.",
            RoutingReason::Rule { reason, .. } => reason,
        };
        let (rule, strategy) = match &attempt.setup.reason {
            RoutingReason::Rule { name, strategy, .. } => (Some(name.clone()), Some(<&str>::from(strategy).to_owned())),
            _ => (None, None),
        };
        Self {
            id: attempt.id,
            object: "payment_attempt",
            livemode: payment.intent.scope.livemode,
            payment_intent_id: payment.intent.id,
            number: attempt.number,
            gateway_id: attempt.route.gateway_id.clone(),
            method: attempt.method().map(str::to_owned),
            status: attempt.status,
            failure,
            gateway_reference: attempt.gateway_reference.clone(),
            routing: RoutingOut { rule, strategy, reason: reason.to_owned() },
            created_at: attempt.created_at,
            updated_at: attempt.updated_at,
        }
    }
}
