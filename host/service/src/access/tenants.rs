//! Tenants: the businesses that take payments through the hub.

use apipay_domain::{TenantId, Timestamp, now};
use apipay_store::{PageQuery, TenantRow};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::{Error, Hub, List, Operator, Result, check, stale};

const MAX_NAME: usize = 200;
const MAX_ORIGINS: usize = 50;

/// A suspended tenant can begin no payment. Those under way still settle.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TenantStatus {
    #[default]
    Active,
    Suspended,
}

/// What becomes of money that arrives late, or on top of a full payment.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SurplusPolicy {
    #[default]
    Refund,
    Keep,
}

/// How the checkout presents the tenant to buyers.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Branding {
    /// Shown in place of the tenant's name.
    pub display_name: Option<String>,
    pub logo_url: Option<String>,
    #[schema(example = "#0a7d5c")]
    pub color: Option<String>,
}

/// A field that is left out keeps its value, and `null` clears it.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BrandingPatch {
    #[serde(deserialize_with = "check::nullable", skip_serializing_if = "Option::is_none")]
    pub display_name: Option<Option<String>>,
    /// An `https` URL.
    #[serde(deserialize_with = "check::nullable", skip_serializing_if = "Option::is_none")]
    pub logo_url: Option<Option<String>>,
    /// As `#rrggbb`.
    #[serde(deserialize_with = "check::nullable", skip_serializing_if = "Option::is_none")]
    pub color: Option<Option<String>>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Tenant {
    #[schema(value_type = String, example = "ten_06dkb4wq2xv7h3r9m5c8e1t0yg")]
    pub id: TenantId,
    #[schema(example = "tenant")]
    pub object: &'static str,
    #[schema(example = "Andes Outfitters")]
    pub name: String,
    pub status: TenantStatus,
    pub surplus_policy: SurplusPolicy,
    pub branding: Branding,
    /// The sites that may embed the checkout widget.
    pub allowed_origins: Vec<String>,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    pub updated_at: Timestamp,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TenantIn {
    #[schema(example = "Andes Outfitters", max_length = 200)]
    pub name: String,
    pub status: Option<TenantStatus>,
    pub surplus_policy: Option<SurplusPolicy>,
    pub branding: Option<BrandingPatch>,
    /// The sites that may embed the checkout widget, such as `https://shop.example`.
    pub allowed_origins: Option<Vec<String>>,
}

#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TenantPatch {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Only `PLATFORM_ADMIN` may change it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<TenantStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub surplus_policy: Option<SurplusPolicy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branding: Option<BrandingPatch>,
    /// Replaces the whole list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allowed_origins: Option<Vec<String>>,
    /// The `updated_at` that you read. If it has changed since, the answer is 409 `stale_update`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    pub expected_updated_at: Option<Timestamp>,
}

pub async fn create(hub: &Hub, operator: &Operator, input: TenantIn) -> Result<Tenant> {
    operator.require_platform()?;
    let TenantIn { name, status, surplus_policy, branding, allowed_origins } = input;
    let patch =
        TenantPatch { name: Some(name), status, surplus_policy, branding, allowed_origins, expected_updated_at: None };
    let mut tenant = Tenant::blank();
    tenant.apply(&patch)?;

    let mut tx = hub.store.worker().await?;
    tx.save_tenant(&tenant.row()).await?;
    tx.audit(operator.audit(Some(tenant.id), "tenant.created", tenant.id, json!(patch)));
    tx.commit().await?;
    Ok(tenant)
}

pub async fn update(hub: &Hub, operator: &Operator, id: TenantId, mut patch: TenantPatch) -> Result<Tenant> {
    operator.require_tenant(id)?;
    operator.require_write()?;
    let mut tx = hub.store.worker().await?;
    let mut tenant = Tenant::try_from(tx.lock_tenant(id).await?.ok_or_else(|| Error::not_found("tenant"))?)?;
    stale::refuse("tenant", patch.expected_updated_at.take(), tenant.updated_at)?;
    if patch.status.is_some_and(|status| status != tenant.status) {
        operator.require_platform()?;
    }
    tenant.apply(&patch)?;
    tenant.updated_at = now();
    tx.save_tenant(&tenant.row()).await?;
    tx.audit(operator.audit(Some(id), "tenant.updated", id, json!(patch)));
    tx.commit().await?;
    hub.access.memory.forget();
    Ok(tenant)
}

