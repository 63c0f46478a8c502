//! One payment, taken through its calls as the hub would, with all that the plugin has reported of it.

use std::collections::{BTreeMap, BTreeSet};

use apipay_gateway::{
    Call, Charge, ChargeAmount, ChargeStatus, ChosenMethod, GatewayError, InstructionsKind, NextAction, Notice,
    Observation, Operation, Params, Payer, Payment, Progress, Refund, RefundStatus, Reply, Source, Unsettled, Verdict,
    Webhook,
};
use apipay_types::{Amount, IntentId, Money, OperationId, Timestamp, encode_uuid};
use url::Url;

use super::books::{Books, are_among, listed};
use super::controls::{Buyer, Visit};
use super::merchant::Merchant;
use super::wire::Loss;
use crate::conformance::payment;
use crate::conformance::report::{Outcome, Stop, fail};

/// Some gateways refuse `example.com`.
const EMAIL: &str = "ana.ruiz@shop.example";
const NAME: &str = "Ana Ruiz";
const PHONE: &str = "+525512345678";
/// From a range that is kept for documentation.
const BUYER_IP: &str = "203.0.113.7";

/// Seconds before each look-up at a payment that the gateway is deciding.
const WAITS_FOR_A_DECISION: [u64; 3] = [2, 10, 30];
/// The same for money that has moved, which a gateway's search may be slow to show.
const WAITS_FOR_THE_BOOKS: [u64; 4] = [0, 10, 120, 3600];

pub const UNDER_WAY: [RefundStatus; 2] = [RefundStatus::Pending, RefundStatus::Succeeded];
const FIX: &str = "report every charge and refund that the gateway has, with the gateway's own amount and status";

#[derive(Clone)]
pub struct Order<'a> {
    pub merchant: &'a Merchant<'a>,
    pub payment: Payment,
    pub progress: Progress,
    pub action: Option<NextAction>,
    pub charges: BTreeMap<String, Charge>,
    pub refunds: Vec<Refund>,
    pub references: BTreeSet<String>,
    watched_until: Option<Timestamp>,
}

impl<'a> Order<'a> {
    pub fn new(merchant: &'a Merchant<'a>) -> Self {
        let way = &merchant.way;
        let amount = Money { amount: way.amount_minor, currency: way.currency };
        let mut payment = payment::new(IntentId::new(), &new_key(), amount, merchant.now());
        let [email, name, phone] = [EMAIL, NAME, PHONE].map(|text| Some(text.to_owned()));
        payment.payer = Payer { email, name, phone, tax_id: None };
        payment.context.method = way.method_id().map(|id| ChosenMethod { id: id.to_owned(), fields: Params::new() });
        payment.context.buyer_ip = Some(BUYER_IP.to_owned());
        Self {
            merchant,
            payment,
            progress: Progress::Undetermined,
            action: None,
            charges: BTreeMap::new(),
            refunds: Vec::new(),
            references: BTreeSet::new(),
            watched_until: None,
        }
    }

    /// Created, and waiting for its buyer or decided.
    pub async fn opened(merchant: &'a Merchant<'a>) -> Outcome<Self> {
        let mut order = Self::new(merchant);
        order.open().await?;
        Ok(order)
    }

    /// The same, for a case that needs a buyer.
    pub async fn payable(merchant: &'a Merchant<'a>) -> Outcome<Self> {
        let order = Self::opened(merchant).await?;
        if !order.awaits_buyer() {
            return Err(Stop::not_applicable("the gateway decides it with no buyer"));
        }
        Ok(order)
    }

    pub async fn paid(merchant: &'a Merchant<'a>) -> Outcome<Self> {
        let mut order = Self::opened(merchant).await?;
        order.complete().await?;
        Ok(order)
    }

    pub async fn open(&mut self) -> Outcome {
        self.perform(&self.creation()).await?;
        self.await_decision().await
    }

    pub async fn await_decision(&mut self) -> Outcome {
        for seconds in WAITS_FOR_A_DECISION {
            if matches!(self.progress, Progress::Processing | Progress::Undetermined) && self.captured().is_empty() {
                self.merchant.wait(seconds).await?;
                self.look_up(None, Vec::new()).await?;
            }
        }
        Ok(())
    }

