//! What stands on the stage, where, and in which colours.

mod blur;
mod camera;
mod discs;
mod finale;
mod furniture;
mod grip;
mod layout;
mod marks;
mod solid;
mod theme;

use bevy::prelude::*;

pub(crate) use blur::ghosts;
pub(crate) use camera::{Lens, pose_of};
pub(crate) use discs::{DiscPiece, Flyer};
pub(crate) use finale::Finale;
pub(crate) use furniture::Base;
pub(crate) use layout::Layout;
pub(crate) use marks::{Corner, Marks};
pub(crate) use solid::{Finish, Solid};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use theme::icon;
pub(crate) use theme::{Palette, Rgb, linear};

use super::{Phase, Shown};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Flyer>().init_resource::<Lens>();
    let place = (lay_out, furniture::furnish, discs::place).chain();
    app.add_systems(Update, (place.in_set(Phase::Place), grip::carry.in_set(Phase::Tween)));
}

/// Builds the stage anew whenever the pieces or their routes change.
fn lay_out(shown: Res<Shown>, layout: Option<Res<Layout>>, old: Query<Entity, With<Solid>>, mut commands: Commands) {
    let rules = shown.scenario.puzzle.rules;
    if layout.is_none_or(|layout| layout.rules != rules) {
        old.iter().for_each(|entity| commands.entity(entity).despawn());
        furniture::spawn(&mut commands, &rules);
        discs::spawn(&mut commands, &rules);
        commands.insert_resource(Layout::of(&rules));
    }
}
