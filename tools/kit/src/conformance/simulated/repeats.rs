//! Within the window that the plugin declares, a call that is sent again moves no money twice.

use apipay_gateway::ChargeStatus;
use chrono::TimeDelta;

use super::books::listed;
use super::merchant::Merchant;
use super::order::UNDER_WAY;
use super::stage::{REPEATS, Stage};
use super::steps::{Ready, Step};
use crate::conformance::payment;
use crate::conformance::report::{Outcome, Stop, fail};

/// Leaves the last repeat time to arrive.
const MARGIN_SECONDS: i64 = 10;

pub async fn check(stage: &mut Stage<'_>) {
    for step in Step::ALL {
        stage.play(REPEATS, step.name(), async |merchant| repeat(merchant, step).await).await;
    }
}

async fn repeat(merchant: &Merchant<'_>, step: Step) -> Outcome {
    let Ready { mut order, mut call, operation, .. } = step.reach(merchant).await?;
    let windows = merchant.capabilities.repeat_windows;
    let window = match step {
        Step::Create => windows.create,
        Step::Commit => windows.confirm,
        Step::Refund => windows.refund,
    };
    if window == 0 {
        return Err(Stop::not_applicable("its repeat window is 0, so the hub never repeats it"));
    }
    let mut first = order.clone();
    first.perform(&call).await?;

    payment::operation(&mut call).into_iter().for_each(|operation| operation.attempt = 2);
    // An error on a repeat says nothing, and leaves the hub to look the payment up.
    let answered = order.attempt(&call, None).await?.is_ok() && step.is_settled(&order);
    if answered && step == Step::Create && order.awaits_buyer() {
        let returned = order.pay().await?;
        order.come_back(returned).await?;
    }
    moved_once(merchant, first.prompts_buyer(), "at once").await?;

    merchant.wait_until(operation.started_at + TimeDelta::seconds(i64::from(window) - MARGIN_SECONDS)).await?;
    payment::operation(&mut call).into_iter().for_each(|operation| operation.attempt = 3);
    merchant.call(&call, None).await?.ok();
    moved_once(merchant, first.prompts_buyer(), "at the end of its window").await?;
    if answered { order.catch_up(0).await } else { Ok(()) }
}

async fn moved_once(merchant: &Merchant<'_>, prompts_buyer: bool, when: &str) -> Outcome {
    let mut statuses = vec![ChargeStatus::Authorized, ChargeStatus::Captured];
    // A second page or voucher is harmless, since nobody was given the first.
    statuses.extend((merchant.way.token.is_some() || prompts_buyer).then_some(ChargeStatus::Pending));
    let books = merchant.books().await?;
    for (what, amounts) in [("charged", books.charges(&statuses)), ("refunded", books.refunds(&UNDER_WAY))] {
        if amounts.len() > 1 {
            return fail(
                format!("after a repeat {when}, the gateway had {what} {}", listed(&amounts)),
                "send `operation.id` as the idempotency key, and declare no longer a window than the gateway keeps it",
            );
        }
    }
    Ok(())
}
