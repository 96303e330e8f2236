//! The order of a frame, and the resources that several plugins read.

mod drawable;
mod overlay;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass, egui};

pub(crate) use drawable::{
    Environment, Figure, Finish, Floor, MarkMesh, MarkVertex, STANDING_SUN, Scenery, Set, Sky, Solid, StackShadow,
    Surroundings, Table, Translucent, linear,
};

pub(crate) use overlay::{Bar, Dialog, DrawerPage, LessonStatus, OverlayState, PlayerStatus, ShellStatus};

use crate::geometry::CameraView;
use crate::player::Action;
use crate::scenario::{Exposure, Moment, Quality};

pub(super) fn plugin(app: &mut App) {
    use {OverlaySet::*, Phase::*};
    app.configure_sets(Update, (Receive, Play, Stage, Report).chain());
    let overlay = (Arrange, Camera, Input, Hud, Controls).chain().run_if(resource_exists::<OverlayContext>);
    app.configure_sets(EguiPrimaryContextPass, overlay);
    app.configure_sets(PostUpdate, Decorate.after(EguiPostUpdateSet::EndPass));
    app.configure_sets(Restage, (Stage, Camera, Decorate).chain());
    app.add_message::<PlayerAction>()
        .init_resource::<Host>()
        .init_resource::<OverlayState>()
        .init_resource::<ShellStatus>();
    app.init_resource::<FreeArea>().init_resource::<MainView>().init_resource::<Environment>();
    app.insert_resource(DefaultQuality(Quality::Low));
}

/// The parts of a frame. The first four run in `Update`; then comes the overlay, and then `Decorate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// What arrives from outside: files, the page's calls.
    Receive,
    /// The clock runs up to now, the actions apply, and the moment is made.
    Play,
    /// The moment becomes entities and their transforms.
    Stage,
    /// The shell acts on the result.
    Report,
    /// What depends on the camera, and so waits for the overlay: marks that face the viewer, and the backdrop.
    Decorate,
}

/// The parts of the overlay, in egui's pass. The actions that they send apply in the next frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OverlaySet {
    /// Shares out the picture, and sets the [`FreeArea`].
    Arrange,
    /// Fits the puzzles into the free area, and sets the [`MainView`].
    Camera,
    /// Before anything is drawn, so that every control lies on top of the scene.
    Input,
    Hud,
    Controls,
}

/// The moment that this frame draws.
#[derive(Resource, Deref)]
pub(crate) struct CurrentMoment(pub Moment);

/// While a film is made: the moments of this frame. The [`CurrentMoment`] is the middle one.
#[derive(Resource, Deref)]
pub(crate) struct CurrentExposure(pub Exposure);

/// Sets the stage, the camera and the lights again for another moment of the same frame. The overlay stays as it is.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Restage;

#[derive(Message, Clone)]
pub(crate) struct PlayerAction(pub Action);

/// What the surroundings allow and want.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Host {
    /// False while nobody can see the picture; then nothing is drawn.
    pub visible: bool,
    /// Whether it is embedded in somebody's page. If so, the mouse wheel is left to that page.
    pub embedded: bool,
    pub reduced_motion: bool,
    /// Fingers need larger controls.
    pub touch: bool,
    /// The part of the display's resolution that is drawn.
    pub density: f32,
    /// Hides the controls and the pointer, for recording.
    pub clean: bool,
    /// Whether the picture is a frame of a video that the page is making.
    pub is_filming: bool,
}

impl Default for Host {
    fn default() -> Self {
        Self {
            visible: true,
            embedded: false,
            reduced_motion: false,
            touch: false,
            density: 1.0,
            clean: false,
            is_filming: false,
        }
    }
}

/// egui's context. It is absent from a pass in which new fonts are being installed.
#[derive(Resource, Deref)]
pub(crate) struct OverlayContext(pub egui::Context);

impl OverlayContext {
    /// A `Ui` over the whole picture. Each system has its own, and a later one lies on top.
    pub fn ui(&self, name: &str) -> egui::Ui {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.viewport_rect());
        egui::Ui::new(self.0.clone(), egui::Id::new(name), builder)
    }
}

/// The part of the picture that the overlay leaves to the puzzles, in its points.
#[derive(Resource, Default)]
pub(crate) struct FreeArea {
    /// It shrinks to nothing when the puzzle is left out.
    pub puzzle: Rect,
    /// Where the backdrop is brightest.
    pub light: Rect,
    /// The height to keep clear under each puzzle, for its card or its roles.
    pub room_under_puzzle: f32,
    /// The least width of a racer together with its card.
    pub card_width: f32,
}

impl FreeArea {
    pub fn has_puzzle(&self) -> bool {
        self.puzzle.size().min_element() > 1.0
    }
}

/// Where the camera stands in this frame, and its projection.
#[derive(Resource, Default, Deref)]
pub(crate) struct MainView(pub CameraView);

/// The quality that is used unless a setting names one.
#[derive(Resource, Clone, Copy)]
pub(crate) struct DefaultQuality(pub Quality);

/// Counts the frames that were drawn complete. The first few are not, while the overlay's pipeline is being made.
#[derive(Resource, Clone, Default)]
pub(crate) struct FramesDrawn(Arc<AtomicU32>);

impl FramesDrawn {
    pub fn count(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }

    pub fn add_one(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

pub(crate) fn from_point(point: egui::Pos2) -> Vec2 {
    Vec2::new(point.x, point.y)
}

pub(crate) fn to_point(point: Vec2) -> egui::Pos2 {
    egui::Pos2::new(point.x, point.y)
}
