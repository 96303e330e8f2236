//! The most that a recording ever shows at once, so that its views keep one size from the start to the end.

use std::collections::BTreeMap;

use super::{Recording, Variable};

/// The first calls, and the last, stand for all in the width of a signature.
const CALLS_MEASURED: usize = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct Extent {
    /// The most calls on the stack.
    pub depth: usize,
    /// A call with the longest signature.
    pub widest_call: Option<u32>,
    /// For the file and for each function: each of its variables, with the longest value that it ever has.
    pub variables: Vec<Vec<Variable>>,
}

impl Extent {
    pub fn of(recording: &Recording) -> Self {
        let calls = 1..recording.calls.len() as u32;
        let measured = calls.clone().take(CALLS_MEASURED).chain(calls.last());
        let mut longest = BTreeMap::<(Option<u32>, &str), &Variable>::new();
        for (call, variable) in recording.assignments.all() {
            let variable = &recording.variables[variable as usize];
            let function = (call > 0).then(|| recording.call(call).function);
            let known = longest.entry((function, &variable.name)).or_insert(variable);
            if variable.value.len() > known.value.len() {
                *known = variable;
            }
        }
        let longest = Vec::from_iter(longest);
        let of_each_function = longest.chunk_by(|((one, _), _), ((other, _), _)| one == other);
        Self {
            depth: recording.calls.iter().map(|call| usize::from(call.depth)).max().unwrap_or(0),
            widest_call: measured.max_by_key(|&call| recording.signature(call).len()),
            variables: of_each_function
                .map(|own| own.iter().map(|&(_, variable)| variable.clone()).collect())
                .collect(),
        }
    }
}
