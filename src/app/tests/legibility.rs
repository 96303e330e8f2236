//! Every drawn text is measured: large enough for the back row, inside the picture, and clear of all else.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Rig, Screen};
use crate::app::playback::Playback;
use crate::app::shared::{CurrentMoment, FreeArea, Host, PlayerStatus, to_point};
use crate::app::ui::layout::{Arrangement, Panel, Presence};
use crate::scenario::{HudPanel, Lesson, Moment, built_in};
use crate::text::Named;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Medium {
    Film,
    Window,
    Phone,
}

/// In points: films of 1024×768, 1920×1080 and 1080×1920; windows of the same; a phone either way up.
const PICTURES: [(Medium, [f32; 2]); 8] = [
    (Medium::Film, [800.0, 600.0]),
    (Medium::Film, [1066.7, 600.0]),
    (Medium::Film, [480.0, 853.3]),
    (Medium::Window, [1024.0, 768.0]),
    (Medium::Window, [1280.0, 720.0]),
    (Medium::Window, [1080.0, 1920.0]),
    (Medium::Phone, [390.0, 664.0]),
    (Medium::Phone, [844.0, 340.0]),
];

struct Inspector {
    rig: Rig,
    screen: Screen,
    faults: BTreeSet<String>,
}

impl Inspector {
    fn new() -> Self {
        let mut rig = Rig::new("");
        rig.0.world_mut().remove_resource::<Playback>();
        Self { rig, screen: Screen::new(), faults: BTreeSet::new() }
    }

    fn inspect(&mut self, name: &str, moment: &Moment, (medium, size): (Medium, [f32; 2])) {
        let app = &mut self.rig.0;
        app.insert_resource(Host { touch: medium == Medium::Phone, embedded: true, reduced_motion: true, ..default() });
        app.insert_resource(PlayerStatus::default());
        if medium == Medium::Film {
            app.world_mut().remove_resource::<PlayerStatus>();
        }
        app.insert_resource(CurrentMoment(moment.clone())).update();
        let texts = self.screen.draw(&mut self.rig, size.into()).1;
        let world = self.rig.0.world();
        let arrangement = world.resource::<Arrangement>();
        let free = world.resource::<FreeArea>().puzzle;
        let places = &arrangement.places;
        let free = egui::Rect { min: to_point(free.min), max: to_point(free.max) };
        let picture = egui::Rect::from_min_size(egui::Pos2::ZERO, size.into());
        let mut fault = |what: String| _ = self.faults.insert(format!("{name} {medium:?} {size:?}: {what}"));

        // Terms that are on their way pass over each other, and from the formula's old place to its new one.
        let is_formula_moving = arrangement.panels.iter().any(|(_, presence)| matches!(presence, Presence::Moving(_)));
        let is_line_coming = moment.lane.lines_so_far.is_some_and(|lines| lines.fract() > 0.0);
        let is_mark_changing = moment.marks.iter().any(|shown| shown.from.is_some());
        let are_terms_travelling = is_formula_moving || is_line_coming || is_mark_changing;
        let texts = Vec::from_iter(texts.iter().filter(|text| !(text.is_maths && are_terms_travelling)));
        for (index, text) in texts.iter().enumerate() {
            let panel = arrangement
                .panels
                .iter()
                .filter(|(_, presence)| !matches!(presence, Presence::Moving(from) if !places.panels.contains(from)))
                .map(|(placed, _)| placed)
                .rfind(|own| !own.scrolls && own.rect.contains(text.rect.center()));
            let own = &places.controls;
            let bars = [own.top_bar, own.offers, own.bar.map(|[plate, _]| plate)];
            let is_control = bars.iter().flatten().any(|rect| rect.contains(text.rect.center()));
            let has_focus = moment.easing.is_none()
                && panel.is_some_and(|it| Some(it.panel) == moment.look().focus.map(Panel::View));
            // A view with the focus has larger text, unless it already takes all that the puzzle can spare.
            let is_squeezed = (places.puzzle.size() / picture.size()).min_elem() < 0.42
                || panel.is_some_and(|own| (own.rect.size() / places.frame.size()).max_elem() > 0.7);
            let share = if has_focus && !is_squeezed { 28.0 } else { 40.0 };
            let least = if is_control { 12.0 } else { size[0].min(size[1]) / share };
            if text.size < least {
                fault(format!("'{}' is {} points, under {least}", text.text, text.size));
            }
            if !picture.contains_rect(text.rect)
                || panel.is_some_and(|it| !it.rect.expand(3.0).contains_rect(text.rect))
            {
                fault(format!("'{}' sticks out", text.text));
            }
            for other in texts[..index].iter().filter(|other| other.rect.shrink(1.0).intersects(text.rect.shrink(1.0)))
            {
                fault(format!("'{}' lies on '{}'", text.text, other.text));
            }
        }
        for (placed, _) in arrangement.panels.iter().filter(|(placed, presence)| {
            !placed.scrolls && !matches!(presence, Presence::Moving(_)) && placed.rect.intersect(free).is_positive()
        }) {
            fault(format!("{:?} lies on the puzzle", placed.panel));
        }
        let wanted = HudPanel::views()
            .filter(|&view| moment.look().shown().has(view) && moment.look().card.is_none())
            .count()
            .min(1);
        if places.panels.iter().filter(|placed| matches!(placed.panel, Panel::View(_))).count() < wanted {
            fault("no view is shown".into());
        }
    }

