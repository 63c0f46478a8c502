//! The identity provider's endpoints and keys, and checking its JWTs.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use apipay_api_types::{Error, Result, access::Role};
use jsonwebtoken::{AlgorithmFamily, DecodingKey, Validation, errors::ErrorKind, jwk::Jwk};
use secrecy::SecretString;
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Mutex;
use url::Url;

use crate::Operator;

/// How long a key that the provider has withdrawn may still be accepted.
const KEYS_FRESH_FOR: Duration = Duration::from_secs(300);
/// A token with an unknown key prompts a fetch, but no more often than this.
const FETCH_PAUSE: Duration = Duration::from_secs(2);
const TIMEOUT: Duration = Duration::from_secs(10);
const CLOCK_LEEWAY_SECONDS: u64 = 30;

#[derive(Clone, Debug)]
pub struct OidcConfig {
    /// Exactly what tokens carry as `iss`.
    pub issuer: String,
    /// For a provider whose discovery document is not under its issuer.
    pub discovery_url: Option<Url>,
    pub client_id: String,
    pub client_secret: Option<SecretString>,
    /// What the admin API requires as `aud`; the client id if unset.
    pub audience: Option<String>,
    pub scopes: String,
    pub role_claim: String,
    pub tenant_claim: String,
}

pub struct Oidc {
    pub(super) config: OidcConfig,
    pub(super) http: reqwest::Client,
    fetched: Mutex<Fetched>,
}

#[derive(Default)]
struct Fetched {
    provider: Option<(Arc<Provider>, Instant)>,
    tried_at: Option<Instant>,
}

pub(super) struct Provider {
    pub endpoints: Endpoints,
    keys: Vec<(Option<String>, DecodingKey)>,
}

#[derive(Deserialize)]
pub(super) struct Endpoints {
    issuer: String,
    pub authorization_endpoint: Url,
    pub token_endpoint: Url,
    jwks_uri: Url,
    pub userinfo_endpoint: Option<String>,
}

impl Oidc {
    /// The client is not the guarded one: the operator chose this address, which is often on a private network, or
    /// behind the proxy in `HTTPS_PROXY`.
    pub fn new(config: OidcConfig) -> reqwest::Result<Self> {
        let http = reqwest::Client::builder().timeout(TIMEOUT).redirect(reqwest::redirect::Policy::none()).build()?;
        Ok(Self { config, http, fetched: Mutex::default() })
    }

    /// Who holds this bearer token.
    pub async fn operator(&self, jwt: &str) -> Result<Operator> {
        let audience = self.config.audience.as_ref().unwrap_or(&self.config.client_id);
        self.operator_in(&self.verify(jwt, audience).await?)
    }

    pub(super) async fn verify(&self, jwt: &str, audience: &str) -> Result<Value> {
        let refuse = |reason: &str| Error::unauthorized(format!("The token is refused: {reason}."));
        let header = jsonwebtoken::decode_header(jwt).map_err(|_| refuse("it is not a signed JWT"))?;
        let provider = self.provider(|provider| provider.key(header.kid.as_deref()).is_some()).await?;
        let key = provider.key(header.kid.as_deref()).ok_or_else(|| refuse("the provider has no such key"))?;

        // The key decides the algorithm, never the token.
        let mut rules = Validation::new_for_family(key.family());
        rules.set_issuer(&[&self.config.issuer]);
        rules.set_audience(&[audience]);
        rules.set_required_spec_claims(&["exp", "iss", "aud", "sub"]);
        rules.validate_nbf = true;
        rules.leeway = CLOCK_LEEWAY_SECONDS;
        let token = jsonwebtoken::decode(jwt, key, &rules).map_err(|error| match error.kind() {
            ErrorKind::ExpiredSignature => refuse("it has expired"),
            ErrorKind::ImmatureSignature => refuse("it is not valid yet"),
            ErrorKind::InvalidIssuer => refuse("its issuer is not APIPAY_OIDC_ISSUER"),
            ErrorKind::InvalidAudience => refuse("it is meant for another audience"),
            ErrorKind::MissingRequiredClaim(claim) => refuse(&format!("it has no `{claim}` claim")),
            _ => refuse("its signature or its form is wrong"),
        })?;
        Ok(token.claims)
    }

