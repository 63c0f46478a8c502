//! Calls to the standard's routes, with the account's certificate and token.

use apipay_plugin_sdk::http::{Request, Response};
use apipay_plugin_sdk::{Account, Part, Result};
use serde::de::DeserializeOwned;

use crate::bank::{Merchant, setting};
use crate::{problem, token};

pub struct Api {
    pub merchant: Merchant,
    scopes: &'static str,
}

impl Api {
    pub fn for_payments(account: &Account) -> Result<Self> {
        Ok(Self { merchant: Merchant::of(account)?, scopes: token::PAYMENT_SCOPES })
    }

    pub fn for_webhooks(account: &Account) -> Result<Self> {
        Ok(Self { merchant: Merchant::of(account)?, scopes: token::WEBHOOK_SCOPES })
    }

    pub fn request(&self, method: &str, path: &str) -> Request {
        let Merchant { origin, bank, account_number, .. } = &self.merchant;
        let request = Request::new(method, format!("{origin}{}{path}", bank.prefix()));
        let request = request.client_certificate(setting::CERTIFICATE);
        match account_number {
            Some(number) => request.header("x-conta-corrente", number),
            None => request,
        }
    }

    /// An error means that there is no token, and so that the bank has not taken up the request.
    pub fn send(&self, request: Request) -> Result<Result<Response>> {
        let send_with = |token: String| request.clone().bearer(Part::text(token)).send();
        if let Some(token) = token::cached(&self.merchant, self.scopes) {
            match send_with(token) {
                // The token may have been revoked, or be older than a scope that the operator has since added.
                Ok(response) if matches!(response.status, 401 | 403) => {}
                outcome => return Ok(outcome),
            }
        }
        Ok(send_with(token::renew(&self.merchant, self.scopes)?))
    }

    /// None if the bank has no such thing.
    pub fn find<T: DeserializeOwned>(&self, path: &str) -> Result<Option<T>> {
        let response = self.send(self.request("GET", path))??;
        if problem::is_missing(&response) { Ok(None) } else { accepted(response)?.json().map(Some) }
    }
}

pub fn accepted(response: Response) -> Result<Response> {
    if response.is_success() { Ok(response) } else { Err(problem::error(&response)) }
}
