//! Drawing in ems: one unit is the smallest size that the panel's text may have, so a pen of size 1 is always legible.

use std::cell::RefCell;
use std::sync::Arc;

use bevy::math::Vec3;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align2, AsIdSalt, Color32, FontId, Galley, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, TextFormat, Ui,
    WidgetInfo, WidgetType, vec2,
};

use super::button::pressable;
use super::fonts::Face;
use super::ink::Ink;
use super::tokens::PLATE_RADIUS;
use crate::app::stage::Palette;
use crate::player::Action;
use crate::puzzle::Disc;
use crate::scenario::{Mark, MarkColour, Scenario, Target};

/// A text style. Its sizes are in the canvas's units.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub face: Face,
    pub size: f32,
    pub colour: Color32,
    pub anchor: Align2,
    /// Text that would be wider is made smaller.
    pub max_width: f32,
}

impl Pen {
    pub fn new(size: f32, colour: impl Ink) -> Self {
        Self { face: Face::Text, size, colour: colour.ink(), anchor: Align2::LEFT_CENTER, max_width: f32::INFINITY }
    }

    pub fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub fn centred(self) -> Self {
        Self { anchor: Align2::CENTER_CENTER, ..self }
    }

    pub fn right(self) -> Self {
        Self { anchor: Align2::RIGHT_CENTER, ..self }
    }

    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }
}

/// What a canvas collects while it is drawn on.
#[derive(Default)]
pub(crate) struct CanvasOutput {
    /// What the buttons ask for.
    pub actions: Vec<Action>,
    /// Where the things are that a mark can point at, in points.
    pub anchors: Vec<(Target, Rect)>,
}

/// A painter over a rectangle, with its own origin and unit. An area on it is `[x, y, width, height]`.
#[derive(Clone)]
pub(crate) struct Canvas<'a> {
    pub ui: &'a Ui,
    pub painter: Painter,
    pub palette: Palette,
    /// The number of disc sizes, on which their colours depend.
    pub sizes: u8,
    origin: Pos2,
    /// Points in a unit.
    pub scale: f32,
    pub width: f32,
    pub height: f32,
    pub interactive: bool,
    /// What lies under text where a zoomed scene runs behind it. Otherwise it is transparent.
    pub scrim: Color32,
    output: &'a RefCell<CanvasOutput>,
}

impl<'a> Canvas<'a> {
    /// The whole picture, in points.
    pub fn new(ui: &'a Ui, scenario: &Scenario, interactive: bool, output: &'a RefCell<CanvasOutput>) -> Self {
        let (width, height) = ui.max_rect().size().into();
        let painter = ui.painter().clone();
        let palette = Palette::of(scenario.look());
        let sizes = scenario.puzzle.rules.sizes;
        Self {
            ui,
            painter,
            palette,
            sizes,
            origin: Pos2::ZERO,
            scale: 1.0,
            width,
            height,
            interactive,
            scrim: Color32::TRANSPARENT,
            output,
        }
    }

    /// Records the area of something that a mark can point at.
    pub fn anchor(&self, target: Target, area: [f32; 4]) {
        self.anchor_in_points(target, self.rect(area));
    }

    /// What a close-up has left out of sight can't be pointed at.
    pub fn anchor_in_points(&self, target: Target, rect: Rect) {
        if self.painter.clip_rect().intersects(rect) {
            self.output.borrow_mut().anchors.push((target, rect));
        }
    }

    /// Where `draw` would put each thing that a mark can point at. Nothing is drawn.
    pub fn anchors_of(&self, draw: impl FnOnce(&Canvas)) -> Vec<(Target, Rect)> {
        let output = RefCell::default();
        let mut trial = Canvas { output: &output, interactive: false, ..self.clone() };
        trial.painter.set_invisible();
        draw(&trial);
        output.take().anchors
    }

    /// Of a mark's lines.
    pub fn colour_of(&self, mark: &Mark) -> Color32 {
        match mark.colour {
            Some(MarkColour::Disc(size)) => self.palette.disc_as_ink(Disc(size), self.sizes).ink(),
            Some(MarkColour::Own([red, green, blue])) => Color32::from_rgb(red, green, blue),
            None => self.palette.accent.ink(),
        }
    }

