//! The move number in binary or ternary.

use super::super::sheet::{Pen, ink_on};
use super::{Desk, Sheet, WIDTH};
use crate::app::fonts::Face;
use crate::explain::counter::Counter;
use crate::notation::grouped;

pub(super) fn draw(sheet: &Sheet, desk: &mut Desk) {
    let (scenario, palette) = (&desk.moment.scenario, sheet.palette);
    let counter = Counter::at(scenario, desk.moment.playhead.played);
    let unit = if scenario.textbook() == Some(crate::Variant::Doubled) { "Pair of moves" } else { "Move" };
    sheet.eyebrow(0.0, 9.0, if counter.base == 3 { "Counting in ternary" } else { "Counting in binary" });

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
    let blurred =
        |place: usize| desk.queue.is_blurred() && !desk.queue.solid.contains(crate::puzzle::Disc(place as u8 + 1));
    for (place, digit) in counter.digits.iter().enumerate() {
        let (x, y) =
            ((columns - 1 - place % columns) as f32 * width, 24.0 + (rows - 1 - place / columns) as f32 * height);
        let rolling = counter.disc.filter(|disc| usize::from(disc.size()) == place + 1 && !blurred(place));
        let colour = rolling.map(|disc| palette.disc(disc, scenario.puzzle.rules.sizes));
        let area = [x, y, width * 0.9, height * 0.92];
        colour.map_or_else(|| sheet.fill(area, sheet.tint(0.07)), |colour| sheet.fill(area, colour));
        let pen = Pen::new((width * 1.05).min(height * 0.62), palette.text).face(Face::Strong).centred();
        let text = if blurred(place) { "·".into() } else { digit.to_string() };
        sheet.text(
            x + area[2] / 2.0,
            y + area[3] / 2.0,
            Pen { colour: colour.map_or(pen.colour, ink_on), ..pen },
            &text,
        );
    }
    let meaning = match (counter.disc, scenario.textbook()) {
        _ if desk.queue.is_blurred() => "The digit that goes up is the disc that moves.".into(),
        (Some(disc), _) => format!("Digit {disc} from the right goes up, so disc {disc} moves."),
        (None, None | Some(crate::Variant::Cyclic)) => "In this puzzle the digits don't name the disc.".into(),
        (None, _) => "The counter is full, and the tower is done.".into(),
    };
    sheet.text(0.0, 94.0, Pen::new(13.0, palette.text).within(WIDTH), &format!("{unit} {}", grouped(counter.value)));
    sheet.text(0.0, 112.0, Pen::new(12.5, palette.quiet).within(WIDTH), &meaning);
}
