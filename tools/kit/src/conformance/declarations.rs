//! The plugin does what its manifest and capabilities say.

use anyhow::Result;
use apipay_gateway::{CARD, Capabilities, Context, Field, FieldKind, Flow, GatewayError, Manifest, Setting};
use apipay_types::{Amount, Currency};

use super::payment::EMAIL;
use super::recording::{CallName, Event, Recording, Step, Terms, Texts};
use super::report::{Finding, Rule, flaw};
use super::scenario::Scenario;
use super::trial::{Bench, Trial};

/// Also returns the probes that it made, which give the other rules something to try without recordings.
pub async fn check(
    bench: Bench<'_>,
    recordings: &[Recording],
    simulated: Option<&Texts>,
) -> Result<(Rule, Vec<Trial>)> {
    let manifest = bench.plugin.manifest();
    let mut rule = Rule::new("manifest and capabilities", "");
    rule.note("describe", has_origins(manifest));

    let mut probes = Vec::new();
    for (name, settings) in accounts(manifest, recordings, simulated) {
        let case = format!("capabilities, with {name}");
        let capabilities = match bench.runtime.capabilities(bench.plugin, &bench.account(&settings).0).await {
            Ok(Ok(capabilities)) => capabilities,
            Ok(Err(refusal)) => {
                rule.note(case, flaw(format!("it refused {refusal}"), "give a recording `settings` that work"));
                continue;
            }
            Err(fault) => {
                rule.note(case, flaw(fault.to_string(), "return a `SettingError` for settings that cannot work"));
                continue;
            }
        };
        rule.note(case, can_take_payments(&capabilities));
        for probe in probe(&format!("a probe with {name}"), &settings, &capabilities, manifest)? {
            rule.note(&probe.name, is_supported(bench, &probe).await);
            probes.push(probe);
        }
    }
    Ok((rule, probes))
}

/// Each set of settings that the recordings use, or else the simulator's, or else a made-up one.
fn accounts(manifest: &Manifest, recordings: &[Recording], simulated: Option<&Texts>) -> Vec<(String, Texts)> {
    let mut accounts: Vec<(String, Texts)> = Vec::new();
    for recording in recordings {
        if accounts.iter().all(|(_, settings)| *settings != recording.settings) {
            accounts.push((format!("the settings of {}", recording.name), recording.settings.clone()));
        }
    }
    if let Some(settings) = simulated.filter(|_| accounts.is_empty()) {
        accounts.push(("the simulator's settings".to_owned(), settings.clone()));
    }
    if accounts.is_empty() {
        accounts.push(("made-up settings".to_owned(), made_up_settings(manifest)));
    }
    accounts
}

pub fn made_up_settings(manifest: &Manifest) -> Texts {
    let made_up = |setting: &Setting| {
        let value = setting.default_value.as_ref().or(setting.choices.first());
        (setting.name.clone(), value.map_or("123456789012", String::as_str).to_owned())
    };
    manifest.settings.iter().filter(|setting| setting.required || setting.is_secret()).map(made_up).collect()
}

fn has_origins(manifest: &Manifest) -> Finding {
    if !manifest.test_only && manifest.live_origins.is_empty() {
        return flaw("it takes live accounts, but can reach no gateway", "declare a live origin, or `test_only`");
    }
    Ok(())
}

fn flows(capabilities: &Capabilities) -> impl Iterator<Item = &Flow> {
    [&capabilities.hosted, &capabilities.token, &capabilities.saved_card].into_iter().flatten()
}

fn can_take_payments(capabilities: &Capabilities) -> Finding {
    let has_flow = flows(capabilities).any(|flow| flow.automatic_capture || flow.manual_capture);
    if !has_flow && capabilities.method(CARD).is_some() {
        return flaw(
            "it lists the method `card`, and has no flow to pay it",
            "declare a `hosted`, `token` or `saved_card` flow",
        );
    }
    if !has_flow && capabilities.methods.is_empty() {
        return flaw("it offers no way to pay", "declare a `hosted`, `token` or `saved_card` flow, or a method");
    }
    if !capabilities.any_currency && capabilities.currencies.is_empty() {
        return flaw("it takes no currency", "declare its currencies, or `any_currency`");
    }
    match capabilities.currencies.iter().find(|rule| rule.code.parse::<Currency>().is_err()) {
        Some(rule) => flaw(format!("`{}` is not a currency", rule.code), "use ISO 4217 codes"),
        None => Ok(()),
    }
}

