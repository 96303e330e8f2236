//! A question while it waits for the viewer: their tries, the hints, and the replies.

use std::sync::Arc;
use std::time::Duration;

use super::activity::Activity;
use super::workbench::Workbench;
use super::{Game, QuestionAction, Run, Subject};
use crate::error::{Result, refuse};
use crate::learner::{Deed, Rating};
use crate::puzzle::{Disc, Plan, Position};
use crate::scenario::{Answering, Form, Lane, Question, Reply, ReplyKind, Shot};
use crate::text::{RichText, grouped, in_neutral_form, parse_whole, quoted, say, with_narrow_signs};

/// So many moves of the shortest way are searched for the one to aim at.
const MOST_MOVES_AHEAD: usize = 10_000;

#[derive(Clone)]
pub(crate) struct Asking {
    pub question: Arc<Question>,
    pub state: Answering,
    pub tries: u32,
    /// Whether the number in the field has been checked, so that a digit begins another.
    is_entry_judged: bool,
    /// The latest answer, and whether it was right.
    pub last_answer: Option<(String, bool)>,
    /// How many of the author's hints have been given.
    hints_given: usize,
    /// In a game: where the viewer has last been told what to aim for, and whether they have been told a move.
    aimed_from: Option<Position>,
    pub(super) was_given_moves: bool,
    /// The moves of the game that was last judged, or last kept as a draft.
    pub(super) judged: Option<Plan>,
    pub(super) drafted: Option<Plan>,
    /// The viewer's best from earlier visits.
    pub(super) best: Option<Rating>,
    /// Whether nothing has been done yet, so that an earlier draft may be taken up.
    pub(super) is_untouched: bool,
    pub workbench: Option<Workbench>,
    /// A wrong answer that is being played out, and the time into it.
    playout: Option<(Shot, Duration)>,
    /// What has yet to go into the viewer's record.
    pub(super) deeds: Vec<Deed>,
}

impl Asking {
    pub(super) fn new(question: Arc<Question>) -> Self {
        Self {
            workbench: question.exercise().cloned().map(Workbench::new),
            question,
            state: Answering { is_live: true, ..Answering::default() },
            tries: 0,
            is_entry_judged: false,
            last_answer: None,
            hints_given: 0,
            aimed_from: None,
            was_given_moves: false,
            judged: None,
            drafted: None,
            best: None,
            is_untouched: true,
            playout: None,
            deeds: Vec::new(),
        }
    }

    /// What the viewer answers with, if not with words.
    pub(super) fn activity(&self, shot: &Shot) -> Result<Option<Activity>> {
        if let Some(game) = self.question.game() {
            return Ok(Some(Activity::Game(Game::from_playhead(Run::new(Subject::Borrowed, game.clone())?))));
        }
        self.workbench.as_ref().map(|bench| bench.coding(&shot.scenario.settings).map(Activity::Code)).transpose()
    }

    pub fn has_hint(&self) -> bool {
        !self.state.is_settled && (self.question.game().is_some() || !self.question.hints.is_empty())
    }

    pub(super) fn is_playing_out(&self) -> bool {
        self.playout.as_ref().is_some_and(|(shot, time)| *time < shot.duration)
    }

    pub(super) fn playout_lane(&self) -> Option<Lane> {
        self.playout.as_ref().map(|(shot, time)| shot.lane((*time).min(shot.duration)))
    }

    pub(super) fn advance(&mut self, time: Duration) {
        if let Some((_, elapsed)) = &mut self.playout {
            *elapsed += time;
        }
    }

    pub(super) fn reply(&mut self, kind: ReplyKind, text: RichText) {
        self.state.reply = Some(Reply::new(kind, text));
    }

