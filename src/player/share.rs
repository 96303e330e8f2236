//! Taking what is on screen elsewhere: as the command that films it, or as a link.

use std::time::Duration;

use super::{Player, Presentation};
use crate::error::{Result, refuse};
#[cfg(any(test, target_arch = "wasm32"))]
use crate::scenario::Link;
use crate::scenario::{Change, Scope, Setting, Settings, changes_setting};
use crate::text::quoted;
use crate::timeline::{At, Playhead};

/// A clip that would be longer than this is given a duration.
pub(super) const LONG_CLIP: Duration = Duration::from_secs(600);

/// How long a clip lasts that would otherwise be too long.
pub(super) const HURRIED: Duration = Duration::from_secs(20);

/// The shell whose rules a command is quoted by.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shell {
    Posix,
    /// Both cmd.exe and PowerShell.
    Windows,
}

pub(crate) struct Shared {
    pub text: String,
    /// What is on screen and can't be in the text.
    pub left_out: Option<&'static str>,
}

impl Player {
    pub(super) fn shows_own_moves(&self) -> bool {
        let run = self.run();
        !run.follows_solution() && run.scenario.plan.total() > 0 && run.scenario.program.is_none()
    }

    /// All that differs from the lesson as it is written, the viewer's text size included.
    pub(super) fn changes_to(&self, lesson: &Presentation) -> Vec<Change> {
        let mut changes = Vec::from_iter(lesson.changes().cloned());
        let scale = self.lane().scenario.look().ui_scale;
        if scale != self.run().scenario.look().ui_scale && !changes_setting(&changes, Setting::UiScale) {
            changes.push(Change::UiScale(scale));
        }
        changes
    }

    /// The command that films from here to where play would end or, if that has been reached, from the start.
    pub fn render_command(&self, shell: Shell) -> Result<Shared> {
        let mut words = vec!["hanoi".to_owned(), "render".into()];
        let mut left_out = None;
        if let Some(lesson) = self.lesson() {
            words.push(if lesson.name.starts_with('-') { format!("./{}", lesson.name) } else { lesson.name.clone() });
            words.extend(lesson.root_flags());
            words.extend(as_flags(self.changes_to(lesson).iter().map(Change::written)));
        } else {
            let run = self.run();
            let list_flags = run.scenario.replay.as_ref().map_or(&[][..], |replay| &replay.flags);
            words.extend_from_slice(list_flags);
            let mut settings = self.as_settings();
            if !list_flags.is_empty() {
                settings = self.with_preferences(Settings { at: run.playhead.into(), ..run.scenario.settings.clone() });
            } else if self.shows_own_moves() {
                left_out = Some(say!("command-lacks-moves"));
            }
            if self.coding().is_some() && settings.program.is_none() {
                settings.program = Some(say!("program-file-name").into());
                left_out = Some(say!("command-needs-saved-program"));
            }
            if run.playhead >= run.scenario.end() && !settings.reverse {
                settings.at = At::default();
                settings.event = 0;
            }
            words.extend(as_flags(settings.changed()));
            words.extend(self.clip_flags());
        }
        words.extend(as_flags(self.language_to_film().as_ref().map(Change::written)));
        if self.is_sound_on() {
            words.push("--sound".into());
        }
        words.extend(["-o".into(), "hanoi.mp4".into()]);
        let words = words.iter().map(|word| quote(word, shell)).collect::<Result<Vec<_>>>()?;
        Ok(Shared { text: words.join(" "), left_out })
    }

    fn clip_flags(&self) -> Vec<String> {
        let run = self.run();
        let settings = &run.scenario.settings;
        let at = run.scenario.beats_at(run.playhead);
        let end = run.scenario.end_in_beats();
        let last = if settings.reverse { Playhead::default() } else { end };
        let left = if self.shows_own_moves() {
            settings.speed.span_of(end.played.max(run.scenario.puzzle.shortest.total()))
        } else if at.ticks() == last.ticks() {
            settings.speed.span_of(end.played)
        } else {
            settings.speed.span(at, last)
        };
        let mut flags = Vec::new();
        if settings.reverse {
            flags.push("--reverse".to_owned());
        }
        if settings.looping {
            flags.push("--loop".to_owned());
        }
        if left.duration().is_none_or(|length| length > LONG_CLIP) {
            flags.extend(["--duration".to_owned(), HURRIED.as_secs().to_string()]);
        }
        flags
    }

