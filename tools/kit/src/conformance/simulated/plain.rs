//! With nothing amiss, the gateway takes and returns what was asked, and the plugin says so.

use apipay_gateway::{OperationKind, Verdict};
use apipay_types::Money;

use super::books::listed;
use super::merchant::Merchant;
use super::order::{Order, UNDER_WAY};
use super::stage::{PLAIN, Stage, WEBHOOKS};
use super::steps::{Ready, Step};
use crate::conformance::report::{Outcome, Stop, fail};

const FIX_AMOUNT: &str =
    "the host's amounts are in ISO 4217 minor units: convert them with `amount::to_decimal` or `rescale`";

pub async fn check(stage: &mut Stage<'_>) {
    stage.play(PLAIN, "a payment", async |merchant| payment(merchant).await).await;
    stage.play(PLAIN, "a refund", async |merchant| refund(merchant).await).await;
    stage.play(WEBHOOKS, "news of a payment", async |merchant| news(merchant).await).await;
}

async fn payment(merchant: &Merchant<'_>) -> Outcome {
    if let Some(id) = merchant.way.method.as_ref().filter(|id| merchant.capabilities.method(id).is_none()) {
        return fail(format!("it does not offer the method `{id}`"), "list it in `methods`");
    }
    let mut order = Order::opened(merchant).await?;
    order.invents_nothing(&merchant.books().await?)?;
    let mut never_returned = order.clone();
    order.complete().await?;
    let held = merchant.books().await?.captured();
    if held != [order.payment.amount] {
        return fail(format!("{} was asked, and the gateway took {}", order.payment.amount, listed(&held)), FIX_AMOUNT);
    }
    never_returned.catch_up(1).await
}

async fn refund(merchant: &Merchant<'_>) -> Outcome {
    let Ready { mut order, call, kind, .. } = Step::Refund.reach(merchant).await?;
    order.perform(&call).await?;
    let books = merchant.books().await?;
    order.invents_nothing(&books)?;
    if let OperationKind::Refund(target) = kind {
        let (asked, made) = (Money { amount: target.amount, ..order.payment.amount }, books.refunds(&UNDER_WAY));
        if made != [asked] {
            return fail(format!("a refund of {asked} was asked, and the gateway made {}", listed(&made)), FIX_AMOUNT);
        }
    }
    order.catch_up(1).await
}

/// The buyer never comes back, and nothing but a webhook prompts a look.
async fn news(merchant: &Merchant<'_>) -> Outcome {
    if !merchant.capabilities.webhooks {
        return Err(Stop::not_applicable("the plugin takes no webhooks"));
    }
    let mut order = Order::opened(merchant).await?;
    if order.awaits_buyer() {
        let returned = order.pay().await?;
        if merchant.capabilities.commits_on_return {
            order.clone().come_back(returned).await?;
        }
    }
    let webhooks = merchant.webhooks().await?;
    if webhooks.is_empty() {
        return Err(Stop::not_applicable("the gateway sends no webhook for it"));
    }
    let mut named = false;
    for webhook in &webhooks {
        match order.hear(webhook).await? {
            (Verdict::Invalid(reason), _) => {
                return fail(
                    format!("it called the gateway's own event invalid: {reason}"),
                    "verify the exact bytes that came",
                );
            }
            (_, names_it) => named |= names_it,
        }
    }
    if !named {
        return fail(
            "no event led to the payment",
            "give a notice the payment's id, or an id that an observation listed in `references`",
        );
    }
    let books = merchant.books().await?;
    order.invents_nothing(&books)?;
    order.misses_nothing(&books)
}
