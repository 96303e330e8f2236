//! The modal dialogs, and the menu of a bar that has no room for all its tools.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Align2, Color32, Frame, Id, Modal, Rect, RichText, Ui, Vec2, vec2};

use super::help::help;
use super::intent::Intent;
use super::{Controls, IN_PAGE};
use crate::app::shared::{Bar, Dialog};
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::cards::{Card, grid};
use crate::app::ui::kit::form::{scroll_area, small_print, title_bar, words};
use crate::app::ui::kit::icons::{Icon, paint_icon};
use crate::app::ui::kit::tokens::{BODY, CONTROL_RADIUS, LOOSE, SPACE, TIGHT, strong};
use crate::player::{Action, DraftAction, Entry, Export, Request, Saving};
use crate::scenario::LessonFile;
use crate::text::say;

/// On a screen that is smaller than this, a dialog keeps the least margins.
const ROOMY: Vec2 = vec2(480.0, 400.0);

const NARROWEST_PRESET: f32 = 260.0;

fn title_and_width(dialog: &Dialog) -> (&'static str, f32) {
    match dialog {
        Dialog::Help => (say!("help"), 800.0),
        Dialog::Learn => (say!("learn-recursion"), 800.0),
        Dialog::Puzzles => (say!("puzzles"), 680.0),
        Dialog::HandIn => (say!("hand-in-title"), 560.0),
        Dialog::ClearProgress => (say!("clear-progress-title"), 400.0),
        Dialog::Variants => (say!("variant"), 680.0),
        Dialog::Export => (say!("export-title"), 580.0),
        Dialog::More(Bar::Top) => (say!("menu"), 240.0),
        Dialog::More(Bar::Bottom) => (say!("more-controls"), 280.0),
        Dialog::More(Bar::Offers) => (say!("what-next"), 240.0),
        Dialog::Unsaved(_) => (say!("unsaved-title"), 400.0),
        Dialog::EditedElsewhere(_) => (say!("file-has-changed"), 520.0),
        Dialog::OutsideFiles(..) => (say!("outside-files"), 480.0),
    }
}

