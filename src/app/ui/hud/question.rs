//! A question in the caption's place: its words, its choices or its field, and the reply.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::vec2;

use super::notice;
use crate::app::ui::accessible;
use crate::app::ui::kit::button::{Button, pressable_with_id};
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::field::{Field, is_submitted};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::form::is_new;
use crate::app::ui::kit::icons::{Icon, paint_icon, paint_stars};
use crate::app::ui::kit::ink::{Ink, ink_on};
use crate::app::ui::kit::paragraph::Paragraph;
use crate::app::ui::kit::style::SCROLL_BAR;
use crate::app::ui::kit::syntax::{Highlighter, SyntaxColours};
use crate::app::ui::kit::tokens::{BODY, Tokens};
use crate::app::ui::kit::typeset::TextBlock;
use crate::player::QuestionAction;
use crate::scenario::{Answering, BLANK, Exercise, Form, Question, Reply, ReplyKind, filled};
use crate::text::RichText;

/// Lengths are in ems.
const WIDEST: f32 = 58.0;
const PADDING: f32 = 0.6;
const GAP: f32 = 0.55;
const LINE: f32 = 1.32;

/// A choice has its number in a badge of this width, and is no wider than this unless its words are.
const BADGE: f32 = 2.1;
const USUAL_CHOICE: f32 = 15.0;
const FIELD: f32 = 11.0;
const STARS: f32 = 5.2;

/// The replies about a game or a program are not known beforehand. They get room for so many characters.
const GAME_REPLY: usize = 90;
const PROGRAM_REPLY: usize = 170;
const CHARACTER_WIDTH: f32 = 0.52;

/// A film's card that is too high shrinks by this factor at a time.
const SHRINK_FACTOR: f32 = 0.93;

/// What the card shows.
pub(super) struct Shown<'a> {
    pub question: &'a Question,
    pub state: &'a Answering,
    /// The shot's own, which stands in the reply's place until there is one. So does a notice, while it lasts.
    pub caption: Option<&'a RichText>,
    pub notice: Option<LayoutJob>,
    /// Whether a field may take the keyboard by itself.
    pub may_take_focus: bool,
}

/// Where the card's parts stand. It does not depend on the answering, so nothing moves when a reply comes.
struct Layout {
    /// The left edge and the width of the words.
    left: f32,
    width: f32,
    /// The size of all but the question.
    size: f32,
    question: TextBlock,
    /// The choices, the field or the code.
    form_top: f32,
    choices: Vec<([f32; 4], TextBlock)>,
    reply_top: f32,
    reply_height: f32,
}

fn set(canvas: &Canvas, pen: Pen, text: &RichText, width: f32) -> TextBlock {
    Paragraph::new(canvas, text).fitted(pen, [width, f32::INFINITY])
}

/// The height of a control, in ems.
fn control(canvas: &Canvas) -> f32 {
    Tokens::of(canvas.ui.ctx()).control / canvas.scale
}

impl Layout {
    fn of(canvas: &Canvas, question: &Question, is_live: bool) -> Self {
        let scroll_bar = if is_live { SCROLL_BAR / canvas.scale } else { 0.0 };
        let width = (canvas.width - 2.0 * PADDING - scroll_bar).clamp(1.0, WIDEST);
        let size = if is_live { (BODY / canvas.scale).max(1.0) } else { 1.25 };
        let pen = Pen::new(size, canvas.palette.text);
        let heading =
            Pen { size: size * if is_live { 1.15 } else { 1.2 }, ..pen }.face(canvas.display_face()).centred();
        let mut this = Self {
            left: (canvas.width - scroll_bar - width) / 2.0,
            width,
            size,
            question: set(canvas, heading, &question.text, width),
            form_top: 0.0,
            choices: Vec::new(),
            reply_top: 0.0,
            reply_height: 0.0,
        };
        this.form_top = PADDING + this.question.height() + GAP;
        let (form_height, characters) = match &question.form {
            Form::Choice { .. } => (this.place_choices(canvas, question, is_live) + GAP, 0),
            Form::Number { .. } if is_live => (control(canvas) + GAP, 0),
            Form::Code(exercise) if !is_live => (LINE * size * rows_of(exercise) as f32 + GAP, 0),
            Form::Code(_) => (0.0, PROGRAM_REPLY),
            Form::Position { .. } if is_live => (0.0, GAME_REPLY),
            Form::Number { .. } | Form::Position { .. } => (0.0, 0),
        };
        this.reply_top = this.form_top + form_height;
        let replies = if is_live { question.replies() } else { vec![question.explanation()] };
        let opened = |text: RichText| Reply::new(if is_live { ReplyKind::Wrong } else { ReplyKind::Plain }, text);
        let heights = replies.into_iter().map(|text| this.set_reply(canvas, &opened(text)).height());
        let lines = (characters as f32 * CHARACTER_WIDTH * size / width).ceil().max(if is_live { 2.0 } else { 1.0 });
        this.reply_height = heights.fold(LINE * size * lines, f32::max);
        this
    }

