//! From gateways and their methods to the short list that a buyer chooses from.

use std::collections::BTreeSet;

use apipay_api_types::payments::{CheckoutGatewayOut, CheckoutOut, MethodOut};
use apipay_domain::payment::{Order, Payment};
use serde_json::{Value, json};

pub const CARD: &str = "card";
/// No method's id has a hyphen.
const OWN_PAGE: &str = "own-page";
/// The methods that are of one country, and its currency.
const LOCAL: [(&str, &str); 6] =
    [("pix", "BRL"), ("boleto", "BRL"), ("oxxo", "MXN"), ("spei", "MXN"), ("pse", "COP"), ("nequi", "COP")];

/// One gateway's way to take the order.
#[derive(Clone, Copy)]
pub struct Offer<'a> {
    pub gateway: &'a CheckoutGatewayOut,
    /// None for the gateway's own page.
    pub method: Option<&'a MethodOut>,
    /// The gateway's methods are offered one by one.
    beside_methods: bool,
    /// A rule chooses the gateway.
    pub routed: bool,
    /// The hub is to be told to leave the open attempt, which this one could be taken for.
    pub another: bool,
}

pub struct Ways<'a> {
    /// Otherwise every gateway has only a page, and the buyer chooses among gateways.
    pub by_method: bool,
    pub offers: Vec<Offer<'a>>,
}

impl<'a> Ways<'a> {
    pub fn of(checkout: &'a CheckoutOut, payment: &Payment) -> Self {
        let gateways = &checkout.payment_methods;
        let methods =
            |gateway: &'a CheckoutGatewayOut| gateway.methods.iter().filter(|it| suits(it, &payment.intent.order));
        let is_just_the_page = |it: &MethodOut| it.id == CARD && it.fields.is_empty() && it.routed == checkout.routed;
        let by_method =
            gateways.iter().any(|gateway| methods(gateway).any(|it| !(is_just_the_page(it) && has_page(gateway))));
        let mut offers = Vec::new();
        for gateway in gateways {
            let own: Vec<_> = methods(gateway).filter(|_| by_method).collect();
            let offer =
                |method, routed| Offer { gateway, method, beside_methods: !own.is_empty(), routed, another: false };
            offers.extend(own.iter().map(|&method| offer(Some(method), method.routed)));
            // The page of a gateway with one method is that method.
            if has_page(gateway) && own.len() != 1 {
                offers.push(offer(None, checkout.routed));
            }
        }
        // Those that have turned the payment away come last.
        let refusals = || payment.attempts.iter().filter(|attempt| !attempt.reached_gateway());
        offers.sort_by_key(|offer| refusals().filter(|it| it.route.gateway_id == offer.gateway.gateway_id).count());
        Self { by_method, offers }
    }

    /// One entry for each method, or for each gateway that has none.
    pub fn shown(&self, words: &Value) -> Vec<Value> {
        let mut groups: Vec<(String, Vec<Offer<'_>>)> = Vec::new();
        for &offer in &self.offers {
            let id = match offer.method {
                Some(method) => method.id.clone(),
                None if offer.routed || offer.beside_methods => OWN_PAGE.into(),
                None => format!("at-{}", offer.gateway.name),
            };
            match groups.iter_mut().find(|(known, _)| *known == id) {
                Some((_, offers)) => offers.push(offer),
                None => groups.push((id, vec![offer])),
            }
        }
        groups.sort_by_key(|(id, _)| id == OWN_PAGE);
        groups.iter().map(|(id, offers)| self.way(id, offers, words)).collect()
    }

    fn way(&self, id: &str, offers: &[Offer<'_>], words: &Value) -> Value {
        let (first, known) = (offers[0], &words["method"][id]);
        let name_at = |offer: &Offer<'_>| json!(offer.method.map(|method| &method.name));
        let agreed = offers.iter().all(|offer| name_at(offer) == name_at(&first));
        let name = match first.method {
            Some(_) if agreed || known.is_null() => name_at(&first),
            None if id != OWN_PAGE => json!(first.gateway.name),
            _ => known["name"].clone(),
        };
        let shown = if first.routed { vec![self.by_rule(offers, words)] } else { by_provider(offers, words) };
        json!({"id": id, "name": name, "hint": known["hint"], "offers": shown})
    }

    /// Any of the rule's gateways may take it, so the buyer is asked what any of them needs.
    fn by_rule(&self, offers: &[Offer<'_>], words: &Value) -> Value {
        let first = offers[0];
        // A confirm that names nothing could go to one of the rule's gateways that has no page to offer.
        let lacks_page = |other: &Offer<'_>| {
            other.method.is_some_and(|method| method.id != CARD)
                && offers.iter().all(|it| it.gateway.gateway_id != other.gateway.gateway_id)
        };
        let named = (first.method.is_none() && self.offers.iter().any(lacks_page)).then_some(first.gateway);
        json!({"choice": choice(&first, named), "fields": fields(offers, words)})
    }
}

/// A buyer cannot tell two accounts at one gateway apart, so the first stands for all.
fn by_provider(offers: &[Offer<'_>], words: &Value) -> Vec<Value> {
    let mut names = BTreeSet::new();
    let shown = |offer: &Offer<'_>| {
        let gateway = offer.gateway;
        json!({"provider": gateway.name, "choice": choice(offer, Some(gateway)), "fields": fields(&[*offer], words)})
    };
    offers.iter().filter(|offer| names.insert(&offer.gateway.name)).map(shown).collect()
}

/// What Pay sends, besides the fields.
fn choice(offer: &Offer<'_>, named: Option<&CheckoutGatewayOut>) -> Value {
    let (gateway_id, method) = (named.map(|gateway| &gateway.gateway_id), offer.method.map(|method| &method.id));
    json!({"gateway_id": gateway_id, "method": method, "another": offer.another})
}

/// Each name is asked for once. Its value goes to the method, to the payer, or to both.
fn fields(offers: &[Offer<'_>], words: &Value) -> Vec<Value> {
    let mut all: Vec<Value> = Vec::new();
    let mut add = |field: Value, owner: &str| {
        let place = all.iter().position(|known| known["name"] == field["name"]).unwrap_or(all.len());
        let required = field["required"] == true;
        if place == all.len() {
            all.push(field);
        }
        all[place][owner] = true.into();
        if required {
            all[place]["required"] = true.into();
        }
    };
    for field in offers.iter().filter_map(|offer| offer.method).flat_map(|method| &method.fields) {
        add(json!(field), "of_method");
    }
    let on_pages = offers.iter().filter(|offer| offer.method.is_none_or(|method| method.id == CARD));
    for field in on_pages.flat_map(|offer| &offer.gateway.payer_fields) {
        let name: &str = field.into();
        let kind = if name == "name" { "text" } else { name };
        add(json!({"name": name, "label": words["payer"][name], "type": kind, "required": true}), "of_payer");
    }
    all.sort_by_key(|field| field["type"] == "consent");
    all
}

/// The hub's pages take no card, so they can make no token. Nor do they suggest a country's method for another's money,
/// unless its gateway or the merchant has said so.
fn suits(method: &MethodOut, order: &Order) -> bool {
    let is_foreign = LOCAL.iter().any(|&(id, currency)| id == method.id && currency != order.amount.currency.code());
    !(method.requires_token || (is_foreign && method.in_any_currency && order.details.method.is_none()))
}

fn has_page(gateway: &CheckoutGatewayOut) -> bool {
    !gateway.requires_token && !gateway.requires_method
}
