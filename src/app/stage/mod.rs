//! Turns the moment into entities. A puzzle is an entity; its base, pillars, discs, blurs and marks are its children.

mod blur;
mod bundle;
mod discs;
mod environment;
mod finale;
mod flight;
mod furniture;
mod ground_shadows;
mod magnets;
mod marks;
mod morph;
mod next_move;
mod puzzle;
mod queue;
mod stacks;
mod temple;
mod theme;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

pub(crate) use blur::Blur;
pub(crate) use bundle::block_seat;
pub(crate) use discs::DiscPiece;
pub(crate) use finale::Finale;
pub(crate) use morph::morphed_dimensions;
pub(crate) use next_move::NextMove;
pub(crate) use puzzle::{Geometry, LeadPuzzle, PuzzleLane};
pub(crate) use stacks::{LaneProgress, Stacks};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use theme::icon;
pub(crate) use theme::{Palette, Rgb};
#[cfg(test)]
pub(crate) use {flight::InFlight, puzzle::Lead};

use super::shared::{Phase, Restage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stage()).add_systems(PostUpdate, decorate());
    app.add_systems(Restage, (stage(), decorate()));
}

fn stage() -> ScheduleConfigs<ScheduleSystem> {
    let puzzles = (
        puzzle::spawn_puzzles,
        morph::stretch_base,
        stacks::track_progress,
        blur::choose_solid_discs,
        queue::fill_queues,
        stacks::stack_discs,
        next_move::begin_next_moves,
        blur::settle_blurs,
    );
    let moves = (
        discs::seat_discs,
        flight::take_off,
        flight::fly,
        magnets::turn_over,
        bundle::ride_along,
        discs::carry_in_hand,
        morph::rearrange_discs,
        finale::scatter_discs,
    );
    let looks =
        (discs::paint_discs, furniture::furnish, furniture::shade_stacks, blur::shape_blurs, bundle::wrap_blocks);
    (puzzles.chain(), moves.chain(), looks).chain().in_set(Phase::Stage)
}

fn decorate() -> ScheduleConfigs<ScheduleSystem> {
    (environment::light_stage, temple::set_scenery, temple::pose_monks, marks::draw_marks)
        .chain()
        .in_set(Phase::Decorate)
}
