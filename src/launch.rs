//! What differs when the program is started from an icon, and not from a terminal.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Where Homebrew puts programs, on Apple's processors and on Intel's.
const HOMEBREW: [&str; 2] = ["/opt/homebrew/bin", "/usr/local/bin"];

/// Lets an app that the Finder has started, with its bare `PATH`, find Homebrew's ffmpeg and Python.
///
/// They go in front of `/usr/bin`, whose `python3` may only offer to install Xcode.
fn with_homebrew(path: &OsStr) -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(std::env::split_paths(path));
    let missing = Vec::from_iter(HOMEBREW.map(PathBuf::from).into_iter().filter(|own| !folders.contains(own)));
    let system = folders.iter().position(|folder| folder == Path::new("/usr/bin")).unwrap_or(folders.len());
    folders.splice(system..system, missing);
    folders
}

/// Sets up the environment. It must be called before any other thread has been started.
pub(crate) fn prepare_environment() {
    let set = |name: &str, value: &OsStr| {
        #[allow(unsafe_code)]
        // SAFETY: no other thread has been started.
        unsafe {
            std::env::set_var(name, value)
        };
    };
    // With no desktop session, Mesa's device chooser has nothing to ask, and prints an error about that.
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        set("NODEVICE_SELECT", "1".as_ref());
    }
    if cfg!(target_os = "macos")
        && let Ok(path) = std::env::join_paths(with_homebrew(&std::env::var_os("PATH").unwrap_or_default()))
    {
        set("PATH", &path);
    }
}

/// A command for a child process. On Windows it opens no console of its own.
pub(crate) fn child_command(program: impl AsRef<OsStr>) -> Command {
    #[cfg_attr(not(windows), expect(unused_mut))]
    let mut command = Command::new(program);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
    command
}

/// Whether it was opened from an icon, so that nobody would read standard error. Windows' console is then closed.
///
/// The program is a console program there, so that a terminal waits for it and shows what it prints. Its manifest
/// keeps Windows 11 from opening a console at a double click; earlier versions open one, which no other process shares.
#[cfg(windows)]
pub(crate) fn leave_unused_console() -> bool {
    use std::io::IsTerminal;
    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
        SetStdHandle,
    };

    let mut processes = [0; 2];
    #[allow(unsafe_code)]
    // SAFETY: the list has the room that it is said to have, and no handle is used once it has been closed.
    unsafe {
        let is_alone = GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1;
        if is_alone && std::io::stderr().is_terminal() {
            FreeConsole();
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, std::ptr::null_mut());
            }
        }
        GetStdHandle(STD_ERROR_HANDLE).is_null()
    }
}

/// Whether it was opened from an icon, so that nobody would read standard error.
///
/// The desktop entry and the app's `Info.plist` say so.
#[cfg(not(windows))]
pub(crate) fn leave_unused_console() -> bool {
    std::env::var_os("HANOI_FROM_ICON").is_some()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn homebrew_comes_before_the_systems_programs_and_after_the_users() {
        for (given, wanted) in [
            ("/usr/bin:/bin", "/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin"),
            ("/venv:/usr/local/bin:/usr/bin", "/venv:/usr/local/bin:/opt/homebrew/bin:/usr/bin"),
            ("/usr/bin:/opt/homebrew/bin:/usr/local/bin", "/usr/bin:/opt/homebrew/bin:/usr/local/bin"),
        ] {
            assert_eq!(std::env::join_paths(with_homebrew(given.as_ref())).unwrap(), wanted);
        }
    }
}
