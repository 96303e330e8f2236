//! The bar under the picture: play, step and scrub, or the buttons of a game; and the discs, the variant and the speed.

use std::time::Duration;

use bevy_egui::egui::{Id, Rect, Ui};

use super::intent::{Choice, Intent};
use super::tool::{Place, Rank, Team, Tool, Widget};
use super::{Controls, stepper};
use crate::app::shared::{DrawerPage, PlayerStatus};
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::slider::{Slide, Slider};
use crate::explain::legend::LIFETIME;
use crate::player::{Action, HandAction, Request};
use crate::scenario::{Change, HudPanel, Moment};
use crate::text::grouped;
use crate::timeline::Playhead;

/// The part of the scrubber that the finale takes.
const FINALE_PART: f64 = 0.03;

/// In a longer run than this, the scrubber snaps to whole moves.
const MOST_SMOOTH_MOVES: u128 = 200;

/// In a longer run than this, an arrow key moves the scrubber by more than a move.
const MOST_STEPPED_MOVES: u128 = 50;

/// A game has nothing to scrub, and the legend has its time line.
pub(super) fn has_scrubber(moment: &Moment, status: &PlayerStatus) -> bool {
    if status.question.is_some() {
        return false;
    }
    status.lesson.is_some() || (moment.hand.is_none() && !has_time_line(moment) && !has_nothing_to_play(moment, status))
}

/// In *Code*: while the program is being written, and until it has run.
pub(super) fn has_nothing_to_play(moment: &Moment, status: &PlayerStatus) -> bool {
    status.code.as_ref().is_some_and(|code| code.is_editing || moment.lead().scenario.awaits_run())
}

fn has_time_line(moment: &Moment) -> bool {
    moment.look().shown().has(HudPanel::Milestones) && moment.lead().scenario.is_legend()
}

