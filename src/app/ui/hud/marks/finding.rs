//! Finds on the screen what a mark names.

use bevy::math::{Vec3, Vec3Swizzles};
use bevy_egui::egui::{Rect, vec2};

use super::Marker;
use crate::app::shared::to_point;
use crate::geometry::Dimensions;
use crate::puzzle::Disc;
use crate::scenario::{Side, Target};

/// Where a target is on screen.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub rect: Rect,
    /// `rect` together with what stands on the target, which a label must clear.
    pub outer: Rect,
    /// `rect` without what a high camera sees of its top and its front, which a brace would seem to include.
    pub profile: Rect,
    pub is_disc: bool,
    pub usual_side: Side,
}

impl Marker<'_, '_, '_> {
    pub(super) fn find(&self, target: &Target) -> Option<Found> {
        let dimensions = self.context.puzzle.dimensions();
        let (rect, foot) = match *target {
            Target::Discs(smallest, largest) => {
                let mut discs = self.context.puzzle.discs();
                discs.retain(|(disc, _)| (smallest..=largest).contains(&disc.size()));
                let rects =
                    discs.iter().map(|&(disc, at)| self.cylinder(at, dimensions.radius(disc), dimensions.thickness));
                (rects.reduce(|a, b| Some(a?.union(b?)))??, discs.last()?.1)
            }
            Target::Pillar(pillar) if pillar.0 < dimensions.rules.pillars => {
                let foot = dimensions.seat(pillar, 0);
                (self.cylinder(foot, 2.0 * Dimensions::PILLAR_RADIUS, dimensions.pillar_height)?, foot)
            }
            _ => {
                let &(_, rect) = self.anchors.iter().find(|(other, _)| other == target)?;
                let usual_side = match target {
                    Target::Line(_) => Side::Right,
                    Target::Term(..) => Side::Below,
                    _ => Side::Above,
                };
                return Some(Found { rect, outer: rect, profile: rect, is_disc: false, usual_side });
            }
        };
        let camera = self.camera?;
        let tip = camera.project(foot.with_y(dimensions.pillar_height)).y;
        let radius = rect.width() / 2.0;
        let foreshortened = radius * (camera.eye - foot).normalize().y.min(0.5);
        let profile = rect.shrink2(vec2(0.0, (0.8 * foreshortened).min(rect.height() * 0.3)));
        let outer = rect.with_min_y(rect.top().min(tip));
        let is_disc = matches!(target, Target::Discs(..));
        let is_covered = is_disc && {
            let discs = self.context.puzzle.discs();
            let is_named =
                |disc: &Disc| matches!(*target, Target::Discs(low, high) if (low..=high).contains(&disc.size()));
            let is_above = |at: Vec3| at.xz() == foot.xz() && at.y > foot.y;
            discs.iter().any(|(disc, at)| !is_named(disc) && is_above(*at))
        };
        // Of a covered disc, little but the rim is seen.
        let rect = if is_covered { rect.with_min_y(profile.top()) } else { rect };
        Some(Found { rect, outer, profile, is_disc, usual_side: Side::Above })
    }

    /// What each disc that is in the air covers, with the height of the ellipse that is its top.
    pub(super) fn flying_discs(&self) -> Vec<(Rect, f32)> {
        let dimensions = self.context.puzzle.dimensions();
        let flying = self
            .context
            .puzzle
            .next_move
            .flight
            .map(|flight| flight.step.disc)
            .filter(|_| self.context.puzzle.progress().flight > 0.0);
        let carried = self.context.puzzle.progress().leap.filter(|_| flying.is_some());
        let is_flying = |disc: Disc| Some(disc) == flying || carried.is_some_and(|call| disc.size() <= call.hi);
        let covered = |(disc, at): (Disc, Vec3)| {
            let radius = dimensions.radius(disc);
            Some((self.cylinder(at, radius, dimensions.thickness)?, self.cylinder(at, radius, 0.0)?.height()))
        };
        self.context.puzzle.discs().into_iter().filter(|&(disc, _)| is_flying(disc)).filter_map(covered).collect()
    }

    /// What an upright cylinder covers, with its foot at `foot`.
    fn cylinder(&self, foot: Vec3, radius: f32, height: f32) -> Option<Rect> {
        let camera = self.camera?;
        let rim = [camera.right(), -camera.right(), camera.towards(), -camera.towards()].map(|out| foot + out * radius);
        let points = rim.into_iter().flat_map(|point| [point, point + Vec3::Y * height]);
        Some(Rect::from_points(&Vec::from_iter(points.map(|point| to_point(camera.project(point))))))
    }
}