    /// Of several roles, the strongest counts.
    pub(super) fn operator_in(&self, claims: &Value) -> Result<Operator> {
        let OidcConfig { role_claim, tenant_claim, .. } = &self.config;
        let lacks = |what: String| Error::forbidden("forbidden", format!("Your account has no {what}."));
        let role = texts(claims, role_claim).filter_map(|text| text.parse::<Role>().ok()).min();
        let role = role.ok_or_else(|| lacks(format!("ApiPay role in its `{role_claim}` claim")))?;
        let tenant_id = texts(claims, tenant_claim).find_map(|text| text.parse().ok());

        // The subject is what the provider vouches for. An address is only there for people to read.
        let subject = claims["sub"].as_str().unwrap_or_default();
        let actor = match ["email", "emails", "preferred_username"].iter().find_map(|name| texts(claims, name).next()) {
            Some(name) => format!("oidc:{subject:.255} ({name:.255})"),
            None => format!("oidc:{subject:.255}"),
        };
        Operator::new(role, tenant_id, actor.replace(char::is_control, ""))
            .ok_or_else(|| lacks(format!("tenant id in its `{tenant_claim}` claim, which {role} needs")))
    }

    /// What is known of the provider, fetched again if it is old or not `enough`. An outage keeps the old keys.
    pub(super) async fn provider(&self, enough: impl Fn(&Provider) -> bool) -> Result<Arc<Provider>> {
        let mut fetched = self.fetched.lock().await;
        let good =
            fetched.provider.as_ref().is_some_and(|(provider, at)| at.elapsed() < KEYS_FRESH_FOR && enough(provider));
        if !good && fetched.tried_at.is_none_or(|at| at.elapsed() > FETCH_PAUSE) {
            match self.fetch().await {
                Ok(provider) => fetched.provider = Some((Arc::new(provider), Instant::now())),
                Err(error) => tracing::warn!(%error, "the identity provider's keys could not be fetched"),
            }
            fetched.tried_at = Some(Instant::now());
        }
        let provider = fetched.provider.as_ref().map(|(provider, _)| provider.clone());
        provider.ok_or_else(|| Error::unavailable("The identity provider cannot be used. The hub's log says why."))
    }

    async fn fetch(&self) -> Result<Provider> {
        let standard = format!("{}/.well-known/openid-configuration", self.config.issuer.trim_end_matches('/'));
        let endpoints: Endpoints = self.get(self.config.discovery_url.as_ref().map_or(&standard, Url::as_str)).await?;
        if endpoints.issuer != self.config.issuer {
            return Err(Error::unavailable(format!("APIPAY_OIDC_ISSUER must be exactly {}", endpoints.issuer)));
        }
        let set: Value = self.get(endpoints.jwks_uri.as_str()).await?;
        let keys = set["keys"].as_array().into_iter().flatten().filter_map(signing_key).collect();
        Ok(Provider { endpoints, keys })
    }

    async fn get<T: serde::de::DeserializeOwned>(&self, url: &str) -> Result<T> {
        let response = self.http.get(url).send().await.and_then(reqwest::Response::error_for_status);
        response.map_err(unreachable)?.json().await.map_err(unreachable)
    }
}

impl Provider {
    fn key(&self, id: Option<&str>) -> Option<&DecodingKey> {
        self.keys.iter().find(|(own, _)| id.is_none() || own.as_deref() == id).map(|(_, key)| key)
    }
}

/// Leaves out keys for encryption, and shared secrets, which anyone who can read the set could sign with.
fn signing_key(entry: &Value) -> Option<(Option<String>, DecodingKey)> {
    let jwk = Jwk::deserialize(entry).ok().filter(|_| entry["use"] != "enc")?;
    let key = DecodingKey::from_jwk(&jwk).ok().filter(|key| key.family() != AlgorithmFamily::Hmac)?;
    Some((jwk.common.key_id, key))
}

/// The text or texts of a claim, which is named whole or by a path such as `realm_access.roles`.
fn texts<'a>(claims: &'a Value, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let claim = claims.get(name).unwrap_or_else(|| name.split('.').fold(claims, |value, key| &value[key]));
    claim.as_array().map_or(std::slice::from_ref(claim), Vec::as_slice).iter().filter_map(Value::as_str)
}

pub(super) fn unreachable(error: reqwest::Error) -> Error {
    Error::unavailable("The identity provider did not answer properly.").with_cause(error)
}
