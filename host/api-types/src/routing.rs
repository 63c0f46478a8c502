//! Routing rules, what they would do with a payment, and the health of gateway accounts.

use std::collections::BTreeMap;

use apipay_domain::routing::{Plan, Rule, Step};
use apipay_types::{AccountId, Amount, TenantId};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::schemas;

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct ModeIn {
    /// Live mode in place of test mode.
    pub livemode: Option<bool>,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RoutingIn {
    /// Replaces all of the mode's rules. The first that matches a payment decides.
    #[schema(max_items = 100)]
    pub rules: Vec<RoutingRule>,
    /// The `updated_at` that you read. If it has changed since, the answer is 409 `stale_update`.
    pub expected_updated_at: Option<DateTime<Utc>>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct RoutingRulesOut {
    #[schema(example = "routing")]
    pub object: &'static str,
    #[schema(value_type = String, example = "ten_06dg5k1tz5wq3b8n2m4r7x9c0e")]
    pub tenant_id: TenantId,
    pub livemode: bool,
    pub rules: Vec<RoutingRule>,
    /// The start of 1970 until rules are first saved.
    pub updated_at: DateTime<Utc>,
}

/// Which gateways take the payments that match, and in what order.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RoutingRule {
    /// Unique among the rules. Each attempt shows the name of the rule that chose its gateway.
    #[schema(max_length = 100, example = "cards in pesos")]
    pub name: String,
    /// Left out, the rule matches every payment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when: Option<RoutingCondition>,
    #[schema(value_type = schemas::RoutingStrategy)]
    pub strategy: String,
    #[schema(min_items = 1, max_items = 10)]
    pub gateways: Vec<RoutingGateway>,
}

/// All that is given must hold.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RoutingCondition {
    /// Any of these ISO 4217 codes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = json!(["CLP"]))]
    pub currency: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount_minor: Option<RoutingAmounts>,
    /// Any of these. A payment that names no method counts as `card`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = json!(["card"]))]
    pub method: Option<Vec<String>>,
    /// Up to 10 pairs, each of which the intent must have exactly.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = json!({"channel": "web"}))]
    pub metadata: Option<BTreeMap<String, String>>,
}

/// A range of amounts, in the minor units of the payment's currency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RoutingAmounts {
    /// At least this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = 1)]
    pub gte: Option<i64>,
    /// Less than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = 500_000)]
    pub lt: Option<i64>,
}

/// One of a rule's gateways.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RoutingGateway {
    #[schema(example = "acme")]
    pub gateway_id: String,
    /// Its share, which `split` requires and the other strategies ignore. With 0 it only stands in for the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 1_000_000, example = 50)]
    pub weight: Option<i64>,
}

/// What a confirm would do now. Where the order is drawn by chance, this is one draw.
#[derive(Debug, Serialize, ToSchema)]
pub struct RoutingExplanationOut {
    #[schema(example = "routing_explanation")]
    pub object: &'static str,
    /// Null if no rule decides.
    #[schema(required, example = "cards in pesos")]
    pub rule: Option<String>,
    #[schema(required, value_type = Option<schemas::RoutingStrategy>)]
    pub strategy: Option<&'static str>,
    pub reason: String,
    /// In the order in which they would be tried. With none, `reason` says why.
    pub gateways: Vec<RoutingStepOut>,
    pub skipped: Vec<RoutingStepOut>,
}

/// A gateway, and why it has its place.
#[derive(Debug, Serialize, ToSchema)]
pub struct RoutingStepOut {
    #[schema(example = "acme")]
    pub gateway_id: String,
    #[schema(example = "Number 1 in the rule.")]
    pub reason: String,
}

