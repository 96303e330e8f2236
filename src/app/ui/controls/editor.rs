//! The panel in which a program is written, and the tools that run it.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_egui::egui::{Align, Id, Key, Layout, Modifiers, Rect, RichText, Sense, Ui, vec2};

use super::Controls;
use super::intent::{Choice, Intent};
use super::tool::{Place, Rank, Tool};
use crate::app::shared::PlayerStatus;
use crate::app::ui::accessible;
use crate::app::ui::hud::standing::{Tone, Words};
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::editor::Editor;
use crate::app::ui::kit::form::{part, scroll_area, words};
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::syntax::SyntaxColours;
use crate::app::ui::kit::tokens::{BODY, PLATE_RADIUS, SPACE, TIGHT, plain};
use crate::player::{CodeAction, CodeStatus, Request, Standing};
use crate::program::Example;
use crate::scenario::Moment;
use crate::text::{Named, shortened};

/// What is said under the text takes no more than this part of the panel, and scrolls beyond that.
const MOST_FOR_WORDS: f32 = 0.3;

/// In characters: the name of an earlier program in the menu.
const LONGEST_NAME: usize = 34;

/// The menu offers this many of them.
const MOST_EARLIER: usize = 12;

fn run_button() -> Button {
    Button::new(say!("run")).with_icon(Icon::Play).primary().key(say!("control-enter")).id(Id::new("run"))
}

fn stop_button() -> Button {
    Button::new(say!("stop")).with_icon(Icon::Close).primary().id(Id::new("run"))
}

pub(super) fn run_or_stop(is_running: bool) -> Choice {
    if is_running {
        (stop_button(), CodeAction::Stop.into())
    } else {
        (run_button(), CodeAction::Run { plays: true }.into())
    }
}

/// What takes the viewer to a mistake: that of this run, and that of the smallest tower that fails.
pub(super) fn ways_to_mistakes(moment: &Moment, status: &PlayerStatus) -> Vec<Choice> {
    let scenario = &moment.lead().scenario;
    let (Some(code), Some(program)) = (&status.code, &scenario.program) else { return Vec::new() };
    let mut choices = Vec::new();
    if code.is_editing {
        return choices;
    }
    if let Standing::Marked(mark) = &code.standing
        && let Some(discs) =
            mark.first_failing.filter(|&discs| discs != scenario.puzzle.rules.sizes && program.has_tower)
    {
        choices.push((
            Button::new(say!("show-smallest-failure", discs)),
            CodeAction::GoToMistake { of_smallest: true }.into(),
        ));
    }
    let is_there = program.departure.is_none() && moment.lead().has_ended();
    if program.departure.is_some() || (program.ending.is_failure && !is_there) {
        let is_mistake = program.departure.is_some() || !program.ending.is_doubted;
        let text = if is_mistake { say!("go-to-mistake") } else { say!("go-to-stop") };
        choices.push((Button::new(text), CodeAction::GoToMistake { of_smallest: false }.into()));
    }
    choices
}

/// Most programs begin alike, so one is known by the line that the fewest others have.
fn telling_line<'a>(text: &'a str, others: impl Iterator<Item = &'a Arc<str>>) -> &'a str {
    let mut counts = HashMap::<&str, usize>::new();
    for line in others.flat_map(|other| other.lines()) {
        *counts.entry(line.trim()).or_default() += 1;
    }
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.min_by_key(|line| counts.get(line).copied().unwrap_or(0)).unwrap_or_default()
}

