//! The caption and the title card.

use bevy_egui::egui::vec2;
use chrono::{DateTime, Datelike, TimeDelta, Utc};

use crate::app::ui::kit::paragraph::Paragraph;
use crate::app::ui::kit::typeset::TextBlock;
use crate::app::ui::layout::{NARROW_CAPTION, Presence};

use super::PanelContext;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::style::SCROLL_BAR;
use crate::explain::calls::discs_in_words;

use crate::explain::legend::discs_moved;
use crate::explain::trace::Event;
use crate::puzzle::{Disc, DiscSet, Illegal, MAX_DISCS, Step};
use crate::scenario::{BadMove, Hand, Look};
use crate::text::{RichText, capitalised, say};
use crate::timeline::THUNDERBOLT;

/// When the caption changes, these are the parts of the transition by which the old one has gone and the new one is in.
const FADED_OUT: f32 = 0.2;
const FADED_IN: f32 = 0.45;

/// An automatic caption.
pub(super) struct Told {
    text: String,
    /// The discs that it names by their numbers.
    pub discs: DiscSet,
}

impl Told {
    fn plain(text: impl Into<String>) -> Self {
        Self::naming(text.into(), [])
    }

    fn naming(text: String, discs: impl IntoIterator<Item = Disc>) -> Self {
        Self { text, discs: discs.into_iter().collect() }
    }
}

/// What is said when the author has written no caption.
pub(super) fn automatic(context: &PanelContext) -> Option<Told> {
    let moment = &context.moment;
    let may_speak = moment.caption.is_none() && moment.steadiness() == 1.0 && moment.look().card.is_none();
    if may_speak { move_in_words(context) } else { None }
}

/// `least` is the size below which words scroll, where they can.
pub(super) fn caption(canvas: &Canvas, context: &PanelContext, presence: Presence, told: Option<&Told>, least: f32) {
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
    let large = if canvas.width < NARROW_CAPTION { 1.7 } else { 1.5 };
    let (text, size) = match (written, told) {
        (Some(text), _) => (text.clone(), large),
        (None, Some(told)) if is_current => {
            let is_closing_line = moment.narrated && context.lane().has_ended();
            (RichText::plain(&told.text), if is_closing_line { large } else { 1.25 })
        }
        _ => return,
    };
    let may_be_about_bad_move = written.is_none() || context.lane().attempt.is_none();
    let is_at_mistake =
        written.is_none() && context.puzzle.progress().trace(context.lane()).is_some_and(|trace| trace.is_at_mistake());
    let is_warning = (context.lane().bad_move().is_some() && may_be_about_bad_move) || is_at_mistake;
    let pen = Pen::new(size, if is_warning { palette.warning } else { palette.text }).centred();
    let face = if palette.serif { Face::Serif } else { Face::Text };
    draw_or_scroll(&canvas.faded(opacity), pen.face(face), &text, least);
}

fn draw_or_scroll(canvas: &Canvas, pen: Pen, text: &RichText, least: f32) {
    let whole = [0.0, 0.0, canvas.width, canvas.height];
    if !canvas.interactive {
        canvas.paragraph(whole, pen, text);
        return;
    }
    let smallest = canvas.part(whole, least);
    let paragraph = Paragraph::new(&smallest, text);
    let width = smallest.width - SCROLL_BAR / smallest.scale;
    let block = paragraph.fitted(Pen { size: 1.0, ..pen }, [width, f32::INFINITY]);
    if block.height() <= smallest.height {
        smallest.paragraph([0.0, 0.0, smallest.width, smallest.height], Pen { size: pen.size / least, ..pen }, text);
        return;
    }
    smallest.scrolling("caption", vec2(0.0, block.height()), 0.0, |page| {
        block.draw_centred(page, [page.width / 2.0, page.height / 2.0]);
    });
}

fn move_in_words(context: &PanelContext) -> Option<Told> {
    let lane = context.lane();
    let scenario = &lane.scenario;
    let progress = context.puzzle.progress();
    let hand = &context.moment.hand;
    let shows_calls = context.look().shows_calls() && (scenario.plan.has_calls() || scenario.program.is_some());
    let is_stepping = shows_calls && hand.is_none();
    let about_bad_move =
        |text: &str| Told::naming(capitalised(text), lane.bad_move().into_iter().flat_map(discs_named));
    if let Some((attempt, _)) = lane.attempt {
        return Some(about_bad_move(&attempt.reason.to_string()));
    }
    if scenario.is_told_by_cards() && hand.is_none() {
        return None;
    }
    let has_events_left = || is_stepping && progress.event < progress.events_in_all(scenario);
    if lane.has_ended() && !has_events_left() {
        match &scenario.replay {
            // It may begin with the name of a function.
            Some(replay) if scenario.program.is_some() && lane.bad_move().is_none() => {
                return Some(Told::plain(&replay.verdict));
            }
            Some(replay) => return Some(about_bad_move(&replay.verdict)),
            None if scenario.ends_the_world() => {
                return (lane.playhead.after > THUNDERBOLT).then(|| Told::plain(say!("world-ends")));
            }
            None if scenario.finishes() => {
                return Some(Told::plain(match hand.as_ref().map_or(0, |hand| hand.machine_moves) {
                    0 => say::solved_in(progress.played),
                    machine => say::solved_with_help(progress.played.saturating_sub(machine), machine),
                }));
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

fn discs_named(bad_move: BadMove) -> Vec<Disc> {
    match bad_move.reason {
        Illegal::OntoSmaller(held, under) | Illegal::Repelled(held, under) => vec![held, under],
        Illegal::NotOnTop { named, top, .. } => {
            u8::try_from(named).into_iter().filter(|&size| size <= MAX_DISCS).map(Disc).chain([top]).collect()
        }
        _ => Vec::new(),
    }
}

/// The automatic caption when there is no ending to announce: advice, or the move, event or leap at hand.
fn play_in_words(context: &PanelContext, is_stepping: bool) -> Option<Told> {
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
        return Some(Told::plain(monks(progress.played, scenario.settings.live_start())));
    }
    if is_at_rest && is_stepping {
        let trace = progress.trace(lane)?;
        let moved = if let Event::Move(step) = trace.event() { Some(step.disc) } else { None };
        return Some(Told::naming(trace.event_in_words()?, moved));
    }
    if is_at_rest && !look.foretells() {
        let is_leap = look.bundle.is_some();
        if is_leap {
            return None;
        }
        let last_move = scenario.plan.moves_from(progress.played.checked_sub(1)?).next()?;
        return Some(Told::naming(say::last_move(last_move), [last_move.disc]));
    }
    if let Some(call) = progress.leap {
        let moves = look.spoilers.then(|| scenario.plan.len(Step::Carry(call)));
        return Some(Told::plain(say::leap(&discs_in_words(&scenario.plan, call), call, moves)));
    }
    Some(match next_move.step {
        Some(step) => Told::naming(say::next_move(step), [step.disc]),
        None if scenario.program.is_some() => return None,
        None => Told::plain(say!("small-discs-follow")),
    })
}

fn advice_to_player(hand: &Hand, is_at_rest: bool, is_touch: bool) -> Option<Told> {
    if let Some(hint) = hand.hint {
        return Some(Told::naming(say::hint(hint), [hint.disc]));
    }
    if let Some(disc) = hand.held {
        return Some(Told::naming(say!("where-does-it-go", disc), [disc]));
    }
    is_at_rest.then(|| Told::plain(if is_touch { say!("how-to-play-by-touch") } else { say!("how-to-play") }))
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