/// How an account's recent attempts went. Its figures are its segments', weighted by traffic; its state is their worst.
#[derive(Debug, Serialize, ToSchema)]
pub struct GatewayHealthOut {
    #[schema(example = "gateway_health")]
    pub object: &'static str,
    /// The account's.
    #[schema(value_type = String, example = "gwc_06dg5k1tz5wq3b8n2m4r7x9c0e")]
    pub id: AccountId,
    #[schema(example = "acme")]
    pub gateway_id: String,
    pub livemode: bool,
    pub state: HealthState,
    /// From 0 to 1. Declines that are surely the buyer's doing are left out.
    #[schema(required)]
    pub approval_rate: Option<f64>,
    /// The share of calls that found the gateway unavailable, or lost its answer, since it last recovered.
    #[schema(required)]
    pub error_rate: Option<f64>,
    /// The mean of the latest answered calls that opened an attempt.
    #[schema(required)]
    pub latency_ms: Option<u32>,
    /// How many approvals and declines the rate rests on. Older ones count less.
    pub outcomes: u32,
    /// In an event, only the one that changed.
    pub segments: Vec<HealthSegmentOut>,
}

/// An account's health in one currency and by one method, which is what routing goes by.
#[derive(Debug, Serialize, ToSchema)]
pub struct HealthSegmentOut {
    #[schema(example = "CLP")]
    pub currency: String,
    /// `card` for tokens and saved cards, `hosted` for the gateway's own page, or another method's id.
    #[schema(example = "card")]
    pub method: String,
    pub state: HealthState,
    /// Why it is degraded: `errors` or `approvals`.
    #[schema(required, example = "errors")]
    pub cause: Option<&'static str>,
    #[schema(required)]
    pub degraded_since: Option<DateTime<Utc>>,
    #[schema(required)]
    pub approval_rate: Option<f64>,
    #[schema(required)]
    pub error_rate: Option<f64>,
    #[schema(required)]
    pub latency_ms: Option<u32>,
    pub outcomes: u32,
}

/// `suspect` follows a run of declines, until the hub knows whether the gateway or the cards are the cause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HealthState {
    #[default]
    Healthy,
    Suspect,
    Degraded,
}

impl From<&Rule> for RoutingRule {
    fn from(Rule { name, when, strategy, gateways }: &Rule) -> Self {
        fn given<T: Default + PartialEq>(part: T) -> Option<T> {
            (part != T::default()).then_some(part)
        }
        let minor = |bound: Option<Amount>| bound.map(i64::from);
        let when = RoutingCondition {
            currency: given(when.currency.iter().map(ToString::to_string).collect()),
            amount_minor: given(RoutingAmounts { gte: minor(when.amount_minor.gte), lt: minor(when.amount_minor.lt) }),
            method: given(when.method.clone()),
            metadata: given(when.metadata.clone()),
        };
        let gateways = gateways
            .iter()
            .map(|each| RoutingGateway { gateway_id: each.gateway_id.clone(), weight: each.weight.map(i64::from) });
        Self {
            name: name.clone(),
            when: given(when),
            strategy: <&str>::from(strategy).to_owned(),
            gateways: gateways.collect(),
        }
    }
}

impl RoutingExplanationOut {
    pub fn without_rule(reason: String, gateways: Vec<RoutingStepOut>) -> Self {
        Self { object: "routing_explanation", rule: None, strategy: None, reason, gateways, skipped: Vec::new() }
    }
}

impl From<Plan> for RoutingExplanationOut {
    fn from(Plan { rule, strategy, taken, skipped }: Plan) -> Self {
        let steps = |steps: Vec<Step>| {
            steps.into_iter().map(|Step { gateway_id, reason }| RoutingStepOut { gateway_id, reason }).collect()
        };
        let but = if taken.is_empty() { ", but none of its gateways can take this payment" } else { "" };
        let reason = format!("The first rule that matches is \"{rule}\"{but}.");
        let (rule, strategy, skipped) = (Some(rule), Some(strategy.into()), steps(skipped));
        Self { rule, strategy, skipped, ..Self::without_rule(reason, steps(taken)) }
    }
}
