//! The overlay by its labels, and the picture by its properties.

use bevy::color::{Color, Luminance};
use bevy::prelude::{Vec2, Vec3};
use bevy_egui::egui::{self, Event, Key};
use egui_kittest::kittest::Queryable;

use super::tester::Tester;
use super::{Rig, Screen};
use crate::app::shared::{Dialog, DrawerPage, FreeArea, OverlayState, to_point};
use crate::app::stage::{Palette, Rgb};
use crate::app::ui::kit::ink::ink_on;
use crate::app::ui::kit::tokens::{RESTING, Tokens};
use crate::player::Action;
use crate::scenario::{Change, HudPanel, Look, Theme, built_in};
use crate::text::Named;
use crate::text::fonts::missing;
use crate::timeline::Playhead;

#[test]
fn the_transport() {
    let mut tester = Tester::new("discs=3");
    assert_eq!(tester.click("Pause").link(), "discs=3&paused");
    assert_eq!(tester.click("Step forward").click("Step forward").click("Step back").link(), "discs=3&at=1&paused");
    assert_eq!(tester.click("Position").link().split('.').next(), Some("discs=3&at=3"));
    assert_eq!(
        tester.clicks(&["Settings", "Time", "Start again at the end", "Close the drawer", "Restart"]).link(),
        "discs=3&loop"
    );
    assert!(tester.clicks(&["Settings", "Play backwards", "Close the drawer"]).rig().player().lane().reverse);
    assert_eq!(tester.enter("Moves a second", "2^40").link(), "discs=3&speed=1099511627776&loop&reverse");
    assert_eq!(tester.click("Speed slider").link(), "discs=3&speed=1000&loop&reverse");
}

#[test]
fn the_settings() {
    let mut tester = Tester::new("paused");
    tester
        .enter("Number of discs", "64")
        .clicks(&["Variant", "Adjacent", "Settings", "Start on pillar", "C", "Time"])
        .enter("Go to move", "2^63-1")
        .clicks(&["Look", "Paper", "Camera", "Top"]);
    assert_eq!(
        tester.link(),
        "discs=64&variant=adjacent&from=C&to=A&at=9223372036854775807&theme=paper&camera=top&paused"
    );
    tester.clicks(&[
        "Camera",
        "Auto",
        "High",
        "Puzzle",
        "Variant",
        "Classic",
        "Route A to B",
        "Explain",
        "Letters on the pillars",
    ]);
    assert_eq!(
        tester.link(),
        "discs=64&from=C&to=A&routes=AC,BA,BC,CA,CB&theme=paper&show=status,forecast,captions&quality=high&paused"
    );
    assert!(tester.enter("Pick out discs", "1-2").link().contains("highlight=1,2"));
    assert!(tester.clicks(&["Puzzle", "Start: Shuffle"]).link().contains("start="));
}

#[test]
fn bad_input_gets_a_message_beside_its_field_and_changes_nothing() {
    let mut tester = Tester::new("at=2&paused");
    assert_eq!(tester.enter("Number of discs", "101").link(), "at=2&paused");
    let message = tester.0.get_by_label("Discs must be a whole number from 1 to 100, not '101'").rect();
    let field = tester.control("Number of discs").rect();
    assert!((0.0..60.0).contains(&(field.top() - message.bottom())), "just above the bar");
    assert_eq!(
        tester.enter("Moves a second", "0").clicks(&["Settings", "Time"]).enter("Go to move", "r32").link(),
        "at=2&paused"
    );
    let message = tester.0.get_by_label_contains("'r32'").rect();
    assert!(
        (0.0..20.0).contains(&(message.top() - tester.control("Go to move").rect().bottom())),
        "just under the field"
    );
}

#[test]
fn the_keys() {
    let mut tester = Tester::new("discs=3");
    assert_eq!(tester.press(Key::Space).press(Key::End).press(Key::ArrowLeft).link(), "discs=3&at=6&paused");
    assert_eq!(tester.press(Key::Home).press(Key::ArrowRight).typed("++-").link(), "discs=3&at=1&speed=2&paused");
    assert_eq!(tester.typed("R").link(), "discs=3&speed=2");
    assert!(tester.typed("?").0.query_by_label("Hide the overlay").is_some());
    assert!(tester.typed("?h").0.query_by_label("Restart").is_none());
}

#[test]
fn dragging_a_slider_never_turns_the_camera() {
    let mut tester = Tester::new("paused");
    let slider = tester.0.get_by_label("Speed slider").rect().center();
    let scene = egui::pos2(400.0, 500.0);
    assert_eq!(tester.drag(slider, scene).link(), "speed=0.01&paused");
    assert!(tester.drag(scene, slider).link().starts_with("speed=0.01&camera="));
}

