//! What a video shows too: the header, the views, the captions, and what is pinned to the scene.

mod annotations;
mod captions;
pub(super) mod figures;
mod marks;
pub(super) mod notice;
mod pictures;
pub(super) mod question;
pub(super) mod race;
pub(super) mod roles;
pub(super) mod standing;
pub(super) mod task;

use std::cell::RefCell;

use bevy::prelude::*;

use super::context::{PanelContext, Topic};
use super::kit::canvas::{Canvas, CanvasOutput, scrim};
use super::kit::tokens::Tokens;
use super::layout::{Arrangement, Density, Panel, PlacedPanel, Places, Presence};
use super::views;
use crate::app::shared::{FreeArea, MainView, OverlayContext, OverlayState, PlayerAction};
use crate::app::stage::Finale;
use crate::explain::progress::Progress;
use crate::puzzle::DiscSet;
use crate::scenario::{Answering, Easing, HudPanel, Reply, ReplyKind, SafeArea};
use captions::Told;

/// The panels while they are being drawn.
struct Hud<'a, 'w, 's> {
    context: &'a PanelContext<'w, 's>,
    state: &'a OverlayState,
    places: &'a Places,
    now: Topic<'a>,
    /// The automatic caption, if there is one on screen.
    told: Option<Told>,
}

pub(super) fn draw_hud(
    overlay: Res<OverlayContext>,
    arrangement: Res<Arrangement>,
    view: Res<MainView>,
    free: Res<FreeArea>,
    context: PanelContext,
    state: Res<OverlayState>,
    mut textures: Local<pictures::Textures>,
    mut out: MessageWriter<PlayerAction>,
) {
    let places = &arrangement.places;
    let is_covered = places.controls.is_crowded && (places.controls.bar.is_none() || places.controls.editor.is_some());
    if is_covered {
        return;
    }
    let mut ui = overlay.ui("hud");
    if state.dialog.is_some() {
        ui.disable();
    }
    let output = RefCell::default();
    let moment = &context.moment;
    let lane = context.lane();
    // While the old discs leave the stage, the progress is still theirs.
    let progress = if moment.rearranging().is_some() { Progress::of(lane) } else { context.puzzle.progress() };
    let now = Topic {
        lane,
        progress,
        solid: context.puzzle.blur.solid,
        easing: None,
        came_from: None,
        camera_move: moment.camera_move.as_ref(),
        marks: &moment.marks,
        hand: moment.hand.as_ref(),
        scrolls: false,
    };
    let told = if places.has(Panel::Caption) { captions::automatic(&context) } else { None };
    let hud = Hud { context: &context, state: &state, places, now, told };

    let mut screen = Canvas::new(&ui, &lane.scenario, arrangement.has_controls, &output).faded(moment.opacity());
    if free.has_puzzle() {
        hud.draw_on_stage(&screen, &view);
        screen.scrim = scrim(&screen.palette, view.overflow);
    }
    hud.draw_panels(&screen, &arrangement.panels);
    screen.scrim = default();
    let CanvasOutput { actions, anchors } = output.take();
    let camera = free.has_puzzle().then_some(&view.0);
    marks::Marker { canvas: &screen, context: &context, camera, places, anchors: &anchors }.draw(&mut textures);
    out.write_batch(actions.into_iter().map(PlayerAction));
}

