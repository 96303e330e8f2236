//! Finds the number of discs in the text of a C, C++, Java or JavaScript program. Only a plain case counts.

use std::ops::Range;

use regex_lite::Regex;

const SIZE_NAME: &str = r"(?i:n|num|height|(?:n|num|number|total)?_?(?:of)?_?(?:dis[ck]s|rings)|dis[ck]_?count)";

pub(super) struct WrittenSize {
    pub discs: u8,
    place: Range<usize>,
}

impl WrittenSize {
    /// The one `n = 3`, `#define N 3` or `hanoi(3, …)` that there is.
    pub fn find(source: &str) -> Option<Self> {
        let code = without_comments_and_strings(source);
        let patterns = [
            format!(r"\b{SIZE_NAME}\s*=\s*([1-9]\d?)\s*[;,\n]"),
            format!(r"#\s*define\s+{SIZE_NAME}\s+([1-9]\d?)\s"),
            r"(?i)\b\w*(?:hanoi|tower|solve|toh|move)\w*\s*\(\s*([1-9]\d?)\s*(?:,[^,()]*,[^,()]*,[^,()]*)?\)".into(),
        ];
        let mut places = Vec::new();
        for pattern in patterns {
            places.extend(regex(&pattern).captures_iter(&code).filter_map(|found| Some(found.get(1)?.range())));
        }
        let [place] = <[_; 1]>::try_from(places).ok()?;
        // A loop's counter is no size.
        let line_start = code[..place.start].rfind(['\n', ';']).map_or(0, |index| index + 1);
        let is_in_a_loop = regex(r"\bfor\s*\(").is_match(&code[line_start..place.start]);
        (!is_in_a_loop).then_some(Self { discs: code[place.clone()].parse().ok()?, place })
    }

    /// Whether the text has a count of moves, a written-out tower or a comparison that goes with this number.
    pub fn is_tied_to_other_numbers(&self, source: &str) -> bool {
        let discs = self.discs;
        let moves = 2u128.pow(discs.into());
        let counts = format!(r"\b({moves}|{})\b", moves - 1);
        let compared = format!(r"[<>=!]=\s*{discs}\b|[<>]\s*{discs}\b|\[\s*{discs}\s*\]");
        let tower = r"[\[{]\s*\d+\s*,\s*\d+";
        regex(&format!("{counts}|{compared}|{tower}")).is_match(&without_comments_and_strings(source))
    }

    pub fn rewritten(&self, source: &str, discs: u8) -> String {
        let mut text = source.to_owned();
        text.replace_range(self.place.clone(), &discs.to_string());
        text
    }
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// They become spaces, so every place stays the same.
pub(super) fn without_comments_and_strings(source: &str) -> String {
    let hidden = regex(r#"//.*|(?s:/\*.*?\*/)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`"#);
    hidden.replace_all(source, |found: &regex_lite::Captures| " ".repeat(found[0].len())).into()
}
