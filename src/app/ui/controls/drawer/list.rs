//! *Check my moves*: the verdict, the list's lines beside their replay, and the controls for how it is read.

use bevy_egui::egui::{Align2, Color32, FontId, Label, RichText, Sense, Ui, vec2};

use super::super::Controls;
use super::{rest_of_row, scroll_area};
use crate::app::shared::DrawerPage;
use crate::app::ui::kit::canvas::Ink;
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::widgets::{self, Field, small_print};
use crate::check::{Findings, ListLayout, MoveList, Review};
use crate::player::{Action, Request};
use crate::text::say;
use crate::timeline::Playhead;

const LINE_HEIGHT: f32 = 22.0;

/// Scrolling is in single precision, so a long list is shown this many lines at a time, round the current one.
const LINES_IN_REACH: usize = 100_000;

/// Where buttons are higher than this they are meant for a finger, and lines are as high as they are.
const FINGER_HEIGHT: f32 = 40.0;

/// With more height than this left for the lines, the first few notes are shown above them.
const ROOM_FOR_NOTES: f32 = 200.0;
const NOTES_ABOVE_LINES: usize = 2;

/// One line of the list, as it is shown.
struct ListLine<'a> {
    number: u32,
    text: &'a str,
    /// The word at its right end that says what is wrong with it. It is empty on most lines.
    mark: &'a str,
    tint: Color32,
    is_current: bool,
}

