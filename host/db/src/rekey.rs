//! Moves every sealed value to the newest master key, while nodes go on serving.

use std::time::Duration;

use sqlx::AssertSqlSafe;

use crate::{Result, Store, StoreError, WorkerTx};

/// Each transaction locks at most this many rows, found within this many of the table's blocks.
const BATCH_ROWS: u16 = 200;
const BATCH_BLOCKS: u16 = 256;
/// A pass skips rows that are locked, and misses those that an update moves behind it.
const PASSES: u32 = 10;
const PAUSE_BETWEEN_PASSES: Duration = Duration::from_millis(500);

/// A column of the type `apipay.sealed`. Both names are quoted for use in a statement.
#[derive(Debug)]
pub struct SealedColumn {
    table: String,
    column: String,
}

impl std::fmt::Display for SealedColumn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}", self.table, self.column)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Rewrapped {
    pub done: u64,
    /// Values that are still under another key.
    pub left: u64,
}

impl Store {
    pub async fn rewrap(&self, column: &SealedColumn) -> Result<Rewrapped> {
        let mut progress = Rewrapped { done: 0, left: 0 };
        for _ in 0..PASSES {
            progress.done += self.rewrap_pass(column).await?;
            let counts = self.maintenance().await?.values_by_key(column).await?;
            let older = counts.iter().filter(|(prefix, _)| prefix != self.keyring().newest_prefix());
            progress.left = older.map(|(_, count)| count.unsigned_abs()).sum();
            if progress.left == 0 {
                break;
            }
            tokio::time::sleep(PAUSE_BETWEEN_PASSES).await;
        }
        Ok(progress)
    }

    /// Walks the table by physical position, which needs no knowledge of its key and reads each block once.
    async fn rewrap_pass(&self, column: &SealedColumn) -> Result<u64> {
        let size = sqlx::query_scalar!(
            r#"SELECT pg_relation_size($1::text::regclass) / current_setting('block_size')::int AS "blocks!""#,
            column.table,
        );
        let blocks = size.fetch_one(self.maintenance().await?.conn()).await?;
        let (mut done, mut block) = (0, 0);
        while block < blocks {
            let mut tx = self.maintenance().await?;
            let rows = tx.rewrap_batch(column, block).await?;
            tx.commit().await?;
            done += rows;
            if rows < u64::from(BATCH_ROWS) {
                block += i64::from(BATCH_BLOCKS);
            }
        }
        Ok(done)
    }
}

impl WorkerTx {
    /// The canary comes last: until then, a node without the older key is still refused at start.
    pub async fn sealed_columns(&mut self) -> Result<Vec<SealedColumn>> {
        Ok(sqlx::query_as!(
            SealedColumn,
            r#"SELECT format('apipay.%I', relname) AS "table!", quote_ident(attname) AS "column!"
               FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
               WHERE atttypid = 'apipay.sealed'::regtype AND relkind = 'r' AND NOT attisdropped
               ORDER BY relname = 'key_canary', 1, 2"#,
        )
        .fetch_all(self.conn())
        .await?)
    }

    /// How many of the column's values start with each master key's prefix.
    pub async fn values_by_key(&mut self, sealed: &SealedColumn) -> Result<Vec<(Vec<u8>, i64)>> {
        let (SealedColumn { table, column }, length) = (sealed, self.keyring().newest_prefix().len());
        let statement = format!(
            "SELECT substr({column}, 1, {length}), count(*) FROM {table} WHERE {column} IS NOT NULL GROUP BY 1"
        );
        Ok(sqlx::query_as(AssertSqlSafe(statement)).fetch_all(self.conn()).await?)
    }

    async fn rewrap_batch(&mut self, sealed: &SealedColumn, first_block: i64) -> Result<u64> {
        let SealedColumn { table, column } = sealed;
        let stale: Vec<(String, Vec<u8>)> = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT ctid::text, {column} FROM {table}
             WHERE ctid >= $1::tid AND ctid < $2::tid AND substr({column}, 1, length($3)) <> $3
             LIMIT {BATCH_ROWS} FOR NO KEY UPDATE SKIP LOCKED"
        )))
        .bind(format!("({first_block},0)"))
        .bind(format!("({},0)", first_block + i64::from(BATCH_BLOCKS)))
        .bind(self.keyring().newest_prefix().to_vec())
        .fetch_all(self.conn())
        .await?;
        let (places, values): (Vec<String>, Vec<Vec<u8>>) = stale.into_iter().unzip();
        let values: Result<Vec<Vec<u8>>, _> = values.iter().map(|value| self.keyring().rewrap(value)).collect();
        let values = values.map_err(|error| StoreError::Misconfigured(format!("cannot rewrap {sealed}: {error}")))?;
        let updated = sqlx::query(AssertSqlSafe(format!(
            "UPDATE {table} AS target SET {column} = ($2::bytea[])[array_position($1::tid[], target.ctid)]
             WHERE target.ctid = ANY ($1::tid[])"
        )))
        .bind(places)
        .bind(values)
        .execute(self.conn())
        .await?;
        Ok(updated.rows_affected())
    }
}
