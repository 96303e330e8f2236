//! The checks of one screen at one size: what overlaps, is cut off, is too small, or cannot be reached.

use std::collections::BTreeSet;

use bevy::prelude::Vec2;
use bevy_egui::egui::accesskit::{Action as Ask, Role};
use bevy_egui::egui::{Pos2, Rect, vec2};

use super::screen::{Drawn, DrawnControl};
use super::{Rig, Screen};
use crate::app::shared::OverlayState;
use crate::app::ui::layout::{Arrangement, Density, Panel, Places};
use crate::explain::{plan_trace, recorded_trace};
use crate::scenario::HudPanel;
use crate::text::Named;

/// One screen at one size.
pub struct Inspection<'a> {
    pub rig: &'a mut Rig,
    pub screen: &'a mut Screen,
    size: Vec2,
    picture_labels: [String; 6],
    pub drawn: Drawn,
    pub places: Places,
    pub faults: Vec<String>,
}

/// The forms of one tool are one control.
pub fn tool_of(label: &str) -> String {
    let forms: [&[&str]; 4] = [
        &[say!("discs"), say!("number-of-discs"), say!("fewer-discs"), say!("more-discs")],
        &[say!("speed"), say!("speed-slider"), say!("moves-a-second")],
        &[
            say!("activity"),
            say!("watch"),
            say!("play-it-yourself"),
            say!("write-your-own"),
            say!("learn"),
            say!("compare"),
            say!("legend"),
        ],
        &[say!("finish-in"), say!("a-minute"), say!("an-hour"), say!("a-lifetime")],
    ];
    forms.into_iter().find(|own| own.contains(&label)).map_or(label, |own| own[0]).into()
}

/// A panel, in whatever form. A notice stands in for the caption.
pub fn kind_of(panel: Panel) -> Option<String> {
    match panel {
        Panel::Plate | Panel::Standings => None,
        Panel::Task(_) | Panel::Verdict => Some(format!("{:?}", Panel::Task(Density::Roomy))),
        Panel::Figure(figure, _) => Some(format!("{figure:?}")),
        other => Some(format!("{other:?}")),
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.shrink(1.0).intersect(other.shrink(1.0)).is_positive()
}

/// How the labels of the controls that are parts of a picture begin.
fn picture_labels() -> [String; 6] {
    let labels = [
        say!("follow-call", number = 7),
        say!("go-to-call", level = 7, first_move = 1),
        say!("go-to-recorded-call", route = 7, level = 1, call = ""),
        say!("line-label", number = 7, text = ""),
        say!("disc-in-position", position = say!("start-position"), disc = 7, pillar = "A"),
        say!("disc-in-position", position = say!("goal-position"), disc = 7, pillar = "A"),
    ];
    labels.map(|label| label[..label.find('7').unwrap()].to_owned())
}

impl<'a> Inspection<'a> {
    pub fn new(rig: &'a mut Rig, screen: &'a mut Screen, size: Vec2) -> Self {
        let drawn = screen.settled(rig, size);
        let places = rig.0.world().resource::<Arrangement>().places.clone();
        Self { rig, screen, size, picture_labels: picture_labels(), drawn, places, faults: Vec::new() }
    }

    fn picture(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, vec2(self.size.x, self.size.y)).expand(0.5)
    }

    pub fn state(&self) -> &OverlayState {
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
    pub fn is_part_of_a_picture(&self, control: &DrawnControl) -> bool {
        self.picture_labels.iter().any(|stem| control.label.starts_with(stem))
    }

    pub fn check_texts(&mut self, drawn: &Drawn) {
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

    pub fn check_controls(&mut self, drawn: &Drawn, finger: Option<f32>) {
        for (index, control) in drawn.controls.iter().enumerate() {
            let label = &control.label;
            let is_scrolled = control.rect != control.whole;
            let is_too_wide = control.rect.is_positive() && control.rect.width() < control.whole.width() - 1.0;
            if (!is_scrolled && !self.picture().contains_rect(control.whole))
                || (is_too_wide && !self.slides(control.rect))
            {
                self.faults.push(format!("{label} leaves the screen"));
            }
            let is_heading = HudPanel::views().any(|view| *label == say!("focus-on", view = view.label()));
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
    pub fn check_scrolling(&mut self, drawn: &Drawn) {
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

    pub fn check_places(&mut self) {
        let Places { panels, controls, puzzle, scroller, .. } = &self.places;
        let fixed = panels.iter().filter(|placed| !placed.scrolls && placed.panel != Panel::Plate);
        let mut rects = Vec::from_iter(fixed.map(|placed| (format!("{:?}", placed.panel), placed.rect)));
        let is_covered = controls.editor.is_some() && controls.is_crowded;
        let shows_puzzle = self.rig.player().moment().look().shows_puzzle && !is_covered;
        let others = [
            ("the top bar", controls.top_bar),
            ("the bar", controls.bar.map(|[plate, _]| plate)),
            ("the offers", controls.offers),
            ("the drawer", controls.drawer),
            ("the scroller", scroller.map(|scroller| scroller.window)),
            ("the editor", controls.editor),
            ("the puzzle", (controls.bar.is_some() && shows_puzzle).then_some(*puzzle)),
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
        let has_answer_form = self.rig.player().asking().is_some_and(|asking| asking.question.game().is_none());
        let is_beside_a_form = controls.drawer.or(controls.editor).is_some() || has_answer_form;
        if !is_beside_a_form && !is_authors_choice && !self.places.has(Panel::Notice) && share.min_elem() < 0.33 {
            self.faults.push("the puzzle has less than a third".into());
        }
    }

    /// The whole function with its line numbers, and five calls. On a desktop none of that needs scrolling.
    pub fn check_recursion(&mut self, is_desktop: bool) {
        if !self.places.has(Panel::View(HudPanel::Recursion)) || self.state().dialog.is_some() {
            return;
        }
        let lane = self.rig.player().moment().lane;
        let Some(depth) = self.rig.player().progress().trace(&lane).map(|trace| trace.depth()) else { return };
        let texts = self.drawn.texts.iter().filter(|text| !is_desktop || text.rect == text.whole);
        let texts = Vec::from_iter(texts.map(|text| text.text.trim()));
        let code = match &lane.scenario.program {
            Some(program) => recorded_trace::code_of(program),
            None => plan_trace::code_of(&lane.scenario, lane.scenario.puzzle.whole_tower()),
        };
        for (line, number) in code.lines.iter().zip(1..) {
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
    pub fn contents(&mut self, finger: Option<f32>) -> BTreeSet<String> {
        let mut contents = BTreeSet::from_iter(self.places.panels.iter().filter_map(|placed| kind_of(placed.panel)));
        let mut pages = vec![self.drawn.clone()];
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
