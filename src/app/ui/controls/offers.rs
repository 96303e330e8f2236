//! What to do next: the way back, and what follows from the run that is on screen.

use bevy_egui::egui::{Align, Layout, Ui};

use super::Controls;
use crate::app::shared::DrawerPage;
use crate::app::ui::kit::widgets::{self, button_width, part};
use crate::player::{Action, Destination, DraftAction, HandAction, Kept, Origin, Subject};
use crate::puzzle::Variant;
use crate::scenario::{Change, Lesson};

pub(super) enum Offer {
    Do(Action),
    Open(DrawerPage),
    Watch(&'static str),
    Shuffle,
    RecoverDraft,
}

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

impl Controls<'_> {
    /// As many as fit, in the middle of their row.
    pub(super) fn offers(&mut self, ui: &mut Ui) {
        let Some(rect) = self.places.controls.offers else { return };
        let mut offers = self.current_offers();
        let mut width = 0.0;
        offers.retain(|(text, _)| {
            let fits = width + button_width(ui, text) <= rect.width() + 4.0;
            width += if fits { button_width(ui, text) } else { 0.0 };
            fits
        });
        let ui = &mut part(ui, "offers", rect, Layout::left_to_right(Align::Center));
        if !self.places.controls.are_offers_in_title {
            ui.add_space(((rect.width() - width) / 2.0).max(0.0).round());
        }
        for (text, offer) in offers {
            if ui.push_id(text, |ui| widgets::button(ui, text, text)).inner {
                self.take(offer);
            }
        }
    }

    pub(super) fn take(&mut self, offer: Offer) {
        match offer {
            Offer::Do(action) => self.send(action),
            Offer::Open(page) => self.state.open(page),
            Offer::Watch(name) => self.present(name, true),
            Offer::RecoverDraft => {
                self.state.open(DrawerPage::Shots);
                self.send_over_draft(DraftAction::Recover);
            }
            Offer::Shuffle => {
                self.state.shuffles += 1;
                self.send(Action::Shuffle(self.state.shuffles));
            }
        }
    }

    pub(super) fn present(&mut self, name: &str, continuous: bool) {
        let present = |lesson| Action::Present { lesson: Box::new(lesson), origin: Origin::Named, continuous };
        self.send(Lesson::built_in(name, &[]).map_or_else(Action::complain, present));
    }

    /// Each offer with its button's text, the most wanted first.
    pub(super) fn current_offers(&self) -> Vec<(&'static str, Offer)> {
        let status = self.status;

        let mut offers =
            Vec::from_iter(status.ways_back.last().map(|&kind| (way_back(kind), Offer::Do(Action::GoBack(kind)))));
        if status.has_abandoned_draft && !self.is_open(DrawerPage::Shots) {
            offers.push((say!("back-to-draft"), Offer::RecoverDraft));
        }
        if status.draft.is_unsaved() && !self.is_open(DrawerPage::Shots) {
            offers.push((say!("add-shot"), Offer::Do(DraftAction::AddShot.into())));
            offers.push((say!("shots"), Offer::Open(DrawerPage::Shots)));
        }
        offers.extend(self.offers_for_run());
        offers
    }

    fn is_open(&self, page: DrawerPage) -> bool {
        self.state.is_drawer_open && self.state.page == page
    }

    /// What follows from the run that is on screen.
    fn offers_for_run(&self) -> Vec<(&'static str, Offer)> {
        let status = self.status;
        let scenario = self.scenario();
        let is_solved = self.moment.lead().has_ended() && scenario.finishes();
        let has_finished = is_solved && !status.is_playing;
        let one_more = vec![Change::Discs(scenario.puzzle.rules.sizes + 1), Change::Paused(self.moment.hand.is_some())];
        let one_more = (say!("one-more-disc"), Offer::Do(Action::Set(one_more)));
        let explanation = match scenario.puzzle.variant {
            Some(Variant::Doubled) => "doubled",
            Some(Variant::Adjacent) => "adjacent",
            _ => "recursion",
        };
        let again = (say!("watch-again"), Offer::Do(Action::Restart));
        let why = (say!("why-so-many"), Offer::Watch(explanation));
        let mut offers = Vec::new();
        if status.review.is_some() {
            if !self.is_open(DrawerPage::List) {
                offers.push((say!("show-the-list"), Offer::Open(DrawerPage::List)));
            }
        } else if self.moment.hand.is_some() && has_finished {
            offers.extend([one_more, why, (say!("save-moves"), Offer::Do(HandAction::Save.into()))]);
        } else if self.moment.hand.is_some() && scenario.plan.total() == 0 {
            if status.can_play_from_here {
                offers.push((say!("from-here"), Offer::Do(HandAction::FromHere.into())));
            }
            // On a low screen these would stand where the rule does, just when it is needed.
            if !self.places.controls.are_offers_in_title {
                offers.extend([
                    (say!("shuffle"), Offer::Shuffle),
                    (say!("check-my-moves"), Offer::Open(DrawerPage::List)),
                ]);
            }
        } else if scenario.has_cards() && self.moment.hand.is_none() {
            offers.push((say!("choose-rivals"), Offer::Open(DrawerPage::Race)));
            if has_finished {
                offers.extend([again, one_more]);
            }
        } else if scenario.ends_the_world() {
            offers.push((say!("the-story"), Offer::Watch("legend")));
            if has_finished {
                offers.push(again);
            }
        } else if has_finished {
            let play_this_puzzle = match status.subject {
                Subject::SetUp => Action::Begin(Destination::Play),
                _ => HandAction::Start.into(),
            };
            offers.extend([(say!("try-it"), Offer::Do(play_this_puzzle)), why, one_more, again]);
        }
        offers
    }
}
