//! The caption and the title card.

use bevy_egui::egui::Rect;

use super::PanelContext;
use crate::app::stage::Finale;
use crate::app::ui::kit::canvas::{Canvas, Ink, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::explain::calls::{discs_in_words, event_in_words};
use crate::explain::debugger::Debugger;
use crate::explain::legend::discs_moved;
use crate::puzzle::Step;
use crate::scenario::Hand;
use crate::text::{capitalised, say};

pub(super) fn caption(canvas: &Canvas, context: &PanelContext) {
    let (moment, palette) = (&context.moment, canvas.palette);
    let (text, size) = match &moment.caption {
        Some(text) => (text.clone(), if canvas.width < 42.0 { 1.7 } else { 1.5 }),
        None if moment.card.is_some() => return,
        None => (move_in_words(context).unwrap_or_default(), 1.25),
    };
    let colour = if context.lane().bad_move().is_some() { palette.warning } else { palette.text };
    let face = if palette.serif { Face::Serif } else { Face::Text };
    if !text.is_empty() {
        canvas.paragraph([0.0, 0.0, canvas.width, canvas.height], Pen::new(size, colour).face(face).centred(), &text);
    }
}

fn move_in_words(context: &PanelContext) -> Option<String> {
    let (lane, look, queue) = (context.lane(), context.look(), context.puzzle.queue());
    let (scenario, progress, hand) = (&lane.scenario, queue.progress, &context.moment.hand);
    let is_stepping = look.shows_calls() && scenario.plan.has_calls() && hand.is_none();
    if lane.has_ended() && !(is_stepping && progress.event < Debugger::events_after(&scenario.plan, progress.played)) {
        match &scenario.replay {
            Some(replay) => return Some(capitalised(&replay.verdict)),
            None if matches!(Finale::of(lane), Finale::Thunder(_)) => return Some(say::WORLD_ENDS.into()),
            None if scenario.finishes() => return Some(say::solved_in(progress.played)),
            None => {}
        }
    }
    let is_at_rest = !queue.is_blurred() && queue.head.is_none_or(|(_, flown)| flown == 0.0);
    Some(match (hand, queue.head, progress.leap) {
        (Some(Hand { hint: Some(hint), .. }), ..) => say::hint(*hint),
        (Some(Hand { held: Some(disc), .. }), ..) => say::where_does_it_go(*disc),
        (Some(_), ..) if is_at_rest => say::HOW_TO_PLAY.into(),
        _ if scenario.settings.live && scenario.is_legend() => monks(progress.played),
        _ if is_at_rest && is_stepping => event_in_words(&scenario.plan, &progress.debugger(lane))?,
        _ if is_at_rest && !look.foretells() => {
            let is_leap = look.bundle.is_some();
            say::last_move(scenario.plan.moves_from(progress.played.checked_sub(1)?).next().filter(|_| !is_leap)?)
        }
        (.., Some(call)) => {
            say::leap(&discs_in_words(&scenario.plan, call), call, scenario.plan.len(Step::Carry(call)))
        }
        (_, Some((step, _)), _) => say::next_move(step),
        (_, None, _) => say::SMALL_DISCS_FOLLOW.into(),
    })
}

/// How far the monks have come since 1970.
fn monks(played: u128) -> String {
    let moved = discs_moved(played);
    let next = i64::try_from(1u128 << moved).ok().and_then(|second| chrono::DateTime::from_timestamp(second, 0));
    say::monks_progress(moved, next)
}

pub(super) fn card(canvas: &Canvas, context: &PanelContext, screen: Rect, em: f32) {
    let Some((card, opacity)) = &context.moment.card else { return };
    let canvas = canvas.faded(*opacity);
    let (palette, width, height) = (canvas.palette, screen.width(), screen.height());
    canvas.painter.rect_filled(screen, 0.0, palette.backdrop[1].ink().gamma_multiply(0.86));
    let title = Pen::new(58.0, palette.text).face(canvas.display_face()).centred();
    let tall = if width < 780.0 { 160.0_f32 } else { 84.0 }.min(height * 0.4);
    canvas.paragraph([width * 0.07, height * 0.5 - tall - 8.0, width * 0.86, tall], title, &card.title);
    canvas.line([-28.0, 28.0].map(|x| [width / 2.0 + x, height * 0.5 + 6.0]), 2.5, palette.accent);
    canvas.paragraph(
        [width * 0.1, height * 0.5 + 18.0, width * 0.8, (4.0 * em).max(64.0)],
        Pen::new((1.3 * em).max(24.0), palette.quiet).centred(),
        &card.subtitle,
    );
}
