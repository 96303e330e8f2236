//! Taking what is on screen elsewhere: the command that films it.

use std::time::Duration;

use super::Player;
use crate::scenario::{Scenario, Scope};
use crate::timeline::At;

impl Player {
    /// Films from here to the end: all of it if the end has been reached, and in 20 seconds if it would take long.
    pub fn render_command(&self) -> String {
        let mut words = vec!["hanoi".to_owned(), "render".into()];
        if let Some(lesson) = self.lesson() {
            words.push(if lesson.name.starts_with('-') { format!("./{}", lesson.name) } else { lesson.name.clone() });
        } else {
            let mut settings = self.as_settings();
            if self.playhead >= self.scenario.end() {
                settings.at = At::default();
            }
            let length = Scenario::new(settings.clone()).and_then(|it| Ok(settings.speed.span(it.start()?, it.end())));
            for (setting, value) in
                settings.changed().into_iter().filter(|(setting, _)| setting.scope() <= Scope::Picture)
            {
                words.extend([format!("--{}", setting.name()), value]);
            }
            if length.ok().and_then(|length| length.duration()).is_none_or(|length| length > Duration::from_secs(600)) {
                words.extend(["--duration".into(), "20".into()]);
            }
        }
        words.extend(["-o".into(), "hanoi.mp4".into()]);
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    }
}
