//! The line that tells the viewer how something went.

use std::time::Duration;

use super::Player;
use crate::error::Error;
use crate::puzzle::Illegal;
use crate::scenario::Setting;
use crate::text::capitalised;

const NOTICE_TIME: Duration = Duration::from_secs(7);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    pub is_error: bool,
    /// The control to show it beside.
    pub setting: Option<Setting>,
    /// The move by hand that it refuses.
    pub illegal: Option<Illegal>,
    /// With `None`, the notice stays until its cause is mended.
    pub(super) time_left: Option<Duration>,
}

impl Notice {
    pub(super) fn news(text: String) -> Self {
        Self { text, is_error: false, setting: None, illegal: None, time_left: Some(NOTICE_TIME) }
    }

    pub(super) fn refusal(error: &Error) -> Self {
        Self { is_error: true, ..Self::news(capitalised(&error.to_string())) }
    }

    pub(super) fn is_lasting(&self) -> bool {
        self.time_left.is_none()
    }

    /// For a file that is broken. It begins with the file's name, which gets no capital.
    pub(super) fn lasting(error: &Error) -> Self {
        Self { is_error: true, time_left: None, ..Self::news(error.to_string()) }
    }
}

impl Player {
    pub(super) fn tell(&mut self, text: String) {
        self.notice = Some(Notice::news(text));
    }

    pub(super) fn dismiss_passing_notice(&mut self) {
        self.notice.take_if(|notice| notice.time_left.is_some());
    }

    pub(super) fn age_notice(&mut self, time: Duration) {
        if let Some(Notice { time_left: Some(left), .. }) = &mut self.notice {
            *left = left.saturating_sub(time);
        }
        self.notice.take_if(|notice| notice.time_left == Some(Duration::ZERO));
    }
}
