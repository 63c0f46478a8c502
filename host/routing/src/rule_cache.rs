//! This node's copy of every tenant's rules.

use std::{collections::HashMap, sync::Arc};

use apipay_db::{Result, Store};
use apipay_domain::routing::Rule;
use apipay_types::Scope;
use parking_lot::RwLock;
use sqlx::{query, types::Json};
use tokio::sync::OnceCell;

#[derive(Default)]
pub(crate) struct RuleCache {
    loaded: OnceCell<()>,
    known: RwLock<Known>,
}

#[derive(Default)]
struct Known {
    /// Changes commit in the order of their revisions, so none below this is missing.
    revision: i64,
    rules: HashMap<Scope, Arc<[Rule]>>,
}

impl RuleCache {
    pub async fn of(&self, store: &Store, scope: Scope) -> Result<Option<Arc<[Rule]>>> {
        self.loaded.get_or_try_init(|| Box::pin(self.refresh(store))).await?;
        Ok(self.known.read().rules.get(&scope).cloned())
    }

    /// Takes in every change that was committed before this call.
    pub async fn refresh(&self, store: &Store) -> Result<()> {
        let seen = self.known.read().revision;
        let mut tx = store.worker().await?;
        let changed = query!(
            r#"SELECT tenant_id, livemode, rules AS "rules: Json<Vec<Rule>>", revision
               FROM apipay.routing_rules WHERE revision > $1 ORDER BY revision"#,
            seen
        );
        let changed = changed.fetch_all(tx.conn()).await?;
        tx.commit().await?;
        let mut known = self.known.write();
        for row in changed {
            // A refresh that began later may have ended first.
            if row.revision > known.revision {
                known.revision = row.revision;
                known.rules.insert(Scope::new(row.tenant_id, row.livemode), row.rules.0.into());
            }
        }
        self.loaded.set(()).ok();
        Ok(())
    }
}
