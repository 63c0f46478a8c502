//! Opening an order, and giving one up.

use apipay_plugin_sdk::time::{DAY, SECOND};
use apipay_plugin_sdk::*;

use crate::api::{self, Api, CURRENCY, Page};
use crate::status::{Order, SAVED_CARD_MARK, Status};

pub fn open(api: &Api, payment: &Payment, operation: &Operation) -> Result<Observation> {
    let email =
        payment.payer.email.as_deref().ok_or_else(|| GatewayError::rejected("Flow needs the buyer's e-mail"))?;
    // Without a timeout the order could be paid for ever.
    let timeout = (payment.expires_at.saturating_sub(operation.started_at) / SECOND).max(1);
    let answer = api.post(
        "/payment/create",
        &[
            ("commerceOrder", &payment.order_id),
            ("subject", subject(payment)),
            ("amount", &payment.amount.minor.to_string()),
            ("currency", CURRENCY),
            ("email", email),
            ("timeout", &timeout.to_string()),
            ("urlConfirmation", &api.callback_url(payment)),
            ("urlReturn", &payment.return_url),
        ],
    )?;
    let page: Page = api::success(answer)?.json()?;
    let closes_at = time::now() + timeout * SECOND;
    let mut opened = Observation::redirect(page.redirect().expires_at(closes_at)).with_reference(&page.token);
    opened.gateway_reference = page.flow_order.map(|number| number.0);
    let order = Order { token: Some(page.token), closes_at, ..Order::default() };
    Ok(order.watched(opened).with_state(&order))
}

pub fn charge(api: &Api, payment: &Payment, customer_id: &str) -> Result<Observation> {
    let answer = api.post(
        "/customer/charge",
        &[
            ("customerId", customer_id),
            ("commerceOrder", &payment.order_id),
            ("subject", subject(payment)),
            ("amount", &payment.amount.minor.to_string()),
            ("currency", CURRENCY),
            ("optionals", SAVED_CARD_MARK),
        ],
    )?;
    observe_without_page(api, payment, &api::success(answer)?.json()?)
}

/// After a lost create. Flow does not give a page's token again, so nobody can pay a page that is found open. The hub
/// believes that a saved card was not charged only once the request can no longer be on its way.
pub fn find_lost(api: &Api, payment: &Payment) -> Result<Observation> {
    let answer = api.get("/payment/getStatusByCommerceId", &[("commerceId", &payment.order_id)])?;
    if !api::is_not_found(&answer) {
        let status: Status = api::success(answer).map_err(GatewayError::into_unknown)?.json()?;
        if !status.is_open_page() {
            return observe_without_page(api, payment, &status);
        }
    }
    let failure = Failure::new(FailureCode::ProcessingError, "Flow's answer was lost, and it shows no payment.");
    Ok(Observation::new(Progress::Failed(failure)).look_again(None, payment.opened_at + DAY))
}

/// Flow cannot close an order, so one that is given up stays watched for as long as it can be paid.
pub fn given_up(seen: Observation) -> Observation {
    match seen.progress {
        Progress::AwaitingBuyer(_) => Observation { progress: Progress::Canceled, payable_until: None, ..seen },
        _ => seen,
    }
}

fn observe_without_page(api: &Api, payment: &Payment, status: &Status) -> Result<Observation> {
    let order = Order { flow_order: Some(status.flow_order.0.clone()), ..Order::default() };
    let seen = order.observe(payment, status)?;
    // Only the extended status has the card and the reason for a decline. The result stands without them.
    Ok(order.read(api, payment).ok().filter(|more| !more.charges.is_empty()).unwrap_or(seen).with_state(&order))
}

fn subject(payment: &Payment) -> &str {
    payment.description.as_deref().or(payment.reference.as_deref()).unwrap_or(&payment.id)
}
