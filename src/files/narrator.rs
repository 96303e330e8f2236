//! Speaks a lesson's words with Piper, and keeps each speech. Piper is under the GPL, so it is a program of its own.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::OnceLock;
use std::time::Duration;

use super::process::{self, Process};
use super::voices::{Voice, cache, installed_program};
use crate::error::{Error, Result, refuse};
use crate::messages::Language;
use crate::scenario::{Lesson, Shot, Timing};
use crate::scratch::Scratch;

/// Without noise Piper says the same thing the same way every time.
const OPTIONS: [&str; 6] = ["--noise-scale", "0", "--noise-w-scale", "0", "--sentence-silence", "0.3"];

const TIME_WORDS: &str = include_str!("../../assets/python/time_words.py");
const CAN_TIME: &str = "import onnx, piper.patch_voice_with_alignment";

/// How many hex digits of the hash name a speech's file.
const NAME_DIGITS: usize = 32;

pub(crate) struct Narrator {
    piper: PathBuf,
    python: OnceLock<Option<PathBuf>>,
    model: PathBuf,
    speaks_english: bool,
    /// A hash of the voice and its options. A text is added to it to name that speech's file in the cache.
    voice_hash: blake3::Hasher,
    speeches: PathBuf,
}

impl Narrator {
    /// The program and the voice default to those that `hanoi voice` installs. A voice may be given by its name.
    pub fn new(piper: Option<PathBuf>, model: Option<PathBuf>, lesson: &Lesson) -> Result<Self> {
        let installed = Some(installed_program("piper")).filter(|piper| piper.is_file());
        let piper = piper.or(installed).unwrap_or("piper".into());
        let language = lesson.language_of_words().unwrap_or_default();
        let usual = Voice::of(language)?;
        if model.is_none() && !language.is_english() && !usual.is_installed() {
            return Err(Error::failed(say!("voice-is-not-installed", name = usual.name, language)));
        }
        let model = model.unwrap_or(usual.name.into());
        let named = Voice::named(&model.to_string_lossy()).ok().filter(|_| !model.is_file());
        let model = named.map_or(model, |voice| voice.model());
        let settings_file = model.with_added_extension("json");
        let unreadable =
            |path: &Path, error: io::Error| Error::failed(say!("voice-unreadable", path = path.display(), error));
        let mut voice_hash = blake3::Hasher::new();
        for path in [&model, &settings_file] {
            if path.exists() && !path.is_file() {
                refuse!("voice-is-no-file", path = path.display());
            }
            voice_hash.update(&fs::read(path).map_err(|error| unreadable(path, error))?);
        }
        voice_hash.update(OPTIONS.concat().as_bytes());
        let settings = fs::read(&settings_file).map_err(|error| unreadable(&settings_file, error))?;
        let settings: serde_json::Value =
            serde_json::from_slice(&settings).map_err(|error| unreadable(&settings_file, error.into()))?;
        let speaks_english = settings["espeak"]["voice"].as_str().is_none_or(|language| language.starts_with("en"));
        let spoken =
            settings["language"]["code"].as_str().or(settings["espeak"]["voice"].as_str()).and_then(Language::find);
        if lesson.is_translated() && spoken.is_some_and(|spoken| spoken != language) {
            refuse!("voice-has-other-language", path = model.display(), language);
        }
        Ok(Self { piper, python: OnceLock::new(), model, speaks_english, voice_hash, speeches: cache().join("speech") })
    }

    /// Returns the path of a WAV file of the shot's script. Piper runs only if that is not in the cache.
    pub(super) fn speak(&self, shot: &Shot) -> Result<(PathBuf, Timing)> {
        // A voice of another language reads figures and signs in its own words.
        let is_read_as_written = !self.speaks_english;
        let words = shot.wording(is_read_as_written).map(|wording| wording.for_voice()).unwrap_or_default();
        let name = self.voice_hash.clone().update(words.as_bytes()).finalize();
        let path = self.speeches.join(format!("{}.wav", &name.to_hex()[..NAME_DIGITS]));
        let times_path = path.with_extension(format!("{}.json", &blake3::hash(TIME_WORDS.as_bytes()).to_hex()[..8]));
        let python = self.python_that_times();
        if !is_whole_speech(&path) || (python.is_some() && !times_path.exists()) {
            let unkept = |error| Error::failed(say!("speech-cannot-be-kept", folder = self.speeches.display(), error));
            let scratch =
                fs::create_dir_all(&self.speeches).and_then(|()| Scratch::new(&self.speeches)).map_err(unkept)?;
            let [draft, times] = ["speech.wav", "times.json"].map(|name| scratch.path().join(name));
            self.run_piper(python, &words, &draft, &times)?;
            fs::rename(draft, &path).map_err(unkept)?;
            if python.is_some() {
                fs::rename(times, &times_path).map_err(unkept)?;
            }
        }
        let seconds: Option<Vec<f64>> = fs::read(times_path).ok().and_then(|text| serde_json::from_slice(&text).ok());
        let in_time =
            |seconds: Vec<f64>| seconds.into_iter().map(|own| Duration::try_from_secs_f64(own).ok()).collect();
        Ok((path, Timing { is_read_as_written, word_starts: seconds.and_then(in_time), ..Timing::default() }))
    }

    /// The Python beside Piper, if that has what it takes to time words.
    fn python_that_times(&self) -> Option<&Path> {
        let find = || {
            let python = which::which(&self.piper).ok()?.with_file_name("python").with_extension(EXE_EXTENSION);
            let status =
                process::command(&python).ok()?.args(["-I", "-c", CAN_TIME]).stderr(Stdio::null()).status().ok()?;
            status.success().then_some(python)
        };
        self.python.get_or_init(find).as_deref()
    }

    fn run_piper(&self, python: Option<&Path>, words: &str, output: &Path, times: &Path) -> Result<()> {
        let start = || {
            let mut input = tempfile::tempfile()?;
            // Only the timer knows a zero-width space.
            writeln!(input, "{}", if python.is_some() { words.into() } else { words.replace('\u{200b}', "") })?;
            input.rewind()?;
            let model = std::path::absolute(&self.model)?;
            let mut command = process::command(python.unwrap_or(&self.piper))?;
            match python {
                Some(_) => command.args(["-I", "-X", "utf8", "-c", TIME_WORDS]).args([&model, output, times]),
                None => command.arg("--model").arg(model).arg("--output_file").arg(output).args(OPTIONS),
            };
            Process::start(command.env("PYTHONUTF8", "1").stdin(input), tempfile::tempfile()?, None)
        };
        let piper =
            start().map_err(|error| Error::failed(say!("piper-cannot-run", piper = self.piper.display(), error)))?;
        let (status, log) = piper.finish()?;
        if status.success() && is_whole_speech(output) {
            return Ok(());
        }
        let said = log.lines().rfind(|line| !line.trim().is_empty()).map_or(String::new(), |line| format!(": {line}"));
        let how = if status.success() { say!("piper-gave-no-speech").into() } else { say!("piper-ended", status) };
        Err(Error::failed(say!("piper-failed", how, said)))
    }
}

/// Whether it is a WAV file that has some samples, and all that its header promises.
fn is_whole_speech(path: &Path) -> bool {
    let Ok(mut file) = hound::WavReader::open(path) else { return false };
    file.len() > 0 && file.samples::<i32>().all(|sample| sample.is_ok())
}
