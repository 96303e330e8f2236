//! Shots laid end to end, the changes between them, and the moment that they show at any time.

use std::sync::Arc;
use std::time::Duration;

use super::marks::Sequence;
use super::moment::orbit;
use super::{
    Assets, CameraMove, Easing, Fade, Lane, Look, Mark, Moment, PlayedTune, Question, Recordings, Scenario, Shot,
    ShownMark, Transition, part_of, smooth,
};
use crate::error::{Error, Result, refuse};
use crate::puzzle::Disc;
use crate::text::trimmed;
use crate::timeline::{Playhead, Span, Speed};

#[derive(Clone, Debug, Default)]
pub(crate) struct Film {
    pub shots: Vec<Shot>,
    /// These marks are shown in every shot, and are timed from the start of the film.
    pub marks: Vec<Arc<Mark>>,
    /// Each change of the tune, with the shot at which it comes. A tune is heard only beside other sound.
    pub tunes: Vec<(usize, Option<PlayedTune>)>,
    pub assets: Option<Arc<Assets>>,
}

impl Film {
    pub const MAX_LENGTH: Duration = Duration::from_secs(2 * 3600);

    /// Holds, plays from `at` to `until`, and holds again. `whole` is the length of all three, and sets the speed.
    pub fn clip(
        scenario: &Scenario,
        until: Playhead,
        whole: Option<Duration>,
        [hold, last_hold]: [Duration; 2],
    ) -> Result<Self> {
        let from = scenario.first_playhead()?;
        if whole.is_some_and(|whole| whole <= hold + last_hold) {
            refuse!("duration-within-holds", hold = Span::from(hold));
        }
        let mut scenario = scenario.clone();
        if let Some(whole) = whole {
            scenario.settings.speed =
                Speed::covering(scenario.beats_at(from), scenario.beats_at(until), whole - hold - last_hold);
        }
        let too_long = |length: Span| {
            let fix = if whole.is_some() { say!("remedy-lower-duration") } else { say!("remedy-set-duration") };
            Error::input(say!("clip-too-long", excess = Self::too_long(&length), fix))
        };
        let mut film = Self::default();
        let events = [scenario.settings.event; 2];
        film.push(Shot { events, ..Shot::new(scenario.clone(), from, from) }, Some(hold)).map_err(too_long)?;
        let mut shot = Shot::new(scenario, film.last_playhead().unwrap_or(from), until);
        shot.hold = last_hold;
        shot.transition = Transition::Cut;
        if !shot.moves() {
            shot.events = events;
        }
        film.push(shot, whole.map(|whole| whole - hold)).map_err(too_long)?;
        Ok(film)
    }

    /// Adds a shot that lasts `duration`, or as long as it takes at its speed. The error is the film's excessive length.
    pub(super) fn push(&mut self, mut shot: Shot, duration: Option<Duration>) -> Result<(), Span> {
        shot.start = self.length();
        shot.fit(duration)?;
        if shot.end() > Self::MAX_LENGTH {
            return Err(Span::from(shot.end()));
        }
        self.shots.push(shot);
        Ok(())
    }

    pub fn length(&self) -> Duration {
        self.shots.last().map_or(Duration::ZERO, Shot::end)
    }

    /// Each with the index of its shot.
    pub fn questions(&self) -> impl Iterator<Item = (usize, &Arc<Question>)> {
        self.shots.iter().enumerate().filter_map(|(index, shot)| Some((index, shot.question()?)))
    }

    /// Whether any shot has the puzzle's own sound.
    pub fn has_knocks(&self) -> bool {
        self.shots.iter().any(|shot| shot.scenario.settings.sound)
    }

    pub fn recordings(&self) -> Option<&Recordings> {
        self.assets.as_ref()?.recordings.as_ref()
    }

    pub fn has_sound(&self) -> bool {
        self.has_knocks() || self.recordings().is_some()
    }

    /// Where the last shot leaves the playhead.
    pub(super) fn last_playhead(&self) -> Option<Playhead> {
        self.shots.last().map(|shot| shot.lane(shot.duration).playhead)
    }

