//! Picks the method that finds the shortest plan, or says why there is none.

use std::sync::{Arc, Mutex, PoisonError};

use super::magnets::Spot;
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
        if !self.needs_search(start) || rules.sizes > Search::max_sizes(&rules) {
            return None;
        }
        Some(Search::to(rules, &self.goal))
    }

    fn needs_search(&self, start: &Position) -> bool {
        let rules = self.recursion.rules;
        if *start == self.goal || rules.has_colours() {
            return false;
        }
        let starts_as_tower = start.tower_on().is_some();
        let ends_as_tower = self.goal.tower_on().is_some();
        let is_either_scattered = !starts_as_tower || !ends_as_tower;
        let are_both_scattered = !starts_as_tower && !ends_as_tower;
        (rules.pillars > 3 && is_either_scattered) || (rules.copies == 2 && are_both_scattered)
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
        match self.recursion.cost(&steps) {
            Cost::Exact(_) => Ok(Plan::new(self.recursion.clone(), start.clone(), steps)),
            Cost::Impossible => self.refuse_for_routes(),
            Cost::Past128Bits => self.refuse_for_length(start),
        }
    }

    /// Names a pillar that no route reaches, or that none leaves.
    fn refuse_for_routes(&self) -> Result<Plan> {
        let routes = self.recursion.rules.routes;
        let is_reached = |pillar| routes.iter().any(|(_, to)| to == pillar);
        let is_left = |pillar| routes.iter().any(|(from, _)| from == pillar);
        let pillar = Pillar::first(3).find(|&pillar| !is_reached(pillar) || !is_left(pillar)).unwrap_or(Pillar::A);
        if is_reached(pillar) {
            refuse!("routes" => "no-route-leaves", routes, pillar);
        }
        refuse!("routes" => "no-route-reaches", routes, pillar)
    }

    /// Says that the count of moves passes 128 bits and, for a whole tower, how many discs would fit.
    fn refuse_for_length(&self, start: &Position) -> Result<Plan> {
        let (Some(from), Some(to)) = (start.tower_on(), self.goal.tower_on()) else {
            refuse!("start" => "way-too-long");
        };
        let tower = |count| [whole_tower(&self.recursion, count, from, to)];
        let fits = |&count: &u8| self.recursion.cost(&tower(count)) < Cost::Past128Bits;
        let most = (1..self.recursion.rules.sizes).rfind(fits).unwrap_or(1);
        refuse!("discs" => "too-many-discs-for-rules", limit = most)
    }

    /// The shortest way to the goal, by the first method that applies.
    fn steps(&self, start: &Position) -> Result<Vec<Step>> {
        let rules = self.recursion.rules;
        if start.meets(&self.goal) {
            return Ok(Vec::new());
        }
        if rules.colouring.tells_twins_apart() {
            return Ok(twins::shortest(&self.recursion, rules.sizes, start, &self.goal));
        }
        if let Some(magnets) = &self.recursion.magnets {
            let Some(to) = self.goal.tower_on() else {
                refuse!("goal" => "magnets-need-a-tower");
            };
            let Some(steps) = magnets.gather(start, to) else {
                refuse!("start" => "magnets-are-jammed");
            };
            return Ok(steps);
        }
        if let (Some(from), Some(to)) = (start.tower_on(), self.goal.tower_on()) {
            return Ok(vec![Step::Carry(Call::smallest(&rules, rules.sizes, from, to))]);
        }
        if !self.needs_search(start) {
            return Ok(gather::shortest(&self.recursion, start, &self.goal));
        }
        if let Some(search) = self.search_from(start) {
            return Ok(search.steps_from(start));
        }
        let most = Search::max_sizes(&rules);
        match rules.pillars {
            3 => refuse!("goal" => "search-limit-doubled", limit = most),
            pillars => refuse!("start" => "search-limit-pillars", pillars, limit = most),
        }
    }
}

fn whole_tower(recursion: &Recursion, count: u8, from: Pillar, to: Pillar) -> Step {
    Step::Carry(match &recursion.magnets {
        Some(magnets) => magnets.whole_tower(count, Spot { pillar: from, face: false }, to),
        None => Call::smallest(&recursion.rules, count, from, to),
    })
}
