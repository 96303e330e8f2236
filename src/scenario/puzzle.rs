//! Turns the puzzle's settings into rules, two positions and the shortest plan between them.

use std::sync::{Arc, OnceLock};

use crate::error::{Result, refuse};
use crate::puzzle::{Call, Piece, Pillar, Plan, Position, Routes, Rules, Solver, Variant};
use crate::text::{Named, grouped};

const DEFAULT_DISCS: u8 = 5;
const DEFAULT_PILLARS: u8 = 3;

/// The number of discs in the monks' puzzle.
pub(super) const LEGEND_DISCS: u8 = 64;

/// Frame–Stewart is proved best for no more pillars than this.
const MOST_PILLARS_PROVED: u8 = 4;

/// Search confirms that the plan for a whole `bicolour` tower is the shortest up to this many sizes.
const MOST_BICOLOUR_SIZES_CONFIRMED: u8 = 8;

/// Above this many sizes, a `bicolour` or `ordered` plan between other positions is only presumed optimal.
const MOST_SIZES_KNOWN_OPTIMAL: u8 = 5;

/// The puzzle's settings as they were given. `None` is a setting that was not named, and follows from the others.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PuzzleSettings {
    pub discs: Option<u8>,
    pub variant: Variant,
    pub from: Option<Pillar>,
    pub to: Option<Pillar>,
    pub pillars: Option<u8>,
    pub routes: Option<Routes>,
    pub start: Option<Vec<Vec<Piece>>>,
    pub goal: Option<Vec<Vec<Piece>>>,
}

impl PuzzleSettings {
    /// The number of sizes, if a setting gives or implies it.
    pub fn stated_discs(&self) -> Option<u8> {
        self.discs.or_else(|| self.positions().flatten().flatten().map(|piece| piece.disc.size()).max())
    }

    pub fn pillar_count(&self) -> u8 {
        self.pillars.or_else(|| self.positions().next().map(|stacks| stacks.len() as u8)).unwrap_or(DEFAULT_PILLARS)
    }

    /// The rules, and the pillars that the trip is from and to.
    pub fn rules(&self) -> Result<(Rules, Pillar, Pillar)> {
        let pillars = self.pillar_count();
        self.check_variant_and_routes(pillars)?;
        let (from, to) = self.trip(pillars)?;
        let rules = Rules::of(self.variant, self.stated_discs().unwrap_or(DEFAULT_DISCS), from, to);
        Ok((Rules { pillars, routes: self.routes.unwrap_or(rules.routes), ..rules }, from, to))
    }

    /// Refuses a variant, routes and a number of pillars that do not go together.
    fn check_variant_and_routes(&self, pillars: u8) -> Result<()> {
        let variant = self.variant;
        let has_extra_pillars = pillars > 3;
        if has_extra_pillars && variant != Variant::Classic {
            refuse!("pillars" => "variant-has-three-pillars", variant = variant.name());
        }
        let rules_out_routes = has_extra_pillars || variant == Variant::Doubled;
        if self.routes.is_some() && rules_out_routes {
            refuse!("routes" => "routes-need-three-pillars");
        }
        if self.routes.is_some() && Rules::of(variant, 1, Pillar::A, Pillar::C).has_colours() {
            refuse!("routes" => "routes-do-not-fit-variant", variant = variant.name());
        }
        Ok(())
    }

    /// The pillars that the trip is from and to.
    fn trip(&self, pillars: u8) -> Result<(Pillar, Pillar)> {
        let last = Pillar(pillars - 1);
        for (name, pillar) in [("from", self.from), ("to", self.to)] {
            if let Some(pillar) = pillar
                && pillar > last
            {
                let message = say!("pillar-out-of-range", setting = name, last, pillar);
                return Err(crate::Error::input(message).about(name));
            }
        }
        let ends_on_b = self.variant == Variant::Bicolour && self.from != Some(Pillar::B);
        let usual_goal = if ends_on_b { Pillar::B } else { last };
        let from = self.from.or(only_used_pillar(self.start.as_deref(), pillars)).unwrap_or(Pillar::A);
        let to = self.to.or(only_used_pillar(self.goal.as_deref(), pillars)).unwrap_or(usual_goal);
        if from != to {
            return Ok((from, to));
        }
        // Where a position is given, its pillar only says where the adjacent variant has an end, so another will do.
        let other = if from == last { Pillar::A } else { last };
        if self.start.is_some() && self.from.is_none() {
            return Ok((other, to));
        }
        if self.goal.is_some() && self.to.is_none() {
            return Ok((from, other));
        }
        refuse!("to" => "from-equals-to", from, last)
    }

    /// The first position and the last.
    pub fn ends(&self) -> Result<[Position; 2]> {
        let (rules, from, to) = self.rules()?;
        let position = |name, stacks: &Option<Vec<Vec<Piece>>>, usual| match stacks {
            Some(stacks) => Position::from_stacks(&rules, stacks).map_err(|error| error.within(name).about(name)),
            None => Ok(usual),
        };
        let [start, goal] = Position::ends(&rules, from, to);
        Ok([position("start", &self.start, start)?, position("goal", &self.goal, goal)?])
    }

