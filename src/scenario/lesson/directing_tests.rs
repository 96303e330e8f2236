//! Maths, spoken words, plots and marks in a lesson's file.

use std::time::Duration;

use super::Lesson;
use crate::scenario::{Link, Timing};

fn lesson(shots: &str) -> Lesson {
    Lesson::parse("a", &format!("format = 2\n{shots}"), &[]).unwrap()
}

fn refusal(shots: &str) -> String {
    Lesson::parse("a", &format!("format = 2\n{shots}"), &[]).unwrap_err().to_string()
}

#[test]
fn a_fault_is_refused_with_its_line() {
    for (keys, words) in [
        (r#"caption = "$n \neq 0$""#, "single quotes"),
        (r#"formula = ["n \neq 0"]"#, "single quotes"),
        (r#"formula = "a \times b""#, "single quotes"),
        (r"formula = '\frac{1'", "never closed"),
        ("wait = { word = 'dubles' }", "'dubles' is not spoken in this shot; did you mean 'doubles'?"),
        ("wait = { word = 'it', nth = 2 }", "nth is too high"),
        ("wait = { wrd = 'it' }", "the keys are word, nth"),
        ("mroph = 2", "did you mean 'morph'?"),
        ("formula = [{ text = 'a', appear = 2 }, { text = 'b', appear = 1 }]", "in their order"),
        ("formula = [{ text = 'a', appear = 20 }]", "after the shot has ended"),
        ("camera = { target = 'term n' }", "a node of the graph or a bar"),
        ("camera = { yaw = 9, start = { word = 'doubles' }, over = { word = 'it' } }", "before its start"),
        ("plot = { bars = [[1, 1, 500]] }", "no commas"),
        ("plot = { bars = [[1, 'many']] }", "no number"),
        ("plot = { bars = [[1, 2], [1, 3]] }", "two bars"),
        ("plot = { bars = [[1, 0]] }", "not above 0"),
    ] {
        let top = "discs = 3\nscale = 'log'\nshow = 'formula,graph,plot'\n[[shot]]\nformula = 'n + 1'";
        let error = refusal(&format!("{top}\n[[shot]]\nsay = 'And it doubles.'\nduration = 5\n{keys}"));
        assert!(error.starts_with("a:10: ") && error.contains(words), "{keys}: {error}");
    }
    assert!(refusal("[[mark]]\ntext = 'a'\nappear = { word = 'b' }\n[[shot]]").contains("[[shot.mark]]"));
    assert!(refusal("[[shot]]\nwait = { word = 'b' }").contains("give it say or a caption"));
    lesson("[[shot]]\ncaption = \"From $5\\nto $12, or $n$\\neach\"");
}

#[test]
fn the_format_2_lesson_has_its_old_lengths() {
    let film = Lesson::parse("old", include_str!("../../../tests/fixtures/format-2.toml"), &[]).unwrap().film;
    assert_eq!(Vec::from_iter(film.shots.iter().map(|shot| shot.duration.as_millis())), [1000, 3000, 3000, 1000]);
}

#[test]
fn every_time_keeps_to_its_word() {
    let unheard = lesson(
        "[[shot]]\nvoice = 'a.wav'\nsay = 'Go on, turn, on and on, then stop.'\nuntil = 2\nshow = 'formula'
        wait = { word = 'go' }\nhold = { word = 'stop' }\nmorph = { word = 'turn' }
        camera = { yaw = 30, start = { word = 'turn' }, over = { word = 'then' } }
        formula = ['a', { text = 'b', appear = { word = 'and' } }, 'c']
        effect = { file = 'b.wav', at = { word = 'on and' } }
        mark = [{ text = 'Now', appear = { word = 'on', nth = 3 }, vanish = { word = 'stop' } }]",
    );
    assert_eq!(unheard.notes.len(), 1);
    assert!(unheard.notes[0].contains("estimated"));
    let word_starts = Some((0..8).map(Duration::from_secs).collect());
    let heard =
        unheard.timed([(0, Timing { length: Duration::from_secs(8), word_starts, ..Timing::default() })].into());
    let heard = heard.unwrap();
    let shot = &heard.film.shots[0];
    let word = |index| shot.speaking().unwrap().start + Duration::from_secs(index);
    assert_eq!([shot.wait, shot.arrival(), shot.morph], [0, 7, 2].map(word));
    assert_eq!(shot.camera_move.as_ref().unwrap().1, word(2)..word(6));
    assert_eq!(shot.line_times, [Duration::ZERO, word(4), word(4)]);
    assert_eq!([shot.effect.as_ref().unwrap().at, shot.marks[0].appear], [3, 5].map(word));
    assert!(heard.notes.is_empty());
}

#[test]
fn a_long_subtitle_breaks_at_its_phrases_and_keeps_its_spelling() {
    let say = "This is the triangle of Sierpiński, which holds every position of the puzzle and every move between two of \
        them, and counting walks straight along one side of it without ever turning back.";
    let text = format!("pronounce = {{ 'Sierpiński' = 'Sherpinski' }}\n[[shot]]\nvoice = 'a.wav'\nsay = '{say}'");
    let word_starts = Some((0..33).map(Duration::from_secs).collect());
    let timing = Timing { length: Duration::from_secs(33), word_starts, ..Timing::default() };
    let film = lesson(&text).timed([(0, timing)].into()).unwrap().film;
    assert_eq!(film.shots[0].wording(false).unwrap().spoken[5], "Sherpinski,");
    let wanted = "1\n00:00:00,250 --> 00:00:06,250\nThis is the triangle of Sierpiński,\n\n2\n00:00:06,250 --> 00:00:20,250\n\
        which holds every position of the puzzle and every move between two of them,\n\n3\n00:00:20,250 --> 00:00:33,250\nand counting";
    assert!(film.subtitles().starts_with(wanted), "{}", film.subtitles());
}

#[test]
fn a_mark_turns_into_the_next_and_is_never_absent() {
    let shots =
        ["3", "3 + 1", "3 + 1 + 3"].map(|text| format!("[[shot]]\nduration = 1\nmark = [{{ text = '{text}' }}]\n"));
    let film = lesson(&shots.concat()).film;
    for time in (600..3000).step_by(20).map(Duration::from_millis) {
        assert!(matches!(&film.moment(time).marks[..], [only] if only.drawn == 1.0), "{time:?}");
    }
    assert_eq!(film.moment(Duration::from_millis(1350)).marks[0].from, Some((film.shots[0].marks[0].clone(), 0.5)));
}

#[test]
fn a_pillar_is_added_with_no_fade_in_the_time_that_is_given() {
    let film = lesson("[[shot]]\nduration = 1\n[[shot]]\npillars = 4\nmorph = 4").film;
    let moment = film.moment(Duration::from_secs(2));
    assert!(moment.fade.is_none());
    assert_eq!(moment.easing.map(|easing| (easing.time, easing.kept)), Some((0.25, Some(vec![5, 0, 0, 0]))));
}

#[test]
fn the_limits_of_a_plot_and_of_pronounce_hold_on_both_sides() {
    let parse = |text: String| Lesson::parse("a", &text, &[]).is_ok();
    let plot = |count| parse(format!("[[shot]]\nplot = {{ points = {:?} }}", vec![[1, 1]; count]));
    let words = |count| {
        parse(format!("{}[[shot]]", String::from_iter((0..count).map(|own| format!("pronounce.w{own} = 'a'\n")))))
    };
    assert_eq!([plot(200), plot(201), words(100), words(101)], [true, false, true, false]);
}

#[test]
fn the_plots_of_the_fourth_pillar_agree_with_the_engine() {
    let moves = |discs: u32, pillars| Link::read(&format!("discs={discs}&pillars={pillars}")).scenario.total();
    let film = Lesson::built_in("pillars", &[]).unwrap().film;
    let mut plots = Vec::from_iter(film.shots.iter().filter_map(|shot| shot.scenario.look().plot.clone()));
    plots.dedup();
    assert_eq!(plots.len(), 2);
    for (plot, discs) in plots.iter().zip([6, 64]) {
        let by_cut = Vec::from_iter((1..discs).map(|top| Some(2 * moves(top, 4) + moves(discs - top, 3))));
        assert_eq!(Vec::from_iter(plot.values.iter().map(|value| value.exact)), by_cut);
        assert_eq!(by_cut.into_iter().flatten().min(), Some(moves(discs, 4)));
    }
    assert_eq!([moves(54, 4), moves(64, 4)], [8_705, 18_433]);
}
