//! The addresses that a buyer's browser is sent to.

use std::fmt;

use apipay_domain::payment::Payment;
use apipay_gateway::{Display, HttpMethod, Redirect};
use url::Url;

/// The hub's own pages about one payment or inscription. Each carries its token, so that they need no cookie
/// and an id alone opens none.
pub struct BuyerLinks<'a, Id> {
    hub: &'a Url,
    id: Id,
    token: &'a str,
}

impl<'a, Id: fmt::Display> BuyerLinks<'a, Id> {
    pub fn new(hub: &'a Url, id: Id, token: &'a str) -> Self {
        Self { hub, id, token }
    }

    /// Where the gateway sends the buyer back: to the merchant's `return_url`, with `name=<id>` added, or to the hub.
    pub fn coming_back(&self, return_url: Option<&str>, name: &str) -> String {
        return_url.map_or_else(|| self.page("return"), |url| with_query(url, [(name, self.id.to_string())]))
    }

    pub fn test_page(&self, livemode: bool) -> Option<String> {
        (!livemode).then(|| self.page("test"))
    }

    /// A plain link that has the effect of `redirect`.
    pub fn following(&self, redirect: &Redirect) -> String {
        match (redirect.method, redirect.display) {
            (HttpMethod::Get, Display::Page) => with_query(&redirect.url, redirect.fields.iter().cloned()),
            _ => self.page("redirect"),
        }
    }

    /// The page's path, for a link on another of the hub's pages.
    pub fn path(&self, name: &str) -> String {
        format!("/checkout/{name}/{}/{}", self.id, self.token)
    }

    fn page(&self, name: &str) -> String {
        public(self.hub, &self.path(name))
    }
}

/// The address of `path`, which starts with a slash, on a hub whose public URL is `hub`.
pub fn public(hub: &Url, path: &str) -> String {
    format!("{}{path}", hub.as_str().trim_end_matches('/'))
}

/// The hosted checkout. The secret is in the fragment, which a browser never sends.
pub fn checkout_url(hub: &Url, payment: &Payment) -> String {
    let (id, secret) = (payment.intent.id, &payment.intent.secrets.client_secret);
    public(hub, &format!("/checkout/session?id={id}#client_secret={secret}"))
}

/// `url`, which has been checked, with `pairs` added to its query.
pub fn with_query(url: &str, pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> String {
    let mut pairs = pairs.into_iter().peekable();
    if pairs.peek().is_none() {
        return url.to_owned();
    }
    Url::parse_with_params(url, pairs).map_or_else(|_| url.to_owned(), String::from)
}
