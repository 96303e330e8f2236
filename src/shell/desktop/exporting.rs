//! Runs `hanoi render` for *Export*, as another process, so that the window stays alive whatever happens to it.

use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::dialogs::{FileChosen, Purpose};
use crate::app::shared::{Phase, PlayerAction, ShellStatus};
use crate::error::{Error, Result};
use crate::launch::child_command;
use crate::messages::Language;
use crate::player::{Action, RenderOrder};

#[derive(Default)]
struct ExportProgress {
    /// From 0 to 1.
    done: f32,
    is_cancelled: bool,
    outcome: Option<Result<PathBuf>>,
}

#[derive(Resource, Default)]
pub(super) struct RunningExport(Option<Arc<Mutex<ExportProgress>>>);

impl RunningExport {
    pub fn cancel(&self) {
        if let Some(mut progress) = self.0.as_ref().and_then(|progress| progress.lock().ok()) {
            progress.is_cancelled = true;
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunningExport>().add_systems(Update, (start, report).chain().in_set(Phase::Receive));
}

fn start(mut chosen: MessageReader<FileChosen>, mut running: ResMut<RunningExport>, waker: Res<EventLoopProxyWrapper>) {
    for FileChosen { purpose, path, may_replace } in chosen.read() {
        let Purpose::Export(order) = purpose else { continue };
        running.cancel();
        let progress = running.0.insert(Arc::default()).clone();
        let waker = (**waker).clone();
        let order = order.clone();
        let path = path.clone();
        let may_replace = *may_replace;
        let language = Language::current();
        std::thread::spawn(move || {
            language.make_current();
            let goes_on = |done: f32| {
                let Ok(mut progress) = progress.lock() else { return false };
                let has_changed = progress.done != done;
                progress.done = done;
                if has_changed {
                    let _ = waker.send_event(WinitUserEvent::WakeUp);
                }
                !progress.is_cancelled
            };
            let outcome = super::saving::check_free(&path, may_replace).and_then(|()| {
                render(&order, &path, goes_on).unwrap_or_else(|error| Err(Error::failed(say!("cannot-export", error))))
            });
            if let Ok(mut progress) = progress.lock() {
                progress.outcome = Some(outcome.map(|()| path));
            }
            let _ = waker.send_event(WinitUserEvent::WakeUp);
        });
    }
}

/// The render stops, and writes nothing, when nobody reads its progress any more: at Cancel, or if this process ends.
///
/// The outer error is a failure to run the process, and the inner one is what the render itself has reported.
fn render(order: &RenderOrder, output: &Path, goes_on: impl Fn(f32) -> bool) -> io::Result<Result<()>> {
    let mut input = tempfile::tempfile()?;
    let mut log = tempfile::tempfile()?;
    input.write_all(&order.input).and_then(|()| input.rewind())?;
    let mut command = child_command(std::env::current_exe()?);
    command.args(&order.arguments).args(["--progress", "--force", "-o"]).arg(std::path::absolute(output)?);
    if let Some(folder) = &order.folder {
        command.current_dir(folder);
    }
    let mut child = command.stdin(input).stdout(Stdio::piped()).stderr(log.try_clone()?).spawn()?;
    if let Some(pipe) = child.stdout.take() {
        for line in BufReader::new(pipe).lines().map_while(Result::ok) {
            let percent = line.parse::<f32>().unwrap_or_default();
            if !goes_on(percent / 100.0) {
                break;
            }
        }
    }
    if child.wait()?.success() {
        return Ok(Ok(()));
    }
    let mut said = String::new();
    log.rewind().and_then(|()| log.read_to_string(&mut said))?;
    let reason = said.rsplit_once("hanoi: ").map_or(say!("render-stopped"), |(_, reason)| reason.trim());
    Ok(Err(Error::failed(reason.replace("with --ffmpeg", "in HANOI_FFMPEG"))))
}

fn report(mut running: ResMut<RunningExport>, mut shell: ResMut<ShellStatus>, mut out: MessageWriter<PlayerAction>) {
    let Some(mut progress) = running.0.as_ref().and_then(|progress| progress.lock().ok()) else { return };
    shell.export = Some(progress.done);
    let Some(outcome) = progress.outcome.take() else { return };
    out.write(PlayerAction(match outcome {
        Ok(path) => Action::Tell(say!("saved", path = path.display())),
        Err(_) if progress.is_cancelled => Action::Tell(say!("export-cancelled").into()),
        Err(error) => Action::complain(error),
    }));
    drop(progress);
    running.0 = None;
    shell.export = None;
}
