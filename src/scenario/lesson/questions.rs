//! Reads the section `[shot.ask]`.

use std::sync::Arc;
use std::time::Duration;

use super::own_moves::{MAX_OWN_MOVES, write_moves};
use super::section::{Section, short};
use super::shots::{Opening, SHOT_KEYS, play_own_moves};
use super::{Lesson, Located};
use crate::error::{Error, Result, refuse};
use crate::puzzle::Position;
use crate::scenario::change::switch;
use crate::scenario::question::{BLANK, Case, Choice, Exercise, Form, Question, filled};
use crate::scenario::{Film, HudPanel, PuzzleSettings, Scenario, Settings, Shot, Target};
use crate::text::{RichText, grouped, parse_stacks, parse_whole, quoted};
use crate::timeline::{At, Playhead, Speed, parse_duration};

const COMMON_KEYS: [&str; 6] = ["question", "id", "why", "hints", "think", "waits"];

/// Each form's keys. The first of them says that it is that form.
const CHOICE_KEYS: &[&str] = &["choices", "answer", "plays"];
const POSITION_KEYS: &[&str] = &["reach", "within"];
const CODE_KEYS: &[&str] = &["code", "fills", "tiles", "solution", "cases"];
const NUMBER_KEYS: &[&str] = &["answer", "replies"];

const MAX_CHOICES: usize = 6;

/// Of hints, replies, blanks, tiles and cases.
const MAX_ITEMS: usize = 16;
const MAX_CODE_LINES: usize = 40;

const USUAL_THINKING: Duration = Duration::from_secs(5);

/// A wrong answer is played out at this speed, after this rest.
const PLAYOUT_SPEED: Speed = Speed::ONE;
const BEFORE_PLAYOUT: Duration = Duration::from_millis(300);

impl Lesson {
    /// `opening` is how its shot begins.
    pub(super) fn read_question(&mut self, shot: &Section, opening: &Opening) -> Result<Option<Arc<Question>>> {
        let Some(ask) = &shot.table("ask") else {
            if shot.has("ask") {
                refuse!("ask-needs-section", place = shot.place_of("ask"));
            }
            return Ok(None);
        };
        let forms = [CHOICE_KEYS, POSITION_KEYS, CODE_KEYS, NUMBER_KEYS];
        if let Some(key) = SHOT_KEYS.iter().find(|key| ask.has(key)) {
            refuse!("key-is-under-ask", place = ask.place_of(key), key);
        }
        ask.allow_only(&[&COMMON_KEYS[..], &forms.concat()].concat())?;
        let Some(own_keys) = forms.into_iter().find(|keys| ask.has(keys[0])) else {
            refuse!("question-has-no-answer", place = ask.place_of(""));
        };
        if let Some(key) = forms.concat().into_iter().find(|key| ask.has(key) && !own_keys.contains(key)) {
            refuse!("key-of-other-form", place = ask.place_of(key), key, form = own_keys[0]);
        }
        let index = Some(self.film.shots.len());
        let Some(text) = self.drawn_text(ask, "question", index)?.filter(|text| !text.is_empty()) else {
            refuse!("question-has-no-text", place = ask.place_of("question"));
        };
        let why = self.drawn_texts(ask, "why")?;
        let form = match own_keys[0] {
            "choices" => self.read_choices(ask, &why, opening)?,
            _ if why.len() > 2 => refuse!("why-has-two-replies", place = ask.place_of("why")),
            "reach" => read_position(ask, opening)?,
            "code" => Form::Code(Arc::new(self.read_exercise(ask, &opening.scenario)?)),
            _ => self.read_number(ask)?,
        };
        let (if_right, if_wrong) = match &form {
            Form::Choice { answer, .. } => (why.get(*answer), None),
            _ => (why.first(), why.get(1)),
        };
        Ok(Some(Arc::new(Question {
            id: self.read_id(ask, &text)?,
            text,
            hints: self.drawn_texts(ask, "hints")?,
            if_right: if_right.cloned().unwrap_or_default(),
            if_wrong: if_wrong.cloned(),
            think: ask.read("think", parse_duration)?.unwrap_or(USUAL_THINKING).min(Film::MAX_LENGTH),
            waits: ask.read("waits", switch)?.unwrap_or(true),
            form,
        })))
    }

