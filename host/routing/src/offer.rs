//! What a buyer is offered: the gateways and methods that can take their order.

use std::collections::BTreeSet;

use apipay_api_types::payments::{CheckoutGatewayOut, CheckoutOut, MethodOut};
use apipay_domain::payment::{Answers, FieldValues, Ineligible, Order, Payment, Status, Way, methods_of, needs};
use apipay_gateway::{Candidate, Field, GatewayError, Method, Payer};

use crate::{
    candidates::Candidates,
    fit::{self, is_usable},
    router::lists,
};

impl Candidates {
    pub fn checkout(&self, payment: &Payment) -> CheckoutOut {
        let intent = &payment.intent;
        let under_way = payment.shown_attempt().filter(|_| intent.status != Status::Created);
        let may_choose = (under_way.is_none() && !payment.is_being_confirmed()) || payment.may_leave();
        let fixed = intent.route.as_ref().filter(|_| intent.order.implies_gateway());
        let (mut order, none) = (intent.order.clone(), &FieldValues::new());
        let mut kept = &intent.secrets.method_fields;
        if may_choose {
            order.details.choose_installments(None);
        }
        // A detail of the payer may be what a gateway refused, so all that are needed are asked for again.
        if under_way.is_none() && matches!(intent.outcome.last_error, Some(GatewayError::Rejected { .. })) {
            (order.details.payer, kept) = (Payer::default(), none);
        }
        let (own_method, answers) = (order.details.method.as_deref(), Answers::new(none, kept, &order));
        let listed = |candidate: &Candidate| {
            let (account, fit) = (&candidate.account, fit::by_any_way(candidate, &order, own_method).ok());
            let is_own = under_way.is_some_and(|attempt| attempt.route.account_id == account.id);
            let is_open =
                may_choose && is_usable(candidate) && fixed.is_none_or(|route| route.account_id == account.id);
            let as_it_is = fit.is_some() && self.allows(candidate, &order, own_method);
            let offered = candidate.capabilities.iter().flat_map(|able| methods_of(able));
            let methods = Vec::from_iter(offered.filter_map(|method| self.offer(candidate, &order, method, &answers)));
            (is_own || (is_open && (as_it_is || !methods.is_empty()))).then(|| CheckoutGatewayOut {
                gateway_id: account.gateway_id.clone(),
                name: account.name.clone(),
                requires_token: fit.is_some_and(|(way, _)| way == Way::Token),
                payer_fields: fit.map(|(_, needs)| needs.missing_from(answers.payer)).unwrap_or_default(),
                requires_method: !as_it_is && !methods.is_empty(),
                methods,
            })
        };
        let routed = self.is_routed(&order, own_method);
        CheckoutOut { payment_methods: self.all.iter().filter_map(listed).collect(), routed }
    }

    /// Whether a rule chooses the gateway for this method.
    pub fn is_routed(&self, order: &Order, method: Option<&str>) -> bool {
        !order.details.gateway_fixed && self.router.rule(order, method).is_some()
    }

    /// The gateways, by name, whose pages are not offered only because the order fixes its instalments.
    pub fn without_installments(&self, order: &Order) -> BTreeSet<String> {
        let usable = self.all.iter().filter(|each| is_usable(each) && order.details.fixed_installments().is_some());
        let lacks_them = |each: &&Candidate| {
            let way = Way::Hosted(order.details.method.as_deref());
            let why = each.capabilities.as_ref().ok().and_then(|able| needs(able, order, way).err());
            matches!(why, Some(Ineligible::Installments(_))) && order.payment_method_id.is_none()
        };
        usable.filter(lacks_them).map(|each| each.account.name.clone()).collect()
    }

    fn allows(&self, candidate: &Candidate, order: &Order, method: Option<&str>) -> bool {
        order.implies_gateway() || self.router.rule(order, method).is_none_or(|rule| lists(rule, &candidate.account))
    }

    /// A method is left out while a list that the buyer must choose from cannot be had.
    fn offer(&self, candidate: &Candidate, order: &Order, method: &Method, answers: &Answers<'_>) -> Option<MethodOut> {
        let id = Some(method.id.as_str());
        let (way, _) = fit::by_any_way(candidate, order, id).ok()?;
        let is_missing = |field: &Field| !answers.saved_card && answers.value_of(field).is_err();
        let is_askable = method.fields.iter().all(|it| !(it.required && it.asks_for_options() && is_missing(it)));
        (order.may_be_paid_by(&method.id) && is_askable && self.allows(candidate, order, id)).then(|| MethodOut {
            routed: self.is_routed(order, id),
            in_any_currency: method.currencies.is_empty()
                && candidate.capabilities.as_ref().is_ok_and(|able| able.any_currency),
            ..MethodOut::new(method, way == Way::Token, |field| is_missing(field) && !field.asks_for_options())
        })
    }
}
