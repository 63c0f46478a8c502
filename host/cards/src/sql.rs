//! The rows of saved cards and their inscriptions.

use apipay_api_types::{Page, PageQuery};
use apipay_db::{Keyring, Result, TenantTx, columns::parse};
use apipay_domain::saved_card::{Inscription, InscriptionDetails, PaymentMethod, StoredCard};
use apipay_gateway::{Advice, Failure};
use apipay_types::{CustomerId, InscriptionId, PaymentMethodId, Scope, Timestamp};
use sqlx::{query, query_as, query_scalar, types::Json};
use uuid::Uuid;

pub const CREDENTIAL: &str = "payment_methods.credential";
const SECRETS: &str = "inscriptions.secrets";

struct MethodRow {
    id: Uuid,
    tenant_id: Uuid,
    livemode: bool,
    account_id: Uuid,
    gateway_id: String,
    customer_id: Uuid,
    customer_ref: String,
    email: String,
    card: serde_json::Value,
    credential: Vec<u8>,
    revoked_at: Option<Timestamp>,
    erased: bool,
    created_at: Timestamp,
    updated_at: Timestamp,
}

impl MethodRow {
    fn open(self, keyring: &Keyring) -> Result<PaymentMethod> {
        let StoredCard { card, given_by } = serde_json::from_value(self.card)?;
        Ok(PaymentMethod {
            id: self.id.into(),
            scope: Scope::new(self.tenant_id, self.livemode),
            account_id: self.account_id.into(),
            gateway_id: self.gateway_id,
            customer_id: self.customer_id.into(),
            customer_ref: self.customer_ref,
            email: self.email,
            card,
            given_by,
            credential: keyring.open_json(CREDENTIAL, self.id, &self.credential)?,
            revoked_at: self.revoked_at,
            erased: self.erased,
            created_at: self.created_at,
            updated_at: self.updated_at,
        })
    }
}

pub async fn method(tx: &mut TenantTx, livemode: bool, id: PaymentMethodId) -> Result<Option<PaymentMethod>> {
    let row = query_as!(
        MethodRow,
        r#"SELECT id, tenant_id, livemode, account_id, gateway_id, customer_id, customer_ref, email, card, credential,
                  revoked_at, created_at, updated_at,
                  (SELECT erased_at IS NOT NULL FROM apipay.customers WHERE id = m.customer_id) AS "erased!"
           FROM apipay.payment_methods m WHERE id = $1 AND livemode = $2"#,
        id.uuid(),
        livemode
    );
    row.fetch_optional(tx.conn()).await?.map(|row| row.open(tx.keyring())).transpose()
}

/// Those that are not revoked.
pub async fn methods(
    tx: &mut TenantTx,
    livemode: bool,
    customer_id: Option<CustomerId>,
    customer_ref: Option<&str>,
    page: PageQuery,
) -> Result<Page<PaymentMethod>> {
    let range = tx.page_range(&page).await?;
    let rows = query_as!(
        MethodRow,
        r#"SELECT id, tenant_id, livemode, account_id, gateway_id, customer_id, customer_ref, email, card, credential,
                  revoked_at, created_at, updated_at,
                  (SELECT erased_at IS NOT NULL FROM apipay.customers WHERE id = m.customer_id) AS "erased!"
           FROM apipay.payment_methods m
           WHERE livemode = $1 AND ($2::text IS NULL OR customer_ref = $2) AND ($8::uuid IS NULL OR customer_id = $8)
             AND revoked_at IS NULL
             AND id < $3 AND id >= $4 AND created_at >= $5 AND created_at < $6 ORDER BY id DESC LIMIT $7"#,
        livemode,
        customer_ref,
        range.before,
        range.from,
        range.since,
        range.until,
        range.limit,
        customer_id.map(Uuid::from)
    );
    page.page(rows.fetch_all(tx.conn()).await?).try_map(|row| row.open(tx.keyring()))
}

/// Revoked ones too, newest first.
pub async fn methods_of_each(tx: &mut TenantTx, customers: &[CustomerId]) -> Result<Vec<PaymentMethod>> {
    let rows = query_as!(
        MethodRow,
        r#"SELECT id, tenant_id, livemode, account_id, gateway_id, customer_id, customer_ref, email, card, credential,
                  revoked_at, created_at, updated_at,
                  (SELECT erased_at IS NOT NULL FROM apipay.customers WHERE id = m.customer_id) AS "erased!"
           FROM apipay.payment_methods m WHERE customer_id = ANY($1) ORDER BY customer_id"#,
        &customers.iter().map(|id| id.uuid()).collect::<Vec<_>>()
    );
    let mut rows = rows.fetch_all(tx.conn()).await?;
    rows.sort_by_key(|row| std::cmp::Reverse(row.id));
    rows.into_iter().map(|row| row.open(tx.keyring())).collect()
}