    /// Without an `id`, a question is known by its words, and by a number too if they have been asked before.
    fn read_id(&self, ask: &Section, text: &RichText) -> Result<String> {
        let original = self.translating.as_ref().and_then(|own| own.original.shots.get(self.film.shots.len()));
        if let Some(question) = original.and_then(Shot::question) {
            return Ok(question.id.clone());
        }
        let is_taken = |id: &str| self.film.questions().any(|(_, question)| question.id == id);
        match ask.read("id", short)? {
            Some(id) if is_taken(&id) => refuse!("question-id-twice", place = ask.place_of("id"), id = quoted(&id)),
            Some(id) => Ok(id),
            None if is_taken(&text.to_string()) => Ok(format!("{text} ({})", self.film.shots.len() + 1)),
            None => Ok(text.to_string()),
        }
    }

    fn drawn_texts(&mut self, section: &Section, key: &str) -> Result<Vec<RichText>> {
        let texts = section.texts(key)?;
        check_count(section, key, texts.len())?;
        let shot = Some(self.film.shots.len());
        for text in &texts {
            self.texts.push(Located { place: section.place_of(key), value: text.characters() });
            let disc = text.largest_disc().map(|size| (Target::Discs(size, size), shot));
            self.targets.extend(disc.map(|value| Located { place: section.place_of(key), value }));
        }
        Ok(texts)
    }

    fn read_choices(&mut self, ask: &Section, why: &[RichText], opening: &Opening) -> Result<Form> {
        let texts = self.drawn_texts(ask, "choices")?;
        let count = texts.len();
        let is_repeated = |index: usize| texts[..index].contains(&texts[index]);
        if !(2..=MAX_CHOICES).contains(&count) || texts.iter().any(RichText::is_empty) || (0..count).any(is_repeated) {
            refuse!("choice-count", place = ask.place_of("choices"), limit = MAX_CHOICES);
        }
        let answer = ask.read("answer", |text| match parse_whole(text) {
            Some(number) if (1..=count as u128).contains(&number) => Ok(number as usize - 1),
            _ => refuse!("answer-is-no-choice", count, text = quoted(text)),
        })?;
        let Some(answer) = answer else { refuse!("choices-need-answer", place = ask.place_of("choices"), count) };
        check_choice_by_its_value(ask, &texts, answer)?;
        let play = |moves: &String| (!moves.trim().is_empty()).then(|| playout(moves, opening)).transpose();
        let playouts: Vec<_> = ask.read_list("plays", |plays| plays.iter().map(play).collect())?.unwrap_or_default();
        for (key, given) in [("why", why.len()), ("plays", playouts.len())] {
            if ask.has(key) && given != count {
                refuse!("one-for-each-choice", place = ask.place_of(key), key, count, given);
            }
        }
        let choice = |(index, text)| Choice {
            text,
            reply: why.get(index).filter(|reply: &&RichText| !reply.is_empty()).cloned(),
            playout: playouts.get(index).cloned().flatten(),
        };
        Ok(Form::Choice { choices: texts.into_iter().enumerate().map(choice).collect(), answer })
    }

    fn read_number(&mut self, ask: &Section) -> Result<Form> {
        let number = |text: &str| {
            parse_whole(text).ok_or_else(|| Error::input(say!("answer-is-no-number", text = quoted(text))))
        };
        let answer = ask.read("answer", number)?.unwrap_or_default();
        let mut replies = Vec::new();
        if let Some(table) = table_in(ask, "replies")? {
            for key in table.keys() {
                let wrong = number(key).map_err(|error| error.within(table.place_of(key)))?;
                if wrong == answer {
                    refuse!("reply-to-right-number", place = table.place_of(key));
                }
                replies.extend(self.drawn_text(&table, key, Some(self.film.shots.len()))?.map(|text| (wrong, text)));
            }
        }
        Ok(Form::Number { answer, replies })
    }

