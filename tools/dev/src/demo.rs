//! The tenant that `apipay dev` starts with.

use anyhow::{Context, Result};
use apipay_access::{Operator, keys, tenants};
use apipay_api_types::access::{ApiKeyIn, KeyType, TenantIn};
use apipay_api_types::{Error, ErrorKind};
use apipay_http::App;
use apipay_types::TenantId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Demo {
    pub admin_token: String,
    pub tenant_id: TenantId,
    pub secret_key: String,
    pub publishable_key: String,
}

impl Demo {
    pub async fn create(app: &App) -> Result<Self> {
        let tenant = TenantIn { name: "Demo Shop".into(), ..TenantIn::default() };
        let tenant_id = tenants::create(&app.access, &operator(), tenant).await?.id;
        Ok(Self {
            admin_token: apipay_access::bootstrap(&app.store).await?,
            tenant_id,
            secret_key: new_key(app, tenant_id, KeyType::Secret).await?,
            publishable_key: new_key(app, tenant_id, KeyType::Publishable).await?,
        })
    }

    /// Replaces what has been revoked since the last run, so that `dev` prints nothing that does not work.
    pub async fn renewed(mut self, app: &App) -> Result<Self> {
        if is_refused(app.access.token_holder(&self.admin_token).await)? {
            self.admin_token = apipay_access::bootstrap(&app.store).await?;
        }
        for (key, kind) in [(&mut self.secret_key, KeyType::Secret), (&mut self.publishable_key, KeyType::Publishable)]
        {
            if is_refused(app.access.api_key(key).await)? {
                *key = new_key(app, self.tenant_id, kind).await?;
            }
        }
        Ok(self)
    }
}

fn is_refused<T>(check: Result<T, Error>) -> Result<bool> {
    match check {
        Err(error) if error.kind == ErrorKind::Unauthorized => Ok(true),
        other => Ok(other.map(|_| false)?),
    }
}

pub fn operator() -> Operator {
    Operator::system("dev")
}

async fn new_key(app: &App, tenant_id: TenantId, kind: KeyType) -> Result<String> {
    let input = ApiKeyIn { kind, livemode: false, name: Some("Demo".into()) };
    keys::create(&app.access, &operator(), tenant_id, input).await?.key.context("a new key came without its text")
}
