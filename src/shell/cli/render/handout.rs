//! Gathers the words and the pictures of a handout, from a lesson or a puzzle.

use std::ops::RangeInclusive;

use skrifa::FontRef;

use super::panels::{self, Subject};
use super::worksheet;
use crate::app::stage::Palette;
use crate::assets::own_fonts;
use crate::error::Result;
use crate::files::{
    Answer, Figures, Handout, PdfFonts, PositionFigure, Raster, ShotFigure, Size, TextSpan, Words, spans_of,
};
use crate::puzzle::Disc;
use crate::scenario::{
    BLANK, Background, Change, Film, HudPanel, Lane, Lesson, Look, Moment, Question, Theme, changes_setting,
};
use crate::shell::cli::{Flags, tell};
use crate::text::markup::RunStyle;
use crate::text::{RichText, fonts, say};

/// In pixels. On the page that is over 200 to the inch.
const LONGEST_SIDE: u32 = 1024;

const PRINTED_BLANK: &str = "__________";
const MOST_LINES_FOR_CODE: usize = 8;

const WHITE: [u8; 3] = [255; 3];

/// The flags for a lesson that is printed. It spares ink unless they name a theme or a background.
pub(super) fn on_white_paper(flags: &Flags) -> Flags {
    let mut changes = vec![Change::Theme(Theme::Paper), Change::Background(None)];
    changes.retain(|change| !changes_setting(&flags.0, change.setting()));
    changes.extend_from_slice(&flags.0);
    Flags(changes)
}

/// Returns the PDF. Its pictures have the shape of `size`.
pub(super) fn draw(subject: &Subject, size: Size) -> Result<Vec<u8>> {
    let language = subject.language();
    let mut own_fonts = match subject {
        Subject::Shots { lesson, .. } => lesson.film.assets.as_deref().map(own_fonts).unwrap_or_default(),
        Subject::Positions(_) => Vec::new(),
    };
    own_fonts.extend(language.font().into_iter().flat_map(FontRef::new));
    let mut builder =
        HandoutBuilder { fonts: PdfFonts::new(&own_fonts), own_fonts, moments: Vec::new(), answers: Vec::new() };
    let handout = language.during(|| match subject {
        Subject::Shots { lesson, shots } => builder.build_for_lesson(lesson, shots.clone()),
        Subject::Positions(lanes) => builder.build_for_puzzle(lanes),
    });
    let size = panels::limited(size, LONGEST_SIDE);
    let mut pictures = Vec::new();
    panels::draw(size, builder.moments, |pixels| pictures.push(Raster::new(size, pixels)))?;
    Ok(language.during(|| handout.to_pdf(&builder.fonts, &pictures)))
}

struct HandoutBuilder<'a> {
    fonts: PdfFonts<'a>,
    own_fonts: Vec<FontRef<'a>>,
    /// The pictures that the handout names, which are still to be drawn.
    moments: Vec<Moment>,
    answers: Vec<Answer>,
}

