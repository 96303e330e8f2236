//! Time runs in beats. A beat is a move or, with `bundle`, a leap of the whole block, however many moves that is.

use super::Scenario;
use crate::puzzle::Leaps;
use crate::timeline::{BILLION, Playhead};

impl Scenario {
    pub fn leaps(&self) -> Option<Leaps<'_>> {
        self.only_puzzle()?;
        Leaps::new(&self.plan, self.look().bundle?)
    }

    /// The same place, counted in beats.
    pub fn beats_at(&self, playhead: Playhead) -> Playhead {
        let Some(mut leaps) = self.leaps() else { return playhead };
        let Some(leap) = leaps.at_move(playhead.played) else { return Playhead { played: leaps.total(), ..playhead } };
        let part = (playhead.ticks() - Playhead::at(leap.start).ticks()) / leap.length;
        let billionths = Playhead::from_ticks(&part).unwrap_or_default().billionths;
        Playhead { billionths, ..Playhead::at(leap.index) }
    }

    /// The same place, counted in moves.
    pub fn moves_at(&self, beats: Playhead) -> Playhead {
        let Some(mut leaps) = self.leaps() else { return beats };
        let Some(leap) = leaps.at_index(beats.played) else { return Playhead { after: beats.after, ..self.end() } };
        let leap_start = Playhead::at(leap.start);
        let leap_end = Playhead::at(leap.start + leap.length);
        leap_start.towards(leap_end, beats.billionths.into(), BILLION.into())
    }

    pub fn end_in_beats(&self) -> Playhead {
        self.beats_at(self.end())
    }
}
