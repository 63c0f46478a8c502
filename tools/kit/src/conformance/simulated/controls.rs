//! A client of a simulator's `/_sim/...` routes.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use apipay_gateway::{CARD, Params};
use apipay_types::{Amount, Currency};
use reqwest::{Method, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use url::{Host, Url};

use super::books::Books;
use crate::conformance::recording::Texts;

const TIMEOUT: Duration = Duration::from_secs(60);

/// The suite moves money and loses answers on purpose, so it must never reach a real gateway.
pub fn loopback_url(text: &str) -> Result<Url> {
    let url = Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.with_context(|| format!("`{text}` should look like http://127.0.0.1:9100"))?;
    let on_loopback = match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    };
    ensure!(on_loopback, "a simulator must be on loopback, and {url} is not");
    Ok(url)
}

#[derive(Deserialize)]
pub struct Profile {
    /// The simulator's own URL, if left out.
    endpoint: Option<String>,
    #[serde(default)]
    pub gateway_id: String,
    pub credential: String,
    #[serde(default)]
    pub settings: Texts,
    #[serde(default)]
    pub needs_webhook_url: bool,
    pub ways: Vec<Way>,
}

#[derive(Clone, Deserialize)]
pub struct Way {
    pub currency: Currency,
    pub amount_minor: Amount,
    pub method: Option<String>,
    #[serde(default)]
    pub fields: Texts,
    pub token: Option<String>,
}

impl Way {
    /// As the hub names it to a plugin.
    pub fn method_id(&self) -> Option<&str> {
        self.method.as_deref().or(self.token.as_ref().map(|_| CARD))
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let by = if self.token.is_some() { " by token" } else { "" };
        write!(f, "{}{by} in {}", self.method_id().unwrap_or("its page"), self.currency)
    }
}

#[derive(Default, Serialize)]
pub struct Buyer {
    pub ids: Vec<String>,
    pub url: Option<String>,
    pub amount_minor: Option<Amount>,
    pub anyway: bool,
}

pub enum Visit {
    /// With what the browser brings back.
    Paid(Params),
    /// Why the real gateway would not let it happen.
    Impossible(String),
    Unknown,
}

#[derive(Clone)]
pub struct Simulator {
    http: reqwest::Client,
    url: Url,
    credential: Option<String>,
}

impl Simulator {
    pub fn at(url: &Url) -> Result<Self> {
        let http = reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none()).timeout(TIMEOUT);
        Ok(Self { http: http.build()?, url: url.clone(), credential: None })
    }

    pub async fn open_account(&self) -> Result<Profile> {
        self.send(Method::POST, "accounts", None).await?.json()
    }

    /// One of each further kind that the gateway has, such as another country's.
    pub async fn open_other_accounts(&self) -> Result<Vec<Profile>> {
        let answer = self.send(Method::POST, "accounts/others", None).await?;
        if answer.status == StatusCode::NOT_FOUND { Ok(Vec::new()) } else { answer.json() }
    }

    pub fn endpoint_of(&self, profile: &Profile) -> Result<Url> {
        loopback_url(profile.endpoint.as_deref().unwrap_or(self.url.as_str())).context("its `endpoint` cannot be used")
    }

    /// The controls of one account.
    pub fn of(&self, profile: &Profile) -> Self {
        Self { credential: Some(profile.credential.clone()), ..self.clone() }
    }

    pub async fn books(&self) -> Result<Books> {
        self.send(Method::GET, "books", None).await?.json()
    }

    pub async fn advance(&self, by: Duration) -> Result<()> {
        self.send(Method::POST, "clock", Some(json!({ "seconds": by.as_secs() }))).await?.success()
    }

    pub async fn pay(&self, buyer: &Buyer) -> Result<Visit> {
        #[derive(Deserialize)]
        struct Paid {
            #[serde(default)]
            returned: Params,
        }
        let answer = self.send(Method::POST, "buyer", Some(json!(buyer))).await?;
        Ok(match answer.status {
            StatusCode::CONFLICT => Visit::Impossible(answer.body),
            StatusCode::NOT_FOUND => Visit::Unknown,
            _ => Visit::Paid(answer.json::<Paid>()?.returned),
        })
    }

    pub async fn hold_webhooks(&self) -> Result<()> {
        self.send(Method::PUT, "webhooks/switches", Some(json!({ "hold": true }))).await?.success()
    }

    pub async fn send_webhooks_to(&self, url: &str) -> Result<()> {
        self.send(Method::PUT, "webhooks/endpoint", Some(json!({ "url": url }))).await?.success()
    }

    /// Delivers each that has somewhere to go, oldest first.
    pub async fn deliver_webhooks(&self) -> Result<()> {
        for webhook in self.send(Method::GET, "webhooks", None).await?.json::<Vec<Value>>()? {
            let answer = self.send(Method::POST, "webhooks/deliver", Some(json!({ "ids": [webhook["id"]] }))).await?;
            if answer.status != StatusCode::NOT_FOUND {
                answer.success()?;
            }
        }
        Ok(())
    }

    async fn send(&self, method: Method, control: &str, body: Option<Value>) -> Result<Answer> {
        let route = format!("{method} /_sim/{control}");
        let url = self.url.join(&format!("/_sim/{control}"))?;
        let mut request = self.http.request(method, url).query(&[("credential", &self.credential)]);
        if let Some(body) = body {
            request = request.json(&body);
        }
        let silent = || format!("{route} got no answer; is the simulator running?");
        let response = request.send().await.map_err(reqwest::Error::without_url).with_context(silent)?;
        let status = response.status();
        let body = response.text().await.with_context(silent)?;
        Ok(Answer { route, status, body })
    }
}

struct Answer {
    route: String,
    status: StatusCode,
    body: String,
}

impl Answer {
    fn success(&self) -> Result<()> {
        if !self.status.is_success() {
            bail!("{} answered {}: {:.200}", self.route, self.status, self.body);
        }
        Ok(())
    }

    fn json<T: DeserializeOwned>(&self) -> Result<T> {
        self.success()?;
        let read = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&self.body));
        read.with_context(|| format!("the answer to {} cannot be read", self.route))
    }
}
