//! `hanoi render --storyboard`

use std::sync::Arc;
use std::time::Duration;

use super::{Args, has_extension, progress};
use crate::assets::own_fonts;
use crate::error::{Error, Result, refuse};
use crate::files::{Format, Output, Size, Storyboard, check_interrupt};
use crate::scenario::{Change, Film, HudPanel, Lane, Look, Mark, MarkShape, Moment, ShownMark, Spot, Theme};
use crate::shell::cli::{Flags, tell};
use crate::shell::video;
use crate::text::{RichText, fonts, grouped, say};
use crate::timeline::Playhead;

/// The most pictures on a sheet, and in a PDF.
const MOST_IN_PNG: u128 = 128;
const MOST_IN_PDF: u128 = 1024;

/// The longer side of each picture is at most this, whatever `--size` says of its shape.
const LONGEST_SIDE: u32 = 800;

/// Neither side of a picture is shorter than this, in pixels.
const SHORTEST_SIDE: u32 = 16;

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
        let pictures = match &self.lesson {
            Some(path) => self.shots(&self.lesson_film(path, flags)?)?,
            None => self.positions(flags, check_count)?,
        };
        check_count(pictures.len() as u128)?;
        let output = Output::new(self.output.clone(), Format::Document, 0..1, self.force)?;

        let count = pictures.len();
        let board = draw_board(pictures, size)?;
        let file =
            if is_pdf { board.to_pdf() } else { board.to_png().map_err(|error| Error::failed(error.to_string()))? };
        output.write_after(&file, check_interrupt)?;
        tell(format_args!(
            "Wrote {}: {}",
            self.output.display(),
            say!("n-pictures", pictures = grouped(count as u128))
        ));
        Ok(())
    }

    /// Each shot at its end, with the marks that it has then.
    fn shots(&self, film: &Film) -> Result<Vec<(String, Moment)>> {
        let picture = |index: usize| {
            let shot = &film.shots[index];
            let mut moment = film.moment_in(index, Duration::MAX);
            for shown in moment.marks.iter_mut().filter(|shown| shot.marks.contains(&shown.mark)) {
                let has_vanished = shown.mark.vanish.is_some_and(|time| time < shot.duration);
                shown.drawn = if has_vanished { 0.0 } else { 1.0 };
            }
            let own_fonts = film.assets.as_deref().map(own_fonts).unwrap_or_default();
            let chapter = shot.chapter.as_deref().filter(|name| fonts::missing(name, &own_fonts).is_empty());
            (say::shot_label(index + 1, shot.start, chapter), moment)
        };
        Ok(self.part.shots(film)?.map(picture).collect())
    }

    /// A labelled picture of each position, styled for paper unless the flags say otherwise.
    fn positions(&self, flags: &Flags, check_count: impl Fn(u128) -> Result<()>) -> Result<Vec<(String, Moment)>> {
        let show = [HudPanel::Labels, HudPanel::Numbers].into_iter().collect();
        let mut settings = flags.settings(&[])?;
        let for_paper = [Change::Theme(Theme::Paper), Change::Show(show), Change::Reveal(false)];
        for_paper.iter().chain(&flags.0).for_each(|change| settings.set(change));
        let scenario = self.replay.scenario(settings)?;
        let [first, last] =
            [scenario.first_playhead()?, self.last_playhead(&scenario)?].map(|end| scenario.beats_at(end).played);
        check_count(first.abs_diff(last).saturating_add(1))?;
        let picture = |beat| {
            let playhead = scenario.moves_at(Playhead::at(beat));
            let last_move = playhead.played.checked_sub(1).and_then(|before| scenario.plan.moves_from(before).next());
            let label = match last_move {
                Some(_) if scenario.leaps().is_some() => say::moves(playhead.played),
                Some(step) => say::numbered_move(playhead.played, step),
                None => say!("start").into(),
            };
            (label, Moment::of(Lane::at_rest(scenario.clone(), playhead)))
        };
        Ok((first.min(last)..=first.max(last)).map(picture).collect())
    }
}

/// Draws each picture, in the shape of `size`, under a strip that holds its label.
fn draw_board(pictures: Vec<(String, Moment)>, size: Size) -> Result<Storyboard> {
    let scale = (LONGEST_SIDE as f32 / size.width.max(size.height) as f32).min(1.0);
    let [width, height] = [size.width, size.height].map(|side| ((side as f32 * scale) as u32).max(SHORTEST_SIDE));
    let strip = (width.min(height) as f32 * LABEL_SHARE) as u32;
    let strip_bytes = (4 * width * strip) as usize;
    let mut board = Storyboard::new(Size { width, height: height + strip });
    let mut label = None;
    // A label is drawn as a picture of its own, of which the top is kept.
    let frame_count = 2 * pictures.len() as u64;
    let moments = pictures.into_iter().flat_map(|(text, moment)| [label_for(&moment, &text), moment]);
    let mut drawn = 0;
    video::render_frames(Size { width, height }, false, moments, |pixels| {
        match label.take() {
            None => label = Some(pixels[..strip_bytes].to_vec()),
            Some(label) => board.add(&[label, pixels.to_vec()].concat()),
        }
        drawn += 1;
        progress::set(drawn, frame_count);
        check_interrupt().map(|()| true)
    })?;
    Ok(board)
}

/// A moment that shows only `text`, in black on white at the top left.
fn label_for(moment: &Moment, text: &str) -> Moment {
    let mut lane = moment.lead().clone();
    lane.scenario.settings.look = Look {
        theme: Theme::Paper,
        show: Default::default(),
        shows_puzzle: false,
        quality: moment.look().quality,
        ..Look::default()
    };
    let mut short: String = text.chars().take(MOST_LABEL_CHARACTERS).collect();
    if text.chars().count() > MOST_LABEL_CHARACTERS {
        short.push('…');
    }
    let mark = Mark {
        shape: MarkShape::Text(Spot::Fixed([0.0, 0.0])),
        text: Some(RichText::plain(&short)),
        side: None,
        size: 1.45,
        appear: Duration::ZERO,
        vanish: None,
    };
    Moment {
        marks: vec![ShownMark { mark: Arc::new(mark), drawn: 1.0 }],
        assets: moment.assets.clone(),
        ..Moment::of(lane)
    }
}
