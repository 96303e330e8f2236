//! Seats every disc where its puzzle's position says, and gives it its shape and colour.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::flight::InFlight;
use super::morph::{morphed_dimensions, radius_and_colour};
use super::{Blur, Finale, Geometry, NextMove, Palette, PuzzleLane, Stacks};
use crate::app::shared::{CurrentMoment, Solid};
use crate::geometry::Dimensions;
use crate::puzzle::{Colouring, Disc, DiscSet, Piece, Pillar, Rules};
use crate::scenario::{Hand, Look, Moment};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Seat, Solid)]
pub(crate) struct DiscPiece {
    pub disc: Disc,
    /// The first one met from A to C is twin 0, whatever its colour.
    pub twin: u8,
}

/// Where a disc rests, or has taken off from.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct Seat {
    /// `None` while the disc is part of a blur.
    pub pillar: Option<Pillar>,
    /// The number of discs under it.
    pub level: usize,
    is_top: bool,
    /// Whether the disc is a second twin, or a magnet with its second face up.
    pub is_b: bool,
    /// The disc's scale: 1, or less while it is appearing or vanishing.
    pub size: f32,
}

impl Seat {
    pub fn is(&self, pillar: Pillar, level: usize) -> bool {
        self.pillar == Some(pillar) && self.level == level
    }

    /// `None` for a disc that is part of a blur or has vanished.
    fn pillar_if_visible(&self) -> Option<Pillar> {
        if self.size > 0.0 { self.pillar } else { None }
    }

    fn is_top_of(&self, pillar: Pillar) -> bool {
        self.is_top && self.pillar == Some(pillar)
    }
}

pub(super) fn spawn(puzzle: &mut ChildSpawnerCommands, rules: &Rules) {
    for size in 1..=rules.sizes {
        for twin in 0..rules.copies {
            puzzle.spawn(DiscPiece { disc: Disc(size), twin });
        }
    }
}

pub(super) fn seat_discs(
    puzzles: Query<(&Geometry, &Stacks, &Blur, &Children)>,
    mut discs: Query<(&DiscPiece, &mut Seat, &mut Transform)>,
) {
    for (geometry, stacks, blur, children) in &puzzles {
        let mut seats_by_size = vec![Vec::new(); usize::from(geometry.rules.sizes) + 1];
        for (pillar, stack) in stacks.iter() {
            for (level, piece) in stack.iter().enumerate() {
                let is_top = level + 1 == stack.len();
                let seat = Seat { pillar: Some(pillar), level, is_top, is_b: piece.is_b, size: 1.0 };
                seats_by_size[usize::from(piece.disc.size())].push(seat);
            }
        }
        // At either end of a blur, its discs grow out of it on their seats.
        for (pillar, stack) in Pillar::first(geometry.rules.pillars).zip(&blur.settled_stacks) {
            for (level, piece) in stack.iter().enumerate().filter(|(_, piece)| !blur.solid.contains(piece.disc)) {
                let seat = Seat { pillar: Some(pillar), level, is_top: false, is_b: piece.is_b, size: blur.solidity };
                seats_by_size[usize::from(piece.disc.size())].push(seat);
            }
        }
        let mut discs = discs.iter_many_mut(children);
        while let Some((piece, mut seat, mut transform)) = discs.fetch_next() {
            let seats = &seats_by_size[usize::from(piece.disc.size())];
            *seat = seats.get(usize::from(piece.twin)).copied().unwrap_or_default();
            let place = seat.pillar.map_or(Vec3::ZERO, |pillar| geometry.seat(pillar, seat.level));
            *transform = Transform::from_translation(place);
        }
    }
}

pub(super) fn carry_in_hand(
    moment: Res<CurrentMoment>,
    lanes: Query<&PuzzleLane>,
    mut discs: Query<(&ChildOf, &Seat, &mut Transform), Without<InFlight>>,
) -> Result {
    for (puzzle, seat, mut transform) in &mut discs {
        let carried = moment.hand_in(lanes.get(puzzle.parent())?.0).and_then(|hand| hand.carried);
        if let Some(carried) = carried
            && seat.is_top_of(carried.from)
        {
            transform.translation = carried.position.into();
        }
    }
    Ok(())
}

