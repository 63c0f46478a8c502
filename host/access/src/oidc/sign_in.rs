//! Signing in at the provider, and asking it later whether that person may still be here, and in which role.

use apipay_api_types::{Error, ErrorKind, Result};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use reqwest::{RequestBuilder, StatusCode};
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use url::Url;

use super::provider::{Oidc, Provider, unreachable};
use crate::{Operator, credential::random_text};

/// What a browser keeps while it is away at the provider.
#[derive(Serialize, Deserialize)]
pub struct PendingSignIn {
    pub state: String,
    nonce: String,
    verifier: String,
    redirect_uri: String,
}

/// What a sign-in leaves the hub to ask with. Has no `Debug`, so that it cannot reach a log.
#[derive(Serialize, Deserialize)]
pub struct ProviderTokens {
    subject: String,
    access: Option<String>,
    refresh: Option<String>,
}

impl ProviderTokens {
    fn new(claims: &Value, answer: &Value) -> Self {
        let subject = claims["sub"].as_str().unwrap_or_default().to_owned();
        let mut tokens = Self { subject, access: None, refresh: None };
        tokens.renew(answer);
        tokens
    }

    fn renew(&mut self, answer: &Value) {
        let token = |name: &str| answer[name].as_str().map(str::to_owned);
        self.access = token("access_token");
        self.refresh = token("refresh_token").or(self.refresh.take());
    }
}

impl Oidc {
    /// Where to send the browser, and what it must bring back.
    pub async fn begin_sign_in(&self, redirect_uri: String) -> Result<(Url, PendingSignIn)> {
        let verifier = random_text() + &random_text();
        let pending = PendingSignIn { state: random_text(), nonce: random_text(), verifier, redirect_uri };
        let mut url = self.provider(|_| true).await?.endpoints.authorization_endpoint.clone();
        url.query_pairs_mut().extend_pairs([
            ("response_type", "code"),
            ("client_id", &self.config.client_id),
            ("scope", &self.config.scopes),
            ("redirect_uri", &pending.redirect_uri),
            ("state", &pending.state),
            ("nonce", &pending.nonce),
            ("code_challenge", &BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&pending.verifier))),
            ("code_challenge_method", "S256"),
        ]);
        Ok((url, pending))
    }

    pub async fn finish_sign_in(&self, pending: &PendingSignIn, code: &str) -> Result<(Operator, ProviderTokens)> {
        let grant = [("code", code), ("redirect_uri", &pending.redirect_uri), ("code_verifier", &pending.verifier)];
        let request = self.token_request(&*self.provider(|_| true).await?, "authorization_code", &grant);
        let response = request.send().await.map_err(unreachable)?;
        let answer: Value = response.json().await.map_err(unreachable)?;
        let refused =
            || Error::unauthorized(format!("The identity provider refused the sign-in: {}.", answer["error"]));
        let claims = self.verify(answer["id_token"].as_str().ok_or_else(refused)?, &self.config.client_id).await?;
        if claims["nonce"] != pending.nonce {
            return Err(Error::unauthorized("The ID token belongs to another sign-in."));
        }
        Ok((self.operator_in(&claims)?, ProviderTokens::new(&claims, &answer)))
    }

    /// `None` if the provider no longer vouches for them in any role, and an error if it cannot be asked.
    /// `tokens` are to be kept either way, since a refresh token may work only once.
    pub(crate) async fn confirm(&self, tokens: &mut ProviderTokens) -> Result<Option<Operator>> {
        let claims = self.present_claims(tokens).await?.filter(|claims| claims["sub"] == tokens.subject);
        Ok(claims.and_then(|claims| self.operator_in(&claims).ok()))
    }

    fn token_request(&self, provider: &Provider, grant_type: &str, grant: &[(&str, &str)]) -> RequestBuilder {
        let mut form = [&[("grant_type", grant_type), ("client_id", &self.config.client_id)], grant].concat();
        form.extend(self.config.client_secret.as_ref().map(|secret| ("client_secret", secret.expose_secret())));
        self.http.post(provider.endpoints.token_endpoint.clone()).form(&form)
    }

    /// From a new ID token if the provider gives one, and otherwise from its UserInfo endpoint.
    async fn present_claims(&self, tokens: &mut ProviderTokens) -> Result<Option<Value>> {
        let provider = self.provider(|_| true).await?;
        if let Some(refresh) = tokens.refresh.clone() {
            let request = self.token_request(&provider, "refresh_token", &[("refresh_token", &refresh)]);
            let Some(answer) = ask(request).await? else { return Ok(None) };
            tokens.renew(&answer);
            if let Some(id_token) = answer["id_token"].as_str() {
                return match self.verify(id_token, &self.config.client_id).await {
                    Err(error) if error.kind == ErrorKind::Unauthorized => Ok(None),
                    claims => claims.map(Some),
                };
            }
        }
        match (&provider.endpoints.userinfo_endpoint, &tokens.access) {
            (Some(endpoint), Some(access)) => ask(self.http.get(endpoint).bearer_auth(access)).await,
            _ => Ok(None),
        }
    }
}

/// `None` for a refusal, or an answer that is not JSON, as a signed one from UserInfo is not.
async fn ask(request: RequestBuilder) -> Result<Option<Value>> {
    let response = request.send().await.map_err(unreachable)?;
    let passing = matches!(response.status(), StatusCode::REQUEST_TIMEOUT | StatusCode::TOO_MANY_REQUESTS);
    if response.status().is_client_error() && !passing {
        return Ok(None);
    }
    let body = response.error_for_status().map_err(unreachable)?.bytes().await.map_err(unreachable)?;
    Ok(serde_json::from_slice(&body).ok())
}
