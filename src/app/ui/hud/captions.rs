//! The caption and the title card.

use chrono::{DateTime, Datelike, TimeDelta, Utc};

use crate::app::ui::kit::paragraph::Paragraph;
use crate::app::ui::kit::typeset::TextBlock;
use crate::app::ui::layout::Presence;

use super::PanelContext;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::explain::calls::discs_in_words;
use crate::explain::debugger::Debugger;
use crate::explain::legend::discs_moved;
use crate::puzzle::Step;
use crate::scenario::{Hand, Look};
use crate::text::{RichText, capitalised, say};
use crate::timeline::THUNDERBOLT;

/// Old words have gone by this part of a change, and the new ones are there by that.
const EXCHANGE: [f32; 2] = [0.2, 0.45];

pub(super) fn caption(canvas: &Canvas, context: &PanelContext, presence: Presence) {
    let moment = &context.moment;
    let palette = canvas.palette;
    let (written, opacity) = match (&moment.easing, presence) {
        (Some(easing), Presence::Leaving(_)) => (&easing.caption, 1.0),
        (Some(easing), Presence::Staying) if easing.caption != moment.caption => {
            if easing.time < EXCHANGE[0] {
                (&easing.caption, 1.0 - easing.between(0.0, EXCHANGE[0]))
            } else {
                (&moment.caption, easing.between(EXCHANGE[0], EXCHANGE[1]))
            }
        }
        _ => (&moment.caption, 1.0),
    };
    let is_own = std::ptr::eq(written, &moment.caption) && moment.look().card.is_none() && moment.steadiness() == 1.0;
    let large = if canvas.width < 42.0 { 1.7 } else { 1.5 };
    let (text, size) = match written {
        Some(text) => (text.clone(), large),
        None if is_own => {
            let is_closing_line = moment.narrated && context.lane().has_ended();
            (RichText::plain(&move_in_words(context).unwrap_or_default()), if is_closing_line { large } else { 1.25 })
        }
        None => return,
    };
    let is_warning = context.lane().bad_move().is_some() && (written.is_none() || context.lane().attempt.is_none());
    let pen = Pen::new(size, if is_warning { palette.warning } else { palette.text }).centred();
    let face = if palette.serif { Face::Serif } else { Face::Text };
    canvas.faded(opacity).paragraph([0.0, 0.0, canvas.width, canvas.height], pen.face(face), &text);
}

fn move_in_words(context: &PanelContext) -> Option<String> {
    let lane = context.lane();
    let look = context.look();
    let scenario = &lane.scenario;
    let progress = context.puzzle.progress();
    let next_move = &context.puzzle.next_move;
    let hand = &context.moment.hand;
    let is_stepping = look.shows_calls() && scenario.plan.has_calls() && hand.is_none();
    if let Some((attempt, _)) = lane.attempt {
        return Some(capitalised(&attempt.reason.to_string()));
    }
    if scenario.is_told_by_cards() && hand.is_none() {
        return None;
    }
    if lane.has_ended() && !(is_stepping && progress.event < Debugger::events_after(&scenario.plan, progress.played)) {
        match &scenario.replay {
            Some(replay) => return Some(capitalised(&replay.verdict)),
            None if scenario.ends_the_world() => {
                return (lane.playhead.after > THUNDERBOLT).then(|| say!("world-ends").into());
            }
            None if scenario.finishes() => {
                return Some(match hand.as_ref().map_or(0, |hand| hand.machine_moves) {
                    0 => say::solved_in(progress.played),
                    machine => say::solved_with_help(progress.played.saturating_sub(machine), machine),
                });
            }
            None => {}
        }
    }
    let is_last_move = progress.played >= scenario.total().saturating_sub(1);
    if context.moment.narrated && scenario.ends_the_world() && is_last_move {
        // A film's climax needs no words.
        return None;
    }
    let is_at_rest = !context.puzzle.blur.is_on() && next_move.done == 0.0;
    Some(match (hand, next_move.step, progress.leap) {
        (Some(Hand { hint: Some(hint), .. }), ..) => say::hint(*hint),
        (Some(Hand { held: Some(disc), .. }), ..) => say!("where-does-it-go", disc = *disc),
        (Some(_), ..) if is_at_rest && context.host.touch => say!("how-to-play-by-touch").into(),
        (Some(_), ..) if is_at_rest => say!("how-to-play").into(),
        _ if scenario.settings.live && scenario.is_legend() => monks(progress.played, scenario.settings.live_start()),
        _ if is_at_rest && is_stepping => progress.trace(lane)?.event_in_words()?,
        _ if is_at_rest && !look.foretells() => {
            let is_leap = look.bundle.is_some();
            say::last_move(scenario.plan.moves_from(progress.played.checked_sub(1)?).next().filter(|_| !is_leap)?)
        }
        (.., Some(call)) => {
            say::leap(&discs_in_words(&scenario.plan, call), call, scenario.plan.len(Step::Carry(call)))
        }
        (_, Some(step), _) => say::next_move(step),
        (_, None, _) => say!("small-discs-follow").into(),
    })
}

/// How far the monks have come since they began.
fn monks(played: u128, start: DateTime<Utc>) -> String {
    let moved = discs_moved(played);
    let next = i64::try_from(1u128 << moved).ok().and_then(TimeDelta::try_seconds);
    say::monks_progress(start.year(), moved, next.and_then(|time| start.checked_add_signed(time)))
}

/// The title over the subtitle, together in the middle of the canvas.
pub(super) fn card(canvas: &Canvas, look: &Look) {
    let Some(card) = &look.card else { return };
    let set = |text: &RichText, pen: Pen, share: f32| {
        if text.0.is_empty() {
            TextBlock::default()
        } else {
            Paragraph::new(canvas, text).fitted(pen.centred(), [canvas.width * 0.94, canvas.height * share])
        }
    };
    let subtitle = set(&card.subtitle, Pen::new(1.7, canvas.palette.quiet), 0.36);
    let title = set(&card.title, Pen::new(4.0, canvas.palette.text).face(canvas.display_face()), 0.62);
    let height = title.height() + subtitle.height();
    let width = title.width.max(subtitle.width);
    let top = (canvas.height - height) * 0.6;
    canvas.shield(canvas.rect([(canvas.width - width) / 2.0, top, width, height]));
    title.draw_centred(canvas, [canvas.width / 2.0, top + title.height() / 2.0]);
    subtitle.draw_centred(canvas, [canvas.width / 2.0, top + height - subtitle.height() / 2.0]);
}
