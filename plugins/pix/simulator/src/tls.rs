//! Serves the API to callers who have a certificate of the simulator's authority, and to nobody else.

use std::error::Error;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use rustls::pki_types::PrivateKeyDer;
use rustls::server::{ParsedCertificate, WebPkiClientVerifier};
use rustls::{RootCertStore, ServerConfig};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{JoinHandle, JoinSet};
use tokio_rustls::TlsAcceptor;
use tower::Layer;

use crate::authority::Authority;

/// Out of file descriptors, `accept` fails at once for as long as that lasts.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

/// The SubjectPublicKeyInfo of the certificate on a request's connection.
#[derive(Clone)]
pub struct PeerKey(pub Vec<u8>);

pub fn serve(listener: TcpListener, api: Router) -> io::Result<JoinHandle<()>> {
    let acceptor = TlsAcceptor::from(Arc::new(config().map_err(io::Error::other)?));
    Ok(tokio::spawn(async move {
        let mut connections = JoinSet::new();
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(connections.spawn(converse(acceptor.clone(), stream, api.clone()))),
                Err(_) => tokio::time::sleep(PAUSE_AFTER_ERROR).await,
            }
            while connections.try_join_next().is_some() {}
        }
    }))
}

fn config() -> Result<ServerConfig, Box<dyn Error + Send + Sync>> {
    let (authority, provider) = (Authority::new()?, Arc::new(rustls::crypto::aws_lc_rs::default_provider()));
    let mut roots = RootCertStore::empty();
    roots.add(authority.certificate().der().clone())?;
    let verifier = WebPkiClientVerifier::builder_with_provider(Arc::new(roots), Arc::clone(&provider)).build()?;
    let (certificate, key) = authority.server()?;
    Ok(ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_client_cert_verifier(verifier)
        .with_single_cert(vec![certificate.der().clone()], PrivateKeyDer::Pkcs8(key.serialize_der().into()))?)
}

async fn converse(acceptor: TlsAcceptor, stream: TcpStream, api: Router) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let stream = acceptor.accept(stream).await.ok()?;
    let certificate = ParsedCertificate::try_from(stream.get_ref().1.peer_certificates()?.first()?).ok()?;
    let service = Extension(PeerKey(certificate.subject_public_key_info().to_vec())).layer(api);
    http1::Builder::new().serve_connection(TokioIo::new(stream), TowerToHyperService::new(service)).await.ok()
}
