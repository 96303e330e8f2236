//! What the first screen's buttons lead to. Each depends on the viewer's set-up, and on nothing else that came before.

use super::activity::Activity;
use super::{Game, Player, Run, Subject};
use crate::error::Result;
use crate::puzzle::{Pillar, Variant};
use crate::scenario::{Change, Difference, Scenario, Setting, Settings};
use crate::timeline::Speed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Watch,
    Play,
    Compare,
    Legend,
}

/// The settings that a race and the legend take over from the set-up. They choose their own puzzle and panels.
pub(super) const STYLE: [Setting; 8] = [
    Setting::Theme,
    Setting::Scenery,
    Setting::Background,
    Setting::Palette,
    Setting::Accent,
    Setting::SafeArea,
    Setting::Code,
    Setting::Since,
];

impl Player {
    pub(super) fn activity_at(&self, destination: Destination) -> Result<Activity> {
        let on_screen = self.run();
        Ok(match destination {
            Destination::Watch => Activity::Watch(restarted(self.set_up_with_puzzle_in_view()?)),
            Destination::Play => Activity::Game(Game::from_start(self.set_up_with_puzzle_in_view()?)),
            Destination::Compare if on_screen.subject == Subject::Race && !on_screen.scenario.rivals.is_empty() => {
                Activity::Watch(restarted(on_screen.without_own_moves()?))
            }
            Destination::Compare => Activity::Watch(self.in_own_style(Subject::Race, &first_race())?),
            Destination::Legend => Activity::Watch(self.in_own_style(Subject::Legend, &Settings::legend())?),
        })
    }

    /// The viewer's set-up, with its puzzle shown. It keeps its place if it is on screen, and otherwise restarts.
    fn set_up_with_puzzle_in_view(&self) -> Result<Run> {
        let on_screen = self.run();
        let set_up = if on_screen.subject == Subject::SetUp {
            on_screen.without_own_moves()?
        } else {
            restarted(self.set_up.clone())
        };
        set_up.changed(&[Change::Focus(None), Change::Puzzle(true)])
    }

    fn in_own_style(&self, subject: Subject, stock: &[Change]) -> Result<Run> {
        let settings = style_of(&self.set_up.scenario.settings)?.edited(stock)?;
        Run::new(subject, Scenario::new(settings)?)
    }
}

fn restarted(mut run: Run) -> Run {
    run.restart();
    run
}

fn style_of(settings: &Settings) -> Result<Settings> {
    let style = settings.changed().into_iter().filter(|(setting, _)| STYLE.contains(setting));
    let changes = style.map(|(setting, value)| setting.parse(&value)).collect::<Result<Vec<_>>>()?;
    Ok(Settings::with(&changes))
}

/// The viewer's set-up, in a player that opens on `run`.
pub(super) fn set_up_behind(run: &Run) -> Result<Run> {
    let set_up = match run.subject {
        Subject::SetUp | Subject::Borrowed => run.without_own_moves()?,
        Subject::Race => run.without_own_moves()?.changed(&[Change::Versus(Vec::new()), Change::Speed(Speed::ONE)])?,
        Subject::Legend => {
            let mut settings = style_of(&run.scenario.settings)?;
            if run.scenario.ends_the_world() {
                settings.look.theme = Settings::default().look.theme;
            }
            Run::new(Subject::SetUp, Scenario::new(settings)?)?
        }
    };
    Ok(Run { subject: Subject::SetUp, ..set_up })
}

/// The race that *Compare* begins. Its puzzles take 15, 30 and 80 moves, and it lasts twenty seconds.
fn first_race() -> [Change; 7] {
    let rivals = [Variant::Doubled, Variant::Adjacent].map(|variant| vec![Difference::Set(Change::Variant(variant))]);
    [
        Change::Discs(4),
        Change::Variant(Variant::Classic),
        Change::Pillars(3),
        Change::From(Pillar::A),
        Change::To(Pillar::C),
        Change::Speed(Speed::whole(4)),
        Change::Versus(rivals.into()),
    ]
}