pub async fn get(hub: &Hub, operator: &Operator, id: TenantId) -> Result<Tenant> {
    operator.require_tenant(id)?;
    hub.store.tenant(id).await?.own_tenant().await?.ok_or_else(|| Error::not_found("tenant"))?.try_into()
}

pub async fn list(hub: &Hub, operator: &Operator, page: &PageQuery) -> Result<List<Tenant>> {
    let rows = hub.store.worker().await?.tenants(operator.tenant_id(), page).await?;
    Ok(List::new(rows.try_map(Tenant::try_from)?, |tenant| tenant.id))
}

impl Tenant {
    /// Refuses a new payment of a suspended tenant.
    pub fn require_active(&self) -> Result<()> {
        match self.status {
            TenantStatus::Active => Ok(()),
            TenantStatus::Suspended => {
                Err(Error::forbidden("tenant_suspended", "This tenant is suspended, and cannot take new payments."))
            }
        }
    }

    fn blank() -> Self {
        let created_at = now();
        Self {
            id: TenantId::new(),
            object: "tenant",
            name: String::new(),
            status: TenantStatus::default(),
            surplus_policy: SurplusPolicy::default(),
            branding: Branding::default(),
            allowed_origins: Vec::new(),
            created_at,
            updated_at: created_at,
        }
    }

    fn apply(&mut self, patch: &TenantPatch) -> Result<()> {
        if let Some(name) = &patch.name {
            check::text("name", name, MAX_NAME)?;
            self.name = name.trim().to_owned();
        }
        self.status = patch.status.unwrap_or(self.status);
        self.surplus_policy = patch.surplus_policy.unwrap_or(self.surplus_policy);
        if let Some(branding) = &patch.branding {
            self.branding.apply(branding)?;
        }
        if let Some(origins) = &patch.allowed_origins {
            if origins.len() > MAX_ORIGINS {
                return Err(Error::invalid("allowed_origins", format!("must have at most {MAX_ORIGINS} entries")));
            }
            self.allowed_origins = (origins.iter().enumerate())
                .map(|(index, origin)| check::origin(&format!("allowed_origins[{index}]"), origin))
                .collect::<Result<_>>()?;
        }
        Ok(())
    }

    fn row(&self) -> TenantRow {
        TenantRow {
            id: self.id,
            name: self.name.clone(),
            status: self.status.to_string(),
            surplus_policy: self.surplus_policy.to_string(),
            branding: json!(self.branding),
            allowed_origins: self.allowed_origins.clone(),
            created_at: self.created_at,
            updated_at: self.updated_at,
        }
    }
}

impl TryFrom<TenantRow> for Tenant {
    type Error = Error;

    fn try_from(row: TenantRow) -> Result<Self> {
        Ok(Self {
            id: row.id,
            object: "tenant",
            name: row.name,
            status: row.status.parse().map_err(Error::internal)?,
            surplus_policy: row.surplus_policy.parse().map_err(Error::internal)?,
            branding: serde_json::from_value(row.branding).map_err(Error::internal)?,
            allowed_origins: row.allowed_origins,
            created_at: row.created_at,
            updated_at: row.updated_at,
        })
    }
}

impl Branding {
    fn apply(&mut self, patch: &BrandingPatch) -> Result<()> {
        if let Some(name) = &patch.display_name {
            check::optional_text("branding.display_name", name.as_deref(), MAX_NAME)?;
            self.display_name.clone_from(name);
        }
        if let Some(url) = &patch.logo_url {
            self.logo_url = url.as_deref().map(logo_url).transpose()?;
        }
        if let Some(text) = &patch.color {
            self.color = text.as_deref().map(color).transpose()?;
        }
        Ok(())
    }
}

/// A browser would block a plain HTTP image on a checkout that is served over TLS.
fn logo_url(text: &str) -> Result<String> {
    let url = check::url("branding.logo_url", text)?;
    if url.scheme() != "https" {
        return Err(Error::invalid("branding.logo_url", "must start with https://"));
    }
    Ok(url.into())
}

fn color(text: &str) -> Result<String> {
    let digits = text.trim().trim_start_matches('#');
    if digits.len() != 6 || !digits.chars().all(|digit| digit.is_ascii_hexdigit()) {
        return Err(Error::invalid("branding.color", "must be six hexadecimal digits, such as #0a7d5c"));
    }
    Ok(format!("#{}", digits.to_ascii_lowercase()))
}
