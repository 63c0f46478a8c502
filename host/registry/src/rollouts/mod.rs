//! Rollouts: a share of new payments goes to another version, for as long as it does no worse than the old.
//! Accounts keep their own version meanwhile, so ending a rollout is all that going back takes.

mod manage;
mod sql;
mod verdict;
mod watch;

pub use self::manage::{abort, complete, get, list, start};
pub(crate) use self::{manage::end, watch::judge_all};
