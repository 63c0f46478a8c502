//! Which of a tenant's gateway accounts takes a payment.

use std::{collections::BTreeSet, sync::Arc};

use apipay_api_types::{
    Error, Result,
    payments::{CheckoutGatewayOut, CheckoutOut},
};
use apipay_domain::payment::{Ineligible, Method, Order, Payment, Route, RoutingReason, Status, flow_for};
use apipay_domain::routing::{Plan, Step};
use apipay_gateway::{Account, Candidate, Capabilities, Flow, GatewayError, Payer};

use crate::{
    Router,
    router::{lists, payer_field},
};

const NO_SUCH_GATEWAY: &str = "is not one of this tenant's gateways in this mode; GET /v1/gateways lists them";

/// A tenant's accounts as they stand for one payment, with its rules.
pub struct Candidates {
    pub(crate) all: Vec<Candidate>,
    pub(crate) router: Router,
}

/// What a confirm has to pay with.
pub struct Wanted<'a> {
    pub order: &'a Order,
    pub method: Method,
    /// The gateway that the merchant or the buyer has named, which is then the only one.
    pub named: Option<&'a str>,
    /// The gateways that have a token of the card, or have it saved. Any will do if there are none.
    pub has_card: &'a [&'a str],
}

impl Candidates {
    /// The gateways to try, in order, each with its reason if a rule chose it. There is at least one.
    pub fn choose(&self, payment: &Payment, wanted: &Wanted<'_>) -> Result<Vec<(&Candidate, Option<RoutingReason>)>> {
        let Wanted { order, method, named, has_card } = *wanted;
        has_card.iter().try_for_each(|name| self.require_known(name))?;
        let has_it = |each: &&Candidate| has_card.is_empty() || has_card.contains(&each.account.gateway_id.as_str());
        let why_not = |each: &Candidate| (!has_it(&each)).then(|| "It does not have this card.".to_owned());
        let seed = payment.intent.id.uuid().as_u64_pair().1.wrapping_add(payment.next_attempt_number().into());
        let plan = named.is_none().then(|| self.router.plan(order, method, &self.all, why_not, seed)).flatten();
        let mut chosen = plan.as_ref().map(|plan| self.follow(plan, payment, method)).unwrap_or_default();
        // The saved card that the merchant asked for goes first, whatever the rule says. The others only look like it.
        let own = has_card.first().copied().filter(|_| method == Method::SavedCard);
        let alone = match (named.or(own), plan) {
            (Some(name), _) if chosen.is_empty() => self.named(name)?,
            (None, None) => only_fit(self.all.iter().filter(has_it), order, method)?,
            (None, Some(plan)) if chosen.is_empty() => return Err(none_left(&plan)),
            _ => {
                let unlisted = |own: &&Candidate| chosen.iter().all(|(each, _)| each.account.id != own.account.id);
                let own_account = own.and_then(|name| self.find(name)).filter(unlisted);
                chosen.extend(
                    own_account.filter(|own| is_usable(own) && flow(own, order, method).is_ok()).map(|own| (own, None)),
                );
                chosen.sort_by_key(|(each, _)| own != Some(&each.account.gateway_id));
                return Ok(chosen);
            }
        };
        let gateway_id = &alone.account.gateway_id;
        if !has_it(&alone) {
            return Err(Error::invalid("payment_tokens", format!("has no token for {gateway_id}")));
        }
        require_payer(flow(alone, order, method)?, &order.details.payer, gateway_id).map(|()| vec![(alone, None)])
    }

    /// A gateway whose page the buyer did not pay, or that advised another, goes after those not yet tried.
    fn follow(&self, plan: &Plan, payment: &Payment, method: Method) -> Vec<(&Candidate, Option<RoutingReason>)> {
        let has_had_its_try = |candidate: &Candidate| {
            let mut own = payment.tries().filter(|attempt| attempt.route.account_id == candidate.account.id);
            own.any(|attempt| method == Method::Hosted || attempt.invites_failover())
        };
        let steps = plan.taken.iter().filter_map(|Step { gateway_id, reason }| {
            let reason =
                RoutingReason::Rule { name: plan.rule.clone(), strategy: plan.strategy, reason: reason.clone() };
            Some((self.find(gateway_id)?, Some(reason)))
        });
        let mut steps: Vec<_> = steps.collect();
        steps.sort_by_key(|(candidate, _)| has_had_its_try(candidate));
        steps
    }

