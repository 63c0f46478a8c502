//! Carries one call's requests to the simulator, and can lose one of them.

use std::sync::atomic::{AtomicUsize, Ordering};

use apipay_runtime::{HttpRequest, HttpResponse, Transport, TransportError};
use async_trait::async_trait;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mishap {
    AnswerLost,
    ServerErrorAfter,
    RequestLost,
}

#[derive(Clone, Copy)]
pub struct Loss {
    /// Which of the call's writes, counted from 0.
    pub write: usize,
    pub mishap: Mishap,
}

pub struct Wire {
    client: apipay_egress::Client,
    loss: Option<Loss>,
    writes: AtomicUsize,
}

impl Wire {
    pub fn new(client: apipay_egress::Client, loss: Option<Loss>) -> Self {
        Self { client, loss, writes: AtomicUsize::new(0) }
    }
}

pub fn is_write(method: &str) -> bool {
    !matches!(method, "GET" | "HEAD")
}

#[async_trait]
impl Transport for Wire {
    async fn send(&self, request: HttpRequest) -> Result<HttpResponse, TransportError> {
        let write = is_write(request.method.as_str()).then(|| self.writes.fetch_add(1, Ordering::Relaxed));
        let Some(loss) = self.loss.filter(|loss| Some(loss.write) == write) else {
            return Transport::send(&self.client, request).await;
        };
        if loss.mishap != Mishap::RequestLost {
            Transport::send(&self.client, request).await?;
        }
        match loss.mishap {
            Mishap::ServerErrorAfter => Ok(HttpResponse { status: 500, headers: Vec::new(), body: b"{}".into() }),
            Mishap::AnswerLost | Mishap::RequestLost => Err(TransportError::NoAnswer("timed out".to_owned())),
        }
    }
}
