//! Each racer's card: its name, its count, a bar, and its time to finish or how it has done.

use std::borrow::Cow;

use bevy::prelude::{Vec2, Vec3};

use crate::app::ui::context::PanelContext;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::layout::Places;
use crate::geometry::{CARD_HEIGHT, CameraView, Dimensions};
use crate::scenario::{Lane, Scenario};
use crate::text::say;

/// In ems: the limits of a card's width, and the space between two.
const NARROWEST_CARD: f32 = 9.0;
const WIDEST_CARD: f32 = 26.0;
const CARD_GAP: f32 = 1.0;

/// The height of the number that stands under a racer whose card is elsewhere, in ems.
const NUMBER_HEIGHT: f32 = 1.5;

/// In points.
pub(crate) fn room_under_puzzle(scenario: &Scenario, places: &Places) -> f32 {
    match places.card_width {
        Some(_) => CARD_HEIGHT * places.least_em,
        None if scenario.has_cards() => NUMBER_HEIGHT * places.least_em,
        None => 0.0,
    }
}

/// The racers' names, with the lead's owner if its moves are somebody's own.
fn names(scenario: &Scenario, is_game: bool, are_numbered: bool) -> Vec<String> {
    let mut names = scenario.racer_names();
    if let Some(lead) = names.first_mut() {
        if is_game {
            *lead = format!("{} · {lead}", say!("you"));
        } else if scenario.replay.is_some() {
            *lead = format!("{} · {lead}", say!("the-list"));
        }
    }
    if are_numbered {
        names.iter_mut().zip(1..).for_each(|(name, number)| *name = format!("{number}. {name}"));
    }
    names
}

/// In ems, with the space beside it.
pub(crate) fn least_card_width(meter: &Canvas, scenario: &Scenario, is_numbered: bool) -> f32 {
    let is_game = !scenario.plan.is(&scenario.puzzle.shortest) && scenario.replay.is_none();
    let widest =
        meter.widest(Pen::new(1.0, meter.palette.text).face(Face::Strong), names(scenario, is_game, is_numbered));
    (widest * 1.03).max(NARROWEST_CARD) + if is_numbered { 0.0 } else { CARD_GAP }
}

/// In ems.
pub(crate) fn standings_height(scenario: &Scenario) -> f32 {
    CARD_HEIGHT * scenario.racers().count() as f32
}

/// What the cards say.
struct Standings<'a> {
    lanes: Vec<Cow<'a, Lane>>,
    names: Vec<String>,
    /// Somebody who is still playing has no count to be beaten by yet.
    totals: Vec<Option<u128>>,
}

impl<'a> Standings<'a> {
    fn of(clock: &'a Lane, is_game: bool, are_numbered: bool) -> Self {
        let lanes = Vec::from_iter(clock.lanes());
        let totals = lanes.iter().map(|lane| lane.scenario.finishes().then(|| lane.scenario.total())).collect();
        Self { lanes, names: names(&clock.scenario, is_game, are_numbered), totals }
    }

    fn draw_card(&self, canvas: &Canvas, index: usize) {
        let palette = canvas.palette;
        let width = canvas.width;
        let (Some(lane), Some(name)) = (self.lanes.get(index), self.names.get(index)) else { return };
        let scenario = &lane.scenario;
        let played = lane.playhead.played;
        let own_total = self.totals[index];
        let total = own_total.unwrap_or(scenario.puzzle.shortest.total());
        let others = self.totals.iter().enumerate().filter(|(other, _)| *other != index);
        let best_other = others.filter_map(|(_, total)| *total).min();
        let has_finished = lane.has_ended() && own_total.is_some();
        let has_won = has_finished && best_other.is_none_or(|other| total <= other);
        let colour = if has_won { palette.accent } else { palette.text };
        let may_foretell = scenario.look().spoilers && own_total.is_some();

        let strong = Pen::new(1.0, colour).face(Face::Strong).within(width);
        canvas.text(0.0, 0.7, strong, name);
        // The cards are alike: each count has only the room that the longest name leaves.
        let taken = canvas.widest(strong, &self.names);
        let counts = if may_foretell && !has_finished { say::part_of(played, total) } else { say::count(played) };
        let beside_name = Pen::new(1.0, colour).right().within(width - taken - 0.7);
        let is_count_beside_name = canvas.if_it_fits(width, 0.7, beside_name, &counts[..counts.len().min(2)]);

        canvas.fill([0.0, 1.45, width, 0.3], canvas.tint(0.18));
        let has_lost = has_finished && !has_won;
        if scenario.look().spoilers || has_finished {
            let done = part_done(lane, own_total);
            canvas.fill([0.0, 1.45, width * done, 0.3], if has_lost { palette.quiet } else { palette.accent });
        }
        let mut remarks = match (has_finished, may_foretell) {
            (true, true) => outcome(total, best_other),
            (true, false) => vec![say::solved_in(total)],
            (false, true) => time_to_go(lane, total - played),
            (false, false) => Vec::new(),
        };
        let pen = Pen::new(1.0, if has_won { palette.accent } else { palette.quiet }).within(width);
        if is_count_beside_name {
            canvas.if_it_fits(0.0, 2.55, pen, &remarks);
        } else {
            remarks = remarks.iter().map(|remark| format!("{} · {remark}", counts[0])).chain(counts.clone()).collect();
            canvas.first_that_fits(0.0, 2.55, pen, &remarks);
        }
    }
}

