//! Feeds the parser that `HANOI_PARSER` names.

#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("HANOI_PARSER").expect("HANOI_PARSER is set"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hanoi::fuzz::exercise(&PARSER, bytes));
