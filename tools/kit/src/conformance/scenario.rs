//! Plays a recording, keeping between its steps what the host would keep.

use anyhow::{Context, Result, ensure};
use apipay_gateway::{
    CARD, Call, CancelReason, CardRequest, CardUse, ChargeAmount, ChosenMethod, Initiator, Inscription,
    InscriptionOutcome, Operation, OperationKind, Params, Payment, Reply, Source, Unsettled,
};
use apipay_types::Money;
use serde_json::Value;

use super::matching::{difference, request_difference, result_json};
use super::payment::{self, CUSTOMER, EMAIL, RETURN_URL, TEST_PAGE_URL, absorb};
use super::recording::{CallName, Event, Recording, Step, Terms, Texts};
use super::report::{Finding, Rule, flaw};
use super::script::CacheEntries;
use super::trial::{Bench, Run, Trial};
use super::{amounts, webhooks};

const ORDER_ID: &str = "01kdvdna00e008000000000002";

/// Notes in `rule` whether each step went as recorded, and returns those that did.
pub async fn play(bench: Bench<'_>, recording: &Recording, rule: &mut Rule) -> Result<Vec<Trial>> {
    for name in recording.settings.keys() {
        let declared = bench.plugin.manifest().settings.iter().any(|setting| setting.name == *name);
        ensure!(declared, "the plugin has no setting `{name}`");
    }
    let mut scenario = Scenario::new(recording.settings.clone(), &recording.payment)?;
    let (mut trials, answers) = (Vec::new(), recording.answers());
    for (number, step) in (1..).zip(&recording.steps) {
        let place = || format!("step {number}");
        let step = scenario.read(step).with_context(place)?;
        let trial = scenario.trial(&format!("{} step {number}", recording.name), &step).with_context(place)?;
        let run = bench.run(&trial, None).await;
        let finding = judge(&step, &run).and_then(|()| amounts::judge(&step, &trial.call, &run, &answers));
        let went_astray = finding.is_err();
        rule.note(&trial.name, finding);
        if went_astray {
            break;
        }
        scenario.remember(run);
        trials.push(trial);
    }
    Ok(trials)
}

fn judge(step: &Step, run: &Run) -> Finding {
    const FIX: &str = "change the plugin, or the recording if the gateway has changed";
    run.stayed_in_bounds()?;
    for ((number, sent), exchange) in (1..).zip(&run.sent).zip(&step.exchanges) {
        if let Some(problem) = request_difference(&format!("request {number}"), &exchange.request, sent) {
            return flaw(problem, FIX);
        }
    }
    if let Some(extra) = run.sent.get(step.exchanges.len()) {
        return flaw(format!("it also sent {extra}, which the recording lacks"), FIX);
    }
    let result = result_json(run.result());
    if step.expect["error"].is_null() && run.result().is_err() {
        return flaw(format!("it gave the error {}", result["error"]), FIX);
    }
    if let Some(unsent) = step.exchanges.get(run.sent.len()) {
        return flaw(format!("it never sent {} {}", unsent.request.method, unsent.request.path), FIX);
    }
    difference("result", &step.expect, &result).map_or(Ok(()), |problem| flaw(problem, FIX))
}

pub struct Scenario {
    settings: Texts,
    payment: Payment,
    inscription: Inscription,
    /// How many calls that can move money have been made, and the last of them.
    operations: u32,
    latest: Option<Unsettled>,
    credential: Option<String>,
    event: Option<Event>,
    cache: CacheEntries,
}

impl Scenario {
    pub fn new(settings: Texts, terms: &Terms) -> Result<Self> {
        let opened_at = apipay_types::Clock::default().now();
        let amount = Money { amount: terms.amount_minor, currency: terms.currency };
        let mut payment = payment::new("pi_01kdvdna00e008000000000004".parse()?, ORDER_ID, amount, opened_at);
        (payment.manual_capture, payment.installments) = (terms.manual_capture, terms.installments);
        payment.payer = terms.payer.clone().unwrap_or(payment.payer);
        payment.context = terms.context.clone();
        if let Some(id) = terms.method.clone() {
            payment.context.method = Some(ChosenMethod { id, fields: terms.fields.clone().into_iter().collect() });
        }
        ensure!(terms.method.is_some() || terms.fields.is_empty(), "`fields` needs a `method`");
        let inscription = Inscription {
            id: "ins_01kdvdna00e008000000000008".parse()?,
            order_id: ORDER_ID.to_owned(),
            customer_ref: CUSTOMER.to_owned(),
            email: EMAIL.to_owned(),
            return_url: RETURN_URL.to_owned(),
            test_page_url: Some(TEST_PAGE_URL.to_owned()),
            opened_at,
            expires_at: payment.expires_at,
            state: None,
        };
        let cache = CacheEntries::new();
        Ok(Self { settings, payment, inscription, operations: 0, latest: None, credential: None, event: None, cache })
    }

    fn read(&self, step: &Value) -> Result<Step> {
        let call: CallName = serde_json::from_value(step["call"].clone()).context("`call` must name a call")?;
        let starts_operation = matches!(
            call,
            CallName::CreatePayment
                | CallName::ConfirmPayment
                | CallName::Capture
                | CallName::Cancel
                | CallName::Refund
        );
        let now = self.payment.opened_at;
        let placeholders = [
            ("{{payment_id}}", self.payment.id.to_string()),
            ("{{inscription_id}}", self.inscription.id.to_string()),
            ("{{order_id}}", ORDER_ID.to_owned()),
            ("{{operation_id}}", operation_id(self.operations + u32::from(starts_operation))),
            ("{{unix_time}}", now.timestamp().to_string()),
            ("{{time}}", now.to_rfc3339_opts(chrono::SecondsFormat::Millis, true)),
        ];
        let text = placeholders.iter().fold(step.to_string(), |text, (name, value)| text.replace(name, value));
        let step: Step = serde_path_to_error::deserialize(serde_json::from_str::<Value>(&text)?)?;
        ensure!(step.expect.is_object(), "`expect` must be an object");
        Ok(step)
    }

