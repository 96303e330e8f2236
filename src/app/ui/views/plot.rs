//! An author's own bars or points. They grow in, and turn into those of the next plot.

use bevy::math::FloatExt;
use bevy_egui::egui::{Pos2, pos2};

use super::heights::Axis;
use super::{Needs, apologise, close_up, tinted};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::ink::Ink;
use crate::app::ui::kit::paragraph::Paragraph;
use crate::scenario::{HudPanel, Look, Plot, PlotValue, Scale, Scenario, Target, smooth};
use crate::text::{grouped, raised, rounded, scientific};

/// In ems: the room for an axis's name, for a row of figures, and beside the figures of the upright axis.
const NAME: f32 = 1.7;
const FIGURES: f32 = 1.4;
const GAP: f32 = 0.5;

/// In ems: the least distance between two lines of the grid, and between two figures along the foot.
const GRID_STEP: f32 = 2.8;
const FIGURE_STEP: f32 = 4.5;

const WIDEST_BAR: f32 = 5.0;
const LARGEST_POINT: f32 = 0.36;

/// The part of the time by which the last value begins to grow after the first.
const STAGGER: f32 = 0.5;

pub(super) fn heading(_: &Scenario) -> String {
    String::new()
}

pub(super) fn needs(_: &Canvas, _: &Scenario) -> Needs {
    Needs::new([16.0, 9.0], [28.0, 17.0]).using_any_room()
}

/// A plot in its room.
struct Chart<'a> {
    plot: &'a Plot,
    across: Axis,
    up: Axis,
    /// The edges of the area of the values.
    left: f32,
    right: f32,
    top: f32,
    floor: f32,
    grid: Vec<(f64, String)>,
}

impl<'a> Chart<'a> {
    fn of(canvas: &Canvas, look: &'a Look) -> Option<Self> {
        let plot = look.plot.as_deref()?;
        let up = Axis::upwards(plot.values.iter().map(|value| value.y), look.scale);
        let top = FIGURES + if plot.y.is_empty() { 0.0 } else { NAME };
        let floor = (canvas.height - FIGURES - if plot.x.is_empty() { 0.0 } else { NAME }).max(top);
        let ticks = up.ticks((floor - top) / GRID_STEP);
        let has_powers = look.scale == Scale::Log && ticks.iter().any(|&tick| tick >= 1e6);
        let figures = |tick: f64| match tick.log10().round() {
            power @ 2.0..=255.0 if has_powers => format!("10{}", raised(power as u8)),
            _ => in_figures(tick),
        };
        let grid = Vec::from_iter(ticks.iter().map(|&tick| (tick, figures(tick))));
        let left = canvas.widest(figure_pen(canvas), grid.iter().map(|(_, figures)| figures)) + GAP;
        let across = Axis::spanning(plot.values.iter().map(|value| value.x));
        Some(Self { plot, across, up, left, right: canvas.width, top, floor, grid })
    }

    /// The width that each value has to itself.
    fn step(&self) -> f32 {
        (self.right - self.left) / self.plot.values.len() as f32
    }

    fn x_of(&self, x: f64) -> f32 {
        if self.plot.has_bars {
            self.left + self.step() * (x as f32 + 0.5)
        } else {
            (self.left + FIGURES).lerp(self.right - FIGURES, self.across.part(x))
        }
    }

    fn y_of(&self, y: f64) -> f32 {
        self.floor.lerp(self.top, self.up.part(y))
    }

    /// The foot and the tip of a value's bar, and its width.
    fn bar(&self, value: &PlotValue) -> (Pos2, f32, f32) {
        let width = if self.plot.has_bars {
            (0.76 * self.step()).min(WIDEST_BAR)
        } else {
            2.0 * (0.4 * self.step()).clamp(0.14, LARGEST_POINT)
        };
        (pos2(self.x_of(value.x), self.y_of(0.0)), self.y_of(value.y), width)
    }

    fn named(&self, name: &str) -> Option<&PlotValue> {
        self.plot.values.iter().find(|value| value.name == name)
    }

    fn draw_axes(&self, canvas: &Canvas) {
        let pen = figure_pen(canvas);
        for (tick, figures) in &self.grid {
            let y = self.y_of(*tick);
            canvas.line([[self.left, y], [self.right, y]], 0.05, canvas.tint(0.12));
            canvas.text(self.left - GAP, y, pen.right(), figures);
        }
        canvas.line([[self.left, self.y_of(0.0)], [self.right, self.y_of(0.0)]], 0.07, canvas.tint(0.35));
        let figures = if self.plot.has_bars {
            let widest = canvas.widest(pen, self.plot.values.iter().map(|value| &value.name)) + GAP;
            let every = [1, 2, 5, 10, 20, 50, 200]
                .into_iter()
                .find(|&every| every as f32 * self.step() >= widest)
                .unwrap_or(200);
            let is_round = |value: &PlotValue| value.name.parse::<usize>().is_ok_and(|own| own.is_multiple_of(every));
            let first = self.plot.values.iter().take(every).position(is_round).unwrap_or(0);
            Vec::from_iter(self.plot.values[first..].iter().step_by(every).map(|value| (value.x, value.name.clone())))
        } else {
            self.across.ticks((self.right - self.left) / FIGURE_STEP).into_iter().map(|x| (x, in_figures(x))).collect()
        };
        for (x, text) in figures {
            let half = canvas.measure(pen, &text) / 2.0;
            canvas.text(self.x_of(x).min(self.right - half), self.floor + FIGURES * 0.6, pen.centred(), &text);
        }
    }

