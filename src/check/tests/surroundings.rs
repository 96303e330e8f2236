//! The rule that a failing verdict needs a reading with no doubt in it. The moves here are always right, and only what
//! is round them is damaged, so every list must be called optimal or be refused.

use fastrand::Rng;

use super::super::{ListLayout, Verdict};
use super::generated::{NAMES, Step, WORDINGS, pick, referee, solve, word};
use super::{judge, said, told, written};

/// `$` is the number of discs; `<`, `~` and `!` are the pillars.
const PROMPTS: [&str; 16] = [
    "Number of disks: ",
    "Enter n: ",
    "n = ",
    "n? ",
    "How many discs? ",
    "How many rings",
    "> ",
    "请给出层数：",
    "Введите количество дисков: ",
    "Enter the number of disks (1-10): ",
    "Enter a number from 1 to 8: ",
    "Choose up to 10 disks: ",
    "Disks: Source: Target: ",
    "Number of disks: $",
    "Out[1]= ",
    "me@lab:~/hw3$ ",
];
const HEADINGS: [&str; 16] = [
    "Tower of Hanoi",
    "Moving $ disks from < to !",
    "Moving the tower from < to ! using ~",
    "Solution for $ disks: < -> !",
    "Move disc $ from < to !",
    "< → !",
    "< ~ !",
    "$ < !",
    "$ < ~ !",
    "hanoi($, <, !, ~)",
    "Pegs: <, ~, !",
    "Start: <\nGoal: !",
    "Assignment 2, part 1",
    "2024-01-02 03:01",
    "$\n7",
    "```",
];
const ENDINGS: [&str; 12] = [
    "Done",
    "done",
    "Total: 7",
    "All $ disks went from < to !.",
    "\nIn short: < → !",
    "\n< !",
    "Moved the tower from < to ! in 7 moves",
    "< ~ !",
    "Press 1 to play again or 2 to quit",
    "Process finished with exit code 0",
    "real 0m0.002s\nuser 0m0.001s",
    "```",
];
const MARKUP: [(&str, &str); 10] = [
    ("**", "**"),
    ("    ", "  "),
    ("\t", ""),
    ("- ", ""),
    ("> ", ""),
    ("<li>", "</li>"),
    ("", "<br>"),
    ("| ", " |"),
    ("", "  # the largest"),
    ("\x1b[1m", "\x1b[0m"),
];

fn fill(text: &str, discs: u8, names: [&str; 3], (disc, from, to): Step) -> String {
    let part = |character| match character {
        '$' => discs.to_string(),
        '@' => disc.to_string(),
        '<' => names[from].into(),
        '!' => names[to].into(),
        '~' => names[3 - from - to].into(),
        other => other.to_string(),
    };
    text.chars().map(part).collect()
}

/// Judges with the number of discs and without, and says how many of those verdicts were given.
fn count_verdicts(discs: u8, list: &str, false_verdicts: &mut Vec<String>) -> usize {
    let reports = [format!("discs={discs}"), String::new()].map(|query| judge(&query, list).ok());
    for report in reports.iter().flatten() {
        if (report.verdict(), report.puzzle.rules.sizes) != (Verdict::Optimal, discs) {
            false_verdicts.push(format!("{list}\n=> {} (inferred: {})", report.headline(), report.discs_inferred));
        }
    }
    reports.iter().flatten().count()
}

fn assert_none(mut false_verdicts: Vec<String>) {
    false_verdicts.sort_by_key(String::len);
    let shown = Vec::from_iter(false_verdicts.iter().step_by(false_verdicts.len() / 14 + 1).cloned());
    assert!(false_verdicts.is_empty(), "{} false verdicts:\n{}", false_verdicts.len(), shown.join("\n\n"));
}

