//! Printed stacks. They are positions, not moves: what tells them apart is that they hold every disc once.

use super::phrases::{Listener, Phrase};
use super::roles::place_among_three;
use super::tokens::{Symbol, Token};
use crate::error::Result;
use crate::puzzle::Rules;

/// The discs on each pillar, largest first, with the smallest disc called 1.
pub(super) type Stacks = Vec<Vec<u32>>;

/// In a line that is one stack, a colon or an opening bracket comes within this many tokens, as in `Peg 1:`.
const LONGEST_OPENING: usize = 3;

/// How it is known which stack is on which pillar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// By A, B and C, by numbers, or by words such as source and target.
    Labelled,
    /// The stacks have no labels, and are taken as they come.
    Unlabelled,
    /// The stacks have labels that mean nothing to us, and are taken as they come.
    UnknownLabels,
}

/// `Peg 1: [3, 2]`, `A: 3 2` or `[3, 2]`.
struct Stack {
    label: Option<Symbol>,
    /// The word before the label, and the bracket. The stacks of one position agree in these.
    style: [Option<Symbol>; 2],
    discs: Vec<u32>,
    /// How many tokens it takes.
    length: usize,
}

impl Stack {
    /// Whether two stacks are written alike, with different labels or with none.
    fn agrees_with(&self, other: &Self) -> bool {
        let labels_fit = match (self.label, other.label) {
            (Some(a), Some(b)) => a != b,
            (a, b) => a == b,
        };
        self.style == other.style && labels_fit
    }

    /// Whether it may be a field of a move, as each part of `disc: 1, from: 2, to: 3` is.
    fn may_be_field(&self) -> bool {
        let names_a_pillar = matches!(self.label, Some(Symbol::Letter(b'A'..=b'C') | Symbol::Number(_)));
        let is_bare_number = self.style == [None; 2] && self.discs.len() == 1;
        is_bare_number && !names_a_pillar
    }
}

/// The stack with which the tokens begin, if they begin with one.
fn stack_at(tokens: &[Token]) -> Option<Stack> {
    let symbol = |index: usize| tokens.get(index).map(|token| token.symbol);
    let is_word = |index| symbol(index).is_some_and(Symbol::is_word);
    let opens = |index| symbol(index).is_some_and(Symbol::is_opening_bracket);

    // The prefix is the `Peg` of `Peg 1`.
    let starts_with_word = matches!(symbol(0), Some(Symbol::Word(_) | Symbol::Letter(_)));
    let has_prefix = starts_with_word && symbol(1).is_some_and(Symbol::is_value);
    let prefix = if has_prefix { symbol(0) } else { None };
    let label_at = usize::from(has_prefix);
    let has_colon = symbol(label_at + 1) == Some(Symbol::Colon);
    let label = symbol(label_at).filter(|label| label.is_value() || label.is_word()).filter(|label| {
        let needs_no_colon = has_prefix || matches!(label, Symbol::Letter(_) | Symbol::Name(_));
        has_colon || needs_no_colon && opens(label_at + 1)
    });
    let mut at = if label.is_some() { label_at + 1 + usize::from(has_colon) } else { 0 };

    // As in `deque([3, 2])`.
    let has_type_name = label.is_some() && is_word(at) && opens(at + 1);
    at += usize::from(has_type_name);
    // Only a stack with a label may stand in several brackets.
    let mut depth = 0;
    while opens(at) && (depth == 0 || label.is_some()) {
        at += 1;
        depth += 1;
    }
    let style = [prefix, (depth > 0).then(|| tokens[at - 1].symbol)];

    let mut discs = Vec::new();
    loop {
        match symbol(at) {
            Some(Symbol::Number(disc)) if depth > 0 || symbol(at + 1) != Some(Symbol::Colon) => discs.push(disc),
            Some(Symbol::Separator(_)) => {}
            _ => break,
        }
        at += 1;
    }
    let is_closed = (at..at + depth).all(|index| symbol(index) == Some(Symbol::Close));
    at += depth;
    at += usize::from(matches!(symbol(at), Some(Symbol::Separator(_))));
    let has_bracket_or_label = depth > 0 || label.is_some();
    (is_closed && has_bracket_or_label).then_some(Stack { label, style, discs, length: at })
}