    /// Has the buyer pay and come back, if one is needed, and sees the money reported.
    pub async fn complete(&mut self) -> Outcome {
        if self.awaits_buyer() {
            let returned = self.pay().await?;
            self.come_back(returned).await?;
        }
        self.catch_up(1).await
    }

    pub fn operation(&self) -> Operation {
        Operation { id: new_key(), started_at: self.merchant.now(), attempt: 1 }
    }

    pub fn creation(&self) -> Call {
        let Merchant { way, capabilities, .. } = self.merchant;
        let mut payment = self.payment.clone();
        if let Some(chosen) = &mut payment.context.method {
            let mut fields = way.fields.clone();
            let asked = capabilities.method(&chosen.id).into_iter().flat_map(|method| &method.fields);
            for field in asked {
                let detail = [("email", EMAIL), ("name", NAME)].into_iter().find(|(name, _)| *name == field.name);
                detail.into_iter().for_each(|(name, value)| _ = fields.entry(name.into()).or_insert(value.into()));
            }
            chosen.fields = fields.into_iter().collect();
        }
        let source = way.token.clone().map_or(Source::Hosted, Source::Token);
        Call::CreatePayment { payment, operation: self.operation(), source, params: Params::new() }
    }

    pub fn confirmation(&self, returned: Params) -> Call {
        Call::ConfirmPayment { payment: self.payment.clone(), operation: self.operation(), returned }
    }

    /// Makes a call, and keeps what it reports.
    pub async fn attempt(&mut self, call: &Call, loss: Option<Loss>) -> Outcome<Result<Observation, GatewayError>> {
        Ok(self.merchant.call(call, loss).await?.map(|reply| match reply {
            Reply::Observation(observation) => {
                self.absorb(&observation);
                *observation
            }
            _ => Observation::default(),
        }))
    }

    /// The same, for a call that has no reason to fail.
    pub async fn perform(&mut self, call: &Call) -> Outcome {
        match self.attempt(call, None).await? {
            Ok(_) => Ok(()),
            Err(error) => fail(
                format!("{} failed: {error}", call.name()),
                "mend the plugin, or the simulator if the real gateway takes this request",
            ),
        }
    }

    /// An error says no more than `undetermined` does.
    pub async fn look_up(&mut self, unsettled: Option<Unsettled>, hints: Vec<String>) -> Outcome<Observation> {
        let call = Call::FetchStatus { payment: self.payment.clone(), unsettled, hints };
        Ok(self.attempt(&call, None).await?.unwrap_or_default())
    }

    /// Gives what the browser brings back.
    pub async fn pay(&self) -> Outcome<Params> {
        match self.visit(Buyer::default()).await? {
            Visit::Paid(returned) => Ok(returned),
            Visit::Impossible(reason) => {
                fail(format!("the buyer could not pay: {reason}"), "open a payment that can be paid")
            }
            Visit::Unknown => unknown_payment(),
        }
    }

    /// The same, for a buyer whom the gateway may not allow.
    pub async fn pay_oddly(&self, buyer: Buyer) -> Outcome<Params> {
        match self.visit(buyer).await? {
            Visit::Paid(returned) => Ok(returned),
            Visit::Impossible(reason) => Err(Stop::not_applicable(reason)),
            Visit::Unknown => unknown_payment(),
        }
    }

    pub async fn visit(&self, buyer: Buyer) -> Outcome<Visit> {
        let url = match &self.action {
            Some(NextAction::Redirect(redirect)) if redirect.fields.is_empty() => Some(redirect.url.clone()),
            Some(NextAction::Redirect(redirect)) => {
                Url::parse_with_params(&redirect.url, &redirect.fields).ok().map(String::from)
            }
            Some(NextAction::Instructions(instructions)) => instructions.url.clone(),
            None => None,
        };
        let ids = [self.host_ids(), self.gateway_ids()].concat();
        let visit = self.merchant.simulator.pay(&Buyer { ids, url, ..buyer }).await?;
        self.merchant.note(if matches!(visit, Visit::Paid(_)) { "the buyer pays" } else { "the buyer cannot pay" });
        Ok(visit)
    }

