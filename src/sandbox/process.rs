//! Starts one process with limits, passes its output on, and sees to it that nothing of it is left.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use super::{Readable, cannot_run};
use crate::error::Result;
use crate::program::Limit;

#[cfg(unix)]
const MAX_MEMORY_BYTES: u64 = 1 << 30;
#[cfg(unix)]
const MAX_FILE_BYTES: u64 = 64 << 20;

/// The limit is on the processor's time, so that a busy machine fails nobody. By the clock it gets this much more.
const CLOCK_ALLOWANCE: u32 = if cfg!(unix) { 3 } else { 1 };

const POLL: Duration = Duration::from_millis(20);
const EXIT_POLL: Duration = Duration::from_millis(1);
const CHUNK_BYTES: usize = 1 << 16;
const CHUNKS_AHEAD: usize = 64;
const MOST_ERROR_BYTES: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Freedom {
    /// A student's program, which starts no other.
    Program,
    /// A compiler, or a teacher's own command.
    Tool,
}

pub(super) struct Job<'a> {
    pub command: Command,
    pub folder: &'a Path,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux confines a program"))]
    pub readable: &'a Readable,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux confines a program"))]
    pub freedom: Freedom,
    pub input: &'a str,
    pub time: Duration,
    /// Set from another thread to stop it.
    pub is_cancelled: &'a AtomicBool,
}

pub(super) enum Exit {
    /// With the start of what it wrote to standard error.
    Ended(ExitStatus, String),
    Stopped(Limit),
}

/// It is killed when this is dropped, with whatever it has started.
struct Running(Child);

impl Job<'_> {
    /// `take` gets the output as it comes, and returns whether it wants more. If not, the limit is [`Limit::Output`].
    pub fn run(mut self, mut take: impl FnMut(&[u8]) -> bool) -> Result<Exit> {
        let mut errors = tempfile::tempfile().map_err(cannot_run)?;
        let mut running = self.start(&errors).map_err(cannot_run)?;
        let chunks = chunks_of(running.0.stdout.take());
        let deadline = Instant::now() + self.time * CLOCK_ALLOWANCE;
        let mut is_output_open = true;
        let mut status = None;
        while is_output_open || status.is_none() {
            if self.is_cancelled.load(Ordering::Relaxed) {
                return Ok(Exit::Stopped(Limit::Patience));
            }
            if Instant::now() > deadline {
                return Ok(Exit::Stopped(if cfg!(unix) { Limit::Waiting } else { Limit::Time }));
            }
            match chunks.recv_timeout(POLL) {
                Ok(chunk) if take(&chunk) => continue,
                Ok(_) => return Ok(Exit::Stopped(Limit::Output)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    is_output_open = false;
                    std::thread::sleep(EXIT_POLL);
                }
            }
            if status.is_none() {
                status = running.0.try_wait().map_err(cannot_run)?;
                // A child that it has left behind would keep the output open.
                status.inspect(|_| running.kill_children());
            }
        }
        let status = status.unwrap_or_default();
        let mut text = Vec::new();
        errors.rewind().and_then(|()| errors.take(MOST_ERROR_BYTES).read_to_end(&mut text)).map_err(cannot_run)?;
        Ok(limit_that_ended(status)
            .map_or_else(|| Exit::Ended(status, String::from_utf8_lossy(&text).into()), Exit::Stopped))
    }

    fn start(&mut self, errors: &File) -> io::Result<Running> {
        let mut input = tempfile::tempfile()?;
        input.write_all(self.input.as_bytes())?;
        input.rewind()?;
        let command = &mut self.command;
        let own =
            Vec::from_iter(command.get_envs().filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned()))));
        command
            .env_clear()
            .env("LANG", "C.UTF-8")
            .envs(["HOME", "TMPDIR", "TEMP", "TMP"].map(|name| (name, self.folder)));
        // A compiler finds its parts by the first, and nothing starts on Windows without the second.
        command
            .envs(["PATH", "SYSTEMROOT"].into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))))
            .envs(own);
        command.current_dir(self.folder).stdin(input).stdout(Stdio::piped()).stderr(errors.try_clone()?);
        #[cfg(unix)]
        limit(command, self.time);
        #[cfg(target_os = "linux")]
        if super::can_confine() {
            super::linux::confine(command, self.folder, self.readable, self.freedom)?;
        }
        command.spawn().map(Running)
    }
}

fn chunks_of(output: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, chunks) = sync_channel(CHUNKS_AHEAD);
    let Some(mut output) = output else { return chunks };
    std::thread::spawn(move || {
        let mut buffer = vec![0; CHUNK_BYTES];
        while let Ok(length @ 1..) = output.read(&mut buffer) {
            if sender.send(buffer[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    chunks
}

#[cfg(unix)]
fn limit(command: &mut Command, time: Duration) {
    use std::os::unix::process::CommandExt;

    // Past the first number of seconds it gets a signal, and past the second it is killed.
    let limits = [
        (libc::RLIMIT_CPU, time.as_secs(), time.as_secs() + 1),
        (libc::RLIMIT_DATA, MAX_MEMORY_BYTES, MAX_MEMORY_BYTES),
        (libc::RLIMIT_FSIZE, MAX_FILE_BYTES, MAX_FILE_BYTES),
        (libc::RLIMIT_CORE, 0, 0),
    ];
    command.process_group(0);
    #[allow(unsafe_code)]
    // SAFETY: the child only makes system calls. One fails only if the limit is lower already, or unknown there.
    unsafe {
        command.pre_exec(move || {
            for (resource, soft, hard) in limits {
                libc::setrlimit(resource, &libc::rlimit { rlim_cur: soft as _, rlim_max: hard as _ });
            }
            Ok(())
        });
    }
}

#[cfg(unix)]
fn limit_that_ended(status: ExitStatus) -> Option<Limit> {
    match std::os::unix::process::ExitStatusExt::signal(&status)? {
        libc::SIGXCPU | libc::SIGKILL => Some(Limit::Time),
        libc::SIGXFSZ => Some(Limit::Output),
        _ => None,
    }
}

#[cfg(not(unix))]
fn limit_that_ended(_: ExitStatus) -> Option<Limit> {
    None
}

impl Running {
    #[cfg(unix)]
    fn kill_children(&self) {
        #[allow(unsafe_code)]
        // SAFETY: the number of a process group is not used again while any of its members lives.
        unsafe {
            libc::killpg(self.0.id() as libc::pid_t, libc::SIGKILL)
        };
    }

    #[cfg(not(unix))]
    fn kill_children(&self) {
        let _ = crate::launch::child_command("taskkill").args(["/T", "/F", "/PID", &self.0.id().to_string()]).output();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            self.kill_children();
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
