//! Turns the puzzle's settings into rules, two positions and the shortest plan between them.

use std::sync::{Arc, OnceLock};

use crate::error::{Result, refuse};
use crate::puzzle::{Call, Piece, Pillar, Plan, Position, Routes, Rules, Solver, Variant};
use crate::text::{Named, grouped};

/// As given: `None` is a setting that was not named, and follows from the others.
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
        self.pillars.or_else(|| self.positions().next().map(|stacks| stacks.len() as u8)).unwrap_or(3)
    }

    /// The rules, and the pillars that the trip is from and to.
    pub fn rules(&self) -> Result<(Rules, Pillar, Pillar)> {
        let pillars = self.pillar_count();
        let variant = self.variant;
        if pillars > 3 && variant != Variant::Classic {
            refuse!("pillars" => "variant-has-three-pillars", variant = variant.name());
        }
        if self.routes.is_some() && (pillars > 3 || variant == Variant::Doubled) {
            refuse!("routes" => "routes-need-three-pillars");
        }
        if self.routes.is_some() && Rules::of(variant, 1, Pillar::A, Pillar::C).has_colours() {
            refuse!("routes" => "routes-do-not-fit-variant", variant = variant.name());
        }
        let last = Pillar(pillars - 1);
        for (name, pillar) in [("from", self.from), ("to", self.to)] {
            if let Some(pillar) = pillar.filter(|&pillar| pillar > last) {
                let message = say!("pillar-out-of-range", setting = name, last, pillar);
                return Err(crate::Error::input(message).about(name));
            }
        }
        let tower = |stacks: &Option<Vec<Vec<Piece>>>| {
            let mut used = Pillar::first(pillars).zip(stacks.as_ref()?).filter(|(_, stack)| !stack.is_empty());
            used.next().filter(|_| used.next().is_none()).map(|(pillar, _)| pillar)
        };
        let usual_goal = if variant == Variant::Bicolour && self.from != Some(Pillar::B) { Pillar::B } else { last };
        let mut from = self.from.or(tower(&self.start)).unwrap_or(Pillar::A);
        let mut to = self.to.or(tower(&self.goal)).unwrap_or(usual_goal);
        // Beside a position, a pillar only says where the adjacent variant has its two ends.
        let other = if from == last { Pillar::A } else { last };
        if from == to && self.start.is_some() && self.from.is_none() {
            from = other;
        } else if from == to && self.goal.is_some() && self.to.is_none() {
            to = other;
        } else if from == to {
            refuse!("to" => "from-equals-to", from, last);
        }
        let rules = Rules::of(variant, self.stated_discs().unwrap_or(5), from, to);
        Ok((Rules { pillars, routes: self.routes.unwrap_or(rules.routes), ..rules }, from, to))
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
        let counts =
            self.tower_counts.get_or_init(|| self.solver.tower_counts(self.from, self.to, self.rules.sizes.max(64)));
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
        self.variant.filter(|_| self.rules.pillars == 3 && !self.rules.has_colours() && self.is_tower_trip())
    }

    /// Frame–Stewart is proved best for four pillars only, and search confirms `bicolour` up to 8 sizes.
    pub fn is_presumed_optimal(&self) -> bool {
        match self.variant {
            Some(Variant::Bicolour) if self.is_tower_trip() => self.rules.sizes > 8,
            Some(Variant::Bicolour | Variant::Ordered) if !self.is_tower_trip() => self.rules.sizes > 5,
            _ => self.rules.pillars >= 5 && self.is_tower_trip(),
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
