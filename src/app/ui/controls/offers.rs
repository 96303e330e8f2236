//! What to do next, beside the caption: at the start of a game, and once a run or a game has ended.

use bevy_egui::egui::Rect;

use super::intent::{Choice, Intent};
use super::tool::{Place, Rank, Tool};
use crate::app::shared::PlayerStatus;
use crate::app::ui::kit::button::Button;
use crate::player::{Action, Destination, HandAction, Subject};
use crate::puzzle::Variant;
use crate::scenario::{Change, Moment};

/// In a narrower screen than this, in points, the top bar has no room for the way back.
const NARROWEST_WITH_WAY_BACK: f32 = 480.0;

/// Whether the way back is among the offers. A caption about the recursion needs their room.
pub(super) fn have_way_back(moment: &Moment, screen: Rect) -> bool {
    screen.width() < NARROWEST_WITH_WAY_BACK && screen.height() > screen.width() && !moment.look().shows_calls()
}

/// After an ending, the first is the one that most people want.
pub(super) fn tools(moment: &Moment, status: &PlayerStatus, way_back: Option<Choice>) -> Vec<Tool> {
    let mut choices = offers(moment, status);
    if let Some((first, _)) = choices.first_mut() {
        *first = first.clone().primary();
    }
    let is_new_game = moment.hand.is_some() && moment.lead().scenario.plan.total() == 0;
    if is_new_game && status.can_play_from_here {
        choices.push((Button::new(say!("from-here")), HandAction::FromHere.into()));
    }
    let tool = |(button, intent): Choice| Tool::button(Place::Middle, Rank::Core, button, intent).apart();
    choices.into_iter().chain(way_back).map(tool).collect()
}

fn offers(moment: &Moment, status: &PlayerStatus) -> Vec<Choice> {
    if status.code.is_some() {
        return super::editor::ways_to_mistakes(moment, status);
    }
    let scenario = &moment.lead().scenario;
    let has_finished = moment.lead().has_ended() && !status.is_playing && scenario.finishes();
    if !has_finished || status.review.is_some() {
        return Vec::new();
    }
    let is_game = moment.hand.is_some();
    let larger = vec![Change::Discs(scenario.puzzle.rules.sizes + 1), Change::Paused(is_game)];
    let one_more = (Button::new(say!("one-more-disc")), Action::Set(larger).into());
    let again = (Button::new(say!("watch-again")), Action::Restart.into());
    let explanation = match scenario.puzzle.variant {
        Some(Variant::Doubled) => "doubled",
        Some(Variant::Adjacent) => "adjacent",
        _ => "recursion",
    };
    let why = (Button::new(say!("why-so-many")), Intent::watch(explanation));
    if is_game {
        vec![one_more, why, (Button::new(say!("save-moves")), HandAction::Save.into())]
    } else if scenario.has_cards() {
        vec![again, one_more]
    } else if scenario.ends_the_world() {
        vec![again]
    } else {
        let play_this_puzzle = match status.subject {
            Subject::SetUp => Action::Begin(Destination::Play),
            _ => HandAction::Start.into(),
        };
        vec![(Button::new(say!("try-it")), play_this_puzzle.into()), why, one_more, again]
    }
}
