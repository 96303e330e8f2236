//! What floats over the picture for a while: a notice, and the progress of an export.

use bevy::color::{Oklcha, Srgba};
use bevy::prelude::ColorToComponents;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align2, Area, FontId, Frame, Label, Order, Pos2, ProgressBar, TextFormat, Ui, vec2};

use super::Controls;
use crate::app::ui::kit::canvas::Ink;
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::widgets;
use crate::player::{Notice, Request};
use crate::puzzle::{Colouring, Disc, Illegal};
use crate::text::say;

/// A colour with less chroma than this has no hue to speak of.
const GREY: f32 = 0.04;

/// The widest that a notice gets, in points: beside the control that it is about, and elsewhere.
const WIDEST_BESIDE_CONTROL: f32 = 340.0;
const WIDEST_NOTICE: f32 = 720.0;

impl Controls<'_> {
    pub(super) fn notices(&mut self, ui: &Ui) {
        self.export_progress(ui);
        self.notice(ui);
    }

    fn export_progress(&mut self, ui: &Ui) {
        if let Some(done) = self.shell.export {
            let area = Area::new("export".into()).order(Order::Middle).pivot(Align2::CENTER_TOP);
            area.fixed_pos(self.places.body.center_top()).show(ui.ctx(), |ui| {
                Frame::popup(ui.style()).inner_margin(9).show(ui, |ui| {
                    ui.horizontal(|ui| {
                        ui.label(say!("exporting"));
                        ui.add(ProgressBar::new(done).desired_width(130.0).desired_height(8.0));
                        if widgets::button(ui, say!("cancel"), say!("cancel-export")) {
                            self.send(Request::CancelExport);
                        }
                    });
                });
            });
        }
    }

    fn notice(&self, ui: &Ui) {
        let Some(notice) = &self.status.notice else { return };
        if notice.illegal.is_some() && self.state.dialog.is_some() {
            return;
        }
        let screen = ui.ctx().viewport_rect();
        let body = self.places.body;
        let (pivot, at) = match self.blamed {
            Some(control) if control.center().y < screen.center().y => {
                (Align2::CENTER_TOP, control.center_bottom() + vec2(0.0, 4.0))
            }
            Some(control) => (Align2::CENTER_BOTTOM, control.center_top() - vec2(0.0, 4.0)),
            None if notice.illegal.is_some() => {
                (Align2::CENTER_TOP, Pos2::new(self.places.free.center().x, body.top()))
            }
            None => (Align2::CENTER_BOTTOM, body.center_bottom()),
        };
        let area = Area::new(ui.id().with(&notice.text)).order(Order::Tooltip).interactable(false);
        area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
                let most = if self.blamed.is_some() { WIDEST_BESIDE_CONTROL } else { WIDEST_NOTICE };
                ui.set_max_width((screen.width() - 48.0).clamp(40.0, most));
                ui.add(Label::new(self.set_notice(notice)).wrap());
            });
        });
    }

    /// The reason for an illegal move is large, and calls discs by their colours.
    fn set_notice(&self, notice: &Notice) -> LayoutJob {
        let palette = self.palette;
        let rules = self.scenario().puzzle.rules;
        let colour = if notice.is_error { palette.warning } else { palette.text }.ink();
        let Some(illegal) = notice.illegal else {
            return LayoutJob::single_section(
                notice.text.clone(),
                TextFormat::simple(FontId::proportional(14.0), colour),
            );
        };
        let large =
            |colour| TextFormat::simple(FontId::new((1.4 * self.places.em).max(20.0), Face::Strong.family()), colour);
        let (Illegal::OntoSmaller(held, under) | Illegal::Repelled(held, under)) = illegal else {
            return LayoutJob::single_section(notice.text.clone(), large(colour));
        };
        let names = [held, under].map(|disc| self.colour_name(disc));
        let has_own_colours = rules.colouring != Colouring::Bicolour && !palette.serif;
        let differ = has_own_colours && names[0] != names[1];
        let [held_colour, under_colour] =
            [held, under].map(|disc| if differ { palette.disc_as_ink(disc, rules.sizes).ink() } else { colour });
        let sentence = say::cannot_go_on(differ.then_some(names), matches!(illegal, Illegal::Repelled(..)));
        let mut job = LayoutJob::default();
        for part in sentence.split('<') {
            let (tag, words) = part.split_once('>').unwrap_or(("", part));
            let colour = match tag {
                "held" => held_colour,
                "under" => under_colour,
                _ => palette.text.ink(),
            };
            if !words.is_empty() {
                job.append(words, 0.0, large(colour));
            }
        }
        job
    }

    fn colour_name(&self, disc: Disc) -> &'static str {
        let colour = Oklcha::from(Srgba::from_vec3(self.palette.disc(disc, self.scenario().puzzle.rules.sizes)));
        if colour.chroma < GREY { say!("colour-grey") } else { say::hue(colour.hue) }
    }
}
