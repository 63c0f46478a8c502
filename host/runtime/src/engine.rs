//! The wasmtime engine and its pool of instances.

use std::{io, path::PathBuf};

use rustix::process::{Resource, getrlimit};
use wasmtime::{Config, Enabled, Engine, PoolingAllocationConfig, component::Component};

use crate::limits::{KIB, MIB};

const GUARD_BYTES: usize = 64 * KIB;
const GUEST_STACK_BYTES: usize = 512 * KIB;
/// Host imports, TLS among them, run on what the guest leaves of this.
const FIBER_STACK_BYTES: usize = 1536 * KIB;
/// Enough for the JavaScript and Python interpreters.
const TABLE_ELEMENTS: usize = 32 * 1024;
const TABLES_PER_SLOT: u32 = 2;
/// A Python guest links one core instance for each shared library.
const CORE_INSTANCES: u32 = 64;
/// The most that one component may take: enough to compose a few others.
const SLOTS_PER_COMPONENT: u32 = 4;
/// Dirty pages that a free slot keeps, since zeroing them is cheaper than faulting them in again.
const RESIDENT_BYTES: usize = 256 * KIB;

/// Why the runtime could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot start the WebAssembly engine: {0}")]
    Engine(String),
    #[error("cannot open the compiled-code cache at {}", folder.display())]
    CodeCache { folder: PathBuf, source: io::Error },
    #[error("cannot start the plugin timer thread")]
    Ticker(#[source] io::Error),
}

impl StartError {
    pub(crate) fn engine(error: wasmtime::Error) -> Self {
        Self::Engine(format!("{error:#}"))
    }
}

/// The settings that shape compiled code, which the compiler and the runner must share.
pub(crate) fn code_config(memory_bytes: usize) -> Config {
    let mut config = Config::new();
    config
        .epoch_interruption(true)
        .wasm_memory64(false)
        // Explicit bounds checks cost a few percent, and save 4 GiB of address space a slot.
        .memory_reservation(memory_bytes as u64)
        .memory_guard_size(GUARD_BYTES as u64)
        .memory_may_move(false)
        .max_wasm_stack(GUEST_STACK_BYTES)
        .async_stack_size(FIBER_STACK_BYTES)
        .wasm_backtrace_max_frames(None)
        .generate_address_map(false)
        .native_unwind_info(false);
    config
}

/// An engine whose pool has `slots` slots, each a stack, a memory and its tables.
pub(crate) fn pooled(memory_bytes: usize, slots: u32) -> Result<Engine, StartError> {
    let mut pool = PoolingAllocationConfig::new();
    pool.total_component_instances(slots)
        .total_stacks(slots)
        .total_memories(slots)
        .total_tables(slots.saturating_mul(TABLES_PER_SLOT))
        .total_core_instances(slots.saturating_mul(CORE_INSTANCES))
        .max_core_instances_per_component(CORE_INSTANCES)
        .max_memories_per_component(SLOTS_PER_COMPONENT)
        .max_tables_per_component(SLOTS_PER_COMPONENT * TABLES_PER_SLOT)
        .max_tables_per_module(TABLES_PER_SLOT)
        .max_memory_size(memory_bytes)
        .table_elements(TABLE_ELEMENTS);
    // Without the scan (Linux 6.7), a slot would touch and keep all of these pages, dirty or not.
    if PoolingAllocationConfig::is_pagemap_scan_available() {
        pool.pagemap_scan(Enabled::Auto).linear_memory_keep_resident(RESIDENT_BYTES).table_keep_resident(16 * KIB);
    }
    Engine::new(code_config(memory_bytes).allocation_strategy(pool)).map_err(StartError::engine)
}

/// The slots to make: those wanted, or what fits in half of the address space that `ulimit -v` leaves.
pub(crate) fn slots_that_fit(wanted: u32, memory_bytes: usize) -> u32 {
    let tables = TABLES_PER_SLOT as usize * TABLE_ELEMENTS * size_of::<usize>();
    let slot_bytes = (memory_bytes + GUARD_BYTES + FIBER_STACK_BYTES + tables).next_multiple_of(MIB) as u64;
    let room = getrlimit(Resource::As).current.map_or(u64::MAX, |limit| limit / 2 / slot_bytes);
    let slots = u32::try_from(room).map_or(wanted, |room| room.min(wanted));
    if slots < wanted {
        tracing::warn!(
            slots,
            wanted,
            "the address-space limit (ulimit -v) lowers the number of concurrent plugin calls"
        );
    }
    slots.max(SLOTS_PER_COMPONENT)
}

/// The slots that one instance of `component` takes.
pub(crate) fn slots_needed(component: &Component) -> u32 {
    component
        .resources_required()
        .map_or(SLOTS_PER_COMPONENT, |needs| needs.num_memories.max(needs.num_tables.div_ceil(TABLES_PER_SLOT)).max(1))
}
