//! `--progress`, by which the window follows an export, and cancels it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::files;

const INTERVAL: Duration = Duration::from_millis(100);

static PERCENT_DONE: AtomicU64 = AtomicU64::new(0);

pub(super) fn set(done: u64, count: u64) {
    PERCENT_DONE.store(100 * done / count.max(1), Ordering::Relaxed);
}

/// Prints the percentage over and over, and interrupts the render when nobody reads it any more.
/// That is done on a thread of its own, so it goes on while the render waits for a program that hangs.
pub(super) fn keep_printing() {
    std::thread::spawn(|| {
        while writeln!(io::stdout(), "{}", PERCENT_DONE.load(Ordering::Relaxed)).is_ok() {
            std::thread::sleep(INTERVAL);
        }
        files::interrupt();
    });
}
