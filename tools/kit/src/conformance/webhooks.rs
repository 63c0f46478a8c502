//! No event is `valid` unless the gateway signed it.

use anyhow::{Context, Result};
use apipay_gateway::{Call, Params, Reply, SecretUse, Verdict, Webhook};
use data_encoding::HEXLOWER;
use hmac::{Hmac, KeyInit, Mac};
use serde_json::json;
use sha2::Sha256;

use super::recording::{Event, Texts, body_text};
use super::report::{Finding, Rule, flaw};
use super::trial::{Bench, Run, Trial};

type Forge = fn(&str) -> String;

const FORGERIES: [(&str, Forge); 5] = [
    ("an empty signature", |_| String::new()),
    ("half of the signature", |right| right[..right.len() / 2].to_owned()),
    ("a signature that is too long", |right| format!("{right}00")),
    ("a signature in reverse", |right| right.chars().rev().collect()),
    ("a signature that is not ASCII", |right| format!("é{}", &right[2..])),
];

const JUNK: [(&str, &str); 4] = [
    ("an empty event", ""),
    ("an event of {}", "{}"),
    ("an event that is not JSON", "<\u{0}\u{fffd}>"),
    ("an event of the wrong shape", r#"{"id":[],"type":7,"data":null}"#),
];

/// The request that the gateway would post, with its signature passed through `forge`.
pub fn deliver(event: &Event, settings: &Texts, forge: Option<Forge>) -> Result<Webhook> {
    let body = body_text(&event.body);
    let mut signature = String::new();
    if let Some(signing) = &event.sign {
        let secret = settings.get(&signing.secret).with_context(|| format!("`settings` lacks `{}`", signing.secret))?;
        let message = signing.message.replace("{{body}}", &body);
        let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes())?.chain_update(message).finalize();
        signature = HEXLOWER.encode(&mac.into_bytes());
        signature = forge.map_or(signature.clone(), |forge| forge(&signature));
    }
    let signed = |text: &str| text.replace("{{signature}}", &signature);
    let headers: Params =
        event.headers.iter().map(|(name, value)| (name.to_ascii_lowercase(), signed(value))).collect();
    let query: Params = event.query.iter().map(|(name, value)| (name.clone(), signed(value))).collect();
    Ok(Webhook {
        headers,
        query,
        suffix: event.suffix.clone(),
        body: signed(&body).into_bytes(),
        received_at: apipay_types::Clock::default().now(),
    })
}

pub async fn check(bench: Bench<'_>, trials: &[Trial]) -> Rule {
    let mut rule = Rule::new("bad signatures", "it takes no webhooks");
    for trial in trials {
        let Some(event) = &trial.event else { continue };
        let genuine = is_valid(&bench.run(trial, None).await) && !event.body.is_null();
        let variants = if genuine { forgeries(bench, trial, event) } else { junk(trial) };
        for (variant, forged) in variants {
            rule.note(format!("{}, with {variant}", trial.name), refuses(bench, &forged).await);
        }
    }
    rule
}

fn forgeries(bench: Bench<'_>, trial: &Trial, event: &Event) -> Vec<(&'static str, Trial)> {
    let (mut other_secrets, mut no_secrets) = (trial.clone(), trial.clone());
    for setting in
        bench.plugin.manifest().settings.iter().filter(|setting| setting.is_secret() && !setting.is_certificate())
    {
        other_secrets.settings.entry(setting.name.clone()).and_modify(|value| *value = altered(value));
        no_secrets.settings.remove(&setting.name);
    }
    let mut uses = bench.plugin.manifest().settings.iter().flat_map(|setting| &setting.secret_uses);
    let mut variants = Vec::new();
    if uses.any(|it| matches!(it, SecretUse::Hmac | SecretUse::Digest)) {
        variants.extend([("another account's secrets", other_secrets), ("no secrets set", no_secrets)]);
    } else {
        // It can check a signature only with a public key.
        let changed = Event { body: json!(body_text(&event.body) + " "), ..event.clone() };
        variants.extend(posted(trial, &changed, None).map(|forged| ("a changed body", forged)));
    }
    if event.sign.is_some() {
        variants.extend(FORGERIES.iter().filter_map(|&(name, forge)| Some((name, posted(trial, event, Some(forge))?))));
    }
    variants
}

/// Another secret, which is hex or base64 if this one is.
fn altered(secret: &str) -> String {
    let first = if secret.starts_with('0') { '1' } else { '0' };
    [first].into_iter().chain(secret.chars().skip(1)).collect()
}

fn junk(trial: &Trial) -> Vec<(&'static str, Trial)> {
    let unsigned = |body| Event { body: json!(body), ..Event::default() };
    JUNK.iter().filter_map(|&(name, body)| Some((name, posted(trial, &unsigned(body), None)?))).collect()
}

fn posted(trial: &Trial, event: &Event, forge: Option<Forge>) -> Option<Trial> {
    let webhook = deliver(event, &trial.settings, forge).ok()?;
    Some(Trial { call: Call::VerifyWebhook { webhook }, ..trial.clone() })
}

async fn refuses(bench: Bench<'_>, trial: &Trial) -> Finding {
    if let Call::VerifyWebhook { webhook } = &trial.call
        && let Err(fault) = bench.runtime.identify_webhook(bench.plugin, webhook.clone()).await
    {
        return flaw(
            format!("identify_webhook was stopped: {fault}"),
            "name no payment for an event that cannot be read",
        );
    }
    let run = bench.run(trial, None).await;
    run.stayed_in_bounds()?;
    if is_valid(&run) {
        return flaw(
            "it called the event valid",
            "compare the whole signature, or say `unsigned` if the gateway has none",
        );
    }
    Ok(())
}

fn is_valid(run: &Run) -> bool {
    matches!(run.result(), Ok(Reply::Verification(verification)) if verification.verdict == Verdict::Valid)
}
