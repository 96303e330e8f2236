//! Where files are written before they are complete.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::{Builder, NamedTempFile, TempDir};

const PREFIX: &str = ".hanoi-";

/// Locked for as long as its folder is in use. The system lets go of it even if the program is killed.
const LOCK: &str = "hanoi-scratch.lock";

/// A folder that goes away with everything in it: at the end or, after a kill, with the next one made beside it.
pub(crate) struct Scratch {
    /// Declared first, since Windows removes no open file.
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    pub fn new(parent: &Path) -> io::Result<Self> {
        remove_abandoned(parent);
        let folder = Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        // The lock file gets its name only once it is locked, so that no other run takes the folder for abandoned.
        // On a file system that has no locks, it never gets that name.
        let unnamed = folder.path().join("locking");
        let lock = File::create(&unnamed)?;
        if lock.try_lock().is_ok() {
            fs::rename(unnamed, folder.path().join(LOCK))?;
        }
        Ok(Self { _lock: lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn remove_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        let lock = || File::options().write(true).open(entry.path().join(LOCK));
        if is_ours && lock().is_ok_and(|lock| lock.try_lock().is_ok()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// A file in `folder` that goes away unless it is kept, with the permissions of any other new file.
pub(crate) fn scratch_file(folder: &Path) -> io::Result<NamedTempFile> {
    Builder::new().prefix(PREFIX).make_in(folder, |path| File::create_new(path))
}