    fn height(&self) -> f32 {
        self.reply_top + self.reply_height + PADDING
    }

    /// In as many columns as hold each on a line or two. Returns their height.
    fn place_choices(&mut self, canvas: &Canvas, question: &Question, is_live: bool) -> f32 {
        let pen = Pen::new(self.size, canvas.palette.text);
        let choices = question.choices();
        let trimmings = (BADGE + 0.5) * self.size;
        let unwrapped = choices.iter().map(|choice| set(canvas, pen, &choice.text, f32::INFINITY).width);
        let widest = unwrapped.fold(0.0, f32::max) + trimmings + 0.2;
        let cell_of = |columns: usize| (self.width + GAP) / columns as f32 - GAP;
        let holds = |columns: &usize| cell_of(*columns) >= widest.min(USUAL_CHOICE * self.size + widest / 6.0);
        let columns = [choices.len(), choices.len().div_ceil(2)].into_iter().find(holds).unwrap_or(1);
        let cell = cell_of(columns).min(widest.max(USUAL_CHOICE * self.size * if columns == 1 { 2.5 } else { 0.7 }));
        let left = self.left + (self.width - columns as f32 * (cell + GAP) + GAP) / 2.0;
        let least = (2.1 * self.size).max(if is_live { control(canvas) } else { 0.0 });
        let mut top = self.form_top;
        for row in choices.chunks(columns) {
            let texts = Vec::from_iter(row.iter().map(|choice| set(canvas, pen, &choice.text, cell - trimmings)));
            let height = texts.iter().map(|text| text.height() + 0.5).fold(least, f32::max);
            for (column, text) in texts.into_iter().enumerate() {
                self.choices.push(([left + column as f32 * (cell + GAP), top, cell, height], text));
            }
            top += height + GAP / 1.5;
        }
        top - GAP / 1.5 - self.form_top
    }

    fn set_reply(&self, canvas: &Canvas, reply: &Reply) -> TextBlock {
        let mut canvas = canvas.clone();
        if reply.kind == ReplyKind::Wrong {
            canvas.palette.accent = canvas.palette.warning;
        }
        let pen = Pen::new(self.size, canvas.palette.text).centred();
        set(&canvas, pen, &reply.with_opening(), self.width - self.stars_of(reply))
    }

    /// Their width.
    fn stars_of(&self, reply: &Reply) -> f32 {
        if reply.stars.is_some() { (STARS * self.size).min(self.width / 4.0) } else { 0.0 }
    }
}

fn rows_of(exercise: &Exercise) -> usize {
    exercise.code.lines().count().max(exercise.solution.lines().count())
}

/// In the canvas's units.
pub(crate) fn height(meter: &Canvas, question: &Question, is_live: bool) -> f32 {
    Layout::of(meter, question, is_live).height()
}

