//! The programs that the editor offers.

use std::sync::Arc;

use crate::explain::code::python_function;
use crate::scenario::{PuzzleSettings, Scenario, Settings};
use crate::text::named_values;

named_values! {
    Example {
        Hanoi = "hanoi",
        Counting = "counting",
        Factorial = "factorial",
        Fibonacci = "fibonacci",
    }
}

impl Example {
    /// The textbook's function is the one for this puzzle's variant.
    pub fn source(self, puzzle: &PuzzleSettings) -> Arc<str> {
        match self {
            Self::Hanoi => {
                let puzzle = PuzzleSettings { discs: Some(super::USUAL_DISCS), ..puzzle.clone() };
                let own = Scenario::new(Settings { puzzle, ..Settings::default() });
                let textbook = own.ok().filter(|scenario| scenario.textbook().is_some());
                textbook.map_or_else(
                    || self.source(&PuzzleSettings::default()),
                    |scenario| python_function(&scenario).into(),
                )
            }
            Self::Counting => include_str!("../../assets/python/examples/counting.py").into(),
            Self::Factorial => include_str!("../../assets/python/examples/factorial.py").into(),
            Self::Fibonacci => include_str!("../../assets/python/examples/fibonacci.py").into(),
        }
    }
}
