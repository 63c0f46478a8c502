//! Who is calling.

use std::sync::Arc;

use apipay_domain::Scope;
use apipay_service::{Demand, Error, Hub, Operator, Result, access::KeyType, payments::browser};
use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, Method, header::AUTHORIZATION, request::Parts},
};
use secrecy::SecretString;

use crate::{ApiError, ApiResult, strangers};

/// Whose idempotency keys a request uses. Authentication leaves it in the request's extensions.
#[derive(Clone)]
pub struct KeyHolder {
    pub scope: Scope,
    /// Empty for a tenant's servers. A buyer's is the client secret, so nobody without it can replay an answer.
    pub name: SecretString,
}

/// A tenant's server, with a secret key.
#[derive(Clone, Copy)]
pub struct Merchant {
    pub scope: Scope,
}

/// A tenant's server, or a browser with a publishable key.
pub struct MerchantOrBuyer {
    pub scope: Scope,
    /// What a browser offered. The use case must check it against the intent.
    pub client_secret: Option<SecretString>,
}

/// An operator on the admin port.
pub struct Admin(pub Operator);

impl FromRequestParts<Arc<Hub>> for Merchant {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, hub: &Arc<Hub>) -> ApiResult<Self> {
        let (scope, kind) = api_key(parts, hub).await?;
        if kind == KeyType::Publishable {
            let detail = "A publishable key can only read and confirm one payment intent. Use a secret key here.";
            return Err(Error::forbidden("secret_key_required", detail).into());
        }
        hub.limits.merchant(scope).await?;
        parts.extensions.insert(KeyHolder { scope, name: SecretString::default() });
        Ok(Self { scope })
    }
}

impl FromRequestParts<Arc<Hub>> for MerchantOrBuyer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, hub: &Arc<Hub>) -> ApiResult<Self> {
        let (scope, kind) = api_key(parts, hub).await?;
        let client_secret = if kind == KeyType::Secret {
            hub.limits.merchant(scope).await?;
            None
        } else {
            let missing = || Error::unauthorized("With a publishable key, send the intent's X-Client-Secret too.");
            let secret = header(&parts.headers, "x-client-secret").ok_or_else(missing)?;
            browser::admit(hub, scope, secret).await?;
            Some(SecretString::from(secret))
        };
        parts.extensions.insert(KeyHolder { scope, name: client_secret.clone().unwrap_or_default() });
        Ok(Self { scope, client_secret })
    }
}

impl FromRequestParts<Arc<Hub>> for Admin {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, hub: &Arc<Hub>) -> ApiResult<Self> {
        if let Some(operator) = parts.extensions.get::<Operator>() {
            strangers::note_known();
            return Ok(Self(operator.clone()));
        }
        let missing = || Error::unauthorized("Send an admin token or an OIDC token as `Authorization: Bearer`.");
        let operator = hub.access.operator(bearer(&parts.headers).ok_or_else(missing)?).await?;
        strangers::note_known();
        parts.extensions.insert(operator.clone());
        Ok(Self(operator))
    }
}

async fn api_key(parts: &Parts, hub: &Hub) -> Result<(Scope, KeyType)> {
    let headers = &parts.headers;
    let missing = || Error::unauthorized("Send your API key as `X-API-Key`, or as `Authorization: Bearer`.");
    let key = header(headers, "x-api-key").or_else(|| bearer(headers)).ok_or_else(missing)?;
    let follows_up = parts.method == Method::POST && parts.uri.path().starts_with("/v1/payment-intents/");
    let demand = if follows_up { Demand::FollowUp } else { Demand::Other };
    hub.admit(demand)?;
    let (scope, kind) = hub.access.api_key(key).await?;
    tracing::Span::current().record("tenant_id", tracing::field::display(scope.tenant_id));
    // Anyone can read a publishable key off a shop's page.
    if kind == KeyType::Secret {
        strangers::note_known();
    }
    hub.admit_tenant(scope.tenant_id, demand)?;
    Ok((scope, kind))
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = header(headers, AUTHORIZATION.as_str())?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    Some(headers.get(name)?.to_str().ok()?.trim()).filter(|value| !value.is_empty())
}
