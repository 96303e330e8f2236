//! Values that are chosen by name.

use super::quoted;
use crate::error::{Result, refuse};
use crate::puzzle::Variant;

pub(crate) trait Named: Copy + PartialEq + 'static {
    const ALL: &[(&str, Self)];

    fn name(self) -> &'static str {
        Self::ALL.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }

    /// For a menu. A test holds that each value which a menu shows has one.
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
    let typed: String = typed.trim().to_lowercase().chars().take(40).collect();
    let distance = |name: &str| {
        let is_part = typed.len().min(name.len()) >= 3 && (name.starts_with(&typed) || typed.starts_with(name));
        if is_part { 1 } else { strsim::damerau_levenshtein(&typed, name) }
    };
    // One slip for every three letters.
    let nearest = names.into_iter().min_by_key(|name| distance(name));
    match nearest.filter(|name| distance(name) <= (typed.chars().count() / 3).max(1)) {
        Some(name) => say!("did-you-mean", name),
        None => String::new(),
    }
}
