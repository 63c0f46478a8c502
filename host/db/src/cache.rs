//! Reading through a cache.

use std::hash::Hash;

use apipay_api_types::Result;
use moka::future::Cache;

use crate::Store;

/// The entry, from one `read` however many ask for it at once. All of them count as waiting for the database, or
/// they could pile up here without the node seeing that it is overloaded.
pub async fn cached<K, V, F>(store: &Store, cache: &Cache<K, V>, key: K, read: impl FnOnce() -> F) -> Result<V>
where
    K: Hash + Eq + Send + Sync + 'static,
    V: Clone + Send + Sync + 'static,
    F: Future<Output = Result<V>>,
{
    if let Some(value) = cache.get(&key).await {
        return Ok(value);
    }
    let _place = store.join_queue();
    Ok(Box::pin(cache.try_get_with(key, read())).await?)
}