    /// A buyer chooses only among the gateways of the merchant's rule.
    pub fn require_offered(&self, order: &Order, gateway_id: &str) -> Result<()> {
        let rule = self.router.rule(order).filter(|_| order.payment_method_id.is_none());
        let is_offered = rule.is_none_or(|rule| rule.gateways.iter().any(|it| is_named(&it.gateway_id, gateway_id)));
        is_offered.then_some(()).ok_or_else(|| Error::invalid("gateway_id", "is not offered for this payment"))
    }

    /// For a key of `payment_tokens`.
    pub(crate) fn require_known(&self, name: &str) -> Result<()> {
        self.find(name).map(drop).ok_or_else(|| Error::invalid(format!("payment_tokens.{name:.100}"), NO_SUCH_GATEWAY))
    }

    fn find(&self, gateway_id: &str) -> Option<&Candidate> {
        self.all.iter().find(|candidate| is_named(&candidate.account.gateway_id, gateway_id))
    }

    pub fn named(&self, gateway_id: &str) -> Result<&Candidate> {
        let found = self.find(gateway_id);
        enabled(found.map(|candidate| &candidate.account))?;
        found.ok_or_else(no_such_gateway)
    }

    pub fn checkout(&self, payment: &Payment) -> CheckoutOut {
        let intent = &payment.intent;
        let under_way = payment.shown_attempt().filter(|_| intent.status != Status::Created);
        let may_choose = (under_way.is_none() && !payment.is_being_confirmed()) || payment.may_leave();
        let fixed = intent.route.as_ref().filter(|_| intent.order.implies_gateway());
        let mut order = intent.order.clone();
        if may_choose {
            order.details.choose_installments(None);
        }
        // A detail of the payer may be what a gateway refused, so all that are needed are asked for again.
        if under_way.is_none() && matches!(intent.outcome.last_error, Some(GatewayError::Rejected { .. })) {
            order.details.payer = Payer::default();
        }
        let rule = self.router.rule(&order).filter(|_| !intent.order.details.gateway_fixed);
        let is_in_rule = |account: &Account| rule.is_none_or(|rule| lists(rule, account));
        let listed = |candidate: &Candidate| {
            let (account, fit) = (&candidate.account, any_flow(candidate, &order).ok());
            let is_own = under_way.is_some_and(|attempt| attempt.route.account_id == account.id);
            let is_open =
                may_choose && is_usable(candidate) && fixed.is_none_or(|route| route.account_id == account.id);
            (is_own || (is_open && fit.is_some() && (fixed.is_some() || is_in_rule(account)))).then(|| {
                CheckoutGatewayOut {
                    gateway_id: account.gateway_id.clone(),
                    name: account.name.clone(),
                    requires_token: fit.is_some_and(|(method, _)| method == Method::Token),
                    payer_fields: fit.map(|(_, flow)| order.details.payer.missing_for(flow)).unwrap_or_default(),
                }
            })
        };
        CheckoutOut { payment_methods: self.all.iter().filter_map(listed).collect(), routed: rule.is_some() }
    }

    /// The gateways, by name, whose pages are not offered only because the order fixes its instalments.
    pub fn without_installments(&self, order: &Order) -> BTreeSet<String> {
        let usable = self.all.iter().filter(|each| is_usable(each) && order.details.fixed_installments().is_some());
        let lacks_them = |each: &&Candidate| {
            let why = capabilities(each).ok().and_then(|able| flow_for(able, order, Method::Hosted).err());
            matches!(why, Some(Ineligible::Installments(_))) && order.payment_method_id.is_none()
        };
        usable.filter(lacks_them).map(|each| each.account.name.clone()).collect()
    }
}

fn none_left(Plan { rule, skipped, .. }: &Plan) -> Error {
    let reasons: Vec<_> = skipped.iter().map(|step| format!("{}: {}", step.gateway_id, step.reason)).collect();
    let detail = format!("No gateway of the routing rule {rule:?} can take this payment. {}", reasons.join(" "));
    Error::bad_request("gateway_required", detail).with_field("gateway_id", "is required")
}

fn is_usable(candidate: &Candidate) -> bool {
    candidate.account.enabled && !candidate.stopped
}

