//! Connections that offer a client certificate. Each owner has a pool and TLS sessions of its own.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use moka::policy::EvictionPolicy;
use moka::sync::Cache;
use rustls::ClientConfig;
use rustls::client::Resumption;
use rustls::crypto::aws_lc_rs;
use rustls::sign::SingleCertAndKey;
use rustls_platform_verifier::Verifier;

use crate::{Cause, ClientCertificate, Error};

/// Past this the pool that was used longest ago goes, which costs its owner a handshake.
const MAX_POOLS: u64 = 256;
const UNUSED_FOR: Duration = Duration::from_secs(10 * 60);
const SESSIONS: usize = 32;

/// Who a request is from. It has no `Debug`, since it holds a private key.
#[derive(Clone, PartialEq, Eq)]
pub struct Identity {
    /// No two owners share a connection, even if they have the same certificate.
    pub owner: String,
    /// What [`ClientCertificate::from_pem`] takes.
    pub pem: String,
    /// Whether the other certificates in `pem` may vouch for the server, beside the system's roots.
    pub trusts_issuers: bool,
}

pub(crate) struct OwnPools {
    by_owner: Cache<String, Arc<(Identity, reqwest::Client)>>,
    /// Read once, on first use. It holds nothing of any owner's.
    system_roots: OnceLock<Arc<Verifier>>,
}

impl OwnPools {
    pub(crate) fn new() -> Self {
        let by_owner = Cache::builder().max_capacity(MAX_POOLS).eviction_policy(EvictionPolicy::lru());
        Self { by_owner: by_owner.time_to_idle(UNUSED_FOR).build(), system_roots: OnceLock::new() }
    }

    /// An owner's pool serves one certificate, and is replaced when another comes.
    pub(crate) fn of(
        &self,
        identity: &Identity,
        builder: impl FnOnce() -> reqwest::ClientBuilder,
    ) -> Result<reqwest::Client, Error> {
        if let Some(known) = self.by_owner.get(&identity.owner).filter(|known| known.0 == *identity) {
            return Ok(known.1.clone());
        }
        let certificate = ClientCertificate::from_pem(&identity.pem)
            .map_err(|error| Error::unsent(Cause::Invalid, format_args!("the client certificate {error}")))?;
        let tls = self.tls(certificate, identity.trusts_issuers).map_err(|error| Error::unsent(Cause::Tls, error))?;
        let client =
            builder().tls_backend_preconfigured(tls).build().map_err(|error| Error::unsent(Cause::Tls, error))?;
        self.by_owner.insert(identity.owner.clone(), Arc::new((identity.clone(), client.clone())));
        Ok(client)
    }

    pub(crate) fn forget(&self, owner: &str) {
        if self.by_owner.remove(owner).is_some() {
            self.by_owner.run_pending_tasks();
        }
    }

    fn tls(&self, certificate: ClientCertificate, trusts_issuers: bool) -> Result<ClientConfig, rustls::Error> {
        let provider = Arc::new(aws_lc_rs::default_provider());
        let verifier = match self.system_roots.get() {
            _ if trusts_issuers => Arc::new(Verifier::new_with_extra_roots(certificate.issuers, provider.clone())?),
            Some(roots) => roots.clone(),
            None => {
                let roots = Arc::new(Verifier::new(provider.clone())?);
                self.system_roots.get_or_init(|| roots).clone()
            }
        };
        // `dangerous` is how rustls takes any verifier but its own. This is the one that the shared client has.
        let mut config = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(verifier)
            .with_client_cert_resolver(Arc::new(SingleCertAndKey::from(certificate.offered)));
        config.alpn_protocols = vec![b"http/1.1".to_vec()];
        config.resumption = Resumption::in_memory_sessions(SESSIONS);
        Ok(config)
    }
}
