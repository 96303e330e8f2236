//! Students' own programs: what to run, what came of it, and the mark. A shell does the running.
//!
//! An `Order` goes to the tracer in `assets/python`, whose `messages` the `Recorder` turns into a `Log`. From that,
//! `moves` finds what the program did to the tower, and `outcome` makes a recording to show and a `Finding`. An
//! `Examination` orders one size after another, and weighs the findings into a `Mark`.

mod departure;
mod examination;
#[cfg(feature = "app")]
mod examples;
mod exercise;
mod failures;
mod messages;
mod moves;
mod order;
mod outcome;
mod recorder;

pub(crate) use examination::{Examination, Mark, USUAL_SIZES, Verdict};
#[cfg(feature = "app")]
pub(crate) use examples::Example;
pub(crate) use exercise::Examiner;
pub(crate) use messages::End;
pub(crate) use order::{Order, USUAL_DISCS, is_python_file, read_source};
pub(crate) use outcome::Outcome;
pub(crate) use recorder::Recorder;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    messages::{Limit, Start},
    order::{MAX_OUTPUT_BYTES, read_source_file},
    recorder::Log,
};
