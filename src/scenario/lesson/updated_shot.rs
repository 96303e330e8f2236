//! Rewrites a shot so that it ends on the picture on screen. Only the keys that the picture decides are touched.

use toml_edit::{Item, Table};

use super::keys::{as_value, has_key, remove_key, set_value};
use super::new_shot::{LONGEST, Still, shot_ending_on};
use super::shots::Opening;
use super::writing::{differing_values, has_same_camera, is_same_puzzle, write_camera};
use crate::scenario::{SETTINGS, Scope, Settings, Shot};

/// The keys that say where a shot begins, and where it ends.
const START_KEYS: [&str; 2] = ["at", "played"];
const END_KEYS: [&str; 3] = ["until", "moves", "event"];

/// Changes or removes the keys that contradict the still, and returns how the shot must now begin.
///
/// It plays there from its `own` opening if it can, or else from the one that it would inherit.
pub(super) fn update_shot(
    table: &mut Table,
    shot: &Shot,
    own: &Opening,
    inherited: &Opening,
    still: &Still,
) -> Opening {
    let before = &own.scenario.settings;
    let mut still = still.with_preferences_of(&before.look);
    // A picture has no speed, and no control writes a formula or a plot.
    still.scenario.settings.speed = before.speed;
    still.scenario.settings.look.formula = before.look.formula.clone();
    still.scenario.settings.look.plot = before.look.plot.clone();
    update_look(table, before, &still.scenario.settings);
    if still.is_end_of(shot) {
        return Opening { scenario: still.scenario, ..own.clone() };
    }

    let (new_shot, opening) = shot_ending_on(&still, &[own, inherited]);
    for name in END_KEYS {
        match new_shot.get(name).and_then(Item::as_value) {
            Some(value) => set_value(table, name, value.clone()),
            None => remove_key(table, name),
        }
    }
    let keeps_puzzle = is_same_puzzle(&opening.scenario, &own.scenario);
    if !keeps_puzzle {
        SETTINGS.iter().filter(|row| row.scope == Scope::Puzzle).for_each(|row| remove_key(table, row.name));
    }
    let keeps_start = keeps_puzzle && opening.from == own.from && opening.detour == own.detour;
    if !keeps_start {
        START_KEYS.into_iter().for_each(|name| remove_key(table, name));
    }
    limit_length(table, shot, still.seconds_from(opening.from));
    opening
}

fn update_look(table: &mut Table, before: &Settings, after: &Settings) {
    for (setting, text) in differing_values(after, before) {
        set_value(table, setting.name(), as_value(&text));
    }
    if !has_same_camera(before, after) {
        write_camera(table, after);
    }
}

/// A shot that plays at its speed could now take years. It is hurried as a new shot is, but gets no shorter than it was.
fn limit_length(table: &mut Table, shot: &Shot, seconds_of_play: f64) {
    let is_timed = has_key(table, "duration") || has_key(table, "voice");
    let longest = shot.duration.as_secs_f64().max(LONGEST).ceil();
    if !is_timed && seconds_of_play > longest {
        set_value(table, "duration", format!("{longest}s").into());
    }
}
