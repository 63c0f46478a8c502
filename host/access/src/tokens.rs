//! Admin tokens.

use apipay_api_types::access::{AdminTokenFilter, AdminTokenIn, AdminTokenOut, Role};
use apipay_api_types::{Error, List, Page, PageQuery, Result, check};
use apipay_db::{self as db, PageRange, Store, WorkerTx};
use apipay_types::{AdminTokenId, TenantId, Timestamp};
use serde_json::json;
use uuid::Uuid;

use crate::credential::Credential;
use crate::rows::{self, AdminTokenRow};
use crate::{Access, Operator};

/// A new platform token, for someone who holds the database's credentials and so needs no other.
pub async fn bootstrap(store: &Store) -> Result<String> {
    let input = AdminTokenIn { role: Role::PlatformAdmin, tenant_id: None, name: Some("bootstrap".to_owned()) };
    let (_, credential) = issue(store, &Operator::system("bootstrap"), &input).await?;
    Ok(credential.expose().to_owned())
}

/// A tenant's admin may make tokens for that tenant.
pub async fn create(access: &Access, operator: &Operator, mut input: AdminTokenIn) -> Result<AdminTokenOut> {
    operator.require_write()?;
    let tenant_id = if input.role == Role::PlatformAdmin {
        operator.require_platform()?;
        let refused = Error::invalid("tenant_id", "must be left out, since PLATFORM_ADMIN spans all tenants");
        input.tenant_id.map_or(Ok(None), |_| Err(refused))
    } else {
        match operator.tenant_filter(input.tenant_id)? {
            Some(tenant_id) => access.tenant(tenant_id).await.map(|tenant| Some(tenant.id)),
            None => Err(Error::invalid("tenant_id", format!("is required for {}", input.role))),
        }
    };
    ((), input.tenant_id) = check::all((check::optional_text("name", input.name.as_deref(), 200), tenant_id))?;
    let (token, credential) = issue(&access.store, operator, &input).await?;
    Ok(AdminTokenOut { token: Some(credential.expose().to_owned()), ..token })
}

pub async fn list(
    access: &Access,
    operator: &Operator,
    filter: &AdminTokenFilter,
    page: &PageQuery,
) -> Result<List<AdminTokenOut>> {
    let tenant_id = operator.tenant_filter(filter.tenant_id)?;
    let mut tx = access.store.worker().await?;
    let (rows, in_force) = (select_page(&mut tx, tenant_id, page).await?, two_platform_tokens(&mut tx).await?);
    Ok(List::new(rows.try_map(|row| show(in_force == [row.id.uuid()], row))?, |token| token.id))
}

/// Safe to repeat. The last platform token is not spared: it may have leaked, or operators may sign in by OIDC.
pub async fn revoke(access: &Access, operator: &Operator, id: AdminTokenId) -> Result<AdminTokenOut> {
    operator.require_write()?;
    let mut tx = access.store.worker().await?;
    let visible = |row: &AdminTokenRow| operator.is_platform() || row.tenant_id == operator.tenant_id().map(Into::into);
    let mut row =
        rows::admin_token(&mut tx, id).await?.filter(visible).ok_or_else(|| Error::not_found("admin token"))?;
    if mark_revoked(&mut tx, id, *row.revoked_at.get_or_insert(access.store.now())).await? {
        tx.audit(operator.audit(row.tenant_id.map(TenantId::from), "admin_token.revoked", id, json!({})));
    }
    let last = row.tenant_id.is_none() && two_platform_tokens(&mut tx).await?.is_empty();
    tx.commit().await?;
    access.tokens.invalidate(&id).await;
    if last {
        tracing::warn!("no PLATFORM_ADMIN token is left in force; `apipay bootstrap` makes a new one");
    }
    show(last, row)
}

async fn issue(store: &Store, operator: &Operator, input: &AdminTokenIn) -> Result<(AdminTokenOut, Credential)> {
    let id = AdminTokenId::new();
    let credential = Credential::generate("adm", id.uuid());
    let hash = credential.hash().await?;
    let mut tx = store.worker().await?;
    let row = insert(&mut tx, input, &credential, &hash).await?;
    tx.audit(operator.audit(input.tenant_id, "admin_token.created", id, json!({"role": row.role, "name": row.name})));
    let last = two_platform_tokens(&mut tx).await? == [id.uuid()];
    tx.commit().await?;
    Ok((show(last, row)?, credential))
}

fn show(last_platform_token: bool, row: AdminTokenRow) -> Result<AdminTokenOut> {
    Ok(AdminTokenOut {
        id: row.id,
        object: "admin_token",
        role: row.role.parse().map_err(Error::internal)?,
        tenant_id: row.tenant_id.map(TenantId::from),
        name: row.name,
        token: None,
        last4: row.last4,
        last_platform_token,
        revoked_at: row.revoked_at,
        created_at: row.created_at,
        updated_at: row.revoked_at.unwrap_or(row.created_at),
    })
}

async fn insert(tx: &mut WorkerTx, input: &AdminTokenIn, token: &Credential, hash: &str) -> db::Result<AdminTokenRow> {
    let query = sqlx::query_as!(
        AdminTokenRow,
        "INSERT INTO apipay.admin_tokens (id, tenant_id, role, name, hash, checksum, last4, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         RETURNING id, tenant_id, role, name, hash, checksum, last4, created_at, revoked_at",
        token.id(),
        input.tenant_id.map(TenantId::uuid),
        input.role.to_string(),
        input.name,
        hash,
        token.checksum(),
        token.last4(),
        tx.now(),
    );
    Ok(query.fetch_one(tx.conn()).await?)
}

/// Of those in force: enough to tell none from one from more.
async fn two_platform_tokens(tx: &mut WorkerTx) -> db::Result<Vec<Uuid>> {
    let query = sqlx::query_scalar!(
        "SELECT id FROM apipay.admin_tokens WHERE tenant_id IS NULL AND revoked_at IS NULL LIMIT 2"
    );
    Ok(query.fetch_all(tx.conn()).await?)
}

async fn select_page(tx: &mut WorkerTx, tenant: Option<TenantId>, page: &PageQuery) -> db::Result<Page<AdminTokenRow>> {
    let PageRange { before, from, since, until, limit } = tx.page_range(page).await?;
    let query = sqlx::query_as!(
        AdminTokenRow,
        "SELECT id, tenant_id, role, name, hash, checksum, last4, created_at, revoked_at
         FROM apipay.admin_tokens WHERE ($1::uuid IS NULL OR tenant_id = $1)
         AND id < $2 AND id >= $3 AND created_at >= $4 AND created_at < $5 ORDER BY id DESC LIMIT $6",
        tenant.map(TenantId::uuid),
        before,
        from,
        since,
        until,
        limit,
    );
    Ok(page.page(query.fetch_all(tx.conn()).await?))
}

/// Whether it was in force until now.
async fn mark_revoked(tx: &mut WorkerTx, id: AdminTokenId, at: Timestamp) -> db::Result<bool> {
    let query = sqlx::query!(
        "UPDATE apipay.admin_tokens SET revoked_at = $2 WHERE id = $1 AND revoked_at IS NULL",
        id.uuid(),
        at
    );
    Ok(query.execute(tx.conn()).await?.rows_affected() > 0)
}