/// The one enabled account that can take the order.
fn only_fit<'a>(
    candidates: impl Iterator<Item = &'a Candidate>,
    order: &Order,
    method: Method,
) -> Result<&'a Candidate> {
    let enabled: Vec<&Candidate> = candidates.filter(|each| each.account.enabled).collect();
    let fitting: Vec<&Candidate> = enabled.iter().copied().filter(|each| flow(each, order, method).is_ok()).collect();
    let required =
        |detail: String| Error::bad_request("gateway_required", detail).with_field("gateway_id", "is required");
    match (fitting.as_slice(), enabled.as_slice()) {
        // The only account there is says for itself why it does not fit.
        ([only], _) | ([], [only]) => Ok(only),
        ([], []) => Err(required("This tenant has no enabled gateway in this mode.".to_owned())),
        ([], _) => {
            let reasons = enabled.iter().filter_map(|each| flow(each, order, method).err()).map(|error| error.detail);
            Err(required(format!("No gateway can take this payment. {}", reasons.collect::<Vec<_>>().join("; "))))
        }
        _ => {
            let names: Vec<&str> = fitting.iter().map(|each| each.account.gateway_id.as_str()).collect();
            Err(required(format!("Choose a gateway_id: {} can each take this payment.", names.join(", "))))
        }
    }
}

pub fn route(candidate: &Candidate) -> Route {
    Route { account_id: candidate.account.id, gateway_id: candidate.account.gateway_id.clone() }
}

pub fn capabilities(candidate: &Candidate) -> Result<&Capabilities> {
    candidate.capabilities.as_deref().map_err(|error| error.clone().into())
}

fn flow<'a>(candidate: &'a Candidate, order: &Order, method: Method) -> Result<&'a Flow> {
    flow_for(capabilities(candidate)?, order, method).map_err(|why| {
        let field = match why {
            Ineligible::Currency(_) => "currency",
            Ineligible::Fraction(_) => "amount_minor",
            Ineligible::Method(Method::SavedCard) => "payment_method_id",
            Ineligible::Method(_) => "payment_token",
            Ineligible::CaptureMethod => "capture_method",
            Ineligible::Installments(_) => "installments",
        };
        Error::invalid(field, format!("{} {why}", candidate.account.gateway_id))
    })
}

/// A way in which this account can take the order, before it is known whether there will be a token.
pub fn any_flow<'a>(candidate: &'a Candidate, order: &Order) -> Result<(Method, &'a Flow)> {
    let by = |method| flow(candidate, order, method).map(|flow| (method, flow));
    if order.payment_method_id.is_some() {
        return by(Method::SavedCard);
    }
    by(Method::Hosted).or_else(|error| by(Method::Token).map_err(|_| error))
}

pub fn wrong_gateway_for_card(gateway_id: &str) -> Error {
    Error::invalid("gateway_id", format!("must be {gateway_id}, where the payment method was saved, or be left out"))
}

fn require_payer(flow: &Flow, payer: &Payer, gateway_id: &str) -> Result<()> {
    let missing: Vec<String> = payer.missing_for(flow).into_iter().map(payer_field).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let error = Error::bad_request("invalid_request", format!("{gateway_id} needs {}.", missing.join(", ")));
    Err(missing.into_iter().fold(error, |error, field| error.with_field(field, format!("is required by {gateway_id}"))))
}

/// The enabled account that a merchant's `gateway_id` names.
pub fn named_account<'a>(accounts: &'a [Arc<Account>], gateway_id: &str) -> Result<&'a Arc<Account>> {
    enabled(accounts.iter().find(|account| is_named(&account.gateway_id, gateway_id)))
}

pub fn is_named(gateway_id: &str, typed: &str) -> bool {
    gateway_id.eq_ignore_ascii_case(typed.trim())
}

fn enabled(account: Option<&Arc<Account>>) -> Result<&Arc<Account>> {
    let account = account.ok_or_else(no_such_gateway)?;
    if !account.enabled {
        return Err(Error::invalid(
            "gateway_id",
            format!("{} is disabled, and takes no new payments", account.gateway_id),
        ));
    }
    Ok(account)
}

pub fn no_such_gateway() -> Error {
    Error::invalid("gateway_id", NO_SUCH_GATEWAY)
}
