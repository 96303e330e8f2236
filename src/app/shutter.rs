//! Makes a frame the mean of several pictures: across the shutter, the lens and the pixel.
//!
//! The overlay is drawn once, at the frame's own time, so text stays sharp.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::render::{self, CanExpose, Gather, Refinement};
use super::shared::{CurrentExposure, CurrentMoment, Host, OverlayContext, PlayerStatus, Restage};
use crate::geometry::Sample;
use crate::scenario::{Exposure, Quality};

/// At rest a window stops at this many samples, which a software adapter draws in a second or two.
const MOST_SAMPLES_AT_REST: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, expose.after(Gather).run_if(resource_exists::<CanExpose>));
}

fn expose(world: &mut World) -> Result {
    let is_film_quality = world.resource::<CurrentMoment>().look().quality == Some(Quality::Film);
    match world.get_resource::<CurrentExposure>() {
        Some(exposure) if is_film_quality && world.contains_resource::<OverlayContext>() => {
            let exposure = exposure.0.clone();
            expose_film(world, &exposure)
        }
        Some(_) => Ok(()),
        None => refine_at_rest(world),
    }
}

/// The samples go round in time from the middle, and are drawn last to first. So the stage is left at the frame's own
/// moment, and the glow is taken from the plain picture.
fn expose_film(world: &mut World, exposure: &Exposure) -> Result {
    let moments = &exposure.0;
    let count = moments.len().max(exposure.middle().look().samples_at_rest());
    for index in (0..count).rev() {
        let moment = &moments[(index * moments.len() / count + moments.len() / 2) % moments.len()];
        if world.resource::<CurrentMoment>().0 != *moment {
            world.insert_resource(CurrentMoment(moment.clone()));
            world.run_schedule(Restage);
        }
        render::add_sample(world, Sample { index, count })?;
    }
    Ok(())
}

/// A quality that is named as `low`, `medium` or `high` is that and no more.
fn refine_at_rest(world: &mut World) -> Result {
    let look = world.resource::<CurrentMoment>().look();
    let is_wanted = matches!(look.quality, None | Some(Quality::Film));
    let is_at_rest = world.get_resource::<PlayerStatus>().is_some_and(|status| !status.is_animating);
    let count = look.samples_at_rest().min(MOST_SAMPLES_AT_REST);
    let refinement = (is_wanted && is_at_rest).then_some(Refinement { count, aperture: look.open_aperture() });
    let has_more = render::refine(world, refinement)?;
    if has_more && world.resource::<Host>().visible {
        world.write_message(RequestRedraw);
    }
    Ok(())
}
