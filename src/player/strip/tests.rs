//! The strip's lesson and its current shot, through every edit.

use std::path::Path;
use std::time::Duration;

use crate::files::Disk;
use crate::player::{
    Action, Destination, DraftAction, HandAction, Kept, LessonAction, Origin, Player, Request, Saving,
};
use crate::puzzle::Pillar;
use crate::scenario::{Draft, Edit, Film, HudPanel, Lesson, Look, Scenario, Shot, ShotKey, Target, built_in};
use crate::text::RichText;
use crate::timeline::Playhead;

const THREE_SHOTS: &str = "discs = 3\n[[shot]]\nuntil = 1\n[[shot]]\nuntil = 3\n[[shot]]\nuntil = 'end'\n";

fn open(query: &str) -> Player {
    Player::of_link(query, &Lesson::built_in).unwrap()
}

fn open_file(text: &str) -> Player {
    let mut player = open("");
    send(&mut player, Action::open(Lesson::parse("talk.toml", text, &[]).unwrap()));
    player
}

/// Applies an action, and then loads the draft's assets as a shell would.
fn send(player: &mut Player, action: impl Into<Action>) {
    player.try_apply(action.into()).unwrap();
    for request in std::mem::take(&mut player.requests) {
        let lesson = player.draft.lesson.clone();
        match request {
            Request::LoadDraftAssets => player.supply_draft_assets(Disk::default().load(lesson)),
            Request::Preview(shot) => player.preview(Disk::default().load(lesson), shot),
            _ => {}
        }
    }
}

fn edit(player: &mut Player, edit: Edit) {
    send(player, DraftAction::Edit(edit));
}

fn set(player: &mut Player, query: &str) {
    player.set_by_query(query, &Lesson::built_in).unwrap();
}

fn watch_shot(player: &mut Player, shot: usize) {
    send(player, LessonAction::GoToShot(shot));
    player.advance(Duration::from_secs(60));
}

fn notice(player: &Player) -> &str {
    &player.notice.as_ref().unwrap().text
}

/// The moves at which each shot of the draft begins and ends.
fn spans(player: &Player) -> Vec<[u128; 2]> {
    player.draft.lesson.film.shots.iter().map(|shot| [shot.from.played, shot.until.played]).collect()
}

/// Without the title card, the question and the text size, which a shot does not take from the screen.
fn picture(scenario: &Scenario, played: u128) -> String {
    let rules = Vec::from_iter(scenario.racers().map(|puzzle| puzzle.rules));
    let look = Look { card: None, formula: None, plot: None, question: None, ui_scale: 1.0, ..scenario.look().clone() };
    format!("{rules:?} {played} {:?} {look:?}", scenario.plan.position_at(played))
}

fn on_screen(player: &Player) -> String {
    let lane = player.moment().lane;
    picture(&lane.scenario, lane.playhead.played)
}

fn ending(shot: &Shot) -> String {
    picture(&shot.scenario, shot.until.played)
}

/// What an update must leave alone.
fn script(shot: &Shot) -> String {
    let look = shot.scenario.look();
    let words = format!("{:?} {:?} {:?} {:?}", shot.caption, shot.script(), shot.chapter, look.card);
    format!("{words} {:?} {:?} {}", shot.marks, shot.duration, look.ui_scale)
}

fn describe(film: &Film) -> Vec<String> {
    let whole = |shot: &Shot| {
        let beginning = picture(&shot.scenario, shot.from.played);
        let Look { formula, plot, .. } = shot.scenario.look();
        let formula = formula.as_ref().map(|lines| Vec::from_iter(lines.iter().map(|line| &line.source)));
        format!("{beginning} {} {} {} {formula:?} {plot:?}", ending(shot), shot.events[1], script(shot))
    };
    film.shots.iter().map(whole).collect()
}

