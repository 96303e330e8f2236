//! One row of tools at any width. What has no room takes a narrower form, or goes into the row's menu.

use bevy_egui::egui::{Align, Align2, Context, Label, Layout, Rect, RichText, Ui, pos2, vec2};

use super::Controls;
use super::intent::{Intent, buttons_of};
use super::thumbnails::paint_logo;
use super::tool::{LOGO, Place, Tool, Widget};
use crate::app::shared::{Bar, Dialog};
use crate::app::ui::kit::button::Button;
use crate::app::ui::kit::choices::{segments_in, segments_width};
use crate::app::ui::kit::flex::Flex;
use crate::app::ui::kit::form::{self, part};
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::tokens::{BODY, SPACE, TIGHT, plain, strong};

/// A tool in the form that it has been given.
struct Slot {
    widget: Widget,
    place: Place,
    /// Before it.
    space: f32,
    width: f32,
}

fn space_before(tool: &Tool) -> f32 {
    if tool.begins_group { SPACE } else { TIGHT / 2.0 }
}

/// The width in which every tool has its fullest form.
pub(super) fn full_width(context: &Context, tools: &[Tool]) -> f32 {
    let fullest = |tool: &Tool| tool.forms.last().map_or(0.0, |(_, widget)| widget.width(context));
    tools.iter().map(|tool| space_before(tool) + fullest(tool)).sum()
}

/// Each tool's form, or `None` if it has no room. Forms are granted by rank, and within a rank from the first tool on.
fn choose_forms(tools: &[Tool], widths: &[Vec<f32>], mut room: f32) -> Vec<Option<usize>> {
    let forms_of = |(index, tool): (usize, &Tool)| {
        Vec::from_iter(tool.forms.iter().enumerate().map(|(form, (rank, _))| (*rank, index, form)))
    };
    let mut wishes = Vec::from_iter(tools.iter().enumerate().flat_map(forms_of));
    wishes.sort();
    let mut chosen: Vec<Option<usize>> = vec![None; tools.len()];
    for (_, index, form) in wishes {
        if chosen[index] >= Some(form) {
            continue;
        }
        let team = tools[index].team.filter(|team| team.form() == form);
        let is_in_step =
            |other: &usize| team.is_some() && tools[*other].team == team && chosen[*other] == chosen[index];
        let takers = Vec::from_iter((0..tools.len()).filter(|other| *other == index || is_in_step(other)));
        let extra_for = |&taker: &usize| {
            widths[taker][form] - chosen[taker].map_or(-space_before(&tools[taker]), |own| widths[taker][own])
        };
        let extra: f32 = takers.iter().map(extra_for).sum();
        if extra <= room + 0.01 {
            room -= extra;
            takers.into_iter().for_each(|taker| chosen[taker] = Some(form));
        }
    }
    chosen
}

fn menu_button(bar: Bar) -> Button {
    match bar {
        Bar::Top => Button::icon(Icon::Menu, say!("menu")),
        Bar::Bottom => Button::icon(Icon::More, say!("more-controls")),
        Bar::Offers => Button::icon(Icon::More, say!("what-next")),
    }
}

/// The middle group is centred in the row for as long as the other two leave it room there.
fn place_slots(slots: &[Slot], row: Rect) -> Vec<(usize, Rect)> {
    let in_group = |place: Place| slots.iter().enumerate().filter(move |(_, slot)| slot.place == place);
    let width_of = |place: Place| in_group(place).map(|(_, slot)| slot.space + slot.width).sum::<f32>();
    let leaves = |place: Place| {
        in_group(place).map(|(index, slot)| match slot.widget {
            Widget::Scrubber => Flex::leaf(index).stretchy(slot.space + slot.width, 1.0),
            _ => Flex::leaf(index).fixed(slot.space + slot.width),
        })
    };
    let has_scrubber = slots.iter().any(|slot| matches!(slot.widget, Widget::Scrubber));
    let [start, middle, end] = [Place::Start, Place::Middle, Place::End].map(width_of);
    let spare = if has_scrubber { 0.0 } else { (row.width() - start - middle - end).max(0.0) };
    let before = ((row.width() - middle) / 2.0 - start).clamp(0.0, spare).round();
    let gap = |width: f32| [Flex::row(0.0, []).fixed(width)];
    let boxes = leaves(Place::Start).chain(gap(before)).chain(leaves(Place::Middle)).chain(gap(spare - before));
    let places = Flex::row(0.0, boxes.chain(leaves(Place::End))).solve(row).places;
    places.into_iter().map(|(index, rect)| (index, rect.with_min_x(rect.left() + slots[index].space))).collect()
}