#[test]
fn the_legend_and_its_milestones() {
    let mut tester = Tester::new("discs=3&variant=cyclic&paused");
    let link = tester.clicks(&["Legend", "Pause", "A day"]).link();
    assert!(link.starts_with("discs=64&from=A&to=C&at=86400&theme=temple"), "{link}");
    let player = tester.click("a minute").0.state().0.player();
    assert_eq!(
        player.run().scenario.settings.speed.span(player.run().playhead, player.run().scenario.end()).to_string(),
        "1 minute"
    );
}

#[test]
fn the_debugger_and_the_call_tree() {
    let mut tester = Tester::new("discs=4&focus=tree&paused");
    let mut at = |label: &str| tester.click(label).link().replace("discs=4&", "").replace("focus=tree&paused", "");
    assert_eq!([at("Step into"), at("Step over"), at("Step into")], ["event=1&", "at=3&event=5&", "at=4&"]);
    assert_eq!([at("Step out"), at("Back over"), at("Step over")], ["at=7&event=6&", "", "at=7&event=6&"]);
    assert_eq!([at("Go to level 3 at move 13"), at("Back"), at("Back out")], ["at=12&event=1&", "at=12&", "at=8&"]);
    assert_eq!(
        tester.press(Key::Home).press(Key::PageDown).press(Key::PageDown).press(Key::PageUp).typed("i").link(),
        "discs=4&event=2&focus=tree&paused"
    );
}

#[test]
fn a_heading_or_a_key_gives_the_focus() {
    let mut tester = Tester::new("show=tree,graph&paused");
    assert_eq!(tester.click("Enlarge or shrink graph").link(), "show=graph,tree&focus=graph&paused");
    assert_eq!(tester.typed("x").link(), "show=graph,tree&focus=tree&paused");
    assert_eq!(tester.click("Enlarge or shrink tree").link(), "show=graph,tree&paused");
}

#[test]
fn letter_keys_work_on_a_cyrillic_layout() {
    let mut tester = Tester::new("paused");
    // On a Latin layout too a press is both of these events, and must count once.
    for (letter, link) in [("д", "paused&loop"), ("l", "paused")] {
        let key =
            Event::Key { key: Key::L, physical_key: None, pressed: true, repeat: false, modifiers: Default::default() };
        tester.0.input_mut().events.extend([Event::Text(letter.into()), key]);
        tester.settle();
        assert_eq!(tester.link(), link);
    }
}

