//! Reads a lesson file into a film.

pub(crate) mod built_in;
mod camera;
mod captions;
#[cfg(all(test, feature = "app"))]
mod directing_tests;
#[cfg(feature = "app")]
mod draft;
#[cfg(feature = "app")]
mod kept_draft;
#[cfg(feature = "app")]
mod keys;
mod marks;
mod named_files;
#[cfg(feature = "app")]
mod new_shot;
mod own_moves;
mod programs;
#[cfg(feature = "app")]
mod question_edits;
#[cfg(test)]
mod question_tests;
mod questions;
#[cfg(feature = "app")]
mod renaming;
mod section;
#[cfg(feature = "app")]
mod shot_list;
mod shots;
mod sounds;
mod times;
mod translation;
#[cfg(test)]
mod translation_tests;
mod typing;
#[cfg(feature = "app")]
mod updated_shot;
mod views;
#[cfg(feature = "app")]
mod writing;

use std::collections::HashMap;
#[cfg(not(target_arch = "wasm32"))]
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use toml::Spanned;
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use super::{Change, Film, Music, Setting, Settings, Target, Timing, changes_setting};
use crate::error::{Error, Result, refuse};
use crate::messages::Language;
use crate::text::{Pronunciations, decoded, is_unmarked_utf_16, nearest, parse_whole, quoted};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use named_files::NamedFile;
pub(crate) use named_files::{FileKind, Folders, LessonFile};
pub(crate) use own_moves::parse_moves;
pub(crate) use programs::ProgramRun;
use programs::Programs;
#[cfg(feature = "app")]
pub(crate) use question_edits::{QuestionEdit, QuestionKind};
use section::{Section, Source, line_at};
use shots::Opening;
use translation::Translating;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use translation::Translation;
pub(crate) use translation::{ScriptSource, TranslationFile, Words};
#[cfg(feature = "app")]
pub(crate) use {
    draft::{Draft, Edit, ShotKey},
    new_shot::Still,
    writing::write_set_up,
};

const NEWEST_FORMAT: u128 = 2;
/// From this format on, texts may have markup.
const FIRST_FORMAT_WITH_MARKUP: u128 = 2;
const MAX_BYTES: usize = 256 * 1024;
const MAX_SHOTS: usize = 500;
const LESSON_KEYS: &[&str] = &["format", "title", "font", "typeface", "music", "pronounce", "set-up", "shot", "mark"];

/// Something in a lesson that is checked later, with the place where it stands: `talk.toml:12`.
#[derive(Clone, Debug)]
pub(crate) struct Located<T> {
    pub place: String,
    pub value: T,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Lesson {
    /// The file, or the name of a built-in lesson.
    pub name: String,
    pub title: String,
    pub film: Film,
    /// The settings that override the file's own.
    pub overrides: Vec<Change>,
    /// Whether the file or an override names `spoilers` anywhere. If not, the viewer's own choice holds.
    pub sets_spoilers: bool,
    /// Warnings about what the author may not have meant.
    pub notes: Vec<String>,
    pub folders: Folders,
    pub font: Option<Located<PathBuf>>,
    pub typeface: Option<Located<PathBuf>>,
    pub pictures: Vec<Located<PathBuf>>,
    /// Each change of the music, with the shot at which it comes. `None` is silence.
    pub music: Vec<(usize, Option<Music>)>,
    pronunciations: Arc<Pronunciations>,
    pub programs: Programs,
    /// Whether a synthetic voice speaks the shots that have no recording.
    narrates: bool,
    /// How each shot begins.
    openings: Vec<Opening>,
    /// The timing of each shot's speech, by the shot's index, once the sounds have been loaded.
    timings: HashMap<usize, Timing>,
    /// The TOML source, kept so that it can be read again with those lengths, or edited.
    pub text: String,
    /// The language that it is wanted in, and the one that it says it is written in.
    pub language: Language,
    own_language: Option<Language>,
    /// Those of an author's own lesson. A built-in one has them in the languages' folders.
    pub translations: Vec<TranslationFile>,
    translating: Option<Arc<Translating>>,
    /// All that there is to translate, in the order in which it is read.
    pub words: Vec<Words>,
    /// In a saved set-up, the settings at the top. The window opens those, and only a render plays the shots.
    pub set_up: Option<Settings>,
    /// The characters of every text that will be drawn.
    pub texts: Vec<Located<String>>,
    /// What the marks and the camera name, each with its shot. A mark at the top has none.
    pub targets: Vec<Located<(Target, Option<usize>)>>,
}

impl Lesson {
    /// Opens a file or, if there is none of that name, a built-in lesson; `-` is standard input.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn open(file: &LessonFile, narrates: bool) -> Result<Self> {
        let LessonFile { path, overrides, roots } = file.clone();
        let name = path.to_string_lossy();
        let (name, text) = if name == "-" {
            (&*name, Self::read_text(&name, Ok(std::io::stdin()))?)
        } else if !path.is_file() && Self::is_plain_name(&name) {
            Self::source(&name).map(|(name, text)| (name, text.into()))?
        } else {
            (&*name, Self::read_text(&name, File::open(&path))?)
        };
        let folders = Folders { own: path.with_file_name(""), roots };
        let language = Settings::with(&overrides).look.language.unwrap_or_default();
        let translations = if path.is_file() { Self::translations_beside(name) } else { Vec::new() };
        Self { name: name.into(), text, folders, overrides, narrates, language, translations, ..Self::default() }
            .parsed()
    }

    /// Whether the name has no folder and no extension, like a built-in lesson's.
    pub fn is_plain_name(name: &str) -> bool {
        !name.contains(['/', '\\', '.'])
    }

