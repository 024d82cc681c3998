//! The loop of a game in the terminal: show the table, ask for a move, apply it.

use std::io::Write;

use bachet::Solver;
use bachet_pages::lang::{Lang, say};
use bachet_pages::text::table::Players;
use bachet_pages::text::{TextPage, explanation, game, table};
use bachet_study::names::outcome_name;
use bachet_study::table::{Command, Level, Seat, Status, Table, TableError};
use bachet_study::{Engine, json};

use super::request;
use super::request::Request;
use crate::commands::context::{Context, leaked_solver};
use crate::error::{CommandError, Result};
use crate::terminal::{Prompt, Reply};

pub(super) struct Session<'a> {
    context: &'a mut Context,
    table: Table,
    players: Players,
    seed: u64,
    solver: &'a mut Solver,
    prompt: Prompt,
}

impl<'a> Session<'a> {
    pub(super) fn new(
        context: &'a mut Context,
        table: Table,
        level: Option<Level>,
        seed: u64,
    ) -> Self {
        let solver = leaked_solver(table.position().rules());
        Self {
            context,
            table,
            players: Players { computer: level },
            seed,
            solver,
            prompt: Prompt::new(),
        }
    }

    pub(super) fn run(&mut self) -> Result {
        if !self.context.json {
            self.help()?;
        }
        self.show(None)?;
        loop {
            if let Some(level) = self.players.computer
                && self.table.status() == (Status::Playing { turn: Seat::Two })
            {
                self.computer_moves(level)?;
                continue;
            }

            let lang = self.context.lang;
            let question = if self.context.json {
                String::new()
            } else {
                table::question(lang, &self.table, self.players)
            };
            let line = match self.prompt.ask(&question, &mut self.context.output)? {
                Ok(Reply::Line(line)) => line,
                Ok(Reply::End) => return self.leave(),
                Ok(Reply::Interrupted) => return Err(CommandError::Interrupted(None)),
                Err(error) => {
                    return Err(CommandError::unreadable(lang, &error)
                        .at(|| say!(lang, "place-standard-input")));
                }
            };

            match (request::read(lang, &line, self.table.position()), self.table.status()) {
                (Ok(Request::Quit), _) => return self.leave(),
                (Ok(Request::Help), _) => self.help()?,
                (Ok(Request::Undo), _) => self.undo()?,
                (Ok(Request::Again), _) => self.apply(Seat::One, Command::Rematch)?,
                // Any other line ends a finished game, so that a script may have moves to spare.
                (_, Status::Finished { .. }) => return Ok(()),
                (Ok(Request::Nothing), _) => {}
                (Ok(Request::Hint), _) => self.hint()?,
                (Ok(Request::Why), _) => self.why()?,
                (Ok(Request::Resign), Status::Playing { turn }) => {
                    self.apply(turn, Command::Resign)?
                }
                (Ok(Request::Play(chosen)), Status::Playing { turn }) => {
                    self.apply(turn, Command::Play(chosen.into()))?
                }
                (Err(cause), _) => {
                    self.print_message(|page, lang| table::write_refusal(page, lang, &cause))?
                }
            }
        }
    }

    fn computer_moves(&mut self, level: Level) -> Result {
        // The same seed answers the same moves alike, whatever was taken back or asked in between.
        let games: u32 = self.table.score().iter().sum();
        let move_seed = self.seed ^ (u64::from(games) << 40) ^ self.table.plies() as u64;
        let seed = fastrand::Rng::with_seed(move_seed).u64(..);

        let solver = &mut *self.solver;
        let position = self.table.position();
        let chosen = self.context.work("heaps", |budget, _| {
            Ok(Engine { solver, budget }.choose(position, level, seed)?)
        })?;
        self.apply(Seat::Two, chosen.map_or(Command::Resign, |chosen| Command::Play(chosen.into())))
    }

    /// Takes back the person's move against the computer, and the last move between two people.
    fn undo(&mut self) -> Result {
        let seat = match (self.players, self.table.last_move()) {
            (Players { computer: None }, Some((seat, ..))) => seat,
            _ => Seat::One,
        };
        self.apply(seat, Command::TakeBack)
    }

    fn apply(&mut self, seat: Seat, command: Command) -> Result {
        match self.table.apply(seat, command.clone()) {
            Ok(()) => self.show(Some((seat, &command))),
            Err(error) => self.print_error(&error),
        }
    }

    fn print_error(&mut self, error: &TableError) -> Result {
        let cause = table::error_cause(self.context.lang, &self.table, error);
        self.print_message(|page, lang| table::write_refusal(page, lang, &cause))
    }

    fn show(&mut self, event: Option<(Seat, &Command)>) -> Result {
        if self.context.json {
            return Ok(self.context.output.json(&json::PlayState::new(&self.table))?);
        }
        self.context.print(|page, lang| table::write(page, lang, &self.table, self.players, event))
    }

    fn help(&mut self) -> Result {
        let position = self.table.position().clone();
        let players = self.players;
        self.print_message(|page, lang| {
            table::write_introduction(page, lang, &position, players);
            page.paragraph(&request::usage(lang, &position));
            page.paragraph(&say!(lang, "play-commands"));
        })
    }

    fn hint(&mut self) -> Result {
        let lang = self.context.lang;
        let solver = &mut *self.solver;
        let position = self.table.position();
        let hint = self
            .context
            .work("heaps", |budget, _| Ok(Engine { solver, budget }.hint(position)?))?;
        let Some((chosen, outcome)) = hint else { return Ok(()) };
        let outcome = outcome_name(outcome);
        let action = game::action_and_result(lang, position, &chosen);
        self.print_message(|page, lang| {
            page.paragraph(&say!(lang, "play-hint", outcome = outcome, action = action))
        })
    }

    fn why(&mut self) -> Result {
        let solver = &mut *self.solver;
        let position = self.table.position().clone();
        let (solved, steps) = self.context.work("heaps", |budget, _| {
            Ok((solver.solve(&position, 0, budget)?, solver.explain(&position, budget)?))
        })?;
        self.print_message(|page, lang| {
            explanation::write(page, lang, &position, &solved, &steps);
            page.blank();
        })
    }

    fn leave(&mut self) -> Result {
        let is_unfinished = matches!(self.table.status(), Status::Playing { .. });
        if is_unfinished && !self.context.json {
            self.print_message(|page, lang| page.paragraph(&say!(lang, "play-unfinished")))?;
        }
        Ok(())
    }

    /// Words for the player. With `--json` they go to standard error, to leave only tables on the output.
    fn print_message(&mut self, write: impl FnOnce(&mut TextPage, Lang)) -> Result {
        if !self.context.json {
            return self.context.print(write);
        }
        let mut page = TextPage::new(self.context.output.width());
        write(&mut page, self.context.lang);
        Ok(anstream::stderr().write_all(page.text().as_bytes())?)
    }
}
