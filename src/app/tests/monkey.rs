//! Random actions, in any order.

use std::time::Duration;

use bevy::prelude::*;

use super::programs::sample;
use super::{Blur, LaneProgress, Rig, Screen, at};
use crate::app::shared::{DrawerPage, MarkMesh, OverlayState, Solid};
use crate::check::MoveList;
use crate::explain::debugger::Stride;
use crate::player::{
    Action, CodeAction, Destination, DraftAction, HandAction, Kept, LessonAction, Player, QuestionAction,
};
use crate::puzzle::Pillar;
use crate::scenario::{Edit, Lesson, Setting, built_in};

fn random_action(random: &mut fastrand::Rng, player: &Player) -> Action {
    const SETTINGS: [(&str, &str); 33] = [
        ("versus", "none none adjacent pillars=4;magnetic;discs=2 bicolour;discs=64 discs=1"),
        ("variant", "classic ordered magnetic bicolour"),
        ("scenery", "on on off"),
        ("finish-in", "1s 2h"),
        ("since", "1883 9999"),
        ("discs", "1 2 3 5 8 64 80 100 0"),
        ("discs", "1 2 3 4"),
        ("variant", "classic classic doubled adjacent cyclic"),
        ("pillars", "3 3 3 4 5 16"),
        ("from", "A B C D"),
        ("to", "A B C P"),
        ("routes", "AB,BC,CA AB,BA,BC,CB,CA AC AB,AC,BC"),
        ("start", "3/2,1/ 1// //2,1 2/2/1,1 1/2/3/4"),
        ("goal", "3/2,1/ 1// 1/2/"),
        ("at", "0 2.5 50% end end+0.3s 2^63"),
        ("speed", "0.01 1 11 1000 1e18 1e38"),
        ("theme", "studio paper temple"),
        ("camera", "front top orbit auto 180,0,8"),
        (
            "show",
            "none status,forecast,captions,labels,numbers,recursion,formula,counter,graph,legend,milestones,growth recursion tree,table roles,captions",
        ),
        ("play", "on off"),
        ("loop", "on off"),
        ("live", "on off off"),
        ("depth", "0 2 100"),
        ("bundle", "none none 1 2 4 63 100"),
        ("focus", "puzzle puzzle recursion tree formula counter graph growth table legend milestones"),
        ("puzzle", "on on off"),
        ("code", "python cpp java javascript words"),
        ("event", "0 1 5 999"),
        ("ui-scale", "0.5 1 1 3"),
        ("split", "auto auto 20 50 80"),
        ("spoilers", "on on off"),
        ("lines", "all 0 2"),
        ("highlight", "none 1-3"),
    ];
    let rules = player.run().scenario.puzzle.rules;
    let pillar = Pillar(random.u8(..rules.pillars));
    match random.u8(..32) {
        0..=9 => {
            let (name, values) = SETTINGS[random.usize(..SETTINGS.len())];
            Action::typed(Setting::named(name).unwrap(), random.choice(values.split(' ').collect::<Vec<_>>()).unwrap())
        }
        10 => Action::TogglePlay,
        11 => Action::Reverse,
        12 => Action::Step(random.i32(-3..=3)),
        13 => Action::Seek(at(random.u128(..=player.run().scenario.plan.total()), random.u32(..100))),
        14 => random.choice([Action::End, Action::Restart, Action::Faster, Action::Slower]).unwrap(),
        15 => Action::Stride(random.choice([Stride::Into, Stride::Over, Stride::Out]).unwrap()),
        20 => Action::StrideBack(random.choice([Stride::Into, Stride::Over, Stride::Out]).unwrap()),
        16 => Action::Shuffle(random.u64(..)),
        17 => Action::Check(
            MoveList::read(random.choice(["A to B\nA to C\nA to B", "A B", "?"]).unwrap().as_bytes(), None).unwrap(),
        ),
        21 => Action::Begin(
            random.choice([Destination::Watch, Destination::Play, Destination::Compare, Destination::Legend]).unwrap(),
        ),
        22 => Action::GoBack(
            random.choice([Kept::Game, Kept::Lesson, Kept::List, Kept::SetUp, Kept::Race, Kept::Changes]).unwrap(),
        ),
        23 => random.choice([Action::StepMoves(1), Action::StepMoves(-1), LessonAction::Leave.into()]).unwrap(),
        24 => random.choice([HandAction::Start, HandAction::NewGame, HandAction::FromHere]).unwrap().into(),
        25 => random
            .choice([DraftAction::AddShot, DraftAction::Edit(Edit::Swap(0)), DraftAction::Edit(Edit::Delete(0))])
            .unwrap()
            .into(),
        18 => Action::Hand(
            random
                .choice([HandAction::Hint, HandAction::Finish, HandAction::Release, HandAction::Drag(Vec2::ONE)])
                .unwrap(),
        ),
        19 => LessonAction::Seek(Duration::from_secs(random.u64(..130))).into(),
        _ => Action::Hand(HandAction::Touch(pillar)),
    }
}

fn random_code_action(random: &mut fastrand::Rng) -> Action {
    let names = ["uses-move", "swapped", "no-base-case", "fibonacci", "missing-colon", "typed-out", "three-lists"];
    let source = sample(random.choice(names).unwrap());
    match random.u8(..8) {
        0 => Action::Begin(Destination::Code),
        1 | 2 => CodeAction::Open { source: source.into(), file: None }.into(),
        3 => CodeAction::Type(source).into(),
        4 => CodeAction::Edit(random.bool()).into(),
        5 => CodeAction::GoToMistake { of_smallest: random.bool() }.into(),
        _ => CodeAction::Run { plays: random.bool() }.into(),
    }
}

