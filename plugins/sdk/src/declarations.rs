//! What a plugin says about itself. Each is the record or variant of the same name in `wit/manifest.wit`, which
//! documents it, with room for the uses of a secret that `wit/annotations.wit` adds.

#![allow(missing_docs)]

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Manifest {
    pub id: String,
    pub version: String,
    pub name: String,
    pub settings: Vec<Setting>,
    pub test_origins: Vec<String>,
    pub live_origins: Vec<String>,
    pub test_only: bool,
    pub state_format: u32,
    pub reads_state_formats: Vec<u32>,
    pub redact: Vec<String>,
}

/// One value that an operator enters for a gateway account.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub name: String,
    pub label: String,
    pub help: String,
    pub required: bool,
    pub default_value: Option<String>,
    pub choices: Vec<String>,
    pub secret_uses: Vec<SecretUse>,
    pub identifies_account: bool,
}

/// A place where the host may fill in a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SecretUse {
    Header(String),
    Body,
    Hmac,
    Digest,
    /// See [`Request::secret_query`](crate::http::Request::secret_query).
    Url,
    /// See [`Request::client_certificate`](crate::http::Request::client_certificate). It can have no other use.
    ClientCertificate,
}
