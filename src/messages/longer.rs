//! English with every message 40% longer, as a translation may be. Tests of the layout use it.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::LazyLock;

use super::Catalogue;

thread_local! {
    static IS_IN_USE: Cell<bool> = const { Cell::new(false) };
}

static LONGER: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Some(lengthened)));

/// For this thread alone.
pub(crate) fn set(is_in_use: bool) {
    IS_IN_USE.set(is_in_use);
}

pub(super) fn in_use() -> Option<&'static Catalogue> {
    IS_IN_USE.get().then(|| &*LONGER)
}

/// The words grow, as in German, and gain no places at which a line could break. Tags stay as they are.
fn lengthened(text: &str) -> Cow<'_, str> {
    let mut longer = String::new();
    let mut is_in_tag = false;
    let mut owed = 0.0;
    for character in text.chars() {
        longer.push(character);
        is_in_tag = character == '<' || (is_in_tag && character != '>');
        owed += if is_in_tag { 0.0 } else { 0.4 };
        if owed >= 0.5 && character.is_alphabetic() && !is_in_tag {
            longer.extend(character.to_lowercase());
            owed -= 1.0;
        }
    }
    longer.into()
}

#[test]
fn a_message_grows_by_two_fifths_and_its_arguments_do_not() {
    let usual = say!("story").chars().count() as f32;
    set(true);
    assert!((say!("story").chars().count() as f32 / usual - 1.4).abs() < 0.01);
    assert_eq!(say!("saved", path = "a.toml"), "Saaveed a.toml");
}
