//! Turns an export into a run of `hanoi render`, which is how the window makes its files.

use std::path::PathBuf;
use std::time::Duration;

use super::export::hurried_length;
use super::share::as_flags;
use super::{Export, Origin, Player};
use crate::scenario::{Change, Scenario, Settings};

/// The most moves on a handout.
const HANDOUT_MOVES: u128 = 63;

/// A still of a lesson is taken at least this long before the end of its shot.
const STILL_MARGIN: Duration = Duration::from_millis(40);

/// How to run `hanoi` for an export. The caller adds the output file.
#[derive(Clone, Debug, Default)]
pub(crate) struct RenderOrder {
    pub arguments: Vec<String>,
    /// A draft, a program or a list of moves, for its standard input.
    pub input: Vec<u8>,
    /// Where it must run, if that matters.
    pub folder: Option<PathBuf>,
}

impl Export {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Video | Self::SmallVideo | Self::UprightVideo => "mp4",
            Self::Gif => "gif",
            Self::Still => "png",
            Self::Handout => "pdf",
        }
    }
}

impl Player {
    pub fn render_order(&self, export: Export) -> RenderOrder {
        let mut order = RenderOrder { arguments: vec!["render".into()], ..RenderOrder::default() };
        let mut flags = format!("--size {}", export.size());
        if let Some(lesson) = self.lesson() {
            if lesson.origin == Origin::Named {
                order.arguments.push(lesson.name.clone());
            } else if lesson.source.as_ref().is_some_and(|source| source.is_translated()) {
                // Its translation is found beside its file.
                order.arguments.push(std::path::Path::new(".").join(&lesson.name).to_string_lossy().into());
                order.arguments.extend(lesson.root_flags());
            } else {
                order.arguments.push("-".into());
                order.input = lesson.text.as_bytes().into();
                order.folder = Some(lesson.folders.own.clone()).filter(|folder| folder.is_dir());
                order.arguments.extend(lesson.root_flags());
            }
            order.arguments.extend(as_flags(self.changes_to(lesson).iter().map(Change::written)));
            if export == Export::Still {
                let last_frame = lesson.film.shots[lesson.shot].end().saturating_sub(STILL_MARGIN);
                flags += &format!(" --time {:.3}", lesson.elapsed().min(last_frame).as_secs_f64());
            }
        } else {
            flags += &self.order_clip(export, &mut order);
        }
        order.arguments.extend(as_flags(self.language_to_film().as_ref().map(Change::written)));
        flags += match export {
            Export::Gif => " --fps 20",
            Export::Handout => " --storyboard --theme paper",
            Export::Still => "",
            _ if self.is_sound_on() => " --sound",
            _ => "",
        };
        order.arguments.extend(flags.split(' ').map(String::from));
        order
    }

    /// Adds the puzzle and any moves of somebody's own to `order`. Returns the flags that say how much to play.
    fn order_clip(&self, export: Export, order: &mut RenderOrder) -> String {
        let mut scenario = self.scenario_to_film(export == Export::Still);
        let from = scenario.start().unwrap_or_default();
        if let Some(coding) = self.coding() {
            // The run on screen may be the smallest one that fails.
            let discs =
                scenario.program.as_ref().filter(|program| program.has_tower).and(scenario.settings.puzzle.discs);
            let mut settings = Settings { program: Some("-".into()), ..scenario.asked_settings() };
            settings.puzzle.discs = discs.or(settings.puzzle.discs);
            scenario.settings = settings;
            order.input = coding.source.as_bytes().into();
        } else if self.shows_own_moves() && scenario.plan.total() > 0 {
            scenario.settings.puzzle.discs = Some(scenario.puzzle.rules.sizes);
            order.arguments.extend(["--moves".into(), "-".into()]);
            match self.review() {
                Some(review) => {
                    order.arguments.extend(review.list.layout.as_flags());
                    order.input = review.list.bytes.to_vec();
                }
                None => {
                    order.input = String::from_iter(scenario.plan.moves_from(0).map(|step| format!("{step}\n"))).into()
                }
            }
        } else if self.game().is_some() {
            scenario.plan = scenario.puzzle.shortest.clone();
        }
        order.arguments.extend(as_flags(scenario.settings.changed()));
        match export {
            Export::Still => String::new(),
            Export::Handout => format!(" --until {}", scenario.total().min(from.played.saturating_add(HANDOUT_MOVES))),
            _ => playback_flags(&scenario),
        }
    }
}

/// The flags for a clip's length, direction and looping, each after a space.
fn playback_flags(scenario: &Scenario) -> String {
    let mut flags = match hurried_length(scenario) {
        Some(length) => format!(" --duration {}", length.as_secs()),
        None => String::new(),
    };
    if scenario.settings.reverse {
        flags += " --reverse";
    }
    if scenario.settings.looping {
        flags += " --loop";
    }
    flags
}
