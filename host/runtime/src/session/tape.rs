//! A recording, played back in place of the world.

use crate::{CacheRead, HttpResponse, Outcome, Payload, Recording, Signature, TransportError};

#[derive(Default)]
pub(crate) struct Tape(Recording);

impl Tape {
    pub(crate) fn new(recording: Recording) -> Self {
        Self(recording)
    }

    pub(super) fn started_at(&self) -> u64 {
        self.0.started_at
    }

    /// Past the last reading, time stands still.
    pub(super) fn clock(&self, index: usize) -> u64 {
        self.0.clock.get(index).or(self.0.clock.last()).copied().unwrap_or(self.0.started_at)
    }

    pub(super) fn fill_random(&self, index: usize, bytes: &mut [u8]) {
        let recorded = self.0.random.get(index).map(Payload::to_bytes).unwrap_or_default();
        bytes.iter_mut().zip(recorded).for_each(|(byte, recorded)| *byte = recorded);
    }

    pub(super) fn cache_read(&self, key: &str, earlier: &[CacheRead]) -> Option<Vec<u8>> {
        let turn = earlier.iter().filter(|read| read.key == key).count();
        self.0.cache_reads.iter().filter(|read| read.key == key).nth(turn)?.value.as_ref().map(Payload::to_bytes)
    }

    /// A changed message gets the signature made in its turn, so that only the change itself shows as a difference.
    pub(super) fn signature(&self, asked: &str, turn: usize) -> Option<&Signature> {
        self.0.signatures.iter().find(|signature| signature.asked == asked).or(self.0.signatures.get(turn))
    }

    pub(super) fn answer(&self, index: usize) -> Result<HttpResponse, TransportError> {
        match self.0.exchanges.get(index).map(|exchange| exchange.outcome.clone()) {
            Some(Outcome::Answered(response)) => {
                Ok(HttpResponse { status: response.status, headers: response.headers, body: response.body.to_bytes() })
            }
            Some(Outcome::Denied(reason)) => Err(TransportError::Denied(reason)),
            Some(Outcome::NotSent(reason)) => Err(TransportError::NotSent(reason)),
            Some(Outcome::NoAnswer(reason)) => Err(TransportError::NoAnswer(reason)),
            None => Err(TransportError::NotSent("the recorded call made no such request".into())),
        }
    }
}
