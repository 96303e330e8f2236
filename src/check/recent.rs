//! Remembers lines that were exactly one move. Apart from its step numbers, a long list repeats a few hundred lines.

use super::entry::Entry;

const SLOTS: usize = 1024;
const MAX_LENGTH: usize = 96;

/// A number of this many digits is neither a disc nor a pillar, so its value doesn't change how a line is read.
const STEP_DIGITS: std::ops::RangeInclusive<usize> = 4..=9;

/// What else the reading of a line depends on: the brackets that are open, the innermost, and the header in force.
pub(super) type Context = (usize, Option<u8>, u32);

/// A line, with its step number cut out.
pub(super) struct Key<'a> {
    context: Context,
    parts: [&'a [u8]; 2],
    step: Option<u32>,
    slot: usize,
}

impl<'a> Key<'a> {
    pub fn of(line: &'a [u8], context: Context) -> Option<Self> {
        if line.len() > MAX_LENGTH {
            return None;
        }
        let (before, rest) = line.split_at(line.iter().position(u8::is_ascii_digit).unwrap_or(0));
        let (digits, after) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
        let is_step = STEP_DIGITS.contains(&digits.len()) && digits[0] != b'0';
        let step = is_step.then(|| digits.iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0')));
        let parts = if is_step { [before, after] } else { [&[], line] };
        let mix = |hash: u64, more: u64| (hash.rotate_left(23) ^ more).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let (words, tail) = parts[1].as_chunks();
        let tail = tail.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        let hash = words.iter().fold(mix(0, tail), |hash, &word| mix(hash, u64::from_le_bytes(word)));
        Some(Self { context, parts, step, slot: (hash >> 54) as usize % SLOTS })
    }
}

#[derive(Clone)]
struct Known {
    context: Context,
    parts: [Vec<u8>; 2],
    step: Option<u32>,
    entry: Entry,
}

pub(super) struct Recent(Vec<Option<Known>>);

impl Recent {
    pub fn new() -> Self {
        Self(vec![None; SLOTS])
    }

    pub fn get(&self, key: &Key) -> Option<Entry> {
        let known = self.0[key.slot].as_ref()?;
        // The first part is mostly empty. With AVX-512, `==` on an empty `Vec` costs more than the rest of the line.
        let same_text = known.parts[0].iter().eq(key.parts[0]) && known.parts[1] == key.parts[1];
        let same = same_text && known.context == key.context && known.step.is_some() == key.step.is_some();
        let number = if known.entry.number == known.step { key.step } else { known.entry.number };
        same.then_some(Entry { number, ..known.entry })
    }

    pub fn put(&mut self, key: &Key, entry: Entry) {
        self.0[key.slot] =
            Some(Known { context: key.context, parts: key.parts.map(<[u8]>::to_vec), step: key.step, entry });
    }
}
