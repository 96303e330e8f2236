//! The shots of a lesson during an edit. A shot inherits from the one before it, so a change to one would change those
//! that follow. They are given the keys that keep them as they were.

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, Value, value};

use super::keys::{has_key, item_in, remove_key, set_text};
use super::new_shot::{Still, shot_ending_on};
use super::question_edits::QuestionEdit;
use super::shots::Opening;
use super::updated_shot::update_shot;
use super::writing::{begin_alike, is_same_puzzle, state_differences};
use super::{Lesson, MAX_SHOTS};
use crate::error::{Result, refuse};
use crate::scenario::{Look, Shot};

pub(super) struct ShotList<'a> {
    /// As it was before the edit.
    lesson: &'a Lesson,
    /// Its TOML, without the marks at the top, which might come too late for a trial of only the first shots.
    document: DocumentMut,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    table: Table,
    /// How it must begin.
    opening: Opening,
    /// The shot as it was, unless it is new or updated.
    original: Option<&'a Shot>,
}

impl<'a> ShotList<'a> {
    pub fn of(lesson: &'a Lesson, document: &DocumentMut) -> Result<Self> {
        if shot_tables(document).count() != lesson.film.shots.len() {
            refuse!("draft-needs-sections");
        }
        let mut entries = Vec::new();
        for (index, table) in shot_tables(document).enumerate() {
            let opening = lesson.openings[index].clone();
            entries.push(Entry { table: table.clone(), opening, original: Some(&lesson.film.shots[index]) });
        }
        let mut document = document.clone();
        remove_key(document.as_table_mut(), "mark");
        Ok(Self { lesson, document, entries })
    }

    pub fn insert(&mut self, index: usize, still: &Still) -> Result<()> {
        if self.entries.len() == MAX_SHOTS {
            refuse!("lesson-shot-count", place = self.lesson.name, limit = MAX_SHOTS);
        }
        let inherited = self.inherited_by(index)?;
        let (table, mut opening) = if index == 0 {
            shot_ending_on(still, &[])
        } else {
            shot_ending_on(&still.with_preferences_of(inherited.scenario.look()), &[&inherited])
        };
        // It has a duration, and so needs no speed of its own.
        opening.scenario.settings.speed = inherited.scenario.settings.speed;
        if let Some(next) = self.entries.get_mut(index) {
            next.go_on_from(still, &opening);
        }
        self.entries.insert(index, Entry { table, opening, original: None });
        self.preserve_openings(index)
    }

    pub fn update(&mut self, index: usize, still: &Still) -> Result<()> {
        let inherited = self.inherited_by(index)?;
        let entry = &mut self.entries[index];
        if let Some(shot) = entry.original.take() {
            entry.opening = update_shot(&mut entry.table, shot, &entry.opening, &inherited, still);
        }
        self.preserve_openings(index)
    }

    /// Exchanges a shot with the next.
    pub fn swap(&mut self, index: usize) -> Result<()> {
        self.entries.swap(index, index + 1);
        self.preserve_openings(index)
    }

    pub fn delete(&mut self, index: usize) -> Result<()> {
        self.entries.remove(index);
        self.preserve_openings(index)
    }

    /// For a key that no other shot inherits. An empty text removes it.
    pub fn set(&mut self, index: usize, name: &str, text: &str) {
        set_text(&mut self.entries[index].table, name, text);
    }

    pub fn edit_question(&mut self, index: usize, edit: &QuestionEdit) -> Result<()> {
        edit.apply(&mut self.entries[index].table, &self.lesson.film.shots[index])
    }

    /// The text of `document` with these shots in place of its own.
    pub fn written_in(&self, document: &DocumentMut) -> String {
        with_shots(document, self.first_tables(self.entries.len()))
    }

    /// Whether every shot that is neither new nor updated begins and ends on the same positions in `edited`.
    pub fn has_same_positions_in(&self, edited: &Lesson) -> bool {
        let ends = |shot: &Shot| [shot.from, shot.until].map(|end| shot.scenario.plan.position_at(end.played));
        let mut pairs = self.entries.iter().zip(&edited.film.shots);
        pairs.all(|(entry, shot)| entry.original.is_none_or(|original| ends(original) == ends(shot)))
    }

    /// Adds keys to each shot from `first` on that would not begin as it must.
    fn preserve_openings(&mut self, first: usize) -> Result<()> {
        let count = self.entries.len();
        for index in first..count {
            if self.begin_as_wanted(index, count) {
                break;
            }
            if !self.begin_as_wanted(index, index + 1) {
                self.state_opening(index)?;
            }
        }
        Ok(())
    }

