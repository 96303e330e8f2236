//! The explanations. Each says what room it needs, and fills the canvas that it gets from the moment alone.

mod close_up;
mod code;
mod count_blocks;
mod counter;
mod formula;
mod graph;
mod growth;
mod heights;
mod legend;
mod milestones;
mod output;
mod plot;
mod racers;
mod recursion;
mod stack;
mod table;
mod tree;

use bevy::math::{FloatExt, Vec3};
use bevy_egui::egui::{Color32, Vec2, vec2};

use super::context::Topic;
use super::kit::canvas::{Canvas, Pen};
use super::kit::fonts::Face;
use super::kit::tokens::Tokens;
use crate::puzzle::Disc;
use crate::scenario::{Change, HudPanel, Look, MarkShape, Scenario, Show, Target};
use crate::text::{Named, RichText, say};

/// The heights of a heading and of a note, in ems.
const HEADING: f32 = 1.9;
const NOTE: f32 = 1.6;

/// The width of the sign beside a heading that enlarges its view.
const ENLARGE_SIGN: f32 = 2.0;

/// However much room there is, text grows no more than this.
pub(super) const MOST_ZOOM: f32 = 1.7;

/// A view that gets just the room that it asked for may have lost this much to rounding.
const ROUNDING: f32 = 0.01;

/// The room that a view needs, in ems.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    /// A tall shape and a wide one.
    pub shapes: [Shape; 2],
    /// Sizes of ever more width at which it still works, but is tall. They are for a column that scrolls.
    pub narrow: Option<[Vec2; 3]>,
    /// Whether it is so low and wide that it belongs under the puzzle.
    pub is_strip: bool,
    /// Whether it shows more in more room, and not only the same larger.
    pub uses_any_room: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// In this much it leaves nothing out without saying so.
    pub least: Vec2,
    /// In this much it is at ease. In more it grows.
    pub ideal: Vec2,
}

impl Shape {
    fn new(least: impl Into<Vec2>, ideal: impl Into<Vec2>) -> Self {
        Self { least: least.into(), ideal: ideal.into() }
    }
}

impl Needs {
    fn new(least: [f32; 2], ideal: [f32; 2]) -> Self {
        Self::either([Shape::new(least, ideal); 2])
    }

    fn either(shapes: [Shape; 2]) -> Self {
        Self { shapes, narrow: None, is_strip: false, uses_any_room: false }
    }

    /// The least size of its tall shape, or of a narrower one if this width is too little for that.
    pub fn least_within(&self, width: f32) -> Vec2 {
        let tall = self.shapes[0].least;
        match self.narrow {
            Some(sizes) if width < tall.x => sizes.into_iter().rfind(|size| size.x <= width).unwrap_or(sizes[0]),
            _ => tall,
        }
    }

    fn using_any_room(self) -> Self {
        Self { uses_any_room: true, ..self }
    }

    fn at_least_as_wide_as(self, width: f32) -> Self {
        let widened = |size: Vec2| vec2(size.x.max(width), size.y);
        Self { shapes: self.shapes.map(|shape| Shape::new(widened(shape.least), widened(shape.ideal))), ..self }
    }
}

struct View {
    panel: HudPanel,
    heading: fn(&Scenario) -> String,
    /// The canvas only measures text.
    needs: fn(&Canvas, &Scenario) -> Needs,
    draw: fn(&Canvas, Topic),
}

