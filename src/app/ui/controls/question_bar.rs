//! The bar while a question waits: what answers it, the help, and the way on.

use bevy_egui::egui::{Context, Id};

use super::Controls;
use super::editor::run_or_stop;
use super::tool::{Place, Rank, Team, Tool};
use crate::app::ui::accessible;
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::icons::Icon;
use crate::explain::debugger::Stride;
use crate::player::{Action, CodeAction, CodeStatus, QuestionAction, QuestionStatus, Standing};

impl Controls<'_> {
    pub(super) fn question_tools(&self, asking: &QuestionStatus) -> Vec<Tool> {
        let Some(lesson) = &self.status.lesson else { return Vec::new() };
        let is_game = asking.question.game().is_some();
        let mut tools = match &self.status.code {
            Some(code) => self.exercise_tools(code, asking),
            None if is_game && !asking.is_settled => game_tools(),
            None => Vec::new(),
        };
        if asking.has_hint {
            let hint = Button::new(say!("hint")).with_icon(Icon::Hint);
            tools.push(Tool::icon_or_text(Place::Start, [Rank::Vital, Rank::Core], hint, QuestionAction::Hint).apart());
        }
        if !asking.is_settled {
            // A presenter puts it to the room, and then reveals it.
            let show = Button::new(say!("show-the-answer"));
            let (show, rank) = match (lesson.continuous, &self.status.code) {
                (true, _) => (show.quiet().snug(), Rank::Wanted),
                (false, Some(_)) => (show.snug(), Rank::Vital),
                (false, None) => (show.primary(), Rank::Vital),
            };
            tools.push(Tool::button(Place::Start, rank, show, QuestionAction::GiveAway));
        } else if is_game {
            let again = Button::new(say!("try-again")).with_icon(Icon::Restart);
            tools.push(Tool::icon_or_text(Place::Start, [Rank::Core, Rank::Wanted], again, QuestionAction::TryAgain));
        }
        if asking.is_settled && !lesson.is_over {
            let on = Button::new(say!("continue")).primary().key(say!("enter"));
            tools.push(Tool::button(Place::Middle, Rank::Vital, on, QuestionAction::Continue).apart());
        }
        // A figure with its controls off has only those of its question.
        if self.settings().controls {
            let step = |icon, label: &str, count| {
                Tool::button(Place::End, Rank::Useful, Button::icon(icon, label), Action::Step(count))
                    .in_team(Team::Moves)
            };
            tools.extend([step(Icon::Back, say!("previous-shot"), -1), step(Icon::Forward, say!("next-shot"), 1)]);
            tools.extend(self.lesson_tools(lesson));
        }
        tools
    }

    fn exercise_tools(&self, code: &CodeStatus, asking: &QuestionStatus) -> Vec<Tool> {
        if code.is_editing {
            let (run, intent) = run_or_stop(matches!(code.standing, Standing::Running | Standing::TryingOtherSizes));
            let again = Button::new(say!("start-again")).with_icon(Icon::Restart).quiet();
            return vec![
                Tool::button(Place::Start, Rank::Vital, if asking.is_settled { run.usual() } else { run }, intent),
                Tool::icon_or_text(Place::Start, [Rank::Useful, Rank::Nicety], again, QuestionAction::TryAgain),
            ];
        }
        let edit = Button::new(say!("edit")).with_icon(Icon::Code).key("E").id(Id::new("run"));
        let (play, toggle) = self.play_or_pause();
        let back = Button::icon(Icon::BackInto, say!("back-in"));
        let into = Button::new(say!("step-into")).with_icon(Icon::StepInto).key("I");
        vec![
            Tool::button(
                Place::Start,
                Rank::Vital,
                if asking.is_settled { edit.snug() } else { edit.primary() },
                CodeAction::Edit(true),
            ),
            Tool::button(Place::Start, Rank::Core, play.usual(), toggle),
            Tool::button(Place::Start, Rank::Useful, back, Action::StrideBack(Stride::Into)).repeating(),
            Tool::icon_or_text(Place::Start, [Rank::Wanted, Rank::Nicety], into, Action::Stride(Stride::Into))
                .repeating(),
        ]
    }

    /// Somebody who has answered by keyboard goes on by it.
    pub(super) fn lead_on_from_answer(&mut self, context: &Context) {
        let is_settled = self.status.question.as_ref().is_some_and(|asking| asking.is_settled);
        let was_settled = std::mem::replace(&mut self.state.has_seen_answer, is_settled);
        let ways_on = [say!("continue"), say!("next-unit"), say!("hand-in"), say!("all-puzzles")];
        if is_settled
            && !was_settled
            && (self.focus.was_on_control() || super::IN_PAGE)
            && let Some(way_on) = self.focus.first_drawn(ways_on)
        {
            accessible::take_focus(context, way_on);
        }
    }
}

fn game_tools() -> Vec<Tool> {
    let undo = Button::new(say!("undo")).with_icon(Icon::Undo).quiet().key("←");
    let restart = Button::new(say!("restart")).with_icon(Icon::Restart).quiet().key("R");
    vec![
        Tool::icon_or_text(Place::Start, [Rank::Vital, Rank::Useful], undo, Action::StepMoves(-1)).repeating(),
        Tool::icon_or_text(Place::Start, [Rank::Core, Rank::Useful], restart, Action::Restart),
    ]
}
