//! Nim-values as an SVG picture.
//!
//! A few heaps are dots. Many are counted into a grid, whose cells are shaded by how many they hold and
//! drawn as runs, so the file's size does not grow with their number.

use std::ops::RangeInclusive;

use askama::Template;
use bachet::{Nat, Rules};
use bachet_study::Engine;

use super::scale::{Tick, tenths, tick_step};
use crate::lang::{Lang, say};
use crate::strings::{brief, sanitized};
use crate::template::render;
use crate::text::period;

/// The width of the area inside the axes.
const WIDTH: f64 = 880.0;
const HEIGHT: f64 = 400.0;
/// The most heaps that are drawn as dots.
const MOST_DOTS: u64 = 4000;
/// With a value this large, the values are read a second time.
const MOST_COUNTED: u64 = 4096;
/// The number of columns in the grid.
const COLUMNS: u64 = 294;
const MOST_ROWS: u64 = 200;
/// The cells' colours, from a cell with the fewest heaps to one with the most.
const SHADES: [&str; 4] = ["#8fb8de", "#4f8fc9", "#1f5fa3", "#0b2f5b"];

/// The nim-values of a range of heaps, gathered for drawing.
pub struct Plot {
    first_heap: Nat,
    /// How many heaps the range has.
    heaps: u64,
    /// How many values there are, from 0 on.
    values: u64,
    rows: u64,
    /// How many heaps fall in each cell of the grid, row by row from the lowest values.
    cells: Vec<u32>,
    /// Each heap's value, if the heaps are few enough to be dots.
    dots: Vec<u64>,
    /// How many heaps have been added so far.
    added: u64,
}

#[derive(Template)]
#[template(path = "plot.svg")]
struct Picture {
    title: String,
    x_name: String,
    y_name: String,
    x_ticks: Vec<Tick>,
    y_ticks: Vec<Tick>,
    marks: Marks,
}

/// The dots, or the grid's cells, as stroked paths.
struct Marks {
    /// The width and height of one unit of the paths.
    x_scale: f64,
    y_scale: f64,
    stroke_width: f64,
    line_cap: &'static str,
    /// Each colour with its path.
    paths: Vec<(&'static str, String)>,
}

impl Plot {
    /// Computes the values. Gives `None` for more than `most` heaps, or if a value is past 64 bits.
    pub fn of(
        engine: &mut Engine<'_, '_>,
        heaps: &RangeInclusive<Nat>,
        most: u64,
    ) -> bachet::Result<Option<Self>> {
        let span = heaps.end().saturating_sub(heaps.start()).to_u64();
        let Some(span) = span.filter(|&span| span < most) else { return Ok(None) };

        // The grid's rows depend on the greatest value. Small values are counted one by one until that is known.
        let (mut greatest, mut added) = (0, 0);
        let mut by_value: Vec<[u32; COLUMNS as usize]> = Vec::new();
        let visit = |value: u64| {
            greatest = value.max(greatest);
            if greatest < MOST_COUNTED {
                by_value.resize(greatest as usize + 1, [0; COLUMNS as usize]);
                by_value[value as usize][(added * COLUMNS / (span + 1)) as usize] += 1;
                added += 1;
            }
        };
        if !visit_values(engine, heaps, visit)? {
            return Ok(None);
        }
        let mut plot = Self::new(heaps.start().clone(), span + 1, greatest);
        if span < MOST_DOTS || greatest >= MOST_COUNTED {
            visit_values(engine, heaps, |value| plot.add(value))?;
            return Ok(Some(plot));
        }
        let rows = by_value.chunks(plot.values_per_row() as usize);
        for (cells, values) in plot.cells.chunks_mut(COLUMNS as usize).zip(rows) {
            for (column, cell) in cells.iter_mut().enumerate() {
                *cell = values.iter().map(|counts| counts[column]).sum();
            }
        }
        Ok(Some(plot))
    }

    /// The plot of values that are at hand, of which the first is that of `first_heap`. `None` if there are none.
    pub fn of_values(
        first_heap: Nat,
        values: impl ExactSizeIterator<Item = u64> + Clone,
    ) -> Option<Self> {
        let mut plot = Self::new(first_heap, values.len() as u64, values.clone().max()?);
        values.for_each(|value| plot.add(value));
        Some(plot)
    }

    fn new(first_heap: Nat, heaps: u64, greatest: u64) -> Self {
        let values = greatest.saturating_add(1);
        // A whole number of values to a row, or the rows would be striped.
        let rows = values.div_ceil(values.div_ceil(MOST_ROWS));
        let cells = vec![0; (COLUMNS * rows) as usize];
        Self { first_heap, heaps, values, rows, cells, dots: Vec::new(), added: 0 }
    }

    fn values_per_row(&self) -> u64 {
        self.values.div_ceil(MOST_ROWS)
    }

