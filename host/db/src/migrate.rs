//! Creates the roles and the schema, and applies the migrations that the binary carries.

use secrecy::{ExposeSecret, SecretString};
use sqlx::migrate::Migrator;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection};
use uuid::Uuid;

use crate::connection::{connect, connect_options};
use crate::roles::Role;
use crate::{Result, StoreError, WorkerTx};

const SETTING: &str = "APIPAY_MIGRATION_DATABASE_URL";

/// Each step is skipped once done, so that after the first run a login with only `apipay_migrator` is enough.
const PREPARE: &str = "
    DO $$
    DECLARE wanted text;
    BEGIN
        PERFORM pg_advisory_xact_lock(hashtext('apipay migrate'));
        FOREACH wanted IN ARRAY ARRAY['apipay_app', 'apipay_worker', 'apipay_migrator'] LOOP
            IF to_regrole(wanted) IS NULL THEN
                EXECUTE format('CREATE ROLE %I', wanted);
            END IF;
        END LOOP;
        IF NOT pg_has_role('apipay_migrator', 'USAGE') THEN
            GRANT apipay_migrator TO CURRENT_USER;
        END IF;
        IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'apipay') THEN
            CREATE SCHEMA apipay AUTHORIZATION apipay_migrator;
        END IF;
    END $$";

/// The URLs that the hub will run with. [`migrate`] makes the logins that they name, if those are missing.
#[derive(Debug, Clone, Default)]
pub struct Logins {
    pub app_url: Option<SecretString>,
    pub worker_url: Option<SecretString>,
}

/// Brings the database up to date. `admin_url` needs `CREATEROLE` and the right to create a schema, no more.
pub async fn migrate(admin_url: &SecretString, logins: &Logins) -> Result<()> {
    let mut conn = connect(&connect_options(admin_url, SETTING)?, SETTING).await?;
    sqlx::raw_sql(PREPARE).execute(&mut conn).await.map_err(|error| {
        StoreError::Misconfigured(format!(
            "cannot create the roles and the schema: {error}. {SETTING} needs a login that has CREATEROLE and owns \
             the database"
        ))
    })?;
    for (role, url) in [(Role::App, &logins.app_url), (Role::Worker, &logins.worker_url)] {
        if let Some(url) = url {
            create_login(&mut conn, role, url).await?;
        }
    }
    sqlx::raw_sql("SET ROLE apipay_migrator; SET search_path = apipay").execute(&mut conn).await?;
    refuse_beside_first_release(&mut conn).await?;
    migrator().run_direct(None, &mut conn, false).await?;
    Ok(conn.close().await?)
}

/// Release 0.1.0 would drop, from each payment that it wrote, the fields that it does not know.
async fn refuse_beside_first_release(conn: &mut PgConnection) -> Result<()> {
    let connections = sqlx::query_scalar!(
        r#"SELECT count(*) AS "connections!" FROM pg_stat_activity
         WHERE datname = current_database() AND application_name = 'apipay'
           AND to_regproc('apipay.refuse_first_release') IS NULL"#,
    )
    .fetch_one(conn)
    .await?;
    if connections == 0 {
        return Ok(());
    }
    Err(StoreError::Misconfigured(format!(
        "a node of release 0.1.0 is connected ({connections} connections), and cannot run beside this release. Stop \
         every node and run this again. If they were behind PgBouncer, also give it the command RECONNECT"
    )))
}

fn migrator() -> Migrator {
    let mut migrator = sqlx::migrate!("../../migrations");
    migrator.dangerous_set_table_name("apipay.schema_migrations");
    // The previous release must run on the next one's schema.
    migrator.set_ignore_missing(true);
    migrator
}

/// Leaves alone a role that can already log in: its password is then the operator's business.
async fn create_login(conn: &mut PgConnection, role: Role, url: &SecretString) -> Result<()> {
    let options = connect_options(url, role.setting())?;
    let url = options.to_url_lossy();
    let password = url.password().map(|text| percent_encoding::percent_decode_str(text).decode_utf8_lossy());
    let statement = sqlx::query_scalar!(
        "SELECT CASE
             WHEN NOT EXISTS (SELECT FROM pg_roles WHERE rolname = $1::text)
                 THEN format('CREATE ROLE %I LOGIN PASSWORD %L IN ROLE %I', $1, $2::text, $3::text)
             WHEN $1 = $3 AND NOT (SELECT rolcanlogin FROM pg_roles WHERE rolname = $1)
                 THEN format('ALTER ROLE %I LOGIN PASSWORD %L', $1, $2)
         END",
        options.get_username(),
        password.as_deref(),
        role.name(),
    )
    .fetch_one(&mut *conn)
    .await?;
    if let Some(statement) = statement.map(SecretString::from) {
        sqlx::raw_sql(AssertSqlSafe(statement.expose_secret())).execute(conn).await?;
    }
    Ok(())
}

impl WorkerTx {
    /// Fails unless every migration of this release has been applied.
    pub async fn check_schema(&mut self) -> Result<()> {
        let exists = sqlx::query!("SELECT FROM pg_tables WHERE schemaname = 'apipay' AND tablename = 'tenants'");
        let applied = if exists.fetch_optional(self.conn()).await?.is_some() {
            sqlx::query_scalar!("SELECT version FROM apipay.schema_migrations WHERE success")
                .fetch_all(self.conn())
                .await?
        } else {
            Vec::new()
        };
        match migrator().iter().find(|migration| !applied.contains(&migration.version)) {
            None => Ok(()),
            Some(missing) => Err(StoreError::Misconfigured(format!(
                "the database lacks migration {} ({}); run `apipay migrate`",
                missing.version, missing.description
            ))),
        }
    }

    /// Fails unless the keyring holds the master key that this database is sealed under. The first call decides
    /// which that is.
    pub async fn check_master_key(&mut self) -> Result<()> {
        const PURPOSE: &str = "key_canary.value";
        let fresh = self.keyring().seal(PURPOSE, Uuid::nil(), b"");
        sqlx::query!("INSERT INTO apipay.key_canary VALUES ($1, $2::bytea) ON CONFLICT DO NOTHING", Uuid::nil(), fresh)
            .execute(self.conn())
            .await?;
        let stored = sqlx::query_scalar!("SELECT value FROM apipay.key_canary").fetch_one(self.conn()).await?;
        self.keyring().open(PURPOSE, Uuid::nil(), &stored).map(drop).map_err(|error| {
            StoreError::Misconfigured(format!("the master key does not fit this database: {error}. Add that key"))
        })
    }
}
