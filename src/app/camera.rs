//! Fits the puzzles into the area that the overlay leaves free.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::shared::{
    CurrentMoment, FreeArea, Host, MainView, OverlayContext, OverlaySet, PlayerStatus, Restage, from_point,
};
use super::stage::{Geometry, LeadPuzzle, PuzzleLane, morphed_dimensions};
use crate::geometry::{CameraAim, CameraView, Dimensions, Subject, origins_in_race};
use crate::puzzle::{Disc, Pillar};
use crate::scenario::{CameraMove, Lane, Look, Moment, Target};

/// How quickly the window's camera closes on a new aim: the gap shrinks by e in one over this many seconds.
const GLIDE_RATE: f32 = 11.0;

/// The least and the most seconds that one frame counts for in a glide.
const SHORTEST_FRAME: f32 = 0.004;
const LONGEST_FRAME: f32 = 0.05;

/// The share of a disc's rise that the camera follows. One that rose all the way with it would lose the base.
const RISE_FOLLOWED: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (line_up_racers, fit_camera).chain().in_set(OverlaySet::Camera));
    app.add_systems(Restage, (line_up_racers, fit_camera).chain().in_set(OverlaySet::Camera));
}

fn line_up_racers(free: Res<FreeArea>, mut puzzles: Query<(&PuzzleLane, &Geometry, &mut Transform)>) {
    let mut puzzles = Vec::from_iter(puzzles.iter_mut());
    puzzles.sort_by_key(|(lane, ..)| lane.0);
    let dimensions = Vec::from_iter(puzzles.iter().map(|(_, geometry, _)| geometry.0.clone()));
    let origins = origins_in_race(&dimensions, free.puzzle.size(), Vec2::new(free.card_width, free.room_under_puzzle));
    for ((.., transform), origin) in puzzles.iter_mut().zip(origins) {
        transform.translation = origin;
    }
}

/// In a film the camera eases from shot to shot. In the window it also glides, by real time, when its aim changes.
fn fit_camera(
    moment: Res<CurrentMoment>,
    overlay: Res<OverlayContext>,
    free: Res<FreeArea>,
    status: Option<Res<PlayerStatus>>,
    host: Res<Host>,
    lead: LeadPuzzle,
    puzzles: Query<(&Geometry, &Transform), With<PuzzleLane>>,
    mut view: ResMut<MainView>,
    mut last_aim: Local<Option<CameraAim>>,
) {
    let mut aim = aim_in(&moment, &lead);
    let is_watched_live = status.is_some() && host.visible && !host.is_filming;
    let may_glide = is_watched_live && !host.reduced_motion;
    if may_glide && let Some(last) = *last_aim {
        let seconds = overlay.input(|input| input.unstable_dt.clamp(SHORTEST_FRAME, LONGEST_FRAME));
        let on_the_way = last.blend(aim, 1.0 - (-GLIDE_RATE * seconds).exp());
        if !on_the_way.is_near(aim) {
            aim = on_the_way;
            overlay.request_repaint();
        }
    }
    *last_aim = Some(aim);
    let puzzles = Vec::from_iter(
        puzzles.iter().map(|(geometry, origin)| (morphed_dimensions(&moment, geometry), origin.translation)),
    );
    let subject = Subject::of(puzzles.iter().map(|(dimensions, origin)| (dimensions, *origin)), aim.riders);
    let mut room = free.puzzle;
    room.max.y -= free.room_under_puzzle.min(room.height() / 2.0);
    view.0 = CameraView::fit(subject, aim, from_point(overlay.viewport_rect().max), room);
}

/// The aim that the moment asks for, part of the way through any camera move or transition.
fn aim_in(moment: &Moment, lead: &LeadPuzzle) -> CameraAim {
    let aim_of = |look: &Look, lane: &Lane| {
        let target = look.target.as_ref().and_then(|target| middle_of(target, lead, lane));
        CameraAim {
            target: target.map_or(Vec4::ZERO, |point| point.extend(1.0)),
            ..CameraAim::of(look, &lane.scenario, moment.orbit)
        }
    };
    let mut aim = aim_of(moment.look(), moment.lead());
    if let Some(CameraMove { from, progress }) = &moment.camera_move {
        // An author's turn is taken as it is written, even if there is a shorter way round.
        let from = aim_of(from, moment.easing.as_ref().map_or(moment.lead(), |easing| &easing.from));
        let yaw = aim.pose.yaw;
        aim = from.blend(aim, *progress);
        aim.pose.yaw = from.pose.yaw.lerp(yaw, *progress);
    } else if let Some(easing) = &moment.easing {
        aim = aim_of(easing.look(), &easing.from).blend(aim, easing.progress());
    }
    aim
}

/// The point that the camera looks at for a target. It is `None` for discs that are blurred in this `lane`.
fn middle_of(target: &Target, lead: &LeadPuzzle, lane: &Lane) -> Option<Vec3> {
    let dimensions = lead.dimensions();
    match *target {
        Target::Pillar(pillar) if pillar.0 < dimensions.rules.pillars => {
            Some(dimensions.seat(pillar, 0).with_y(dimensions.pillar_height / 2.0))
        }
        Target::Discs(smallest, largest) => {
            // When a blur begins, the camera sets out from where its target last stood.
            let has_come_from_rest = lead.blur.is_on() && !lane.is_too_fast_to_follow();
            let discs = if has_come_from_rest { seated_discs(lane) } else { lead.discs() };
            let is_target = |(disc, _): &(Disc, Vec3)| (smallest..=largest).contains(&disc.size());
            let places = Vec::from_iter(discs.into_iter().filter(is_target).map(|(_, at)| at));
            let middle = places.iter().copied().reduce(|a, b| a + b)? / places.len() as f32;
            let middle_of_pillars = dimensions.pillar_height / 2.0;
            let middle_of_discs = middle.y + dimensions.thickness / 2.0;
            Some(middle.with_y(middle_of_pillars.lerp(middle_of_discs, RISE_FOLLOWED)))
        }
        _ => None,
    }
}

/// Each disc with the centre of its underside, after the moves that have been played.
fn seated_discs(lane: &Lane) -> Vec<(Disc, Vec3)> {
    let dimensions = Dimensions::of(&lane.scenario.puzzle.rules);
    let stacks = lane.scenario.plan.position_at(lane.playhead.played).stacks();
    let mut discs = Vec::new();
    for (pillar, stack) in Pillar::first(dimensions.rules.pillars).zip(stacks) {
        discs.extend(stack.into_iter().enumerate().map(|(level, disc)| (disc, dimensions.seat(pillar, level))));
    }
    discs
}
