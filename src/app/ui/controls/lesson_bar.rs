//! The bar of a lesson: its shots and chapters, single moves, and the way out.

use bevy_egui::egui::{Rect, Ui};

use super::intent::Intent;
use super::tool::{Place, Rank, Team, Tool, Widget};
use super::{Controls, course};
use crate::app::shared::{Dialog, DrawerPage, LessonStatus};
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::slider::{Slide, Slider};
use crate::player::{Action, LessonAction};
use crate::scenario::built_in;
use crate::text::say;

impl Controls<'_> {
    pub(super) fn lesson_transport(&self) -> Vec<Tool> {
        let step = |icon, label: &str, key, count| {
            Tool::button(Place::Start, Rank::Vital, Button::icon(icon, label).key(key), Action::Step(count)).repeating()
        };
        vec![
            step(Icon::Back, say!("previous-shot"), "←", -1),
            self.play_tool(),
            step(Icon::Forward, say!("next-shot"), "→", 1),
        ]
    }

    pub(super) fn lesson_scrubber(&mut self, ui: &Ui, rect: Rect, y: f32, lesson: &LessonStatus) {
        let shots = &lesson.film.shots;
        let length = lesson.film.length();
        let chapters = shots.iter().skip(1).filter(|shot| shot.chapter.is_some());
        let notches = &Vec::from_iter(chapters.map(|shot| shot.start.div_duration_f32(length)));
        let [in_words, _] = &say::shot_of(lesson.shot + 1, shots.len());
        let value = lesson.elapsed.div_duration_f64(length);
        match (Slider { label: say!("position"), value, in_words, notches }).show_at(ui, rect, y) {
            Some(Slide::To(part)) => self.send(LessonAction::Seek(length.mul_f64(part))),
            Some(Slide::By(steps)) => self.send(Action::Step(steps)),
            None => {}
        }
    }

    pub(super) fn lesson_tools(&self, lesson: &LessonStatus) -> Vec<Tool> {
        let is_puzzle = lesson.name == built_in::PUZZLES.0;
        let (number, shots) = (lesson.shot + 1, lesson.film.shots.len());
        let [count, short_count] = say::shot_of(number, shots).map(Widget::Text);
        let questions = Vec::from_iter(lesson.film.questions().map(|(shot, _)| shot));
        let [count, short_count] = match questions.iter().position(|&shot| shot == lesson.shot) {
            _ if is_puzzle => [Widget::Text(say!("puzzle-of", number, count = shots)), short_count],
            Some(index) if lesson.continuous => {
                let [_, short] = say::shot_of(index + 1, questions.len());
                [say!("question-of", number = index + 1, count = questions.len()), short].map(Widget::Text)
            }
            _ => [count, short_count],
        };
        let by_moves = |text: &str, count| {
            let button = Button::new(text).quiet().snug();
            Tool::button(Place::End, Rank::Useful, button, Action::StepMoves(count)).repeating().in_team(Team::Moves)
        };
        let autoplay = Button::new(say!("autoplay")).quiet().on(lesson.continuous);
        let is_asking = self.status.question.is_some();
        let count_rank = if is_asking { Rank::Useful } else { Rank::Core };
        let mut tools = vec![Tool::new(Place::End, count_rank, short_count).or_wider(Rank::Useful, count).apart()];
        if is_puzzle && !self.is_embedded {
            let map = Button::new(say!("all-puzzles")).with_icon(Icon::List);
            let map = if lesson.is_over { map.primary() } else { map };
            tools.push(Tool::icon_or_text(Place::End, [Rank::Core, Rank::Useful], map, Intent::Ask(Dialog::Puzzles)));
        } else {
            tools.push(Tool::new(Place::End, if is_asking { Rank::Nicety } else { Rank::Wanted }, chapters(lesson)));
        }
        if !is_asking {
            let autoplay =
                Tool::button(Place::End, Rank::Useful, autoplay, LessonAction::Continuous(!lesson.continuous));
            tools.extend([by_moves(say!("move-back"), -1), by_moves(say!("move-on"), 1), autoplay.repeating()]);
        }
        // An embedded lesson stays the figure that its author chose.
        if self.is_embedded {
            return tools;
        }
        if lesson.is_over && !is_puzzle {
            let (more, intent) = match course::unit_after(&lesson.name) {
                Some(name) => (say!("next-unit"), Intent::watch(name)),
                None if lesson.film.questions().next().is_some() => (say!("hand-in"), Intent::Ask(Dialog::HandIn)),
                None => (say!("more-lessons"), Intent::Ask(Dialog::Learn)),
            };
            tools.push(Tool::button(Place::End, Rank::Vital, Button::new(more).primary(), intent));
        }
        let edit = Button::icon(Icon::Camera, say!("edit-this-lesson")).on(self.state.shows(DrawerPage::Shots));
        tools.push(Tool::button(Place::End, Rank::Useful, edit, Intent::Open(DrawerPage::Shots)));
        let leave = Button::new(say!("leave")).with_icon(Icon::Close).labelled(say!("leave-the-lesson"));
        tools.push(Tool::icon_or_text(Place::End, [Rank::Vital, Rank::Wanted], leave, LessonAction::Leave));
        tools
    }
}

/// A lesson with no chapters lists its shots. The button keeps one text, so that the bar stands still.
fn chapters(lesson: &LessonStatus) -> Widget {
    let shots = || lesson.film.shots.iter().enumerate();
    let mut starts = Vec::from_iter(shots().filter_map(|(index, shot)| Some((shot.chapter.clone()?, index))));
    let label = if starts.is_empty() { say!("shots") } else { say!("chapters") };
    if starts.is_empty() {
        starts.extend(shots().map(|(index, shot)| (say::shot_label(index + 1, shot.start, None), index)));
    }
    let current = starts.iter().map(|(_, index)| *index).rfind(|index| *index <= lesson.shot);
    let choice = |(name, index)| (Button::new(name).on(current == Some(index)), LessonAction::GoToShot(index).into());
    Widget::Menu(Button::new(label).with_arrow(), starts.into_iter().map::<(Button, Intent), _>(choice).collect())
}
