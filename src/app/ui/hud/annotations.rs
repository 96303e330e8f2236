//! Text and brackets pinned to the scene: the pillars' letters, the discs' numbers, the sub-tower being carried.

use bevy::prelude::{Vec2, Vec3, Vec3Swizzles};

use super::PanelContext;
use crate::app::stage::{Finale, block_seat};
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::ink_on;
use crate::explain::trace::Event;
use crate::geometry::{CameraView, Dimensions};
use crate::puzzle::{Disc, DiscSet, Pillar};
use crate::scenario::{HudPanel, Quality};
use crate::text::say;
use crate::timeline::Speed;

/// A disc and the centre of its underside.
type DiscInWorld = (Disc, Vec3);

/// The largest sizes of a pillar's letter and of a disc's number, in points.
const LARGEST_LETTER: f32 = 80.0;
const LARGEST_NUMBER: f32 = 40.0;

/// From this thickness on screen, in ems, every disc is numbered.
const NUMBERED_THICKNESS: f32 = 0.85;

/// Below this thickness, in ems, a badge on the rim would not say which disc is meant.
const BADGE_THICKNESS: f32 = 0.62;

/// On thinner discs the numbers are at least this far apart, in ems.
const NUMBER_SPACING: f32 = 1.1;

/// Above this speed, motion blur draws a flying disc out into a streak.
const STREAKING_SPEED: Speed = Speed::whole(3);

/// A disc within this part of its thickness of a level counts as resting there.
const SEAT_TOLERANCE: f32 = 1e-3;

/// `em` is the least size of text, in points. The discs that are `named` show their numbers, whatever `show` says.
pub(super) fn draw(screen: &Canvas, context: &PanelContext, camera: &CameraView, em: f32, named: DiscSet) {
    // A puzzle that is shrinking away loses its letters before they touch.
    let room = ((camera.unit_at(Vec3::ZERO) / em - 0.7) * 4.0).clamp(0.0, 1.0);
    let canvas = screen.faded(room * (1.0 - Finale::of(context.lane()).darkness()));
    let look = context.look();
    let dimensions = context.puzzle.dimensions();
    let mut discs = context.puzzle.discs();
    // Puzzles with cards have names, and only one that is being played by hand needs its letters.
    let is_played = context.moment.hand.is_some() || context.lane().attempt.is_some();
    let needs_letters = is_played || !context.lane().scenario.has_cards();
    if room == 0.0 || !needs_letters {
        return;
    }
    if look.show.has(HudPanel::Labels) || look.show.has(HudPanel::Roles) {
        letters(&canvas, context, &discs, camera, em);
    }
    let canvas = canvas.faded(context.moment.steadiness());
    if context.moment.steadiness() == 0.0 {
        return;
    }
    if let Some((attempt, progress)) = context.lane().attempt {
        let opacity = (2.5 * (progress * std::f32::consts::PI).sin() - 1.2).clamp(0.0, 1.0);
        cross(&canvas.faded(opacity), dimensions, attempt.to, camera);
    }
    let can_follow_calls = !context.puzzle.blur.is_on() && context.moment.hand.is_none();
    if look.shows_calls() && can_follow_calls {
        brackets(&canvas, context, &discs, camera);
    }
    if let Some(sizes) = sizes_in_block(context) {
        let (block, others): (Vec<DiscInWorld>, _) = discs.iter().partition(|(disc, _)| disc.size() <= sizes);
        // When the bundle changes, the label fades in late, so that the wrapper round the discs is there first.
        let wrapping = context.moment.easing.as_ref().filter(|easing| easing.look().bundle != look.bundle);
        if block.len() > 1 {
            let opacity = wrapping.map_or(1.0, |easing| easing.between(0.4, 0.8));
            block_label(&canvas.faded(opacity), dimensions, &block, camera, em);
        }
        discs = others;
    }
    // A sharp number would seem to have come off a disc that is only a streak.
    let is_fast = context.lane().moving && context.lane().scenario.settings.speed > STREAKING_SPEED;
    let is_streak = is_fast && look.quality == Some(Quality::Film) && look.shutter > 0.0;
    let named = if is_streak { DiscSet::default() } else { named };
    numbers(&canvas, dimensions, &discs, camera, em, look.show.has(HudPanel::Numbers), named);
}

