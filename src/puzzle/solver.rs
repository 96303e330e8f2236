//! Picks the method that finds the shortest plan, or says why there is none.

use std::sync::{Arc, Mutex, PoisonError};

use super::recursion::{Cost, Recursion};
use super::search::Search;
use super::{Call, Move, Pillar, Plan, Position, Rules, Step, gather, twins};
use crate::error::{Result, refuse};

/// Finds shortest plans to one goal, from any position.
#[derive(Debug)]
pub(crate) struct Solver {
    recursion: Arc<Recursion>,
    goal: Position,
    /// The last two answers. A game by hand asks the same two questions on every frame.
    recent: Mutex<Vec<Plan>>,
}

impl Solver {
    pub fn new(rules: Rules, goal: Position) -> Self {
        Self { recursion: Arc::new(Recursion::new(rules)), goal, recent: Mutex::default() }
    }

    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// The moves for the usual trip with 0, 1, 2… `most` sizes under these rules; `None` if it can't be done in 128 bits.
    pub fn tower_counts(&self, from: Pillar, to: Pillar, most: u8) -> Vec<Option<u128>> {
        let recursion = Recursion::new(Rules { sizes: most, ..self.recursion.rules });
        let count = |sizes| {
            let rules = Rules { sizes, ..recursion.rules };
            if rules.colouring.tells_twins_apart() && sizes > 0 {
                let [start, goal] = Position::ends(&rules, from, to);
                return recursion.cost(&twins::shortest(&recursion, sizes, &start, &goal));
            }
            recursion.cost(&[whole_tower(&recursion, sizes, from, to)])
        };
        (0..=most).map(|sizes| if let Cost::Exact(moves) = count(sizes) { Some(moves) } else { None }).collect()
    }

    pub fn solve(&self, start: &Position) -> Result<Plan> {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let plan = match recent.iter().position(|plan| plan.start() == start) {
            Some(index) => recent.remove(index),
            None => self.finish(start, &[])?,
        };
        recent.truncate(1);
        recent.insert(0, plan.clone());
        Ok(plan)
    }

    /// Whether the routes allow no way from here to the goal.
    pub fn is_dead_end(&self, start: &Position) -> bool {
        self.steps(start).is_ok_and(|steps| self.recursion.cost(&steps) == Cost::Impossible)
    }

    /// The search that solving from `start` would need.
    pub fn search_from(&self, start: &Position) -> Option<Search> {
        let rules = self.recursion.rules;
        (self.needs_search(start) && rules.sizes <= Search::max_sizes(&rules)).then(|| Search::to(rules, &self.goal))
    }

    fn needs_search(&self, start: &Position) -> bool {
        let rules = self.recursion.rules;
        let towers = usize::from(start.tower_on().is_some()) + usize::from(self.goal.tower_on().is_some());
        *start != self.goal
            && !rules.has_colours()
            && (rules.pillars > 3 && towers < 2 || rules.copies == 2 && towers == 0)
    }

    /// A plan that makes the legal `moves` and stops.
    pub fn replay(&self, start: &Position, moves: &[Move]) -> Plan {
        Plan::new(self.recursion.clone(), start.clone(), moves.iter().copied().map(Step::Move).collect())
    }

    /// A plan that makes the legal `moves` and then takes the shortest way to the goal.
    pub fn finish(&self, start: &Position, moves: &[Move]) -> Result<Plan> {
        let mut reached = start.clone();
        moves.iter().for_each(|&step| reached.apply(step));
        let steps: Vec<_> = moves.iter().copied().map(Step::Move).chain(self.steps(&reached)?).collect();
        let rules = self.recursion.rules;
        match self.recursion.cost(&steps) {
            Cost::Exact(_) => Ok(Plan::new(self.recursion.clone(), start.clone(), steps)),
            Cost::Impossible => {
                let routes = rules.routes;
                let is_reached = |pillar| routes.iter().any(|(_, to)| to == pillar);
                let is_left = |pillar| routes.iter().any(|(from, _)| from == pillar);
                let pillar =
                    Pillar::first(3).find(|&pillar| !is_reached(pillar) || !is_left(pillar)).unwrap_or(Pillar::A);
                if is_reached(pillar) {
                    refuse!("routes" => "no-route-leaves", routes, pillar);
                }
                refuse!("routes" => "no-route-reaches", routes, pillar)
            }
            Cost::Past128Bits => match (start.tower_on(), self.goal.tower_on()) {
                (Some(from), Some(to)) => {
                    let tower = |count| [whole_tower(&self.recursion, count, from, to)];
                    let fits = |&count: &u8| self.recursion.cost(&tower(count)) < Cost::Past128Bits;
                    let most = (1..rules.sizes).rfind(fits).unwrap_or(1);
                    refuse!("discs" => "too-many-discs-for-rules", limit = most)
                }
                _ => refuse!("start" => "way-too-long"),
            },
        }
    }

    fn steps(&self, start: &Position) -> Result<Vec<Step>> {
        let rules = self.recursion.rules;
        match (start.tower_on(), self.goal.tower_on()) {
            _ if start.meets(&self.goal) => Ok(Vec::new()),
            _ if rules.colouring.tells_twins_apart() => {
                Ok(twins::shortest(&self.recursion, rules.sizes, start, &self.goal))
            }
            (_, to) if let Some(magnets) = &self.recursion.magnets => match to {
                Some(to) => match magnets.gather(start, to) {
                    Some(steps) => Ok(steps),
                    None => {
                        refuse!("start" => "magnets-are-jammed")
                    }
                },
                None => {
                    refuse!("goal" => "magnets-need-a-tower")
                }
            },
            (Some(from), Some(to)) => Ok(vec![Step::Carry(Call::smallest(&rules, rules.sizes, from, to))]),
            _ if !self.needs_search(start) => Ok(gather::shortest(&self.recursion, start, &self.goal)),
            _ => match (self.search_from(start), rules.pillars, Search::max_sizes(&rules)) {
                (Some(search), ..) => Ok(search.steps_from(start)),
                (None, 3, most) => {
                    refuse!("goal" => "search-limit-doubled", limit = most)
                }
                (None, pillars, most) => {
                    refuse!("start" => "search-limit-pillars", pillars, limit = most)
                }
            },
        }
    }
}

fn whole_tower(recursion: &Recursion, count: u8, from: Pillar, to: Pillar) -> Step {
    Step::Carry(match &recursion.magnets {
        Some(magnets) => magnets.whole_tower(count, (from, false), to),
        None => Call::smallest(&recursion.rules, count, from, to),
    })
}
