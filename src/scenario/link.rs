//! A scenario as URL parameters.

use super::{Scenario, Setting, Settings};
use crate::error::Error;
use crate::notation::At;

/// What a query string asks for. Reading never fails: a bad parameter is reported and left at its default.
pub(crate) struct Link {
    pub scenario: Scenario,
    pub lesson: Option<String>,
    pub problems: Vec<Error>,
}

impl Link {
    pub fn read(query: &str) -> Self {
        let (mut given, mut lesson, mut problems) = (Vec::new(), None, Vec::new());
        for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            if name.eq_ignore_ascii_case("lesson") {
                lesson = Some(value.into_owned());
            } else if let Ok(setting) = Setting::named(if name == "n" { "discs" } else { &name }) {
                given.retain(|(name, _)| *name != setting.name);
                given.push((setting.name, value));
            }
        }
        loop {
            let mut settings = Settings::default();
            let scenario = given.iter().try_for_each(|(name, value)| settings.set(name, value));
            match scenario
                .and_then(|()| Scenario::new(settings))
                .and_then(|scenario| scenario.start().map(|_| scenario))
            {
                Ok(scenario) => return Self { scenario, lesson, problems },
                Err(problem) => {
                    // A clash may be blamed on a setting that was left at its default; then another must go.
                    let blamed = given.iter().position(|(name, _)| Some(*name) == problem.setting());
                    let of_puzzle = |name| Setting::named(name).is_ok_and(|s| s.scope == super::Scope::Puzzle);
                    let partner = given.iter().position(|(name, _)| matches!(*name, "from" | "start" | "goal"));
                    let last = given.iter().rposition(|(name, _)| of_puzzle(name));
                    given.remove(blamed.or(partner).or(last).unwrap_or(0));
                    problems.push(problem);
                }
            }
        }
    }

    /// The query, without its `?`, that opens `settings` at `at`.
    pub fn write(settings: &Settings, at: At) -> String {
        let changed = Settings { at, ..settings.clone() }.changed();
        let pair = |(setting, value): (&Setting, String)| match value.as_str() {
            "true" => setting.name.into(),
            _ => format!("{}={}", setting.name, value.replace('%', "%25").replace('+', "%2B")),
        };
        changed.into_iter().map(pair).collect::<Vec<_>>().join("&")
    }
}
