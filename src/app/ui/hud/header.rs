//! The figures at the top: the forecast with the legend beside it, and the moves played and left.

use bevy_egui::egui::Rect;

use super::PanelContext;
use crate::app::ui::arrange::Places;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::explain::legend;
use crate::player::Action;
use crate::scenario::{HudPanel, Lane, Settings};
use crate::text::{grouped, say};
use crate::timeline::{Playhead, Speed};

/// A heading, a large figure, and a line under it.
struct Figure {
    heading: &'static str,
    value: String,
    detail: String,
}

/// Draws the forecast or the status.
pub(super) fn draw(
    screen: &Canvas,
    context: &PanelContext,
    places: &Places,
    panel: HudPanel,
    rect: Rect,
    opacity: f32,
) {
    let (wide, status) = (places.wide_header, places.of(HudPanel::Status));
    let natural = if wide {
        76.0
    } else if panel == HudPanel::Forecast {
        94.0
    } else {
        58.0
    };
    let canvas = screen.panel(rect.min, rect.height() / natural, opacity);
    let width = rect.width() / canvas.scale;
    if panel == HudPanel::Status {
        return figure(&canvas, moves(context), width, wide, false);
    }
    let beside = status
        .filter(|status| status.top() < rect.center().y)
        .map(|status| (status.left() - rect.left()) / canvas.scale);
    figure(&canvas, forecast(context), beside.unwrap_or(if wide { width * 0.7 } else { width }) - 26.0, wide, true);

    let (palette, speed) = (canvas.palette, context.lane().scenario.settings.speed);
    let (monks, hurried) = (Speed::ONE.span_of(legend::MOVES), say::at_this_speed(speed.span_of(legend::MOVES)));
    let (x, room) = if wide { (width * 0.735, width * 0.265) } else { (0.0, width) };
    let area = if wide { [x - 10.0, -6.0, room + 16.0, 86.0] } else { [-6.0, 60.0, width + 12.0, 38.0] };
    if canvas.clicked(area, say::LOAD_THE_LEGEND) {
        canvas.send(Action::Set(Settings::legend()));
    }
    let small = Pen::new(12.0, palette.quiet).within(room);
    if wide {
        let end = x + canvas.eyebrow(x, 7.0, say::THE_LEGEND);
        if canvas.interactive {
            canvas.text(end + 8.0, 7.0, Pen::new(11.5, palette.accent), say::LOAD_IT);
        }
        canvas.text(x, 29.0, Pen::new(19.0, palette.text).face(canvas.display_face()).within(room), &monks.to_string());
        canvas.text(x, 50.0, small, say::LEGEND_PACE);
        canvas.text(x, 67.0, small, &hurried);
    } else {
        canvas.text(x, 71.0, small, &say::legend_in_one_line(monks));
        canvas.text(x, 87.0, small, &hurried);
    }
}

fn figure(canvas: &Canvas, Figure { heading, value, detail }: Figure, width: f32, wide: bool, is_hero: bool) {
    let (palette, [size, y, under]) = (canvas.palette, if wide { [32.0, 37.0, 67.0] } else { [21.0, 28.0, 50.0] });
    let colour = if is_hero && palette.serif { palette.accent } else { palette.text };
    let face = if is_hero { canvas.display_face() } else { crate::app::ui::kit::fonts::Face::Text };
    canvas.eyebrow(0.0, 7.0, heading);
    canvas.text(0.0, y, Pen::new(size, colour).face(face).within(width), &value);
    canvas.text(0.0, under, Pen::new(12.0, palette.quiet).within(width), &detail);
}

fn forecast(context: &PanelContext) -> Figure {
    let Lane { scenario, playhead, reverse, .. } = context.lane();
    let speed = scenario.settings.speed;
    if let Some(hand) = &context.moment.hand {
        let (value, detail) = match &hand.fewest_left {
            Ok(left) => (grouped(*left), say::time_at_speed(speed.span_of(*left), &speed.in_words())),
            Err(error) => (say::UNKNOWN.into(), error.to_string()),
        };
        return Figure { heading: say::FEWEST_MOVES_LEFT, value, detail };
    }
    let mut detail = say::at_speed(&speed.in_words());
    if context.lane().has_ended() && !reverse {
        return Figure { heading: say::TIME_TAKEN, value: speed.span_of(scenario.plan.total()).to_string(), detail };
    }
    if let Some(end) = context.moment.ends_at {
        detail += &format!(" · {}", say::ends_at(end.seconds_since_midnight, end.is_tomorrow));
    }
    let (heading, last) =
        if *reverse { (say::TIME_TO_START, Playhead::default()) } else { (say::TIME_TO_FINISH, scenario.end()) };
    Figure { heading, value: speed.span(*playhead, last).to_string(), detail }
}

fn moves(context: &PanelContext) -> Figure {
    let (scenario, played) = (&context.lane().scenario, context.lane().playhead.played);
    let (puzzle, total) = (&scenario.puzzle, scenario.plan.total());
    if let Some(hand) = &context.moment.hand {
        return Figure { heading: say::YOUR_MOVES, value: grouped(played), detail: say::minimum_is(hand.minimum) };
    }
    let mut detail = say::moves_left(total - played, (total < 1 << 20).then_some(total));
    if scenario.replay.is_some() {
        detail += &format!(" · {}", say::minimum_is_moves(puzzle.shortest.total()));
    } else if puzzle.is_presumed_optimal() {
        detail += &format!(" · {}", say::PRESUMED_OPTIMAL);
    }
    Figure { heading: say::MOVES_PLAYED, value: grouped(played), detail }
}
