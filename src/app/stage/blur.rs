//! Discs too fast to follow, drawn as a calm, translucent tower over each pillar that they visit.

use bevy::prelude::*;

use super::{Layout, Palette, Solid};
use crate::app::playback::MoveQueue;
use crate::puzzle::{Disc, Pillar};
use crate::scenario::Moment;

/// More discs than this run together into this many bands.
const BANDS: usize = 8;

/// The blurs, top first, each with the centre of its underside.
pub(crate) fn ghosts(moment: &Moment, layout: &Layout, queue: &MoveQueue) -> Vec<(Solid, Vec3)> {
    if !queue.is_blurred() {
        return Vec::new();
    }
    let (palette, census, rules) = (Palette::of(moment.scenario.look()), moment.scenario.plan.census(), layout.rules);
    // A few thin discs are lost in the foot of the blur, which is calmer if it then stands still.
    let rides = queue.stacks.iter().map(Vec::len).sum::<usize>() as f32 * layout.thickness > 0.4;
    let mut ghosts = Vec::new();
    for pillar in Pillar::first(rules.pillars) {
        let blurred = (1..=rules.sizes)
            .rev()
            .map(Disc)
            .filter(|&disc| !queue.solid.contains(disc) && census.visits(disc, pillar));
        let discs: Vec<_> = blurred.collect();
        // The blur rides on the solid discs, and sinks or rises as one of those leaves or lands.
        let change = queue
            .head
            .map_or(0.0, |(step, done)| done * (f32::from(step.to == pillar) - f32::from(step.from == pillar)));
        let level = if rides { queue.stacks[pillar.index()].len() as f32 + change } else { 0.0 };
        let mut foot = layout.seat(pillar, 0) + Vec3::Y * level * layout.thickness;
        let per_band = discs.len().div_ceil(BANDS).max(1);
        let colour = |disc: Disc| {
            let neighbour = if per_band > 1 && disc.size() > 4 { Disc(disc.size() - 1) } else { disc };
            palette.disc(disc, rules.sizes).midpoint(palette.disc(neighbour, rules.sizes))
        };
        for (index, band) in discs.chunks(per_band).enumerate() {
            let above = discs.get((index + 1) * per_band).copied();
            let ends = [band[0], if per_band > 1 { above.unwrap_or(band[band.len() - 1]) } else { band[0] }];
            let height = (band.len() * usize::from(rules.copies)) as f32 * layout.thickness;
            let solid = Solid {
                radii: ends.map(|disc| layout.radius(disc)),
                height,
                bevel: if per_band > 1 { 0.0 } else { layout.bevel() },
                hole: Layout::HOLE,
                cover: above.map_or(0.0, |disc| layout.radius(disc)),
                colours: ends.map(colour),
                ..default()
            };
            ghosts.push((solid, foot));
            foot.y += height;
        }
    }
    ghosts.reverse();
    ghosts
}
