//! Which of a tenant's gateway accounts takes a payment.

use std::sync::Arc;

use apipay_api_types::{Error, Result, check, payments::methods::refuse_fields};
use apipay_domain::payment::{
    Answers, Attempt, FieldFault, FieldValues, Order, Payment, Route, RoutingReason, Way, methods_of,
};
use apipay_domain::routing::{Plan, Step};
use apipay_gateway::{Account, Candidate, Field};

use crate::{
    Router,
    fit::{self, Wanted, is_usable},
};

const NO_SUCH_GATEWAY: &str = "is not one of this tenant's gateways in this mode; GET /v1/gateways lists them";
const NO_SUCH_METHOD: &str = "is offered by no enabled gateway in this mode; GET /v1/gateways lists their methods";

/// A tenant's accounts as they stand for one payment, with its rules.
pub struct Candidates {
    pub(crate) all: Vec<Candidate>,
    pub(crate) router: Router,
}

impl Candidates {
    /// The gateways to try, in order, each with its reason if a rule chose it. There is at least one.
    pub fn choose(&self, payment: &Payment, wanted: &Wanted<'_>) -> Result<Vec<(&Candidate, Option<RoutingReason>)>> {
        let Wanted { order, way, answers, named, has_card } = *wanted;
        has_card.iter().try_for_each(|name| self.require_known(name))?;
        let has_it = |each: &&Candidate| has_card.is_empty() || has_card.contains(&each.account.gateway_id.as_str());
        let why_not = |each: &Candidate| (!has_it(&each)).then(|| "It does not have this card.".to_owned());
        let seed = payment.intent.id.uuid().as_u64_pair().1.wrapping_add(payment.next_attempt_number().into());
        let plan = named.is_none().then(|| self.router.plan(wanted, &self.all, why_not, seed)).flatten();
        let mut chosen = plan.as_ref().map(|plan| self.follow(plan, payment, way)).unwrap_or_default();
        // The saved card that the merchant asked for goes first, whatever the rule says. The others only look like it.
        let own = has_card.first().copied().filter(|_| way == Way::SavedCard);
        let alone = match (named.or(own), plan) {
            (Some(name), _) if chosen.is_empty() => self.named(name)?,
            (None, None) => only_fit(self.all.iter().filter(has_it), order, way)?,
            (None, Some(plan)) if chosen.is_empty() => {
                // Where only the buyer's answers are in the way, they are told which.
                let known = self.fields_in(&plan, wanted);
                known.first().into_iter().try_for_each(|first| fit::require_fields(first, &known, &answers))?;
                return Err(none_left(&plan));
            }
            (_, plan) => {
                if let Some(plan) = plan.filter(|_| !answers.given.is_empty()) {
                    refuse_fields(fit::unknown(answers.given, &self.fields_in(&plan, wanted)))?;
                }
                let unlisted = |own: &&Candidate| chosen.iter().all(|(each, _)| each.account.id != own.account.id);
                let own_account = own.and_then(|name| self.find(name)).filter(unlisted);
                chosen.extend(
                    own_account.filter(|own| is_usable(own) && fit::by(own, order, way).is_ok()).map(|own| (own, None)),
                );
                chosen.sort_by_key(|(each, _)| own != Some(&each.account.gateway_id));
                return Ok(chosen);
            }
        };
        let gateway_id = &alone.account.gateway_id;
        if !has_it(&alone) {
            return Err(Error::invalid("payment_tokens", format!("has no token for {gateway_id}")));
        }
        let needs = fit::by(alone, order, way)?;
        let fields = fit::require_fields(needs.fields, &[needs.fields], &answers);
        check::all((fit::require_payer(&needs, order, gateway_id), fields)).map(|_| vec![(alone, None)])
    }

    /// The fields of each of a rule's gateways that has this way of paying.
    fn fields_in(&self, plan: &Plan, wanted: &Wanted<'_>) -> Vec<&[Field]> {
        let listed = plan.taken.iter().chain(&plan.skipped).filter_map(|step| self.find(&step.gateway_id));
        let fitting =
            listed.filter(|each| is_usable(each)).filter_map(|each| fit::by(each, wanted.order, wanted.way).ok());
        fitting.map(|needs| needs.fields).collect()
    }

