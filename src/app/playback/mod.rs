//! From commands and the clock to the disc in flight.

mod apply;
mod clock;
mod command;
mod hand;
mod player;
mod presentation;
mod queue;
mod tween;

use bevy::platform::time::Instant;
use bevy::prelude::*;

pub(crate) use command::{Command, Request};
pub(crate) use hand::{Hand, HandCommand};
pub(crate) use player::{Notice, Player};
pub(crate) use queue::MoveQueue;
pub(crate) use tween::Gesture;

use super::{Phase, Shown};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Command>().init_resource::<MoveQueue>();
    let steer = (run_clock, apply_commands, show_moment).chain().run_if(resource_exists::<Player>);
    app.add_systems(Update, (steer.in_set(Phase::Commands), queue::fill.in_set(Phase::Queue)));
    app.add_systems(Update, tween::fly.in_set(Phase::Tween));
}

/// Real time, not Bevy's virtual time, which would drop part of a slow frame and fall behind the forecast.
fn run_clock(mut player: ResMut<Player>, drawn: Option<Res<super::render::Drawn>>) {
    if drawn.is_some_and(|drawn| drawn.frames() > 0) {
        player.run_until(Instant::now());
    }
}

fn apply_commands(mut commands: MessageReader<Command>, mut player: ResMut<Player>) {
    commands.read().for_each(|command| player.apply(command.clone()));
}

fn show_moment(player: Res<Player>, mut shown: ResMut<Shown>) {
    shown.0 = player.moment();
}
