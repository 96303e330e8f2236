//! A script as a list of spoken words, so that a time can be given to each.

use std::time::Duration;

use super::RichText;
use super::is_unspaced;
use super::markup::Content;
use super::spoken::in_words;

/// How Piper is made to say the letter A, and not the article. It takes what stands in double brackets as phonemes.
const LETTER_A: &str = "[[ˈeɪ]]";

/// A narrator takes about this long for a letter, or for the gap after a word.
const TIME_FOR_LETTER: Duration = Duration::from_millis(66);

/// In letters: the pause after a comma and after a full stop, and the time for a character that is a whole syllable.
const SHORT_PAUSE: u32 = 4;
const LONG_PAUSE: u32 = 8;
const SYLLABLE: u32 = 3;

/// A figure that is left for the voice to read is about this many letters.
const FIGURE: u32 = 5;

/// Tells a voice's timer where a word ends if no space does.
#[cfg(not(target_arch = "wasm32"))]
const WORD_BREAK: char = '\u{200b}';

/// Words as they are written, each with the spelling from which a voice says it rightly.
pub(crate) type Pronunciations = Vec<(String, String)>;

pub(crate) struct Wording {
    script: RichText,
    pronunciations: Pronunciations,
    is_read_as_written: bool,
    /// What the voice is given.
    pub spoken: Vec<String>,
}

impl Wording {
    pub fn of(script: &RichText, pronunciations: &Pronunciations, is_read_as_written: bool) -> Self {
        let (script, pronunciations) = (script.clone(), pronunciations.clone());
        let mut this = Self { script, pronunciations, is_read_as_written, spoken: Vec::new() };
        this.spoken = this.speak(&this.script);
        this
    }

    fn speak(&self, text: &RichText) -> Vec<String> {
        words_in(&self.as_said(text)).map(|word| word.trim().into()).filter(|word: &String| !word.is_empty()).collect()
    }

    fn as_said(&self, text: &RichText) -> String {
        let mut text = text.clone();
        for run in &mut text.0 {
            if let Content::Words(words) | Content::Code(words) = &mut run.content {
                *words = respelt(words, &self.pronunciations);
            }
        }
        if self.is_read_as_written {
            // A narrow space groups a number's digits, or belongs to the sign after it.
            text.to_string().replace(['[', ']'], " ").replace('\u{202f}', "")
        } else {
            in_words(&text, LETTER_A)
        }
    }

    /// The spoken words as one text, in which a space or a zero-width space ends each.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn for_voice(&self) -> String {
        let text = Vec::from_iter(self.as_said(&self.script).split_whitespace()).join(" ");
        Vec::from_iter(words_in(&text)).join(&WORD_BREAK.to_string()).replace(&format!(" {WORD_BREAK}"), " ")
    }

    /// The spoken word that follows this beginning of the script, or in which that ends.
    pub fn place_after(&self, beginning: &RichText) -> usize {
        let mut with_next = beginning.clone();
        with_next.0.extend(RichText::plain("x").0);
        (self.speak(&with_next).len() - 1).min(self.spoken.len().saturating_sub(1))
    }

    /// The spoken words at which a word or a phrase begins. It may be given as it is written, or as it is said.
    pub fn places_of(&self, phrase: &RichText) -> Vec<usize> {
        let wanted = Vec::from_iter(self.speak(phrase).iter().flat_map(|word| bare(word)));
        let numbered = |(index, word): (usize, &String)| bare(word).into_iter().map(move |part| (index, part));
        let parts = Vec::from_iter(self.spoken.iter().enumerate().flat_map(numbered));
        let matching = parts.windows(wanted.len().max(1)).filter(|run| run.iter().map(|(_, part)| part).eq(&wanted));
        matching.map(|run| run[0].0).collect()
    }

    /// Each written word, or piece of maths, with the index of the spoken word at which it begins.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn written(&self) -> Vec<(String, usize)> {
        let mut words: Vec<(String, usize)> = Vec::new();
        let mut so_far = RichText::default();
        for run in &self.script.0 {
            let pieces = match &run.content {
                Content::Words(text) => Vec::from_iter(words_in(text).map(RichText::plain)),
                _ => vec![RichText(vec![run.clone()])],
            };
            for piece in pieces {
                match words.last_mut() {
                    Some((word, _)) if !is_boundary(word.chars().last(), piece.to_string().chars().next()) => {
                        *word += &piece.to_string()
                    }
                    _ => words.push((piece.to_string(), self.speak(&so_far).len().min(self.spoken.len()))),
                }
                so_far.0.extend(piece.0);
            }
        }
        words
    }

    pub fn usual_length(&self) -> Duration {
        TIME_FOR_LETTER * self.letters().sum()
    }

    /// When each spoken word would begin, in a speech of this length.
    pub fn estimated_starts(&self, length: Duration) -> Vec<Duration> {
        let total = self.letters().sum::<u32>().max(1);
        let before = self.letters().scan(0, |sum, letters| Some(std::mem::replace(sum, *sum + letters)));
        before.map(|letters| length * letters / total).collect()
    }

    /// How many letters' time each spoken word takes, with the pause after it.
    fn letters(&self) -> impl Iterator<Item = u32> {
        self.spoken.iter().enumerate().map(|(index, word)| {
            let pause = match word.chars().last() {
                _ if index + 1 == self.spoken.len() => 1,
                Some('.' | '?' | '!' | '。' | '？' | '！') => LONG_PAUSE,
                Some(',' | ';' | ':' | '，' | '；' | '：' | '、') => SHORT_PAUSE,
                _ => 1,
            };
            let letters = word.chars().filter(|letter| letter.is_alphanumeric());
            pause + letters.map(letters_in).sum::<u32>()
        })
    }
}

