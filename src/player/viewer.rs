//! What the viewer has chosen for themselves and their screen. It stays the same from one activity to the next.

use crate::messages::Language;
use crate::scenario::{Change, Look, Quality, Setting, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewer {
    pub sound: bool,
    pub ui_scale: f32,
    /// `None` lets the adapter decide.
    pub quality: Option<Quality>,
    pub controls: bool,
    pub interactive: bool,
    /// `None` follows the system or the browser.
    pub language: Option<Language>,
}

impl Viewer {
    pub(super) fn owns(setting: Setting) -> bool {
        matches!(
            setting,
            Setting::Sound
                | Setting::UiScale
                | Setting::Quality
                | Setting::Controls
                | Setting::Interactive
                | Setting::Language
        )
    }

    /// Takes the viewer's preferences out of `settings`, and leaves the defaults in their place.
    pub(super) fn take_from(settings: &mut Settings) -> Self {
        let usual = Settings::default();
        Self {
            sound: std::mem::replace(&mut settings.sound, usual.sound),
            ui_scale: std::mem::replace(&mut settings.look.ui_scale, usual.look.ui_scale),
            quality: std::mem::replace(&mut settings.look.quality, usual.look.quality),
            controls: std::mem::replace(&mut settings.controls, usual.controls),
            interactive: std::mem::replace(&mut settings.interactive, usual.interactive),
            language: settings.look.language.take(),
        }
    }

    /// A lesson that has a text size or a quality of its own keeps it. The language is left out, since a shot or a saved
    /// set-up is the same in every language.
    pub(super) fn put_into(&self, settings: &mut Settings) {
        settings.sound = self.sound;
        settings.controls = self.controls;
        settings.interactive = self.interactive;
        settings.look.quality = settings.look.quality.or(self.quality);
        if settings.look.ui_scale == Look::default().ui_scale {
            settings.look.ui_scale = self.ui_scale;
        }
    }

    /// Passes over a change that is not the viewer's to keep.
    pub(super) fn set(&mut self, change: &Change) {
        match *change {
            Change::Sound(sound) => self.sound = sound,
            Change::UiScale(scale) => self.ui_scale = scale,
            Change::Quality(quality) => self.quality = quality,
            Change::Controls(controls) => self.controls = controls,
            Change::Interactive(interactive) => self.interactive = interactive,
            Change::Language(language) => self.language = language,
            _ => {}
        }
    }
}
