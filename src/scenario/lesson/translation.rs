//! A lesson's words in another language: a small file that pairs each text with its translation.

use std::sync::{Arc, LazyLock};

use regex_lite::Regex;

use super::section::{Section, Source, short};
use super::{Lesson, parse_toml, sounds, with_plain_line_ends};
use crate::error::{Error, Result, refuse};
use crate::messages::Language;
use crate::scenario::{Film, Shot};
use crate::text::is_unspaced;
use crate::text::markup::Content;
use crate::text::{Pronunciations, RichText, Wording, parse_whole, quoted};

const FORMAT: u128 = 1;

/// `[@doubles]` stands before the word that keeps the time of the lesson's `{ word = "doubles" }`.
static CUE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\[@([^\[\]]+)\]").expect("a valid pattern"));

/// Holds the place of a cue while the markup round it is read.
const CUE_SIGN: char = '\u{e000}';

/// A text of a lesson that a translator must see.
#[derive(Clone, Debug)]
pub(crate) struct Words {
    pub text: String,
    /// The names of the times that it keeps.
    pub cues: Vec<String>,
}

/// A file beside the lesson, or in a language's folder.
#[derive(Clone, Debug)]
pub(crate) struct TranslationFile {
    pub language: Language,
    pub name: String,
    /// `None` if it has been looked for in vain.
    pub text: Option<Result<Arc<str>>>,
}

#[derive(Debug, Default)]
pub(crate) struct Translation {
    /// In the order of the file.
    pub entries: Vec<Entry>,
    pub(super) pronunciations: Pronunciations,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub original: String,
    /// With its cues. It is empty if it has not been translated yet.
    pub written: String,
    pub(super) place: String,
}

/// A translation while it is applied.
#[derive(Debug)]
pub(super) struct Translating {
    pub translation: Translation,
    /// The lesson in its own words.
    pub original: Film,
}

impl Entry {
    pub(super) fn text(&self) -> String {
        CUE.replace_all(&self.written, "").into()
    }

    pub fn cues(&self) -> Vec<String> {
        CUE.captures_iter(&self.written).map(|found| found[1].trim().to_lowercase()).collect()
    }
}

impl Translation {
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let text = with_plain_line_ends(text);
        let source = Source::new(name, &text);
        let document = parse_toml(&text, &source)?;
        let top = Section::new(document.get_ref(), 0, &source);
        top.read("format", |format| match parse_whole(format) {
            Some(FORMAT) => Ok(()),
            _ => refuse!("translation-is-newer", format = quoted(format)),
        })?;
        let Some(words) = top.table("words") else { refuse!("translation-needs-words", name) };
        top.allow_only(&["format", "words", "pronounce"])?;
        let mut entries = Vec::new();
        for (original, written, place) in words.pairs()? {
            let has_lost_backslash = |text: &str| text.contains(|sign: char| sign.is_control() && sign != '\n');
            if has_lost_backslash(&original) || has_lost_backslash(&written) {
                return Err(Error::input(say!("maths-in-double-quotes")).within(place));
            }
            let entry = Entry { original: original.trim().into(), written: written.trim().into(), place };
            short(&entry.text()).map_err(|error| error.within(&entry.place))?;
            entries.push(entry);
        }
        Ok(Self { entries, pronunciations: sounds::read_pronunciations(&top)? })
    }

    pub fn entry(&self, original: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.original == original && !entry.written.is_empty())
    }

    /// The file for these words, with all that this translation has. What the lesson no longer says comes last.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn written_for(&self, words: &[Words]) -> String {
        let pair = |key: &str, value: &str| format!("{} = {}\n", in_quotes(key), in_quotes(value));
        let mut file = format!("format = {FORMAT}\n\n[words]\n");
        for Words { text, cues } in words {
            if !cues.is_empty() {
                file += &format!("# [@{}]\n", cues.join("] [@"));
            }
            file += &pair(text, self.entry(text).map_or("", |entry| &entry.written));
        }
        let unused = String::from_iter(self.unused(words).map(|entry| pair(&entry.original, &entry.written)));
        if !unused.is_empty() {
            file += &format!("\n# The lesson no longer says these.\n{unused}");
        }
        if !self.pronunciations.is_empty() {
            file += "\n[pronounce]\n";
            file.extend(self.pronunciations.iter().map(|(word, spelling)| pair(word, spelling)));
        }
        file
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn unused(&self, words: &[Words]) -> impl Iterator<Item = &Entry> {
        let said = std::collections::HashSet::<&str>::from_iter(words.iter().map(|words| words.text.as_str()));
        self.entries.iter().filter(move |entry| !entry.written.is_empty() && !said.contains(entry.original.as_str()))
    }

    /// A sentence for each text that is missing or out of date, and for each cue that is missing.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn gaps(&self, words: &[Words]) -> Vec<String> {
        let mut gaps = Vec::new();
        for Words { text, cues } in words {
            let Some(entry) = self.entry(text) else {
                gaps.push(say!("translation-lacks-text", text = quoted(text)));
                continue;
            };
            let given = entry.cues();
            let missing = cues.iter().filter(|cue| !given.contains(cue));
            gaps.extend(missing.map(|cue| say!("translation-lacks-cue", place = entry.place, cue)));
        }
        gaps.extend(self.unused(words).map(|entry| say!("translation-is-unused", place = entry.place)));
        gaps
    }
}

