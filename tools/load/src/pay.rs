//! Creates and confirms payments, each request with an idempotency key of its own.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep_until};

use crate::wire::Wire;

#[derive(clap::Args)]
pub struct Options {
    address: SocketAddr,
    /// A file of API keys, one to a line, which take turns
    #[arg(long)]
    keys: PathBuf,
    /// The body that creates an intent
    #[arg(long)]
    create: String,
    /// The body that confirms it, if it is to be confirmed
    #[arg(long)]
    confirm: Option<String>,
    #[arg(long)]
    connections: usize,
    /// Begins no payment after this long
    #[arg(long)]
    seconds: f64,
    /// Begins no more than this many
    #[arg(long, default_value_t = usize::MAX)]
    count: usize,
    /// Payments a second, at random intervals. Without it each connection goes as fast as it can
    #[arg(long)]
    rate: Option<f64>,
}

struct Run {
    options: Options,
    keys: Vec<String>,
    end: Instant,
    begun: Cell<usize>,
    next_due: Cell<Instant>,
    /// The time that each payment's last request took, by its outcome.
    times: RefCell<BTreeMap<String, Vec<Duration>>>,
}

#[derive(Deserialize)]
struct Intent<'a> {
    id: &'a str,
    status: &'a str,
}

pub async fn run(options: Options) -> Result<Value> {
    let keys: Vec<String> = std::fs::read_to_string(&options.keys)?.lines().map(str::to_owned).collect();
    ensure!(!keys.is_empty(), "the file has no keys");
    let mut wires = Vec::new();
    for _ in 0..options.connections {
        let mut wire = Wire::new(TcpStream::connect(options.address).await?)?;
        // A node keeps only so many connections that have shown no key.
        wire.write(&format!("GET /v1/gateways HTTP/1.1\r\nHost: hub\r\nX-API-Key: {}\r\n\r\n", keys[0])).await?;
        wire.read_response().await?;
        wires.push(wire);
    }
    let start = Instant::now();
    let end = start + Duration::from_secs_f64(options.seconds);
    let run = Rc::new(Run { options, keys, end, begun: 0.into(), next_due: start.into(), times: RefCell::default() });

    let (thread, mut connections) = (LocalSet::new(), JoinSet::new());
    for wire in wires {
        connections.spawn_local_on(run.clone().work(wire), &thread);
    }
    thread.run_until(connections.join_all()).await.into_iter().collect::<Result<()>>()?;

    let seconds = start.elapsed().as_secs_f64();
    let outcomes: BTreeMap<_, _> = run.times.take().into_iter().map(|(name, times)| (name, summary(times))).collect();
    Ok(json!({ "seconds": seconds, "outcomes": outcomes }))
}

impl Run {
    async fn work(self: Rc<Self>, mut wire: Wire) -> Result<()> {
        while let Some(number) = self.next_payment().await {
            let key = &self.keys[number % self.keys.len()];
            let mut started = Instant::now();
            let (mut outcome, id) = post(&mut wire, key, "", &self.options.create).await?;
            if let (Some(id), Some(confirm)) = (id, &self.options.confirm) {
                started = Instant::now();
                outcome = post(&mut wire, key, &format!("/{id}/confirm"), confirm).await?.0;
            }
            self.times.borrow_mut().entry(outcome).or_default().push(started.elapsed());
        }
        Ok(())
    }

    async fn next_payment(&self) -> Option<usize> {
        let number = self.begun.replace(self.begun.get() + 1);
        if let Some(rate) = self.options.rate {
            let gap = Duration::from_secs_f64(-(1.0 - rand::random::<f64>()).ln() / rate);
            sleep_until(self.next_due.replace(self.next_due.get() + gap).min(self.end)).await;
        }
        (number < self.options.count && Instant::now() < self.end).then_some(number)
    }
}

/// The intent's status and id, or the HTTP status of a refusal.
async fn post(wire: &mut Wire, key: &str, path: &str, body: &str) -> Result<(String, Option<String>)> {
    let (unique, length) = (rand::random::<u128>(), body.len());
    let request = format!(
        "POST /v1/payment-intents{path} HTTP/1.1\r\nHost: hub\r\nX-API-Key: {key}\r\nIdempotency-Key: {unique:x}\r\n\
         Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n{body}"
    );
    wire.write(&request).await?;
    let response = wire.read_response().await?;
    if response.status >= 300 {
        let advice = if response.retry_after { " with Retry-After" } else { "" };
        return Ok((format!("{}{advice}", response.status), None));
    }
    let intent: Intent<'_> = serde_json::from_slice(response.body)?;
    Ok((intent.status.to_owned(), Some(intent.id.to_owned())))
}

fn summary(mut times: Vec<Duration>) -> Value {
    times.sort_unstable();
    let milliseconds = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1000.0;
    json!({ "count": times.len(), "p50": milliseconds(50), "p99": milliseconds(99) })
}
