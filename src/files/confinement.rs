//! Keeps a lesson to its own folder, so that a stranger's lesson can't put a private file into a film.

use std::path::{Path, PathBuf};

use super::system_fonts;
use crate::error::{Result, refuse};
use crate::scenario::{FileKind, Lesson, NamedFile};

pub(crate) struct OutsideFile<'a> {
    pub named: NamedFile<'a>,
    /// Where it really is, through any symbolic links.
    pub path: PathBuf,
}

/// The files that the lesson names and may not read. One that doesn't exist is reported when it is read.
pub(crate) fn outside_files(lesson: &Lesson) -> Vec<OutsideFile<'_>> {
    let folders = &lesson.folders;
    let allowed = Vec::from_iter(folders.roots.iter().chain([&folders.own]).filter_map(|folder| real_path(folder)));
    let mut outside = Vec::new();
    for named in lesson.named_files() {
        let Some(path) = real_path(&folders.own.join(named.name)) else { continue };
        let is_inside = allowed.iter().any(|folder| path.starts_with(folder));
        if !is_inside && !is_system_font(named, &path) {
            outside.push(OutsideFile { named, path });
        }
    }
    outside
}

pub(super) fn check(lesson: &Lesson) -> Result<()> {
    if let Some(OutsideFile { named, path }) = outside_files(lesson).first() {
        refuse!(
            "file-is-outside",
            place = named.place,
            name = named.name.display(),
            folder = path.parent().unwrap_or(path).display()
        );
    }
    Ok(())
}

pub(super) fn is_system_font(named: NamedFile, real_path: &Path) -> bool {
    named.kind == FileKind::Font && system_fonts::includes(real_path)
}

/// With no `..` and no symbolic link left in it. An empty path is the working folder.
pub(crate) fn real_path(path: &Path) -> Option<PathBuf> {
    Path::new(".").join(path).canonicalize().ok()
}
