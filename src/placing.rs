//! Puts a finished file in its place in one step, so that nothing is half-written or overwritten by mistake.

use std::io;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result, refuse};
use crate::scratch::Scratch;

/// No more symbolic links than this are followed, since they may run in a circle.
const MOST_LINKS: usize = 40;

/// Writes a file that is made in one piece.
pub(crate) fn write_file(target: &Path, contents: &[u8], may_replace: bool) -> Result<()> {
    let folder = folder_for(target)?;
    check_free(target, may_replace)?;
    let write = || {
        let scratch = Scratch::new(&folder)?;
        let draft = scratch.path().join("draft");
        std::fs::write(&draft, contents)?;
        put_in_place(&draft, target)
    };
    write().map_err(|error| Error::failed(say!("cannot-write", path = target.display(), error)))
}

/// The folder in which the file will really be, which must exist.
pub(crate) fn folder_for(target: &Path) -> Result<PathBuf> {
    let real = followed(target);
    let folder = real.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        refuse!("no-such-folder", folder = folder.display());
    }
    Ok(folder.into())
}

pub(crate) fn check_free(target: &Path, may_replace: bool) -> Result<()> {
    if target.exists() && !target.is_file() {
        refuse!("output-is-no-file", path = target.display());
    }
    if target.symlink_metadata().is_ok() && !may_replace {
        refuse!("output-exists", path = target.display());
    }
    if target.metadata().is_ok_and(|file| file.permissions().readonly()) {
        refuse!("output-is-read-only", path = target.display());
    }
    Ok(())
}

/// The draft must be in the target's folder, or below it.
pub(crate) fn put_in_place(draft: &Path, target: &Path) -> io::Result<()> {
    if let Ok(replaced) = target.metadata() {
        inherit_access(draft, &replaced)?;
    }
    std::fs::rename(draft, followed(target))
}

/// Gives a new file the permissions of the one that it replaces and, where that is allowed, its group and owner.
fn inherit_access(file: &Path, replaced: &std::fs::Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        let _ = chown(file, None, Some(replaced.gid()));
        let _ = chown(file, Some(replaced.uid()), None);
    }
    // A drive that has no permissions shows the same ones for every file, and refuses to set them.
    if file.metadata()?.permissions() == replaced.permissions() {
        return Ok(());
    }
    std::fs::set_permissions(file, replaced.permissions())
}

/// The file that a path leads to through any symbolic links, whether or not that file exists.
fn followed(path: &Path) -> PathBuf {
    let links =
        std::iter::successors(Some(path.to_owned()), |link| Some(link.with_file_name("").join(link.read_link().ok()?)));
    links.take(MOST_LINKS).last().unwrap_or_default()
}