/// The viewer at the end of a shot, after each kind of change to its picture.
fn changed_pictures(name: &str, shot: usize) -> [Player; 4] {
    let mut unchanged = open(&format!("lesson={name}&present"));
    watch_shot(&mut unchanged, shot);
    let mut restyled = unchanged.clone();
    set(&mut restyled, "theme=paper&camera=top");
    let mut elsewhere = unchanged.clone();
    send(&mut elsewhere, Action::Seek(Playhead::at(1)));
    let mut other_puzzle = unchanged.clone();
    set(&mut other_puzzle, "discs=7&at=3");
    assert!(restyled.lesson().is_some() && elsewhere.lesson().is_none() && other_puzzle.lesson().is_none());
    [unchanged, restyled, elsewhere, other_puzzle]
}

#[test]
fn a_shot_is_inserted_anywhere_in_a_built_in_lesson_and_the_others_stay_as_they_were() {
    for (name, _) in built_in::FILMS {
        let before = Lesson::built_in(name, &[]).unwrap().film;
        let original = describe(&before);
        for shot in 0..original.len() {
            for mut player in changed_pictures(name, shot) {
                let wanted = on_screen(&player);
                send(&mut player, DraftAction::AddShot);
                let lesson = &player.draft.lesson;
                let mut others = describe(&lesson.film);
                others.remove(shot + 1);
                // The next shot may have given its first moves to the new one.
                if let (Some(old), Some(next)) = (before.shots.get(shot + 1), lesson.film.shots.get(shot + 2))
                    && old.from != next.from
                {
                    let new = &lesson.film.shots[shot + 1];
                    assert_eq!([new.from, next.from, next.until], [old.from, new.until, old.until], "{}", lesson.text);
                    assert_eq!((ending(next), &next.caption), (ending(old), &old.caption));
                    others[shot + 1] = original[shot + 1].clone();
                }
                assert_eq!(others, original, "{}", lesson.text);
                assert_eq!(ending(&lesson.film.shots[shot + 1]), wanted, "{}", lesson.text);
                assert_eq!(on_screen(&player), wanted);
                assert_eq!(player.strip().current, Some(shot + 1));
                assert_eq!(notice(&player), say!("added-shot", number = shot + 2));
            }
        }
    }
}

#[test]
fn any_shot_of_a_built_in_lesson_is_updated_and_the_others_stay_as_they_were() {
    for (name, text) in built_in::FILMS {
        let original = Lesson::built_in(name, &[]).unwrap().film;
        for shot in 0..original.shots.len() {
            for mut player in changed_pictures(name, shot) {
                let wanted = on_screen(&player);
                // A mark may name a position or a disc that a puzzle of another size lacks.
                let rules = player.lane().scenario.puzzle.rules;
                let is_lacking = |target: &Target| match *target {
                    Target::Node(_) => rules != original.shots[shot].scenario.puzzle.rules,
                    Target::Discs(_, largest) => largest > rules.sizes,
                    _ => false,
                };
                if original.shots[shot].marks.iter().flat_map(|mark| mark.targets()).any(is_lacking) {
                    let refusal = player.try_apply(DraftAction::UpdateShot.into()).unwrap_err();
                    assert!(refusal.to_string().contains("there is no"), "{refusal}");
                    assert!(!player.draft.is_unsaved());
                    continue;
                }
                send(&mut player, DraftAction::UpdateShot);
                let lesson = &player.draft.lesson;
                let [others, others_before] = [&lesson.film, &original].map(|film| {
                    let mut shots = describe(film);
                    shots.remove(shot);
                    shots
                });
                assert_eq!(others, others_before, "{}", lesson.text);
                assert_eq!(ending(&lesson.film.shots[shot]), wanted, "{}", lesson.text);
                assert_eq!(script(&lesson.film.shots[shot]), script(&original.shots[shot]));
                assert_eq!(on_screen(&player), wanted);
                assert_eq!(notice(&player), format!("Updated shot {}", shot + 1));
                edit(&mut player, Edit::Undo);
                assert_eq!(player.draft.lesson.text, text.replace("\r\n", "\n"));
            }
        }
    }
}

