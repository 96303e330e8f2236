//! Between two shots whose positions differ, discs lift off and vanish, and the new ones drop in, the largest first.

use bevy::prelude::*;

use super::discs::Seat;
use super::puzzle::Lead;
use super::{Geometry, Palette, PuzzleLane, Stacks};
use crate::app::shared::CurrentMoment;
use crate::geometry::Dimensions;
use crate::puzzle::{Disc, Pillar};
use crate::scenario::{Easing, Lane, Moment, smooth};

/// The part of the time by which the last disc of a stack follows the first.
const STAGGER: f32 = 0.45;

/// The lead's dimensions, interpolated between the old puzzle's and the new one's, for the pillars and the camera.
pub(crate) fn morphed_dimensions(moment: &Moment, own: &Dimensions) -> Dimensions {
    let Some(easing) = moment.rearranging() else { return own.clone() };
    let [from, to] = [&easing.from, moment.lead()].map(|lane| Dimensions::of(&lane.scenario.puzzle.rules));
    let pillar_height = from.pillar_height.lerp(to.pillar_height, easing.progress());
    Dimensions { pillar_height, thickness: from.thickness.lerp(to.thickness, easing.progress()), ..own.clone() }
}

/// While pillars are added or removed, the base stretches and the others slide. Such a pillar comes out of the last one.
pub(super) fn stretch_base(moment: Res<CurrentMoment>, mut geometry: Single<&mut Geometry, With<Lead>>) {
    let pillars = |lane: &Lane| lane.scenario.puzzle.rules.pillars;
    let mut own = Dimensions::of(&geometry.rules);
    if let Some(easing) = moment.rearranging().filter(|easing| pillars(&easing.from) != pillars(moment.lead())) {
        let [from, to] = [&easing.from, moment.lead()].map(|lane| Dimensions::of(&lane.scenario.puzzle.rules));
        let part = easing.progress();
        for (index, place) in own.places.iter_mut().enumerate() {
            let [old, new] = [&from, &to].map(|end| end.places[index.min(end.places.len() - 1)]);
            *place = old.lerp(new, part);
        }
        own.base = Rect { min: from.base.min.lerp(to.base.min, part), max: from.base.max.lerp(to.base.max, part) };
    }
    if geometry.base != own.base {
        geometry.0 = own;
    }
}

/// How much of a pillar stands above the base: 1, unless it is being added or removed.
pub(super) fn risen(moment: &Moment, pillar: Pillar) -> f32 {
    match moment.rearranging() {
        Some(easing) if pillar.0 >= easing.from.scenario.puzzle.rules.pillars => easing.between(Easing::SWAP, 1.0),
        Some(easing) if pillar.0 >= moment.lead().scenario.puzzle.rules.pillars => {
            1.0 - easing.between(0.0, Easing::SWAP)
        }
        _ => 1.0,
    }
}

/// A disc's radius and colour. When the number of discs changes, it turns into the one as far from the largest.
pub(super) fn radius_and_colour(moment: &Moment, own: &Dimensions, palette: &Palette, disc: Disc) -> (f32, Vec3) {
    let as_in = |dimensions: &Dimensions| {
        let size = dimensions.rules.sizes.checked_sub(own.rules.sizes - disc.size()).filter(|&size| size > 0)?;
        Some((dimensions.radius(Disc(size)), palette.disc(Disc(size), dimensions.rules.sizes)))
    };
    let morphed = moment.rearranging().and_then(|easing| {
        let [from, to] = [&easing.from, moment.lead()].map(|lane| as_in(&Dimensions::of(&lane.scenario.puzzle.rules)));
        let (old_radius, old_colour) = from?;
        let (new_radius, new_colour) = to?;
        Some((old_radius.lerp(new_radius, easing.progress()), old_colour.lerp(new_colour, easing.progress())))
    });
    morphed.unwrap_or((own.radius(disc), palette.disc(disc, own.rules.sizes)))
}

pub(super) fn rearrange_discs(
    moment: Res<CurrentMoment>,
    puzzles: Query<(&PuzzleLane, &Geometry, &Stacks)>,
    mut discs: Query<(&ChildOf, &mut Seat, &mut Transform)>,
) -> Result {
    let Some(Easing { time, kept: Some(kept), .. }) = &moment.easing else { return Ok(()) };
    for (puzzle, mut seat, mut transform) in &mut discs {
        let (lane, geometry, stacks) = puzzles.get(puzzle.parent())?;
        transform.translation.y +=
            seat.level as f32 * (morphed_dimensions(&moment, geometry).thickness - geometry.thickness);
        let Some(pillar) = seat.pillar else { continue };
        let is_replaced = lane.0 == 0 && seat.level >= kept[pillar.index()];
        if !is_replaced {
            continue;
        }
        let place = (seat.level as f32 / stacks.on(pillar).len().max(1) as f32).min(1.0);
        let staggered = |part: f32, place: f32| ((part - STAGGER * place) / (1.0 - STAGGER)).clamp(0.0, 1.0);
        let (height, size) = if *time < Easing::SWAP {
            let gone = smooth(staggered(time / Easing::SWAP, 1.0 - place));
            (0.5 * gone, 1.0 - gone)
        } else {
            let fallen = staggered((time - Easing::SWAP) / (1.0 - Easing::SWAP), place);
            (1.0 - fallen * fallen, smooth(fallen * 2.2))
        };
        transform.translation.y +=
            height * (geometry.clear_height() + Dimensions::ARCH - transform.translation.y).max(0.0);
        seat.size *= size;
    }
    Ok(())
}
