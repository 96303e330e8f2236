//! The page's `set`, `step` and `seek`. Each takes effect at once, so that a script can read the new state.

use std::time::Duration;

use super::activity::Activity;
use super::destinations::STYLE;
use super::opening::{OpenLesson, applies_to_lesson, present};
use super::{Action, LessonAction, Player};
use crate::error::{Error, Result};
use crate::scenario::{Change, Scope, Setting, changes_setting};
use crate::text::quoted;
use crate::timeline::{Playhead, parse_duration};

/// More than any lesson has.
const MOST_SHOTS: i128 = 1000;

impl Player {
    /// Changes all of the settings or none. With a `lesson`, those of the picture win over its own.
    pub fn set_by_query(&mut self, query: &str, open_lesson: OpenLesson) -> Result<()> {
        let mut lesson = None;
        let mut changes = Vec::new();
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            if name == "lesson" {
                lesson = Some(value);
            } else {
                changes.push(Setting::named(&name)?.parse(&value)?);
            }
        }
        let mut next = self.clone();
        match lesson.as_deref() {
            None => {}
            Some("" | "none" | "false" | "null") => next.try_apply(LessonAction::Leave.into())?,
            Some(name) => {
                let mut overrides = self.style_for_next_lesson()?;
                overrides.retain(|kept| !changes_setting(&changes, kept.setting()));
                overrides.extend(changes.iter().filter(|change| applies_to_lesson(change)).cloned());
                changes.retain(|change| {
                    change.setting().scope() != Scope::Picture || change.setting() == Setting::Language
                });
                next.try_apply(present(open_lesson(name, &overrides)?, true))?;
            }
        }
        next.try_apply(Action::Set(changes))?;
        *self = next;
        Ok(())
    }

    /// The figure's own theme, colours and loop, which outlast its lessons.
    fn style_for_next_lesson(&self) -> Result<Vec<Change>> {
        let mut changes = match self.lesson() {
            Some(lesson) => lesson.changes().cloned().collect(),
            None => {
                let written = self.set_up.scenario.settings.changed();
                let style = written.iter().filter(|(setting, _)| STYLE.contains(setting));
                style.map(|(setting, value)| setting.parse(value)).collect::<Result<Vec<_>>>()?
            }
        };
        changes.retain(|change| STYLE.contains(&change.setting()) && applies_to_lesson(change));
        if self.lane().scenario.settings.looping {
            changes.push(Change::Loop(true));
        }
        Ok(changes)
    }

    /// Jumps by moves or, in a lesson, by shots, and pauses.
    pub fn step_by_script(&mut self, count: &str) -> Result<()> {
        let count: i128 = count.parse().map_err(|_| Error::input(say!("bad-step")))?;
        if self.lesson().is_none() {
            self.try_apply(Action::Pause)?;
            let target = self.run().step_target(count);
            return self.try_apply(Action::Seek(Playhead::at(target)));
        }
        self.try_apply(Action::Step(count.clamp(-MOST_SHOTS, MOST_SHOTS) as i32))?;
        if let Activity::Lesson(lesson) = &mut self.activity {
            lesson.rest_at_opening();
        }
        Ok(())
    }

    /// Goes to a move or, in a lesson, to a time.
    pub fn seek_by_script(&mut self, place: &str) -> Result<()> {
        let action = match self.lesson() {
            Some(lesson) => {
                let time = time_in(lesson.film.length(), &place.trim().to_ascii_lowercase());
                let time = time.ok_or_else(|| Error::input(say!("bad-time-in-lesson", text = quoted(place))))?;
                LessonAction::Seek(time).into()
            }
            None => Setting::At.parse(place)?.into(),
        };
        self.try_apply(action)
    }
}

/// Reads `end`, `50%` or a time.
fn time_in(length: Duration, place: &str) -> Option<Duration> {
    if place == "end" {
        return Some(length);
    }
    let Some(percent) = place.strip_suffix('%') else { return parse_duration(place).ok() };
    let percent = percent.trim().parse().ok().filter(|percent| (0.0..=100.0).contains(percent))?;
    Some(length.mul_f64(percent) / 100)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Lesson;

    fn open(_: &str, overrides: &[Change]) -> Result<Lesson> {
        let shot = "[[shot]]\nduration = 10\n";
        Lesson::parse("a.toml", &shot.repeat(3), overrides)
    }

    fn place(player: &Player) -> (usize, u64, bool) {
        let lesson = player.lesson().unwrap();
        (lesson.shot, lesson.elapsed().as_secs(), player.is_playing())
    }

    #[test]
    fn a_step_in_a_lesson_pauses_on_the_next_shots_own_picture() {
        let mut player = Player::of_link("lesson=a.toml", &open).unwrap();
        player.step_by_script("1").unwrap();
        player.advance(Duration::from_secs(60));
        assert_eq!(place(&player), (1, 10, false));
        assert!(player.moment().easing.is_none());
        player.apply(Action::Play);
        player.advance(Duration::from_secs(3));
        assert_eq!(place(&player), (1, 13, true));
        player.step_by_script("-1").unwrap();
        assert_eq!(place(&player), (0, 0, false));
    }

    #[test]
    fn a_lesson_that_opens_paused_shows_its_first_marks() {
        let marked = |_: &str, _: &[Change]| Lesson::parse("a.toml", "[[shot]]\n[[shot.mark]]\ntext = 'Here'", &[]);
        let player = Player::of_link("lesson=a.toml&paused", &marked).unwrap();
        assert_eq!((player.moment().marks[0].drawn, player.is_playing()), (1.0, false));
    }

    #[test]
    fn a_seek_in_a_lesson_goes_to_a_time() {
        let mut player = Player::of_link("lesson=a.toml&paused", &open).unwrap();
        for (text, shot, seconds) in [("12", 1, 12), ("0:25", 2, 25), ("50%", 1, 15), ("end", 2, 30), ("0", 0, 0)] {
            player.seek_by_script(text).unwrap();
            assert_eq!(place(&player), (shot, seconds, false), "{text}");
        }
        for text in ["3 moves", "101%", "NaN%", "-1"] {
            assert!(player.seek_by_script(text).unwrap_err().to_string().contains("in a lesson"), "{text}");
        }
    }

    #[test]
    fn a_lesson_loops_until_it_is_told_not_to() {
        let mut player = Player::of_link("lesson=a.toml&loop", &open).unwrap();
        player.advance(Duration::from_secs(30 * 1_000_000 + 12));
        assert_eq!(place(&player), (1, 12, true));
        assert_eq!(player.link(false).text, "lesson=a.toml&loop");
        player.set_by_query("loop=false", &open).unwrap();
        player.advance(Duration::from_secs(60));
        assert_eq!(place(&player), (2, 30, false));
    }

    #[test]
    fn a_figure_keeps_its_style_from_one_lesson_to_the_next() {
        let mut player = Player::of_link("discs=4&theme=paper&background=transparent&show=none&loop", &open).unwrap();
        for _ in 0..2 {
            player.set_by_query("lesson=a.toml", &open).unwrap();
            assert_eq!(player.link(false).text, "lesson=a.toml&theme=paper&background=transparent&loop");
        }
        player.set_by_query("lesson=a.toml&theme=wood&loop=false", &open).unwrap();
        assert_eq!(player.link(false).text, "lesson=a.toml&background=transparent&theme=wood");
    }
}
