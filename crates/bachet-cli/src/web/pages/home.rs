//! The home page, and the form that sets a table.

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use bachet::Convention;
use clap::ValueEnum;

use super::table::{await_computer, onlooker};
use super::{Reply, Shared, Who, form, frame};
use crate::table::{Level, Player, Setup};
use crate::view::html::{Home, Live, Notice, Recent, Settings};
use crate::web::problem::{Answer, Problem};
use crate::web::visitor::{self, Visitor};
use crate::web::wishes::{self, Opening, Opponent, Wishes};
use crate::web::{Site, secret};

/// The query may hold settings, so that a link can lead to them.
pub(super) async fn show(State(site): Shared, Extension(visitor): Who) -> Answer {
    let settings = settings(&visitor, visitor.uri.query().unwrap_or_default().as_bytes());
    page(&site, &visitor, settings, None).await
}

pub(super) async fn create(State(site): Shared, Extension(visitor): Who, body: Bytes) -> Answer {
    let settings = settings(&visitor, &body);
    let checked =
        setup(&settings).and_then(|setup| Ok((setup, wishes::name(settings.field("name"))?)));
    let (setup, name) = match checked {
        Ok(checked) => checked,
        Err(problem) => return page(&site, &visitor, settings, Some(problem)).await,
    };
    site.limits.new_table(visitor.client)?;
    let (mut reply, id) = (Reply::new(&site, &visitor)?, secret::new_id()?);
    reply.set(visitor::NAME, name.as_deref().unwrap_or_default(), "/");
    let host = Player { fingerprint: reply.browser.for_table(&id).fingerprint(), name };
    let room = site.lobby.create(id, setup, host).await?;
    await_computer(&room).await;
    Ok(reply.go_to_table(&room.id))
}

async fn page(
    site: &Site,
    visitor: &Visitor,
    settings: Settings,
    problem: Option<Problem>,
) -> Answer {
    let mut recent = Vec::new();
    for id in visitor.recent() {
        // One that has been deleted, or is damaged, is left out.
        let Ok(room) = site.lobby.find(&id).await else { continue };
        let snapshot = room.snapshot();
        let (hosted, viewer) = (&snapshot.hosted, &onlooker(site, visitor, &id, &snapshot.hosted));
        recent.push(Recent::new(&Live {
            hosted,
            presence: snapshot.presence,
            viewer,
            notice: Notice::default(),
        }));
    }
    let status = problem.as_ref().map_or(StatusCode::OK, Problem::status);
    let trouble = problem.map(|problem| problem.trouble(visitor.lang()));
    let home = Home { frame: frame(site, visitor), settings, recent, trouble };
    Ok(Reply::new(site, visitor)?.page(status, &home))
}

fn settings(visitor: &Visitor, encoded: &[u8]) -> Settings {
    let mut fields = form(encoded);
    fields
        .entry("name".into())
        .or_insert_with(|| visitor.cookie(visitor::NAME).unwrap_or_default());
    Settings(fields)
}

fn setup(settings: &Settings) -> Answer<Setup> {
    let game = settings.game();
    // A fraction is for the notation to check.
    let check = |label, value: &str| match wishes::number(value) {
        Ok(number) if number.is_zero() => Err(Problem::saying("refusal-zero").at(label)),
        Err(problem) if !value.contains(['/', '.']) => Err(problem.at(label)),
        _ => Ok(()),
    };
    let field = |name| settings.value(&format!("{game}.{name}"));
    let (heaps, notation) = (field("heaps").map(wishes::heaps), settings.notation(check)?);
    let opponent = word(settings, "opponent")?.unwrap_or_default();
    let is_computer = opponent == Opponent::Computer;
    let wishes = Wishes {
        opening: Opening {
            game: &notation,
            convention: if settings.is_misere(game) {
                Convention::Misere
            } else {
                Convention::Normal
            },
            heaps: heaps.transpose()?,
            limit: field("limit"),
            moves: field("moves").unwrap_or_default(),
        },
        opponent,
        level: word(settings, "level")?.unwrap_or(Level::Casual),
        first: word(settings, "first")?.unwrap_or_default(),
        hints: Some(
            settings.switch(if is_computer { "computer.hints" } else { "hints" }, is_computer),
        ),
    };
    wishes.setup()
}

fn word<T: ValueEnum>(settings: &Settings, name: &str) -> Answer<Option<T>> {
    let parsed = settings.value(name).map(|text| T::from_str(text, true)).transpose();
    parsed.map_err(|_| Problem::of_status(StatusCode::BAD_REQUEST))
}