    fn read_exercise(&mut self, ask: &Section, scenario: &Scenario) -> Result<Exercise> {
        let code = ask.read("code", |text| program_text(text, ask))?.unwrap_or_default();
        let words =
            |key| ask.read_list(key, |words| words.iter().map(|word| one_line(word)).collect::<Result<Vec<_>>>());
        let fills = words("fills")?.unwrap_or_default();
        let tiles = words("tiles")?.unwrap_or_default();
        let blanks = code.matches(BLANK).count();
        check_count(ask, "code", blanks)?;
        check_count(ask, "tiles", tiles.len())?;
        if fills.len() != blanks {
            refuse!("one-fill-for-each-blank", place = ask.place_of("fills"), blanks, given = fills.len());
        }
        if let Some(fill) = fills.iter().find(|fill| !tiles.is_empty() && !tiles.contains(fill)) {
            let twin = tiles.iter().find(|tile| tile.replace(' ', "") == fill.replace(' ', ""));
            let hint = twin.map_or(String::new(), |name| say!("did-you-mean", name));
            refuse!("fill-is-no-tile", place = ask.place_of("fills"), fill = quoted(fill), hint);
        }
        let solution = match ask.read("solution", |text| program_text(text, ask))? {
            None if blanks > 0 => filled(&code, &fills),
            Some(solution) if blanks == 0 => solution,
            _ => refuse!("blanks-or-solution", place = ask.place_of("solution")),
        };
        let mut cases = Vec::new();
        if let Some(table) = table_in(ask, "cases")? {
            for call in table.keys() {
                let value = table.read(call, short)?.unwrap_or_default();
                cases.push(Case { call: one_line(call).map_err(|error| error.within(table.place_of(call)))?, value });
            }
        }
        let puzzle = &scenario.puzzle;
        if cases.is_empty() && !puzzle.is_tower_trip() {
            refuse!("exercise-needs-tower", place = ask.place_of("code"));
        }
        self.texts.push(Located { place: ask.place_of("code"), value: format!("{code}{solution}{}", tiles.concat()) });
        let puzzle = PuzzleSettings {
            discs: None,
            start: None,
            goal: None,
            from: Some(puzzle.from),
            to: Some(puzzle.to),
            pillars: Some(puzzle.rules.pillars),
            ..scenario.settings.puzzle.clone()
        };
        Ok(Exercise { code, fills, tiles, solution, cases, puzzle })
    }
}

fn check_count(section: &Section, key: &str, count: usize) -> Result<()> {
    if count > MAX_ITEMS {
        refuse!("too-many-in-question", place = section.place_of(key), key, limit = MAX_ITEMS);
    }
    Ok(())
}

fn table_in<'a>(ask: &Section<'a>, key: &str) -> Result<Option<Section<'a>>> {
    let table = ask.table(key);
    if table.is_none() && ask.has(key) {
        refuse!("key-needs-table", place = ask.place_of(key), key);
    }
    check_count(ask, key, table.as_ref().map_or(0, |table| table.keys().len()))?;
    Ok(table)
}

/// With the choices 2, 3 and 4, `answer = 3` may mean the 3.
fn check_choice_by_its_value(ask: &Section, choices: &[RichText], answer: usize) -> Result<()> {
    let number = answer + 1;
    let with_that_value = choices.iter().position(|choice| parse_whole(&choice.to_string()) == Some(number as u128));
    if with_that_value.is_some_and(|index| index != answer) {
        refuse!("answer-is-ambiguous", place = ask.place_of("answer"), number);
    }
    Ok(())
}

fn one_line(text: &str) -> Result<String> {
    match short(text)? {
        line if line.is_empty() || line.contains('\n') => refuse!("needs-one-line"),
        line => Ok(line),
    }
}

