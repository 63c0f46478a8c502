//! Asking the provider whether someone who signed in may still be here, and in which role.

use reqwest::{RequestBuilder, StatusCode};
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Oidc, unreachable};
use crate::{ErrorKind, Operator, Result};

/// What a sign-in leaves the hub to ask with. Has no `Debug`, so that it cannot reach a log.
#[derive(Serialize, Deserialize)]
pub struct ProviderTokens {
    subject: String,
    access: Option<String>,
    refresh: Option<String>,
}

impl ProviderTokens {
    pub(super) fn new(claims: &Value, answer: &Value) -> Self {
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
    /// `None` if the provider no longer vouches for them in any role, and an error if it cannot be asked.
    /// `tokens` are to be kept either way, since a refresh token may work only once.
    pub(crate) async fn confirm(&self, tokens: &mut ProviderTokens) -> Result<Option<Operator>> {
        let claims = self.present_claims(tokens).await?.filter(|claims| claims["sub"] == tokens.subject);
        Ok(claims.and_then(|claims| self.operator_in(&claims).ok()))
    }

    /// From a new ID token if the provider gives one, and otherwise from its UserInfo endpoint.
    async fn present_claims(&self, tokens: &mut ProviderTokens) -> Result<Option<Value>> {
        let provider = self.provider(|_| true).await?;
        if let Some(refresh) = tokens.refresh.clone() {
            let mut form = vec![
                ("grant_type", "refresh_token"),
                ("refresh_token", refresh.as_str()),
                ("client_id", self.config.client_id.as_str()),
            ];
            form.extend(self.config.client_secret.as_ref().map(|secret| ("client_secret", secret.expose_secret())));
            let request = self.http.post(provider.endpoints.token_endpoint.clone()).form(&form);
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