fn random_answer(random: &mut fastrand::Rng) -> Action {
    let word = random.choice(["n - 1", "source", "7", "", "10^99", "("]).unwrap().to_owned();
    match random.u8(..16) {
        0 => QuestionAction::Choose(random.usize(..7)).into(),
        1 => QuestionAction::Type(word).into(),
        2 => QuestionAction::Check.into(),
        3 => QuestionAction::Select(random.usize(..8)).into(),
        4 | 5 => QuestionAction::Fill(word).into(),
        6 => QuestionAction::Hint.into(),
        7 => QuestionAction::GiveAway.into(),
        8 => QuestionAction::TryAgain.into(),
        9 => QuestionAction::Continue.into(),
        10 => Action::GoBack(Kept::Lesson),
        11 => random_code_action(random),
        12 => CodeAction::Run { plays: true }.into(),
        _ => HandAction::Touch(Pillar(random.u8(..3))).into(),
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    let_loose(3000, &built_in::FILMS, random_action);
}

#[test]
#[ignore = "needs Python"]
fn nor_does_one_that_runs_programs() {
    let_loose(700, &built_in::FILMS, |random, player| {
        if random.bool() { random_code_action(random) } else { random_action(random, player) }
    });
}

#[test]
#[ignore = "needs Python"]
fn nor_does_one_that_answers_questions() {
    let lessons = [&built_in::COURSE[..], &[built_in::PUZZLES]].concat();
    let_loose(2000, &lessons, |random, player| match random.u8(..6) {
        0 => random_action(random, player),
        _ => random_answer(random),
    });
}

/// `HANOI_MONKEY=100000` gives the long run.
fn let_loose(rounds: u32, lessons: &[(&str, &str)], choose: fn(&mut fastrand::Rng, &Player) -> Action) {
    let rounds = std::env::var("HANOI_MONKEY").map_or(rounds, |rounds| rounds.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(8);
    let mut rig = Rig::new("");
    let mut screen = Screen::new();
    let others = |rig: &mut Rig| rig.0.world_mut().query_filtered::<(), Without<Solid>>().iter(rig.0.world()).count();
    screen.draw(&mut rig, Vec2::ONE);
    let others_at_first = others(&mut rig);
    for _ in 0..rounds {
        if random.u8(..60) == 0 {
            let lesson = Lesson::built_in(random.choice(lessons).unwrap().0, &[]).unwrap();
            let shot = random.usize(..lesson.film.shots.len());
            rig.present(lesson, random.bool());
            rig.send(LessonAction::GoToShot(shot).into());
        }
        if random.u8(..8) == 0 {
            use DrawerPage::*;
            let mut state = rig.0.world_mut().resource_mut::<OverlayState>();
            state.page = random.choice([Puzzle, Race, Time, Explain, Look, File, List, Shots]).unwrap();
            state.is_drawer_open = random.bool();
        }
        let action = choose(&mut random, rig.player());
        rig.send(action);
        // A large tower would run for seconds, up to its limits.
        if rig.player().wanted_run().is_some_and(|wanted| wanted.order.discs() <= 8) {
            rig.serve_runs();
        }
        rig.wait(random.choice([0, 16, 400, 60_000]).unwrap());
        let [width, height] = [(); 2].map(|()| random.choice([0.0, 1.0, 64.0, 360.0, 720.0, 1280.0]).unwrap());
        let camera = screen.draw(&mut rig, Vec2::new(width, height)).0;

        let player = rig.player();
        // A wrong answer that is played out has a plan of its own, and a fade still shows the shot before.
        let shown = player.moment().lane.scenario;
        let rules = shown.puzzle.rules;
        assert!(player.run().playhead.played <= player.run().scenario.total() && camera.clip_from_world.is_finite());
        let racers = Vec::from_iter(shown.racers().map(|puzzle| puzzle.rules));
        let stacks = shown.plan.position_at(player.progress().played).stacks();
        let dimensions = rig.dimensions();
        let solid = rig.lead::<Blur>().solid;
        let drawn = rig.discs();
        // Every solid disc stands where the position says, but for one that may be in the air.
        let mut off_their_seats = 0;
        for (pillar, stack) in Pillar::first(rules.pillars).zip(stacks) {
            for (level, disc) in stack.into_iter().filter(|&disc| solid.contains(disc)).enumerate() {
                let seat = dimensions.seat(pillar, level);
                off_their_seats += usize::from(!drawn.iter().any(|it| it.0 == disc && it.2.translation == seat));
            }
        }
        let in_the_air = rig.lead::<LaneProgress>().leap.map_or(1, |call| usize::from(call.count() * rules.copies));
        assert!(off_their_seats <= in_the_air);
        let world = rig.0.world_mut();
        assert!(world.query::<&MarkMesh>().iter(world).all(|mesh| mesh.0.len() < 50_000));
        // Each pillar has its eight bands of blur, there are two wrappers, and the monks are 56 pieces.
        let wanted =
            racers.iter().map(|rules| rules.disc_count() + 9 * usize::from(rules.pillars) + 3).sum::<usize>() + 56;
        let solids = world.query::<&Solid>().iter(world).count();
        assert_eq!((solids, others(&mut rig)), (wanted, others_at_first + 2 * (racers.len() - 1)));
        assert!(rig.discs().iter().all(|(.., at)| at.is_finite()));
    }
}
