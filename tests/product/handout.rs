//! The PDF handout, judged by what Poppler reads and draws.

use std::fs;
use std::process::Command;

use super::pictures::{Picture, decode};
use super::render::Folder;
use super::{assert_refused, printed, succeed};

/// A file `a.pdf`, in a folder of its own.
struct Handout(Folder);

impl Handout {
    fn new(flags: &str) -> Self {
        Self::in_folder(Folder::new(), flags)
    }

    fn of_lesson(lesson: &str, flags: &str) -> Self {
        let folder = Folder::new();
        fs::write(folder.path("a.toml"), lesson).unwrap();
        Self::in_folder(folder, &format!("a.toml {flags}"))
    }

    fn in_folder(folder: Folder, flags: &str) -> Self {
        succeed(&mut folder.command(&format!("{flags} -o a.pdf")));
        Self(folder)
    }

    /// Poppler reads on past a broken font or object, so any complaint of its fails the test.
    fn poppler(&self, program: &str, arguments: &str) -> String {
        let mut command = Command::new(program);
        let output = command.args(arguments.split(' ')).current_dir(self.0.path("")).output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}; scripts/test installs it"));
        assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn text(&self) -> String {
        in_one_line(&self.poppler("pdftotext", "-raw a.pdf -"))
    }

    fn info(&self, key: &str) -> String {
        self.poppler("pdfinfo", "a.pdf").lines().find_map(|line| line.strip_prefix(key)).unwrap().trim().into()
    }

    /// At one pixel to a point.
    fn first_page(&self) -> Picture {
        self.poppler("pdftoppm", "-r 72 -png -singlefile a.pdf page");
        decode(&self.0.path("page.png")).remove(0)
    }

    fn pictures(&self) -> Vec<Picture> {
        self.poppler("pdfimages", "-png a.pdf picture");
        let names = self.0.names().into_iter().filter(|name| name.starts_with("picture"));
        names.flat_map(|name| decode(&self.0.path(&name))).collect()
    }

    fn assert_says(&self, phrases: &[&str]) {
        let text = self.text();
        for phrase in phrases {
            assert!(text.contains(phrase), "{phrase} is not in {text}");
        }
    }
}

fn in_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
#[ignore = "needs Poppler and a Vulkan driver"]
fn a_puzzle_has_its_title_task_moves_questions_and_page_numbers() {
    let handout = Handout::new("-n 3");
    assert_eq!(handout.info("Title:"), "The Tower of Hanoi with 3 discs");
    assert_eq!(handout.info("Pages:"), "2");
    handout.assert_says(&[
        "Name",
        "The Tower of Hanoi with 3 discs",
        "Move the tower from A to C.",
        "never put it on a smaller one",
        "takes 7 moves",
        "1. Disc 1 from A to C",
        "4. Disc 3 from A to C",
        "5. Disc 1 from B to A",
        "How many moves would 4 discs take?",
        "Page 1 of 2",
        "Page 2 of 2",
    ]);
    let again = Handout::new("-n 3 --storyboard");
    assert!(fs::read(handout.0.path("a.pdf")).unwrap() == fs::read(again.0.path("a.pdf")).unwrap());
}

#[test]
#[ignore = "needs Poppler and a Vulkan driver"]
fn the_whole_function_is_printed_once_with_its_lines_numbered() {
    let flags = "-n 1 --variant cyclic --code javascript";
    let program = printed(&format!("code {flags}"));
    let function = program.split("\n\n").find(|part| part.starts_with("function hanoi")).unwrap();
    let numbered = function.lines().enumerate().map(|(index, line)| format!("{} {line}\n", index + 1));
    let handout = Handout::new(flags);
    assert_eq!(handout.text().matches(&in_one_line(&String::from_iter(numbered))).count(), 1, "{}", handout.text());
    handout.assert_says(&["(cyclic)", "Only A → B, B → C and C → A."]);
    assert!(handout.poppler("pdffonts", "a.pdf").contains("JetBrainsMono"));
}

#[test]
#[ignore = "needs Poppler and a Vulkan driver"]
fn without_spoilers_the_moves_are_blank_and_the_total_is_asked_for() {
    let text = Handout::new("-n 3 --spoilers off").text();
    assert_eq!(text.matches("Disc ____ from ____ to ____").count(), 7, "{text}");
    assert!(text.contains("Why can it not be done in fewer moves?"), "{text}");
    assert!(!text.contains("7 moves") && !text.contains("Disc 1"), "{text}");
}

#[test]
#[ignore = "needs Poppler and a Vulkan driver"]
fn a_goal_that_is_no_tower_is_written_out() {
    Handout::new("--start 2,1// --goal 2//1").assert_says(&["bottom disc first, is A: 2; C: 1."]);
}

#[test]
#[ignore = "needs Poppler and a Vulkan driver"]
fn a_lesson_has_its_words_as_text_and_the_function_only_if_it_shows_it() {
    let handout = Handout::new("recursion --shot 20..39");
    assert_eq!(handout.info("Title:"), "How recursion moves the tower");
    handout.assert_says(&[
        "How recursion moves the tower",
        "The code Here is the whole program. First it calls itself, to put the top on the spare.",
        "So our six discs should take 63 moves.",
    ]);
    Handout::of_lesson("format = 2\n[[shot]]\ncaption = 'It takes $2^6 - 1 = 63$ moves.'", "")
        .assert_says(&["It takes 2⁶ − 1 = 63 moves."]);
    assert_eq!(handout.text().matches("1 def hanoi(n, source, target, spare):").count(), 1);
    assert!(!Handout::new("recursion --shot 2").text().contains("def hanoi"));
}

