//! The parts of a lesson's TOML, with keys that know their lines.

use std::cell::RefCell;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::translation::{Cues, Translating, has_words};
use super::{Located, Words, typing};
use crate::error::{Error, Result, refuse};
use crate::scenario::{Change, SETTINGS, Setting};
use crate::text::markup::Dollars;
use crate::text::{RichText, nearest, quoted};

const MAX_TEXT: usize = 400;

pub(super) struct Source<'a> {
    name: &'a str,
    text: &'a str,
    line_ends: Vec<usize>,
    pub has_markup: bool,
    pub notes: RefCell<Vec<String>>,
    pub translating: Option<Arc<Translating>>,
    pub words: RefCell<Vec<Words>>,
}

impl<'a> Source<'a> {
    pub fn new(name: &'a str, text: &'a str) -> Self {
        let line_ends = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
        Self {
            name,
            text,
            line_ends,
            has_markup: false,
            notes: RefCell::default(),
            translating: None,
            words: RefCell::default(),
        }
    }

    pub fn place(&self, offset: usize) -> String {
        format!("{}:{}", self.name, self.line_ends.partition_point(|&end| end < offset) + 1)
    }
}

pub(super) fn line_at(text: &[u8], offset: usize) -> usize {
    memchr::memchr_iter(b'\n', &text[..offset.min(text.len())]).count() + 1
}

/// The top of the file, a shot, a mark or a camera.
pub(super) struct Section<'a> {
    table: &'a DeTable<'a>,
    pub offset: usize,
    source: &'a Source<'a>,
}

impl<'a> Section<'a> {
    pub fn new(table: &'a DeTable<'a>, offset: usize, source: &'a Source<'a>) -> Self {
        Self { table, offset, source }
    }

    /// A key may be written in any case, and a setting by its other name.
    fn values(&self, wanted: &str) -> impl Iterator<Item = &'a Spanned<DeValue<'a>>> {
        let matches = move |key: &str| {
            key.eq_ignore_ascii_case(wanted) || Setting::find(key).is_some_and(|setting| setting.name() == wanted)
        };
        self.table.iter().filter(move |(key, _)| matches(key.get_ref())).map(|(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.values(key).next().is_some()
    }

    pub fn place_of(&self, key: &str) -> String {
        self.source.place(self.values(key).next().map_or(self.offset, |value| value.span().start))
    }

    /// Prefixes an error with the file and line of the setting that it is about.
    pub fn blame(&self, error: Error) -> Error {
        let place = self.place_of(error.setting().unwrap_or_default());
        error.within(place)
    }

    pub fn note(&self, key: &str, note: &str) {
        self.source.notes.borrow_mut().push(format!("{}: {note}", self.place_of(key)));
    }

    /// For a note that one place in the file is enough for.
    pub fn note_once(&self, key: &str, note: &str) {
        if !self.source.notes.borrow().iter().any(|earlier| earlier.ends_with(note)) {
            self.note(key, note);
        }
    }

    /// Whether this key stands anywhere inside it, at any depth.
    pub fn holds(&self, key: &str) -> bool {
        self.table.iter().any(|(_, value)| holds(value.get_ref(), key))
    }

    /// A list of lists.
    pub fn read_rows<T>(&self, key: &str, parse: impl FnOnce(Vec<Vec<String>>) -> Result<T>) -> Result<Option<T>> {
        let row = |row: &Spanned<DeValue>| items_of(row).iter().map(|item| as_text(item.get_ref())).collect();
        self.with_value(key, |value| match value {
            DeValue::Array(rows) => parse(rows.iter().map(row).collect::<Result<_>>()?),
            _ => parse(Vec::new()),
        })
    }

    /// A list of texts, of which any may be a table that has its text under `text_key`.
    pub fn entries(&self, key: &str, text_key: &str) -> Result<Vec<Entry<'a>>> {
        let mut entries = Vec::new();
        for item in self.values(key).flat_map(items_of) {
            let place = self.source.place(item.span().start);
            let table = item.get_ref().as_table().map(|table| Self::new(table, item.span().start, self.source));
            let value = table.as_ref().map_or(Some(item), |table| table.values(text_key).next());
            let Some(value) = value else { refuse!("entry-needs-key", place, key = text_key) };
            let text = as_text(value.get_ref()).map_err(|error| error.within(key).within(&place))?;
            entries.push(Entry { text, written: self.written(value), place, table });
        }
        Ok(entries)
    }

    fn written(&self, value: &Spanned<DeValue>) -> &'a str {
        self.source.text.get(value.span()).unwrap_or_default()
    }

