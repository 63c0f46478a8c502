//! The ApiPay binary: its command line, and the plugins that it carries.

mod bundled;

use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use apipay_server::{doctor, maintenance, serve, settings};
use clap::{CommandFactory, Parser, ValueEnum};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A self-hosted payment hub whose gateways are sandboxed WebAssembly plugins
#[derive(Parser)]
#[command(name = "apipay", version)]
enum Command {
    /// Run the whole hub on loopback, with a database, simulated gateways and a demo tenant of its own
    #[cfg(feature = "dev")]
    Dev(Box<apipay_dev::DevArgs>),
    /// Run a production node on your PostgreSQL
    Serve(Box<serve::ServeArgs>),
    /// Create the database's roles and schema, or bring them up to date
    Migrate(maintenance::MigrateArgs),
    /// Print a new platform admin token
    Bootstrap(maintenance::StoreArgs),
    /// Rewrap every stored secret under the newest master key, while nodes go on serving
    Rekey(maintenance::StoreArgs),
    /// Check what `serve` would run with, and say how to fix each fault
    Doctor(Box<serve::ServeArgs>),
    /// Print the reference of all settings, in Markdown
    Settings,
    /// Print an OpenAPI document
    Openapi { api: Api },
    /// Run one gateway's simulator on loopback, and print its URL
    #[cfg(feature = "dev")]
    Simulator(apipay_dev::simulators::SimulatorArgs),
    #[cfg(feature = "kit")]
    #[command(flatten)]
    Kit(Box<apipay_kit::Command>),
}

#[derive(Clone, Copy, ValueEnum)]
enum Api {
    Merchant,
    Admin,
}

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|command| command == apipay_runtime::COMPILE_COMMAND) {
        return apipay_runtime::compile_from_stdin();
    }
    match settings::parse().and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        #[cfg(feature = "dev")]
        Command::Dev(args) => block_on(apipay_dev::run(*args, &bundled::components())),
        Command::Serve(args) => block_on(serve::run(*args, &bundled::components())),
        Command::Migrate(args) => block_on(maintenance::migrate(args)),
        Command::Bootstrap(args) => block_on(maintenance::bootstrap(args)),
        Command::Rekey(args) => block_on(maintenance::rekey(args)),
        Command::Doctor(args) => block_on(doctor::run(*args)),
        Command::Settings => {
            print!("{}", settings::markdown(&Command::command()));
            Ok(())
        }
        Command::Openapi { api } => {
            let (merchant, admin) = apipay_http::documents();
            let document = match api {
                Api::Merchant => merchant,
                Api::Admin => admin,
            };
            Ok(writeln!(std::io::stdout(), "{document:#}")?)
        }
        #[cfg(feature = "dev")]
        Command::Simulator(args) => block_on(apipay_dev::simulators::run(args)),
        #[cfg(feature = "kit")]
        Command::Kit(command) => block_on(command.run(Command::command, bundled::BY_ID, simulate)),
    }
}

#[cfg(all(feature = "kit", feature = "dev"))]
async fn simulate(id: &str) -> Result<(String, impl Sized + use<>)> {
    let simulator = apipay_dev::simulators::start(id, 0).await?;
    Ok((simulator.url().to_owned(), simulator))
}

#[cfg(all(feature = "kit", not(feature = "dev")))]
async fn simulate(id: &str) -> Result<(String, ())> {
    anyhow::bail!("this build has no simulator of {id}; give --simulator the URL of one")
}

fn block_on(command: impl Future<Output = Result<()>>) -> Result<()> {
    allow_many_connections();
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(command);
    // A blocked thread, such as one that waits for a broker, must not keep the process.
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

/// The usual soft limit of 1,024 descriptors is two sockets each for only 500 payments.
fn allow_many_connections() {
    const WANTED: u64 = 65_536;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let raised = current.map(|current| current.max(maximum.unwrap_or(WANTED).min(WANTED)));
    // If the system refuses, the lower limit stays.
    setrlimit(Resource::Nofile, Rlimit { current: raised, maximum }).ok();
}
