//! Reads the progress files that students hand in, and checks their answers again.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use crate::error::{Error, Result, refuse};
use crate::learner::{Answers, Rating, Record};
use crate::program::{Examiner, Verdict, is_python_file, read_source};
use crate::puzzle::Board;
use crate::sandbox::{Language, Python};
use crate::scenario::{Exercise, Form, Lesson, LessonFile, Question, Scenario, built_in, parse_moves};
use crate::text::{Named, decoded, named_values, parse_whole, quoted};

const MAX_BYTES: u64 = 4 << 20;

named_values! {
    /// How a question stands. `Disputed` is an answer that the file calls right, and that is not.
    Grade { Right = "right", Shown = "shown", Wrong = "wrong", Disputed = "disputed", Unchecked = "unchecked", }
}

/// What is known of one question.
#[derive(Serialize)]
pub(super) struct Graded {
    /// The lesson's name and the question's id.
    pub question: String,
    pub grade: &'static str,
    pub tries: u32,
    pub hints: u32,
    /// For a program, its text.
    pub answer: String,
}

/// One student's row.
#[derive(Default, Serialize)]
pub(super) struct Report {
    pub name: String,
    /// The lessons in which every question has been answered or shown.
    pub finished: usize,
    pub right: usize,
    /// Of those: with no wrong answer and no hint before it.
    pub first_try: usize,
    pub shown: usize,
    /// Of the right answers: the programs, each of which has been run again.
    pub programs: usize,
    pub puzzles: usize,
    pub stars: usize,
    pub reason: String,
    pub answers: Vec<Graded>,
    /// Whether an answer is disputed, or could not be checked.
    #[serde(skip)]
    pub is_in_doubt: bool,
}

/// Whether more of these are progress files than programs.
pub(super) fn are_records(files: &[PathBuf]) -> bool {
    let is_program = |file: &PathBuf| is_python_file(&file.to_string_lossy()) || Language::of(file).is_some();
    let is_json = |file: &PathBuf| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let is_record = |file: &PathBuf| text_of(file).is_ok_and(|text| Record::is_meant(&text));
    let count = |is_counted: &dyn Fn(&PathBuf) -> bool| files.iter().filter(|file| is_counted(file)).count();
    files.iter().all(is_json) || count(&|file| !is_program(file) && is_record(file)) > count(&is_program)
}

fn text_of(file: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|file| decoded(file).take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::input(say!("program-unreadable", error)))?;
    if bytes.len() as u64 > MAX_BYTES {
        refuse!("record-too-large", limit = MAX_BYTES >> 20);
    }
    String::from_utf8(bytes).map_err(|_| Error::input(say!("not-a-record")))
}

pub(super) struct Grader {
    /// Each with the name that records know it by.
    pub lessons: Vec<(String, Lesson)>,
    puzzles: Lesson,
    /// It is needed only for a record that holds a program.
    pub python: Result<Python>,
}

impl Grader {
    /// With no lessons of the teacher's own, it grades the course.
    pub fn new(own_lessons: &[PathBuf]) -> Result<Self> {
        let mut lessons = Vec::new();
        for path in own_lessons {
            let lesson = Lesson::open(&LessonFile::at(path), false)?;
            if lesson.film.questions().next().is_none() {
                refuse!("lesson-has-no-questions", name = path.display());
            }
            lessons.push((Record::name_of_lesson(&lesson.name), lesson));
        }
        for (name, _) in built_in::COURSE.into_iter().filter(|_| own_lessons.is_empty()) {
            lessons.push((name.into(), Lesson::built_in(name, &[])?));
        }
        Ok(Self { lessons, puzzles: Lesson::built_in(built_in::PUZZLES.0, &[])?, python: Python::find() })
    }

    /// Each with its name in the table.
    pub fn questions(&self) -> impl Iterator<Item = (String, &str, &Arc<Question>)> {
        self.lessons.iter().flat_map(|(name, lesson)| {
            lesson.film.questions().map(move |(_, question)| (format!("{name}/{}", question.id), &**name, question))
        })
    }

    pub fn puzzle_count(&self) -> usize {
        self.puzzles.film.questions().count()
    }

