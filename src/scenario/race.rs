//! Up to four puzzles under one clock, which ticks once for a move of each.

use std::borrow::Cow;
use std::collections::HashSet;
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
    /// One more disc than the lead has, even if the lead's number changes later.
    OneMoreDisc,
}

impl Difference {
    /// Reads `name=value`, `one-more-disc`, or a variant's name alone.
    fn parse(word: &str) -> Result<Self> {
        if word.eq_ignore_ascii_case(ONE_MORE_DISC) {
            return Ok(Self::OneMoreDisc);
        }
        if word.to_ascii_lowercase().starts_with("one") {
            refuse!("misspelt-one-more-disc", word = quoted(word));
        }
        let (name, value) = word.split_once('=').unwrap_or(("variant", word));
        match Setting::find(if name == "n" { "discs" } else { name }) {
            Some(setting) if setting.scope() == Scope::Puzzle && setting != Setting::Versus => {
                setting.parse(value).map(Self::Set).map_err(|error| error.within("versus").about("versus"))
            }
            _ => refuse!("bad-rival", name = quoted(name)),
        }
    }

    pub fn setting(&self) -> Setting {
        match self {
            Self::Set(change) => change.setting(),
            Self::OneMoreDisc => Setting::Discs,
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

    fn change_to(&self, lead: &Puzzle) -> Result<Change> {
        match self {
            Self::Set(change) => Ok(change.clone()),
            Self::OneMoreDisc if lead.rules.sizes < MAX_DISCS => Ok(Change::Discs(lead.rules.sizes + 1)),
            Self::OneMoreDisc => refuse!("versus" => "no-room-for-one-more-disc", limit = MAX_DISCS),
        }
    }
}

/// Reads `variant=adjacent; pillars=4 discs=8`.
pub(super) fn parse_rivals(text: &str) -> Result<Vec<Rival>> {
    let tight = Vec::from_iter(text.split('=').map(str::trim)).join("=");
    let is_rival = |part: &&str| !part.is_empty() && !part.eq_ignore_ascii_case("none");
    let rivals = Vec::from_iter(tight.split(';').map(str::trim).filter(is_rival));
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
        let changes = rival.iter().map(|difference| difference.change_to(first)).collect::<Result<Vec<_>>>()?;
        let mut lead = settings.clone();
        // Bicolour has a goal of its own, and the others keep the lead's.
        if changes.contains(&Change::Variant(Variant::Bicolour)) {
            lead.puzzle.to = None;
        }
        let made = lead.edited(&changes).and_then(|own| Puzzle::new(&on_the_same_trip(own.puzzle, &lead.puzzle)));
        made.map_err(|error| error.within(format!("versus {}", write_rival(rival))).about("versus"))
    };
    settings.versus.iter().map(puzzle).collect()
}

/// Another number of pillars makes the settings forget `from` and `to`. A rival keeps them, if it has those pillars.
fn on_the_same_trip(mut rival: PuzzleSettings, lead: &PuzzleSettings) -> PuzzleSettings {
    let pillars = rival.pillar_count();
    let is_free = |pillar: &Pillar| pillar.0 < pillars && ![rival.from, rival.to].contains(&Some(*pillar));
    let from = lead.from.filter(is_free);
    let to = lead.to.filter(is_free);
    if rival.goal.is_none() {
        rival.to = rival.to.or(to);
    }
    let goal = rival.to.unwrap_or(Pillar(pillars - 1));
    if rival.start.is_none() {
        rival.from = rival.from.or(from.filter(|&from| from != goal));
    }
    rival
}

/// A way in which two racers can differ.
#[derive(Clone, Copy)]
enum Trait {
    Variant,
    Discs,
    Pillars,
    Trip,
}

impl Trait {
    fn of(self, puzzle: &Puzzle) -> String {
        match self {
            Self::Variant => match puzzle.variant {
                Some(variant) => variant.label().into(),
                None => puzzle.rules.routes.to_string(),
            },
            Self::Discs => say::sizes(puzzle.rules.sizes, puzzle.rules.copies > 1),
            Self::Pillars => say!("n-pillars", pillars = puzzle.rules.pillars),
            Self::Trip if puzzle.is_tower_trip() => say!("racer-trip", from = puzzle.from, to = puzzle.to),
            Self::Trip => {
                let from = write_stacks(&puzzle.shortest.start().pieces());
                let to = write_stacks(&puzzle.solver.goal().pieces());
                say!("racer-trip", from, to)
            }
        }
    }

