//! The server's life: it starts, accepts connections, tidies up, and drains.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::routing::get;
use axum::{Json, Router};
use bachet_pages::error::RequestError;
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Builder, Runtime};
use tokio::time::{interval, sleep, timeout};

use crate::address::{Address, BaseUrl};
use crate::answers::Answers;
use crate::computer::ComputerPlayer;
use crate::error::HttpResult;
use crate::limits::Limits;
use crate::lobby::Lobby;
use crate::site::Site;
use crate::store::{DatabaseError, Retention, Store, StoreError};
use crate::{api, connection, live, pages};

/// How often idle rooms and expired caches are dropped from memory.
const SWEEP: Duration = Duration::from_secs(5);
/// How often old tables are deleted from the database.
const PRUNE: Duration = Duration::from_secs(3600);
/// How long a shutdown waits for the requests that are under way.
const DRAIN: Duration = Duration::from_secs(5);
/// How many connections may wait to be accepted. After a restart, every player connects at once.
const BACKLOG: u32 = 4096;
/// Each connection's buffer in the system. It would otherwise grow to megabytes, and hide whether the peer reads.
const SEND_BUFFER_BYTES: u32 = 128 << 10;
/// The database is not healthy if a write waits this long.
const LONGEST_PROBE: Duration = Duration::from_secs(2);

/// The operator's settings.
pub struct Config {
    pub base_url: Option<BaseUrl>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
    /// Whether each client address has limits of its own.
    pub limit_addresses: bool,
    pub most_tables: u64,
    pub most_sockets: u64,
    pub keep: Retention,
}

/// A server that has bound its port, and has not yet touched the database.
pub struct Server {
    listener: TcpListener,
    listen: SocketAddr,
    stop: Pin<Box<dyn Future<Output = ()>>>,
    threads: usize,
    runtime: Runtime,
}

/// A server that has its port and its database, and can run.
pub struct ReadyServer {
    server: Server,
    site: Arc<Site>,
    keep: Retention,
}

impl Server {
    pub fn bind(listen: SocketAddr, threads: usize) -> io::Result<Self> {
        // Half the threads serve requests. The other half is for the writer and the solver.
        let workers = threads.div_ceil(2);
        let mut builder = match workers {
            1 => Builder::new_current_thread(),
            _ => Builder::new_multi_thread(),
        };
        builder.worker_threads(workers).max_blocking_threads(4 * threads + 10);
        let runtime = builder.enable_all().build()?;
        let _inside = runtime.enter();

        let socket = if listen.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this flag would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
        socket.bind(listen)?;
        let listener = socket.listen(BACKLOG)?;
        Ok(Self {
            listen: listener.local_addr()?,
            listener,
            stop: Box::pin(stop_signal()?),
            threads,
            runtime,
        })
    }

    pub fn open(self, database: &Path, config: Config) -> Result<ReadyServer, DatabaseError> {
        let (store, tables) = Store::open(database)?;
        let lobby =
            Lobby::new(store, tables, config.most_tables, ComputerPlayer::new(self.threads));
        // Sockets must leave files for requests, or a full server could not even say that it is full.
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
        let most_sockets = config.most_sockets.min(files / 4 * 3);
        let listen = self.listen;
        tracing::info!(%listen, database = %database.display(), tables, most_sockets, "serving");
        let site = Site {
            address: Address::new(config.base_url, listen),
            proxies: config.proxies.iter().map(IpAddr::to_canonical).collect(),
            limits: Limits::new(config.limit_addresses, most_sockets as usize).into(),
            lobby: lobby.into(),
            answers: Answers::new(self.threads),
            closing: Default::default(),
        };
        Ok(ReadyServer { server: self, site: site.into(), keep: config.keep })
    }
}

impl ReadyServer {
    /// The address for this machine's browser, and those to share.
    pub fn addresses(&self) -> (String, Vec<String>) {
        (self.site.address.local(), self.site.address.public())
    }

    /// Serves until Ctrl-C or SIGTERM.
    pub fn run(self) {
        let Self { server: Server { listener, stop, runtime, .. }, site, keep } = self;
        runtime.block_on(async {
            let accepting = tokio::spawn(accept(site.clone(), listener));
            tokio::spawn(sweep(site.clone()));
            tokio::spawn(prune(site.lobby.clone(), keep));
            stop.await;
            tracing::info!("draining");
            accepting.abort();
            site.closing.cancel();
            site.lobby.tasks.close();
            // Whatever is cut off then has not been acknowledged.
            let _ = timeout(DRAIN, site.lobby.tasks.wait()).await;
        });
        drop(runtime);
        drop(site);
        tracing::info!("stopped");
    }
}

async fn accept(site: Arc<Site>, listener: TcpListener) {
    let router = Router::new()
        .merge(api::routes())
        .merge(live::routes())
        .route("/healthz", get(health))
        .fallback(pages::respond)
        .with_state(site.clone());
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                site.lobby.tasks.spawn(connection::serve(
                    site.clone(),
                    router.clone(),
                    stream,
                    peer.ip(),
                ));
            }
            Err(error) => {
                // Most often the process is out of files, until a connection ends.
                tracing::warn!(%error, "accept failed");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn health(State(site): State<Arc<Site>>) -> HttpResult<Json<Value>> {
    let probed = timeout(LONGEST_PROBE, site.lobby.store.probe()).await;
    probed.unwrap_or(Err(StoreError::Failed)).map_err(RequestError::from)?;
    let live = site.lobby.live_tables();
    let stored = site.lobby.stored_tables();
    let sockets = site.limits.open_sockets();
    Ok(Json(json!({"status": "ok", "tables": stored, "live_tables": live, "sockets": sockets})))
}

async fn sweep(site: Arc<Site>) {
    let mut ticks = interval(SWEEP);
    loop {
        ticks.tick().await;
        site.lobby.sweep();
        site.limits.sweep();
        site.answers.sweep();
    }
}

async fn prune(lobby: Arc<Lobby>, keep: Retention) {
    while keep.finished.or(keep.unfinished).is_some() {
        lobby.prune(keep).await;
        sleep(PRUNE).await;
    }
}

/// Waits for Ctrl-C or SIGTERM. The handlers are set at once, so that a signal at the start still drains.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // With a handler, a limit on file size fails the write instead of killing the server.
    drop(signal(SignalKind::from_raw(signal_hook::consts::SIGXFSZ))?);
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Waits for Ctrl-C or Ctrl-Break, or for the console to close.
#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
    let mut interrupt = ctrl_c()?;
    let mut terminate = ctrl_break()?;
    let mut close = ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = close.recv() => {}
        }
    })
}
