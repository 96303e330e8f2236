//! Recognises a program that was handed in instead of its output.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::error::Error;
use crate::text::quoted;

/// A program declares something long before this line, and a long list must not be slowed.
const LINES_SEARCHED: u32 = 200;
const LONGEST_LINE: usize = 200;

/// How a function or an import begins in the languages that are taught.
const DECLARATIONS: [&str; 11] = [
    r"(def|defp|fn|func|fun|function|procedure|sub|proc)\s+\w+\s*[(<{]",
    r"(public|private|static|void|int|unsigned|long)\s[\w\s<>\[\],*&]*\w\s*\([^)]*\)\s*(\{|;|throws|$)",
    r"(const|let|var)\s+\w+\s*=\s*(function|\([^)]*\)\s*=>)",
    r"let rec\s",
    r"\w+\s*<-\s*function",
    r"\((defun|define|defn)\s",
    r"\w+\s+::\s.*->",
    r"\w+\(.*\)\s*(:-|\{\s*$)",
    r"(#include\s*[<\x22]|#!/|<\?php)",
    r"import\s+[\w.]+(\s+as\s+\w+|\.\*)?;?\s*$",
    r"from\s+[\w.]+\s+import\s",
];

static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r"^\s*(?:{})", DECLARATIONS.join("|"))).expect("the declarations are valid patterns")
});

#[derive(Default)]
pub(super) struct SourceCode {
    first_declaration: Option<(u32, String)>,
}

impl SourceCode {
    pub fn look_at(&mut self, line: u32, text: &[u8]) {
        if line > LINES_SEARCHED || text.len() > LONGEST_LINE || self.first_declaration.is_some() {
            return;
        }
        let text = String::from_utf8_lossy(text);
        if DECLARATION.is_match(&text) {
            self.first_declaration = Some((line, text.into()));
        }
    }

    /// `None` if no line was source code.
    pub fn refusal(&self) -> Option<Error> {
        let (line, text) = self.first_declaration.as_ref()?;
        Some(Error::input(say!("list-is-a-program", line, text = quoted(text))))
    }
}
