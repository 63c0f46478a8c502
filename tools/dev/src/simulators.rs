//! The built-in stand-ins for the real gateways.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use apipay_simulator_kit::{Endpoint, Gateway, Running, start};
use clap::{Args, ValueEnum};

use apipay_server::node::Signals;

#[derive(ValueEnum, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Simulated {
    Webpay,
    Mercadopago,
    Stripe,
}

#[derive(Args, Debug)]
pub struct SimulatorArgs {
    gateway: Simulated,

    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, default_value = "0")]
    port: u16,
}

pub type Simulators = BTreeMap<Simulated, Box<dyn Simulator>>;

/// A simulator of any gateway. It serves until it is dropped.
pub trait Simulator: Send + Sync {
    fn url(&self) -> &str;

    /// Does what a merchant would do in the gateway's dashboard.
    fn send_webhooks_to(&self, credential: &str, url: &str);
}

impl<G: Gateway> Simulator for Running<G> {
    fn url(&self) -> &str {
        self.origin()
    }

    fn send_webhooks_to(&self, credential: &str, url: &str) {
        self.account(credential).register_endpoint(Endpoint { url: Some(url.to_owned()), secret: None });
    }
}

impl Simulated {
    /// The id of its plugin.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub async fn start(self, port: u16) -> Result<Box<dyn Simulator>> {
        let started = match self {
            Self::Webpay => start_any::<webpay_simulator::Webpay>(port).await,
            Self::Mercadopago => start_any::<mercadopago_simulator::MercadoPago>(port).await,
            Self::Stripe => start_any::<stripe_simulator::Stripe>(port).await,
        };
        started.with_context(|| format!("cannot start the {} simulator on port {port}", self.name()))
    }
}

async fn start_any<G: Gateway>(port: u16) -> std::io::Result<Box<dyn Simulator>> {
    Ok(Box::new(start::<G>(port).await?))
}

pub async fn run(args: SimulatorArgs) -> Result<()> {
    let mut signals = Signals::catch()?;
    let simulator = args.gateway.start(args.port).await?;
    println!("{}", simulator.url());
    signals.next().await;
    Ok(())
}
