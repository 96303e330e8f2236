//! Time against the number of discs, for each variant, on a logarithmic scale.

use super::{Canvas, PanelContext, WIDTH};
use crate::app::ui::kit::canvas::{Ink, Pen};
use crate::explain::derivation::tower_moves;
use crate::explain::legend::AGE_OF_UNIVERSE;
use crate::puzzle::Variant;
use crate::text::Named;
use crate::text::say;
use crate::timeline::YEAR;

const LEFT: f32 = 56.0;
const RIGHT: f32 = WIDTH - 58.0;
const BOTTOM: f32 = 94.0;
const DISCS: u8 = 64;

/// The top of the plot, in powers of ten of a second.
const POWERS: f32 = 31.0;

pub(super) fn draw(canvas: &Canvas, context: &PanelContext) {
    let (scenario, palette) = (&context.lane().scenario, canvas.palette);
    let x = |discs: u8| LEFT + (RIGHT - LEFT) * f32::from(discs) / f32::from(DISCS);
    let y = |seconds: u128| BOTTOM - 76.0 * (seconds.max(1) as f32).log10() / POWERS;
    let small = Pen::new(10.5, palette.quiet);
    canvas.eyebrow(0.0, 9.0, say::TIME_AGAINST_DISCS);
    for (name, seconds) in [(say::A_SECOND, 1), (say::A_YEAR, YEAR.into()), (say::UNIVERSE, AGE_OF_UNIVERSE)] {
        canvas.line([[LEFT, y(seconds)], [RIGHT, y(seconds)]], 1.0, canvas.tint(0.14));
        canvas.text(LEFT - 6.0, y(seconds), small.right(), name);
    }
    for discs in (16..=DISCS).step_by(16) {
        canvas.text(x(discs), BOTTOM + 10.0, small.centred(), &discs.to_string());
    }
    // Two pairs of lines end close together, so the names are spread by hand.
    for (variant, nudge) in
        [(Variant::Adjacent, -2.0), (Variant::Cyclic, 3.0), (Variant::Doubled, -5.0), (Variant::Classic, 6.0)]
    {
        let is_own = scenario.puzzle.variant == Some(variant);
        let colour = if is_own { palette.accent.ink() } else { palette.quiet.ink() };
        let points: Vec<_> =
            [1, 4, DISCS].into_iter().filter_map(|n| Some([x(n), y(tower_moves(variant, n)?)])).collect();
        canvas.line(points.iter().copied(), if is_own { 2.0 } else { 1.0 }, colour);
        canvas.text(RIGHT + 8.0, points[points.len() - 1][1] + nudge, Pen { colour, ..small }, variant.name());
    }
    if scenario.textbook().is_some() && scenario.puzzle.rules.sizes <= DISCS {
        canvas.dot([x(scenario.puzzle.rules.sizes), y(scenario.plan.total())], 3.5, palette.accent);
    }
}
