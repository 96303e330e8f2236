//! The time line of the ages, along which the monks' work can be dragged.

use bevy_egui::egui::{Rect, StrokeKind};

use super::{Needs, ROUNDING, Shape};
use crate::app::stage::Rgb;
use crate::app::ui::context::Topic;
use crate::app::ui::kit::button::unpainted_button;
use crate::app::ui::kit::canvas::{Canvas, Pen};

use crate::app::ui::kit::ink::Ink;
use crate::app::ui::kit::slider::{Slide, Slider};
use crate::app::ui::kit::tokens::Tokens;
use crate::explain::legend::{self, MILESTONE_COUNT, MOVES, Milestone, Sun, milestones};
use crate::player::{Action, Destination};
use crate::scenario::Scenario;
use crate::text::{named, named_briefly};
use crate::timeline::{Playhead, Speed};

const COUNT: f32 = MILESTONE_COUNT as f32;

/// In ems: the heights of the line with its marks and of a milestone's label, and the space between two labels.
const TRACK: f32 = 2.0;
const LABEL: f32 = 2.5;
const LABEL_GAP: f32 = 0.6;

/// A finger needs this much of the line for each milestone, in ems.
const NARROWEST_STOP: f32 = 3.7;

/// The width of the handle that marks the present.
const HANDLE: f32 = 0.5;

const ANY_WIDTH: f32 = 1000.0;

const RED_GIANT: Rgb = Rgb(0xf4561e);
const WHITE_DWARF: Rgb = Rgb(0xdcecff);

pub(super) fn heading(_: &Scenario) -> String {
    say!("time-line").into()
}

fn name_pen(canvas: &Canvas) -> Pen {
    Pen::new(1.0, canvas.palette.text).centred()
}

/// The room that the names need.
struct Names {
    /// From one milestone to the next: with all names on one side, and with names on both.
    steps: [f32; 2],
    /// Before the line's start, and after its end.
    margins: [f32; 2],
}

impl Names {
    fn measure(canvas: &Canvas) -> Self {
        let widths = milestones().map(|milestone| canvas.measure(name_pen(canvas), milestone.name) * 1.02);
        let step = |apart: usize| {
            let pairs = widths.iter().zip(&widths[apart..]);
            pairs.map(|(one, other)| ((one + other) / 2.0 + LABEL_GAP) / apart as f32).fold(NARROWEST_STOP, f32::max)
        };
        Self {
            steps: [step(1), step(2)],
            margins: [HANDLE + 0.1, (widths[MILESTONE_COUNT - 1] / 2.0).max(NARROWEST_STOP / 2.0)],
        }
    }

    fn width(&self, step: f32) -> f32 {
        self.margins[0] + (COUNT - 0.5) * step + self.margins[1]
    }
}

pub(super) fn needs(meter: &Canvas, _: &Scenario) -> Needs {
    let names = Names::measure(meter);
    // It spreads over any width at the same height.
    let shape = |step: f32, height: f32| Shape::new([names.width(step), height], [ANY_WIDTH, height]);
    let shapes = [shape(names.steps[1], TRACK + 2.0 * LABEL), shape(names.steps[0], TRACK + LABEL)];
    Needs { is_strip: true, ..Needs::either(shapes) }
}

/// Where the line runs on its canvas.
#[derive(Clone, Copy)]
struct Line {
    start: f32,
    end: f32,
    y: f32,
    /// From one milestone to the next.
    step: f32,
    /// Whether the labels stand above and below in turn.
    alternates: bool,
}

impl Line {
    fn on(canvas: &Canvas) -> Self {
        let names = Names::measure(canvas);
        let alternates = canvas.width < names.width(names.steps[0]) && canvas.height + ROUNDING >= TRACK + 2.0 * LABEL;
        let spare = canvas.width - names.width(names.steps[usize::from(alternates)]);
        let start = names.margins[0];
        // The last label has room for its time too, if any is to spare.
        let end = canvas.width - names.margins[1] - spare.clamp(0.0, 2.5);
        let y = canvas.height / 2.0 - if alternates { 0.0 } else { LABEL / 2.0 };
        Self { start, end, y, step: (end - start) / (COUNT - 0.5), alternates }
    }

    fn x_of(self, seconds: u128) -> f32 {
        self.start + (self.end - self.start) * legend::place_on_time_line(seconds) as f32
    }
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let palette = canvas.palette;
    let line = Line::on(canvas);
    let played = topic.scenario().is_legend().then_some(topic.progress.played);
    if canvas.interactive {
        respond(canvas, line, played);
    }
    canvas.line([[line.start, line.y], [line.end, line.y]], 0.2, canvas.tint(0.3));
    if let Some(played) = played {
        canvas.line([[line.start, line.y], [line.x_of(played), line.y]], 0.2, palette.accent);
    }
    for (index, milestone) in milestones().into_iter().enumerate() {
        let is_reached = played.is_some_and(|played| played >= milestone.seconds);
        draw_mark(canvas, [line.x_of(milestone.seconds), line.y], milestone.sun, is_reached);
        draw_label(canvas, topic, line, index, milestone, is_reached);
    }
    if let Some(played) = played {
        let x = line.x_of(played);
        let handle = canvas.rect([x - HANDLE / 2.0, line.y - 0.85, HANDLE, 1.7]);
        let edge = (0.1 * canvas.scale, palette.backdrop[1].ink());
        canvas.painter.rect(handle, handle.width() / 2.0, palette.text.ink(), edge, StrokeKind::Outside);
    }
}

