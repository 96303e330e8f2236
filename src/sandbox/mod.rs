//! Runs a student's program on this machine: in a scratch folder, with limits and, on Linux, confined.

mod languages;
#[cfg(target_os = "linux")]
mod linux;
mod other_program;
mod process;
mod python;
mod written_size;

use std::path::{Path, PathBuf};

pub(crate) use languages::Language;
pub(crate) use other_program::OtherProgram;
pub(crate) use python::Python;

use crate::error::{Error, Result};
use crate::scratch::Scratch;

/// The parts of the system that any compiler or interpreter may read.
const SYSTEM: [&str; 19] = [
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/nix/store",
    "/dev/urandom",
    "/dev/random",
];

/// The parts of a tool's own prefix. That may be somebody's home, so the rest of it stays closed.
const IN_PREFIX: [&str; 7] = ["bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg"];

/// What a confined program may read, besides its own folder.
#[derive(Clone, Debug)]
pub(crate) struct Readable(Vec<PathBuf>);

impl Readable {
    pub fn system() -> Self {
        // Debian keeps the settings of Java and Python apart from them.
        let in_etc = std::fs::read_dir("/etc").into_iter().flatten().flatten();
        let is_wanted = |name: &str| name.starts_with("java") || name.starts_with("python");
        let settings = in_etc.filter(|entry| is_wanted(&entry.file_name().to_string_lossy())).map(|entry| entry.path());
        Self(SYSTEM.iter().map(PathBuf::from).chain(settings).collect())
    }

    pub fn with(mut self, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        self.0.extend(paths);
        self
    }

    fn with_prefix(self, prefix: &Path) -> Self {
        self.with(IN_PREFIX.map(|part| prefix.join(part)))
    }

    /// With the installation that a program, such as `/opt/node/bin/node`, is part of.
    fn with_tool(self, program: &Path) -> Self {
        let program = program.canonicalize().unwrap_or(program.into());
        match program.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent) {
            Some(prefix) => self.with_prefix(prefix),
            None => self.with([program]),
        }
    }

    pub fn includes(&self, file: &Path) -> bool {
        let file = file.canonicalize().unwrap_or(file.into());
        self.0.iter().filter_map(|path| path.canonicalize().ok()).any(|path| file.starts_with(path))
    }
}

/// Whether this system can keep a program from other files and from the network.
pub(crate) fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    return linux::is_supported();
    #[cfg(not(target_os = "linux"))]
    false
}

fn cannot_run(error: impl std::fmt::Display) -> Error {
    Error::failed(say!("cannot-run-program", error))
}

/// A folder for one program. The lock that marks it as in use is outside the program's reach.
struct Workplace {
    folder: PathBuf,
    _scratch: Scratch,
}

impl Workplace {
    fn new() -> Result<Self> {
        let scratch = Scratch::new(&std::env::temp_dir()).map_err(cannot_run)?;
        let folder = scratch.path().join("work");
        std::fs::create_dir(&folder).map_err(cannot_run)?;
        Ok(Self { folder, _scratch: scratch })
    }

    fn write(&self, name: &str, contents: &str) -> Result<()> {
        std::fs::write(self.folder.join(name), contents).map_err(cannot_run)
    }
}
