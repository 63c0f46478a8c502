//! Keeps the hub from running as a database login that row-level security would not hold.

use sqlx::{Connection, PgConnection};

use crate::{Result, StoreError};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    App,
    Worker,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::App => "apipay_app",
            Self::Worker => "apipay_worker",
        }
    }

    pub fn setting(self) -> &'static str {
        match self {
            Self::App => "APIPAY_DATABASE_URL",
            Self::Worker => "APIPAY_WORKER_DATABASE_URL",
        }
    }
}

pub(crate) async fn check_login(conn: &mut PgConnection, role: Role) -> Result<()> {
    // In a transaction, so that PgBouncer keeps the statement's two round trips on one server connection.
    let mut tx = conn.begin().await?;
    // `member_of` are the roles that it can switch to, and `inherits` those whose rights it has without switching.
    let login = sqlx::query!(
        r#"SELECT rolname::text AS "name!", rolsuper AS "superuser!", rolbypassrls AS "bypasses_rls!",
                ARRAY(SELECT rolname::text FROM pg_roles r WHERE pg_has_role(r.oid, 'MEMBER')) AS "member_of!",
                ARRAY(SELECT rolname::text FROM pg_roles r WHERE pg_has_role(r.oid, 'USAGE')) AS "inherits!"
         FROM pg_roles WHERE rolname = current_user"#,
    )
    .fetch_one(&mut *tx)
    .await?;
    tx.commit().await?;
    let (name, setting) = (role.name(), role.setting());
    let is_member = |name| login.member_of.iter().any(|held| held == name);
    let fault = if login.superuser {
        "is a superuser, which row-level security does not hold"
    } else if login.bypasses_rls {
        "has BYPASSRLS"
    } else if is_member("apipay_migrator") {
        "has the role apipay_migrator, which can turn row-level security off"
    } else if role == Role::App && is_member(Role::Worker.name()) {
        "has the role apipay_worker, which sees every tenant"
    } else if !login.inherits.iter().any(|held| held == name) {
        &format!("does not inherit the role {name}")
    } else {
        return Ok(());
    };
    Err(StoreError::Misconfigured(format!(
        "{setting} logs in as {}, which {fault}. Use a login that has only the role {name}; `apipay migrate` makes one",
        login.name,
    )))
}
