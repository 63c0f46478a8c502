//! The payments that this node has just created, so that a confirm which follows soon need not read its own back.
//! An entry may be out of date, which the commit finds out.

use std::{
    collections::HashMap,
    mem,
    sync::{Mutex, MutexGuard, PoisonError},
};

use apipay_domain::{IntentId, Scope};

use super::draft::Saved;

/// An entry lasts until between this many and twice as many newer ones are waiting.
const GENERATION: usize = 1024;

#[derive(Default)]
pub(crate) struct Recent(Mutex<Generations>);

#[derive(Default)]
struct Generations {
    newer: HashMap<(Scope, IntentId), Saved>,
    older: HashMap<(Scope, IntentId), Saved>,
}

impl Recent {
    pub(super) fn keep(&self, saved: Saved) {
        let mut kept = self.generations();
        if kept.newer.len() >= GENERATION {
            kept.older = mem::take(&mut kept.newer);
        }
        let intent = &saved.payment.intent;
        kept.newer.insert((intent.scope, intent.id), saved);
    }

    pub(super) fn take(&self, scope: Scope, id: IntentId) -> Option<Saved> {
        let mut kept = self.generations();
        kept.newer.remove(&(scope, id)).or_else(|| kept.older.remove(&(scope, id)))
    }

    fn generations(&self) -> MutexGuard<'_, Generations> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
