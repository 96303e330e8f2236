//! Everything drawn flat: the figures, the explanations and the controls. It only reads state and sends commands.

mod annotations;
mod arrange;
mod captions;
mod header;
mod help;
mod settings;
mod share;
mod sheet;
mod style;
#[cfg(test)]
pub(super) mod tests;
mod transport;
mod views;
mod widgets;

use bevy::prelude::{App, FloatExt, Local, MessageWriter, Query, Res, ResMut, Resource, Single, Transform, Vec2};
use bevy::window::Window;
use bevy_egui::egui::{self, Pos2, Rect, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

pub(super) use arrange::{Chrome, Places};

use super::fonts::Fonts;
use super::host::Host;
use super::playback::{Command, MoveQueue, Player};
use super::render::DefaultQuality;
use super::stage::{DiscPiece, Flyer, Layout, Lens, Palette, pose_of};
use super::{Shown, input};
use crate::scenario::{Look, Moment, Panel, Pose, Quality};

/// What the overlay remembers between frames. None of it matters in a video.
#[derive(Resource, Default)]
pub(crate) struct Memory {
    pub hidden: bool,
    pub help_open: bool,
    /// `None` until the viewer chooses: open if there is room.
    pub settings_open: Option<bool>,
    /// The camera on its way to the pose that was asked for.
    pub pose: Option<(Pose, f32)>,
    /// The seed of the last shuffle.
    pub shuffles: u64,
    pub tab: usize,
}

/// What a panel reads, and where it puts its commands.
pub(crate) struct Desk<'a> {
    pub moment: &'a Moment,
    pub layout: &'a Layout,
    pub queue: &'a MoveQueue,
    pub discs: Vec<annotations::Placed>,
    /// `None` in a video.
    pub player: Option<&'a Player>,
    pub host: &'a Host,
    pub default_quality: Quality,
    pub memory: &'a mut Memory,
    pub commands: Vec<Command>,
}

impl<'a> Desk<'a> {
    pub fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn look(&self) -> &'a Look {
        self.moment.scenario.look()
    }

    pub fn palette(&self) -> Palette {
        Palette::of(self.look())
    }

    /// The player, if its controls are on show.
    pub fn controls(&self) -> Option<&'a Player> {
        self.player.filter(|player| player.scenario.settings.controls && !self.memory.hidden && !self.host.clean)
    }

    pub fn settings_open(&self, screen: Rect) -> bool {
        let plain = self.player.is_some_and(|player| player.lesson.is_none())
            && views::shown(self.look().show).next().is_none();
        self.memory.settings_open.unwrap_or(plain && !self.host.embedded && screen.width() >= 1100.0)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fonts>().init_resource::<Memory>();
    app.add_systems(EguiPrimaryContextPass, run);
}

fn run(
    mut contexts: EguiContexts,
    (shown, layout, queue, flyer): (Res<Shown>, Res<Layout>, Res<MoveQueue>, Res<Flyer>),
    (player, host, fonts, quality): (Option<Res<Player>>, Res<Host>, Res<Fonts>, Res<DefaultQuality>),
    window: Option<Single<&Window>>,
    discs: Query<(&DiscPiece, &Transform)>,
    (mut memory, mut lens): (ResMut<Memory>, ResMut<Lens>),
    mut commands: MessageWriter<Command>,
    mut installed: Local<Option<Fonts>>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    if let Some(window) = window {
        // Text grows with a large display, such as a projector's.
        let display = (window.size() / host.density / Vec2::new(1280.0, 720.0)).min_element().max(1.0);
        let zoom = (display * 8.0).floor() / 8.0 * host.density * shown.scenario.look().ui_scale;
        context.set_zoom_factor(zoom);
        // The font atlas, of which there are four copies, collects every size of text until it is nearly full. Small
        // text gets a small atlas, so that resizing doesn't add up.
        let side = if zoom * window.scale_factor() > 1.0 { 2048 } else { 1024 };
        context.input_mut(|input| input.max_texture_side = side);
    }
    if installed.as_ref() != Some(&*fonts) {
        // Fonts take effect in the next pass.
        context.set_fonts(fonts.definitions());
        context.request_discard("fonts");
        context.request_repaint();
        *installed = Some(fonts.clone());
        return;
    }
    let solid = discs.iter().filter(|(piece, _)| queue.solid.contains(piece.disc));
    let mut discs: Vec<_> = solid.map(|(piece, at)| (piece.disc, at.translation)).collect();
    discs.sort_by_key(|&(disc, _)| disc);
    let mut desk = Desk {
        moment: &shown,
        layout: &layout,
        queue: &queue,
        discs,
        player: player.as_deref(),
        host: &host,
        default_quality: quality.0,
        memory: &mut memory,
        commands: Vec::new(),
    };
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    *lens = draw(&mut Ui::new(context.clone(), "overlay".into(), builder), &mut desk);
    if host.visible && (flyer.restless || !desk.commands.is_empty()) {
        context.request_repaint();
    }
    commands.write_batch(desk.commands);
}

