//! Three gateways over one week, and the payments that come to them.

use std::{f64::consts::TAU, ops::Range};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

pub const HOUR: f64 = 3_600.0;
pub const DAY: f64 = 24.0 * HOUR;
pub const WEEK: f64 = 7.0 * DAY;

pub struct Payment {
    /// Seconds into the week.
    pub at: f64,
    pub hosted: bool,
    /// No gateway approves it.
    pub bad_card: bool,
    /// Seconds until a hosted page's outcome is known.
    pub delay: f64,
    /// For each try, uniform from 0 to 1: it is approved below the gateway's rate. Every strategy meets the same draws.
    pub luck: [f64; 3],
    /// The same, for the reason of a decline.
    pub reason: f64,
    pub seed: u64,
}

pub struct World {
    /// Each gateway's mean rate, and the length and phase of its drift.
    gateways: [(f64, f64, f64); 3],
    decaying: usize,
    /// A gateway refuses every call.
    pub outage: (usize, Range<f64>),
    /// A gateway answers, and declines everything.
    pub collapse: (usize, Range<f64>),
    /// Three bad cards come with each real payment.
    pub burst: Range<f64>,
    pub payments: Vec<Payment>,
}

impl World {
    pub fn new(seed: u64, payments_a_day: u32) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut means = [0.86, 0.82, 0.78];
        means.shuffle(&mut random);
        let gateways = means.map(|mean| (mean, random.random_range(1.0..4.0) * DAY, random.random_range(0.0..TAU)));
        let mut hours = |day: f64, length: f64| {
            let start = (day + random.random_range(0.0..0.6)) * DAY;
            start..start + length * HOUR
        };
        let (outage, collapse, burst) = (hours(1.0, 4.0), hours(2.0, 4.0), hours(3.0, 2.0));
        let mut world =
            Self { gateways, decaying: 0, outage: (0, 0.0..0.0), collapse: (0, 0.0..0.0), burst, payments: Vec::new() };
        // Each mishap befalls the gateway that is best at the time.
        [world.outage.0, world.collapse.0, world.decaying] =
            [outage.start, collapse.start, 4.0 * DAY].map(|at| world.best_first(at)[0]);
        (world.outage.1, world.collapse.1) = (outage, collapse);

        let mut at = 0.0;
        while at < WEEK {
            let crowd = if world.burst.contains(&at) { 4.0 } else { 1.0 };
            at -= random.random_range(f64::EPSILON..1.0).ln() * DAY / f64::from(payments_a_day) / crowd;
            let bad_card = world.burst.contains(&at) && random.random_bool(0.75);
            let (hosted, delay) = (!bad_card && random.random_bool(0.3), random.random_range(60.0..600.0));
            let (luck, reason, seed) = random.random();
            world.payments.push(Payment { at, hosted, bad_card, delay, luck, reason, seed });
        }
        world
    }

    pub fn is_down(&self, gateway: usize, at: f64) -> bool {
        gateway == self.outage.0 && self.outage.1.contains(&at)
    }

    pub fn has_collapsed(&self, gateway: usize, at: f64) -> bool {
        gateway == self.collapse.0 && self.collapse.1.contains(&at)
    }

    /// It drifts by 3 points either way. From the fifth day on, one gateway loses 20 points over two days.
    pub fn rate(&self, gateway: usize, at: f64) -> f64 {
        let (mean, period, phase) = self.gateways[gateway];
        let decay = if gateway == self.decaying { 0.2 * ((at / DAY - 4.0) / 2.0).clamp(0.0, 1.0) } else { 0.0 };
        let failing = self.is_down(gateway, at) || self.has_collapsed(gateway, at);
        if failing { 0.0 } else { mean + 0.03 * (TAU * at / period + phase).sin() - decay }
    }

    /// What an oracle would do.
    pub fn best_first(&self, at: f64) -> [usize; 3] {
        let (rates, mut order) = ([0, 1, 2].map(|gateway| self.rate(gateway, at)), [0, 1, 2]);
        order.sort_by(|a, b| rates[*b].total_cmp(&rates[*a]));
        order
    }
}