    /// The shot under way at `time`; at a cut, the later one.
    pub fn shot_at(&self, time: Duration) -> usize {
        self.shots.partition_point(|shot| shot.start <= time).saturating_sub(1)
    }

    pub fn moment(&self, time: Duration) -> Moment {
        let index = self.shot_at(time);
        self.moment_in(index, time.saturating_sub(self.shots[index].start))
    }

    pub fn moment_in(&self, index: usize, time: Duration) -> Moment {
        let shot = &self.shots[index];
        let time = time.min(shot.duration);
        let ease = shot.morph.min(shot.duration);
        let previous = index.checked_sub(1).map(|index| &self.shots[index]);
        let transition = self.transition_into(index);
        let mut moment = self.plain_moment(shot, time, shot.start + time);
        moment.marks.extend(self.marks_in(index).at(time));
        let Some(previous) = previous else { return moment };
        if time >= ease {
            return moment;
        }
        let part = time.div_duration_f32(ease);
        match transition {
            Transition::Cut => {}
            Transition::Fade if part < 0.5 => {
                moment = self.plain_moment(previous, previous.duration, shot.start + time);
                moment.marks.extend(self.marks_in(index - 1).at(previous.duration));
                moment.fade = Some(Fade { opacity: 1.0 - smooth(part * 2.0), other: shot.scenario.look().clone() });
            }
            Transition::Fade => {
                moment.fade = Some(Fade { opacity: smooth(part * 2.0 - 1.0), other: previous.scenario.look().clone() });
            }
            Transition::Morph => {
                let from = previous.lane(previous.duration);
                let kept = kept_discs(&from, &shot.lane(Duration::ZERO));
                let is_restyled = from.scenario.look() != shot.scenario.look() || previous.caption != shot.caption;
                if kept.is_some() || is_restyled {
                    moment.orbit = moment.orbit.max(orbit(from.scenario.look(), &Span::from(shot.start + time)));
                    moment.easing = Some(Easing { from, time: part, caption: previous.caption.clone(), kept });
                }
            }
        }
        moment
    }

    /// The moment without the shot's own marks, and as if the shot began with a cut.
    fn plain_moment(&self, shot: &Shot, time: Duration, elapsed: Duration) -> Moment {
        // A mark that is there from the very start of the film is not animated in.
        let shown =
            |mark: &Arc<Mark>| ShownMark::at(mark, elapsed, Some(mark.appear).filter(|appear| !appear.is_zero()));
        let camera_move = shot.camera_move.clone().filter(|(_, during)| time < during.end);
        Moment {
            orbit: orbit(shot.scenario.look(), &Span::from(elapsed)),
            narrated: self.shots.iter().any(|shot| shot.caption.is_some() || shot.question().is_some()),
            caption: shot.caption.clone(),
            answering: shot.answering(time),
            marks: self.marks.iter().map(shown).collect(),
            assets: self.assets.clone(),
            camera_move: camera_move
                .map(|(from, during)| CameraMove { from, progress: smooth(part_of(&during, time)) }),
            ..Moment::of(shot.lane(time))
        }
    }

    /// How a shot really begins. A morph can't turn one theme, base or race into another, so it fades instead.
    fn transition_into(&self, index: usize) -> Transition {
        let shot = &self.shots[index];
        let Some(before) = index.checked_sub(1).map(|index| &self.shots[index]) else { return Transition::Cut };
        match shot.transition {
            Transition::Morph if !can_morph(before, shot) => Transition::Fade,
            transition => transition,
        }
    }

