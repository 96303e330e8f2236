//! `hanoi render --storyboard`

use super::panels::{self, Subject};
use super::{Args, handout, has_extension};
use crate::assets::own_fonts;
use crate::error::{Error, Result, refuse};
use crate::files::{Format, Output, Size, Storyboard, check_interrupt};
use crate::scenario::{Change, Film, HudPanel, Lane, Moment, Theme};
use crate::shell::cli::{Flags, tell};
use crate::text::{fonts, grouped, say};
use crate::timeline::Playhead;

/// The most pictures on a sheet, and in a PDF.
const MOST_IN_PNG: u128 = 128;
const MOST_IN_PDF: u128 = 1024;

/// The longer side of each picture on a sheet is at most this, whatever `--size` says of its shape.
const LONGEST_SIDE: u32 = 800;

/// A longer label is cut, and ends in an ellipsis.
const MOST_LABEL_CHARACTERS: usize = 34;

/// The strip for a label, as a part of the picture's shorter side.
const LABEL_SHARE: f32 = 0.14;

impl Args {
    pub(super) fn write_storyboard(&self, flags: &Flags, size: Size) -> Result<()> {
        let is_pdf = has_extension(&self.output, "pdf");
        if !is_pdf && !has_extension(&self.output, "png") {
            refuse!("bad-storyboard-name");
        }
        let check_count = |count: u128| -> Result<()> {
            let most = if is_pdf { MOST_IN_PDF } else { MOST_IN_PNG };
            if count > most {
                refuse!(
                    "too-many-storyboard-pictures",
                    count = grouped(count),
                    most_in_png = MOST_IN_PNG,
                    most_in_pdf = grouped(MOST_IN_PDF),
                    flags = if self.lesson.is_some() { "--shot" } else { "--at and --until" }
                );
            }
            Ok(())
        };
        let subject = match &self.lesson {
            Some(path) => {
                let flags = if is_pdf { &handout::on_white_paper(flags) } else { flags };
                let lesson = Box::new(self.read_lesson(path, flags)?);
                let shots = self.part.shots(&lesson.film)?;
                Subject::Shots { lesson, shots }
            }
            None => Subject::Positions(self.positions(flags, check_count)?),
        };
        let count = subject.count() as u128;
        check_count(count)?;
        let output = Output::new(self.output.clone(), Format::Document, 0..1, self.force)?;

        let file = if is_pdf { handout::draw(&subject, size)? } else { draw_sheet(&subject, size)? };
        output.write_after(&file, check_interrupt)?;
        tell(format_args!("Wrote {}: {}", self.output.display(), say!("n-pictures", pictures = grouped(count))));
        Ok(())
    }

    /// Each position, styled for paper unless the flags say otherwise.
    fn positions(&self, flags: &Flags, check_count: impl Fn(u128) -> Result<()>) -> Result<Vec<Lane>> {
        let show = [HudPanel::Labels, HudPanel::Numbers].into_iter().collect();
        let mut settings = flags.settings(&[])?;
        let for_paper = [Change::Theme(Theme::Paper), Change::Show(show), Change::Reveal(false)];
        for_paper.iter().chain(&flags.0).for_each(|change| settings.set(change));
        let look = &mut settings.look;
        let caption_would_fill_the_blanks = !look.spoilers && look.show.has(HudPanel::Captions);
        if caption_would_fill_the_blanks {
            look.show = look.show.toggled(HudPanel::Captions);
        }
        let scenario = self.replay.scenario(settings)?;
        if scenario.program.as_ref().is_some_and(|program| !program.has_tower) {
            refuse!("handout-needs-tower");
        }
        let [first, last] =
            [scenario.first_playhead()?, self.last_playhead(&scenario)?].map(|end| scenario.beats_at(end).played);
        check_count(first.abs_diff(last).saturating_add(1))?;
        let lane = |beat| Lane::at_rest(scenario.clone(), scenario.moves_at(Playhead::at(beat)));
        Ok((first.min(last)..=first.max(last))
            .filter(|&beat| scenario.program.is_none() || beat <= scenario.moves_in_all() || beat == first)
            .map(lane)
            .collect())
    }
}

/// A PNG with each picture, in the shape of `size`, under a strip that holds its label.
fn draw_sheet(subject: &Subject, size: Size) -> Result<Vec<u8>> {
    let pictures: Vec<(String, Moment)> = subject.language().during(|| match subject {
        Subject::Shots { lesson, shots } => shots.clone().map(|index| labelled_shot(&lesson.film, index)).collect(),
        Subject::Positions(lanes) => {
            lanes.iter().map(|lane| (panels::position_label(lane), Moment::of(lane.clone()))).collect()
        }
    });
    let size = panels::limited(size, LONGEST_SIDE);
    let strip = (size.width.min(size.height) as f32 * LABEL_SHARE) as u32;
    let strip_bytes = (4 * size.width * strip) as usize;
    let mut board = Storyboard::new(Size { height: size.height + strip, ..size });
    // A label is drawn as a picture of its own, of which the top is kept.
    let moments = pictures.into_iter().flat_map(|(text, moment)| [panels::words_alone(&moment, &cut(&text)), moment]);
    let mut label: Option<Vec<u8>> = None;
    panels::draw(size, moments.collect(), |pixels| match label.take() {
        None => label = Some(pixels[..strip_bytes].to_vec()),
        Some(label) => board.add(&[label.as_slice(), pixels].concat()),
    })?;
    board.to_png().map_err(|error| Error::failed(error.to_string()))
}

fn labelled_shot(film: &Film, index: usize) -> (String, Moment) {
    let shot = &film.shots[index];
    let own_fonts = film.assets.as_deref().map(own_fonts).unwrap_or_default();
    let chapter = shot.chapter.as_deref().filter(|name| fonts::missing(name, &own_fonts).is_empty());
    (say::shot_label(index + 1, shot.start, chapter), panels::end_of_shot(film, index))
}

fn cut(label: &str) -> String {
    let mut short: String = label.chars().take(MOST_LABEL_CHARACTERS).collect();
    if label.chars().count() > MOST_LABEL_CHARACTERS {
        short.push('…');
    }
    short
}
