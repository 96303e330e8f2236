//! Shows a film a frame at a time, and gives its sound, for `web/recorder.js`.

use std::time::Duration;

use bevy::prelude::*;
use js_sys::Float32Array;
use wasm_bindgen::prelude::*;

use super::{change, with_page};
use crate::app::shared::{CurrentExposure, CurrentMoment, Phase};
use crate::error::Error;
use crate::player::Action;
use crate::scenario::{Change, Film};
use crate::sound::{Soundtrack, samples_in};

pub(super) struct Filming {
    film: Film,
    /// `None` is the moment that was on screen.
    time: Option<Duration>,
    /// The time from one frame to the next.
    period: Duration,
    was_paused: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_frame.after(Phase::Play).before(Phase::Stage));
}

fn show_frame(mut moment: ResMut<CurrentMoment>, mut commands: Commands) {
    let exposure_of = |filming: &Filming| match filming.time {
        Some(time) => filming.film.exposure(time, filming.period),
        None => moment.clone().into(),
    };
    match with_page(|page| page.filming.as_ref().map(exposure_of)).flatten() {
        Some(exposure) => {
            moment.0 = exposure.middle().clone();
            commands.insert_resource(CurrentExposure(exposure));
        }
        None => commands.remove_resource::<CurrentExposure>(),
    }
}

/// Pauses the player. Returns the film's length in seconds, and 1 if it has sound.
#[wasm_bindgen]
pub fn begin_film() -> Result<Vec<f64>, JsError> {
    let mut facts = Vec::new();
    change(|page| {
        if page.filming.is_some() {
            return Err(Error::input(say!("already-filming")));
        }
        let film = page.player.film()?;
        let was_paused = page.player.is_paused();
        facts = vec![film.length().as_secs_f64(), film.has_sound().into()];
        page.filming = Some(Filming { film, time: None, period: Duration::ZERO, was_paused });
        page.player.try_apply(Action::Pause)
    })?;
    Ok(facts)
}

/// Asks for a frame: of the film at this time or, with none, of the moment that was on screen. `period` is the
/// seconds from one frame to the next.
#[wasm_bindgen]
pub fn show_film_at(seconds: Option<f64>, period: f64) -> Result<(), JsError> {
    change(|page| {
        if let Some(filming) = &mut page.filming {
            filming.time = seconds.map(Duration::from_secs_f64);
            filming.period = Duration::from_secs_f64(period);
        }
        Ok(())
    })
}

/// The whole soundtrack, as interleaved stereo samples.
#[wasm_bindgen]
pub fn film_sound(seconds: f64) -> Result<Float32Array, JsError> {
    let length = samples_in(Duration::from_secs_f64(seconds));
    let samples = Float32Array::new_with_length(2 * length as u32);
    let mut filled = 0;
    change(|page| {
        let Some(Filming { film, .. }) = &page.filming else { return Ok(()) };
        Soundtrack::new(film, length, || Ok(()))?.play(0..length, |block| {
            let end = filled + 2 * block.len() as u32;
            samples.subarray(filled, end).copy_from(block.as_flattened());
            filled = end;
            Ok(())
        })
    })?;
    Ok(samples)
}

#[wasm_bindgen]
pub fn end_film() -> Result<(), JsError> {
    change(|page| {
        let Some(filming) = page.filming.take() else { return Ok(()) };
        page.player.try_apply(Change::Paused(filming.was_paused).into())
    })
}