    /// A canvas over `rect`, which is in points, with `em` points to its unit.
    pub fn panel(&self, rect: Rect, em: f32) -> Self {
        let scale = em.max(0.01);
        Self { origin: rect.min, scale, width: rect.width() / scale, height: rect.height() / scale, ..self.clone() }
    }

    /// This canvas inside one of egui's containers.
    pub(super) fn on<'b>(&self, ui: &'b Ui) -> Canvas<'b>
    where
        'a: 'b,
    {
        Canvas { ui, painter: self.painter.with_clip_rect(ui.clip_rect()), ..self.clone() }
    }

    /// A part of this canvas, with everything in it `zoom` times as large.
    pub fn part(&self, area: [f32; 4], zoom: f32) -> Self {
        self.panel(self.rect(area), self.scale * zoom)
    }

    pub fn faded(&self, opacity: f32) -> Self {
        let mut faded = self.clone();
        faded.painter.multiply_opacity(opacity);
        faded
    }

    pub fn clipped(&self, area: [f32; 4]) -> Self {
        Self { painter: self.painter.with_clip_rect(self.rect(area)), ..self.clone() }
    }

    /// Paints the scrim, if there is one, behind and a little beyond `rect`, which is in points.
    pub fn shield(&self, rect: Rect) {
        if self.scrim != Color32::TRANSPARENT {
            self.painter.rect_filled(rect.expand2(vec2(12.0, 7.0)), PLATE_RADIUS, self.scrim);
        }
    }

    pub fn send(&self, action: impl Into<Action>) {
        self.output.borrow_mut().actions.push(action.into());
    }

    pub fn at(&self, x: f32, y: f32) -> Pos2 {
        self.origin + vec2(x, y) * self.scale
    }

    pub fn rect(&self, [x, y, width, height]: [f32; 4]) -> Rect {
        Rect::from_min_max(self.at(x, y), self.at(x + width, y + height))
    }

    /// Whether any of an area is in the window that scrolls over this canvas.
    pub fn is_in_sight(&self, area: [f32; 4]) -> bool {
        self.painter.clip_rect().intersects(self.rect(area))
    }

    /// Sizes are rounded, so that easing and resizing don't fill the font atlas.
    pub fn font(&self, face: Face, size: f32) -> FontId {
        FontId::new(((size * self.scale * 2.0 + 0.01).floor() / 2.0).max(1.0), face.family())
    }

    /// The face for large figures and titles.
    pub fn display_face(&self) -> Face {
        if self.palette.serif { Face::Serif } else { Face::Strong }
    }

    /// Lays a line out at the largest size, up to the pen's, that fits.
    fn fitted(&self, pen: Pen, job: impl Fn(f32) -> LayoutJob) -> Arc<Galley> {
        let galley = self.painter.layout_job(job(pen.size));
        let excess = galley.size().x / (pen.max_width * self.scale).max(1.0);
        if excess > 1.0 { self.painter.layout_job(job(pen.size / excess)) } else { galley }
    }

    /// Draws a laid-out line and returns its width.
    pub fn place(&self, x: f32, y: f32, pen: Pen, galley: Arc<Galley>) -> f32 {
        let rect = pen.anchor.anchor_size(self.at(x, y), galley.size());
        self.painter.galley(rect.min, galley, pen.colour);
        rect.width() / self.scale
    }

    pub fn text(&self, x: f32, y: f32, pen: Pen, text: &str) -> f32 {
        let job = |size| LayoutJob::simple_singleline(text.into(), self.font(pen.face, size), pen.colour);
        self.place(x, y, pen, self.fitted(pen, job))
    }

    pub fn measure(&self, pen: Pen, text: &str) -> f32 {
        self.painter.layout_no_wrap(text.into(), self.font(pen.face, pen.size), pen.colour).size().x / self.scale
    }

    /// The width of the widest of some texts.
    pub fn widest(&self, pen: Pen, texts: impl IntoIterator<Item = impl AsRef<str>>) -> f32 {
        texts.into_iter().map(|text| self.measure(pen, text.as_ref())).fold(0.0, f32::max)
    }

    /// Draws the first wording that fits the pen's width without being smaller than 1, or else the last one smaller.
    pub fn first_that_fits(&self, x: f32, y: f32, pen: Pen, wordings: &[impl AsRef<str>]) {
        if !self.if_it_fits(x, y, pen, wordings)
            && let Some(shortest) = wordings.last()
        {
            self.text(x, y, pen, shortest.as_ref());
        }
    }

    /// The same, for what may be left out because the picture says it too. Returns whether a wording was drawn.
    pub fn if_it_fits(&self, x: f32, y: f32, pen: Pen, wordings: &[impl AsRef<str>]) -> bool {
        let least = Pen { size: 1.0, ..pen };
        let fitting = wordings.iter().map(AsRef::as_ref).find(|text| self.measure(least, text) <= pen.max_width);
        let Some(text) = fitting else { return false };
        let size = (pen.size * pen.max_width / self.measure(pen, text)).clamp(1.0, pen.size.max(1.0));
        self.text(x, y, Pen { size, max_width: f32::INFINITY, ..pen }, text);
        true
    }

    /// Breaks a text into lines of the pen's width, which are centred if the pen is.
    pub fn wrapped(&self, pen: Pen, text: &str) -> Arc<Galley> {
        self.wrapped_job(pen, LayoutJob::single_section(text.into(), self.format(pen)))
    }

    pub fn wrapped_job(&self, pen: Pen, mut job: LayoutJob) -> Arc<Galley> {
        job.wrap.max_width = pen.max_width * self.scale;
        job.halign = pen.anchor.x();
        self.painter.layout_job(job)
    }

    pub fn format(&self, pen: Pen) -> TextFormat {
        TextFormat::simple(self.font(pen.face, pen.size), pen.colour)
    }

    /// Gives a screen reader the words for what is drawn in `rect`, which is in points.
    pub fn describe(&self, name: impl AsIdSalt, rect: Rect, words: &str) {
        let response = self.ui.interact(rect, self.ui.id().with(name), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
    }

    /// Draws wrapped lines from `top` down, and lets a screen reader find them. Returns their height.
    pub fn place_lines(&self, x: f32, top: f32, lines: Arc<Galley>) -> f32 {
        let rect = lines.rect.translate(self.at(x, top).to_vec2());
        self.describe(("lines", lines.text()), rect, lines.text());
        self.painter.galley(self.at(x, top), lines, self.palette.text.ink());
        rect.height() / self.scale
    }

    pub fn line(&self, points: impl IntoIterator<Item = [f32; 2]>, width: f32, colour: impl Ink) {
        let points = points.into_iter().map(|[x, y]| self.at(x, y)).collect();
        self.painter.line(points, Stroke::new(width * self.scale, colour.ink()));
    }

    pub fn polygon(&self, corners: &[[f32; 2]], colour: impl Ink) {
        let corners = corners.iter().map(|&[x, y]| self.at(x, y)).collect();
        self.painter.add(bevy_egui::egui::Shape::convex_polygon(corners, colour.ink(), Stroke::NONE));
    }

    pub fn dot(&self, [x, y]: [f32; 2], radius: f32, colour: impl Ink) {
        self.painter.circle_filled(self.at(x, y), radius * self.scale, colour.ink());
    }

    pub fn fill(&self, area: [f32; 4], colour: impl Ink) {
        self.painter.rect_filled(self.rect(area), self.rounding(), colour.ink());
    }

    pub fn outline(&self, area: [f32; 4], width: f32, colour: impl Ink) {
        let stroke = Stroke::new(width * self.scale, colour.ink());
        self.painter.rect_stroke(self.rect(area), self.rounding(), stroke, StrokeKind::Inside);
    }

    fn rounding(&self) -> f32 {
        f32::from(self.palette.rounding) * 0.045 * self.scale
    }

    /// A colour thinned with the backdrop's. It is opaque, since a translucent one loses its hue on paper.
    pub fn wash(&self, colour: Vec3, strength: f32) -> Vec3 {
        self.palette.backdrop[1].vec().lerp(colour, strength)
    }

    /// The text's colour, thinned to a tint.
    pub fn tint(&self, opacity: f32) -> Color32 {
        self.palette.text.ink().gamma_multiply(opacity)
    }

    /// Makes an area a button, if there are controls, and says whether it was pressed.
    pub fn clicked(&self, area: [f32; 4], label: &str) -> bool {
        if !self.interactive {
            return false;
        }
        pressable(self.ui, self.rect(area), label, None).clicked()
    }
}

/// The backdrop's colour, as opaque as the scene's `overflow` calls for.
pub(crate) fn scrim(palette: &Palette, overflow: f32) -> Color32 {
    palette.backdrop[1].ink().gamma_multiply(0.88 * overflow)
}
