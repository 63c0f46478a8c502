use std::sync::Arc;

use apipay_api_types::Error;

use crate::KeyringError;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Trying again later may work. If `commit` gave this, the transaction may or may not have committed.
    #[error("the database is unavailable")]
    Unavailable(#[source] sqlx::Error),
    /// The same, for each of the writes that shared a commit.
    #[error(transparent)]
    InDoubt(Arc<StoreError>),
    /// The failure of a read that many callers shared.
    #[error(transparent)]
    Shared(Arc<StoreError>),
    #[error("a database statement failed")]
    Statement(#[source] sqlx::Error),
    #[error("a stored value cannot be decrypted")]
    Keyring(#[from] KeyringError),
    #[error("a stored value cannot be read: {0}")]
    Corrupt(String),
    /// The operator has to change something; the message says what.
    #[error("{0}")]
    Misconfigured(String),
    #[error("the migrations failed")]
    Migration(#[from] sqlx::migrate::MigrateError),
}

impl StoreError {
    /// Whether the statement broke the constraint or unique index of this name.
    pub fn violates(&self, constraint: &str) -> bool {
        matches!(self, Self::Statement(sqlx::Error::Database(error)) if error.constraint() == Some(constraint))
    }

    pub fn is_unavailable(&self) -> bool {
        match self {
            Self::Shared(error) => error.is_unavailable(),
            _ => matches!(self, Self::Unavailable(_) | Self::InDoubt(_)),
        }
    }

    /// Whether PostgreSQL itself said that it rolled the statement back, on a connection that still works.
    pub fn is_refusal(&self) -> bool {
        /// A serialisation failure, a deadlock, a full lock table, and a lock's or a statement's timeout.
        const PASSING: [&str; 5] = ["40001", "40P01", "53200", "55P03", "57014"];
        match self {
            Self::Statement(sqlx::Error::Database(_)) => true,
            Self::Unavailable(sqlx::Error::Database(error)) => {
                error.code().is_some_and(|code| PASSING.contains(&&*code))
            }
            _ => false,
        }
    }

    /// Whether a connection that was in hand failed, as opposed to there being none to have.
    pub fn is_lost_connection(&self) -> bool {
        matches!(self, Self::Unavailable(sqlx::Error::Io(_) | sqlx::Error::Database(_)))
    }

    pub fn corrupt(cause: impl std::fmt::Display) -> Self {
        Self::Corrupt(cause.to_string())
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        if error.is_unavailable() {
            Self::unavailable("The database is not available. Try again shortly.").with_cause(error)
        } else {
            Self::internal(error)
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        if is_transient(&error) { Self::Unavailable(error) } else { Self::Statement(error) }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        // The error's own message may quote the value, which may be a decrypted secret.
        Self::Corrupt(format!("unexpected JSON at line {}, column {}", error.line(), error.column()))
    }
}

fn is_transient(error: &sqlx::Error) -> bool {
    /// SQLSTATE prefixes: lost connection, deadlock or serialisation failure, out of resources, shutdown or
    /// timeout, lock timeout, a transaction ended for being idle, and a primary that has become a read-only standby.
    const TRANSIENT: [&str; 7] = ["08", "40", "53", "57", "55P03", "25P03", "25006"];
    match error {
        sqlx::Error::Io(_) | sqlx::Error::Tls(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => true,
        sqlx::Error::Database(error) => {
            error.code().is_some_and(|code| TRANSIENT.iter().any(|prefix| code.starts_with(prefix)))
        }
        _ => false,
    }
}
