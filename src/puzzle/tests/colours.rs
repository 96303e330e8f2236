//! The variants with colour, against breadth-first search and published values.

use std::collections::{HashMap, VecDeque};

use crate::puzzle::*;
use crate::text::{parse_stacks, write_stacks};

const COLOURED: [Variant; 3] = [Variant::Ordered, Variant::Magnetic, Variant::Bicolour];

type Stacks = Vec<Vec<Piece>>;

/// The rules, written without the engine. A magnet's `is_b` is its upper face.
fn moved(variant: Variant, stacks: &Stacks, from: Pillar, to: Pillar) -> Option<Stacks> {
    let mut next = stacks.clone();
    let is_magnetic = variant == Variant::Magnetic;
    let mut piece = next[from.index()].pop()?;
    piece.is_b ^= is_magnetic;
    let underside = !piece.is_b;
    let fits = next[to.index()]
        .last()
        .is_none_or(|under| under.disc >= piece.disc && !(is_magnetic && under.is_b == underside));
    next[to.index()].push(piece);
    fits.then_some(next)
}

/// Every move can be undone, so these are also the distances to `sources`.
fn search(variant: Variant, sources: Vec<Stacks>) -> HashMap<Stacks, u128> {
    let mut seen = HashMap::from_iter(sources.iter().map(|stacks| (stacks.clone(), 0)));
    let mut queue = VecDeque::from(sources);
    while let Some(stacks) = queue.pop_front() {
        for (from, to) in Routes::ALL.iter() {
            if let Some(next) = moved(variant, &stacks, from, to).filter(|next| !seen.contains_key(next)) {
                seen.insert(next.clone(), seen[&stacks] + 1);
                queue.push_back(next);
            }
        }
    }
    seen
}

fn goals(variant: Variant, goal: &Position) -> Vec<Stacks> {
    let turned = |stack: &Vec<Piece>| stack.iter().map(|piece| Piece { is_b: !piece.is_b, ..*piece }).collect();
    let other_way_up = (variant == Variant::Magnetic).then(|| goal.pieces().iter().map(turned).collect());
    [goal.pieces()].into_iter().chain(other_way_up).collect()
}

fn assert_reaches(variant: Variant, plan: &Plan, goal: &Position) {
    let mut stacks = plan.start().pieces();
    let mut board = Board::new(plan.rules(), plan.start());
    for (played, step) in (0..).zip(plan.moves_from(0)) {
        assert_eq!((plan.position_at(played).pieces(), board.position().pieces()), (stacks.clone(), stacks.clone()));
        for (from, to) in Routes::ALL.iter() {
            assert_eq!(board.judge(from, to).is_ok(), moved(variant, &stacks, from, to).is_some());
        }
        assert_eq!(stacks[step.from.index()].last().map(|piece| piece.disc), Some(step.disc));
        stacks = moved(variant, &stacks, step.from, step.to).expect("a legal move");
        board.apply(step);
    }
    assert!(goals(variant, goal).contains(&stacks) && plan.position_at(plan.total()).pieces() == stacks);
}

fn total(variant: Variant, sizes: u8) -> u128 {
    Plan::tower(variant, sizes, Pillar::A, Pillar::B).unwrap().total()
}

#[test]
fn the_published_counts() {
    let counts = |variant, most| Vec::from_iter((1..=most).map(|sizes| total(variant, sizes)));
    assert_eq!(counts(Variant::Ordered, 6), [3, 11, 27, 59, 123, 251]);
    assert_eq!(counts(Variant::Magnetic, 7), [1, 4, 11, 30, 83, 236, 687]);
    assert_eq!(counts(Variant::Bicolour, 8), [3, 10, 29, 67, 147, 310, 640, 1301]);
    assert_eq!(total(Variant::Magnetic, 20), 1_056_607_454);
    for sizes in [7, 12, 64, 100] {
        assert_eq!(total(Variant::Ordered, sizes), (1 << (sizes + 2)) - 5);
        assert_eq!(total(Variant::Bicolour, sizes), (83 << (sizes - 4)) - 3 * u128::from(sizes) - 3);
    }
    assert_eq!(
        [81, 82].map(|sizes| Plan::tower(Variant::Magnetic, sizes, Pillar::A, Pillar::C).is_ok()),
        [true, false]
    );
    assert!(Plan::tower(Variant::Magnetic, 100, Pillar::A, Pillar::C).unwrap_err().to_string().contains("1 to 81"));
}

