//! Up to four puzzles under one clock, which ticks once for a move of each.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use super::{Change, Lane, Puzzle, PuzzleSettings, Scenario, Scope, Setting, Settings};
use crate::error::{Result, refuse};
use crate::puzzle::{MAX_DISCS, Pillar, Variant};
use crate::text::{Named, capitalised, quoted, say, write_stacks};
use crate::timeline::Playhead;

pub(crate) const MAX_RIVALS: usize = 3;

const ONE_MORE_DISC: &str = "one-more-disc";

/// How a rival differs from the lead.
pub(crate) type Rival = Vec<Difference>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Difference {
    Set(Change),
    /// Than the lead has, however many that becomes.
    OneMoreDisc,
}

impl Difference {
    /// A variant's name may stand alone.
    fn parse(word: &str) -> Result<Self> {
        if word.eq_ignore_ascii_case(ONE_MORE_DISC) {
            return Ok(Self::OneMoreDisc);
        }
        let (name, value) = word.split_once('=').unwrap_or(("variant", word));
        match Setting::find(if name == "n" { "discs" } else { name }) {
            Some(setting) if setting.scope() == Scope::Puzzle && setting != Setting::Versus => {
                setting.parse(value).map(Self::Set).map_err(|error| error.within("versus").about("versus"))
            }
            _ => refuse!("bad-rival", name = quoted(name)),
        }
    }

    fn written(&self) -> String {
        match self {
            Self::Set(change) => {
                let (setting, value) = change.written();
                format!("{}={value}", setting.name())
            }
            Self::OneMoreDisc => ONE_MORE_DISC.into(),
        }
    }

    fn change_to(&self, lead: &Puzzle) -> Change {
        match self {
            Self::Set(change) => change.clone(),
            Self::OneMoreDisc => Change::Discs((lead.rules.sizes + 1).min(MAX_DISCS)),
        }
    }
}

/// Reads `variant=adjacent; pillars=4 discs=8`.
pub(super) fn parse_rivals(text: &str) -> Result<Vec<Rival>> {
    let tight = Vec::from_iter(text.split('=').map(str::trim)).join("=");
    let rivals =
        Vec::from_iter(tight.split(';').map(str::trim).filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case("none")));
    if rivals.len() > MAX_RIVALS {
        refuse!("too-many-rivals", limit = MAX_RIVALS);
    }
    let parse_rival =
        |rival: &str| rival.split_whitespace().map(|word| Difference::parse(word.trim_end_matches(','))).collect();
    rivals.into_iter().map(parse_rival).collect()
}

fn write_rival(rival: &Rival) -> String {
    Vec::from_iter(rival.iter().map(Difference::written)).join(" ")
}

pub(super) fn write_rivals(rivals: &[Rival]) -> String {
    Vec::from_iter(rivals.iter().map(write_rival)).join(";")
}

pub(super) fn rivals_of(settings: &Settings, first: &Puzzle) -> Result<Arc<[Puzzle]>> {
    let puzzle = |rival: &Rival| {
        let changes = Vec::from_iter(rival.iter().map(|difference| difference.change_to(first)));
        let mut lead = settings.clone();
        // Bicolour has a goal of its own, and the others keep the lead's.
        lead.puzzle.to = lead.puzzle.to.filter(|_| !changes.contains(&Change::Variant(Variant::Bicolour)));
        let made = lead.edited(&changes).and_then(|own| Puzzle::new(&on_the_same_trip(own.puzzle, &lead.puzzle)));
        made.map_err(|error| error.within(format!("versus {}", write_rival(rival))).about("versus"))
    };
    settings.versus.iter().map(puzzle).collect()
}

/// Another number of pillars makes the settings forget `from` and `to`. A rival keeps them, if it has those pillars.
fn on_the_same_trip(mut rival: PuzzleSettings, lead: &PuzzleSettings) -> PuzzleSettings {
    let pillars = rival.pillar_count();
    let is_free = |pillar: &Pillar| pillar.0 < pillars && ![rival.from, rival.to].contains(&Some(*pillar));
    let (from, to) = (lead.from.filter(is_free), lead.to.filter(is_free));
    if rival.goal.is_none() {
        rival.to = rival.to.or(to);
    }
    let goal = rival.to.unwrap_or(Pillar(pillars - 1));
    if rival.start.is_none() {
        rival.from = rival.from.or(from.filter(|&from| from != goal));
    }
    rival
}

