//! Discs too fast to follow, drawn as a calm, translucent tower over each pillar that they visit in this stretch.

use bevy::prelude::*;

use super::queue::MoveQueue;
use super::{Geometry, NextMove, Palette, PuzzleLane, Stacks};
use crate::app::shared::{CurrentMoment, Solid, Translucent};
use crate::geometry::Dimensions;
use crate::player::{blurred_stretch, solid_discs};
use crate::puzzle::{Disc, DiscSet, Piece, Pillar, Rules};
use crate::scenario::{Lane, smooth};

/// The blur rides on the solid discs only if their total height is more than this. Lower ones are lost in its foot, and
/// it looks calmer standing still.
const LOWEST_RIDE: f32 = 0.4;

/// On a puzzle: which of its discs are too fast to follow.
#[derive(Component, Default)]
pub(crate) struct Blur {
    /// The discs that are not blurred.
    pub solid: DiscSet,
    /// At either end of a run, all the discs as they stand there. Otherwise empty.
    pub settled_stacks: Vec<Vec<Piece>>,
    /// How far the blurred discs have turned solid in those places, from 0 to 1.
    pub solidity: f32,
}

impl Blur {
    pub fn is_on(&self) -> bool {
        self.solid != DiscSet::ALL
    }
}

const OPACITY: f32 = 0.56;

/// The most bands that a blur has over one pillar. With more discs than this, several share a band.
const BANDS: usize = 8;

/// Where discs share bands, those up to this size keep their own colour. Larger ones are mixed with a neighbour's.
const LARGEST_UNMIXED: u8 = 4;

/// One slice of a blur. Every puzzle has enough of these for the tallest blurs. Those that are not needed have no size.
#[derive(Component)]
#[require(Solid)]
pub(super) struct BlurBand(usize);

pub(super) fn spawn(puzzle: &mut ChildSpawnerCommands, rules: &Rules) {
    for index in 0..BANDS * usize::from(rules.pillars) {
        puzzle.spawn((BlurBand(index), Translucent { opacity: OPACITY, order: index }));
    }
}

pub(super) fn choose_solid_discs(moment: Res<CurrentMoment>, mut puzzles: Query<(&PuzzleLane, &mut Blur)>) {
    for (lane, mut blur) in &mut puzzles {
        blur.solid = solid_discs(&moment.on_stage(lane.0));
    }
}

/// At either end of a run, the blurred discs turn solid on their seats.
pub(super) fn settle_blurs(moment: Res<CurrentMoment>, mut puzzles: Query<(&PuzzleLane, &MoveQueue, &mut Blur)>) {
    for (lane, queue, mut blur) in &mut puzzles {
        let lane = moment.on_stage(lane.0);
        blur.settled_stacks.clear();
        blur.solidity = 0.0;
        if blur.is_on()
            && let Some((end, solidity)) = lane.settling
        {
            blur.settled_stacks = lane.scenario.plan.position_at(end).pieces();
            blur.solidity = solidity.min(most_solidity(&lane, end, blur.solid, queue));
        }
    }
}

/// The upper limit of [`Blur::solidity`]. The blurred discs can stand as they do at this end of the run only while no
/// solid disc is on its way under them.
fn most_solidity(lane: &Lane, end: u128, solid: DiscSet, queue: &MoveQueue) -> f32 {
    let first = *lane.run.start();
    let last = *lane.run.end();
    if end == last {
        let landed = lane.scenario.plan.last_landing(solid, last.saturating_sub(1)).max(first);
        return smooth(lane.playhead.progress(landed, last));
    }
    match queue.front() {
        Some(next) if next.begin > first => 0.0,
        Some(next) if next.end > first + 1 => 1.0 - smooth(lane.playhead.progress(first, next.take_off(lane))),
        // With the first move of all, the blurred discs are out of its way.
        _ => 1.0,
    }
}

