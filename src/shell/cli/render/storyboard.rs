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

/// The strip for a label, as a part of the picture's shorter side.
const LABEL_SHARE: f32 = 0.14;

impl Args {
    pub(super) fn write_storyboard(&self, flags: &Flags, size: Size) -> Result<()> {
        let is_pdf = has_extension(&self.output, "pdf");
        if !is_pdf && !has_extension(&self.output, "png") {
            refuse!("bad-storyboard-name");
        }
        let check_count = |count: u128| match if is_pdf { MOST_IN_PDF } else { MOST_IN_PNG } {
            most if count <= most => Ok(()),
            _ => refuse!(
                "too-many-storyboard-pictures",
                count = grouped(count),
                most_in_png = MOST_IN_PNG,
                most_in_pdf = grouped(MOST_IN_PDF),
                flags = if self.lesson.is_some() { "--shot" } else { "--at and --until" }
            ),
        };
        let pictures = match &self.lesson {
            Some(path) => self.shots(&self.lesson_film(path, flags)?)?,
            None => self.positions(flags, check_count)?,
        };
        check_count(pictures.len() as u128)?;
        let output = Output::new(self.output.clone(), Format::Document, 0..1, self.force)?;

        let scale = (LONGEST_SIDE as f32 / size.width.max(size.height) as f32).min(1.0);
        let [width, height] = [size.width, size.height].map(|side| ((side as f32 * scale) as u32).max(16));
        let strip = (width.min(height) as f32 * LABEL_SHARE) as u32;
        let mut board = Storyboard::new(Size { width, height: height + strip });
        let mut label = None;
        let count = pictures.len();
        // A label is drawn as a picture of its own, of which the top is kept.
        let moments = pictures.into_iter().flat_map(|(text, moment)| [label_for(&moment, &text), moment]);
        let mut drawn = 0;
        video::render_frames(Size { width, height }, false, moments, |pixels| {
            match label.take() {
                None => label = Some(pixels[..(4 * width * strip) as usize].to_vec()),
                Some(label) => board.add(&[label, pixels.to_vec()].concat()),
            }
            drawn += 1;
            progress::set(drawn, 2 * count as u64);
            check_interrupt().map(|()| true)
        })?;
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

    /// For paper, unless the flags say otherwise.
    fn positions(&self, flags: &Flags, check_count: impl Fn(u128) -> Result<()>) -> Result<Vec<(String, Moment)>> {
        let show = [HudPanel::Labels, HudPanel::Numbers].into_iter().collect();
        let mut settings = flags.settings(&[])?;
        let for_paper = [Change::Theme(Theme::Paper), Change::Show(show), Change::Reveal(false)];
        for_paper.iter().chain(&flags.0).for_each(|change| settings.set(change));
        let scenario = self.replay.scenario(settings)?;
        let [a, b] =
            [scenario.first_playhead()?, self.last_playhead(&scenario)?].map(|end| scenario.beats_at(end).played);
        check_count(a.abs_diff(b).saturating_add(1))?;
        let picture = |beat| {
            let playhead = scenario.moves_at(Playhead::at(beat));
            let label = match playhead.played.checked_sub(1).and_then(|before| scenario.plan.moves_from(before).next())
            {
                Some(_) if scenario.leaps().is_some() => say::moves(playhead.played),
                Some(step) => say::numbered_move(playhead.played, step),
                None => say!("start").into(),
            };
            (label, Moment::of(Lane::at_rest(scenario.clone(), playhead)))
        };
        Ok((a.min(b)..=a.max(b)).map(picture).collect())
    }
}

/// Black on white at the top left, and nothing else.
fn label_for(moment: &Moment, text: &str) -> Moment {
    let mut lane = moment.lead().clone();
    lane.scenario.settings.look = Look {
        theme: Theme::Paper,
        show: Default::default(),
        shows_puzzle: false,
        quality: moment.look().quality,
        ..Look::default()
    };
    let short: String = text.chars().take(34).chain(text.chars().nth(34).map(|_| '…')).collect();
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