    /// Whether the shots from `first` up to `end` can be read, and begin as they must.
    fn begin_as_wanted(&self, first: usize, end: usize) -> bool {
        let Ok(trial) = self.trial(self.first_tables(end)) else { return false };
        (first..end).all(|index| begin_alike(&trial.openings[index], &self.entries[index].opening))
    }

    fn state_opening(&mut self, index: usize) -> Result<()> {
        let inherited = self.inherited_by(index)?;
        let formula = self.formula_as_written(self.entries[index].opening.scenario.look());
        let plot = self.plot_as_written(self.entries[index].opening.scenario.look());
        let Entry { table, opening, .. } = &mut self.entries[index];
        state_differences(table, opening, &inherited);
        let has_other_formula = opening.scenario.look().formula != inherited.scenario.look().formula;
        if has_other_formula && !has_key(table, "formula") {
            table["formula"] = formula;
        }
        if let Some(plot) = plot.filter(|_| opening.scenario.look().plot != inherited.scenario.look().plot) {
            table.entry("plot").or_insert(plot);
        }
        Ok(())
    }

    /// The value of the key `formula` that gave a look its lines, or else the one that gives the derivation back.
    fn formula_as_written(&self, look: &Look) -> Item {
        let shots = shot_tables(&self.document).zip(&self.lesson.openings);
        let mut with_same_lines = shots.filter(|(_, opening)| opening.scenario.look().formula == look.formula);
        let written = with_same_lines.find_map(|(table, _)| item_in(table, "formula"));
        let Some(mut formula) = written.cloned() else { return value(Array::new()) };
        // The times of its lines were another shot's.
        let lines = formula.as_array_mut().into_iter().flat_map(Array::iter_mut);
        lines.filter_map(Value::as_inline_table_mut).for_each(|line| _ = line.remove("appear"));
        formula
    }

    fn plot_as_written(&self, look: &Look) -> Option<Item> {
        let shots = shot_tables(&self.document).zip(&self.lesson.openings);
        let mut with_same_plot = shots.filter(|(_, opening)| opening.scenario.look().plot == look.plot);
        let mut plot = with_same_plot.find_map(|(table, _)| item_in(table, "plot"))?.clone().into_value().ok()?;
        plot.as_inline_table_mut()?.remove("appear");
        Some(value(plot))
    }

    /// How a shot with no keys would begin in this place.
    fn inherited_by(&self, index: usize) -> Result<Opening> {
        let mut empty = Table::new();
        empty["duration"] = value("1ms");
        let mut tables = self.first_tables(index);
        tables.push(empty);
        Ok(self.trial(tables)?.openings.swap_remove(index))
    }

    fn first_tables(&self, count: usize) -> Vec<Table> {
        self.entries[..count].iter().map(|entry| entry.table.clone()).collect()
    }

    fn trial(&self, shots: Vec<Table>) -> Result<Lesson> {
        Lesson::parse(&self.lesson.name, &with_shots(&self.document, shots), &[])
    }
}

pub(super) fn shot_tables(document: &DocumentMut) -> impl Iterator<Item = &Table> {
    document.get("shot").and_then(Item::as_array_of_tables).into_iter().flat_map(ArrayOfTables::iter)
}

fn with_shots(document: &DocumentMut, shots: Vec<Table>) -> String {
    let mut document = document.clone();
    if shots.is_empty() {
        document.remove("shot");
    } else {
        document["shot"] = Item::ArrayOfTables(shots.into_iter().collect());
    }
    forget_positions(document.as_table_mut());
    document.to_string()
}

/// A table remembers where it stood in the file, and would be written there again.
fn forget_positions(table: &mut Table) {
    table.set_position(None);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => forget_positions(inner),
            Item::ArrayOfTables(tables) => tables.iter_mut().for_each(forget_positions),
            Item::None | Item::Value(_) => {}
        }
    }
}

impl Entry<'_> {
    /// A new shot that plays the first of this one's moves takes them over, so that the lesson doesn't rewind.
    /// A shot whose marks or speech are timed to its moves keeps them all.
    fn go_on_from(&mut self, still: &Still, new_shot: &Opening) {
        let Some(shot) = self.original else { return };
        let has = |key: &str| has_key(&self.table, key);
        let is_plain = has("until") && !["mark", "say", "voice", "at", "effect", "music"].into_iter().any(has);
        let follow_solution = still.own_moves.is_empty() && self.opening.detour.is_none();
        let begin_together = is_same_puzzle(&new_shot.scenario, &shot.scenario) && new_shot.from == shot.from;
        if is_plain && follow_solution && begin_together && shot.from < still.at && still.at < shot.until {
            self.opening.from = still.at;
            self.opening.event = still.scenario.settings.event;
            self.original = None;
        }
    }
}
