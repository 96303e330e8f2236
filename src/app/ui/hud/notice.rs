//! A notice, in the caption's place. The layout makes room for it, so it covers nothing.

use bevy::color::{Oklcha, Srgba};
use bevy::prelude::ColorToComponents;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{TextFormat, vec2};

use crate::app::shared::OverlayState;
use crate::app::stage::Palette;
use crate::app::ui::context::PanelContext;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::ink::Ink;
use crate::app::ui::kit::style::SCROLL_BAR;
use crate::app::ui::kit::tokens::{BODY, SPACE, TIGHT, TITLE, Tokens, plain, strong};
use crate::player::Notice;
use crate::puzzle::{Colouring, Disc, Illegal, Rules};
use crate::text::say;

/// A colour with less chroma than this has no hue to speak of.
const GREY: f32 = 0.04;

/// The longest that a line gets, in points.
const LONGEST_LINE: f32 = 820.0;

/// Beside the words, and above and below them.
const PADDING: [f32; 2] = [1.5 * SPACE, TIGHT + 1.0];

/// The notice's words, unless they are about a control in the drawer or a dialog, and so are shown there.
pub(crate) fn for_the_foot(context: &PanelContext, state: &OverlayState) -> Option<LayoutJob> {
    let notice = context.status.as_ref()?.notice.as_ref()?;
    let has_form = context.has_controls(state) && (state.is_drawer_open || state.dialog.is_some());
    let is_elsewhere = has_form && notice.setting.is_some();
    let rules = context.lane().scenario.puzzle.rules;
    let has_stock_colours = context.look().palette.is_empty();
    (!is_elsewhere && !context.host.is_filming).then(|| words(notice, &context.palette(), rules, has_stock_colours))
}

/// The reason for an illegal move is large, and calls discs by their colours where those have plain names.
fn words(notice: &Notice, palette: &Palette, rules: Rules, has_stock_colours: bool) -> LayoutJob {
    let colour = if notice.is_error { palette.warning } else { palette.text }.ink();
    let large = |colour| TextFormat::simple(strong(TITLE), colour);
    let Some(illegal) = notice.illegal else {
        return LayoutJob::single_section(notice.text.clone(), TextFormat::simple(plain(BODY), colour));
    };
    let (Illegal::OntoSmaller(held, under) | Illegal::Repelled(held, under)) = illegal else {
        return LayoutJob::single_section(notice.text.clone(), large(colour));
    };
    let names = [held, under].map(|disc| colour_name(palette, disc, rules));
    let has_own_colours = has_stock_colours && rules.colouring != Colouring::Bicolour && !palette.serif;
    let differ = has_own_colours && names[0] != names[1];
    let [held_colour, under_colour] =
        [held, under].map(|disc| if differ { palette.disc_as_ink(disc, rules.sizes).ink() } else { colour });
    let sentence = say::cannot_go_on(differ.then_some(names), matches!(illegal, Illegal::Repelled(..)));
    let mut job = LayoutJob::default();
    for part in sentence.split('<') {
        let (tag, words) = part.split_once('>').unwrap_or(("", part));
        let colour = match tag {
            "held" => held_colour,
            "under" => under_colour,
            _ => palette.text.ink(),
        };
        if !words.is_empty() {
            job.append(words, 0.0, large(colour));
        }
    }
    job
}

fn colour_name(palette: &Palette, disc: Disc, rules: Rules) -> &'static str {
    let colour = Oklcha::from(Srgba::from_vec3(palette.disc(disc, rules.sizes)));
    if colour.chroma < GREY { say!("colour-grey") } else { say::hue(colour.hue) }
}

/// The pen's width is in the canvas's units, and `width` in points.
fn pen(canvas: &Canvas, width: f32) -> Pen {
    let line = (width - 2.0 * PADDING[0] - SCROLL_BAR).clamp(BODY, LONGEST_LINE);
    Pen::new(1.0, canvas.palette.text).centred().within(line / canvas.scale)
}

/// In points.
pub(crate) fn height(meter: &Canvas, words: &LayoutJob, width: f32) -> f32 {
    meter.wrapped_job(pen(meter, width), words.clone()).size().y + 2.0 * PADDING[1]
}

pub(super) fn draw(canvas: &Canvas, words: LayoutJob) {
    let canvas = canvas.part([0.0, 0.0, canvas.width, canvas.height], 1.0 / canvas.scale);
    let lines = canvas.wrapped_job(pen(&canvas, canvas.width), words);
    let size = lines.size() + 2.0 * vec2(PADDING[0], PADDING[1]);
    canvas.scrolling("notice", size, 0.0, |page| {
        let top = (page.height - size.y) / 2.0;
        let plate = page.rect([(page.width - size.x) / 2.0, top, size.x, size.y]);
        Tokens::of(page.ui.ctx()).paint_plate(&page.painter, plate);
        page.place_lines(page.width / 2.0, top + PADDING[1], lines);
    });
}
