//! `hanoi mark` and `hanoi trace --program`, with real interpreters and compilers.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::{assert_refused, fixture, hanoi, succeed};

/// The rows, by the names of their files.
pub fn marks(command: &mut Command) -> BTreeMap<String, Value> {
    let output = command.args(["--format", "jsonl"]).output().unwrap();
    let rows = json_lines(&output.stdout);
    assert!(!rows.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    let are_all_correct = rows.iter().all(|row| row["verdict"] == "correct");
    assert_eq!(output.status.code(), Some(if are_all_correct { 0 } else { 1 }));
    let name = |row: &Value| Path::new(row["file"].as_str().unwrap()).file_name().unwrap().to_str().unwrap().to_owned();
    rows.into_iter().map(|row| (name(&row), row)).collect()
}

pub fn json_lines(bytes: &[u8]) -> Vec<Value> {
    str::from_utf8(bytes).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn trace(program: &Path, flags: &str) -> Vec<Value> {
    json_lines(&succeed(hanoi(&format!("trace --format jsonl {flags} --program")).arg(program)))
}

/// Each line of `program-marks.tsv` has a file, its verdict, the sizes tried, the first failing, the line, and some words.
#[test]
#[ignore = "needs Python, Node and compilers for C, C++ and Java"]
fn every_sample_gets_its_mark() {
    let mut rows = marks(hanoi("mark").arg(fixture("programs")));
    for line in fs::read_to_string(fixture("program-marks.tsv")).unwrap().lines().skip(1) {
        let [name, verdict, tried, failing, line, words] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let row = rows.remove(name).unwrap_or_else(|| panic!("{name} has no row"));
        let mut numbers = [tried, failing, line].map(|cell| serde_json::from_str::<Value>(cell).unwrap());
        // An endless loop may be stopped on any of its lines.
        if numbers[2].as_array().is_some_and(|lines| lines.contains(&row["line"])) {
            numbers[2] = row["line"].clone();
        }
        assert_eq!(
            json!([row["verdict"], [row["tried"], row["first_failing"], row["line"]]]),
            json!([verdict, numbers]),
            "{row}"
        );
        assert!(row["reason"].as_str().unwrap().contains(words.trim_matches('"')), "{row}");
    }
    assert!(rows.is_empty(), "{rows:?}");
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn the_task_can_be_another_variant_another_goal_or_other_sizes() {
    let mark = |name: &str, flags: &str| {
        marks(hanoi(&format!("mark {flags}")).arg(fixture("programs").join(name)))[name].clone()
    };
    let summary = |row: Value| json!([row["verdict"], row["tried"], row["first_failing"]]);
    assert_eq!(summary(mark("adjacent-slip.cpp", "--variant adjacent")), json!(["wrong", [1, 2], 2]));
    assert_eq!(mark("by-the-middle.py", "--variant adjacent")["verdict"], "correct");
    assert_eq!(summary(mark("ends-on-the-middle.py", "--to C")), json!(["wrong", [1], 1]));
    assert_eq!(summary(mark("uses-move.py", "--to B --sizes 2,9..10")), json!(["correct", [2, 9, 10], null]));
    assert_eq!(summary(mark("right-when-odd.py", "-n 5")), json!(["correct", [5], null]));
    assert_eq!([mark("asks.py", ""), mark("typed-out.py", "")].map(|row| row["recursive"].clone()), [true, false]);
}

#[test]
#[ignore = "needs Python"]
fn every_mutation_of_the_textbooks_function_fails_where_an_independent_replay_does() {
    let folder = tempfile::tempdir().unwrap();
    let answers = succeed(Command::new("python3").arg("tests/product/mutations.py").arg(folder.path()));
    let answers: BTreeMap<String, Value> = serde_json::from_slice(&answers).unwrap();
    let rows = marks(hanoi("mark").arg(folder.path()));
    assert!(answers.len() > 100 && answers.values().filter(|smallest| smallest.is_null()).count() > 1);
    let is_right = |(name, smallest): &(&String, &Value)| {
        rows[*name]["first_failing"] == **smallest && (rows[*name]["verdict"] == "correct") == smallest.is_null()
    };
    let describe = |(name, smallest)| {
        format!("{}\n{smallest} is not {}", fs::read_to_string(folder.path().join(name)).unwrap(), rows[name])
    };
    let mistakes = Vec::from_iter(answers.iter().filter(|answer| !is_right(answer)).map(describe));
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n\n"));
}

#[test]
#[ignore = "needs Python"]
fn the_recorded_events_are_those_that_pythons_debugger_sees() {
    let names = "counts fibonacci fixed-size generator swapped three-lists typed-out ends-on-the-middle dictionary";
    for name in names.split(' ') {
        let program = fixture(&format!("programs/{name}.py"));
        let expected =
            json_lines(&succeed(Command::new("python3").arg("tests/product/independent_trace.py").arg(&program)));
        let mut events = trace(&program, "");
        events.retain(|event| event["event"] != "move" && event["event"] != "error");
        assert!(expected.len() > 20);
        assert_eq!(events, expected, "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_disc_moves_at_the_line_that_moved_it() {
    let solution = json_lines(&succeed(&mut hanoi("solve -n 4 --format jsonl")));
    for (name, lines) in [("uses-move", [5, 5]), ("three-lists", [6, 6]), ("asks", [3, 6]), ("peg-class", [10, 10])] {
        let mut moves = trace(&fixture(&format!("programs/{name}.py")), "-n 4");
        moves.retain(|event| event["event"] == "move");
        assert_eq!(moves.len(), 15, "{name}");
        for (made, right) in moves.iter().zip(&solution) {
            assert!(["disc", "from", "to"].iter().all(|field| made[field] == right[field]), "{name}: {made}");
            assert_eq!(made["line"], lines[usize::from(made["disc"] != 1)], "{name}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_file_is_read_as_people_save_it() {
    let folder = tempfile::tempdir().unwrap();
    let clean = fs::read_to_string(fixture("programs/swapped.py")).unwrap();
    let windows = clean.replace('\n', "\r\n");
    let forms = [
        [b"\xef\xbb\xbf", windows.as_bytes()].concat(),
        format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean.replace('\n', "\r").into(),
        clean.replace(' ', "\u{a0}").into(),
        clean.replace("    ", "\t").trim_end().into(),
        [clean.as_bytes(), b"# T\xfcrme\n"].concat(),
    ];
    for (number, bytes) in forms.iter().enumerate() {
        fs::write(folder.path().join(format!("-form {number}'s.PY")), bytes).unwrap();
    }
    for row in marks(hanoi("mark").arg(folder.path())).values() {
        assert_eq!(json!([row["verdict"], row["first_failing"], row["line"]]), json!(["wrong", 2, 6]), "{row}");
    }
}

#[test]
#[ignore = "needs Python and Perl"]
fn any_other_language_runs_by_the_teachers_command() {
    let folder = tempfile::tempdir().unwrap();
    let perl = r#"sub carry { my ($n, $a, $c, $b) = @_; return unless $n; carry($n - 1, $a, $b, $c); print "$a $c\n"; carry($n - 1, $b, $c, $a) } carry(SIZE, "A", "C", "B");"#;
    fs::write(folder.path().join("$(asks).pl"), perl.replace("SIZE", "0 + <STDIN>")).unwrap();
    fs::write(folder.path().join("fixed.pl"), perl.replace("SIZE", "4")).unwrap();
    fs::copy(fixture("programs/asks.py"), folder.path().join("asks.py")).unwrap();
    let rows = marks(hanoi("mark --run").arg("perl {}").arg(folder.path()));
    let summary = Vec::from_iter(
        rows.values().map(|row| json!([row["verdict"], row["tried"].as_array().unwrap().len(), row["recursive"]])),
    );
    assert_eq!(json!(summary), json!([["correct", 6, null], ["correct", 6, true], ["correct", 1, null]]));
    assert!(marks(hanoi("mark").arg(folder.path()))["fixed.pl"]["reason"].as_str().unwrap().contains("--run"));
}

#[test]
#[ignore = "needs Python"]
fn each_student_gets_a_sheet_in_which_their_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let sample = |name: &str| fs::read_to_string(fixture("programs").join(name)).unwrap();
    write("class/one/hanoi.py", &format!("{}# <script>alert(1)</script>", sample("swapped.py")));
    write("class/two/hanoi.py", &sample("typed-out.py"));
    write("class/=<b>.py", "def f(n):\n    return f(n - 1) if n else int('<img src=x>')\nf(2)");
    let run = |flags: &str| hanoi(&format!("mark --sheets sheets {flags}")).current_dir(&folder).output().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join("sheets").join(name)).unwrap();
    for _ in 0..2 {
        assert_eq!(run("class").status.code(), Some(1));
    }
    let wrong = read("one-hanoi.py.html");
    for part in [
        "It goes wrong with 2 discs",
        "<svg",
        "Hint: ",
        "<li class=\"mistake\"><code>    hanoi(n - 1, source, target, spare)",
        "<tr class=\"mistake\"><td>3<td>A → C, which is illegal<td>Move disc 1 from B to C",
    ] {
        assert!(wrong.contains(part), "{part} is not in {wrong}");
    }
    let typed_out = read("two-hanoi.py.html");
    assert!(typed_out.contains("3 discs only") && typed_out.contains("No function in it called itself"));
    let all = wrong + &read("=<b>.py.html");
    assert!(["<script", "<img", "<b>", "href", "url("].iter().all(|markup| !all.contains(markup)), "{all}");
    let table = hanoi("mark =<b>.py --format csv").current_dir(folder.path().join("class")).output().unwrap().stdout;
    assert!(
        String::from_utf8(table)
            .unwrap()
            .starts_with("file,verdict,tried,first_failing,recursive,line,reason\n'=<b>.py,crashed,")
    );
    write("sheets/two-hanoi.py.html", "the teacher's own notes");
    assert_refused(run("class"), 2, "is not a sheet");
    assert_eq!(read("two-hanoi.py.html"), "the teacher's own notes");
}

#[test]
fn bad_usage_is_refused_before_anything_runs() {
    let refused = |flags: &str, status, words| {
        let mut command = hanoi(flags);
        assert_refused(
            command.current_dir(fixture("programs")).env("HANOI_PYTHON", "no-such-python").output().unwrap(),
            status,
            words,
        );
    };
    for sizes in ["0..3", "6..1", "x", "1..101"] {
        refused(&format!("mark asks.py --sizes {sizes}"), 2, "sizes must be");
    }
    refused("mark asks.py --sizes 16", 2, "more than 32,767 moves");
    refused("mark asks.py --sizes 15", 1, "HANOI_PYTHON names no-such-python");
    refused("mark asks.py --sizes 2 -n 3", 2, "not with both");
    refused("mark asks.py --run ruby", 2, "needs {}");
    refused("mark missing.py", 2, "cannot open missing.py");
    refused("solve --program asks.py", 2, "doesn't run a program");
    refused("trace --format jsonl", 2, "add --program");
    refused("trace --program asks.py", 1, "The web page needs none");
}