    /// In a morph, the marks that the previous shot ends with fade out or turn into this one's.
    fn marks_in(&self, index: usize) -> Sequence<'_> {
        let shot = &self.shots[index];
        let transition = self.transition_into(index);
        let at_end = |previous: &Shot| {
            let is_there = |mark: &&Arc<Mark>| mark.vanish.is_none_or(|vanish| vanish >= previous.duration);
            let whole = |mark: &Arc<Mark>| ShownMark { mark: mark.clone(), drawn: 1.0, from: None };
            previous.marks.iter().filter(is_there).map(whole).collect()
        };
        Sequence {
            own: &shot.marks,
            // The first shot always begins with a cut.
            earlier: if transition == Transition::Morph { at_end(&self.shots[index - 1]) } else { Vec::new() },
            settled: if transition == Transition::Cut { Duration::ZERO } else { shot.morph.min(shot.duration / 3) },
            morph: shot.morph,
            duration: shot.duration,
        }
    }

    /// Each of a shot's marks, with the time in the shot at which it appears.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn appearances(&self, index: usize) -> Vec<(Duration, &Mark)> {
        let marks = self.marks_in(index);
        self.shots[index].marks.iter().map(|mark| (marks.appears_at(mark), &**mark)).collect()
    }

    /// Names the length and the limit, in seconds where rounding would make them look alike.
    pub(super) fn too_long(length: &Span) -> String {
        let rounded = length.to_string();
        let limit = Span::from(Self::MAX_LENGTH).to_string();
        let length = if rounded == limit { say!("n-seconds", seconds = trimmed(length.seconds(), 9)) } else { rounded };
        say!("length-over-limit", length, limit)
    }

    /// "6 shots, 1 minute 20 seconds".
    #[cfg(not(target_arch = "wasm32"))]
    pub fn summary(&self) -> String {
        say!("film-summary", shots = self.shots.len(), length = Span::from(self.length()))
    }
}

/// Whether two shots have the same style, routes and kind of disc, and no race is interrupted between them.
fn can_morph(before: &Shot, after: &Shot) -> bool {
    let has_same_style = is_same_style(before.scenario.look(), after.scenario.look());
    let [old, new] = [before, after].map(|shot| shot.scenario.puzzle.rules);
    let has_like_base = old.routes == new.routes && old.colouring == new.colouring;
    has_same_style && has_like_base && !is_race_broken(before, after)
}

/// Whether two looks have the same backdrop, colours and size of text.
fn is_same_style(one: &Look, other: &Look) -> bool {
    one.theme == other.theme
        && one.has_scenery() == other.has_scenery()
        && one.background == other.background
        && one.palette == other.palette
        && one.accent == other.accent
        && one.ui_scale == other.ui_scale
}

/// Whether a race begins, ends, changes or jumps between two shots.
fn is_race_broken(before: &Shot, after: &Shot) -> bool {
    let goes_on =
        Arc::ptr_eq(&before.scenario.rivals, &after.scenario.rivals) && before.until.ticks() == after.from.ticks();
    let has_rivals = !before.scenario.rivals.is_empty() || !after.scenario.rivals.is_empty();
    has_rivals && !goes_on
}

/// `None` if no disc changes its place between the two. Otherwise, how many at the bottom of each pillar keep theirs.
fn kept_discs(before: &Lane, after: &Lane) -> Option<Vec<usize>> {
    let [old, new] = [before, after].map(|lane| lane.scenario.plan.position_at(lane.playhead.played).stacks());
    let is_same_puzzle = before.scenario.puzzle.rules == after.scenario.puzzle.rules;
    let is_same_position = old == new && before.playhead.billionths == after.playhead.billionths;
    if is_same_puzzle && is_same_position {
        return None;
    }
    // With another number of discs, they are matched from the largest up, so that one that is added comes on top.
    let [old_sizes, new_sizes] = [before, after].map(|lane| lane.scenario.puzzle.rules.sizes);
    let is_alike = before.scenario.puzzle.rules.copies == after.scenario.puzzle.rules.copies;
    let is_kept = |(a, b): &(&Disc, &Disc)| is_alike && old_sizes - a.size() == new_sizes - b.size();
    let kept = |(old, new): (&Vec<_>, &Vec<_>)| old.iter().zip(new).take_while(is_kept).count();
    let mut counts = Vec::from_iter(old.iter().zip(&new).map(kept));
    counts.resize(old.len().max(new.len()), 0);
    Some(counts)
}