    /// Adds the value of the next heap.
    fn add(&mut self, value: u64) {
        if self.heaps <= MOST_DOTS {
            self.dots.push(value);
        }
        let column = self.added * COLUMNS / self.heaps;
        let row = value / self.values_per_row();
        if let Some(cell) = self.cells.get_mut((row * COLUMNS + column) as usize) {
            *cell = cell.saturating_add(1);
        }
        self.added += 1;
    }

    pub fn svg(&self, lang: Lang, rules: &Rules) -> String {
        let game = sanitized(&rules.to_string());
        let x_name = if rules.target().is_some() { "sequence-total" } else { "sequence-heap" };
        render(&Picture {
            title: format!("{game} ({})", period::subject(lang, rules, false)),
            x_name: say!(lang, x_name),
            y_name: say!(lang, "sequence-value"),
            x_ticks: self.x_ticks(),
            y_ticks: self.y_ticks(),
            marks: if self.dots.is_empty() { self.grid_marks() } else { self.dot_marks() },
        })
    }

    /// The coordinate of the heap that is `offset` past the first.
    fn x(&self, offset: u64) -> f64 {
        tenths((offset as f64 + 0.5) / self.heaps as f64 * WIDTH)
    }

    fn y(&self, value: u64) -> f64 {
        let top = self.rows as f64 * self.values_per_row() as f64;
        tenths(HEIGHT - (value as f64 + 0.5) / top * HEIGHT)
    }

    /// Ticks at heaps of round sizes. Long numbers get fewer.
    fn x_ticks(&self) -> Vec<Tick> {
        let label = |offset: u64| brief(&(&self.first_heap + &offset.into()));
        let most_steps = if label(self.heaps).len() > 10 { 3 } else { 9 };
        let step = tick_step(self.heaps, most_steps);
        let skip = self.first_heap.to_u64().map_or(0, |first| (step - first % step) % step);
        let offsets = (skip..self.heaps).step_by(step as usize);
        offsets.map(|offset| Tick { place: self.x(offset), label: label(offset) }).collect()
    }

    fn y_ticks(&self) -> Vec<Tick> {
        let values = (0..self.values).step_by(tick_step(self.values, 9) as usize);
        values.map(|value| Tick { place: self.y(value), label: value.to_string() }).collect()
    }

    /// A dot for each heap, which is a stroke of no length with round ends.
    fn dot_marks(&self) -> Marks {
        let mut path = String::new();
        for (offset, &value) in (0..).zip(&self.dots) {
            path += &format!("M{} {}h0", self.x(offset), self.y(value));
        }
        Marks {
            x_scale: 1.0,
            y_scale: 1.0,
            stroke_width: tenths((WIDTH / self.heaps as f64).clamp(2.5, 8.0)),
            line_cap: "round",
            paths: vec![(SHADES[2], path)],
        }
    }

    fn grid_marks(&self) -> Marks {
        let y_scale = HEIGHT / self.rows as f64;
        Marks {
            x_scale: WIDTH / COLUMNS as f64,
            y_scale,
            // Few values are drawn as bands with space between them.
            stroke_width: if self.rows > 60 { 1.0 } else { (8.0 / y_scale).min(0.8) },
            line_cap: "butt",
            paths: SHADES.into_iter().zip(self.shade_paths()).collect(),
        }
    }

    /// A path for each shade, which also covers the darker ones. The shades are steps of a logarithm.
    fn shade_paths(&self) -> [String; SHADES.len()] {
        let most = f64::from(self.cells.iter().copied().max().unwrap_or(0));
        std::array::from_fn(|shade| self.path_over(most.powf(shade as f64 / SHADES.len() as f64)))
    }

    /// A stroke along each run of cells that hold at least `least` heaps.
    fn path_over(&self, least: f64) -> String {
        let mut path = String::new();
        for (row, cells) in self.cells.chunks(COLUMNS as usize).rev().enumerate() {
            let filled: Vec<bool> = cells.iter().map(|&count| f64::from(count) >= least).collect();
            if !filled.contains(&true) {
                continue;
            }
            path += &format!("M0 {row}.5");
            for run in filled.chunk_by(|a, b| a == b) {
                let length = run.len();
                path += &if run[0] { format!("h{length}") } else { format!("m{length} 0") };
            }
        }
        path
    }
}

/// Gives `visit` the value of each heap in turn. Stops, and gives `false`, at a value past 64 bits.
fn visit_values(
    engine: &mut Engine<'_, '_>,
    heaps: &RangeInclusive<Nat>,
    mut visit: impl FnMut(u64),
) -> bachet::Result<bool> {
    for pair in engine.solver.values(heaps.clone(), engine.budget)? {
        let (_, value) = pair?;
        let Some(value) = value.as_nat().to_u64() else { return Ok(false) };
        visit(value);
    }
    Ok(true)
}
