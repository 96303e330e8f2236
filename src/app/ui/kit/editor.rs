//! A field for Python, with colours, line numbers and indentation. In a page a real editor lies on top of it.

use std::ops::Range;

use bevy_egui::egui::accesskit::{self, Role};
use bevy_egui::egui::text::{CCursor, CCursorRange, CharIndex, LayoutJob};
use bevy_egui::egui::text_edit::{TextEditOutput, TextEditState};
use bevy_egui::egui::{
    Align2, FontId, Frame, Id, Key, Margin, Modifiers, Popup, Rect, Sense, Shape, TextBuffer, TextEdit, Ui, pos2, vec2,
};

use super::fonts::Face;
use super::form::scroll_area;
use super::syntax::{Highlighter, SyntaxColours};
use super::tokens::{CONTROL_RADIUS, RESTING, SPACE, Tokens};

const IN_PAGE: bool = cfg!(target_arch = "wasm32");

const INDENT: &str = "    ";
pub(crate) const TEXT_SIZE: f32 = 16.0;
const GUTTER: f32 = 40.0;

/// After one of these, the next line begins one level further out.
const LAST_STATEMENTS: [&str; 5] = ["return", "pass", "break", "continue", "raise"];

pub(crate) struct Editor<'a> {
    pub label: &'a str,
    pub text: &'a str,
    pub colours: SyntaxColours,
    /// Counted from 1.
    pub faulty_line: Option<u32>,
}

impl Editor<'_> {
    pub fn id() -> Id {
        Id::new("editor")
    }

    /// Fills the `Ui`, and returns the text if it has been changed.
    pub fn show(&self, ui: &mut Ui) -> Option<String> {
        let tokens = Tokens::of(ui.ctx());
        let whole = ui.max_rect();
        ui.painter().rect_filled(whole, CONTROL_RADIUS, tokens.tint(RESTING / 2.0));
        let mut buffer = Indenting(self.text.into());
        let has_focus = ui.memory(|memory| memory.has_focus(Self::id()));
        if has_focus {
            ui.painter().rect_stroke(whole, CONTROL_RADIUS, (1.0, tokens.accent), bevy_egui::egui::StrokeKind::Inside);
            shift_selected_lines(ui, &mut buffer.0);
        }
        scroll_area("editor").show(ui, |ui| {
            let highlight = ui.painter().add(Shape::Noop);
            let output = ui.horizontal_top(|ui| self.text_edit(ui, &mut buffer, whole)).inner;
            let bands = self.number_lines(ui, &output, whole);
            ui.painter().set(highlight, bands);
        });
        if IN_PAGE {
            self.describe_to_page(ui, whole);
        }
        (buffer.0 != self.text).then_some(buffer.0)
    }

    fn text_edit(&self, ui: &mut Ui, buffer: &mut Indenting, whole: Rect) -> TextEditOutput {
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let functions = functions_in(text.as_str());
            let mut highlighter = Highlighter::new(self.colours, font(), &functions, true);
            let mut job = LayoutJob::default();
            for line in text.as_str().split_inclusive('\n') {
                highlighter.begin_line();
                highlighter.append(&mut job, line);
            }
            if job.is_empty() {
                job = LayoutJob::simple(String::new(), font(), self.colours.text, width);
            }
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.add_space(GUTTER);
        let output = TextEdit::multiline(buffer)
            .id(Self::id())
            .code_editor()
            .font(font())
            .interactive(!IN_PAGE)
            .frame(Frame::NONE.inner_margin(Margin::symmetric(2, SPACE as i8)))
            .desired_rows(1)
            .desired_width(ui.available_width())
            .min_size(vec2(0.0, whole.height()))
            .layouter(&mut layouter)
            .show(ui);
        ui.ctx().accesskit_node_builder(Self::id(), |node| {
            node.set_label(self.label);
            if IN_PAGE {
                node.set_role(Role::GenericContainer);
            }
        });
        output
    }

    /// Returns the band behind the faulty line.
    fn number_lines(&self, ui: &Ui, output: &TextEditOutput, whole: Rect) -> Shape {
        let tokens = Tokens::of(ui.ctx());
        let mut bands = Vec::new();
        let mut number = 1;
        let mut begins_line = true;
        for row in &output.galley.rows {
            let rect = row.rect().translate(output.galley_pos.to_vec2());
            let is_faulty = self.faulty_line == Some(number);
            if is_faulty {
                let band = Rect::from_x_y_ranges(whole.x_range(), rect.y_range());
                bands.push(Shape::rect_filled(band, 0.0, tokens.warning.gamma_multiply(0.25)));
            }
            if begins_line && ui.clip_rect().y_range().intersects(rect.y_range()) {
                let place = pos2(whole.left() + GUTTER - SPACE, rect.center().y);
                let font = FontId::new(TEXT_SIZE - 3.0, Face::Mono.family());
                ui.painter().text(
                    place,
                    Align2::RIGHT_CENTER,
                    number,
                    font,
                    if is_faulty { tokens.warning } else { tokens.quiet },
                );
            }
            begins_line = row.ends_with_newline;
            number += u32::from(begins_line);
        }
        Shape::Vec(bands)
    }

    /// The page's editor takes the whole field, however far its text is scrolled. It hides under a menu.
    fn describe_to_page(&self, ui: &Ui, whole: Rect) {
        let id = ui.interact(whole, Self::id().with("page"), Sense::hover()).id;
        let is_covered = Popup::is_any_open(ui.ctx()) || !ui.is_enabled();
        ui.ctx().accesskit_node_builder(id, |node: &mut accesskit::Node| {
            let [x0, y0, x1, y1] = [whole.left(), whole.top(), whole.right(), whole.bottom()].map(f64::from);
            node.set_role(Role::MultilineTextInput);
            node.set_label(self.label);
            node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
            if is_covered {
                node.set_hidden();
            }
        });
    }
}