    fn tells_apart(self, one: &Puzzle, other: &Puzzle) -> bool {
        match self {
            // Four discs and four pairs are the same size.
            Self::Discs => one.rules.sizes != other.rules.sizes,
            _ => self.of(one) != self.of(other),
        }
    }
}

impl Scenario {
    /// The puzzles on the stage, the lead's first. Most scenarios have only that one.
    pub fn racers(&self) -> impl Iterator<Item = &Puzzle> + Clone {
        [&self.puzzle].into_iter().chain(self.rivals.iter())
    }

    /// The puzzle, if it has the stage to itself. Only then is there one next move, one recursion and one count.
    pub fn only_puzzle(&self) -> Option<&Puzzle> {
        self.rivals.is_empty().then_some(&self.puzzle)
    }

    /// Whether each puzzle stands over a card with its name and its count.
    pub fn has_cards(&self) -> bool {
        !self.rivals.is_empty()
    }

    /// Whether the cards say all that a caption could: nobody's own moves are among the racers'.
    pub fn is_told_by_cards(&self) -> bool {
        self.has_cards() && self.plan.is(&self.puzzle.shortest)
    }

    /// The length in moves. A race lasts until its slowest racer finishes, unless the lead's moves are somebody's own.
    pub fn total(&self) -> u128 {
        if let Some(recording) = &self.program {
            return recording.beats();
        }
        if !self.plan.is(&self.puzzle.shortest) {
            return self.plan.total();
        }
        self.racers().map(|racer| racer.shortest.total()).max().unwrap_or(0)
    }

    /// Names each racer by the traits in which the racers differ. The list is empty if there is no race.
    pub fn racer_names(&self) -> Vec<String> {
        if self.rivals.is_empty() {
            return Vec::new();
        }
        let names_by = |traits: &[Trait]| -> Vec<String> {
            let name = |puzzle| Vec::from_iter(traits.iter().map(|feature| feature.of(puzzle))).join(", ");
            self.racers().map(|puzzle| capitalised(&name(puzzle))).collect()
        };
        let mut traits = vec![Trait::Variant, Trait::Discs, Trait::Pillars];
        traits.retain(|feature| self.rivals.iter().any(|rival| feature.tells_apart(rival, &self.puzzle)));
        let names = names_by(&traits);
        let are_distinct = HashSet::<&String>::from_iter(&names).len() == names.len();
        if are_distinct {
            return names;
        }
        traits.push(Trait::Trip);
        names_by(&traits)
    }
}

impl Lane {
    /// Each puzzle on the stage as a lane of its own, the lead's first. This lane is their clock.
    pub fn lanes(&self) -> impl ExactSizeIterator<Item = Cow<'_, Self>> {
        (0..1 + self.scenario.rivals.len()).map(|index| self.racer(index))
    }

    /// The lane of one racer. The lead has index 0.
    pub fn racer(&self, index: usize) -> Cow<'_, Self> {
        if self.scenario.rivals.is_empty() {
            return Cow::Borrowed(self);
        }
        let mut lane = self.clone();
        lane.scenario.rivals = Arc::default();
        if let Some(rival) = index.checked_sub(1).and_then(|index| self.scenario.rivals.get(index)) {
            lane.scenario.puzzle = rival.clone();
            lane.scenario.plan = rival.shortest.clone();
            lane.scenario.replay = None;
            lane.attempt = None;
            lane.event = 0;
        }
        let end = lane.scenario.end();
        if self.playhead >= end {
            let after = self.time_since(end).min(lane.scenario.finale());
            lane.playhead = Playhead { after, ..end };
        } else {
            lane.playhead.after = Duration::ZERO;
            lane.moving &= !self.has_ended();
        }
        Cow::Owned(lane)
    }

    /// How long a racer that finished at `end` has been celebrating. While the clock stands still, none does.
    fn time_since(&self, end: Playhead) -> Duration {
        if !self.moving && self.playhead.after.is_zero() {
            return Duration::ZERO;
        }
        let on_the_clock = self.scenario.settings.speed.span(end, self.playhead);
        on_the_clock.duration().unwrap_or(Duration::MAX).saturating_add(self.playhead.after)
    }
}
