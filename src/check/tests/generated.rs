//! Right and wrong lists in layouts made at random, against a referee that shares no code with the product.

use fastrand::Rng;

use super::super::Verdict;
use super::judge;

/// A disc, and two pillars from 0.
pub(super) type Step = (u8, usize, usize);

pub(super) fn solve(discs: u8, from: usize, to: usize, steps: &mut Vec<Step>) {
    if discs > 0 {
        solve(discs - 1, from, 3 - from - to, steps);
        steps.push((discs, from, to));
        solve(discs - 1, 3 - from - to, to, steps);
    }
}

/// The verdict, the number of legal moves, and the stacks after each.
pub(super) fn referee(discs: u8, steps: &[Step], names_discs: bool) -> (Verdict, usize, Vec<[Vec<u8>; 3]>) {
    let mut stacks = [(1..=discs).rev().collect(), Vec::new(), Vec::new()];
    let mut seen = Vec::new();
    for &(named, from, to) in steps {
        match stacks[from].last().copied() {
            Some(disc) if stacks[to].last().is_none_or(|&under| under > disc) && (disc == named || !names_discs) => {
                stacks[from].pop();
                stacks[to].push(disc);
                seen.push(stacks.clone());
            }
            _ => return (Verdict::Illegal, seen.len(), seen),
        }
    }
    let verdict = match (stacks[2].len() == usize::from(discs), steps.len() + 1 == 1 << discs) {
        (true, true) => Verdict::Optimal,
        (true, false) => Verdict::Solved,
        (false, _) => Verdict::Unfinished,
    };
    (verdict, seen.len(), seen)
}

pub(super) fn pick<T: Copy>(random: &mut Rng, items: &[T]) -> T {
    items[random.usize(..items.len())]
}

/// A word of no language.
pub(super) fn word(random: &mut Rng) -> String {
    let syllables = pick(random, &[["ku", "lim", "pra", "ws"], ["жи", "ла", "мон", "ту"], ["移", "動", "塔", "第"]]);
    (0..random.usize(2..4)).map(|_| pick(random, &syllables)).collect()
}

/// `#` is the step, `@` the disc, `<` the source, `!` the target, `~` the third pillar and `?` a word of no language.
pub(super) const WORDINGS: [&str; 16] = [
    "Move disc @ from < to !",
    "move disk @ from peg < to peg !.",
    "Disk @ goes to ! from <",
    "< → !",
    "< → ! (disc @)",
    "< !",
    "@ < !",
    "<,!",
    "(<, !)",
    "[@, <, !],",
    "? @ ? < ? !",
    "? ? < ? ! ?",
    "Move from < to ! using ~",
    r#"{"disk": @, "from": "<", "to": "!"}"#,
    "- disk: @\n  from: <\n  to: !",
    "**Disk @**: < → !",
];
const PREFIXES: [&str; 9] = ["", "", "", "#. ", "Step #: ", "[#/99] ", "[1] ", "12:30:00 INFO ", "? #: "];
pub(super) const NAMES: [[&str; 3]; 10] = [
    ["A", "B", "C"],
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["T1", "T2", "T3"],
    ["left", "middle", "right"],
    ["src", "tmp", "dst"],
    ["uno", "dos", "tres"],
];
const BEFORE: [&str; 6] =
    ["", "", "Enter the number of disks: $\n", "Moving the tower from < to !\n", "Tower of Hanoi\n=====\n", "n = $\n"];
const AFTER: [&str; 5] = ["", "", "Done!\n", "Total moves: #\nTime: 0.004 s\n", "All $ disks are on !\n"];

#[test]
fn no_false_verdict_in_ten_thousand_layouts() {
    let mut random = Rng::with_seed(13);
    let mut refused = Vec::new();
    let mut wrong = Vec::new();
    for _ in 0..10_000 {
        let discs = random.u8(3..=5);
        let mut steps = Vec::new();
        solve(discs, 0, 2, &mut steps);
        let names = pick(&mut random, &NAMES);
        let wording = pick(&mut random, &WORDINGS);
        let prefix = if wording.contains('\n') { "" } else { pick(&mut random, &PREFIXES) };
        let index = random.usize(1..steps.len());
        let (disc, from, to) = steps[index];
        match random.u8(..8) {
            0 => steps[index] = (disc, from, 3 - from - to),
            1 => steps[index] = (disc, to, from),
            2 => steps[index] = (disc % discs + 1, from, to),
            3 => _ = steps.remove(index),
            4 => steps.splice(..1, [(1, 0, 3 - steps[0].2), (1, 3 - steps[0].2, steps[0].2)]).for_each(drop),
            _ => {}
        }
        let (verdict, legal, positions) = referee(discs, &steps, wording.contains('@'));

        let mut template = format!("{prefix}{wording}\n");
        while template.contains('?') {
            template = template.replacen('?', &word(&mut random), 1);
        }
        let fill = |text: &str, number: usize, (disc, from, to): Step| {
            let text = text.replace('#', &number.to_string()).replace('@', &disc.to_string());
            let text = text.replace('$', &discs.to_string()).replace('~', names[3 - from - to]);
            text.replace("Done!", "Done").replace('<', names[from]).replace('!', names[to])
        };
        let mut list = fill(pick(&mut random, &BEFORE), 0, (0, 0, 2));
        let stack_style = random.u8(..8);
        for (index, &step) in steps.iter().enumerate() {
            list += &fill(&template, index + 1, step);
            match (stack_style, positions.get(index)) {
                (0, Some(stacks)) => list += &format!("{stacks:?}\n"),
                (1, Some(stacks)) => {
                    list.extend(names.iter().zip(stacks).map(|(name, it)| format!("{name}: {it:?}\n")))
                }
                (2, _) => list += "----------\n",
                _ => {}
            }
        }
        list += &fill(pick(&mut random, &AFTER), steps.len(), (0, 0, 2));

        match judge(&format!("discs={discs}"), &list) {
            Ok(report) if (report.verdict(), report.moves) == (verdict, legal as u128) => {}
            Ok(report) => wrong.push(format!("{list}=> {}, not {verdict:?} after {legal}", report.headline())),
            Err(error) => refused.push(format!("{list}=> {error}")),
        }
    }
    for (what, cases) in [("misjudged", &mut wrong), ("refused", &mut refused)] {
        cases.sort_by_key(String::len);
        let shown: Vec<_> = cases.iter().step_by(cases.len() / 6 + 1).cloned().collect();
        assert!(cases.is_empty(), "{} were {what}:\n{}", cases.len(), shown.join("\n\n"));
    }
}