impl Controls<'_> {
    pub(super) fn bar_tools(&self) -> Vec<Tool> {
        if let Some(asking) = &self.status.question {
            return self.question_tools(asking);
        }
        let mut tools =
            self.status.code.as_ref().map_or(Vec::from_iter(self.consent_tool()), |code| self.program_tools(code));
        tools.extend(match &self.status.lesson {
            Some(_) => self.lesson_transport(),
            None if self.moment.hand.is_some() => self.game_tools(),
            None if has_nothing_to_play(self.moment, self.status) => Vec::new(),
            None => self.transport(),
        });
        if stepper::is_wanted(self.moment, self.status) {
            tools.extend(self.stepper_tools());
        }
        if has_scrubber(self.moment, self.status) && self.places.controls.scrubber.is_none() {
            tools.push(Tool::new(Place::Middle, Rank::Core, Widget::Scrubber).apart());
        }
        if let Some(done) = self.shell.export {
            let progress = Button::new(say!("exporting", percent = (100.0 * done).round())).with_icon(Icon::Close);
            let cancel = progress.labelled(say!("cancel-export"));
            tools.push(Tool::icon_or_text(Place::End, [Rank::Vital; 2], cancel, Request::CancelExport));
        }
        match &self.status.lesson {
            Some(lesson) => tools.extend(self.lesson_tools(lesson)),
            None if self.status.code.is_some() => tools.extend(
                self.scenario().program.as_ref().filter(|program| program.has_tower).map(|_| self.discs_tool()),
            ),
            None if self.is_first_screen => {
                tools.extend(self.tools_of_subject());
                // The legend is about one puzzle.
                let is_aside = has_time_line(self.moment);
                tools.extend(
                    [self.discs_tool(), self.variant_tool()].map(|tool| if is_aside { tool.demoted() } else { tool }),
                );
            }
            None => {}
        }
        if self.status.lesson.is_none() && self.moment.hand.is_none() {
            tools.push(self.speed_tool());
        }
        tools
    }

    pub(super) fn play_tool(&self) -> Tool {
        let (button, action) = self.play_or_pause();
        Tool::button(Place::Start, Rank::Vital, button.primary(), action)
    }

    pub(super) fn play_or_pause(&self) -> (Button, Action) {
        let (button, action) = if self.status.is_playing {
            (Button::icon(Icon::Pause, say!("pause")), Action::Pause)
        } else {
            (Button::icon(Icon::Play, say!("play")), Action::TogglePlay)
        };
        (button.key(say!("space")).id(Id::new("play")), action)
    }

    fn transport(&self) -> Vec<Tool> {
        // Beside the debugger's steps, and at the legend's speeds, steps of a move matter less.
        let is_aside = stepper::is_wanted(self.moment, self.status) || has_time_line(self.moment);
        let rank = if is_aside { Rank::Useful } else { Rank::Core };
        let step = |icon, label: &str, key, count| {
            Tool::button(Place::Start, rank, Button::icon(icon, label).key(key), Action::Step(count))
                .repeating()
                .in_team(Team::Moves)
        };
        vec![
            Tool::button(
                Place::Start,
                Rank::Useful,
                Button::icon(Icon::Restart, say!("restart")).key("R"),
                Action::Restart,
            ),
            step(Icon::Back, say!("step-back"), "←", -1),
            self.play_tool(),
            step(Icon::Forward, say!("step-forward"), "→", 1),
        ]
    }

    fn game_tools(&self) -> Vec<Tool> {
        let with_icon = |icon, text: &str| Button::new(text).with_icon(icon).quiet();

        let undo = with_icon(Icon::Undo, say!("undo")).key("←");
        let redo = with_icon(Icon::Redo, say!("redo")).key("→");
        let hint = with_icon(Icon::Hint, say!("hint")).primary().key(say!("enter"));
        let restart = with_icon(Icon::Restart, say!("restart")).key("R");
        let mut tools = vec![
            Tool::icon_or_text(Place::Start, [Rank::Vital, Rank::Useful], undo, Action::Step(-1))
                .repeating()
                .in_team(Team::History),
            Tool::icon_or_text(Place::Start, [Rank::Core, Rank::Useful], redo, Action::Step(1))
                .repeating()
                .in_team(Team::History),
            Tool::icon_or_text(Place::Start, [Rank::Wanted, Rank::Nicety], restart, Action::Restart),
            Tool::icon_or_text(Place::Start, [Rank::Vital, Rank::Core], hint, HandAction::Hint).apart(),
            Tool::button(Place::Start, Rank::Useful, Button::new(say!("finish-for-me")).quiet(), HandAction::Finish),
        ];
        if !self.is_first_screen {
            return tools;
        }

        let shuffle = with_icon(Icon::Shuffle, say!("shuffle"));
        let check = with_icon(Icon::List, say!("check-my-moves"));
        tools.extend([
            Tool::button(Place::End, Rank::Useful, Button::new(say!("new-game")).quiet(), HandAction::NewGame),
            Tool::icon_or_text(Place::End, [Rank::Useful, Rank::Nicety], shuffle, Intent::Shuffle),
            Tool::icon_or_text(Place::End, [Rank::Useful, Rank::Nicety], check, Intent::Open(DrawerPage::List)),
        ]);
        tools
    }

    /// What belongs to the list, the race, the legend or the lesson that is being built.
    fn tools_of_subject(&self) -> Vec<Tool> {
        let scenario = self.scenario();
        let opens = |icon, text: &str, page| {
            let button = Button::new(text).with_icon(icon);
            Tool::icon_or_text(Place::End, [Rank::Core, Rank::Wanted], button, Intent::Open(page))
        };
        let mut tools = Vec::new();
        if self.status.review.is_some() && !self.state.shows(DrawerPage::List) {
            tools.push(opens(Icon::List, say!("show-the-list"), DrawerPage::List));
        }
        if scenario.has_cards() {
            tools.push(opens(Icon::Race, say!("choose-rivals"), DrawerPage::Race));
        }
        if has_time_line(self.moment) {
            tools.push(finish_in_tool());
        }
        if scenario.ends_the_world() && self.moment.hand.is_none() {
            let story = Button::new(say!("the-story")).with_icon(Icon::Book);
            tools.push(Tool::button(Place::End, Rank::Core, story, Intent::watch("legend")).apart());
        }
        if self.status.draft.is_unsaved() && !self.state.shows(DrawerPage::Shots) {
            let add = Button::new(say!("add-shot")).with_icon(Icon::Plus);
            tools.push(Tool::icon_or_text(Place::End, [Rank::Core, Rank::Wanted], add, Intent::add_shot()));
            tools.push(opens(Icon::Camera, say!("shots"), DrawerPage::Shots));
        }
        tools
    }

    /// `rect` takes the press, and the rail runs at the height `y`.
    pub(super) fn scrubber(&mut self, ui: &Ui, rect: Rect, y: f32) {
        if let Some(lesson) = &self.status.lesson {
            self.lesson_scrubber(ui, rect, y, lesson);
            return;
        }
        let scenario = self.scenario();
        let end = scenario.end_in_beats();
        let playhead = self.moment.lead().playhead;
        let at = scenario.beats_at(playhead);
        let finale = FINALE_PART * at.after.div_duration_f64(scenario.finale());
        let value = (f64::from(at.progress(0, end.played)) + finale) / (1.0 + FINALE_PART);
        let played = grouped(playhead.played.min(scenario.moves_in_all()));
        let in_words = if scenario.look().spoilers {
            say!("move-of-total", played, total = grouped(scenario.moves_in_all()))
        } else {
            say!("one-move", number = played)
        };
        let slider = Slider { label: say!("position"), value, in_words: &in_words, notches: &[] };
        match slider.show_at(ui, rect, y) {
            Some(Slide::By(steps)) if end.played <= MOST_STEPPED_MOVES => self.send(Action::Step(steps)),
            Some(slide) => {
                let part = slide.from(value) * (1.0 + FINALE_PART);
                // The pointer gives only a ratio; the move number is worked out from it exactly.
                let mut playhead = Playhead::default().towards(end, (part * 1e6) as u128, 1_000_000);
                playhead.after = scenario.finale().mul_f64(((part - 1.0) / FINALE_PART).clamp(0.0, 1.0));
                if end.played > MOST_SMOOTH_MOVES || matches!(slide, Slide::By(_)) {
                    playhead.billionths = 0;
                }
                self.send(Action::Seek(scenario.moves_at(playhead)));
            }
            None => {}
        }
    }
}

fn finish_in_tool() -> Tool {
    let times = [(say!("a-minute"), 60), (say!("an-hour"), 3600), (say!("a-lifetime"), LIFETIME as u64)];
    let choices: Vec<Choice> = Vec::from(times.map(|(text, seconds)| {
        let hurry = Change::FinishIn(Duration::from_secs(seconds));
        (Button::new(text).quiet(), Intent::Send(vec![hurry.into(), Action::Play]))
    }));
    let opener = Button::new(say!("finish-in")).with_arrow().snug();
    Tool::new(Place::Start, Rank::Core, Widget::Menu(opener, choices.clone()))
        .or_wider(Rank::Wanted, Widget::Segments(say!("finish-in"), choices))
        .apart()
}