    /// Refuses a value of this key in which TOML has eaten a backslash of the maths.
    pub fn check_maths(&self, key: &str, maths: &str) -> Result<()> {
        self.values(key).try_for_each(|value| check_backslashes(maths, self.written(value)))
    }

    /// A value as a list of texts; one that is no list is a list of one.
    pub fn read_list<T>(&self, key: &str, parse: impl FnOnce(Vec<String>) -> Result<T>) -> Result<Option<T>> {
        self.with_value(key, |value| match value {
            DeValue::Array(items) => parse(items.iter().map(|item| as_text(item.get_ref())).collect::<Result<_>>()?),
            other => parse(vec![as_text(other)?]),
        })
    }

    pub fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        self.with_value(key, |value| parse(&as_text(value)?))
    }

    fn with_value<T>(&self, key: &str, parse: impl FnOnce(&DeValue) -> Result<T>) -> Result<Option<T>> {
        let mut values = self.values(key);
        let Some(value) = values.next() else { return Ok(None) };
        if let Some(twin) = values.next() {
            let later = value.span().start.max(twin.span().start);
            refuse!("key-given-twice", place = self.source.place(later), key);
        }
        if let Some(note) = self.source.text.get(value.span()).and_then(typing::lost_backslash) {
            self.note(key, &note);
        }
        parse(value.get_ref()).map(Some).map_err(|error| error.within(key).within(self.place_of(key)))
    }

    pub fn located<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<Located<T>>> {
        Ok(self.read(key, parse)?.map(|value| Located { place: self.place_of(key), value }))
    }

    /// A text that will be drawn. A list is its lines.
    pub fn text(&self, key: &str) -> Result<Option<RichText>> {
        self.read_list(key, |lines| self.rich_text(key, &lines))
    }

    /// A list of texts that will be drawn.
    pub fn texts(&self, key: &str) -> Result<Vec<RichText>> {
        let read_each = |texts: Vec<String>| texts.chunks(1).map(|text| self.rich_text(key, text)).collect();
        Ok(self.read_list(key, read_each)?.unwrap_or_default())
    }

    fn rich_text(&self, key: &str, lines: &[String]) -> Result<RichText> {
        let text = short(&lines.join("\n"))?;
        // The word that keeps a time is a name, which the translation's cues use.
        if key != "word" {
            self.offer_for_translation(&text);
            if let Some(entry) = self.source.translating.as_ref().and_then(|own| own.translation.entry(&text)) {
                let translated = entry.text();
                let read = if self.source.has_markup {
                    RichText::parse(&translated)
                } else {
                    Ok(RichText::plain(&translated))
                };
                return read.map_err(|error| error.within(&entry.place));
            }
        }
        if !self.source.has_markup {
            if looks_like_markup(&text) {
                self.note(key, say!("note-markup-needs-format"));
            }
            return Ok(RichText::plain(&text));
        }
        lines
            .iter()
            .flat_map(|line| Dollars::all_in(line))
            .try_for_each(|maths| self.check_maths(key, maths.inside))?;
        RichText::parse(&text)
    }

    /// A text in the language that the lesson is being read in.
    pub fn translated(&self, text: String) -> String {
        self.offer_for_translation(&text);
        let entry = self.source.translating.as_ref().and_then(|own| own.translation.entry(&text));
        entry.map_or(text, |entry| entry.text())
    }

    fn offer_for_translation(&self, text: &str) {
        let mut words = self.source.words.borrow_mut();
        if words.iter().all(|own| own.text != text) && has_words(text) {
            words.push(Words { text: text.into(), cues: Vec::new() });
        }
    }

    /// A shot's script as it is written.
    pub fn written_script(&self) -> Option<String> {
        let read = |section: &Self, key| section.read_list(key, |lines| short(&lines.join("\n"))).ok().flatten();
        let question = || read(&self.table("ask")?, "question");
        read(self, "say").or_else(question).or_else(|| read(self, "caption"))
    }

    /// The cues that a translator has put into a shot's script.
    pub fn cues(&self) -> Option<Cues> {
        self.source.translating.as_ref()?.translation.entry(&self.written_script()?)?.read_cues(self.source.has_markup)
    }

    /// Notes that a script keeps the time of this name.
    pub fn offer_cue(&self, script: &str, name: String) {
        let mut words = self.source.words.borrow_mut();
        if let Some(own) = words.iter_mut().find(|own| own.text == script && !own.cues.contains(&name)) {
            own.cues.push(name);
        }
    }

    /// Each key exactly as it is spelt, with its text and its place. They are in the order of the file.
    pub fn pairs(&self) -> Result<Vec<(String, String, String)>> {
        let mut pairs = Vec::new();
        for key in self.keys() {
            let value = &self.table[key];
            let place = self.source.place(value.span().start);
            let DeValue::String(text) = value.get_ref() else { refuse!("translation-needs-text", place) };
            pairs.push((key.replace(typing::is_invisible, ""), text.replace(typing::is_invisible, ""), place));
        }
        Ok(pairs)
    }

    /// In the order of the file.
    pub fn keys(&self) -> Vec<&'a str> {
        let mut keys = Vec::from_iter(self.table.iter().map(|(key, _)| key));
        keys.sort_by_key(|key| key.span().start);
        keys.into_iter().map(|key| &**key.get_ref()).collect()
    }

    /// A name for a place that can't draw markup, such as a video's list of chapters. A stray `$` or `*` stays.
    pub fn plain_line(&self, key: &str) -> Result<Option<String>> {
        self.read(key, |text| {
            let line = self.translated(short(text)?).replace('\n', " ");
            match RichText::parse(&line) {
                Ok(marked_up) if self.source.has_markup => Ok(marked_up.to_string()),
                _ => Ok(line),
            }
        })
    }

    /// The table that a key holds, if it holds one.
    pub fn table(&self, key: &str) -> Option<Self> {
        self.values(key).find_map(|value| match value.get_ref() {
            DeValue::Table(table) => Some(Self::new(table, value.span().start, self.source)),
            _ => None,
        })
    }

    /// The sections `[[key]]`, in the order of the file however each is spelt.
    pub fn sections(&self, key: &str) -> Result<Vec<Self>> {
        let mut sections = Vec::new();
        for value in self.values(key) {
            for item in items_of(value) {
                let DeValue::Table(table) = item.get_ref() else {
                    refuse!("key-needs-section", place = self.source.place(item.span().start), key);
                };
                sections.push(Self::new(table, item.span().start, self.source));
            }
        }
        sections.sort_by_key(|section| section.offset);
        Ok(sections)
    }

    /// Refuses any key but these.
    pub fn allow_only(&self, own: &[&str]) -> Result<()> {
        self.others(own).next().map_or(Ok(()), |(key, place)| unknown_key(key, &place, own, &[]))
    }

    /// The keys that are not among `own`, each with its place.
    fn others(&self, own: &[&str]) -> impl Iterator<Item = (&'a str, String)> {
        let is_own = move |key: &str| own.iter().any(|own| key.eq_ignore_ascii_case(own));
        let keys = self.table.iter().map(|(key, _)| key).filter(move |key| !is_own(key.get_ref()));
        keys.map(|key| (&**key.get_ref(), self.source.place(key.span().start)))
    }

    /// Every key that is not one of `own` must be a setting. One in `for_the_top` is refused as belonging at the top.
    pub fn changes(&self, own: &[&str], for_the_top: &[&str]) -> Result<Vec<Change>> {
        let change = |(key, place): (&str, String)| match Setting::find(key) {
            Some(setting) => {
                let text = match setting {
                    Setting::Versus => self.read_list(setting.name(), |rivals| Ok(rivals.join(";")))?,
                    _ => self.read(setting.name(), |text| Ok(text.to_owned()))?,
                };
                let text = text.unwrap_or_default();
                setting.parse(&text).map_err(|error| self.blame(error))
            }
            None if for_the_top.iter().any(|top| key.eq_ignore_ascii_case(top)) => {
                refuse!("key-belongs-at-top", place, key)
            }
            None => unknown_key(key, &place, own, &Vec::from_iter(SETTINGS.iter().map(|row| row.name))),
        };
        self.others(own).map(change).collect()
    }
}