#[test]
fn an_update_keeps_comments_and_the_keys_that_the_screen_does_not_decide() {
    let text = "discs = 3\n[[shot]]\n# why\nmoves = 'AB' # wrong\nTheme = 'paper' # light\nspeed = 2\nformula = ['x']\n\
        camera = { yaw = 20, over = '0.2s' }\n[[shot]]\nuntil = 3\n";
    let mut player = open_file(text);
    let second = describe(&player.draft.lesson.film).remove(1);
    set(&mut player, "discs=4&at=2&theme=temple&camera=40,30,2");
    send(&mut player, DraftAction::UpdateShot);
    let lesson = &player.draft.lesson;
    for kept in ["# why", "# wrong", "Theme = \"temple\" # light", "speed = 2", "formula = ['x']", "over = '0.2s'"] {
        assert!(lesson.text.contains(kept), "{kept} is not in {}", lesson.text);
    }
    assert_eq!(lesson.film.shots[0].scenario.look().camera.unwrap().to_string(), "40,30,2");
    assert_eq!(describe(&lesson.film)[1], second);
    assert_eq!(spans(&player), [[2, 2], [1, 3]]);
}

#[test]
fn an_updated_shot_plays_from_where_it_began_and_does_not_take_years() {
    let mut player = open_file("discs = 64\n[[shot]]\nuntil = 1\n[[shot]]\nuntil = 3\n[[shot]]\nuntil = 5\n");
    watch_shot(&mut player, 1);
    set(&mut player, "at=2^40");
    send(&mut player, DraftAction::UpdateShot);
    assert_eq!(spans(&player), [[0, 1], [1, 1 << 40], [3, 5]]);
    assert_eq!(player.draft.lesson.film.length(), Duration::from_secs(1 + 10 + 2));
}

#[test]
fn a_later_shot_keeps_the_formula_and_the_cameras_target_that_it_inherited() {
    let text = "discs = 3\nfocus = 'formula'\n[[mark]]\ntext = 'Late'\nappear = 5\n\
        [[shot]]\nformula = ['x^2']\ncamera = { zoom = 2, target = 'discs 1-2' }\n\
        [[shot]]\ncamera = { yaw = 30 }\n[[shot]]\n";
    let mut player = open_file(text);
    let original = describe(&player.draft.lesson.film);
    send(&mut player, LessonAction::Leave);
    set(&mut player, "camera=top");
    let wanted = on_screen(&player);
    send(&mut player, DraftAction::AddShot);
    assert_eq!(ending(&player.draft.lesson.film.shots[1]), wanted);
    assert_eq!(describe(&player.draft.lesson.film)[2..], original[1..]);
    edit(&mut player, Edit::Delete(0));
    assert_eq!(describe(&player.draft.lesson.film)[1..], original[1..]);
}

#[test]
fn the_strip_belongs_to_the_lesson_on_screen_and_only_an_edit_displaces_the_draft() {
    let mut player = open("discs=3&paused");
    send(&mut player, DraftAction::AddShot);
    let own = player.draft.lesson.text.clone();
    set(&mut player, "lesson=binary");
    send(&mut player, Request::Preview(Some(3)));
    let strip = player.strip();
    assert_eq!(strip.draft.title(), "Counting solves it");
    assert_eq!(strip.current, Some(3));
    assert!(strip.displaces_draft && strip.draft.file.is_none());
    assert!(std::sync::Arc::ptr_eq(&strip.draft, &player.strip().draft));

    edit(&mut player, Edit::Undo);
    assert!(player.try_apply(DraftAction::Edit(Edit::Set(0, ShotKey::Duration, "soon".into())).into()).is_err());
    send(&mut player, Request::SaveDraft(Saving::InPlace, Some(Box::new(DraftAction::AddShot.into()))));
    assert_eq!(player.draft.lesson.text, own);
    assert_eq!(player.draft_to_keep(Some(&(0, "Typed".into()))).lesson.text, own);

    let mut left = player.clone();
    send(&mut left, LessonAction::Leave);
    assert_eq!(left.strip().draft.lesson.text, own);
    assert_eq!(left.strip().current, Some(0));

    edit(&mut player, Edit::Set(3, ShotKey::Caption, "Mine".into()));
    assert!(player.draft.is_unsaved() && player.draft.file.is_none() && !player.strip().displaces_draft);
    assert_eq!(player.moment().caption, Some(RichText::plain("Mine")));
}