    pub async fn come_back(&mut self, returned: Params) -> Outcome {
        if returned.is_empty() { Ok(()) } else { self.perform(&self.confirmation(returned)).await }
    }

    /// Follows a webhook as the hub would. Gives its verdict, and whether it named this payment.
    pub async fn hear(&mut self, webhook: &Webhook) -> Outcome<(Verdict, bool)> {
        let verdict = match self.merchant.call(&Call::VerifyWebhook { webhook: webhook.clone() }, None).await? {
            Ok(Reply::Verification(verification)) => verification.verdict,
            _ => Verdict::Ignore,
        };
        if !matches!(verdict, Verdict::Valid | Verdict::Unsigned) {
            return Ok((verdict, false));
        }
        let notices = match self.merchant.call(&Call::ResolveWebhook { webhook: webhook.clone() }, None).await? {
            Ok(Reply::Notices(notices)) => notices,
            _ => Vec::new(),
        };
        let ours: Vec<Notice> = notices.into_iter().filter(|notice| self.is_named_by(notice)).collect();
        for notice in &ours {
            match notice.observation.as_ref().filter(|_| verdict == Verdict::Valid) {
                Some(observation) => self.absorb(observation),
                None => drop(self.look_up(None, notice.hint.references.clone()).await?),
            }
        }
        Ok((verdict, !ours.is_empty()))
    }

    fn is_named_by(&self, notice: &Notice) -> bool {
        match notice.hint.payment_id.as_ref().and_then(|id| id.parse::<IntentId>().ok()) {
            Some(id) => id == self.payment.id,
            None => notice.hint.references.iter().any(|reference| self.references.contains(reference)),
        }
    }

