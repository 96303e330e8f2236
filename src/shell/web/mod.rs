//! The app in a page. `web/page.js` calls these functions and builds the page's API on them.
//!
//! Between frames the player lives here and not in the app, so that a call takes effect, and can be read back, at once,
//! even while nothing is being drawn.

mod commands;
mod downloads;
mod drafts;
mod filming;
mod languages;
mod programs;
mod reports;
mod requests;
mod session;
mod sound;
mod stores;

use std::cell::RefCell;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::{EguiInput, EguiInputSet, EguiZoomFactor, egui};
use wasm_bindgen::prelude::*;

use crate::app::build;
use crate::app::playback::Playback;
use crate::app::render::Transparent;
use crate::app::shared::{CurrentMoment, DefaultQuality, FramesDrawn, Host, OverlayState, Phase};
use crate::app::ui::accessible::{self, ControlList};
use crate::error::Result;
use crate::messages::Language;
use crate::player::Player;
use crate::scenario::{Background, Quality};
use crate::text::Named;

struct Page {
    player: Playback,
    host: Host,
    /// The frame's width in CSS pixels. The canvas is narrower while its density is below 1.
    width: f32,
    /// The best quality that the page has found fast enough.
    ceiling: Quality,
    ready: bool,
    waker: Option<EventLoopProxy<WinitUserEvent>>,
    on_frame: js_sys::Function,
    /// Input for the overlay's controls, from the HTML elements that mirror them.
    events: Vec<egui::Event>,
    /// The overlay's controls as JSON, if they have changed since the page last asked.
    controls: Option<String>,
    /// Whether the drawer or a dialog is open, and so wants the wheel and swipes.
    has_panel: bool,
    /// A shot and its caption, while that is being typed.
    typed_caption: Option<(usize, String)>,
    filming: Option<filming::Filming>,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

fn with_page<T>(job: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with_borrow_mut(|page| page.as_mut().map(job))
}

/// Brings the player up to now, runs `job`, and asks for a frame.
fn change(job: impl FnOnce(&mut Page) -> Result<()>) -> Result<(), JsError> {
    let outcome = with_page(|page| {
        page.catch_up();
        let result = job(page);
        page.player.follow_language();
        let needs_frame = page.host.visible || page.filming.is_some();
        let waker = if needs_frame { page.waker.clone() } else { None };
        (result, waker)
    });
    let (result, waker) = outcome.ok_or_else(|| JsError::new("the demo has not started"))?;
    if let Some(waker) = waker {
        let _ = waker.send_event(WinitUserEvent::WakeUp);
    }
    Ok(result?)
}

impl Page {
    /// Whether it is embedded with no controls, and so stays as its author has set it up.
    fn is_figure(&self) -> bool {
        self.host.embedded && !self.player.viewer.controls
    }

    fn catch_up(&mut self) {
        if self.ready {
            self.player.catch_up();
        }
    }
}

/// Reads the link. `on_frame` is called with whether a frame has been drawn yet.
#[wasm_bindgen]
pub fn load(query: &str, usual_language: &str, on_frame: js_sys::Function) -> Result<(), JsError> {
    let mut player = Player::of_link(query, &downloads::open_lesson)?;
    player.usual_language = Language::find(usual_language).unwrap_or_default();
    player.follow_language();
    let page = Page {
        player: Playback::new(player),
        host: Host::default(),
        width: 1.0,
        ceiling: Quality::High,
        ready: false,
        waker: None,
        on_frame,
        events: Vec::new(),
        controls: None,
        has_panel: false,
        typed_caption: None,
        filming: None,
    };
    PAGE.set(Some(page));
    Ok(())
}

/// Starts drawing into the canvas.
#[wasm_bindgen]
pub fn run() {
    let Some(player) = with_page(|page| page.player.player.clone()) else { return };
    let window = Window {
        canvas: Some("#canvas".into()),
        fit_canvas_to_parent: true,
        // F5, Tab and the wheel stay the browser's, and so does the focus.
        prevent_default_event_handling: false,
        focused: false,
        ..default()
    };
    let mut app = build::interactive(player, window);
    let waker = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    with_page(|page| page.waker = Some(waker));
    app.add_plugins((accessible::plugin, filming::plugin));
    app.add_systems(
        PreUpdate,
        read_pointer_at_new_density.after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext),
    );
    app.add_systems(
        Update,
        (borrow_player.in_set(Phase::Receive), (return_player, show_the_page_behind).in_set(Phase::Report)),
    );
    app.add_systems(Last, hand_over_controls.run_if(resource_changed::<ControlList>));
    app.run();
}

