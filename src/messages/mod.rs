//! Every word that is drawn or spoken is a Fluent message in `assets/languages`, and [`say!`] looks it up in the
//! current [`Language`].

/// The text of a message: `say!("pause")`, or `say!("route", from, to = pillar)`.
///
/// Write its name as a literal, so that a test can hold each use against the catalogue.
macro_rules! say {
    ($id:literal $(,)?) => {
        $crate::messages::text($id)
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::messages::with_arguments($id, vec![$((stringify!($name), argument!($name $(= $value)?))),+])
    };
}

/// As in a struct, a name that stands alone is the variable of that name.
macro_rules! argument {
    ($name:ident) => {
        ToString::to_string(&$name)
    };
    ($name:ident = $value:expr) => {
        ToString::to_string(&$value)
    };
}

mod catalogue;
mod language;
#[cfg(test)]
pub(crate) mod tests;

use fluent_bundle::FluentArgs;
pub(crate) use language::Language;

/// A message that the current language lacks is said in English.
fn languages_to_try() -> [Language; 2] {
    [Language::current(), Language::english()]
}

pub(crate) fn text(id: &str) -> &'static str {
    let text = languages_to_try().into_iter().find_map(|language| language.catalogue()?.plain(id));
    debug_assert!(text.is_some(), "{id} is no message without arguments");
    text.unwrap_or("?")
}

pub(crate) fn with_arguments(id: &str, arguments: Vec<(&str, String)>) -> String {
    let arguments = FluentArgs::from_iter(arguments);
    let text = languages_to_try().into_iter().find_map(|language| language.catalogue()?.format(id, Some(&arguments)));
    debug_assert!(text.is_some(), "{id} is no message, or lacks an argument");
    text.unwrap_or_else(|| id.into())
}

/// The powers of ten that have names in the current language, in order. English ones would mislead in another.
pub(crate) fn named_powers() -> &'static [u8] {
    Language::current().catalogue().map_or(&[], |catalogue| &catalogue.named_powers)
}

/// "2.5 million", for one of those powers.
pub(crate) fn times_power(amount: &str, power: u8, is_brief: bool) -> String {
    let arguments = FluentArgs::from_iter([("amount", amount)]);
    let format = |ending: &str| {
        Language::current().catalogue()?.format(&format!("{}{power}{ending}", catalogue::POWER), Some(&arguments))
    };
    is_brief.then(|| format("-briefly")).flatten().or_else(|| format("")).unwrap_or_default()
}
