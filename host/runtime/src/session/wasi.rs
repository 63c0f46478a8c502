//! WASI 0.2 with nothing in it: no files, sockets, arguments or environment. Output is captured.

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};
use wasmtime::component::ResourceTable;
use wasmtime_wasi::{HostMonotonicClock, HostWallClock, WasiCtx, p2::pipe::MemoryOutputPipe};

use super::Tape;
use crate::{
    limits::{KEPT_LOG_BYTES, KIB, MAX_HANDLES},
    recording::printable,
};

/// The stream closes once it has taken this much.
const OUTPUT_BYTES: usize = 64 * KIB;
const MAX_RANDOM_BYTES: u64 = 64 * KIB as u64;

pub(super) struct Wasi {
    pub(super) context: WasiCtx,
    pub(super) table: ResourceTable,
    output: MemoryOutputPipe,
}

impl Wasi {
    pub(super) fn new(tape: Option<&Tape>) -> Self {
        let output = MemoryOutputPipe::new(OUTPUT_BYTES);
        let mut builder = WasiCtx::builder();
        builder.stdout(output.clone()).stderr(output.clone()).max_random_size(MAX_RANDOM_BYTES);
        builder.allow_tcp(false).allow_udp(false).allow_ip_name_lookup(false);
        if let Some(tape) = tape {
            let time = Duration::from_millis(tape.started_at());
            builder.wall_clock(Stopped(time)).monotonic_clock(Stopped(time)).insecure_random_seed(0);
            builder.secure_random(StdRng::seed_from_u64(0)).insecure_random(StdRng::seed_from_u64(0));
        }
        let mut table = ResourceTable::new();
        table.set_max_capacity(MAX_HANDLES);
        Self { context: builder.build(), table, output }
    }

    /// The end of the output, which is where an interpreter says why it failed.
    pub(super) fn output(&self) -> String {
        let text = printable(&String::from_utf8_lossy(&self.output.contents()), OUTPUT_BYTES);
        text[text.ceil_char_boundary(text.len().saturating_sub(KEPT_LOG_BYTES))..].to_owned()
    }
}

struct Stopped(Duration);

impl HostWallClock for Stopped {
    fn resolution(&self) -> Duration {
        Duration::from_millis(1)
    }

    fn now(&self) -> Duration {
        self.0
    }
}

impl HostMonotonicClock for Stopped {
    fn resolution(&self) -> u64 {
        1
    }

    fn now(&self) -> u64 {
        u64::try_from(self.0.as_nanos()).unwrap_or_default()
    }
}
