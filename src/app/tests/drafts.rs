//! Building a lesson with no TOML typed, and saving a set-up.

use super::Rig;
use super::tester::Tester;
use crate::player::{Action, DraftAction};
use crate::scenario::{Draft, Edit, Lesson, ShotKey};

#[test]
fn shots_are_added_captioned_and_reordered() {
    let mut tester = Tester::new("discs=3&paused");
    tester.clicks(&["File", "Add this as a shot", "Step forward", "Step forward", "Add this as a shot"]);
    tester.enter("Caption, shot 2", "It costs $5 and \"more\"").enter("Length, shot 2", "4s");
    tester.typed("t").clicks(&["Add this as a shot", "Earlier, shot 3", "Delete, shot 1"]);
    let lesson = Lesson::parse("a", &tester.rig().player().draft.lesson.text, &[]).unwrap();
    let describe = |shot: &crate::scenario::Shot| {
        let caption = shot.caption.as_ref().map(ToString::to_string);
        format!("{:?} {} {} {caption:?}", shot.scenario.look().theme, shot.from.played, shot.until.played)
    };
    let shots = Vec::from_iter(lesson.film.shots.iter().map(describe));
    assert_eq!(shots, ["Paper 2 2 None", r#"Studio 0 2 Some("It costs $5 and \"more\"")"#]);
    assert!(tester.click("New lesson").shows("Your untitled lesson has changes that are not saved."));
    assert_eq!(tester.clicks(&["Cancel", "Undo the edit"]).rig().player().draft.captions.len(), 3);
}

#[test]
fn comments_and_other_keys_stay() {
    let text = "# Mine\ntitle = 'T' # kept\n\n# first\n[[shot]]\nCaption = 'a' # said\npace = 'ease'\nuntil = 1\n\n\
        [[shot.mark]]\nring = 'disc 1'\n\n# second\n[[shot]]\nwait = 1\n\n# the end\n";
    let draft = Draft::of(None, Default::default(), text).unwrap();
    let edited = draft.edited(Edit::Set(0, ShotKey::Caption, "b".into())).unwrap();
    assert_eq!(edited.lesson.text, text.replace("'a'", "\"b\""));
    let swapped = edited.edited(Edit::Swap(0)).unwrap().lesson;
    assert!(edited.lesson.text.lines().all(|line| swapped.text.contains(line)));
    assert!(swapped.text.find("# second") < swapped.text.find("# first") && swapped.film.shots[1].marks.len() == 1);
    assert!(draft.edited(Edit::Set(0, ShotKey::Duration, "soon".into())).is_err());
    assert!(!edited.edited(Edit::Undo).unwrap().is_unsaved());
}

#[test]
fn a_shot_shows_the_same_wherever_it_is_moved() {
    let queries = [
        "",
        "discs=3&at=2&theme=paper&highlight=1",
        "discs=3&at=5&camera=top",
        "variant=adjacent&to=B&show=none",
        "pillars=4&discs=6&at=3&palette=001122",
        "start=3/2,1/&goal=1/2/3&focus=graph",
        "routes=AB,BC,CA,BA&from=C&to=A",
        "versus=cyclic;discs=2&at=1",
        "variant=bicolour&background=green",
        "discs=3&at=2&event=2&focus=recursion",
        "discs=3&at=2&event=1&focus=recursion",
    ];
    let pictures = |draft: &Draft| {
        let picture = |shot: &crate::scenario::Shot| {
            let scenario = &shot.scenario;
            let puzzle = &shot.scenario.puzzle;
            let task = (puzzle.rules, puzzle.shortest.start(), puzzle.solver.goal(), &scenario.settings.versus);
            format!("{task:?} {:?} {:?} {}", scenario.look(), shot.until, shot.events[1])
        };
        Vec::from_iter(draft.lesson.film.shots.iter().map(picture))
    };
    let mut draft = Draft::default();
    let mut wanted = Vec::new();
    let mut random = fastrand::Rng::with_seed(20);
    for _ in 0..120 {
        let index = random.usize(..wanted.len().max(1));
        if wanted.len() < 5 {
            let mut rig = Rig::new(&format!("{}&paused", random.choice(queries).unwrap()));
            rig.send(DraftAction::AddShot.into());
            wanted.extend(pictures(&rig.player().draft));
            rig.playback().draft = draft.into();
            rig.send(DraftAction::AddShot.into());
            draft = (*rig.player().draft).clone();
        } else if random.bool() && index + 1 < wanted.len() {
            wanted.swap(index, index + 1);
            draft = draft.edited(Edit::Swap(index)).unwrap();
        } else {
            wanted.remove(index);
            draft = draft.edited(Edit::Delete(index)).unwrap();
        }
        assert_eq!(pictures(&draft), wanted, "{}", draft.lesson.text);
    }
}

#[test]
fn a_saved_set_up_opens_as_it_was() {
    for query in ["discs=64&speed=1000&theme=temple", "start=3/2,1/&at=2&palette=001122&paused", "discs=4&paused&play"]
    {
        let text = Rig::new(query).player().set_up_file();
        let mut rig = Rig::new("variant=cyclic");
        rig.send(Action::open(Lesson::parse("a", &text, &[]).unwrap()));
        assert_eq!(rig.player().link(true).text, query);
    }
}

/// Where each shot begins and ends, as stacks.
fn positions(draft: &Draft) -> Vec<String> {
    let describe = |shot: &crate::scenario::Shot| {
        let stacks = |played| crate::text::write_stacks(&shot.scenario.plan.position_at(played).pieces());
        format!("{} to {}", stacks(shot.from.played), stacks(shot.until.played))
    };
    draft.lesson.film.shots.iter().map(describe).collect()
}

#[test]
fn a_shot_keeps_the_step_of_the_recursion_and_moves_made_by_hand() {
    let mut tester = Tester::new("discs=3&paused&at=2&event=2&focus=recursion");
    tester.rig().send(DraftAction::AddShot.into());
    let film = tester.rig().player().draft.lesson.film.clone();
    assert_eq!(film.moment(film.length() / 10).lane.event, 2);

    let mut tester = Tester::new("discs=3&play");
    for moves in ["abac", "bc", ""] {
        tester.typed(moves).rig().wait(2000);
        tester.rig().send(DraftAction::AddShot.into());
    }
    let draft = tester.rig().player().draft.clone();
    assert_eq!(positions(&draft), ["3,2,1// to 3/1/2", "3/1/2 to 3//2,1", "3//2,1 to 3//2,1"]);
    assert!(draft.lesson.text.contains("moves = \"AB AC\"") && draft.lesson.text.contains("moves = \"BC\""));
}

#[test]
fn shots_that_follow_own_moves_show_the_same_after_any_edit() {
    let shots = ["moves = 'AB AC'", "until = 'end'", "caption = 'Done'", "until = 1", "moves = 'AB BC'", "at = 3"];
    let text = format!("discs = 3\n[[shot]]\n{}\n", shots.join("\n[[shot]]\n"));
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..40 {
        let mut draft = Draft::of(None, Default::default(), &text).unwrap();
        let mut wanted = positions(&draft);
        while wanted.len() > 1 {
            let index = random.usize(..wanted.len());
            if random.bool() && index + 1 < wanted.len() {
                wanted.swap(index, index + 1);
                draft = draft.edited(Edit::Swap(index)).unwrap();
            } else {
                wanted.remove(index);
                draft = draft.edited(Edit::Delete(index)).unwrap();
            }
            assert_eq!(positions(&draft), wanted, "{}", draft.lesson.text);
        }
    }
    let illegal = Lesson::parse("a", "[[shot]]\nplayed = 'AB AB'", &[]).unwrap_err().to_string();
    assert!(illegal.starts_with("a:2: played: move 2, AB, is illegal"), "{illegal}");
}

#[test]
fn what_could_not_be_opened_is_not_saved() {
    let check = |draft: &Draft| crate::assets::check_draft(draft, &crate::files::Disk::default());
    let draft = Draft::of(None, Default::default(), "format = 2\ndiscs = 3\n[[shot]]").unwrap();
    let captioned = |text: &str| draft.edited(Edit::Set(0, ShotKey::Caption, text.into())).unwrap();
    assert!(check(&captioned("Züge, ходы")).is_ok());
    // Unicode has not assigned this character, so no system has a font for it.
    let error = check(&captioned("Go \u{50000}")).unwrap_err().to_string();
    assert!(error.contains("character 4 (U+50000) in the caption of shot 1"), "{error}");
    assert!(check(&draft.edited(Edit::Delete(0)).unwrap()).is_err());

    let mut rig = Rig::new("");
    rig.playback().draft = draft.clone().into();
    rig.send(DraftAction::Edit(Edit::Set(0, ShotKey::Caption, "{disc 9|blue}".into())).into());
    assert!(rig.player().notice.as_ref().unwrap().text.contains("no disc 9") && !rig.player().draft.is_unsaved());
}

#[test]
fn a_kept_draft_opens_whole() {
    let draft = Draft::from_json(include_str!("../../../tests/fixtures/draft-1.json")).unwrap();
    assert_eq!(positions(&draft), ["3,2,1// to 3,2,1//", "3,2,1// to //3,2,1"]);
    let again = Draft::from_json(&draft.to_json().unwrap()).unwrap();
    assert!(again.is_unsaved() && again.captions == ["", "Seven moves"]);
}
