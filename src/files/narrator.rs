//! Speaks a lesson's words with Piper, and keeps each speech. Piper is under the GPL, so it is a program of its own.

use std::fs;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use super::process::{self, Process};
use super::scratch::Scratch;
use crate::error::{Error, Result, refuse};
use crate::text::{RichText, in_words};

/// Where `scripts/voice` puts things, inside the cache.
const INSTALLED_PIPER: &str = if cfg!(windows) { "piper/Scripts/piper.exe" } else { "piper/bin/piper" };
const INSTALLED_VOICE: &str = "voices/en_US-ljspeech-medium.onnx";

/// Without noise Piper says the same thing the same way every time.
const OPTIONS: [&str; 6] = ["--noise-scale", "0", "--noise-w-scale", "0", "--sentence-silence", "0.3"];

/// Piper takes what stands in double brackets as phonemes.
const LETTER_A: &str = "[[ˈeɪ]]";

/// How many hex digits of the hash name a speech's file.
const NAME_DIGITS: usize = 32;

pub(crate) struct Narrator {
    piper: PathBuf,
    model: PathBuf,
    speaks_english: bool,
    /// A hash of the voice and its options. A text is added to it to name that speech's file in the cache.
    voice_hash: blake3::Hasher,
    speeches: PathBuf,
}

fn cache() -> PathBuf {
    let chosen = std::env::var_os("XDG_CACHE_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.unwrap_or_else(|| std::env::home_dir().unwrap_or_else(std::env::temp_dir).join(".cache")).join("hanoi")
}

impl Narrator {
    /// The program and the voice default to those that `scripts/voice` installs.
    pub fn new(piper: Option<PathBuf>, model: Option<PathBuf>) -> Result<Self> {
        let installed = Some(cache().join(INSTALLED_PIPER)).filter(|piper| piper.is_file());
        let piper = piper.or(installed).unwrap_or("piper".into());
        let model = model.unwrap_or_else(|| cache().join(INSTALLED_VOICE));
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
        Ok(Self { piper, model, speaks_english, voice_hash, speeches: cache().join("speech") })
    }

    /// Returns the path of a WAV file of the spoken script. Piper runs only if that is not in the cache.
    pub(super) fn speak(&self, script: &RichText) -> Result<PathBuf> {
        // A voice of another language reads figures and signs in its own words.
        let words = if self.speaks_english {
            in_words(script, LETTER_A)
        } else {
            script.to_string().replace(['\n', '[', ']'], " ")
        };
        let name = self.voice_hash.clone().update(words.as_bytes()).finalize();
        let path = self.speeches.join(format!("{}.wav", &name.to_hex()[..NAME_DIGITS]));
        if !is_whole_speech(&path) {
            let unkept = |error| Error::failed(say!("speech-cannot-be-kept", folder = self.speeches.display(), error));
            let scratch =
                fs::create_dir_all(&self.speeches).and_then(|()| Scratch::new(&self.speeches)).map_err(unkept)?;
            let draft = scratch.path().join("speech.wav");
            self.run_piper(&words, &draft)?;
            fs::rename(draft, &path).map_err(unkept)?;
        }
        Ok(path)
    }

    fn run_piper(&self, words: &str, output: &Path) -> Result<()> {
        let start = || {
            let mut input = tempfile::tempfile()?;
            writeln!(input, "{words}")?;
            input.rewind()?;
            let mut command = process::command(&self.piper)?;
            command.arg("--model").arg(std::path::absolute(&self.model)?).arg("--output_file").arg(output);
            Process::start(command.args(OPTIONS).env("PYTHONUTF8", "1").stdin(input), tempfile::tempfile()?, None)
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
