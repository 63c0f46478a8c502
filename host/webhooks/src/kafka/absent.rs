//! Takes the place of Kafka in a build without its feature. `check` refuses the settings, so nothing else is reached.

use apipay_db::Store;
use tokio_util::sync::CancellationToken;

use crate::config::{KafkaConfig, StartError};
use crate::relay::FanOut;

impl KafkaConfig {
    pub(crate) fn check(&self) -> Result<(), StartError> {
        Err(StartError::Kafka("this binary was built without the `kafka` feature".into()))
    }

    pub fn missing_topics(&self) -> Result<Vec<&'static str>, StartError> {
        self.check().map(|()| Vec::new())
    }
}

pub(crate) async fn publish(_: KafkaConfig, _: Store, _: Store, _: CancellationToken) {}

pub(crate) async fn consume(_: KafkaConfig, _: FanOut, _: CancellationToken) {}
