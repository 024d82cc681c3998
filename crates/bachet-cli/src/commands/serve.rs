//! `serve`: hosts the game site.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::Path;
use std::time::Duration;

use bachet_pages::lang::{Lang, say};
use bachet_pages::strings::sanitized;
use bachet_pages::text::error;
use bachet_server::{BaseUrl, Config, DatabaseError, ReadyServer, Retention, Server};
use serde_json::json;
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use super::context::{Context, warn};
use super::database::Database;
use crate::error::{CommandError, Result};
use crate::terminal::desktop;

const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8080);
/// The last port that `--open` tries. Windows reserves ports in blocks of a hundred.
const LAST_PORT: u16 = 8300;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, value_name = "ADDR:PORT")]
    listen: Option<String>,
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    database: Database,
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    #[arg(long, value_name = "ADDR")]
    trust_proxy: Vec<String>,
    #[arg(long)]
    no_rate_limit: bool,
    #[arg(long, value_name = "N", default_value = "1000000", allow_negative_numbers = true)]
    max_tables: String,
    #[arg(long, value_name = "N", default_value = "20000", allow_negative_numbers = true)]
    max_sockets: String,
    #[arg(long, value_name = "DAYS", allow_negative_numbers = true)]
    delete_finished_after: Option<String>,
    #[arg(long, value_name = "DAYS", allow_negative_numbers = true)]
    delete_abandoned_after: Option<String>,
    #[arg(long)]
    verbose: bool,
}

pub(super) fn run(context: &mut Context, args: Args) -> Result {
    let lang = context.lang;
    let given = args.listen.as_deref().map(|text| listen(context, text)).transpose()?;
    let config = config(context, &args)?;
    context.handle_interrupt();

    let mut address = given.unwrap_or(USUAL_ADDRESS);
    let mut bound = Server::bind(address, context.threads());
    // The browser is told the port, so the next free one will do.
    let mut last_taken = None;
    while bound.is_err() && args.open && given.is_none() && address.port() < LAST_PORT {
        last_taken = Some(address);
        address.set_port(address.port() + 1);
        bound = Server::bind(address, context.threads());
    }
    let server = bound.map_err(|cause| listen_error(lang, address, &cause))?;

    let path = args.database.path_to_create(lang)?;
    let _log = start_log(args.verbose, context.json);
    let ready = match server.open(&path, config) {
        // An earlier double click has the database, and took the first port that was then free.
        Err(DatabaseError::InUse) if let Some(taken) = last_taken => {
            let url = format!("http://{taken}/");
            warn(&say!(lang, "serve-already", url = url));
            open_in_browser(lang, &url);
            return Ok(());
        }
        opened => opened.map_err(|error| Database::error(lang, &path, error))?,
    };

    // The site runs whether or not anyone reads its address.
    let _ = announce(context, &ready, &path);
    if args.open {
        let (local, _) = ready.addresses();
        // A browser may be slow to start, and the site must answer it meanwhile.
        std::thread::spawn(move || open_in_browser(lang, &format!("{local}/")));
    }
    ready.run();
    Ok(())
}

fn listen_error(lang: Lang, address: SocketAddr, cause: &io::Error) -> CommandError {
    let cause = match cause.kind() {
        io::ErrorKind::AddrInUse => say!(lang, "serve-port-taken"),
        _ => error::system(lang, cause),
    };
    CommandError::System(say!(lang, "serve-cannot-listen", address = address, cause = cause))
}

fn open_in_browser(lang: Lang, url: &str) {
    if desktop::open_in_browser(url).is_err() {
        warn(&say!(lang, "serve-no-browser", url = url));
    }
}

/// Prints where the site is, and where its tables are kept.
fn announce(context: &mut Context, ready: &ReadyServer, path: &Path) -> Result {
    let (local, public) = ready.addresses();
    let path = path.to_string_lossy();
    if context.json {
        context.output.json(&json!({"url": local, "share": public, "db": path}))?;
    } else {
        context.print(|page, lang| {
            page.line(&say!(lang, "serve-at", url = format!("{local}/")));
            for url in &public {
                page.line(&say!(lang, "serve-share", url = format!("{url}/")));
            }
            if public.is_empty() {
                let port = local.rsplit(':').next().unwrap_or_default();
                page.line(&say!(lang, "serve-only-here", port = port));
            }
            page.line(&say!(lang, "serve-database", file = sanitized(&path)));
        })?;
    }
    Ok(context.output.flush()?)
}

/// The address of `--listen`. A port alone means the loopback address, and a name's IPv4 address is preferred.
fn listen(context: &Context, text: &str) -> Result<SocketAddr> {
    if let Ok(port) = text.parse::<u16>() {
        return Ok(SocketAddr::from(([127, 0, 0, 1], port)));
    }
    let addresses = text.to_socket_addrs().unwrap_or_default();
    addresses
        .min_by_key(SocketAddr::is_ipv6)
        .ok_or_else(|| CommandError::bad_flag(context.lang, "--listen", "serve-bad-listen", text))
}

fn config(context: &Context, args: &Args) -> Result<Config> {
    let count = |flag, text: &str| {
        Ok::<_, CommandError>(context.number(flag, text)?.to_u64().unwrap_or(u64::MAX))
    };
    let days = |flag, text: &Option<String>| {
        let days = text.as_deref().map(|text| count(flag, text)).transpose()?;
        Ok::<_, CommandError>(days.map(|days| Duration::from_secs(days.saturating_mul(86_400))))
    };
    let base_url = |text| {
        BaseUrl::parse(text).ok_or_else(|| {
            CommandError::bad_flag(context.lang, "--base-url", "serve-bad-url", text)
        })
    };
    let proxy = |text: &String| {
        text.parse::<IpAddr>().map_err(|_| {
            CommandError::bad_flag(context.lang, "--trust-proxy", "serve-bad-address", text)
        })
    };
    Ok(Config {
        base_url: args.base_url.as_deref().map(base_url).transpose()?,
        proxies: args.trust_proxy.iter().map(proxy).collect::<Result<_>>()?,
        limit_addresses: !args.no_rate_limit,
        most_tables: count("--max-tables", &args.max_tables)?,
        most_sockets: count("--max-sockets", &args.max_sockets)?,
        keep: Retention {
            finished: days("--delete-finished-after", &args.delete_finished_after)?,
            unfinished: days("--delete-abandoned-after", &args.delete_abandoned_after)?,
        },
    })
}

/// Starts the log on standard error. If nobody reads it, it loses lines and never holds up a move.
fn start_log(verbose: bool, json: bool) -> WorkerGuard {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(8192).finish(io::stderr());
    let level = if verbose { LevelFilter::DEBUG } else { LevelFilter::INFO };
    let log =
        tracing_subscriber::fmt().with_writer(writer).with_max_level(level).with_target(false);
    if json || !io::stderr().is_terminal() {
        log.json().flatten_event(true).init()
    } else {
        log.init()
    }
    guard
}
