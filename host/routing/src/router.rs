//! One tenant's rules in one mode, applied to a payment.

use std::sync::Arc;

use apipay_domain::{
    payment::{Method, Order, flow_for},
    routing::{Choice, Facts, Plan, Rule, matching, route},
};
use apipay_gateway::{Account, Candidate, PayerField};
use apipay_types::Scope;

use crate::health_cache::{HealthCache, Key};

/// What every payment is to a rule's `method`.
pub(crate) const CARD: &str = "card";

#[derive(Clone)]
pub struct Router {
    pub(crate) scope: Scope,
    pub(crate) rules: Option<Arc<[Rule]>>,
    pub(crate) health: Arc<HealthCache>,
}

impl Router {
    /// The first that matches.
    pub fn rule(&self, order: &Order) -> Option<&Rule> {
        let facts = Facts { amount: order.amount, method: CARD, metadata: &order.details.metadata };
        matching(self.rules.as_deref()?, &facts)
    }

    pub fn applies(&self, order: &Order) -> bool {
        self.rule(order).is_some()
    }

    /// None if no rule matches. `why_not` gives the caller's own reason to skip a gateway, as a sentence.
    pub fn plan(
        &self,
        order: &Order,
        method: Method,
        candidates: &[Candidate],
        why_not: impl Fn(&Candidate) -> Option<String>,
        seed: u64,
    ) -> Option<Plan> {
        let rule = self.rule(order)?;
        let is_listed = |each: &&Candidate| lists(rule, &each.account);
        let choices = candidates.iter().filter(is_listed).map(|candidate| Choice {
            account_id: candidate.account.id,
            gateway_id: &candidate.account.gateway_id,
            ineligible: why_not(candidate).or_else(|| unfit(candidate, order, method)),
            pricing: candidate.account.pricing,
        });
        let (choices, key) = (choices.collect::<Vec<_>>(), Key::new(self.scope, order.amount.currency, method));
        Some(route(rule, order.amount, &choices, &self.health.view(key), seed))
    }
}

fn unfit(candidate: &Candidate, order: &Order, method: Method) -> Option<String> {
    if !candidate.account.enabled {
        return Some("It is disabled.".to_owned());
    }
    if candidate.stopped {
        return Some("It is stopped: its credentials are of the other mode.".to_owned());
    }
    // The cause is on the account. It may quote settings, and a reason can reach a buyer.
    let Ok(capabilities) = &candidate.capabilities else { return Some("Its plugin cannot run.".to_owned()) };
    let missing = match flow_for(capabilities, order, method) {
        Ok(flow) => order.details.payer.missing_for(flow),
        Err(why) => return Some(format!("It {why}.")),
    };
    (!missing.is_empty())
        .then(|| format!("It needs {}.", missing.into_iter().map(payer_field).collect::<Vec<_>>().join(", ")))
}

pub(crate) fn lists(rule: &Rule, account: &Account) -> bool {
    rule.gateways.iter().any(|listed| listed.gateway_id == account.gateway_id)
}

/// As a request names it.
pub(crate) fn payer_field(field: PayerField) -> String {
    match field {
        PayerField::Email => "email".to_owned(),
        _ => format!("payer.{}", <&str>::from(field)),
    }
}
