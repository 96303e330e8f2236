//! Reads a lesson file into a film.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::{Card, Change, Film, SETTINGS, Scenario, Setting, Settings};
use crate::error::{Error, Result, refuse};
use crate::text::{decoded, nearest, parse_whole, quoted};
use crate::timeline::{At, parse_duration};

pub(crate) const BUILT_IN: [(&str, &str); 4] = [
    ("recursion", include_str!("../../assets/lessons/recursion.toml")),
    ("doubled", include_str!("../../assets/lessons/doubled.toml")),
    ("adjacent", include_str!("../../assets/lessons/adjacent.toml")),
    ("legend", include_str!("../../assets/lessons/legend.toml")),
];

const FORMAT: u128 = 1;
const MAX_BYTES: usize = 256 * 1024;
const MAX_FONT_BYTES: u64 = 64 << 20;
const MAX_SHOTS: usize = 500;
const MAX_TEXT: usize = 400;
const LESSON_KEYS: &[&str] = &["format", "title", "font", "shot"];
const SHOT_KEYS: &[&str] = &["caption", "title", "subtitle", "until", "duration", "hold"];

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    /// The file, or the name of a built-in lesson.
    pub name: String,
    pub title: String,
    pub font: Option<PathBuf>,
    pub film: Film,
    /// What won over the file's own settings.
    pub overrides: Vec<Change>,
    /// Every text that will be drawn, after the place where it stands in the file.
    pub texts: Vec<(String, String)>,
}