#[test]
fn a_right_list_never_fails_whatever_surrounds_it() {
    const LISTS: usize = 4000;
    let mut random = Rng::with_seed(25);
    let mut false_verdicts = Vec::new();
    let mut verdicts = 0;
    for _ in 0..LISTS {
        let discs = random.u8(2..=4);
        let mut steps = Vec::new();
        solve(discs, 0, 2, &mut steps);
        let names = pick(&mut random, &NAMES);
        let mut wording = pick(&mut random, &WORDINGS).to_owned();
        while wording.contains('?') {
            wording = wording.replacen('?', &word(&mut random), 1);
        }
        let mut lines = Vec::from_iter(steps.iter().map(|&step| fill(&wording, discs, names, step) + "\n"));
        let mut before = String::new();
        let mut after = String::new();
        let whole_trip = |text| fill(text, discs, names, (discs, 0, 2));
        for _ in 0..random.usize(1..=3) {
            let index = random.usize(..lines.len());
            let (open, close) = pick(&mut random, &MARKUP);
            let marked = |line: &String| format!("{open}{}{close}\n", line.trim_end());
            match random.u8(..8) {
                0 | 1 => before += &whole_trip(pick(&mut random, &PROMPTS)),
                2 | 3 => before.insert_str(0, &(whole_trip(pick(&mut random, &HEADINGS)) + "\n")),
                4 => after += &(whole_trip(pick(&mut random, &ENDINGS)) + "\n"),
                5 => lines[index] = marked(&lines[index]),
                6 => lines = lines.iter().map(marked).collect(),
                _ => lines[index] += pick(&mut random, &["\n", "-----\n", "Page 1 of 2\n", "Now the other half:\n"]),
            }
        }
        verdicts += count_verdicts(discs, &(before + &lines.concat() + &after), &mut false_verdicts);
    }
    assert_none(false_verdicts);
    assert!(verdicts * 10 > 2 * LISTS * 8, "only {verdicts} verdicts were given");
}

fn stack_as_text(stack: &[u8], discs: u8, style: u8) -> String {
    let mut sizes = Vec::from_iter(stack.iter().map(u8::to_string));
    match style % 4 {
        1 => sizes.resize(discs.into(), "0".into()),
        2 => sizes.resize(discs.into(), "-".into()),
        3 => sizes = stack.iter().map(|size| (discs + 1 - size).to_string()).collect(),
        _ => {}
    }
    if style / 4 % 2 == 1 {
        sizes.reverse();
    }
    match style / 8 {
        0 => sizes.join(" "),
        1 => sizes.join(","),
        2 => format!("[{}]", sizes.join(", ")),
        3 => sizes.concat(),
        4 => format!("{:?}", Vec::from_iter(sizes.iter().map(|size| format!("Disk {size}")))),
        _ => stack.len().to_string(),
    }
}

fn drawn_upright(stacks: &[Vec<u8>; 3], discs: u8, gap: &str) -> String {
    let row = |level: usize| stacks.each_ref().map(|stack| stack.get(level).map_or(gap.into(), u8::to_string));
    Vec::from_iter((0..discs.into()).rev().map(|level| row(level).join(" "))).join("\n")
}

