//! The messages of one language, ready to be formatted.

use std::borrow::Cow;
use std::collections::HashMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// How the messages that name large numbers begin.
pub(super) const POWER: &str = "ten-to-the-";

/// No count is larger.
const LARGEST_POWER: u8 = 38;

/// Plural rules look at no more than a number's last six digits, and at whether it has others.
const DECIDING_DIGITS: usize = 6;

/// Is applied to the messages' own words, and not to their arguments.
pub(super) type Transform = fn(&str) -> Cow<'_, str>;

pub(super) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Each message that takes no arguments, ready to be drawn.
    plain: HashMap<&'static str, String>,
    pub named_powers: Vec<u8>,
}

impl Catalogue {
    /// A message that is broken is left out.
    pub fn new(tag: &str, sources: &[&'static str], transform: Option<Transform>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The marks that isolate an argument's direction would end up in subtitles and JSON.
        bundle.set_use_isolating(false);
        bundle.set_transform(transform);
        bundle.add_function("COUNT", |values, _| plural_form_of(first_text(values))).expect("a new name");
        bundle.add_function("LOWER", |values, _| first_text(values).to_lowercase().into()).expect("a new name");
        for &source in sources {
            bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest));
        }
        let named_powers = (1..=LARGEST_POWER).filter(|power| bundle.has_message(&format!("{POWER}{power}"))).collect();
        let mut this = Self { bundle, plain: HashMap::new(), named_powers };
        this.plain = ids_in(sources).filter_map(|id| Some((id, this.format(id, None)?))).collect();
        this
    }

    pub fn plain(&self, id: &str) -> Option<&str> {
        self.plain.get(id).map(String::as_str)
    }

    pub fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(self.bundle.get_message(id)?.value()?, arguments, &mut errors);
        errors.is_empty().then(|| text.into())
    }
}

pub(super) fn ids_in(sources: &[&'static str]) -> impl Iterator<Item = &'static str> {
    let lines = sources.iter().flat_map(|source| source.lines());
    lines.filter(|line| line.starts_with(char::is_alphabetic)).filter_map(|line| line.split([' ', '=']).next())
}

fn first_text<'a>(values: &'a [FluentValue]) -> &'a str {
    if let Some(FluentValue::String(text)) = values.first() { text } else { "" }
}

/// A number of millions or more, such as "2.5 million" or "3,000,000", has the form `large`.
fn plural_form_of<'a>(number: &str) -> FluentValue<'a> {
    if number.is_empty() || number.contains(char::is_alphabetic) {
        return "large".into();
    }
    let plain = number.replace(say!("group-separator"), "");
    let (whole, places) = plain.split_once(say!("decimal-separator")).unwrap_or((&plain, "0"));
    let is_all_digits = whole.bytes().chain(places.bytes()).all(|byte| byte.is_ascii_digit());
    if !is_all_digits {
        return "other".into();
    }
    let (leading, last) = whole.split_at(whole.len().saturating_sub(DECIDING_DIGITS));
    let lead = if leading.is_empty() { "" } else { "1" };
    match format!("{lead}{last}.{places:.DECIDING_DIGITS$}").parse::<f64>() {
        Ok(1e6) | Err(_) => "large".into(),
        Ok(number) => number.into(),
    }
}
