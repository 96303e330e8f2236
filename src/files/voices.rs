//! Installs Piper and its voices into the cache, and says where they are.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;

use super::process::{self, Process};
use crate::error::{Error, Result, refuse};
use crate::messages::Language;
use crate::sandbox::Python;
use crate::text::quoted;

const REQUIREMENTS: [&str; 2] = ["piper-tts[alignment]==1.8.0", "huggingface_hub"];

const FETCH_VOICE: &str = include_str!("../../assets/python/fetch_voice.py");

/// The status with which that script says that the name is unknown.
const NO_SUCH_VOICE: i32 = 3;

pub(super) fn cache() -> PathBuf {
    let chosen = std::env::var_os("XDG_CACHE_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.unwrap_or_else(|| std::env::home_dir().unwrap_or_else(std::env::temp_dir).join(".cache")).join("hanoi")
}

/// A program in Piper's own Python environment.
pub(super) fn installed_program(name: &str) -> PathBuf {
    let programs = cache().join("piper").join(if cfg!(windows) { "Scripts" } else { "bin" });
    programs.join(name).with_extension(std::env::consts::EXE_EXTENSION)
}

/// A voice, by a name such as `de_DE-thorsten-medium`.
pub(crate) struct Voice {
    pub name: String,
    /// Its place among Piper's voices.
    folder: String,
}

impl Voice {
    /// The one that narrates this language, unless another is named.
    pub fn of(language: Language) -> Result<Self> {
        Self::named(language.during(|| say!("narrator-voice")))
    }

    pub fn named(name: &str) -> Result<Self> {
        let pattern = Regex::new(r"^(([a-z]+)_[A-Z]+)-([^-/\\.\s]+)-([a-z_]+)$").expect("the pattern is valid");
        let Some((_, [region, language, speaker, quality])) = pattern.captures(name).map(|found| found.extract())
        else {
            refuse!("bad-voice-name", name = quoted(name), example = say!("narrator-voice"));
        };
        Ok(Self { name: name.into(), folder: [language, region, speaker, quality].join("/") })
    }

    pub fn model(&self) -> PathBuf {
        cache().join("voices").join(format!("{}.onnx", self.name))
    }

    pub fn is_installed(&self) -> bool {
        self.model().is_file() && self.model().with_added_extension("json").is_file()
    }

    /// Piper must have been installed.
    pub fn fetch(&self) -> Result<()> {
        let mut command = python_command(&installed_program("python"))?;
        command.args(["-c", FETCH_VOICE, &format!("{}/{}", self.folder, self.name)]).arg(cache().join("voices"));
        run(&mut command)?.map_or(Ok(()), |Failure { status, said }| match status {
            Some(NO_SUCH_VOICE) => Err(Error::input(say!("no-such-voice", name = &self.name))),
            _ => Err(Error::failed(say!("voice-not-fetched", name = &self.name, said))),
        })
    }
}

/// It is written last, so an installation that was cut short is not taken for whole.
fn receipt() -> PathBuf {
    cache().join("piper").join("requirements")
}

pub(crate) fn is_piper_installed() -> bool {
    let is_current = fs::read_to_string(receipt()).is_ok_and(|installed| installed == REQUIREMENTS.join(" "));
    // The environment stops working if the system's Python is replaced.
    let works =
        || python_command(&installed_program("python")).and_then(|mut python| run(python.args(["-c", "import piper"])));
    is_current && works().is_ok_and(|failure| failure.is_none())
}

pub(crate) fn install_piper() -> Result<()> {
    let environment = cache().join("piper");
    let mut make = python_command(&Python::find()?.program)?;
    if let Some(Failure { said, .. }) = run(make.args(["-m", "venv", "--clear"]).arg(&environment))? {
        return Err(Error::failed(say!("environment-not-made", folder = environment.display(), said)));
    }
    let mut pip = python_command(&installed_program("python"))?;
    pip.args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]).args(REQUIREMENTS);
    if let Some(Failure { said, .. }) = run(&mut pip)? {
        return Err(Error::failed(say!("piper-not-installed", said)));
    }
    fs::write(receipt(), REQUIREMENTS.join(" ")).map_err(cannot_install)
}

fn cannot_install(error: std::io::Error) -> Error {
    Error::failed(say!("piper-not-installed", said = error))
}

/// With `-I`, no file in the working folder can pass for a module.
fn python_command(python: &Path) -> Result<Command> {
    let mut command = process::command(python).map_err(cannot_install)?;
    command.args(["-I", "-X", "utf8"]).stdin(std::process::Stdio::null());
    Ok(command)
}

struct Failure {
    status: Option<i32>,
    /// The last line that it printed.
    said: String,
}

fn run(command: &mut Command) -> Result<Option<Failure>> {
    let process = tempfile::tempfile().and_then(|log| Process::start(command, log, None)).map_err(cannot_install)?;
    let (status, log) = process.finish()?;
    let said = log.lines().rfind(|line| !line.trim().is_empty()).map_or(status.to_string(), |line| line.trim().into());
    Ok((!status.success()).then(|| Failure { status: status.code(), said }))
}
