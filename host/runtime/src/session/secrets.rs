//! Fills in the secrets that a plugin names, where both its manifest and the operator allowed it.

use std::{borrow::Cow, sync::Arc, time::Duration};

use apipay_gateway::{Manifest, SecretUse};
use secrecy::ExposeSecret;
use tokio::time::Instant;
use url::form_urlencoded;

use crate::{CallEnv, env::declared_uses, recording::printable};

const MAX_NAME_CHARS: usize = 64;

/// The powers of a call made for an account.
pub(crate) struct Grant {
    pub(crate) manifest: Arc<Manifest>,
    pub(crate) env: CallEnv,
    pub(crate) network: bool,
    pub(crate) deadline: Instant,
    /// How far the plugin's clock is ahead of the real one.
    pub(crate) ahead: Duration,
}

/// One piece of a header, body or signed message.
pub(crate) enum Part {
    Literal(Vec<u8>),
    Secret { name: String, escaping: Escaping },
}

#[derive(Clone, Copy)]
pub(crate) enum Escaping {
    None,
    Json,
    Form,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SecretError {
    #[error("the secret `{0}` has no value: enter one in the gateway account's settings")]
    NotSet(String),
    #[error("{0}")]
    Denied(String),
    #[error("{0}")]
    Malformed(String),
}

impl Escaping {
    pub(super) fn apply(self, value: &str) -> Cow<'_, str> {
        match self {
            Self::None => value.into(),
            Self::Json => {
                let quoted = serde_json::Value::from(value).to_string();
                quoted[1..quoted.len() - 1].to_owned().into()
            }
            Self::Form => form_urlencoded::byte_serialize(value.as_bytes()).collect::<String>().into(),
        }
    }
}

pub(super) fn placeholder(name: &str) -> String {
    format!("{{{{secret:{}}}}}", printable(name, MAX_NAME_CHARS))
}

/// The parts joined as a recording shows them.
pub(super) fn with_placeholders(parts: &[Part]) -> Vec<u8> {
    let mut joined = Vec::new();
    for part in parts {
        match part {
            Part::Literal(bytes) => joined.extend_from_slice(bytes),
            Part::Secret { name, .. } => joined.extend_from_slice(placeholder(name).as_bytes()),
        }
    }
    joined
}

/// Where a secret is about to go.
pub(super) struct Destination<'a> {
    pub(super) secret_use: SecretUse,
    /// None if it stays in the host.
    pub(super) origin: Option<&'a str>,
}

impl Grant {
    /// Joins the parts with their secrets filled in, to at most `max_bytes`.
    pub(super) fn fill(&self, parts: &[Part], to: &Destination<'_>, max_bytes: usize) -> Result<Vec<u8>, SecretError> {
        let mut joined = Vec::new();
        for part in parts {
            match part {
                Part::Literal(bytes) => joined.extend_from_slice(bytes),
                // Whatever the plugin asked: a bare `/` or `#` would let it send a part, whose echo is not scrubbed.
                Part::Secret { name, .. } if to.secret_use == SecretUse::Url => {
                    joined
                        .extend_from_slice(Escaping::Form.apply(self.reveal(name, to)?).replace('+', "%20").as_bytes());
                }
                Part::Secret { name, escaping } => {
                    joined.extend_from_slice(escaping.apply(self.reveal(name, to)?).as_bytes());
                }
            }
            if joined.len() > max_bytes {
                return Err(SecretError::Denied(format!("the text is over the limit of {max_bytes} bytes")));
            }
        }
        Ok(joined)
    }

    pub(super) fn reveal(&self, name: &str, to: &Destination<'_>) -> Result<&str, SecretError> {
        let allows = |uses: &[SecretUse]| uses.iter().any(|allowed| same_use(allowed, &to.secret_use));
        if !allows(declared_uses(&self.manifest, name)) {
            let (name, secret_use) = (printable(name, MAX_NAME_CHARS), spelling(&to.secret_use));
            return Err(SecretError::Denied(format!(
                "the manifest does not allow this use of the secret `{name}`: \
                 declare a setting `{name}` with `{secret_use}` among its `secret-uses`"
            )));
        }
        let secret = self.env.secrets.get(name).ok_or_else(|| SecretError::NotSet(name.to_owned()))?;
        if secret.uses.contains(&SecretUse::ClientCertificate) && to.secret_use != SecretUse::ClientCertificate {
            return Err(SecretError::Denied(format!(
                "the secret `{name}` is a client certificate, and has no other use"
            )));
        }
        let unbound = match to.origin {
            _ if !allows(&secret.uses) => spelling(&to.secret_use),
            Some(origin) if !secret.origins.iter().any(|bound| bound == origin) => origin.to_owned(),
            _ => return Ok(secret.value.expose_secret()),
        };
        Err(SecretError::Denied(format!(
            "the secret `{name}` was entered for a version that did not ask for `{unbound}`: enter it again to allow that"
        )))
    }
}

fn same_use(a: &SecretUse, b: &SecretUse) -> bool {
    match (a, b) {
        (SecretUse::Header(a), SecretUse::Header(b)) => a.eq_ignore_ascii_case(b),
        _ => a == b,
    }
}

fn spelling(secret_use: &SecretUse) -> String {
    match secret_use {
        SecretUse::Header(name) => format!("header(\"{name}\")"),
        SecretUse::Body => "body".into(),
        SecretUse::Hmac => "hmac".into(),
        SecretUse::Digest => "digest".into(),
        SecretUse::ClientCertificate => "client-certificate".into(),
        SecretUse::Url => "url".into(),
    }
}