#[test]
fn the_puzzle_stays_inside_the_free_area_and_no_text_lies_on_it() {
    let shapes = [(450.0, 800.0), (700.0, 700.0), (1280.0, 720.0), (2560.0, 720.0)].map(Vec2::from);
    let mut screen = Screen::new();
    for discs in [1, 8, 64, 100] {
        for more in [
            "",
            "&camera=top",
            "&camera=orbit&at=33.3%",
            "&pillars=16",
            "&camera=three-quarter&show=recursion,graph,forecast",
        ] {
            let mut rig = Rig::new(&format!("discs={discs}&paused{more}"));
            let played = rig.player().run().scenario.plan.total() / 2;
            for (size, tenths) in shapes.into_iter().flat_map(|size| (0..10).map(move |tenths| (size, tenths))) {
                rig.send(Action::Seek(Playhead { billionths: tenths * 100_000_000, ..Playhead::at(played) }));
                let (camera, texts) = screen.draw(&mut rig, size);
                let free = rig.0.world().resource::<FreeArea>().puzzle;
                assert!(free.size().min_element() > 130.0, "{more} {size}");
                for (_, solid, at) in rig.discs() {
                    let rim = (0..16).map(|step| {
                        bevy::math::Quat::from_rotation_y(step as f32 * std::f32::consts::FRAC_PI_8)
                            * Vec3::X
                            * solid.radii[0]
                    });
                    let mut points = rim.flat_map(|point| [point, point.with_y(solid.height)]);
                    assert!(
                        points.all(|point| free.contains(camera.project(at.transform_point(point)))),
                        "{discs}{more} {size}"
                    );
                }
                let free = egui::Rect::from_min_max(to_point(free.min), to_point(free.max));
                let is_on_the_puzzle = |text: &str| text.len() == 1 || text.parse::<u8>().is_ok();
                let covering: Vec<_> =
                    texts.iter().filter(|text| !is_on_the_puzzle(&text.text) && text.rect.intersects(free)).collect();
                assert!(covering.is_empty(), "{covering:?}");
            }
        }
    }
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_in_every_theme() {
    let luminance = |colour: Vec3| Color::srgb(colour.x, colour.y, colour.z).luminance() + 0.05;
    let contrast = |a: Vec3, b: Vec3| luminance(a).max(luminance(b)) / luminance(a).min(luminance(b));
    for &(name, theme) in Theme::ALL {
        let palette = Palette::of(&Look { theme, ..Look::default() });
        let [red, green, blue, _] = Tokens::new(&Look { theme, ..Look::default() }, false).surface.to_array();
        let surface = Rgb(u32::from_be_bytes([0, red, green, blue]));
        let plains = [palette.backdrop[0], palette.backdrop[1], surface].map(Rgb::vec);
        let grounds = plains.into_iter().flat_map(|plain| [plain, plain.lerp(palette.text.vec(), RESTING)]);
        for (ground, ink) in grounds
            .flat_map(|ground| [palette.text, palette.quiet, palette.accent, palette.warning].map(|ink| (ground, ink)))
        {
            assert!(contrast(ground, ink.vec()) >= 4.5, "{name} {ink:x?}");
        }
        let on_accent = Vec3::splat(f32::from(ink_on(palette.accent.vec()).r()) / 255.0);
        assert!(
            contrast(palette.accent.vec(), on_accent) >= 4.5
                && contrast(palette.base.0.vec(), palette.engraving.vec()) >= 4.5,
            "{name}"
        );
    }
}

#[test]
fn no_glyph_is_missing() {
    let every_panel = "status,forecast,captions,labels,numbers,roles";
    let mut screen = Screen::new();
    let mut all = String::new();
    for query in [
        "discs=64&live",
        "variant=adjacent&at=end",
        "variant=doubled",
        "variant=cyclic&play",
        "pillars=5&discs=20&at=50%",
        "routes=AB,BC,CB,CA",
        "discs=64&speed=1e18",
    ] {
        let mut rig = Rig::new(&format!("{query}&show={every_panel}"));
        use DrawerPage::*;
        let pages = [Puzzle, Race, Time, Explain, Look, File, List, Shots].into_iter().cycle();
        let dialogs = [Dialog::Help, Dialog::Help, Dialog::Learn, Dialog::Learn, Dialog::Export].into_iter().cycle();
        for ((view, page), dialog) in HudPanel::views().zip(pages).zip(dialogs) {
            rig.0.insert_resource(OverlayState {
                dialog: Some(dialog),
                is_drawer_open: true,
                page,
                ..Default::default()
            });
            rig.send(Change::Focus(Some(view)).into());
            screen.draw(&mut rig, Vec2::new(1600.0, 1200.0));
            all.extend(screen.draw(&mut rig, Vec2::new(1600.0, 1200.0)).1.into_iter().map(|it| it.text));
        }
    }
    for words in ["→", "Brahma", "Full screen"] {
        assert!(all.contains(words), "{words}");
    }
    assert_eq!(missing(&all, &[]), []);
    assert!(built_in::FILMS.iter().all(|(name, _)| {
        crate::files::Disk::default()
            .load(crate::scenario::Lesson::built_in(name, &[]).unwrap())
            .is_ok_and(|it| it.notes.is_empty())
    }));
    assert_eq!(missing("Ąžuolas Πύργος Башня 塔 ∈ ⌊∀⌋", &[]), ['塔']);
}

#[test]
fn the_forecast_and_the_legend_are_on_screen() {
    let texts = Screen::new().draw(&mut Rig::new("discs=20&speed=1000&at=1234&paused"), Vec2::new(1280.0, 720.0)).1;
    for words in [
        "17 minutes 27 seconds",
        "1,234",
        "1,047,341 left of 1,048,575",
        "584.55 billion years",
        "At this speed: 584.55 million years",
    ] {
        assert!(texts.iter().any(|it| it.text == words), "{words}");
    }
}

#[test]
fn a_click_on_a_slider_counts_even_within_one_frame() {
    use bevy_egui::egui::{Event, PointerButton};
    let mut tester = Tester::new("discs=10&paused");
    let pos = tester.control("Position").rect().center();
    let button =
        |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Default::default() };
    tester.0.input_mut().events.extend([Event::PointerMoved(pos), button(true), button(false)]);
    tester.settle();
    let played = tester.rig().player().run().playhead.played;
    assert!((480..580).contains(&played), "{played}");
}
