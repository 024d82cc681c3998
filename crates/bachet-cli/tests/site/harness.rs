//! A server to test, and the calls that tests make.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};
use ureq::http::{HeaderMap, HeaderName, Request};

pub(crate) const BACHET: &str = env!("CARGO_BIN_EXE_bachet");
const PATIENCE: Duration = Duration::from_secs(40);

pub(crate) type Headers<'a> = &'a [(&'static str, &'a str)];

pub(crate) struct Server {
    pub(crate) client: Client,
    pub(crate) folder: Arc<TempDir>,
    child: Child,
}

impl std::ops::Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Server {
    pub(crate) fn new(flags: &str) -> Self {
        Self::start(tempfile::tempdir().unwrap().into(), flags)
    }

    pub(crate) fn start(folder: Arc<TempDir>, flags: &str) -> Self {
        let mut command = serve(&folder.path().join("tables.db"));
        command.args(flags.split_whitespace());
        Self::spawn(folder, command)
    }

    pub(crate) fn spawn(folder: Arc<TempDir>, mut command: Command) -> Self {
        let log =
            std::fs::File::options().create(true).append(true).open(folder.path().join("log"));
        command.stdout(Stdio::piped()).stderr(log.unwrap());
        let mut child = command.spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].as_str().unwrap().to_owned();
        let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0);
        let agent = config.proxy(None).timeout_global(Some(PATIENCE)).build().into();
        Self { client: Client { url, agent }, folder, child }
    }

    pub(crate) fn pid(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.folder.path().join("tables.db")
    }

    /// The most memory that it has had, in megabytes.
    #[cfg(target_os = "linux")]
    pub(crate) fn peak_megabytes(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let (_, rest) = status.split_once("VmHWM:").unwrap();
        rest.split_whitespace().next().unwrap().parse::<u64>().unwrap() / 1024
    }

    /// Stops the server, runs some SQL on its database, and starts it again.
    pub(crate) fn after_sql(self, sql: &str) -> Self {
        let database = self.database();
        let folder = self.stop();
        rusqlite::Connection::open(database).unwrap().execute_batch(sql).unwrap();
        Self::start(folder, "--no-rate-limit")
    }

    /// As `kill -9` does.
    pub(crate) fn kill(self) -> Arc<TempDir> {
        self.folder.clone()
    }

    /// Sends SIGTERM, and expects a clean end.
    pub(crate) fn stop(mut self) -> Arc<TempDir> {
        assert!(Command::new("kill").arg(self.pid().to_string()).status().unwrap().success());
        assert!(self.child.wait().unwrap().success());
        self.folder.clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

pub(crate) fn serve(database: &Path) -> Command {
    let mut command = Command::new(BACHET);
    command
        .args(["serve", "--json", "--listen", "127.0.0.1:0", "--db"])
        .arg(database)
        .env("LC_ALL", "C");
    command
}

/// What a server that must not start says.
pub(crate) fn refusal_to_start(database: &Path) -> String {
    let mut child = serve(database).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let started = Instant::now();
    while child.try_wait().unwrap().is_none() && started.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    let Output { status, stderr, .. } = child.wait_with_output().unwrap();
    assert_eq!(status.code(), Some(1));
    String::from_utf8(stderr).unwrap()
}

pub(crate) fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = attempt() {
            return answer;
        }
        assert!(started.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) url: String,
    agent: ureq::Agent,
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
    pub(crate) json: Value,
}

impl Reply {
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    #[track_caller]
    pub(crate) fn table(self) -> Value {
        assert!(self.status < 300, "{}", self.text);
        self.json["table"].clone()
    }

