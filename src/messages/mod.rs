//! Every word that is drawn or spoken is a Fluent message in `assets/messages`, and [`say!`] looks it up.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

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

const ENGLISH: [&str; 16] = [
    include_str!("../../assets/messages/en/commands.ftl"),
    include_str!("../../assets/messages/en/controls.ftl"),
    include_str!("../../assets/messages/en/files.ftl"),
    include_str!("../../assets/messages/en/front.ftl"),
    include_str!("../../assets/messages/en/hud.ftl"),
    include_str!("../../assets/messages/en/lessons.ftl"),
    include_str!("../../assets/messages/en/lists.ftl"),
    include_str!("../../assets/messages/en/page.ftl"),
    include_str!("../../assets/messages/en/programs.ftl"),
    include_str!("../../assets/messages/en/puzzle.ftl"),
    include_str!("../../assets/messages/en/questions.ftl"),
    include_str!("../../assets/messages/en/settings.ftl"),
    include_str!("../../assets/messages/en/spoken.ftl"),
    include_str!("../../assets/messages/en/system.ftl"),
    include_str!("../../assets/messages/en/units.ftl"),
    include_str!("../../assets/messages/en/views.ftl"),
];

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Each message that takes no arguments, ready to be drawn.
    plain: HashMap<&'static str, String>,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(None));

impl Catalogue {
    /// `transform` is applied to the messages' own words, and not to their arguments.
    fn new(transform: Option<fn(&str) -> Cow<'_, str>>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
        // The marks that isolate an argument's direction would end up in subtitles and JSON.
        bundle.set_use_isolating(false);
        bundle.set_transform(transform);
        bundle.add_function("COUNT", |values, _| plural_form_of(&values[0])).expect("a new name");
        bundle.add_function("LOWER", |values, _| as_text(&values[0]).to_lowercase().into()).expect("a new name");
        for file in ENGLISH {
            let resource = FluentResource::try_new(file.into()).expect("the tests parse every message");
            bundle.add_resource(resource).expect("the tests find no name twice");
        }
        let plain = ids().filter_map(|id| Some((id, format(&bundle, id, None)?))).collect();
        Self { bundle, plain }
    }
}

fn catalogue() -> &'static Catalogue {
    #[cfg(test)]
    if let Some(longer) = longer::in_use() {
        return longer;
    }
    &CATALOGUE
}

fn ids() -> impl Iterator<Item = &'static str> {
    let definitions = ENGLISH.into_iter().flat_map(str::lines).filter(|line| line.starts_with(char::is_alphabetic));
    definitions.filter_map(|line| line.split(' ').next())
}

fn as_text<'a>(value: &'a FluentValue) -> &'a str {
    if let FluentValue::String(text) = value { text } else { "" }
}

/// A rounded number, such as "1 million", has the form of a large one.
fn plural_form_of<'a>(number: &FluentValue) -> FluentValue<'a> {
    as_text(number).replace(',', "").parse::<f64>().unwrap_or(1e6).into()
}

fn format(bundle: &FluentBundle<FluentResource>, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
    errors.is_empty().then(|| text.into())
}

pub(crate) fn text(id: &str) -> &'static str {
    let text = catalogue().plain.get(id);
    debug_assert!(text.is_some(), "{id} is no message without arguments");
    text.map_or("?", String::as_str)
}

pub(crate) fn with_arguments(id: &str, arguments: Vec<(&str, String)>) -> String {
    let text = format(&catalogue().bundle, id, Some(&FluentArgs::from_iter(arguments)));
    debug_assert!(text.is_some(), "{id} is no message, or lacks an argument");
    text.unwrap_or_else(|| id.into())
}

#[cfg(test)]
pub(crate) mod longer;
#[cfg(test)]
mod tests;
