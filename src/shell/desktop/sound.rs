//! Live sound, on a thread of its own: it keeps time however slow a frame is, and goes on while the window is idle.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::speaker::Speaker;
use crate::app::playback::Playback;
use crate::app::shared::Phase;
use crate::error::Error;
use crate::player::{Action, Player};
use crate::scenario::Change;
use crate::sound::{Clip, LiveSound, samples_in};

/// How far ahead of the clock the player's sounds are mixed.
const LOOK_AHEAD: Duration = Duration::from_millis(60);

/// How often they are mixed.
const INTERVAL: Duration = Duration::from_millis(10);

/// A clip is due at most this long after it is mixed. More means that the two clocks have drifted apart.
const MOST_EARLY: Duration = Duration::from_millis(160);

/// A sound device that takes no sample for this long counts as disconnected.
const PATIENCE: Duration = Duration::from_secs(4);

/// How often the system is asked for its default device.
const DEVICE_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// A copy of the player, and the time that it had reached.
type Snapshot = (Player, Instant);

struct Running {
    snapshots: Sender<Snapshot>,
    failure: Receiver<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_non_send(None::<Running>).add_systems(Update, keep_informed.in_set(Phase::Report));
}

fn keep_informed(
    mut playback: ResMut<Playback>,
    mut running: NonSendMut<Option<Running>>,
    waker: Res<EventLoopProxyWrapper>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let clock = if playback.is_sound_on() { playback.clock } else { None };
    let Some(clock) = clock else {
        *running = None;
        return;
    };
    let Running { snapshots, failure } = running.get_or_insert_with(|| {
        let (snapshots, receiver) = mpsc::channel();
        let (report, failure) = mpsc::channel();
        let waker = (**waker).clone();
        std::thread::spawn(move || {
            if let Err(cause) = play(&receiver) {
                let _ = report.send(cause);
                let _ = waker.send_event(WinitUserEvent::WakeUp);
            }
        });
        Running { snapshots, failure }
    });
    let _ = snapshots.send((playback.player.clone(), clock));
    if let Ok(cause) = failure.try_recv() {
        let message = say!("no-sound-device", cause);
        let _ = writeln!(io::stderr(), "hanoi: {message}");
        playback.apply(Change::Sound(false).into());
        playback.apply(Action::complain(Error::failed(message)));
        redraw.write(RequestRedraw);
    }
}

/// Plays until no more snapshots can come.
fn play(snapshots: &Receiver<Snapshot>) -> Result<(), String> {
    let Ok(mut snapshot) = snapshots.recv() else { return Ok(()) };
    let mut speaker = Speaker::open().map_err(|error| error.to_string())?;
    let (_, origin) = snapshot;
    let mut sound = LiveSound::default();
    let mut offset = None;
    let mut last_position = 0;
    let mut last_advanced = Instant::now();
    let mut last_device_check = Instant::now();
    loop {
        if last_device_check.elapsed() > DEVICE_CHECK_INTERVAL {
            speaker.follow_default_output();
            last_device_check = Instant::now();
        }
        let (player, time) = &snapshot;
        let clips = sound.listen(player, time.saturating_duration_since(origin), origin.elapsed() + LOOK_AHEAD);
        let mut mixer = speaker.mixer.lock().map_err(|error| error.to_string())?;
        let now = samples_in(origin.elapsed());
        for clip in clips {
            // The offset is from our clock to the speaker's. It changes only when it must, so that the rhythm is exact.
            let in_time = mixer.position..mixer.position + samples_in(MOST_EARLY);
            let kept = offset.filter(|&offset| in_time.contains(&clip.start.wrapping_add(offset)));
            let offset = *offset.insert(kept.unwrap_or(mixer.position.wrapping_sub(now.min(clip.start))));
            mixer.add(&Clip { start: clip.start.wrapping_add(offset), ..clip });
        }
        if mixer.position != last_position {
            last_position = mixer.position;
            last_advanced = Instant::now();
        } else if last_advanced.elapsed() > PATIENCE {
            return Err(say!("sound-device-stopped").into());
        }
        drop(mixer);
        let wait = if LiveSound::is_needed_for(player) { INTERVAL } else { Duration::MAX };
        match snapshots.recv_timeout(wait) {
            Ok(next) => snapshot = snapshots.try_iter().last().unwrap_or(next),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}
