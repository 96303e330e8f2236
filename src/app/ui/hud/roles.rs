//! Source, target and spare, written under the pillars. They change places at each call.

use bevy::math::Vec2;
use bevy_egui::egui::{Id, Rect};

use crate::app::shared::from_point;
use crate::app::ui::context::PanelContext;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::{Ink, ink_on};
use crate::app::ui::layout::Places;
use crate::explain::progress::Progress;
use crate::explain::roles::{RoleChange, roles_at};
use crate::geometry::{CameraView, Dimensions};
use crate::puzzle::Pillar;
use crate::scenario::{HudPanel, Lane, Moment, smooth};

/// In ems: the height of a tag, and how far its middle is below its pillar's letter.
const TAG: f32 = 1.55;
const DROP: f32 = 1.9;

/// Beside a tag's word, in ems.
const PADDING: f32 = 0.9;

/// After a step in the window, the tags take this many seconds to get to their places.
const GLIDE_SECONDS: f32 = 0.3;

/// Where a lesson shows the roles and no view, they are its subject, and are this many times as large.
const SUBJECT_SIZE: f32 = 1.7;

/// The size of the tags, as a multiple of the least. It is 0 where there are none.
fn size_in(lane: &Lane, moment: &Moment) -> f32 {
    let look = lane.scenario.look();
    let is_subject = moment.narrated && !look.shown().has_views() && look.question.is_none();
    match look.show.has(HudPanel::Roles) && lane.scenario.has_calls_to_follow() {
        true if is_subject => SUBJECT_SIZE,
        is_shown => f32::from(is_shown),
    }
}

fn eased_size(moment: &Moment) -> f32 {
    let now = size_in(moment.lead(), moment);
    let Some(easing) = &moment.easing else { return now };
    let before = size_in(&easing.from, moment);
    before + (now - before) * easing.progress()
}

/// The height to keep clear under the puzzle, in ems.
pub(crate) fn room_under_puzzle(moment: &Moment) -> f32 {
    DROP * eased_size(moment)
}

/// The change that is under way: within the run, or from one shot of a lesson to the next.
fn change_now(context: &PanelContext) -> Option<RoleChange> {
    let now = roles_at(&context.moment.on_stage(0), context.puzzle.progress())?;
    let Some(easing) = context.moment.easing.as_ref().filter(|easing| easing.kept.is_none()) else { return Some(now) };
    match roles_at(&easing.from, Progress::of(&easing.from)) {
        Some(before) if now.done >= 1.0 => Some(RoleChange { from: before.to, to: now.to, done: easing.time }),
        _ => Some(now),
    }
}

/// Where the tags can stand, in points.
struct Seats<'a> {
    camera: &'a CameraView,
    dimensions: &'a Dimensions,
    room: Rect,
    tag: Vec2,
    em: f32,
}

impl Seats<'_> {
    fn letter(&self, pillar: Pillar) -> Vec2 {
        let last = Pillar(self.dimensions.rules.pillars - 1);
        self.camera.project(self.dimensions.label(pillar.min(last)))
    }

    /// Under its pillar's letter. Where the pillars stand too close for that, every other tag stands above its pillar.
    fn of(&self, pillar: Pillar) -> Vec2 {
        let rules = self.dimensions.rules;
        let middle = rules.routes.go_between().unwrap_or(Pillar::B);
        let neighbour = Pillar((middle.0 + 1) % 3);
        let is_tight = (self.letter(middle).x - self.letter(neighbour).x).abs() < self.tag.x;
        let stands_above = if rules.pillars == 3 { pillar == middle } else { pillar.0 % 2 == 1 };
        let mut seat = self.letter(pillar) + Vec2::Y * DROP * self.em;
        if is_tight && stands_above {
            let tip = self.dimensions.seat(pillar, 0).with_y(self.dimensions.pillar_height);
            seat = self.camera.project(tip) - Vec2::Y * self.tag.y;
        } else if is_tight && rules.pillars == 3 {
            // The other two keep to their own halves.
            let aside = seat.x - self.room.center().x;
            seat.x = self.room.center().x + aside.abs().max(self.tag.x / 2.0).copysign(aside);
        }
        seat.min(from_point(self.room.max) - self.tag / 2.0).max(from_point(self.room.min) + self.tag / 2.0)
    }
}

pub(super) fn draw(screen: &Canvas, context: &PanelContext, camera: &CameraView, places: &Places) {
    let Some(change) = change_now(context) else { return };
    let palette = screen.palette;
    let em = places.least_em;
    let pen = Pen::new(1.0, palette.text).face(Face::Mono).centred();
    let width_of = |names: [&str; 3]| screen.part([0.0; 4], em).widest(pen, names) + PADDING;
    let mut names = [say!("role-source"), say!("role-target"), say!("role-spare")];
    if 2.0 * width_of(names) * em > places.puzzle.width() {
        names = [say!("role-source-briefly"), say!("role-target-briefly"), say!("role-spare-briefly")];
    }
    let width = width_of(names);
    let size_that_fits = places.puzzle.width() / (4.0 * width * em);
    let em = em * eased_size(&context.moment).min(size_that_fits).max(1.0);
    let dimensions = context.puzzle.dimensions();
    let seats = Seats { camera, dimensions, room: places.puzzle, tag: Vec2::new(width, TAG) * em, em };
    let [from, to] = [change.from, change.to].map(|roles| [roles.source, roles.target, roles.spare]);
    for (index, name) in names.into_iter().enumerate() {
        let on_the_way = on_own_lane([from[index], to[index]].map(|pillar| seats.of(pillar)), change.done, em);
        let place = gliding(screen, context, index, to[index], |pillar| seats.of(pillar)).unwrap_or(on_the_way);
        let tag = screen.part([place.x, place.y, 0.0, 0.0], em);
        let area = [-width / 2.0, -TAG / 2.0, width, TAG];
        let is_target = to[index] == change.to.target;
        let is_source = to[index] == change.to.source;
        tag.fill(area, if is_target { palette.accent } else { palette.backdrop[1] });
        tag.outline(area, 0.08, if is_source { palette.accent.ink() } else { tag.tint(0.35) });
        tag.text(0.0, 0.0, if is_target { Pen { colour: ink_on(palette.accent.vec()), ..pen } } else { pen }, name);
    }
}

/// A tag that goes left passes under one that goes right.
fn on_own_lane([from, to]: [Vec2; 2], done: f32, em: f32) -> Vec2 {
    let swerve = smooth(4.0 * done.min(1.0 - done)) * TAG / 2.0 * em;
    let side = if from == to { 0.0 } else { (from.x - to.x).signum() };
    from.lerp(to, smooth(done)) + Vec2::Y * side * swerve
}

/// A step takes no time, so in a paused window a tag glides by the real clock. Returns where it has got to.
fn gliding(
    screen: &Canvas,
    context: &PanelContext,
    role: usize,
    goal: Pillar,
    seat: impl Fn(Pillar) -> Vec2,
) -> Option<Vec2> {
    let status = context.status.as_ref()?;
    let is_stepping = !status.is_playing && !context.host.reduced_motion && !context.host.is_filming;
    let seconds = if is_stepping { GLIDE_SECONDS } else { 0.0 };
    let shown = screen.ui.ctx().animate_value_with_time(Id::new(("role", role)), f32::from(goal.0), seconds);
    let between = seat(Pillar(shown.floor() as u8)).lerp(seat(Pillar(shown.ceil() as u8)), shown.fract());
    is_stepping.then_some(between)
}