/// How many of the smallest sizes are shown as one block, if they are bundled and stand together.
fn sizes_in_block(context: &PanelContext) -> Option<u8> {
    if !context.lane().scenario.plan.has_calls() {
        return None;
    }
    let dimensions = context.puzzle.dimensions();
    let sizes = context.look().bundle?.min(dimensions.rules.sizes);
    block_seat(&context.puzzle.stacks, &context.puzzle.blur, dimensions, sizes).is_some().then_some(sizes)
}

/// Draws a red cross over the pillar that a disc may not land on.
fn cross(canvas: &Canvas, dimensions: &Dimensions, pillar: Pillar, camera: &CameraView) {
    let place = dimensions.seat(pillar, 0).with_y(dimensions.pillar_height * 0.8);
    let Vec2 { x, y } = camera.project(place);
    let arm = camera.unit_at(place) * 0.24;
    for lean in [-arm, arm] {
        canvas.line([[x - arm, y - lean], [x + arm, y + lean]], arm * 0.42, crate::app::stage::Rgb(0xff3b30));
    }
}

/// Draws each pillar's letter, and a flag beside that of the goal.
fn letters(canvas: &Canvas, context: &PanelContext, discs: &[DiscInWorld], camera: &CameraView, em: f32) {
    let dimensions = context.puzzle.dimensions();
    let goal = context.lane().scenario.puzzle.solver.goal().tower_on();
    for pillar in Pillar::first(dimensions.rules.pillars) {
        let place = dimensions.label(pillar);
        if is_hidden(dimensions, discs, camera, place + Vec3::Y * 0.08) {
            continue;
        }
        let Vec2 { x, y } = camera.project(place);
        let size = (camera.unit_at(place) * 0.27).round().clamp(em, em.max(LARGEST_LETTER));
        let y = y - size * 0.06;
        let colour = canvas.palette.engraving;
        canvas.text(x, y, Pen::new(size, colour).face(canvas.display_face()).centred(), &pillar.to_string());
        if goal == Some(pillar) {
            let at = |right: f32, up: f32| [x + size * (0.62 + right), y + size * (0.37 - up)];
            canvas.line([at(0.0, 0.0), at(0.0, 0.8)], size * 0.075, colour);
            canvas.polygon(&[at(0.0, 0.82), at(0.55, 0.6), at(0.0, 0.38)], canvas.palette.accent_on_base);
        }
    }
}

fn block_label(canvas: &Canvas, dimensions: &Dimensions, block: &[DiscInWorld], camera: &CameraView, em: f32) {
    let middle =
        block.iter().map(|(_, at)| *at).sum::<Vec3>() / block.len() as f32 + Vec3::Y * dimensions.thickness * 0.5;
    let radius = block.iter().map(|&(disc, _)| dimensions.radius(disc)).sum::<f32>() / block.len() as f32;
    let Vec2 { x, y } = camera.project(middle + camera.towards() * radius);
    let unit = camera.unit_at(middle);
    let size = (unit * (dimensions.thickness * block.len() as f32 * 0.6).min(0.3) / em).max(1.0);
    let pen = Pen::new(size, ink_on(canvas.palette.accent.vec())).face(Face::Strong).centred();
    let canvas = canvas.part([x, y, 0.0, 0.0], em);
    canvas.if_it_fits(0.0, 0.0, pen.within((2.0 * radius + 0.2) * unit / em), &say::block_label(block.len()));
}

/// Whether a disc stands between a point and the eye.
fn is_hidden(dimensions: &Dimensions, discs: &[DiscInWorld], camera: &CameraView, point: Vec3) -> bool {
    let ray = camera.eye - point;
    discs.iter().any(|&(disc, at)| {
        let along = (at.y + dimensions.thickness - point.y) / ray.y;
        along > 0.0 && (point + ray * along).xz().distance(at.xz()) < dimensions.radius(disc) - 0.05
    })
}