impl Lesson {
    /// Opens a file or, if there is none of that name, a built-in lesson. `overrides` win over the lesson's settings.
    pub fn open(path: &Path, overrides: &[Change]) -> Result<Self> {
        let name = path.to_string_lossy();
        if !path.is_file() && !name.contains(['/', '\\', '.']) {
            return Self::built_in(&name, overrides);
        }
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(decoded)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Error::input(format!("cannot read the lesson {name}: {error}")))?;
        if bytes.len() > MAX_BYTES {
            refuse!("{name} is larger than the {} KiB that a lesson may be; split it", MAX_BYTES / 1024);
        }
        let text = str::from_utf8(&bytes).map_err(|error| {
            let line = line_at(&bytes, error.valid_up_to());
            Error::input(format!("{name}:{line}: this is neither UTF-8 nor UTF-16; save the file as UTF-8"))
        })?;
        // Text pasted on a Mac may have its accents as characters of their own.
        let mut lesson = Self::parse(&name, &text.nfc().collect::<String>(), overrides)?;
        lesson.font = lesson.font.map(|font| path.with_file_name("").join(font));
        Ok(lesson)
    }

    /// The lesson's own font, if it names one.
    pub fn read_font(&self, is_font: impl Fn(&[u8]) -> bool) -> Result<Option<Vec<u8>>> {
        let Some(path) = &self.font else { return Ok(None) };
        let problem = |what: String| Error::input(format!("{}: font: {} {what}", self.name, path.display()));
        let unreadable = |error| problem(format!("cannot be read: {error}"));
        let file = std::fs::metadata(path).map_err(unreadable)?;
        if !file.is_file() || file.len() > MAX_FONT_BYTES {
            return Err(problem(format!("must be a file of at most {} MiB", MAX_FONT_BYTES >> 20)));
        }
        let bytes = std::fs::read(path).map_err(unreadable)?;
        if is_font(&bytes) { Ok(Some(bytes)) } else { Err(problem("is not a TrueType or OpenType font".into())) }
    }

    pub fn built_in(name: &str, overrides: &[Change]) -> Result<Self> {
        let (name, source) = Self::source(name)?;
        Self::parse(name, source, overrides)
    }

    /// The name and the text of a built-in lesson.
    pub fn source(name: &str) -> Result<(&'static str, &'static str)> {
        BUILT_IN.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names = BUILT_IN.map(|(name, _)| name);
            let (list, hint) = (names.join(", "), nearest(name, names));
            Error::input(format!("there is no lesson {}; the built-in ones are {list}{hint}", quoted(name)))
        })
    }

    pub fn parse(name: &str, text: &str, overrides: &[Change]) -> Result<Self> {
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let place = |offset| format!("{name}:{}", line_at(text.as_bytes(), offset));
        let document = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = text.lines().nth(line_at(text.as_bytes(), offset) - 1).unwrap_or_default();
            Error::input(format!("{}: {} in {}", place(offset), error.message().trim(), quoted(line)))
        })?;
        let top = Section::new(document.get_ref(), 0, &place);
        top.read("format", |format| match parse_whole(format) {
            Some(FORMAT) => Ok(()),
            _ => refuse!("this release reads lessons of format {FORMAT}, not format {}; update hanoi", quoted(format)),
        })?;
        let mut lesson = Self {
            name: name.into(),
            title: top.read("title", short)?.unwrap_or_default(),
            font: top.read("font", |font| Ok(font.into()))?,
            film: Film::default(),
            overrides: overrides.to_vec(),
            texts: Vec::new(),
        };
        lesson.texts.push((top.place_of("title"), lesson.title.clone()));

        let settings = Settings::with(&top.changes(LESSON_KEYS)?);
        let mut scenario = Scenario::new(settings.edited(overrides)?).map_err(|error| top.blame(error))?;
        let mut playhead = scenario.start().map_err(|error| top.blame(error))?;

        let shots = match top.value("shot").map(Spanned::get_ref) {
            Some(DeValue::Array(shots)) if (1..=MAX_SHOTS).contains(&shots.len()) => shots,
            _ => refuse!("{}: a lesson needs 1 to {MAX_SHOTS} sections that begin with [[shot]]", top.place_of("shot")),
        };
        let mut event = scenario.settings.event.max(settings.event);
        for shot in shots.iter() {
            let DeValue::Table(table) = shot.get_ref() else {
                refuse!("{}: a shot is a section that begins with [[shot]]", place(shot.span().start));
            };
            let section = Section::new(table, shot.span().start, &place);
            let mut changes = section.changes(SHOT_KEYS)?;
            changes.retain(|change| overrides.iter().all(|other| other.setting() != change.setting()));
            let next = scenario.edited(&changes).map_err(|error| section.blame(error))?;
            if section.value("at").is_some() {
                (playhead, event) = (next.start().map_err(|error| section.blame(error))?, next.settings.event);
            } else if !next.plan.is(&scenario.plan) {
                (playhead, event) = Default::default();
            }
            scenario = next;
            event = lesson.add_shot(&section, &scenario, playhead, event)?;
            playhead = lesson.film.last_playhead().unwrap_or(playhead);
        }
        Ok(lesson)
    }

    /// Returns the event that the shot ends on.
    fn add_shot(
        &mut self,
        section: &Section,
        scenario: &Scenario,
        from: crate::timeline::Playhead,
        event: u16,
    ) -> Result<u16> {
        let until = section.read("until", |until| At::parse(until)?.resolve(scenario.plan.total()))?;
        let duration = section.read("duration", |duration| match parse_duration(duration)? {
            Duration::ZERO => refuse!("a shot must last longer than 0"),
            duration => Ok(duration),
        })?;
        let hold = section.read("hold", |hold| match parse_duration(hold)? {
            hold if duration.is_some_and(|duration| hold >= duration) => {
                refuse!("it is part of the duration, so it must be shorter")
            }
            hold => Ok(hold),
        })?;
        let (hold, mut letters) = (hold.unwrap_or_default(), 0);
        let [caption, title, subtitle] = ["caption", "title", "subtitle"].map(|key| {
            let text = section.read(key, short)?;
            letters += text.as_ref().map_or(0, |text| text.chars().count() as u64);
            self.texts.extend(text.clone().map(|text| (section.place_of(key), text)));
            Ok(text)
        });
        let until = until.unwrap_or(from);
        let time_to_read = Duration::from_millis(2000 + 60 * letters);
        let duration = duration.or((until.ticks() == from.ticks()).then_some(time_to_read + hold));
        let shot = self.film.push(scenario.clone(), from, until, duration, hold).map_err(|length| {
            let place = section.place_of("duration");
            Error::input(format!("{place}: the lesson {}; give a shorter duration", Film::too_long(&length)))
        })?;
        let first = if until.ticks() == from.ticks() { event } else { 0 };
        shot.events = [first, if section.value("event").is_some() { scenario.settings.event } else { first }];
        shot.caption = caption?;
        shot.card = match (title?, subtitle?) {
            (None, None) => None,
            (title, subtitle) => {
                Some(Card { title: title.unwrap_or_default(), subtitle: subtitle.unwrap_or_default() })
            }
        };
        Ok(shot.events[1])
    }
}

