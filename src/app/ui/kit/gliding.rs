//! Turns one typeset text into another. The terms that they share glide to their new places, and only the rest fades.

use bevy::math::FloatExt;

use super::typeset::{Item, ItemShape};
use crate::scenario::smooth;

/// As parts of the time: when what is left behind has faded out, and when what is new begins to fade in. By then the
/// terms that travel have all but arrived, and have made room for it.
const FADED_OUT: f32 = 0.35;
const FADES_IN: f32 = 0.68;
const ARRIVED: f32 = 0.8;

/// What becomes of the items of the old text that the new one does not have.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Leftovers {
    Fade,
    /// The old text stays on screen, and is drawn by itself.
    Stay,
}

/// The items at a `time` from 0 to 1.
pub(crate) fn between(old: &[Item], new: &[Item], time: f32, leftovers: Leftovers) -> Vec<Item> {
    let is_unchanged = old.len() == new.len() && old.iter().zip(new).all(|(a, b)| are_alike(a, b));
    let sources = if is_unchanged { (0..new.len()).map(Some).collect() } else { sources(old, new) };
    let faded = |item: &Item, opacity: f32| {
        (opacity > 0.0).then(|| Item { colour: item.colour.gamma_multiply(opacity), ..item.clone() })
    };
    let is_left = |&(index, _): &(usize, &Item)| leftovers == Leftovers::Fade && !sources.contains(&Some(index));
    let leaving = old.iter().enumerate().filter(is_left).map(|(_, item)| faded(item, 1.0 - smooth(time / FADED_OUT)));
    let coming = new.iter().zip(&sources).map(|(item, source)| match source {
        Some(source) => Some(on_the_way(&old[*source], item, smooth(time / ARRIVED))),
        None => faded(item, smooth((time - FADES_IN) / (1.0 - FADES_IN))),
    });
    leaving.chain(coming).flatten().collect()
}

fn on_the_way(old: &Item, new: &Item, part: f32) -> Item {
    let mix = |from: [f32; 2], to: [f32; 2]| [0, 1].map(|axis| from[axis].lerp(to[axis], part));
    let mut item = Item { at: mix(old.at, new.at), colour: old.colour.lerp_to_gamma(new.colour, part), ..new.clone() };
    match (&old.shape, &mut item.shape) {
        (ItemShape::Text { size: old_size, .. }, ItemShape::Text { size, .. }) => *size = old_size.lerp(*size, part),
        (ItemShape::Outline { contours: old_contours, .. }, ItemShape::Outline { contours, .. }) => {
            for (old_point, point) in old_contours.iter().flatten().zip(contours.iter_mut().flatten()) {
                *point = mix(*old_point, *point);
            }
        }
        _ => {}
    }
    item
}

fn are_alike(a: &Item, b: &Item) -> bool {
    match (&a.shape, &b.shape) {
        (ItemShape::Text { text, face, .. }, ItemShape::Text { text: other, face: other_face, .. }) => {
            text == other && face == other_face
        }
        (ItemShape::Outline { contours, .. }, ItemShape::Outline { contours: others, .. }) => {
            contours.iter().map(Vec::len).eq(others.iter().map(Vec::len))
        }
        _ => false,
    }
}

/// A stretch of items that two texts have in common.
#[derive(Clone, Copy)]
struct Shared {
    old: usize,
    new: usize,
    length: usize,
}

/// For each new item, the old one that it comes from. The longest shared stretch is paired first, so that a term
/// travels in one piece. Of two that are as long, the one that has less far to go wins.
fn sources(old: &[Item], new: &[Item]) -> Vec<Option<usize>> {
    let distance = |run: &Shared| (old[run.old].at[0] - new[run.new].at[0]).abs();
    let mut runs = shared_stretches(old, new);
    runs.retain(|run| run.length > 1 || is_same_sign(old, new, run));
    runs.sort_by(|a, b| b.length.cmp(&a.length).then(distance(a).total_cmp(&distance(b))));
    let mut sources = vec![None; new.len()];
    let mut is_taken = vec![false; old.len()];
    for run in runs {
        let pairs = (0..run.length).map(|step| (run.old + step, run.new + step));
        if pairs.clone().all(|(from, to)| !is_taken[from] && sources[to].is_none()) {
            for (from, to) in pairs {
                is_taken[from] = true;
                sources[to] = Some(from);
            }
        }
    }
    sources
}

/// Whether a lone sign is the same one in both texts. The 1 of an exponent is not that of the sum, unless it is the only 1.
fn is_same_sign(old: &[Item], new: &[Item], run: &Shared) -> bool {
    let size = |item: &Item| if let ItemShape::Text { size, .. } = item.shape { size } else { 0.0 };
    let is_small =
        |items: &[Item], index: usize| size(&items[index]) < 0.8 * items.iter().map(size).fold(0.0, f32::max);
    let is_alone = |items: &[Item]| items.iter().filter(|item| are_alike(item, &new[run.new])).count() == 1;
    is_small(old, run.old) == is_small(new, run.new) || (is_alone(old) && is_alone(new))
}

/// How many items there are in the longest stretch that both have.
pub(crate) fn longest_shared(old: &[Item], new: &[Item]) -> usize {
    shared_stretches(old, new).iter().map(|run| run.length).max().unwrap_or(0)
}

/// For each pair of items that are alike: the longest stretch that begins with them, and the longest that ends with them.
fn shared_stretches(old: &[Item], new: &[Item]) -> Vec<Shared> {
    let is_alike = |from: usize, to: usize| old.get(from).zip(new.get(to)).is_some_and(|(a, b)| are_alike(a, b));
    let mut runs = Vec::new();
    for (from, to) in (0..old.len()).flat_map(|from| (0..new.len()).map(move |to| (from, to))) {
        let goes_on = from > 0 && to > 0 && is_alike(from - 1, to - 1);
        let length = if goes_on { 0 } else { (0..).take_while(|step| is_alike(from + step, to + step)).count() };
        runs.extend((1..=length).map(|length| Shared { old: from, new: to, length }));
        runs.extend((1..length).map(|step| Shared { old: from + step, new: to + step, length: length - step }));
    }
    runs
}