impl Controls<'_> {
    pub(super) fn dialog(&mut self, ui: &Ui) {
        let Some(dialog) = self.state.dialog.take() else { return };
        let (title, width) = title_and_width(&dialog);
        let screen = ui.ctx().viewport_rect();
        let is_roomy = screen.width() >= ROOMY.x && screen.height() >= ROOMY.y;
        let margin = if is_roomy { 1.5 * SPACE } else { TIGHT };
        let padding = if is_roomy { LOOSE } else { SPACE };
        let (anchor, room) = self.anchor_of(&dialog, screen.shrink(margin), is_roomy);
        let most = room.size() - Vec2::splat(2.0 * padding + 2.0);
        let id = Id::new(title);
        let area = Modal::default_area(id).anchor(anchor, anchor.pos_in_rect(&room) - anchor.pos_in_rect(&screen));
        let is_menu = matches!(dialog, Dialog::More(_));
        let modal = Modal::new(id).area(area).frame(Frame::popup(ui.style()).inner_margin(padding));
        let modal = modal.backdrop_color(Color32::from_black_alpha(if is_menu { 40 } else { 130 }));
        let shown = modal.show(ui.ctx(), |ui| {
            ui.set_width(most.x.clamp(BODY, width));
            ui.set_max_height(most.y.max(BODY));
            let close = title_bar(ui, title, say!("close"), true);
            self.focus.enter_dialog(&close);
            let area = scroll_area(self.focus.dialog_number())
                .auto_shrink([false, true])
                .max_height(ui.available_height().max(BODY));
            area.show(ui, |ui| self.contents(ui, dialog.clone())).inner || close.clicked()
        });
        // One of its buttons may have opened another dialog.
        if self.state.dialog.is_some() {
            self.focus.renew_dialog();
        } else if !shown.inner && !shown.should_close() {
            self.state.dialog = Some(dialog);
        }
    }

    /// A bar's menu stands by its bar, where there is room for that. Any other dialog stands in the middle.
    fn anchor_of(&self, dialog: &Dialog, screen: Rect, is_roomy: bool) -> (Align2, Rect) {
        let places = &self.places.controls;
        match (dialog, places.top_bar, places.bar) {
            (Dialog::More(Bar::Top), Some(bar), _) if is_roomy => {
                (Align2::RIGHT_TOP, screen.with_min_y(bar.bottom() + TIGHT))
            }
            (Dialog::More(Bar::Top), ..) => (Align2::RIGHT_TOP, screen),
            (Dialog::More(_), _, Some([bar, _])) if is_roomy => {
                (Align2::RIGHT_BOTTOM, screen.with_max_y(bar.top() - TIGHT).with_max_x(bar.right()))
            }
            (Dialog::More(_), ..) => (Align2::RIGHT_BOTTOM, screen),
            _ => (Align2::CENTER_CENTER, screen),
        }
    }

    /// Returns whether the dialog has done its job.
    fn contents(&mut self, ui: &mut Ui, dialog: Dialog) -> bool {
        let actions_before = self.actions.len();
        match dialog {
            Dialog::More(bar) => return self.left_over_tools(ui, bar),
            Dialog::Help => help(ui),
            Dialog::Learn => self.lessons(ui),
            Dialog::Puzzles => self.puzzles(ui),
            Dialog::HandIn => self.hand_in(ui),
            Dialog::ClearProgress => {
                words(ui, say!("clearing-progress"));
                let clear = (Button::new(say!("clear-it")), vec![Action::Record(Entry::Clear)]);
                return self.answers(ui, vec![(Button::new(say!("cancel")), Vec::new()), clear]);
            }
            Dialog::Variants => self.variants(ui),
            Dialog::Export => self.presets(ui),
            Dialog::Unsaved(action) => return self.ask_about_draft(ui, action),
            Dialog::EditedElsewhere(afterwards) => return self.ask_about_other_edits(ui, afterwards),
            Dialog::OutsideFiles(lesson, files) => return self.ask_about_files(ui, lesson, files),
        }
        // To enter a name is not yet to have done anything.
        self.actions[actions_before..].iter().any(|action| !matches!(action, Action::Record(Entry::Name(_))))
    }

    fn presets(&mut self, ui: &mut Ui) {
        small_print(ui, if self.status.lesson.is_some() { say!("exports-lesson") } else { say!("exports-puzzle") });
        let can_be_made = |export: &Export| !(IN_PAGE && matches!(export, Export::Gif | Export::Handout));
        let exports = Vec::from_iter(Export::ALL.into_iter().filter(can_be_made));
        let tokens = self.tokens;
        grid(ui, exports.len(), NARROWEST_PRESET, |ui, index| {
            let Preset { name, detail, shape, icon } = Preset::of(exports[index]);
            let is_pressed = Card { name, detail, is_chosen: false }.show(ui, name, |painter, rect| {
                let frame = Rect::from_center_size(rect.center(), shape);
                painter.rect_filled(frame, CONTROL_RADIUS / 2.0, tokens.accent.gamma_multiply(0.2));
                paint_icon(painter, icon, frame.center(), tokens.accent);
            });
            if is_pressed {
                self.send(Request::Export(exports[index]));
            }
        });
        if IN_PAGE {
            small_print(ui, say!("only-on-the-desktop"));
        }
        self.button(ui, Button::new(say!("copy-command")), Request::CopyRenderCommand);
    }

    /// A row of buttons, of which the first is the safe one. Returns whether any was pressed.
    fn answers(&mut self, ui: &mut Ui, answers: Vec<(Button, Vec<Action>)>) -> bool {
        let mut is_answered = false;
        ui.add_space(TIGHT);
        ui.horizontal_wrapped(|ui| {
            for (index, (button, actions)) in answers.into_iter().enumerate() {
                is_answered |=
                    self.button(ui, if index == 0 { button.primary() } else { button }, Intent::Send(actions));
            }
        });
        is_answered
    }

    fn ask_about_files(&mut self, ui: &mut Ui, mut lesson: LessonFile, files: Vec<PathBuf>) -> bool {
        let name = lesson.path.file_name().unwrap_or_default().to_string_lossy();
        words(ui, say!("names-outside-files", lesson = name));
        for file in &files {
            words(ui, RichText::new(file.to_string_lossy()).font(strong(BODY)));
        }
        lesson.roots.extend(files);
        let allow = (Button::new(say!("allow-and-open")), vec![Request::OpenLesson(lesson).into()]);
        self.answers(ui, vec![(Button::new(say!("do-not-open")), Vec::new()), allow])
    }

    fn ask_about_other_edits(&mut self, ui: &mut Ui, afterwards: Option<Box<Action>>) -> bool {
        let file = &self.status.draft.file;
        let name = file.as_deref().and_then(Path::file_name).unwrap_or_default();
        words(ui, say!("edited-elsewhere", file = name.to_string_lossy()));
        let save = |how| vec![Request::SaveDraft(how, afterwards.clone()).into()];
        let answers = vec![
            (Button::new(say!("keep-both")), save(Saving::UnderNewName)),
            (Button::new(say!("overwrite")), save(Saving::Overwriting)),
            (Button::new(say!("open-theirs")), vec![DraftAction::Clear.into(), Request::Open(file.clone()).into()]),
        ];
        self.answers(ui, answers)
    }

    fn ask_about_draft(&mut self, ui: &mut Ui, action: Action) -> bool {
        let draft = &self.status.draft;
        let file = draft.file.as_deref().and_then(Path::file_name).map(|name| name.to_string_lossy());
        let title = Some(draft.title()).filter(|title| !title.is_empty());
        let name = file.as_deref().or(title).map(|name| say!("lesson-called", name));
        words(ui, say!("unsaved", lesson = name.as_deref().unwrap_or(say!("untitled-lesson"))));
        if self.status.strip.displaces_draft {
            small_print(ui, say!("unsaved-elsewhere"));
        }
        let text = save_text(self.status.draft.file.is_some());
        let save = Request::SaveDraft(Saving::InPlace, Some(Box::new(action.clone())));
        let answers = vec![
            (Button::new(text).labelled(say::qualified(text, say!("shots"))), vec![save.into()]),
            (Button::new(say!("discard")), vec![action]),
            (Button::new(say!("cancel")).quiet(), Vec::new()),
        ];
        self.answers(ui, answers)
    }
}

