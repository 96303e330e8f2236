//! Every activity, view, page and dialog at every size of screen and of text, in English and in longer words.
//!
//! Nothing overlaps, leaves the screen or goes missing, and every control can be reached. What there should be is
//! what a very large screen has.

use std::collections::BTreeSet;

use bevy::prelude::{Vec2, default};
use bevy_egui::egui::accesskit::{Action as Ask, Role};
use bevy_egui::egui::{Pos2, Rect, vec2};

use super::screen::{Drawn, DrawnControl};
use super::{Rig, Screen};
use crate::app::build::zoom_for;
use crate::app::shared::{Dialog, DrawerPage, Host, OverlayState};
use crate::app::ui::layout::{Arrangement, Density, Panel, Places};
use crate::explain::plan_trace::code_of;
use crate::messages::longer;
use crate::player::{Action, Destination, DraftAction, HandAction, LessonAction, Request};
use crate::puzzle::Pillar;
use crate::scenario::{Change, HudPanel, Lesson, Setting};
use crate::text::Named;

/// In pixels, and whether it is worked by a finger.
const DEVICES: [([f32; 2], bool); 7] = [
    ([1920.0, 1080.0], false),
    ([1280.0, 720.0], false),
    ([1024.0, 768.0], false),
    ([900.0, 600.0], false),
    ([768.0, 950.0], true),
    ([390.0, 664.0], true),
    ([667.0, 331.0], true),
];

/// Other sizes at which something has gone wrong, each with its size of text.
const ODD_ONES: [([f32; 2], f32); 2] = [([360.0, 640.0], 2.5), ([620.0, 400.0], 1.0)];

const TEXT_SIZES: [f32; 3] = [1.0, 1.5, 2.0];
const VERY_LARGE: Vec2 = Vec2::new(3000.0, 1600.0);
const FINGER: f32 = 44.0;

/// One screen at one size.
struct Inspection<'a> {
    rig: &'a mut Rig,
    screen: &'a mut Screen,
    size: Vec2,
    drawn: Drawn,
    places: Places,
    faults: Vec<String>,
}

/// The forms of one tool are one control.
fn tool_of(label: &str) -> String {
    let forms: [&[&str]; 4] = [
        &[say!("discs"), say!("number-of-discs"), say!("fewer-discs"), say!("more-discs")],
        &[say!("speed"), say!("speed-slider"), say!("moves-a-second")],
        &[say!("activity"), say!("watch"), say!("play-it-yourself"), say!("learn"), say!("compare"), say!("legend")],
        &[say!("finish-in"), say!("a-minute"), say!("an-hour"), say!("a-lifetime")],
    ];
    forms.into_iter().find(|own| own.contains(&label)).map_or(label, |own| own[0]).into()
}

