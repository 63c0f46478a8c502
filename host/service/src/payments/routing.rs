//! Which of a tenant's gateway accounts takes a payment.

use std::sync::Arc;

use apipay_domain::{
    IntentId,
    gateway::{Capabilities, Flow, GatewayError, Payer, PluginRef},
    payment::{Method, Order, Payment, Route, Unfit},
};

use super::{CheckoutGatewayOut, CheckoutOut, Desk};
use crate::{Error, Result, accounts::Account};

/// An account, the version that would take a given payment, and what that version can do.
pub(super) struct Offer {
    pub account: Arc<Account>,
    pub plugin: PluginRef,
    pub capabilities: Result<Arc<Capabilities>, GatewayError>,
}

#[derive(Default)]
pub(super) struct Offers(Vec<Offer>);

impl Desk<'_> {
    /// What each account offers for a payment; with `only`, what that one does.
    pub(super) async fn offers(&self, id: IntentId, only: Option<&str>) -> Offers {
        let mut offers = Vec::new();
        for account in
            self.accounts.iter().filter(|account| only.is_none_or(|name| is_named(&account.gateway_id, name)))
        {
            let plugin = self.hub.gateways.version_for_new_payment(account, id);
            let capabilities = self.hub.gateways.capabilities(account, &plugin).await;
            offers.push(Offer { account: account.clone(), plugin, capabilities });
        }
        Offers(offers)
    }
}

impl Offers {
    pub fn named(&self, gateway_id: &str) -> Result<&Offer> {
        let offer = self.0.iter().find(|offer| is_named(&offer.account.gateway_id, gateway_id));
        enabled(offer.map(|offer| &offer.account))?;
        offer.ok_or_else(no_such_gateway)
    }

    /// The one enabled account that can take the order.
    pub fn only_fit(&self, order: &Order, method: Method) -> Result<&Offer> {
        let enabled: Vec<&Offer> = self.0.iter().filter(|offer| offer.account.enabled).collect();
        let fitting: Vec<&Offer> = enabled.iter().copied().filter(|offer| offer.flow(order, method).is_ok()).collect();
        let required =
            |detail: String| Error::bad_request("gateway_required", detail).with_field("gateway_id", "is required");
        match (fitting.as_slice(), enabled.as_slice()) {
            // The only account there is says for itself why it does not fit.
            ([only], _) | ([], [only]) => Ok(only),
            ([], []) => Err(required("This tenant has no enabled gateway in this mode.".to_owned())),
            ([], _) => {
                let reasons =
                    enabled.iter().filter_map(|offer| offer.flow(order, method).err()).map(|error| error.detail);
                Err(required(format!("No gateway can take this payment. {}", reasons.collect::<Vec<_>>().join("; "))))
            }
            _ => {
                let names: Vec<&str> = fitting.iter().map(|offer| offer.account.gateway_id.as_str()).collect();
                Err(required(format!("Choose a gateway_id: {} can each take this payment.", names.join(", "))))
            }
        }
    }

    pub fn checkout(&self, payment: &Payment) -> CheckoutOut {
        let under_way = payment.work.session.is_some();
        let mut order = payment.intent.order.clone();
        if !under_way {
            order.details.choose_installments(None);
        }
        // A detail of the payer may be what a gateway refused, so all that are needed are asked for again.
        if !under_way && matches!(payment.intent.outcome.last_error, Some(GatewayError::Rejected { .. })) {
            order.details.payer = Payer::default();
        }
        let listed = |offer: &Offer| {
            let eligible = match &payment.intent.route {
                Some(route) => route.account_id == offer.account.id && (offer.account.enabled || under_way),
                None => offer.account.enabled,
            };
            let fit = offer.any_flow(&order).ok();
            (eligible && (fit.is_some() || under_way)).then(|| CheckoutGatewayOut {
                gateway_id: offer.account.gateway_id.clone(),
                name: offer.account.name.clone(),
                requires_token: fit.is_some_and(|(method, _)| method == Method::Token),
                payer_fields: fit.map(|(_, flow)| flow.missing_from(&order.details.payer)).unwrap_or_default(),
            })
        };
        CheckoutOut { payment_methods: self.0.iter().filter_map(listed).collect() }
    }
}

impl Offer {
    pub fn route(&self) -> Route {
        Route { account_id: self.account.id, gateway_id: self.account.gateway_id.clone(), plugin: None }
    }

    pub fn capabilities(&self) -> Result<&Capabilities> {
        self.capabilities.as_deref().map_err(|error| error.clone().into())
    }

    pub fn flow(&self, order: &Order, method: Method) -> Result<&Flow> {
        self.capabilities()?.flow_for(order, method).map_err(|unfit| {
            let field = match unfit {
                Unfit::Currency(_) => "currency",
                Unfit::Fraction(_) => "amount_minor",
                Unfit::Method(Method::SavedCard) => "payment_method_id",
                Unfit::Method(_) => "payment_token",
                Unfit::CaptureMethod => "capture_method",
                Unfit::Installments(_) => "installments",
            };
            Error::invalid(field, format!("{} {unfit}", self.account.gateway_id))
        })
    }

    /// A way in which this account can take the order, before it is known whether there will be a token.
    pub fn any_flow(&self, order: &Order) -> Result<(Method, &Flow)> {
        let by = |method| self.flow(order, method).map(|flow| (method, flow));
        if order.payment_method_id.is_some() {
            return by(Method::SavedCard);
        }
        by(Method::Hosted).or_else(|error| by(Method::Token).map_err(|_| error))
    }
}

/// The enabled account that a merchant's `gateway_id` names.
pub(crate) fn named_account<'a>(accounts: &'a [Arc<Account>], gateway_id: &str) -> Result<&'a Arc<Account>> {
    enabled(accounts.iter().find(|account| is_named(&account.gateway_id, gateway_id)))
}

pub(super) fn is_named(gateway_id: &str, typed: &str) -> bool {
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

pub(super) fn no_such_gateway() -> Error {
    Error::invalid("gateway_id", "is not one of this tenant's gateways in this mode; GET /v1/gateways lists them")
}