fn short(text: &str) -> Result<String> {
    if text.chars().count() > MAX_TEXT {
        refuse!("a text may have {MAX_TEXT} characters; split it over two shots");
    }
    Ok(text.trim().replace('\t', " "))
}

fn line_at(text: &[u8], offset: usize) -> usize {
    memchr::memchr_iter(b'\n', &text[..offset.min(text.len())]).count() + 1
}

/// The top of the file, or one shot: keys that know their lines.
struct Section<'a> {
    table: &'a DeTable<'a>,
    offset: usize,
    place: &'a dyn Fn(usize) -> String,
}

impl<'a> Section<'a> {
    fn new(table: &'a DeTable<'a>, offset: usize, place: &'a dyn Fn(usize) -> String) -> Self {
        Self { table, offset, place }
    }

    fn value(&self, wanted: &str) -> Option<&'a Spanned<DeValue<'a>>> {
        let matches = |key: &str| {
            key.eq_ignore_ascii_case(wanted) || Setting::named(key).is_ok_and(|setting| setting.name() == wanted)
        };
        self.table.iter().find(|(key, _)| matches(key.get_ref())).map(|(_, value)| value)
    }

    fn place_of(&self, key: &str) -> String {
        (self.place)(self.value(key).map_or(self.offset, |value| value.span().start))
    }

    fn blame(&self, error: Error) -> Error {
        let place = self.place_of(error.setting().unwrap_or_default());
        error.within(place)
    }

    fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        let value = self.value(key).map(|value| parse(&as_text(value.get_ref())?));
        value.transpose().map_err(|error| error.within(key).within(self.place_of(key)))
    }

    /// Every key that is not one of `own` must be a setting.
    fn changes(&self, own: &[&str]) -> Result<Vec<Change>> {
        let keys = self.table.iter().map(|(key, _)| key);
        let others = keys.filter(|key| !own.iter().any(|own| key.get_ref().eq_ignore_ascii_case(own)));
        others
            .map(|key| match Setting::named(key.get_ref()) {
                Ok(setting) => {
                    let text = self.read(setting.name(), |text| Ok(text.to_owned()))?.unwrap_or_default();
                    setting.parse(&text).map_err(|error| self.blame(error))
                }
                Err(_) => {
                    let hint = nearest(key.get_ref(), SETTINGS.iter().map(|row| row.name).chain(own.iter().copied()));
                    refuse!("{}: there is no key {} here{hint}", (self.place)(key.span().start), quoted(key.get_ref()))
                }
            })
            .collect()
    }
}

/// A value as it would be typed after a flag.
fn as_text(value: &DeValue) -> Result<String> {
    Ok(match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Float(number) => number.to_string(),
        DeValue::Boolean(switch) => switch.to_string(),
        DeValue::Array(items) => {
            let nested = items.iter().any(|item| matches!(item.get_ref(), DeValue::Array(_)));
            let items = items.iter().map(|item| as_text(item.get_ref())).collect::<Result<Vec<_>>>()?;
            items.join(if nested { "/" } else { "," })
        }
        DeValue::Datetime(_) | DeValue::Table(_) => refuse!("write a number, a list, or text in quotes"),
    })
}