/// A panel, in whatever form. A notice stands in for the caption.
fn kind_of(panel: Panel) -> Option<String> {
    match panel {
        Panel::Plate | Panel::Standings => None,
        Panel::Task(_) => Some(format!("{:?}", Panel::Task(Density::Roomy))),
        Panel::Figure(figure, _) => Some(format!("{figure:?}")),
        other => Some(format!("{other:?}")),
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.shrink(1.0).intersect(other.shrink(1.0)).is_positive()
}

impl<'a> Inspection<'a> {
    fn new(rig: &'a mut Rig, screen: &'a mut Screen, size: Vec2) -> Self {
        let drawn = screen.settled(rig, size);
        let places = rig.0.world().resource::<Arrangement>().places.clone();
        Self { rig, screen, size, drawn, places, faults: Vec::new() }
    }

    fn picture(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, vec2(self.size.x, self.size.y)).expand(0.5)
    }

    fn state(&self) -> &OverlayState {
        self.rig.0.world().resource()
    }

    /// Whether something at this place may be scrolled sideways.
    fn slides(&self, rect: Rect) -> bool {
        let is_in_front = self.state().dialog.is_none();
        self.places.scroller.is_some_and(|scroller| {
            is_in_front
                && scroller.content.x > scroller.window.width() - 10.5
                && rect.left() >= scroller.window.left() - 5.0
        })
    }

    /// How many calls a stack, a tree or a list shows depends on its room, and a disc in the drawer is a picture.
    fn is_part_of_a_picture(&self, control: &DrawnControl) -> bool {
        let stem = |text: String| text[..text.find('7').unwrap()].to_owned();
        let stems = [
            stem(say!("follow-call", number = 7)),
            stem(say!("go-to-call", level = 7, first_move = 1)),
            stem(say!("line-label", number = 7, text = "")),
            stem(say!("disc-in-position", position = say!("start-position"), disc = 7, pillar = "A")),
            stem(say!("disc-in-position", position = say!("goal-position"), disc = 7, pillar = "A")),
        ];
        stems.iter().any(|stem| control.label.starts_with(stem))
    }

    fn check_texts(&mut self, drawn: &Drawn) {
        let fields = Vec::from_iter(drawn.controls.iter().filter(|control| control.role == Role::TextInput));
        let seen = Vec::from_iter(drawn.texts.iter().filter(|text| text.rect.is_positive()));
        for (index, text) in seen.iter().enumerate() {
            let words = &text.text;
            if text.size < 12.0 {
                self.faults.push(format!("'{words}' is too small"));
            }
            let is_in_field = fields.iter().any(|field| field.whole.contains(text.rect.center()));
            let is_cut = text.rect.width() < text.whole.width() - 1.0 && !is_in_field && !self.slides(text.rect);
            let is_off_screen = !self.picture().contains_rect(text.rect);
            if is_cut || is_off_screen {
                self.faults.push(format!("'{words}' is cut off"));
            }
            for other in seen[..index].iter().filter(|other| overlap(other.rect, text.rect)) {
                self.faults.push(format!("'{words}' lies on '{}'", other.text));
            }
            let is_crossed = |control: &&DrawnControl| {
                let is_on_rail =
                    control.role == Role::Slider || self.is_part_of_a_picture(control) || control.whole.height() > 50.0;
                !is_on_rail && overlap(control.rect, text.rect) && !control.rect.expand(1.5).contains_rect(text.rect)
            };
            let crossed = Vec::from_iter(drawn.controls.iter().filter(is_crossed));
            self.faults
                .extend(crossed.iter().map(|control| format!("'{words}' crosses the edge of {}", control.label)));
        }
    }

    fn check_controls(&mut self, drawn: &Drawn, finger: Option<f32>) {
        for (index, control) in drawn.controls.iter().enumerate() {
            let label = &control.label;
            let is_scrolled = control.rect != control.whole;
            let is_too_wide = control.rect.is_positive() && control.rect.width() < control.whole.width() - 1.0;
            if (!is_scrolled && !self.picture().contains_rect(control.whole))
                || (is_too_wide && !self.slides(control.rect))
            {
                self.faults.push(format!("{label} leaves the screen"));
            }
            let is_heading = label.starts_with(say!("focus-on", view = "").as_str());
            let least = if is_heading || self.is_part_of_a_picture(control) { 0.0 } else { finger.unwrap_or(24.0) };
            if control.whole.size().min_elem() < least - 0.5 {
                self.faults.push(format!("{label} is too small a target"));
            }
            // The milestones stand on their line, which is dragged where they are pressed.
            let is_apart = |other: &&DrawnControl| ![label, &other.label].contains(&&say!("time-line").to_owned());
            for other in
                drawn.controls[..index].iter().filter(is_apart).filter(|other| overlap(other.rect, control.rect))
            {
                self.faults.push(format!("{label} lies on {}", other.label));
            }
        }
    }

    /// The control that is furthest out of sight comes into it.
    fn check_scrolling(&mut self, drawn: &Drawn) {
        let hidden =
            drawn.controls.iter().filter(|control| !control.rect.is_positive() && !self.is_part_of_a_picture(control));
        let Some(last) = hidden.max_by(|a, b| a.whole.bottom().total_cmp(&b.whole.bottom())) else { return };
        self.screen.ask(last, Ask::ScrollIntoView);
        let scrolled = self.screen.settled(self.rig, self.size);
        let is_in_reach = |own: &DrawnControl| {
            own.label == last.label
                && own.rect.height() >= last.whole.height().min(20.0) - 1.0
                && self.picture().contains_rect(own.rect)
        };
        if !scrolled.controls.iter().any(is_in_reach) {
            self.faults.push(format!("{} cannot be scrolled to", last.label));
        }
        self.check_texts(&scrolled);
    }

    fn check_places(&mut self) {
        let Places { panels, controls, puzzle, scroller, .. } = &self.places;
        let fixed = panels.iter().filter(|placed| !placed.scrolls && placed.panel != Panel::Plate);
        let mut rects = Vec::from_iter(fixed.map(|placed| (format!("{:?}", placed.panel), placed.rect)));
        let others = [
            ("the top bar", controls.top_bar),
            ("the bar", controls.bar.map(|[plate, _]| plate)),
            ("the offers", controls.offers),
            ("the drawer", controls.drawer),
            ("the scroller", scroller.map(|scroller| scroller.window)),
            ("the puzzle", controls.bar.map(|_| *puzzle)),
        ];
        rects.extend(others.into_iter().filter_map(|(name, rect)| Some((name.into(), rect?))));
        for (index, (name, rect)) in rects.iter().enumerate() {
            if !self.picture().contains_rect(*rect) || rect.size().min_elem() < 12.0 {
                self.faults.push(format!("{name} has no place"));
            }
            for (other, _) in rects[..index].iter().filter(|(_, other)| overlap(*other, *rect)) {
                self.faults.push(format!("{name} lies on {other}"));
            }
        }
        let share = puzzle.size() / vec2(self.size.x, self.size.y);
        let is_authors_choice = self.rig.player().moment().look().split.is_some();
        if controls.drawer.is_none() && !is_authors_choice && !self.places.has(Panel::Notice) && share.min_elem() < 0.33
        {
            self.faults.push("the puzzle has less than a third".into());
        }
    }

    /// The whole function with its line numbers, and five calls. On a desktop none of that needs scrolling.
    fn check_recursion(&mut self, is_desktop: bool) {
        if !self.places.has(Panel::View(HudPanel::Recursion)) || self.state().dialog.is_some() {
            return;
        }
        let lane = self.rig.player().moment().lane;
        let Some(depth) = self.rig.player().progress().trace(&lane).map(|trace| trace.depth()) else { return };
        let texts = self.drawn.texts.iter().filter(|text| !is_desktop || text.rect == text.whole);
        let texts = Vec::from_iter(texts.map(|text| text.text.trim()));
        for (line, number) in code_of(&lane.scenario, lane.scenario.puzzle.whole_tower()).lines.iter().zip(1..) {
            // A line may be wrapped.
            let without_spaces = |text: &str| text.replace(' ', "");
            let code =
                without_spaces(&String::from_iter(texts.iter().copied().filter(|text| text.parse::<u8>().is_err())));
            if !code.contains(&without_spaces(line)) || !texts.contains(&format!("{number}").as_str()) {
                self.faults.push(format!("line {number} is missing"));
            }
        }
        let is_slid = self.places.scroller.is_some_and(|scroller| scroller.content.x > scroller.window.width());
        if is_slid
            && self.size.x >= 600.0
            && self.places.panels.iter().filter(|own| matches!(own.panel, Panel::View(_))).count() == 1
        {
            self.faults.push("the code has to be scrolled sideways".into());
        }
        let stem = say!("follow-call", number = "");
        let calls = self.drawn.controls.iter().filter(|own| own.label.starts_with(&stem) && own.rect.height() > 10.0);
        if is_desktop && calls.count() < depth.min(5) {
            self.faults.push("the stack shows too few calls".into());
        }
    }

    /// The panels, and the tools that are on screen or in a menu. Each menu is inspected too.
    fn contents(&mut self, finger: Option<f32>) -> BTreeSet<String> {
        let mut contents = BTreeSet::from_iter(self.places.panels.iter().filter_map(|placed| kind_of(placed.panel)));
        let mut pages = vec![self.screen.settled(self.rig, self.size)];
        for menu in [say!("menu"), say!("more-controls"), say!("what-next")] {
            let Some(button) = pages[0].controls.iter().find(|control| control.label == menu) else { continue };
            self.screen.ask(button, Ask::Click);
            let page = self.screen.settled(self.rig, self.size);
            self.check_texts(&page);
            self.check_controls(&page, finger);
            self.check_scrolling(&page);
            self.rig.0.world_mut().resource_mut::<OverlayState>().dialog = None;
            self.screen.settled(self.rig, self.size);
            pages.push(page);
        }
        let controls = pages.iter().flat_map(|page| &page.controls).filter(|own| !self.is_part_of_a_picture(own));
        contents.extend(controls.map(|control| tool_of(&control.label)));
        contents
    }
}

