//! The moments that one frame of a film is made of.

use std::time::Duration;

use super::{FOLLOWABLE, Film, Look, Moment, Quality};

/// A frame at `film` quality is the mean of a power of two of pictures. The fewest are enough for clean edges.
const FEWEST_SAMPLES: usize = 8;
const MOST_SAMPLES_IN_TIME: usize = 32;

/// With this many pictures of each move, the copies of a flying disc run together.
const SAMPLES_IN_MOVE: f64 = 230.0;

/// In moves a second. Slower play is filmed from closer, so it is given as many pictures as this speed is.
const SLOWEST_COUNTED: f64 = 2.0;

/// The pictures that a blur by the lens needs: up to half of the widest aperture, and beyond.
const SAMPLES_OF_LENS: [usize; 2] = [32, 64];

impl Look {
    /// The aperture that is in force. Below `film` quality everything is in focus.
    pub fn open_aperture(&self) -> f32 {
        if self.quality == Some(Quality::Film) { self.aperture } else { 0.0 }
    }

    /// How many pictures a still frame is the mean of.
    pub fn samples_at_rest(&self) -> usize {
        match self.open_aperture() {
            0.0 => FEWEST_SAMPLES,
            aperture => SAMPLES_OF_LENS[usize::from(aperture > 0.5)],
        }
    }
}

/// The moments that a frame is the mean of, in order of time. There is always one at least.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exposure(pub Vec<Moment>);

impl Exposure {
    /// The moment at the frame's own time, of which the overlay is drawn.
    pub fn middle(&self) -> &Moment {
        &self.0[self.0.len() / 2]
    }
}

impl From<Moment> for Exposure {
    fn from(moment: Moment) -> Self {
        Self(vec![moment])
    }
}

impl Film {
    /// The frame at `time`, in a film whose frames are `period` apart. The shutter never stays open over a cut.
    pub fn exposure(&self, time: Duration, period: Duration) -> Exposure {
        let middle = self.moment(time);
        let look = middle.look();
        if look.quality != Some(Quality::Film) {
            return middle.into();
        }
        let open = period.mul_f32(look.shutter / 360.0);
        let speed = middle.lane.scenario.settings.speed.min(FOLLOWABLE).approximate().max(SLOWEST_COUNTED);
        let wanted = (speed * open.as_secs_f64() * SAMPLES_IN_MOVE).ceil() as usize;
        let count = wanted.next_power_of_two().clamp(FEWEST_SAMPLES, MOST_SAMPLES_IN_TIME) as u32;
        let shot = self.shot_at(time);
        let in_shot = time.saturating_sub(self.shots[shot].start);
        let step = open / count;
        let moment_at = |index: u32| {
            let moment = self.moment_in(shot, (in_shot + step * index).saturating_sub(step * (count / 2)));
            // Halfway through a fade there is a cut too, and so there is where a run too fast to follow begins or ends.
            let has_same_pace = moment.lane.is_too_fast_to_follow() == middle.lane.is_too_fast_to_follow();
            if moment.look() == look && has_same_pace { moment } else { middle.clone() }
        };
        Exposure((0..count).map(moment_at).collect())
    }
}
