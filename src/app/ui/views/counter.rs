//! The moves played in binary or ternary. As a disc flies, the carry ripples to its digit.

use bevy::math::Vec3;

use super::{NOTE, Needs, disc_colour, with_note};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::{Ink, ink_on};
use crate::explain::counter::Counter;
use crate::puzzle::{Disc, DiscSet, Step, Variant};
use crate::scenario::{Scenario, Target, smooth};
use crate::text::say;

/// A tile's height to its width, and the least and the most width.
const SHAPE: f32 = 1.35;
const LEAST_TILE: f32 = 1.1;
const MOST_TILE: f32 = 6.0;

/// The ripple is over by this part of the flight.
const RIPPLE: f32 = 0.7;

pub(super) fn heading(scenario: &Scenario) -> String {
    if scenario.textbook() == Some(Variant::Adjacent) {
        say!("counting-in-ternary")
    } else {
        say!("counting-in-binary")
    }
    .into()
}

pub(super) fn needs(_: &Canvas, scenario: &Scenario) -> Needs {
    let digits = Counter::at(scenario, 0).digits.len();
    let least = digits.div_ceil(16) as f32 * LEAST_TILE * SHAPE + 1.0 + NOTE;
    let needs = Needs::new([18.0, least.max(3.0 + NOTE)], [40.0, if digits > 32 { 6.0 } else { 5.0 } + NOTE]);
    Needs { is_strip: true, ..needs.using_any_room() }
}

/// Where the digits' tiles stand. The lowest digit is at the bottom right.
struct Grid {
    columns: usize,
    /// The size of one tile.
    width: f32,
    height: f32,
    right: f32,
    bottom: f32,
}

impl Grid {
    /// The grid with the largest tiles. Rows are a power of two long, so that the columns keep their meaning.
    fn new(canvas: &Canvas, count: usize) -> Self {
        let tile_of = |columns: usize| {
            (canvas.width / columns as f32).min((canvas.height - 0.6) / count.div_ceil(columns) as f32 / SHAPE)
        };
        let choices = [8, 16, 32, count].map(|columns| columns.min(count));
        let columns = choices.into_iter().max_by(|&a, &b| tile_of(a).total_cmp(&tile_of(b))).unwrap_or(count);
        let width = tile_of(columns).min(MOST_TILE);
        let rows = count.div_ceil(columns);
        let height = width * SHAPE;
        let right = (canvas.width + width * columns as f32) / 2.0;
        let bottom = (canvas.height + 0.6 + height * rows as f32) / 2.0;
        Self { columns, width, height, right, bottom }
    }
}

/// Draws the note that says what the digits mean, and returns the room above it.
fn with_explanation<'a>(
    canvas: &Canvas<'a>,
    topic: Topic,
    after: &Counter,
    rising: Option<Disc>,
    is_flying: bool,
) -> Canvas<'a> {
    if !Counter::names_discs(topic.scenario()) {
        return with_note(canvas, topic, &[say!("digits-name-nothing"), say!("digits-name-nothing-briefly")]);
    }
    match rising {
        Some(disc) => with_note(canvas, topic, &say::digit_goes_up(after.value, disc, is_flying)),
        None => with_note(canvas, topic, &[say!("digit-names-disc"), say!("digit-names-disc-briefly")]),
    }
}

/// Draws a tile without its digit. `lit`, from 0 to 1, is how far it is filled with its colour.
fn draw_tile(canvas: &Canvas, area @ [x, y, width, height]: [f32; 4], colour: Vec3, lit: f32) {
    canvas.fill(area, canvas.tint(0.09));
    canvas.fill(area, colour.ink().gamma_multiply(lit));
    canvas.fill([x, y + height * 0.93, width, height * 0.07], colour);
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let scenario = topic.scenario();
    let progress = topic.progress;
    let is_blurred = topic.solid != DiscSet::ALL;
    let is_flying = progress.flight > 0.0 && !is_blurred;
    let coming = progress.leap.map_or(1, |call| scenario.plan.len(Step::Carry(call)));
    let before = Counter::at(scenario, progress.played);
    let after = Counter::at(scenario, progress.played.saturating_add(if is_flying { coming } else { 0 }));
    let is_leaping = is_flying && progress.leap.is_some();
    let rising = if is_blurred || is_leaping { None } else { after.disc };
    let canvas = &with_explanation(canvas, topic, &after, rising, is_flying);

    let count = after.digits.len();
    let Grid { columns, width, height, right, bottom } = Grid::new(canvas, count);
    // This many of the lowest digits change with the move.
    let changing = (0..count).rfind(|&place| before.digits[place] != after.digits[place]).map_or(0, |place| place + 1);
    let ripple = progress.flight / RIPPLE * changing as f32;

    for place in 0..count {
        let x = right - width * (place % columns + 1) as f32;
        let y = bottom - height * (place / columns + 1) as f32;
        let area = [x + width * 0.04, y + height * 0.03, width * 0.92, height * 0.94];
        let disc = Disc(place as u8 + 1);
        let rolled = if is_flying { smooth(ripple - place as f32) } else { 1.0 };
        let colour = disc_colour(canvas, topic, if Counter::names_discs(scenario) { disc.size() } else { 0 });
        let lit = if rising != Some(disc) {
            0.0
        } else if changing == 0 {
            1.0
        } else {
            rolled
        };
        canvas.anchor(Target::Digit(disc.size()), area);
        draw_tile(canvas, area, colour, lit);

        let ink = if lit > 0.5 { ink_on(colour) } else { canvas.palette.text.ink() };
        let pen = Pen::new((width * 0.92).max(1.0), ink).face(Face::Strong).centred();
        let digit = |counter: &Counter| {
            if topic.solid.contains(disc) { counter.digits[place].to_string() } else { "·".into() }
        };
        let window = canvas.clipped(area);
        let middle = [x + width / 2.0, y + height * 0.47];
        if place < changing && rolled < 1.0 {
            window.text(middle[0], middle[1] - height * rolled, pen, &digit(&before));
        }
        if place >= changing || rolled > 0.0 {
            let offset = if place < changing { height * (1.0 - rolled) } else { 0.0 };
            window.text(middle[0], middle[1] + offset, pen, &digit(&after));
        }
        // The carry hops from a digit that has gone round to the next.
        let hop = ripple - place as f32 - 0.5;
        let is_carrying = place + 1 < changing && (0.0..1.0).contains(&hop);
        let ends_its_row = (place + 1).is_multiple_of(columns);
        let shows_carry = !ends_its_row && progress.leap.is_none();
        if is_carrying && shows_carry {
            let rise = 0.45 * (hop * std::f32::consts::PI).sin();
            canvas.dot([middle[0] - width * hop, y - rise], (width * 0.09).max(0.15), canvas.palette.accent);
        }
    }
}