/// From 0 to 1. For a game, by how much nearer the goal it has come.
fn part_done(lane: &Lane, total: Option<u128>) -> f32 {
    if let Some(total) = total {
        return lane.playhead.progress(0, total);
    }
    let puzzle = &lane.scenario.puzzle;
    let total = puzzle.shortest.total();
    let left =
        puzzle.solver.solve(&lane.scenario.plan.position_at(lane.playhead.played)).map_or(total, |rest| rest.total());
    1.0 - (left as f32 / total.max(1) as f32).min(1.0)
}

/// The cards one under another, for a picture that has no room for them under the puzzles.
pub(super) fn draw_standings(canvas: &Canvas, clock: &Lane, is_game: bool) {
    let standings = Standings::of(clock, is_game, true);
    let width = canvas.width.min(WIDEST_CARD);
    for index in 0..standings.names.len() {
        let area = [(canvas.width - width) / 2.0, CARD_HEIGHT * index as f32, width, CARD_HEIGHT];
        standings.draw_card(&canvas.part(area, 1.0), index);
    }
}

/// Under each puzzle its card, or else the number that it has in the standings.
pub(super) fn draw_under_puzzles(screen: &Canvas, context: &PanelContext, camera: &CameraView, places: &Places) {
    if !context.lane().scenario.has_cards() || places.controls.is_crowded {
        return;
    }
    let em = places.least_em;
    let standings = Standings::of(context.lane(), context.moment.hand.is_some(), false);
    for (lane, geometry, origin) in &context.racers {
        let base = geometry.base;
        let towards = camera.towards();
        let reach = base.half_size().dot(Vec2::new(towards.x, towards.z).abs());
        let middle = origin.translation + Vec3::new(base.center().x, -Dimensions::BASE_HEIGHT, base.center().y);
        let front = middle + towards * reach;
        let at = camera.project(front);
        let Some(least) = places.card_width else {
            let pen = Pen::new(1.0, screen.palette.text).face(Face::Strong).centred();
            screen.part([at.x, at.y, 0.0, 0.0], em).text(0.0, 0.8, pen, &(lane.0 + 1).to_string());
            continue;
        };
        let width = (camera.unit_at(front) * base.width()).min(WIDEST_CARD * em).max(least - CARD_GAP * em);
        let left = (at.x - width / 2.0).min(places.puzzle.right() - width).max(places.puzzle.left());
        let card = screen.part([left, at.y + 0.3 * em, width, (CARD_HEIGHT - 0.3) * em], em);
        standings.draw_card(&card, lane.0);
    }
}

/// The wordings for a racer that has finished in `total` moves.
fn outcome(total: u128, best_other: Option<u128>) -> Vec<String> {
    match best_other {
        None => vec![say::solved_in(total)],
        Some(other) if total < other => say::won_by(other - total),
        Some(other) if total > other => say::behind_by(total - other),
        Some(_) => vec![say!("a-tie").into()],
    }
}

/// The wordings for a racer that is still on its way.
fn time_to_go(lane: &Lane, moves_left: u128) -> Vec<String> {
    let time = lane.scenario.settings.speed.span_of(moves_left);
    if time.seconds() < 1.0 {
        vec![say!("nearly-there").into()]
    } else {
        vec![say!("time-to-go", time), time.briefly()]
    }
}
