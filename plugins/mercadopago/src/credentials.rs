//! Whose the access token is, and whether it moves real money.
//!
//! A plugin cannot see a secret's prefix, and `APP_USR-` would not settle it: a test user's token starts so too,
//! and that user's payments say `live_mode`.

use apipay_plugin_sdk::lenient::Lenient;
use apipay_plugin_sdk::*;
use serde::{Deserialize, Serialize};

use crate::{api, seller};

const CHECKED: &str = "checked-token";
const CHECK_LASTS_SECONDS: u32 = 3600;
/// Not in the API reference. Mercado Pago's own shop plugins ask it whether a token is a test one.
const TOKEN_DETAILS: &str = "/plugins-credentials-wrapper/credentials";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Token {
    Live,
    /// A real seller's `TEST-` token.
    Sandbox,
    TestUser,
}

/// As [`check`], from the cache if it passed lately. The host empties that when a setting changes.
pub fn checked(account: &Account) -> Result<Token> {
    cache::get(CHECKED).map_or_else(|| check(account), Ok)
}

/// Refuses a token of another mode or country than the account's.
pub fn check(account: &Account) -> Result<Token> {
    #[derive(Deserialize)]
    struct User {
        site_id: String,
        tags: Lenient<Vec<Lenient<String>>>,
    }
    let site = seller::site(account)?;
    let User { site_id, tags } = api::call(&api::get("/users/me"))?;
    let is_test_user = tags.iter().flatten().any(|tag| tag.as_deref() == Some("test_user"));
    let token = if is_test_user { Token::TestUser } else { real_sellers_token(account)? };
    let refusal = match (token, account.livemode) {
        (Token::Live, false) => GatewayError::wrong_mode("access_token is a live token, and this is a test account"),
        (Token::Sandbox, true) => GatewayError::wrong_mode("access_token is a test token, and this is a live account"),
        (Token::TestUser, true) => {
            GatewayError::wrong_mode("access_token is a test user's, and this is a live account")
        }
        _ if site_id != site.id => GatewayError::rejected(format!(
            "the access token is for site {site_id}, which does not charge {}",
            site.currency
        )),
        _ => {
            cache::set(CHECKED, &token, CHECK_LASTS_SECONDS);
            return Ok(token);
        }
    };
    cache::delete(CHECKED);
    Err(refusal)
}

fn real_sellers_token(account: &Account) -> Result<Token> {
    #[derive(Deserialize)]
    struct Details {
        is_test: bool,
    }
    match api::call(&api::get(TOKEN_DETAILS)) {
        Ok(Details { is_test }) => Ok(if is_test { Token::Sandbox } else { Token::Live }),
        // A live account need not stop for this: a test token's payments each say what they are.
        Err(_) if account.livemode => Ok(Token::Live),
        Err(GatewayError::Rejected(refusal)) => Err(GatewayError::unavailable(format!(
            "nothing shows that access_token is a test token; use a test user's ({})",
            refusal.message
        ))),
        Err(error) => Err(error),
    }
}

/// Refuses a payment whose money is not of the account's mode.
pub fn check_payment(account: &Account, live_mode: Option<bool>) -> Result<()> {
    match (account.livemode, live_mode) {
        (true, Some(false)) => {
            Err(GatewayError::wrong_mode("Mercado Pago made a test payment, and this is a live account"))
        }
        (true, _) => checked(account).map(drop),
        (false, Some(true)) if checked(account)? != Token::TestUser => {
            Err(GatewayError::wrong_mode("Mercado Pago made a live payment, and this is a test account"))
        }
        (false, _) => Ok(()),
    }
}
