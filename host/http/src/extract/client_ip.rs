//! The address that a request came from, behind proxies too.

use std::{
    convert::Infallible,
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, request::Parts},
};
use ipnet::IpNet;

use crate::App;

/// The other end of a request's connection, as an extension of the request.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// None if it cannot be told.
pub struct ClientIp(pub Option<IpAddr>);

impl FromRequestParts<Arc<App>> for ClientIp {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let peer = parts.extensions.get::<Peer>();
        Ok(Self(peer.and_then(|Peer(peer)| client(peer.to_canonical(), &parts.headers, &app.trusted_proxies))))
    }
}

/// Each proxy adds its own peer to the header's end. All before the first that is not trusted is the sender's to make up.
fn client(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> Option<IpAddr> {
    let is_trusted = |address: &IpAddr| trusted.iter().any(|network| network.contains(address));
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b','));
    if !is_trusted(&peer) {
        // A proxy that the setting does not name would make every buyer look like one.
        return (hops.next().is_none() || !is_local(peer)).then_some(peer);
    }
    hops.map(address).find(|hop| !hop.as_ref().is_some_and(is_trusted))?
}

/// Some load balancers add the port.
fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let found = hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()));
    found.ok().map(|address: IpAddr| address.to_canonical())
}

fn is_local(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    }
}
