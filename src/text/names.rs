//! Values that are chosen by name.

use super::quoted;
use crate::error::{Result, refuse};
use crate::puzzle::Variant;

/// Only this many characters of a misspelt name are compared.
const MAX_COMPARED: usize = 40;

/// A name and a text that begins it, or that it begins, are one slip apart if the shorter has this many bytes.
const MIN_PREFIX: usize = 3;

/// A name is still suggested with one slip for every so many letters.
const LETTERS_PER_SLIP: usize = 3;

pub(crate) trait Named: Copy + PartialEq + 'static {
    const ALL: &[(&str, Self)];

    fn name(self) -> &'static str {
        Self::ALL.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }

    /// The text that a menu shows for it. A test checks that each value in a menu has one.
    fn label(self) -> &'static str {
        crate::messages::text(&format!("choice-{}", self.name()))
    }

    /// Reads the value of `setting`, ignoring case and outer spaces.
    fn named(setting: &'static str, text: &str) -> Result<Self> {
        if let Some(&(_, value)) = Self::ALL.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
            return Ok(value);
        }
        let names: Vec<_> = Self::ALL.iter().map(|&(name, _)| name).collect();
        let hint = nearest(text, names.iter().copied());
        refuse!(setting => "bad-choice", setting, names = names.join(", "), text = quoted(text), hint)
    }
}

/// Declares an enum together with the names of its values.
macro_rules! named_values {
    ($(#[$meta:meta])* $name:ident { $($(#[$value_meta:meta])* $value:ident = $text:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum $name { $($(#[$value_meta])* $value,)+ }

        impl $crate::text::Named for $name {
            const ALL: &[(&str, Self)] = &[$(($text, Self::$value),)+];
        }
    };
}
pub(crate) use named_values;

impl Named for Variant {
    const ALL: &[(&str, Self)] = &[
        ("classic", Self::Classic),
        ("doubled", Self::Doubled),
        ("adjacent", Self::Adjacent),
        ("cyclic", Self::Cyclic),
        ("ordered", Self::Ordered),
        ("magnetic", Self::Magnetic),
        ("bicolour", Self::Bicolour),
    ];
}

/// "; did you mean 'x'?" for the name nearest to a misspelt one, or nothing if none is near.
pub(crate) fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let typed: String = typed.trim().to_lowercase().chars().take(MAX_COMPARED).collect();
    let distance = |name: &str| {
        let is_long_enough = typed.len().min(name.len()) >= MIN_PREFIX;
        let is_prefix = name.starts_with(&typed) || typed.starts_with(name);
        if is_long_enough && is_prefix { 1 } else { strsim::damerau_levenshtein(&typed, name) }
    };
    let slips_allowed = (typed.chars().count() / LETTERS_PER_SLIP).max(1);
    let nearest = names.into_iter().min_by_key(|name| distance(name));
    match nearest.filter(|name| distance(name) <= slips_allowed) {
        Some(name) => say!("did-you-mean", name),
        None => String::new(),
    }
}
