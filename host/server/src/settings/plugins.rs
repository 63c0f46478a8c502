use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};

use super::values;

#[derive(Args, Debug, Clone)]
#[command(next_help_heading = "Plugins")]
pub struct Plugins {
    /// A folder whose `.wasm` components are published as they appear. `dev` uses `plugins` in its data folder
    #[arg(long, value_name = "FOLDER")]
    pub plugin_dir: Option<PathBuf>,

    /// A folder that keeps compiled plugins, so that a restart compiles none. `dev` uses one in its data folder
    #[arg(long, value_name = "FOLDER")]
    pub code_cache_dir: Option<PathBuf>,

    /// How long a compiled plugin stays in memory unused
    #[arg(long, value_name = "DURATION", default_value = "30m", value_parser = values::duration)]
    pub plugin_idle_time: Duration,

    /// Plugin calls under way at once on a node, those that wait for a gateway included
    #[arg(long, value_name = "COUNT", default_value = "2304", value_parser = value_parser!(u32).range(1..=50_000))]
    pub plugin_concurrency: u32,

    /// The time that one plugin call may spend computing, as opposed to waiting
    #[arg(long, value_name = "DURATION", default_value = "1s", value_parser = values::duration)]
    pub plugin_cpu_time: Duration,

    /// The memory of one plugin call, in MiB
    #[arg(long, value_name = "COUNT", default_value = "64", value_parser = value_parser!(u16).range(4..=1024))]
    pub plugin_memory_mib: u16,
}
