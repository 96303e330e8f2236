//! The debugger's buttons, which join the bar while a view of the recursion is on show.

use super::Controls;
use super::intent::Intent;
use super::pickers::choices_of;
use super::tool::{Place, Rank, Team, Tool, Widget};
use crate::app::shared::PlayerStatus;
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::icons::Icon;
use crate::explain::debugger::Stride;
use crate::explain::progress::SLOW;
use crate::player::Action;
use crate::scenario::{Change, HudPanel, Moment};
use crate::text::Named;
use crate::timeline::{BILLION, Speed};

const SLOW_PLAY: Speed = Speed::billionths(BILLION / 10);

pub(super) fn is_wanted(moment: &Moment, status: &PlayerStatus) -> bool {
    let runs_by_itself = status.lesson.as_ref().is_some_and(|lesson| lesson.continuous);
    let has_events = moment.look().shows_events() && moment.lead().scenario.has_calls_to_follow();
    let has_run = !super::bar::has_nothing_to_play(moment, status) && !moment.lead().scenario.awaits_run();
    has_events
        && has_run
        && status.question.is_none()
        && !runs_by_itself
        && moment.hand.is_none()
        && moment.look().card.is_none()
}

impl Controls<'_> {
    /// Shows a panel, or hides it.
    fn panel_tool(&self, panel: HudPanel, rank: Rank) -> Tool {
        let show = self.moment.look().show;
        let button = Button::new(panel.label()).quiet().on(show.has(panel));
        Tool::button(Place::Start, rank, button, Change::Show(show.toggled(panel))).repeating()
    }

    pub(super) fn stepper_tools(&self) -> Vec<Tool> {
        let back = |icon, label: &str, rank, stride| {
            Tool::button(Place::Start, rank, Button::icon(icon, label), Action::StrideBack(stride)).repeating()
        };
        let forward = |icon, label: &str, key, ranks, stride| {
            let button = Button::new(label).with_icon(icon).key(key);
            Tool::icon_or_text(Place::Start, ranks, button, Action::Stride(stride)).repeating()
        };
        let mut tools = vec![
            back(Icon::BackOut, say!("back-out"), Rank::Useful, Stride::Out).in_team(Team::StridesBack).apart(),
            back(Icon::BackOver, say!("back-over"), Rank::Useful, Stride::Over).in_team(Team::StridesBack),
            back(Icon::BackInto, say!("back-in"), Rank::Core, Stride::Into),
            forward(Icon::StepInto, say!("step-into"), "I", [Rank::Vital, Rank::Wanted], Stride::Into),
            forward(Icon::StepOver, say!("step-over"), "O", [Rank::Core, Rank::Nicety], Stride::Over),
            forward(Icon::StepOut, say!("step-out"), "U", [Rank::Core, Rank::Nicety], Stride::Out),
        ];
        if self.status.lesson.is_some() {
            return tools;
        }
        if self.scenario().program.is_some() {
            tools.extend(
                [HudPanel::Tree, HudPanel::Output, HudPanel::Roles].map(|panel| self.panel_tool(panel, Rank::Useful)),
            );
            return tools;
        }
        let is_slow = self.status.is_playing && self.settings().speed <= SLOW;
        let actions = if is_slow { vec![Action::Pause] } else { vec![Change::Speed(SLOW_PLAY).into(), Action::Play] };
        let slow = Button::new(say!("slow-play")).quiet().on(is_slow);
        tools.push(Tool::button(Place::Start, Rank::Useful, slow, Intent::Send(actions)));
        let look = self.moment.look();
        tools.push(self.panel_tool(HudPanel::Roles, Rank::Wanted));
        if look.shown().has(HudPanel::Recursion) {
            let opener = Button::new(look.code.label()).labelled(say!("code")).with_arrow();
            tools.push(Tool::new(Place::End, Rank::Useful, Widget::Menu(opener, choices_of(look.code, Change::Code))));
        }
        tools
    }
}