/// The pointer's coordinates change as soon as the page asks for another density, but the overlay's zoom follows a frame
/// or two later. A press in between would land on another control.
fn read_pointer_at_new_density(host: Res<Host>, mut overlay: Single<&mut EguiZoomFactor>) {
    with_page(|page| overlay.zoom_factor *= page.host.density / host.density);
}

fn borrow_player(
    mut player: ResMut<Playback>,
    mut host: ResMut<Host>,
    mut quality: ResMut<DefaultQuality>,
    mut input: Single<&mut EguiInput>,
    window: Single<&Window>,
) {
    with_page(|page| {
        let old_density = host.density;
        *player = page.player.clone();
        *host = page.host.clone();
        // The canvas takes its new size a frame or so after the page has asked for another density.
        let measured = window.width() / page.width;
        let still_has_old_size = (measured - old_density).abs() < (measured - host.density).abs();
        if still_has_old_size {
            host.density = old_density;
        }
        if page.filming.is_some() {
            host.visible = true;
            host.clean = true;
            host.is_filming = true;
        }
        quality.0 = quality.0.min(page.ceiling);
        page.ceiling = quality.0;
        input.events.append(&mut page.events);
    });
}

fn show_the_page_behind(moment: Res<CurrentMoment>, host: Res<Host>, mut commands: Commands) {
    if moment.look().background == Some(Background::Transparent) && !host.is_filming {
        commands.insert_resource(Transparent)
    } else {
        commands.remove_resource::<Transparent>()
    }
}

fn hand_over_controls(list: Res<ControlList>) {
    with_page(|page| page.controls = serde_json::to_string(&*list).ok());
}

/// As JSON: the overlay's controls, if they have changed since the last call.
#[wasm_bindgen]
pub fn take_controls() -> Option<String> {
    with_page(|page| page.controls.take()).flatten()
}

#[wasm_bindgen]
pub fn use_control(id: &str, verb: &str, value: &str) -> Result<(), JsError> {
    change(|page| {
        page.events.extend(accessible::request(id, verb, value));
        Ok(())
    })
}

fn return_player(player: Res<Playback>, drawn: Res<FramesDrawn>, state: Res<OverlayState>) {
    let ready = drawn.count() > 0;
    let on_frame = with_page(|page| {
        page.player = player.clone();
        page.ready = ready;
        let shows_drawer = state.is_drawer_open && player.viewer.controls;
        page.has_panel = state.dialog.is_some() || shows_drawer;
        page.typed_caption = state.typed_caption.clone();
        page.on_frame.clone()
    });
    if let Some(on_frame) = on_frame {
        let _ = on_frame.call1(&JsValue::NULL, &ready.into());
    }
}

#[wasm_bindgen]
pub fn surroundings(
    visible: bool,
    embedded: bool,
    reduced_motion: bool,
    touch: bool,
    density: f32,
    width: f32,
) -> Result<(), JsError> {
    change(|page| {
        page.host = Host { visible, embedded, reduced_motion, touch, density, ..default() };
        page.width = width;
        Ok(())
    })
}

/// Lowers the quality that the adapter chose, and says whether there was a lower one.
#[wasm_bindgen]
pub fn lower_quality() -> bool {
    let lower = |page: &mut Page| {
        let next = Quality::ALL.iter().map(|&(_, quality)| quality).rfind(|&quality| quality < page.ceiling);
        let Some(next) = next else { return false };
        let is_set_by_user = page.player.lane().scenario.look().quality.is_some();
        if is_set_by_user {
            return false;
        }
        page.ceiling = next;
        true
    };
    with_page(lower).unwrap_or(false)
}