impl Controls<'_> {
    pub(super) fn list_page(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            self.button(ui, say!("paste"), Request::PasteList);
            self.button(ui, say!("choose-a-file"), Request::Open(None));
            let can_choose = self.status.review.as_ref().is_some_and(|review| review.findings.is_ok());
            let shows_reading = self.state.shows_reading;
            let chip = |ui: &mut Ui| {
                widgets::chip(ui, say!("how-it-is-read"), say!("how-it-is-read"), shows_reading && can_choose)
            };
            if ui.add_enabled_ui(can_choose, chip).inner {
                self.state.shows_reading = !shows_reading;
            }
        });
        ui.add_space(4.0);
        let Some(review) = &self.status.review else {
            scroll_area(DrawerPage::List).show(ui, |ui| {
                small_print(ui, say!("how-to-check"));
                ui.add_space(8.0);
                self.task_rows(ui);
            });
            return;
        };
        self.review(ui, review);
    }

    /// The verdict, above the list's lines or below the controls for how it is read.
    fn review(&mut self, ui: &mut Ui, review: &Review) {
        let (headline, colour) = match &review.findings {
            Ok(findings) => {
                (&*findings.headline, if findings.is_solved { self.palette.accent } else { self.palette.warning })
            }
            Err(_) => (say!("cannot-be-read"), self.palette.warning),
        };
        let verdict = RichText::new(headline).family(Face::Strong.family()).size(16.0).color(colour.ink());
        match &review.findings {
            Ok(findings) if !self.state.shows_reading => {
                ui.add(Label::new(verdict).wrap());
                let has_room = ui.available_height() > ROOM_FOR_NOTES;
                self.remarks(ui, findings, if has_room { NOTES_ABOVE_LINES } else { 0 });
                ui.separator();
                self.lines(ui, review, findings);
            }
            _ => {
                scroll_area(DrawerPage::List).show(ui, |ui| {
                    self.task_rows(ui);
                    self.layout_rows(ui, &review.list);
                    ui.separator();
                    let verdict = ui.add(Label::new(verdict).wrap());
                    match &review.findings {
                        Ok(findings) => self.remarks(ui, findings, usize::MAX),
                        Err(reason) => {
                            small_print(ui, reason);
                            if is_new(ui, review.list.bytes.as_ptr() as usize) {
                                verdict.scroll_to_me(Some(bevy_egui::egui::Align::Min));
                            }
                        }
                    }
                });
            }
        }
    }

    fn remarks(&mut self, ui: &mut Ui, findings: &Findings, most_notes: usize) {
        findings.notes.iter().take(most_notes).for_each(|note| small_print(ui, note));
        if let Some(task) = &findings.other_task {
            self.button(ui, &say!("judge-it-as", task = task.name), Action::Set(task.changes.clone()));
        }
    }

    fn layout_rows(&mut self, ui: &mut Ui, list: &MoveList) {
        let mut layout = None;
        self.row(ui, say!("pillar-names"), |_, ui| {
            let value = &list.layout.names.join(",");
            let width = rest_of_row(ui);
            if let Some(text) =
                widgets::field(ui, Field { label: say!("pillar-names"), value, hint: say!("names-example"), width })
            {
                let names = if text.trim().is_empty() { Vec::new() } else { ListLayout::split_names(&text) };
                layout = Some(ListLayout { names, ..list.layout.clone() });
            }
        });
        self.row(ui, say!("first-pillar"), |_, ui| {
            for (text, first_pillar) in [(say!("automatic"), None), ("0", Some(0)), ("1", Some(1))] {
                if widgets::chip(
                    ui,
                    text,
                    &say::qualified(say!("first-pillar"), text),
                    list.layout.first_pillar == first_pillar,
                ) {
                    layout = Some(ListLayout { first_pillar, ..list.layout.clone() });
                }
            }
        });
        self.row(ui, say!("line-pattern"), |_, ui| {
            let value = list.layout.pattern.as_deref().unwrap_or_default();
            let width = rest_of_row(ui);
            if let Some(text) =
                widgets::field(ui, Field { label: say!("line-pattern"), value, hint: say!("pattern-example"), width })
            {
                let pattern = if text.trim().is_empty() { None } else { Some(text) };
                layout = Some(ListLayout { pattern, ..list.layout.clone() });
            }
        });
        self.actions.extend(layout.map(|layout| Action::Check(MoveList { layout, ..list.clone() })));
    }

    /// The list's lines, which scroll to follow the replay. Pressing one goes to the position after it.
    fn lines(&mut self, ui: &mut Ui, review: &Review, findings: &Findings) {
        let lane = self.moment.lead();
        let of_moves = &findings.lines_of_moves;
        let begun = lane.playhead.played as usize + usize::from(lane.playhead.billionths > 0);
        let last_begun = begun.min(of_moves.len()).checked_sub(1).map(|index| of_moves[index]);
        let stopped_at = if lane.has_ended() { findings.bad_line } else { None };
        let current = stopped_at.or(last_begun).unwrap_or(0);
        let first = (current as usize / (LINES_IN_REACH / 2)).saturating_sub(1) * (LINES_IN_REACH / 2);
        let count = review.line_count().saturating_sub(first).min(LINES_IN_REACH);
        let height =
            if ui.spacing().interact_size.y > FINGER_HEIGHT { ui.spacing().interact_size.y } else { LINE_HEIGHT };

        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = scroll_area(DrawerPage::List).id_salt("lines");
        if is_new(ui, (current, review.list.bytes.as_ptr() as usize)) {
            let middle = (current as usize - first) as f32 * height - (ui.available_height() + height) / 2.0;
            area = area.vertical_scroll_offset(middle.min(count as f32 * height - ui.available_height()).max(0.0));
        }
        area.show_rows(ui, height, count, |ui, rows| {
            for number in rows.map(|row| (first + row) as u32 + 1) {
                let (mark, tint) = match Some(number) {
                    line if line == findings.bad_line => (say!("illegal"), self.palette.warning.ink()),
                    line if line == findings.wasted_line => (say!("wasted"), Color32::from_rgb(0xe0, 0xa0, 0x20)),
                    _ => ("", Color32::TRANSPARENT),
                };
                let text = review.line(number);
                let line = ListLine { number, text: &text, mark, tint, is_current: number == current };
                if self.line(ui, line, height) {
                    self.send(Action::Seek(Playhead::at(of_moves.partition_point(|&line| line <= number) as u128)));
                    self.send(Action::Pause);
                }
            }
        });
    }

    /// Returns whether the line was pressed.
    fn line(&self, ui: &mut Ui, line: ListLine, height: f32) -> bool {
        let ListLine { number, text, mark, tint, is_current } = line;
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
        let painter = ui.painter();
        let palette = self.palette;
        let font = FontId::new(13.0, Face::Mono.family());
        painter.rect_filled(rect, 4.0, tint.gamma_multiply(0.25));
        if is_current || response.has_focus() {
            painter.rect_stroke(rect, 4.0, (1.5, palette.accent.ink()), bevy_egui::egui::StrokeKind::Inside);
        }
        let margin = rect.left_center() + vec2(10.0 + 8.0 * (number.max(100).ilog10() + 1) as f32, 0.0);
        painter.text(margin - vec2(6.0, 0.0), Align2::RIGHT_CENTER, number, font.clone(), palette.quiet.ink());
        let badge = FontId::new(12.0, Face::Strong.family());
        let badge =
            painter.text(rect.right_center() - vec2(6.0, 0.0), Align2::RIGHT_CENTER, mark, badge, palette.text.ink());
        let room = painter.with_clip_rect(rect.with_max_x(badge.left() - 4.0));
        room.text(margin + vec2(4.0, 0.0), Align2::LEFT_CENTER, text, font, palette.text.ink());
        widgets::named(response, &say::line_label(number, text, mark), Some(is_current)).clicked()
    }
}

/// Whether the value differs from the one that this `Ui` was last asked about.
fn is_new<T: Copy + PartialEq + Send + Sync + 'static>(ui: &Ui, value: T) -> bool {
    let id = ui.id().with("last");
    let last = ui.data(|data| data.get_temp::<T>(id));
    ui.data_mut(|data| data.insert_temp(id, value));
    last != Some(value)
}
