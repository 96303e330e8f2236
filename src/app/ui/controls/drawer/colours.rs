//! Swatches for the discs, the accent and the background. The last of each row asks for a colour's code.

use bevy_egui::egui::{Color32, Ui};

use super::super::Controls;
use crate::app::stage::Palette;
use crate::app::ui::kit::choices::swatch;
use crate::app::ui::kit::field::Field;
use crate::app::ui::kit::form;
use crate::app::ui::kit::ink::{Ink, is_light};
use crate::puzzle::Disc;
use crate::scenario::{Background, Change, Look, Setting};
use crate::text::say;

/// How many of a palette's colours its swatch shows.
const SLICES: u8 = 4;

/// The second is Okabe and Ito's, which colour-blind viewers can tell apart.
const PALETTES: [&[u32]; 3] = [
    &[0xf2a7a0, 0xf6dc9a, 0x9fc5ee, 0xa6dcb8, 0xf7c59b, 0xc9b3ee],
    &[0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0x0072b2, 0xd55e00, 0xcc79a7],
    &[0xd7ecff, 0xa9d2fa, 0x7db6f0, 0x569be3, 0x377ed0, 0x2863b4, 0x1f4c94, 0x1a3a74],
];

struct Swatch {
    name: &'static str,
    colours: Vec<Color32>,
    change: Change,
    is_chosen: bool,
}

fn bytes(colour: u32) -> [u8; 3] {
    let [_, r, g, b] = colour.to_be_bytes();
    [r, g, b]
}

fn ink([r, g, b]: [u8; 3]) -> Color32 {
    Color32::from_rgb(r, g, b)
}

impl Controls<'_> {
    pub(super) fn colour_rows(&mut self, ui: &mut Ui, look: &Look) {
        let theme = Palette::of(&Look { theme: look.theme, ..Look::default() });
        let help = say!("how-to-give-a-colour");
        self.swatch_row(ui, say!("palette"), Setting::Palette, &palettes(look, &theme), say!("how-to-give-colours"));
        self.swatch_row(ui, say!("accent"), Setting::Accent, &accents(look, &theme), help);
        self.swatch_row(ui, say!("background"), Setting::Background, &backgrounds(look, &theme), help);
    }

    fn swatch_row(&mut self, ui: &mut Ui, name: &str, setting: Setting, swatches: &[Swatch], help: &str) {
        let is_own = !swatches.iter().any(|swatch| swatch.is_chosen);
        let is_typed = is_own || self.state.typed_colour == Some(setting);
        let row = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for own in swatches {
                if swatch(ui, &say::qualified(name, own.name), &own.colours, own.is_chosen).clicked() {
                    self.send(own.change.clone());
                    self.state.typed_colour = None;
                }
            }
            if swatch(ui, &say::qualified(name, say!("other-colour")), &[], is_typed).clicked() {
                self.state.typed_colour = Some(setting);
            }
        };
        form::stacked(ui, name, |ui| ui.horizontal_wrapped(row));
        if is_typed {
            let written = if is_own { setting.written(self.settings()) } else { String::new() };
            let label = say::qualified(name, say!("colour-code"));
            self.typed_row(ui, setting, Field::new(&label, &written), help, Some("none"));
        }
    }
}

fn palettes(look: &Look, theme: &Palette) -> Vec<Swatch> {
    let colours = (1..=SLICES).map(|size| theme.disc(Disc(size), SLICES).ink()).collect();
    let own = Swatch {
        name: say!("the-themes"),
        colours,
        change: Change::Palette(Vec::new()),
        is_chosen: look.palette.is_empty(),
    };
    let names = [say!("palette-pastel"), say!("palette-colour-blind"), say!("palette-blues")];
    let stock = names.into_iter().zip(PALETTES).map(|(name, palette)| {
        let palette = Vec::from_iter(palette.iter().copied().map(bytes));
        let colours = palette.iter().copied().take(SLICES.into()).map(ink).collect();
        Swatch { name, colours, is_chosen: look.palette == palette, change: Change::Palette(palette) }
    });
    [own].into_iter().chain(stock).collect()
}

fn accents(look: &Look, theme: &Palette) -> Vec<Swatch> {
    // Each has a light shade for a dark backdrop, and a dark one for paper.
    let is_on_dark = is_light(Palette::of(look).text.vec());
    let stock = [
        (say!("colour-green"), [0x7fe0b0, 0x0b6b43]),
        (say!("colour-orange"), [0xffb86b, 0x9a4a00]),
        (say!("colour-pink"), [0xff9ecb, 0xb01e63]),
        (say!("colour-purple"), [0xc9adff, 0x6531c0]),
    ];
    let swatch = |name, colour: Option<[u8; 3]>| Swatch {
        name,
        colours: vec![colour.map_or(theme.accent.ink(), ink)],
        change: Change::Accent(colour),
        is_chosen: look.accent == colour,
    };
    let stock = stock.map(|(name, [light, dark])| swatch(name, Some(bytes(if is_on_dark { light } else { dark }))));
    [swatch(say!("the-themes"), None)].into_iter().chain(stock).collect()
}

fn backgrounds(look: &Look, theme: &Palette) -> Vec<Swatch> {
    let swatch = |name, colours, background| Swatch {
        name,
        colours,
        change: Change::Background(background),
        is_chosen: look.background == background,
    };
    let flat = |(name, colour)| swatch(name, vec![ink(bytes(colour))], Some(Background::Flat(bytes(colour))));
    let flats = [
        (say!("colour-black"), 0x000000),
        (say!("colour-white"), 0xffffff),
        (say!("green-screen"), 0x00ff00),
        (say!("blue-screen"), 0x0000ff),
    ];
    let chequers = [Color32::GRAY, Color32::WHITE].repeat(2);
    let mut swatches = vec![swatch(say!("the-themes"), vec![theme.backdrop[0].ink()], None)];
    swatches.extend(flats.map(flat));
    swatches.push(swatch(say!("transparent"), chequers, Some(Background::Transparent)));
    swatches
}