#[test]
fn a_lesson_that_is_left_keeps_the_strip_until_the_viewer_begins_something_else() {
    let mut player = open("lesson=binary&present");
    watch_shot(&mut player, 3);
    set(&mut player, "discs=6");
    assert_eq!(player.strip().current, Some(3));
    let mut saving = player.clone();
    send(&mut saving, Request::SaveDraft(Saving::InPlace, None));
    assert_eq!(saving.draft.title(), "Counting solves it");

    send(&mut player, Action::Begin(Destination::Watch));
    assert!(player.strip().draft.lesson.film.shots.is_empty());
    assert!(player.try_apply(DraftAction::UpdateShot.into()).is_err());
}

#[test]
fn no_stale_version_of_the_draft_is_shown() {
    let mut player = open_file(THREE_SHOTS);
    send(&mut player, LessonAction::Leave);
    assert!(player.ways_back().contains(&Kept::Lesson));
    send(&mut player, DraftAction::AddShot);
    assert!(!player.ways_back().contains(&Kept::Lesson));

    send(&mut player, Request::Preview(Some(0)));
    let mut cleared = player.clone();
    send(&mut cleared, DraftAction::Clear);
    assert!(cleared.lesson().is_none() && cleared.strip().draft.lesson.film.shots.is_empty());
    for _ in 0..4 {
        edit(&mut player, Edit::Delete(0));
    }
    assert!(player.lesson().is_none() && player.strip().current.is_none());
}

#[test]
fn a_file_that_has_been_saved_is_watched_again_and_can_still_be_undone() {
    let mut player = open_file(THREE_SHOTS);
    edit(&mut player, Edit::Delete(2));
    assert_eq!(player.lesson().unwrap().origin, Origin::Draft);
    let saved = player.draft.saved_as("talk.toml".into(), &Default::default()).unwrap();
    let on_disk = Lesson::parse("talk.toml", &saved.lesson.text, &[]).unwrap();
    player.finish_saving(saved);
    assert_eq!(player.lesson().unwrap().file().unwrap().path, Path::new("talk.toml"));
    send(&mut player, LessonAction::Reload(Ok(Box::new(on_disk))));
    edit(&mut player, Edit::Undo);
    assert_eq!(player.lesson().unwrap().film.shots.len(), 3);
}

#[test]
fn an_edited_lesson_is_shown_with_its_pictures() {
    let mut lesson = Lesson::parse("a.toml", "[[shot]]\n[[shot]]\n[[shot.mark]]\nimage = 'logo.png'\n", &[]).unwrap();
    lesson.folders.own = "tests/fixtures".into();
    let mut player = open("");
    send(&mut player, Action::open(Disk::default().load(lesson).unwrap()));
    edit(&mut player, Edit::Delete(1));
    assert!(player.moment().assets.unwrap().pictures.is_empty());
    edit(&mut player, Edit::Undo);
    let moment = player.moment();
    assert_eq!(moment.marks.len(), 1);
    assert!(moment.assets.unwrap().pictures.contains_key(Path::new("logo.png")));
}

