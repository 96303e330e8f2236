//! Printed stacks. They are positions, not moves: what tells them apart is that they hold every disc once.

use super::phrases::{Listener, Phrase};
use super::roles::place_among_three;
use super::tokens::{Symbol, Token};
use crate::error::Result;
use crate::puzzle::Rules;

/// The discs on each pillar, largest first, with the smallest disc called 1.
pub(super) type Stacks = Vec<Vec<u32>>;

/// How it is known which stack is on which pillar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// By A, B and C, by numbers, or by words such as source and target.
    Labelled,
    /// The stacks have no labels, and are taken as they come.
    Unlabelled,
    /// The same, but they have labels that mean nothing to us.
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

fn stack_at(tokens: &[Token]) -> Option<Stack> {
    let symbol = |index: usize| tokens.get(index).map(|token| token.symbol);
    let is_word = |index| symbol(index).is_some_and(Symbol::is_word);
    let name = usize::from(
        symbol(0).is_some_and(|it| it.is_word() || matches!(it, Symbol::Letter(_)))
            && symbol(1).is_some_and(Symbol::is_value),
    );
    let label = symbol(name).filter(|it| it.is_value() || it.is_word()).filter(|label| match symbol(name + 1) {
        Some(Symbol::Open(_)) => !label.is_number() && !label.is_word() || name == 1,
        next => next == Some(Symbol::Colon),
    });
    let mut at = if label.is_some() { name + 1 + usize::from(symbol(name + 1) == Some(Symbol::Colon)) } else { 0 };
    let mut depth = 0;
    // As in `deque([3, 2])`.
    at += usize::from(label.is_some() && is_word(at) && matches!(symbol(at + 1), Some(Symbol::Open(_))));
    while matches!(symbol(at), Some(Symbol::Open(_))) && (depth == 0 || label.is_some()) {
        at += 1;
        depth += 1;
    }
    let style = [symbol(0).filter(|_| name == 1), (depth > 0).then(|| tokens[at - 1].symbol)];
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
    (is_closed && (depth > 0 || label.is_some())).then_some(Stack { label, style, discs, length: at })
}

/// The stacks as a position, if there is one for each pillar and they hold all the discs from the smallest up.
fn position(stacks: &[Stack], rules: &Rules) -> Option<(Stacks, Order)> {
    let agree = stacks.windows(2).all(|pair| {
        pair[0].style == pair[1].style
            && match (pair[0].label, pair[1].label) {
                (Some(a), Some(b)) => a != b,
                (a, b) => a == b,
            }
    });
    // `disc: 1, from: 2, to: 3` is a move.
    let is_field = |stack: &Stack| {
        stack.style == [None; 2]
            && stack.discs.len() == 1
            && !matches!(stack.label, Some(Symbol::Letter(b'A'..=b'C') | Symbol::Number(_)))
    };
    if stacks.len() != usize::from(rules.pillars) || !agree || stacks.iter().filter(|stack| is_field(stack)).count() > 1
    {
        return None;
    }
    let mut all: Vec<u32> = stacks.iter().flat_map(|stack| stack.discs.iter().copied()).collect();
    all.sort_unstable();
    let smallest = *all.first().filter(|&&smallest| smallest <= 1)?;
    let copies = u32::from(rules.copies);
    if !(0..).zip(&all).all(|(index, &disc)| disc == smallest + index / copies) {
        return None;
    }
    let has_our_letters = stacks.iter().any(|it| it.label == Some(Symbol::Letter(b'B')));
    let rank = |stack: &Stack| match stack.label? {
        Symbol::Letter(letter) => has_our_letters.then_some(letter.into()),
        Symbol::Number(number) => Some(number as usize),
        word => place_among_three(word).filter(|_| rules.pillars == 3),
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
        while let Some(stack) = stack_at(after).filter(|_| stacks.len() < rules.pillars.into()) {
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
    held: Vec<(u32, Vec<u8>, Vec<Token>)>,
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
        let has_label_or_bracket =
            line.tokens.iter().take(3).any(|it| matches!(it.symbol, Symbol::Colon | Symbol::Open(_)));
        let stack = has_label_or_bracket.then(|| stack_at(line.tokens)).flatten();
        let Some(stack) = stack.filter(|stack| may_be_stack && stack.length == line.tokens.len()) else {
            return self.release(listener).map(|()| false);
        };
        self.stacks.push(stack);
        self.held.push((line.line, line.text.to_vec(), line.tokens.to_vec()));
        if self.stacks.len() == usize::from(rules.pillars) {
            match position(&self.stacks, rules) {
                Some((stacks, order)) => {
                    listener.position(self.held[0].0, stacks, order)?;
                    *self = Self::default();
                }
                None => self.release_first(listener)?,
            }
        }
        Ok(true)
    }

    pub fn release(&mut self, listener: &mut impl Listener) -> Result<()> {
        while !self.held.is_empty() {
            self.release_first(listener)?;
        }
        Ok(())
    }

    fn release_first(&mut self, listener: &mut impl Listener) -> Result<()> {
        let (line, text, tokens) = self.held.remove(0);
        self.stacks.remove(0);
        listener.phrase(Phrase { line, text: &text, tokens: &tokens, is_whole_line: true })
    }
}

/// The disc, and the two pillars, of the one move that leads from one position to the other.
pub(super) fn move_between(before: &Stacks, after: &Stacks) -> Option<(u32, u8, u8)> {
    let mut changed = (0..).zip(before.iter().zip(after)).filter(|(_, (old, new))| old != new);
    let first = changed.next()?;
    let second = changed.next()?;
    let ((from, (full, left)), (to, (under, filled))) =
        if first.1.0.len() > first.1.1.len() { (first, second) } else { (second, first) };
    let is_one_move = changed.next().is_none() && full.len() == left.len() + 1 && filled.len() == under.len() + 1;
    let disc = full.iter().sum::<u32>().checked_sub(left.iter().sum())?;
    (is_one_move && filled.iter().sum::<u32>() == under.iter().sum::<u32>() + disc).then_some((disc, from, to))
}
