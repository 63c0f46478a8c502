//! Knowing a record that is about someone who has been erased, so that its body is not kept.
//!
//! A gateway's event names a payment only somewhere in its body, in a format that the host does not know. So each word of
//! a body that could be an id is looked up among the ids of all that has been erased.

use std::collections::HashSet;

use apipay_types::encode_uuid;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::{Result, Tx, WorkerTx};

/// The purpose that the body of a gateway's event is sealed for.
pub const INBOUND_REQUEST: &str = "inbound_webhook_events.request";

/// The words that could be ids: those of 8 characters with a digit, and any of 14. Also one of the hub's own that a
/// plugin has joined to something with a hyphen.
pub fn ids_in(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let words = text.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'-');
    let own_ids = words.clone().flat_map(|word| word.split(|byte| *byte == b'-')).filter(|part| part.len() == 26);
    words.filter(|word| word.len() >= 14 || (word.len() >= 8 && word.iter().any(u8::is_ascii_digit))).chain(own_ids)
}

pub fn digest(id: &[u8]) -> Uuid {
    let hash = Sha256::digest(id.to_ascii_lowercase());
    Uuid::from_bytes(std::array::from_fn(|index| hash[index]))
}

/// The same as for the id's text, whatever its prefix.
pub fn digest_of(id: impl Into<Uuid>) -> Uuid {
    digest(encode_uuid(id.into()).as_bytes())
}

pub fn digests_in(text: &[u8]) -> Vec<Uuid> {
    ids_in(text).collect::<HashSet<_>>().into_iter().map(digest).collect()
}

/// A record, with the digests of the ids in it.
pub struct Mentions {
    pub id: Uuid,
    pub tenant_id: Uuid,
    pub digests: Vec<Uuid>,
}

/// The record of a call that is about to be stored.
pub struct NewCall<'a> {
    pub id: Uuid,
    pub tenant_id: Uuid,
    pub subject: Option<Uuid>,
    pub sealed: &'a [u8],
}

impl Tx {
    /// Those of the records that mention something erased.
    pub async fn about_erased(&mut self, records: &[Mentions]) -> Result<Vec<Uuid>> {
        let each = records
            .iter()
            .flat_map(|record| record.digests.iter().map(|digest| (record.id, record.tenant_id, *digest)));
        let (ids, tenants, digests): (Vec<Uuid>, Vec<Uuid>, Vec<Uuid>) = each.collect();
        if ids.is_empty() {
            return Ok(ids);
        }
        let select = sqlx::query_scalar!(
            r#"SELECT DISTINCT id AS "id!" FROM unnest($1::uuid[], $2::uuid[], $3::uuid[]) r (id, tenant_id, digest)
               WHERE (SELECT true FROM apipay.erased_ids WHERE tenant_id = r.tenant_id AND digest = r.digest)"#,
            &ids,
            &tenants,
            &digests
        );
        Ok(select.fetch_all(self.conn()).await?)
    }
}

impl WorkerTx {
    /// Those of the calls that are about something erased. Only a tenant that has erased something pays for the reading.
    pub async fn calls_about_erased(&mut self, calls: &[NewCall<'_>]) -> Result<Vec<Uuid>> {
        let tenants: Vec<Uuid> = calls.iter().map(|call| call.tenant_id).collect::<HashSet<_>>().into_iter().collect();
        let erasing = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM unnest($1::uuid[]) t (id)
               WHERE (SELECT true FROM apipay.erasures WHERE tenant_id = t.id LIMIT 1)"#,
            &tenants
        );
        let erasing = erasing.fetch_all(self.conn()).await?;
        let mut records = Vec::new();
        for call in calls.iter().filter(|call| erasing.contains(&call.tenant_id)) {
            let digests = match call.subject {
                Some(subject) => vec![digest_of(subject)],
                None => digests_in(self.keyring().open_call(call.id, call.sealed)?.as_bytes()),
            };
            records.push(Mentions { id: call.id, tenant_id: call.tenant_id, digests });
        }
        self.about_erased(&records).await
    }
}