/// A drag along the line goes to any age, and a press on a milestone goes to it.
fn respond(canvas: &Canvas, line: Line, played: Option<u128>) {
    let go_to = |seconds: u128| {
        if played.is_none() {
            canvas.send(Action::Begin(Destination::Legend));
        }
        canvas.send(Action::Seek(Playhead::at(seconds)));
    };
    let now = played.unwrap_or(0);
    let reach = (Tokens::of(canvas.ui.ctx()).control / canvas.scale).max(TRACK);
    let track = canvas.rect([0.0, line.y - reach / 2.0, canvas.width, reach]);
    let rail = Rect::from_min_max(canvas.at(line.start, line.y), canvas.at(line.end, line.y));
    let in_words = say!("age-in-words", time = Speed::ONE.span_of(now), age = legend::age_after(now));
    let value = legend::place_on_time_line(now);
    let stops = milestones().map(|milestone| milestone.seconds);
    match (Slider { label: say!("time-line"), value, in_words: &in_words, notches: &[] })
        .sense(canvas.ui, track, rail)
        .1
    {
        Some(Slide::To(part)) => go_to(legend::seconds_on_time_line(part)),
        Some(Slide::By(steps @ 1..)) => {
            go_to(stops.into_iter().filter(|&stop| stop > now).nth(steps as usize - 1).unwrap_or(MOVES))
        }
        Some(Slide::By(steps)) => {
            go_to(
                stops.into_iter().filter(|&stop| stop < now).nth_back(steps.unsigned_abs() as usize - 1).unwrap_or(0),
            );
        }
        None => {}
    }
    for milestone in milestones() {
        let left = line.x_of(milestone.seconds) - line.step / 2.0;
        let area = canvas.rect([left, 0.0, line.step.min(canvas.width - left), canvas.height]);
        let response = unpainted_button(canvas.ui, area, canvas.ui.id().with(milestone.name), milestone.name, None);
        if response.has_focus() || (response.hovered() && !Tokens::of(canvas.ui.ctx()).is_touch) {
            canvas.dot(
                [line.x_of(milestone.seconds), line.y],
                0.95,
                canvas.tint(if response.has_focus() { 0.5 } else { 0.2 }),
            );
        }
        if response.clicked() {
            go_to(milestone.seconds);
        }
    }
}

fn draw_mark(canvas: &Canvas, centre: [f32; 2], sun: Sun, is_reached: bool) {
    let glowing = |radius: f32, colour: Rgb| {
        canvas.dot(centre, radius + 0.3, colour.ink().gamma_multiply(0.3));
        canvas.dot(centre, radius, colour);
    };
    match sun {
        Sun::RedGiant => glowing(0.68, RED_GIANT),
        Sun::WhiteDwarf => glowing(0.2, WHITE_DWARF),
        Sun::Unremarkable => {
            canvas.dot(centre, 0.3, if is_reached { canvas.palette.accent } else { canvas.palette.quiet })
        }
    }
}

fn draw_label(canvas: &Canvas, topic: Topic, line: Line, index: usize, milestone: Milestone, is_reached: bool) {
    let palette = canvas.palette;
    let is_above = line.alternates && index.is_multiple_of(2);
    let top = if is_above { line.y - TRACK / 2.0 - LABEL } else { line.y + TRACK / 2.0 };
    let x = line.x_of(milestone.seconds);
    let room = if line.alternates { 2.0 * line.step } else { line.step } - LABEL_GAP;
    let name = Pen { colour: if is_reached { palette.accent } else { palette.text }.ink(), ..name_pen(canvas) };
    let half = canvas.measure(name, milestone.name) / 2.0;
    let x = x.clamp(half, (canvas.width - half).max(half));
    canvas.text(x, top + 0.65, name, milestone.name);
    if milestone.seconds == MOVES && !topic.look().spoilers {
        return;
    }

    let room = room.min(2.0 * x).min(2.0 * (canvas.width - x));
    let pen = Pen::new(1.0, palette.quiet).centred().within(room);
    canvas.if_it_fits(x, top + 1.9, pen, &times(milestone.seconds));
}

/// The wordings of a milestone's time.
fn times(seconds: u128) -> Vec<String> {
    let time = Speed::ONE.span_of(seconds);
    let billions = time.years() / 1e9;
    if billions >= 1.0 {
        let step = if billions < 100.0 { 1e8 } else { 1e9 };
        let years = (time.years() / step).round() * step;
        let briefly = named_briefly(years);
        vec![say!("n-years", years = named(years)), say!("n-years", years = briefly), briefly]
    } else if time.years() < 1.0 {
        vec![say!("hours-of-a-day").into()]
    } else {
        vec![time.to_string()]
    }
}