    /// The query of a link to this very moment or, without `exact`, to the settings alone.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn link(&self, exact: bool) -> Shared {
        if let Some(coding) = self.coding() {
            return Shared { text: self.program_link(coding.asked_settings()), left_out: None };
        }
        let settings = self.linked_settings();
        let Some(lesson) = self.lesson() else {
            let text = if exact {
                Link::write(&settings, settings.at)
            } else {
                Link::write(&Settings { event: 0, ..settings }, Default::default())
            };
            return Shared { text, left_out: self.shows_own_moves().then_some(say!("link-lacks-moves")) };
        };
        if lesson.origin != super::Origin::Named {
            return Shared { text: Link::write(&settings, settings.at), left_out: Some(say!("link-lacks-lesson")) };
        }
        Shared { text: self.lesson_query(lesson, &settings, exact), left_out: None }
    }

    /// What a link says of the puzzle on screen.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn linked_settings(&self) -> Settings {
        self.for_link(self.run().settings_at_playhead())
    }

    /// A link keeps the viewer's preferences, and also a language that was chosen.
    #[cfg(any(test, target_arch = "wasm32"))]
    fn for_link(&self, mut settings: Settings) -> Settings {
        settings.look.language = self.viewer.language;
        self.with_preferences(settings)
    }

    /// A program that has no address of its own goes into the fragment, which is never sent to a server.
    #[cfg(any(test, target_arch = "wasm32"))]
    fn program_link(&self, settings: Settings) -> String {
        let program = self.desk.unchanged_file().cloned();
        let text = self.desk.text.as_deref().filter(|_| program.is_none());
        let speed =
            if settings.speed == crate::scenario::PROGRAM_SPEED { crate::timeline::Speed::ONE } else { settings.speed };
        let query = Link::write(&self.for_link(Settings { program, speed, ..settings }), At::default());
        let encoded = text.map(|text| String::from_iter(form_urlencoded::byte_serialize(text.as_bytes())));
        encoded.map_or(query.clone(), |encoded| format!("{query}#source={encoded}"))
    }

    /// The query that opens a built-in lesson or one at a URL, with the viewer's changes and, if `exact`, at this time.
    #[cfg(any(test, target_arch = "wasm32"))]
    fn lesson_query(&self, lesson: &Presentation, settings: &Settings, exact: bool) -> String {
        // The time is kept this far from the ends of its shot, so that it still lies within the shot when rounded.
        const ROUNDING_MARGIN: Duration = Duration::from_millis(6);

        let mut changes = self.changes_to(lesson);
        if settings.sound != lesson.film.has_sound() {
            changes.push(Change::Sound(settings.sound));
        }
        if lesson.looping {
            changes.push(Change::Loop(true));
        }
        if self.is_paused() {
            changes.push(Change::Paused(true));
        }
        if self.viewer.quality.is_some() && !changes_setting(&changes, Setting::Quality) {
            changes.push(Change::Quality(self.viewer.quality));
        }
        if self.viewer.language.is_some() {
            changes.push(Change::Language(self.viewer.language));
        }
        if !settings.controls {
            changes.push(Change::Controls(false));
        }
        if !settings.interactive {
            changes.push(Change::Interactive(false));
        }

        let name = String::from_iter(form_urlencoded::byte_serialize(lesson.name.as_bytes()));
        let mut parts = vec![format!("lesson={name}")];
        if exact && !lesson.elapsed().is_zero() {
            let shot = &lesson.film.shots[lesson.shot];
            let earliest = shot.start + ROUNDING_MARGIN;
            let latest = shot.end().saturating_sub(ROUNDING_MARGIN);
            let time = lesson.elapsed().min(latest).max(earliest);
            parts.push(format!("t={:.2}", time.as_secs_f64()));
        }
        if !lesson.continuous {
            parts.push("present".into());
        }
        parts.extend(changes.iter().map(|change| Link::query(vec![change.written()])));
        parts.join("&")
    }

    /// The query of the puzzle itself, whatever moves somebody has made in it.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn puzzle_link(&self) -> String {
        Link::write(&self.for_link(self.run().chosen_settings()), Default::default())
    }

    /// The query for the address bar. A game or a list is kept apart from it.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn address(&self) -> String {
        if (self.game().is_some() && self.lesson().is_none()) || self.review().is_some() {
            return self.puzzle_link();
        }
        self.link(self.is_paused() || self.lesson().is_some()).text
    }
}

/// The flags for those of the values that a film can show.
pub(super) fn as_flags(values: impl IntoIterator<Item = (Setting, String)>) -> impl Iterator<Item = String> {
    let filmed = values.into_iter().filter(|(setting, _)| setting.scope() <= Scope::Picture);
    filmed.flat_map(|(setting, value)| [format!("--{}", setting.name()), value])
}

fn quote(word: &str, shell: Shell) -> Result<String> {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || r"-_./:\+".contains(character);
    // Inside double quotes, one or the other of the Windows shells still acts on these.
    let is_active = |character: char| character.is_control() || "\"%$`!“”„".contains(character);
    match shell {
        Shell::Posix if let Ok(quoted) = shlex::try_quote(word) => Ok(quoted.into()),
        Shell::Windows if !word.is_empty() && word.chars().all(is_plain) => Ok(word.into()),
        Shell::Windows if !word.contains(is_active) && !word.ends_with('\\') => Ok(format!("\"{word}\"")),
        _ => refuse!("cannot-quote", word = quoted(word)),
    }
}
