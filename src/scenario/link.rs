//! A scenario as URL parameters.

use super::{Change, Scenario, Scope, Setting, Settings};
use crate::error::Error;
use crate::timeline::At;

/// What a query string asks for. Reading never fails: a bad parameter is reported and left at its default.
pub(crate) struct Link {
    pub scenario: Scenario,
    /// The settings that were named and accepted.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub changes: Vec<Change>,
    pub problems: Vec<Error>,
}

impl Link {
    pub fn read(query: &str) -> Self {
        let mut changes = Vec::new();
        let mut problems = Vec::new();
        for (setting, value) in settings_in(query) {
            match setting.parse(&value) {
                Ok(change) => changes.push(change),
                Err(problem) => problems.push(problem),
            }
        }
        loop {
            match Scenario::new(Settings::with(&changes)).and_then(|scenario| scenario.start().map(|_| scenario)) {
                Ok(scenario) => {
                    return Self {
                        scenario,
                        #[cfg(any(test, target_arch = "wasm32"))]
                        changes,
                        problems,
                    };
                }
                Err(problem) => {
                    changes.remove(culprit(&changes, &problem));
                    problems.push(problem);
                }
            }
        }
    }

    /// The query, without its `?`, that opens `settings` at `at`.
    pub fn write(settings: &Settings, at: At) -> String {
        Self::query(Settings { at, ..settings.clone() }.changed())
    }

    pub fn query(values: Vec<(Setting, String)>) -> String {
        let parameter = |(setting, value): (Setting, String)| match value.as_str() {
            "true" => setting.name().into(),
            _ if setting == Setting::Program => {
                form_urlencoded::Serializer::new(String::new()).append_pair(setting.name(), &value).finish()
            }
            _ => format!("{}={}", setting.name(), value.replace('%', "%25").replace('+', "%2B").replace(' ', "+")),
        };
        values.into_iter().map(parameter).collect::<Vec<_>>().join("&")
    }
}

/// The settings that a query names, each once with its last value. The values of a repeated `versus` are joined.
fn settings_in(query: &str) -> Vec<(Setting, String)> {
    let mut given: Vec<(Setting, String)> = Vec::new();
    for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
        let Some(setting) = Setting::find(if name == "n" { "discs" } else { &name }) else { continue };
        let mut value = value.into_owned();
        if let Some(index) = given.iter().position(|(earlier, _)| *earlier == setting) {
            let (_, earlier_value) = given.remove(index);
            if setting == Setting::Versus {
                value = format!("{earlier_value};{value}");
            }
        }
        given.push((setting, value));
    }
    given
}

/// The index of the change to drop because of `problem`. A clash may be blamed on a setting that was left at its
/// default; then another must go.
fn culprit(changes: &[Change], problem: &Error) -> usize {
    let blamed = changes.iter().position(|change| Some(change.setting().name()) == problem.setting());
    let partner =
        changes.iter().position(|change| matches!(change, Change::From(_) | Change::Start(_) | Change::Goal(_)));
    let last = changes.iter().rposition(|change| change.setting().scope() == Scope::Puzzle);
    blamed.or(partner).or(last).unwrap_or(0)
}