/// One of each call that the capabilities promise, for a payment that the plugin knows nothing of.
fn probe(place: &str, settings: &Texts, capabilities: &Capabilities, manifest: &Manifest) -> Result<Vec<Trial>> {
    let holds = flows(capabilities).any(|flow| flow.manual_capture);
    let step = |call| Step { call, ..Step::default() };
    let promised = [
        (capabilities.hosted.is_some(), step(CallName::CreatePayment)),
        (
            capabilities.token.is_some(),
            Step { token: Some("tok_approved".to_owned()), ..step(CallName::CreatePayment) },
        ),
        (capabilities.commits_on_return, step(CallName::ConfirmPayment)),
        (holds, step(CallName::Capture)),
        (holds, step(CallName::Cancel)),
        (capabilities.refunds, step(CallName::Refund)),
        (capabilities.saved_card.is_some() && !capabilities.saves_tokens, step(CallName::StartInscription)),
        (capabilities.saves_tokens, Step { token: Some("tok_approved".to_owned()), ..step(CallName::SaveCard) }),
        (capabilities.registers_webhook, step(CallName::RegisterWebhook)),
        (capabilities.webhooks, Step { webhook: Some(Event::default()), ..step(CallName::VerifyWebhook) }),
        // Without a look-up or a safe repeat, every lost answer would need a person.
        (capabilities.repeat_windows.create == 0 && !manifest.test_origins.is_empty(), step(CallName::FetchStatus)),
    ];

    let currency = capabilities.currencies.iter().find_map(|rule| rule.code.parse().ok());
    let terms = Terms {
        amount_minor: Amount::try_from(100_000_u64)?,
        currency: currency.unwrap_or("USD".parse()?),
        manual_capture: false,
        installments: None,
        payer: None,
        method: None,
        fields: Texts::new(),
        context: Context::default(),
    };
    let mut scenario = Scenario::new(settings.clone(), &terms)?;
    let promised = promised.iter().filter(|(declared, _)| *declared);
    let mut probes = promised.map(|(_, step)| scenario.trial(place, step)).collect::<Result<Vec<_>>>()?;

    for method in &capabilities.methods {
        let amount = terms.amount_minor.max(method.min_amount.unwrap_or_default());
        let terms = Terms {
            amount_minor: amount.min(method.max_amount.unwrap_or(Amount::MAX)),
            currency: method.currencies.first().and_then(|code| code.parse().ok()).unwrap_or(terms.currency),
            method: Some(method.id.clone()),
            fields: method.fields.iter().map(|field| (field.name.clone(), made_up_value(field))).collect(),
            ..terms.clone()
        };
        let listed = method.fields.iter().filter(|field| field.asks_for_options());
        let steps = listed.map(|field| Step { field: Some(field.name.clone()), ..step(CallName::ListOptions) });
        let mut scenario = Scenario::new(settings.clone(), &terms)?;
        for step in steps.chain((method.id != CARD).then(|| step(CallName::CreatePayment))) {
            probes.push(scenario.trial(&format!("{place}, by {}", method.id), &step)?);
        }
    }
    Ok(probes)
}

fn made_up_value(field: &Field) -> String {
    let text = match &field.kind {
        FieldKind::Text(longest) => return "Ana Ruiz".chars().take((*longest).into()).collect(),
        FieldKind::Email => EMAIL,
        FieldKind::Phone(_) => "+573001234567",
        FieldKind::TaxId(_) => "52998224725",
        FieldKind::Select => field.options.first().map_or("1", |option| &option.value),
        FieldKind::Consent => "true",
    };
    text.to_owned()
}

async fn is_supported(bench: Bench<'_>, probe: &Trial) -> Finding {
    let run = bench.run(probe, None).await;
    run.stayed_in_bounds()?;
    match run.result() {
        Err(GatewayError::Unsupported(_)) => flaw(
            "it is unsupported, but the capabilities need it",
            "write this call, or declare less in `capabilities`",
        ),
        _ => Ok(()),
    }
}
