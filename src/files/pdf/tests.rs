//! Which texts are set, and how they break. `tests/product/handout.rs` reads whole files with Poppler.

use super::paragraph::{Letter, lines};
use super::spans::Level;
use super::{PdfFonts, Style, TextSpan, spans_of};
use crate::text::RichText;

/// At this size every character of JetBrains Mono is 6 points wide.
const SIZE: f32 = 10.0;

fn set(markup: &str) -> Option<Vec<TextSpan>> {
    spans_of(&RichText::parse(markup).unwrap(), &PdfFonts::new(&[]), |_| [0.0; 3])
}

fn broken(spans: &[TextSpan], width: f32) -> Vec<String> {
    let text_of = |line: &Vec<Letter>| String::from_iter(line.iter().map(|letter| letter.glyph.character));
    lines(&PdfFonts::new(&[]), spans, SIZE, width).iter().map(|line| text_of(line).trim_end().to_owned()).collect()
}

fn in_ten_columns(text: &str) -> Vec<String> {
    broken(&[TextSpan::new(text, Style::CODE)], 61.0)
}

#[test]
fn a_line_breaks_between_words_and_at_a_line_feed() {
    assert_eq!(in_ten_columns("carry the top across, then rest"), ["carry the", "top", "across,", "then rest"]);
    assert_eq!(in_ten_columns("just fits! yes"), ["just fits!", "yes"]);
    assert_eq!(in_ten_columns("one\n\n  two"), ["one", "", "  two"]);
}

#[test]
fn a_word_that_is_wider_than_the_line_is_cut() {
    assert_eq!(in_ten_columns("a Donaudampfschifffahrt"), ["a", "Donaudampf", "schifffahr", "t"]);
}

#[test]
fn a_formula_stays_on_one_line_with_its_superscripts() {
    assert_eq!(broken(&set("`12345678` $2^6 - 1 = 63$").unwrap(), 80.0), ["12345678", "2⁶ − 1 = 63"]);
}

#[test]
fn an_index_that_unicode_lacks_is_lowered() {
    let spans = set("$H_{n-1}$").unwrap();
    let lowered = spans.iter().filter(|span| span.style.level == Level::Subscript);
    assert_eq!(String::from_iter(lowered.map(|span| span.text.as_str())), "n−1");
}

#[test]
fn text_that_would_come_out_wrong_is_not_set() {
    for markup in [r"$\frac{1}{2}$", r"$\sqrt{2}$", r"$\sum_{k=0}^n$", "$2^{2^m}$", "שלום", "塔", "q\u{323}"] {
        assert!(set(markup).is_none(), "{markup}");
    }
    for markup in ["Башня *Ханоя*", "Tháp Hà Nội", r"$T_1 \le 2^{n+1}$", "`f(x)` → {disc 2|two}"] {
        assert!(set(markup).is_some(), "{markup}");
    }
}
