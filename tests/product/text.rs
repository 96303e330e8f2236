//! The commands that need no display.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use super::{assert_refused, fixture, hanoi, printed, succeed};

fn json_of(arguments: &str) -> Value {
    serde_json::from_str(&printed(arguments)).unwrap()
}

#[test]
fn the_published_json() {
    assert!(printed("count -n 64 --json").starts_with(r#"{"moves":"18446744073709551615","years":584554049253.855,"#));
    assert_eq!(
        printed("at 5 -n 3 --json").trim(),
        r#"{"played":"5","total":"7","pillars":[[1],[2],[3]],"next":{"disc":2,"from":"B","to":"C"}}"#
    );
    assert_eq!(printed("solve -n 1 --format jsonl").trim(), r#"{"move":"1","disc":1,"from":"A","to":"C"}"#);
    assert_eq!(json_of("at end --disks 1 --json")["next"], Value::Null);
    assert_eq!(json_of("solve --at end --format json"), json!([]));
}

#[test]
fn counts_in_words() {
    assert_eq!(printed("-n 64 count"), "18,446,744,073,709,551,615 moves\n584.55 billion years at 1 move a second\n");
    assert!(printed("count -n 8 --pegs 5").starts_with("23 moves (presumed optimal)"));
    assert!(printed("count -n 4 --variant ADJACENT --explain").contains("G(4) = 3⁴ − 1 = 80"));
}

#[test]
fn solve_streams_and_stops_quietly_when_nobody_reads() {
    let mut child = hanoi("solve -n 64").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let lines: Vec<_> = BufReader::new(child.stdout.take().unwrap()).lines().take(2).map(Result::unwrap).collect();
    assert_eq!(lines, ["Move disc 1 from A to B", "Move disc 2 from A to C"]);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
    assert_eq!(printed("solve -n 64 --at 2^63-1 --take 1"), "Move disc 64 from A to C\n");
}

#[test]
fn the_fast_text_agrees_with_the_plain_rows() {
    for puzzle in ["-n 16 --at 777 --take 40000", "-n 11 --variant cyclic", "-n 40 --pillars 4 --at 5"] {
        let rows = printed(&format!("solve {puzzle} --format csv"));
        let cells = rows.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>());
        let expected: String = cells.map(|it| format!("Move disc {} from {} to {}\n", it[1], it[2], it[3])).collect();
        assert!(expected.len() > 40_000 && printed(&format!("solve {puzzle}")) == expected);
    }
}

#[test]
fn trace_indents_the_recursion() {
    let lines = [
        "carry 3 discs from A to C by way of B",
        "  carry 2 discs from A to B by way of C … 3 moves",
        "  4. Move disc 3 from A to C",
        "  carry 2 discs from B to C by way of A … 3 moves",
    ];
    assert_eq!(printed("trace -n 3 --depth 1").lines().collect::<Vec<_>>(), lines);
}

#[test]
fn bad_input_is_one_line_and_status_2() {
    for (arguments, words) in [
        ("-n 0", "from 1 to 100"),
        ("-n -1", "from 1 to 100"),
        ("solve -n 101", "from 1 to 100"),
        ("count -n abc", "from 1 to 100"),
        ("count -n 81 --variant adjacent", "from 1 to 80"),
        ("--variant triple", "classic, doubled, adjacent, cyclic"),
        ("solve --from B --to b", "different pillars"),
        ("at 8 -n 3", "from 0 to 7"),
        ("at -1", "not a move number"),
        ("-n 3 --at 8", "from 0 to 7"),
        ("count --speed 0", "from 0.01 to 1e38"),
        ("--speed NaN", "from 0.01 to 1e38"),
        ("solve --format xml", "text, csv, json, jsonl"),
        ("check no-such-file", "cannot open"),
        ("lessons recursio", "did you mean 'recursion'?"),
    ] {
        assert_refused(hanoi(arguments).output().unwrap(), 2, words);
    }
}

#[test]
fn help_has_examples_and_completions_have_the_settings() {
    for command in ["", "solve", "count", "at", "trace", "check", "lessons"] {
        assert!(printed(&format!("{command} --help")).contains("Examples:\n  hanoi "), "{command}");
    }
    assert!(printed("completions bash").contains("--variant"));
}

#[test]
fn every_sample_list() {
    let judge = |name: &str| {
        let output = hanoi("check -n 3 --json").arg(fixture("move-lists").join(name)).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        json!([
            output.status.code(),
            report["verdict"],
            report["moves"],
            report["remaining"],
            report["line"],
            report["reason"]
        ])
    };
    for name in [
        "sentences.txt",
        "put.txt",
        "count-then-pairs.txt",
        "numbered-pegs.txt",
        "arrows.txt",
        "triples-from-zero.txt",
        "spreadsheet.csv",
    ] {
        assert_eq!(judge(name), json!([0, "optimal", "7", "0", null, null]), "{name}");
    }
    assert_eq!(judge("wasteful.txt"), json!([0, "solved", "8", "0", null, null]));
    assert_eq!(judge("stops-early.txt"), json!([1, "unfinished", "5", "2", null, null]));
    assert_eq!(judge("larger-on-smaller.txt"), json!([1, "illegal", "1", "6", 2, "disc 2 cannot go on disc 1"]));
}

#[test]
fn all_that_solve_writes_reads_back() {
    let puzzles = [
        ("-n 1", ""),
        ("-n 17", ""),
        ("-n 3", "--variant doubled"),
        ("-n 4", "--variant adjacent"),
        ("-n 20", "--pillars 16"),
        ("", "--start 2,1/3/ --goal 3/2,1/"),
    ];
    for ((discs, rules), format) in
        puzzles.into_iter().flat_map(|puzzle| ["text", "csv", "json", "jsonl"].map(|format| (puzzle, format)))
    {
        let list = succeed(&mut hanoi(&format!("solve {discs} {rules} --format {format}")));
        let mut child = hanoi(&format!("check - {rules} --json"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(&list).unwrap();
        let report: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
        let moves = &json_of(&format!("count {discs} {rules} --json"))["moves"];
        assert_eq!((&report["verdict"], &report["moves"]), (&json!("optimal"), moves), "{discs} {rules} {format}");
    }
}

#[test]
fn lists_in_layouts_that_must_be_learnt() {
    let answer = "was taken as the answer";
    let samples: [(&str, i32, &[&str]); 33] = [
        ("reply-with-start-state", 0, &[answer]),
        ("reply-steps-then-list", 0, &["line 13 was taken as the answer"]),
        ("reply-draft-then-list", 0, &["line 5 was taken as the answer"]),
        ("reply-plan-first", 0, &["lines 7 to 13 was taken as the answer"]),
        ("stacks-after-each-move", 0, &[]),
        ("stacks-on-the-same-line", 0, &["pillars 0, 1 and 2 were read as A, B and C"]),
        ("stacks-only", 0, &["taken from the printed stacks"]),
        ("heading", 0, &["line 1"]),
        ("constant-prefix", 0, &[]),
        ("third-pillar-named", 0, &[]),
        ("no-spaces", 0, &[]),
        ("json-other-keys", 0, &[]),
        ("one-move-on-three-lines", 0, &[]),
        ("progress-prefix", 0, &[]),
        ("names-with-digits", 0, &["pillars T1, T2 and T3 were read as A, B and C"]),
        ("names-as-words", 0, &["pillars src, tmp and dst were read as A, B and C"]),
        ("largest-is-1", 0, &["the list's disc 3 is disc 1 here"]),
        ("legacy-encoding", 0, &[]),
        ("wrong-count", 0, &["the first line says 5, but 7 moves follow"]),
        ("wrong-disc-after-the-move", 1, &["illegal at line 2, move 2: disc 1 is not on top"]),
        ("starts-on-b", 1, &["illegal at line 1", "add --from B"]),
        ("disc-zero", 1, &["'Move disk 3 from A to C'", "solves 4 discs", "off by one"]),
        ("two-runs", 2, &["two runs, and the second begins at line 7"]),
        ("prompt", 0, &[]),
        ("prompt-and-names", 0, &["pillars X, Y and Z were read as A, B and C"]),
        ("prompt-and-illegal", 1, &["illegal at line 6, move 6"]),
        ("ends-on-the-spare", 1, &["unfinished", "pillars origen, auxiliar and destino were read as A, B and C"]),
        ("stacks-padded-with-zeros", 2, &["not understood"]),
        ("heading-then-stacks", 2, &["not understood"]),
        ("stacks-by-role", 2, &["not understood"]),
        ("source-code", 2, &["this is a program, not its output"]),
        ("planner", 2, &["not understood"]),
        ("crash", 2, &["crashed with 'RecursionError: maximum recursion depth exceeded'", "no base case"]),
    ];
    for (name, status, words) in samples {
        let output = hanoi("check -n 3").arg(fixture(&format!("move-lists/misread/{name}.txt"))).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(status) && words.iter().all(|it| said.contains(it)), "{name}: {said}");
        assert_eq!(said.starts_with("optimal: 7 moves"), status == 0, "{name}: {said}");
        assert!(!words.is_empty() || !said.contains("skipped") && !said.contains("printed at"), "{name}: {said}");
    }
}

#[test]
fn every_list_that_the_first_release_read_is_still_optimal() {
    let folder = fixture("move-lists/released");
    let table = std::fs::read_to_string(folder.join("flags.tsv")).unwrap();
    let lists = Vec::from_iter(table.lines().map(|row| row.split_once('\t').unwrap()));
    assert_eq!(lists.len(), 90);
    for (name, flags) in lists {
        let output = hanoi(&format!("check {flags}")).arg(folder.join(name)).output().unwrap();
        assert!(output.stdout.starts_with(b"optimal"), "{name}: {output:?}");
    }
}

#[test]
fn the_class_table_says_where_the_goal_is_only_assumed() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.txt"), "uno -> dos\nuno -> tres\ndos -> tres").unwrap();
    let table = |format: &str| {
        String::from_utf8(succeed(hanoi(&format!("check . -n 2 --format {format}")).current_dir(&folder))).unwrap()
    };
    assert!(table("text").contains("3  if the goal is 'tres'"), "{}", table("text"));
    assert!(table("csv").contains("notes,assumed_goal") && table("csv").trim_end().ends_with(",'tres'"));
}

#[test]
fn a_class_is_marked_at_once() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("class")).unwrap();
    for (name, list) in
        [("=1+1.txt", "A C"), ("class/b, c.txt", "=A -> D"), ("class/a.txt", "hello"), ("class/.hidden", "")]
    {
        std::fs::write(folder.path().join(name), list).unwrap();
    }
    let mark = |arguments: &str| {
        let output = hanoi(&format!("check -n 1 {arguments}")).current_dir(&folder).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    let (status, table) = mark("=1+1.txt class missing.txt");
    assert!(status == 1 && table.ends_with("\n4 files: 1 optimal, 1 illegal, 2 unreadable\n"), "{table}");
    let rows = mark("=1+1.txt class --format csv").1;
    let rows: Vec<_> = csv::Reader::from_reader(rows.as_bytes()).into_records().map(Result::unwrap).collect();
    let cells = |column: usize| rows.iter().map(|row| row[column].replace('\\', "/")).collect::<Vec<_>>();
    assert_eq!(cells(0), ["'=1+1.txt", "class/a.txt", "class/b, c.txt"]);
    assert_eq!(
        (cells(1), cells(12)),
        (["optimal", "unreadable", "illegal"].map(String::from).into(), ["", "", "'=A -> D"].map(String::from).into())
    );
    let (status, line) = mark("=1+1.txt --format jsonl");
    assert!(status == 0 && line.starts_with(r#"{"file":"=1+1.txt","verdict":"optimal","moves":"1","#), "{line}");
}

#[test]
#[ignore = "needs Python, Node, a C++ compiler and Java"]
fn the_printed_programs_print_what_solve_prints() {
    let runs = [
        ("python", "a.py", "python3 a.py"),
        ("javascript", "a.js", "node a.js"),
        ("cpp", "a.cpp", "c++ -Wall -Werror a.cpp -o a && ./a"),
        ("java", "Hanoi.java", "javac Hanoi.java && java Hanoi"),
    ];
    for puzzle in ["-n 5", "-n 3 --variant doubled --to B", "-n 4 --variant adjacent --from B", "-n 4 --variant cyclic"]
    {
        for (language, file, run) in runs {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join(file), printed(&format!("code {puzzle} --code {language}"))).unwrap();
            let output = succeed(std::process::Command::new("sh").args(["-c", run]).current_dir(&folder));
            assert_eq!(String::from_utf8(output).unwrap(), printed(&format!("solve {puzzle}")), "{language} {puzzle}");
        }
    }
    assert_refused(hanoi("code --pillars 4").output().unwrap(), 2, "leave out --pillars");
}

#[test]
fn the_legend_can_be_asked_in_time() {
    assert!(printed("at 143years -n 64").starts_with("After 4,512,644,136 of"));
    assert!(printed("count -n 64 --finish-in 2hours").ends_with("2 hours at 2.56 quadrillion moves a second\n"));
    assert_refused(
        hanoi("count -n 3 --finish-in 1day").output().unwrap(),
        2,
        "at the slowest speed it takes 11 minutes",
    );
}

#[test]
fn races_and_colours_add_to_the_json() {
    let json =
        |arguments: &str| serde_json::from_str::<serde_json::Value>(&printed(&format!("{arguments} --json"))).unwrap();
    let count = json("count -n 8 --versus variant=adjacent --versus pillars=4");
    assert_eq!([&count["moves"], &count["versus"][0]["moves"], &count["versus"][1]["moves"]], ["255", "6560", "33"]);
    let at = json("at 1 -n 2 --variant magnetic --versus bicolour");
    assert_eq!(at["colours"].to_string(), r#"[["north"],["south"],[]]"#);
    assert_eq!(json("at 0 -n 2 --variant bicolor")["colours"].to_string(), r#"[["red","blue"],["blue","red"],[]]"#);
    assert_eq!(at["versus"][0]["total"], "10");
    let finished_first = json("at end -n 1 --versus discs=3");
    assert_eq!([&finished_first["played"], &finished_first["total"]], ["1", "1"]);
    assert_eq!(finished_first["clock"], json!({ "played": "7", "total": "7" }));
}

#[test]
fn a_rival_keeps_the_trip_if_it_has_the_pillars() {
    for (arguments, pillars) in [
        ("--to B --versus pillars=4", json!([[], [2, 1], [], []])),
        ("--from C --to A --pillars 4 --versus pillars=3", json!([[2, 1], [], []])),
        ("--to D --pillars 4 --versus pillars=3", json!([[], [], [2, 1]])),
        ("--from C --pillars 4 --versus pillars=3", json!([[], [], [2, 1]])),
        ("--versus pillars=4", json!([[], [], [], [2, 1]])),
    ] {
        assert_eq!(json_of(&format!("at end -n 2 {arguments} --json"))["versus"][0]["pillars"], pillars, "{arguments}");
    }
}

#[test]
fn lists_are_judged_by_the_rules_of_colour() {
    let folder = tempfile::tempdir().unwrap();
    let judge = |solved_as: &str, judged_as: &str| {
        std::fs::write(folder.path().join("list"), printed(&format!("solve -n 3 --variant {solved_as}"))).unwrap();
        let output = hanoi(&format!("check list --variant {judged_as}")).current_dir(&folder).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    for variant in ["ordered", "magnetic", "bicolour"] {
        assert!(judge(variant, &format!("{variant} -n 3")).starts_with("optimal"), "{variant}");
    }
    assert!(judge("doubled", "ordered").contains("in the wrong order"));
    assert!(judge("classic", "magnetic -n 3").contains("is repelled by"));
    assert!(judge("magnetic", "magnetic").contains("give it with -n"));
}