const VIEWS: [View; 11] = [
    View { panel: HudPanel::Legend, heading: legend::heading, needs: legend::needs, draw: legend::draw },
    View {
        panel: HudPanel::Milestones,
        heading: milestones::heading,
        needs: milestones::needs,
        draw: milestones::draw,
    },
    View { panel: HudPanel::Growth, heading: growth::heading, needs: growth::needs, draw: growth::draw },
    View { panel: HudPanel::Plot, heading: plot::heading, needs: plot::needs, draw: plot::draw },
    View { panel: HudPanel::Recursion, heading: recursion::heading, needs: recursion::needs, draw: recursion::draw },
    View { panel: HudPanel::Output, heading: output::heading, needs: output::needs, draw: output::draw },
    View { panel: HudPanel::Tree, heading: tree::heading, needs: tree::needs, draw: tree::draw },
    View { panel: HudPanel::Formula, heading: formula::heading, needs: formula::needs, draw: formula::draw },
    View { panel: HudPanel::Counter, heading: counter::heading, needs: counter::needs, draw: counter::draw },
    View { panel: HudPanel::Graph, heading: graph::heading, needs: graph::needs, draw: graph::draw },
    View { panel: HudPanel::Table, heading: table::heading, needs: table::needs, draw: table::draw },
];

/// With several puzzles on the stage, these compare them, in place of the views of the same name.
const COMPARING_VIEWS: [View; 2] = [
    View { panel: HudPanel::Growth, heading: racers::heading, needs: racers::growth_needs, draw: racers::growth },
    View { panel: HudPanel::Table, heading: racers::heading, needs: racers::table_needs, draw: racers::table },
];

fn view(panel: HudPanel, scenario: &Scenario) -> &'static View {
    let comparing: &[View] = if scenario.racers().count() > 1 { &COMPARING_VIEWS } else { &[] };
    comparing.iter().chain(&VIEWS).find(|view| view.panel == panel).unwrap_or(&VIEWS[0])
}

pub(super) fn in_order(show: Show) -> impl Iterator<Item = HudPanel> {
    VIEWS.iter().map(|view| view.panel).filter(move |&panel| show.has(panel))
}

/// The time line's own labels say what it is, and so do a plot's and an author's formula.
fn has_heading(panel: HudPanel, look: &Look) -> bool {
    let is_own_formula = panel == HudPanel::Formula && look.formula.is_some();
    look.headings && !is_own_formula && !matches!(panel, HudPanel::Milestones | HudPanel::Plot)
}

fn heading_pen(canvas: &Canvas) -> Pen {
    Pen::new(1.0, canvas.palette.quiet).face(Face::Strong)
}

/// The room that a view needs together with its heading.
pub(super) fn needs(meter: &Canvas, panel: HudPanel, scenario: &Scenario) -> Needs {
    let view = view(panel, scenario);
    let narrow = (panel == HudPanel::Recursion).then(|| recursion::narrow_sizes(meter, scenario));
    let own = Needs { narrow, ..(view.needs)(meter, scenario) };
    if !has_heading(panel, scenario.look()) {
        return own;
    }
    let heading = vec2(0.0, HEADING);
    let shapes = own.shapes.map(|shape| Shape::new(shape.least + heading, shape.ideal + heading));
    let width = meter.measure(heading_pen(meter), &(view.heading)(scenario)) + ENLARGE_SIGN;
    Needs { shapes, narrow: own.narrow.map(|sizes| sizes.map(|size| vec2(size.x.max(width), size.y + HEADING))), ..own }
        .at_least_as_wide_as(width)
}

pub(super) fn draw(canvas: &Canvas, topic: Topic, panel: HudPanel) {
    let view = view(panel, topic.scenario());
    let look = topic.look();
    let whole = [0.0, 0.0, canvas.width, canvas.height];
    let on_the_way = match topic.came_from.zip(topic.easing) {
        Some(((rect, em), easing)) => {
            let part = easing.progress();
            canvas.panel(rect.lerp_towards(&canvas.rect(whole), part), em.lerp(canvas.scale, part))
        }
        None => canvas.clone(),
    };
    on_the_way.anchor(Target::View(panel), [0.0, 0.0, on_the_way.width, on_the_way.height]);
    if has_heading(panel, look) {
        heading(&on_the_way, &(view.heading)(topic.scenario()), panel, look);
    }
    (view.draw)(&body(canvas, topic, panel), topic);
}

