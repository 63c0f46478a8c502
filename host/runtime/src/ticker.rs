//! The clock that interrupts running guests. It sleeps while there are none.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread::{self, Thread},
    time::Duration,
};

use wasmtime::Engine;

/// The longest that a guest holds a thread before others get their turn.
pub(crate) const TICK: Duration = Duration::from_millis(1);

/// Waking the clock costs a call as much as its instance does, so it runs on for this many ticks after the last.
const IDLE_TICKS: u32 = 20;

pub(crate) struct Ticker {
    state: Arc<State>,
    thread: Thread,
}

#[derive(Default)]
struct State {
    calls: AtomicUsize,
    stopped: AtomicBool,
}

/// Keeps the clock going while it lives.
pub(crate) struct Ticking<'a>(&'a State);

impl Ticker {
    pub(crate) fn start(engine: Engine) -> io::Result<Self> {
        let state = Arc::new(State::default());
        let shared = Arc::clone(&state);
        let handle = thread::Builder::new().name("plugin-ticker".into()).spawn(move || {
            let mut idle_ticks = IDLE_TICKS;
            while !shared.stopped.load(SeqCst) {
                idle_ticks = if shared.calls.load(SeqCst) == 0 { idle_ticks + 1 } else { 0 };
                if idle_ticks > IDLE_TICKS {
                    // Returns at once if a call has begun since the last time.
                    thread::park();
                    idle_ticks = 0;
                }
                thread::sleep(TICK);
                engine.increment_epoch();
            }
        })?;
        Ok(Self { state, thread: handle.thread().clone() })
    }

    pub(crate) fn ticking(&self) -> Ticking<'_> {
        if self.state.calls.fetch_add(1, SeqCst) == 0 {
            self.thread.unpark();
        }
        Ticking(&self.state)
    }
}

impl Drop for Ticking<'_> {
    fn drop(&mut self) {
        self.0.calls.fetch_sub(1, SeqCst);
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        self.state.stopped.store(true, SeqCst);
        self.thread.unpark();
    }
}
