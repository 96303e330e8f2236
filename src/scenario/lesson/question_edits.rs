//! A shot's question in the lesson editor: its texts as they are written, and the changes to them.

use std::time::Duration;

use toml_edit::{Array, Item, Table, TableLike, Value, value};

use super::keys::{as_value, has_key, item_in, remove_key, set_text, set_value, spelling_in};
use crate::error::{Result, refuse};
use crate::scenario::Shot;
use crate::text::{describe_position, parse_whole, write_stacks};

/// A shot that has a `duration` gets this much more, for the asking.
const TIME_FOR_ASKING: Duration = Duration::from_secs(12);

const FUNCTION_WITH_BLANKS: &str = r#"def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, ___, ___)
    move(n, source, target)
    hanoi(n - 1, ___, target, ___)

hanoi(3, "A", "C", "B")
"#;

#[derive(Clone, Copy, Debug)]
pub(crate) enum QuestionKind {
    Choices,
    Number,
    Position,
    Code,
}

/// Choices, replies and hints are counted from 0.
#[derive(Clone, Debug)]
pub(crate) enum QuestionEdit {
    Add(QuestionKind),
    Remove,
    Text(String),
    Answer(String),
    Choice(usize, String),
    AddChoice,
    RemoveChoice(usize),
    Reply(usize, String),
    /// An empty text removes it.
    Hint(usize, String),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct WrittenQuestion {
    pub text: String,
    pub answer: String,
    pub choices: Vec<String>,
    pub why: Vec<String>,
    pub hints: Vec<String>,
}

impl WrittenQuestion {
    /// It is empty if the shot has none.
    pub(super) fn of(shot: &Table) -> Self {
        let Some(ask) = item_in(shot, "ask").and_then(Item::as_table_like) else { return Self::default() };
        Self {
            text: texts(ask, "question").join(" "),
            answer: texts(ask, "answer").concat(),
            choices: texts(ask, "choices"),
            why: texts(ask, "why"),
            hints: texts(ask, "hints"),
        }
    }
}

/// A list, or a single value as a list of one.
fn texts(ask: &dyn TableLike, name: &str) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), String::from);
    match spelling_in(ask, name).and_then(|key| ask.get(&key)?.as_value()) {
        Some(Value::Array(list)) => list.iter().map(text).collect(),
        single => Vec::from_iter(single.map(text)),
    }
}

/// A list with nothing but empty texts is removed.
fn change_list(ask: &mut dyn TableLike, name: &str, change: impl FnOnce(&mut Vec<String>)) {
    let mut list = texts(ask, name);
    change(&mut list);
    if list.iter().any(|text| !text.is_empty()) {
        set_value(ask, name, Array::from_iter(list).into());
    } else if let Some(key) = spelling_in(ask, name) {
        ask.remove(&key);
    }
}

/// The list is first made at least `length` long.
fn put(list: &mut Vec<String>, length: usize, index: usize, text: &str) {
    list.resize(list.len().max(length).max(index + 1), String::new());
    list[index] = text.trim().into();
}

impl QuestionEdit {
    /// `table` is the shot's.
    pub(super) fn apply(&self, table: &mut Table, shot: &Shot) -> Result<()> {
        match self {
            Self::Add(kind) => return add_question(*kind, table, shot),
            Self::Remove => remove_key(table, "ask"),
            _ => {}
        }
        let ask = spelling_in(table, "ask").and_then(|key| table.get_mut(&key)?.as_table_like_mut());
        let Some(ask) = ask else { return Ok(()) };
        let choices = texts(ask, "choices").len();
        match self {
            Self::Text(text) => set_value(ask, "question", text.trim().into()),
            Self::Answer(text) => set_value(ask, "answer", as_value(text.trim())),
            Self::Choice(index, text) => change_list(ask, "choices", |list| put(list, 0, *index, text)),
            Self::Reply(index, text) => change_list(ask, "why", |list| put(list, choices, *index, text)),
            Self::Hint(index, text) => change_list(ask, "hints", |list| {
                put(list, 0, *index, text);
                list.retain(|hint| !hint.is_empty());
            }),
            Self::AddChoice => {
                change_list(ask, "choices", |list| list.push(say!("new-choice", number = choices + 1)));
                for name in ["why", "plays"] {
                    change_list(ask, name, |list| list.push(String::new()));
                }
            }
            Self::RemoveChoice(index) => remove_choice(ask, *index)?,
            Self::Add(_) | Self::Remove => {}
        }
        Ok(())
    }
}

fn remove_choice(ask: &mut dyn TableLike, index: usize) -> Result<()> {
    let right = parse_whole(&texts(ask, "answer").concat()).unwrap_or_default() as usize;
    if right == index + 1 {
        refuse!("right-choice-stays");
    }
    if right > index {
        set_value(ask, "answer", (right as i64 - 1).into());
    }
    for name in ["choices", "why", "plays"] {
        change_list(ask, name, |list| _ = (index < list.len()).then(|| list.remove(index)));
    }
    Ok(())
}

/// It is whole from the start, so that the lesson can always be shown and saved.
fn add_question(kind: QuestionKind, table: &mut Table, shot: &Shot) -> Result<()> {
    let mut ask = Table::new();
    let moves = shot.until.played.abs_diff(shot.from.played);
    match kind {
        QuestionKind::Choices => {
            ask["question"] = value(say!("new-question"));
            ask["choices"] = value(Array::from_iter([1, 2].map(|number| say!("new-choice", number))));
            ask["answer"] = value(1);
        }
        QuestionKind::Number => {
            ask["question"] = value(if moves > 0 { say!("how-many-moves") } else { say!("new-question") });
            ask["answer"] = value(as_value(&moves.to_string()));
        }
        QuestionKind::Position if moves == 0 => refuse!("shot-plays-nothing"),
        QuestionKind::Position => {
            let position = shot.scenario.plan.position_at(shot.until.played);
            ask["question"] = value(say!("reach-the-position", position = describe_position(&position)));
            ask["reach"] = value(write_stacks(&position.pieces()));
        }
        QuestionKind::Code => {
            ask["question"] = value(say!("finish-the-function"));
            ask["code"] = value(FUNCTION_WITH_BLANKS);
            ask["fills"] = value(Array::from_iter(["spare", "target", "spare", "source"]));
            ask["tiles"] = value(Array::from_iter(["source", "target", "spare"]));
        }
    }
    // Rewording it then loses nobody's answers.
    ask["id"] = value(format!("q{:06x}", fastrand::u32(..1 << 24)));
    if has_key(table, "duration") && shot.duration < TIME_FOR_ASKING {
        set_text(table, "duration", &format!("{}s", (shot.duration + TIME_FOR_ASKING).as_secs_f64()));
    }
    remove_key(table, "ask");
    table["ask"] = Item::Table(ask);
    Ok(())
}
