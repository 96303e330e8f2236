mod generated;
mod surroundings;

use super::phrases::{MAX_LINE, MAX_NESTING};
use super::*;
use crate::scenario::Link;

/// The shortest solution for three discs, as (disc, from, to) with pillars from 0.
const MOVES: [(u8, u8, u8); 7] = [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)];

fn judge(query: &str, list: impl AsRef<[u8]>) -> Result<Report> {
    check(list.as_ref(), &Link::read(query).scenario.settings.puzzle, &ListLayout::default())
}

fn said(query: &str, list: impl AsRef<[u8]>) -> String {
    judge(query, list).map_or_else(|error| error.to_string(), |report| report.headline())
}

/// Fills a pattern for each move: `#` step, `@` disc, `F`/`T` capitals, `f`/`t` small letters, `0`/`9` digits from 0,
/// `1`/`8` digits from 1, each after a `$`.
fn written(pattern: &str, between: &str) -> String {
    let line = |(step, (disc, from, to)): (u8, (u8, u8, u8))| {
        let mut line = pattern.replace("$#", &step.to_string()).replace("$@", &disc.to_string());
        for (marks, first) in [(["$F", "$T"], b'A'), (["$f", "$t"], b'a'), (["$0", "$9"], b'0'), (["$1", "$8"], b'1')] {
            for (mark, pillar) in marks.into_iter().zip([from, to]) {
                line = line.replace(mark, &char::from(first + pillar).to_string());
            }
        }
        line
    };
    (1..).zip(MOVES).map(line).collect::<Vec<_>>().join(between)
}

#[test]
fn lines_in_many_wordings() {
    for pattern in [
        "Move disc $@ from $F to $T",
        "move a disk from $f to $t.",
        "MOVE A DISK FROM $F TO $T",
        "I move disk $@ from tower $F to tower $T",
        "Disk $@ moves from $F to $T",
        "Disk $@ moved to $T from $F",
        "Move disc $@ to $T",
        "Move 1 disk from $F to $T",
        "Move $@ disk from $F to $T",
        "Carry disc $@ from $F to $T",
        "$#. Move disk $@: $F → $T",
        "1. $F -> $T",
        "$#) $F=>$T",
        "Step $#: $F to $T",
        "Move $#: $F -> $T",
        "- **Move $#**: disk $@ from `$F` to `$T`",
        "Move disk ($@) from [$F] to [$T] (the other disks stay)",
        "$F -> $T   A: [3, 2] B: [] C: [1]",
        "$T <- $F",
        "$F -> $T  # the other disks stay",
        "$F \\rightarrow $T",
        "$F$T",
        "$@:$F$T",
        "$f $t",
        "$# $F $T",
        "$F-$T",
        "($F, $T)",
        "move($@, '$F', '$T')",
        "| $# | $@ | $F | $T |",
        "Mueve el disco $@ de $F a $T",
        "Déplacer le disque $@ de $F à $T",
        "Lege Scheibe $@ von $F nach $T",
        "Sposta il disco $@ da $F a $T",
        "Переместить диск $@ с $F на $T",
        "第$#步：把$@号盘从$F移到$T",
        "円盤$@を$Fから$Tへ移動",
        "Siirrä kiekko $@ tangosta $F tankoon $T",
        "\x1b[32m$F\x1b[0m -> $T",
        "$0 $9",
        "$1,$8",
        "$1->$8",
        "$@ $1 $8",
        "$#\t$@\t$0\t$9",
        "$#: $1 --> $8",
        "Move disk $@ from peg $1 to peg $8",
        "Move top disk from $1 to $8",
        "{\"to\": $9, \"disk\": $@, \"from\": $0}",
        "{\n  \"move\": \"$#\",\n  \"disc\": $@,\n  \"from\": \"$F\",\n  \"to\": \"$T\"\n},",
        "[\n  $@,\n  $0,\n  $9\n],",
    ] {
        for (between, query) in [("\n", "discs=3"), ("\r\n\r\n", ""), ("\r", "")] {
            assert_eq!(said(query, written(pattern, between)), "optimal: 7 moves", "{pattern}");
        }
    }
}

