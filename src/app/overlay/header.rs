//! The figures at the top: the forecast with the legend beside it, and the moves played and left.

use bevy_egui::egui::{Rect, Ui};

use super::sheet::{Pen, Sheet};
use super::{Desk, Places};
use crate::app::playback::Command;
use crate::explain::legend;
use crate::notation::{counted, grouped};
use crate::scenario::{Panel, Settings};
use crate::timeline::{Playhead, Speed};

/// A heading, a large figure, and a line under it.
type Figure = [String; 3];

/// Draws the forecast or the status.
pub(super) fn draw(ui: &Ui, desk: &mut Desk, places: &Places, panel: Panel, rect: Rect, opacity: f32) {
    let (wide, status) = (places.wide_header, places.of(Panel::Status));
    let natural = if wide {
        76.0
    } else if panel == Panel::Forecast {
        94.0
    } else {
        58.0
    };
    let sheet = Sheet::new(ui, desk, rect.min, rect.height() / natural, opacity);
    let width = rect.width() / sheet.scale;
    if panel == Panel::Status {
        return figure(&sheet, moves(desk), width, wide, false);
    }
    let beside = status
        .filter(|status| status.top() < rect.center().y)
        .map(|status| (status.left() - rect.left()) / sheet.scale);
    figure(&sheet, forecast(desk), beside.unwrap_or(if wide { width * 0.7 } else { width }) - 26.0, wide, true);

    let (palette, speed) = (sheet.palette, desk.moment.scenario.settings.speed);
    let (monks, hurried) =
        (Speed::ONE.span_of(legend::MOVES), format!("At this speed: {}", speed.span_of(legend::MOVES)));
    let (x, room) = if wide { (width * 0.735, width * 0.265) } else { (0.0, width) };
    let area = if wide { [x - 10.0, -6.0, room + 16.0, 86.0] } else { [-6.0, 60.0, width + 12.0, 38.0] };
    if sheet.clicked(area, "Load the legend") {
        desk.send(Command::set_all(&Settings::LEGEND));
    }
    let small = Pen::new(12.0, palette.quiet).within(room);
    if wide {
        let end = x + sheet.eyebrow(x, 7.0, "The legend");
        if sheet.interactive {
            sheet.text(end + 8.0, 7.0, Pen::new(11.5, palette.accent), "load it →");
        }
        sheet.text(x, 29.0, Pen::new(19.0, palette.text).face(sheet.display_face()).within(room), &monks.to_string());
        sheet.text(x, 50.0, small, "64 discs at one move a second");
        sheet.text(x, 67.0, small, &hurried);
    } else {
        sheet.text(x, 71.0, small, &format!("The legend, 64 discs at one move a second: {monks}"));
        sheet.text(x, 87.0, small, &hurried);
    }
}

fn figure(sheet: &Sheet, [heading, value, detail]: Figure, width: f32, wide: bool, is_hero: bool) {
    let (palette, [size, y, under]) = (sheet.palette, if wide { [32.0, 37.0, 67.0] } else { [21.0, 28.0, 50.0] });
    let colour = if is_hero && palette.serif { palette.accent } else { palette.text };
    let face = if is_hero { sheet.display_face() } else { crate::app::fonts::Face::Text };
    sheet.eyebrow(0.0, 7.0, &heading);
    sheet.text(0.0, y, Pen::new(size, colour).face(face).within(width), &value);
    sheet.text(0.0, under, Pen::new(12.0, palette.quiet).within(width), &detail);
}

fn forecast(desk: &Desk) -> Figure {
    let (scenario, at) = (&desk.moment.scenario, desk.moment.playhead);
    let speed = scenario.settings.speed;
    if let Some(player) = desk.player.filter(|_| scenario.settings.by_hand) {
        return match player.way_on().map(|plan| plan.total()) {
            Ok(left) => {
                ["Fewest moves left".into(), grouped(left), format!("{} at {}", speed.span_of(left), speed.in_words())]
            }
            Err(error) => ["Fewest moves left".into(), "unknown".into(), error.to_string()],
        };
    }
    let reverse = desk.player.is_some_and(|player| player.reverse);
    if at >= scenario.end() && !reverse {
        return [
            "Time taken".into(),
            speed.span_of(scenario.plan.total()).to_string(),
            format!("at {}", speed.in_words()),
        ];
    }
    let left = speed.span(at, if reverse { Playhead::default() } else { scenario.end() });
    let mut detail = format!("at {}", speed.in_words());
    if let Some(player) = desk.player.filter(|player| player.is_playing() && player.lesson.is_none())
        && let Some(left) = left.duration().filter(|left| left.as_secs() < 86_400)
    {
        let (now, end) = (chrono::Local::now(), chrono::Local::now() + left + player.delay);
        let day = if end.date_naive() == now.date_naive() { "" } else { " tomorrow" };
        detail += &format!(" · ends {}{day}", end.format("%H:%M:%S"));
    }
    [if reverse { "Time to the start" } else { "Time to finish" }.into(), left.to_string(), detail]
}

fn moves(desk: &Desk) -> Figure {
    let (scenario, played) = (&desk.moment.scenario, desk.moment.playhead.played);
    let (puzzle, total) = (&scenario.puzzle, scenario.plan.total());
    if scenario.settings.by_hand && desk.player.is_some() {
        let minimum = puzzle.solver.solve(scenario.plan.start()).map_or("unknown".into(), |plan| grouped(plan.total()));
        return ["Your moves".into(), grouped(played), format!("the minimum is {minimum}")];
    }
    let mut detail = format!("{} left", grouped(total - played));
    if total < 1 << 20 {
        detail += &format!(" of {}", grouped(total));
    }
    if scenario.replay.is_some() {
        detail += &format!(" · the minimum is {}", counted(puzzle.shortest.total(), "move"));
    } else if puzzle.is_presumed_optimal() {
        detail += " · presumed optimal";
    }
    ["Moves played".into(), grouped(played), detail]
}
