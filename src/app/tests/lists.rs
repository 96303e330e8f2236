//! *Check my moves*: pasting, and the size that a list is judged for.

use bevy_egui::egui::{Event, Key, Modifiers};

use super::Rig;
use super::tester::Tester;
use crate::player::{Action, Destination, HandAction};
use crate::scenario::Change;
use crate::{Pillar, Plan, Variant};

fn solution(discs: u8) -> String {
    let plan = Plan::tower(Variant::Classic, discs, Pillar::A, Pillar::C).unwrap();
    plan.moves_from(0).map(|step| format!("{step}\n")).collect()
}

fn verdict(rig: &Rig) -> String {
    let findings = &rig.player().review().unwrap().findings;
    findings.as_ref().map_or_else(Clone::clone, |findings| findings.headline.clone())
}

#[test]
fn pasted_letters_are_no_shortcuts() {
    for pasted in ["Move disc 1 from A to C", "v"] {
        let mut tester = Tester::new("discs=3&paused");
        let modifiers = Modifiers::COMMAND;
        let key = Event::Key { key: Key::V, physical_key: None, pressed: true, repeat: false, modifiers };
        tester.0.input_mut().events.extend([key, Event::Text(pasted.into())]);
        tester.settle();
        assert_eq!(tester.link(), "discs=3&paused");
        assert_eq!(tester.rig().player().requests.len(), 1);
        assert_eq!(tester.typed("t").link(), "discs=3&theme=paper&paused");
    }
}

#[test]
fn a_wrong_list_is_judged_for_its_own_size() {
    let mut rig = Rig::new("");
    rig.check(&solution(4).replace("disc 3 from B to C", "disc 3 from B to A"));
    assert_eq!(verdict(&rig), "Illegal at line 12, move 12: disc 3 cannot go on disc 1");
    assert_eq!(rig.player().run().scenario.puzzle.rules.sizes, 4);
    rig.check("A -> C\nA -> B");
    assert!(verdict(&rig).ends_with("give the number under “Discs”"), "{}", verdict(&rig));
}

#[test]
fn an_inferred_size_never_becomes_the_viewers_choice() {
    let detours: [fn(&mut Rig); 7] = [
        |_| {},
        |rig| *rig = Rig::new(&rig.player().address()),
        |rig| rig.check("no moves here"),
        |rig| rig.send(Action::Begin(Destination::Watch)),
        |rig| rig.send(Action::Begin(Destination::Play)),
        |rig| rig.send(HandAction::Start.into()),
        |rig| [Variant::Doubled, Variant::Classic].into_iter().for_each(|it| rig.send(Change::Variant(it).into())),
    ];
    for (index, detour) in detours.into_iter().enumerate() {
        let mut rig = Rig::new("");
        rig.check(&solution(3));
        assert_eq!(verdict(&rig), "Optimal: 7 moves");
        detour(&mut rig);
        rig.check(&solution(4));
        assert_eq!(verdict(&rig), "Optimal: 15 moves", "detour {index}");
    }
}

#[test]
fn a_size_that_the_viewer_chooses_binds_the_next_list() {
    let mut rig = Rig::new("");
    rig.check(&solution(3));
    rig.send(Change::Discs(3).into());
    rig.check(&solution(4));
    assert!(verdict(&rig).starts_with("Illegal at line 8"), "{}", verdict(&rig));
}