pub(super) fn draw(canvas: &Canvas, shown: Shown) {
    let Shown { question, state, .. } = shown;
    let is_live = state.is_live && canvas.interactive;
    let mut canvas = canvas.clone();
    canvas.interactive = is_live;
    let mut layout = Layout::of(&canvas, question, is_live);
    while !is_live && layout.height() > canvas.height + 0.1 && canvas.scale > 2.0 {
        canvas = canvas.part([0.0, 0.0, canvas.width, canvas.height], SHRINK_FACTOR);
        layout = Layout::of(&canvas, question, false);
    }
    let plate_width = (layout.width + 4.0 * PADDING).min(canvas.width);
    let plate = [(canvas.width - plate_width) / 2.0, 0.0, plate_width, canvas.height];
    Tokens::of(canvas.ui.ctx()).paint_plate(&canvas.painter, canvas.rect(plate));
    if state.time_left > 0.0 && !state.is_live {
        let length = (plate_width - 2.0 * PADDING) * state.time_left;
        canvas.fill([(canvas.width - length) / 2.0, canvas.height - 0.45, length, 0.2], canvas.palette.accent);
    }
    let caption = shown.caption.map(|caption| Reply::new(ReplyKind::Plain, caption.clone()));
    let reply = state.reply.as_ref().filter(|reply| !reply.text.is_empty() || reply.kind != ReplyKind::Plain);
    let reply = reply.or(caption.as_ref()).map(|reply| (reply, layout.set_reply(&canvas, reply)));
    let reply_height = reply.as_ref().map_or(0.0, |(_, block)| block.height()).max(layout.reply_height);
    let height = layout.reply_top + reply_height + PADDING;
    // Where it scrolls, a reply brings itself into sight. Each has a length of its own, so each does.
    let offset = match (&state.reply, &shown.notice) {
        (None, None) => 0.0,
        _ => {
            layout.reply_top + reply.as_ref().map_or(reply_height, |(_, block)| block.height()) + PADDING
                - canvas.height
        }
    };
    canvas.scrolling("question", vec2(0.0, height), offset, |page| {
        let middle = layout.left + layout.width / 2.0;
        let words = [layout.left, PADDING, layout.width, layout.question.height()];
        layout.question.draw_centred(page, [middle, PADDING + layout.question.height() / 2.0]);
        page.describe("question", page.rect(words), &question.text.to_string());
        match &question.form {
            Form::Choice { answer, .. } => draw_choices(page, &layout, &shown, *answer),
            Form::Number { .. } if is_live => draw_field(page, &layout, &shown),
            Form::Code(exercise) if !is_live => draw_code(page, &layout, exercise, state.is_settled),
            _ => {}
        }
        let area = [layout.left, layout.reply_top, layout.width, reply_height];
        match (&shown.notice, &reply) {
            (Some(words), _) => notice::draw(&page.part(area, 1.0), words.clone()),
            (None, Some((reply, block))) => draw_reply(page, &layout, reply, block),
            (None, None) => {}
        }
    });
}

fn draw_reply(canvas: &Canvas, layout: &Layout, reply: &Reply, block: &TextBlock) {
    let stars = layout.stars_of(reply);
    let left = layout.left + (layout.width - block.width - stars) / 2.0;
    let y = layout.reply_top + block.height() / 2.0;
    if let Some(count) = reply.stars {
        let place = canvas.rect([left, y - 0.75 * layout.size, stars - 0.6, 1.5 * layout.size]);
        paint_stars(&canvas.painter, place, count, canvas.palette.text.ink());
    }
    block.draw_centred(canvas, [left + stars + block.width / 2.0, y]);
    let words = reply.with_opening().to_string();
    canvas.describe("reply", canvas.rect([layout.left, layout.reply_top, layout.width, block.height()]), &words);
}

fn draw_choices(canvas: &Canvas, layout: &Layout, shown: &Shown, answer: usize) {
    let Shown { question, state, .. } = *shown;
    let palette = canvas.palette;
    for (index, (area, text)) in layout.choices.iter().enumerate() {
        let [x, y, _, height] = *area;
        let is_answer = state.is_settled && index == answer;
        let is_ruled_out = state.ruled_out.contains(&index);
        let own = canvas.faded(if !is_answer && (state.is_settled || is_ruled_out) { 0.5 } else { 1.0 });
        let badge = [x + BADGE * layout.size / 2.0, y + height / 2.0];
        own.fill(*area, if is_answer { palette.accent.ink().gamma_multiply(0.22) } else { own.tint(0.09) });
        if is_answer {
            own.outline(*area, 0.1, palette.accent);
            own.dot(badge, 0.72 * layout.size, palette.accent);
            paint_icon(&own.painter, Icon::Tick, own.at(badge[0], badge[1]), ink_on(palette.accent.vec()));
        } else if is_ruled_out {
            paint_icon(&canvas.painter, Icon::Close, own.at(badge[0], badge[1]), palette.warning.ink());
        } else {
            own.dot(badge, 0.72 * layout.size, own.tint(0.1));
            own.text(badge[0], badge[1], Pen::new(1.0, palette.quiet).centred(), &(index + 1).to_string());
        }
        text.draw(&own, [x + BADGE * layout.size, y + (height - text.height()) / 2.0 + text.ascent]);
        if canvas.interactive {
            let id = canvas.ui.id().with((&question.id, index));
            let label = question.choices()[index].text.to_string();
            let response = pressable_with_id(canvas.ui, canvas.rect(*area), id, &label, is_answer.then_some(true));
            if is_ruled_out {
                canvas.ui.ctx().accesskit_node_builder(id, |node| node.set_description(say!("ruled-out")));
            }
            if response.clicked() {
                canvas.send(QuestionAction::Choose(index));
            }
        }
    }
}