    pub fn read_text(name: &str, file: std::io::Result<impl Read>) -> Result<String> {
        let mut bytes = Vec::new();
        file.and_then(|file| decoded(file).take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Error::input(say!("lesson-unreadable", name, error)))?;
        if bytes.len() > MAX_BYTES {
            refuse!("lesson-too-large", name, limit = MAX_BYTES / 1024);
        }
        if is_unmarked_utf_16(&bytes) {
            return Err(Error::input(say!("unmarked-utf-sixteen")).within(name));
        }
        let text = str::from_utf8(&bytes).map_err(|error| {
            let line = line_at(&bytes, error.valid_up_to());
            Error::input(say!("lesson-not-unicode", name, line))
        })?;
        // Text pasted on a Mac may have its accents as characters of their own.
        Ok(text.nfc().collect())
    }

    pub fn built_in(name: &str, overrides: &[Change]) -> Result<Self> {
        let (name, source) = Self::source(name)?;
        Self::parse(name, source, overrides)
    }

    /// The name and the text of a built-in lesson.
    pub fn source(name: &str) -> Result<(&'static str, &'static str)> {
        built_in::all().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names = Vec::from_iter(built_in::all().map(|(name, _)| name));
            let list = names.join(", ");
            let hint = nearest(name, names);
            Error::input(say!("unknown-lesson", name = quoted(name), list, hint))
        })
    }

    pub fn parse(name: &str, text: &str, overrides: &[Change]) -> Result<Self> {
        Self { name: name.into(), text: text.into(), overrides: overrides.to_vec(), ..Self::default() }.parsed()
    }

    /// The same lesson, now that it is known how long each shot's speech is.
    pub fn timed(self, timings: HashMap<usize, Timing>) -> Result<Self> {
        Self { timings, ..self }.read_again()
    }

    /// Reads the text again, with all that has been learnt since about its speech and its programs.
    pub fn read_again(self) -> Result<Self> {
        let Self { name, text, folders, overrides, narrates, timings, programs, film, language, translations, .. } =
            self;
        let film = Film { assets: film.assets, ..Film::default() };
        let programs = programs.known();
        Self {
            name,
            text,
            folders,
            overrides,
            narrates,
            timings,
            programs,
            film,
            language,
            translations,
            ..Self::default()
        }
        .parsed()
    }

    /// A translated lesson is read in its own words first, since those name its questions and its times.
    fn parsed(self) -> Result<Self> {
        let Some(translation) = self.translation()? else { return self.read_sections() };
        let original = Self { narrates: false, timings: HashMap::new(), ..self.clone() }.read_sections()?;
        let translating = Some(Arc::new(Translating { translation, original: original.film }));
        let translated = Self { translating, ..self.clone() }.read_sections();
        Ok(Self { words: original.words, ..translated.map_err(|error| self.blame_translation(error))? })
    }

    fn read_sections(self) -> Result<Self> {
        let name = &self.name.clone();
        let text = &with_plain_line_ends(&self.text);
        let mut source = Source::new(name, text);
        source.translating = self.translating.clone();
        let document = parse_toml(text, &source)?;
        let format =
            Section::new(document.get_ref(), 0, &source).read("format", |format| match parse_whole(format) {
                Some(number @ 1..=NEWEST_FORMAT) => Ok(number),
                _ => refuse!("lesson-is-newer", format = quoted(format)),
            })?;
        source.has_markup = format.is_some_and(|format| format >= FIRST_FORMAT_WITH_MARKUP);

        let top = Section::new(document.get_ref(), 0, &source);
        let pronunciations = match &self.translating {
            Some(translating) => translating.translation.pronunciations.clone(),
            None => sounds::read_pronunciations(&top)?,
        };
        let mut lesson = Self {
            title: top.read("title", |title| Ok(top.translated(section::short(title)?)))?.unwrap_or_default(),
            pronunciations: Arc::new(pronunciations),
            font: top.located("font", |path| Ok(path.into()))?,
            typeface: top.located("typeface", |path| Ok(path.into()))?,
            ..self
        };
        lesson.read_music(&top)?;
        let shots = top.sections("shot")?;
        if top.has("ask") {
            refuse!("ask-needs-section", place = top.place_of("ask"));
        }
        let settings = top.changes(LESSON_KEYS, &[])?;
        lesson.own_language = Settings::with(&settings).look.language.or(lesson.is_built_in().then(Language::english));
        if !(1..=MAX_SHOTS).contains(&shots.len()) {
            refuse!("lesson-shot-count", place = top.place_of("shot"), limit = MAX_SHOTS);
        }
        if top.read("set-up", super::change::switch)? == Some(true) {
            lesson.set_up = Some(Settings::with(&settings).edited(&lesson.overrides)?);
        }
        let names_spoilers = |section: &Section| section.has(Setting::Spoilers.name());
        let is_overridden = changes_setting(&lesson.overrides, Setting::Spoilers);
        lesson.sets_spoilers = is_overridden || names_spoilers(&top) || shots.iter().any(names_spoilers);
        lesson.add_shots(&top, &settings, &shots)?;
        // Only a lesson has a way to ask before its program runs.
        lesson.set_up.take_if(|settings| settings.program.is_some());
        lesson.note_on_captions(&shots);
        lesson.add_marks(&top, &shots)?;
        lesson.notes.extend(source.notes.take());
        lesson.words = source.words.take();
        Ok(lesson)
    }
}

fn parse_toml<'a>(text: &'a str, source: &Source) -> Result<Spanned<DeTable<'a>>> {
    DeTable::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line = text.lines().nth(line_at(text.as_bytes(), offset) - 1).unwrap_or_default();
        let problem = typing::explain(line).unwrap_or_else(|| error.message().trim().into());
        Error::input(say!("toml-problem", place = source.place(offset), problem, line = quoted(line)))
    })
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
