//! Buttons that are small drawings.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, Ui, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Restart,
    Back,
    Play,
    Pause,
    Forward,
    Sound,
    Muted,
    Settings,
    File,
    Close,
    Plus,
    Minus,
    Up,
    Down,
}

pub(super) fn paint_icon(ui: &Ui, icon: Icon, centre: Pos2, colour: Color32) {
    let points = |points: &[[f32; 2]]| points.iter().map(|&[x, y]| centre + vec2(x, y)).collect::<Vec<_>>();
    let fill =
        |corners: &[[f32; 2]]| _ = ui.painter().add(Shape::convex_polygon(points(corners), colour, Stroke::NONE));
    let line = |width: f32, path: &[[f32; 2]]| _ = ui.painter().line(points(path), Stroke::new(width, colour));
    let arc = |[x, y]: [f32; 2], radius: f32, from: f32, to: f32| {
        let angles = (0..=16).map(|step| (from + (to - from) * step as f32 / 16.0) * PI);
        line(1.7, &angles.map(|angle| [x + radius * angle.cos(), y + radius * angle.sin()]).collect::<Vec<_>>());
    };
    match icon {
        Icon::Play => fill(&[[-4.0, -7.0], [7.5, 0.0], [-4.0, 7.0]]),
        Icon::Pause => [-3.2, 3.2].into_iter().for_each(|x| line(3.4, &[[x, -6.5], [x, 6.5]])),
        Icon::Back | Icon::Forward => {
            let side = if icon == Icon::Back { -1.0 } else { 1.0 };
            fill(&[[-5.5 * side, -5.5 * side], [3.0 * side, 0.0], [-5.5 * side, 5.5 * side]]);
            line(2.0, &[[4.5 * side, -5.5], [4.5 * side, 5.5]]);
        }
        Icon::Restart => {
            arc([0.0, 0.5], 6.0, -0.55, 1.1);
            fill(&[[-5.0, -5.3], [0.0, -9.0], [0.0, -1.8]]);
        }
        Icon::Sound | Icon::Muted => {
            fill(&[[-8.5, -2.8], [-4.0, -2.8], [-4.0, 2.8], [-8.5, 2.8]]);
            fill(&[[-5.0, -2.6], [0.0, -6.8], [0.0, 6.8], [-5.0, 2.6]]);
            if icon == Icon::Sound {
                arc([0.0, 0.0], 4.2, -0.26, 0.26);
                arc([0.0, 0.0], 8.0, -0.28, 0.28);
            } else {
                line(1.6, &[[3.0, -2.8], [8.6, 2.8]]);
                line(1.6, &[[3.0, 2.8], [8.6, -2.8]]);
            }
        }
        Icon::Settings => {
            for (y, knob) in [(-5.0, 3.0), (0.0, -3.0), (5.0, 1.5)] {
                line(1.4, &[[-7.5, y], [7.5, y]]);
                ui.painter().circle_filled(centre + vec2(knob, y), 2.3, colour);
            }
        }
        Icon::File => line(
            1.5,
            &[[0.0, 6.0], [-7.5, 6.0], [-7.5, -6.0], [-2.5, -6.0], [-0.5, -3.5], [7.5, -3.5], [7.5, 6.0], [0.0, 6.0]],
        ),
        Icon::Close => [-5.0, 5.0].into_iter().for_each(|y| line(1.7, &[[-5.0, y], [5.0, -y]])),
        Icon::Minus => line(1.7, &[[-5.0, 0.0], [5.0, 0.0]]),
        Icon::Plus => [[5.0, 0.0], [0.0, 5.0]].into_iter().for_each(|[x, y]| line(1.7, &[[-x, -y], [x, y]])),
        Icon::Up => line(1.7, &[[-4.5, 2.2], [0.0, -2.2], [4.5, 2.2]]),
        Icon::Down => line(1.7, &[[-4.5, -2.2], [0.0, 2.2], [4.5, -2.2]]),
    }
}
