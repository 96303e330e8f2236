//! Reads a shot's table `camera`.

use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use super::Lesson;
use super::section::Section;
use crate::error::{Result, refuse};
use crate::scenario::{Change, CloseUp, Look, Pose, Setting, Shot, Target, Viewpoint};
use crate::text::quoted;

pub(super) struct Aim {
    /// `None` if the table only closes in on a view.
    pub camera: Option<Change>,
    pub target: Option<Target>,
    pub close_up: Option<CloseUp>,
}

/// What the table leaves out stays as it was. While the camera aims into a view, `zoom` is that view's.
pub(super) fn read_aim(table: &Section, before: &Look) -> Result<Aim> {
    table.allow_only(&["yaw", "pitch", "zoom", "target", "stage", "start", "over"])?;
    let last = if let Some(Viewpoint::Free(pose)) = before.camera { pose } else { Pose::USUAL };
    let number = |key, range: RangeInclusive<f32>, default| {
        let number = table.read(key, |text| match text.trim().parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => refuse!("bad-camera-number", low = range.start(), high = range.end(), text = quoted(text)),
        });
        number.map(|number| number.unwrap_or(default))
    };
    let target = table.read("target", |text| match Target::parse(text) {
        _ if text.trim().eq_ignore_ascii_case("none") => Ok(None),
        Ok(target) if !target.is_on_stage() && !target.is_in_chart() => refuse!("camera-aims-at-view"),
        target => target.map(Some),
    })?;
    let earlier = before.close_up.as_ref();
    let target = target.unwrap_or_else(|| earlier.map(|earlier| earlier.target.clone()).or(before.target.clone()));
    let turned =
        Pose { yaw: number("yaw", Pose::YAW, last.yaw)?, pitch: number("pitch", Pose::PITCH, last.pitch)?, ..last };
    let is_turned = table.has("yaw") || table.has("pitch");
    let free = |pose| Change::Camera(Some(Viewpoint::Free(pose)));
    let stage = table.read("stage", |text| Setting::Camera.parse(text))?;
    if stage.is_some() && (is_turned || !target.as_ref().is_some_and(Target::is_in_chart)) {
        refuse!("camera-stage-needs-close-up", place = table.place_of("stage"));
    }
    Ok(match target {
        Some(target) if target.is_in_chart() => {
            let zoom = number("zoom", 1.0..=*Pose::ZOOM.end(), earlier.map_or(USUAL_CLOSE_UP, |earlier| earlier.zoom))?;
            Aim {
                target: if stage.is_some() { None } else { before.target.clone() },
                camera: if is_turned { Some(free(turned)) } else { stage },
                close_up: Some(CloseUp { target, zoom }),
            }
        }
        None if earlier.is_some() && !is_turned && !table.has("zoom") => Aim { camera: None, target, close_up: None },
        target => {
            let pose = Pose { zoom: number("zoom", Pose::ZOOM, last.zoom)?, ..turned };
            Aim { camera: Some(free(pose)), target, close_up: None }
        }
    })
}

const USUAL_CLOSE_UP: f32 = 2.0;

impl Lesson {
    /// When the camera moves, if it has a time of its own. A word as `over` is the one on which it arrives.
    pub(super) fn read_camera_time(&self, table: &Section, shot: &Shot) -> Result<Option<Range<Duration>>> {
        let start = self.read_time(table, "start", Some(shot))?;
        let over = self.read_time(table, "over", Some(shot))?;
        if start.is_none() && over.is_none() {
            return Ok(None);
        }
        let start = start.unwrap_or_default();
        let end = match over {
            Some(word) if table.table("over").is_some() => word,
            over => start.saturating_add(over.unwrap_or(shot.morph)),
        };
        if end < start {
            refuse!("camera-arrives-too-early", place = table.place_of("over"));
        }
        Ok(Some(start..end))
    }
}
