//! *Check my moves*: the verdict, the list's lines beside their replay, and the controls for how it is read.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align, Align2, Color32, FontId, RichText, StrokeKind, Ui, vec2};

use super::super::Controls;
use super::super::pickers::{ROW_CONTROL, choice};
use crate::app::ui::kit::button::{Button, pressable};
use crate::app::ui::kit::field::Field;
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::form::{self, heading, is_new, scroll_area, small_print, words};
use crate::app::ui::kit::ink::Ink;
use crate::app::ui::kit::tokens::{SMALL, TIGHT, TITLE, strong};
use crate::check::{Findings, ListLayout, MoveList, Review};
use crate::player::{Action, Request};
use crate::text::say;
use crate::timeline::Playhead;

const LINE_HEIGHT: f32 = 22.0;

/// Scrolling is in single precision, so a long list is shown this many lines at a time, round the current one.
const LINES_IN_REACH: usize = 100_000;

/// However low the drawer, this many lines are in sight together.
const FEWEST_LINES: f32 = 3.0;

/// The first few notes are shown above the lines, and the rest with how the list is read.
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
    /// `height` is that of the drawer's page, which the lines fill.
    pub(super) fn list_page(&mut self, ui: &mut Ui, height: f32) {
        let review = self.status.review.as_ref();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = TIGHT;
            let paste = Button::new(say!("paste")).snug();
            self.button(ui, if review.is_none() { paste.primary() } else { paste }, Request::PasteList);
            self.button(ui, Button::new(say!("choose-a-file")).snug(), Request::Open(None));
            if review.is_some_and(|review| review.findings.is_ok()) {
                let reading = Button::new(say!("how-it-is-read")).snug().on(self.state.shows_reading);
                self.state.shows_reading ^= reading.show(ui).clicked();
            }
        });
        let Some(review) = review else {
            small_print(ui, say!("how-to-check"));
            self.task_rows(ui);
            return;
        };
        let verdict = |text: &str, colour| RichText::new(text).font(strong(TITLE - 1.0)).color(colour);
        match &review.findings {
            Ok(findings) => {
                words(
                    ui,
                    verdict(
                        &findings.headline,
                        if findings.is_solved { self.tokens.accent } else { self.tokens.warning },
                    ),
                );
                self.remarks(ui, findings, if self.state.shows_reading { usize::MAX } else { NOTES_ABOVE_LINES });
                if !self.state.shows_reading {
                    let room = height - ui.min_rect().height() - ui.spacing().item_spacing.y;
                    self.lines(ui, review, findings, room);
                    return;
                }
            }
            Err(reason) => {
                let headline = words(ui, verdict(say!("cannot-be-read"), self.tokens.warning));
                small_print(ui, reason);
                if is_new(ui, review.list.bytes.as_ptr() as usize) {
                    headline.scroll_to_me(Some(Align::Min));
                }
            }
        }
        heading(ui, say!("the-task"));
        self.task_rows(ui);
        heading(ui, say!("the-wording"));
        self.reading_rows(ui, &review.list);
    }

    fn remarks(&mut self, ui: &mut Ui, findings: &Findings, most_notes: usize) {
        findings.notes.iter().take(most_notes).for_each(|note| small_print(ui, note));
        if let Some(task) = &findings.other_task {
            self.button(ui, Button::new(say!("judge-it-as", task = task.name)), Action::Set(task.changes.clone()));
        }
    }

    fn reading_rows(&mut self, ui: &mut Ui, list: &MoveList) {
        let read_as = |layout: ListLayout| Action::Check(MoveList { layout, ..list.clone() });
        let typed = |ui: &mut Ui, label: &str, value: &str, help: &str| {
            let entered = form::row(ui, label, ROW_CONTROL, |ui, width| Field::new(label, value).show(ui, width));
            small_print(ui, help);
            entered
        };
        if let Some(text) = typed(ui, say!("pillar-names"), &list.layout.names.join(","), say!("how-to-give-names")) {
            let names = if text.trim().is_empty() { Vec::new() } else { ListLayout::split_names(&text) };
            self.send(read_as(ListLayout { names, ..list.layout.clone() }));
        }
        let numbering = [(say!("automatic"), None), ("0", Some(0)), ("1", Some(1))].map(|(text, first_pillar)| {
            let layout = ListLayout { first_pillar, ..list.layout.clone() };
            let (button, intent) = choice(text, list.layout.first_pillar == first_pillar, read_as(layout));
            (button.labelled(say::qualified(say!("first-pillar"), text)), intent)
        });
        self.segments_row(ui, say!("first-pillar"), &numbering);
        let pattern = list.layout.pattern.as_deref().unwrap_or_default();
        if let Some(text) = typed(ui, say!("line-pattern"), pattern, say!("how-to-give-a-pattern")) {
            let pattern = if text.trim().is_empty() { None } else { Some(text) };
            self.send(read_as(ListLayout { pattern, ..list.layout.clone() }));
        }
    }

    /// The list's lines, which scroll to follow the replay. Pressing one goes to the position after it.
    fn lines(&mut self, ui: &mut Ui, review: &Review, findings: &Findings, room: f32) {
        let lane = self.moment.lead();
        let of_moves = &findings.lines_of_moves;
        let begun = lane.playhead.played as usize + usize::from(lane.playhead.billionths > 0);
        let last_begun = begun.min(of_moves.len()).checked_sub(1).map(|index| of_moves[index]);
        let stopped_at = if lane.has_ended() { findings.bad_line } else { None };
        let current = stopped_at.or(last_begun).unwrap_or(0);
        let first = (current as usize / (LINES_IN_REACH / 2)).saturating_sub(1) * (LINES_IN_REACH / 2);
        let count = review.line_count().saturating_sub(first).min(LINES_IN_REACH);
        let height = if self.tokens.is_touch { self.tokens.control } else { LINE_HEIGHT };
        let room = (room - 1.0).max(FEWEST_LINES * height);

        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = scroll_area("lines").max_height(room).min_scrolled_height(room);
        if is_new(ui, (current, review.list.bytes.as_ptr() as usize)) {
            let middle = (current as usize - first) as f32 * height - (room + height) / 2.0;
            area = area.vertical_scroll_offset(middle.min(count as f32 * height - room).max(0.0));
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
                if self.list_line(ui, line, height) {
                    self.send(Action::Seek(Playhead::at(of_moves.partition_point(|&line| line <= number) as u128)));
                    self.send(Action::Pause);
                }
            }
        });
    }

    /// Returns whether the line was pressed.
    fn list_line(&self, ui: &mut Ui, line: ListLine, height: f32) -> bool {
        let ListLine { number, text, mark, tint, is_current } = line;
        let rect = ui.allocate_space(vec2(ui.available_width(), height)).1;
        let response = pressable(ui, rect, &say::line_label(number, text, mark), Some(is_current));
        let painter = ui.painter();
        let palette = self.palette;
        let font = FontId::new(13.0, Face::Mono.family());
        painter.rect_filled(rect, 4.0, tint.gamma_multiply(0.25));
        if is_current {
            painter.rect_stroke(rect, 4.0, (1.5, palette.accent.ink()), StrokeKind::Inside);
        }
        let margin = rect.left_center() + vec2(10.0 + 8.0 * (number.max(100).ilog10() + 1) as f32, 0.0);
        painter.text(margin - vec2(6.0, 0.0), Align2::RIGHT_CENTER, number, font.clone(), palette.quiet.ink());
        let badge = strong(SMALL);
        let badge =
            painter.text(rect.right_center() - vec2(6.0, 0.0), Align2::RIGHT_CENTER, mark, badge, palette.text.ink());
        let room = badge.left() - margin.x - 8.0;
        let mut job = LayoutJob::simple_singleline(text.into(), font, palette.text.ink());
        job.wrap = TextWrapping::truncate_at_width(room);
        let galley = painter.layout_job(job);
        painter.galley(margin + vec2(4.0, -galley.size().y / 2.0), galley, palette.text.ink());
        response.clicked()
    }
}