    pub fn trial(&mut self, place: &str, step: &Step) -> Result<Trial> {
        self.event = step.webhook.clone().or(self.event.take());
        let call = self.call(step)?;
        Ok(Trial {
            name: format!("{place}, {}", call.name()),
            settings: self.settings.clone(),
            event: self.event.clone().filter(|_| matches!(call, Call::VerifyWebhook { .. })),
            call,
            cache: self.cache.clone(),
            exchanges: step.exchanges.clone(),
        })
    }

    fn call(&mut self, step: &Step) -> Result<Call> {
        let (mut payment, inscription) = (self.payment.clone(), self.inscription.clone());
        // Only a creation is given these.
        let fields = payment.context.method.as_mut().map(|method| std::mem::take(&mut method.fields));
        let card_use = payment.context.saved_card_use.take();
        let fields = fields.unwrap_or_default();
        let params: Params = step.params.clone().into_iter().collect();
        let webhook = || webhooks::deliver(self.event.as_ref().context("it needs a `webhook`")?, &self.settings, None);
        Ok(match step.call {
            CallName::CreatePayment => {
                let saved_card = self.credential.clone().map(Source::SavedCard);
                let source = step.token.clone().map(Source::Token).or(saved_card).unwrap_or(Source::Hosted);
                if source != Source::Hosted {
                    self.payment.context.method.get_or_insert(ChosenMethod { id: CARD.into(), fields: Params::new() });
                }
                payment.context.method.clone_from(&self.payment.context.method);
                if matches!(source, Source::SavedCard(_)) {
                    payment.context.saved_card_use =
                        card_use.or(Some(CardUse { initiator: Initiator::Buyer, first: true }));
                }
                Call::CreatePayment { payment, operation: self.start(OperationKind::Create), source, params }
            }
            CallName::ConfirmPayment => {
                Call::ConfirmPayment { payment, operation: self.start(OperationKind::Confirm), returned: params }
            }
            CallName::FetchStatus => {
                let unsettled = self.latest.clone().filter(|_| step.unsettled);
                Call::FetchStatus { payment, unsettled, hints: step.hints.clone() }
            }
            CallName::Capture => {
                let target = self.target(step);
                Call::Capture { payment, operation: self.start(OperationKind::Capture(target.clone())), target }
            }
            CallName::Cancel => {
                let reason = step.reason.clone().unwrap_or(CancelReason::Requested);
                Call::Cancel { payment, operation: self.start(OperationKind::Cancel), reason }
            }
            CallName::Refund => {
                let target = self.target(step);
                Call::Refund { payment, operation: self.start(OperationKind::Refund(target.clone())), target }
            }
            CallName::StartInscription => Call::StartInscription { inscription },
            CallName::FinishInscription => Call::FinishInscription { inscription, returned: params },
            CallName::RevokeMethod => {
                Call::RevokeMethod { credential: self.credential.clone().context("no step has saved a card")? }
            }
            CallName::SaveCard => {
                let token = step.token.clone().context("it needs a `token`")?;
                let (order_id, customer_ref) = (inscription.order_id, inscription.customer_ref);
                Call::SaveCard { request: CardRequest { order_id, token, customer_ref, payer: payment.payer, fields } }
            }
            CallName::ListOptions => Call::ListOptions {
                method: payment.context.method.context("`payment` needs a `method`")?.id,
                field: step.field.clone().context("it needs a `field`")?,
            },
            CallName::RegisterWebhook => Call::RegisterWebhook { replace: step.replace },
            CallName::CheckCredentials => Call::CheckCredentials,
            CallName::VerifyWebhook => Call::VerifyWebhook { webhook: webhook()? },
            CallName::ResolveWebhook => Call::ResolveWebhook { webhook: webhook()? },
        })
    }

    fn start(&mut self, kind: OperationKind) -> Operation {
        self.operations += 1;
        let operation = Operation { id: operation_id(self.operations), started_at: self.payment.opened_at, attempt: 1 };
        self.latest = Some(Unsettled { operation: operation.clone(), kind, overdue: true });
        operation
    }

    /// The latest charge, or one that the plugin cannot know.
    fn target(&self, step: &Step) -> ChargeAmount {
        let charge = self.payment.charges.last();
        ChargeAmount {
            charge_reference: charge.map_or("unknown", |charge| &charge.reference).to_owned(),
            amount: step.amount_minor.or(charge.map(|charge| charge.amount)).unwrap_or(self.payment.amount.amount),
        }
    }

    fn remember(&mut self, run: Run) {
        match run.result() {
            Ok(Reply::Observation(observation)) => absorb(&mut self.payment, observation),
            Ok(Reply::Notices(notices)) => {
                notices.iter().flat_map(|notice| &notice.observation).for_each(|it| absorb(&mut self.payment, it));
            }
            Ok(Reply::InscriptionStarted(start)) => self.inscription.state = Some(start.state.clone()),
            Ok(Reply::InscriptionFinished(InscriptionOutcome::Saved { credential, .. })) => {
                self.credential = Some(credential.clone());
            }
            _ => {}
        }
        self.cache = run.cache;
    }
}

fn operation_id(number: u32) -> String {
    format!("01kdvdna00e0080000001{number:05}")
}
