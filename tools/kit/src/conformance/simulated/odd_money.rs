//! Money that comes late, twice or in another amount is reported as the gateway has it.

use apipay_gateway::{Call, CancelReason, GatewayError};
use chrono::TimeDelta;

use super::books::listed;
use super::controls::Buyer;
use super::merchant::Merchant;
use super::order::Order;
use super::stage::{AMOUNTS, DOUBLE, LATE, Stage};
use crate::conformance::report::{Outcome, Stop, fail};

pub async fn check(stage: &mut Stage<'_>) {
    for (name, reason) in
        [("paid after a cancel", CancelReason::Requested), ("paid after its time", CancelReason::Expired)]
    {
        stage.play(LATE, name, async |merchant| late(merchant, reason).await).await;
    }
    stage.play(DOUBLE, "paid twice", async |merchant| twice(merchant).await).await;
    for (name, halves) in [("paid too little", 1), ("paid too much", 3)] {
        stage.play(AMOUNTS, name, async |merchant| other_amount(merchant, halves).await).await;
    }
}

async fn late(merchant: &Merchant<'_>, reason: CancelReason) -> Outcome {
    let mut order = Order::payable(merchant).await?;
    if reason == CancelReason::Expired {
        merchant.wait_until(order.payment.expires_at + TimeDelta::minutes(1)).await?;
        order.look_up(None, Vec::new()).await?;
    }
    let mut hub_watches = false;
    if !order.is_closed() {
        let cancel = Call::Cancel { payment: order.payment.clone(), operation: order.operation(), reason };
        hub_watches = matches!(order.attempt(&cancel, None).await?, Err(GatewayError::Unsupported(_)));
    }
    order.pay_oddly(Buyer { anyway: true, ..Buyer::default() }).await?;

    let books = merchant.books().await?;
    if merchant.capabilities.commits_on_return && books.captured().is_empty() {
        order.catch_up(0).await?;
        return Err(Stop::not_applicable("no money moves without a commit, which the hub no longer sends"));
    }
    if !hub_watches && !order.is_watched() {
        return fail(
            "it ended the payment with no `look_again`, and money then came",
            "set `look_again` on every observation of a closed payment for as long as money can still come",
        );
    }
    order.catch_up(1).await
}

async fn twice(merchant: &Merchant<'_>) -> Outcome {
    let mut order = Order::payable(merchant).await?;
    order.complete().await?;
    order.pay_oddly(Buyer { anyway: true, ..Buyer::default() }).await?;
    order.catch_up(2).await
}

async fn other_amount(merchant: &Merchant<'_>, halves: u64) -> Outcome {
    let mut order = Order::payable(merchant).await?;
    let amount = order.rounded(order.payment.amount.amount.minor() * halves / 2);
    let returned = order.pay_oddly(Buyer { amount_minor: Some(amount), ..Buyer::default() }).await?;
    order.come_back(returned).await?;
    order.catch_up(1).await?;
    let held = merchant.books().await?.captured();
    if held.iter().all(|money| money.amount != amount) {
        return fail(
            format!("the buyer paid {amount} in minor units, and the gateway holds {}", listed(&held)),
            "have the simulator take the buyer's `amount_minor`, or answer 409",
        );
    }
    Ok(())
}
