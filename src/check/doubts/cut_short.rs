//! The doubt that moves were left out by whatever printed or copied the list, as in Node's `... 27 more items`.

use super::Doubt;

#[derive(Default)]
pub(in crate::check) struct Omissions {
    first_line: Option<u32>,
}

impl Omissions {
    pub fn look_at(&mut self, number: u32, line: &[u8]) {
        // Every line comes here, and nearly none has a dot or an ellipsis.
        if self.first_line.is_some() || memchr::memchr2(b'.', "…".as_bytes()[2], line).is_none() {
            return;
        }
        let line = String::from_utf8_lossy(line).replace('…', "...");
        // Dots after a word, as in "Solving...", leave nothing out.
        let begins_with_dots = |item: &str| item.trim_start_matches(['[', '(', ' ', '\t']).starts_with("...");
        if line.split(',').any(begins_with_dots) {
            self.first_line = Some(number);
        }
    }

    pub fn doubt(&self) -> Option<Doubt> {
        let cause = say!("doubt-dots", line = self.first_line?);
        Some(Doubt::new(cause, say!("remedy-one-move-a-line")))
    }
}
