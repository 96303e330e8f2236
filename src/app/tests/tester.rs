//! Works the overlay by its labels.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Event, Key, Ui};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use super::Rig;
use crate::app::ui::kit::fonts;
use crate::scenario::Link;

pub struct Tester(pub Harness<'static, (Rig, bool)>);

impl Tester {
    pub fn new(query: &str) -> Self {
        Self::of_size(query, [1280.0, 1000.0])
    }

    pub fn of_size(query: &str, size: [f32; 2]) -> Self {
        let overlay = |ui: &mut Ui, (rig, has_fonts): &mut (Rig, bool)| {
            if std::mem::replace(has_fonts, true) {
                rig.run_overlay(ui.ctx())
            } else {
                ui.ctx().set_fonts(fonts::definitions(None))
            }
        };
        let mut harness = Harness::builder().with_size(size).build_ui_state(overlay, (Rig::new(query), false));
        harness.run_steps(3);
        Self(harness)
    }

    pub fn settle(&mut self) {
        self.0.run_steps(3);
        let rig = &mut self.0.state_mut().0;
        rig.wait(if rig.player().is_playing() { 0 } else { 5000 });
        self.0.run_steps(1);
    }

    pub fn click(&mut self, label: &str) -> &mut Self {
        // The drawer may have to scroll to it.
        self.control(label).scroll_to_me();
        self.0.run_steps(4);
        self.control(label).click();
        self.settle();
        self
    }

    pub fn clicks(&mut self, labels: &[&str]) -> &mut Self {
        labels.iter().for_each(|label| _ = self.click(label));
        self
    }

    pub fn rig(&mut self) -> &mut Rig {
        &mut self.0.state_mut().0
    }

    pub fn shows(&self, label: &str) -> bool {
        self.0.query_all_by_label(label).next().is_some()
    }

    /// A label beside a control may have the same words.
    pub fn control<'a>(&'a self, label: &'a str) -> Node<'a> {
        let mut controls = self.0.query_all_by_label(label).filter(|node| node.accesskit_node().role() != Role::Label);
        controls.next().unwrap_or_else(|| {
            let labels = self.0.query_all_by(|_| true).filter_map(|node| node.accesskit_node().label());
            panic!("there is no control {label} among {:?}", Vec::from_iter(labels))
        })
    }

    pub fn enter(&mut self, label: &str, text: &str) -> &mut Self {
        self.click(label).control(label).type_text(text);
        self.settle();
        self.press(Key::Enter)
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.0.key_press(key);
        self.settle();
        self
    }

    pub fn typed(&mut self, text: &str) -> &mut Self {
        self.0.event(Event::Text(text.into()));
        self.settle();
        self
    }

    pub fn drag(&mut self, from: egui::Pos2, to: egui::Pos2) -> &mut Self {
        self.0.hover_at(from);
        self.0.drag_at(from);
        self.0.hover_at(from.lerp(to, 0.5));
        self.0.hover_at(to);
        self.0.drop_at(to);
        self.settle();
        self
    }

    /// The link to what is on screen.
    pub fn link(&self) -> String {
        let settings = self.0.state().0.player().linked_settings();
        Link::write(&settings, settings.at)
    }
}
