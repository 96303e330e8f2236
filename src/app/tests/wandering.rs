//! Seeded random journeys through every activity, with reloads.

use std::time::Duration;

use super::activities::reloaded;
use crate::check::MoveList;
use crate::player::{Action, Destination, DraftAction, HandAction, Kept, LessonAction, Origin, Player, Subject};
use crate::puzzle::Pillar;
use crate::scenario::{Lesson, Setting, built_in};

const DESTINATIONS: [Destination; 4] =
    [Destination::Watch, Destination::Play, Destination::Compare, Destination::Legend];

/// A setting and a value. The test keeps its own account of the set-up from these.
const CHOICES: [(&str, &str); 14] = [
    ("discs", "3"),
    ("discs", "4"),
    ("discs", "7"),
    ("variant", "cyclic"),
    ("variant", "classic"),
    ("variant", "doubled"),
    ("theme", "paper"),
    ("theme", "studio"),
    ("speed", "3"),
    ("show", "status,counter"),
    ("camera", "top"),
    ("highlight", "1"),
    ("ui-scale", "1.5"),
    ("sound", "on"),
];

struct Journey {
    random: fastrand::Rng,
    player: Player,
    /// What the viewer has chosen for their own set-up, in order.
    own_choices: Vec<(&'static str, &'static str)>,
    /// Each unfinished game as it was last seen, with its undone moves.
    games: Vec<String>,
    /// For the message of a failure.
    steps: Vec<String>,
}

fn open(query: &str) -> Player {
    Player::of_link(query, &Lesson::built_in).unwrap()
}

fn choose(player: &mut Player, (name, value): (&str, &str)) {
    player.apply(Action::typed(Setting::named(name).unwrap(), value));
}

fn game_on_screen(player: &Player) -> Option<String> {
    let run = player.run();
    let is_under_way = player.game().is_some() && run.scenario.plan.total() > 0 && !run.has_finished();
    is_under_way.then(|| format!("{:?} {:?}", run.scenario.puzzle.rules, player.saved_game()))
}

/// The puzzle, the look and the place, as far as a picture depends on them.
fn picture(player: &Player) -> String {
    let moment = player.moment();
    let lane = moment.lead();
    let scenario = &lane.scenario;
    let racers = Vec::from_iter(scenario.racers().map(|puzzle| (puzzle.rules, puzzle.solver.goal())));
    let position = scenario.plan.position_at(lane.playhead.played.min(scenario.plan.total())).pieces();
    format!("{racers:?} {position:?} {:?} {:?} {}", scenario.look(), moment.caption, moment.hand.is_some())
}

impl Journey {
    fn take_a_step(&mut self) {
        let game_before = game_on_screen(&self.player);
        let mut goes_on_with_game = false;
        match self.random.u8(..14) {
            0..=2 => {
                let choice = self.random.choice(CHOICES).unwrap();
                self.change(choice);
            }
            3..=5 => {
                let destination = self.random.choice(DESTINATIONS).unwrap();
                self.apply(Action::Begin(destination));
            }
            6..=8 => {
                goes_on_with_game = true;
                self.play_by_hand();
            }
            9 => {
                let lesson = Lesson::built_in(self.random.choice(built_in::FILMS).unwrap().0, &[]).unwrap();
                self.steps.push(lesson.name.clone());
                self.player.apply(Action::Present {
                    lesson: Box::new(lesson),
                    origin: Origin::Named,
                    continuous: false,
                });
                let shot = self.random.usize(..6);
                self.apply(LessonAction::GoToShot(shot).into());
            }
            10 => self.apply(LessonAction::Leave.into()),
            11 => self.apply(Action::Check(MoveList::read(&b"A B\nA C\nB C"[..], None).unwrap())),
            12 => self.apply(DraftAction::AddShot.into()),
            _ => {
                self.steps.push("reload".into());
                let draft = self.player.draft.clone();
                let before = picture(&self.player);
                let holds_still = self.player.is_paused() && self.player.lesson().is_none();
                self.player = reloaded(&self.player);
                self.player.draft = crate::scenario::Draft::from_json(&draft.to_json().unwrap()).unwrap().into();
                assert_eq!(self.player.draft.lesson.text, draft.lesson.text);
                assert!(!holds_still || picture(&self.player) == before, "{:?}", self.steps);
            }
        }
        self.player.advance(Duration::from_millis(1500));
        let game_after = game_on_screen(&self.player);
        if game_before != game_after {
            if goes_on_with_game && game_before.is_some() {
                self.games.pop();
            }
            self.games.extend(game_after);
        }
    }

