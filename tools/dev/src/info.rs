//! What `apipay dev` tells people and programs once it is ready.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use crate::demo::Demo;
use apipay_server::node::Urls;

/// The contents of `dev.json`.
#[derive(Serialize)]
pub struct Info {
    #[serde(flatten)]
    pub urls: Urls,
    pub shop_url: String,
    #[serde(flatten)]
    pub demo: Demo,
    #[serde(flatten)]
    pub database: Database,
    pub simulators: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
pub struct Database {
    /// As the cluster's owner.
    pub database_url: String,
    pub app_database_url: String,
    pub worker_database_url: String,
    pub master_key: String,
}

impl Info {
    pub fn welcome(&self, file: &Path) -> String {
        let Demo { admin_token, tenant_id, secret_key, publishable_key } = &self.demo;
        let [api, admin] = [&self.urls.api_url, &self.urls.admin_url].map(|url| url.as_deref().unwrap_or("(off)"));
        let (management, shop, file) = (&self.urls.management_url, &self.shop_url, file.display());
        format!(
            r#"
ApiPay is ready. Ctrl-C stops it.

  API              {api}
  API reference    {api}/docs
  Admin            {admin}
  Backoffice       {admin}/sign-in#token={admin_token}
  Management       {management}
  Example shop     {shop}

  Tenant           {tenant_id}
  Secret key       {secret_key}
  Publishable key  {publishable_key}
  Admin token      {admin_token}

These and the database's URL are in {file}. Take a payment:

curl -s {api}/v1/payment-intents -H 'X-API-Key: {secret_key}' -H "Idempotency-Key: demo-$(date +%s)-$RANDOM" -H 'Content-Type: application/json' -d '{{"amount_minor": 1990, "currency": "USD", "gateway_id": "sandbox", "payment_token": "tok_approved", "confirm": true}}'
"#
        )
    }
}