impl Controls<'_> {
    /// In the bar, while the editor is closed.
    pub(super) fn program_tools(&self, code: &CodeStatus) -> Vec<Tool> {
        let mut tools = Vec::new();
        if self.places.controls.editor.is_some() {
            return tools;
        }
        if self.scenario().awaits_run() || !code.is_up_to_date {
            let (button, intent) = run_or_stop(matches!(code.standing, Standing::Running));
            tools.push(Tool::button(Place::Start, Rank::Vital, button, intent));
        }
        let edit = Button::new(say!("edit")).with_icon(Icon::Code).key("E");
        tools.push(Tool::button(Place::Start, Rank::Vital, edit.snug(), Intent::EditProgram));
        if !self.is_first_screen {
            let tool = |(button, intent): Choice| Tool::button(Place::End, Rank::Wanted, button, intent);
            tools.extend(ways_to_mistakes(self.moment, self.status).into_iter().map(tool));
        }
        tools
    }

    /// For a lesson whose programs have not been run.
    pub(super) fn consent_tool(&self) -> Option<Tool> {
        let lesson = self.status.lesson.as_ref().filter(|lesson| lesson.awaits_consent || lesson.is_running_program)?;
        let (button, intent) = run_or_stop(lesson.is_running_program);
        Some(Tool::button(Place::Start, Rank::Vital, button, intent))
    }

    pub(super) fn editor(&mut self, ui: &mut Ui, rect: Rect, code: &CodeStatus) {
        // The plate keeps the pointer from the camera.
        ui.interact(rect, ui.id().with("editor-plate"), Sense::CLICK | Sense::DRAG);
        ui.painter().rect_filled(rect, PLATE_RADIUS, self.tokens.surface);
        self.tokens.paint_plate(ui.painter(), rect);
        let inside = rect.shrink(SPACE.min(rect.size().min_elem() / 2.0));
        let (row, rest) = inside.split_top_bottom_at_y((inside.top() + self.tokens.control).min(inside.bottom()));
        let wants_run = ui.is_enabled() && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
        let mut row_actions = std::mem::take(&mut self.actions);
        self.editor_row(&mut part(ui, "editor-row", row, Layout::left_to_right(Align::Center)), code);
        std::mem::swap(&mut self.actions, &mut row_actions);

        let field = self.words_under_editor(ui, rest.with_min_y((rest.top() + SPACE).min(rest.bottom())), code);
        self.text_of_program(ui, field, code);
        // What was typed in this frame comes before a press of Run in it.
        self.actions.append(&mut row_actions);
        if wants_run {
            self.send(CodeAction::Run { plays: true });
        }
    }

    pub(super) fn text_of_program(&mut self, ui: &mut Ui, field: Rect, code: &CodeStatus) {
        let editor = Editor {
            label: say!("your-program"),
            text: code.desk.text.as_deref().unwrap_or_default(),
            colours: SyntaxColours::of(&self.palette),
            faulty_line: code.faulty_line,
        };
        let ui = &mut part(ui, "editor-field", field, Layout::top_down(Align::Min));
        if let Some(text) = editor.show(ui) {
            self.send(CodeAction::Type(text));
        }
        if !std::mem::replace(&mut self.state.has_seen_editor, true) && !self.tokens.is_touch && !self.is_embedded {
            accessible::take_focus(ui.ctx(), if super::IN_PAGE { Editor::id().with("page") } else { Editor::id() });
        }
    }

    fn editor_row(&mut self, ui: &mut Ui, code: &CodeStatus) {
        ui.spacing_mut().item_spacing.x = TIGHT;
        let whole = ui.max_rect();
        let control = self.tokens.control;
        let (run, intent) = run_or_stop(matches!(code.standing, Standing::Running));
        let file = code.desk.file.as_deref().and_then(|file| file.rsplit(['/', '\\']).next());
        let name = file.map_or(say!("programs").into(), |file| shortened(file, LONGEST_NAME));
        let opener = Button::new(name).labelled(say!("open-a-program")).with_arrow().quiet();
        let close = Button::icon(Icon::Close, say!("close-the-editor"));
        let is_tight = run.width(ui.ctx()) + opener.width(ui.ctx()) + control + 2.0 * TIGHT > whole.width();
        let (run, opener) =
            if is_tight { (run.snug(), opener.with_icon(Icon::File).without_text().bare()) } else { (run, opener) };
        let has_room_for_text = run.width(ui.ctx()) + 2.0 * (control + TIGHT) <= whole.width();
        self.button(ui, if has_room_for_text { run } else { run.without_text() }, intent);
        let place = ui.allocate_space(vec2(opener.width(ui.ctx()), control)).1;
        self.menu_in(ui, place, &opener, &self.programs_to_open(code));
        self.respond(&close, &close.show_in(ui, whole.with_min_x(whole.right() - control)), CodeAction::Edit(false));
    }

    fn programs_to_open(&self, code: &CodeStatus) -> Vec<Choice> {
        let open = |source| Intent::from(CodeAction::Open { source, file: None });
        let puzzle = self.scenario().asked_settings().puzzle;
        let example = |&(_, example): &(&str, Example)| (Button::new(example.label()), open(example.source(&puzzle)));
        let mut choices = Vec::from_iter(Example::ALL.iter().map(example));
        choices.push((Button::new(say!("open")).with_icon(Icon::File), Request::Open(None).into()));
        choices.push((Button::new(say!("save-program")).with_icon(Icon::Code), Request::SaveProgram.into()));
        let earlier = code.desk.shelf.iter().filter(|&text| Some(text) != code.desk.text.as_ref()).take(MOST_EARLIER);
        for (number, text) in earlier.enumerate() {
            let others = code.desk.shelf.iter().chain(&code.desk.text).filter(|&other| other != text);
            let name = say!("earlier-program", line = shortened(telling_line(text, others), LONGEST_NAME));
            choices
                .push((Button::new(name).with_icon(Icon::Undo).id(Id::new(("earlier", number))), open(text.clone())));
        }
        choices
    }

    /// Returns what is left above them.
    fn words_under_editor(&self, ui: &mut Ui, room: Rect, code: &CodeStatus) -> Rect {
        let notice = self.status.notice.as_ref().filter(|_| self.places.controls.is_crowded);
        let said = Words::for_editor(code, self.scenario());
        let (text, colour) = match (notice, said.tone) {
            (Some(notice), _) if notice.is_error => (notice.text.clone(), self.tokens.warning),
            (Some(notice), _) => (notice.text.clone(), self.tokens.accent),
            (None, Tone::Bad) => (said.in_one(), self.tokens.warning),
            (None, Tone::Good) => (said.in_one(), self.tokens.accent),
            (None, Tone::Plain) if !self.tokens.is_touch && matches!(code.standing, Standing::NotRun) => {
                (format!("{} {}", said.in_one(), say!("how-to-leave")), self.tokens.quiet)
            }
            (None, Tone::Plain) => (said.in_one(), self.tokens.quiet),
        };
        let height = ui.painter().layout(text.clone(), plain(BODY), colour, room.width() - 2.0 * TIGHT).size().y;
        let (above, place) = room.split_top_bottom_at_y(room.bottom() - height.min(MOST_FOR_WORDS * room.height()));
        let ui = &mut part(ui, "editor-words", place.shrink2(vec2(TIGHT, 0.0)), Layout::top_down(Align::Min));
        scroll_area("words").show(ui, |ui| words(ui, RichText::new(text).font(plain(BODY)).color(colour)));
        above.with_max_y((above.bottom() - SPACE).max(above.top()))
    }
}