#[test]
#[ignore = "needs Poppler and a Vulkan driver"]
fn an_authors_words_stay_text() {
    let words = r"a) Tj (b \ c \n \051 %d <e> /F0 (";
    let lesson = format!("title = '{words}'\n[[shot]]\ncaption = '{words} Հանոյի աշտարակ'\nduration = 5");
    let handout = Handout::of_lesson(&lesson, "");
    assert_eq!(handout.info("Title:"), words);
    assert_eq!(handout.text().matches(words).count(), 2, "{}", handout.text());
    // No bundled font has Armenian.
    handout.assert_says(&["Հանոյի աշտարակ"]);
}

#[test]
#[ignore = "needs Poppler, ffmpeg and a Vulkan driver"]
fn only_words_that_would_be_set_wrongly_are_drawn() {
    let shots =
        ["caption = 'Plain words'", r"caption = 'Half $\frac{1}{2}$'", "caption = 'انقل القرص'", "show = 'labels'"];
    let shots = shots.map(|shot| format!("[[shot]]\nduration = 3\n{shot}\n")).concat();
    let handout = Handout::of_lesson(&format!("format = 2\ntitle = 'القرص'\nshow = 'captions,labels'\n{shots}"), "");
    let text = handout.text();
    assert!(text.contains("Plain words") && !text.contains("Half") && !text.contains('ق'), "{text}");
    assert_eq!(handout.info("Title:"), "القرص");
    let pictures = handout.pictures();
    let [title, plain, fraction, arabic, bare] = pictures.as_slice() else { panic!("{} pictures", pictures.len()) };
    assert!(title.pixels.iter().any(|pixel| pixel[0] < 128));
    assert!(plain == bare && fraction != bare && arabic != bare);
}

#[test]
#[ignore = "needs Poppler, ffmpeg and a Vulkan driver"]
fn a_page_shows_its_title_and_ruled_lines_and_spares_ink() {
    let lesson = "theme = 'studio'\nbackground = 'black'\n[[shot]]\ncaption = 'Look.'\nduration = 3";
    let handout = Handout::of_lesson(lesson, "");
    let page = handout.first_page();
    let rows = Vec::from_iter(page.pixels.chunks(page.width));
    let dark_in_title = rows[75..105].iter().flat_map(|row| row.iter()).filter(|pixel| pixel[0] < 100).count();
    assert!(dark_in_title > 500, "{dark_in_title}");
    let is_ruled = |row: &[[u8; 4]]| row[380..550].iter().all(|pixel| pixel[0] < 240);
    let lines_by_the_picture = rows[140..].windows(2).filter(|pair| !is_ruled(pair[0]) && is_ruled(pair[1])).count();
    assert!(lines_by_the_picture >= 3, "{lines_by_the_picture}");

    assert_eq!(handout.pictures()[0].pixels[0], [255; 4]);
    assert!(Handout::of_lesson(lesson, "--theme studio").pictures()[0].pixels[0][0] < 64);
}

#[test]
#[ignore = "needs Poppler and a Vulkan driver"]
fn the_longest_words_stay_on_their_pages() {
    let title = "Title ".repeat(66);
    let caption = "line\\n".repeat(79);
    let lesson = format!("title = '{title}'\n[[shot]]\ncaption = \"{caption}last\"\nduration = 3");
    let handout = Handout::of_lesson(&lesson, "");
    let inside_the_margins = handout.poppler("pdftotext", "-raw -x 40 -y 40 -W 515 -H 750 a.pdf -");
    assert_eq!(inside_the_margins.matches("Title").count(), 66);
    assert_eq!(inside_the_margins.matches("line").count(), 79);
    assert!(inside_the_margins.contains("last"));
}

#[test]
fn a_handout_refuses_the_flags_of_a_film() {
    let folder = Folder::new();
    for flag in ["--frames 1..2", "--time 1", "--transparent", "--subtitles a.srt", "--cues a.csv"] {
        assert_refused(folder.command(&format!("{flag} -o a.pdf")).output().unwrap(), 2, "a .pdf is a handout");
    }
    assert!(folder.names().is_empty());
}

#[test]
#[ignore = "needs Poppler and a Vulkan driver"]
fn a_lessons_answers_are_on_a_page_of_their_own() {
    let handout = Handout::of_lesson(&super::questions::documented_lesson(), "--size 320x180");
    let text = handout.poppler("pdftotext", "-raw a.pdf -");
    let (questions, answers) = text.trim_end().rsplit_once('\u{c}').unwrap();
    let [questions, answers] = [questions, answers].map(in_one_line);
    for asked in ["Where should red go first?", "2) To C", "How many moves are left?", "2 * moves(___"] {
        assert!(questions.contains(asked), "{asked}: {questions}");
    }
    let for_students =
        Handout::of_lesson(&super::questions::documented_lesson(), "--size 320x180 --spoilers off").text();
    assert!(for_students.contains("How many moves are left?") && !for_students.contains("The answer is"));
    for answer in ["A→B, C→B", "That leaves B for yellow.", "The answer is 4.", "2 * moves(n - 1) + 1"] {
        assert!(answers.contains(answer) && !questions.contains(answer), "{answer}: {answers}");
    }
}