/// What a very large screen has. With the drawer open that is the drawer's contents, since it may cover the rest.
fn expected(rig: &mut Rig, screen: &mut Screen) -> BTreeSet<String> {
    let mut inspection = Inspection::new(rig, screen, VERY_LARGE);
    let (Some(drawer), None) = (inspection.places.controls.drawer, &inspection.state().dialog) else {
        let mut contents = inspection.contents(None);
        if inspection.state().dialog.is_some() {
            inspection
                .places
                .panels
                .iter()
                .filter_map(|placed| kind_of(placed.panel))
                .for_each(|kind| _ = contents.remove(&kind));
        }
        return contents;
    };
    let controls = inspection.drawn.controls.iter().filter(|own| !inspection.is_part_of_a_picture(own));
    controls
        .filter(|own| drawer.x_range().contains(own.whole.left()) && own.whole.top() > drawer.top())
        .map(|own| tool_of(&own.label))
        .collect()
}

fn faults_of(name: &str, make: &dyn Fn() -> Rig) -> Vec<String> {
    let usual = DEVICES.into_iter().flat_map(|(pixels, touch)| TEXT_SIZES.map(|scale| (pixels, touch, scale)));
    let sizes = Vec::from_iter(usual.chain(ODD_ONES.map(|(pixels, scale)| (pixels, false, scale))));
    let mut faults = Vec::new();
    for is_longer in [false, true] {
        longer::set(is_longer);
        let mut screen = Screen::new();
        let wanted = expected(&mut make(), &mut screen);
        assert!(!wanted.is_empty(), "{name}");
        let mut rig = make();
        for &(pixels, touch, scale) in &sizes {
            let notice = rig.player().notice.clone();
            rig.send(Change::UiScale(scale).into());
            rig.playback().notice = notice;
            rig.0.world_mut().resource_mut::<Host>().touch = touch;
            rig.0.update();
            let size = Vec2::from(pixels) / zoom_for(pixels.into()) / scale;
            let finger = touch.then_some(FINGER / scale);
            screen.forget_scrolling();
            let mut inspection = Inspection::new(&mut rig, &mut screen, size);
            let drawn = inspection.screen.settled(inspection.rig, size);
            inspection.check_places();
            inspection.check_texts(&drawn);
            inspection.check_controls(&drawn, finger);
            let is_desktop = !touch && pixels[0] >= 900.0 && (scale == 1.0 || (scale == 1.5 && pixels[1] >= 720.0));
            inspection.check_recursion(is_desktop && !is_longer && name.contains("python"));
            let found = inspection.contents(finger);
            inspection.faults.extend(wanted.difference(&found).map(|missing| format!("{missing} is missing")));
            inspection.check_scrolling(&drawn);
            let words = if is_longer { "longer" } else { "English" };
            faults
                .extend(inspection.faults.iter().map(|fault| format!("{fault} | {name} {pixels:?} ×{scale} {words}")));
        }
    }
    faults
}

