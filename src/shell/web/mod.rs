//! The app in a page. `web/page.js` calls these functions and builds the page's API on them.
//!
//! Between frames the player lives here and not in the app, so that a call takes effect, and can be read back, at once,
//! even while nothing is being drawn.

mod downloads;
mod sound;

use std::cell::RefCell;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::app::build;
use crate::app::playback::Playback;
use crate::app::shared::{DefaultQuality, FramesDrawn, Host, Phase};
use crate::error::{Error, Result};
use crate::explain::report::{State, spoken};
use crate::player::{Action, Player, Request, Shell};
use crate::scenario::{Change, Link, Quality, SETTINGS, Scope, Setting};
use crate::text::{Named, say};
use crate::timeline::Playhead;

struct Page {
    player: Playback,
    host: Host,
    /// The best quality that the page has found fast enough.
    ceiling: Quality,
    ready: bool,
    waker: Option<EventLoopProxy<WinitUserEvent>>,
    on_frame: js_sys::Function,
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
        (job(page), page.waker.clone().filter(|_| page.host.visible))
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
    let mut player = Player::new(scenario)?;
    match lesson.map(|name| downloads::open_lesson(&name, &overrides)) {
        Some(Ok(lesson)) => player.present(lesson, true),
        Some(Err(problem)) => problems.push(problem),
        None => {}
    }
    let time = form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).find(|(name, _)| name == "t");
    if let Some(time) = time.and_then(|(_, time)| crate::timeline::parse_duration(&time).ok()) {
        player.apply(Action::SeekLesson(time));
    }
    if !problems.is_empty() {
        let problems: Vec<_> = problems.iter().take(3).map(Error::to_string).collect();
        player.apply(Action::complain(Error::input(format!("ignored in the link: {}", problems.join(". ")))));
    }
    Ok(player)
}

/// Reads the link. `on_frame` is called with whether a frame has been drawn yet.
#[wasm_bindgen]
pub fn load(query: &str, on_frame: js_sys::Function) -> Result<(), JsError> {
    let page = Page {
        player: Playback::new(open(query)?),
        host: Host::default(),
        ceiling: Quality::High,
        ready: false,
        waker: None,
        on_frame,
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
    app.add_systems(Update, (borrow_player.in_set(Phase::Receive), return_player.in_set(Phase::Report)));
    app.run();
}

fn borrow_player(mut player: ResMut<Playback>, mut host: ResMut<Host>, mut quality: ResMut<DefaultQuality>) {
    with_page(|page| {
        (*player, *host) = (page.player.clone(), page.host.clone());
        quality.0 = quality.0.min(page.ceiling);
        page.ceiling = quality.0;
    });
}

fn return_player(player: Res<Playback>, drawn: Res<FramesDrawn>) {
    let ready = drawn.count() > 0;
    let on_frame = with_page(|page| {
        (page.player, page.ready) = (player.clone(), ready);
        page.on_frame.clone()
    });
    if let Some(on_frame) = on_frame {
        let _ = on_frame.call1(&JsValue::NULL, &ready.into());
    }
}

/// The names of the settings, separated by spaces.
#[wasm_bindgen]
pub fn setting_names() -> String {
    SETTINGS.iter().map(|setting| setting.name).collect::<Vec<_>>().join(" ")
}

#[wasm_bindgen]
pub fn surroundings(
    visible: bool,
    embedded: bool,
    reduced_motion: bool,
    touch: bool,
    density: f32,
) -> Result<(), JsError> {
    change(|page| {
        page.host = Host { visible, embedded, reduced_motion, touch, density, clean: false };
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
            "set" => {
                let pairs = form_urlencoded::parse(text.as_bytes());
                Action::Set(pairs.map(|(name, value)| Setting::named(&name)?.parse(&value)).collect::<Result<_>>()?)
            }
            "step" => {
                let count: i128 = text.parse().map_err(|_| Error::input("step takes a whole number of moves"))?;
                if player.lesson().is_some() {
                    return player.try_apply(Action::Step(count.clamp(-1000, 1000) as i32));
                }
                player.try_apply(Action::Pause)?;
                Action::Seek(Playhead::at(player.step_target(count)))
            }
            "type" => {
                for (name, value) in form_urlencoded::parse(text.as_bytes()) {
                    player.apply(Action::typed(Setting::named(&name)?, &value));
                }
                return Ok(());
            }
            "zoom" => Action::MoveCamera { turn: Vec2::ZERO, zoom: text.parse::<f32>().unwrap_or(1.0).max(0.0) },
            "open" => return open(text).map(|opened| *player = Playback::new(opened)),
            "complain" => {
                player.apply(Action::complain(Error::input(text)));
                return Ok(());
            }
            _ => Action::Tell(text.into()),
        };
        player.try_apply(action)
    })
}

/// Replays a list of moves, in any encoding that `hanoi check` reads.
#[wasm_bindgen]
pub fn replay(list: &[u8]) -> Result<(), JsError> {
    change(|Page { player, .. }| {
        let action = player.replay_of(std::io::Cursor::new(list), None)?;
        player.try_apply(action)
    })
}

/// As JSON: the state of `hanoi at`, and what else the page shows.
#[wasm_bindgen]
pub fn snapshot() -> String {
    let describe = |page: &mut Page| {
        page.catch_up();
        let player = &page.player;
        let (plan, played) = (&player.scenario.plan, player.progress().played);
        json!({
            "state": State::of(&player.scenario, played),
            "playing": player.is_playing(),
            "sound": player.scenario.settings.sound,
            "finished": player.playhead >= player.scenario.end() && player.scenario.finishes(),
            "link": player.link(true).text,
            "settings": player.link(false).text,
            "spoken": player.moment().caption.map_or_else(|| spoken(plan, played), |caption| caption.to_string()),
            "notice": player.notice.as_ref().map(|notice| &notice.text),
        })
    };
    with_page(describe).unwrap_or_default().to_string()
}

/// As JSON: what the overlay's buttons have asked of the page since the last call.
#[wasm_bindgen]
pub fn take_requests(is_windows: bool) -> String {
    let shell = if is_windows { Shell::Windows } else { Shell::Posix };
    let take = |page: &mut Page| {
        let requests = std::mem::take(&mut page.player.requests);
        let describe = |request| match request {
            Request::Fullscreen => json!(["fullscreen"]),
            Request::Screenshot => json!(["screenshot"]),
            Request::CopyLink => json!(["copyLink", page.player.link(true).left_out]),
            Request::CopyRenderCommand => match page.player.render_command(shell) {
                Ok(shared) => json!(["copy", shared.text, say::copied(&shared.text, shared.left_out)]),
                Err(error) => json!(["complain", error.to_string()]),
            },
            Request::SaveMoves(list) => json!(["saveMoves", list]),
            Request::Type { setting, value, hint, area } => json!(["type", setting.name(), value, hint, area]),
        };
        Vec::from_iter(requests.into_iter().map(describe))
    };
    json!(with_page(take).unwrap_or_default()).to_string()
}