/// The declines of a card and of its customer's like ones, revoked or not, since the last approval of any, newest first.
/// Saving the card had it checked by its issuer, so what came before that does not count.
pub async fn declines(tx: &mut TenantTx, id: PaymentMethodId) -> Result<Vec<(Timestamp, Advice)>> {
    let latest = query!(
        r#"SELECT a.created_at, a.state #> '{progress,failed}' AS "failure: Json<Failure>"
           FROM apipay.payment_methods named
           JOIN apipay.payment_methods same USING (tenant_id, livemode, customer_ref),
           LATERAL (SELECT id FROM apipay.payment_intents
                    WHERE payment_method_id = same.id AND attempt_count > 0 ORDER BY id DESC LIMIT 200) i
           JOIN apipay.payment_attempts a ON a.intent_id = i.id
           WHERE named.id = $1 AND (same.id = $1 OR (same.card ->> 'brand' = named.card ->> 'brand'
                     AND same.card ->> 'last4' = named.card ->> 'last4'
                     AND coalesce(same.card -> 'expiry' = named.card -> 'expiry', true)))
             AND a.created_at >= named.created_at AND a.status IN ('SUCCEEDED', 'REQUIRES_CAPTURE', 'FAILED')
             AND NOT a.state ? 'rejection'
           ORDER BY a.created_at DESC"#,
        id.uuid()
    );
    let latest = latest.fetch_all(tx.conn()).await?.into_iter();
    Ok(latest.map_while(|attempt| Some((attempt.created_at, attempt.failure?.advice()))).collect())
}

/// Those of `cards` that have paid, or held, an intent at their own gateway.
pub async fn charged(tx: &mut TenantTx, cards: &[PaymentMethod]) -> Result<Vec<PaymentMethodId>> {
    let ids: Vec<Uuid> = cards.iter().map(|card| card.id.uuid()).collect();
    let charged = query_scalar!(
        "SELECT id FROM apipay.payment_methods card
         WHERE id = ANY($1) AND EXISTS (SELECT FROM apipay.payment_intents WHERE payment_method_id = card.id
                                        AND account_id = card.account_id AND status IN ('SUCCEEDED', 'REQUIRES_CAPTURE'))",
        &ids
    );
    Ok(charged.fetch_all(tx.conn()).await?.into_iter().map(Into::into).collect())
}

pub async fn insert_method(tx: &mut TenantTx, method: &PaymentMethod) -> Result<()> {
    let PaymentMethod { id, scope, account_id, gateway_id, customer_ref, email, credential, created_at, .. } = method;
    let card = StoredCard { card: method.card.clone(), given_by: method.given_by };
    let credential = tx.keyring().seal_json(CREDENTIAL, id.uuid(), credential)?;
    let insert = query!(
        "INSERT INTO apipay.payment_methods
             (id, tenant_id, livemode, account_id, gateway_id, customer_ref, email, card, credential, created_at, updated_at,
              customer_id)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9::bytea, $10, $10, $11)",
        id.uuid(), scope.tenant_id.uuid(), scope.livemode, account_id.uuid(), gateway_id, customer_ref, email, Json(card) as _, credential, created_at,
        method.customer_id.uuid()
    );
    Ok(insert.execute(tx.conn()).await.map(drop)?)
}

/// False if it was revoked already.
pub async fn revoke(tx: &mut TenantTx, id: PaymentMethodId, now: Timestamp) -> Result<bool> {
    let update = query!(
        "UPDATE apipay.payment_methods SET revoked_at = $2, updated_at = $2 WHERE id = $1 AND revoked_at IS NULL",
        id.uuid(),
        now
    );
    Ok(update.execute(tx.conn()).await?.rows_affected() == 1)
}

/// Loads an inscription, and holds it until the transaction ends.
pub async fn lock_inscription(tx: &mut TenantTx, scope: Scope, id: InscriptionId) -> Result<Option<Inscription>> {
    let row = query!(
        r#"SELECT account_id, gateway_id, status, payment_method_id, details AS "details: Json<InscriptionDetails>", secrets,
                  customer_id, created_at, updated_at
           FROM apipay.inscriptions WHERE id = $1 AND livemode = $2 FOR NO KEY UPDATE"#,
        id.uuid(),
        scope.livemode
    );
    let Some(row) = row.fetch_optional(tx.conn()).await? else { return Ok(None) };
    Ok(Some(Inscription {
        id,
        scope,
        account_id: row.account_id.into(),
        gateway_id: row.gateway_id,
        customer_id: row.customer_id.into(),
        status: parse(&row.status)?,
        payment_method_id: row.payment_method_id.map(Into::into),
        details: row.details.0,
        secrets: tx.keyring().open_json(SECRETS, id.uuid(), &row.secrets)?,
        created_at: row.created_at,
        updated_at: row.updated_at,
    }))
}

pub async fn save_inscription(tx: &mut TenantTx, inscription: &Inscription) -> Result<()> {
    let Inscription {
        id,
        scope,
        account_id,
        gateway_id,
        customer_id,
        status,
        payment_method_id,
        details,
        secrets,
        created_at,
        updated_at,
    } = inscription;
    let secrets = tx.keyring().seal_json(SECRETS, id.uuid(), secrets)?;
    let upsert = query!(
        "INSERT INTO apipay.inscriptions (id, tenant_id, livemode, account_id, gateway_id, status, payment_method_id,
             details, secrets, due_at, created_at, updated_at, customer_id)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9::bytea, $10, $11, $12, $13)
         ON CONFLICT (id) DO UPDATE
         SET status = $6, payment_method_id = $7, details = $8, secrets = $9::bytea, due_at = $10, updated_at = $12",
        id.uuid(),
        scope.tenant_id.uuid(),
        scope.livemode,
        account_id.uuid(),
        gateway_id,
        <&str>::from(status),
        payment_method_id.map(Uuid::from),
        Json(details) as _,
        secrets,
        inscription.due_at(),
        created_at,
        updated_at,
        customer_id.uuid()
    );
    Ok(upsert.execute(tx.conn()).await.map(drop)?)
}
