//! Counts one call's processor time and memory, against its own limits and against what all calls share.

use std::{
    future::poll_fn,
    mem,
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    thread::available_parallelism,
    time::Duration,
};

use rustix::time::{ClockId, clock_gettime};
use tokio::sync::Semaphore;
use wasmtime::{ResourceLimiter, UpdateDeadline};

use crate::{Fault, Limits, limits::MIB, ticker::TICK};

/// Memory that a call gets whatever others have taken. A Rust guest seldom needs more.
const OWN_MEMORY: usize = 2 * MIB;
/// A call that only translates is seldom found running twice. After this many turns it shares its plugin's lane.
const FREE_TURNS: u32 = 2;
/// Shorter turns, as between two waits for a gateway, do not count.
const LONG_TURN: Duration = Duration::from_micros(500);
/// After this much processor time a call shares the node's slow lane, and leaves its plugin's to lighter ones.
const HEAVY_CALL: Duration = Duration::from_millis(25);

/// What the calls of one runtime share.
pub(crate) struct Commons {
    memory_taken: AtomicUsize,
    slow_lane: Lane,
}

impl Default for Commons {
    fn default() -> Self {
        Self { memory_taken: AtomicUsize::new(0), slow_lane: Lane(Arc::new(Semaphore::new(1))) }
    }
}

/// Where calls queue to wait out the time that they last ran. Any number of them use under one core for each place in it.
#[derive(Clone)]
pub(crate) struct Lane(Arc<Semaphore>);

impl Lane {
    /// As wide as half of the machine.
    pub(crate) fn of_plugin() -> Self {
        Self(Arc::new(Semaphore::new(available_parallelism().map_or(1, |cores| cores.get().div_ceil(2)))))
    }

    async fn rest(self, time: Duration) {
        let _place = self.0.acquire().await;
        tokio::time::sleep(time.max(TICK)).await;
    }
}

/// The processor time of one call, in nanoseconds: the guest's, and the host's on its behalf.
#[derive(Clone, Default)]
pub(crate) struct CpuClock(Arc<AtomicU64>);

impl CpuClock {
    /// Charges each poll of `work` by the thread's own clock, so that a busy machine overcharges nobody.
    pub(crate) async fn charging<T>(&self, mut work: Pin<&mut impl Future<Output = T>>) -> T {
        poll_fn(|context| {
            let before = thread_nanos();
            let progress = work.as_mut().poll(context);
            self.0.fetch_add(thread_nanos().saturating_sub(before), Relaxed);
            progress
        })
        .await
    }

    pub(crate) fn read(&self) -> Duration {
        Duration::from_nanos(self.0.load(Relaxed))
    }
}

fn thread_nanos() -> u64 {
    let time = clock_gettime(ClockId::ThreadCPUTime);
    time.tv_sec.unsigned_abs() * 1_000_000_000 + time.tv_nsec.unsigned_abs()
}

pub(crate) struct Meter {
    cpu_clock: CpuClock,
    limits: Limits,
    commons: Arc<Commons>,
    plugin_lane: Lane,
    memory: usize,
    /// As of the last tick.
    cpu_time: Duration,
    long_turns: u32,
}

impl Meter {
    pub(crate) fn new(limits: Limits, cpu_clock: CpuClock, commons: Arc<Commons>, plugin_lane: Lane) -> Self {
        Self { cpu_clock, limits, commons, plugin_lane, memory: 0, cpu_time: Duration::ZERO, long_turns: 0 }
    }

    /// Decides whether, and when, a guest that a tick found running goes on.
    pub(crate) fn tick(&mut self) -> wasmtime::Result<UpdateDeadline> {
        let used = self.cpu_clock.read();
        let last_turn = used - mem::replace(&mut self.cpu_time, used);
        if used > self.limits.cpu_time {
            return Err(Fault::Cpu.into());
        }
        let was_long = last_turn >= LONG_TURN;
        self.long_turns += u32::from(was_long);
        let lane = if used > HEAVY_CALL {
            &self.commons.slow_lane
        } else if was_long && self.long_turns > FREE_TURNS {
            &self.plugin_lane
        } else {
            // Wasmtime's own yield wakes the task at once, which starves tokio's I/O and timers.
            return Ok(UpdateDeadline::YieldCustom(1, Box::pin(tokio::task::yield_now())));
        };
        Ok(UpdateDeadline::YieldCustom(1, Box::pin(lane.clone().rest(last_turn))))
    }
}

fn shared_part(memory: usize) -> usize {
    memory.saturating_sub(OWN_MEMORY)
}

impl ResourceLimiter for Meter {
    fn memory_growing(&mut self, current: usize, desired: usize, _maximum: Option<usize>) -> wasmtime::Result<bool> {
        let memory = self.memory.saturating_add(desired.saturating_sub(current));
        if memory > self.limits.memory_bytes {
            return Err(Fault::Memory.into());
        }
        let wanted = shared_part(memory) - shared_part(self.memory);
        let take = |taken: usize| Some(taken + wanted).filter(|total| *total <= self.limits.shared_memory_bytes);
        self.commons.memory_taken.fetch_update(Relaxed, Relaxed, take).map_err(|_| Fault::Busy)?;
        self.memory = memory;
        Ok(true)
    }

    /// The pool bounds tables.
    fn table_growing(&mut self, _current: usize, _desired: usize, _maximum: Option<usize>) -> wasmtime::Result<bool> {
        Ok(true)
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.commons.memory_taken.fetch_sub(shared_part(self.memory), Relaxed);
    }
}
