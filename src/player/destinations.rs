//! What the first screen's buttons lead to. Each depends on the viewer's set-up, and on nothing else that came before.

use super::activity::Activity;
use super::{Game, Origin, Player, Presentation, Run, Subject};
use crate::error::Result;
use crate::puzzle::{Pillar, Variant};
use crate::scenario::{Change, Difference, Lesson, Scenario, Setting, Settings};
use crate::timeline::Speed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Watch,
    Play,
    Code,
    Compare,
    Legend,
}

/// The settings that a race and the legend take over from the set-up. They choose their own puzzle and panels.
pub(super) const STYLE: [Setting; 9] = [
    Setting::Theme,
    Setting::Scenery,
    Setting::Background,
    Setting::Palette,
    Setting::Accent,
    Setting::SafeArea,
    Setting::Code,
    Setting::Since,
    Setting::Spoilers,
];

impl Player {
    pub(super) fn activity_at(&mut self, destination: Destination) -> Result<Activity> {
        let on_screen = self.run().into_owned();
        Ok(match destination {
            Destination::Watch => Activity::Watch(restarted(self.set_up_with_puzzle_in_view()?)),
            Destination::Play => Activity::Game(Game::from_start(self.set_up_with_puzzle_in_view()?)),
            Destination::Compare if on_screen.subject == Subject::Race && !on_screen.scenario.rivals.is_empty() => {
                Activity::Watch(restarted(on_screen.without_own_moves()?))
            }
            Destination::Compare => {
                // A class that is to guess the winner needs the race to wait.
                let waits = Change::Paused(!self.set_up.scenario.look().spoilers);
                Activity::Watch(self.in_own_style(Subject::Race, &[first_race().as_slice(), &[waits]].concat())?)
            }
            Destination::Code => self.coding_at_desk()?,
            Destination::Legend => Activity::Watch(self.in_own_style(Subject::Legend, &Settings::legend())?),
        })
    }

    /// Passes on to the set-up those changes that are the viewer's own, although they were made somewhere else.
    pub(super) fn keep_style(&mut self, changes: &[Change]) -> Result<()> {
        let has_own_style = matches!(self.run().subject, Subject::Race | Subject::Program);
        let is_own = |change: &&Change| match change.setting() {
            Setting::Spoilers => true,
            setting => has_own_style && STYLE.contains(&setting),
        };
        let style = Vec::from_iter(changes.iter().filter(is_own).cloned());
        if !style.is_empty() {
            self.set_up = self.set_up.changed(&style)?;
        }
        Ok(())
    }

    /// A lesson at its start. If the viewer has turned spoilers off they stay so, unless the lesson sets them itself.
    pub(super) fn lesson_activity(&self, lesson: Lesson, origin: Origin, continuous: bool) -> Result<Activity> {
        let follows_set_up = !lesson.sets_spoilers && origin != Origin::Draft;
        let mut presentation = Presentation::new(lesson, origin, continuous);
        if follows_set_up && !self.set_up.scenario.look().spoilers {
            let _ = presentation.change(&[Change::Spoilers(false)])?;
        }
        Ok(Activity::Lesson(presentation))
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

pub(super) fn style_of(settings: &Settings) -> Result<Settings> {
    let style = settings.changed().into_iter().filter(|(setting, _)| STYLE.contains(setting));
    let changes = style.map(|(setting, value)| setting.parse(&value)).collect::<Result<Vec<_>>>()?;
    Ok(Settings::with(&changes))
}

/// The viewer's set-up, in a player that opens on `run`.
pub(super) fn set_up_behind(run: &Run) -> Result<Run> {
    let set_up = match run.subject {
        Subject::SetUp | Subject::Borrowed | Subject::Program => run.without_own_moves()?,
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
