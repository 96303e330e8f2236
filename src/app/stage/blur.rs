//! Discs too fast to follow, drawn as a calm, translucent tower over each pillar that they visit in this stretch.

use bevy::prelude::*;

use super::{Geometry, MoveQueue, Palette, PuzzleLane};
use crate::app::shared::{CurrentMoment, Solid, Translucent};
use crate::geometry::Dimensions;
use crate::player::blurred_stretch;
use crate::puzzle::{Disc, Pillar, Rules};
use crate::scenario::Lane;

const OPACITY: f32 = 0.56;

/// More discs than this run together into this many bands.
const BANDS: usize = 8;

/// Every puzzle has enough of these for the tallest blurs. Those that are not needed have no size.
#[derive(Component)]
#[require(Solid)]
pub(super) struct BlurBand(usize);

pub(super) fn spawn(puzzle: &mut ChildSpawnerCommands, rules: &Rules) {
    for index in 0..BANDS * usize::from(rules.pillars) {
        puzzle.spawn((BlurBand(index), Translucent { opacity: OPACITY, order: index }));
    }
}

pub(super) fn shape_blurs(
    moment: Res<CurrentMoment>,
    puzzles: Query<(&PuzzleLane, &Geometry, &MoveQueue, &Children)>,
    mut entities: Query<(&BlurBand, &mut Solid, &mut Transform, &mut Translucent)>,
) {
    for (lane, geometry, queue, children) in &puzzles {
        let bands = if queue.is_blurred() { bands(&moment.on_stage(lane.0), geometry, queue) } else { Vec::new() };
        let mut entities = entities.iter_many_mut(children);
        while let Some((band, mut solid, mut transform, mut translucent)) = entities.fetch_next() {
            translucent.opacity = OPACITY * (1.0 - queue.solidity);
            (*solid, transform.translation) = bands.get(band.0).copied().unwrap_or_default();
        }
    }
}

/// Bottom first, each with the centre of its underside.
fn bands(lane: &Lane, dimensions: &Dimensions, queue: &MoveQueue) -> Vec<(Solid, Vec3)> {
    let (palette, activity, rules) = (Palette::of(lane.scenario.look()), blurred_stretch(lane), dimensions.rules);
    // A few thin discs are lost in the foot of the blur, which is calmer if it then stands still.
    let rides = queue.stacks.iter().map(Vec::len).sum::<usize>() as f32 * dimensions.thickness > 0.4;
    let mut bands = Vec::new();
    for pillar in Pillar::first(rules.pillars) {
        let blurred = (1..=rules.sizes)
            .rev()
            .map(Disc)
            .filter(|&disc| !queue.solid.contains(disc) && activity.visits(disc, pillar));
        let discs: Vec<_> = blurred.collect();
        // The blur rides on the solid discs, and sinks or rises as one of those leaves or lands.
        let change = queue
            .head
            .map_or(0.0, |(step, done)| done * (f32::from(step.to == pillar) - f32::from(step.from == pillar)));
        let level = if rides { queue.stacks[pillar.index()].len() as f32 + change } else { 0.0 };
        let mut foot = dimensions.seat(pillar, 0) + Vec3::Y * level * dimensions.thickness;
        let per_band = discs.len().div_ceil(BANDS).max(1);
        let colour = |disc: Disc| {
            let neighbour = if per_band > 1 && disc.size() > 4 { Disc(disc.size() - 1) } else { disc };
            let own = palette.disc(disc, rules.sizes).midpoint(palette.disc(neighbour, rules.sizes));
            palette.side(own, rules.colouring, false).midpoint(palette.side(own, rules.colouring, true))
        };
        for (index, band) in discs.chunks(per_band).enumerate() {
            let above = discs.get((index + 1) * per_band).copied();
            let ends = [band[0], if per_band > 1 { above.unwrap_or(band[band.len() - 1]) } else { band[0] }];
            let height = (band.len() * usize::from(rules.copies)) as f32 * dimensions.thickness;
            let solid = Solid {
                radii: ends.map(|disc| dimensions.radius(disc)),
                height,
                bevel: if per_band > 1 { 0.0 } else { dimensions.bevel() },
                hole: Dimensions::HOLE,
                cover: above.map_or(0.0, |disc| dimensions.radius(disc)),
                colours: ends.map(colour),
                ..default()
            };
            bands.push((solid, foot));
            foot.y += height;
        }
    }
    bands
}
