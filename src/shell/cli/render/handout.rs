//! Gathers the words and the pictures of a handout, from a lesson or a puzzle.

use std::ops::RangeInclusive;

use skrifa::FontRef;

use super::panels::{self, Subject};
use super::worksheet;
use crate::app::stage::Palette;
use crate::assets::own_fonts;
use crate::error::Result;
use crate::files::{Figures, Handout, PdfFonts, PositionFigure, Raster, ShotFigure, Size, TextSpan, Words, spans_of};
use crate::puzzle::Disc;
use crate::scenario::{Background, Change, Film, HudPanel, Lane, Lesson, Look, Moment, Theme, changes_setting};
use crate::shell::cli::{Flags, tell};
use crate::text::markup::RunStyle;
use crate::text::{fonts, say};

/// In pixels. On the page that is over 200 to the inch.
const LONGEST_SIDE: u32 = 1024;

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
    let own_fonts = match subject {
        Subject::Shots { lesson, .. } => lesson.film.assets.as_deref().map(own_fonts).unwrap_or_default(),
        Subject::Positions(_) => Vec::new(),
    };
    let mut builder = HandoutBuilder { fonts: PdfFonts::new(&own_fonts), own_fonts, moments: Vec::new() };
    let handout = match subject {
        Subject::Shots { lesson, shots } => builder.build_for_lesson(lesson, shots.clone()),
        Subject::Positions(lanes) => builder.build_for_puzzle(lanes),
    };
    let size = panels::limited(size, LONGEST_SIDE);
    let mut pictures = Vec::new();
    panels::draw(size, builder.moments, |pixels| pictures.push(Raster::new(size, pixels)))?;
    Ok(handout.to_pdf(&builder.fonts, &pictures))
}

struct HandoutBuilder<'a> {
    fonts: PdfFonts<'a>,
    own_fonts: Vec<FontRef<'a>>,
    /// The pictures that the handout names, which are still to be drawn.
    moments: Vec<Moment>,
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
        }
    }

    /// The task is that of the first shot. A function is printed only if one of these shots shows it.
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
        for shot in &film.shots[shots.clone()] {
            if shot.scenario.look().shown().has(HudPanel::Recursion)
                && let Some(function) = worksheet::function(&shot.scenario)
                && !functions.contains(&function)
            {
                functions.push(function);
            }
        }
        Handout {
            name,
            title,
            introduction: worksheet::task_and_rules(scenario),
            figures: Figures::Shots(shots.map(|index| self.shot_figure(film, index)).collect()),
            functions,
            questions: Vec::new(),
        }
    }

    fn shot_figure(&mut self, film: &Film, index: usize) -> ShotFigure {
        let shot = &film.shots[index];
        let mut moment = panels::end_of_shot(film, index);
        let chapter = shot.chapter.as_deref().and_then(|name| self.words(name, &moment));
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
        }
    }

    /// `None` if no caption of the author's is on show, or if only the picture can draw it rightly.
    fn caption_as_text(&self, moment: &Moment) -> Option<Vec<TextSpan>> {
        if !moment.look().show.has(HudPanel::Captions) {
            return None;
        }
        let on_the_page = Look { background: Some(Background::Flat(WHITE)), accent: None, ..moment.look().clone() };
        let palette = Palette::of(&on_the_page);
        let sizes = moment.lane.scenario.puzzle.rules.sizes;
        let colour_of = |style: RunStyle| match style.disc {
            Some(size) => palette.disc_as_ink(Disc(size), sizes).to_array(),
            None => palette.accent.vec().to_array(),
        };
        spans_of(moment.caption.as_ref()?, &self.fonts, colour_of)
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