/// The discs on a pillar, without those that are in the air.
pub(super) fn resting<'a>(hand: Option<&Hand>, stacks: &'a Stacks, next: &NextMove, pillar: Pillar) -> &'a [Piece] {
    let stack = stacks.on(pillar);
    let is_carried_off = hand.and_then(|hand| hand.carried).is_some_and(|carried| carried.from == pillar);
    match next.flight {
        Some(flight) if flight.step.from == pillar => &stack[..flight.level],
        _ if is_carried_off => &stack[..stack.len().saturating_sub(1)],
        _ => stack,
    }
}

pub(super) fn paint_discs(
    moment: Res<CurrentMoment>,
    puzzles: Query<(&PuzzleLane, &Geometry, &Stacks, &NextMove, &Blur, &Children)>,
    mut discs: Query<(&DiscPiece, &Seat, Option<&InFlight>, &mut Solid)>,
) {
    let palette = Palette::of(moment.look());
    let kept = moment.rearranging().and_then(|easing| easing.kept.as_ref());
    let is_kept = |pillar: Pillar, level: usize| kept.is_none_or(|kept| level < kept[pillar.index()]);
    for (lane, geometry, stacks, next, blur, children) in &puzzles {
        let finale = Finale::of(&moment.on_stage(lane.0));
        let buried = moment.on_stage(lane.0).buried_disc();
        let thickness = morphed_dimensions(&moment, geometry).thickness;
        let mut discs = discs.iter_many_mut(children);
        while let Some((piece, seat, in_flight, mut solid)) = discs.fetch_next() {
            let Some(pillar) = seat.pillar_if_visible() else {
                *solid = Solid::default();
                continue;
            };
            let resting = resting(moment.hand_in(lane.0), stacks, next, pillar);
            let (radius, own) = radius_and_colour(&moment, geometry, &palette, piece.disc);
            let colouring = geometry.rules.colouring;
            let underside_is_b = seat.is_b != (colouring == Colouring::Magnetic);
            let faces = [underside_is_b, seat.is_b].map(|is_b| palette.side(own, colouring, is_b));
            let dimming = buried.map_or_else(|| dimming(&moment, piece.disc), |named| f32::from(named != piece.disc));
            let flight_glow = in_flight.map_or(0.0, |flight| 0.16 * (flight.progress * PI).sin());
            let shrunk = |radius: f32| radius - (radius - Dimensions::HOLE) * (1.0 - seat.size);
            let cover = if let Some(above) = resting.get(seat.level + 1)
                && finale.ruin() == 0.0
                && is_kept(pillar, seat.level + 1)
            {
                radius_and_colour(&moment, geometry, &palette, above.disc).0
            } else {
                0.0
            };
            let is_in_the_air = seat.level == resting.len();
            let is_full_size = seat.size == 1.0;
            *solid = Solid {
                radii: [shrunk(radius); 2],
                height: thickness * seat.size.sqrt(),
                bevel: geometry.bevel() * seat.size,
                hole: Dimensions::HOLE,
                cover,
                colours: faces.map(|face| dimmed(face, &palette, dimming) * (1.0 - 0.2 * finale.darkness())),
                is_two_faced: colouring == Colouring::Magnetic,
                finish: palette.disc_finish,
                piece: f32::from(geometry.rules.sizes - piece.disc.size()) + if seat.is_b { 0.37 } else { 0.0 },
                glow: finale.glow(geometry.seat(pillar, seat.level).y / geometry.pillar_height) + flight_glow,
                // In a blur a shadow racing over the base would only add unrest.
                casts_moving_shadow: is_in_the_air && is_full_size && !blur.is_on(),
                ..default()
            };
        }
    }
}

/// Fades a colour towards grey and the backdrop, by an `amount` from 0 to 1.
fn dimmed(colour: Vec3, palette: &Palette, amount: f32) -> Vec3 {
    let grey = Vec3::splat(colour.dot(Vec3::new(0.3, 0.5, 0.2)));
    let muted = grey.lerp(palette.backdrop[0].vec(), 0.5);
    colour.lerp(muted, 0.8 * amount)
}

/// 1 for a disc that `highlight` leaves out, easing from one shot of a lesson to the next.
fn dimming(moment: &Moment, disc: Disc) -> f32 {
    let of = |look: &Look| f32::from(look.highlight != DiscSet::default() && !look.highlight.contains(disc));
    let now = of(moment.look());
    moment.easing.as_ref().map_or(now, |easing| of(easing.look()).lerp(now, easing.progress()))
}