/// Draws the overlay, and returns the lens that fits the puzzle into the space that is left.
fn draw(ui: &mut Ui, desk: &mut Desk) -> Lens {
    let (screen, moment) = (ui.max_rect(), desk.moment);
    style::apply(ui, &desk.palette(), desk.host);
    let chrome = Chrome {
        controls: desk.controls().is_some(),
        settings: desk.controls().is_some() && desk.settings_open(screen),
        narrated: moment.narrated,
        long_numbers: moment.scenario.plan.total() >= 1 << 36,
        touch: desk.host.touch,
        tab: desk.memory.tab,
    };
    let arranged = |look: &Look| {
        Places::arrange(screen, if desk.memory.hidden { look.show.on_stage() } else { look.show }, chrome)
    };
    let now = arranged(desk.look());
    let (before, eased) = moment.easing.as_ref().map_or((now.clone(), 1.0), |(look, eased)| (arranged(look), *eased));
    let lens = frame(ui, desk, before.free.lerp_towards(&now.free, eased));

    if let Some(player) = desk.player {
        input::read(ui, desk, player, &lens);
    }
    annotations::draw(ui, desk, &lens);
    for (panel, rect, opacity) in now.eased_from(&before, eased) {
        match panel {
            Panel::Forecast | Panel::Status => header::draw(ui, desk, &now, panel, rect, opacity),
            _ => views::draw(ui, desk, panel, rect, opacity),
        }
    }
    now.tabs.into_iter().for_each(|rect| views::tabs(ui, desk, rect, &now));
    if let Some(rect) = now.caption {
        captions::caption(ui, desk, rect);
    }
    captions::card(ui, desk, screen);
    let mut notice_at = Some(Pos2::new(now.body.center().x, now.caption.map_or(now.body.bottom(), |rect| rect.top())));
    if let Some(player) = desk.controls() {
        now.transport.into_iter().for_each(|rect| transport::draw(ui, desk, player, rect, now.narrow, &mut notice_at));
        now.settings.into_iter().for_each(|rect| settings::draw(ui, desk, player, rect, now.narrow, &mut notice_at));
    }
    if let Some((notice, at)) = desk.player.and_then(|player| player.notice.as_ref()).zip(notice_at) {
        captions::notice(ui, desk, notice, at);
    }
    if desk.memory.help_open {
        help::draw(ui, desk, screen);
    }
    lens
}

/// In a film the camera eases from shot to shot; in the window it also glides after a change of mind.
fn frame(ui: &Ui, desk: &mut Desk, free: Rect) -> Lens {
    let blend = |a: (Pose, f32), b: (Pose, f32), amount| (a.0.blend(b.0, amount), a.1.lerp(b.1, amount));
    let pose = |look| pose_of(look, desk.layout, desk.moment.orbit);
    let asked = pose(desk.look());
    let mut shown = desk.moment.easing.as_ref().map_or(asked, |(before, eased)| blend(pose(before), asked, *eased));
    if let Some(last) = desk.memory.pose.filter(|_| desk.player.is_some() && !desk.host.reduced_motion) {
        let next = blend(last, shown, 1.0 - (-11.0 * ui.input(|input| input.unstable_dt.clamp(0.004, 0.05))).exp());
        let gaps = [
            next.0.yaw - shown.0.yaw,
            next.0.pitch - shown.0.pitch,
            50.0 * (next.0.zoom - shown.0.zoom),
            20.0 * (next.1 - shown.1),
        ];
        if desk.host.visible && gaps.iter().any(|gap| gap.abs() > 0.05) {
            shown = next;
            ui.ctx().request_repaint();
        }
    }
    desk.memory.pose = Some(shown);
    let free = bevy::math::Rect { min: from_point(free.min), max: from_point(free.max) };
    Lens::fit(desk.layout, shown.0, shown.1, from_point(ui.ctx().viewport_rect().max), free)
}

pub(super) fn from_point(point: Pos2) -> Vec2 {
    Vec2::new(point.x, point.y)
}

fn to_point(point: Vec2) -> Pos2 {
    Pos2::new(point.x, point.y)
}
