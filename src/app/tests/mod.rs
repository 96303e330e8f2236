//! The app without a window or an adapter.

mod activities;
mod course;
mod drafts;
mod inspection;
mod interface;
mod journeys;
mod languages;
mod legend;
mod legibility;
mod lists;
mod monkey;
mod overlay;
mod playing;
mod programs;
mod questions;
mod races;
mod recursion;
mod screen;
mod sharing;
mod sizes;
mod tester;
mod wandering;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::playback::Playback;
use super::shared::{CurrentMoment, Host, OverlayContext, PlayerAction, Solid};
use super::stage::{Blur, DiscPiece, Geometry, LaneProgress, Lead, NextMove, Stacks};

use crate::check::MoveList;
use crate::geometry::Dimensions;
use crate::player::{Action, Origin, Player};
use crate::puzzle::Disc;
use crate::scenario::{Lesson, Link};
use crate::timeline::{BILLION, Playhead};
use screen::Screen;

struct Rig(App);

impl Rig {
    fn new(query: &str) -> Self {
        let link = Link::read(query);
        assert_eq!(link.problems, []);
        let player = Player::new(link.scenario).unwrap();
        let mut app = App::new();
        app.add_plugins(super::build::headless_plugin).insert_resource(CurrentMoment(player.moment()));
        app.insert_resource(Host { reduced_motion: true, ..default() });
        app.insert_resource(Playback::new(player)).update();
        Self(app)
    }

    fn player(&self) -> &Player {
        self.0.world().resource::<Playback>()
    }

    fn send(&mut self, action: Action) {
        self.0.world_mut().write_message(PlayerAction(action));
        self.0.update();
    }

    fn present(&mut self, lesson: Lesson, continuous: bool) {
        self.send(Action::Present { lesson: Box::new(lesson), origin: Origin::Named, continuous });
    }

    fn check(&mut self, list: &str) {
        self.send(Action::Check(MoveList::read(list.as_bytes(), None).unwrap()));
    }

    fn wait(&mut self, milliseconds: u64) {
        self.playback().advance(Duration::from_millis(milliseconds));
        self.0.update();
    }

    /// The discs that are drawn, by size.
    fn discs(&mut self) -> Vec<(Disc, Solid, Transform)> {
        let mut query = self.0.world_mut().query::<(&DiscPiece, &Solid, &Transform)>();
        let mut discs: Vec<_> = query.iter(self.0.world()).filter(|(_, solid, _)| solid.radii[0] > 0.0).collect();
        discs.sort_by_key(|(piece, ..)| (piece.disc, piece.twin));
        discs.into_iter().map(|(piece, solid, at)| (piece.disc, *solid, *at)).collect()
    }

    fn playback(&mut self) -> Mut<'_, Playback> {
        self.0.world_mut().resource_mut()
    }

    fn dimensions(&mut self) -> Dimensions {
        self.0.world_mut().query_filtered::<&Geometry, With<Lead>>().single(self.0.world()).unwrap().0.clone()
    }

    /// A component of the first puzzle.
    fn lead<C: Component>(&mut self) -> &C {
        self.0.world_mut().query_filtered::<&C, With<Lead>>().single(self.0.world()).unwrap()
    }

    /// Shows a film's moment in place of the player's.
    fn show(&mut self, moment: crate::scenario::Moment) {
        self.0.world_mut().remove_resource::<Playback>();
        self.0.insert_resource(CurrentMoment(moment)).update();
    }

    /// Runs the overlay's systems in a pass of `context`, and applies what they send.
    fn run_overlay(&mut self, context: &egui::Context) {
        self.0.insert_resource(OverlayContext(context.clone()));
        self.0.world_mut().run_schedule(EguiPrimaryContextPass);
        self.0.update();
    }
}

fn at(played: u128, hundredths: u32) -> Playhead {
    Playhead { billionths: hundredths * (BILLION / 100), ..Playhead::at(played) }
}