#[test]
fn typing_leaves_the_picture_that_is_being_set_up() {
    let mut player = open_file(THREE_SHOTS);
    watch_shot(&mut player, 1);
    set(&mut player, "theme=paper");
    send(&mut player, Action::StepMoves(1));
    player.advance(Duration::from_secs(5));
    let wanted = on_screen(&player);
    edit(&mut player, Edit::Set(1, ShotKey::Caption, "Four".into()));
    assert_eq!(on_screen(&player), wanted);
    send(&mut player, DraftAction::UpdateShot);
    assert_eq!(spans(&player), [[0, 1], [1, 4], [3, 7]]);
    assert_eq!(ending(&player.draft.lesson.film.shots[1]), wanted);
}

#[test]
fn a_title_is_set_and_removed() {
    let titled = |draft: &Draft, title: &str| draft.edited(Edit::Title(title.into()));
    assert_eq!(Draft::default().title(), "");
    assert_eq!(titled(&Draft::default(), " A \"talk\" ").unwrap().title(), "A \"talk\"");
    assert!(titled(&Draft::default(), &"long ".repeat(100)).is_err());

    let draft = Draft::of(None, Default::default(), "# Mine\nTitle = 'Old'\n[[shot]]\ntitle = 'Card'\n").unwrap();
    assert_eq!(titled(&draft, "New").unwrap().lesson.text, "# Mine\nTitle = \"New\"\n[[shot]]\ntitle = 'Card'\n");
    let untitled = titled(&draft, "").unwrap();
    assert_eq!(untitled.lesson.text, "# Mine\n[[shot]]\ntitle = 'Card'\n");
    assert_eq!(titled(&untitled, "Again").unwrap().lesson.title, "Again");
    assert_eq!(untitled.edited(Edit::Undo).unwrap().title(), "Old");
}

#[test]
fn a_caption_is_shown_as_it_is_typed_and_changes_nothing_else() {
    let shown = |player: &mut Player, typed: &str| {
        player.preview_caption(Some((0, typed.into())));
        player.moment().caption.unwrap()
    };
    let mut player = open("discs=3&show=none&paused");
    send(&mut player, DraftAction::AddShot);
    let kept = |player: &Player| {
        let session = serde_json::to_string(&player.session()).unwrap();
        [player.link(true).text, player.draft.lesson.text.clone(), player.set_up_file(), session]
    };
    let kept_before = kept(&player);
    let moment_before = player.moment();
    assert_eq!(shown(&mut player, "*Go*"), RichText::plain("*Go*"));
    assert!(player.moment().narrated && player.moment().look().show.has(HudPanel::Captions));
    assert_eq!(kept(&player), kept_before);
    player.preview_caption(None);
    assert_eq!(player.moment(), moment_before);

    set(&mut player, "lesson=binary");
    assert_eq!(shown(&mut player, "*Go*").to_string(), "Go");
    assert_eq!(shown(&mut player, "{disc 5|big}").largest_disc(), Some(5));
    for unfinished in ["*Go", "$2^", "{disc 9|absent}"] {
        assert_eq!(shown(&mut player, unfinished), RichText::plain(unfinished));
    }
}

const PICTURES: [&str; 12] = [
    "discs=3",
    "discs=4&at=5",
    "discs=4&at=9",
    "at=2",
    "at=end",
    "theme=paper",
    "theme=studio&highlight=1",
    "camera=top",
    "camera=20,30,1.5",
    "variant=adjacent",
    "variant=classic&pillars=4",
    "show=captions,tree",
];

/// A player, and the test's own account of its draft.
struct Author {
    player: Player,
    shots: Vec<String>,
    current: Option<usize>,
    /// The text and the shots before each edit.
    history: Vec<(String, Vec<String>)>,
}

