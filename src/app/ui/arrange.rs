//! Shares the picture out between the panels and the puzzle. It depends on nothing that changes during play.

use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::context::PanelContext;
use super::views;
use crate::app::shared::{FreeArea, OverlayContext, OverlayState, from_point};
use crate::scenario::{HudPanel, Look, Show};

const GAP: f32 = 22.0;
/// Views that would be scaled below this take turns instead.
const LEGIBLE: f32 = 0.68;
const SETTINGS_WIDTH: f32 = 284.0;

/// Where everything stands in this frame.
#[derive(Resource)]
pub(crate) struct Arrangement {
    /// Where it all ends up.
    pub places: Places,
    /// The panels on their way there, each with its opacity.
    pub panels: Vec<(HudPanel, Rect, f32)>,
    pub has_controls: bool,
}

impl Default for Arrangement {
    fn default() -> Self {
        let places = Places::arrange(Rect::ZERO, Show::default(), LayoutInputs::default());
        Self { places, panels: Vec::new(), has_controls: false }
    }
}

pub(super) fn arrange_panels(
    overlay: Res<OverlayContext>,
    context: PanelContext,
    mut state: ResMut<OverlayState>,
    (mut arrangement, mut free_area): (ResMut<Arrangement>, ResMut<FreeArea>),
) {
    let (screen, moment) = (overlay.viewport_rect(), &context.moment);
    if !state.settings_chosen {
        let is_plain = context.status.as_ref().is_some_and(|it| it.lesson.is_none()) && !moment.look().show.has_views();
        state.settings_open = is_plain && !context.host.embedded && screen.width() >= 1100.0;
    }
    let has_controls = context.has_controls(&state);
    let inputs = LayoutInputs {
        controls: has_controls,
        settings: has_controls && state.settings_open,
        narrated: moment.narrated,
        long_numbers: moment.lead().scenario.plan.total() >= 1 << 36,
        touch: context.host.touch,
        tab: state.tab,
    };
    let arranged =
        |look: &Look| Places::arrange(screen, if state.hidden { look.show.on_stage() } else { look.show }, inputs);
    let places = arranged(moment.look());
    let (before, progress) = match &moment.easing {
        Some(easing) => (arranged(&easing.from), easing.progress),
        None => (places.clone(), 1.0),
    };
    let free = before.free.lerp_towards(&places.free, progress);
    free_area.0 = bevy::math::Rect { min: from_point(free.min), max: from_point(free.max) };
    *arrangement = Arrangement { panels: places.eased_from(&before, progress), places, has_controls };
}

/// What, besides the panels, takes room.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LayoutInputs {
    pub controls: bool,
    pub settings: bool,
    /// Captions are a lesson's sentences, not only the move.
    pub narrated: bool,
    pub long_numbers: bool,
    pub touch: bool,
    /// The view to show when there is room for only one.
    pub tab: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Places {
    pub narrow: bool,
    /// Whether the header's figures stand in one row.
    pub wide_header: bool,
    pub panels: Vec<(HudPanel, Rect)>,
    pub caption: Option<Rect>,
    /// The buttons that choose among views that don't all fit.
    pub tabs: Option<Rect>,
    pub transport: Option<Rect>,
    pub settings: Option<Rect>,
    /// Between the header and the controls.
    pub body: Rect,
    /// What is left for the puzzle.
    pub free: Rect,
}

/// Cuts `height` off the top or, if it is negative, off the bottom.
fn cut(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let taken = height.abs().min(rest.height()).max(0.0);
    let step = (taken + gap).min(rest.height()).max(0.0);
    let piece = if height > 0.0 { rest.with_max_y(rest.top() + taken) } else { rest.with_min_y(rest.bottom() - taken) };
    *rest = if height > 0.0 { rest.with_min_y(rest.top() + step) } else { rest.with_max_y(rest.bottom() - step) };
    piece
}

