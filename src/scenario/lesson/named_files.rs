//! The fonts, pictures, sounds and programs that a lesson names, and where they may be.

use std::path::{Path, PathBuf};

use super::{Lesson, Located};
use crate::scenario::{Change, Voice};

/// A lesson's file, with all that it takes to open it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LessonFile {
    pub path: PathBuf,
    /// Settings that win over the lesson's own.
    pub overrides: Vec<Change>,
    pub roots: Vec<PathBuf>,
}

impl LessonFile {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Folders {
    /// The lesson's own folder. The file names in the lesson are relative to it.
    pub own: PathBuf,
    /// Folders and files outside it that the user has allowed the lesson to read.
    pub roots: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FileKind {
    Font,
    Picture,
    Sound,
    Program,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct NamedFile<'a> {
    pub kind: FileKind,
    /// As the lesson writes it.
    pub name: &'a Path,
    /// Where the lesson first names it: `talk.toml:12`.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the native program uses it"))]
    pub place: &'a str,
}

impl<'a> NamedFile<'a> {
    fn new(kind: FileKind, file: &'a Located<PathBuf>) -> Self {
        Self { kind, name: &file.value, place: &file.place }
    }
}

impl Lesson {
    /// The files that the lesson names, without duplicates.
    pub fn named_files(&self) -> Vec<NamedFile<'_>> {
        let mut files = Vec::new();
        files.extend(self.font.iter().chain(&self.typeface).map(|file| NamedFile::new(FileKind::Font, file)));
        files.extend(self.pictures.iter().map(|file| NamedFile::new(FileKind::Picture, file)));
        let music = self.music.iter().flat_map(|(_, music)| music).map(|music| &music.file);
        let effects = self.film.shots.iter().flat_map(|shot| &shot.effect).map(|effect| &effect.file);
        files.extend(music.chain(effects).map(|file| NamedFile::new(FileKind::Sound, file)));
        for speech in self.film.shots.iter().filter_map(|shot| shot.speech.as_ref()) {
            if let Voice::Recording(name) = &speech.voice.value {
                files.push(NamedFile { kind: FileKind::Sound, name, place: &speech.voice.place });
            }
        }
        for Located { place, value: (name, _) } in &self.programs.uses {
            files.push(NamedFile { kind: FileKind::Program, name: Path::new(name), place });
        }
        let mut seen = std::collections::HashSet::new();
        files.retain(|file| seen.insert((file.kind, file.name)));
        files
    }
}
