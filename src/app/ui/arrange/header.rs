//! Which of the task and the figures are shown, and how they wrap at a width.

use bevy_egui::egui::{Pos2, Rect};

use super::inputs::LayoutInputs;
use crate::app::ui::hud::{figures, race, standing::Words, task::Task};
use crate::app::ui::kit::canvas::Canvas;
use crate::app::ui::kit::flex::Flex;
use crate::app::ui::layout::{Density, Figure, Panel, PlacedPanel};
use crate::scenario::{HudPanel, Scenario, Show};

/// In ems: between the header's rows, and between two figures in a row.
const ROW_GAP: f32 = 0.7;
const FIGURE_GAP: f32 = 0.9;

/// A figure with room to spare is this many times as wide as it would like to be.
const MOST_STRETCH: f32 = 1.4;

pub(super) struct Header<'a> {
    meter: &'a Canvas<'a>,
    scenario: &'a Scenario,
    is_game: bool,
    task: Option<Task>,
    figures: Vec<(Figure, figures::Widths)>,
    pub has_standings: bool,
    /// Over the time line it keeps low, so that the sky is seen.
    pub may_be_roomy: bool,
}

impl<'a> Header<'a> {
    /// `has_views` is whether views stand beside the puzzle. They take the place of what is only an aside.
    pub fn new(
        meter: &'a Canvas<'a>,
        scenario: &'a Scenario,
        inputs: &LayoutInputs,
        show: Show,
        has_views: bool,
    ) -> Self {
        let is_game = inputs.is_game;
        let is_plain_run = !is_game && !scenario.has_cards() && scenario.replay.is_none();
        let has_forecast = show.has(HudPanel::Forecast) && scenario.look().spoilers;
        let has_age = show.has(HudPanel::Forecast) && figures::tells_the_age(scenario) && !is_game;
        let mut shown = Vec::new();
        if show.has(HudPanel::Clock) {
            shown.push(Figure::Clock);
        }
        if has_forecast {
            shown.push(Figure::Forecast);
        }
        if show.has(HudPanel::Status) && scenario.program.as_ref().is_none_or(|program| program.has_tower) {
            // A player's own count comes first.
            shown.insert(if is_game { 0 } else { shown.len() }, Figure::Moves);
        }
        if has_age || (has_forecast && is_plain_run && !has_views) {
            shown.push(Figure::Legend);
        }
        let needs_task = is_game || scenario.has_cards() || !has_views;
        let standing = inputs.standing.clone().filter(|_| !inputs.hidden).map(Task::of_program);
        Self {
            meter,
            scenario,
            is_game,
            task: standing.or_else(|| (inputs.front && needs_task).then(|| Task::of(scenario, is_game))),
            figures: shown
                .into_iter()
                .map(|figure| (figure, figures::widths(meter, figure, scenario, is_game)))
                .collect(),
            has_standings: false,
            may_be_roomy: !show.has(HudPanel::Milestones),
        }
    }

    /// Takes the task out, and returns a header that has only these words.
    pub fn split_off(&mut self, words: Words) -> Self {
        self.task = None;
        Self { task: Some(Task::of_program(words)), figures: Vec::new(), has_standings: false, ..*self }
    }

    pub fn is_empty(&self) -> bool {
        self.task.is_none() && self.figures.is_empty() && !self.has_standings
    }

    /// In ems.
    pub fn least_width(&self) -> f32 {
        let standings = if self.has_standings { race::least_card_width(self.meter, self.scenario, true) } else { 0.0 };
        self.figures.iter().map(|(_, widths)| widths.least).fold(standings, f32::max)
    }

    /// Its panels from `corner` down, and the rectangle round them.
    pub fn place(
        &self,
        corner: Pos2,
        width: f32,
        em: f32,
        density: Density,
        scrolls: bool,
    ) -> (Vec<PlacedPanel>, Rect) {
        // Where only the top may be in sight, the figures come first, except that a player needs the task.
        let figures_lead = scrolls && !self.is_game && self.scenario.program.is_none();
        let mut rows = Vec::new();
        if let Some(task) = &self.task {
            let height = task.height(&self.meter.panel(Rect::ZERO, em), width / em, density);
            rows.push(Flex::leaf(Panel::Task(density)).fixed(height * em));
        }
        if self.has_standings {
            rows.push(Flex::leaf(Panel::Standings).fixed(race::standings_height(self.scenario) * em));
        }
        let cell = |&(figure, widths): &(Figure, figures::Widths)| {
            let wanted = if density == Density::Roomy { widths.ideal } else { widths.full };
            let cell = Flex::leaf(Panel::Figure(figure, density))
                .stretchy((wanted * em).min(width), 1.0 + widths.ideal - widths.least);
            cell.max_width(MOST_STRETCH * widths.ideal * em).height(figures::height(density) * em)
        };
        if !self.figures.is_empty() {
            rows.push(Flex::row(FIGURE_GAP * em, self.figures.iter().map(cell)).wraps().centred().rigid());
        }
        if self.task.is_some() && figures_lead {
            rows.rotate_left(1);
        }
        let solved = Flex::column(ROW_GAP * em, rows).solve_downwards(corner, width);
        (solved.places.into_iter().map(|(panel, rect)| PlacedPanel::new(panel, rect, em)).collect(), solved.whole)
    }
}
