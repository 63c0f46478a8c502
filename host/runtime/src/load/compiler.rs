//! Turns a component into machine code, in a process that the host can limit and kill.
//!
//! The child reads a line of JSON and then the component from its input. It writes the code to its
//! output, or exits with `INVALID` and the reason on its standard error.

use std::{
    io::{self, BufRead, Read, Write},
    os::unix::process::ExitStatusExt,
    path::PathBuf,
    process::{ExitCode, Output, Stdio},
};

use bytes::Bytes;
use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
use serde::{Deserialize, Serialize};
use tokio::{io::AsyncWriteExt, process::Command};
use wasmtime::Engine;

use super::LoadError;
use crate::{Limits, engine, recording::printable};

/// The hidden subcommand by which a program that embeds the runtime calls [`compile_from_stdin`].
pub const COMPILE_COMMAND: &str = "compile-component";

const INVALID: u8 = 65;
const PANICKED: i32 = 101;
/// Payments go first when cores are short.
const NICENESS: i32 = 5;

#[derive(Clone, Debug)]
pub enum Compiler {
    /// On a thread, with no limit of time or memory: for tools that load their user's own files.
    InProcess,
    /// In a program that calls [`compile_from_stdin`]. What it writes is run unchecked, so it must be ours.
    ChildProcess { program: PathBuf, args: Vec<String> },
}

/// Machine code that this host's own compiler made. Only `compiler` and `code_cache` make one.
pub(super) struct OwnCode(pub(super) Vec<u8>);

#[derive(Serialize, Deserialize)]
struct Job {
    guest_memory_bytes: usize,
    memory_bytes: u64,
    cpu_seconds: u64,
}

impl Compiler {
    /// Compiles in a copy of the running program, started with [`COMPILE_COMMAND`].
    pub fn this_program() -> io::Result<Self> {
        // The link still leads to this version after an upgrade has replaced the file.
        let program = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
        Ok(Self::ChildProcess { program, args: vec![COMPILE_COMMAND.into()] })
    }

    pub(super) async fn compile(&self, component: Bytes, limits: Limits) -> Result<OwnCode, LoadError> {
        let Self::ChildProcess { program, args } = self else {
            let compiling = tokio::task::spawn_blocking(move || precompile(&component, limits.memory_bytes));
            return compiling.await.map_err(LoadError::internal)?.map(OwnCode).map_err(LoadError::InvalidComponent);
        };
        let running = run_child(Command::new(program), args, &component, limits);
        let output = tokio::time::timeout(limits.compile_time, running)
            .await
            .map_err(|_| LoadError::CompileLimit("time"))?
            .map_err(|error| LoadError::Internal(format!("cannot run the compiler: {error}")))?;
        read_verdict(output)
    }
}

async fn run_child(mut command: Command, args: &[String], component: &[u8], limits: Limits) -> io::Result<Output> {
    let cores = std::thread::available_parallelism()?.get() as u64;
    let job = Job {
        guest_memory_bytes: limits.memory_bytes,
        memory_bytes: limits.compile_memory_bytes as u64,
        // Ends a child whose parent has died and can no longer kill it.
        cpu_seconds: (limits.compile_time.as_secs() + 1).saturating_mul(cores),
    };
    let header = format!("{}\n", serde_json::to_string(&job)?);
    // The environment holds the master key.
    command.args(args).env_clear().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.kill_on_drop(true).spawn()?;
    let mut input = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let feed = async move {
        input.write_all(header.as_bytes()).await?;
        input.write_all(component).await
    };
    // A child that stops reading has failed, and its exit says why.
    let (_, output) = tokio::join!(feed, child.wait_with_output());
    output
}

fn read_verdict(output: Output) -> Result<OwnCode, LoadError> {
    let reason = printable(String::from_utf8_lossy(&output.stderr).trim(), 500);
    let ended_by = |signals: [Signal; 2]| signals.iter().any(|signal| output.status.signal() == Some(signal.as_raw()));
    Err(match output.status.code() {
        Some(0) => return Ok(OwnCode(output.stdout)),
        _ if ["memory allocation", "out of memory"].iter().any(|words| reason.contains(words)) => {
            LoadError::CompileLimit("memory")
        }
        Some(code) if code == i32::from(INVALID) => LoadError::InvalidComponent(reason),
        _ if ended_by([Signal::KILL, Signal::XCPU]) => LoadError::CompileLimit("time or memory"),
        code if code == Some(PANICKED) || ended_by([Signal::ABORT, Signal::SEGV]) => {
            LoadError::InvalidComponent(format!("it crashed the compiler: {reason}"))
        }
        _ => LoadError::Internal(format!("the compiler ended with {}: {reason}", output.status)),
    })
}

fn precompile(component: &[u8], guest_memory_bytes: usize) -> Result<Vec<u8>, String> {
    Engine::new(&engine::code_config(guest_memory_bytes))
        .and_then(|engine| engine.precompile_component(component))
        .map_err(|error| printable(&format!("{error:#}"), 500))
}

/// The whole of the child's work. It limits the calling process, which must do nothing else.
pub fn compile_from_stdin() -> ExitCode {
    serve_job().unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::FAILURE
    })
}

fn serve_job() -> io::Result<ExitCode> {
    let (mut input, mut header, mut component) = (io::stdin().lock(), String::new(), Vec::new());
    input.read_line(&mut header)?;
    let job: Job = serde_json::from_str(&header)?;
    limit_this_process(&job)?;
    input.read_to_end(&mut component)?;
    match precompile(&component, job.guest_memory_bytes) {
        Ok(code) => {
            let mut output = io::stdout().lock();
            output.write_all(&code)?;
            output.flush()?;
            Ok(ExitCode::SUCCESS)
        }
        Err(reason) => {
            eprintln!("{reason}");
            Ok(INVALID.into())
        }
    }
}

fn limit_this_process(job: &Job) -> io::Result<()> {
    let lower = |resource: Resource, wanted: u64| {
        let limit = Some(getrlimit(resource).current.map_or(wanted, |current| current.min(wanted)));
        setrlimit(resource, Rlimit { current: limit, maximum: limit })
    };
    lower(Resource::Core, 0)?;
    lower(Resource::Cpu, job.cpu_seconds)?;
    // macOS does not count mapped memory against this limit, and refuses a low one.
    if cfg!(target_os = "linux") {
        lower(Resource::Data, job.memory_bytes)?;
    }
    rustix::process::nice(NICENESS)?;
    Ok(())
}