/// A line that is only a comment is translated.
fn program_text(text: &str, ask: &Section) -> Result<String> {
    let lines = Vec::from_iter(text.trim_start_matches('\n').trim_end().lines().map(str::trim_end));
    if lines.len() > MAX_CODE_LINES {
        refuse!("exercise-too-long", limit = MAX_CODE_LINES);
    }
    for line in &lines {
        short(line)?;
    }
    if text.contains(&format!("{BLANK}_")) {
        refuse!("blank-too-long");
    }
    let translated = |line: &str| match line.split_once("# ") {
        Some((indent, comment)) if indent.trim().is_empty() && !comment.contains(BLANK) => {
            format!("{indent}# {}", ask.translated(comment.into()).replace('\n', " ").replace(BLANK, "…"))
        }
        _ => line.into(),
    };
    Ok(lines.iter().map(|line| format!("{}\n", translated(line).replace('\t', "    "))).collect())
}

/// A shot of these moves, from where the question is asked.
fn playout(moves: &str, opening: &Opening) -> Result<Shot> {
    if opening.scenario.program.is_some() {
        refuse!("question-over-program");
    }
    if opening.scenario.look().shown().has(HudPanel::Recursion) {
        refuse!("plays-beside-code");
    }
    let mut opening = opening.clone();
    opening.scenario.settings.speed = PLAYOUT_SPEED;
    let attempts = play_own_moves(moves, &mut opening)?;
    let legal = attempts.iter().filter(|fault| fault.is_none()).count() as u128;
    let mut shot = Shot::new(opening.scenario, opening.from, Playhead::at(opening.from.played + legal));
    shot.attempts = attempts;
    shot.wait = BEFORE_PLAYOUT;
    shot.fit(None).map_err(|_| Error::input(say!("own-move-count", limit = MAX_OWN_MOVES)))?;
    Ok(shot)
}

fn read_position(ask: &Section, opening: &Opening) -> Result<Form> {
    let scenario = &opening.scenario;
    let game = ask.read("reach", |text| {
        if scenario.program.is_some() || scenario.only_puzzle().is_none() {
            refuse!("question-over-program");
        }
        if opening.from.billionths > 0 {
            refuse!("disc-in-the-air");
        }
        game_for(text, scenario, &scenario.plan.position_at(opening.from.played))
    })?;
    let game = Box::new(game.expect("the key is there"));
    let fewest = game.puzzle.shortest.total();
    let within = ask.read("within", |text| match parse_whole(text) {
        Some(moves) if moves >= fewest => Ok(moves),
        _ => refuse!("out-of-reach-within", fewest = grouped(fewest), text = quoted(text)),
    })?;
    let is_whole_puzzle = opening.from.played == 0 && game.puzzle.solver.goal() == scenario.puzzle.solver.goal();
    Ok(Form::Position { game, within, is_rated: is_whole_puzzle && scenario.look().spoilers })
}

/// `reach` is stacks, or `goal` for the puzzle's own.
fn game_for(reach: &str, scenario: &Scenario, start: &Position) -> Result<Scenario> {
    let own = &scenario.puzzle;
    let mut settings = Settings { at: At::default(), event: 0, speed: Speed::ONE, ..scenario.settings.clone() };
    settings.look.bundle = None;
    let puzzle = &mut settings.puzzle;
    puzzle.discs = Some(own.rules.sizes);
    puzzle.pillars = Some(own.rules.pillars);
    puzzle.from = Some(own.from);
    puzzle.to = Some(own.to);
    if start != own.shortest.start() {
        puzzle.start = Some(start.pieces());
    }
    if !reach.trim().eq_ignore_ascii_case("goal") {
        puzzle.goal = Some(Position::from_stacks(&own.rules, &parse_stacks(reach)?)?.pieces());
    }
    let game = Scenario::new(settings)?;
    if game.puzzle.shortest.total() == 0 {
        refuse!("position-is-reached");
    }
    Ok(game)
}

/// The moves with which a film answers a question that asks for a position. `None` if the shot's plan leads there.
pub(super) fn way_to_answer(game: &Scenario, scenario: &Scenario) -> Result<Option<String>> {
    if game.puzzle.solver.goal() == scenario.puzzle.solver.goal() {
        return Ok(None);
    }
    let way = &game.puzzle.shortest;
    if way.total() > MAX_OWN_MOVES as u128 {
        refuse!("position-is-too-far", limit = MAX_OWN_MOVES);
    }
    Ok(Some(write_moves(&Vec::from_iter(way.moves_from(0)))))
}
