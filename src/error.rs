//! The one error type: a sentence that names the cause and the fix.

use std::fmt;

#[cfg(not(target_arch = "wasm32"))]
const EXIT_FAILED: u8 = 1;
#[cfg(not(target_arch = "wasm32"))]
const EXIT_BAD_INPUT: u8 = 2;

/// Why something was refused or could not be done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    /// The setting to blame.
    setting: Option<&'static str>,
    is_bad_input: bool,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Wrong usage or unreadable input.
    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self { message: message.into(), setting: None, is_bad_input: true }
    }

    /// A job that was asked for properly and still failed.
    pub(crate) fn failed(message: impl Into<String>) -> Self {
        Self { message: message.into(), setting: None, is_bad_input: false }
    }

    /// Blames a setting, so that the overlay and the lesson reader can point at it.
    pub(crate) fn about(self, setting: &'static str) -> Self {
        Self { setting: Some(setting), ..self }
    }

    /// Puts a place, such as a file and a line, before the message.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// Puts the subject before a message that is the rest of its sentence.
    #[cfg(feature = "app")]
    pub(crate) fn after(self, subject: impl fmt::Display) -> Self {
        Self { message: format!("{subject} {}", self.message), ..self }
    }

    #[cfg(feature = "app")]
    pub(crate) fn replacing(self, old: &str, new: &str) -> Self {
        Self { message: self.message.replacen(old, new, 1), ..self }
    }

    pub(crate) fn setting(&self) -> Option<&'static str> {
        self.setting
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn exit_status(&self) -> u8 {
        if self.is_bad_input { EXIT_BAD_INPUT } else { EXIT_FAILED }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Returns early with an [`Error::input`], whose message is written as for `say!`.
/// A setting before `=>` is the one to blame.
macro_rules! refuse {
    ($setting:expr => $($message:tt)+) => {
        return Err($crate::error::Error::input(say!($($message)+)).about($setting))
    };
    ($($message:tt)+) => {
        return Err($crate::error::Error::input(say!($($message)+)))
    };
}
pub(crate) use refuse;
