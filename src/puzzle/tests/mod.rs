//! The engine against breadth-first search and published values.

mod colours;

use std::collections::{HashMap, VecDeque};

use super::*;
use crate::text::parse_stacks;

const A: Pillar = Pillar::A;
const B: Pillar = Pillar::B;
const C: Pillar = Pillar::C;
const VARIANTS: [Variant; 4] = [Variant::Classic, Variant::Doubled, Variant::Adjacent, Variant::Cyclic];

type Stacks = Vec<Vec<Disc>>;

/// The rule of the game, written without the engine.
fn moved(rules: &Rules, stacks: &Stacks, from: Pillar, to: Pillar) -> Option<Stacks> {
    let mut next = stacks.clone();
    let disc = next[from.index()].pop()?;
    let fits = next[to.index()].last().is_none_or(|&under| under >= disc);
    next[to.index()].push(disc);
    (from != to && fits && rules.allows(from, to)).then_some(next)
}

fn search(rules: &Rules, start: &Position) -> HashMap<Stacks, u128> {
    let mut seen = HashMap::from([(start.stacks(), 0)]);
    let mut queue = VecDeque::from([(start.stacks(), 0)]);
    while let Some((stacks, distance)) = queue.pop_front() {
        for (from, to) in Pillar::first(rules.pillars).flat_map(|a| Pillar::first(rules.pillars).map(move |b| (a, b))) {
            if let Some(next) = moved(rules, &stacks, from, to).filter(|next| !seen.contains_key(next)) {
                seen.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    seen
}

fn every_position(rules: &Rules) -> Vec<Position> {
    let free = Rules { routes: Routes::ALL, ..*rules };
    let all = search(&free, &Position::tower(rules, A));
    all.keys().map(|stacks| Position::from_stacks(rules, stacks).unwrap()).collect()
}

fn every_route_set() -> impl Iterator<Item = Routes> {
    (0..64).map(|bits| {
        let chosen = Routes::ALL.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
        chosen.fold(Routes::NONE, |routes, (_, (a, b))| routes.toggled(a, b))
    })
}

fn connected(routes: Routes) -> bool {
    Routes::ALL.iter().all(|(a, b)| routes.allows(a, b) || routes.allows(a, a.third(b)) && routes.allows(a.third(b), b))
}

fn rules(sizes: u8, pillars: u8, routes: Routes) -> Rules {
    Rules { sizes, copies: 1, pillars, routes, colouring: Colouring::Plain }
}

fn shuffled(rules: &Rules, random: &mut fastrand::Rng) -> Position {
    Position::from_fn(rules, || Pillar(random.u8(..rules.pillars)))
}

/// Plays a plan by the independent rule, comparing every seek on the way.
fn assert_reaches(plan: &Plan, goal: &Position) {
    let mut stacks = plan.start().stacks();
    let mut played = 0;
    for step in plan.moves_from(0) {
        assert_eq!(plan.position_at(played).stacks(), stacks);
        assert_eq!(plan.moves_from(played).next(), Some(step));
        assert_eq!(stacks[step.from.index()].last(), Some(&step.disc));
        stacks = moved(&plan.rules(), &stacks, step.from, step.to).expect("a legal move");
        played += 1;
    }
    assert_eq!((played, stacks), (plan.total(), goal.stacks()));
    assert_eq!(plan.position_at(played), *goal);
}

fn tower_plan(rules: Rules, from: Pillar, to: Pillar) -> Plan {
    Solver::new(rules, Position::tower(&rules, to)).solve(&Position::tower(&rules, from)).unwrap()
}

#[test]
fn every_variant_and_trip_agrees_with_search() {
    for (variant, sizes) in VARIANTS.into_iter().flat_map(|variant| (1..=5).map(move |sizes| (variant, sizes))) {
        for (from, to) in Routes::ALL.iter() {
            let plan = Plan::tower(variant, sizes, from, to).unwrap();
            let goal = Position::tower(&plan.rules(), to);
            assert_eq!(plan.total(), search(&plan.rules(), plan.start())[&goal.stacks()]);
            assert_reaches(&plan, &goal);
        }
    }
}

#[test]
fn all_pairs_up_to_four_discs_agree_with_search_for_every_route_set() {
    assert_eq!(every_route_set().filter(|&routes| connected(routes)).count(), 18);
    for (routes, sizes) in every_route_set().flat_map(|routes| (1..=4).map(move |sizes| (routes, sizes))) {
        let rules = rules(sizes, 3, routes);
        let positions = every_position(&rules);
        let solvers: Vec<_> = positions.iter().map(|goal| Solver::new(rules, goal.clone())).collect();
        for start in &positions {
            let distances = search(&rules, start);
            for solver in &solvers {
                let plan = solver.solve(start).ok();
                assert_eq!(plan.as_ref().map(Plan::total), distances.get(&solver.goal().stacks()).copied());
                if let Some(plan) = plan.filter(|_| sizes < 4) {
                    assert_reaches(&plan, solver.goal());
                }
            }
        }
    }
}

#[test]
fn seeded_pairs_of_larger_puzzles_agree_with_search() {
    let mut random = fastrand::Rng::with_seed(7);
    let three = every_route_set().filter(|&routes| connected(routes)).map(|routes| rules(7, 3, routes));
    for rules in three.chain([rules(6, 4, Routes::ALL), rules(5, 5, Routes::ALL), rules(3, 16, Routes::ALL)]) {
        let start = shuffled(&rules, &mut random);
        let distances = search(&rules, &start);
        for _ in 0..6 {
            let goal = shuffled(&rules, &mut random);
            let plan = Solver::new(rules, goal.clone()).solve(&start).unwrap();
            assert_eq!(plan.total(), distances[&goal.stacks()]);
            assert_reaches(&plan, &goal);
        }
    }
}

#[test]
fn twins_go_between_any_two_positions_by_the_shortest_way() {
    let rules = Rules::of(Variant::Doubled, 3, A, C);
    let mut random = fastrand::Rng::with_seed(6);
    for goal in std::iter::repeat_with(|| shuffled(&rules, &mut random)).take(8) {
        for (stacks, distance) in search(&rules, &goal) {
            let plan =
                Solver::new(rules, goal.clone()).solve(&Position::from_stacks(&rules, &stacks).unwrap()).unwrap();
            assert_eq!(plan.total(), distance);
            assert_reaches(&plan, &goal);
        }
    }
    let solves = |sizes: u8| {
        let rules = Rules::of(Variant::Doubled, sizes, A, C);
        let [start, goal] = [1, 2].map(|seed| shuffled(&rules, &mut fastrand::Rng::with_seed(seed)));
        Solver::new(rules, goal).solve(&start).is_ok()
    };
    assert_eq!([8, 9].map(solves), [true, false]);
}

#[test]
fn twins_reach_and_leave_a_tower_by_the_shortest_way() {
    for (sizes, on) in (1..=4).flat_map(|sizes| Pillar::first(3).map(move |on| (sizes, on))) {
        let rules = Rules::of(Variant::Doubled, sizes, A, C);
        let tower = Position::tower(&rules, on);
        for (stacks, distance) in search(&rules, &tower) {
            let other = Position::from_stacks(&rules, &stacks).unwrap();
            for (start, goal) in [(&other, &tower), (&tower, &other)] {
                let plan = Solver::new(rules, goal.clone()).solve(start).unwrap();
                assert_eq!(plan.total(), distance);
                assert_reaches(&plan, goal);
            }
        }
    }
}

#[test]
fn counts_are_the_published_ones() {
    let of = |variant, to| move |n| Plan::tower(variant, n, A, to).unwrap();
    let on = |pillars| move |n| tower_plan(rules(n, pillars, Routes::ALL), A, Pillar(pillars - 1));
    let check = |plan: &dyn Fn(u8) -> Plan, first: [u128; 8], at_64: u128| {
        assert_eq!((1..=8).map(|n| plan(n).total()).collect::<Vec<_>>(), first);
        assert_eq!(plan(64).total(), at_64);
    };
    check(&of(Variant::Classic, C), [1, 3, 7, 15, 31, 63, 127, 255], 18446744073709551615);
    check(&of(Variant::Doubled, C), [2, 6, 14, 30, 62, 126, 254, 510], 36893488147419103230);
    check(&of(Variant::Adjacent, C), [2, 8, 26, 80, 242, 728, 2186, 6560], 3433683820292512484657849089280);
    check(&of(Variant::Cyclic, B), [1, 5, 15, 43, 119, 327, 895, 2447], 6794844633546937470713593855);
    check(&of(Variant::Cyclic, C), [2, 7, 21, 59, 163, 447, 1223, 3343], 9281930384193481307156643839);
    check(&on(4), [1, 3, 5, 9, 13, 17, 25, 33], 18433);
    check(&on(5), [1, 3, 5, 7, 11, 15, 19, 23], 1535);
    check(&on(6), [1, 3, 5, 7, 9, 13, 17, 21], 673);
    assert_eq!(on(4)(15).total(), 129);
    for (sizes, pillars) in [(1, 4), (2, 16), (20, 4), (64, 5), (100, 16)] {
        let plan = on(pillars)(sizes);
        assert_reaches(&plan, &Position::tower(&plan.rules(), Pillar(pillars - 1)));
    }
}

#[test]
fn the_formula_and_the_recursion_agree_up_to_the_128_bit_limit() {
    for (variant, sizes) in VARIANTS[..3].iter().flat_map(|&variant| (1..=100).map(move |sizes| (variant, sizes))) {
        assert_eq!(Plan::tower(variant, sizes, A, C).ok().map(|plan| plan.total()), variant.closed_form(sizes));
    }
    assert!(Plan::tower(Variant::Adjacent, 81, A, C).unwrap_err().to_string().contains("1 to 80"));
}

#[test]
fn the_worked_examples() {
    let listed = |variant, sizes| {
        let moves = Plan::tower(variant, sizes, A, B).unwrap().moves_from(0);
        moves.map(|step| format!("{}:{}{}", step.disc, step.from, step.to)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(listed(Variant::Classic, 2), "1:AC 2:AB 1:CB");
    assert_eq!(listed(Variant::Classic, 3), "1:AB 2:AC 1:BC 3:AB 1:CA 2:CB 1:AB");
    assert_eq!(listed(Variant::Doubled, 2), "1:AC 1:AC 2:AB 2:AB 1:CB 1:CB");
    assert_eq!(listed(Variant::Adjacent, 2), "1:AC 1:CB 2:AC 1:BC 1:CA 2:CB 1:AC 1:CB");
}

#[test]
fn the_known_traps() {
    let solve = |rules: Rules, start: &str, goal: &str| {
        let read = |text| Position::from_stacks(&rules, &parse_stacks(text).unwrap()).unwrap();
        Solver::new(rules, read(goal)).solve(&read(start)).unwrap()
    };
    assert_eq!(solve(rules(3, 3, Routes::ALL), "2,1/3/", "3/2,1/").total(), 5);
    assert_eq!(solve(rules(3, 3, Routes::ALL.toggled(A, C)), "2,1/3/", "3,2,1//").total(), 9);
    assert_eq!(solve(Rules::of(Variant::Doubled, 2, A, C), "2/2/1,1", "//2,2,1,1").total(), 7);
    let plan = solve(rules(3, 3, Routes::ALL), "3,2/1/", "//3,2,1");
    assert_eq!((plan.total(), plan.moves_from(0).next()), (7, Some(Move { disc: Disc(1), from: B, to: C })));

    let legend = Plan::tower(Variant::Classic, 64, A, C).unwrap();
    let heights = |played| legend.position_at(played).stacks().iter().map(Vec::len).collect::<Vec<_>>();
    assert_eq!(heights(9007199254740993), [10, 52, 2]);
    assert_eq!(heights((1 << 63) - 1), [1, 63, 0]);
    assert_eq!(heights(1 << 63), [0, 63, 1]);
}

#[test]
fn seeking_equals_stepping_anywhere_in_huge_plans() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let rules = Rules::of(VARIANTS[random.usize(..4)], random.u8(1..=80), A, C);
        let start = if random.bool() { shuffled(&rules, &mut random) } else { Position::tower(&rules, A) };
        let plan = Solver::new(rules, Position::tower(&rules, C)).solve(&start).unwrap();
        let from = random.u128(..=plan.total());
        let mut stacks = plan.position_at(from).stacks();
        for (played, step) in (from + 1..).zip(plan.moves_from(from).take(40)) {
            stacks = moved(&rules, &stacks, step.from, step.to).expect("a legal move");
            assert_eq!(plan.position_at(played).stacks(), stacks);
        }
    }
}

#[test]
fn following_hints_takes_exactly_the_promised_moves() {
    let mut random = fastrand::Rng::with_seed(3);
    let more = [rules(6, 4, Routes::ALL), rules(4, 6, Routes::ALL)];
    for rules in VARIANTS.map(|variant| Rules::of(variant, 6, A, C)).into_iter().chain(more) {
        let solver = Solver::new(rules, Position::tower(&rules, C));
        let mut position = shuffled(&rules, &mut random);
        for promised in (1..=solver.solve(&position).unwrap().total()).rev() {
            let plan = solver.solve(&position).unwrap();
            assert_eq!(plan.total(), promised);
            let hint = plan.moves_from(0).next().unwrap();
            assert!(moved(&rules, &position.stacks(), hint.from, hint.to).is_some());
            position.apply(hint);
        }
        assert_eq!(position, *solver.goal());
    }
}

#[test]
fn the_activity_of_a_stretch_equals_counting_its_moves() {
    let mut random = fastrand::Rng::with_seed(10);
    for plan in [Plan::tower(Variant::Doubled, 7, A, C).unwrap(), tower_plan(rules(20, 4, Routes::ALL), A, C)] {
        let all: Vec<_> = plan.moves_from(0).collect();
        for _ in 0..100 {
            let played = random.u128(..plan.total());
            let length = random.u128(1..100);
            let stretch = plan.stretch_around(played, length);
            assert!(stretch.start <= played + 2 && played < stretch.end + 2, "{played} in {stretch:?}");
            let activity = plan.activity(stretch.clone());
            let moves = &all[stretch.start as usize..stretch.end as usize];
            for disc in (1..=plan.rules().sizes).map(Disc) {
                let own = || moves.iter().filter(|step| step.disc == disc);
                assert_eq!(activity.quietest(0).contains(disc), own().count() == 0);
                for pillar in Pillar::first(plan.rules().pillars) {
                    assert_eq!(activity.visits(disc, pillar), own().any(|it| it.from == pillar || it.to == pillar));
                }
            }
        }
    }
}

#[test]
fn skipping_to_chosen_discs_equals_filtering() {
    let mut random = fastrand::Rng::with_seed(5);
    for plan in [Plan::tower(Variant::Cyclic, 6, A, C).unwrap(), tower_plan(rules(14, 4, Routes::ALL), A, C)] {
        let all: Vec<_> = plan.moves_from(0).collect();
        let discs = plan.activity(0..plan.total()).quietest(plan.total() / 4);
        let landings: Vec<u128> = (1..).zip(&all).filter(|(_, step)| discs.contains(step.disc)).map(|x| x.0).collect();
        assert!((1..=plan.total() / 4).contains(&(landings.len() as u128)));
        for played in std::iter::repeat_with(|| random.u128(..=plan.total())).take(100) {
            let mut moves = plan.moves_from(played);
            let next = moves.next_of(discs).map(|_| moves.played());
            assert_eq!(next, landings.iter().copied().find(|&end| end > played));
            assert_eq!(plan.last_landing(discs, played), *landings.iter().rfind(|&&end| end <= played).unwrap_or(&0));
        }
    }
}

#[test]
fn search_stops_at_its_limit() {
    let solve = |sizes| {
        let rules = rules(sizes, 8, Routes::ALL);
        let mut start = Position::tower(&rules, A);
        start.put(1..=1, B);
        Solver::new(rules, Position::tower(&rules, A)).solve(&start)
    };
    assert_eq!(solve(7).unwrap().total(), 1);
    assert!(solve(8).unwrap_err().to_string().contains("limited to 7 discs"));
}
