//! Source, target and spare, written under the pillars. They change places at each call.

use bevy::math::Vec2;
use bevy_egui::egui::Id;

use crate::app::ui::context::PanelContext;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::{Ink, ink_on};
use crate::app::ui::layout::Places;
use crate::explain::progress::Progress;
use crate::explain::roles::{RoleChange, roles_at};
use crate::geometry::CameraView;
use crate::puzzle::Pillar;
use crate::scenario::{HudPanel, Moment, smooth};

/// In ems: the height of a tag, and how far its middle is below its pillar's letter.
const TAG: f32 = 1.55;
const DROP: f32 = 1.9;

/// Beside a tag's word, in ems.
const PADDING: f32 = 0.9;

/// After a step in the window, the tags take this many seconds to get to their places.
const GLIDE_SECONDS: f32 = 0.3;

/// The height to keep clear under the puzzle, in ems.
pub(crate) fn room_under_puzzle(moment: &Moment) -> f32 {
    let room = |shows: bool| if shows { DROP } else { 0.0 };
    let now = room(moment.look().show.has(HudPanel::Roles) && moment.lead().scenario.has_calls_to_follow());
    let Some(easing) = &moment.easing else { return now };
    let before = room(easing.look().show.has(HudPanel::Roles) && easing.from.scenario.has_calls_to_follow());
    before + (now - before) * easing.progress()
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

pub(super) fn draw(screen: &Canvas, context: &PanelContext, camera: &CameraView, places: &Places) {
    let Some(change) = change_now(context) else { return };
    let dimensions = context.puzzle.dimensions();
    let palette = screen.palette;
    let em = places.least_em;
    let room = places.puzzle;
    let pen = Pen::new(1.0, palette.text).face(Face::Mono).centred();
    let width_of = |names: [&str; 3]| screen.part([0.0; 4], em).widest(pen, names) + PADDING;
    let mut names = [say!("role-source"), say!("role-target"), say!("role-spare")];
    if 2.0 * width_of(names) * em > room.width() {
        names = [say!("role-source-briefly"), say!("role-target-briefly"), say!("role-spare-briefly")];
    }
    let width = width_of(names);
    let letter = |pillar: Pillar| camera.project(dimensions.label(Pillar(pillar.0.min(dimensions.rules.pillars - 1))));
    let middle = dimensions.rules.routes.go_between().unwrap_or(Pillar(1));
    let is_tight = (letter(middle).x - letter(Pillar((middle.0 + 1) % 3)).x).abs() < width * em;
    // Where the pillars stand too close for their tags, every other tag stands above its pillar.
    let seat = |pillar: Pillar| {
        let under = letter(pillar) + Vec2::Y * em * DROP;
        if is_tight && pillar.0 % 2 == middle.0 % 2 && (pillar == middle || dimensions.rules.pillars > 3) {
            let tip = camera.project(dimensions.seat(pillar, 0).with_y(dimensions.pillar_height));
            return Vec2::new(tip.x, (tip.y - TAG * em).max(room.top() + TAG * em / 2.0));
        }
        let from_middle = under.x - room.center().x;
        let is_one_of_two = is_tight && dimensions.rules.pillars == 3;
        let x = if is_one_of_two {
            room.center().x + from_middle.abs().max(width * em / 2.0).copysign(from_middle)
        } else {
            under.x
        };
        Vec2::new(x, under.y)
    };

    let done = smooth(change.done);
    let [from, to] = [change.from, change.to].map(|roles| [roles.source, roles.target, roles.spare]);
    for (index, name) in names.into_iter().enumerate() {
        let goal = seat(to[index]);
        let place = gliding(screen, context, index, to[index], seat).unwrap_or(seat(from[index]).lerp(goal, done));
        let half = width * em / 2.0;
        let x = place.x.min(room.right() - half).max(room.left() + half);
        let tag = screen.part([x, place.y.min(room.bottom() - TAG * em / 2.0), 0.0, 0.0], em);
        let area = [-width / 2.0, -TAG / 2.0, width, TAG];
        let is_target = to[index] == change.to.target;
        let is_source = to[index] == change.to.source;
        tag.fill(area, if is_target { palette.accent } else { palette.backdrop[1] });
        tag.outline(area, 0.08, if is_source { palette.accent.ink() } else { tag.tint(0.35) });
        tag.text(0.0, 0.0, if is_target { Pen { colour: ink_on(palette.accent.vec()), ..pen } } else { pen }, name);
    }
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
