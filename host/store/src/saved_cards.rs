//! Saved cards and their inscriptions.

use apipay_domain::{
    InscriptionId, PaymentMethodId, Scope, Timestamp,
    gateway::Card,
    saved_card::{Inscription, InscriptionDetails, PaymentMethod},
};
use sqlx::{AssertSqlSafe, FromRow, types::Json};
use uuid::Uuid;

use crate::{
    Keyring, Located, Page, PageQuery, Result, TenantTx,
    columns::{Conditions, parse},
    sql,
};

const CREDENTIAL: &str = "payment_methods.credential";
const SECRETS: &str = "inscriptions.secrets";

macro_rules! select_methods {
    () => {
        "SELECT id, tenant_id, livemode, account_id, gateway_id, customer_ref, email, card, credential, revoked_at,
                created_at, updated_at
         FROM apipay.payment_methods"
    };
}

#[derive(FromRow)]
struct MethodRow {
    #[sqlx(flatten)]
    place: Located,
    account_id: Uuid,
    gateway_id: String,
    customer_ref: String,
    email: String,
    card: Json<Card>,
    credential: Vec<u8>,
    revoked_at: Option<Timestamp>,
    created_at: Timestamp,
    updated_at: Timestamp,
}

impl MethodRow {
    fn open(self, keyring: &Keyring) -> Result<PaymentMethod> {
        Ok(PaymentMethod {
            id: self.place.id.into(),
            scope: self.place.scope(),
            account_id: self.account_id.into(),
            gateway_id: self.gateway_id,
            customer_ref: self.customer_ref,
            email: self.email,
            card: self.card.0,
            credential: keyring.open_json(CREDENTIAL, self.place.id, &self.credential)?,
            revoked_at: self.revoked_at,
            created_at: self.created_at,
            updated_at: self.updated_at,
        })
    }
}

#[derive(FromRow)]
struct InscriptionRow {
    account_id: Uuid,
    gateway_id: String,
    status: String,
    payment_method_id: Option<Uuid>,
    details: Json<InscriptionDetails>,
    secrets: Vec<u8>,
    created_at: Timestamp,
    updated_at: Timestamp,
}

impl TenantTx {
    pub async fn payment_method(&mut self, livemode: bool, id: PaymentMethodId) -> Result<Option<PaymentMethod>> {
        let row: Option<MethodRow> = sql::query_as(concat!(select_methods!(), " WHERE id = $1 AND livemode = $2"))
            .bind(id.uuid())
            .bind(livemode)
            .fetch_optional(self.conn())
            .await?;
        row.map(|row| row.open(self.keyring())).transpose()
    }

    /// Those that are not revoked.
    pub async fn payment_methods(
        &mut self,
        livemode: bool,
        customer_ref: Option<&str>,
        page: PageQuery,
    ) -> Result<Page<PaymentMethod>> {
        let (clause, arguments) = Conditions::default()
            .and("livemode = $", Some(livemode))?
            .and("customer_ref = $", customer_ref)?
            .and_always("revoked_at IS NULL")
            .paged();
        let statement = AssertSqlSafe(format!("{} {clause}", select_methods!()));
        let rows: Vec<MethodRow> = page.bind(sql::query_as_with(statement, arguments)).fetch_all(self.conn()).await?;
        page.page(rows).try_map(|row| row.open(self.keyring()))
    }

    pub async fn insert_payment_method(&mut self, method: &PaymentMethod) -> Result<()> {
        sql::query(
            "INSERT INTO apipay.payment_methods
                 (id, tenant_id, livemode, account_id, gateway_id, customer_ref, email, card, credential, created_at, updated_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10)",
        )
        .bind(method.id.uuid())
        .bind(method.scope.tenant_id.uuid())
        .bind(method.scope.livemode)
        .bind(method.account_id.uuid())
        .bind(&method.gateway_id)
        .bind(&method.customer_ref)
        .bind(&method.email)
        .bind(Json(&method.card))
        .bind(self.keyring().seal_json(CREDENTIAL, method.id.uuid(), &method.credential)?)
        .bind(method.created_at)
        .execute(self.conn())
        .await?;
        Ok(())
    }

    /// False if it was revoked already.
    pub async fn revoke_payment_method(&mut self, id: PaymentMethodId, now: Timestamp) -> Result<bool> {
        let done = sql::query(
            "UPDATE apipay.payment_methods SET revoked_at = $2, updated_at = $2 WHERE id = $1 AND revoked_at IS NULL",
        )
        .bind(id.uuid())
        .bind(now)
        .execute(self.conn())
        .await?;
        Ok(done.rows_affected() == 1)
    }

    /// Loads an inscription, and holds it until the transaction ends.
    pub async fn lock_inscription(&mut self, livemode: bool, id: InscriptionId) -> Result<Option<Inscription>> {
        let row: Option<InscriptionRow> = sql::query_as(
            "SELECT account_id, gateway_id, status, payment_method_id, details, secrets, created_at, updated_at
             FROM apipay.inscriptions WHERE id = $1 AND livemode = $2 FOR NO KEY UPDATE",
        )
        .bind(id.uuid())
        .bind(livemode)
        .fetch_optional(self.conn())
        .await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some(Inscription {
            id,
            scope: Scope { tenant_id: self.tenant_id(), livemode },
            account_id: row.account_id.into(),
            gateway_id: row.gateway_id,
            status: parse(&row.status)?,
            payment_method_id: row.payment_method_id.map(Into::into),
            details: row.details.0,
            secrets: self.keyring().open_json(SECRETS, id.uuid(), &row.secrets)?,
            created_at: row.created_at,
            updated_at: row.updated_at,
        }))
    }

    pub async fn save_inscription(&mut self, inscription: &Inscription) -> Result<()> {
        sql::query(
            "INSERT INTO apipay.inscriptions (id, tenant_id, livemode, account_id, gateway_id, status, payment_method_id,
                 details, secrets, due_at, created_at, updated_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
             ON CONFLICT (id) DO UPDATE
             SET status = $6, payment_method_id = $7, details = $8, due_at = $10, updated_at = $12",
        )
        .bind(inscription.id.uuid())
        .bind(inscription.scope.tenant_id.uuid())
        .bind(inscription.scope.livemode)
        .bind(inscription.account_id.uuid())
        .bind(&inscription.gateway_id)
        .bind(<&str>::from(inscription.status))
        .bind(inscription.payment_method_id.map(Uuid::from))
        .bind(Json(&inscription.details))
        .bind(self.keyring().seal_json(SECRETS, inscription.id.uuid(), &inscription.secrets)?)
        .bind(inscription.due_at())
        .bind(inscription.created_at)
        .bind(inscription.updated_at)
        .execute(self.conn())
        .await?;
        Ok(())
    }
}
