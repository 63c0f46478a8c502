//! What a confirm would do with a payment, without making one.

use apipay_access::Operator;
use apipay_api_types::{
    Error, Result, check,
    payments::{PaymentIntentIn, methods},
    routing::{RoutingExplanationOut, RoutingStepOut},
};
use apipay_domain::payment::{Answers, Intent, IntentSecrets, Order, OrderDetails, Payment, Way};
use apipay_gateway::{CARD, Candidate, Payer};
use apipay_types::{IntentId, Money, Scope};

use crate::{OptionsFor, candidates::is_named, fit::Wanted, routing::Routing, rules};

/// Only the fields that bear on the choice are read. Of a token, only that there is one.
pub async fn explain(
    routing: &Routing,
    operator: &Operator,
    scope: Scope,
    input: PaymentIntentIn,
) -> Result<RoutingExplanationOut> {
    // For its 404.
    rules::get(routing, operator, scope).await?;
    // The rules may have just been saved through another node.
    routing.rules.refresh(&routing.store).await?;
    let (id, order, tokens) = (IntentId::new(), order(&input)?, input.payment_tokens.unwrap_or_default());
    let (method, given) = (order.details.method.as_deref(), &methods::field_values(input.method_fields)?);
    let way = match (order.payment_method_id, input.payment_token.is_some() || !tokens.is_empty()) {
        (None, false) => Way::Hosted(method),
        _ if method.is_some_and(|id| id != CARD) => return Err(Error::invalid("method", "must be card with a card")),
        (Some(_), true) => return Err(Error::invalid("payment_method_id", "cannot be given with a token")),
        (Some(_), false) => Way::SavedCard,
        (None, true) => Way::Token,
    };
    let (named, has_card) = (input.gateway_id.as_deref(), Vec::from_iter(tokens.keys().map(String::as_str)));
    let mut candidates = routing.candidates(scope, id, None).await?;
    routing.fetch_options(&mut candidates, &order, OptionsFor::Checking(way.method().or(Some(CARD)))).await;
    let answers = Answers::new(given, given, &order);
    let wanted = Wanted { order: &order, way, answers, named, has_card: &has_card };
    has_card.iter().try_for_each(|name| candidates.require_known(name))?;
    let why_not = |each: &Candidate| {
        let has_it = has_card.is_empty() || has_card.iter().any(|name| is_named(&each.account.gateway_id, name));
        (!has_it).then(|| "It does not have this card.".to_owned())
    };
    let plan = candidates.router.plan(&wanted, &candidates.all, why_not, id.uuid().as_u64_pair().1);
    let (why, place) = match (plan, named) {
        (_, Some(_)) => ("A gateway_id overrides all rules, and never fails over.", "It is the gateway_id."),
        (Some(plan), None) => {
            let mut explanation = RoutingExplanationOut::from(plan);
            if way == Way::SavedCard {
                explanation.reason += " Only those where the customer has saved this card are tried.";
            }
            return Ok(explanation);
        }
        (None, None) if way == Way::SavedCard => {
            let reason = "No rule matches this payment, so the card is charged where it was saved.";
            return Ok(RoutingExplanationOut::without_rule(reason.to_owned(), Vec::new()));
        }
        (None, None) => ("No rule matches this payment.", "It is the only gateway that can take it."),
    };
    let secrets = IntentSecrets::default();
    let now = routing.store.now();
    let payment = Payment::new(Intent::new(id, scope, order.clone(), None, secrets, now, now), Vec::new());
    let step = |(only, _): (&Candidate, _)| RoutingStepOut {
        gateway_id: only.account.gateway_id.clone(),
        reason: place.to_owned(),
    };
    let (reason, gateways) = match candidates.choose(&payment, &wanted) {
        Ok(chosen) => (why.to_owned(), chosen.into_iter().map(step).collect()),
        Err(Error { code, detail, .. }) => {
            (format!("{why} A confirm would be refused with {code}: {detail}"), Vec::new())
        }
    };
    Ok(RoutingExplanationOut::without_rule(reason, gateways))
}

fn order(input: &PaymentIntentIn) -> Result<Order> {
    let metadata = input.metadata.clone().unwrap_or_default();
    check::metadata(&metadata)?;
    if input.amount_minor.is_zero() {
        return Err(Error::invalid("amount_minor", "must be at least 1"));
    }
    let payer = input.payer.clone().unwrap_or_default();
    let details = OrderDetails {
        capture_method: input.capture_method.unwrap_or_default(),
        payer: Payer { email: input.email.clone(), name: payer.name, tax_id: payer.tax_id, phone: payer.phone },
        installments: input.installments.or_else(|| metadata.get("installments")?.trim().parse().ok()),
        metadata,
        method: input.method.as_deref().map(methods::method_id).transpose()?,
        ..OrderDetails::default()
    };
    let (amount, payment_method_id) =
        (Money { amount: input.amount_minor, currency: input.currency }, input.payment_method_id);
    Ok(Order { amount, payment_method_id, reference: None, customer_ref: None, details })
}
