//! The icons: line drawings that reach about 8 points from their centre.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::learner::Rating;

const GOLD: Color32 = Color32::from_rgb(0xe8, 0xb0, 0x20);

const LINE: f32 = 1.6;
const STEPS_IN_HALF_TURN: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Restart,
    Back,
    Play,
    Pause,
    Forward,
    StepInto,
    StepOver,
    StepOut,
    BackInto,
    BackOver,
    BackOut,
    Speed,
    Undo,
    Redo,
    Hint,
    Shuffle,
    Watch,
    Pointer,
    Book,
    Race,
    Temple,
    Sound,
    Muted,
    Help,
    Globe,
    Settings,
    File,
    Camera,
    List,
    Menu,
    More,
    Close,
    Delete,
    Tick,
    Plus,
    Minus,
    Up,
    Down,
    Left,
    Link,
    Code,
    Tree,
}

/// Draws round an icon's centre, with y downwards.
#[derive(Clone, Copy)]
struct Sketch<'a> {
    painter: &'a Painter,
    centre: Pos2,
    colour: Color32,
    /// −1 mirrors the drawing from left to right.
    facing: f32,
}

impl Sketch<'_> {
    fn mirrored(self) -> Self {
        Self { facing: -self.facing, ..self }
    }

    fn at(self, [x, y]: [f32; 2]) -> Pos2 {
        self.centre + vec2(x * self.facing, y)
    }

    fn points(self, path: &[[f32; 2]]) -> Vec<Pos2> {
        path.iter().map(|&point| self.at(point)).collect()
    }

    fn line(self, path: &[[f32; 2]]) -> Self {
        self.painter.line(self.points(path), Stroke::new(LINE, self.colour));
        self
    }

    fn outline(self, corners: &[[f32; 2]]) -> Self {
        self.painter.add(Shape::closed_line(self.points(corners), Stroke::new(LINE, self.colour)));
        self
    }

    fn fill(self, corners: &[[f32; 2]]) -> Self {
        self.painter.add(Shape::convex_polygon(self.points(corners), self.colour, Stroke::NONE));
        self
    }

    fn block(self, [left, top]: [f32; 2], [right, bottom]: [f32; 2]) -> Self {
        self.fill(&[[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    fn dot(self, centre: [f32; 2], radius: f32) -> Self {
        self.painter.circle_filled(self.at(centre), radius, self.colour);
        self
    }

    /// The angles are in half turns, clockwise from the right.
    fn arc(self, [x, y]: [f32; 2], radius: f32, from: f32, to: f32) -> Self {
        let steps = ((to - from).abs() * STEPS_IN_HALF_TURN).ceil();
        let angles = (0..=steps as u8).map(|step| (from + (to - from) * f32::from(step) / steps) * PI);
        self.line(&Vec::from_iter(angles.map(|angle| [x + radius * angle.cos(), y + radius * angle.sin()])))
    }

    /// An arrow's head that points at this angle.
    fn head(self, [x, y]: [f32; 2], angle: f32) -> Self {
        let barb = |turn: f32| <[f32; 2]>::from(vec2(x, y) - 4.6 * Vec2::angled((angle + turn) * PI));
        self.line(&[barb(-0.25), [x, y], barb(0.25)])
    }

    fn skip(self) -> Self {
        self.fill(&[[-5.5, -5.5], [3.0, 0.0], [-5.5, 5.5]]).block([3.5, -5.5], [5.5, 5.5])
    }

    fn step_over(self) -> Self {
        self.arc([0.0, 2.0], 7.0, -0.98, -0.04).head([7.0, 1.5], 0.4).dot([0.0, 5.5], 2.2)
    }

    fn undo(self) -> Self {
        self.line(&[[-6.5, -3.0], [2.0, -3.0]])
            .arc([2.0, 1.5], 4.5, -0.5, 0.5)
            .line(&[[2.0, 6.0], [-2.0, 6.0]])
            .head([-6.5, -3.0], 1.0)
    }

    fn speaker(self) -> Self {
        self.block([-8.5, -2.8], [-4.0, 2.8]).fill(&[[-5.0, -2.6], [0.0, -6.8], [0.0, 6.8], [-5.0, 2.6]])
    }

    fn rules(self, left: f32) -> Self {
        [-5.0, 0.0, 5.0].into_iter().fold(self, |sketch, y| sketch.line(&[[left, y], [7.5, y]]))
    }

    fn page(self) -> Self {
        self.line(&[[0.0, -4.0], [3.0, -6.0], [7.5, -6.0], [7.5, 4.5], [3.0, 4.5], [0.0, 6.5]])
    }
}

pub(crate) fn paint_icon(painter: &Painter, icon: Icon, centre: Pos2, colour: Color32) {
    let sketch = Sketch { painter, centre, colour, facing: 1.0 };
    match icon {
        Icon::Play => sketch.fill(&[[-4.0, -6.5], [7.0, 0.0], [-4.0, 6.5]]),
        Icon::Pause => sketch.block([-5.0, -6.0], [-1.5, 6.0]).block([1.5, -6.0], [5.0, 6.0]),
        Icon::Forward => sketch.skip(),
        Icon::Back => sketch.mirrored().skip(),
        Icon::Restart => sketch.arc([0.0, 0.5], 6.2, -0.55, 1.1).fill(&[[-5.0, -5.5], [0.0, -9.2], [0.0, -2.0]]),
        Icon::StepInto => sketch.line(&[[0.0, -8.0], [0.0, 1.0]]).head([0.0, 1.5], 0.5).dot([0.0, 6.0], 2.2),
        Icon::StepOut => sketch.line(&[[0.0, -7.0], [0.0, 2.0]]).head([0.0, -7.5], -0.5).dot([0.0, 6.0], 2.2),
        Icon::StepOver => sketch.step_over(),
        Icon::BackOver => sketch.mirrored().step_over(),
        Icon::BackInto => sketch.line(&[[-7.0, 0.0], [2.0, 0.0]]).head([-7.5, 0.0], 1.0).dot([6.0, 0.0], 2.2),
        Icon::BackOut => {
            sketch.line(&[[4.0, 2.0], [4.0, -4.0], [-6.0, -4.0]]).head([-6.5, -4.0], 1.0).dot([4.0, 6.0], 2.2)
        }
        Icon::Speed => sketch.arc([0.0, 2.0], 7.5, -1.15, 0.15).line(&[[0.0, 2.5], [3.5, -2.0]]).dot([0.0, 2.5], 1.8),
        Icon::Undo => sketch.undo(),
        Icon::Redo => sketch.mirrored().undo(),
        Icon::Hint => sketch
            .arc([0.0, -2.5], 5.0, 0.68, 2.32)
            .line(&[[-2.6, 1.6], [-2.4, 4.5], [2.4, 4.5], [2.6, 1.6]])
            .line(&[[-2.0, 7.5], [2.0, 7.5]]),
        Icon::Shuffle => sketch
            .outline(&[[-6.5, -6.5], [6.5, -6.5], [6.5, 6.5], [-6.5, 6.5]])
            .dot([-3.0, -3.0], 1.3)
            .dot([0.0, 0.0], 1.3)
            .dot([3.0, 3.0], 1.3),
        Icon::Watch => {
            sketch.arc([0.0, 4.0], 9.0, -0.855, -0.145).arc([0.0, -4.0], 9.0, 0.145, 0.855).dot([0.0; 2], 2.3)
        }
        Icon::Pointer => sketch.outline(&[[-5.5, -6.0], [6.5, -1.2], [1.3, 0.8], [-0.7, 6.0]]),
        Icon::Book => sketch.line(&[[0.0, -4.0], [0.0, 6.5]]).page().mirrored().page(),
        Icon::Race => {
            sketch.block([-7.0, -6.5], [1.0, -3.5]).block([-7.0, -1.5], [7.0, 1.5]).block([-7.0, 3.5], [-2.0, 6.5])
        }
        Icon::Temple => [-5.0, 0.0, 5.0]
            .into_iter()
            .fold(sketch, |sketch, x| sketch.line(&[[x, -1.0], [x, 4.5]]))
            .fill(&[[-8.0, -2.5], [0.0, -7.5], [8.0, -2.5]])
            .line(&[[-7.5, 6.5], [7.5, 6.5]]),
        Icon::Sound => sketch.speaker().arc([0.0; 2], 4.2, -0.26, 0.26).arc([0.0; 2], 8.0, -0.28, 0.28),
        Icon::Muted => sketch.speaker().line(&[[3.0, -2.8], [8.6, 2.8]]).line(&[[3.0, 2.8], [8.6, -2.8]]),
        Icon::Help => sketch
            .arc([0.0; 2], 8.0, 0.0, 2.0)
            .arc([0.0, -2.0], 2.5, -1.0, 0.35)
            .line(&[[1.2, 0.2], [0.0, 1.0], [0.0, 2.0]])
            .dot([0.0, 4.4], 1.05),
        Icon::Globe => sketch
            .arc([0.0; 2], 8.0, 0.0, 2.0)
            .line(&[[-8.0, 0.0], [8.0, 0.0]])
            .arc([-7.3, 0.0], 10.8, -0.26, 0.26)
            .arc([7.3, 0.0], 10.8, 0.74, 1.26),
        Icon::Settings => sketch.rules(-7.5).dot([3.0, -5.0], 2.4).dot([-3.0, 0.0], 2.4).dot([1.5, 5.0], 2.4),
        Icon::File => sketch.outline(&[[-7.5, 6.0], [-7.5, -6.0], [-2.5, -6.0], [-0.5, -3.5], [7.5, -3.5], [7.5, 6.0]]),
        Icon::Camera => sketch.outline(&[[-7.5, -5.0], [3.0, -5.0], [3.0, 5.0], [-7.5, 5.0]]).fill(&[
            [3.5, 0.0],
            [8.5, -4.0],
            [8.5, 4.0],
        ]),
        Icon::List => sketch.rules(-3.0).dot([-6.5, -5.0], 1.2).dot([-6.5, 0.0], 1.2).dot([-6.5, 5.0], 1.2),
        Icon::Menu => sketch.rules(-7.5),
        Icon::More => sketch.dot([-6.0, 0.0], 1.7).dot([0.0, 0.0], 1.7).dot([6.0, 0.0], 1.7),
        Icon::Close => sketch.line(&[[-5.0, -5.0], [5.0, 5.0]]).line(&[[-5.0, 5.0], [5.0, -5.0]]),
        Icon::Delete => sketch
            .line(&[[-6.5, -4.0], [6.5, -4.0]])
            .line(&[[-2.5, -4.0], [-2.5, -6.5], [2.5, -6.5], [2.5, -4.0]])
            .line(&[[-4.8, -4.0], [-4.0, 6.5], [4.0, 6.5], [4.8, -4.0]]),
        Icon::Tick => sketch.line(&[[-5.5, 0.5], [-2.0, 4.0], [5.5, -4.0]]),
        Icon::Minus => sketch.line(&[[-5.0, 0.0], [5.0, 0.0]]),
        Icon::Plus => sketch.line(&[[-5.0, 0.0], [5.0, 0.0]]).line(&[[0.0, -5.0], [0.0, 5.0]]),
        Icon::Up => sketch.line(&[[-4.0, 2.0], [0.0, -2.0], [4.0, 2.0]]),
        Icon::Down => sketch.line(&[[-4.0, -2.0], [0.0, 2.0], [4.0, -2.0]]),
        Icon::Link => {
            sketch.arc([-3.5, 0.0], 4.0, 0.4, 1.6).arc([3.5, 0.0], 4.0, -0.6, 0.6).line(&[[-3.5, 0.0], [3.5, 0.0]])
        }
        Icon::Code => sketch.head([-7.5, 0.0], 1.0).head([7.5, 0.0], 0.0).line(&[[-1.5, 5.5], [1.5, -5.5]]),
        Icon::Tree => sketch
            .line(&[[-5.0, 5.0], [0.0, -5.0], [5.0, 5.0]])
            .dot([0.0, -5.0], 2.4)
            .dot([-5.0, 5.0], 2.4)
            .dot([5.0, 5.0], 2.4),
        Icon::Left => sketch.line(&[[-6.0, 0.0], [6.5, 0.0]]).line(&[[-1.5, -5.0], [-6.5, 0.0], [-1.5, 5.0]]),
    };
}

/// A row of stars that fills `rect`, of which `count` are won. The others are a tint of `colour`.
pub(crate) fn paint_stars(painter: &Painter, rect: Rect, count: u8, colour: Color32) {
    let step = rect.width() / f32::from(Rating::MOST_STARS);
    let radius = step.min(rect.height()) / 2.0;
    for index in 0..Rating::MOST_STARS {
        let centre = rect.left_center() + vec2(step * (f32::from(index) + 0.5), 0.0);
        let corner = |number: u8| {
            let reach = if number.is_multiple_of(2) { radius } else { 0.45 * radius };
            centre + reach * Vec2::angled((f32::from(number) / 5.0 - 0.5) * PI)
        };
        if index < count {
            let points =
                (0..5).map(|point| vec![centre, corner(2 * point + 9), corner(2 * point), corner(2 * point + 1)]);
            painter.extend(points.map(|point| Shape::convex_polygon(point, GOLD, Stroke::new(0.6, GOLD))));
        } else {
            painter
                .add(Shape::closed_line((0..10).map(corner).collect(), Stroke::new(1.0, colour.gamma_multiply(0.3))));
        }
    }
}
