//! The two kinds of connection that a player has.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use http_body_util::BodyExt;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Result;

/// The header that shows who a player is.
pub type Pass = (&'static str, String);

async fn connect(address: SocketAddr) -> Result<TcpStream> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

pub struct Http(SocketAddr, Option<SendRequest<String>>);

impl Http {
    pub fn new(address: SocketAddr) -> Self {
        Self(address, None)
    }

    pub async fn post(
        &mut self,
        path: &str,
        pass: Option<&Pass>,
        body: String,
    ) -> Result<Response<Vec<u8>>> {
        let reply = self.attempt(path, pass, body).await?;
        if reply.status().as_u16() >= 400 {
            return Err(format!("{path}: {}", String::from_utf8_lossy(reply.body())).into());
        }
        Ok(reply)
    }

    /// A post that may be refused.
    pub async fn attempt(
        &mut self,
        path: &str,
        pass: Option<&Pass>,
        body: String,
    ) -> Result<Response<Vec<u8>>> {
        let mut sender = match self.1.take().filter(|sender| !sender.is_closed()) {
            Some(sender) => sender,
            None => {
                let (sender, connection) = handshake(TokioIo::new(connect(self.0).await?)).await?;
                tokio::spawn(connection);
                sender
            }
        };
        let request = Request::post(path)
            .header("host", self.0.to_string())
            .header("accept", "application/json");
        let request =
            pass.into_iter().fold(request, |request, (name, value)| request.header(*name, value));
        sender.ready().await?;
        let (head, body) = sender.send_request(request.body(body)?).await?.into_parts();
        let body = body.collect().await?.to_bytes().to_vec();
        self.1 = Some(sender);
        Ok(Response::from_parts(head, body))
    }
}

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub async fn open(address: SocketAddr, path: &str, pass: Option<&Pass>) -> Result<Self> {
        let mut request = format!("ws://{address}{path}").into_client_request()?;
        if let Some((name, value)) = pass {
            request.headers_mut().insert(*name, value.parse()?);
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(Self(client_async_with_config(request, connect(address).await?, Some(config)).await?.0))
    }

    pub async fn send(&mut self, text: String) -> Result<()> {
        Ok(self.0.send(Message::text(text)).await?)
    }

    /// Reads up to a message that has `mark` in it.
    pub async fn until(&mut self, mark: &str) -> Result<String> {
        loop {
            if let Message::Text(text) = self.0.next().await.ok_or("the socket closed")??
                && text.contains(mark)
            {
                return Ok(text.to_string());
            }
        }
    }
}
