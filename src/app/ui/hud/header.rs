//! The figures at the top: the forecast with the legend beside it, and the moves played and left.

use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::explain::legend;
use crate::scenario::{Puzzle, TimeOfDay};
use crate::text::{grouped, named, say};
use crate::timeline::{Playhead, Speed};

/// In less height than this, in ems, the legend's note is a single line.
const FULL_NOTE_HEIGHT: f32 = 3.0;

/// A heading, a large figure, and a line under it. The last two come in several wordings, the longest first.
fn figure(canvas: &Canvas, heading: &str, value: &[String], detail: &[String], is_hero: bool) {
    let palette = canvas.palette;
    let room = canvas.height - 2.45;
    let colour = if is_hero && palette.serif { palette.accent } else { palette.text };
    let face = if is_hero { canvas.display_face() } else { Face::Text };
    canvas.eyebrow(0.0, 0.55, heading);
    canvas.first_that_fits(
        0.0,
        1.2 + room / 2.0,
        Pen::new((room * 0.85).max(1.0), colour).face(face).within(canvas.width),
        value,
    );
    canvas.first_that_fits(0.0, canvas.height - 0.6, Pen::new(1.0, palette.quiet).within(canvas.width), detail);
}

pub(super) fn forecast(canvas: &Canvas, topic: Topic, ends_at: Option<TimeOfDay>) {
    let lane = topic.lane;
    let scenario = topic.scenario();
    let speed = scenario.settings.speed;
    let end = scenario.end_in_beats();
    let pace = match scenario.leaps() {
        Some(_) => say!("steps-per-second", steps = named(speed.approximate())),
        None => speed.in_words(),
    };
    if let Some(hand) = topic.hand {
        let (value, detail) = match &hand.fewest_left {
            Ok(left) => (
                say::count(*left),
                vec![
                    say!("time-at-speed", time = speed.span_of(*left), speed = pace),
                    speed.span_of(*left).to_string(),
                ],
            ),
            Err(error) => (vec![say!("unknown").into()], vec![error.to_string(), say!("no-way-found").into()]),
        };
        figure(canvas, say!("fewest-moves-left"), &value, &detail, true);
        return;
    }
    let (heading, time) = match (lane.reverse, lane.has_ended()) {
        (true, _) => (say!("time-to-start"), speed.span(scenario.beats_at(lane.playhead), Playhead::default())),
        (false, true) => (say!("time-taken"), speed.span_of(end.played)),
        (false, false) => (say!("time-to-finish"), speed.span(scenario.beats_at(lane.playhead), end)),
    };
    let mut detail = vec![say!("at-speed", speed = pace), say!("at-speed-briefly", speed = named(speed.approximate()))];
    if let Some(end) = ends_at
        && heading != say!("time-taken")
    {
        let clock = say::ends_at(end.seconds_since_midnight, end.is_tomorrow);
        detail.splice(..0, [0, 1].map(|index| format!("{} · {clock}", detail[index])));
    }
    figure(canvas, heading, &[time.to_string()], &detail, true);
}

pub(super) fn status(canvas: &Canvas, topic: Topic) {
    let scenario = topic.scenario();
    let puzzle = &topic.scenario().puzzle;
    let total = topic.scenario().total();
    // In a race each card shows its racer's count, so the header shows that of the shared playhead.
    let played = if scenario.has_cards() { topic.lane.playhead.played } else { topic.progress.played };
    if let Some(hand) = topic.hand {
        let detail = if hand.machine_moves > 0 {
            say!("made-for-you", moves = grouped(hand.machine_moves))
        } else {
            say::minimum_is(hand.minimum)
        };
        let own_moves = played.saturating_sub(hand.machine_moves);
        figure(canvas, say!("your-moves"), &say::count(own_moves), &[detail], false);
        return;
    }
    let mut detail = say::moves_left(total - played, total);
    if scenario.replay.is_some() {
        let minimum = say::minimum_is(Some(puzzle.shortest.total()));
        detail.splice(..0, [format!("{} · {minimum}", detail[0]), minimum]);
    } else if scenario.only_puzzle().is_some_and(Puzzle::is_presumed_optimal) {
        detail.splice(..0, [0, 1].map(|index| format!("{} · {}", detail[index], say!("presumed-optimal"))));
    }
    figure(canvas, say!("moves-played"), &say::count(played), &detail, false);
}

pub(super) fn legend_note(canvas: &Canvas, topic: Topic) {
    let scenario = topic.scenario();
    let outlasts_a_lifetime = scenario.has_scenery() && scenario.plan.total() > legend::LIFETIME;
    if scenario.is_legend() || outlasts_a_lifetime {
        age(canvas, topic);
        return;
    }
    let palette = canvas.palette;
    let speed = topic.scenario().settings.speed;
    let monks = Speed::ONE.span_of(legend::MOVES);
    let hurried = speed.span_of(legend::MOVES);
    let small = Pen::new(1.0, palette.quiet).within(canvas.width);
    if canvas.height < FULL_NOTE_HEIGHT {
        canvas.first_that_fits(0.0, 0.7, small, &say::legend_in_one_line(monks));
        return;
    }
    canvas.eyebrow(0.0, 0.55, say!("the-legend"));
    canvas.text(0.0, canvas.height / 2.0, Pen::new(1.25, palette.text).face(canvas.display_face()), &monks.to_string());
    let detail = if speed == Speed::ONE { vec![say!("legend-pace").into()] } else { say::at_this_speed(hurried) };
    canvas.first_that_fits(0.0, canvas.height - 0.6, small, &detail);
}

/// How long the monks have worked for, and the name of the age that the world has reached.
fn age(canvas: &Canvas, topic: Topic) {
    let palette = canvas.palette;
    let played = topic.progress.played;
    let is_over = played == legend::MOVES;
    let heading = if played == 0 || is_over {
        say!("the-legend").into()
    } else {
        say!("after-time", time = Speed::ONE.span_of(played))
    };
    let name = legend::age_after(played);
    let small = Pen::new(1.0, palette.quiet).within(canvas.width);
    if canvas.height < FULL_NOTE_HEIGHT {
        canvas.first_that_fits(0.0, 0.7, small, &[format!("{heading} · {name}"), name.into()]);
        return;
    }
    canvas.eyebrow(0.0, 0.55, &heading);
    let pen = Pen::new(1.25, palette.text).face(canvas.display_face()).within(canvas.width);
    canvas.first_that_fits(0.0, canvas.height / 2.0, pen, &[name]);
    if topic.scenario().settings.speed != Speed::ONE {
        canvas.first_that_fits(0.0, canvas.height - 0.6, small, &[say!("in-the-monks-time")]);
    }
}
