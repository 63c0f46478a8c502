//! From a database URL to a connection, and from a pool to a transaction.

use std::net::IpAddr;
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use sqlx::{AssertSqlSafe, ConnectOptions, PgConnection, PgPool, PgTransaction, SqlSafeStr};

use crate::{Result, StoreError};

/// The number rises when stored data changes in a way that earlier nodes would damage, so that the database can tell
/// them apart. Release 0.1.0 gives plain `apipay`.
const APPLICATION_NAME: &str = "apipay/2";

pub(crate) fn connect_options(url: &SecretString, setting: &str) -> Result<PgConnectOptions> {
    let url = url.expose_secret();
    let options = url.starts_with("postgres").then(|| url.parse::<PgConnectOptions>().ok()).flatten();
    let mut options = options.ok_or_else(|| {
        StoreError::Misconfigured(format!(
            "{setting} is not a URL like postgres://user:password@host:5432/database \
             (percent-encode any of / ? # @ in the password)"
        ))
    })?;
    let names_mode = parameter(url, "sslmode").or(parameter(url, "ssl-mode")).is_some();
    // PostgreSQL's own default falls back to plain text, and believes any certificate.
    if !names_mode && matches!(options.get_ssl_mode(), PgSslMode::Prefer) && !is_local(url, &options) {
        options = options.ssl_mode(PgSslMode::VerifyFull);
    }
    // PgBouncer refuses `extra_float_digits` as a startup parameter.
    Ok(options.application_name(APPLICATION_NAME).extra_float_digits(None).disable_statement_logging())
}

fn parameter<'u>(url: &'u str, name: &str) -> Option<&'u str> {
    url.split_once('?')?.1.rsplit('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

fn is_local(url: &str, options: &PgConnectOptions) -> bool {
    let is_loopback = |host: &str| {
        let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
        host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
    };
    let address = parameter(url, "hostaddr").map(str::to_owned).or_else(|| std::env::var("PGHOSTADDR").ok());
    let host = options.get_host();
    options.get_socket().is_some()
        || (host.starts_with('/') || is_loopback(host)) && address.is_none_or(|address| is_loopback(&address))
}

/// One connection outside any pool, whose failure gives the real cause where a pool would only time out.
pub(crate) async fn connect(options: &PgConnectOptions, setting: &str) -> Result<PgConnection> {
    const LIMIT: Duration = Duration::from_secs(30);
    let cause = match tokio::time::timeout(LIMIT, options.connect()).await {
        Ok(Ok(conn)) => return Ok(conn),
        Ok(Err(error)) if is_about_tls(&error) => format!(
            "{error}. A database that is not on loopback needs TLS, with a certificate for its name. Give a private \
             authority as ?sslrootcert=FILE; or, on a network that you trust, end the URL with ?sslmode=require \
             (unverified) or ?sslmode=disable"
        ),
        Ok(Err(error)) => error.to_string(),
        Err(_) => format!("no answer in {LIMIT:?}"),
    };
    let (user, host, port) = (options.get_username(), options.get_host(), options.get_port());
    Err(StoreError::Misconfigured(format!(
        "cannot connect to PostgreSQL as {user} at {host}:{port} ({setting}): {cause}"
    )))
}

/// rustls reports a certificate that it refuses as invalid data.
fn is_about_tls(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(error) => error.kind() == std::io::ErrorKind::InvalidData,
        error => matches!(error, sqlx::Error::Tls(_)),
    }
}

/// `BEGIN` doubles as the test of a pooled connection. After a restart of PostgreSQL each of them is dead, and
/// leaves the pool as it fails here.
pub(crate) async fn begin(pool: &PgPool, statement: String) -> Result<PgTransaction<'static>> {
    let statement = AssertSqlSafe(statement).into_sql_str();
    let mut retries = pool.options().get_max_connections();
    loop {
        // Boxed, or its 4 KB would be part of every future that may open a transaction, and be copied with it.
        match Box::pin(pool.begin_with(statement.clone())).await.map_err(StoreError::from) {
            Err(error) if error.is_lost_connection() && retries > 0 => retries -= 1,
            outcome => return outcome,
        }
    }
}
