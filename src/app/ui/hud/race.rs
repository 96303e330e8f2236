//! Under each puzzle of a race: its name, its count, a bar, and its time to finish or how it has done.

use bevy::prelude::Vec3;

use crate::app::ui::context::PanelContext;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::geometry::{CARD_HEIGHT, CameraView, Dimensions};
use crate::scenario::Lane;
use crate::text::say;

/// A card is no wider than this, in the scene's units.
const WIDEST_CARD: f32 = 9.0;

/// A card fades out as it narrows, and has gone at this width in ems.
const NARROWEST_CARD: f32 = 5.0;

pub(super) fn draw_cards(screen: &Canvas, context: &PanelContext, camera: &CameraView, em: f32) {
    let clock = context.lane();
    let mut names = clock.scenario.racer_names();
    let Some(lead_name) = names.first_mut() else { return };
    if context.moment.hand.is_some() {
        *lead_name = format!("{} · {lead_name}", say!("you"));
    } else if clock.scenario.replay.is_some() {
        *lead_name = format!("{} · {lead_name}", say!("the-list"));
    }
    let lanes = Vec::from_iter(clock.lanes());
    // Somebody who is still playing has no count to be beaten by yet.
    let totals = Vec::from_iter(lanes.iter().map(|lane| lane.scenario.finishes().then(|| lane.scenario.total())));
    for (lane, geometry, origin) in &context.racers {
        let base = geometry.base;
        let towards = camera.towards();
        let reach = base.half_size().dot(bevy::math::Vec2::new(towards.x, towards.z).abs());
        let front = origin.translation
            + Vec3::new(base.center().x, -Dimensions::BASE_HEIGHT, base.center().y)
            + towards * reach;
        let at = camera.project(front);
        let width = camera.unit_at(front) * (base.width() + 0.3).min(WIDEST_CARD);
        let card = screen.part([at.x - width / 2.0, at.y + 0.3 * em, width, (CARD_HEIGHT - 0.3) * em], em);
        if let Some(racer) = lanes.get(lane.0) {
            let opacity = (width / em - NARROWEST_CARD).clamp(0.0, 1.0);
            card.faded(opacity).race_card(racer, &names[lane.0], lane.0, &totals);
        }
    }
}

impl Canvas<'_> {
    fn race_card(&self, lane: &Lane, name: &str, index: usize, totals: &[Option<u128>]) {
        let palette = self.palette;
        let width = self.width;
        let scenario = &lane.scenario;
        let played = lane.playhead.played;
        let total = totals[index].unwrap_or(scenario.puzzle.shortest.total());
        let best_other =
            totals.iter().enumerate().filter(|(other, _)| *other != index).filter_map(|(_, total)| *total).min();
        let has_finished = lane.has_ended() && totals[index].is_some();
        let has_won = has_finished && best_other.is_none_or(|other| total <= other);
        let colour = if has_won { palette.accent } else { palette.text };

        let strong = Pen::new(1.0, colour).face(Face::Strong).within(width);
        self.first_that_fits(0.0, 0.7, strong, &[name]);
        let room = width - self.measure(strong, name) - 0.7;
        let counts =
            if totals[index].is_some() && !has_finished { say::part_of(played, total) } else { say::count(played) };
        if let Some(count) = counts.iter().find(|count| self.measure(Pen::new(1.0, colour), count) <= room) {
            self.text(width, 0.7, Pen::new(1.0, colour).right(), count);
        }
        self.fill([0.0, 1.45, width, 0.3], self.tint(0.18));
        let done = match totals[index] {
            Some(total) => lane.playhead.progress(0, total),
            None => {
                let left =
                    scenario.puzzle.solver.solve(&scenario.plan.position_at(played)).map_or(total, |rest| rest.total());
                1.0 - (left as f32 / total.max(1) as f32).min(1.0)
            }
        };
        let has_lost = has_finished && !has_won;
        self.fill([0.0, 1.45, width * done, 0.3], if has_lost { palette.quiet } else { palette.accent });
        if totals[index].is_none() {
            return;
        }
        let wordings = if has_finished { outcome(total, best_other) } else { time_to_go(lane, total - played) };
        let pen = Pen::new(1.0, if has_won { palette.accent } else { palette.quiet }).within(width);
        self.first_that_fits(0.0, 2.55, pen, &wordings);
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
