//! Where the puzzles of a race stand: in a row, a column or a grid, whichever shows them largest.

use bevy::math::{Vec2, Vec3};

use super::Dimensions;

/// The camera's pitch in a race, in degrees. From lower down, a row would hide the one behind it.
pub(super) const RACE_PITCH: f32 = 27.0;

/// The height, in ems, of the name, the bar and the figures under each puzzle.
pub(crate) const CARD_HEIGHT: f32 = 3.6;

/// The room between two bases.
const GAP: f32 = 0.9;

/// The numbers of columns in which racers may stand, so that each has the width of a card.
pub(crate) fn columns_in_race(racers: usize, width: f32, card_width: f32) -> impl Iterator<Item = usize> {
    [1, 2, racers].into_iter().filter(move |&columns| columns as f32 * card_width <= width)
}

/// The origin of each puzzle. The first stands at the world's origin. `room` is the size of the free area and `card`
/// is the size that each puzzle needs under it, both in points.
pub(crate) fn origins_in_race(puzzles: &[Dimensions], room: Vec2, card: Vec2) -> Vec<Vec3> {
    if puzzles.len() < 2 {
        return vec![Vec3::ZERO; puzzles.len()];
    }
    let (sine, cosine) = RACE_PITCH.to_radians().sin_cos();
    let apparent_size = |puzzle: &Dimensions| {
        let heights = puzzle.hull(0.0).into_iter().map(|point| point.y * cosine - point.z * sine);
        let (low, high) = heights.fold((0.0f32, 0.0f32), |(low, high), height| (low.min(height), high.max(height)));
        Vec2::new(puzzle.base.width() + GAP, high - low)
    };
    let cell = puzzles.iter().map(apparent_size).fold(Vec2::ZERO, Vec2::max);
    let points_per_unit = |columns: usize| {
        let rows = puzzles.len().div_ceil(columns) as f32;
        (room.x / (columns as f32 * cell.x)).min((room.y - rows * card.y) / (rows * cell.y)).max(1.0)
    };
    let columns = columns_in_race(puzzles.len(), room.x, card.x)
        .max_by(|&a, &b| points_per_unit(a).total_cmp(&points_per_unit(b)))
        .unwrap_or(1);
    let unit = points_per_unit(columns);
    let row_depth = (cell.y + card.y / unit) / sine;
    let column_width = cell.x.max(card.x / unit);
    let place = |(index, puzzle): (usize, &Dimensions)| {
        let row = index / columns;
        let column = index % columns;
        // A row that is not full is centred.
        let missing = columns - (puzzles.len() - row * columns).min(columns);
        // The front edges are in line, so that the cards are.
        Vec3::new(
            (column as f32 + missing as f32 / 2.0) * column_width,
            0.0,
            row as f32 * row_depth + puzzles[0].base.max.y - puzzle.base.max.y,
        )
    };
    puzzles.iter().enumerate().map(place).collect()
}
