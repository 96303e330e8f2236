//! Runs a child process, such as ffmpeg or Piper.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus};

use super::frames::{POLL, check_interrupt};
use crate::error::{Error, Result};
use crate::launch::child_command;

/// No more than this is read of what a process has printed.
const MOST_LOG_BYTES: u64 = 1 << 18;

/// A child process. It is killed, with whatever it has started, when this is dropped.
pub(super) struct Process {
    child: Child,
    log: File,
}

/// A relative path to the program is made absolute, so that it is found whatever folder it is then run in.
pub(super) fn command(program: &Path) -> io::Result<Command> {
    let is_path = program.components().count() > 1;
    Ok(child_command(if is_path { std::path::absolute(program)? } else { program.into() }))
}

impl Process {
    /// Its messages go to `log`, and so does its output unless that has a file of its own.
    pub fn start(command: &mut Command, log: File, output: Option<&File>) -> io::Result<Self> {
        command.stdout(output.unwrap_or(&log).try_clone()?).stderr(log.try_clone()?);
        // A group of its own, so that a wrapper script can be stopped with its children.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self { child: command.spawn()?, log })
    }

    pub fn input(&mut self) -> Option<ChildStdin> {
        self.child.stdin.take()
    }

    /// Waits for it to end, and returns its exit status and what it printed.
    pub fn finish(mut self) -> Result<(ExitStatus, String)> {
        drop(self.input());
        let status = loop {
            match self.child.try_wait().map_err(|error| Error::failed(say!("helper-lost", error)))? {
                Some(status) => break status,
                None => std::thread::sleep(POLL),
            }
            check_interrupt()?;
        };
        check_interrupt()?;
        let mut log = Vec::new();
        let _ = self.log.rewind().and_then(|()| self.log.by_ref().take(MOST_LOG_BYTES).read_to_end(&mut log));
        Ok((status, String::from_utf8_lossy(&log).into()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        if let Ok(None) = self.child.try_wait() {
            #[allow(unsafe_code)]
            // SAFETY: the child has not been reaped, so its number still names the group that it leads.
            unsafe {
                libc::killpg(self.child.id() as libc::pid_t, libc::SIGKILL)
            };
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