impl Author {
    fn take_a_step(&mut self, random: &mut fastrand::Rng) {
        let text = self.player.draft.lesson.text.clone();
        let shots = self.shots.clone();
        let index = random.usize(..shots.len().max(1));
        match random.u8(..12) {
            // A refused picture, such as a move past the end, leaves the last one.
            0..=2 => _ = self.player.set_by_query(random.choice(PICTURES).unwrap(), &Lesson::built_in),
            3 => self.move_by_hand(),
            4 | 5 => self.add(),
            6 | 7 => self.update(),
            8 if index + 1 < shots.len() => self.swap(index),
            9 if !shots.is_empty() => self.delete(index),
            10 if !shots.is_empty() => {
                send(&mut self.player, Request::Preview(Some(index)));
                self.player.advance(Duration::from_secs(60));
                self.current = Some(index);
            }
            11 => {
                self.undo();
                return;
            }
            _ => {}
        }
        if self.player.draft.lesson.text != text {
            self.history.push((text, shots));
        }
    }

    fn move_by_hand(&mut self) {
        self.player.apply(Action::Begin(Destination::Play));
        self.player.apply(HandAction::Touch(Pillar::A).into());
        self.player.apply(HandAction::Touch(Pillar::B).into());
        self.player.advance(Duration::from_secs(5));
    }

    /// Returns the description of the shot that has been made from the screen.
    fn take_picture(&mut self, action: DraftAction, index: usize) -> String {
        let wanted = on_screen(&self.player);
        send(&mut self.player, action);
        let lesson = &self.player.draft.lesson;
        assert_eq!(ending(&lesson.film.shots[index]), wanted, "{}", lesson.text);
        self.current = Some(index);
        describe(&lesson.film).remove(index)
    }

    fn add(&mut self) {
        let index = self.current.map_or(self.shots.len(), |shot| shot + 1);
        let shot = self.take_picture(DraftAction::AddShot, index);
        self.shots.insert(index, shot);
    }

    fn update(&mut self) {
        let Some(index) = self.current else { return };
        let shot = self.take_picture(DraftAction::UpdateShot, index);
        self.shots[index] = shot;
    }

    fn swap(&mut self, index: usize) {
        edit(&mut self.player, Edit::Swap(index));
        self.shots.swap(index, index + 1);
        let mut order = Vec::from_iter(0..self.shots.len());
        order.swap(index, index + 1);
        self.current = order.iter().position(|&shot| Some(shot) == self.current);
    }

    fn delete(&mut self, index: usize) {
        edit(&mut self.player, Edit::Delete(index));
        let survivors = Vec::from_iter((0..self.shots.len()).filter(|&shot| shot != index));
        self.shots.remove(index);
        if let Some(current) = self.current {
            self.current = survivors.iter().position(|&shot| shot >= current).or(survivors.len().checked_sub(1));
        }
    }

    fn undo(&mut self) {
        let Some((text, shots)) = self.history.pop() else { return };
        edit(&mut self.player, Edit::Undo);
        assert_eq!(self.player.draft.lesson.text, text);
        self.shots = shots;
        self.current = self.player.strip().current;
        assert_eq!(self.current.is_some_and(|shot| shot < self.shots.len()), !self.shots.is_empty());
    }

    fn check(&self) {
        let strip = self.player.strip();
        let text = &strip.draft.lesson.text;
        assert_eq!(describe(&strip.draft.lesson.film), self.shots, "{text}");
        assert_eq!(strip.current, self.current, "{text}");
        if let Some(lesson) = self.player.lesson() {
            assert_eq!(describe(&lesson.film), self.shots, "{text}");
            assert_eq!(Some(lesson.shot), self.current);
        }
    }
}

#[test]
fn random_edits_change_only_what_they_name() {
    // Fewer than the edits that can be undone.
    const STEPS: usize = 45;
    for seed in 0..30 {
        let mut random = fastrand::Rng::with_seed(seed);
        let player = open("discs=3&paused");
        let mut author = Author { player, shots: Vec::new(), current: None, history: Vec::new() };
        for _ in 0..STEPS {
            author.take_a_step(&mut random);
            author.check();
        }
    }
}
