//! The caption and the title card.

use bevy_egui::egui::Rect;

use super::PanelContext;
use crate::app::stage::Finale;
use crate::app::ui::kit::canvas::{Canvas, Ink, Pen};
use crate::explain::legend::discs_moved;
use crate::scenario::Hand;
use crate::text::{capitalised, say};

pub(super) fn caption(screen: &Canvas, context: &PanelContext, rect: Rect) {
    let (moment, canvas) = (&context.moment, screen.panel(rect.min, 1.0, 1.0));
    let (text, size) = match &moment.caption {
        Some(text) => (text.clone(), 23.0),
        None if moment.card.is_some() => return,
        None => (move_in_words(context), 19.0),
    };
    let is_bad = context.lane().bad_move().is_some();
    let colour = if is_bad { canvas.palette.warning } else { canvas.palette.text };
    let face = if canvas.palette.serif {
        crate::app::ui::kit::fonts::Face::Serif
    } else {
        crate::app::ui::kit::fonts::Face::Text
    };
    canvas.paragraph([0.0, 0.0, rect.width(), rect.height()], Pen::new(size, colour).face(face).centred(), &text);
}

fn move_in_words(context: &PanelContext) -> String {
    let (scenario, at) = (&context.lane().scenario, context.lane().playhead);
    if context.lane().has_ended() {
        match &scenario.replay {
            Some(replay) => return capitalised(&replay.verdict),
            None if matches!(Finale::of(context.lane()), Finale::Thunder(_)) => return say::WORLD_ENDS.into(),
            None if scenario.finishes() => return say::solved_in(at.played),
            None => {}
        }
    }
    match (&context.moment.hand, context.puzzle.queue().head) {
        (Some(Hand { hint: Some(hint), .. }), _) => say::hint(*hint),
        (Some(Hand { held: Some(disc), .. }), _) => say::where_does_it_go(*disc),
        (Some(_), None | Some((_, 0.0))) => say::HOW_TO_PLAY.into(),
        _ if scenario.settings.live && scenario.is_legend() => monks(at.played),
        (_, Some((step, _))) => say::next_move(step),
        (_, None) => say::SMALL_DISCS_FOLLOW.into(),
    }
}

/// How far the monks have come since 1970.
fn monks(played: u128) -> String {
    let moved = discs_moved(played);
    let next = i64::try_from(1u128 << moved).ok().and_then(|second| chrono::DateTime::from_timestamp(second, 0));
    say::monks_progress(moved, next)
}

pub(super) fn card(canvas: &Canvas, context: &PanelContext, screen: Rect) {
    let Some((card, opacity)) = &context.moment.card else { return };
    let canvas = canvas.panel(screen.min, 1.0, *opacity);
    let (palette, width, height) = (canvas.palette, screen.width(), screen.height());
    canvas.painter.rect_filled(screen, 0.0, palette.backdrop[1].ink().gamma_multiply(0.86));
    let title = Pen::new(58.0, palette.text).face(canvas.display_face()).centred();
    let tall = if width < 780.0 { 160.0_f32 } else { 84.0 }.min(height * 0.4);
    canvas.paragraph([width * 0.07, height * 0.5 - tall - 8.0, width * 0.86, tall], title, &card.title);
    canvas.line([-28.0, 28.0].map(|x| [width / 2.0 + x, height * 0.5 + 6.0]), 2.5, palette.accent);
    canvas.paragraph(
        [width * 0.1, height * 0.5 + 18.0, width * 0.8, 64.0],
        Pen::new(24.0, palette.quiet).centred(),
        &card.subtitle,
    );
}
