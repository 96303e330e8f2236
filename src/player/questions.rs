//! What the viewer's actions do while a lesson asks, and what goes into their record.

use std::sync::Arc;

use super::activity::{Activity, Outcome};
use super::asking::Asking;
use super::coding::Standing;
use super::notebook::Entry;
use super::workbench::Workbench;
use super::{Action, CodeAction, Game, Origin, Player, Presentation, QuestionAction};
use crate::error::Result;
use crate::learner::{Deed, Record};
use crate::program::Verdict;
use crate::scenario::{Question, ReplyKind};
use crate::text::RichText;

/// What the controls show of a question that waits.
#[derive(Clone, Debug)]
pub(crate) struct QuestionStatus {
    pub question: Arc<Question>,
    pub is_settled: bool,
    pub has_hint: bool,
    pub workbench: Option<Workbench>,
}

impl Presentation {
    /// Puts the shot's question afresh, if it has one that is to wait.
    pub(super) fn ask(&mut self) {
        let shot = &self.film.shots[self.shot];
        let waits = |question: &&Arc<Question>| self.can_be_answered && (question.waits || !self.continuous);
        let was_asking = self.asking.is_some();
        self.asking = shot.question().filter(waits).cloned().map(Asking::new).map(Box::new);
        if was_asking || self.asking.is_some() {
            self.inside = self.asking.as_ref().and_then(|asking| asking.activity(shot).ok()?).map(Box::new);
        }
        let overrules = self.overrules.clone();
        if let Some(activity) = &mut self.inside {
            let _ = activity.change(&overrules);
        }
        self.time = self.time.min(self.stopping_time());
    }

    pub fn has_open_question(&self) -> bool {
        self.asking.as_ref().is_some_and(|asking| !asking.state.is_settled)
    }

    fn answer(&mut self, action: QuestionAction) -> Result<()> {
        let was_open = self.has_open_question();
        let Some(asking) = &mut self.asking else { return Ok(()) };
        asking.is_untouched = false;
        let shot = &self.film.shots[self.shot];
        match (action, &mut asking.workbench) {
            (QuestionAction::Continue, _) if !was_open => self.step(1),
            (QuestionAction::TryAgain, Some(bench)) => {
                bench.start_again();
                asking.deeds.push(Deed::Drafted(String::new()));
                self.apply_to_exercise(CodeAction::Edit(true))?;
            }
            (QuestionAction::TryAgain, None) => {
                self.time = shot.time_to_ask();
                self.ask();
            }
            (QuestionAction::Hint, _) => asking.give_hint(self.inside.as_mut().and_then(|inside| inside.game_mut()))?,
            (QuestionAction::GiveAway, Some(bench)) if was_open => {
                bench.show_solution()?;
                asking.give_away();
                self.apply_to_exercise(CodeAction::Edit(true))?;
            }
            (QuestionAction::GiveAway, None) if was_open => {
                asking.give_away();
                asking.deeds.push(Deed::Drafted(String::new()));
                self.play_answer();
            }
            (QuestionAction::Select(blank), Some(bench)) if blank < bench.fills.len() => bench.blank = blank,
            (QuestionAction::Fill(word), Some(bench)) => {
                bench.fill(&word);
                asking.deeds.push(Deed::Drafted(bench.draft()));
            }
            (action, _) => {
                asking.answer(action, shot)?;
                if was_open && asking.state.is_settled {
                    self.play_answer();
                }
            }
        }
        Ok(())
    }

    /// The rest of the shot shows the answer.
    fn play_answer(&mut self) {
        self.inside = None;
        self.time = self.film.shots[self.shot].asking;
        self.paused = false;
    }

    pub(super) fn has_exercise(&self) -> bool {
        self.asking.as_ref().is_some_and(|asking| asking.workbench.is_some())
    }

