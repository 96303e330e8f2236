//! The panel in which a question's program is written: in the editor, or by filling its blanks.

use std::cell::RefCell;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, FontId, Key, Label, Layout, Modifiers, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use super::Controls;
use crate::app::ui::hud::standing::{Tone, Words};
use crate::app::ui::kit::button::{Button, pressable_with_id};
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::editor::TEXT_SIZE;
use crate::app::ui::kit::field::Field;
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::form::{part, scroll_area};
use crate::app::ui::kit::paragraph::Paragraph;
use crate::app::ui::kit::style::SCROLL_BAR;
use crate::app::ui::kit::syntax::{Highlighter, SyntaxColours};
use crate::app::ui::kit::tokens::{
    BODY, CONTROL_RADIUS, LOOSE, PLATE_RADIUS, RESTING, SPACE, TIGHT, TITLE, text_width,
};
use crate::player::{CodeAction, CodeStatus, QuestionAction, QuestionStatus, Standing, Workbench};
use crate::scenario::{BLANK, Reply, ReplyKind};
use crate::text::RichText;

/// The question and the reply each take no more than this part of the panel, and scroll beyond that.
const MOST_FOR_WORDS: f32 = 0.27;

/// In a narrower panel the code and the question are smaller.
const NARROWEST_ROOMY: f32 = 440.0;

/// An empty blank is as wide as this many characters.
const BLANK_COLUMNS: f32 = 4.0;

