//! Colours code, for the view of a function and for the editor.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Color32, FontId, TextFormat};

use super::ink::{Ink, is_light};
use crate::app::stage::{Palette, Rgb};

/// Python's, and those of the other languages that the built-in functions use.
const KEYWORDS: &str = "False None True and as assert break class continue def del elif else except finally for from \
    global if import in is lambda nonlocal not or pass raise return try while with yield";
const KEYWORDS_OF_OTHERS: [&str; 8] = ["char", "else", "function", "if", "int", "return", "static", "void"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SyntaxColours {
    pub text: Color32,
    pub quiet: Color32,
    pub keyword: Color32,
    pub number: Color32,
    pub string: Color32,
    pub function: Color32,
}

impl SyntaxColours {
    pub fn of(palette: &Palette) -> Self {
        let is_dark = is_light(palette.text.vec());
        let own = if is_dark { [0xd7b0ff, 0xffc98f, 0x9fdca8] } else { [0x7a1fb0, 0x8f4300, 0x176b32] };
        let [keyword, number, string] = own.map(|colour| Rgb(colour).ink());
        Self {
            text: palette.text.ink(),
            quiet: palette.quiet.ink(),
            keyword,
            number,
            string,
            function: palette.accent.ink(),
        }
    }
}

/// Takes code a piece at a time, and remembers a string or a comment that is still open.
pub(crate) struct Highlighter<'a> {
    colours: SyntaxColours,
    font: FontId,
    /// The names that are set as functions, besides any that follows `def`.
    functions: &'a [String],
    is_python: bool,
    /// What would close it.
    open: Option<&'static str>,
    follows_def: bool,
}

impl<'a> Highlighter<'a> {
    pub fn new(colours: SyntaxColours, font: FontId, functions: &'a [String], is_python: bool) -> Self {
        Self { colours, font, functions, is_python, open: None, follows_def: false }
    }

    /// Only a string in triple quotes goes on in the next line.
    pub fn begin_line(&mut self) {
        self.open.take_if(|closer| closer.len() < 3);
    }

    /// `text` is a line, or a part of one.
    pub fn append(&mut self, job: &mut LayoutJob, mut text: &str) {
        while !text.is_empty() {
            let (length, colour) = self.first_token(text);
            job.append(&text[..length], 0.0, TextFormat::simple(self.font.clone(), colour));
            text = &text[length..];
        }
    }

    /// Its length in bytes, and its colour.
    fn first_token(&mut self, text: &str) -> (usize, Color32) {
        let colours = self.colours;
        if let Some(closer) = self.open {
            let end = end_of_quote(text, closer);
            self.open.take_if(|_| end.is_some());
            return (end.unwrap_or(text.len()), if closer == "\n" { colours.quiet } else { colours.string });
        }
        let opener = ["\"\"\"", "'''", "\"", "'", "#"].into_iter().find(|opener| text.starts_with(opener));
        if let Some(opener) = opener.filter(|_| self.is_python) {
            self.open = Some(if opener == "#" { "\n" } else { opener });
            return (opener.len(), if opener == "#" { colours.quiet } else { colours.string });
        }
        let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
        let word = &text[..text.find(|character| !is_in_word(character)).unwrap_or(text.len())];
        if word.is_empty() {
            let rest = text.char_indices().skip(1).find(|&(_, next)| is_in_word(next) || "\"'#".contains(next));
            return (rest.map_or(text.len(), |(index, _)| index), colours.quiet);
        }
        let is_defined_here = std::mem::replace(&mut self.follows_def, word == "def");
        let is_keyword = if self.is_python {
            KEYWORDS.split(' ').any(|keyword| keyword == word)
        } else {
            KEYWORDS_OF_OTHERS.contains(&word)
        };
        let colour = match word {
            _ if is_defined_here || self.functions.iter().any(|function| function == word) => colours.function,
            _ if is_keyword => colours.keyword,
            _ if word.starts_with(|first: char| first.is_ascii_digit()) => colours.number,
            _ => colours.text,
        };
        (word.len(), colour)
    }
}

/// Just after the first `closer` that no backslash escapes.
fn end_of_quote(text: &str, closer: &str) -> Option<usize> {
    let is_escaped = |index: usize| text[..index].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
    text.match_indices(closer)
        .map(|(index, _)| index)
        .find(|&index| !is_escaped(index))
        .map(|index| index + closer.len())
}
