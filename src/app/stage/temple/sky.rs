//! The sky after so many moves at one a second.
//!
//! Nothing may flash, so whatever would change too fast at the present speed is replaced by its mean: the days by a
//! long exposure, the seasons by a wider band, and the ages by their average over a second or two.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::ages::{self, between, mix};
use crate::app::shared::{STANDING_SUN, Sky};
use crate::app::stage::Finale;
use crate::scenario::{Lane, Moment, smooth};
use crate::timeline::YEAR;

const DAY: u128 = 86_400;

/// The sky moves on in steps of this many seconds, about a pixel, so that at the monks' pace it is seldom redrawn.
const STEP: u128 = 15;

const LATITUDE: f32 = 25.3f32.to_radians();
const TILT: f32 = 23.4f32.to_radians();

/// The first move is made at midsummer, this many turns of the Earth before noon: just after sunrise.
const FIRST_HOUR: f32 = -0.254;

/// In seconds on the screen: a cycle begins to blur when it takes less than the first, and is gone at the second.
const CYCLE: [f64; 2] = [14.0, 5.0];

/// In seconds on the screen, how far to either side the ages are averaged.
const SHUTTER: f64 = 0.7;

pub(super) fn over(moment: &Moment, finale: Finale) -> Sky {
    let mut sky = of_lane(moment.lead());
    if let Some(easing) = &moment.easing {
        sky = mix(of_lane(&easing.from), sky, easing.progress());
    }
    let storm = Vec3::new(0.2, 0.24, 0.4) * finale.flash();
    Sky {
        zenith: sky.zenith + 0.5 * storm,
        haze: sky.haze + storm,
        shade: sky.shade + storm,
        lamps: sky.lamps * (1.0 - 0.55 * smooth(finale.ruin() / 2.0)),
        ..sky
    }
}

fn of_lane(lane: &Lane) -> Sky {
    let speed = if lane.moving && !lane.has_ended() { lane.scenario.settings.speed.approximate() } else { 0.0 };
    let played = lane.playhead.played;
    let last = lane.scenario.plan.total().min(*lane.run.end());
    let window =
        [-SHUTTER, SHUTTER].map(|side| (played as f64 + side * speed).min(last as f64).max(*lane.run.start() as f64));
    let running = after(played, speed, window);
    let are_days_blurred = speed > DAY as f64 / CYCLE[0];
    if !are_days_blurred {
        return running;
    }
    let Some((end, solidity)) = lane.settling else { return running };
    let resting = after(end, 0.0, [end as f64; 2]);
    Sky { sun_direction: resting.sun_direction, turn: resting.turn, ..mix(running, resting, solidity) }
}

/// From 0 to 1 as `value` goes from one end to the other, evenly in its logarithm.
fn ramp(value: f64, [from, to]: [f64; 2]) -> f32 {
    smooth((value.max(1e-9) / from).log(to / from) as f32)
}

/// The sky after `played` moves. The ages are averaged over `window`, which is in seconds since the first move.
fn after(played: u128, speed: f64, window: [f64; 2]) -> Sky {
    let in_years = |seconds: f64| (((seconds / YEAR as f64).max(1e-9).log2() * 1024.0).round() / 1024.0).exp2();
    let window = window.map(in_years);
    let exposure = ramp(speed, CYCLE.map(|seconds| DAY as f64 / seconds));
    let present = present_sky(played / STEP * STEP, exposure, ramp(speed, CYCLE.map(|seconds| YEAR as f64 / seconds)));
    let of_age = |years: f64| {
        let far = Sky {
            standing_sun: 1.0,
            light_direction: STANDING_SUN,
            sun_direction: present.sun_direction,
            band_width: present.band_width,
            turn: present.turn,
            exposure,
            ..between(&ages::far_ages(), years)
        };
        Sky {
            water: 1.0 - ramp(years, [2e8, 1e9]),
            city: 1.0 - ramp(years, [2e4, 1e6]),
            wear: 0.3 * ramp(years, [100.0, 1e4]) + 0.3 * ramp(years, [1e4, 1e9]) + 0.4 * ramp(years, [1e9, 6e11]),
            ..mix(present, far, ramp(years, [3e7, 3e8]))
        }
    };
    mean(of_age, window)
}

