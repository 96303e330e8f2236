//! The header's figures: the clock, the forecast, the moves, and the legend or the age that it has reached.

use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::layout::{Density, Figure};
use crate::explain::legend;
use crate::scenario::{Hand, Puzzle, Scenario, TimeOfDay};
use crate::text::{grouped, named, say};
use crate::timeline::{Playhead, Speed};

/// The size of a figure's value: in a roomy header, and in a compact one.
const LARGE: f32 = 1.7;
const COMPACT: f32 = 1.2;

/// The clock has no line under it, and takes that room too.
const CLOCK: f32 = 2.6;

/// A figure is at ease when its value can be this large.
const COMFORTABLE: f32 = 1.3;

/// A value of more characters than this is at ease when it merely fits.
const LONG_VALUE: usize = 22;

/// 59 minutes 59 seconds.
const WORDIEST_TIME: u128 = 3599;

/// In ems.
pub(crate) fn height(density: Density) -> f32 {
    match density {
        Density::Roomy => 4.4,
        Density::Compact => 2.6,
    }
}

/// The widths that a figure needs at any move, in ems.
#[derive(Clone, Copy)]
pub(crate) struct Widths {
    /// For its shortest wording, for its value in full, and for that to be large.
    pub least: f32,
    pub full: f32,
    pub ideal: f32,
}

pub(crate) fn widths(meter: &Canvas, figure: Figure, scenario: &Scenario, is_game: bool) -> Widths {
    let pen = Pen::new(1.0, meter.palette.text).face(meter.display_face());
    let longest_time = Speed::ONE.span_of(legend::MOVES);
    let count = say::count(scenario.racers().map(|racer| racer.shortest.total()).max().unwrap_or(0));
    let (headings, shortest, longest) = match figure {
        Figure::Forecast if !is_game => (
            vec![say!("time-to-finish"), say!("time-to-start"), say!("time-taken")],
            longest_time.briefly(),
            longest_time.to_string(),
        ),
        Figure::Forecast => (vec![say!("fewest-moves-left")], count[count.len() - 1].clone(), count[0].clone()),
        Figure::Moves => {
            (vec![say!("moves-played"), say!("your-moves")], count[count.len() - 1].clone(), count[0].clone())
        }
        Figure::Clock => (vec![say!("clock-heading-briefly")], longest_time.briefly(), longest_time.to_string()),
        Figure::Legend if tells_the_age(scenario) => {
            let widest = meter.widest(pen, legend::names_of_ages());
            return Widths { least: widest * 1.03, full: widest * 1.03, ideal: widest * 1.1 };
        }
        Figure::Legend => (vec![say!("legend-briefly")], longest_time.briefly(), longest_time.to_string()),
    };
    let least = meter.widest(pen, headings).max(meter.measure(pen, &shortest)) + 0.3;
    let usual = if figure == Figure::Legend { meter.measure(pen, say!("legend-pace")) } else { 10.0 };
    let size = match figure {
        Figure::Clock => CLOCK,
        _ if longest.len() > LONG_VALUE => 1.05,
        _ => COMFORTABLE,
    };
    let is_time = figure == Figure::Forecast && !is_game;
    let full =
        if is_time { meter.measure(pen, &Speed::ONE.span_of(WORDIEST_TIME).to_string()).max(least) } else { least };
    Widths { least, full, ideal: (meter.measure(pen, &longest) * size).max(usual).max(full) }
}

/// Whether the third figure is the age that the world has reached, and not how long the legend would take.
pub(crate) fn tells_the_age(scenario: &Scenario) -> bool {
    scenario.is_legend() || (scenario.has_scenery() && scenario.plan.total() > legend::LIFETIME)
}

/// A heading, a value, and a line about it. Each comes in several wordings, the longest first.
struct Words {
    heading: Vec<String>,
    value: Vec<String>,
    detail: Vec<String>,
}

pub(super) fn draw(canvas: &Canvas, topic: Topic, figure: Figure, density: Density, ends_at: Option<TimeOfDay>) {
    let palette = canvas.palette;
    let Words { heading, value, detail } = match (figure, topic.hand) {
        (Figure::Forecast, Some(hand)) => fewest_left(topic, hand),
        (Figure::Forecast, None) => forecast(topic, ends_at),
        (Figure::Moves, Some(hand)) => own_moves(topic, hand),
        (Figure::Moves, None) => moves(topic),
        (Figure::Clock, _) => clock(topic),
        (Figure::Legend, _) if tells_the_age(topic.scenario()) => age(topic),
        (Figure::Legend, _) => legend_note(topic, density),
    };
    let is_main = figure == if topic.hand.is_some() { Figure::Moves } else { Figure::Forecast };
    let colour = if is_main && palette.serif { palette.accent } else { palette.text };
    let size = match (density, figure) {
        (Density::Compact, _) => COMPACT,
        (Density::Roomy, Figure::Legend) => COMFORTABLE,
        (Density::Roomy, Figure::Clock) => CLOCK,
        (Density::Roomy, _) => LARGE,
    };
    let small = Pen::new(1.0, palette.quiet).centred().within(canvas.width);
    let large = Pen::new(size, colour).face(canvas.display_face()).centred().within(canvas.width);
    let x = canvas.width / 2.0;
    if canvas.interactive && !topic.lane.moving {
        let whole = canvas.rect([0.0, 0.0, canvas.width, canvas.height]);
        canvas.describe(("figure", figure as u8), whole, &say::qualified(&heading[0], &value[0]));
    }
    canvas.first_that_fits(x, 0.6, small, &heading);
    if density == Density::Compact {
        canvas.first_that_fits(x, 1.9, large, &value);
        return;
    }
    canvas.first_that_fits(x, if figure == Figure::Clock { 2.75 } else { 2.2 }, large, &value);
    canvas.if_it_fits(x, 3.8, small, &detail);
}

