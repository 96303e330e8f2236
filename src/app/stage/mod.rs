//! Turns the moment into entities. A puzzle is an entity; its base, pillars, discs, blurs and marks are its children.

mod blur;
mod bundle;
mod discs;
mod environment;
mod finale;
mod flight;
mod furniture;
mod magnets;
mod marks;
mod morph;
mod next_move;
mod puzzle;
mod queue;
mod stacks;
mod temple;
mod theme;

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

use super::shared::Phase;

pub(super) fn plugin(app: &mut App) {
    let puzzles = (
        puzzle::spawn_puzzles,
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
    app.add_systems(Update, (puzzles.chain(), moves.chain(), looks).chain().in_set(Phase::Stage));
    let surroundings = (environment::light_stage, temple::set_scenery, temple::pose_monks).chain();
    app.add_systems(PostUpdate, (marks::draw_marks, surroundings).in_set(Phase::Decorate));
}