/// Draws sizes on rims: of the discs that are named, and perhaps of all. Of thin discs, all means every few.
fn numbers(
    canvas: &Canvas,
    dimensions: &Dimensions,
    discs: &[DiscInWorld],
    camera: &CameraView,
    em: f32,
    shows_all: bool,
    named: DiscSet,
) {
    let height = camera.unit_at(Vec3::ZERO) * dimensions.thickness;
    let are_thin = height < NUMBERED_THICKNESS * em;
    let every = if are_thin { ((NUMBER_SPACING * em / height).ceil() as u8).min(64).next_power_of_two() } else { 1 };
    let size = (height * 0.62).round().clamp(em, em.max(LARGEST_NUMBER));
    let firsts = discs.iter().filter(|(disc, _)| named.contains(*disc));
    let others = discs.iter().filter(|(disc, _)| shows_all && !named.contains(*disc) && disc.size() % every == 0);
    let mut taken: Vec<Vec2> = Vec::new();
    let letters =
        Vec::from_iter(Pillar::first(dimensions.rules.pillars).map(|pillar| camera.project(dimensions.label(pillar))));
    for &(disc, at) in firsts.chain(others) {
        let rim = at + camera.towards() * dimensions.radius(disc) + Vec3::Y * dimensions.thickness * 0.5;
        // A disc that is thinner than its number wears that as a badge: on its rim, or if it is very thin in its middle.
        let has_badge = named.contains(disc) && height < size;
        let is_hair_thin = height < BADGE_THICKNESS * em;
        let mut point =
            camera.project(if has_badge && is_hair_thin { at + Vec3::Y * dimensions.thickness } else { rim });
        if let Some(letter) = letters.iter().find(|letter| has_badge && letter.distance(point) < 1.3 * size) {
            point.y = letter.y - 1.3 * size;
        }
        let is_crowded = are_thin && taken.iter().any(|other| other.distance(point) < 1.6 * size);
        if is_crowded || is_hidden(dimensions, discs, camera, rim + camera.towards() * 0.06) {
            continue;
        }
        // A rim is darker than its disc's own colour.
        let colour = canvas.palette.disc(disc, dimensions.rules.sizes) * 0.75;
        if has_badge {
            canvas.dot(point.to_array(), size * 0.72 + 1.0, canvas.palette.backdrop[1]);
            canvas.dot(point.to_array(), size * 0.72, colour);
        }
        if named.contains(disc) {
            taken.push(point);
        }
        canvas.text(point.x, point.y, Pen::new(size, ink_on(colour)).face(Face::Strong).centred(), &disc.to_string());
    }
}

/// Draws brackets round the discs that the followed call moves, on whichever pillars they stand.
fn brackets(canvas: &Canvas, context: &PanelContext, discs: &[DiscInWorld], camera: &CameraView) {
    let lane = &context.moment.on_stage(0);
    let dimensions = context.puzzle.dimensions();
    let Some(trace) = context.puzzle.progress().trace(lane) else { return };
    let Some(carried) = trace.followed(context.look().depth).map(|depth| trace.frame(depth).discs) else { return };
    // A block is marked by its wrapper, and a disc by its flight.
    let is_block = context.look().bundle.is_some_and(|sizes| carried.iter().all(|disc| disc.size() <= sizes));
    let is_single_move = carried.iter().count() == 1 && matches!(trace.event(), Event::Move(_));
    let is_marked_already = is_block || is_single_move;
    if is_marked_already || lane.has_ended() {
        return;
    }
    let discs: Vec<_> = discs.iter().filter(|(disc, _)| carried.contains(*disc)).collect();
    let is_seated = |at: Vec3| {
        let level = at.y / dimensions.thickness;
        dimensions.places.contains(&at.xz()) && (level - level.round()).abs() < SEAT_TOLERANCE
    };
    let seated = dimensions
        .places
        .iter()
        .map(|&place| discs.iter().filter(|(_, at)| at.xz() == place && is_seated(*at)).collect());
    let flying = discs.iter().filter(|(_, at)| !is_seated(*at)).collect();
    for group in seated.chain([flying]).filter(|group: &Vec<_>| !group.is_empty()) {
        let reach = group.iter().map(|(disc, _)| dimensions.radius(*disc)).fold(0.0, f32::max) + 0.12;
        let low = group.iter().map(|(_, at)| at.y).fold(f32::MAX, f32::min);
        let high = group.iter().map(|(_, at)| at.y + dimensions.thickness).fold(0.0, f32::max);
        for side in [-1.0, 1.0] {
            let corner =
                |y: f32, out: f32| camera.project(group[0].1.with_y(y) + camera.right() * side * out).to_array();
            canvas.line(
                [corner(high, reach - 0.08), corner(high, reach), corner(low, reach), corner(low, reach - 0.08)],
                2.0,
                canvas.palette.accent,
            );
        }
    }
}
