//! What a shot asks, and what is seen of the answering.

use std::sync::Arc;
use std::time::Duration;

use super::{PuzzleSettings, Scenario, Shot};
use crate::puzzle::Position;
use crate::text::{RichText, grouped};

/// What stands for a blank in a lesson's code.
pub(crate) const BLANK: &str = "___";

#[derive(Debug)]
pub(crate) struct Question {
    /// What a learner's record knows it by.
    pub id: String,
    pub text: RichText,
    pub form: Form,
    pub hints: Vec<RichText>,
    /// What is said to the right answer, and to a wrong one that has no reply of its own.
    pub if_right: RichText,
    pub if_wrong: Option<RichText>,
    /// How long a film lets the viewer think.
    pub think: Duration,
    /// Whether a lesson that plays by itself stops for it.
    pub waits: bool,
}

/// Two readings of a file give two questions.
impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Debug)]
pub(crate) enum Form {
    /// The answer is an index.
    Choice {
        choices: Vec<Choice>,
        answer: usize,
    },
    Number {
        answer: u128,
        replies: Vec<(u128, RichText)>,
    },
    /// The game's puzzle leads from the position on screen to the one that is asked for.
    Position {
        game: Box<Scenario>,
        within: Option<u128>,
        is_rated: bool,
    },
    Code(Arc<Exercise>),
}

#[derive(Debug)]
pub(crate) struct Choice {
    pub text: RichText,
    pub reply: Option<RichText>,
    /// Shows on the tower what comes of it.
    pub playout: Option<Shot>,
}

/// Python to complete, to mend or to write.
#[derive(Debug)]
pub(crate) struct Exercise {
    /// It may have blanks.
    pub code: String,
    /// One right way to fill them.
    pub fills: Vec<String>,
    pub tiles: Vec<String>,
    pub solution: String,
    /// With none, the program must solve the puzzle at every size that is tried.
    pub cases: Vec<Case>,
    pub puzzle: PuzzleSettings,
}

/// A call, and its value as `print` writes it.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub call: String,
    pub value: String,
}

impl Exercise {
    pub fn has_blanks(&self) -> bool {
        !self.fills.is_empty()
    }
}

/// The code with these words in its blanks.
pub(crate) fn filled(code: &str, fills: &[String]) -> String {
    let fills = fills.iter().map(String::as_str).chain([""]);
    code.split(BLANK).zip(fills).flat_map(<[&str; 2]>::from).collect()
}

impl Exercise {
    /// Whether the author's solution has a function that names itself.
    pub fn is_recursive(&self) -> bool {
        let names = self.solution.lines().filter_map(|line| line.strip_prefix("def ")?.split_inclusive('(').next());
        names.into_iter().any(|name| self.solution.lines().any(|line| line.starts_with(' ') && line.contains(name)))
    }
}

impl Question {
    pub fn choices(&self) -> &[Choice] {
        if let Form::Choice { choices, .. } = &self.form { choices } else { &[] }
    }

    pub fn exercise(&self) -> Option<&Arc<Exercise>> {
        if let Form::Code(exercise) = &self.form { Some(exercise) } else { None }
    }

    pub fn game(&self) -> Option<&Scenario> {
        if let Form::Position { game, .. } = &self.form { Some(game) } else { None }
    }

    /// The position that is asked for.
    pub fn goal(&self) -> Option<&Position> {
        self.game().map(|game| game.puzzle.solver.goal())
    }

    /// The question, and each choice on a line of its own.
    pub fn with_choices(&self) -> RichText {
        let numbered = |(number, choice): (usize, &Choice)| {
            RichText::plain(&say!("choice-number", number)).followed_by(" ", &choice.text)
        };
        (1..).zip(self.choices()).map(numbered).fold(self.text.clone(), |all, line| all.followed_by("\n", &line))
    }