impl Hud<'_, '_, '_> {
    fn draw_on_stage(&self, screen: &Canvas, view: &MainView) {
        let Self { context, places, .. } = *self;
        let safe = if context.look().safe_area == SafeArea::None { screen.ui.max_rect() } else { places.frame };
        let stage = screen.clipped([safe.left(), safe.top(), safe.width(), safe.height()]);
        let named = self.told.as_ref().map_or(DiscSet::default(), |told| told.discs);
        annotations::draw(&stage, context, view, places.least_em, named);
        if context.look().show.has(HudPanel::Roles) && context.moment.hand.is_none() {
            roles::draw(&stage.faded(context.moment.steadiness()), context, view, places);
        }
        race::draw_under_puzzles(screen, context, view, places);
    }

    fn draw_panels(&self, screen: &Canvas, panels: &[(PlacedPanel, Presence)]) {
        for &(placed, presence) in panels.iter().filter(|(placed, _)| !placed.scrolls) {
            self.draw_panel(screen, placed, presence);
        }
        let Some(scroller) = self.places.scroller else { return };
        // Another set of views starts at its top again.
        let name = format!("panels-{}", self.context.look().shown());
        screen.panel(scroller.window, 1.0).scrolling(&name, scroller.content, 0.0, |page| {
            let mut page = page.clone();
            page.scrim = default();
            let scrolled = page.at(0.0, 0.0) - scroller.window.min;
            for &(placed, presence) in panels.iter().filter(|(placed, _)| placed.scrolls) {
                self.draw_panel(&page, PlacedPanel { rect: placed.rect.translate(scrolled), ..placed }, presence);
            }
        });
    }

    fn draw_question(&self, canvas: &Canvas, topic: Topic, presence: Presence) {
        let context = self.context;
        let Some(asked) = &topic.look().question else { return };
        let is_leaving = matches!(presence, Presence::Leaving(_));
        // A live question that is left may be unanswered, so it is not shown again in the state of a film.
        if is_leaving && context.status.is_some() && !context.host.is_filming {
            return;
        }
        let answered =
            Answering { is_settled: true, reply: Some(Reply::new(ReplyKind::Plain, asked.explanation())), ..default() };
        let is_learning =
            context.status.as_ref().and_then(|status| status.lesson.as_ref()).is_some_and(|lesson| lesson.continuous);
        let shown = question::Shown {
            question: asked,
            state: context.moment.answering.as_ref().filter(|_| !is_leaving).unwrap_or(&answered),
            caption: context.moment.caption.as_ref(),
            notice: notice::for_the_foot(context, self.state),
            may_take_focus: is_learning && !context.host.touch && !context.host.embedded,
        };
        question::draw(canvas, shown);
    }

    /// A panel that is fading out shows the lane from before the change.
    fn draw_panel(&self, screen: &Canvas, placed: PlacedPanel, presence: Presence) {
        let PlacedPanel { panel, rect, em, scrolls } = placed;
        let context = self.context;
        let now = Topic { scrolls, ..self.now };
        let moment = &context.moment;
        let (topic, opacity) = match (presence, &moment.easing) {
            (Presence::Leaving(opacity), Some(Easing { from, .. })) => (
                Topic { lane: from, progress: Progress::of(from), solid: DiscSet::ALL, camera_move: None, ..now },
                opacity,
            ),
            (Presence::Leaving(opacity) | Presence::Coming(opacity), _) => (now, opacity),
            (Presence::Moving(from), easing) => {
                (Topic { easing: easing.as_ref(), came_from: Some((from.rect, from.em)), ..now }, 1.0)
            }
            (Presence::Staying, easing) => (Topic { easing: easing.as_ref(), ..now }, 1.0),
        };
        let mut canvas = screen.panel(rect, em).faded(opacity);
        if !matches!(panel, Panel::Caption | Panel::Card | Panel::Notice | Panel::Question) {
            canvas = canvas.faded(1.0 - Finale::of(context.lane()).hush());
            canvas.shield(rect);
        }
        let is_game = topic.hand.is_some();
        match panel {
            Panel::Task(density) => match standing::of_frame(context) {
                Some(words) => task::Task::of_program(words).draw(&canvas, density),
                None => task::Task::of(topic.scenario(), is_game).draw(&canvas, density),
            },
            Panel::Verdict => {
                if let Some(words) = standing::of_frame(context) {
                    task::Task::of_program(words.briefly()).draw(&canvas, Density::Compact);
                }
            }
            Panel::Figure(figure, density) => figures::draw(&canvas, topic, figure, density, moment.ends_at),
            Panel::Standings => race::draw_standings(&canvas, topic.lane, is_game),
            Panel::Plate => Tokens::of(canvas.ui.ctx()).paint_plate(&canvas.painter, rect),
            Panel::View(view) => views::draw(&canvas, topic, view),
            Panel::Card => captions::card(&canvas, topic.look()),
            Panel::Caption => {
                captions::caption(&canvas, context, presence, self.told.as_ref(), self.places.least_em / em);
            }
            Panel::Question => self.draw_question(&canvas, topic, presence),
            Panel::Notice => {
                notice::for_the_foot(context, self.state).into_iter().for_each(|words| notice::draw(&canvas, words))
            }
        }
    }
}