fn assert_faultless(screens: Vec<(String, Box<dyn Fn() -> Rig>)>) {
    let faults = BTreeSet::from_iter(screens.iter().flat_map(|(name, make)| faults_of(name, make)));
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), Vec::from_iter(faults).join("\n"));
}

fn screen(query: &str, prepare: impl Fn(&mut Rig) + 'static) -> (String, Box<dyn Fn() -> Rig>) {
    let link = format!("{query}&paused");
    let make = move || {
        let mut rig = Rig::new(&link);
        prepare(&mut rig);
        rig
    };
    (query.into(), Box::new(make))
}

fn with_state(rig: &mut Rig, state: OverlayState) {
    rig.0.insert_resource(state);
}

fn touch(rig: &mut Rig, pillars: &[u8]) {
    for &pillar in pillars {
        rig.send(HandAction::Touch(Pillar(pillar)).into());
        rig.wait(1000);
    }
}

fn present(rig: &mut Rig, shot: usize) {
    rig.present(Lesson::built_in("recursion", &[]).unwrap(), false);
    rig.send(LessonAction::GoToShot(shot).into());
    rig.wait(30_000);
}

#[test]
fn the_activities() {
    assert_faultless(vec![
        screen("discs=3", |_| {}),
        screen("discs=64&at=10^18", |_| {}),
        screen("discs=8&variant=adjacent&at=end", |_| {}),
        screen("discs=5&spoilers=off&at=9", |_| {}),
        screen("discs=3&play", |rig| touch(rig, &[0, 2, 0])),
        screen("discs=4&play", |rig| touch(rig, &[0, 2, 0, 2])),
        screen("discs=1&play", |rig| touch(rig, &[0, 2])),
        screen("discs=4&versus=doubled;adjacent&at=9", |_| {}),
        screen("discs=20&versus=pillars=4;one-more-disc;cyclic&at=end", |_| {}),
        screen("discs=7", |rig| {
            rig.send(Action::Begin(Destination::Legend));
            rig.send(Action::Pause);
        }),
        screen("discs=2", |rig| present(rig, 3)),
        screen("discs=6", |rig| rig.0.world_mut().resource_mut::<Host>().embedded = true),
        screen("discs=9", |rig| {
            rig.send(Action::Tell("hanoi render --discs 9 --output /a/long/way/down/to/the/film.mp4 ".repeat(3)))
        }),
    ]);
}

