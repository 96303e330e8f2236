//! Sentences: the caption, a title card, and a notice.

use bevy_egui::egui::{Align2, Area, Frame, Label, Order, Pos2, Rect, RichText, Ui};

use super::Desk;
use super::sheet::{Ink, Pen, Sheet};
use crate::app::playback::{Hand, Notice};
use crate::app::stage::Finale;
use crate::explain::legend::discs_moved;
use crate::notation::{capitalised, counted};

pub(super) fn caption(ui: &Ui, desk: &Desk, rect: Rect) {
    let (moment, sheet) = (desk.moment, Sheet::new(ui, desk, rect.min, 1.0, 1.0));
    let (text, size) = match &moment.caption {
        Some(text) => (text.clone(), 23.0),
        None if moment.card.is_some() => return,
        None => (move_in_words(desk), 19.0),
    };
    let is_bad = moment.scenario.replay.as_ref().is_some_and(|it| it.bad_move.is_some())
        && moment.playhead >= moment.scenario.end();
    let colour = if is_bad { sheet.palette.warning } else { sheet.palette.text };
    let face = if sheet.palette.serif { crate::app::fonts::Face::Serif } else { crate::app::fonts::Face::Text };
    sheet.paragraph([0.0, 0.0, rect.width(), rect.height()], Pen::new(size, colour).face(face).centred(), &text);
}

fn move_in_words(desk: &Desk) -> String {
    let (scenario, at) = (&desk.moment.scenario, desk.moment.playhead);
    let hand = desk.player.filter(|_| scenario.settings.by_hand).map(|player| (player.hand, player.board()));
    if at >= scenario.end() {
        match &scenario.replay {
            Some(replay) => return capitalised(&replay.verdict),
            None if matches!(Finale::of(desk.moment), Finale::Thunder(_)) => return "And the world ends.".into(),
            None if scenario.finishes() => return format!("Solved in {}", counted(at.played, "move")),
            None => {}
        }
    }
    match (hand, desk.queue.head) {
        (Some((Hand { hint: Some(hint), .. }, _)), _) => format!("Hint: {hint}"),
        (Some((hand, board)), _) if let Some(disc) = hand.held.and_then(|from| board.top(from)) => {
            format!("Where does disc {disc} go?")
        }
        (Some(_), None | Some((_, 0.0))) => "Drag a disc, tap two pillars, or type their letters".into(),
        _ if scenario.settings.live && scenario.is_legend() => monks(at.played),
        (_, Some((step, _))) => step.to_string(),
        (_, None) => "The small discs follow".into(),
    }
}

/// How far the monks have come since 1970.
fn monks(played: u128) -> String {
    let moved = discs_moved(played);
    let next = i64::try_from(1u128 << moved).ok().and_then(|second| chrono::DateTime::from_timestamp(second, 0));
    let when = next.map_or(String::new(), |time| {
        format!(" Disc {} first will on {} UTC.", moved + 1, time.format("%-d %B %Y at %H:%M:%S"))
    });
    format!("Since 1970, discs 1 to {moved} have moved.{when}")
}

pub(super) fn card(ui: &Ui, desk: &Desk, screen: Rect) {
    let Some((card, opacity)) = &desk.moment.card else { return };
    let sheet = Sheet::new(ui, desk, screen.min, 1.0, *opacity);
    let (palette, width, height) = (sheet.palette, screen.width(), screen.height());
    sheet.painter.rect_filled(screen, 0.0, palette.backdrop[1].ink().gamma_multiply(0.86));
    let title = Pen::new(58.0, palette.text).face(sheet.display_face()).centred();
    let tall = if width < 780.0 { 160.0_f32 } else { 84.0 }.min(height * 0.4);
    sheet.paragraph([width * 0.07, height * 0.5 - tall - 8.0, width * 0.86, tall], title, &card.title);
    sheet.line([-28.0, 28.0].map(|x| [width / 2.0 + x, height * 0.5 + 6.0]), 2.5, palette.accent);
    sheet.paragraph(
        [width * 0.1, height * 0.5 + 18.0, width * 0.8, 64.0],
        Pen::new(24.0, palette.quiet).centred(),
        &card.subtitle,
    );
}

/// Stands on `at`.
pub(super) fn notice(ui: &Ui, desk: &Desk, notice: &Notice, at: Pos2) {
    let colour = if notice.is_error { desk.palette().warning } else { desk.palette().text };
    let area = Area::new(ui.id().with(&notice.text)).order(Order::Foreground).interactable(false);
    area.pivot(Align2::CENTER_BOTTOM).fixed_pos(at).show(ui.ctx(), |inner| {
        Frame::popup(inner.style()).inner_margin(9).show(inner, |inner| {
            inner.set_max_width((ui.max_rect().width() - 48.0).clamp(40.0, 620.0));
            inner.add(Label::new(RichText::new(&notice.text).size(14.0).color(colour.ink())).wrap());
        });
    });
}
