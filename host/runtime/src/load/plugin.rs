//! A loaded plugin.

use std::{fmt, sync::Arc};

use apipay_gateway::Manifest;

use crate::v1::Guest;

/// A component that is compiled, linked and known to be a gateway. Its code is freed with the last clone.
#[derive(Clone)]
pub struct Plugin {
    pub(super) digest: Arc<str>,
    pub(super) interface_version: Arc<str>,
    pub(crate) manifest: Arc<Manifest>,
    pub(crate) guest: Arc<Guest>,
}

impl Plugin {
    pub fn digest(&self) -> &str {
        &self.digest
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// The version of `apipay:gateway` that it was built against.
    pub fn interface_version(&self) -> &str {
        &self.interface_version
    }
}

impl fmt::Debug for Plugin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Plugin({}, {})", self.manifest().plugin_ref(), self.digest())
    }
}
