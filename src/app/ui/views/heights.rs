//! How high a value stands in a chart, on a linear scale or a logarithmic one.

use bevy::math::FloatExt;

use crate::app::ui::context::Topic;
use crate::scenario::Scale;

/// On a logarithmic scale, 1 stands this many powers of ten above the floor, so that its bar can be seen.
const HEIGHT_OF_ONE: f64 = 0.3;

/// 1 for a logarithmic scale and 0 for a linear one, easing from one shot to the next.
pub(super) fn log_share(topic: Topic) -> f32 {
    let now = f32::from(topic.look().scale == Scale::Log);
    topic.easing.map_or(now, |easing| f32::from(easing.look().scale == Scale::Log).lerp(now, easing.progress()))
}

/// The height of a count, as a part of the height of `most`.
pub(super) fn of_count(topic: Topic, count: u128, most: f64) -> f32 {
    let logarithmic =
        if count == 0 { 0.0 } else { ((count as f64).log10() + HEIGHT_OF_ONE) / (most.log10() + HEIGHT_OF_ONE) };
    ((count as f64 / most).min(1.0) as f32).lerp(logarithmic.min(1.0) as f32, log_share(topic))
}

/// An axis, from its least value to its greatest.
pub(super) struct Axis {
    scale: Scale,
    /// On a logarithmic scale, these are powers of ten.
    low: f64,
    high: f64,
}

impl Axis {
    /// It begins at 0 or, on a logarithmic scale, under the least value.
    pub fn upwards(values: impl Iterator<Item = f64> + Clone, scale: Scale) -> Self {
        match scale {
            Scale::Linear => Self::spanning(values.chain([0.0])),
            Scale::Log => {
                let powers = Self::spanning(values.filter(|&value| value > 0.0).map(f64::log10));
                Self { scale, low: (powers.low - HEIGHT_OF_ONE).floor(), ..powers }
            }
        }
    }

    pub fn spanning(values: impl Iterator<Item = f64> + Clone) -> Self {
        let low = values.clone().reduce(f64::min).unwrap_or(0.0);
        let high = values.fold(low, f64::max);
        Self { scale: Scale::Linear, low, high: if high > low { high } else { low + low.abs().max(1.0) } }
    }

    /// From 0 to 1.
    pub fn part(&self, value: f64) -> f32 {
        let value = if self.scale == Scale::Log { value.max(f64::MIN_POSITIVE).log10() } else { value };
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0) as f32
    }

    /// Round values along it, no more than about this many.
    pub fn ticks(&self, most: f32) -> Vec<f64> {
        let least_step = (self.high - self.low) / f64::from(most.clamp(1.0, 40.0));
        let unit = 10f64.powf(least_step.log10().floor());
        let step =
            [1.0, 2.0, 5.0].map(|own| own * unit).into_iter().find(|&step| step >= least_step).unwrap_or(10.0 * unit);
        let step = if self.scale == Scale::Log { step.max(1.0) } else { step };
        let first = (self.low / step).ceil();
        let ticks =
            (0..=40).map(|count| (first + f64::from(count)) * step).take_while(|&tick| tick <= self.high + step * 1e-9);
        ticks.map(|tick| if self.scale == Scale::Log { 10f64.powf(tick) } else { tick }).collect()
    }
}
