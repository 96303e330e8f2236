//! Puts every disc where the queue's position says, and names the one in flight.

use bevy::prelude::*;

use super::{Finale, Layout, Palette, Solid};
use crate::app::Shown;
use crate::app::playback::{Gesture, MoveQueue, Player};
use crate::puzzle::{Disc, DiscSet, Move, Pillar, Rules};
use crate::scenario::{Look, Moment};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DiscPiece {
    pub disc: Disc,
    /// Twins can't be told apart, so the first one met from A to C is twin 0.
    pub twin: u8,
}

/// The disc that is off its seat.
#[derive(Resource, Default)]
pub(crate) struct Flyer {
    pub disc: Option<(Entity, Pillar)>,
    /// Its move, and how much of that is done. A disc in hand has none.
    pub flight: Option<(Entity, Gesture, f32)>,
    /// The top disc of each pillar.
    pub(super) tops: Vec<Option<Entity>>,
    /// Whether a disc in hand is still on its way somewhere.
    pub restless: bool,
}

pub(super) fn spawn(commands: &mut Commands, rules: &Rules) {
    for (size, twin) in (1..=rules.sizes).flat_map(|size| (0..rules.copies).map(move |twin| (size, twin))) {
        commands.spawn((DiscPiece { disc: Disc(size), twin }, Solid::default()));
    }
}

pub(super) fn place(
    shown: Res<Shown>,
    layout: Res<Layout>,
    queue: Res<MoveQueue>,
    player: Option<Res<Player>>,
    mut flyer: ResMut<Flyer>,
    mut pieces: Query<(Entity, &DiscPiece, &mut Solid, &mut Transform)>,
) {
    let flight = flight(&shown, &layout, &queue);
    // A disc that has been let go is still in the air for a moment.
    let in_hand =
        player.and_then(|player| player.hand.held).or(flyer.disc.filter(|_| flyer.restless).map(|(_, from)| from));
    let lifted = flight.map(|(step, ..)| step.from).or(in_hand);
    let mut seats = vec![Vec::new(); usize::from(layout.rules.sizes) + 1];
    for (pillar, stack) in Pillar::first(layout.rules.pillars).zip(&queue.stacks) {
        let resting = &stack[..stack.len().saturating_sub(usize::from(lifted == Some(pillar)))];
        for (level, disc) in stack.iter().enumerate() {
            seats[usize::from(disc.size())].push((pillar, level, resting.get(level + 1)));
        }
    }

    let (palette, finale) = (Palette::of(shown.scenario.look()), Finale::of(&shown));
    *flyer = Flyer { tops: vec![None; queue.stacks.len()], restless: flyer.restless, ..default() };
    for (entity, piece, mut solid, mut transform) in &mut pieces {
        let Some(&(pillar, level, above)) = seats[usize::from(piece.disc.size())].get(usize::from(piece.twin)) else {
            (*solid, *transform) = default();
            continue;
        };
        *transform = Transform::from_translation(layout.seat(pillar, level));
        let mut glow = finale.glow(transform.translation.y / layout.pillar_height);
        if level + 1 == queue.stacks[pillar.index()].len() {
            flyer.tops[pillar.index()] = Some(entity);
            if let Some((_, gesture, done)) = flight.filter(|(step, ..)| step.from == pillar) {
                (flyer.disc, flyer.flight) = (Some((entity, pillar)), Some((entity, gesture, done)));
                glow += 0.16 * (done * std::f32::consts::PI).sin();
            }
        }
        let own = palette.disc(piece.disc, layout.rules.sizes);
        let muted = Vec3::splat(own.dot(Vec3::new(0.3, 0.5, 0.2))).lerp(palette.backdrop[0].vec(), 0.5);
        *solid = Solid {
            radii: [layout.radius(piece.disc); 2],
            height: layout.thickness,
            bevel: layout.bevel(),
            hole: Layout::HOLE,
            cover: above.map_or(0.0, |&disc| layout.radius(disc)),
            colours: [own.lerp(muted, 0.8 * dimming(&shown, piece.disc)) * (1.0 - 0.2 * finale.darkness()); 2],
            finish: palette.disc_finish,
            glow,
            ..default()
        };
    }
}

/// The move in the air. A replay's bad move goes as far as the pillar it may not land on, and hangs there.
fn flight(moment: &Moment, layout: &Layout, queue: &MoveQueue) -> Option<(Move, Gesture, f32)> {
    let height = |pillar: Pillar| queue.stacks[pillar.index()].len();
    let gesture = |step: Move| Gesture::new(layout, step, height(step.from) - 1, height(step.to));
    if let Some((step, done)) = queue.head {
        return (done > 0.0).then(|| (step, gesture(step), done));
    }
    let crate::scenario::BadMove { from, to, .. } =
        moment.scenario.replay.as_ref()?.bad_move.filter(|_| moment.playhead >= moment.scenario.end())?;
    let step = Move { disc: *queue.stacks[from.index()].last()?, from, to };
    let done = (moment.playhead.after.as_secs_f32() / 0.8).min(1.0) * gesture(step).slide_end();
    Some((step, gesture(step), done))
}

/// 1 for a disc that `highlight` leaves out, easing from one shot of a lesson to the next.
fn dimming(moment: &Moment, disc: Disc) -> f32 {
    let of = |look: &Look| f32::from(look.highlight != DiscSet::default() && !look.highlight.contains(disc));
    let now = of(moment.scenario.look());
    moment.easing.as_ref().map_or(now, |(before, done)| of(before).lerp(now, *done))
}
