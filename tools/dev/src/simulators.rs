//! The built-in stand-ins for the real gateways.

use anyhow::{Context, Result};
use apipay_bundled::{Bundled, GATEWAYS, Simulator};
use apipay_server::node::Signals;
use clap::Args;
use clap::builder::PossibleValuesParser;

#[derive(Args, Debug)]
pub struct SimulatorArgs {
    #[arg(value_parser = PossibleValuesParser::new(GATEWAYS.iter().map(|gateway| gateway.id)))]
    gateway: String,

    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, default_value = "0")]
    port: u16,
}

/// Each with its plugin's id.
pub type Simulators = Vec<(&'static str, Box<dyn Simulator>)>;

pub async fn start(id: &str, port: u16) -> Result<Box<dyn Simulator>> {
    let gateway = Bundled::find(id).with_context(|| format!("there is no simulator of {id}"))?;
    gateway.start(port).await.with_context(|| format!("cannot start the {id} simulator on port {port}"))
}

pub async fn run(args: SimulatorArgs) -> Result<()> {
    let mut signals = Signals::catch()?;
    let simulator = start(&args.gateway, args.port).await?;
    println!("{}", simulator.url());
    signals.next().await;
    Ok(())
}
