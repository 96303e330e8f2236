//! Places the bars and the drawer round the edge of the screen.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::inputs::LayoutInputs;
use crate::app::ui::kit::flex::Flex;
use crate::app::ui::kit::tokens::{SPACE, TIGHT};
use crate::app::ui::layout::ControlPlaces;

const DRAWER_WIDTH: f32 = 340.0;

/// The editor takes this part of the width, within these limits. On a narrower screen it takes all of it.
const EDITOR_SHARE: f32 = 0.5;
const NARROWEST_EDITOR: f32 = 470.0;
const WIDEST_EDITOR: f32 = 760.0;

/// The drawer stands beside the picture if it leaves this much width, or else under it on a screen this high.
const NARROWEST_BESIDE_DRAWER: f32 = 250.0;
const LOWEST_WITH_SHEET: f32 = 520.0;
const SHEET_SHARE: f32 = 0.6;

/// A screen that is smaller than this has no top bar, and one that is lower than this has none over the drawer.
const SMALLEST_WITH_TOP_BAR: f32 = 300.0;
const LOWEST_WITH_TOP_BAR_AND_DRAWER: f32 = 460.0;

/// From this size the bars keep a margin from the screen's edge.
const ROOMY: Vec2 = vec2(700.0, 520.0);

/// In a narrower bar the scrubber runs along the top edge, unless the screen is low. The debugger needs more.
const SCRUBBER_IN_ROW: f32 = 600.0;
const SCRUBBER_IN_ROW_WITH_STEPPER: f32 = 860.0;
const LOWEST_WITH_SCRUBBER_ON_EDGE: f32 = 400.0;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    TopBar,
    Stage,
    Bar,
    Drawer,
    Editor,
}

#[derive(Clone, Copy, PartialEq)]
enum DrawerPlace {
    Closed,
    Beside,
    Sheet,
    Covering,
    /// The editor has no use for a sheet, which a phone's keyboard would cover.
    EditorBeside,
    EditorUnderTopBar,
}

impl DrawerPlace {
    fn on(screen: Vec2, inputs: &LayoutInputs) -> Self {
        if inputs.editor && screen.x >= NARROWEST_EDITOR + NARROWEST_BESIDE_DRAWER {
            Self::EditorBeside
        } else if inputs.editor {
            Self::EditorUnderTopBar
        } else if !inputs.drawer {
            Self::Closed
        } else if screen.x >= DRAWER_WIDTH + NARROWEST_BESIDE_DRAWER {
            Self::Beside
        } else if screen.y >= LOWEST_WITH_SHEET {
            Self::Sheet
        } else {
            Self::Covering
        }
    }
}

/// The controls' places, and what they leave.
pub(super) struct Chrome {
    pub controls: ControlPlaces,
    pub stage: Rect,
    /// The size of the screen without the drawer.
    pub picture: Vec2,
}