    pub fn grade(&self, file: &Path) -> Result<Report> {
        let text = text_of(file)?;
        if !Record::is_meant(&text) {
            refuse!("not-a-record");
        }
        let record = Record::read(&text)?;
        let mut report = Report { name: record.name.clone(), ..Report::default() };
        let mut remarks = Vec::new();
        for (name, lesson, question) in self.questions() {
            let Some(answers) = record.answers(lesson, &question.id).filter(|own| own.tries > 0 || own.shown) else {
                continue;
            };
            let grade = self.grade_of(question, answers).unwrap_or_else(|error| {
                remarks.push(say!("answer-is-unchecked", question = name, error));
                Grade::Unchecked
            });
            let is_right = grade == Grade::Right;
            report.right += usize::from(is_right);
            report.first_try += usize::from(is_right && answers.tries == 1 && answers.hints == 0);
            report.programs += usize::from(is_right && question.exercise().is_some());
            report.shown += usize::from(grade == Grade::Shown);
            let Answers { tries, hints, answer, .. } = answers.clone();
            report.answers.push(Graded { question: name, grade: grade.name(), tries, hints, answer });
        }
        let disputed = report.answers.iter().filter(|answer| answer.grade == Grade::Disputed.name());
        let questions = Vec::from_iter(disputed.map(|answer| answer.question.as_str())).join(", ");
        if !questions.is_empty() {
            remarks.insert(0, say!("answers-are-disputed", questions));
        }
        for (name, lesson) in &self.lessons {
            let is_unknown = |id: &&String| lesson.film.questions().all(|(_, question)| question.id != **id);
            let answered = record.lessons.get(name).into_iter().flat_map(|answers| answers.keys());
            remarks.extend(answered.filter(is_unknown).map(|id| say!("answer-to-no-question", name, id = quoted(id))));
        }
        report.is_in_doubt = !remarks.is_empty();
        let is_finished = |(name, lesson): &&(String, Lesson)| record.standing(name, &lesson.film).next_shot.is_none();
        report.finished = self.lessons.iter().filter(is_finished).count();
        for stars in self.puzzles.film.questions().filter_map(|(_, puzzle)| self.stars_for(puzzle, &record)) {
            report.puzzles += 1;
            report.stars += usize::from(stars);
        }
        let is_unknown = |name: &&String| {
            self.lessons.iter().all(|(own, _)| own != *name) && built_in::all().all(|(own, _)| own != *name)
        };
        remarks.extend(record.lessons.keys().filter(is_unknown).map(|name| say!("answers-to-other-lesson", name)));
        report.reason = remarks.join(" ");
        Ok(report)
    }

    fn grade_of(&self, question: &Question, answers: &Answers) -> Result<Grade> {
        if answers.shown {
            return Ok(Grade::Shown);
        }
        let given = &answers.answer;
        let is_right = match &question.form {
            Form::Choice { answer, .. } => parse_whole(given) == Some(*answer as u128 + 1),
            Form::Number { answer, .. } => parse_whole(given) == Some(*answer),
            Form::Position { game, within, .. } => {
                moves_to_goal(game, given).is_some_and(|moves| within.is_none_or(|most| moves <= most))
            }
            Form::Code(exercise) => self.passes(exercise, given)?,
        };
        Ok(match (is_right, answers.right) {
            (true, _) => Grade::Right,
            (false, true) => Grade::Disputed,
            (false, false) => Grade::Wrong,
        })
    }

    fn passes(&self, exercise: &Exercise, program: &str) -> Result<bool> {
        let python = self.python.as_ref().map_err(Clone::clone)?;
        let mut examiner = Examiner::of_exercise(exercise, read_source(program.as_bytes())?);
        while let Some(order) = examiner.next_order() {
            examiner.take(python.run(&order, &AtomicBool::new(false))?);
        }
        match examiner.mark() {
            mark if mark.verdict == Verdict::Unreadable => Err(Error::input(mark.reason)),
            mark => Ok(mark.verdict == Verdict::Correct),
        }
    }

    /// No more than the moves in the record have earned.
    fn stars_for(&self, puzzle: &Question, record: &Record) -> Option<u8> {
        let answers = record.answers(&self.puzzles.name, &puzzle.id)?;
        let game = puzzle.game()?;
        let earned = Rating::of(moves_to_goal(game, &answers.answer)?, game.puzzle.shortest.total(), false);
        Some(earned.stars.min(answers.best?.stars))
    }
}

/// How many moves there are, if all are legal and they end on the goal.
fn moves_to_goal(game: &Scenario, moves: &str) -> Option<u128> {
    let puzzle = &game.puzzle;
    let moves = parse_moves(moves, puzzle.rules).ok()?;
    let mut board = Board::new(puzzle.rules, puzzle.shortest.start());
    for &[from, to] in &moves {
        board.apply(board.judge(from, to).ok()?);
    }
    board.position().meets(puzzle.solver.goal()).then_some(moves.len() as u128)
}