/// An item of a list.
pub(super) struct Entry<'a> {
    text: String,
    /// As it stands in the file, with its quotes.
    written: &'a str,
    pub place: String,
    pub table: Option<Section<'a>>,
}

impl Entry<'_> {
    pub fn check_as_maths(&self) -> Result<&str> {
        check_backslashes(&self.text, self.written).map(|()| self.text.as_str())
    }
}

/// A value that is no list is a list of one.
fn items_of<'a, 'b>(value: &'a Spanned<DeValue<'b>>) -> &'a [Spanned<DeValue<'b>>] {
    if let DeValue::Array(items) = value.get_ref() { items } else { std::slice::from_ref(value) }
}

fn holds(value: &DeValue, key: &str) -> bool {
    match value {
        DeValue::Array(items) => items.iter().any(|item| holds(item.get_ref(), key)),
        DeValue::Table(table) => {
            table.iter().any(|(own, value)| own.get_ref().eq_ignore_ascii_case(key) || holds(value.get_ref(), key))
        }
        _ => false,
    }
}

fn unknown_key<T>(key: &str, place: &str, own: &[&str], settings: &[&str]) -> Result<T> {
    let hint = nearest(key, settings.iter().chain(own).copied());
    let keys = if settings.is_empty() {
        say!("valid-keys", keys = own.join(", "))
    } else {
        say!("valid-keys-or-setting", keys = own.join(", "))
    };
    refuse!("unknown-key", place, key = quoted(key), keys, hint)
}

