//! Reads what an author puts into a view: the lines of a formula, and the numbers of a plot. Each lasts until it is replaced.

use std::sync::Arc;
use std::time::Duration;

use super::section::{Section, short};
use super::{Lesson, Located};
use crate::error::{Result, refuse};
use crate::scenario::{HudPanel, Look, Plot, PlotValue, Scale, Shot, Target};
use crate::text::maths::Maths;
use crate::text::{parse_whole, quoted};

const MAX_FORMULA_LINES: usize = 12;
const MAX_PLOT_VALUES: usize = 200;

impl Lesson {
    pub(super) fn read_formula(&mut self, section: &Section, look: &mut Look) -> Result<()> {
        if !section.has("formula") {
            return Ok(());
        }
        let entries = section.entries("formula", "text")?;
        if entries.len() > MAX_FORMULA_LINES {
            refuse!("too-many-formula-lines", place = section.place_of("formula"), limit = MAX_FORMULA_LINES);
        }
        let mut lines = Vec::new();
        for entry in entries {
            entry.table.iter().try_for_each(|table| table.allow_only(&["text", "appear"]))?;
            let line = entry
                .check_as_maths()
                .and_then(|text| Maths::displayed(section.translated(short(text)?).trim_matches('$')));
            let line = line.map_err(|error| error.within("formula").within(&entry.place))?;
            let disc = line.largest_disc().map(|size| (Target::Discs(size, size), Some(self.film.shots.len())));
            self.targets.extend(disc.map(|value| Located { place: entry.place.clone(), value }));
            self.texts.push(Located { place: entry.place, value: line.characters() });
            lines.push(line);
        }
        look.formula = (!lines.is_empty()).then(|| Arc::new(lines));
        if look.formula.is_some() && !look.shown().has(HudPanel::Formula) {
            section.note("formula", say!("note-formula-hidden"));
        }
        Ok(())
    }

    /// It is empty unless a line has a time. One that has none comes with the line before it.
    pub(super) fn read_line_times(&self, section: &Section, shot: &Shot) -> Result<Vec<Duration>> {
        let mut times: Vec<Duration> = Vec::new();
        for entry in section.entries("formula", "text")? {
            let last = times.last().copied().unwrap_or_default();
            let own = entry.table.map(|table| self.read_time(&table, "appear", Some(shot))).transpose()?.flatten();
            if own.is_some_and(|own| own < last) {
                refuse!("line-comes-too-early", place = entry.place);
            }
            times.push(own.unwrap_or(last));
        }
        Ok(if times.iter().all(Duration::is_zero) { Vec::new() } else { times })
    }

    pub(super) fn read_plot(&mut self, section: &Section, look: &mut Look) -> Result<()> {
        let place = section.place_of("plot");
        if let Some(table) = section.table("plot") {
            table.allow_only(&["x", "y", "bars", "points", "appear"])?;
            let has_bars = table.has("bars");
            let values = table
                .read_rows(if has_bars { "bars" } else { "points" }, |rows| read_values(rows, has_bars, &table))?;
            let Some(values) = values.filter(|_| has_bars != table.has("points")) else {
                refuse!("plot-needs-values", place)
            };
            let shot = Some(self.film.shots.len());
            let [x, y] = ["x", "y"].map(|key| self.drawn_text(&table, key, shot));
            self.texts
                .push(Located { place: place.clone(), value: values.iter().map(|own| own.name.as_str()).collect() });
            look.plot = Some(Arc::new(Plot { x: x?.unwrap_or_default(), y: y?.unwrap_or_default(), has_bars, values }));
            if !look.shown().has(HudPanel::Plot) {
                section.note("plot", say!("note-plot-hidden"));
            }
        } else if section.has("plot") {
            refuse!("plot-needs-values", place);
        }
        let is_in_logs = look.scale == Scale::Log && look.shown().has(HudPanel::Plot);
        if let Some(value) = look.plot.iter().flat_map(|plot| &plot.values).find(|value| is_in_logs && value.y <= 0.0) {
            refuse!("log-needs-positive", place, name = quoted(&value.name));
        }
        Ok(())
    }

    /// When a plot begins to grow. One that takes the place of another turns into it, unless it is given a time.
    pub(super) fn read_plot_time(&self, section: &Section, shot: &Shot, before: &Look) -> Result<Option<Duration>> {
        let given = section.table("plot").map(|table| self.read_time(&table, "appear", Some(shot))).transpose()?;
        let has_plot = |look: &Look| look.plot.is_some() && look.shown().has(HudPanel::Plot);
        let is_first = self.film.shots.is_empty();
        let is_new = has_plot(shot.scenario.look()) && (is_first || !has_plot(before));
        Ok(given.flatten().or(is_new.then_some(if is_first { Duration::ZERO } else { shot.morph })))
    }
}

fn read_values(rows: Vec<Vec<String>>, has_bars: bool, plot: &Section) -> Result<Vec<PlotValue>> {
    if !(1..=MAX_PLOT_VALUES).contains(&rows.len()) {
        refuse!("plot-value-count", limit = MAX_PLOT_VALUES);
    }
    let mut values: Vec<PlotValue> = Vec::new();
    for row in rows {
        let [name, y] = &row[..] else { refuse!("plot-value-is-no-pair", text = quoted(&row.join(", "))) };
        let name = if has_bars { plot.translated(short(name)?) } else { short(name)? };
        if has_bars && values.iter().any(|other| other.name == name) {
            refuse!("plot-has-bar-twice", name = quoted(&name));
        }
        let x = if has_bars { values.len() as f64 } else { number(&name)? };
        values.push(PlotValue { name, x, y: number(y)?, exact: parse_whole(y) });
    }
    Ok(values)
}

fn number(text: &str) -> Result<f64> {
    match parse_whole(text).map(|whole| whole as f64).or_else(|| text.trim().replace('−', "-").parse().ok()) {
        Some(number) if f64::abs(number) <= 1e300 => Ok(number),
        _ => refuse!("plot-value-is-no-number", text = quoted(text)),
    }
}
