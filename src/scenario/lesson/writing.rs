//! Writes settings as the keys of a lesson.

use std::time::Duration;

use toml_edit::{DocumentMut, Item, Table, Value};

use super::own_moves::write_moves;
use super::shots::Opening;
use crate::scenario::{SETTINGS, Scenario, Scope, Setting, Settings};
use crate::timeline::{At, Playhead};

/// A set-up that would play for longer than this is hurried through in its film.
const LONG_FILM: Duration = Duration::from_secs(600);

/// A lesson that opens as these settings, and renders as their film.
pub(crate) fn write_set_up(settings: &Settings, length: Option<Duration>) -> String {
    let mut document = DocumentMut::new();
    document["format"] = Item::Value(2.into());
    document["set-up"] = Item::Value(true.into());
    for (setting, text) in settings.changed() {
        document[setting.name()] = Item::Value(as_value(&text));
    }
    let duration = if length.is_some_and(|length| length <= LONG_FILM) { "" } else { "duration = \"20s\"\n" };
    format!("{document}\n[[shot]]\nuntil = \"end\"\n{duration}")
}

/// Numbers and switches need no quotes.
pub(super) fn as_value(text: &str) -> Value {
    match (text.parse::<i64>(), text.parse::<bool>()) {
        (Ok(number), _) if number.to_string() == text => number.into(),
        (_, Ok(switch)) => switch.into(),
        _ => text.into(),
    }
}

/// The key as the author has spelt it.
pub(super) fn spelling_in(table: &Table, name: &str) -> Option<String> {
    let is_named =
        |key: &&str| key.eq_ignore_ascii_case(name) || Setting::find(key).is_some_and(|setting| setting.name() == name);
    table.iter().map(|(key, _)| key).find(is_named).map(String::from)
}

pub(super) fn is_same_puzzle(one: &Scenario, other: &Scenario) -> bool {
    one.puzzle.same_as(&other.puzzle) && one.settings.versus == other.settings.versus
}

/// Adds the keys that make a shot begin as `wanted`, where it would otherwise begin as `inherited`.
pub(super) fn state_differences(shot: &mut Table, wanted: &Opening, inherited: &Opening) {
    let [own, other] = [wanted, inherited].map(|opening| &opening.scenario.settings);
    let is_same_puzzle = is_same_puzzle(&wanted.scenario, &inherited.scenario);
    let mut values = if is_same_puzzle { Vec::new() } else { puzzle_values(&wanted.scenario, &inherited.scenario) };

    let has_own_pace = spelling_in(shot, "duration").is_some();
    let is_inherited =
        |setting: Setting| setting.scope() == Scope::Picture || (setting == Setting::Speed && !has_own_pace);
    for setting in SETTINGS.iter().map(|row| row.setting).filter(|&setting| is_inherited(setting)) {
        if setting.written(own) != setting.written(other) {
            values.push((setting, setting.written(own)));
        }
    }
    for (setting, text) in values {
        add_key(shot, setting.name(), &text);
    }
    state_place(shot, wanted, is_same_puzzle.then_some(inherited));
}

/// Adds `played`, `at` and `event`, as far as they are needed. With nothing inherited, the puzzle starts afresh.
fn state_place(shot: &mut Table, wanted: &Opening, inherited: Option<&Opening>) {
    let is_there = match inherited {
        Some(inherited) => inherited.detour == wanted.detour && inherited.from == wanted.from,
        None => wanted.detour.is_none() && wanted.from == Playhead::default(),
    };
    let has_event = wanted.event == inherited.map_or(0, |inherited| inherited.event);
    let rests = spelling_in(shot, "until").is_none() && spelling_in(shot, "moves").is_none();
    let needs_event = rests && !has_event;
    if is_there && !needs_event {
        return;
    }
    let has_own_jump = spelling_in(shot, "at").is_some() || spelling_in(shot, "played").is_some();
    if has_own_jump {
        return;
    }
    if let Some(detour) = &wanted.detour {
        add_key(shot, "played", &write_moves(&detour.moves));
    }
    let follows_detour =
        wanted.detour.as_ref().is_some_and(|detour| wanted.from == Playhead::at(detour.moves.len() as u128));
    if !follows_detour {
        add_key(shot, "at", &At::from(wanted.from).to_string());
    }
    if rests && wanted.event > 0 {
        add_key(shot, "event", &wanted.event.to_string());
    }
}

/// Adds a key, unless the author has given it a value already.
fn add_key(shot: &mut Table, name: &str, text: &str) {
    if spelling_in(shot, name).is_none() {
        shot[name] = Item::Value(as_value(text));
    }
}

/// The settings that turn the inherited puzzle into the wanted one.
/// Naming the discs forgets a start and a goal, and naming the variant forgets the routes.
fn puzzle_values(wanted: &Scenario, inherited: &Scenario) -> Vec<(Setting, String)> {
    let puzzle = &wanted.puzzle;
    let other = &inherited.puzzle;
    let own = &wanted.settings;
    let others = &inherited.settings;
    let has_other_base = puzzle.rules.pillars != other.rules.pillars || own.puzzle.variant != others.puzzle.variant;
    let has_positions =
        [own, others].iter().any(|settings| settings.puzzle.start.is_some() || settings.puzzle.goal.is_some());
    let has_other_trip = has_other_base || has_positions || (puzzle.from, puzzle.to) != (other.from, other.to);
    let written = |setting: Setting, is_needed: bool| is_needed.then(|| (setting, setting.written(own)));
    let values = [
        Some((Setting::Discs, puzzle.rules.sizes.to_string())),
        written(Setting::Variant, has_other_base || own.puzzle.routes != others.puzzle.routes),
        has_other_base.then(|| (Setting::Pillars, puzzle.rules.pillars.to_string())),
        has_other_trip.then(|| (Setting::From, puzzle.from.to_string())),
        has_other_trip.then(|| (Setting::To, puzzle.to.to_string())),
        written(Setting::Routes, own.puzzle.routes.is_some()),
        written(Setting::Start, own.puzzle.start.is_some()),
        written(Setting::Goal, own.puzzle.goal.is_some()),
        written(Setting::Versus, own.versus != others.versus),
    ];
    values.into_iter().flatten().collect()
}
