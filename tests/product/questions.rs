//! A question in a film, and a class's progress files.

use std::fs;

use serde_json::{Value, json};

use super::marking::json_lines;
use super::render::Folder;
use super::{fixture, hanoi, succeed};

/// The lesson that the manual prints.
pub fn documented_lesson() -> String {
    let page = fs::read_to_string("docs/questions.md").unwrap();
    page.split("```").find_map(|block| block.strip_prefix("toml")).unwrap().into()
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_film_asks_pauses_and_answers() {
    let folder = Folder::new();
    fs::write(folder.path("a.toml"), documented_lesson()).unwrap();
    succeed(&mut folder.command("a.toml --size 96x64 --fps 1 --subtitles a.srt --cues a.csv -o a.mp4"));
    let subtitles = fs::read_to_string(folder.path("a.srt")).unwrap();
    let place = |words| subtitles.find(words).unwrap_or_else(|| panic!("{words} is not in {subtitles}"));
    let order = ["Where should red go first?", "To B", "That leaves B", "How many moves are left?", "The answer is 4"];
    assert!(order.map(place).is_sorted(), "{subtitles}");

    let cues = fs::read_to_string(folder.path("a.csv")).unwrap();
    let first = |event| {
        let mut rows = cues.lines().map(|line| Vec::from_iter(line.split(',')));
        rows.find(|row| row.contains(&event)).unwrap()[0].parse::<f64>().unwrap()
    };
    assert!(first("answer") >= first("question") + 5.0, "{cues}");
    assert!(first("lift") >= first("answer"), "{cues}");
}

#[test]
#[ignore = "needs Python"]
fn a_classs_answers_are_checked_again() {
    let folder = tempfile::tempdir().unwrap();
    let whole = fs::read_to_string(fixture("progress-1.json")).unwrap();
    let mut forged: Value = serde_json::from_str(&whole).unwrap();
    forged["name"] = json!("=1+1");
    forged["lessons"]["course-7"]["write-it"]["answer"] =
        json!("def hanoi(n, a, c, b):\n    move(n, a, c)\n\nhanoi(3, 'A', 'C', 'B')");
    forged["lessons"]["course-1"]["count-four"]["answer"] = json!("13");
    forged["lessons"]["puzzles"]["three"]["answer"] = json!("AC");
    let padded = |bytes: usize| whole.clone() + &" ".repeat(bytes - whole.len());
    let files = [
        ("a-whole", whole.clone()),
        ("b-from-notepad", format!("\u{feff}{}", whole.replace('\n', "\r\n"))),
        ("c-forged", forged.to_string()),
        ("d-cut", whole[..300].into()),
        ("e-later", whole.replace("\"version\": 1", "\"version\": 2")),
        ("f-at-the-limit", padded(4 << 20)),
        ("g-past-it", padded((4 << 20) + 1)),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name).with_extension("json"), text).unwrap();
    }
    let table = |format| hanoi(&format!("mark --format {format}")).arg(folder.path()).output().unwrap().stdout;
    let rows = json_lines(&table("jsonl"));
    let counts = |row: &Value| json!(["verdict", "finished", "right", "programs", "puzzles"].map(|key| &row[key]));
    assert_eq!(counts(&rows[0]), json!(["read", 8, 45, 10, 24]));
    assert_eq!(counts(&rows[1]), counts(&rows[0]));
    assert_eq!(counts(&rows[2]), json!(["doubtful", 8, 43, 9, 23]));
    assert!(rows[2]["reason"].as_str().unwrap().contains("course-1/count-four, course-7/write-it"));
    assert!(rows[3]["reason"].as_str().unwrap().contains("save it again"));
    assert!(rows[4]["reason"].as_str().unwrap().contains("later release"));
    assert_eq!(counts(&rows[5]), counts(&rows[0]));
    assert!(rows[6]["reason"].as_str().unwrap().contains("over 4 MB"));
    assert!(!String::from_utf8(table("csv")).unwrap().contains(",=1+1"));
}

#[test]
fn a_teachers_own_lesson_is_graded() {
    let folder = tempfile::tempdir().unwrap();
    let answers = json!({
        "Where should red go first?": { "answer": "2", "right": true, "tries": 1 },
        "Free blue: put the other two on B.": { "shown": true },
        "How many moves are left?": { "answer": "3", "tries": 2 },
    });
    let record = json!({ "format": "hanoi-progress", "version": 1, "lessons": { "quiz.toml": answers } });
    fs::write(folder.path().join("quiz.toml"), documented_lesson()).unwrap();
    fs::write(folder.path().join("a.json"), record.to_string()).unwrap();
    let row = |flags| {
        let mut command = hanoi(&format!("mark a.json --format jsonl {flags}"));
        json_lines(&succeed(command.current_dir(folder.path()))).remove(0)
    };
    assert!(row("")["reason"].as_str().unwrap().contains("--lesson"));
    let graded = row("--lesson quiz.toml");
    let grades = Vec::from_iter(graded["answers"].as_array().unwrap().iter().map(|answer| &answer["grade"]));
    assert_eq!(json!(grades), json!(["right", "shown", "wrong"]));
}