fn letters_in(character: char) -> u32 {
    match character {
        '0'..='9' => FIGURE,
        _ if is_unspaced(character) => SYLLABLE,
        _ => 1,
    }
}

/// Each with the spaces after it. In a script that has none, each character is a word, with the signs round it.
fn words_in(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut pairs = text.chars().zip(text.char_indices().skip(1));
        let end =
            pairs.find(|&(last, (_, next))| is_boundary(Some(last), Some(next))).map_or(text.len(), |(_, (at, _))| at);
        let word;
        (word, text) = text.split_at(end);
        (!word.is_empty()).then_some(word)
    })
}

fn is_boundary(last: Option<char>, next: Option<char>) -> bool {
    let Some((last, next)) = last.zip(next) else { return false };
    let is_gap = |character: char| character.is_whitespace() && character != '\u{202f}';
    let needs_no_gap = (is_unspaced(last) || is_unspaced(next)) && next.is_alphanumeric() && !"“（《".contains(last);
    (is_gap(last) && !is_gap(next)) || needs_no_gap
}

/// A spoken word in lower case and without punctuation. One with hyphens has several parts.
fn bare(word: &str) -> Vec<String> {
    let word = word.replace(LETTER_A, "a").replace(['\'', '’'], "").to_lowercase();
    word.split(|letter: char| !letter.is_alphanumeric()).filter(|part| !part.is_empty()).map(String::from).collect()
}

/// Replaces each word wherever it stands whole.
fn respelt(text: &str, pronunciations: &Pronunciations) -> String {
    let mut result = String::new();
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let begins_word = !text[..text.len() - rest.len()].ends_with(char::is_alphanumeric);
        let is_here =
            |from: &str| rest.strip_prefix(from).is_some_and(|after| !after.starts_with(char::is_alphanumeric));
        let found = pronunciations.iter().find(|(from, _)| begins_word && is_here(from));
        let (length, spelling) =
            found.map_or((next.len_utf8(), &rest[..next.len_utf8()]), |(from, to)| (from.len(), to));
        result += spelling;
        rest = &rest[length..];
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_found_as_it_is_written_or_said() {
        let script = RichText::parse("Sierpiński's 27 nodes: $2^3 - 1$ moves, *from A* to C, and back to A.").unwrap();
        let wording = Wording::of(&script, &vec![("Sierpiński".into(), "Sherpinski".into())], false);
        assert_eq!(wording.spoken[..3], ["Sherpinski's", "twenty-seven", "nodes:"]);
        let places = |phrase| wording.places_of(&RichText::parse(phrase).unwrap());
        assert_eq!(
            ["Sierpiński’s", "27", "seven", "NODES", "$2^3$", "minus", "to C"].map(places),
            [0, 1, 1, 2, 3, 9, 14].map(|at| vec![at])
        );
        assert_eq!([places("A"), places("node"), places("…")], [vec![13, 19], vec![], vec![]]);
        let written = [("Sierpiński's ", 0), ("27 ", 1), ("nodes: ", 2), ("2³ − 1 ", 3), ("moves, ", 11)];
        assert_eq!(wording.written()[..5], written.map(|(word, at)| (word.to_owned(), at)));
    }
}