    /// Counts an answer. `remark` is said before the author's own reply.
    pub(super) fn judge(&mut self, answer: String, is_right: bool, remark: RichText, rating: Option<Rating>) {
        let question = self.question.clone();
        let own = if is_right { Some(&question.if_right) } else { question.if_wrong.as_ref() };
        let text = remark.followed_by(" ", own.unwrap_or(&RichText::default()));
        let kind = if is_right { ReplyKind::Right } else { ReplyKind::Wrong };
        self.state.reply = Some(Reply { kind, text, stars: rating.map(|rating| rating.stars) });
        if self.state.is_settled {
            return;
        }
        self.state.is_settled = is_right;
        self.tries += 1;
        self.last_answer = Some((answer.clone(), is_right));
        self.playout = None;
        self.deeds.push(Deed::Answered { answer, is_right, rating });
    }

    /// For a choice or a number.
    pub(super) fn answer(&mut self, action: QuestionAction, shot: &Shot) -> Result<()> {
        let question = self.question.clone();
        match (action, &question.form) {
            _ if self.state.is_settled => {}
            (QuestionAction::Choose(index), Form::Choice { choices, .. }) if self.state.ruled_out.contains(&index) => {
                self.reply(ReplyKind::Wrong, choices[index].reply.clone().unwrap_or_default());
                self.play_out(choices[index].playout.clone());
            }
            (QuestionAction::Choose(index), Form::Choice { choices, answer }) if index < choices.len() => {
                let choice = &choices[index];
                let is_right = index == *answer;
                let remark = choice.reply.clone().filter(|_| !is_right).unwrap_or_default();
                self.judge((index + 1).to_string(), is_right, remark, None);
                if !is_right {
                    self.state.ruled_out.push(index);
                    self.play_out(choice.playout.clone());
                }
            }
            (QuestionAction::Type(text), Form::Number { .. }) => self.state.entry = text,
            (QuestionAction::Digit(digit), Form::Number { .. }) => {
                let entry = &mut self.state.entry;
                if std::mem::take(&mut self.is_entry_judged) {
                    entry.clear();
                }
                match digit.and_then(|digit| char::from_digit(digit, 10)) {
                    Some(digit) => entry.push(digit),
                    None => _ = entry.pop(),
                }
            }
            (QuestionAction::Check, Form::Number { answer, replies }) => {
                let number = read_number(&self.state.entry)?;
                self.is_entry_judged = true;
                let own_reply = replies.iter().find(|(wrong, _)| *wrong == number).map(|(_, reply)| reply.clone());
                self.judge(number.to_string(), number == *answer, RichText::default(), None);
                if let Some(reply) = own_reply {
                    self.reply(ReplyKind::Wrong, reply);
                }
                self.play_out(shot.cut_short(*answer, number));
            }
            _ => {}
        }
        Ok(())
    }

    fn play_out(&mut self, shot: Option<Shot>) {
        self.playout = shot.map(|shot| (shot, Duration::ZERO));
    }

    pub(super) fn give_away(&mut self) {
        self.state.is_settled = true;
        self.playout = None;
        self.reply(ReplyKind::Plain, self.question.explanation());
        self.deeds.push(Deed::WasShown);
    }

    /// The author's hints come first. Then a game says what to aim for, and only after that the move.
    pub(super) fn give_hint(&mut self, game: Option<&mut Game>) -> Result<()> {
        let hints = &self.question.hints;
        let text = match game {
            _ if !self.has_hint() => return Ok(()),
            Some(game) if self.hints_given >= hints.len() => self.hint_in(game)?,
            _ => hints[self.hints_given % hints.len()].clone(),
        };
        self.hints_given += 1;
        self.reply(ReplyKind::Hint, text);
        self.deeds.push(Deed::TookHint);
        Ok(())
    }

    fn hint_in(&mut self, game: &mut Game) -> Result<RichText> {
        let position = game.run.position();
        let way = game.way_on()?;
        let moves = Vec::from_iter(way.moves_from(0).take(MOST_MOVES_AHEAD));
        let Some(&next) = moves.first() else { refuse!("already-there") };
        if self.aimed_from.replace(position.clone()) == Some(position) {
            self.was_given_moves = true;
            game.give_hint()?;
            return Ok(in_its_colour(&say!("sentence", sentence = say::next_move(next)), next.disc));
        }
        // Of the largest disc's moves, this is the first.
        let aim = *moves.iter().rev().max_by_key(|step| step.disc.size()).unwrap_or(&next);
        let words = if aim == next {
            say!("aim-is-ready", disc = aim.disc)
        } else {
            say!("aim-at-move", disc = aim.disc, from = aim.from, to = aim.to)
        };
        Ok(in_its_colour(&words, aim.disc))
    }

