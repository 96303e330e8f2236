//! The caption and the title card.

use chrono::{DateTime, Datelike, TimeDelta, Utc};

use crate::app::ui::kit::paragraph::Paragraph;
use crate::app::ui::kit::typeset::TextBlock;
use crate::app::ui::layout::{NARROW_CAPTION, Presence};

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

/// When the caption changes, these are the parts of the transition by which the old one has gone and the new one is in.
const FADED_OUT: f32 = 0.2;
const FADED_IN: f32 = 0.45;

pub(super) fn caption(canvas: &Canvas, context: &PanelContext, presence: Presence) {
    let moment = &context.moment;
    let palette = canvas.palette;
    let (written, opacity) = match (&moment.easing, presence) {
        (Some(easing), Presence::Leaving(_)) => (&easing.caption, 1.0),
        (Some(easing), Presence::Staying) if easing.caption != moment.caption => {
            if easing.time < FADED_OUT {
                (&easing.caption, 1.0 - easing.between(0.0, FADED_OUT))
            } else {
                (&moment.caption, easing.between(FADED_OUT, FADED_IN))
            }
        }
        _ => (&moment.caption, 1.0),
    };
    let is_current = std::ptr::eq(written, &moment.caption);
    let is_settled = is_current && moment.steadiness() == 1.0;
    let may_tell_the_move = is_settled && moment.look().card.is_none();
    let large = if canvas.width < NARROW_CAPTION { 1.7 } else { 1.5 };
    let (text, size) = match written {
        Some(text) => (text.clone(), large),
        None if may_tell_the_move => {
            let is_closing_line = moment.narrated && context.lane().has_ended();
            (RichText::plain(&move_in_words(context).unwrap_or_default()), if is_closing_line { large } else { 1.25 })
        }
        None => return,
    };
    let may_be_about_bad_move = written.is_none() || context.lane().attempt.is_none();
    let is_warning = context.lane().bad_move().is_some() && may_be_about_bad_move;
    let pen = Pen::new(size, if is_warning { palette.warning } else { palette.text }).centred();
    let face = if palette.serif { Face::Serif } else { Face::Text };
    canvas.faded(opacity).paragraph([0.0, 0.0, canvas.width, canvas.height], pen.face(face), &text);
}

/// The automatic caption, for when the author has written none.
fn move_in_words(context: &PanelContext) -> Option<String> {
    let lane = context.lane();
    let scenario = &lane.scenario;
    let progress = context.puzzle.progress();
    let hand = &context.moment.hand;
    let shows_calls = context.look().shows_calls() && scenario.plan.has_calls();
    let is_stepping = shows_calls && hand.is_none();
    if let Some((attempt, _)) = lane.attempt {
        return Some(capitalised(&attempt.reason.to_string()));
    }
    if scenario.is_told_by_cards() && hand.is_none() {
        return None;
    }
    let has_events_left = || is_stepping && progress.event < Debugger::events_after(&scenario.plan, progress.played);
    if lane.has_ended() && !has_events_left() {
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
    let is_climax = scenario.ends_the_world() && is_last_move;
    if context.moment.narrated && is_climax {
        // A film's climax needs no words.
        return None;
    }
    play_in_words(context, is_stepping)
}

/// The automatic caption when there is no ending to announce: advice, or the move, event or leap at hand.
fn play_in_words(context: &PanelContext, is_stepping: bool) -> Option<String> {
    let lane = context.lane();
    let look = context.look();
    let scenario = &lane.scenario;
    let progress = context.puzzle.progress();
    let next_move = &context.puzzle.next_move;
    let is_at_rest = !context.puzzle.blur.is_on() && next_move.done == 0.0;
    if let Some(hand) = &context.moment.hand
        && let Some(advice) = advice_to_player(hand, is_at_rest, context.host.touch)
    {
        return Some(advice);
    }
    if scenario.settings.live && scenario.is_legend() {
        return Some(monks(progress.played, scenario.settings.live_start()));
    }
    if is_at_rest && is_stepping {
        return progress.trace(lane)?.event_in_words();
    }
    if is_at_rest && !look.foretells() {
        let is_leap = look.bundle.is_some();
        if is_leap {
            return None;
        }
        let last_move = scenario.plan.moves_from(progress.played.checked_sub(1)?).next()?;
        return Some(say::last_move(last_move));
    }
    if let Some(call) = progress.leap {
        return Some(say::leap(&discs_in_words(&scenario.plan, call), call, scenario.plan.len(Step::Carry(call))));
    }
    Some(match next_move.step {
        Some(step) => say::next_move(step),
        None => say!("small-discs-follow").into(),
    })
}

fn advice_to_player(hand: &Hand, is_at_rest: bool, is_touch: bool) -> Option<String> {
    if let Some(hint) = hand.hint {
        return Some(say::hint(hint));
    }
    if let Some(disc) = hand.held {
        return Some(say!("where-does-it-go", disc = disc));
    }
    if !is_at_rest {
        return None;
    }
    Some(if is_touch { say!("how-to-play-by-touch").into() } else { say!("how-to-play").into() })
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
