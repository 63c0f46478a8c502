//! What went wrong, and whether the peer can have acted on the request.

use std::error::Error as StdError;
use std::{io, iter};

use http::StatusCode;
use rustls::AlertDescription as Alert;

use crate::UrlError;
use crate::resolver::BlockedName;

/// The client could not be built, for instance because the system has no root certificates.
#[derive(Debug, thiserror::Error)]
#[error("cannot set up the outbound HTTP client")]
pub struct SetupError(#[source] pub(crate) reqwest::Error);

/// Why a request gave no whole response.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
pub enum Cause {
    /// The URL cannot be requested at all.
    #[strum(serialize = "invalid request")]
    Invalid,
    /// The address policy forbids the target.
    #[strum(serialize = "blocked address")]
    Blocked,
    /// The name did not resolve.
    #[strum(serialize = "DNS failure")]
    Dns,
    /// No connection could be opened.
    #[strum(serialize = "connection failed")]
    Connect,
    /// The TLS handshake failed, as with a bad certificate.
    #[strum(serialize = "TLS failure")]
    Tls,
    /// The deadline passed.
    #[strum(serialize = "timeout")]
    Timeout,
    /// The connection broke or was closed before the response was whole.
    #[strum(serialize = "connection reset")]
    Reset,
    /// The answer is not HTTP.
    #[strum(serialize = "invalid HTTP response")]
    Protocol,
    /// The body is longer than [`BodyLimit::Refuse`](crate::BodyLimit::Refuse) allows.
    #[strum(serialize = "response too large")]
    TooLarge,
}

/// A request that gave no whole response. Its text never holds the URL's path or query, a header or a body.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{cause}: {detail}")]
pub struct Error {
    /// The kind of failure.
    pub cause: Cause,
    /// The particulars, for people.
    pub detail: String,
    /// False only when it is certain that no byte of the request left.
    pub may_have_left: bool,
    /// The response's status, if the failure came while reading its body.
    pub status: Option<StatusCode>,
}

impl Error {
    pub(crate) fn unsent(cause: Cause, detail: impl ToString) -> Self {
        Self { cause, detail: detail.to_string(), may_have_left: false, status: None }
    }

    pub(crate) fn sent(cause: Cause, detail: impl ToString) -> Self {
        Self { cause, detail: detail.to_string(), may_have_left: true, status: None }
    }

    pub(crate) fn from_url(error: UrlError) -> Self {
        let cause = if matches!(error, UrlError::Blocked(_)) { Cause::Blocked } else { Cause::Invalid };
        Self::unsent(cause, format_args!("the URL {error}"))
    }

    pub(crate) fn from_transport(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let detail = chain(&error).last().map(ToString::to_string).unwrap_or_default();
        if error.is_builder() {
            return Self::unsent(Cause::Invalid, detail);
        }
        // In TLS 1.3 this comes after the request is written, but from a server that has read none of it.
        if find::<rustls::Error>(&error).is_some_and(refuses_certificate) {
            return Self::unsent(Cause::Tls, format_args!("the server wants another client certificate ({detail})"));
        }
        // The connector resolves, dials and shakes hands before it is given the request.
        if error.is_connect() {
            return Self::unsent(connect_cause(&error), detail);
        }
        let is_garbled = find::<hyper::Error>(&error).is_some_and(hyper::Error::is_parse);
        Self::sent(if is_garbled { Cause::Protocol } else { Cause::Reset }, detail)
    }
}

/// These alerts end a handshake, and rustls takes part in no second one on a connection.
fn refuses_certificate(error: &rustls::Error) -> bool {
    matches!(
        error,
        rustls::Error::AlertReceived(
            Alert::BadCertificate
                | Alert::UnsupportedCertificate
                | Alert::CertificateRevoked
                | Alert::CertificateExpired
                | Alert::CertificateUnknown
                | Alert::CertificateRequired
                | Alert::UnknownCA
                | Alert::DecryptError
        )
    )
}

fn connect_cause(error: &reqwest::Error) -> Cause {
    if find::<BlockedName>(error).is_some() {
        Cause::Blocked
    } else if error.is_dns() {
        Cause::Dns
    } else if find::<rustls::Error>(error).is_some() {
        Cause::Tls
    } else if error.is_timeout() {
        Cause::Timeout
    } else {
        Cause::Connect
    }
}

fn find<T: StdError + 'static>(error: &reqwest::Error) -> Option<&T> {
    chain(error).find_map(|link| link.downcast_ref::<T>())
}

/// The error and its causes. `io::Error::source` skips the error that it wraps, so that one is asked for by name.
fn chain(error: &reqwest::Error) -> impl Iterator<Item = &(dyn StdError + 'static)> {
    iter::successors(Some(error as &(dyn StdError + 'static)), |&link| match link.downcast_ref::<io::Error>() {
        Some(wrapper) => wrapper.get_ref().map(|inner| inner as &(dyn StdError + 'static)),
        None => link.source(),
    })
}