#[test]
fn right_stacks_never_fail_however_they_are_printed() {
    const LABELS: [[&str; 3]; 9] = [
        ["", "", ""],
        ["A: ", "B: ", "C: "],
        ["A ", "B ", "C "],
        ["1: ", "2: ", "3: "],
        ["Peg 0 = ", "Peg 1 = ", "Peg 2 = "],
        ["Socle 1", "Socle 2", "Socle 3"],
        ["Source: ", "Helper: ", "Dest: "],
        ["S: ", "A: ", "D: "],
        ["uno -> ", "dos -> ", "tres -> "],
    ];
    let mut random = Rng::with_seed(26);
    let mut false_verdicts = Vec::new();
    let mut verdicts = 0;
    for _ in 0..3000 {
        let discs = random.u8(2..=4);
        let mut steps = Vec::new();
        solve(discs, 0, 2, &mut steps);
        let mut positions = referee(discs, &steps, true).2;
        if random.bool() {
            positions.insert(0, [(1..=discs).rev().collect(), Vec::new(), Vec::new()]);
        }
        let labels = pick(&mut random, &LABELS);
        let style = random.u8(..48);
        let order = pick(&mut random, &[[0, 1, 2], [0, 1, 2], [0, 2, 1]]);
        let between_stacks = pick(&mut random, &["\n", "\n", "  ", " | ", ", "]);
        let after_position = pick(&mut random, &["\n", "\n\n", "\n-----\n", "\nA B C\n"]);
        let gap = (random.u8(..8) == 0).then(|| pick(&mut random, &["0", "|", "."]));
        let mut list = pick(&mut random, &["", "", "Disks: ", "From tower A to tower C\n"]).to_owned();
        for stacks in &positions {
            let stack = |pillar: usize| labels[pillar].to_owned() + &stack_as_text(&stacks[pillar], discs, style);
            list += &gap.map_or_else(|| order.map(stack).join(between_stacks), |gap| drawn_upright(stacks, discs, gap));
            list += after_position;
        }
        verdicts += count_verdicts(discs, &list, &mut false_verdicts);
    }
    assert_none(false_verdicts);
    assert!(verdicts > 0);
}

#[test]
fn a_prompt_does_not_hide_the_first_move() {
    for prompt in ["Number of disks: ", "n? ", "请给出层数：", "Enter n (1-10): ", "Title\n\nHow many rings"] {
        for wording in ["Move disk $@ from $F to $T", "$1 --> $8", "($F, $T)", "$@ $1 $8"] {
            let list = prompt.to_owned() + &written(wording, "\n");
            assert_eq!([said("discs=3", &list), said("", &list)], ["optimal: 7 moves"; 2], "{list}");
        }
    }
    assert_eq!(said("discs=1", "Number of disks: Move disk 1 from A to C"), "optimal: 1 move");
    let wrong = "Number of disks: Move disk 1 from A to C\nMove disk 2 from A to C\nMove disk 1 from C to B";
    assert_eq!(said("discs=3", wrong), "illegal at line 2, move 2: disc 2 cannot go on disc 1");

    let layout = ListLayout { pattern: Some("{from} then {to}".into()), ..ListLayout::default() };
    let refusal = told("discs=3", &format!("Disks: {}", written("$F then $T", "\n")), &layout);
    assert!(refusal.contains("line 1 may hold a move"), "{refusal}");
}

#[test]
fn words_for_source_spare_and_goal_are_honoured() {
    let named = |list: &str, [a, b, c]: [&str; 3]| list.replace("<A>", a).replace("<B>", b).replace("<C>", c);
    let right = written("$@: <$F> -> <$T>", "\n");
    for [source, spare, goal] in [
        ["origen", "auxiliar", "destino"],
        ["Origem", "Auxiliar", "Destino"],
        ["départ", "intermédiaire", "arrivée"],
        ["START", "HILFE", "ZIEL"],
        ["partenza", "appoggio", "arrivo"],
        ["Исходный", "Вспомогательный", "Целевой"],
        ["源柱", "辅柱", "目柱"],
        ["origen", "centro", "destino"],
    ] {
        assert_eq!(said("discs=3", named(&right, [source, spare, goal])), "optimal: 7 moves", "{source}");
        assert_eq!(said("discs=3", named(&right, [source, goal, spare])), "unfinished: 7 moves, and 7 remaining");
    }
    assert_eq!(said("discs=3", named(&right, ["uno", "dos", "tres"])), "optimal: 7 moves, if the goal is 'tres'");
    assert!(said("discs=3&to=B", named(&right, ["src", "tmp", "dst"])).contains("add --names"));
    assert!(said("discs=3", named(&right, ["A", "B", "Z"])).contains("add --names"));

    let stacks = |[a, b, c]: [&str; 3]| format!("{a}: [1] {b}: [] {c}: []\n{a}: [] {b}: [1] {c}: []");
    assert_eq!(said("discs=1", stacks(["Source", "Target", "Spare"])), "optimal: 1 move");
    assert!(said("discs=1", stacks(["Source", "Spare", "Target"])).starts_with("unfinished"));
    assert!(said("discs=1", stacks(["uno", "dos", "tres"])).contains("which of the stacks is the goal"));
}