#[test]
fn the_views() {
    let beside =
        |view: HudPanel| screen(&format!("discs=4&at=9&show=status,forecast,captions,labels,{}", view.name()), |_| {});
    assert_faultless(HudPanel::views().map(beside).collect());
}

#[test]
fn the_views_with_the_focus() {
    let focused = |view: HudPanel| screen(&format!("discs=64&at=2^63&focus={}", view.name()), |_| {});
    assert_faultless(HudPanel::views().map(focused).collect());
}

#[test]
fn the_recursion_and_several_views() {
    let every_view = Vec::from_iter(HudPanel::views().map(HudPanel::name)).join(",");
    let queries = [
        "discs=3&at=2&focus=recursion&code=python&show=status,forecast,captions,labels,roles",
        "discs=64&event=40&show=status,forecast,captions,labels,recursion&code=python",
        "discs=5&variant=cyclic&at=30&event=3&code=java&show=recursion,roles",
        "discs=4&at=7&event=4&code=words&show=captions,recursion,tree",
        "discs=3&focus=recursion&split=55",
        "discs=4&versus=pillars=4&show=status,table,growth",
        &format!("discs=4&at=5&show=status,captions,{every_view}"),
    ];
    assert_faultless(queries.map(|query| screen(query, |_| {})).into());
}

#[test]
fn the_pages_of_the_drawer() {
    use DrawerPage::*;
    let open = |page| move |rig: &mut Rig| rig.0.world_mut().resource_mut::<OverlayState>().open(page);
    let mut screens = Vec::from([Puzzle, Time, Explain, Look, File, List].map(|page| {
        let (_, make) = screen("discs=4&accent=ff0", open(page));
        (format!("{page:?}"), make)
    }));
    screens.extend([
        screen("discs=3&versus=cyclic", open(Race)),
        screen("discs=3", |rig| rig.check("A -> C\nA -> B\nC -> B\nA -> B\n")),
        screen("discs=5", move |rig| {
            rig.send(DraftAction::AddShot.into());
            rig.send(DraftAction::AddShot.into());
            open(Shots)(rig);
        }),
        screen("discs=6", move |rig| {
            rig.send(Action::typed(Setting::At, "soon"));
            open(Time)(rig);
        }),
        screen("discs=7", move |rig| {
            rig.0.world_mut().resource_mut::<Host>().embedded = true;
            open(Time)(rig);
        }),
    ]);
    assert_faultless(screens);
}

#[test]
fn the_dialogs() {
    let outside =
        Dialog::OutsideFiles(crate::scenario::LessonFile::at("talk.toml"), vec!["/home/pictures/logo.png".into()]);
    let unsaved = Dialog::Unsaved(Request::Quit.into());
    let dialogs = [
        Dialog::Help,
        Dialog::Learn,
        Dialog::Variants,
        Dialog::Export,
        Dialog::EditedElsewhere(None),
        unsaved,
        outside,
    ];
    assert_faultless(Vec::from(dialogs.map(|dialog| {
        let name = format!("{dialog:?}").chars().take(12).collect();
        (
            name,
            screen("discs=3", move |rig| with_state(rig, OverlayState { dialog: Some(dialog.clone()), ..default() })).1,
        )
    })));
}