impl Chrome {
    pub fn on(screen: Rect, inputs: &LayoutInputs) -> Self {
        let mut this = Self { controls: ControlPlaces::default(), stage: screen, picture: screen.size() };
        if !inputs.controls {
            return this;
        }
        let is_roomy = screen.width() >= ROOMY.x && screen.height() >= ROOMY.y;
        let margin = if is_roomy { 1.5 * SPACE } else { TIGHT };
        let padding = if is_roomy { SPACE } else { TIGHT / 2.0 + 1.0 };
        let drawer = DrawerPlace::on(screen.size(), inputs);
        let editor_width = (EDITOR_SHARE * screen.width()).clamp(NARROWEST_EDITOR, WIDEST_EDITOR).round();
        match drawer {
            DrawerPlace::Closed => {}
            DrawerPlace::EditorBeside => this.picture.x -= editor_width + margin,
            DrawerPlace::EditorUnderTopBar => {
                let top_bar =
                    has_top_bar(screen.size(), drawer, inputs).then(|| Flex::leaf(Part::TopBar).fixed(inputs.control));
                let bar = inputs.is_asking.then(|| Flex::leaf(Part::Bar).fixed(inputs.control + 2.0 * padding));
                let parts = top_bar.into_iter().chain([Flex::leaf(Part::Editor).fills()]).chain(bar);
                let solved =
                    Flex::column(padding, parts).solve(screen.shrink(margin.min(screen.size().min_elem() / 2.0)));
                this.controls = ControlPlaces {
                    top_bar: solved.get(Part::TopBar),
                    bar: solved.get(Part::Bar).map(|bar| [bar, bar.shrink(padding)]),
                    editor: solved.get(Part::Editor),
                    is_crowded: true,
                    ..ControlPlaces::default()
                };
                return this;
            }
            DrawerPlace::Beside => this.picture.x -= DRAWER_WIDTH + margin,
            DrawerPlace::Sheet => this.picture.y *= 1.0 - SHEET_SHARE,
            DrawerPlace::Covering => {
                let drawer = Some(screen.shrink(margin.min(screen.size().min_elem() / 2.0)));
                this.controls = ControlPlaces { drawer, is_crowded: true, ..ControlPlaces::default() };
                return this;
            }
        }
        let scrubber = if has_scrubber_on_edge(this.picture, inputs) { (0.6 * inputs.control).round() } else { 0.0 };

        let bar = Flex::leaf(Part::Bar).fixed(scrubber + inputs.control + 2.0 * padding);
        let picture = Flex::leaf(Part::Stage).fills();
        // The buttons of a question are under its editor too.
        let picture = match drawer {
            DrawerPlace::EditorBeside if inputs.is_asking => {
                Flex::row(margin, [Flex::leaf(Part::Editor).fixed(editor_width), picture]).fills()
            }
            _ => picture,
        };
        let has_editor_over_bar = drawer == DrawerPlace::EditorBeside && inputs.is_asking;
        let mut stage = Flex::column(if has_editor_over_bar { SPACE } else { 0.0 }, [picture, bar]);
        if drawer == DrawerPlace::Beside {
            stage = Flex::row(margin, [stage.fills(), Flex::leaf(Part::Drawer).fixed(DRAWER_WIDTH)]);
        }
        if drawer == DrawerPlace::EditorBeside && !has_editor_over_bar {
            stage = Flex::row(margin, [Flex::leaf(Part::Editor).fixed(editor_width), stage.fills()]);
        }
        let top_bar =
            has_top_bar(screen.size(), drawer, inputs).then(|| Flex::leaf(Part::TopBar).fixed(inputs.control));
        let sheet =
            (drawer == DrawerPlace::Sheet).then(|| Flex::leaf(Part::Drawer).fixed(SHEET_SHARE * screen.height()));
        let parts = top_bar.into_iter().chain([stage.fills()]).chain(sheet);
        let solved = Flex::column(padding, parts).solve(screen.shrink(margin));

        let bar = solved.get(Part::Bar).unwrap_or(screen);
        let inside = bar.shrink(padding);
        let row = inside.with_min_y(inside.bottom() - inputs.control);
        // The scrubber takes a press from as far as any control does, which is from a little above the bar.
        let edge = Rect::from_x_y_ranges(inside.x_range(), row.top() - inputs.control..=row.top());
        this.controls = ControlPlaces {
            top_bar: solved.get(Part::TopBar),
            bar: Some([bar, row]),
            scrubber: (scrubber > 0.0).then_some(edge),
            offers: None,
            drawer: solved.get(Part::Drawer),
            editor: solved.get(Part::Editor),
            is_crowded: drawer == DrawerPlace::Sheet,
        };
        this.stage = solved.get(Part::Stage).unwrap_or(screen).expand2(vec2(margin, 0.0));
        if scrubber > 0.0 {
            this.stage.max.y = edge.top();
        }
        this
    }
}

fn has_top_bar(screen: Vec2, drawer: DrawerPlace, inputs: &LayoutInputs) -> bool {
    let has_room = match drawer {
        DrawerPlace::Closed | DrawerPlace::EditorBeside | DrawerPlace::EditorUnderTopBar => {
            screen.min_elem() >= SMALLEST_WITH_TOP_BAR
        }
        DrawerPlace::Beside => screen.y >= LOWEST_WITH_TOP_BAR_AND_DRAWER,
        DrawerPlace::Sheet | DrawerPlace::Covering => false,
    };
    inputs.front && has_room
}

fn has_scrubber_on_edge(picture: Vec2, inputs: &LayoutInputs) -> bool {
    let needed = if inputs.has_stepper { SCRUBBER_IN_ROW_WITH_STEPPER } else { SCRUBBER_IN_ROW };
    inputs.has_scrubber && picture.x < needed && picture.y >= LOWEST_WITH_SCRUBBER_ON_EDGE
}
