//! The app in a page. `web/page.js` calls these functions and builds the page's API on them.
//!
//! Between frames the player lives here and not in the app, so that a call takes effect, and can be read back, at once,
//! even while nothing is being drawn.

mod downloads;
mod drafts;
mod filming;
mod reports;
mod requests;
mod sound;

use std::cell::RefCell;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::{EguiInput, egui};
use wasm_bindgen::prelude::*;

use crate::app::build;
use crate::app::playback::Playback;
use crate::app::render::Transparent;
use crate::app::shared::{CurrentMoment, DefaultQuality, FramesDrawn, Host, OverlayState, Phase};
use crate::app::ui::accessible::{self, ControlList};
use crate::check::MoveList;
use crate::error::{Error, Result};
use crate::player::{Action, LessonAction, Origin, Player};
use crate::scenario::{Background, Change, Link, Quality, Scope, Setting};
use crate::text::Named;
use crate::timeline::Playhead;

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
    /// What the real elements have asked of the overlay's controls.
    events: Vec<egui::Event>,
    /// As JSON, if they have changed since the page last asked.
    controls: Option<String>,
    /// Whether the drawer or a dialog is open, and so wants the wheel and swipes.
    has_panel: bool,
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
        (job(page), page.waker.clone().filter(|_| page.host.visible || page.filming.is_some()))
    });
    let (result, waker) = outcome.ok_or_else(|| JsError::new("the demo has not started"))?;
    if let Some(waker) = waker {
        let _ = waker.send_event(WinitUserEvent::WakeUp);
    }
    Ok(result?)
}

impl Page {
    fn catch_up(&mut self) {
        if self.ready {
            self.player.catch_up();
        }
    }
}

fn open(query: &str) -> Result<Player> {
    let Link { scenario, changes: mut overrides, lesson, mut problems } = Link::read(query);
    overrides.retain(|change| change.setting().scope() == Scope::Picture || matches!(change, Change::Sound(false)));
    let parameter = |wanted: &str| {
        form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).find(|(name, _)| name == wanted).map(|it| it.1)
    };
    let (is_paused, mut player) = (scenario.settings.paused, Player::new(scenario)?);
    if let Some(name) = lesson {
        let continuous = parameter("present").is_none_or(|value| ["false", "off"].contains(&&*value));
        problems.extend(present(&mut player, &name, &overrides, continuous).err());
        player.scenario.settings.paused |= is_paused;
        player.forget_ways_back();
    }
    if let Some(time) = parameter("t").and_then(|time| crate::timeline::parse_duration(&time).ok()) {
        player.apply(LessonAction::Seek(time).into());
    }
    if !problems.is_empty() {
        let problems: Vec<_> = problems.iter().take(3).map(Error::to_string).collect();
        player.apply(Action::complain(Error::input(format!("ignored in the link: {}", problems.join(". ")))));
    }
    Ok(player)
}

fn present(player: &mut Player, name: &str, overrides: &[Change], continuous: bool) -> Result<()> {
    let lesson = Box::new(downloads::open_lesson(name, overrides)?);
    player.try_apply(Action::Present { lesson, origin: Origin::Named, continuous })
}

/// Changes all of the settings or none. With a `lesson`, those of the picture win over its own.
fn set(player: &mut Player, query: &str) -> Result<()> {
    let (lessons, settings): (Vec<_>, Vec<_>) =
        form_urlencoded::parse(query.as_bytes()).partition(|it| it.0 == "lesson");
    let changes =
        settings.iter().map(|(name, value)| Setting::named(name)?.parse(value)).collect::<Result<Vec<_>>>()?;
    let mut next = player.clone();
    match lessons.last().map(|(_, name)| &**name) {
        None => next.try_apply(Action::Set(changes))?,
        Some("" | "none" | "false" | "null") => {
            next.try_apply(LessonAction::Leave.into())?;
            next.try_apply(Action::Set(changes))?;
        }
        Some(name) => {
            let (overrides, others): (Vec<_>, _) =
                changes.into_iter().partition(|it| it.setting().scope() == Scope::Picture);
            present(&mut next, name, &overrides, true)?;
            next.try_apply(Action::Set(others))?;
        }
    }
    *player = next;
    Ok(())
}

