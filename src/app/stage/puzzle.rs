//! The puzzle entity: one for each racer of the moment.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::queue::MoveQueue;
use super::{Blur, DiscPiece, LaneProgress, NextMove, Stacks, blur, bundle, discs, furniture, temple};
use crate::app::shared::{CurrentMoment, MarkMesh};
use crate::explain::progress::Progress;
use crate::geometry::Dimensions;
use crate::puzzle::Disc;

/// Marks a puzzle, and says which lane of the moment it shows. Its `Transform` is its origin.
#[derive(Component, Clone, Copy)]
#[require(LaneProgress, Blur, MoveQueue, Stacks, NextMove)]
pub(crate) struct PuzzleLane(pub usize);

#[derive(Component, Deref)]
pub(crate) struct Geometry(pub Dimensions);

/// Marks the first puzzle, the one that the overlay describes.
#[derive(Component)]
pub(crate) struct Lead;

/// The first puzzle, for the systems that need only that one.
#[derive(SystemParam)]
pub(crate) struct LeadPuzzle<'w, 's> {
    dimensions: Single<'w, 's, &'static Geometry, With<Lead>>,
    progress: Single<'w, 's, &'static LaneProgress, With<Lead>>,
    pub blur: Single<'w, 's, &'static Blur, With<Lead>>,
    pub stacks: Single<'w, 's, &'static Stacks, With<Lead>>,
    pub next_move: Single<'w, 's, &'static NextMove, With<Lead>>,
    children: Single<'w, 's, &'static Children, With<Lead>>,
    discs: Query<'w, 's, (&'static DiscPiece, &'static Transform), Without<temple::MonkPiece>>,
}

impl LeadPuzzle<'_, '_> {
    pub fn dimensions(&self) -> &Dimensions {
        &self.dimensions
    }

    pub fn progress(&self) -> Progress {
        ***self.progress
    }

    /// The discs that are not blurred, smallest first, each with the centre of its underside.
    pub fn discs(&self) -> Vec<(Disc, Vec3)> {
        let solid = self.discs.iter_many(*self.children).filter(|(piece, _)| self.blur.solid.contains(piece.disc));
        solid.map(|(piece, transform)| (piece.disc, transform.translation)).collect()
    }
}

/// Builds the stage anew whenever the lanes, their pieces or their routes change. The camera lines them up.
pub(super) fn spawn_puzzles(
    moment: Res<CurrentMoment>,
    puzzles: Query<(Entity, &PuzzleLane, &Geometry)>,
    mut commands: Commands,
) {
    let count = moment.lead().lanes().len();
    let is_current = |(_, lane, geometry): (Entity, &PuzzleLane, &Geometry)| {
        lane.0 < count && moment.on_stage(lane.0).scenario.puzzle.rules == geometry.rules
    };
    if puzzles.count() == count && puzzles.iter().all(is_current) {
        return;
    }
    for (entity, ..) in &puzzles {
        commands.entity(entity).despawn();
    }
    for index in 0..count {
        let dimensions = Dimensions::of(&moment.on_stage(index).scenario.puzzle.rules);
        let mut puzzle = commands.spawn((PuzzleLane(index), Transform::default()));
        puzzle.with_children(|children| {
            furniture::spawn(children, &dimensions.rules);
            discs::spawn(children, &dimensions.rules);
            blur::spawn(children, &dimensions.rules);
            bundle::spawn(children);
            children.spawn(MarkMesh::default());
            if index == 0 {
                temple::spawn_monks(children);
            }
        });
        puzzle.insert(Geometry(dimensions)).insert_if(Lead, || index == 0);
    }
}
