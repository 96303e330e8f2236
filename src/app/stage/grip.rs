//! The disc in the player's hand. It rises before it follows the pointer, and springs home before it sinks.

use bevy::prelude::*;

use super::{Flyer, Layout};
use crate::app::playback::Player;
use crate::puzzle::Pillar;

/// Units a second.
const LIFT_SPEED: f32 = 11.0;

pub(super) fn carry(
    player: Option<Res<Player>>,
    layout: Res<Layout>,
    time: Res<Time<Real>>,
    mut flyer: ResMut<Flyer>,
    mut discs: Query<&mut Transform>,
    mut carried: Local<Option<(Pillar, Entity, Vec3)>>,
) {
    flyer.restless = false;
    let Some(hand) = player.map(|player| player.hand) else { return };
    let top = |pillar: Pillar| flyer.tops.get(pillar.index()).copied().flatten();
    let valid = |&(pillar, entity, _): &(Pillar, Entity, Vec3)| {
        top(pillar) == Some(entity) && hand.held.is_none_or(|held| held == pillar)
    };
    let picked =
        || hand.held.and_then(|pillar| Some((pillar, top(pillar)?, discs.get(top(pillar)?).ok()?.translation)));
    *carried = carried.filter(valid).or_else(picked).filter(|_| flyer.flight.is_none());
    let Some((pillar, entity, at)) = carried.as_mut() else { return };
    let Ok(mut transform) = discs.get_mut(*entity) else { return };

    let (seat, seconds) = (transform.translation, time.delta_secs().min(0.05));
    let is_clear = at.y >= layout.clear_height();
    let over = hand.over.filter(|_| is_clear).unwrap_or(seat.xz());
    let mut flat = at.xz().lerp(over, 1.0 - (-22.0 * seconds).exp());
    if flat.distance(over) < 0.01 {
        flat = over;
    }
    let height = if hand.held.is_some() || flat != seat.xz() { layout.clear_height() } else { seat.y };
    let reach = LIFT_SPEED * seconds;
    *at = Vec3::new(
        flat.x,
        if (height - at.y).abs() <= reach { height } else { at.y + reach.copysign(height - at.y) },
        flat.y,
    );
    transform.translation = *at;
    flyer.disc = Some((*entity, *pillar));
    flyer.restless = *at != Vec3::new(over.x, height, over.y) || !is_clear && hand.held.is_some();
    carried.take_if(|(.., at)| hand.held.is_none() && *at == seat);
}