/// Reads the link. `on_frame` is called with whether a frame has been drawn yet.
#[wasm_bindgen]
pub fn load(query: &str, on_frame: js_sys::Function) -> Result<(), JsError> {
    let page = Page {
        player: Playback::new(open(query)?),
        host: Host::default(),
        width: 1.0,
        ceiling: Quality::High,
        ready: false,
        waker: None,
        on_frame,
        events: Vec::new(),
        controls: None,
        has_panel: false,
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
        Update,
        (borrow_player.in_set(Phase::Receive), (return_player, show_the_page_behind).in_set(Phase::Report)),
    );
    app.add_systems(Last, hand_over_controls.run_if(resource_changed::<ControlList>));
    app.run();
}

fn borrow_player(
    (mut player, mut host): (ResMut<Playback>, ResMut<Host>),
    mut quality: ResMut<DefaultQuality>,
    mut input: Single<&mut EguiInput>,
    window: Single<&Window>,
) {
    with_page(|page| {
        let old_density = host.density;
        (*player, *host) = (page.player.clone(), page.host.clone());
        // The canvas takes its new size a frame or so after the page has asked for another density.
        let measured = window.width() / page.width;
        if (measured - old_density).abs() < (measured - host.density).abs() {
            host.density = old_density;
        }
        if page.filming.is_some() {
            (host.visible, host.clean, host.is_filming) = (true, true, true);
        }
        quality.0 = quality.0.min(page.ceiling);
        page.ceiling = quality.0;
        input.events.append(&mut page.events);
    });
}

fn show_the_page_behind(moment: Res<CurrentMoment>, host: Res<Host>, mut commands: Commands) {
    match moment.look().background == Some(Background::Transparent) && !host.is_filming {
        true => commands.insert_resource(Transparent),
        false => commands.remove_resource::<Transparent>(),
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
        (page.player, page.ready) = (player.clone(), ready);
        page.has_panel = state.dialog.is_some() || state.is_drawer_open && player.scenario.settings.controls;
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
        next.filter(|_| page.player.scenario.look().quality.is_none()).map(|next| page.ceiling = next)
    };
    with_page(lower).flatten().is_some()
}

/// Does what `name` says, with `text` as its argument. A refusal is thrown.
#[wasm_bindgen]
pub fn act(name: &str, text: &str) -> Result<(), JsError> {
    change(|Page { player, .. }| {
        let action = match name {
            "play" => Action::Play,
            "pause" => Action::Pause,
            "set" => return set(player, text),
            "step" => {
                let count: i128 = text.parse().map_err(|_| Error::input("step takes a whole number of moves"))?;
                if player.lesson().is_some() {
                    return player.try_apply(Action::Step(count.clamp(-1000, 1000) as i32));
                }
                player.try_apply(Action::Pause)?;
                Action::Seek(Playhead::at(player.step_target(count)))
            }
            "resume" => {
                let game = serde_json::from_str(text).map_err(|error| Error::input(error.to_string()))?;
                return if player.game().is_some() { player.resume_game(&game) } else { Ok(()) };
            }
            "zoom" => Action::MoveCamera { turn: Vec2::ZERO, zoom: text.parse::<f32>().unwrap_or(1.0).max(0.0) },
            "open" => {
                let mut opened = open(text)?;
                opened.draft = player.draft.clone();
                opened.abandoned_draft = player.abandoned_draft.take();
                *player = Playback::new(opened);
                return Ok(());
            }
            "complain" => {
                player.apply(Action::complain(Error::input(text)));
                return Ok(());
            }
            _ => Action::Tell(text.into()),
        };
        player.try_apply(action)
    })
}

/// Opens a lesson, if the name ends in `.toml`, and otherwise a list of moves.
#[wasm_bindgen]
pub fn open_file(name: &str, bytes: &[u8]) -> Result<(), JsError> {
    change(|Page { player, .. }| {
        player.try_apply(match name.to_lowercase().ends_with(".toml") {
            true => Action::open(downloads::open_own_lesson(name, bytes)?),
            false => Action::Check(MoveList::read(bytes, None)?),
        })
    })
}

/// Takes up a list that was on screen before a reload, at the same move. `layout` is as `snapshot` gave it.
#[wasm_bindgen]
pub fn resume_list(bytes: &[u8], layout: &str, played: u32) -> Result<(), JsError> {
    change(|Page { player, .. }| {
        let layout = serde_json::from_str(layout).unwrap_or_default();
        player.try_apply(Action::Check(MoveList { layout, ..MoveList::read(bytes, None)? }))?;
        player.try_apply(Action::Seek(Playhead::at(played.into())))
    })
}