impl Controls<'_> {
    pub(super) fn exercise(&mut self, ui: &mut Ui, rect: Rect, code: &CodeStatus, asking: &QuestionStatus) {
        let Some(bench) = &asking.workbench else { return };
        // The plate keeps the pointer from the camera.
        ui.interact(rect, ui.id().with("editor-plate"), Sense::CLICK | Sense::DRAG);
        ui.painter().rect_filled(rect, PLATE_RADIUS, self.tokens.surface);
        self.tokens.paint_plate(ui.painter(), rect);
        let is_roomy = rect.width() >= NARROWEST_ROOMY;
        let room = rect.shrink((if is_roomy { LOOSE - 2.0 } else { SPACE }).min(rect.size().min_elem() / 2.0));
        let wants_run = ui.is_enabled() && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
        // The bar has been drawn already, and what is typed in this frame comes before a press of Run in it.
        let mut from_bar = std::mem::take(&mut self.actions);

        let heading = Pen::new(if is_roomy { TITLE } else { BODY + 1.0 }, self.palette.text).face(Face::Strong);
        let taken = self.rich_words(
            ui,
            "question",
            room,
            Align::Min,
            heading,
            &Reply::new(ReplyKind::Plain, asking.question.text.clone()),
        );
        let mut middle = room.with_min_y((room.top() + taken + SPACE).min(room.bottom()));
        if let Some(reply) = self.reply_to(code) {
            let pen = Pen::new(if is_roomy { BODY + 1.0 } else { BODY }, self.palette.text);
            let taken = self.rich_words(ui, "reply", room, Align::Max, pen, &reply);
            middle.max.y = (room.bottom() - taken - SPACE).max(middle.top());
        }
        if bench.exercise.has_blanks() {
            let ui = &mut part(
                ui,
                "blanks",
                middle.with_max_x(middle.right() + SCROLL_BAR / 2.0),
                Layout::top_down(Align::Min),
            );
            scroll_area(&asking.question.id)
                .show(ui, |ui| self.blanks(ui, bench, if is_roomy { TEXT_SIZE } else { BODY - 1.0 }));
        } else {
            self.text_of_program(ui, middle, code);
        }
        self.actions.append(&mut from_bar);
        if wants_run {
            self.send(CodeAction::Run { plays: true });
        }
    }

    /// A notice, how the run stands, the latest reply, or else the shot's caption.
    fn reply_to(&self, code: &CodeStatus) -> Option<Reply> {
        let plain = |text: &str| Reply::new(ReplyKind::Plain, RichText::plain(text));
        let is_at_work = !matches!(code.standing, Standing::NotRun | Standing::Marked(_));
        let standing = Words::of(code, self.scenario()).filter(|words| is_at_work && words.tone != Tone::Good);
        let caption = || self.moment.caption.clone().map(|caption| Reply::new(ReplyKind::Plain, caption));
        let notice = self.status.notice.as_ref().filter(|_| self.places.controls.is_crowded);
        notice
            .map(|notice| plain(&notice.text))
            .or(standing.map(|words| plain(&words.in_one())))
            .or_else(|| self.moment.answering.as_ref()?.reply.clone())
            .or_else(caption)
    }

    /// At the top or the bottom of `room`. Returns the height that they take.
    fn rich_words(&self, ui: &Ui, name: &str, room: Rect, side: Align, pen: Pen, words: &Reply) -> f32 {
        let output = RefCell::default();
        let mut canvas = Canvas::new(ui, self.scenario(), true, &output);
        if words.kind == ReplyKind::Wrong {
            canvas.palette.accent = canvas.palette.warning;
        }
        let text = words.with_opening();
        let block = Paragraph::new(&canvas, &text).fitted(pen, [room.width() - SCROLL_BAR, f32::INFINITY]);
        let height = block.height().min(MOST_FOR_WORDS * room.height());
        let top = if side == Align::Min { room.top() } else { room.bottom() - height };
        let place = Rect::from_min_size([room.left(), top].into(), vec2(room.width(), height));
        canvas.panel(place, 1.0).scrolling(name, vec2(0.0, block.height()), 0.0, |page| {
            block.draw(page, [0.0, block.ascent]);
            page.describe(name, page.rect([0.0, 0.0, page.width, block.height()]), &text.to_string());
        });
        height
    }

    fn blanks(&mut self, ui: &mut Ui, bench: &Workbench, size: f32) {
        let font = FontId::new(size, Face::Mono.family());
        let mut highlighter = Highlighter::new(SyntaxColours::of(&self.palette), font.clone(), &[], true);
        let column = text_width(ui.ctx(), "0000", font.clone()) / 4.0;
        let mut blank = 0;
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for line in bench.exercise.code.lines() {
            highlighter.begin_line();
            let code = line.trim_start();
            let indent = (line.len() - code.len()) as f32 * column / if size < TEXT_SIZE { 2.0 } else { 1.0 };
            let height = if code.contains(BLANK) { self.tokens.control } else { 1.45 * size };
            let row = |ui: &mut Ui| {
                for (index, piece) in code.split(BLANK).enumerate() {
                    if index > 0 {
                        self.blank(ui, bench, blank, code, &font);
                        blank += 1;
                    }
                    let mut job = LayoutJob::default();
                    highlighter.append(&mut job, piece);
                    job.sections.iter_mut().for_each(|section| section.format.valign = Align::Center);
                    if !piece.is_empty() {
                        ui.add(Label::new(job).wrap());
                    }
                }
            };
            ui.horizontal_top(|ui| {
                ui.add_space(indent.min(ui.available_width() / 3.0));
                let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
                ui.spacing_mut().interact_size.y = height;
                ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, row);
            });
        }
        ui.add_space(LOOSE);
        ui.spacing_mut().item_spacing = Vec2::splat(SPACE);
        ui.horizontal_wrapped(|ui| {
            for tile in &bench.exercise.tiles {
                self.button(ui, Button::new(tile).in_code(), QuestionAction::Fill(tile.clone()));
            }
        });
        let label = say!("type-in-blank", number = bench.blank + 1);
        let field = Field { prompt: &label, ..Field::new(&label, "") };
        if let Some(text) = field.show(ui, ui.available_width().min(NARROWEST_ROOMY / 1.5)) {
            // It belongs to the blank that was marked, also if it has been entered by a tap on another.
            self.actions.insert(0, QuestionAction::Fill(text).into());
        }
    }

    fn blank(&mut self, ui: &mut Ui, bench: &Workbench, index: usize, line: &str, font: &FontId) {
        let tokens = self.tokens;
        let word = &bench.fills[index];
        let room = (ui.max_rect().width() - 2.0 * SPACE).max(BODY);
        let galley = ui.painter().layout(word.clone(), font.clone(), tokens.text, room);
        let width = (galley.size().x.max(BLANK_COLUMNS * 0.6 * font.size) + 2.0 * SPACE).max(tokens.control);
        let rect = ui.allocate_space(vec2(width, tokens.control.max(galley.size().y + SPACE))).1;
        let is_current = index == bench.blank;
        let label = say!("blank", number = index + 1);
        let response = pressable_with_id(ui, rect, ui.id().with(("blank", index)), &label, Some(is_current));
        let content = if word.is_empty() { say!("blank-has-nothing") } else { word };
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(say!("blank-in-line", content, line)));
        let shape =
            rect.shrink2(vec2(TIGHT / 2.0, (rect.height() - galley.size().y.max(font.size) - SPACE).max(TIGHT) / 2.0));
        let edge = if is_current { (2.0, tokens.accent) } else { (1.0, tokens.tint(0.3)) };
        ui.painter().rect(shape, CONTROL_RADIUS - 2.0, tokens.tint(RESTING), edge, StrokeKind::Inside);
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, tokens.text);
        if response.clicked() {
            self.send(QuestionAction::Select(index));
        }
    }
}