/// Single quotes keep the backslashes of maths.
#[cfg(not(target_arch = "wasm32"))]
fn in_quotes(text: &str) -> String {
    if text.contains('\\') && !text.contains(['\'', '\n']) {
        format!("'{text}'")
    } else {
        serde_json::json!(text).to_string()
    }
}

/// Whether a text has anything to translate: a word, or a number with a separator.
pub(super) fn has_words(text: &str) -> bool {
    static SAME_EVERYWHERE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\{dis[ck] \d+\||\\[A-Za-z]+|`[^`]*`").expect("a valid pattern"));
    let rest = Vec::from_iter(SAME_EVERYWHERE.replace_all(text, " ").chars());
    let is_word = |pair: &[char]| pair.iter().all(|letter| letter.is_alphabetic());
    let is_separated = |three: &[char]| matches!(three, ['0'..='9', ',' | '.', '0'..='9']);
    rest.windows(2).any(is_word) || rest.windows(3).any(is_separated) || rest.into_iter().any(is_unspaced)
}

/// `doubles`, or `doubles 2` for the second time that it is said.
pub(super) fn name_of_cue(word: &RichText, nth: usize) -> String {
    let word = word.to_string().to_lowercase().replace(['[', ']'], "");
    if nth == 1 { word } else { format!("{word} {nth}") }
}

/// Where a shot's script has come from.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScriptSource {
    /// As the lesson's own file has it.
    pub written: String,
    /// `None` if the lesson doesn't say.
    pub language: Option<Language>,
    /// The shot's index, if the script has been translated.
    pub translates: Option<usize>,
    pub(super) cues: Cues,
}

/// The name of each cue in a translated script, with all that comes before it.
pub(super) type Cues = Vec<(String, RichText)>;

impl Entry {
    pub(super) fn read_cues(&self, has_markup: bool) -> Option<Cues> {
        let marked = CUE.replace_all(&self.written, CUE_SIGN.to_string());
        let marked = if has_markup { RichText::parse(&marked).ok()? } else { RichText::plain(&marked) };
        let mut names = self.cues().into_iter();
        let mut cues = Cues::new();
        let mut so_far = RichText::default();
        for run in marked.0 {
            let Content::Words(words) = &run.content else {
                so_far.0.push(run);
                continue;
            };
            for (index, part) in words.split(CUE_SIGN).enumerate() {
                if index > 0 {
                    cues.push((names.next()?, so_far.clone()));
                }
                so_far.0.extend(RichText::plain(part).0);
            }
        }
        Some(cues)
    }
}

impl Translating {
    /// Which word of the translated script keeps the time of the original's `word`.
    /// Where the translator has not said, it is the one that is as far along.
    pub fn place_of(&self, word: &RichText, nth: usize, index: usize, shot: &Shot, wording: &Wording) -> Option<usize> {
        let name = name_of_cue(word, nth);
        if let Some((_, beginning)) = shot.script_source.cues.iter().find(|(own, _)| *own == name) {
            return Some(wording.place_after(beginning));
        }
        let original = self.original.shots.get(index)?.wording(false)?;
        Some(original.places_of(word).get(nth - 1)? * wording.spoken.len() / original.spoken.len())
    }
}

impl Lesson {
    /// `talk.de.toml`, for `talk.toml`.
    pub fn name_of_translation(name: &str, language: Language) -> String {
        let stem = name.len().checked_sub(".toml".len()).and_then(|at| name.split_at_checked(at));
        let stem = stem.filter(|(_, ending)| ending.eq_ignore_ascii_case(".toml")).map_or(name, |(stem, _)| stem);
        format!("{stem}.{language}.toml")
    }

    /// The same lesson in the words of this language, if it has them, and otherwise in its own.
    pub fn in_language(self, language: Language) -> Result<Self> {
        let was_translated = self.is_translated();
        let this = Self { language, ..self };
        if was_translated || this.translation_file().is_some() { this.read_again() } else { Ok(this) }
    }

    pub fn is_translated(&self) -> bool {
        self.translating.is_some()
    }

    /// Whether it has not been looked for yet.
    #[cfg(target_arch = "wasm32")]
    pub fn may_have_translation(&self, language: Language) -> bool {
        let is_known = self.translations.iter().any(|file| file.language == language);
        let is_own = self.own_language.unwrap_or_default() == language;
        !self.is_built_in() && !is_known && !is_own
    }

    fn translation_file(&self) -> Option<(String, Result<Arc<str>>)> {
        if !self.is_built_in() {
            let file = self.translations.iter().find(|file| file.language == self.language)?;
            return Some((file.name.clone(), file.text.clone()?));
        }
        let name = format!("{}.toml", self.name);
        let text = Self::read_text(&name, Ok(self.language.file(&name)?));
        Some((format!("{}/{name}", self.language), text.map(Arc::from)))
    }

    /// What is wrong only in the translation must be mended there.
    pub fn blame_translation(&self, error: Error) -> Error {
        match self.translation_file() {
            Some((name, _)) if !error.to_string().contains(&name) => error.within(name),
            _ => error,
        }
    }

    /// Into the language that has been asked for.
    pub fn translation(&self) -> Result<Option<Translation>> {
        self.translation_file().map(|(name, text)| Translation::parse(&name, &text?)).transpose()
    }

    /// What its translator should know. `None` if it is not translated.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn gaps_in_translation(&self) -> Option<Vec<String>> {
        Some(self.translating.as_ref()?.translation.gaps(&self.words))
    }

    /// `None` if the lesson doesn't say.
    pub fn language_of_words(&self) -> Option<Language> {
        if self.is_translated() { Some(self.language) } else { self.own_language }
    }

    /// Reads those that stand beside the lesson's file. A link could lead anywhere, and is passed over.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn translations_beside(lesson: &str) -> Vec<TranslationFile> {
        let read = |language: Language| {
            let name = Self::name_of_translation(lesson, language);
            std::fs::symlink_metadata(&name).ok().filter(std::fs::Metadata::is_file)?;
            let text = Some(Self::read_text(&name, std::fs::File::open(&name)).map(Arc::from));
            Some(TranslationFile { language, name, text })
        };
        Language::all().filter_map(read).collect()
    }
}
