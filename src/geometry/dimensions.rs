//! The measurements of a puzzle. The largest disc has radius 1, and the top of the base is at height 0.

use std::f32::consts::TAU;

use bevy::math::{Rect, Vec2, Vec3};

use crate::puzzle::{Colouring, Disc, Pillar, Routes, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Formation {
    Row,
    Triangle,
    /// Two staggered rows, so that no pillar hides behind another.
    Rows,
}

#[derive(Clone, Debug)]
pub(crate) struct Dimensions {
    pub rules: Rules,
    pub formation: Formation,
    /// The x and z of each pillar.
    pub places: Vec<Vec2>,
    pub thickness: f32,
    pub pillar_height: f32,
    /// The base is a rounded rectangle.
    pub base: Rect,
    pub base_corner: f32,
}

impl Dimensions {
    pub const PILLAR_RADIUS: f32 = 0.075;
    pub const HOLE: f32 = 0.105;
    pub const BASE_HEIGHT: f32 = 0.2;
    /// How far a travelling disc rises after it has cleared its pillar.
    pub const ARCH: f32 = 0.3;
    /// The most that a travelling disc leans, in radians.
    pub const LEAN: f32 = 0.09;
    const SPACING: f32 = 2.3;
    const MOST_PILLARS_IN_ROW: usize = 5;

    pub fn of(rules: &Rules) -> Self {
        let count = usize::from(rules.pillars);
        let go_between = rules.routes.go_between();
        let has_limited_routes = rules.routes != Routes::ALL;
        let formation = match count {
            3 if has_limited_routes && go_between.is_none() => Formation::Triangle,
            ..=Self::MOST_PILLARS_IN_ROW => Formation::Row,
            _ => Formation::Rows,
        };
        let places = Self::pillar_places(formation, count, go_between);
        let around = places.iter().fold(Rect::EMPTY, |rect, &place| rect.union_point(place)).inflate(1.32);
        let apron = if go_between.is_some() { 0.85 } else { 0.5 };
        let discs = rules.disc_count() as f32;
        let thickness = (0.36_f32).min(0.62 * discs.powf(-0.52)).min(2.7 / discs);
        Self {
            rules: *rules,
            formation,
            places,
            thickness,
            pillar_height: (discs * thickness + 0.28).max(1.15),
            base: Rect { max: around.max + Vec2::Y * apron, ..around },
            base_corner: if formation == Formation::Triangle { 1.1 } else { 0.55 },
        }
    }

    /// The x and z of each pillar. A pillar that every move must go by way of stands in the middle.
    fn pillar_places(formation: Formation, count: usize, go_between: Option<Pillar>) -> Vec<Vec2> {
        let centred = |slot: usize| slot as f32 - (count - 1) as f32 / 2.0;
        let mut places: Vec<Vec2> = (0..count)
            .map(|slot| match formation {
                Formation::Row => Vec2::new(centred(slot) * Self::SPACING, 0.0),
                Formation::Triangle => [Vec2::new(-2.0, 1.0), Vec2::new(0.0, -1.9), Vec2::new(2.0, 1.0)][slot],
                Formation::Rows => {
                    Vec2::new(centred(slot) * Self::SPACING * 0.52, if slot % 2 == 0 { 1.7 } else { -1.7 })
                }
            })
            .collect();
        if let Some(middle) = go_between {
            let ends: Vec<_> = Pillar::first(3).filter(|&pillar| pillar != middle).collect();
            for (slot, pillar) in [ends[0], middle, ends[1]].into_iter().enumerate() {
                places[pillar.index()].x = centred(slot) * Self::SPACING;
            }
        }
        places
    }

    pub fn radius(&self, disc: Disc) -> f32 {
        let sizes = f32::from(self.rules.sizes);
        let smallest = 0.24 + 0.76 / sizes;
        1.0 - (1.0 - smallest) * (sizes - f32::from(disc.size())) / (sizes - 1.0).max(1.0)
    }

    pub fn bevel(&self) -> f32 {
        (self.thickness * 0.42).min(0.085)
    }

    /// The centre of the underside of a disc that has `level` discs below it.
    pub fn seat(&self, pillar: Pillar, level: usize) -> Vec3 {
        let place = self.places[pillar.index()];
        Vec3::new(place.x, level as f32 * self.thickness, place.y)
    }

    /// Where a pillar's letter stands.
    pub fn label(&self, pillar: Pillar) -> Vec3 {
        self.seat(pillar, 0) + Vec3::Z * 1.42
    }

    pub fn clear_height(&self) -> f32 {
        self.pillar_height + 0.04
    }

    /// Points round the edge of the base, `margin` outside it.
    pub fn outline(&self, margin: f32, per_corner: usize) -> impl Iterator<Item = Vec2> {
        let centre = self.base.center();
        let stretch = self.base.half_size() - self.base_corner;
        let radius = self.base_corner + margin;
        (0..4).flat_map(move |quadrant| {
            let towards = move |part: f32| Vec2::from_angle((quadrant as f32 + part) * TAU / 4.0);
            let corner = centre + towards(0.5).signum() * stretch;
            (0..=per_corner).map(move |step| corner + towards(step as f32 / per_corner as f32) * radius)
        })
    }

    /// Points whose hull holds the base, its shadow, and every place that a disc can be, with `riders` on top of it.
    pub fn hull(&self, riders: f32) -> Vec<Vec3> {
        let ceiling = self.clear_height() + Self::ARCH + self.thickness * (1.0 + riders) + Self::LEAN;
        // A magnet stands on its edge as it turns over.
        let ceiling = ceiling + if self.rules.colouring == Colouring::Magnetic { 1.75 } else { 0.0 };
        let rim = (0..12).map(|step| Vec2::from_angle(step as f32 * TAU / 12.0) * 1.07);
        let lifted = self.places.iter().flat_map(|&place| rim.clone().map(move |out| (place + out, ceiling)));
        let shadow = self.outline(0.2, 3).map(|point| (point, -Self::BASE_HEIGHT));
        let base = self.outline(0.03, 3).map(|point| (point, 0.0)).chain(shadow);
        lifted.chain(base).map(|(point, y)| Vec3::new(point.x, y, point.y)).collect()
    }
}