/// With three dots if a name will be asked for.
pub(super) fn save_text(has_file: bool) -> &'static str {
    if has_file || IN_PAGE { say!("save") } else { say!("save-lesson") }
}

/// A kind of export, as its card shows it.
struct Preset {
    name: &'static str,
    detail: &'static str,
    shape: Vec2,
    icon: Icon,
}

impl Preset {
    fn of(export: Export) -> Self {
        let (name, detail, shape, icon) = match export {
            Export::Video => (say!("preset-video"), say!("preset-video-detail"), [88.0, 50.0], Icon::Play),
            Export::SmallVideo => {
                (say!("preset-small-video"), say!("preset-small-video-detail"), [64.0, 36.0], Icon::Play)
            }
            Export::UprightVideo => {
                (say!("preset-upright-video"), say!("preset-upright-video-detail"), [31.0, 55.0], Icon::Play)
            }
            Export::Gif => (say!("preset-gif"), say!("preset-gif-detail"), [53.0, 30.0], Icon::Restart),
            Export::Still => (say!("preset-still"), say!("preset-still-detail"), [88.0, 50.0], Icon::Watch),
            Export::Handout => (say!("preset-handout"), say!("preset-handout-detail"), [39.0, 55.0], Icon::List),
        };
        Self { name, detail, shape: shape.into(), icon }
    }
}
