//! The built program, used as people use it.
//!
//! A test that needs more than Rust is marked `ignore`, with what it needs. `scripts/test` installs that and runs it.

#[cfg(all(feature = "app", target_os = "linux"))]
mod confinement;
#[cfg(all(feature = "app", target_os = "linux"))]
mod desktop;
#[cfg(feature = "app")]
mod directing;
#[cfg(feature = "app")]
mod film_quality;
#[cfg(all(feature = "app", target_os = "linux"))]
mod guides;
#[cfg(feature = "app")]
mod handout;
#[cfg(all(feature = "app", target_os = "linux"))]
mod installing;
#[cfg(all(feature = "app", target_os = "linux"))]
mod journeys;
#[cfg(all(feature = "app", target_os = "linux"))]
mod languages;
mod layers;
mod marking;
#[cfg(feature = "app")]
mod pictures;
#[cfg(all(feature = "app", target_os = "linux"))]
mod programs;
#[cfg(feature = "app")]
mod questions;
#[cfg(all(feature = "app", target_os = "linux"))]
mod references;
#[cfg(feature = "app")]
mod render;
#[cfg(feature = "app")]
mod samples;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(all(feature = "app", target_os = "linux"))]
mod saving;
#[cfg(feature = "app")]
mod scenery;
#[cfg(all(feature = "app", target_os = "linux"))]
mod screens;
#[cfg(feature = "app")]
mod sound;
#[cfg(all(feature = "app", target_os = "linux"))]
mod surface;
mod text;
#[cfg(all(feature = "app", target_os = "linux"))]
mod window;

use std::path::Path;
use std::process::{Command, Output};

/// The program, with arguments split at spaces, and no display.
fn hanoi(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.env("LANGUAGE", "en");
    command
}

fn succeed(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn printed(arguments: &str) -> String {
    String::from_utf8(succeed(&mut hanoi(arguments))).unwrap()
}

fn assert_refused(output: Output, status: i32, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(words) && message.lines().count() == 1, "{message}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{message}");
}

fn fixture(name: &str) -> std::path::PathBuf {
    std::path::absolute(Path::new("tests/fixtures").join(name)).unwrap()
}
