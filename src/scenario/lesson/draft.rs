//! A lesson that is being built in the overlay. It is edited as TOML, so comments and all other keys stay as they are.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

use super::new_shot::{Still, shot_ending_on};
use super::renaming::rename_files;
use super::shots::Opening;
use super::writing::{spelling_in, state_differences};
use super::{Folders, Lesson, MAX_BYTES, with_plain_line_ends};
use crate::error::{Error, Result, refuse};
use crate::scenario::Shot;
use crate::text::{Named, named_values};

/// In format 1 a caption is drawn just as it is typed.
const BLANK: &str = "format = 1\n";

const MOST_UNDONE: usize = 50;

named_values! {
    /// The keys of a shot that have a text field in the editor.
    ShotKey { Caption = "caption", Duration = "duration", }
}

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// A shot that ends on this picture. It plays there from the last shot if it can.
    Add(Box<Still>),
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
    /// The file that it was opened from, or last saved in.
    pub file: Option<PathBuf>,
    /// Its text at that time.
    pub(super) saved: String,
    /// The undo history: its text before each edit, oldest first.
    earlier: Vec<String>,
}

impl Default for Draft {
    fn default() -> Self {
        let lesson = Lesson { name: "lesson.toml".into(), text: BLANK.into(), ..Lesson::default() };
        Self { lesson, captions: Vec::new(), file: None, saved: BLANK.into(), earlier: Vec::new() }
    }
}

impl Draft {
    pub fn of(file: Option<PathBuf>, folders: Folders, text: &str) -> Result<Self> {
        let mut draft = Self { saved: with_plain_line_ends(text), ..Self::default() };
        if let Some(file) = &file {
            draft.lesson.name = file.to_string_lossy().into();
        }
        draft.lesson.folders = folders;
        draft.read(&draft.saved.clone())?;
        Ok(Self { file, ..draft })
    }

    pub fn is_unsaved(&self) -> bool {
        self.lesson.text != self.saved
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether a file that holds `text` is still as it was when it was opened or saved here.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn has_saved(&self, text: &str) -> bool {
        with_plain_line_ends(text) == self.saved
    }

    /// The draft once it is in the file `path`, where the files that it names have these new names.
    pub fn saved_as(&self, path: PathBuf, new_names: &HashMap<PathBuf, String>) -> Result<Self> {
        let folders = Folders { own: path.with_file_name(""), ..self.lesson.folders.clone() };
        if new_names.is_empty() {
            let saved = Self::of(Some(path), folders, &self.lesson.text)?;
            return Ok(Self { earlier: self.earlier.clone(), ..saved });
        }
        // The earlier texts have the old names, so there is no undoing across this.
        let mut document = parse(&self.lesson.text)?;
        rename_files(&mut document, new_names);
        Self::of(Some(path), folders, &document.to_string())
    }

    /// The lesson's warnings, without the file name and line number, since the author doesn't see the file.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.lesson.notes.iter().filter_map(|note| Some(note.strip_prefix(&self.lesson.name)?.split_once(": ")?.1))
    }

    pub fn edited(&self, edit: Edit) -> Result<Self> {
        let mut next = self.clone();
        let mut document = parse(&self.lesson.text)?;
        let mut tables = Vec::from_iter(shot_tables(&document).cloned());
        if tables.len() != self.lesson.film.shots.len() {
            refuse!("draft-needs-sections");
        }
        let mut openings = self.lesson.openings.clone();
        // The shots as they were, in their new order.
        let mut originals = Vec::from_iter(&self.lesson.film.shots);
        // The shots that now follow another, and so would inherit other settings.
        let disturbed = match edit {
            Edit::Add(still) => {
                let (table, opening) = shot_ending_on(*still, self.lesson.sequel.as_ref());
                tables.push(table);
                openings.push(opening);
                originals.len()..tables.len()
            }
            Edit::Swap(index) if index + 1 < tables.len() => {
                tables.swap(index, index + 1);
                openings.swap(index, index + 1);
                originals.swap(index, index + 1);
                index..index + 3
            }
            Edit::Delete(index) if index < tables.len() => {
                tables.remove(index);
                openings.remove(index);
                originals.remove(index);
                index..index + 1
            }
            Edit::Set(index, key, text) if index < tables.len() => {
                set_key(&mut tables[index], key.name(), text.trim());
                0..0
            }
            Edit::Undo => {
                if let Some(text) = next.earlier.pop() {
                    next.read(&text)?;
                }
                return Ok(next);
            }
            _ => return Ok(next),
        };
        self.preserve_openings(&mut document, &mut tables, &openings, disturbed)?;
        next.read(&with_shots(&mut document, &tables))?;
        let keeps_positions =
            originals.iter().zip(&next.lesson.film.shots).all(|(old, new)| show_the_same_positions(old, new));
        if !keeps_positions {
            refuse!("edit-would-move-discs");
        }
        next.earlier.push(self.lesson.text.clone());
        next.earlier.drain(..next.earlier.len().saturating_sub(MOST_UNDONE));
        Ok(next)
    }

    /// Adds to each disturbed shot the keys that make it begin as in `openings`, whatever it would inherit.
    fn preserve_openings(
        &self,
        document: &mut DocumentMut,
        tables: &mut [Table],
        openings: &[Opening],
        disturbed: Range<usize>,
    ) -> Result<()> {
        for index in disturbed.start..disturbed.end.min(tables.len()) {
            // An empty shot in this one's place shows what it would inherit.
            let with_empty_shot = with_shots(document, &tables[..index]) + "\n[[shot]]\nduration = 0.001\n";
            if let Some(inherited) = Lesson::parse(&self.lesson.name, &with_empty_shot, &[])?.openings.last() {
                state_differences(&mut tables[index], &openings[index], inherited);
            }
        }
        Ok(())
    }

    fn read(&mut self, text: &str) -> Result<()> {
        if text.len() > MAX_BYTES {
            refuse!("draft-too-large", limit = MAX_BYTES / 1024);
        }
        let document = parse(text)?;
        let lesson = match spelling_in(&document, "shot") {
            Some(_) => Lesson::parse(&self.lesson.name, text, &[])?,
            None => Lesson { name: self.lesson.name.clone(), text: text.into(), ..Lesson::default() },
        };
        self.lesson = Lesson { folders: std::mem::take(&mut self.lesson.folders), ..lesson };
        self.captions = shot_tables(&document).map(caption_of).collect();
        Ok(())
    }
}

fn show_the_same_positions(one: &Shot, other: &Shot) -> bool {
    let ends = |shot: &Shot| [shot.from, shot.until].map(|end| shot.scenario.plan.position_at(end.played));
    ends(one) == ends(other)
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

/// Sets a key, or removes it if the text is empty. A comment after the old value stays.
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

/// Replaces the document's shots, and returns its text.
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
