//! Keyset paging, newest first, over tables whose ids are UUIDv7.

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::Postgres;
use sqlx::postgres::PgArguments;
use sqlx::query::QueryAs;
use uuid::Uuid;

/// How far the time inside a row's id may be from its `created_at`.
const CLOCK_SLACK: TimeDelta = TimeDelta::hours(1);

#[derive(Debug, Clone, Copy)]
pub struct PageQuery {
    pub limit: u32,
    /// The id of the last row of the previous page.
    pub before: Option<Uuid>,
    pub created_gte: Option<DateTime<Utc>>,
    pub created_lt: Option<DateTime<Utc>>,
}

#[derive(Debug, Clone)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub has_more: bool,
}

impl PageQuery {
    pub fn first(limit: u32) -> Self {
        Self { limit, before: None, created_gte: None, created_lt: None }
    }

    /// Binds the next five parameters of `query`, which are, with `$1` for the first of them:
    ///
    /// `id < $1 AND id >= $2 AND created_at >= $3 AND created_at < $4 ORDER BY id DESC LIMIT $5`
    ///
    /// The time range narrows the id range too, so an old range costs no more than a recent one.
    ///
    /// The statement is planned afresh each time. A plan that was kept from a common filter, such as `SUCCEEDED`, would
    /// read a tenant's whole history in search of a rare one.
    ///
    /// On a table that is pruned, write `id >= (SELECT $2)`. Given the value, the planner looks up the table's lowest id,
    /// and walks past every pruned row that has not been vacuumed yet.
    pub fn bind<'q, T>(&self, query: QueryAs<'q, Postgres, T, PgArguments>) -> QueryAs<'q, Postgres, T, PgArguments> {
        let far_future = DateTime::UNIX_EPOCH + TimeDelta::days(365 * 8000);
        let from = self.created_gte.unwrap_or(DateTime::UNIX_EPOCH).clamp(DateTime::UNIX_EPOCH, far_future);
        let until = self.created_lt.unwrap_or(far_future).clamp(DateTime::UNIX_EPOCH, far_future);
        query
            .persistent(false)
            .bind(self.before.unwrap_or(Uuid::max()).min(first_id_at(until + CLOCK_SLACK)))
            .bind(first_id_at(from - CLOCK_SLACK))
            .bind(from)
            .bind(until)
            .bind(i64::from(self.limit) + 1)
    }

    /// Makes the page from items in memory, given the id and the time of creation of each.
    pub fn select<T>(&self, items: impl Iterator<Item = T>, key: impl Fn(&T) -> (Uuid, DateTime<Utc>)) -> Page<T> {
        let in_range = |(id, created_at): (Uuid, DateTime<Utc>)| {
            self.before.is_none_or(|before| id < before)
                && self.created_gte.is_none_or(|from| created_at >= from)
                && self.created_lt.is_none_or(|until| created_at < until)
        };
        let mut rows: Vec<T> = items.filter(|item| in_range(key(item))).collect();
        rows.sort_by_key(|row| std::cmp::Reverse(key(row)));
        self.page(rows)
    }

    /// Makes the page from the rows of a query given to [`Self::bind`], which asks for one row too many.
    pub fn page<T>(&self, mut rows: Vec<T>) -> Page<T> {
        let has_more = rows.len() > self.limit as usize;
        rows.truncate(self.limit as usize);
        Page { items: rows, has_more }
    }
}

impl<T> Page<T> {
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        Page { items: self.items.into_iter().map(convert).collect(), has_more: self.has_more }
    }

    pub fn try_map<U, E>(self, convert: impl FnMut(T) -> Result<U, E>) -> Result<Page<U>, E> {
        Ok(Page { items: self.items.into_iter().map(convert).collect::<Result<_, _>>()?, has_more: self.has_more })
    }
}

/// A UUIDv7 starts with 48 bits of Unix milliseconds.
pub(crate) fn first_id_at(time: DateTime<Utc>) -> Uuid {
    Uuid::from_u128(u128::try_from(time.timestamp_millis()).unwrap_or(0) << 80)
}