impl Places {
    pub fn arrange(screen: Rect, show: Show, inputs: LayoutInputs) -> Self {
        let narrow = screen.width() < 780.0;
        let low = (screen.height() / 560.0).clamp(0.62, 1.0);
        let margin = if narrow { 14.0 } else { 26.0 * low };
        let mut rest = screen.shrink(margin.min(screen.size().min_elem() / 8.0));
        let mut panels = Vec::new();

        let transport = inputs.controls.then(|| {
            let bar = cut(&mut rest, if inputs.touch { -52.0 } else { -46.0 }, 6.0);
            bar.translate(vec2(0.0, margin * 0.35))
        });
        let upright = screen.width() < 560.0;
        let settings = inputs.settings.then(|| match upright {
            true => cut(&mut rest, -0.44 * screen.height(), 8.0),
            false => {
                let panel = rest.with_min_x(rest.right() - SETTINGS_WIDTH);
                rest.max.x = panel.left() - GAP;
                panel
            }
        });

        // The forecast's panel has the legend beside it, so it takes what the status leaves.
        let crowded = inputs.settings && upright;
        let (forecast, status) =
            (show.has(HudPanel::Forecast), show.has(HudPanel::Status) && !(crowded && inputs.long_numbers));
        let wide_header = rest.width() >= 640.0;
        if wide_header && (forecast || status) {
            let row = cut(&mut rest, 76.0 * low, 16.0 * low);
            let status_row = if forecast {
                row.with_min_x(row.left() + row.width() * 0.37).with_max_x(row.left() + row.width() * 0.71)
            } else {
                row
            };
            panels.extend(
                forecast
                    .then_some((HudPanel::Forecast, row))
                    .into_iter()
                    .chain(status.then_some((HudPanel::Status, status_row))),
            );
        } else if forecast || status {
            let stacked = forecast && status && inputs.long_numbers && low > 0.9;
            let row = cut(&mut rest, low * if forecast { 94.0 } else { 58.0 }, 12.0 * low);
            let status_row = match (stacked, forecast) {
                (true, _) => cut(&mut rest, 58.0, 6.0),
                (_, true) => row.with_min_x(row.left() + row.width() * 0.62).with_max_y(row.top() + 58.0 * low),
                _ => row,
            };
            panels.extend(
                forecast
                    .then_some((HudPanel::Forecast, row))
                    .into_iter()
                    .chain(status.then_some((HudPanel::Status, status_row))),
            );
        }

        let body = rest;
        let caption = (show.has(HudPanel::Captions) && !crowded).then(|| {
            let height = if !inputs.narrated {
                34.0
            } else if narrow {
                104.0
            } else {
                66.0
            };
            cut(&mut rest, -height * low, 4.0)
        });
        let mut views: Vec<_> = views::shown(show).filter(|_| !crowded).collect();
        let cramped = pack(&views, &mut rest.clone()).iter().any(|(_, rect)| rect.width() < views::WIDTH * LEGIBLE);
        let tabs = (cramped && inputs.controls && views.len() > 1).then(|| {
            views = vec![views[inputs.tab % views.len()]];
            cut(&mut rest, if inputs.touch { -40.0 } else { -28.0 }, 8.0)
        });
        panels.extend(pack(&views, &mut rest));
        Self {
            narrow,
            wide_header,
            panels,
            caption,
            tabs,
            transport,
            settings,
            body,
            free: rest.shrink(rest.size().min_elem().max(0.0) * 0.02),
        }
    }

    pub fn of(&self, panel: HudPanel) -> Option<Rect> {
        self.panels.iter().find(|(other, _)| *other == panel).map(|&(_, rect)| rect)
    }

    /// Each panel with its opacity: those that stay slide, and the others fade out and then in.
    pub fn eased_from(&self, before: &Self, eased: f32) -> Vec<(HudPanel, Rect, f32)> {
        let coming = self.panels.iter().map(|&(panel, rect)| match before.of(panel) {
            Some(old) => (panel, old.lerp_towards(&rect, eased), 1.0),
            None => (panel, rect, eased * 2.0 - 1.0),
        });
        let going = before.panels.iter().filter(|(panel, _)| self.of(*panel).is_none());
        coming
            .chain(going.map(|&(panel, rect)| (panel, rect, 1.0 - eased * 2.0)))
            .filter(|panel| panel.2 > 0.0)
            .collect()
    }
}

/// Sets the views in the columns that make them largest: beside the puzzle if there is width, and else below it.
fn pack(views: &[(HudPanel, f32)], rest: &mut Rect) -> Vec<(HudPanel, Rect)> {
    let is_slight = views.iter().map(|view| view.1).sum::<f32>() < rest.height() * 0.3;
    let beside = rest.width() > rest.height() * 1.15 && !is_slight;
    let arrangements = (1..=views.len().min(4)).map(|count| {
        let mut heights = vec![-GAP; count];
        let mut placed = Vec::new();
        for &(panel, height) in views {
            let column = (0..count).min_by(|&a, &b| heights[a].total_cmp(&heights[b])).unwrap_or(0);
            let corner = pos2(column as f32 * (views::WIDTH + GAP), heights[column] + GAP);
            placed.push((panel, Rect::from_min_size(corner, vec2(views::WIDTH, height))));
            heights[column] += height + GAP;
        }
        let size = placed.iter().fold(Vec2::ZERO, |size, (_, rect)| size.max(rect.max.to_vec2()));
        let share = if !beside {
            vec2(1.0, 0.58)
        } else if count == 1 {
            vec2(0.42, 1.0)
        } else {
            vec2(0.56, 1.0)
        };
        let scale = (rest.size() * share / size).min_elem().clamp(0.01, if is_slight { 1.0 } else { 1.2 });
        // A further column takes room from the puzzle, so it must be clearly better.
        (scale / if beside { 1.15_f32.powi(count as i32) } else { 1.0 }, scale, size * scale, placed)
    });
    let Some((_, scale, size, placed)) = arrangements.max_by(|a, b| a.0.total_cmp(&b.0)) else { return Vec::new() };
    let origin = if beside {
        rest.min.x += size.x + GAP;
        pos2(rest.left() - size.x - GAP, rest.center().y - size.y / 2.0)
    } else {
        pos2(rest.center().x - size.x / 2.0, cut(rest, -size.y, 10.0).top())
    };
    placed.into_iter().map(|(panel, rect)| (panel, (rect * scale).translate(origin.to_vec2()))).collect()
}