    /// What is said when the answer is given away. The picture shows a choice, a position or a program.
    pub fn explanation(&self) -> RichText {
        match &self.form {
            Form::Number { answer, .. } => {
                RichText::plain(&say!("the-answer-is", answer = grouped(*answer))).followed_by(" ", &self.if_right)
            }
            Form::Position { game, .. } if self.if_right.is_empty() => {
                RichText::plain(&say!("answer-takes-moves", moves = game.puzzle.count_in_words()))
            }
            _ => self.if_right.clone(),
        }
    }

    /// The same for where there is no picture. It leaves out a program.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn answer_in_words(&self) -> RichText {
        const MOST_MOVES_LISTED: u128 = 15;
        let answer = match &self.form {
            Form::Choice { choices, answer } => {
                RichText::plain(&say!("answer-is-choice", number = answer + 1)).followed_by(" ", &choices[*answer].text)
            }
            Form::Position { game, .. } if game.puzzle.shortest.total() <= MOST_MOVES_LISTED => {
                let moves = game.puzzle.shortest.moves_from(0).map(|step| format!("{}→{}", step.from, step.to));
                RichText::plain(&say!("answer-is-moves", moves = Vec::from_iter(moves).join(", ")))
            }
            Form::Code(exercise) if exercise.has_blanks() => {
                RichText::plain(&say!("answer-is-fills", fills = exercise.fills.join("; ")))
            }
            _ => RichText::default(),
        };
        answer.followed_by("\n", &self.explanation())
    }

    /// The hints, and what is said to wrong answers.
    pub fn replies_to_tries(&self) -> Vec<&RichText> {
        let mut replies = Vec::from_iter(self.hints.iter().chain(&self.if_wrong));
        replies.extend(self.choices().iter().filter_map(|choice| choice.reply.as_ref()));
        if let Form::Number { replies: to_numbers, .. } = &self.form {
            replies.extend(to_numbers.iter().map(|(_, reply)| reply));
        }
        replies
    }

    /// Every text that may be said in reply.
    pub fn replies(&self) -> Vec<RichText> {
        self.replies_to_tries().into_iter().cloned().chain([self.explanation()]).collect()
    }
}

/// How far the answering has got, in a film or under somebody's hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Answering {
    /// Whether it can be answered. If not, it answers itself.
    pub is_live: bool,
    /// Whether it has been answered rightly, or given away.
    pub is_settled: bool,
    /// The choices that have been tried in vain.
    pub ruled_out: Vec<usize>,
    /// The number that has been typed.
    pub entry: String,
    pub reply: Option<Reply>,
    /// In a film, the part of the time to think that is left.
    pub time_left: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reply {
    pub kind: ReplyKind,
    pub text: RichText,
    /// For a puzzle that has been solved: 1 to 3.
    pub stars: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplyKind {
    Right,
    Wrong,
    Hint,
    /// It is neither right nor wrong.
    Plain,
}

impl Reply {
    pub fn new(kind: ReplyKind, text: RichText) -> Self {
        Self { kind, text, stars: None }
    }

    /// With the word that says what kind it is, in emphasis.
    pub fn with_opening(&self) -> RichText {
        let mut opening = RichText::plain(match self.kind {
            ReplyKind::Right => say!("reply-right"),
            ReplyKind::Wrong => say!("reply-wrong"),
            ReplyKind::Hint => say!("reply-hint"),
            ReplyKind::Plain => "",
        });
        opening.0.iter_mut().for_each(|run| run.style.is_emphasised = true);
        opening.followed_by(" ", &self.text)
    }
}

impl Shot {
    pub fn question(&self) -> Option<&Arc<Question>> {
        self.scenario.look().question.as_ref()
    }

    /// As a film shows it: asked, and after a while answered.
    pub(super) fn answering(&self, time: Duration) -> Option<Answering> {
        let question = self.question()?;
        let is_settled = time >= self.asking;
        let left = self.asking.saturating_sub(time);
        Some(Answering {
            is_settled,
            reply: is_settled.then(|| Reply::new(ReplyKind::Plain, question.explanation())),
            time_left: if is_settled { 0.0 } else { left.div_duration_f32(self.asking) },
            ..Answering::default()
        })
    }
}