pub(super) fn shape_blurs(
    moment: Res<CurrentMoment>,
    puzzles: Query<(&PuzzleLane, &Geometry, &Blur, &Stacks, &NextMove, &Children)>,
    mut entities: Query<(&BlurBand, &mut Solid, &mut Transform, &mut Translucent)>,
) {
    for (lane, geometry, blur, stacks, next, children) in &puzzles {
        let bands =
            if blur.is_on() { bands(&moment.on_stage(lane.0), geometry, blur.solid, stacks, next) } else { Vec::new() };
        let mut entities = entities.iter_many_mut(children);
        while let Some((band, mut solid, mut transform, mut translucent)) = entities.fetch_next() {
            translucent.opacity = OPACITY * (1.0 - blur.solidity);
            (*solid, transform.translation) = bands.get(band.0).copied().unwrap_or_default();
        }
    }
}

/// The bands over every pillar, bottom first, each with the centre of its underside.
fn bands(lane: &Lane, dimensions: &Dimensions, solid: DiscSet, stacks: &Stacks, next: &NextMove) -> Vec<(Solid, Vec3)> {
    let palette = Palette::of(lane.scenario.look());
    let activity = blurred_stretch(lane);
    let rules = dimensions.rules;
    let solid_height = stacks.iter().map(|(_, stack)| stack.len()).sum::<usize>() as f32 * dimensions.thickness;
    let rides = solid_height > LOWEST_RIDE;
    let mut bands = Vec::new();
    for pillar in Pillar::first(rules.pillars) {
        let is_blurred_here = |&disc: &Disc| !solid.contains(disc) && activity.visits(disc, pillar);
        let discs = Vec::from_iter((1..=rules.sizes).rev().map(Disc).filter(is_blurred_here));
        // The blur rides on the solid discs, and sinks or rises as one of those leaves or lands.
        let direction = next.step.map_or(0.0, |step| f32::from(step.to == pillar) - f32::from(step.from == pillar));
        let level = if rides { stacks.on(pillar).len() as f32 + next.done * direction } else { 0.0 };
        let foot = dimensions.seat(pillar, 0) + Vec3::Y * level * dimensions.thickness;
        bands.extend(tower_of_bands(&discs, foot, dimensions, &palette));
    }
    bands
}

/// The bands that stand for `discs`, which come largest first, piled up from `foot`.
fn tower_of_bands(discs: &[Disc], mut foot: Vec3, dimensions: &Dimensions, palette: &Palette) -> Vec<(Solid, Vec3)> {
    let rules = dimensions.rules;
    let per_band = discs.len().div_ceil(BANDS).max(1);
    let discs_share_bands = per_band > 1;
    let colour = |disc: Disc| {
        let is_mixed = discs_share_bands && disc.size() > LARGEST_UNMIXED;
        let neighbour = if is_mixed { Disc(disc.size() - 1) } else { disc };
        let own = palette.disc(disc, rules.sizes).midpoint(palette.disc(neighbour, rules.sizes));
        palette.side(own, rules.colouring, false).midpoint(palette.side(own, rules.colouring, true))
    };
    let mut bands = Vec::new();
    for (index, band) in discs.chunks(per_band).enumerate() {
        let above = discs.get((index + 1) * per_band).copied();
        let top = if discs_share_bands { above.unwrap_or(band[band.len() - 1]) } else { band[0] };
        let ends = [band[0], top];
        let height = (band.len() * usize::from(rules.copies)) as f32 * dimensions.thickness;
        let solid = Solid {
            radii: ends.map(|disc| dimensions.radius(disc)),
            height,
            bevel: if discs_share_bands { 0.0 } else { dimensions.bevel() },
            hole: Dimensions::HOLE,
            cover: above.map_or(0.0, |disc| dimensions.radius(disc)),
            colours: ends.map(colour),
            ..default()
        };
        bands.push((solid, foot));
        foot.y += height;
    }
    bands
}
