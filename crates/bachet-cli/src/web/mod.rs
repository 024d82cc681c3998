//! The game site: its pages, its API, its live rooms and its database.

mod address;
mod answers;
mod api;
mod assets;
mod background;
mod gate;
mod limits;
mod lobby;
mod pages;
mod pool;
mod problem;
mod questions;
mod room;
mod secret;
mod server;
mod socket;
mod store;
mod thinker;
mod visitor;
mod wishes;

use std::net::IpAddr;
use std::sync::Arc;

pub(crate) use address::BaseUrl;
pub(crate) use server::{Config, Server};
pub(crate) use store::{Fault, Retention, backup};

/// What every handler is given.
struct Site {
    address: address::Address,
    proxies: Vec<IpAddr>,
    limits: Arc<limits::Limits>,
    lobby: Arc<lobby::Lobby>,
    answers: answers::Answers,
    closing: tokio_util::sync::CancellationToken,
}

type Shared = axum::extract::State<Arc<Site>>;
type Who = axum::Extension<visitor::Visitor>;
