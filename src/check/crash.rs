//! Recognises what a program prints as it dies. Nothing from there on is a move.

use crate::text::quoted;

const FIRST_WORDS: [&str; 7] = [
    "Traceback (most recent",
    "Exception in thread",
    "Segmentation fault",
    "RangeError:",
    "Stack overflow",
    "thread 'main'",
    "Unhandled exception",
];

#[derive(Default)]
pub(super) struct Crash {
    last_line: Option<String>,
}

impl Crash {
    /// Says whether the line belongs to a crash.
    pub fn takes(&mut self, line: &[u8]) -> bool {
        // Every line comes here, and nearly all differ in the first byte.
        let begins = |start: &&str| line.first() == start.as_bytes().first() && line.starts_with(start.as_bytes());
        if self.last_line.is_none() && !FIRST_WORDS.iter().any(begins) {
            return false;
        }
        // The frames of a trace are indented, and Node signs off with its version.
        if line.first().is_some_and(|first| !first.is_ascii_whitespace()) && !line.starts_with(b"Node.js") {
            self.last_line = Some(String::from_utf8_lossy(line).into());
        }
        true
    }

    pub fn message(&self) -> Option<String> {
        let line = self.last_line.as_ref()?;
        let is_endless = ["recursion", "stack"].iter().any(|word| line.to_lowercase().contains(word));
        let line = quoted(line);
        Some(if is_endless { say!("program-recursed-endlessly", line) } else { say!("program-crashed", line) })
    }
}
