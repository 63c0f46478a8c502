use std::convert::Infallible;
use std::io::{Read, Write};
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use apipay_api_types::Error;
use apipay_http::connections::{Admitted, Connection, Connections};
use apipay_http::extract::Peer;
use axum::Router;
use axum::body::Body;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use rustix::process::{Resource, getrlimit};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::settings::{Hosts, Role, Server};

/// Room for a burst of thousands of connections; the kernel may allow less.
const BACKLOG: u32 = 4096;
/// How long a connection may take to bring its next request's head. Above the minute for which proxies usually keep
/// an idle one, so that they are the ones to close it.
const SILENCE: Duration = Duration::from_secs(75);
/// How long an evicted connection has to take its refusal.
const EVICTION_GRACE: Duration = Duration::from_millis(250);

/// What a port may hold.
#[derive(Clone, Copy)]
struct Budget {
    connections: usize,
    /// Of one request's line and headers.
    head_bytes: usize,
    /// Of all bodies that are still arriving, or whose sender is not yet known.
    body_bytes: usize,
}

impl Budget {
    /// Of the API, admin and management ports. Together they leave two fifths of the open files to the database and to
    /// gateways.
    fn of_ports(server: &Server) -> [Self; 3] {
        let files = getrlimit(Resource::Nofile).current.map_or(usize::MAX, |files| files as usize);
        let budget = |connections: usize, share_of_files: usize, head_kib: usize, body_mib: usize| Self {
            connections: connections.min(files / share_of_files).max(1),
            head_bytes: head_kib << 10,
            body_bytes: body_mib << 20,
        };
        // Operators bring large tokens and cookies, and upload plugins.
        [budget(server.max_connections as usize, 2, 16, 32), budget(1024, 16, 64, 256), budget(256, 32, 16, 0)]
    }
}

/// The ports of a node's roles. They are bound first of all, so that one in use is found before any work is done.
pub struct Listeners {
    pub api: Option<Listener>,
    pub admin: Option<Listener>,
    pub management: Listener,
}

pub struct Listener {
    socket: TcpListener,
    address: SocketAddr,
    budget: Budget,
}

#[derive(Debug, Clone, serde::Serialize)]
pub struct Urls {
    pub api_url: Option<String>,
    pub admin_url: Option<String>,
    pub management_url: String,
}

impl Listeners {
    pub fn urls(&self) -> Urls {
        Urls {
            api_url: self.api.as_ref().map(Listener::url),
            admin_url: self.admin.as_ref().map(Listener::url),
            management_url: self.management.url(),
        }
    }

    pub fn bind(server: &Server, hosts: Hosts) -> Result<Self> {
        let [api, admin, management] = Budget::of_ports(server);
        let for_role = |role, host, port, flag, budget| {
            server.roles.contains(&role).then(|| Listener::bind(host, port, flag, budget)).transpose()
        };
        Ok(Self {
            api: for_role(Role::Api, hosts.host, server.port, "--port", api)?,
            admin: for_role(Role::Admin, hosts.admin_host, server.admin_port, "--admin-port", admin)?,
            management: Listener::bind(hosts.management_host, server.management_port, "--management-port", management)?,
        })
    }
}

impl Listener {
    fn bind(host: IpAddr, port: u16, flag: &str, budget: Budget) -> Result<Self> {
        let wanted = SocketAddr::new(host, port);
        let listen = || {
            let socket = if host.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            socket.set_reuseaddr(true)?;
            socket.bind(wanted)?;
            socket.listen(BACKLOG)
        };
        let socket = listen().with_context(|| format!("cannot listen on {wanted} (choose another with {flag})"))?;
        Ok(Self { address: socket.local_addr()?, socket, budget })
    }

    fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Serves until `stop`, and then until the requests under way are answered.
    pub async fn serve(mut self, router: Router, stop: CancellationToken) {
        let (tasks, budget) = (TaskTracker::new(), self.budget);
        let connections = Connections::new(budget.connections, budget.body_bytes);
        // axum's `accept` waits out errors such as a lack of descriptors.
        while let Some((stream, _)) = stop.run_until_cancelled(axum::serve::Listener::accept(&mut self.socket)).await {
            match connections.admit().await {
                Some(admitted) => {
                    drop(tasks.spawn(serve_connection(stream, admitted, budget, router.clone(), stop.clone())))
                }
                None => refuse(stream),
            }
        }
        drop(self.socket);
        tasks.close();
        tasks.wait().await;
    }
}

async fn serve_connection(
    mut stream: TcpStream,
    admitted: Admitted,
    budget: Budget,
    router: Router,
    stop: CancellationToken,
) {
    // Fails only on a connection that the peer has already closed.
    stream.set_nodelay(true).ok();
    if let Closed::EvictedUnread = answer_requests(&mut stream, &admitted.connection, budget, router, stop).await {
        refuse(stream);
    }
}

enum Closed {
    Normally,
    EvictedUnread,
}

/// Not `axum::serve`, which would keep a silent client's connection for ever.
async fn answer_requests(
    stream: &mut TcpStream,
    connection: &Connection,
    budget: Budget,
    router: Router,
    stop: CancellationToken,
) -> Closed {
    let heard = AtomicBool::new(false);
    let peer = stream.peer_addr().ok();
    let service = service_fn(|mut request: hyper::Request<Incoming>| {
        heard.store(true, Ordering::Relaxed);
        if let Some(peer) = peer {
            request.extensions_mut().insert(Peer(peer.ip()));
        }
        let (connection, router) = (connection.clone(), router.clone());
        async move { Ok::<_, Infallible>(connection.answer(router, request.map(Body::new)).await) }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(SILENCE);
    http.max_header_size(budget.head_bytes).max_buf_size(budget.head_bytes);
    let mut serving = pin!(http.serve_connection(TokioIo::new(stream), service));
    let ended = tokio::select! {
        biased;
        () = connection.ended() => {
            if !heard.load(Ordering::Relaxed) {
                return Closed::EvictedUnread;
            }
            serving.as_mut().graceful_shutdown();
            tokio::time::timeout(EVICTION_GRACE, serving).await.unwrap_or(Ok(()))
        }
        ended = serving.as_mut() => ended,
        () = stop.cancelled() => {
            serving.as_mut().graceful_shutdown();
            serving.await
        }
    };
    if let Err(error) = ended {
        tracing::debug!(%error, "a connection ended early");
    }
    Closed::Normally
}

/// Answers a connection for which there is no room, without waiting for its request or for anything else.
fn refuse(stream: TcpStream) {
    metrics::counter!("apipay_connections_refused_total").increment(1);
    let problem = serde_json::json!(Error::overloaded().problem("")).to_string();
    let response = format!(
        "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/problem+json\r\nretry-after: 1\r\n\
         connection: close\r\ncontent-length: {}\r\n\r\n{problem}",
        problem.len()
    );
    if let Ok(mut stream) = stream.into_std() {
        // Closing with bytes unread would reset the connection, and could lose the answer.
        let _ = stream.read(&mut [0; 16 << 10]);
        stream.write_all(response.as_bytes()).ok();
    }
}
