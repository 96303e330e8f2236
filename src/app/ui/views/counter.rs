//! The move number in binary or ternary.

use super::{Canvas, PanelContext, WIDTH};
use crate::app::ui::kit::canvas::{Pen, ink_on};
use crate::app::ui::kit::fonts::Face;
use crate::explain::counter::Counter;
use crate::text::say;

pub(super) fn draw(canvas: &Canvas, context: &PanelContext) {
    let (scenario, palette) = (&context.lane().scenario, canvas.palette);
    let counter = Counter::at(scenario, context.lane().playhead.played);
    let counts_pairs = scenario.textbook() == Some(crate::Variant::Doubled);
    canvas.eyebrow(0.0, 9.0, if counter.base == 3 { say::COUNTING_IN_TERNARY } else { say::COUNTING_IN_BINARY });

    // Rows are a power of two long, so that the columns keep their meaning.
    let count = counter.digits.len();
    let columns = if count <= 16 {
        count
    } else if count <= 48 {
        16
    } else {
        32
    };
    let rows = count.div_ceil(columns);
    let (width, height) = ((WIDTH / columns as f32).min(44.0), (60.0 / rows as f32).min(50.0));
    let blurred = |place: usize| {
        context.puzzle.queue().is_blurred()
            && !context.puzzle.queue().solid.contains(crate::puzzle::Disc(place as u8 + 1))
    };
    for (place, digit) in counter.digits.iter().enumerate() {
        let (x, y) =
            ((columns - 1 - place % columns) as f32 * width, 24.0 + (rows - 1 - place / columns) as f32 * height);
        let rolling = counter.disc.filter(|disc| usize::from(disc.size()) == place + 1 && !blurred(place));
        let colour = rolling.map(|disc| palette.disc(disc, scenario.puzzle.rules.sizes));
        let area = [x, y, width * 0.9, height * 0.92];
        colour.map_or_else(|| canvas.fill(area, canvas.tint(0.07)), |colour| canvas.fill(area, colour));
        let pen = Pen::new((width * 1.05).min(height * 0.62), palette.text).face(Face::Strong).centred();
        let text = if blurred(place) { "·".into() } else { digit.to_string() };
        canvas.text(
            x + area[2] / 2.0,
            y + area[3] / 2.0,
            Pen { colour: colour.map_or(pen.colour, ink_on), ..pen },
            &text,
        );
    }
    let meaning = match (counter.disc, scenario.textbook()) {
        _ if context.puzzle.queue().is_blurred() => say::DIGIT_NAMES_DISC.into(),
        (Some(disc), _) => say::digit_goes_up(disc),
        (None, None | Some(crate::Variant::Cyclic)) => say::DIGITS_NAME_NOTHING.into(),
        (None, _) => say::COUNTER_FULL.into(),
    };
    canvas.text(
        0.0,
        94.0,
        Pen::new(13.0, palette.text).within(WIDTH),
        &say::counter_value(counter.value, counts_pairs),
    );
    canvas.text(0.0, 112.0, Pen::new(12.5, palette.quiet).within(WIDTH), &meaning);
}