    fn positions(&self) -> impl Iterator<Item = &Vec<Vec<Piece>>> {
        self.start.iter().chain(&self.goal)
    }
}

/// The pillar that holds all the discs, if a position is given and it is a single tower.
fn only_used_pillar(stacks: Option<&[Vec<Piece>]>, pillars: u8) -> Option<Pillar> {
    let mut used = Pillar::first(pillars).zip(stacks?).filter(|(_, stack)| !stack.is_empty());
    let (pillar, _) = used.next()?;
    used.next().is_none().then_some(pillar)
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// `None` when the routes are not those of the variant that was named.
    pub variant: Option<Variant>,
    pub rules: Rules,
    pub from: Pillar,
    pub to: Pillar,
    pub solver: Arc<Solver>,
    pub shortest: Plan,
    tower_counts: Arc<OnceLock<Vec<Option<u128>>>>,
}

impl Puzzle {
    pub fn new(settings: &PuzzleSettings) -> Result<Self> {
        let (rules, from, to) = settings.rules()?;
        let [start, goal] = settings.ends()?;
        let solver = Arc::new(Solver::new(rules, goal));
        let variant = Some(settings.variant).filter(|variant| variant.routes(from, to) == rules.routes);
        Ok(Self { variant, rules, from, to, shortest: solver.solve(&start)?, solver, tower_counts: Arc::default() })
    }

    /// The moves for a whole tower of this many sizes, up to 64 or this puzzle's own, under the same rules.
    pub fn tower_moves(&self, sizes: u8) -> Option<u128> {
        let counts = self
            .tower_counts
            .get_or_init(|| self.solver.tower_counts(self.from, self.to, self.rules.sizes.max(LEGEND_DISCS)));
        counts.get(usize::from(sizes)).copied().flatten()
    }

    /// The call that carries every disc from `from` to `to`.
    pub fn whole_tower(&self) -> Call {
        Call::smallest(&self.rules, self.rules.sizes, self.from, self.to)
    }

    pub fn same_as(&self, other: &Self) -> bool {
        (self.variant, self.rules, self.from, self.to, self.shortest.start(), self.solver.goal())
            == (other.variant, other.rules, other.from, other.to, other.shortest.start(), other.solver.goal())
    }

    /// Whether it has its variant's usual start and goal: as a rule, a whole tower on `from` and on `to`.
    pub fn is_tower_trip(&self) -> bool {
        let [start, goal] = Position::ends(&self.rules, self.from, self.to);
        self.shortest.start().meets(&start) && self.solver.goal().meets(&goal)
    }

    /// The variant, if this is its plain form: a whole tower of plain discs on three pillars.
    pub fn textbook(&self) -> Option<Variant> {
        let variant = self.variant?;
        let has_plain_rules = self.rules.pillars == 3 && !self.rules.has_colours();
        (has_plain_rules && self.is_tower_trip()).then_some(variant)
    }

    /// Whether the plan is believed to be the shortest, but neither a proof nor a search has confirmed it.
    pub fn is_presumed_optimal(&self) -> bool {
        match self.variant {
            Some(Variant::Bicolour) if self.is_tower_trip() => self.rules.sizes > MOST_BICOLOUR_SIZES_CONFIRMED,
            Some(Variant::Bicolour | Variant::Ordered) if !self.is_tower_trip() => {
                self.rules.sizes > MOST_SIZES_KNOWN_OPTIMAL
            }
            _ => self.rules.pillars > MOST_PILLARS_PROVED && self.is_tower_trip(),
        }
    }

    /// "31 moves", or "15 moves (presumed optimal)".
    pub fn count_in_words(&self) -> String {
        let moves = grouped(self.shortest.total());
        if self.is_presumed_optimal() { say!("presumed-count", moves) } else { say!("n-moves", moves) }
    }

    /// The rule, in one line.
    pub fn rule(&self) -> String {
        match self.variant {
            Some(Variant::Ordered) => say!("rule-ordered").into(),
            Some(Variant::Magnetic) => say!("rule-magnetic").into(),
            Some(Variant::Bicolour) => say!("rule-bicolour").into(),
            _ if self.is_presumed_optimal() => say!("rule-frame-stewart").into(),
            Some(Variant::Classic) => say!("rule-classic").into(),
            Some(Variant::Doubled) => say!("rule-doubled").into(),
            Some(Variant::Adjacent) => say!("rule-adjacent", from = self.from, to = self.to),
            Some(Variant::Cyclic) => say!("rule-cyclic").into(),
            None => {
                let routes = Vec::from_iter(self.rules.routes.iter().map(|(from, to)| format!("{from}→{to}")));
                say!("rule-routes", routes = routes.join(", "))
            }
        }
    }
}
