//! Reads the sections `[[mark]]` and `[[shot.mark]]`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::section::Section;
use super::times::read_nth;
use super::{Lesson, Located};
use crate::error::{Result, refuse};
use crate::scenario::change::switch;
use crate::scenario::look::parse_colour;
use crate::scenario::{Mark, MarkColour, MarkShape, Side, Spot, Target};
use crate::text::{Named, quoted};

const MARK_KEYS: &[&str] = &[
    "text", "image", "arrow", "ring", "brace", "strike", "tint", "nth", "place", "side", "size", "colour", "color",
    "plate", "appear", "vanish",
];

/// The limit for each shot, and for the top of the file.
const MAX_MARKS: usize = 12;

const MARK_SIZES: RangeInclusive<f32> = 0.25..=8.0;

/// Where a picture and a text stand if they have no `place`: at the top right, and at the top in the middle.
const USUAL_PICTURE_SPOT: Spot = Spot::Fixed([1.0, 0.0]);
const USUAL_TEXT_SPOT: Spot = Spot::Fixed([0.5, 0.0]);

impl Lesson {
    pub(super) fn add_marks(&mut self, top: &Section, shots: &[Section]) -> Result<()> {
        let mut sections = Vec::from_iter(top.sections("mark")?.into_iter().map(|mark| (mark, None)));
        for shot in shots {
            for mark in shot.sections("mark")? {
                // TOML gives `[[shot.mark]]` to the last shot whose header is spelt the same way, but the author means
                // the last shot above it, however that is spelt.
                let owner = shots.partition_point(|shot| shot.offset <= mark.offset).checked_sub(1);
                sections.push((mark, owner));
            }
        }
        sections.sort_by_key(|(section, _)| section.offset);
        for (section, shot) in sections {
            let mark = self.read_mark(&section, shot)?;
            let length = shot.map_or(self.film.length(), |shot| self.film.shots[shot].duration);
            let is_length_known = match shot {
                Some(shot) => !self.waits_for_voice(shot, &shots[shot]),
                None => !shots.iter().enumerate().any(|(shot, section)| self.waits_for_voice(shot, section)),
            };
            if is_length_known && mark.appear >= length {
                refuse!("mark-too-late", place = section.place_of("appear"));
            }
            if shot.is_none() && section.offset > shots[0].offset {
                section.note("", say!("note-mark-in-every-shot"));
            }
            let marks = match shot {
                Some(shot) => &mut self.film.shots[shot].marks,
                None => &mut self.film.marks,
            };
            if marks.len() == MAX_MARKS {
                refuse!("too-many-marks", place = section.place_of(""), limit = MAX_MARKS);
            }
            marks.push(Arc::new(mark));
        }
        Ok(())
    }

    fn read_mark(&mut self, section: &Section, shot: Option<usize>) -> Result<Mark> {
        section.allow_only(MARK_KEYS)?;
        let text = self.drawn_text(section, "text", shot)?;
        let (key, shape) = self.read_shape(section, text.is_some())?;
        let time = |key| self.read_time(section, key, shot.map(|shot| &self.film.shots[shot]));
        let appear = time("appear")?.unwrap_or_default();
        let vanish = time("vanish")?;
        if vanish.is_some_and(|vanish| vanish <= appear) {
            refuse!("vanish-too-early", place = section.place_of("vanish"));
        }
        let colour_key = if section.has("color") { "color" } else { "colour" };
        let colour = section.read(colour_key, |text| match Target::parse(text) {
            Ok(Target::Discs(size, _)) => Ok(MarkColour::Disc(size)),
            _ => parse_colour("colour", text).map(MarkColour::Own),
        })?;
        if let Some(MarkColour::Disc(size)) = colour {
            self.targets
                .push(Located { place: section.place_of(colour_key), value: (Target::Discs(size, size), shot) });
        }
        let size = section.read("size", |text| match text.trim().parse() {
            Ok(size) if MARK_SIZES.contains(&size) => Ok(size),
            _ => refuse!("bad-mark-size", text = quoted(text)),
        })?;
        let mark = Mark {
            shape,
            text,
            side: section.read("side", |side| Side::named("it", side))?,
            size: size.unwrap_or(1.0),
            colour,
            has_plate: section.read("plate", switch)?.unwrap_or(true),
            appear,
            is_on_word: section.table("appear").is_some(),
            vanish,
        };
        for target in mark.targets() {
            self.targets.push(Located { place: section.place_of(key), value: (target.clone(), shot) });
        }
        Ok(mark)
    }

    /// The mark's one shape, and the key to blame if its target is missing.
    fn read_shape(&mut self, section: &Section, has_text: bool) -> Result<(&'static str, MarkShape)> {
        let nth = read_nth(section)?;
        let target = |text: &str| match read_target(section, text)? {
            Target::Term(term, _) => Ok(Target::Term(term, nth)),
            other => Ok(other),
        };
        let term = |text: &str| match target(text)? {
            term @ (Target::Term(..) | Target::Bar(_)) => Ok(MarkShape::Tint(term)),
            _ => refuse!("tint-needs-term"),
        };
        let spot = section.read("place", |text| target(text).map(Spot::Beside).or_else(|_| Spot::parse(text)))?;
        let arrow = section.read_list("arrow", |ends| match &ends[..] {
            [to] => Ok(MarkShape::Arrow { from: None, to: target(to)? }),
            [from, to] => Ok(MarkShape::Arrow { from: Some(target(from)?), to: target(to)? }),
            _ => refuse!("arrow-needs-target"),
        })?;
        let picture = section.located("image", |path| Ok(path.into()))?;
        self.pictures.extend(picture.clone());
        let shapes = [
            ("arrow", arrow),
            ("ring", section.read("ring", target)?.map(MarkShape::Ring)),
            ("brace", section.read("brace", target)?.map(MarkShape::Brace)),
            ("strike", section.read("strike", target)?.map(MarkShape::Strike)),
            ("tint", section.read("tint", term)?),
            ("image", picture.map(|file| MarkShape::Picture(file.value, spot.clone().unwrap_or(USUAL_PICTURE_SPOT)))),
        ];
        let given = Vec::from_iter(shapes.into_iter().filter_map(|(key, shape)| Some((key, shape?))));
        match &given[..] {
            [] if has_text => Ok(("place", MarkShape::Text(spot.unwrap_or(USUAL_TEXT_SPOT)))),
            [("image", _)] if has_text => refuse!("picture-has-text", place = section.place_of("text")),
            [(key, _)] if spot.is_some() && *key != "image" => {
                refuse!("mark-has-place", place = section.place_of("place"), shape = key)
            }
            [only] => Ok(only.clone()),
            _ => refuse!("mark-has-several-shapes", place = section.place_of("")),
        }
    }
}

/// A term is maths, which TOML may have spoilt.
fn read_target(section: &Section, text: &str) -> Result<Target> {
    MARK_KEYS.iter().try_for_each(|key| section.check_maths(key, text))?;
    match text.split_once(' ') {
        Some((kind @ ("term" | "bar"), name)) => {
            Target::parse(&format!("{kind} {}", section.translated(name.trim().into())))
        }
        _ => Target::parse(text),
    }
}
