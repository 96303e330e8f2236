//! Brings a lesson's files along when it is saved in another folder.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use super::confinement::{self, is_system_font, real_path};
use crate::error::{Error, Result};
use crate::scenario::Lesson;
use crate::scratch::scratch_file;

/// Files are hashed in blocks of this size.
const BLOCK_BYTES: u64 = 1 << 16;

/// Copies into `folder` what the lesson names and could not read from there, and returns each file's new name.
/// Nothing in the folder is replaced.
pub(crate) fn bring_files_along(lesson: &Lesson, folder: &Path) -> Result<HashMap<PathBuf, String>> {
    confinement::check(lesson)?;
    let mut new_names = HashMap::new();
    let is_elsewhere = |folder: &PathBuf| Some(folder) != real_path(&lesson.folders.own).as_ref();
    let Some(folder) = real_path(folder).filter(is_elsewhere) else { return Ok(new_names) };
    for named in lesson.named_files() {
        let Some(source) = real_path(&lesson.folders.own.join(named.name)) else { continue };
        if named.name.is_absolute() && is_system_font(named, &source) {
            continue;
        }
        let new_name = match source.strip_prefix(&folder) {
            Ok(within) => within.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"),
            Err(_) => copy_into(&folder, &source).map_err(|error| {
                Error::failed(say!("cannot-copy", source = source.display(), folder = folder.display(), error))
            })?,
        };
        new_names.insert(named.name.to_owned(), new_name);
    }
    Ok(new_names)
}

/// Returns the copy's name: `logo.png` or, if a different file has that name, `logo-2.png`.
fn copy_into(folder: &Path, source: &Path) -> io::Result<String> {
    // A hidden file in a home folder could be taken for some program's settings.
    let stem = source.file_stem().unwrap_or_default().to_string_lossy().trim_start_matches('.').to_owned();
    let ending = source.extension().map_or(String::new(), |extension| format!(".{}", extension.display()));
    let mut name = format!("{stem}{ending}");
    for number in 2.. {
        let target = folder.join(&name);
        match target.symlink_metadata() {
            Ok(taken) if taken.is_file() && have_equal_contents(source, &target)? => break,
            Ok(_) => name = format!("{stem}-{number}{ending}"),
            Err(_) => {
                let copy = scratch_file(folder)?;
                fs::copy(source, copy.path())?;
                copy.persist_noclobber(target)?;
                break;
            }
        }
    }
    Ok(name)
}

fn have_equal_contents(one: &Path, other: &Path) -> io::Result<bool> {
    let hash = |path| {
        let mut hasher = blake3::Hasher::new();
        let mut file = BufReader::new(File::open(path)?);
        let mut block = Vec::new();
        while file.by_ref().take(BLOCK_BYTES).read_to_end(&mut block)? > 0 {
            hasher.update(&block);
            block.clear();
        }
        io::Result::Ok(hasher.finalize())
    };
    Ok(one.metadata()?.len() == other.metadata()?.len() && hash(one)? == hash(other)?)
}