fn looks_like_markup(text: &str) -> bool {
    let has_maths = text.split('$').nth(1).is_some_and(|maths| maths.contains(['^', '\\']));
    text.contains("{disc ") || has_maths
}

/// Refuses maths in which TOML has read a backslash as an escape, such as the `\t` of `\times` or the `\n` of `\neq`.
fn check_backslashes(maths: &str, written: &str) -> Result<()> {
    let is_eaten_n = |after: &str| {
        let letters = String::from_iter(after.chars().take_while(char::is_ascii_alphabetic));
        !letters.is_empty() && written.contains(&format!("\\n{letters}"))
    };
    let has_escapes = written.contains('"') && written.contains('\\');
    if has_escapes && (maths.contains(is_stray_control) || maths.split('\n').skip(1).any(is_eaten_n)) {
        refuse!("maths-in-double-quotes");
    }
    Ok(())
}

fn is_stray_control(character: char) -> bool {
    character.is_control() && character != '\n'
}

/// Refuses a text that is too long. Otherwise trims it, and turns control characters but line feeds into spaces.
pub(super) fn short(text: &str) -> Result<String> {
    if text.chars().count() > MAX_TEXT {
        refuse!("text-too-long", limit = MAX_TEXT);
    }
    Ok(text.trim().replace(is_stray_control, " "))
}

/// A value as it would be typed after a flag.
fn as_text(value: &DeValue) -> Result<String> {
    Ok(match value {
        DeValue::String(text) => text.replace(typing::is_invisible, ""),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Float(number) => number.to_string(),
        DeValue::Boolean(switch) => switch.to_string(),
        DeValue::Array(items) => {
            let nested = items.iter().any(|item| matches!(item.get_ref(), DeValue::Array(_)));
            let items = items.iter().map(|item| as_text(item.get_ref())).collect::<Result<Vec<_>>>()?;
            items.join(if nested { "/" } else { "," })
        }
        DeValue::Datetime(date) => date.to_string(),
        DeValue::Table(_) => refuse!("value-is-a-table"),
    })
}
