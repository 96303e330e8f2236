//! Gives egui's own widgets and containers the tokens' sizes and colours.

use bevy::prelude::Res;
use bevy_egui::egui::style::{ScrollAnimation, ScrollStyle};
use bevy_egui::egui::{Color32, Margin, Shadow, Stroke, Style, TextStyle, Vec2, Visuals};

use super::tokens::{BODY, CONTROL_RADIUS, HOVERED, PLATE_RADIUS, PRESSED, RESTING, SPACE, TIGHT, Tokens, plain};
use crate::app::shared::{CurrentMoment, Host, OverlayContext};

/// The width that a scroll bar takes from what it scrolls.
pub(crate) const SCROLL_BAR: f32 = 10.0;

pub(crate) fn apply_style(overlay: Res<OverlayContext>, moment: Res<CurrentMoment>, host: Res<Host>) {
    let tokens = Tokens::new(moment.look(), host.touch);
    let mut style = Style { visuals: visuals(&tokens), animation_time: 0.0, ..Default::default() };
    for text_style in [TextStyle::Body, TextStyle::Button, TextStyle::Monospace] {
        style.text_styles.insert(text_style, plain(BODY));
    }
    style.scroll_animation = ScrollAnimation::none();
    style.interaction.selectable_labels = false;
    // An idle window draws no frame in which a delay could run out.
    style.interaction.tooltip_delay = 0.0;
    style.interaction.show_tooltips_only_when_still = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = Vec2::splat(SPACE);
    spacing.interact_size = Vec2::splat(tokens.control);
    spacing.menu_margin = Margin::same(TIGHT as i8 + 2);
    spacing.scroll = ScrollStyle { bar_width: 5.0, bar_inner_margin: SCROLL_BAR - 5.0, ..ScrollStyle::solid() };

    overlay.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A finger that rests before it moves would be taken for a long press, which ends its drag.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    // Small circles would come from the font atlas, which a video samples unfiltered.
    overlay.tessellation_options_mut(|options| options.prerasterized_discs = false);
    overlay.set_global_style(style);
    tokens.store(&overlay);
}

fn visuals(tokens: &Tokens) -> Visuals {
    let mut visuals = if tokens.is_dark { Visuals::dark() } else { Visuals::light() };
    // egui would take up a change of these a frame late, and a frame may not depend on the one before.
    visuals.text_options = Visuals::dark().text_options;
    visuals.selection.bg_fill = tokens.accent.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(1.5, tokens.accent);
    visuals.extreme_bg_color = tokens.tint(RESTING / 2.0);
    visuals.weak_text_color = Some(tokens.quiet);
    visuals.window_fill = tokens.surface;
    visuals.window_stroke = Stroke::new(1.0, tokens.tint(PRESSED));
    visuals.menu_corner_radius = PLATE_RADIUS.into();
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(50) };
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(1.5, tokens.accent);
    let widgets = &mut visuals.widgets;
    for (widget, tint) in [
        (&mut widgets.noninteractive, 0.0),
        (&mut widgets.inactive, RESTING),
        (&mut widgets.hovered, HOVERED),
        (&mut widgets.active, PRESSED),
        (&mut widgets.open, PRESSED),
    ] {
        // The handle of a scroll bar.
        widget.bg_fill = tokens.tint(0.25 + tint);
        widget.fg_stroke = Stroke::new(1.0, tokens.text);
        widget.bg_stroke = Stroke::new(1.0, tokens.tint(0.12 + tint));
        widget.corner_radius = CONTROL_RADIUS.into();
        widget.expansion = 0.0;
    }
    visuals
}
