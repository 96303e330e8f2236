//! The top of the first screen: the name or the way back, the activities, and the way to everything else.

use super::Controls;
use super::intent::{Choice, Intent};
use super::languages::language_choices;
use super::tool::{Place, Rank, Team, Tool, Widget};
use crate::app::shared::{Dialog, DrawerPage, OverlayState, PlayerStatus};
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::icons::Icon;
use crate::player::{Action, Destination, Kept, Subject};
use crate::scenario::Change;

pub(super) fn way_back(kind: Kept) -> &'static str {
    match kind {
        Kept::Game => say!("back-to-game"),
        Kept::Lesson => say!("back-to-lesson"),
        Kept::List => say!("back-to-list"),
        Kept::SetUp => say!("back-to-set-up"),
        Kept::Race => say!("back-to-race"),
        Kept::Changes => say!("back-to-changes"),
    }
}

/// An unsaved lesson comes before anything else that was left. File lists them all.
pub(super) fn latest_way_back(status: &PlayerStatus, state: &OverlayState) -> Option<Choice> {
    let back = |text: &str| Button::new(text).with_icon(Icon::Left);
    if status.has_abandoned_draft && !state.shows(DrawerPage::Shots) {
        return Some((back(say!("back-to-draft")), Intent::RecoverDraft));
    }
    status.ways_back.last().map(|&kind| (back(way_back(kind)), Action::GoBack(kind).into()))
}

impl Controls<'_> {
    pub(super) fn top_tools(&self) -> Vec<Tool> {
        let mut tools = Vec::new();
        if self.is_first_screen {
            tools.push(self.leading_tool());
            tools.push(Tool { leads_its_menu: true, ..self.activities_tool() });
        }
        let has_sound = self.settings().sound;
        let speaker = if has_sound { Icon::Sound } else { Icon::Muted };
        let sound = Button::icon(speaker, say!("sound")).on(has_sound).key("M");
        let help = Button::icon(Icon::Help, say!("help")).key("?");
        let file = Button::new(say!("file")).with_icon(Icon::File).quiet().on(self.state.shows(DrawerPage::File));
        let settings = Button::new(say!("settings")).with_icon(Icon::Settings).quiet().key("S");
        let settings = settings.on(self.state.shows_settings());
        tools.push(Tool::button(Place::End, Rank::Wanted, sound, Change::Sound(!has_sound)).repeating().apart());
        // A lesson and a figure in a page keep to their own controls.
        if self.is_first_screen {
            let languages = Widget::Menu(Button::icon(Icon::Globe, say!("language")), language_choices());
            tools.push(Tool::new(Place::End, Rank::Wanted, languages));
            tools.push(Tool::button(Place::End, Rank::Useful, help, Intent::Ask(Dialog::Help)));
            tools.push(
                Tool::icon_or_text(Place::End, [Rank::Wanted, Rank::Nicety], file, Intent::ToggleFile)
                    .in_team(Team::Drawers),
            );
        }
        let mut settings = Tool::icon_or_text(Place::End, [Rank::Core, Rank::Nicety], settings, Intent::ToggleSettings);
        settings.leads_its_menu = true;
        tools.push(settings.in_team(Team::Drawers));
        tools
    }

    /// The way back, if there is one, stands where the name does. On a narrow screen it is among the offers.
    fn leading_tool(&self) -> Tool {
        match latest_way_back(self.status, self.state) {
            Some((button, intent)) if !self.offers_way_back => {
                Tool::icon_or_text(Place::Start, [Rank::Core, Rank::Useful], button, intent)
            }
            _ => Tool::new(Place::Start, Rank::Useful, Widget::Brand { has_name: false })
                .or_wider(Rank::Useful, Widget::Brand { has_name: true }),
        }
    }

    /// Learn is no activity of the player's, but a list to choose from.
    pub(super) fn activities(&self) -> Vec<(Icon, Choice)> {
        let current = match self.status.subject {
            _ if self.status.lesson.is_some() => None,
            _ if self.moment.hand.is_some() => Some(Destination::Play),
            Subject::Program => Some(Destination::Code),
            Subject::Race => Some(Destination::Compare),
            Subject::Legend => Some(Destination::Legend),
            Subject::SetUp | Subject::Borrowed => Some(Destination::Watch),
        };
        let activities = [
            (Icon::Watch, Button::new(say!("watch")), Some(Destination::Watch)),
            (
                Icon::Pointer,
                Button::new(say!("play-by-hand")).labelled(say!("play-it-yourself")),
                Some(Destination::Play),
            ),
            (Icon::Book, Button::new(say!("learn")), None),
            (Icon::Code, Button::new(say!("write-code")).labelled(say!("write-your-own")), Some(Destination::Code)),
            (Icon::Race, Button::new(say!("compare")), Some(Destination::Compare)),
            (Icon::Temple, Button::new(say!("legend")), Some(Destination::Legend)),
        ];
        let choice = |(icon, button, destination): (Icon, Button, Option<Destination>)| {
            let intent = match destination {
                None => Intent::Ask(Dialog::Learn),
                Some(Destination::Play) => Intent::Ask(Dialog::Puzzles),
                Some(Destination::Code) => Intent::EditProgram,
                Some(destination) => Action::Begin(destination).into(),
            };
            (icon, (button.segment(destination == current), intent))
        };
        activities.map(choice).into()
    }

    fn activities_tool(&self) -> Tool {
        let activities = self.activities();
        let snug = activities.iter().map(|(_, (button, intent))| (button.clone().snug(), intent.clone())).collect();
        let full =
            Vec::from_iter(activities.into_iter().map(|(icon, (button, intent))| (button.with_icon(icon), intent)));
        let current = full.iter().find(|(button, _)| button.on == Some(true)).map_or("", |(button, _)| button.text());
        let opener = Button::new(current).labelled(say!("activity")).with_arrow();
        let mut tool = Tool::new(Place::Middle, Rank::Vital, Widget::Menu(opener, full.clone()));
        // Only a finger's buttons are high enough for two rows.
        if self.tokens.is_touch {
            let stacked = full.iter().map(|(button, intent)| (button.clone().stacked(), intent.clone())).collect();
            tool = tool.or_wider(Rank::Vital, Widget::Segments("", stacked));
        }
        tool.or_wider(Rank::Vital, Widget::Segments("", snug)).or_wider(Rank::Useful, Widget::Segments("", full))
    }
}
