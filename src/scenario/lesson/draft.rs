//! A lesson that is being built in the overlay. It is edited as TOML, so comments and all other keys stay as they are.

use std::collections::HashMap;
use std::path::PathBuf;

use toml_edit::{DocumentMut, Item, Table};

use super::keys::{has_key, item_in, set_text};
use super::new_shot::Still;
use super::question_edits::{QuestionEdit, WrittenQuestion};
use super::renaming::rename_files;
use super::section::short;
use super::shot_list::{ShotList, shot_tables};
use super::{FIRST_FORMAT_WITH_MARKUP, Folders, Lesson, MAX_BYTES, with_plain_line_ends};
use crate::error::{Error, Result, refuse};
use crate::text::{Named, RichText, named_values, parse_whole};

/// In format 1 a caption is drawn just as it is typed.
const BLANK: &str = "format = 1\n";

const MOST_UNDONE: usize = 50;

named_values! {
    /// The keys of a shot that have a text field in the editor.
    ShotKey { Caption = "caption", Duration = "duration", }
}

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// A new shot in this place, which ends on this picture. It plays there from the shot before it if it can.
    Insert(usize, Box<Still>),
    /// Makes a shot end on this picture.
    Update(usize, Box<Still>),
    /// Exchanges a shot with the next.
    Swap(usize),
    Delete(usize),
    /// An empty text removes the key.
    Set(usize, ShotKey, String),
    Question(usize, QuestionEdit),
    /// The lesson's title. An empty text removes it.
    Title(String),
    Undo,
}

#[derive(Clone, Debug)]
struct PastEdit {
    edit: Edit,
    text_before: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    /// Without its assets. It may have no shots.
    pub lesson: Lesson,
    /// Each shot's caption and question, as they are written.
    pub captions: Vec<String>,
    pub questions: Vec<WrittenQuestion>,
    /// The file that it was opened from, or last saved in.
    pub file: Option<PathBuf>,
    /// Its text at that time.
    pub(super) saved: String,
    title: String,
    has_markup: bool,
    /// The undo history, oldest first.
    earlier: Vec<PastEdit>,
}

impl Default for Draft {
    fn default() -> Self {
        let lesson = Lesson { name: "lesson.toml".into(), text: BLANK.into(), ..Lesson::default() };
        Self {
            lesson,
            captions: Vec::new(),
            questions: Vec::new(),
            file: None,
            saved: BLANK.into(),
            title: String::new(),
            has_markup: false,
            earlier: Vec::new(),
        }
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

    /// As it is written, and empty if there is none.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether the two are the same text in the same place, whatever their histories.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.file == other.file && self.lesson.folders == other.lesson.folders && self.lesson.text == other.lesson.text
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

    /// A caption that is being typed, over a puzzle of this many sizes. Markup that can't be drawn yet stays plain.
    pub fn read_caption(&self, typed: &str, sizes: u8) -> RichText {
        let text = short(typed).unwrap_or_else(|_| typed.into());
        let has_its_discs = |caption: &RichText| caption.largest_disc().is_none_or(|size| size <= sizes);
        match RichText::parse(&text) {
            Ok(caption) if self.has_markup && has_its_discs(&caption) => caption,
            _ => RichText::plain(&text),
        }
    }

    /// An edit of a shot that does not exist changes nothing.
    pub fn edited(&self, edit: Edit) -> Result<Self> {
        let mut next = self.clone();
        let mut document = parse(&self.lesson.text)?;
        let mut shots = ShotList::of(&self.lesson, &document)?;
        let count = self.lesson.film.shots.len();
        match &edit {
            Edit::Insert(index, still) if *index <= count => shots.insert(*index, still)?,
            Edit::Update(index, still) if *index < count => shots.update(*index, still)?,
            Edit::Swap(index) if index + 1 < count => shots.swap(*index)?,
            Edit::Delete(index) if *index < count => shots.delete(*index)?,
            Edit::Set(index, key, text) if *index < count => shots.set(*index, key.name(), text),
            Edit::Question(index, edit) if *index < count => shots.edit_question(*index, edit)?,
            Edit::Title(title) => set_text(document.as_table_mut(), "title", &short(title)?),
            Edit::Undo => {
                if let Some(past) = next.earlier.pop() {
                    next.read(&past.text_before)?;
                }
                return Ok(next);
            }
            _ => return Ok(next),
        }
        next.read(&shots.written_in(&document))?;
        if !shots.has_same_positions_in(&next.lesson) {
            refuse!("edit-would-move-discs");
        }
        if next.lesson.text != self.lesson.text {
            next.earlier.push(PastEdit { edit, text_before: self.lesson.text.clone() });
            next.earlier.drain(..next.earlier.len().saturating_sub(MOST_UNDONE));
        }
        Ok(next)
    }

    /// The shot that would be the current one after an edit. It is one too many if the last shot has been deleted.
    pub fn current_after(&self, edit: &Edit, current: Option<usize>) -> Option<usize> {
        let count = self.lesson.film.shots.len();
        match (edit, current) {
            (Edit::Insert(index, _) | Edit::Update(index, _), _) => Some(*index),
            (Edit::Swap(index), Some(shot)) if shot == *index && shot + 1 < count => Some(shot + 1),
            (Edit::Swap(index), Some(shot)) if shot == index + 1 => Some(*index),
            (Edit::Delete(index), Some(shot)) if shot > *index => Some(shot - 1),
            (Edit::Undo, _) => self.current_after_undo(current),
            _ => current,
        }
    }

    fn current_after_undo(&self, current: Option<usize>) -> Option<usize> {
        match (self.earlier.last().map(|past| &past.edit), current) {
            (Some(Edit::Insert(index, _)), Some(shot)) if shot >= *index => Some(shot.saturating_sub(1)),
            (Some(Edit::Update(index, _) | Edit::Delete(index)), _) => Some(*index),
            (Some(swap @ Edit::Swap(_)), _) => self.current_after(swap, current),
            _ => current,
        }
    }

    fn read(&mut self, text: &str) -> Result<()> {
        if text.len() > MAX_BYTES {
            refuse!("draft-too-large", limit = MAX_BYTES / 1024);
        }
        let document = parse(text)?;
        let top = document.as_table();
        let lesson = if has_key(top, "shot") {
            Lesson::parse(&self.lesson.name, text, &[])?
        } else {
            Lesson { name: self.lesson.name.clone(), text: text.into(), ..Lesson::default() }
        };
        self.lesson = Lesson { folders: std::mem::take(&mut self.lesson.folders), ..lesson };
        self.captions = shot_tables(&document).map(caption_of).collect();
        self.questions = shot_tables(&document).map(WrittenQuestion::of).collect();
        self.title = item_in(top, "title").and_then(Item::as_str).unwrap_or(self.lesson.title.as_str()).to_owned();
        self.has_markup = format_of(top).is_some_and(|format| format >= FIRST_FORMAT_WITH_MARKUP);
        Ok(())
    }
}

fn parse(text: &str) -> Result<DocumentMut> {
    text.parse().map_err(|error: toml_edit::TomlError| Error::input(error.message()))
}

fn format_of(top: &Table) -> Option<u128> {
    let format = item_in(top, "format")?;
    match format.as_integer() {
        Some(number) => number.try_into().ok(),
        None => parse_whole(format.as_str()?),
    }
}

fn caption_of(shot: &Table) -> String {
    let Some(caption) = item_in(shot, "caption") else { return String::new() };
    let lines = caption.as_array().into_iter().flatten().filter_map(|line| line.as_str());
    Vec::from_iter(caption.as_str().into_iter().chain(lines)).join(" ")
}