    pub(super) fn apply_to_exercise(&mut self, action: CodeAction) -> Result<()> {
        let (Some(asking), Some(Activity::Code(coding))) = (&mut self.asking, self.inside.as_deref_mut()) else {
            return Ok(());
        };
        let Some(bench) = &mut asking.workbench else { return Ok(()) };
        asking.is_untouched = false;
        match action {
            CodeAction::Type(text) => {
                bench.type_text(&text)?;
                asking.deeds.push(Deed::Drafted(bench.draft()));
            }
            CodeAction::Run { .. } => {
                coding.begin_run(bench.program()?, coding.asked_settings(), true)?;
                asking.state.reply = None;
            }
            CodeAction::Edit(is_editing) => {
                coding.is_editing = is_editing || coding.run.scenario.awaits_run();
                coding.run.pause();
            }
            CodeAction::Stop => coding.stop(),
            CodeAction::Ran(_, outcome) => {
                // The editor says why Python could not be started.
                let was_started = outcome.is_ok();
                coding
                    .take(outcome.map(|outcome| *outcome))
                    .or_else(|error| if was_started { Err(error) } else { Ok(()) })?;
                if let Standing::Marked(mark) = &coding.standing {
                    let source = coding.source.to_string();
                    let reason = RichText::plain(&mark.in_reply());
                    let is_untouched = source.trim() == bench.exercise.code.trim();
                    let lacks_recursion = mark.has_recursed == Some(false) && bench.exercise.is_recursive();
                    match mark.verdict {
                        Verdict::Unreadable => asking.reply(ReplyKind::Plain, reason),
                        // The author's reply is about a recursion.
                        Verdict::Correct if lacks_recursion => {
                            asking.judge(source, true, reason, None);
                            asking.reply(ReplyKind::Right, RichText::plain(say!("right-without-recursion")));
                        }
                        // To watch the question's own program fail is no attempt.
                        verdict if is_untouched && verdict != Verdict::Correct => {
                            asking.reply(ReplyKind::Plain, reason)
                        }
                        verdict => asking.judge(source, verdict == Verdict::Correct, reason, None),
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// While a question waits, some keys and buttons have other jobs. `None` if this one has its usual job.
    pub(super) fn steer_question(&mut self, action: &Action) -> Option<Outcome> {
        let is_open = self.has_open_question();
        self.asking.as_ref()?;
        let has_own_play = matches!(self.inside.as_deref(), Some(Activity::Code(coding)) if !coding.is_editing);
        let is_game = matches!(self.inside.as_deref(), Some(Activity::Game(_)));
        let is_presented = !self.continuous;
        let is_small_step = matches!(action, Action::StepMoves(_) | Action::Stride(_) | Action::StrideBack(_));
        match *action {
            Action::Step(1..) | Action::TogglePlay if is_presented && is_open && !has_own_play => {
                let _ = self.answer(QuestionAction::GiveAway);
            }
            Action::Step(count) => self.step(count),
            Action::Restart if is_game => return Some(self.steer_inside(action)),
            _ if has_own_play || (is_game && is_small_step) => return Some(self.steer_inside(action)),
            Action::TogglePlay if !is_open => self.step(1),
            // A step would give the answer away, which only a presenter may want.
            _ if is_small_step && (self.has_exercise() || (is_open && !is_presented)) => {}
            Action::TogglePlay | Action::Play | Action::Pause => {}
            _ => return None,
        }
        Some(Outcome::GoesOn)
    }
}

impl Player {
    pub fn asking(&self) -> Option<&Asking> {
        self.lesson()?.asking.as_deref()
    }

    pub fn question_status(&self) -> Option<QuestionStatus> {
        self.asking().map(|asking| QuestionStatus {
            question: asking.question.clone(),
            is_settled: asking.state.is_settled,
            has_hint: asking.has_hint(),
            workbench: asking.workbench.clone(),
        })
    }

    pub(super) fn apply_to_question(&mut self, action: QuestionAction) -> Result<()> {
        let Activity::Lesson(lesson) = &mut self.activity else { return Ok(()) };
        lesson.answer(action)
    }

    /// After anything has happened: judges a game that has ended, takes up a draft, and writes the record.
    pub(super) fn tend_question(&mut self) {
        let Activity::Lesson(lesson) = &mut self.activity else { return };
        if std::mem::replace(&mut lesson.can_be_answered, self.viewer.interactive) != self.viewer.interactive {
            lesson.ask();
        }
        let name = Record::name_of_lesson(&lesson.name);
        let Some(asking) = &mut lesson.asking else { return };
        let mut game = lesson.inside.as_mut().and_then(|inside| inside.game_mut());
        if let Some(answers) = self.notebook.record.answers(&name, &asking.question.id).filter(|_| asking.is_untouched)
        {
            asking.best = answers.best;
            if !answers.draft.is_empty() && lesson.origin != Origin::Draft {
                asking.take_up(&answers.draft, game.as_deref_mut());
            }
        }
        if let Some(game) = game {
            asking.keep_game(game);
            asking.judge_game(game);
        }
        // An author who tries a question of their own is no learner.
        for deed in asking.deeds.drain(..).filter(|_| lesson.origin != Origin::Draft) {
            self.notebook.add(Entry::Deed { lesson: name.clone(), question: asking.question.id.clone(), deed });
        }
    }
}

impl Asking {
    /// A draft that no longer fits the question is passed over.
    fn take_up(&mut self, draft: &str, game: Option<&mut Game>) {
        self.is_untouched = false;
        if let Some(bench) = &mut self.workbench {
            let _ = bench.take_up(draft);
        }
        let Some((game, saved)) = game.zip(serde_json::from_str(draft).ok()) else { return };
        if let Ok(resumed) = Game::resumed(game.run.clone(), &saved)
            && resumed.run.scenario.plan.start() == game.run.scenario.plan.start()
        {
            self.was_given_moves = resumed.help.hints > 0;
            *game = resumed;
        }
    }

    /// Each move makes a new plan. What was said before it is then out of date, unless it was the author's hint.
    fn keep_game(&mut self, game: &Game) {
        let plan = &game.run.scenario.plan;
        let earlier = self.drafted.replace(plan.clone());
        if earlier.is_none_or(|earlier| earlier.is(plan)) || self.state.is_settled {
            return;
        }
        self.is_untouched = false;
        let hints = &self.question.hints;
        self.state.reply.take_if(|reply| !hints.contains(&reply.text));
        self.deeds.push(Deed::Drafted(serde_json::to_string(&game.saved()).unwrap_or_default()));
    }
}
