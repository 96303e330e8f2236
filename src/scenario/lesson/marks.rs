//! Reads the sections `[[mark]]` and `[[shot.mark]]`.

use std::sync::Arc;

use super::section::Section;
use super::{Lesson, Located};
use crate::error::{Result, refuse};
use crate::scenario::{Mark, MarkShape, Side, Spot, Target};
use crate::text::{Named, quoted};
use crate::timeline::parse_duration;

const MARK_KEYS: &[&str] = &["text", "image", "arrow", "ring", "brace", "place", "side", "size", "appear", "vanish"];

/// In a shot, and at the top.
const MAX_MARKS: usize = 12;

impl Lesson {
    pub(super) fn add_marks(&mut self, top: &Section, shots: &[Section]) -> Result<()> {
        let mut sections = Vec::from_iter(top.sections("mark")?.into_iter().map(|mark| (mark, None)));
        for shot in shots {
            // TOML gives a mark to the last shot that is spelt as it is; the author means the last shot.
            let owner = |mark: &Section| shots.partition_point(|shot| shot.offset <= mark.offset).checked_sub(1);
            sections.extend(
                shot.sections("mark")?.into_iter().map(|mark| (owner(&mark), mark)).map(|(owner, mark)| (mark, owner)),
            );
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
        let spot = section.read("place", Spot::parse)?;
        let arrow = section.read_list("arrow", |ends| match &ends[..] {
            [to] => Ok(MarkShape::Arrow { from: None, to: Target::parse(to)? }),
            [from, to] => Ok(MarkShape::Arrow { from: Some(Target::parse(from)?), to: Target::parse(to)? }),
            _ => refuse!("arrow-needs-target"),
        })?;
        let picture = section.located("image", |path| Ok(path.into()))?;
        self.pictures.extend(picture.clone());
        let shapes = [
            ("arrow", arrow),
            ("ring", section.read("ring", Target::parse)?.map(MarkShape::Ring)),
            ("brace", section.read("brace", Target::parse)?.map(MarkShape::Brace)),
            ("image", picture.map(|file| MarkShape::Picture(file.value, spot.unwrap_or(Spot::Fixed([1.0, 0.0]))))),
        ];
        let (key, shape) = match &Vec::from_iter(shapes.into_iter().filter_map(|(key, shape)| Some((key, shape?))))[..]
        {
            [] if text.is_some() => ("place", MarkShape::Text(spot.unwrap_or(Spot::Fixed([0.5, 0.0])))),
            [("image", _)] if text.is_some() => {
                refuse!("picture-has-text", place = section.place_of("text"))
            }
            [(key, _)] if spot.is_some() && *key != "image" => {
                refuse!("mark-has-place", place = section.place_of("place"), shape = key)
            }
            [only] => only.clone(),
            _ => refuse!("mark-has-several-shapes", place = section.place_of("")),
        };
        let appear = section.read("appear", parse_duration)?.unwrap_or_default();
        let vanish = section.read("vanish", |text| match parse_duration(text)? {
            vanish if vanish <= appear => refuse!("vanish-too-early"),
            vanish => Ok(vanish),
        })?;
        let size = section.read("size", |text| match text.trim().parse() {
            Ok(size) if (0.25..=8.0).contains(&size) => Ok(size),
            _ => refuse!("bad-mark-size", text = quoted(text)),
        })?;
        let mark = Mark {
            shape,
            text,
            side: section.read("side", |side| Side::named("it", side))?,
            size: size.unwrap_or(1.0),
            appear,
            vanish,
        };
        self.targets.extend(
            mark.targets().into_iter().map(|target| Located { place: section.place_of(key), value: (target, shot) }),
        );
        Ok(mark)
    }
}