/// The stacks as a position, if there is one for each pillar and they hold all the discs from the smallest up.
fn position(stacks: &[Stack], rules: &Rules) -> Option<(Stacks, Order)> {
    let has_one_per_pillar = stacks.len() == usize::from(rules.pillars);
    let agree = stacks.windows(2).all(|pair| pair[0].agrees_with(&pair[1]));
    let is_a_move = stacks.iter().filter(|stack| stack.may_be_field()).count() > 1;
    if !has_one_per_pillar || !agree || is_a_move {
        return None;
    }
    let mut all: Vec<u32> = stacks.iter().flat_map(|stack| stack.discs.iter().copied()).collect();
    all.sort_unstable();
    let smallest = *all.first().filter(|&&smallest| smallest <= 1)?;
    let copies = u32::from(rules.copies);
    let has_every_disc = (0..).zip(&all).all(|(index, &disc)| disc == smallest + index / copies);
    if !has_every_disc {
        return None;
    }
    let has_our_letters = stacks.iter().any(|stack| stack.label == Some(Symbol::Letter(b'B')));
    let rank = |stack: &Stack| match stack.label? {
        Symbol::Letter(letter) => has_our_letters.then_some(letter.into()),
        Symbol::Number(number) => Some(number as usize),
        word if rules.pillars == 3 => place_among_three(word),
        _ => None,
    };
    let mut in_order: Vec<_> = stacks.iter().collect();
    let order = match stacks[0].label {
        None => Order::Unlabelled,
        Some(_) if stacks.iter().any(|stack| rank(stack).is_none()) => Order::UnknownLabels,
        Some(_) => {
            in_order.sort_by_key(|stack| rank(stack));
            Order::Labelled
        }
    };
    let largest_first = |stack: &Stack| {
        let mut discs: Vec<u32> = stack.discs.iter().map(|disc| disc + 1 - smallest).collect();
        discs.sort_unstable_by(|a, b| b.cmp(a));
        discs
    };
    Some((in_order.into_iter().map(largest_first).collect(), order))
}

/// The positions in a line. Its other tokens go to `rest`.
pub(super) fn extract(mut tokens: &[Token], rules: &Rules, rest: &mut Vec<Token>) -> Vec<(Stacks, Order)> {
    let mut positions = Vec::new();
    while let [first, others @ ..] = tokens {
        let mut stacks = Vec::new();
        let mut after = tokens;
        while stacks.len() < usize::from(rules.pillars)
            && let Some(stack) = stack_at(after)
        {
            after = &after[stack.length..];
            stacks.push(stack);
        }
        match position(&stacks, rules) {
            Some(position) => {
                positions.push(position);
                tokens = after;
            }
            None => {
                rest.push(*first);
                tokens = others;
            }
        }
    }
    positions
}

/// Holds back lines that are each one stack, until it is known whether they make a position.
#[derive(Default)]
pub(super) struct Lines {
    stacks: Vec<Stack>,
    held: Vec<HeldLine>,
}

struct HeldLine {
    line: u32,
    text: Vec<u8>,
    tokens: Vec<Token>,
}

impl Lines {
    /// Says whether the line was taken.
    pub fn take(
        &mut self,
        line: Phrase,
        may_be_stack: bool,
        rules: &Rules,
        listener: &mut impl Listener,
    ) -> Result<bool> {
        let has_label_or_bracket = line
            .tokens
            .iter()
            .take(LONGEST_OPENING)
            .any(|token| matches!(token.symbol, Symbol::Colon | Symbol::Open(_)));
        let stack = has_label_or_bracket.then(|| stack_at(line.tokens)).flatten();
        let Some(stack) = stack.filter(|stack| may_be_stack && stack.length == line.tokens.len()) else {
            self.release(listener)?;
            return Ok(false);
        };
        self.stacks.push(stack);
        self.held.push(HeldLine { line: line.line, text: line.text.to_vec(), tokens: line.tokens.to_vec() });
        if self.stacks.len() == usize::from(rules.pillars) {
            match position(&self.stacks, rules) {
                Some((stacks, order)) => {
                    listener.position(self.held[0].line, stacks, order)?;
                    *self = Self::default();
                }
                None => self.release_first(listener)?,
            }
        }
        Ok(true)
    }

    /// Hands on the lines that are held back as ordinary phrases.
    pub fn release(&mut self, listener: &mut impl Listener) -> Result<()> {
        while !self.held.is_empty() {
            self.release_first(listener)?;
        }
        Ok(())
    }

    fn release_first(&mut self, listener: &mut impl Listener) -> Result<()> {
        let HeldLine { line, text, tokens } = self.held.remove(0);
        self.stacks.remove(0);
        listener.phrase(Phrase { line, text: &text, tokens: &tokens, is_whole_line: true })
    }
}

/// A move that was worked out from two positions. The pillars are indexes into their [`Stacks`].
pub(super) struct StackMove {
    pub disc: u32,
    pub from: u8,
    pub to: u8,
}

/// The one move that leads from one position to the other.
pub(super) fn move_between(before: &Stacks, after: &Stacks) -> Option<StackMove> {
    let mut changed = (0..).zip(before.iter().zip(after)).filter(|(_, (old, new))| old != new);
    let first = changed.next()?;
    let second = changed.next()?;
    let (_, (first_before, first_after)) = first;
    let first_has_shrunk = first_before.len() > first_after.len();
    let (source, target) = if first_has_shrunk { (first, second) } else { (second, first) };
    let (from, (source_before, source_after)) = source;
    let (to, (target_before, target_after)) = target;
    let has_lost_one = source_before.len() == source_after.len() + 1;
    let has_gained_one = target_after.len() == target_before.len() + 1;
    let is_one_move = changed.next().is_none() && has_lost_one && has_gained_one;
    let sum = |stack: &[u32]| stack.iter().sum::<u32>();
    let disc = sum(source_before).checked_sub(sum(source_after))?;
    (is_one_move && sum(target_after) == sum(target_before) + disc).then_some(StackMove { disc, from, to })
}
