//! `games`: what can be named as GAME, with an example each.

use bachet::{NamedGame, Position, Rules};
use bachet_pages::lang::say;
use bachet_pages::text::game::description;
use serde_json::json;

use super::context::Context;
use crate::error::Result;

const INDENT: &str = "    ";

pub(super) fn run(context: &mut Context) -> Result {
    for game in NamedGame::all() {
        let rules: Rules = game.example().parse()?;
        let start = Position::new(&rules, rules.usual_heaps())?;
        let heaps: Vec<String> = start.heaps().iter().map(ToString::to_string).collect();
        if context.json {
            let row = json!({"name": game.name(), "syntax": game.syntax(), "game": game.example(), "position": heaps});
            context.output.json(&row)?;
            continue;
        }
        context.print(|page, lang| {
            page.line(game.syntax());
            page.wrapped(INDENT, INDENT, &description(lang, game.name(), &start));
            page.line(&format!("{INDENT}$ bachet solve {} {}", game.example(), heaps.join(" ")));
            page.blank();
        })?;
    }
    if context.json {
        return Ok(());
    }
    context.print(|page, lang| {
        page.line(r#""MOVES | ENDING""#);
        page.wrapped(INDENT, INDENT, &say!(lang, "games-own"));
        page.line(&format!(r#"{INDENT}$ bachet scan "+1, *2 | s >= 227" 17 1..209"#));
        page.line(&format!(r#"{INDENT}$ bachet solve "heaps n; move n -= k for k in 1..n/2" 20"#));
        page.blank();
        page.paragraph(&say!(lang, "games-footer"));
    })
}
