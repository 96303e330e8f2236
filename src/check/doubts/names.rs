//! Doubts about what a list calls its pillars and discs.

use std::collections::HashMap;

use super::{Case, Doubt, FEWEST_TELLING_MOVES};
use crate::check::choice::Chooser;
use crate::check::naming::{Pillars, Row, has_unknown_name};
use crate::check::roles::Role;
use crate::check::shapes::LineShape;
use crate::check::tokens::Symbol;
use crate::check::trial::Attempt;
use crate::puzzle::{Illegal, Pillar};

pub(super) fn doubt(case: &Case) -> Option<Doubt> {
    pillar_too_many(case)
        .or_else(|| initials_taken_for_our_letters(case))
        .or_else(|| guessed_names_under_routes(case))
        .or_else(|| roles_on_another_trip(case))
        .or_else(|| discs_numbered_another_way(case))
        .or_else(|| discs_out_of_step(case))
}

fn pillar_too_many(case: &Case) -> Option<Doubt> {
    let last = case.judged() - 1;
    let row = case.choice.moves[last].row;
    let attempt = case.choice.attempts[last];
    // A 0 among pillars from 1 is a slip in the program's arithmetic, not a name.
    let is_zero = row.to == Symbol::Number(0) || row.from == Some(Symbol::Number(0));
    (has_unknown_name(attempt) && !is_zero)
        .then(|| Doubt::new(say!("doubt-extra-pillar", line = row.line), say!("remedy-names-or-pillars")))
}

/// A, B and Z, or A, H and B, may be initials in some language.
fn initials_taken_for_our_letters(&Case { chooser, choice, .. }: &Case) -> Option<Doubt> {
    if !matches!(choice.trial.fault, Some(Illegal::NoSuchPillar(_))) || chooser.stated.is_some() {
        return None;
    }
    let rows: Vec<Row> = choice.moves.iter().map(|candidate| candidate.row).collect();
    let as_names = Pillars::by_roles(&rows, chooser.exercise);
    let renamed = Chooser { stated: Some(&as_names), ..*chooser }.exactly(choice.moves.clone());
    (rows.len() >= FEWEST_TELLING_MOVES && renamed.trial.is_solved())
        .then(|| Doubt::new(say!("doubt-other-names"), say!("remedy-names")))
}

fn guessed_names_under_routes(case: &Case) -> Option<Doubt> {
    let breaks_a_route = matches!(case.choice.trial.fault, Some(Illegal::NoRoute(..)));
    (breaks_a_route && case.choice.naming.pillars.assumed_goal().is_some())
        .then(|| Doubt::new(say!("doubt-names-matter"), say!("remedy-names")))
}

/// Among three pillars "source" is read as A and "target" as C, which they need not be if the trip is another.
fn roles_on_another_trip(&Case { chooser, choice, .. }: &Case) -> Option<Doubt> {
    let Pillars::Listed { names, .. } = &choice.naming.pillars else { return None };
    let exercise = chooser.exercise;
    let is_usual_trip = (exercise.from, exercise.to) == (Pillar::A, Pillar::C);
    let has_roles = names.iter().flatten().any(|&name| Role::of(name).is_some());
    let were_placed_by_role = has_roles && names.len() == 3 && chooser.stated.is_none();
    (were_placed_by_role && !is_usual_trip)
        .then(|| Doubt::new(say!("doubt-which-trip", from = exercise.from, to = exercise.to), say!("remedy-names")))
}

/// Discs may go by their widths, or the number beside "disc" may count the steps. Then no number names two discs.
fn discs_numbered_another_way(case: &Case) -> Option<Doubt> {
    if !matches!(case.choice.trial.fault, Some(Illegal::NotOnTop { .. })) {
        return None;
    }
    let mut trial = case.chooser.exercise.trial();
    let mut disc_of_number = HashMap::new();
    for &attempt in &case.choice.attempts {
        let step = trial.play(Attempt { disc: None, ..attempt })?;
        let Some(number) = attempt.disc else { continue };
        let first_named = *disc_of_number.entry(number).or_insert(step.disc);
        if first_named != step.disc {
            return None;
        }
    }
    let remedy = say!("remedy-disc-numbers");
    trial.is_solved().then(|| Doubt::new(say!("doubt-disc-numbers"), remedy))
}

/// Where a move takes several lines, one line that is not recognised gives each later move the next one's disc.
fn discs_out_of_step(case: &Case) -> Option<Doubt> {
    let sample = case.chooser.sample;
    let choice = case.choice;
    if case.has_pattern || !matches!(choice.trial.fault, Some(Illegal::NotOnTop { .. })) {
        return None;
    }
    let disc_comes_first = |shape: &LineShape| shape.disc.map(|place| place < shape.to);
    let mut in_list = sample.candidates.iter().filter(|candidate| candidate.phrase >= choice.moves[0].phrase);
    let stray = in_list
        .find(|candidate| disc_comes_first(&sample.shapes[candidate.shape]) != disc_comes_first(case.shape()))?;
    let without_discs = Vec::from_iter(choice.attempts.iter().map(|&attempt| Attempt { disc: None, ..attempt }));
    let cause = say!("doubt-odd-disc", line = stray.row.line);
    case.chooser.exercise.play(&without_discs).fault.is_none().then(|| Doubt::new(cause, say!("remedy-pattern")))
}
