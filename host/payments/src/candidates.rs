//! Which of a tenant's gateway accounts takes a payment.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use apipay_api_types::{
    Error, Result,
    payments::{CheckoutGatewayOut, CheckoutOut},
};
use apipay_domain::payment::{Ineligible, Method, Order, Payment, Route, Status, flow_for};
use apipay_gateway::{Account, Candidate, Capabilities, Flow, GatewayError, Payer, PayerField};

const NO_SUCH_GATEWAY: &str = "is not one of this tenant's gateways in this mode; GET /v1/gateways lists them";

#[derive(Default)]
pub(crate) struct Candidates(pub Vec<Candidate>);

impl Candidates {
    /// The account that is named, or else the only one that can take the order. `tokens`, if any, say which may.
    pub fn choose(
        &self,
        named: Option<&str>,
        tokens: &BTreeMap<String, String>,
        order: &Order,
        method: Method,
    ) -> Result<&Candidate> {
        if let Some(unknown) = tokens.keys().find(|name| self.0.iter().all(|each| each.account.gateway_id != **name)) {
            return Err(Error::invalid(format!("payment_tokens.{unknown:.100}"), NO_SUCH_GATEWAY));
        }
        let has_token =
            |candidate: &&Candidate| tokens.is_empty() || tokens.contains_key(&candidate.account.gateway_id);
        let chosen = match named {
            Some(named) => self.named(named)?,
            None => only_fit(self.0.iter().filter(has_token), order, method)?,
        };
        let gateway_id = &chosen.account.gateway_id;
        if !has_token(&chosen) {
            return Err(Error::invalid("payment_tokens", format!("has no token for {gateway_id}")));
        }
        require_payer(flow(chosen, order, method)?, &order.details.payer, gateway_id).map(|()| chosen)
    }

    pub fn named(&self, gateway_id: &str) -> Result<&Candidate> {
        let found = self.0.iter().find(|candidate| is_named(&candidate.account.gateway_id, gateway_id));
        enabled(found.map(|candidate| &candidate.account))?;
        found.ok_or_else(no_such_gateway)
    }

    pub fn checkout(&self, payment: &Payment) -> CheckoutOut {
        let intent = &payment.intent;
        let under_way = payment.shown_attempt().filter(|_| intent.status != Status::Created);
        let may_choose = under_way.is_none() || payment.may_leave();
        let fixed = intent.route.as_ref().filter(|_| intent.order.details.gateway_fixed);
        let mut order = intent.order.clone();
        if may_choose {
            order.details.choose_installments(None);
        }
        // A detail of the payer may be what a gateway refused, so all that are needed are asked for again.
        if under_way.is_none() && matches!(intent.outcome.last_error, Some(GatewayError::Rejected { .. })) {
            order.details.payer = Payer::default();
        }
        let listed = |candidate: &Candidate| {
            let (account, fit) = (&candidate.account, any_flow(candidate, &order).ok());
            let is_own = under_way.is_some_and(|attempt| attempt.route.account_id == account.id);
            let is_open =
                may_choose && is_usable(candidate) && fixed.is_none_or(|route| route.account_id == account.id);
            (is_own || (is_open && fit.is_some())).then(|| CheckoutGatewayOut {
                gateway_id: account.gateway_id.clone(),
                name: account.name.clone(),
                requires_token: fit.is_some_and(|(method, _)| method == Method::Token),
                payer_fields: fit.map(|(_, flow)| order.details.payer.missing_for(flow)).unwrap_or_default(),
            })
        };
        CheckoutOut { payment_methods: self.0.iter().filter_map(listed).collect() }
    }

    /// The gateways, by name, whose pages are not offered only because the order fixes its instalments.
    pub fn without_installments(&self, order: &Order) -> BTreeSet<String> {
        let usable = self.0.iter().filter(|each| is_usable(each) && order.details.fixed_installments().is_some());
        let lacks_them = |each: &&Candidate| {
            let why = capabilities(each).ok().and_then(|able| flow_for(able, order, Method::Hosted).err());
            matches!(why, Some(Ineligible::Installments(_))) && order.payment_method_id.is_none()
        };
        usable.filter(lacks_them).map(|each| each.account.name.clone()).collect()
    }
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

pub(crate) fn route(candidate: &Candidate) -> Route {
    Route { account_id: candidate.account.id, gateway_id: candidate.account.gateway_id.clone() }
}

pub(crate) fn capabilities(candidate: &Candidate) -> Result<&Capabilities> {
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
pub(crate) fn any_flow<'a>(candidate: &'a Candidate, order: &Order) -> Result<(Method, &'a Flow)> {
    let by = |method| flow(candidate, order, method).map(|flow| (method, flow));
    if order.payment_method_id.is_some() {
        return by(Method::SavedCard);
    }
    by(Method::Hosted).or_else(|error| by(Method::Token).map_err(|_| error))
}

pub(crate) fn wrong_gateway_for_card(gateway_id: &str) -> Error {
    Error::invalid("gateway_id", format!("must be {gateway_id}, where the payment method was saved, or be left out"))
}

fn require_payer(flow: &Flow, payer: &Payer, gateway_id: &str) -> Result<()> {
    let name = |field| match field {
        PayerField::Email => "email".to_owned(),
        _ => format!("payer.{}", <&str>::from(field)),
    };
    let missing: Vec<String> = payer.missing_for(flow).into_iter().map(name).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let error = Error::bad_request("invalid_request", format!("{gateway_id} needs {}.", missing.join(", ")));
    Err(missing.into_iter().fold(error, |error, field| error.with_field(field, format!("is required by {gateway_id}"))))
}

/// The enabled account that a merchant's `gateway_id` names.
pub(crate) fn named_account<'a>(accounts: &'a [Arc<Account>], gateway_id: &str) -> Result<&'a Arc<Account>> {
    enabled(accounts.iter().find(|account| is_named(&account.gateway_id, gateway_id)))
}

pub(crate) fn is_named(gateway_id: &str, typed: &str) -> bool {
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

pub(crate) fn no_such_gateway() -> Error {
    Error::invalid("gateway_id", NO_SUCH_GATEWAY)
}
