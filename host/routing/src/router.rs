//! One tenant's rules in one mode, applied to a payment.

use std::sync::Arc;

use apipay_domain::{
    payment::Order,
    routing::{Choice, Facts, Plan, Rule, matching, route},
};
use apipay_gateway::{Account, CARD, Candidate};
use apipay_types::Scope;

use crate::{
    fit::{Wanted, why_skipped},
    health_cache::{HealthCache, Key},
};

#[derive(Clone)]
pub struct Router {
    pub(crate) scope: Scope,
    pub(crate) rules: Option<Arc<[Rule]>>,
    pub(crate) health: Arc<HealthCache>,
}

impl Router {
    /// The first that matches. A payment that names no method counts as a card's.
    pub fn rule(&self, order: &Order, method: Option<&str>) -> Option<&Rule> {
        let facts = Facts { amount: order.amount, method: method.unwrap_or(CARD), metadata: &order.details.metadata };
        matching(self.rules.as_deref()?, &facts)
    }

    /// None if no rule matches. `why_not` gives the caller's own reason to skip a gateway, as a sentence.
    pub fn plan(
        &self,
        wanted: &Wanted<'_>,
        candidates: &[Candidate],
        why_not: impl Fn(&Candidate) -> Option<String>,
        seed: u64,
    ) -> Option<Plan> {
        let Wanted { order, way, .. } = *wanted;
        let rule = self.rule(order, way.method())?;
        let is_listed = |each: &&Candidate| lists(rule, &each.account);
        let choices = candidates.iter().filter(is_listed).map(|candidate| Choice {
            account_id: candidate.account.id,
            gateway_id: &candidate.account.gateway_id,
            ineligible: why_not(candidate).or_else(|| why_skipped(candidate, wanted)),
            pricing: candidate.account.pricing,
        });
        let (choices, key) = (choices.collect::<Vec<_>>(), Key::new(self.scope, order.amount.currency, way));
        Some(route(rule, order.amount, &choices, &self.health.view(&key), seed))
    }
}

pub(crate) fn lists(rule: &Rule, account: &Account) -> bool {
    rule.gateways.iter().any(|listed| listed.gateway_id == account.gateway_id)
}
