//! The simulators of the gateways that the binary carries. The list of them is in this crate's `Cargo.toml`.

use std::{io, pin::Pin};

use apipay_simulator_kit::{Endpoint, Gateway, Profile, Running, start};

pub static GATEWAYS: &[Bundled] = include!(concat!(env!("OUT_DIR"), "/gateways.rs"));

type Starting = Pin<Box<dyn Future<Output = io::Result<Box<dyn Simulator>>> + Send>>;

#[derive(Debug)]
pub struct Bundled {
    /// Its plugin's id.
    pub id: &'static str,
    start: fn(u16) -> Starting,
}

impl Bundled {
    const fn of<G: Gateway>(id: &'static str) -> Self {
        Self { id, start: |port| Box::pin(async move { Ok(Box::new(start::<G>(port).await?) as Box<dyn Simulator>) }) }
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        GATEWAYS.iter().find(|gateway| gateway.id == id)
    }

    /// Starts its simulator on a loopback port; 0 picks a free one.
    pub async fn start(&self, port: u16) -> io::Result<Box<dyn Simulator>> {
        (self.start)(port).await
    }
}

/// A simulator of any gateway. It serves until it is dropped.
pub trait Simulator: Send + Sync {
    /// Of its pages and controls.
    fn url(&self) -> &str;

    /// An account's endpoint override.
    fn endpoint(&self) -> &str;

    fn demo_accounts(&self) -> Vec<Profile>;

    /// Does what a merchant would do in the gateway's dashboard.
    fn send_webhooks_to(&self, credential: &str, url: &str);
}

impl<G: Gateway> Simulator for Running<G> {
    fn url(&self) -> &str {
        self.origin()
    }

    fn endpoint(&self) -> &str {
        self.api_origin()
    }

    fn demo_accounts(&self) -> Vec<Profile> {
        G::demo_accounts(self)
    }

    fn send_webhooks_to(&self, credential: &str, url: &str) {
        self.account(credential).register_endpoint(Endpoint { url: Some(url.to_owned()), secret: None });
    }
}