/// The mean sky between two times in years, by the trapezium rule with a knot at each age.
fn mean(sky_at: impl Fn(f64) -> Sky, [first, last]: [f64; 2]) -> Sky {
    let knots = [1e6, 3e7, 1e8].into_iter().chain(ages::far_ages().map(|(years, _)| years));
    let mut mean = sky_at(first);
    let mut reached = first;
    let inner_knots = knots.filter(|&years| first < years && years < last);
    let last_knot = (last > first).then_some(last);
    for years in inner_knots.chain(last_knot) {
        mean = mix(mean, mix(sky_at(reached), sky_at(years), 0.5), ((years - reached) / (last - first)) as f32);
        reached = years;
    }
    mean
}

/// The sky of the present age, which has days and nights. `exposure` is how far those have blurred together, from 0 to
/// 1, and `seasons` is how far the seasons have.
fn present_sky(seconds: u128, exposure: f32, seasons: f32) -> Sky {
    let part_of = |period: u128| (seconds % period) as f32 / period as f32;
    let season = (part_of(YEAR.into()) * TAU).cos();
    let declination = TILT * if seasons < 1.0 { (season * 256.0).round() / 256.0 * (1.0 - seasons) } else { 0.0 };
    let turn = if exposure < 1.0 { part_of(DAY) } else { 0.0 };
    let hour = (turn + FIRST_HOUR) * TAU;
    let on_equator = Vec3::new(-hour.sin(), hour.cos() * LATITUDE.cos(), -hour.cos() * LATITUDE.sin());
    let pole = Vec3::new(0.0, LATITUDE.sin(), LATITUDE.cos());
    let sun = on_equator * declination.cos() + pole * declination.sin();
    let blurred = Sky { light_direction: Vec3::X * 0.9, band: 0.9 - 0.3 * seasons, ..ages::long_exposure() };
    let now = Sky { light_direction: sun, moving_sun: 1.0, ..between(&ages::hours(), sun.y.into()) };
    Sky {
        sun_direction: sun,
        band_middle: declination.sin(),
        band_width: 0.04 + TILT.sin() * seasons,
        turn,
        exposure,
        ..mix(now, blurred, exposure)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::scenario::Link;
    use crate::timeline::{Playhead, Speed};

    fn brightness(sky: Sky) -> f32 {
        let giant = sky.sun_colour * sky.standing_sun * sky.sun_radius.powi(2);
        ((sky.zenith + sky.haze + 0.3 * sky.glow) / 2.0 + giant + 0.1 * sky.band).dot(Vec3::new(0.3, 0.6, 0.1))
    }

    /// A flash is a rise and a fall of a tenth of full brightness. Guidelines allow three in a second; this, none.
    #[test]
    fn no_speed_flashes() {
        let mut scenario = Link::read("discs=64&theme=temple").scenario;
        for tenths in (0..=220).step_by(3) {
            scenario.settings.speed = Speed::near(10f64.powf(f64::from(tenths) / 10.0));
            for start in [0, 40_000, 1 << 40, 1 << 57] {
                let at_frame = |frame: u32| {
                    let time = Duration::from_secs(1) * frame / 30;
                    let playhead = Playhead::at(start).advanced(time, scenario.settings.speed, scenario.plan.total());
                    brightness(of_lane(&Lane { moving: true, ..Lane::at_rest(scenario.clone(), playhead) }))
                };
                for second in Vec::from_iter((0..120).map(at_frame)).windows(31) {
                    let swing = second.iter().map(|now| {
                        (now - second[0]).abs().min((now - second[30]).abs())
                            * f32::from((now - second[0]) * (now - second[30]) > 0.0)
                    });
                    assert!(swing.fold(0.0, f32::max) < 0.1, "{} from {start}: {second:?}", scenario.settings.speed);
                }
            }
        }
    }

    #[test]
    fn the_sun_keeps_the_hours_and_the_ages() {
        let at = |seconds: f64| after(seconds as u128, 0.0, [seconds; 2]);
        let [dawn, noon, midnight] = [0.0, 6.1, 18.1].map(|hours| at(hours * 3600.0).sun_direction);
        assert!(dawn.x > 0.8 && (0.1..0.2).contains(&dawn.y) && noon.y > 0.99 && midnight.y < -0.6);
        let [now, dry, giant, dwarf, last] =
            [0.0, 1.0, 7.0, 20.0, 500.0].map(|billions| at(billions * 1e9 * YEAR as f64));
        assert!(
            now.water == 1.0 && dry.water < 0.01 && giant.sun_radius > 5.0 * dry.sun_radius && dwarf.sun_radius < 0.01
        );
        assert!(
            last.star_share < dwarf.star_share && last.star_colour.z < 0.5 * last.star_colour.x && last.wear > dry.wear
        );
    }
}
