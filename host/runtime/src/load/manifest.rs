//! Checks what a plugin says about itself, and puts it in one spelling so that versions can be compared.

use std::collections::BTreeSet;

use apipay_gateway::{Capabilities, Manifest, SecretUse, Setting, SettingError};
use apipay_types::Currency;
use http::HeaderName;
use url::Url;

use crate::{recording::printable, session::is_reserved_header};

const MAX_ITEMS: usize = 50;
const MAX_CHOICES: usize = 300;
const MAX_NAME: usize = 100;
const MAX_TEXT: usize = 1000;

type Checked = Result<(), String>;

pub(super) fn checked(mut manifest: Manifest) -> Result<Manifest, String> {
    let Manifest { id, version, name, settings, test_origins, live_origins, redact, .. } = &mut manifest;
    if !(2..=40).contains(&id.len()) || !is_identifier(id, |c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
    {
        let rule = "2 to 40 lower-case letters, digits, `-` and `_`, starting with a letter";
        return Err(format!("the id {} must be {rule}", quote(id)));
    }
    if version.len() > MAX_NAME || semver::Version::parse(version).is_err() {
        return Err(format!("the version {} must be a semantic version, such as 1.0.0", quote(version)));
    }
    if name.trim().is_empty() {
        return Err("the name is empty".into());
    }
    check_text("the name", name, MAX_NAME)?;
    check_settings(settings)?;
    for origins in [test_origins, live_origins] {
        check_count("origins", origins.len(), MAX_ITEMS)?;
        origins.iter_mut().try_for_each(normalise_origin)?;
    }
    check_count("fields to redact", redact.len(), MAX_CHOICES)?;
    redact.iter().try_for_each(|field| check_text("a field to redact", field, MAX_NAME))?;
    check_count("state formats", manifest.reads_state_formats.len(), MAX_ITEMS)?;
    Ok(manifest)
}

fn check_settings(settings: &mut [Setting]) -> Checked {
    check_count("settings", settings.len(), MAX_ITEMS)?;
    let mut names = BTreeSet::new();
    for setting in settings {
        let name = quote(&setting.name);
        if !names.insert(setting.name.clone()) {
            return Err(format!("the setting {name} is declared twice"));
        }
        check_setting(setting).map_err(|problem| format!("in the setting {name}, {problem}"))?;
    }
    Ok(())
}

fn check_setting(setting: &mut Setting) -> Checked {
    if setting.name.len() > 64 || !is_identifier(&setting.name, |c| c.is_ascii_alphanumeric() || c == '-') {
        return Err("the name must be up to 64 letters, digits, `-` and `_`, starting with a letter".into());
    }
    check_text("the label", &setting.label, MAX_NAME)?;
    check_text("the help", &setting.help.replace('\n', " "), MAX_TEXT)?;
    check_count("choices", setting.choices.len(), MAX_CHOICES)?;
    setting
        .choices
        .iter()
        .chain(&setting.default_value)
        .try_for_each(|value| check_text("a value", value, MAX_TEXT))?;
    if setting.is_secret() && (setting.default_value.is_some() || !setting.choices.is_empty()) {
        return Err("a secret can have no default and no choices".into());
    }
    if !setting.choices.is_empty() && setting.default_value.iter().any(|value| !setting.choices.contains(value)) {
        return Err("the default is not one of the choices".into());
    }
    if setting.is_certificate() && setting.secret_uses.len() > 1 {
        return Err("a client certificate can have no other use".into());
    }
    check_count("secret uses", setting.secret_uses.len(), MAX_ITEMS)?;
    for secret_use in &mut setting.secret_uses {
        if let SecretUse::Header(name) = secret_use {
            match HeaderName::try_from(name.as_str()) {
                Ok(header) if name.len() <= MAX_NAME && !is_reserved_header(&header) => *name = header.to_string(),
                _ => return Err(format!("{} is not a header that a plugin may set", quote(name))),
            }
        }
    }
    Ok(())
}

fn normalise_origin(text: &mut String) -> Checked {
    let is_bare = |url: &Url| url.as_str() == format!("{}/", url.origin().ascii_serialization());
    match Url::parse(text) {
        Ok(url) if url.scheme() == "https" && is_bare(&url) && text.len() <= 300 && !text.contains('*') => {
            *text = url.origin().ascii_serialization();
            Ok(())
        }
        _ => Err(format!(
            "the origin {} must be `https://host[:port]`, with no path or wildcard \
             (to reach a local server, give the account an `endpoint_override`)",
            quote(text)
        )),
    }
}

fn is_identifier(text: &str, allowed: impl Fn(char) -> bool) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic()) && text.chars().all(|c| c == '_' || allowed(c))
}

fn check_text(what: &str, text: &str, limit: usize) -> Checked {
    if text.chars().count() > limit || text.contains(char::is_control) {
        return Err(format!("{what} must be at most {limit} characters, none of them a control character"));
    }
    Ok(())
}

fn check_count(what: &str, count: usize, limit: usize) -> Checked {
    if count > limit { Err(format!("there are {count} {what}, and the limit is {limit}")) } else { Ok(()) }
}

fn quote(text: &str) -> String {
    format!("`{}`", printable(text, MAX_NAME))
}

/// Makes an account's capabilities safe to compute with and to show.
pub(crate) fn checked_capabilities(answer: Result<Capabilities, SettingError>) -> Result<Capabilities, SettingError> {
    let mut capabilities = answer.map_err(|error| SettingError {
        setting: printable(&error.setting, MAX_NAME),
        message: printable(&error.message, MAX_TEXT),
    })?;
    let mut seen = BTreeSet::new();
    // No intent can be in a currency that ISO 4217 lacks, so a rule about one says nothing.
    capabilities.currencies.retain_mut(|rule| {
        let Ok(currency) = rule.code.parse::<Currency>() else { return false };
        rule.code = currency.code().to_owned();
        rule.multiple_of = rule.multiple_of.max(1);
        seen.insert(currency.code())
    });
    for flow in [&mut capabilities.hosted, &mut capabilities.token, &mut capabilities.saved_card].into_iter().flatten()
    {
        let mut seen = BTreeSet::new();
        flow.payer_fields.retain(|field| seen.insert(*field as u8));
        flow.max_installments = flow.max_installments.max(1);
    }
    Ok(capabilities)
}