    #[track_caller]
    pub(crate) fn is_refusal(&self, status: u16, code: &str) {
        assert_eq!(
            (self.status, self.json["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text
        );
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert!(
            self.json["status"] == status && self.json["detail"].as_str().unwrap().contains(' ')
        );
    }
}

/// A table's id, and the secrets of its seats.
#[derive(Clone, Debug)]
pub(crate) struct Seats {
    pub(crate) id: String,
    pub(crate) tokens: Vec<String>,
}

impl Client {
    /// A client of another address.
    pub(crate) fn at(&self, url: String) -> Self {
        Self { url, ..self.clone() }
    }

    pub(crate) fn attempt(
        &self,
        method: &str,
        path: &str,
        headers: Headers<'_>,
        body: &str,
    ) -> Option<Reply> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let (head, mut body) = self.agent.run(request.body(body).unwrap()).ok()?.into_parts();
        let text = body.with_config().limit(64 << 20).read_to_string().ok()?;
        let json = serde_json::from_str(&text).unwrap_or_default();
        Some(Reply { status: head.status.as_u16(), headers: head.headers, text, json })
    }

    pub(crate) fn send(&self, method: &str, path: &str, headers: Headers<'_>, body: &str) -> Reply {
        self.attempt(method, path, headers, body).unwrap()
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], "")
    }

    /// `path` follows `/api/v1/tables`.
    pub(crate) fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", &format!("/api/v1/tables{path}"), &[], &body.to_string())
    }

    /// A new table. If it is for a friend, they have joined.
    pub(crate) fn seats(&self, settings: Value) -> Seats {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let created = self.post("", settings).json;
        let mut seats =
            Seats { id: text(&created["table"]["id"]), tokens: vec![text(&created["token"])] };
        if created["table"]["status"] == "waiting" {
            seats
                .tokens
                .push(text(&self.post(&format!("/{}/join", seats.id), json!({})).json["token"]));
        }
        seats
    }

    /// One whose game takes `take: 1` for as long as any test runs.
    pub(crate) fn endless(&self) -> Seats {
        self.seats(json!({"position": ["10^9"]}))
    }

    pub(crate) fn table(&self, seats: &Seats) -> Value {
        self.get(&format!("/api/v1/tables/{}", seats.id)).json
    }

    pub(crate) fn try_command(
        &self,
        seats: &Seats,
        seat: usize,
        command: &str,
        body: Value,
    ) -> Option<Reply> {
        let path = format!("/api/v1/tables/{}/{command}", seats.id);
        let token = &seats.tokens[seat - 1];
        let method = if command == "hint" { "GET" } else { "POST" };
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.attempt(method, &path, &[("authorization", &format!("Bearer {token}"))], &body)
    }

    /// Without a version in `body`, the command names the current one.
    pub(crate) fn command(
        &self,
        seats: &Seats,
        seat: usize,
        command: &str,
        mut body: Value,
    ) -> Reply {
        if body.is_object() && body["version"].is_null() && command != "name" {
            body["version"] = self.table(seats)["version"].clone();
        }
        self.try_command(seats, seat, command, body).unwrap()
    }

    pub(crate) fn take(&self, seats: &Seats, seat: usize, heap: u64, take: u64) -> Reply {
        self.command(seats, seat, "moves", json!({"heap": heap, "take": take}))
    }

    pub(crate) fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The table's socket, or the status of its refusal.
    pub(crate) fn socket(&self, seats: &Seats, headers: Headers<'_>) -> Result<Socket, u16> {
        let url = format!("{}/api/v1/tables/{}/events", self.url.replace("http", "ws"), seats.id);
        let mut request = url.into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(HeaderName::from_static(name), value.parse().unwrap());
        }
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
                Err(reply.status().as_u16())
            }
            Err(other) => panic!("{other}"),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Socket(pub(crate) WebSocket<TcpStream>);

impl Iterator for Socket {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.0.read().ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }
}

/// Runs `work` on so many threads at the same moment.
pub(crate) fn at_once<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let barrier = &std::sync::Barrier::new(threads);
    let work = &work;
    std::thread::scope(|scope| {
        let start = |index| {
            scope.spawn(move || {
                barrier.wait();
                work(index)
            })
        };
        (0..threads)
            .map(start)
            .collect::<Vec<_>>()
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}
