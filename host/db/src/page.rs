//! Keyset paging, newest first, over tables whose ids are UUIDv7.

use apipay_api_types::PageQuery;
use chrono::{DateTime, TimeDelta, Utc};
use uuid::Uuid;

use crate::{Result, Tx};

/// How far the time inside a row's id may be from its `created_at`.
const CLOCK_SLACK: TimeDelta = TimeDelta::hours(1);

/// The parameters of `id < $1 AND id >= $2 AND created_at >= $3 AND created_at < $4 ORDER BY id DESC LIMIT $5`.
///
/// On a table that is pruned, write `id >= (SELECT $2::uuid)`. Given the value, the planner looks up the table's lowest
/// id, and walks past every pruned row that has not been vacuumed yet.
#[derive(Clone, Copy, Debug)]
pub struct PageRange {
    pub before: Uuid,
    pub from: Uuid,
    pub since: DateTime<Utc>,
    pub until: DateTime<Utc>,
    /// One too many, which tells whether there are more.
    pub limit: i64,
}

impl Tx {
    /// The time range narrows the id range too, so an old range costs no more than a recent one. Calls
    /// [`Self::plan_afresh`].
    pub async fn page_range(&mut self, page: &PageQuery) -> Result<PageRange> {
        self.plan_afresh().await?;
        let far_future = DateTime::UNIX_EPOCH + TimeDelta::days(365 * 8000);
        let since = page.created_gte.unwrap_or(DateTime::UNIX_EPOCH).clamp(DateTime::UNIX_EPOCH, far_future);
        let until = page.created_lt.unwrap_or(far_future).clamp(DateTime::UNIX_EPOCH, far_future);
        let before = page.before.unwrap_or(Uuid::max()).min(first_id_at(until + CLOCK_SLACK));
        Ok(PageRange { before, from: first_id_at(since - CLOCK_SLACK), since, until, limit: i64::from(page.limit) + 1 })
    }

    /// From here on, each statement is planned for its values. A plan that was kept from a common filter, such as
    /// `SUCCEEDED`, would read a tenant's whole history in search of a rare one.
    pub async fn plan_afresh(&mut self) -> Result<()> {
        sqlx::raw_sql("SET LOCAL plan_cache_mode = force_custom_plan").execute(self.conn()).await?;
        Ok(())
    }
}

/// A UUIDv7 starts with 48 bits of Unix milliseconds.
pub fn first_id_at(time: DateTime<Utc>) -> Uuid {
    Uuid::from_u128(u128::try_from(time.timestamp_millis()).unwrap_or(0) << 80)
}
