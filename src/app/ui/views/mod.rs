//! The explanations. Each says what room it needs, and fills the canvas that it gets from the moment alone.

mod code;
mod counter;
mod formula;
mod graph;
mod growth;
mod legend;
mod milestones;
mod racers;
mod recursion;
mod stack;
mod table;
mod tree;

use bevy::math::Vec3;
use bevy_egui::egui::{Vec2, vec2};

use super::context::Topic;
use super::kit::canvas::{Canvas, Pen};
use super::layout::{Panel, Places};
use crate::puzzle::Disc;
use crate::scenario::{Change, HudPanel, Look, Scenario, Show, Target};
use crate::text::{Named, RichText};

/// The heights of a heading and of a note, in ems.
const HEADING: f32 = 1.9;
const NOTE: f32 = 1.6;

/// However much room there is, text grows no more than this.
const MOST_ZOOM: f32 = 1.7;

/// A view that gets just the room that it asked for may have lost this much to rounding.
const ROUNDING: f32 = 0.01;

/// The widest that a view's tab gets, in ems.
const WIDEST_TAB: f32 = 8.0;

/// The room that a view needs, in ems.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    /// In this much, it shows the least that is still of use.
    pub least: Vec2,
    /// In either of these, a tall shape and a wide one, it shows everything. In more it grows.
    pub ideal: [Vec2; 2],
}

impl Needs {
    fn new(least: [f32; 2], ideal: [f32; 2]) -> Self {
        Self { least: least.into(), ideal: [ideal.into(); 2] }
    }
}

struct View {
    panel: HudPanel,
    heading: fn(&Scenario) -> String,
    needs: fn(&Scenario) -> Needs,
    draw: fn(&Canvas, Topic),
}

const VIEWS: [View; 9] = [
    View { panel: HudPanel::Legend, heading: legend::heading, needs: legend::needs, draw: legend::draw },
    View {
        panel: HudPanel::Milestones,
        heading: milestones::heading,
        needs: milestones::needs,
        draw: milestones::draw,
    },
    View { panel: HudPanel::Growth, heading: growth::heading, needs: growth::needs, draw: growth::draw },
    View { panel: HudPanel::Recursion, heading: recursion::heading, needs: recursion::needs, draw: recursion::draw },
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

/// The room that a view needs together with its heading.
pub(super) fn needs(panel: HudPanel, scenario: &Scenario) -> Needs {
    let own = (view(panel, scenario).needs)(scenario);
    let heading = vec2(0.0, if scenario.look().headings { HEADING } else { 0.0 });
    Needs { least: own.least + heading, ideal: own.ideal.map(|size| size + heading) }
}

pub(super) fn draw(canvas: &Canvas, topic: Topic, panel: HudPanel) {
    let view = view(panel, topic.scenario());
    let look = topic.look();
    canvas.anchor(Target::View(panel), [0.0, 0.0, canvas.width, canvas.height]);
    let top = if look.headings { HEADING } else { 0.0 };
    if look.headings {
        heading(canvas, &(view.heading)(topic.scenario()), panel, look);
    }
    let room = vec2(canvas.width, canvas.height - top);
    let needs = (view.needs)(topic.scenario());
    let fit = |size: Vec2| (room / size).min_elem();
    // A larger `ui-scale` shows less, larger, for as long as the least still fits.
    let zoom = (fit(needs.ideal[0]).max(fit(needs.ideal[1])) * look.ui_scale).min(MOST_ZOOM).min(fit(needs.least));
    (view.draw)(&canvas.part([0.0, top, room.x, room.y], zoom.max(1.0)), topic);
}

/// Draws a view's heading. A click on it gives the view the focus, or gives that back to the puzzle.
fn heading(canvas: &Canvas, text: &str, panel: HudPanel, look: &Look) {
    let end = canvas.eyebrow(0.0, 0.6, text);
    let has_focus = look.focus == Some(panel);
    if canvas.clicked([-0.4, -0.25, end + 2.3, 1.7], &say!("focus-on", view = panel.label())) {
        canvas.send(Change::Focus((!has_focus).then_some(panel)));
    }
    if canvas.interactive {
        // Two corners, which point apart to enlarge and together to shrink.
        for side in [-1.0, 1.0] {
            let (tip, arm) = if has_focus { (0.09, 0.32) } else { (0.38, -0.36) };
            let x = end + 1.1 + side * tip;
            let y = 0.6 - side * tip;
            canvas.line([[x + side * arm, y], [x, y], [x, y - side * arm]], 0.11, canvas.palette.accent);
        }
    }
}

/// Draws a line at the foot, unless headings are off, and returns the room above it.
fn with_note<'a>(canvas: &Canvas<'a>, topic: Topic, wordings: &[impl AsRef<str>]) -> Canvas<'a> {
    if !topic.look().headings {
        return canvas.clone();
    }
    let pen = Pen::new(1.0, canvas.palette.quiet).centred().within(canvas.width);
    canvas.first_that_fits(canvas.width / 2.0, canvas.height - 0.65, pen, wordings);
    canvas.part([0.0, 0.0, canvas.width, canvas.height - NOTE], 1.0)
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

/// Returns the tab that has just been chosen.
pub(super) fn tabs(canvas: &Canvas, look: &Look, places: &Places) -> Option<usize> {
    let panels = Vec::from_iter(in_order(look.shown()));
    let mut chosen = None;
    let width = (canvas.width / panels.len() as f32).min(WIDEST_TAB);
    for (index, &panel) in panels.iter().enumerate() {
        let x = canvas.width / 2.0 + (index as f32 - panels.len() as f32 / 2.0) * width + 0.15;
        if canvas.button([x, 0.0, width - 0.3, canvas.height], panel.label()) {
            chosen = Some(index);
        }
        if places.panels.iter().any(|placed| placed.panel == Panel::View(panel)) {
            canvas.fill([x, canvas.height - 0.15, width - 0.3, 0.15], canvas.palette.accent);
        }
    }
    chosen
}