    fn apply(&mut self, action: Action) {
        self.steps.push(format!("{action:?}").chars().take(40).collect());
        self.player.apply(action);
    }

    fn change(&mut self, choice: (&'static str, &'static str)) {
        self.steps.push(format!("{choice:?}"));
        choose(&mut self.player, choice);
        let is_own = match (choice.0, self.player.run().subject) {
            ("ui-scale" | "sound", _) | (_, Subject::SetUp) => true,
            (name, subject) => name == "theme" && subject == Subject::Race,
        };
        if is_own && self.player.notice.is_none() {
            self.own_choices.push(choice);
        }
    }

    fn play_by_hand(&mut self) {
        if self.player.game().is_none() {
            return self.apply(Action::Begin(Destination::Play));
        }
        if self.random.u8(..4) == 0 {
            return self.apply(Action::Step(-1));
        }
        for _ in 0..2 {
            let pillar = Pillar(self.random.u8(..3));
            self.apply(HandAction::Touch(pillar).into());
        }
        self.apply(HandAction::Release.into());
    }

    /// Going back again and again comes to each of the latest five.
    fn assert_no_game_is_lost(&self) {
        let mut player = self.player.clone();
        let mut found = Vec::from_iter(game_on_screen(&player));
        for _ in 0..6 {
            player.apply(Action::GoBack(Kept::Game));
            found.extend(game_on_screen(&player));
        }
        for game in self.games.iter().rev().take(5) {
            assert!(found.contains(game), "{game} is lost after {:?}", self.steps);
        }
    }

    /// Each looks as it would in a new player that has only been given the viewer's own choices.
    fn assert_activities_ignore_the_past(&self) {
        let mut fresh = open("");
        self.own_choices.iter().for_each(|&choice| choose(&mut fresh, choice));
        for destination in DESTINATIONS {
            // In a race, Compare starts that race again.
            if destination == Destination::Compare && self.player.run().subject == Subject::Race {
                continue;
            }
            let [travelled, direct] = [&self.player, &fresh].map(|player| {
                let mut player = player.clone();
                player.apply(Action::Begin(destination));
                (picture(&player), player.run().scenario.settings.speed, player.is_sound_on())
            });
            assert_eq!(travelled, direct, "{destination:?} after {:?}", self.steps);
        }
    }

    fn assert_the_link_opens_it(&self) {
        let link = self.player.link(true).text;
        let mut opened = open(&link);
        // A link to the end of a shot names its last hundredth of a second.
        if self.player.lesson().is_some_and(|lesson| lesson.is_at_end_of_shot()) {
            opened.advance(Duration::from_millis(20));
        }
        assert_eq!(picture(&opened), picture(&self.player), "{link} after {:?}", self.steps);
    }
}

#[test]
fn no_journey_loses_work_or_leaves_anything_behind_and_every_link_opens_its_state() {
    for seed in 0..40 {
        let random = fastrand::Rng::with_seed(seed);
        let mut journey = Journey { random, player: open(""), own_choices: vec![], games: vec![], steps: vec![] };
        for _ in 0..40 {
            journey.take_a_step();
            journey.assert_no_game_is_lost();
            journey.assert_activities_ignore_the_past();
            journey.assert_the_link_opens_it();
        }
    }
}