#[test]
fn whole_files_in_many_shapes() {
    let sentences = written("$#. Move disk $@ from $F to $T", "\n");
    let named =
        written("from <$F> to <$T>", "\n").replace("<A>", "left").replace("<B>", "middle").replace("<C>", "right");
    for list in [
        written("$F->$T", ", "),
        written("$@:$F$T", " "),
        written("$1 $8", "; "),
        written("$1->$8", " "),
        written("Move disk $@ from $F to $T.", " "),
        format!("Solution: {}", written("$F to $T", ", ")),
        format!("{{\"n\": 3, \"moves\": [{}]}}", written("[\"$F\",\"$T\"]", ",")),
        format!("[\n{}\n]", written("\"$F -> $T\"", ",\n")),
        format!("To;From;Disc;Move\n{}", written("$t;$f;$@;$#", "\n")),
        format!("Sure! To solve this, first move the small disk from A to B so that the big one is free.\n{sentences}"),
        format!("def hanoi(n, a, b, c):\n    hanoi(n-1, a, c, b)\n    print(a, \"->\", c)\n{sentences}"),
        written("100$# $F $T", "\n"),
        format!("{}\n7", written("$1 $8", "\n")),
        format!("to,disc,from,note\n{}\n,,,", written("$8,$@,$1,ok", "\n")),
        format!(
            "To move 3 disks from A to C, using B:\n\n{sentences}\n\nThat is 2^3 - 1 = 7 moves. I hope it's a help :)"
        ),
        format!("Rod A holds everything and rod C is bare.\n{sentences}\nTotal moves: 7\nTime: 0.002 s"),
        written("$F -> $T", "\n").replace('A', "X").replace('B', "Y").replace('C', "Z"),
        written("disk $@: $F $T", "\n").replace("k 1", "k 0").replace("k 2", "k 1").replace("k 3", "k 2"),
        named,
    ] {
        assert_eq!(said("", &list), "optimal: 7 moves", "{list}");
    }
    let utf16: Vec<u8> = format!("\u{feff}{sentences}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(said("", &utf16), "optimal: 7 moves");
    assert!(said("", &utf16[2..]).contains("UTF-16 with no byte order mark; save it as UTF-8"));
    assert_eq!(said("", sentences.replace('\n', "\0\n")), "optimal: 7 moves");
}

#[test]
fn pillars_may_go_by_their_initials() {
    for (pattern, [a, b, c]) in [("Move the disk $@ from '$F' to '$T'", ["S", "A", "D"]), ("$F -> $T", ["L", "C", "R"])]
    {
        let list = written(pattern, "\n").replace('A', a).replace('C', c).replace('B', b);
        let report = judge("discs=3", list).unwrap();
        assert_eq!(report.headline(), "optimal: 7 moves");
        assert_eq!(report.notes(), [format!("pillars {a}, {b} and {c} were read as A, B and C")]);
    }
    assert_eq!(said("discs=2", "A -> B\nS -> C"), "illegal at line 2, move 2: there is no pillar S");
}

#[test]
fn the_first_bad_move_is_named() {
    for (query, list, headline) in [
        ("discs=3", "A C\n\nA C", "illegal at line 3, move 2: disc 2 cannot go on disc 1"),
        ("discs=3", "B C", "illegal at line 1, move 1: there is no disc on B"),
        ("discs=3", "A to D", "illegal at line 1, move 1: there is no pillar D"),
        ("discs=3", "A to A", "illegal at line 1, move 1: a move must leave A for another pillar"),
        ("discs=3", "disc 2: A to B", "illegal at line 1, move 1: disc 2 is not on top of A; disc 1 is"),
        ("variant=adjacent", "A to C", "illegal at line 1, move 1: the rules allow no move from A to C"),
        ("discs=1", "A C\nA B", "illegal at line 2, move 2: there is no disc on A"),
    ] {
        assert_eq!(said(query, list), headline);
    }
}

#[test]
fn waste_is_judged_by_distance_not_by_equality_with_our_plan() {
    for list in ["AB AC AD CD BD", "AC AB AD BD CD"] {
        let report = judge("discs=3&pillars=4", list).unwrap();
        assert!(report.verdict() == Verdict::Optimal && report.waste.is_none());
    }
    let report = judge("discs=2", "AB\nAC\nBA\nAC").unwrap();
    assert_eq!((report.verdict(), report.waste.map(|waste| waste.line)), (Verdict::Solved, Some(3)));
}

#[test]
fn doubt_is_never_silent() {
    for (query, list, words) in [
        ("discs=3", "", "no moves were found"),
        ("discs=3", "Here is a way to do it.\n7", "no moves were found"),
        ("discs=3", "1 2", "--first-pillar"),
        ("discs=3", "x;From;To\n{c\n;;;", "no moves were found"),
        ("", "A C\nA B", "give the number with -n"),
        ("discs=3", "A -> C\nMove disc 2 from A to", "line 2 looks like a move"),
        ("discs=2", "3\n1 2\n1\n2 x\n2 3\n3", "if line 3 and the like were moves"),
        ("discs=3", "A -> C\nA ->", "line 2 looks like a move"),
        ("", "Move disc NaN from A to B\nMove disc 2 from A to C\nMove disc 1 from B to C", "line 1 may hold a move"),
        (
            "",
            r#"[{"disc":null,"from":"A","to":"B"},{"disc":2,"from":"A","to":"C"},{"disc":1,"from":"B","to":"C"}]"#,
            "line 1 may hold a move",
        ),
    ] {
        assert!(said(query, list).contains(words), "{list}: {}", said(query, list));
    }
    assert_eq!(judge("discs=1", "Carry all discs from A to C\nA -> C\n1 3").unwrap().skipped.lines, [1, 3]);
    assert_eq!(judge("discs=2", "3\n1 2\n1\n2 x\n1 3\n2 3\n3").unwrap().skipped.lines, [3, 4]);
    assert_eq!(said("", "n = 4\nA B"), "unfinished: 1 move, and 14 remaining");
    let puzzle = Link::read("discs=1&to=B").scenario.settings.puzzle;
    assert_eq!(
        [0, 1].map(|first| check(
            &b"1 2"[..],
            &puzzle,
            &ListLayout { first_pillar: Some(first), ..ListLayout::default() }
        )
        .unwrap()
        .verdict()),
        [Verdict::Illegal, Verdict::Optimal]
    );
}

#[test]
fn writing_then_reading_any_legal_walk_is_the_identity() {
    let mut random = fastrand::Rng::with_seed(4);
    for query in ["discs=9", "discs=4&variant=doubled", "discs=5&variant=cyclic", "discs=4&pillars=16"].repeat(20) {
        let scenario = Link::read(query).scenario;
        let rules = scenario.puzzle.rules;
        let mut walk = Vec::new();
        let mut board = crate::puzzle::Board::new(rules, scenario.plan.start());
        while walk.len() < 60 {
            let [from, to] = [(); 2].map(|()| crate::Pillar(random.u8(..rules.pillars)));
            walk.extend(board.judge(from, to).inspect(|&step| board.apply(step)));
        }
        let list: String = walk.iter().map(|step| format!("{step}\n")).collect();
        let (replayed, _) = replay(list.as_bytes(), &scenario.settings, &ListLayout::default()).unwrap();
        assert_eq!(replayed.plan.moves_from(0).collect::<Vec<_>>(), walk);
    }
}

#[test]
fn a_list_stops_at_its_limits() {
    let reads = |list: String| judge("discs=1", list).is_ok();
    assert_eq!([0, 1].map(|extra| reads(format!("A C{}\r\n", " ".repeat(MAX_LINE - 3 + extra)))), [true, false]);
    assert_eq!([0, 1].map(|extra| reads(format!("{}A C", "[".repeat(MAX_NESTING + extra)))), [true, false]);
    let settings = Link::read("discs=1").scenario.settings;
    let replays = |extra| {
        replay(("A B\nB A\n".repeat(MAX_REPLAY / 2) + extra).as_bytes(), &settings, &ListLayout::default()).is_ok()
    };
    assert_eq!(["", "A C"].map(replays), [true, false]);
}

fn told(query: &str, list: &str, layout: &ListLayout) -> String {
    match check(list.as_bytes(), &Link::read(query).scenario.settings.puzzle, layout) {
        Ok(report) => format!("{report}\n{}", report.notes().join("\n")),
        Err(error) => error.to_string(),
    }
}

#[test]
fn names_and_a_pattern_settle_any_layout() {
    let list = written("$T gets <$@> of $F!", "\n").replace('A', "old one").replace('B', "甲").replace('C', "7");
    let names = ["old one", "甲", "7"].map(String::from).to_vec();
    let layout = ListLayout { names, pattern: Some("{to} gets {}{disc}> of {from}".into()), ..ListLayout::default() };
    assert_eq!(told("discs=3", &format!("7 gets nothing of 甲\n{list}"), &layout), "optimal: 7 moves\n");
    assert!(
        told("discs=3", &list.replace("<3>", "<2>"), &layout).starts_with("illegal at line 4, move 4: disc 2 is not")
    );
    assert!(told("discs=3", "A -> C", &layout).starts_with("no line has the shape"));

    let backwards = written("$T $F", "\n");
    let refusal = told("discs=3", &backwards, &ListLayout::default());
    assert!(refusal.contains("line 1 'C A' as C to A") && refusal.contains("--pattern"), "{refusal}");
    let layout = ListLayout { pattern: Some("{to} {from}".into()), ..ListLayout::default() };
    assert_eq!(told("", &backwards, &layout).lines().next(), Some("optimal: 7 moves"));
}

#[test]
fn pillars_are_never_renamed_to_make_a_list_right() {
    let to_b = written("$F -> $T", "\n").replace('B', "x").replace('C', "B").replace('x', "C");
    for [a, b, c] in [["A", "B", "C"], ["T1", "T2", "T3"], ["src", "tmp", "dst"], ["left", "middle", "right"]] {
        let said = told("discs=3", &to_b.replace('A', a).replace('B', b).replace('C', c), &ListLayout::default());
        assert!(
            said.starts_with("unfinished") && said.contains("swapped in the outermost") && said.contains("--to B"),
            "{said}"
        );
    }
}

#[test]
fn the_usual_mistakes_are_named() {
    for (list, words) in [
        ("AB AC BC", "a base case that is off by one"),
        ("AC AB AB AC AB AC AC", "swapped in the second recursive call"),
        ("AC AC BC AC BC BC AC", "swapped in the first recursive call"),
        ("AB AC AD CD BD", "add --pillars 4"),
        (
            "A -> C\nException in thread \"main\" java.lang.StackOverflowError\n\tat Hanoi.solve(Hanoi.java:3)",
            "no base case",
        ),
    ] {
        let said = told("discs=3", list, &ListLayout::default());
        assert!(said.contains(words), "{list}: {said}");
    }
}

#[test]
fn a_reply_is_judged_by_its_last_whole_list() {
    let right = written("$#. Move disk $@ from $F to $T", "\n");
    let array = written("[$@, $0, $9]", ", ");
    let wrong_array = array.replace("[2, 1, 2]", "[2, 1, 0]");
    let phases =
        right.replace("4. ", "\n**Now free the largest**\n1. ").replace("5. ", "\nThen move 2 disks from B to C:\n1. ");
    let chatty = "First, move disk 1 from A to C.\nNext, move disk 2 from A to B.\nPut disk 1 from C onto B.\n\
        Now move disk 3 from A to C (the big one).\nMove disk 1 from B to A.\nMove disk 2 from B to C.\nFinally, move disk 1 from A to C.";
    for (list, headline) in [
        (
            format!(
                "1. Move disk 1 from A to B\n2. Move disk 2 from A to C\nWait, that ends on the wrong peg.\n{right}"
            ),
            "optimal: 7 moves",
        ),
        (format!("{right}\n\n**Final answer**\n{right}"), "optimal: 7 moves"),
        (format!("{right}\nSo the key step is to move disk 3 from A to C."), "optimal: 7 moves"),
        (format!("{right}\n\nmoves = [{wrong_array}]"), "illegal at line 9, move 6: disc 2 cannot go on disc 1"),
        (
            format!("Try moves = [{array}]\nNo: moves = [{wrong_array}]"),
            "illegal at line 2, move 6: disc 2 cannot go on disc 1",
        ),
        (phases, "optimal: 7 moves"),
        (chatty.into(), "optimal: 7 moves"),
        (chatty.replace("C onto B", "C onto A"), "illegal at line 4, move 4: disc 3 is not on top of A; disc 1 is"),
    ] {
        assert_eq!(said("discs=3", &list), headline, "{list}");
    }
}

#[test]
fn a_list_longer_than_the_sample_is_read_to_its_end() {
    let plan = crate::Plan::tower(crate::Variant::Classic, 15, crate::Pillar::A, crate::Pillar::C).unwrap();
    let list: String = plan.moves_from(0).map(|step| format!("{} => {}\n", step.from, step.to)).collect();
    assert_eq!(said("", &list), "optimal: 32,767 moves");
    assert!(
        told("", &format!("{list}B=>A"), &ListLayout::default())
            .contains("move 32,768: there is no disc on B\nThat move is written 'B=>A'")
    );
    assert!(said("discs=15", format!("{list}again\nA => C")).contains("second begins at line 32769"));
    let stacks: String = (0..=plan.total())
        .map(|played| format!("{:?}\n", crate::explain::report::sizes(&plan.position_at(played))))
        .collect();
    assert_eq!(said("", stacks), "optimal: 32,767 moves");
}

#[test]
fn the_first_wasted_move_is_found_with_twins_and_in_a_dead_end() {
    let report = judge("variant=doubled&start=2,2,1,1//&goal=/2/2,1,1", "AB AB AC BC CB BC BC AB").unwrap();
    assert_eq!((report.moves, report.puzzle.shortest.total(), report.waste.unwrap().number), (8, 6, 5));
    let report = judge("discs=1&routes=AB,AC", "A to B").unwrap();
    assert_eq!((report.remaining, report.waste.unwrap().number), (None, 1));
}

#[test]
fn stacks_that_never_change_are_no_list() {
    let text = "[[3, 2, 1], [], []]\n".repeat(2);
    let error = crate::check::check(text.as_bytes(), &Default::default(), &Default::default()).unwrap_err();
    assert!(error.to_string().contains("never change"), "{error}");
}
