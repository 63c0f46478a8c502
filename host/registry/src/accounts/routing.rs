//! Which version takes an account's new payments, with rollouts counted.

use std::collections::BTreeSet;

use apipay_gateway::PluginRef;
use apipay_types::IntentId;

use super::account::Account;
use crate::catalog::{Catalog, Rollout};

impl Account {
    pub fn registers_webhook(&self, catalog: &Catalog) -> bool {
        catalog.serving(self.standing_version(catalog)).is_some_and(|version| version.manifest.registers_webhook)
    }

    /// The account's version, or a rollout's if this payment falls in its share.
    pub fn version_for<'a>(&'a self, intent: IntentId, catalog: &'a Catalog) -> &'a PluginRef {
        // The end of a UUIDv7 is random, and the same on every node and every try.
        let lot = (intent.uuid().as_u64_pair().1 & u64::from(u32::MAX)) % 100;
        self.route(catalog, |rollout| lot < u64::from(rollout.percent.unsigned_abs()))
    }

    /// Where a new payment goes. Rollouts stack, oldest first; `takes` says which of them it falls in.
    fn route<'a>(&'a self, catalog: &'a Catalog, takes: impl Fn(&Rollout) -> bool) -> &'a PluginRef {
        let mut plugin = catalog.serving(&self.plugin).map_or(&self.plugin, |version| &version.plugin);
        for rollout in &catalog.rollouts {
            if covers(rollout, self, plugin)
                && takes(rollout)
                && let Some(target) = catalog.target(rollout)
                && self.incompatibility(target).is_none()
            {
                plugin = &target.plugin;
            }
        }
        plugin
    }

    /// Where the account's new payments go, leaving aside rollouts that take only a part of them.
    pub fn standing_version<'a>(&'a self, catalog: &'a Catalog) -> &'a PluginRef {
        self.route(catalog, |rollout| rollout.percent == 100)
    }

    /// The percent of the account's new payments that each version takes.
    pub fn shares<'a>(&'a self, catalog: &'a Catalog) -> Vec<(&'a PluginRef, i16)> {
        // A payment falls in each rollout whose percent is above its lot, so the route changes only at those percents.
        let bounds: BTreeSet<i16> = catalog.rollouts.iter().map(|rollout| rollout.percent).chain([100]).collect();
        let (mut shares, mut counted) = (Vec::<(&PluginRef, i16)>::new(), 0);
        for bound in bounds {
            let plugin = self.route(catalog, |rollout| rollout.percent >= bound);
            match shares.iter_mut().find(|(known, _)| *known == plugin) {
                Some((_, percent)) => *percent += bound - counted,
                None => shares.push((plugin, bound - counted)),
            }
            counted = bound;
        }
        shares
    }

    /// Whether `rollout` is meant for the account, whether or not its version suits it.
    pub fn is_reached_by(&self, rollout: &Rollout, catalog: &Catalog) -> bool {
        let before = self.route(catalog, |earlier| earlier.revision < rollout.revision && earlier.percent == 100);
        covers(rollout, self, before)
    }
}

/// A version that a person chose after the rollout began is left alone.
fn covers(rollout: &Rollout, account: &Account, on: &PluginRef) -> bool {
    rollout.plugin_id == on.id
        && rollout.revision > account.row.chosen_revision
        && rollout.from_version.as_ref().is_none_or(|from| *from == on.version)
        && rollout.tenant_ids.as_ref().is_none_or(|ids| ids.binary_search(&account.scope.tenant_id.uuid()).is_ok())
}