fn pace(scenario: &Scenario) -> String {
    let speed = scenario.settings.speed;
    match scenario.leaps() {
        Some(_) => say!("steps-per-second", steps = named(speed.approximate())),
        None => speed.in_words(),
    }
}

fn forecast(topic: Topic, ends_at: Option<TimeOfDay>) -> Words {
    let lane = topic.lane;
    let scenario = topic.scenario();
    let speed = scenario.settings.speed;
    let end = scenario.end_in_beats();
    let (heading, time) = match (lane.reverse, lane.has_ended()) {
        (true, _) => (say!("time-to-start"), speed.span(scenario.beats_at(lane.playhead), Playhead::default())),
        (false, true) => (say!("time-taken"), speed.span_of(end.played)),
        (false, false) => (say!("time-to-finish"), speed.span(scenario.beats_at(lane.playhead), end)),
    };
    let mut detail =
        vec![say!("at-speed", speed = pace(scenario)), say!("at-speed-briefly", speed = named(speed.approximate()))];
    if let Some(end) = ends_at
        && heading != say!("time-taken")
    {
        let clock = say::ends_at(end.seconds_since_midnight, end.is_tomorrow);
        detail.splice(..0, [0, 1].map(|index| format!("{} · {clock}", detail[index])));
    }
    Words { heading: vec![heading.into()], value: vec![time.to_string(), time.briefly()], detail }
}

fn fewest_left(topic: Topic, hand: &Hand) -> Words {
    let heading = vec![say!("fewest-moves-left").into()];
    match &hand.fewest_left {
        Ok(left) => {
            let time = topic.scenario().settings.speed.span_of(*left);
            let detail = vec![say!("time-at-speed", time, speed = pace(topic.scenario())), time.to_string()];
            Words { heading, value: say::count(*left), detail }
        }
        Err(error) => Words {
            heading,
            value: vec![say!("unknown").into()],
            detail: vec![error.to_string(), say!("no-way-found").into()],
        },
    }
}

/// In a race each card shows its racer's count, so the header shows that of the shared playhead.
fn played(topic: Topic) -> u128 {
    if topic.scenario().has_cards() { topic.lane.playhead.played } else { topic.progress.played }
}

fn own_moves(topic: Topic, hand: &Hand) -> Words {
    let detail = if hand.machine_moves > 0 {
        vec![say!("made-for-you", moves = grouped(hand.machine_moves))]
    } else if topic.look().spoilers {
        vec![say::minimum_is(hand.minimum)]
    } else {
        Vec::new()
    };
    let value = say::count(played(topic).saturating_sub(hand.machine_moves));
    Words { heading: vec![say!("your-moves").into()], value, detail }
}

fn moves(topic: Topic) -> Words {
    let scenario = topic.scenario();
    let total = scenario.moves_in_all();
    let mut detail = say::moves_left(total - played(topic), total);
    if !topic.look().spoilers {
        detail.clear();
    } else if scenario.program.is_some() {
        detail = vec![say::minimum_is(Some(scenario.puzzle.shortest.total()))];
    } else if scenario.replay.is_some() {
        let minimum = say::minimum_is(Some(scenario.puzzle.shortest.total()));
        detail.splice(..0, [format!("{} · {minimum}", detail[0]), minimum]);
    } else if scenario.only_puzzle().is_some_and(Puzzle::is_presumed_optimal) {
        detail.splice(..0, [0, 1].map(|index| format!("{} · {}", detail[index], say!("presumed-optimal"))));
    }
    Words { heading: vec![say!("moves-played").into()], value: say::count(played(topic)), detail }
}

fn clock(topic: Topic) -> Words {
    let time = Speed::ONE.span_of(played(topic));
    let heading = vec![say!("clock-heading").into(), say!("clock-heading-briefly").into()];
    Words { heading, value: vec![time.to_string(), time.briefly()], detail: Vec::new() }
}

fn legend_note(topic: Topic, density: Density) -> Words {
    let speed = topic.scenario().settings.speed;
    let monks = Speed::ONE.span_of(legend::MOVES);
    let hurried = speed.span_of(legend::MOVES);
    let detail = if speed == Speed::ONE { vec![say!("legend-pace").into()] } else { say::at_this_speed(hurried) };
    let heading = if density == Density::Roomy { say!("the-legend") } else { say!("legend-briefly") };
    Words { heading: vec![heading.into()], value: vec![monks.to_string(), monks.briefly()], detail }
}

/// How long the monks have worked for, and the name of the age that the world has reached.
fn age(topic: Topic) -> Words {
    let played = topic.progress.played;
    let time = Speed::ONE.span_of(played);
    let heading = if played == 0 || played == legend::MOVES {
        vec![say!("the-legend").into()]
    } else {
        vec![say!("after-time", time), say!("after-time", time = time.briefly())]
    };
    let detail = if topic.scenario().settings.speed == Speed::ONE {
        say!("discs-have-moved", discs = legend::discs_moved(played))
    } else {
        say!("in-the-monks-time").into()
    };
    Words { heading, value: vec![legend::age_after(played).into()], detail: vec![detail] }
}