    fn assert_faultless(self) {
        let shown = Vec::from_iter(self.faults.iter().step_by(self.faults.len() / 45 + 1).cloned());
        assert!(self.faults.is_empty(), "{} faults:\n{}", self.faults.len(), shown.join("\n"));
    }
}

#[test]
fn every_view_at_every_size() {
    let mut inspector = Inspector::new();
    for puzzle in [
        "discs=3&at=3.4",
        "discs=4&at=end&event=9&code=javascript",
        "discs=5&variant=cyclic&at=30&event=3",
        "discs=2&variant=adjacent&at=4&code=java",
        "discs=8&variant=doubled&at=255.2&code=words&bundle=3",
        "discs=10&pillars=4&at=20",
        "discs=64&at=2^63&event=40&code=cpp",
        "discs=100&at=77.7%",
    ] {
        for view in HudPanel::views().map(HudPanel::name) {
            for look in [
                format!("show=status,forecast,captions,labels,{view}"),
                format!("focus={view}"),
                format!("show=none&puzzle=off&focus={view}"),
            ] {
                let query = format!("{puzzle}&{look}");
                let moment = Rig::new(&format!("{query}&paused")).player().moment();
                PICTURES.into_iter().for_each(|picture| inspector.inspect(&query, &moment, picture));
            }
        }
    }
    inspector.assert_faultless();
}

#[test]
fn through_every_change() {
    let mut lesson = String::from("discs = 2\nshow = 'status,captions,labels'\n[[shot]]\nduration = 1\n");
    for view in HudPanel::views().map(HudPanel::name) {
        for change in [
            format!("discs = 2\nlines = 1\npuzzle = true\nfocus = 'puzzle'\nshow = 'status,captions,labels,{view}'"),
            format!("focus = '{view}'"),
            "discs = 3\nlines = 4".into(),
            "puzzle = false\nshow = 'forecast'".into(),
        ] {
            lesson += &format!("[[shot]]\nduration = 1\n{change}\n");
        }
    }
    let mut inspector = Inspector::new();
    for lesson in built_in::FILMS.map(|(name, _)| Lesson::built_in(name, &[])).into_iter().chain([Lesson::parse(
        "changes",
        &lesson,
        &[],
    )]) {
        let Lesson { name, film, .. } = lesson.unwrap();
        for (shot, milliseconds) in
            (0..film.shots.len()).flat_map(|shot| [50, 170, 300, 450, 540, 650, 999].map(|time| (shot, time)))
        {
            let moment = film.moment_in(shot, Duration::from_millis(milliseconds));
            PICTURES
                .into_iter()
                .for_each(|picture| inspector.inspect(&format!("{name} shot {shot}"), &moment, picture));
        }
    }
    inspector.assert_faultless();
}

#[test]
fn the_views_obey_ui_scale() {
    // A film's picture has fewer points at a larger scale, each of more pixels.
    for (view, text) in
        [("recursion", "n=3"), ("formula", "H"), ("graph", "Every position"), ("table", "Moves"), ("tree", "3 discs")]
    {
        let pixels = |scale: f32| {
            let mut rig = Rig::new(&format!("discs=3&show={view}&controls=off&paused&ui-scale={scale}"));
            let texts = Screen::new().draw(&mut rig, Vec2::new(1066.7, 600.0) / scale).1;
            texts.iter().find(|it| it.text == text).unwrap().size * scale
        };
        assert!(pixels(0.7) * 1.1 < pixels(1.0) && pixels(1.0) * 1.1 < pixels(1.4), "{view}");
    }
}
