//! The one table of keys. It says both what a key does and what the list of keys shows.

use bevy_egui::egui::Key;

use crate::explain::debugger::Stride;
use crate::player::{Action, CodeAction, HandAction, Kept, QuestionAction, Request};
use crate::puzzle::Pillar;
use crate::scenario::{Change, Form, HudPanel, Moment, Scope, Setting, Settings};
use crate::text::Named;
use Trigger::{Command, Pressed, Typed};

/// A line of the list of keys.
pub(crate) struct Binding {
    pub label: fn() -> &'static str,
    pub job: fn() -> &'static str,
    pub group: KeyGroup,
    pub(super) keys: &'static [(Trigger, fn(&KeyContext) -> Effect)],
}

/// The headings of the list of keys.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum KeyGroup {
    Playing,
    ByHand,
    Recursion,
    Choosing,
    Presenting,
    Files,
}

impl KeyGroup {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => say!("keys-playing"),
            Self::ByHand => say!("keys-by-hand"),
            Self::Recursion => say!("the-recursion"),
            Self::Choosing => say!("keys-choosing"),
            Self::Presenting => say!("keys-presenting"),
            Self::Files => say!("keys-files"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trigger {
    Pressed(Key),
    /// With Ctrl, or on a Mac with Cmd.
    Command(Key),
    /// Any one of these characters, in either case.
    Typed(&'static str),
    /// The letter or number of a pillar, in a game by hand. It wins over any other use of that character.
    PillarName,
}

pub(super) enum Effect {
    Send(Action),
    ToggleSettings,
    CloseDrawer,
    ToggleOverlay,
    ToggleHelp,
    Blank,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the native program uses it"))]
    Quit,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the native program uses it"))]
    SaveLesson,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the native program uses it"))]
    UndoEdit,
    Nothing,
}

impl Effect {
    /// Whether it would change what the author of an embedded figure has chosen to show.
    pub(super) fn alters_figure(&self, context: &KeyContext) -> bool {
        let is_exercise = context.moment.hand.is_some() && !context.in_lesson;
        let is_the_authors = |setting: Setting| match setting {
            Setting::Theme | Setting::ByHand | Setting::Focus | Setting::Bundle => true,
            Setting::Loop => is_exercise,
            _ => setting.scope() == Scope::Puzzle,
        };
        let Self::Send(action) = self else { return false };
        match action {
            Action::Set(changes) => changes.iter().map(Change::setting).any(is_the_authors),
            Action::GoBack(_) | Action::Hand(HandAction::Start) => true,
            // All that a game needs: moving, hints, undo, redo, beginning again and full screen.
            Action::Hand(_) | Action::Step(_) | Action::Restart | Action::Ask(_) => false,
            _ => is_exercise,
        }
    }
}

/// What a key's effect may depend on.
pub(super) struct KeyContext<'a> {
    pub moment: &'a Moment,
    pub in_lesson: bool,
    /// Whether it is embedded in a page, with no controls.
    pub is_figure: bool,
    /// The digit that has been typed.
    pub digit: Option<u32>,
    pub shift: bool,
    pub way_back: Option<Kept>,
    /// The pillar that the key names.
    pub pillar: Option<Pillar>,
}

impl KeyContext<'_> {
    fn settings(&self) -> &Settings {
        &self.moment.lead().scenario.settings
    }

    fn calls_have_focus(&self) -> bool {
        matches!(self.moment.look().focus, Some(HudPanel::Recursion | HudPanel::Tree))
    }

    /// A presenter's remote steps through a lesson's shots, or the recursion's events, or else the moves.
    fn step(&self, count: i32, by_events: bool) -> Effect {
        send(if self.in_lesson || !by_events {
            Action::Step(count)
        } else if count == 1 {
            Action::Stride(Stride::Into)
        } else {
            Action::StrideBack(Stride::Into)
        })
    }

    /// Outside a lesson, a figure leaves these keys to the article around it.
    fn page(&self, count: i32) -> Effect {
        let scrolls_article = self.is_figure && !self.in_lesson;
        if scrolls_article { Effect::Nothing } else { self.step(count, self.moment.look().shows_calls()) }
    }

    /// Where a number is asked for, a digit goes into its field, and any other key takes the last one back.
    fn typed_into_answer(&self) -> Option<Effect> {
        let is_open = !self.moment.answering.as_ref()?.is_settled;
        let wants_number = matches!(self.moment.look().question.as_ref()?.form, Form::Number { .. });
        (is_open && wants_number).then(|| send(QuestionAction::Digit(self.digit)))
    }

    /// In a game the arrows undo and redo, also where a lesson has asked for it.
    fn arrow(&self, count: i32) -> Effect {
        if self.moment.hand.is_some() && self.in_lesson {
            send(Action::StepMoves(count))
        } else {
            self.step(count, self.calls_have_focus())
        }
    }

    fn stride(&self, stride: Stride) -> Effect {
        send(if self.shift { Action::StrideBack(stride) } else { Action::Stride(stride) })
    }

    /// Cycles the focus through the views on show, or through all views if none is, and then back to the puzzle.
    fn next_focus(&self) -> Effect {
        let look = self.moment.look();
        let mut views = HudPanel::views_for(look).filter(|&view| look.show.has(view) || !look.show.has_views());
        send(Change::Focus(views.find(|&view| Some(view) > look.focus)))
    }

    /// Grows or shrinks the block of discs that moves as one. A new block holds all but the largest disc.
    fn resize_bundle(&self, is_larger: bool) -> Effect {
        let sizes = self.moment.lead().scenario.puzzle.rules.sizes;
        send(Change::Bundle(match (self.moment.look().bundle, is_larger) {
            (None, true) => Some((sizes - 1).max(1)),
            (Some(count), true) => Some((count + 1).min(sizes)),
            (count, false) => count.map(|count| count.min(sizes) - 1).filter(|&count| count > 0),
        }))
    }

    /// In a lesson it steps instead, because some remotes send the up and down arrows for Page Up and Page Down.
    fn add_discs(&self, count: i8) -> Effect {
        let discs = self.moment.lead().scenario.puzzle.rules.sizes.saturating_add_signed(count);
        if self.in_lesson { send(Action::Step(-i32::from(count))) } else { send(Change::Discs(discs)) }
    }
}

fn send(action: impl Into<Action>) -> Effect {
    Effect::Send(action.into())
}

/// The next value, going round.
fn after<T: Named>(value: Option<T>) -> T {
    let next = T::ALL.iter().position(|&(_, other)| Some(other) == value).map_or(0, |index| index + 1);
    T::ALL[next % T::ALL.len()].1
}

pub(crate) const BINDINGS: &[Binding] = &[
    Binding {
        label: || say!("space"),
        job: || say!("key-play"),
        group: KeyGroup::Playing,
        keys: &[(Pressed(Key::Space), |_| send(Action::TogglePlay))],
    },
    Binding {
        label: || "← →",
        job: || say!("key-step"),
        group: KeyGroup::Playing,
        keys: &[
            (Pressed(Key::ArrowLeft), |context| context.arrow(-1)),
            (Pressed(Key::ArrowRight), |context| context.arrow(1)),
        ],
    },
    Binding {
        label: || say!("page-keys"),
        job: || say!("key-shot"),
        group: KeyGroup::Presenting,
        keys: &[
            (Pressed(Key::PageUp), |context| context.page(-1)),
            (Pressed(Key::PageDown), |context| context.page(1)),
        ],
    },
    Binding {
        label: || say!("home-end"),
        job: || say!("key-ends"),
        group: KeyGroup::Playing,
        keys: &[
            (Pressed(Key::Home), |_| send(Action::Seek(Default::default()))),
            (Pressed(Key::End), |_| send(Action::End)),
        ],
    },
    Binding {
        label: || "− +",
        job: || say!("key-speed"),
        group: KeyGroup::Playing,
        keys: &[(Typed("-−_"), |_| send(Action::Slower)), (Typed("+="), |_| send(Action::Faster))],
    },
    Binding {
        label: || "↓ ↑",
        job: || say!("key-discs"),
        group: KeyGroup::Choosing,
        keys: &[
            (Pressed(Key::ArrowDown), |context| context.add_discs(-1)),
            (Pressed(Key::ArrowUp), |context| context.add_discs(1)),
        ],
    },
    Binding {
        label: || "R",
        job: || say!("restart"),
        group: KeyGroup::Playing,
        keys: &[(Typed("r"), |_| send(Action::Restart))],
    },
    Binding {
        label: || say!("backspace"),
        job: || say!("reverse"),
        group: KeyGroup::Playing,
        keys: &[(Pressed(Key::Backspace), |context| context.typed_into_answer().unwrap_or(send(Action::Reverse)))],
    },
    Binding {
        label: || "L",
        job: || say!("loop"),
        group: KeyGroup::Playing,
        keys: &[(Typed("l"), |context| send(Change::Loop(!context.settings().looping)))],
    },
    Binding {
        label: || "V, T, C",
        job: || say!("key-cycle"),
        group: KeyGroup::Choosing,
        keys: &[
            (Typed("v"), |context| send(Change::Variant(after(Some(context.settings().puzzle.variant))))),
            (Typed("t"), |context| send(Change::Theme(after(Some(context.settings().look.theme))))),
            (Typed("c"), |context| send(Change::Camera(Some(after(context.settings().look.camera))))),
        ],
    },
    Binding {
        label: || "0",
        job: || say!("reset-camera"),
        group: KeyGroup::Choosing,
        keys: &[(Typed("0"), |context| context.typed_into_answer().unwrap_or(send(Change::Camera(None))))],
    },
    Binding {
        label: || "I, O, U",
        job: || say!("key-stride"),
        group: KeyGroup::Recursion,
        keys: &[
            (Typed("i"), |context| context.stride(Stride::Into)),
            (Typed("o"), |context| context.stride(Stride::Over)),
            (Typed("u"), |context| context.stride(Stride::Out)),
        ],
    },
    Binding {
        label: || "X",
        job: || say!("key-focus"),
        group: KeyGroup::Recursion,
        keys: &[(Typed("x"), |context| context.next_focus())],
    },
    Binding {
        label: || "E",
        job: || say!("key-edit"),
        group: KeyGroup::Recursion,
        keys: &[(Typed("e"), |_| send(CodeAction::Edit(true)))],
    },
    Binding {
        label: || "B, N",
        job: || say!("key-bundle"),
        group: KeyGroup::Recursion,
        keys: &[
            (Typed("b"), |context| if context.in_lesson { Effect::Blank } else { context.resize_bundle(true) }),
            (Typed("n"), |context| context.resize_bundle(false)),
        ],
    },
    Binding {
        label: || "B, .",
        job: || say!("key-blank"),
        group: KeyGroup::Presenting,
        keys: &[(Typed("."), |context| if context.in_lesson { Effect::Blank } else { Effect::Nothing })],
    },
    Binding {
        label: || "Z",
        job: || say!("key-back"),
        group: KeyGroup::Choosing,
        keys: &[(Typed("z"), |context| context.way_back.map_or(Effect::Nothing, |kind| send(Action::GoBack(kind))))],
    },
    Binding {
        label: || "Y",
        job: || say!("key-by-hand"),
        group: KeyGroup::ByHand,
        keys: &[(Typed("y"), |context| {
            if context.moment.hand.is_some() { send(Change::ByHand(false)) } else { send(HandAction::Start) }
        })],
    },
    Binding {
        label: || say!("pillar-keys"),
        job: || say!("key-pillar"),
        group: KeyGroup::ByHand,
        keys: &[(Trigger::PillarName, |context| {
            context.pillar.map_or(Effect::Nothing, |pillar| send(HandAction::Touch(pillar)))
        })],
    },
    Binding {
        label: || say!("escape"),
        job: || say!("key-escape"),
        group: KeyGroup::ByHand,
        keys: &[(Pressed(Key::Escape), |context| match context.moment.hand.as_ref().and_then(|hand| hand.held) {
            Some(_) => send(HandAction::Release),
            None => Effect::CloseDrawer,
        })],
    },
    Binding {
        label: || say!("enter"),
        job: || say!("key-hint"),
        group: KeyGroup::ByHand,
        keys: &[(Pressed(Key::Enter), |context| match &context.moment.answering {
            Some(answering) if answering.is_settled => send(QuestionAction::Continue),
            Some(_) if context.moment.hand.is_none() => send(QuestionAction::Check),
            _ => send(HandAction::Hint),
        })],
    },
    Binding {
        label: || "1 – 9",
        job: || say!("key-choose"),
        group: KeyGroup::Presenting,
        keys: &[(Typed("123456789"), |context| {
            let choice = context.digit.map(|digit| send(QuestionAction::Choose(digit as usize - 1)));
            context.typed_into_answer().or(choice).unwrap_or(Effect::Nothing)
        })],
    },
    Binding {
        label: || "M",
        job: || say!("key-sound"),
        group: KeyGroup::Choosing,
        keys: &[(Typed("m"), |context| send(Change::Sound(!context.settings().sound)))],
    },
    Binding {
        label: || "S",
        job: || say!("settings"),
        group: KeyGroup::Choosing,
        keys: &[(Typed("s"), |_| Effect::ToggleSettings)],
    },
    Binding {
        label: || "F",
        job: || say!("key-full-screen"),
        group: KeyGroup::Presenting,
        keys: &[(Typed("f"), |_| send(Action::Ask(Request::Fullscreen)))],
    },
    Binding {
        label: || say!("paste-key"),
        job: || say!("key-paste"),
        group: KeyGroup::Files,
        keys: &[(Command(Key::V), |_| send(Request::PasteList))],
    },
    #[cfg(not(target_arch = "wasm32"))]
    Binding {
        label: || say!("file-keys"),
        job: || say!("key-files"),
        group: KeyGroup::Files,
        keys: &[(Command(Key::O), |_| send(Request::Open(None))), (Command(Key::Q), |_| Effect::Quit)],
    },
    #[cfg(not(target_arch = "wasm32"))]
    Binding {
        label: || say!("save-key"),
        job: || say!("key-save"),
        group: KeyGroup::Files,
        keys: &[(Command(Key::S), |_| Effect::SaveLesson)],
    },
    #[cfg(not(target_arch = "wasm32"))]
    Binding {
        label: || say!("undo-key"),
        job: || say!("key-undo"),
        group: KeyGroup::Files,
        keys: &[(Command(Key::Z), |_| Effect::UndoEdit)],
    },
    Binding {
        label: || "H",
        job: || say!("key-hide"),
        group: KeyGroup::Presenting,
        keys: &[(Typed("h"), |_| Effect::ToggleOverlay)],
    },
    Binding {
        label: || "?",
        job: || say!("key-help"),
        group: KeyGroup::Choosing,
        keys: &[(Typed("?"), |_| Effect::ToggleHelp)],
    },
];
