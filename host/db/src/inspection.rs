//! What `apipay doctor` asks of the database.

use crate::{Result, WorkerTx};

#[derive(Debug)]
pub struct ServerSettings {
    pub major_version: i32,
    /// Those of `fsync`, `full_page_writes` and `synchronous_commit` that are off.
    pub durability_off: Vec<String>,
}

impl WorkerTx {
    pub async fn server_settings(&mut self) -> Result<ServerSettings> {
        Ok(sqlx::query_as!(
            ServerSettings,
            r#"SELECT current_setting('server_version_num')::int / 10000 AS "major_version!",
                    ARRAY(SELECT name FROM unnest(ARRAY['fsync', 'full_page_writes', 'synchronous_commit']) AS name
                          WHERE current_setting(name) = 'off') AS "durability_off!""#,
        )
        .fetch_one(self.conn())
        .await?)
    }

    /// Tables of tenants' rows where row-level security is not forced, or where a policy lets the app role in without
    /// looking at the tenant. Policies are ORed, so one such is enough.
    pub async fn unisolated_tables(&mut self) -> Result<Vec<String>> {
        Ok(sqlx::query_scalar!(
            r#"SELECT relname::text AS "name!" FROM pg_class t
             WHERE relnamespace = 'apipay'::regnamespace AND relkind IN ('r', 'p')
               AND (relname = 'tenants' OR EXISTS (SELECT FROM pg_attribute WHERE attrelid = t.oid AND attname = 'tenant_id'))
               AND (NOT relrowsecurity OR NOT relforcerowsecurity OR EXISTS (
                   SELECT FROM pg_policies
                   WHERE schemaname = 'apipay' AND tablename = relname AND permissive = 'PERMISSIVE'
                     AND NOT roles <@ ARRAY['apipay_worker', 'apipay_migrator']::name[]
                     AND (qual NOT LIKE '%app.tenant_id%' OR with_check NOT LIKE '%app.tenant_id%')))
             ORDER BY 1"#,
        )
        .fetch_all(self.conn())
        .await?)
    }
}
