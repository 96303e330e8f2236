//! Values that are chosen by name.

use super::quoted;
use crate::error::{Result, refuse};
use crate::puzzle::Variant;

pub(crate) trait Named: Copy + PartialEq + 'static {
    const ALL: &[(&str, Self)];

    fn name(self) -> &'static str {
        Self::ALL.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }

    /// Reads the value of `setting`, ignoring case and outer spaces.
    fn named(setting: &'static str, text: &str) -> Result<Self> {
        if let Some(&(_, value)) = Self::ALL.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
            return Ok(value);
        }
        let names: Vec<_> = Self::ALL.iter().map(|&(name, _)| name).collect();
        let hint = nearest(text, names.iter().copied());
        refuse!(setting => "{setting} must be one of {}, not {}{hint}", names.join(", "), quoted(text))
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
    ];
}

/// "; did you mean 'x'?" for the name nearest to a misspelt one, or nothing if none is near.
pub(crate) fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let typed: String = typed.trim().to_lowercase().chars().take(40).collect();
    let scored = names.into_iter().map(|name| (strsim::jaro_winkler(&typed, name), name));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((score, name)) if score > 0.7 => format!("; did you mean '{name}'?"),
        _ => String::new(),
    }
}