fn font() -> FontId {
    FontId::new(TEXT_SIZE, Face::Mono.family())
}

fn functions_in(text: &str) -> Vec<String> {
    let name = |line: &str| Some(line.trim_start().strip_prefix("def ")?.split('(').next()?.trim().into());
    text.lines().filter_map(name).collect()
}

/// With a selection, Tab and Shift+Tab move its lines in and out. egui would replace it.
fn shift_selected_lines(ui: &Ui, text: &mut String) {
    let Some(mut state) = TextEditState::load(ui.ctx(), Editor::id()) else { return };
    let Some(selection) = state.cursor.char_range().filter(|selection| !selection.is_empty()) else { return };
    let is_outwards = ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, Key::Tab));
    if !is_outwards && !ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Tab)) {
        return;
    }
    let [first, last] = selection.sorted_cursors().map(|cursor| text.byte_index_from_char_index(cursor.index).0);
    let start = text[..first].rfind('\n').map_or(0, |index| index + 1);
    let shift = |line: &str| match is_outwards {
        true => line[line.bytes().take(INDENT.len()).take_while(|&byte| byte == b' ').count()..].to_owned(),
        false => format!("{INDENT}{line}"),
    };
    let shifted = String::from_iter(text[start..last].split_inclusive('\n').map(shift));
    text.replace_range(start..last, &shifted);
    let [from, to] = [start, start + shifted.len()].map(|byte| CCursor::new(text[..byte].chars().count()));
    state.cursor.set_char_range(Some(CCursorRange::two(from, to)));
    state.store(ui.ctx(), Editor::id());
}

/// A text in which Enter, Tab and Backspace keep to Python's indentation.
struct Indenting(String);

impl Indenting {
    fn line_before(&self, index: CharIndex) -> &str {
        let before = &self.0[..self.0.byte_index_from_char_index(index).0];
        before.rsplit('\n').next().unwrap_or(before)
    }
}

impl TextBuffer for Indenting {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        &self.0
    }

    fn insert_text(&mut self, text: &str, index: CharIndex) -> usize {
        let line = self.line_before(index);
        let text = match text {
            "\n" => format!("\n{}", indent_after(line)),
            "\t" => INDENT[line.chars().count() % INDENT.len()..].into(),
            pasted => pasted.replace("\r\n", "\n").replace('\r', "\n"),
        };
        self.0.insert_text(&text, index)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.0.delete_char_range(range);
    }

    fn replace_with(&mut self, text: &str) {
        self.0 = text.into();
    }

    fn delete_previous_char(&mut self, cursor: CCursor) -> CCursor {
        let line = self.line_before(cursor.index);
        let is_in_indent = !line.is_empty() && line.bytes().all(|byte| byte == b' ');
        let count = if is_in_indent { (line.len() - 1) % INDENT.len() + 1 } else { 1 };
        self.delete_selected_ccursor_range([cursor - count, cursor])
    }

    fn type_id(&self) -> std::any::TypeId {
        std::any::TypeId::of::<Self>()
    }
}

/// The indentation of the line that follows this one.
fn indent_after(line: &str) -> String {
    let code = line.trim_start();
    let indent = &line[..line.len() - code.len()];
    let first_word =
        code.split(|character: char| !character.is_alphanumeric() && character != '_').next().unwrap_or("");
    let step = if indent.ends_with('\t') { "\t" } else { INDENT };
    if code.split('#').next().unwrap_or(code).trim_end().ends_with(':') {
        format!("{indent}{step}")
    } else if LAST_STATEMENTS.contains(&first_word) {
        indent.strip_suffix(step).unwrap_or(indent).into()
    } else {
        indent.into()
    }
}