#[test]
fn discs_may_have_numbers_of_their_own() {
    let widths = written("Move disk $@0 from $F to $T", "\n");
    assert!(said("discs=3", widths).contains("the discs have other numbers"));
}

#[test]
fn a_program_is_not_its_output() {
    for source in [
        "def hanoi(n, a, b, c):\n    print('Move disk 1 from A to C')\nhanoi(3, 'A', 'C', 'B')",
        "#include <stdio.h>\nint main() { hanoi(3, 'A', 'C', 'B'); }",
        "class Towers {\n  static void solve(int n, char a, char c) {\n    solve(3, 'A', 'C');\n  }\n}",
        "const hanoi = (n, a, b, c) => n && [a, c];\nhanoi(3, 'A', 'C', 'B');",
        "hanoi :: Int -> a -> a -> a -> [(a, a)]\nhanoi 0 _ _ _ = []",
        "(define (hanoi n a b c)\n  (hanoi (- n 1) a c b))",
        "move(N, A, B, C) :-\n  move(M, A, C, B).",
    ] {
        for query in ["discs=3", "discs=1", ""] {
            assert!(said(query, source).starts_with("this is a program, not its output"), "{source}");
        }
    }
}

#[test]
fn moves_in_other_words_get_no_verdict() {
    let mut false_verdicts = Vec::new();
    for odd in ["Move the big disk to !", "Put @ on !", "Now the biggest one", "Move disk {n} from {a} to {c}"] {
        for (discs, base_case_is_odd) in [(2, false), (3, false), (3, true), (4, true), (15, false)] {
            let mut steps = Vec::new();
            solve(discs, 0, 2, &mut steps);
            let line = |step: Step| {
                let wording = if (step.0 == 1) == base_case_is_odd { odd } else { "Move disk @ from < to !" };
                fill(wording, discs, ["A", "B", "C"], step) + "\n"
            };
            let list = String::from_iter(steps.into_iter().map(line));
            count_verdicts(discs, &list, &mut false_verdicts);
            let layout =
                ListLayout { pattern: Some("Move disk {disc} from {from} to {to}".into()), ..Default::default() };
            if !odd.contains('{') {
                let verdict = told(&format!("discs={discs}"), &list, &layout);
                assert!(verdict.starts_with("the layout is not understood"), "{verdict}");
            }
        }
    }
    assert_none(false_verdicts);
}

#[test]
fn a_list_that_its_printer_has_shortened_gets_no_verdict() {
    for rest in ["... 3 more items\n]", "  …\nA -> C", "[... output truncated]"] {
        let verdict = said("discs=3", format!("A -> C\nA -> B\nC -> B\nA -> C\n{rest}"));
        assert!(verdict.starts_with("the layout is not understood"), "{verdict}");
    }
    assert!(said("discs=3", "Solving...\nA -> C\nA -> B\nC -> B\nA -> C").starts_with("unfinished"));
}

#[test]
fn an_illegal_list_of_unknown_size_is_not_blamed_for_its_right_opening() {
    let mut steps = Vec::new();
    solve(4, 0, 2, &mut steps);
    steps[5] = (2, 2, 0);
    let lines = Vec::from_iter(steps.into_iter().map(|step| fill("< -> !\n", 4, ["A", "B", "C"], step)));
    for (length, discs) in [(15, 4), (12, 3)] {
        let report = judge("", lines[..length].concat()).unwrap();
        assert_eq!((report.verdict(), report.puzzle.rules.sizes), (Verdict::Illegal, discs));
        assert!(report.waste.is_none(), "{report}");
    }
}