impl Controls<'_> {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, bar: Bar, rect: Rect, tools: Vec<Tool>) {
        let context = ui.ctx().clone();
        let control = self.tokens.control;
        let row = Rect::from_center_size(rect.center(), vec2(rect.width(), control));
        let widths_of = |tool: &Tool| Vec::from_iter(tool.forms.iter().map(|(_, widget)| widget.width(&context)));
        let widths = Vec::from_iter(tools.iter().map(widths_of));
        let mut forms = choose_forms(&tools, &widths, row.width());
        let needs_menu = tools.iter().zip(&forms).any(|(tool, form)| form.is_none() && !tool.is_ornament());
        if needs_menu {
            forms = choose_forms(&tools, &widths, row.width() - control);
        }
        let mut slots = Vec::new();
        for ((mut tool, form), widths) in tools.into_iter().zip(forms).zip(widths) {
            let space = space_before(&tool);
            match form {
                Some(form) => {
                    let widget = tool.forms.swap_remove(form).1;
                    slots.push(Slot { widget, place: tool.place, space, width: widths[form] });
                }
                None if tool.is_ornament() => {}
                None => self.left_over.push((bar, tool)),
            }
        }
        if needs_menu {
            let widget = Widget::Button(menu_button(bar), Intent::Ask(Dialog::More(bar)));
            let place = if bar == Bar::Offers { Place::Middle } else { Place::End };
            slots.push(Slot { widget, place, space: 0.0, width: control });
        }
        for (index, rect) in place_slots(&slots, row) {
            self.widget_in(ui, rect, &slots[index].widget);
        }
    }

    fn widget_in(&mut self, ui: &mut Ui, rect: Rect, widget: &Widget) {
        let tokens = self.tokens;
        let in_a_row = Layout::left_to_right(Align::Center);
        match widget {
            Widget::Button(button, intent) => _ = self.respond(button, &button.show_in(ui, rect), intent.clone()),
            Widget::Menu(opener, choices) => _ = self.menu_in(ui, rect, opener, choices),
            Widget::Segments(text, choices) => {
                let buttons = buttons_of(choices);
                ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, text, plain(BODY), tokens.quiet);
                let track = rect.with_min_x(rect.right() - segments_width(ui.ctx(), &buttons));
                for ((button, intent), response) in choices.iter().zip(segments_in(ui, track, &buttons)) {
                    self.respond(button, &response, intent.clone());
                }
            }
            Widget::Text(text) => {
                let label = Label::new(RichText::new(text).weak()).extend();
                part(ui, "text", rect, in_a_row).add(label);
            }
            Widget::Brand { has_name } => {
                paint_logo(ui.painter(), pos2(rect.left() + LOGO / 2.0, rect.center().y), &self.palette);
                if *has_name {
                    let start = rect.left_center() + vec2(LOGO + TIGHT, 0.0);
                    ui.painter().text(start, Align2::LEFT_CENTER, say!("title"), strong(BODY + 1.0), tokens.text);
                }
            }
            Widget::DiscCounter => {
                let start = rect.left_center() + vec2(SPACE, 0.0);
                let name = ui.painter().text(start, Align2::LEFT_CENTER, say!("discs"), plain(BODY), tokens.quiet);
                self.disc_counter(&mut part(ui, "discs", rect.with_min_x(name.right() + TIGHT), in_a_row));
            }
            Widget::SpeedSlider => self.speed_slider_and_field(&mut part(ui, "speed", rect, in_a_row)),
            Widget::Scrubber => self.scrubber(ui, rect, rect.center().y),
        }
    }

    /// The tools that a bar has had no room for, each in its fullest form. Returns whether the menu has done its job.
    pub(super) fn left_over_tools(&mut self, ui: &mut Ui, bar: Bar) -> bool {
        let tools = Vec::from_iter(self.left_over.iter().filter(|(own, _)| *own == bar).map(|(_, tool)| tool.clone()));
        // On the smallest screens the settings come first, which undo too large a text, and then the activities.
        let (mut leading, others): (Vec<Tool>, Vec<Tool>) = tools.into_iter().partition(|tool| tool.leads_its_menu);
        leading.reverse();
        let tools = [leading, others].concat();
        let mut is_done = tools.is_empty();
        ui.spacing_mut().item_spacing.y = TIGHT / 2.0;
        for mut tool in tools {
            let Some((_, widget)) = tool.forms.pop() else { continue };
            is_done |= self.widget_in_list(ui, widget) && !tool.repeats;
        }
        is_done
    }

    /// Returns whether it was pressed.
    fn widget_in_list(&mut self, ui: &mut Ui, widget: Widget) -> bool {
        match widget {
            Widget::Button(button, intent) if button.is_menu => return self.button_row(ui, button, intent),
            Widget::Button(button, intent) => return self.line(ui, button, intent),
            Widget::Menu(opener, choices) => return self.menu_row(ui, opener, &choices),
            Widget::Segments(text, choices) => {
                if !text.is_empty() {
                    form::small_print(ui, text);
                }
                let pressed =
                    choices.into_iter().filter(|(button, intent)| self.line(ui, button.clone(), intent.clone()));
                return pressed.count() > 0;
            }
            Widget::Text(text) => form::small_print(ui, &text),
            Widget::Brand { .. } => {}
            Widget::DiscCounter => self.discs_row(ui),
            Widget::SpeedSlider => self.speed_rows(ui, say!("moves-a-second")),
            Widget::Scrubber => {
                let rect = ui.allocate_space(vec2(ui.available_width(), self.tokens.control)).1;
                self.scrubber(ui, rect, rect.center().y);
            }
        }
        false
    }
}
