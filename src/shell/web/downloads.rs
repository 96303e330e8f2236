//! A lesson that is named by its address. `web/lesson.js` fetches and decodes its files, and leaves them here.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use crate::assets::{self, Library, MAX_PICTURES};
use crate::error::{Error, Result, refuse};
use crate::messages::Language;
use crate::scenario::{Change, Draft, FileKind, Lesson, Picture, SampleStore, Shot, Timing, TranslationFile};

/// A picture's bytes are RGBA.
const BYTES_PER_PIXEL: u32 = 4;

struct Download {
    bytes: Vec<u8>,
    /// A picture's width in pixels. It is 0 for other kinds of file.
    width: u32,
}

/// By kind and name.
#[derive(Default)]
struct Downloads(HashMap<(String, String), Result<Download>>);

thread_local! {
    static DOWNLOADS: RefCell<Downloads> = RefCell::default();
}

impl Downloads {
    fn get(&self, kind: &str, name: &Path) -> Result<&Download> {
        let Some(download) = self.0.get(&(kind.into(), name.to_string_lossy().into())) else {
            refuse!("file-not-chosen")
        };
        download.as_ref().map_err(Error::clone)
    }

    fn lesson(&self, address: &str, overrides: &[Change]) -> Result<Lesson> {
        let file = self.get("lesson", Path::new(address)).map_err(|error| error.after(address))?;
        Ok(self.with_translations(Lesson::parse(
            address,
            &Lesson::read_text(address, Ok(&file.bytes[..]))?,
            overrides,
        )?))
    }

    /// `None` if it has not been asked for. A download that has failed is taken to mean that there is none.
    fn translation(&self, name: &str, language: Language) -> Option<TranslationFile> {
        let download = self.0.get(&("translation".into(), name.into()))?.as_ref().ok();
        let text = download.map(|file| Lesson::read_text(name, Ok(&file.bytes[..])).map(Arc::from));
        Some(TranslationFile { language, name: name.into(), text })
    }

    fn with_translations(&self, mut lesson: Lesson) -> Lesson {
        let find = |language| self.translation(&Lesson::name_of_translation(&lesson.name, language), language);
        lesson.translations = Language::all().filter_map(find).collect();
        lesson
    }
}

impl Library for Downloads {
    fn font(&self, path: &Path) -> Result<Vec<u8>> {
        Ok(self.get("font", path)?.bytes.clone())
    }

    fn program(&self, path: &Path) -> Result<Vec<u8>> {
        Ok(self.get("program", path)?.bytes.clone())
    }

    fn picture(&self, path: &Path) -> Result<Arc<Picture>> {
        let Download { bytes, width } = self.get("picture", path)?;
        let height = bytes.len() as u32 / BYTES_PER_PIXEL / width.max(&1);
        Ok(Arc::new(Picture::from_straight_alpha([*width, height], bytes.clone())))
    }

    fn sound(&self, path: &Path) -> Result<Box<dyn Read + '_>> {
        Ok(Box::new(&self.get("sound", path)?.bytes[..]))
    }

    fn narration(&self, _: &Shot) -> Result<(Box<dyn Read + '_>, Timing)> {
        refuse!("page-has-no-narrator")
    }

    fn sample_store(&self) -> io::Result<Box<dyn SampleStore>> {
        Ok(Box::new(Cursor::new(Vec::new())))
    }
}

/// A built-in lesson, or the one that has just been downloaded. Only that one's files stay here, for the editor.
pub(super) fn open_lesson(name: &str, overrides: &[Change]) -> Result<Lesson> {
    if Lesson::is_plain_name(name) {
        return Lesson::built_in(name, overrides);
    }
    let mut downloads = DOWNLOADS.take();
    let lesson = assets::load(downloads.lesson(name, overrides)?, &downloads)?;
    let names = Vec::from_iter(lesson.named_files().iter().map(|file| file.name.to_owned()));
    downloads.0.retain(|(_, name), _| names.iter().any(|named| named == Path::new(name)));
    DOWNLOADS.set(downloads);
    Ok(lesson)
}

/// Opens a lesson from the visitor's own disk. Its files stay here, since it may be edited and played again.
pub(super) fn open_own_lesson(name: &str, bytes: &[u8]) -> Result<Lesson> {
    let lesson = Lesson::parse(name, &Lesson::read_text(name, Ok(bytes))?, &[])?;
    with_assets(DOWNLOADS.with_borrow(|downloads| downloads.with_translations(lesson)))
}

pub(super) fn translation(name: &str, language: Language) -> Option<TranslationFile> {
    DOWNLOADS.with_borrow(|downloads| downloads.translation(name, language))
}

pub(super) fn with_assets(lesson: Lesson) -> Result<Lesson> {
    DOWNLOADS.with_borrow(|downloads| assets::load(lesson, downloads))
}

pub(super) fn check_draft(draft: &Draft) -> Result<()> {
    DOWNLOADS.with_borrow(|downloads| assets::check_draft(draft, downloads))
}

#[wasm_bindgen]
pub fn forget_files() {
    DOWNLOADS.take();
}

/// Keeps a file, or the `failure` that completes a sentence about it.
#[wasm_bindgen]
pub fn supply(kind: String, name: String, bytes: Vec<u8>, width: u32, failure: Option<String>) {
    let download = failure.map_or(Ok(Download { bytes, width }), |failure| Err(Error::input(failure)));
    DOWNLOADS.with_borrow_mut(|downloads| downloads.0.insert((kind, name), download));
}

/// As JSON: the kind and the name of each of the `files` that this lesson needs, the `language` that it says it is in, and
/// the name that its `translation` into the current one would have. A broken lesson needs nothing.
#[wasm_bindgen]
pub fn files_of(address: &str) -> String {
    let Ok(lesson) = DOWNLOADS.with_borrow(|downloads| downloads.lesson(address, &[])) else { return "{}".into() };
    let mut pictures = 0;
    let mut files = Vec::new();
    for file in lesson.named_files() {
        let is_picture = file.kind == FileKind::Picture;
        if is_picture {
            pictures += 1;
        }
        if !is_picture || pictures <= MAX_PICTURES {
            files.push((file.kind, file.name));
        }
    }
    let language = lesson.language_of_words().map(Language::tag);
    let translation = lesson
        .may_have_translation(Language::current())
        .then(|| Lesson::name_of_translation(address, Language::current()));
    serde_json::json!({ "files": files, "language": language, "translation": translation }).to_string()
}
