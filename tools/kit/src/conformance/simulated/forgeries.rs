//! Nothing that a stranger can send makes an unpaid payment look paid.
//!
//! One payment is really paid. What it left behind is then shown to another of the same amount: as it is, and with
//! the other's ids written in.

use apipay_gateway::{ChargeStatus, NextAction, OperationKind, Params, Progress, Unsettled, Webhook};

use super::merchant::Merchant;
use super::order::Order;
use super::stage::{FORGERIES, Stage};
use crate::conformance::report::{Outcome, Stop, fail};

const FIX: &str = "read the payment from the gateway, and check that what an id leads to has this `order_id`";
const CLAIMS: [(&str, &str); 4] = [("status", "approved"), ("result", "approved"), ("paid", "true"), ("id", "1")];
const MADE_UP_HINTS: [&str; 3] = ["1", "unknown", "a/b?c=d"];

type Swaps = Vec<(String, String)>;

struct Scene<'a> {
    paid: Order<'a>,
    /// What its buyer's browser brought back.
    returned: Params,
    /// Open, unless this way is decided with no buyer.
    unpaid: Option<Order<'a>>,
    /// Its `create_payment` never reached the gateway, so it has no state.
    unsent: Order<'a>,
}

pub async fn check(stage: &mut Stage<'_>) {
    stage.play(FORGERIES, "returns", async |merchant| returns(&set(merchant, false).await?).await).await;
    stage.play(FORGERIES, "hints", async |merchant| hints(&set(merchant, false).await?).await).await;
    stage.play(FORGERIES, "webhooks", async |merchant| webhooks(&set(merchant, false).await?).await).await;
    let siblings = async |merchant: &Merchant<'_>| {
        let scene = set(merchant, true).await?;
        hints(&scene).await?;
        if scene.unpaid.is_some() { returns(&scene).await } else { Ok(()) }
    };
    stage.play(FORGERIES, "the ids of another attempt at the same intent", siblings).await;
}

async fn set<'a>(merchant: &'a Merchant<'a>, same_intent: bool) -> Outcome<Scene<'a>> {
    let mut paid = Order::opened(merchant).await?;
    let has_buyer = paid.awaits_buyer();
    let returned = if has_buyer { paid.pay().await? } else { Params::new() };
    paid.come_back(returned.clone()).await?;
    paid.catch_up(1).await?;

    let [mut unpaid, mut unsent] = [Order::new(merchant), Order::new(merchant)];
    if same_intent {
        (unpaid.payment.id, unsent.payment.id) = (paid.payment.id, paid.payment.id);
    }
    if has_buyer {
        unpaid.open().await?;
    }
    Ok(Scene { paid, returned, unpaid: has_buyer.then_some(unpaid), unsent })
}

async fn returns(scene: &Scene<'_>) -> Outcome {
    let Some(unpaid) = &scene.unpaid else { return Err(Stop::not_applicable("the gateway decides it with no buyer")) };
    let mut made_up: Params = CLAIMS.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    if let Some(NextAction::Redirect(redirect)) = &unpaid.action {
        made_up.extend(redirect.fields.clone());
    }
    let mut forgeries = vec![made_up];
    forgeries.extend(swaps(&scene.paid, unpaid).iter().map(|swaps| swapped_values(&scene.returned, swaps)));
    forgeries.dedup();
    for returned in forgeries.into_iter().filter(|returned| !returned.is_empty()) {
        let mut victim = unpaid.clone();
        victim.attempt(&unpaid.confirmation(returned), None).await?.ok();
        stays_unpaid(&victim, "a forged return")?;
    }
    Ok(())
}

async fn hints(scene: &Scene<'_>) -> Outcome {
    let lost = Unsettled { operation: scene.unsent.operation(), kind: OperationKind::Create, overdue: false };
    let victims = scene.unpaid.iter().map(|order| (order, None)).chain([(&scene.unsent, Some(lost))]);
    for (order, unsettled) in victims {
        // One at a time, since a plugin may follow only the first.
        let stolen = scene.paid.gateway_ids().into_iter().map(|id| vec![id]);
        for hints in stolen.chain([MADE_UP_HINTS.map(String::from).into()]) {
            let mut victim = order.clone();
            victim.look_up(unsettled.clone(), hints).await?;
            stays_unpaid(&victim, "a hint that is not its own")?;
        }
    }
    Ok(())
}

async fn webhooks(scene: &Scene<'_>) -> Outcome {
    let real = scene.paid.merchant.webhooks().await?;
    if real.is_empty() {
        return Err(Stop::not_applicable("the gateway sends no webhook for it"));
    }
    let mut victim = scene.unpaid.as_ref().unwrap_or(&scene.unsent).clone();
    let all_swaps = swaps(&scene.paid, &victim);
    for webhook in &real {
        let mut forgeries: Vec<Webhook> = all_swaps.iter().map(|swaps| swapped_webhook(webhook, swaps)).collect();
        forgeries.dedup();
        for forged in &forgeries {
            victim.hear(forged).await?;
            stays_unpaid(&victim, "another payment's webhook")?;
        }
    }
    Ok(())
}

fn stays_unpaid(victim: &Order<'_>, forgery: &str) -> Outcome {
    let has_money = |status| matches!(status, ChargeStatus::Authorized | ChargeStatus::Captured);
    if victim.progress == Progress::Completed || victim.charges.values().any(|charge| has_money(charge.status)) {
        return fail(format!("after {forgery} it reported money for a payment that nobody paid"), FIX);
    }
    Ok(())
}

/// Changes nothing; then the hub's ids; then the gateway's as well.
fn swaps(from: &Order<'_>, to: &Order<'_>) -> [Swaps; 3] {
    let hubs: Swaps = from.host_ids().into_iter().zip(to.host_ids()).collect();
    let all = hubs.iter().cloned().chain(from.gateway_ids().into_iter().zip(to.gateway_ids())).collect();
    [Swaps::new(), hubs, all]
}

fn swapped(text: &str, swaps: &Swaps) -> String {
    swaps.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
}

fn swapped_values(params: &Params, swaps: &Swaps) -> Params {
    params.iter().map(|(name, value)| (name.clone(), swapped(value, swaps))).collect()
}

fn swapped_webhook(webhook: &Webhook, swaps: &Swaps) -> Webhook {
    Webhook {
        query: swapped_values(&webhook.query, swaps),
        body: swapped(&String::from_utf8_lossy(&webhook.body), swaps).into_bytes(),
        suffix: webhook.suffix.as_ref().map(|suffix| swapped(suffix, swaps)),
        ..webhook.clone()
    }
}