    /// Judges a game that has come to the position that was asked for.
    pub(super) fn judge_game(&mut self, game: &Game) {
        let Form::Position { game: task, within, is_rated } = &self.question.clone().form else { return };
        let plan = &game.run.scenario.plan;
        let is_judged = self.judged.as_ref().is_some_and(|judged| judged.is(plan));
        if is_judged || self.state.is_settled || !game.run.has_finished() {
            return;
        }
        self.judged = Some(plan.clone());
        let moves = plan.total();
        let fewest = task.puzzle.shortest.total();
        let is_right = within.is_none_or(|most| moves <= most);
        let rating = (is_right && *is_rated).then(|| Rating::of(moves, fewest, self.was_given_moves));
        let counted = say::moves(moves);
        let mut remark = match rating {
            _ if !is_right => say!("too-many-moves", moves = counted),
            None => String::new(),
            Some(_) if moves > fewest => say!("solved-above-minimum", moves = counted, fewest = grouped(fewest)),
            Some(_) if self.was_given_moves => say!("solved-with-hints", moves = counted),
            Some(_) => say!("solved-in-minimum", moves = counted),
        };
        if let Some((now, best)) = rating.zip(self.best).filter(|(now, best)| now.moves != best.moves) {
            let best = grouped(best.moves.into());
            let record = if Some(now.moves) < self.best.map(|best| best.moves) {
                say!("new-best", best)
            } else {
                say!("your-best", best)
            };
            remark = format!("{remark} {record}");
        }
        let answer = plan.moves_from(0).take(MOST_MOVES_AHEAD).map(|step| format!("{}{}", step.from, step.to));
        self.judge(Vec::from_iter(answer).join(" "), is_right, RichText::plain(&remark), rating);
        self.deeds.push(Deed::Drafted(String::new()));
    }
}

/// The discs have no numbers on them, so the words that name one are given its colour.
fn in_its_colour(words: &str, disc: Disc) -> RichText {
    let number = disc.to_string();
    let Some(end) = words.find(&number).map(|start| start + number.len()) else { return RichText::plain(words) };
    let before = &words[..end - number.len()];
    let name = say!("one-disc", disc).replace(&number, "");
    let start = before.len().saturating_sub(name.len());
    let start = if before.get(start..).is_some_and(|own| own.to_lowercase() == name.to_lowercase()) {
        start
    } else {
        before.len()
    };
    let mut name = RichText::plain(&words[start..end]);
    name.0.iter_mut().for_each(|run| run.style.disc = Some(disc.size()));
    RichText([RichText::plain(&words[..start]).0, name.0, RichText::plain(&words[end..]).0].concat())
}

/// People type a unit or a full stop after a number.
pub(super) fn read_number(entry: &str) -> Result<u128> {
    let entry = &with_narrow_signs(entry);
    let without_unit = entry.trim().trim_end_matches(|last: char| last.is_alphabetic() || " .!".contains(last));
    let words =
        entry.trim().strip_prefix(without_unit).unwrap_or_default().trim_matches([' ', '.', '!']).to_lowercase();
    // "1 thousand" is not 1.
    let is_plain_unit = say!("units-of-answers").split(' ').chain([""]).any(|unit| unit.to_lowercase() == words);
    match parse_whole(&in_neutral_form(without_unit)?).filter(|_| is_plain_unit) {
        Some(number) => Ok(number),
        None if entry.trim().is_empty() => refuse!("type-a-number"),
        None => refuse!("entry-is-no-number", text = quoted(entry)),
    }
}
