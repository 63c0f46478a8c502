//! Reading columns as domain values, and building the `WHERE` clause of a list with optional filters.

use std::{fmt::Display, str::FromStr};

use apipay_domain::Money;
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{Arguments, Encode, Postgres, Type, postgres::PgArguments};
use uuid::Uuid;

use crate::{Keyring, Result, StoreError};

pub(crate) fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T> {
    text.parse().map_err(|error| StoreError::corrupt(format_args!("{text:?}: {error}")))
}

pub(crate) fn money(minor: i64, currency: &str) -> Result<Money> {
    Ok(Money { amount: minor.try_into().map_err(StoreError::corrupt)?, currency: parse(currency)? })
}

impl Keyring {
    pub(crate) fn seal_json(&self, purpose: &str, row: Uuid, value: &impl Serialize) -> Result<Vec<u8>> {
        Ok(self.seal(purpose, row, &serde_json::to_vec(value)?))
    }

    pub(crate) fn open_json<T: DeserializeOwned>(&self, purpose: &str, row: Uuid, sealed: &[u8]) -> Result<T> {
        Ok(serde_json::from_slice(&self.open(purpose, row, sealed)?)?)
    }
}

/// Holds only the filters that were given, so that each mix of them gets a plan that uses its index.
/// The SQL is always literal; values are always bound.
#[derive(Default)]
pub(crate) struct Conditions {
    sql: String,
    arguments: PgArguments,
}

impl Conditions {
    /// Adds `condition` if there is a value for its `$`.
    pub fn and<'q, T>(mut self, condition: &'static str, value: Option<T>) -> Result<Self>
    where
        T: Encode<'q, Postgres> + Type<Postgres>,
    {
        if let Some(value) = value {
            self.arguments.add(value).map_err(sqlx::Error::Encode)?;
            self.sql += &condition.replace('$', &format!("${}", self.arguments.len()));
            self.sql += " AND ";
        }
        Ok(self)
    }

    pub fn and_always(mut self, condition: &'static str) -> Self {
        self.sql += condition;
        self.sql += " AND ";
        self
    }

    /// The whole clause, ending in the five parameters that [`crate::PageQuery::bind`] adds.
    pub fn paged(self) -> (String, PgArguments) {
        self.paged_from(|from| format!("${from}"))
    }

    /// The same, for a table that is pruned.
    pub fn paged_and_pruned(self) -> (String, PgArguments) {
        self.paged_from(|from| format!("(SELECT ${from})"))
    }

    fn paged_from(self, lowest_id: fn(usize) -> String) -> (String, PgArguments) {
        let [before, from, since, until, limit] = [1, 2, 3, 4, 5].map(|place| self.arguments.len() + place);
        let clause = format!(
            "WHERE {}id < ${before} AND id >= {} AND created_at >= ${since} AND created_at < ${until}
             ORDER BY id DESC LIMIT ${limit}",
            self.sql,
            lowest_id(from)
        );
        (clause, self.arguments)
    }
}
