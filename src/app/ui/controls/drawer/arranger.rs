//! A flat picture of a position, in which any disc can be dragged to any pillar. It slips in where its size belongs.

use bevy_egui::egui::{CursorIcon, Id, Rect, Ui, vec2};

use super::super::Controls;
use crate::app::ui::kit::button::pressable_with_id;
use crate::app::ui::kit::flat_stacks::FlatStacks;
use crate::player::Action;
use crate::puzzle::{Colouring, Piece, Pillar, Position};
use crate::scenario::Change;

/// More discs than this are too thin to take hold of, and are typed instead.
const MOST_DISCS: usize = 16;

/// A drag is told from a swipe after this many points.
const SLACK: f32 = 6.0;

impl Controls<'_> {
    pub(super) fn arranger(
        &mut self,
        ui: &mut Ui,
        name: &str,
        position: &Position,
        change: fn(Vec<Vec<Piece>>) -> Change,
    ) {
        let height = 3.2 * ui.spacing().interact_size.y;
        let rect = ui.allocate_space(vec2(ui.available_width(), height)).1;
        let rules = self.scenario().puzzle.rules;
        let stacks = position.pieces();
        let picture = FlatStacks { rect, rules, palette: self.palette };
        if rules.disc_count() > MOST_DISCS {
            picture.draw(ui.painter(), &stacks);
            return;
        }
        picture.draw_pillars(ui.painter());
        for (pillar, stack) in Pillar::first(rules.pillars).zip(&stacks) {
            for (level, &piece) in stack.iter().enumerate() {
                let twin = usize::from(level > 0 && stack[level - 1].disc == piece.disc);
                let id = ui.id().with((name, piece.disc.size(), (rules.copies > 1).then_some((pillar.0, twin))));
                let place = picture.place_of(pillar.index(), level);
                let label = say!("disc-in-position", position = name, disc = piece, pillar);
                let response = pressable_with_id(ui, place, id, &label, None).on_hover_cursor(CursorIcon::Grab);
                let carried = carried_to(ui, id, place);
                let shift = carried.map_or(0.0, |x| x.clamp(rect.left(), rect.right()) - place.center().x);
                picture.draw_disc(ui.painter(), piece, place.translate(vec2(shift, 0.0)));
                // A drag takes the disc to where it is dropped, and a click to the next pillar.
                let target = match carried {
                    Some(x) if ui.input(|input| input.pointer.any_released()) => {
                        Some((((x - rect.left()) / picture.column_width()) as usize).min(stacks.len() - 1))
                    }
                    _ => response.clicked().then_some((pillar.index() + 1) % stacks.len()),
                };
                if let Some(target) = target.filter(|&target| target != pillar.index()) {
                    let moved = with_disc_moved(stacks.clone(), (pillar.index(), level), target, rules.colouring);
                    self.send(Action::Set(vec![change(moved), Change::Paused(true)]));
                }
            }
        }
    }
}

/// Where the pointer is while it carries the disc. A drag that sets out up or down is left to scroll the drawer.
fn carried_to(ui: &Ui, id: Id, place: Rect) -> Option<f32> {
    let origin = ui.input(|input| input.pointer.press_origin());
    let now = ui.input(|input| input.pointer.interact_pos());
    let is_down = ui.input(|input| input.pointer.any_down());
    // `None` until the pointer has moved far enough to tell which way the drag goes.
    let mut is_carried: Option<bool> = ui.data(|data| data.get_temp(id));
    let is_on_disc = |point| ui.is_enabled() && place.intersect(ui.clip_rect()).contains(point);
    if is_carried.is_none()
        && let (Some(origin), Some(now)) = (origin, now)
        && is_on_disc(origin)
        && origin.distance(now) > SLACK
    {
        is_carried = Some((now.x - origin.x).abs() > (now.y - origin.y).abs());
    }
    match is_carried {
        Some(is_carried) if is_down => _ = ui.data_mut(|data| data.insert_temp(id, is_carried)),
        _ => ui.data_mut(|data| data.remove::<bool>(id)),
    }
    if is_carried == Some(true) { now.map(|now| now.x) } else { None }
}

/// A magnet turns to face the way of the stack that it joins.
fn with_disc_moved(
    mut stacks: Vec<Vec<Piece>>,
    (from, level): (usize, usize),
    to: usize,
    colouring: Colouring,
) -> Vec<Vec<Piece>> {
    let mut piece = stacks[from].remove(level);
    if colouring == Colouring::Magnetic
        && let Some(other) = stacks[to].first()
    {
        piece.is_b = other.is_b;
    }
    let level = stacks[to].partition_point(|other| other.disc >= piece.disc);
    stacks[to].insert(level, piece);
    stacks
}