    /// For an intent that is made and not confirmed: the named gateway, or else any, must be able to take it. What is
    /// missing of the method's fields can come later.
    pub fn require_possible(&self, order: &Order, named: Option<&Candidate>, given: &FieldValues) -> Result<()> {
        let method = order.details.method.as_deref();
        let answers = Answers::new(given, given, order);
        let takes = |candidate: &Candidate| {
            // A plugin that cannot say what it takes just now is asked again at the confirm.
            let Ok(able) = &candidate.capabilities else { return Ok(()) };
            let fields = match fit::by_any_way(candidate, order, method) {
                Ok((_, needs)) => needs.fields,
                Err(error) => {
                    let fits =
                        |id: &str| order.may_be_paid_by(id) && fit::by_any_way(candidate, order, Some(id)).is_ok();
                    return if methods_of(able).any(|each| fits(&each.id)) { Ok(()) } else { Err(error) };
                }
            };
            let is_wrong = |(name, fault): &(String, _)| given.contains_key(name) && *fault != FieldFault::Required;
            let faults = answers.check(fields).err().into_iter().flatten().filter(is_wrong);
            refuse_fields(faults.chain(fit::unknown(given, &[fields])))
        };
        if let Some(named) = named {
            return takes(named);
        }
        let has_it = |each: &&Candidate| {
            let offers = |able| methods_of(able).any(|offered| Some(offered.id.as_str()) == method);
            each.account.enabled && each.capabilities.as_deref().ok().is_none_or(offers)
        };
        let mut offering: Vec<&Candidate> = self.all.iter().filter(has_it).collect();
        offering.sort_by_key(|each| fit::by_any_way(each, order, method).is_err());
        let nobody = || Error::invalid("method", NO_SUCH_METHOD);
        offering
            .into_iter()
            .map(takes)
            .reduce(|first, other| first.or_else(|error| other.map_err(|_| error)))
            .ok_or_else(nobody)?
    }

    /// Whether each of these values is the one that the attempt was opened with, however it was typed.
    pub fn has_same_fields(&self, attempt: &Attempt, given: &FieldValues) -> bool {
        let able = self.find(&attempt.route.gateway_id).and_then(|candidate| candidate.capabilities.as_deref().ok());
        let Some(method) = able.zip(attempt.method()).and_then(|(able, id)| able.method(id)) else { return true };
        let answers = Answers { given, kept: given, payer: &attempt.setup.payer, saved_card: false };
        method.fields.iter().filter(|field| given.contains_key(&field.name)).all(|field| {
            let used = attempt.secrets.inputs.fields.iter().find(|(name, _)| *name == field.name);
            let typed = answers.value_of(field);
            typed == Err(FieldFault::OptionsUnavailable) || typed.ok().as_ref() == used.map(|(_, value)| value)
        })
    }

    /// A gateway whose page the buyer did not pay, or that advised another, goes after those not yet tried.
    fn follow(&self, plan: &Plan, payment: &Payment, way: Way<'_>) -> Vec<(&Candidate, Option<RoutingReason>)> {
        let has_had_its_try = |candidate: &Candidate| {
            let mut own = payment.tries().filter(|attempt| attempt.route.account_id == candidate.account.id);
            own.any(|attempt| (matches!(way, Way::Hosted(_)) && attempt.way() == way) || attempt.invites_failover())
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
    pub fn require_offered(&self, order: &Order, method: Option<&str>, gateway_id: &str) -> Result<()> {
        let rule = self.router.rule(order, method).filter(|_| order.payment_method_id.is_none());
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
}

fn none_left(Plan { rule, skipped, .. }: &Plan) -> Error {
    let reasons: Vec<_> = skipped.iter().map(|step| format!("{}: {}", step.gateway_id, step.reason)).collect();
    let detail = format!("No gateway of the routing rule {rule:?} can take this payment. {}", reasons.join(" "));
    Error::bad_request("gateway_required", detail).with_field("gateway_id", "is required")
}

/// The one enabled account that can take the order.
fn only_fit<'a>(candidates: impl Iterator<Item = &'a Candidate>, order: &Order, way: Way<'_>) -> Result<&'a Candidate> {
    let enabled: Vec<&Candidate> = candidates.filter(|each| each.account.enabled).collect();
    let fitting: Vec<&Candidate> = enabled.iter().copied().filter(|each| fit::by(each, order, way).is_ok()).collect();
    let lacks_method = |each: &&Candidate| {
        each.capabilities.as_deref().is_ok_and(|able| methods_of(able).all(|it| Some(it.id.as_str()) != way.method()))
    };
    let required =
        |detail: String| Error::bad_request("gateway_required", detail).with_field("gateway_id", "is required");
    match (fitting.as_slice(), enabled.as_slice()) {
        // The only account there is says for itself why it does not fit.
        ([only], _) | ([], [only]) => Ok(only),
        ([], []) => Err(required("This tenant has no enabled gateway in this mode.".to_owned())),
        ([], _) if matches!(way, Way::Hosted(Some(_))) && enabled.iter().all(lacks_method) => {
            Err(Error::invalid("method", NO_SUCH_METHOD))
        }
        ([], _) => {
            let reasons = enabled.iter().filter_map(|each| fit::by(each, order, way).err()).map(|error| error.detail);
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

pub fn wrong_gateway_for_card(gateway_id: &str) -> Error {
    Error::invalid("gateway_id", format!("must be {gateway_id}, where the payment method was saved, or be left out"))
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
