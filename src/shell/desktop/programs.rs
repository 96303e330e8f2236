//! Runs the program that the player wants run, on a thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::playback::Playback;
use crate::app::shared::{Phase, PlayerAction};

use crate::messages::Language;
use crate::player::CodeAction;
use crate::program::Order;
use crate::sandbox::Python;

struct Job {
    number: u32,
    order: Order,
    language: Language,
    is_cancelled: Arc<AtomicBool>,
}

/// When this is dropped, the program that is running is ended and its folder removed.
#[derive(Resource)]
struct Runner {
    jobs: Option<Sender<Job>>,
    results: Mutex<Receiver<CodeAction>>,
    thread: Option<JoinHandle<()>>,
    /// The number of the latest job, and the flag that cancels it.
    latest: Option<(u32, Arc<AtomicBool>)>,
}

pub(super) fn plugin(app: &mut App) {
    let waker = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let (jobs, incoming) = channel::<Job>();
    let (outgoing, results) = channel();
    let thread = std::thread::spawn(move || {
        let mut python = None;
        for Job { number, order, language, is_cancelled } in incoming {
            language.make_current();
            // It is looked for again after a failure, since the viewer may have installed it meanwhile.
            let found = python.take().map_or_else(Python::find, Ok);
            let outcome = found.and_then(|found| python.insert(found).run(&order, &is_cancelled));
            let _ = outgoing.send(CodeAction::Ran(number, outcome.map(Box::new)));
            let _ = waker.send_event(WinitUserEvent::WakeUp);
        }
    });
    app.insert_resource(Runner { jobs: Some(jobs), results: Mutex::new(results), thread: Some(thread), latest: None });
    app.add_systems(Update, (take_results.in_set(Phase::Receive), start_wanted_run.in_set(Phase::Report)));
}

impl Runner {
    fn cancel(&self) {
        if let Some((_, is_cancelled)) = &self.latest {
            is_cancelled.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.cancel();
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn take_results(runner: Res<Runner>, mut out: MessageWriter<PlayerAction>) {
    if let Ok(results) = runner.results.lock() {
        out.write_batch(results.try_iter().map(|result| PlayerAction(result.into())));
    }
}

fn start_wanted_run(player: Res<Playback>, mut runner: ResMut<Runner>) {
    let wanted = player.wanted_run();
    if wanted.map(|wanted| wanted.number) != runner.latest.as_ref().map(|&(number, _)| number) {
        runner.cancel();
        runner.latest = wanted.map(|wanted| (wanted.number, Arc::default()));
        if let (Some(wanted), Some((number, is_cancelled)), Some(jobs)) = (wanted, runner.latest.clone(), &runner.jobs)
        {
            let _ = jobs.send(Job { number, order: wanted.order.clone(), language: Language::current(), is_cancelled });
        }
    }
    if wanted.is_some_and(|wanted| wanted.is_stopped) {
        runner.cancel();
    }
}
