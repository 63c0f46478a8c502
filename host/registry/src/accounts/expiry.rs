//! Announces ahead of time that an account's client certificate will expire.

use apipay_api_types::{Result, registry::CertificateExpiryOut};
use apipay_db::{NewEvent, Store, StoreError};
use chrono::TimeDelta;
use sqlx::query;

/// Shortest first, so that a certificate which is past several gets one event.
pub(super) const NOTICE_DAYS: [i16; 3] = [1, 7, 30];

/// Any number of nodes may do this at once: a notice is marked in the transaction that gives it.
pub async fn announce_expiries(store: &Store) -> Result<()> {
    let mut tx = store.worker().await?;
    let now = tx.now();
    for days in NOTICE_DAYS {
        let due = query!(
            r#"UPDATE apipay.gateway_accounts SET certificate_notice_days = $1
               WHERE certificate_expires_at <= $2 AND (certificate_notice_days IS NULL OR certificate_notice_days > $1)
               RETURNING id, tenant_id, livemode, gateway_id, certificate_expires_at AS "expires_at!""#,
            days,
            now + TimeDelta::days(days.into()),
        );
        for row in due.fetch_all(tx.conn()).await.map_err(StoreError::from)? {
            let expiry = CertificateExpiryOut {
                object: "gateway_certificate",
                account_id: row.id.into(),
                gateway_id: row.gateway_id,
                livemode: row.livemode,
                expires_at: row.expires_at,
            };
            tx.emit(row.tenant_id.into(), NewEvent::new(row.livemode, "gateway.certificate_expiring", now, &expiry)?);
        }
    }
    Ok(tx.commit().await?)
}
