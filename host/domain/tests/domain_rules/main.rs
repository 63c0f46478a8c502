//! The domain's rules, tested without a database or a gateway.

#![allow(clippy::unwrap_used)]

mod chaos;
mod fixtures;
mod ledger;
mod recovery;
mod reviews;
mod values;

/// Seeded, so that a failure shows on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(4217);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