fn draw_field(canvas: &Canvas, layout: &Layout, shown: &Shown) {
    let check = Button::new(say!("check-answer")).primary();
    let is_narrow = check.width(canvas.ui.ctx()) / canvas.scale > layout.width / 2.0;
    let check = if is_narrow { Button::icon(Icon::Tick, say!("check-answer")).primary() } else { check };
    let button = check.width(canvas.ui.ctx()) / canvas.scale;
    let field = (FIELD * layout.size).min(layout.width - button - GAP).max(1.0);
    let left = layout.left + (layout.width - field - GAP - button) / 2.0;
    let height = control(canvas);
    let mut ui = canvas.widgets_in(&shown.question.id, [left, layout.form_top, field + GAP + button, height]);
    if shown.state.is_settled {
        ui.disable();
    }
    let label = say!("your-answer");
    let entry = Field { prompt: label, ..Field::new(label, &shown.state.entry) }.centred();
    if let Some(text) = entry.show(&mut ui, field * canvas.scale) {
        canvas.send(QuestionAction::Type(text));
    }
    let place = canvas.rect([left + field + GAP, layout.form_top, button, height]);
    if check.show_in(&ui, place).clicked() || is_submitted(&ui, label) {
        canvas.send(QuestionAction::Check);
    }
    // After a wrong answer the keys go back to it.
    let turn = (
        std::ptr::from_ref(shown.question) as usize,
        shown.state.reply.as_ref().map(|reply| reply.text.characters().len()),
    );
    if is_new(&ui, turn) && shown.may_take_focus && !shown.state.is_settled {
        accessible::take_focus(ui.ctx(), ui.id().with(label));
    }
}

/// With its blanks, and then whole.
fn draw_code(canvas: &Canvas, layout: &Layout, exercise: &Exercise, is_answered: bool) {
    let pen = Pen::new(layout.size, canvas.palette.text).face(Face::Mono);
    let blanks = Vec::from_iter(exercise.fills.iter().map(|fill| "_".repeat(fill.chars().count().max(BLANK.len()))));
    let asked = filled(&exercise.code, &blanks);
    let widest = canvas.widest(pen, asked.lines().chain(exercise.solution.lines()));
    let size = layout.size * (layout.width / widest).min(1.0);
    let left = layout.left + (layout.width - widest).max(0.0) / 2.0;
    let mut highlighter =
        Highlighter::new(SyntaxColours::of(&canvas.palette), canvas.font(Face::Mono, size), &[], true);
    for (row, line) in if is_answered { &exercise.solution } else { &asked }.lines().enumerate() {
        let y = layout.form_top + LINE * layout.size * (row as f32 + 0.5);
        let is_changed = is_answered && !exercise.code.lines().any(|asked| asked == line);
        if is_changed && !line.trim().is_empty() {
            let band = [left - 0.4, y - LINE * layout.size / 2.0, widest.min(layout.width) + 0.8, LINE * layout.size];
            canvas.fill(band, canvas.palette.accent.ink().gamma_multiply(0.14));
        }
        let mut job = LayoutJob::default();
        highlighter.begin_line();
        highlighter.append(&mut job, line);
        canvas.place(left, y, pen, canvas.painter.layout_job(job));
    }
}
