//! What a link is about: a payment, or the saving of a card.

use std::sync::Arc;

use apipay_api_types::{Error, Result, access::Tenant, payments::RedirectOut};
use apipay_domain::saved_card::Inscription;
use apipay_gateway::Params;
use apipay_http::App;
use apipay_payments::{browser, saved_cards::inscriptions, show};
use axum::http::Uri;
use serde_json::json;

use crate::{frame::Page, payment, query::parameter};

pub enum Subject {
    Payment(Box<browser::BuyerView>),
    Card(Box<Inscription>, Arc<Tenant>),
}

impl Subject {
    pub async fn find(app: &App, id: &str, token: &str) -> Result<Self> {
        if let Ok(id) = id.parse() {
            return Ok(Self::Payment(Box::new(browser::with_token(&app.payments, id, token).await?)));
        }
        let inscription =
            inscriptions::visit(&app.payments, id.parse().map_err(|_| Error::not_found("page"))?, token).await?;
        let tenant = app.access.tenant(inscription.scope.tenant_id).await?;
        Ok(Self::Card(Box::new(inscription), tenant))
    }

    pub async fn come_back(self, app: &App, returned: Params) -> Result<Self> {
        Ok(match self {
            Self::Payment(view) => Self::Payment(Box::new(browser::come_back(&app.payments, *view, returned).await?)),
            Self::Card(open, tenant) => {
                Self::Card(Box::new(inscriptions::settle(&app.payments, open.scope, open.id, returned).await?), tenant)
            }
        })
    }

    /// Where the buyer still has to go.
    pub fn redirect(&self, app: &App) -> Option<RedirectOut> {
        match self {
            Self::Payment(view) => view.shown.redirect.clone(),
            Self::Card(inscription, _) => show::inscription(&app.payments.config, inscription).redirect,
        }
    }

    /// Where the test page sends the buyer, while the attempt that `uri` names is open there.
    pub fn test_return_url(&self, app: &App, uri: &Uri) -> Option<&str> {
        let (test_page, return_url) = match self {
            Self::Payment(view) => {
                let number = parameter(uri, "payment_attempt").and_then(|number| number.parse().ok());
                let inputs = &view.payment.attempt_for_return(number)?.secrets.inputs;
                (&inputs.test_page_url, &inputs.return_url)
            }
            Self::Card(inscription, _) => (&inscription.secrets.test_page_url, &inscription.secrets.return_url),
        };
        (test_page.as_ref() == Some(&self.redirect(app)?.url)).then_some(return_url)
    }

    /// How things stand.
    pub fn result(&self, app: &App) -> Page {
        self.page(app, if matches!(self, Self::Payment(_)) { "payment.html" } else { "card.html" })
    }

    pub fn page(&self, app: &App, template: &'static str) -> Page {
        match self {
            Self::Payment(view) => {
                Page::new(template, view.tenant.clone(), payment::context(&app.payments.config, view))
            }
            Self::Card(inscription, tenant) => {
                let shown = show::inscription(&app.payments.config, inscription);
                Page::new(template, tenant.clone(), json!({"livemode": shown.livemode, "inscription": shown}))
            }
        }
    }
}
