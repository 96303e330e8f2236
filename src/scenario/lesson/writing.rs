//! Writes settings as the keys of a lesson.

use std::time::Duration;

use toml_edit::{DocumentMut, InlineTable, Item, Table};

use super::keys::{add_key, as_value, has_key, remove_key, set_value, spelling_in};
use super::own_moves::write_moves;
use super::shots::Opening;
use crate::scenario::{SETTINGS, Scenario, Scope, Setting, Settings, Target, Viewpoint};
use crate::text::trimmed;
use crate::timeline::{At, Playhead};

/// The decimal places of a camera's angles and zoom, as in the setting `camera`.
const CAMERA_PLACES: usize = 3;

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

pub(super) fn is_same_puzzle(one: &Scenario, other: &Scenario) -> bool {
    one.puzzle.same_as(&other.puzzle) && one.settings.versus == other.settings.versus
}

pub(super) fn has_same_camera(one: &Settings, other: &Settings) -> bool {
    let has_same_aim = one.look.target == other.look.target && one.look.close_up == other.look.close_up;
    Setting::Camera.written(one) == Setting::Camera.written(other) && has_same_aim
}

/// The settings that a shot inherits, but for the puzzle and the camera, and in which `wanted` differs from `other`.
pub(super) fn differing_values(wanted: &Settings, other: &Settings) -> Vec<(Setting, String)> {
    let is_of_look = |setting: Setting| setting.scope() == Scope::Picture && setting != Setting::Camera;
    let mut values = Vec::new();
    for setting in SETTINGS.iter().map(|row| row.setting) {
        let is_inherited = is_of_look(setting) || setting == Setting::Speed;
        if is_inherited && setting.written(wanted) != setting.written(other) {
            values.push((setting, setting.written(wanted)));
        }
    }
    values
}

/// Whether two openings agree in all that a shot can inherit.
pub(super) fn begin_alike(one: &Opening, other: &Opening) -> bool {
    let [own, others] = [one, other].map(|opening| &opening.scenario.settings);
    let has_same_place = one.detour == other.detour && one.from == other.from && one.event == other.event;
    let has_same_look = differing_values(own, others).is_empty()
        && own.look.formula == others.look.formula
        && own.look.plot == others.look.plot;
    is_same_puzzle(&one.scenario, &other.scenario) && has_same_place && has_same_look && has_same_camera(own, others)
}

/// Adds the keys that make a shot begin as `wanted`, where it would otherwise begin as `inherited`.
pub(super) fn state_differences(shot: &mut Table, wanted: &Opening, inherited: &Opening) {
    let [own, other] = [wanted, inherited].map(|opening| &opening.scenario.settings);
    let is_same_puzzle = is_same_puzzle(&wanted.scenario, &inherited.scenario);
    let mut values = if is_same_puzzle { Vec::new() } else { puzzle_values(&wanted.scenario, &inherited.scenario) };
    values.extend(differing_values(own, other));
    for (setting, text) in values {
        add_key(shot, setting.name(), &text);
    }
    if !has_same_camera(own, other) {
        write_camera(shot, own);
    }
    state_place(shot, wanted, is_same_puzzle.then_some(inherited));
}

/// Gives a shot this camera, whatever it inherits. A table stays a table if it can, and so keeps its `over`.
pub(super) fn write_camera(shot: &mut Table, settings: &Settings) {
    let look = &settings.look;
    let key = spelling_in(shot, "camera").unwrap_or("camera".into());
    let has_table = shot.get(&key).is_some_and(Item::is_table_like);
    if let Some(close_up) = &look.close_up {
        let values = [
            ("target", close_up.target.to_string()),
            ("zoom", trimmed(close_up.zoom.into(), CAMERA_PLACES)),
            ("stage", Setting::Camera.written(settings)),
        ];
        return set_camera_table(shot, &key, &values, &["yaw", "pitch"]);
    }
    let pose = match look.camera {
        Some(Viewpoint::Free(pose)) if has_table || look.target.is_some() => pose,
        _ => {
            if has_table {
                remove_key(shot, "camera");
            }
            set_value(shot, "camera", as_value(&Setting::Camera.written(settings)));
            return;
        }
    };
    let number = |number: f32| trimmed(number.into(), CAMERA_PLACES);
    let target = look.target.as_ref().map_or("none".into(), Target::to_string);
    let values =
        [("yaw", number(pose.yaw)), ("pitch", number(pose.pitch)), ("zoom", number(pose.zoom)), ("target", target)];
    set_camera_table(shot, &key, &values, &["stage"]);
}

/// `key` is the shot's own spelling of `camera`.
fn set_camera_table(shot: &mut Table, key: &str, values: &[(&str, String)], unwanted: &[&str]) {
    if !shot.get(key).is_some_and(Item::is_table_like) {
        set_value(shot, "camera", InlineTable::new().into());
    }
    if let Some(table) = shot[key].as_table_like_mut() {
        for name in unwanted {
            table.remove(name);
        }
        for (name, text) in values {
            set_value(table, name, as_value(text));
        }
    }
    if let Some(table) = shot[key].as_inline_table_mut() {
        table.fmt();
    }
}

/// Adds `played`, `at` and `event`, as far as they are needed. With nothing inherited, the puzzle starts afresh.
fn state_place(shot: &mut Table, wanted: &Opening, inherited: Option<&Opening>) {
    let is_there = match inherited {
        Some(inherited) => inherited.detour == wanted.detour && inherited.from == wanted.from,
        None => wanted.detour.is_none() && wanted.from == Playhead::default(),
    };
    let has_event = wanted.event == inherited.map_or(0, |inherited| inherited.event);
    let rests = !has_key(shot, "until") && !has_key(shot, "moves");
    let needs_event = rests && !has_event;
    if is_there && !needs_event {
        return;
    }
    let has_own_jump = has_key(shot, "at") || has_key(shot, "played");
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