    fn draw_names(&self, canvas: &Canvas) {
        let pen = Pen::new(1.1, canvas.palette.text);
        let [x, y] =
            [&self.plot.x, &self.plot.y].map(|name| Paragraph::new(canvas, name).fitted(pen, [canvas.width, NAME]));
        y.draw(canvas, [0.0, 0.0]);
        x.draw_centred(canvas, [self.left.midpoint(self.right), canvas.height - NAME / 2.0]);
    }

    /// Every value has its figure, or none has.
    fn draw_figures(&self, canvas: &Canvas, growth: f32) {
        let pen = Pen::new(1.0, canvas.palette.text).centred();
        let figure = |value: &PlotValue| {
            value.exact.filter(|&whole| whole < 10_000_000).map_or_else(|| in_figures(value.y), grouped)
        };
        let figures = Vec::from_iter(self.plot.values.iter().map(figure));
        if self.plot.has_bars && canvas.widest(pen, &figures) + 0.2 <= self.step() {
            for (index, (value, figure)) in self.plot.values.iter().zip(figures).enumerate() {
                let (foot, tip, _) = self.bar(value);
                let opacity = smooth(4.0 * self.grown(index, growth) - 3.0);
                canvas.faded(opacity).text(foot.x, tip.min(foot.y) - 0.75, pen, &figure);
            }
        }
    }

    fn grown(&self, index: usize, growth: f32) -> f32 {
        smooth((growth - STAGGER * index as f32 / self.plot.values.len() as f32) / (1.0 - STAGGER))
    }
}

fn figure_pen(canvas: &Canvas) -> Pen {
    Pen::new(1.0, canvas.palette.quiet)
}

/// Short enough for an axis.
fn in_figures(value: f64) -> String {
    let size = value.abs();
    let power = size.log10().round();
    let figures = match size {
        1e6.. if (size.log10() - power).abs() < 1e-9 && power < 256.0 => format!("10{}", raised(power as u8)),
        1e6..1e255 => scientific(size),
        1e3..1e6 => grouped(size.round() as u128),
        0.0 | 1e-4..1e3 => rounded(size, 4),
        _ => format!("{size:.0e}"),
    };
    if value < 0.0 { format!("−{figures}") } else { figures }
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    close_up::draw(canvas, topic, HudPanel::Plot, |canvas| draw_whole(canvas, topic));
}

fn draw_whole(canvas: &Canvas, topic: Topic) {
    let look = topic.look();
    let Some(chart) = Chart::of(canvas, look) else { return apologise(canvas, say!("no-plot")) };
    let change = topic.easing.filter(|easing| easing.look().plot != look.plot || easing.look().scale != look.scale);
    let earlier = change.and_then(|easing| Chart::of(canvas, easing.look()));
    let part = change.map_or(1.0, |easing| easing.progress());
    let growth = topic.lane.plot_growth;
    let [leaving, coming] = [1.0 - smooth(2.0 * part), smooth(2.0 * part - 1.0)].map(|opacity| canvas.faded(opacity));
    let has_same_names =
        earlier.as_ref().is_none_or(|old| (&old.plot.x, &old.plot.y) == (&chart.plot.x, &chart.plot.y));
    chart.draw_names(if has_same_names { canvas } else { &coming });
    chart.draw_axes(&coming);
    // A value turns into the one of the same name, unless the plot grows afresh or is of another kind.
    let goes_on = growth == 1.0 && earlier.as_ref().is_some_and(|old| old.plot.has_bars == chart.plot.has_bars);
    if let Some(old) = &earlier {
        if !has_same_names {
            old.draw_names(&leaving);
        }
        old.draw_axes(&leaving);
        old.draw_figures(&leaving, 1.0);
        for value in old.plot.values.iter().filter(|value| !goes_on || chart.named(&value.name).is_none()) {
            draw_value(&leaving, topic, old.plot, value, old.bar(value));
        }
    }
    for (index, value) in chart.plot.values.iter().enumerate() {
        let (foot, tip, width) = chart.bar(value);
        let source = earlier.as_ref().and_then(|old| Some(old.bar(old.named(&value.name)?))).filter(|_| goes_on);
        let bar = match source {
            Some((old_foot, old_tip, old_width)) => {
                (old_foot.lerp(foot, part), old_tip.lerp(tip, part), old_width.lerp(width, part))
            }
            None => {
                let grown = chart.grown(index, growth) * smooth(2.0 * part - 1.0);
                if chart.plot.has_bars { (foot, foot.y.lerp(tip, grown), width) } else { (foot, tip, width * grown) }
            }
        };
        draw_value(canvas, topic, chart.plot, value, bar);
    }
    chart.draw_figures(&coming, growth);
}

fn draw_value(canvas: &Canvas, topic: Topic, plot: &Plot, value: &PlotValue, (foot, tip, width): (Pos2, f32, f32)) {
    let target = Target::Bar(value.name.as_str().into());
    let colour = tinted(canvas, topic, &target, canvas.palette.accent.ink());
    let left = foot.x - width / 2.0;
    if plot.has_bars {
        let area = [left, tip.min(foot.y), width, (foot.y - tip).abs()];
        // A value that is tiny beside the others is still seen to be there.
        let least = if topic.lane.plot_growth > 0.0 && value.y != 0.0 { 0.08 } else { 0.0 };
        canvas.fill([left, area[1].min(foot.y - least), width, area[3].max(least)], colour);
        // A mark keeps clear of the figure over it.
        let figure = if width > FIGURES { FIGURES } else { 0.0 };
        canvas.anchor(target, [left, area[1] - figure, width, area[3] + figure]);
    } else {
        canvas.dot([foot.x, tip], width / 2.0, colour);
        canvas.anchor(target, [left, tip - width / 2.0, width, width]);
    }
}
