//! What a page's scripts are told of a question, and how they answer it.

use serde_json::{Value, json};

use super::activity::Activity;
use super::asking::read_number;
use super::{Action, CodeAction, HandAction, Player, QuestionAction};
use crate::error::{Error, Result, refuse};
use crate::messages::Language;
use crate::puzzle::Pillar;
use crate::scenario::{Form, parse_moves};
use crate::text::{parse_whole, quoted};

impl Player {
    /// What `state().asking` holds.
    pub fn question_report(&self) -> Option<Value> {
        let asking = self.asking()?;
        let question = &asking.question;
        let kind = match question.form {
            Form::Choice { .. } => "choice",
            Form::Number { .. } => "number",
            Form::Position { .. } => "position",
            Form::Code(_) => "code",
        };
        Some(json!({
            "id": question.id,
            "question": question.text.to_string(),
            "kind": kind,
            "choices": Vec::from_iter(question.choices().iter().map(|choice| choice.text.to_string())),
            "tries": asking.tries,
            "answer": asking.last_answer.as_ref().map(|(answer, _)| answer),
            "right": asking.last_answer.as_ref().map(|(_, is_right)| is_right),
            "reply": asking.state.reply.as_ref().map(|reply| reply.text.to_string()),
            "settled": asking.state.is_settled,
        }))
    }

    /// A choice's number, a number, moves such as `AC AB`, a program, or a word on a line for each blank.
    pub fn answer_by_script(&mut self, value: &str) -> Result<()> {
        let Some(asking) = self.asking().filter(|asking| !asking.state.is_settled) else { refuse!("no-open-question") };
        let mut next = self.clone();
        match &asking.question.form {
            Form::Choice { choices, .. } => {
                let number = parse_whole(value).filter(|number| (1..=choices.len() as u128).contains(number));
                let refusal = || Error::input(say!("answer-is-no-choice", count = choices.len(), text = quoted(value)));
                next.try_apply(QuestionAction::Choose(number.ok_or_else(refusal)? as usize - 1).into())?;
            }
            Form::Number { .. } => {
                // A script means the same in every language.
                let number = Language::english().during(|| read_number(value));
                let number = number.map_err(|_| Error::input(say!("entry-is-no-number", text = quoted(value))))?;
                next.try_apply(QuestionAction::Type(number.to_string()).into())?;
                next.try_apply(QuestionAction::Check.into())?;
            }
            Form::Position { game, .. } => next.answer_with_moves(&parse_moves(value, game.puzzle.rules)?)?,
            Form::Code(_) => {
                if let Activity::Lesson(lesson) = &mut next.activity
                    && let Some(bench) = lesson.asking.as_mut().and_then(|asking| asking.workbench.as_mut())
                {
                    bench.take_up(value)?;
                }
                next.try_apply(CodeAction::Run { plays: true }.into())?;
            }
        }
        *self = next;
        Ok(())
    }

    fn answer_with_moves(&mut self, moves: &[[Pillar; 2]]) -> Result<()> {
        self.try_apply(Action::Restart)?;
        for &pillar in moves.as_flattened() {
            self.try_apply(HandAction::Touch(pillar).into())?;
        }
        if let Some(game) = self.activity.game_mut() {
            game.run.seek(game.run.scenario.end());
        }
        let tries = self.asking().map(|asking| asking.tries);
        self.tend_question();
        if self.asking().map(|asking| asking.tries) == tries {
            refuse!("moves-end-elsewhere");
        }
        Ok(())
    }
}