impl HandoutBuilder<'_> {
    fn build_for_puzzle(&mut self, lanes: &[Lane]) -> Handout {
        let scenario = &lanes[0].scenario;
        let figure = |lane: &Lane| PositionFigure {
            picture: self.add_picture(Moment::of(lane.clone())),
            label: panels::position_label(lane),
        };
        let figures = Figures::Positions(lanes.iter().map(figure).collect());
        let name = worksheet::title(scenario);
        let mut introduction = worksheet::task_and_rules(scenario);
        introduction.extend(worksheet::total(scenario));
        Handout {
            title: Words::Text(name.clone()),
            name,
            introduction,
            figures,
            functions: Vec::from_iter(worksheet::function(scenario)),
            questions: worksheet::questions(scenario),
            answers: Vec::new(),
        }
    }

    /// The task is that of the first shot. A function is printed only if one of these shots shows it, and
    /// none asks for a program.
    fn build_for_lesson(&mut self, lesson: &Lesson, shots: RangeInclusive<usize>) -> Handout {
        let film = &lesson.film;
        let first = panels::end_of_shot(film, *shots.start());
        let scenario = &first.lane.scenario;
        let own_title = Vec::from_iter(lesson.title.split_whitespace()).join(" ");
        let name = if own_title.is_empty() { worksheet::title(scenario) } else { own_title };
        let title = self.words(&name, &first).unwrap_or_else(|| {
            tell("note: no font can draw the lesson's title, so the handout names the puzzle; give the lesson a font");
            Words::Text(worksheet::title(scenario))
        });
        let mut functions = Vec::new();
        let asks_for_code =
            film.questions().any(|(shot, question)| shots.contains(&shot) && question.exercise().is_some());
        for shot in &film.shots[shots.clone()] {
            if shot.scenario.look().shown().has(HudPanel::Recursion)
                && !asks_for_code
                && let Some(function) = worksheet::function(&shot.scenario)
                && !functions.contains(&function)
            {
                functions.push(function);
            }
        }
        // The shots between the questions would answer them.
        let is_students_copy = lesson.overrides.contains(&Change::Spoilers(false))
            && film.questions().any(|(shot, _)| shots.contains(&shot));
        let printed = shots.filter(|&index| !is_students_copy || film.shots[index].question().is_some());
        let figures = Figures::Shots(printed.map(|index| self.shot_figure(film, index)).collect());
        let answers = std::mem::take(&mut self.answers);
        Handout {
            name,
            title,
            introduction: worksheet::task_and_rules(scenario),
            figures,
            functions,
            questions: Vec::new(),
            answers: if is_students_copy { Vec::new() } else { answers },
        }
    }

    fn shot_figure(&mut self, film: &Film, index: usize) -> ShotFigure {
        let shot = &film.shots[index];
        let mut moment = panels::end_of_shot(film, index);
        let chapter = shot.chapter.as_deref().and_then(|name| self.words(name, &moment));
        if let Some(question) = shot.question() {
            return ShotFigure { chapter, ..self.question_figure(film, index, question) };
        }
        let caption = self.caption_as_text(&moment);
        if caption.is_some() {
            let look = &mut moment.lane.scenario.settings.look;
            look.show = look.show.toggled(HudPanel::Captions);
        }
        ShotFigure {
            picture: self.add_picture(moment),
            label: say::shot_label(index + 1, shot.start, None),
            chapter,
            caption: caption.unwrap_or_default(),
            code: Vec::new(),
            lines_for_code: 0,
        }
    }

    /// The shot as it asks. Its answer is kept for the last page.
    fn question_figure(&mut self, film: &Film, index: usize, question: &Question) -> ShotFigure {
        let label = say!("handout-question-label", number = self.answers.len() + 1);
        let lines = |code: &str| Vec::from_iter(code.lines().map(String::from));
        let exercise = question.exercise();
        let mut moment = film.moment_in(index, film.shots[index].time_to_ask());

        let words = self.spans(&question.answer_in_words(), &moment);
        let solution =
            exercise.map(|exercise| lines(&exercise.solution)).filter(|code| self.fonts.can_set(&code.concat()));
        let needs_picture = words.is_none() || (exercise.is_some() && solution.is_none());
        let picture = needs_picture.then(|| self.add_picture(panels::end_of_shot(film, index)));
        self.answers.push(Answer {
            label: label.clone(),
            words: words.unwrap_or_default(),
            code: solution.unwrap_or_default(),
            picture,
        });

        let code = exercise.map_or(Vec::new(), |exercise| lines(&exercise.code.replace(BLANK, PRINTED_BLANK)));
        let caption = self.spans(&question.with_choices(), &moment).filter(|_| self.fonts.can_set(&code.concat()));
        if let Some(answering) = &mut moment.answering {
            answering.time_left = 0.0;
        }
        if caption.is_some() {
            let look = &mut moment.lane.scenario.settings.look;
            look.question = None;
            if look.show.has(HudPanel::Captions) {
                look.show = look.show.toggled(HudPanel::Captions);
            }
        }
        let to_write = exercise.filter(|exercise| !exercise.has_blanks());
        ShotFigure {
            picture: self.add_picture(moment),
            label,
            chapter: None,
            code: if caption.is_some() { code } else { Vec::new() },
            caption: caption.unwrap_or_default(),
            lines_for_code: to_write.map_or(0, |exercise| exercise.solution.lines().count().min(MOST_LINES_FOR_CODE)),
        }
    }

    /// `None` if no caption of the author's is on show, or if only the picture can draw it rightly.
    fn caption_as_text(&self, moment: &Moment) -> Option<Vec<TextSpan>> {
        if !moment.look().show.has(HudPanel::Captions) {
            return None;
        }
        self.spans(moment.caption.as_ref()?, moment)
    }

    /// In the colours of the moment's discs.
    fn spans(&self, text: &RichText, moment: &Moment) -> Option<Vec<TextSpan>> {
        let on_the_page = Look { background: Some(Background::Flat(WHITE)), accent: None, ..moment.look().clone() };
        let palette = Palette::of(&on_the_page);
        let sizes = moment.lane.scenario.puzzle.rules.sizes;
        let colour_of = |style: RunStyle| match style.disc {
            Some(size) => palette.disc_as_ink(Disc(size), sizes).to_array(),
            None => palette.accent.vec().to_array(),
        };
        spans_of(text, &self.fonts, colour_of)
    }

    /// As text if that comes out right, or else as a picture. `None` if no font can draw them.
    fn words(&mut self, text: &str, moment: &Moment) -> Option<Words> {
        if self.fonts.can_set(text) {
            Some(Words::Text(text.into()))
        } else if fonts::missing(text, &self.own_fonts).is_empty() {
            Some(Words::Drawn(self.add_picture(panels::words_alone(moment, text))))
        } else {
            None
        }
    }

    fn add_picture(&mut self, moment: Moment) -> usize {
        self.moments.push(moment);
        self.moments.len() - 1
    }
}
