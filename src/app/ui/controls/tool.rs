//! A tool of a bar: the forms that it can take, and how much each of them deserves its room.

use bevy_egui::egui::Context;

use super::intent::{Choice, Intent, buttons_of};
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::choices::segments_width;
use crate::app::ui::kit::tokens::{BODY, ICON, LOOSE, SPACE, TIGHT, Tokens, plain, strong, text_width};

/// The least width of the scrubber. It takes any room that is left.
const NARROWEST_SCRUBBER: f32 = 96.0;

pub(super) const SPEED_SLIDER: f32 = 110.0;
pub(super) const SPEED_FIELD: f32 = 68.0;
pub(super) const COUNTER_FIELD: f32 = 44.0;
pub(super) const LOGO: f32 = 30.0;

/// Room is given out in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Vital,
    Core,
    Wanted,
    Useful,
    Nicety,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Start,
    Middle,
    End,
}

/// Tools that take one of their forms all together or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Team {
    /// Back and forward, by moves: neither is in the bar without the other.
    Moves,
    /// The debugger's longer steps back.
    StridesBack,
    /// The menus all have their arrows, or none has.
    Menus,
    /// File and Settings both have their words, or neither has.
    Drawers,
    /// The same for Undo and Redo.
    History,
}

impl Team {
    pub fn form(self) -> usize {
        match self {
            Self::Moves | Self::StridesBack => 0,
            Self::Menus | Self::Drawers | Self::History => 1,
        }
    }
}

#[derive(Clone)]
pub(super) enum Widget {
    Button(Button, Intent),
    Menu(Button, Vec<Choice>),
    /// With a text before them, which may be empty.
    Segments(&'static str, Vec<Choice>),
    Text(String),
    Brand {
        has_name: bool,
    },
    DiscCounter,
    SpeedSlider,
    Scrubber,
}

impl Widget {
    pub fn width(&self, context: &Context) -> f32 {
        let words = |text: &str| if text.is_empty() { 0.0 } else { text_width(context, text, plain(BODY)) + SPACE };
        match self {
            Self::Button(button, _) | Self::Menu(button, _) => button.width(context),
            Self::Segments(text, choices) => words(text) + segments_width(context, &buttons_of(choices)),
            Self::Text(text) => words(text),
            Self::Brand { has_name: false } => LOGO,
            Self::Brand { has_name: true } => {
                LOGO + TIGHT + text_width(context, say!("title"), strong(BODY + 1.0)) + SPACE
            }
            Self::DiscCounter => SPACE + words(say!("discs")) + COUNTER_FIELD + 2.0 * Tokens::of(context).control,
            Self::SpeedSlider => LOOSE + ICON + SPEED_SLIDER + SPEED_FIELD + words(say!("per-second")),
            Self::Scrubber => NARROWEST_SCRUBBER,
        }
    }
}

#[derive(Clone)]
pub(super) struct Tool {
    /// The narrowest first.
    pub forms: Vec<(Rank, Widget)>,
    pub place: Place,
    /// Whether it begins a group, and so keeps a little apart from the tool before it.
    pub begins_group: bool,
    /// Whether its menu stays open when it is pressed, for a button that is pressed again and again.
    pub repeats: bool,
    pub team: Option<Team>,
    /// Whether it comes first in a menu.
    pub leads_its_menu: bool,
}

impl Tool {
    pub fn new(place: Place, rank: Rank, widget: Widget) -> Self {
        Self {
            forms: vec![(rank, widget)],
            place,
            begins_group: false,
            repeats: false,
            team: None,
            leads_its_menu: false,
        }
    }

    pub fn button(place: Place, rank: Rank, button: Button, intent: impl Into<Intent>) -> Self {
        Self::new(place, rank, Widget::Button(button, intent.into()))
    }

    /// A button's icon alone at the first rank, and with its text at the second.
    pub fn icon_or_text(place: Place, ranks: [Rank; 2], button: Button, intent: impl Into<Intent>) -> Self {
        let intent = intent.into();
        Self::button(place, ranks[0], button.clone().without_text(), intent.clone())
            .or_wider(ranks[1], Widget::Button(button, intent))
    }

    pub fn or_wider(mut self, rank: Rank, widget: Widget) -> Self {
        self.forms.push((rank, widget));
        self
    }

    pub fn apart(self) -> Self {
        Self { begins_group: true, ..self }
    }

    pub fn demoted(mut self) -> Self {
        self.forms.iter_mut().for_each(|(rank, _)| *rank = Rank::Nicety);
        self
    }

    pub fn in_team(self, team: Team) -> Self {
        Self { team: Some(team), ..self }
    }

    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Whether nothing is lost if it has no place at all.
    pub fn is_ornament(&self) -> bool {
        matches!(self.forms[0].1, Widget::Brand { .. })
    }

    /// A tool of the top bar as it stands in the other, whose own tools come first.
    pub fn into_guest(mut self) -> Option<Self> {
        for (index, (rank, _)) in self.forms.iter_mut().enumerate() {
            *rank = match index {
                0 if self.leads_its_menu && self.place == Place::End => Rank::Wanted,
                0 => Rank::Useful,
                _ => Rank::Nicety,
            };
        }
        (!self.is_ornament()).then_some(Self { place: Place::End, team: None, ..self })
    }
}