#[test]
fn bicolour_begins_mixed_and_ends_with_the_largest_exchanged() {
    let ends = Position::ends(&Rules::of(Variant::Bicolour, 3, Pillar::A, Pillar::B), Pillar::A, Pillar::B);
    assert_eq!(ends.map(|end| write_stacks(&end.pieces())), ["3,2b,1/3b,2,1b/", "3b,2b,1b/3,2,1/"]);
}

#[test]
fn every_trip_is_legal_and_arrives() {
    for (variant, sizes) in COLOURED.into_iter().flat_map(|variant| (1..=6).map(move |sizes| (variant, sizes))) {
        for (from, to) in Routes::ALL.iter() {
            let plan = Plan::tower(variant, sizes, from, to).unwrap();
            assert_eq!(plan.total(), total(variant, sizes));
            assert_reaches(variant, &plan, &Position::ends(&plan.rules(), from, to)[1]);
        }
    }
}

#[test]
fn the_way_from_any_position_agrees_with_search() {
    let mut random = fastrand::Rng::with_seed(19);
    for variant in COLOURED {
        for sizes in 1..=if variant == Variant::Magnetic { 7 } else { 5 } {
            let rules = Rules::of(variant, sizes, Pillar::A, Pillar::B);
            let [start, usual] = Position::ends(&rules, Pillar::A, Pillar::B);
            let scattered =
                (variant != Variant::Magnetic && sizes < 5).then(|| Position::random(&rules, |end| random.u8(..end)));
            for goal in [usual].into_iter().chain(scattered) {
                let distances = search(variant, goals(variant, &goal));
                let solver = Solver::new(rules, goal.clone());
                let mut starts = Vec::from_iter((0..300).map(|_| Position::random(&rules, |end| random.u8(..end))));
                starts.push(start.clone());
                for (index, start) in starts.iter().enumerate() {
                    let plan = solver.solve(start).ok();
                    assert_eq!(
                        plan.as_ref().map(Plan::total),
                        distances.get(&start.pieces()).copied(),
                        "{variant:?} {}",
                        write_stacks(&start.pieces())
                    );
                    if let Some(plan) = plan.filter(|_| index % 10 == 0) {
                        assert_reaches(variant, &plan, &goal);
                    }
                }
            }
        }
    }
}

#[test]
fn a_seek_equals_streaming_at_64_discs() {
    let mut random = fastrand::Rng::with_seed(64);
    for variant in COLOURED {
        let plan = Plan::tower(variant, 64, Pillar::A, Pillar::B).unwrap();
        let ends_of_roots = (0..plan.roots().len()).map(|root| plan.offset(root).saturating_sub(9));
        for first in Vec::from_iter(ends_of_roots.chain((0..100).map(|_| random.u128(..plan.total())))) {
            let mut stacks = plan.position_at(first).pieces();
            let mut played = first;
            for step in plan.moves_from(first).take(20) {
                stacks = moved(variant, &stacks, step.from, step.to).expect("a legal move");
                played += 1;
            }
            assert_eq!(plan.position_at(played).pieces(), stacks);
        }
    }
}

#[test]
fn a_position_must_have_the_colours_of_its_variant() {
    for (variant, text, words) in [
        (Variant::Classic, "2b,1//", "only in the ordered"),
        (Variant::Magnetic, "2b,1//", "like faces touch on A"),
        (Variant::Ordered, "2,2b/1,1/", "twins of size 1"),
    ] {
        let rules = Rules::of(variant, 2, Pillar::A, Pillar::C);
        assert!(Position::from_stacks(&rules, &parse_stacks(text).unwrap()).unwrap_err().to_string().contains(words));
    }
}