/// What is under a view's heading, at the size of text that suits that room.
fn body<'a>(canvas: &Canvas<'a>, topic: Topic, panel: HudPanel) -> Canvas<'a> {
    let look = topic.look();
    let top = if has_heading(panel, look) { HEADING } else { 0.0 };
    let room = vec2(canvas.width, canvas.height - top);
    let fit = |size: Vec2| (room / size).min_elem();
    // A larger `ui-scale` shows less, larger, for as long as the least still fits.
    let zoom_of = |shape: Shape| (fit(shape.ideal) * look.ui_scale).min(fit(shape.least));
    let [tall, wide] = (view(panel, topic.scenario()).needs)(canvas, topic.scenario()).shapes.map(zoom_of);
    canvas.part([0.0, top, room.x, room.y], tall.max(wide).clamp(1.0, MOST_ZOOM))
}

/// Draws a view's heading. A click on it gives the view the focus, or gives that back to the puzzle.
fn heading(canvas: &Canvas, text: &str, panel: HudPanel, look: &Look) {
    canvas.text(0.0, 0.65, heading_pen(canvas), text);
    if !canvas.interactive {
        return;
    }
    let has_focus = look.focus == Some(panel);
    if canvas.clicked([0.0, 0.0, canvas.width, HEADING - 0.4], &say!("focus-on", view = panel.label())) {
        canvas.send(Change::Focus((!has_focus).then_some(panel)));
    }
    // Two corners, which point apart to enlarge and together to shrink.
    for side in [-1.0, 1.0] {
        let (tip, arm) = if has_focus { (0.09, 0.32) } else { (0.38, -0.36) };
        let x = canvas.width - 0.7 + side * tip;
        let y = 0.65 - side * tip;
        canvas.line([[x + side * arm, y], [x, y], [x, y - side * arm]], 0.11, Tokens::of(canvas.ui.ctx()).quiet);
    }
}

/// Draws a line at the foot, unless headings are off, and returns the room above it. A long one takes more lines.
fn with_note<'a>(canvas: &Canvas<'a>, topic: Topic, wordings: &[impl AsRef<str>]) -> Canvas<'a> {
    if !topic.look().headings {
        return canvas.clone();
    }
    let pen = Pen::new(1.0, canvas.palette.quiet).centred().within(canvas.width);
    let mut height = NOTE;
    if !canvas.if_it_fits(canvas.width / 2.0, canvas.height - 0.65, pen, wordings)
        && let Some(shortest) = wordings.last()
    {
        let lines = canvas.wrapped(pen, shortest.as_ref());
        let top = canvas.height - lines.size().y / canvas.scale;
        height = canvas.place_lines(canvas.width / 2.0, top, lines) + 0.3;
    }
    canvas.part([0.0, 0.0, canvas.width, canvas.height - height], 1.0)
}

/// The wordings of a count, or a question mark while it is to be guessed.
fn count_or_question(topic: Topic, sizes: u8, moves: u128) -> Vec<String> {
    if topic.may_tell_count(sizes) { say::count(moves) } else { vec!["?".into()] }
}

/// Says why a view has nothing to show.
fn apologise(canvas: &Canvas, text: &str) {
    canvas.paragraph(
        [0.0, 0.0, canvas.width, canvas.height],
        Pen::new(1.0, canvas.palette.quiet),
        &RichText::plain(text),
    );
}

/// A size's colour on the stage. Size 0, a call for no discs, is grey.
fn disc_colour(canvas: &Canvas, topic: Topic, size: u8) -> Vec3 {
    let sizes = topic.scenario().puzzle.rules.sizes;
    if (1..=sizes).contains(&size) { canvas.palette.disc(Disc(size), sizes) } else { canvas.palette.quiet.vec() }
}

/// A bar's colour, as the marks that tint it leave it.
fn tinted(canvas: &Canvas, topic: Topic, bar: &Target, usual: Color32) -> Color32 {
    let tints = topic.marks.iter().filter(|shown| matches!(&shown.mark.shape, MarkShape::Tint(own) if own == bar));
    tints.fold(usual, |colour, shown| colour.lerp_to_gamma(canvas.colour_of(&shown.mark), shown.drawn))
}
