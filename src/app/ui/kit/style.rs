//! egui's widgets in the theme's colours.

use bevy::prelude::Res;
use bevy_egui::egui::style::{HandleShape, ScrollAnimation, ScrollStyle};
use bevy_egui::egui::{Color32, FontId, Shadow, Stroke, Style, TextStyle, Vec2, Visuals, vec2};

use super::canvas::{BUTTON_TINT, Ink, ink_on};
use crate::app::shared::{CurrentMoment, Host, OverlayContext};
use crate::app::stage::Palette;

/// In points. A finger needs more than a pointer does.
pub(crate) fn button_height(touch: bool) -> f32 {
    if touch { 44.0 } else { 30.0 }
}

pub(crate) fn apply_style(overlay: Res<OverlayContext>, moment: Res<CurrentMoment>, host: Res<Host>) {
    let palette = Palette::of(moment.look());
    let text = palette.text.ink();
    let accent = palette.accent.ink();
    let is_dark = ink_on(palette.text.vec()) == Color32::BLACK;
    let mut style = Style {
        visuals: if is_dark { Visuals::dark() } else { Visuals::light() },
        animation_time: 0.0,
        ..Default::default()
    };
    for text_style in [TextStyle::Body, TextStyle::Button, TextStyle::Monospace] {
        style.text_styles.insert(text_style, FontId::proportional(14.0));
    }
    style.scroll_animation = ScrollAnimation::none();
    style.interaction.selectable_labels = false;
    // egui would take up a change of these a frame late, and a frame may not depend on the one before.
    style.visuals.text_options = Visuals::dark().text_options;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(4.0, 4.0);
    spacing.button_padding = vec2(10.0, 3.0);
    spacing.interact_size = Vec2::splat(button_height(host.touch));
    spacing.slider_rail_height = 4.0;
    spacing.scroll = ScrollStyle::thin();
    spacing.scroll.floating_allocated_width = 8.0;

    let visuals = &mut style.visuals;
    visuals.selection.bg_fill = accent;
    visuals.selection.stroke = Stroke::new(1.0, ink_on(palette.accent.vec()));
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;
    visuals.extreme_bg_color = text.gamma_multiply(BUTTON_TINT);
    visuals.weak_text_color = Some(palette.quiet.ink());
    visuals.window_fill = palette.backdrop[1].vec().lerp(palette.backdrop[0].vec(), 0.3).ink();
    visuals.window_stroke = Stroke::new(1.0, text.gamma_multiply(0.2));
    visuals.popup_shadow = Shadow::NONE;
    visuals.window_shadow = Shadow::NONE;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(1.5, accent);
    let widgets = &mut visuals.widgets;
    for (widget, tint) in [
        (&mut widgets.noninteractive, 0.0),
        (&mut widgets.inactive, BUTTON_TINT),
        (&mut widgets.hovered, 0.16),
        (&mut widgets.active, 0.22),
        (&mut widgets.open, 0.22),
    ] {
        widget.bg_fill = text.gamma_multiply(tint + 0.08);
        widget.weak_bg_fill = text.gamma_multiply(tint);
        widget.fg_stroke = Stroke::new(1.0, text);
        widget.bg_stroke = Stroke::NONE;
        widget.corner_radius = palette.rounding.into();
        widget.expansion = 0.0;
    }
    widgets.active.bg_stroke = Stroke::new(2.0, accent);

    overlay.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A finger that rests before it moves would be taken for a long press, which ends its drag.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    // Small circles would come from the font atlas, which a video samples unfiltered.
    overlay.tessellation_options_mut(|options| options.prerasterized_discs = false);
    overlay.set_global_style(style);
}