impl Scenario {
    pub fn is_race(&self) -> bool {
        !self.rivals.is_empty()
    }

    /// The lead's puzzle first.
    pub fn racers(&self) -> impl Iterator<Item = &Puzzle> + Clone {
        [&self.puzzle].into_iter().chain(self.rivals.iter())
    }

    /// The ticks of the clock. It waits for the slowest racer, unless the lead's moves are somebody's own.
    pub fn total(&self) -> u128 {
        let rivals = self.rivals.iter().filter(|_| self.plan.is(&self.puzzle.shortest));
        rivals.map(|rival| rival.shortest.total()).fold(self.plan.total(), u128::max)
    }

    /// For each racer, whatever is not the same in all.
    pub fn racer_names(&self) -> Vec<String> {
        let traits: [fn(&Puzzle) -> String; 4] = [
            |puzzle| puzzle.variant.map_or_else(|| puzzle.rules.routes.to_string(), |variant| variant.label().into()),
            |puzzle| say::sizes(puzzle.rules.sizes, puzzle.rules.copies > 1),
            |puzzle| say!("n-pillars", pillars = puzzle.rules.pillars),
            |puzzle| match puzzle.is_tower_trip() {
                true => say!("racer-trip", from = puzzle.from, to = puzzle.to),
                false => {
                    let [from, to] =
                        [puzzle.shortest.start(), puzzle.solver.goal()].map(|end| write_stacks(&end.pieces()));
                    say!("racer-trip", from, to)
                }
            },
        ];
        let mut names = vec![Vec::new(); 1 + self.rivals.len()];
        for (index, describe) in traits.into_iter().enumerate() {
            let are_distinct = (1..names.len()).all(|count| !names[..count].contains(&names[count]));
            // Four discs and four pairs are the same size.
            let differs = self.racers().any(|puzzle| match index {
                1 => puzzle.rules.sizes != self.puzzle.rules.sizes,
                _ => describe(puzzle) != describe(&self.puzzle),
            });
            // The trip is named only if nothing else tells two apart.
            if index < 3 && differs || index == 3 && !are_distinct {
                names.iter_mut().zip(self.racers()).for_each(|(name, puzzle)| name.push(describe(puzzle)));
            }
        }
        names.iter().map(|parts| capitalised(&parts.join(", "))).collect()
    }
}

impl Lane {
    /// One puzzle of a race as a lane of its own; with no race, this lane.
    pub fn racer(&self, index: usize) -> Cow<'_, Self> {
        if !self.scenario.is_race() {
            return Cow::Borrowed(self);
        }
        let mut lane = self.clone();
        lane.scenario.rivals = Arc::default();
        if let Some(rival) = index.checked_sub(1).and_then(|index| self.scenario.rivals.get(index)) {
            (lane.scenario.puzzle, lane.scenario.plan) = (rival.clone(), rival.shortest.clone());
            (lane.scenario.replay, lane.attempt, lane.event) = (None, None, 0);
        }
        let end = lane.scenario.end();
        if self.playhead >= end {
            let speed = self.scenario.settings.speed;
            let since =
                speed.span(end, self.playhead).duration().unwrap_or(Duration::MAX).saturating_add(self.playhead.after);
            let after = if self.moving || !self.playhead.after.is_zero() {
                since.min(lane.scenario.finale())
            } else {
                Duration::ZERO
            };
            lane.playhead = Playhead { after, ..end };
        } else {
            lane.playhead.after = Duration::ZERO;
            lane.moving &= !self.has_ended();
        }
        Cow::Owned(lane)
    }

    pub fn racer_count(&self) -> usize {
        1 + self.scenario.rivals.len()
    }
}
