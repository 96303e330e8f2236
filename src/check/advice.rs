//! For a list that is not right: which flag would make it so, and which of the usual mistakes it looks like.

use super::trial::{Attempt, Exercise};
use crate::puzzle::{MAX_PILLARS, Pillar};
#[cfg(not(target_arch = "wasm32"))]
use crate::scenario::Setting;
use crate::scenario::{Change, PuzzleSettings};

/// The usual mistakes are not looked for in a taller tower.
const MOST_DISCS_DIAGNOSED: u8 = 14;

/// Another task, which the list does solve.
#[derive(Clone, Debug)]
pub(crate) struct OtherTask {
    /// As in "3 discs from A to B".
    pub name: String,
    /// The fewest changes that make it the task.
    pub changes: Vec<Change>,
}

impl OtherTask {
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn as_advice(&self) -> String {
        let flag = |change: &Change| match change.written() {
            (Setting::Discs, count) => format!("-n {count}"),
            (setting, value) => format!("--{} {value}", setting.name()),
        };
        let flags = Vec::from_iter(self.changes.iter().map(flag)).join(" ");
        say!("list-solves-other-task", task = self.name, flags)
    }
}

pub(super) fn other_task(attempts: &[Attempt], settings: &PuzzleSettings, exercise: &Exercise) -> Option<OtherTask> {
    let first = attempts.first()?;
    let last = attempts.last()?;
    let named = attempts.iter().flat_map(|attempt| attempt.from.into_iter().chain([attempt.to])).max()?;
    let pillars = named.0.checked_add(1).filter(|&count| count <= MAX_PILLARS)?.max(exercise.rules.pillars);
    let from = first.from.unwrap_or(exercise.from);
    if settings.start.is_some() || settings.goal.is_some() {
        return None;
    }
    let other =
        PuzzleSettings { discs: None, pillars: Some(pillars), from: Some(from), to: Some(last.to), ..settings.clone() };
    let trial = Exercise::new(&other).ok()?.play(attempts);
    let differs_in_discs = settings.discs.is_some_and(|discs| discs != trial.deepest);
    let goal = if pillars > exercise.rules.pillars { settings.to.unwrap_or(named) } else { exercise.to };
    let changes = [
        (pillars != exercise.rules.pillars).then_some(Change::Pillars(pillars)),
        (from != exercise.from).then_some(Change::From(from)),
        (last.to != goal).then_some(Change::To(last.to)),
        differs_in_discs.then_some(Change::Discs(trial.deepest)),
    ];
    let changes = Vec::from_iter(changes.into_iter().flatten());
    let name = say!("task-of-list", discs = trial.deepest, from, to = last.to);
    // The first moves of a right list carry a smaller tower too.
    let merely_stops = exercise.play(attempts).fault.is_none() && differs_in_discs && changes.len() > 1;
    let solves_another_task = trial.is_solved() && !changes.is_empty();
    (solves_another_task && !merely_stops).then_some(OtherTask { name, changes })
}

/// Compares the list with what the textbook's function prints when it has one of the usual mistakes.
pub(super) fn diagnosis(attempts: &[Attempt], exercise: &Exercise, discs: u8) -> Option<&'static str> {
    let rules = exercise.rules;
    let has_plain_discs = rules.copies == 1 && !rules.has_colours();
    let is_textbook_puzzle = rules.pillars == 3 && has_plain_discs && exercise.from_tower;
    if !is_textbook_puzzle || discs > MOST_DISCS_DIAGNOSED {
        return None;
    }
    let ends = [exercise.from, exercise.to, exercise.from.third(exercise.to)];
    let prints = |discs: u8, program: Program| {
        let has_right_length = attempts.len() + 1 == 1 << discs;
        if !has_right_length {
            return false;
        }
        let mut moves = Vec::new();
        program.run(discs, program.outer.map(|index| ends[index]), &mut moves);
        attempts.iter().map(|attempt| (attempt.from, attempt.to)).eq(moves)
    };
    if prints(discs, RIGHT) {
        return None;
    }
    let is_off_by_one_disc = prints(discs + 1, RIGHT) || discs > 1 && prints(discs - 1, RIGHT);
    if is_off_by_one_disc {
        return Some(say!("mistake-base-case"));
    }
    let swaps = |[a, b, c]: [usize; 3]| [[b, a, c], [c, b, a], [a, c, b]];
    let any = |programs: [Program; 3]| programs.into_iter().any(|program| prints(discs, program));
    if any(swaps(RIGHT.outer).map(|outer| Program { outer, ..RIGHT })) {
        Some(say!("mistake-outermost-call"))
    } else if any(swaps(RIGHT.first).map(|first| Program { first, ..RIGHT })) {
        Some(say!("mistake-first-call"))
    } else if any(swaps(RIGHT.second).map(|second| Program { second, ..RIGHT })) {
        Some(say!("mistake-second-call"))
    } else {
        any(swaps(RIGHT.printed).map(|printed| Program { printed, ..RIGHT })).then_some(say!("mistake-printed-move"))
    }
}

// Indexes into the three pillars that the textbook's function is called with.
const SOURCE: usize = 0;
const TARGET: usize = 1;
const SPARE: usize = 2;

/// The order in which the function passes its pillars: to the outermost call, to its two own calls, and to `print`.
#[derive(Clone, Copy)]
struct Program {
    outer: [usize; 3],
    first: [usize; 3],
    printed: [usize; 3],
    second: [usize; 3],
}

const RIGHT: Program = Program {
    outer: [SOURCE, TARGET, SPARE],
    first: [SOURCE, SPARE, TARGET],
    printed: [SOURCE, TARGET, SPARE],
    second: [SPARE, TARGET, SOURCE],
};

impl Program {
    fn run(self, discs: u8, pillars: [Pillar; 3], moves: &mut Vec<(Option<Pillar>, Pillar)>) {
        if discs > 0 {
            self.run(discs - 1, self.first.map(|index| pillars[index]), moves);
            moves.push((Some(pillars[self.printed[0]]), pillars[self.printed[1]]));
            self.run(discs - 1, self.second.map(|index| pillars[index]), moves);
        }
    }
}