    /// Looks it up, with no webhook to help, until the books have `charges` captured and the plugin agrees.
    pub async fn catch_up(&mut self, charges: usize) -> Outcome {
        let mut outcome = Ok(());
        for seconds in WAITS_FOR_THE_BOOKS {
            self.merchant.wait(seconds).await?;
            self.look_up(None, Vec::new()).await?;
            self.capture_hold().await?;
            let books = self.merchant.books().await?;
            self.invents_nothing(&books)?;
            outcome = self.misses_nothing(&books).and_then(|()| match books.captured() {
                held if held.len() < charges => fail(
                    format!("the gateway holds {}, and {charges} were paid", listed(&held)),
                    "have the plugin finish the payment, and the simulator enter each one in its books",
                ),
                _ => Ok(()),
            });
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    async fn capture_hold(&mut self) -> Outcome {
        let Some(hold) = self.charges.values().find(|charge| charge.status == ChargeStatus::Authorized) else {
            return Ok(());
        };
        let target = ChargeAmount { charge_reference: hold.reference.clone(), amount: hold.amount.amount };
        self.perform(&Call::Capture { payment: self.payment.clone(), operation: self.operation(), target }).await
    }

    pub fn invents_nothing(&self, books: &Books) -> Outcome {
        self.compare(books, are_among, |reported, held| reported <= held)
    }

    pub fn misses_nothing(&self, books: &Books) -> Outcome {
        self.compare(books, |reported, held| are_among(held, reported), |reported, held| reported >= held)
    }

    fn compare(
        &self,
        books: &Books,
        charges: fn(&[Money], &[Money]) -> bool,
        sums: fn(Amount, Amount) -> bool,
    ) -> Outcome {
        let (reported, held) = (self.captured(), books.captured());
        if !charges(&reported, &held) {
            return fail(
                format!("it reported {} paid, and the gateway holds {}", listed(&reported), listed(&held)),
                FIX,
            );
        }
        for (what, statuses) in [("refunded", &UNDER_WAY[1..]), ("refunded or on its way", &UNDER_WAY[..])] {
            let (reported, held) = (self.refunded(statuses), books.refunded(statuses));
            if !sums(reported, held) {
                let [reported, held] = [reported, held].map(|amount| Money { amount, ..self.payment.amount });
                return fail(format!("it reported {reported} {what}, and the gateway has {held}"), FIX);
            }
        }
        Ok(())
    }

    pub fn captured(&self) -> Vec<Money> {
        let captured = self.charges.values().filter(|charge| charge.status == ChargeStatus::Captured);
        captured.map(|charge| charge.amount).collect()
    }

    /// A plugin lists refunds, or gives each charge's total, or both.
    pub fn refunded(&self, statuses: &[RefundStatus]) -> Amount {
        let listed = self.refunds.iter().filter(|refund| statuses.contains(&refund.status));
        let totals: Amount = self.charges.values().filter_map(|charge| charge.refunded_total).sum();
        totals.max(listed.map(|refund| refund.amount.amount).sum())
    }

    pub fn awaits_buyer(&self) -> bool {
        matches!(self.progress, Progress::AwaitingBuyer(_))
    }

    /// The gateway itself asks the buyer, who can then pay even if the hub never heard of it.
    pub fn prompts_buyer(&self) -> bool {
        matches!(&self.action, Some(NextAction::Instructions(it)) if it.kind == InstructionsKind::Approval)
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.progress, Progress::Failed(_) | Progress::Canceled | Progress::Expired)
    }

    /// Whether the hub would look the payment up again.
    pub fn is_watched(&self) -> bool {
        !self.is_closed() || self.watched_until.is_some_and(|until| until > self.merchant.now())
    }

    pub fn host_ids(&self) -> Vec<String> {
        vec![self.payment.id.to_string(), self.payment.order_id.clone()]
    }

    pub fn gateway_ids(&self) -> Vec<String> {
        let known = self.payment.gateway_reference.iter().chain(&self.references).chain(self.charges.keys());
        let mut seen = BTreeSet::new();
        known.filter(|id| seen.insert(*id)).cloned().collect()
    }

    /// `minor` rounded down to an amount that the account takes, and to whole units if that leaves any.
    pub fn rounded(&self, minor: u64) -> Amount {
        let currency = self.payment.amount.currency;
        let rule = self.merchant.capabilities.currencies.iter().find(|rule| rule.code == currency.code());
        let least = rule.map_or(1, |rule| u64::from(rule.multiple_of).max(1));
        let whole = least.max(10_u64.pow(currency.exponent().into()));
        let step = if minor >= whole { whole } else { least };
        Amount::try_from((minor - minor % step).max(least)).unwrap_or(Amount::MAX)
    }

    fn absorb(&mut self, seen: &Observation) {
        payment::absorb(&mut self.payment, seen);
        self.references.extend(seen.references.iter().cloned());
        let until = seen.look_again.map(|look| look.until);
        if seen.progress == Progress::Undetermined {
            self.watched_until = until.or(self.watched_until);
        } else {
            (self.progress, self.watched_until) = (seen.progress.clone(), until);
        }
        if let Progress::AwaitingBuyer(Some(action)) = &seen.progress {
            self.action = Some(action.clone());
        }
        for charge in &seen.charges {
            let known = self.charges.entry(charge.reference.clone()).or_insert_with(|| charge.clone());
            if known.status != ChargeStatus::Captured || charge.status == ChargeStatus::Captured {
                *known = Charge { refunded_total: charge.refunded_total.or(known.refunded_total), ..charge.clone() };
            }
        }
        for refund in &seen.refunds {
            let same = |ours: &Option<String>, theirs: &Option<String>| ours.is_some() && ours == theirs;
            let is_it =
                |it: &Refund| same(&it.reference, &refund.reference) || same(&it.operation_id, &refund.operation_id);
            self.refunds.retain(|known| !is_it(known));
            self.refunds.push(refund.clone());
        }
    }
}

fn new_key() -> String {
    encode_uuid(OperationId::new().uuid())
}

fn unknown_payment<T>() -> Outcome<T> {
    fail(
        "the simulator's buyer found no such payment",
        "have the simulator know it by one of the buyer's `ids`, or by its `url`",
    )
}
