//! A lesson that is being built in the overlay. It is edited as TOML, so comments and all other keys stay as they are.

use std::path::PathBuf;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

use super::writing::{Opening, as_value, spelling_in, state_differences};
use super::{Lesson, MAX_BYTES};
use crate::error::{Error, Result, refuse};
use crate::scenario::Scenario;
use crate::text::{Named, named_values};
use crate::timeline::{At, Playhead};

/// In format 1 a caption is drawn just as it is typed.
const BLANK: &str = "format = 1\n";

const MOST_UNDONE: usize = 50;

/// The seconds that a new shot lasts, at least and at most.
const USUAL_LENGTH: [f64; 2] = [3.0, 10.0];

named_values! {
    /// The keys of a shot that have a field.
    ShotKey { Caption = "caption", Duration = "duration", }
}

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// A shot that ends on this picture. It plays there from the last shot if it can.
    Add(Box<Scenario>, Playhead),
    /// Exchanges a shot with the next.
    Swap(usize),
    Delete(usize),
    /// An empty text removes the key.
    Set(usize, ShotKey, String),
    Undo,
}

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    /// Without its assets. It may have no shots.
    pub lesson: Lesson,
    /// Each shot's caption, as it is written.
    pub captions: Vec<String>,
    saved: String,
    earlier: Vec<String>,
}

impl Default for Draft {
    fn default() -> Self {
        let lesson = Lesson { name: "lesson.toml".into(), text: BLANK.into(), ..Lesson::default() };
        Self { lesson, captions: Vec::new(), saved: BLANK.into(), earlier: Vec::new() }
    }
}

impl Draft {
    pub fn of(name: &str, folder: PathBuf, text: &str) -> Result<Self> {
        let (mut draft, text) = (Self::default(), text.replace("\r\n", "\n").replace('\r', "\n"));
        (draft.lesson.name, draft.lesson.folder) = (name.into(), folder);
        draft.read(&text)?;
        Ok(Self { saved: text, ..draft })
    }

    pub fn is_unsaved(&self) -> bool {
        self.lesson.text != self.saved
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Notes that `text` is now in the file `path`.
    pub fn saved_as(&mut self, path: PathBuf, text: String) {
        (self.lesson.name, self.lesson.folder) = (path.to_string_lossy().into(), path.with_file_name(""));
        self.saved = text;
    }

    pub fn edited(&self, edit: Edit) -> Result<Self> {
        let (mut next, mut document) = (self.clone(), parse(&self.lesson.text)?);
        let shots = &self.lesson.film.shots;
        let mut tables = Vec::from_iter(shot_tables(&document).cloned());
        if tables.len() != shots.len() {
            refuse!(
                "this lesson can be edited here only if each shot begins with [[shot]]; change that in a text editor"
            );
        }
        let mut openings =
            Vec::from_iter(shots.iter().map(|shot| Opening { scenario: shot.scenario.clone(), from: shot.from }));
        // The shots that now follow another, and so would inherit other settings.
        let disturbed = match edit {
            Edit::Add(scenario, at) => {
                let (table, opening) = self.shot_ending_at(*scenario, at);
                tables.push(table);
                openings.push(opening);
                shots.len()..tables.len()
            }
            Edit::Swap(index) if index + 1 < tables.len() => {
                tables.swap(index, index + 1);
                openings.swap(index, index + 1);
                index..index + 3
            }
            Edit::Delete(index) if index < tables.len() => {
                tables.remove(index);
                openings.remove(index);
                index..index + 1
            }
            Edit::Set(index, key, text) if index < tables.len() => {
                set_key(&mut tables[index], key.name(), text.trim());
                0..0
            }
            Edit::Undo if let Some(text) = next.earlier.pop() => return next.read(&text).map(|()| next),
            _ => return Ok(next),
        };
        for index in disturbed.start..disturbed.end.min(tables.len()) {
            let probe = with_shots(&mut document, &tables[..index]) + "\n[[shot]]\nduration = 0.001\n";
            if let Some(shot) = Lesson::parse(&self.lesson.name, &probe, &[])?.film.shots.pop() {
                let inherited = Opening { scenario: shot.scenario, from: shot.from };
                state_differences(&mut tables[index], &openings[index], &inherited);
            }
        }
        next.read(&with_shots(&mut document, &tables))?;
        next.earlier.push(self.lesson.text.clone());
        next.earlier.drain(..next.earlier.len().saturating_sub(MOST_UNDONE));
        Ok(next)
    }

    fn shot_ending_at(&self, scenario: Scenario, at: Playhead) -> (Table, Opening) {
        let goes_on =
            |last: &Scenario| last.puzzle.same_as(&scenario.puzzle) && last.settings.versus == scenario.settings.versus;
        let last = self.lesson.film.shots.last().filter(|last| goes_on(&last.scenario) && last.until < at);
        let (from, mut table) = (last.map_or(at, |last| last.until), Table::new());
        let [shortest, longest] = USUAL_LENGTH;
        let seconds = scenario.settings.speed.span(scenario.beats_at(from), scenario.beats_at(at)).seconds();
        table["duration"] = Item::Value(format!("{}s", seconds.clamp(shortest, longest).round()).into());
        if from < at {
            table["until"] = Item::Value(as_value(&At::from(at).to_string()));
        }
        (table, Opening { scenario, from })
    }

    fn read(&mut self, text: &str) -> Result<()> {
        if text.len() > MAX_BYTES {
            refuse!("a lesson may have {} KiB; begin another", MAX_BYTES / 1024);
        }
        let document = parse(text)?;
        let lesson = match spelling_in(&document, "shot") {
            Some(_) => Lesson::parse(&self.lesson.name, text, &[])?,
            None => Lesson { name: self.lesson.name.clone(), text: text.into(), ..Lesson::default() },
        };
        self.lesson = Lesson { folder: std::mem::take(&mut self.lesson.folder), ..lesson };
        self.captions = shot_tables(&document).map(caption_of).collect();
        Ok(())
    }
}

fn parse(text: &str) -> Result<DocumentMut> {
    text.parse().map_err(|error: toml_edit::TomlError| Error::input(error.message()))
}

fn shot_tables(document: &DocumentMut) -> impl Iterator<Item = &Table> {
    document.get("shot").and_then(Item::as_array_of_tables).into_iter().flat_map(ArrayOfTables::iter)
}

fn caption_of(shot: &Table) -> String {
    let Some(caption) = spelling_in(shot, "caption").map(|key| &shot[&key]) else { return String::new() };
    let lines = caption.as_array().into_iter().flatten().filter_map(|line| line.as_str());
    Vec::from_iter(caption.as_str().into_iter().chain(lines)).join(" ")
}

/// A comment after the old value stays.
fn set_key(shot: &mut Table, name: &str, text: &str) {
    let key = spelling_in(shot, name).unwrap_or(name.into());
    if text.is_empty() {
        shot.remove(&key);
        return;
    }
    let mut value = toml_edit::Value::from(text);
    if let Some(old) = shot.get(&key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    shot[&key] = Item::Value(value);
}

fn with_shots(document: &mut DocumentMut, shots: &[Table]) -> String {
    if shots.is_empty() {
        document.remove("shot");
    } else {
        document["shot"] = Item::ArrayOfTables(shots.iter().cloned().collect());
    }
    forget_positions(document);
    document.to_string()
}

/// A table remembers where it stood in the file, and would be written there again.
fn forget_positions(table: &mut Table) {
    table.set_position(None);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => forget_positions(inner),
            Item::ArrayOfTables(tables) => tables.iter_mut().for_each(forget_positions),
            Item::None | Item::Value(_) => {}
        }
    }
}
