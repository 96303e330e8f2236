//! How a program stands: whether it is running, and what has come of trying it at several sizes.

use crate::app::ui::context::PanelContext;
use crate::player::{CodeStatus, Standing};
use crate::program::{Mark, Verdict};
use crate::scenario::Scenario;
use crate::text::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Words {
    pub headline: String,
    pub detail: String,
    pub tone: Tone,
}

impl Words {
    fn plain(headline: impl Into<String>) -> Self {
        Self { headline: headline.into(), detail: String::new(), tone: Tone::Plain }
    }

    fn bad(detail: String) -> Self {
        Self { headline: String::new(), detail, tone: Tone::Bad }
    }

    /// Over the tower. The reason for a failing mark may be about another size than the one on screen, whose own ending
    /// the caption tells.
    fn for_header(code: &CodeStatus, scenario: &Scenario) -> Option<Self> {
        let program = scenario.program.as_ref()?;
        let ending = &program.ending;
        let Some(mut words) = Self::of(code, scenario) else {
            return ending.is_failure.then(|| Self::bad(ending.in_full()));
        };
        let Standing::Marked(mark) = &code.standing else { return Some(words) };
        let is_about_this_run = mark.first_failing.is_none_or(|discs| discs == scenario.puzzle.rules.sizes);
        if ending.is_doubted {
            words.detail = ending.words.clone();
        } else if words.tone == Tone::Bad && !is_about_this_run {
            words.detail.clear();
        } else if words.tone == Tone::Bad && ending.is_failure {
            words.detail = program.departure.as_ref().map(|departure| departure.words.clone()).unwrap_or_default();
        }
        Some(words)
    }

    /// In one line, for a screen that has room for no more.
    pub fn briefly(&self) -> Self {
        if self.headline.is_empty() { self.clone() } else { Self { detail: String::new(), ..self.clone() } }
    }

    /// `None` if there is nothing to say.
    pub fn of(code: &CodeStatus, scenario: &Scenario) -> Option<Self> {
        let has_tower = scenario.program.as_ref()?.has_tower;
        Some(match (&code.standing, code.download) {
            (Standing::NotRun, _) => return None,
            (Standing::Running, Some(part)) if part < 1.0 => {
                Self::plain(say!("fetching-python", percent = (100.0 * part).floor()))
            }
            (Standing::Running, Some(_)) => Self::plain(say!("starting-python")),
            (Standing::Running, None) => Self::plain(say!("program-is-running")),
            (Standing::Failed(error), _) => Self::bad(say!("sentence", sentence = capitalised(&error.to_string()))),
            (Standing::TryingOtherSizes | Standing::Marked(_), _) if !has_tower => return None,
            (Standing::TryingOtherSizes, _) => Self::plain(say!("trying-other-sizes")),
            (Standing::Marked(mark), _) => {
                let tone = match mark.verdict {
                    Verdict::Correct => Tone::Good,
                    Verdict::Unreadable => Tone::Plain,
                    Verdict::Wasteful | Verdict::Wrong | Verdict::Crashed | Verdict::Endless => Tone::Bad,
                };
                let detail =
                    if mark.tried.len() == 1 && tone == Tone::Good { String::new() } else { mark.reason.clone() };
                // What crashes or runs away with the smallest tower has nothing to do with its size.
                let is_of_any_size = matches!(mark.verdict, Verdict::Crashed | Verdict::Endless)
                    && mark.first_failing == Some(1)
                    && scenario.program.as_ref()?.ending.is_failure;
                let mark = Mark { first_failing: mark.first_failing.filter(|_| !is_of_any_size), ..Mark::clone(mark) };
                Self { headline: say!("sentence", sentence = mark.headline()), detail, tone }
            }
        })
    }

    /// Under the text. A verdict stays while the text is being mended, and has its hint here.
    pub fn for_editor(code: &CodeStatus, scenario: &Scenario) -> Self {
        let failure = scenario.program.as_ref().map(|program| &program.ending).filter(|ending| ending.is_failure);
        let words = Self::of(code, scenario).or_else(|| failure.map(|ending| Self::bad(ending.in_full())));
        let Some(mut words) = words.filter(|words| words.tone != Tone::Good || code.is_up_to_date) else {
            return Self::plain(say!("how-to-write"));
        };
        if let Standing::Marked(mark) = &code.standing
            && let Some(hint) = &mark.hint
        {
            words.detail = format!("{}\n{}", words.detail, say!("sheet-hint", hint));
        }
        words
    }

    pub fn in_one(&self) -> String {
        format!("{} {}", self.headline, self.detail).trim().into()
    }
}

/// What the header says in this frame. While the editor is open, that says it.
pub(crate) fn of_frame(context: &PanelContext) -> Option<Words> {
    // A question has its own reply.
    let status = context.status.as_ref().filter(|status| status.question.is_none())?;
    let code = status.code.as_ref().filter(|code| !code.is_editing && !context.host.is_filming)?;
    Words::for_header(code, &context.lane().scenario)
}
