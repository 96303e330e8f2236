//! What must hold of our parsers for any bytes. `scripts/fuzz` searches with libFuzzer; the test below, at random.

use crate::program::{End, Order, Outcome, Recorder};
use crate::scenario::{Lesson, Link, PuzzleSettings, Setting, TranslationFile};
use crate::text::{RichText, parse_routes, parse_stacks, parse_whole, write_stacks};
use crate::timeline::{At, parse_duration};
use crate::timeline::{FrameRate, Speed};

/// Panics if a parser panics, or if what it accepts does not read back the same once written.
pub fn exercise(parser: &str, bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    match parser {
        "numbers" => {
            parse_whole(text).into_iter().for_each(|whole| assert_eq!(parse_whole(&whole.to_string()), Some(whole)));
            Speed::parse(text).into_iter().for_each(|speed| assert_eq!(Speed::parse(&speed.to_string()), Ok(speed)));
            At::parse(text).into_iter().for_each(|at| assert_eq!(At::parse(&at.to_string()), Ok(at)));
            if let (Ok(time), Ok(rate)) = (parse_duration(text), FrameRate::parse(text)) {
                assert!(rate.frames_in(time) >= time.as_secs());
            }
        }
        "positions" => {
            parse_stacks(text)
                .into_iter()
                .for_each(|stacks| assert_eq!(parse_stacks(&write_stacks(&stacks)), Ok(stacks)));
            parse_routes(text).into_iter().for_each(|routes| assert_eq!(parse_routes(&routes.to_string()), Ok(routes)));
            if let Ok(highlight) = Setting::Highlight.parse(text) {
                assert_eq!(Setting::Highlight.parse(&highlight.written().1), Ok(highlight));
            }
        }
        "links" => {
            let first = Link::read(text).scenario;
            let again = Link::read(&Link::write(&first.settings, first.settings.at));
            assert_eq!(again.problems, []);
            assert!(again.scenario.puzzle.same_as(&first.puzzle));
            assert_eq!(again.scenario.start(), first.start());
        }
        "lists" => {
            let discs = Some((bytes.len() % 5) as u8).filter(|&discs| discs > 0);
            let settings =
                PuzzleSettings { discs, pillars: Some(3 + (bytes.len() % 7 / 6) as u8), ..Default::default() };
            if let Ok(report) = crate::check::check(bytes, &settings, &Default::default()) {
                assert!(report.moves > 0 || report.fault.is_some());
                assert!(!report.to_string().is_empty());
            }
        }
        "lessons" => {
            for film in Lesson::parse("fuzz", text, &[]).into_iter().map(|lesson| lesson.film) {
                for moment in [0, 1, 2].map(|halves| film.moment(film.length() * halves / 2)) {
                    assert!(moment.lead().playhead.played <= moment.lead().scenario.total());
                }
                let file = film.subtitles();
                assert_eq!(file.matches("-->").count(), file.matches("\n\n").count());
            }
        }
        "translations" => {
            let language = crate::messages::Language::all().nth(bytes.len() % 6).unwrap_or_default();
            language.during(|| crate::text::in_neutral_form(text).and_then(|text| At::parse(&text)).ok());
            let original = "format = 2\n[[shot]]\ncaption = 'Go on'\nduration = 2\nuntil = 1\nwait = { word = 'on' }";
            let mut lesson = Lesson::parse("fuzz", original, &[]).expect("a right lesson");
            let file = format!("[words]\n'Go on' = {text}");
            lesson.translations.push(TranslationFile { language, name: "fuzz".into(), text: Some(Ok(file.into())) });
            if let Ok(lesson) = lesson.in_language(language) {
                assert!(lesson.film.moment(lesson.film.length()).lead().playhead.played == 1);
                assert!(!lesson.film.subtitles().contains('\u{200b}'));
            }
        }
        "markup" => {
            assert_eq!(RichText::plain(text).to_string(), text);
            if let Ok(rich) = RichText::parse(text) {
                // A macro can make much of little.
                assert!(rich.to_string().len() <= 8 * text.len() || text.contains('\\'));
                assert!(!crate::text::in_words(&rich, "A").contains(['[', ']', '\n']));
            }
        }
        // A program can reach the tracer, and so send any messages at all.
        "traces" => {
            let mut recorder = Recorder::new(Order::new("move(1, 'A', 'C')".into(), PuzzleSettings::default()));
            text.split(';').for_each(|message| recorder.take(format!("[{message}]").as_bytes()));
            let recording = Outcome::of(recorder.finish(End::Finished)).recording;
            assert!(recording.moves.is_sorted_by_key(|made| made.step));
            assert!((0..=recording.ending.step).all(|step| recording.stack_at(step).len() <= step as usize));
        }
        other => panic!("there is no parser '{other}'"),
    }
}

#[cfg(test)]
#[test]
fn no_parser_panics_on_scraps_of_its_own_syntax() {
    let scraps = [
        ("translations", "' ' ' [@on] [@ ] * $ ` x 一 万 亿 mil 1 000 , . e ｅ Jahre \u{e000} 。 \u{202f}"),
        (
            "traces",
            concat!(
                r#"{"call":[1,"f",[["n","2"],["a","'A'"]]]}; {"line":9}; {"variables":[["n","-1"]]}; {"return":[2,"7"]}; "#,
                r#"{"unwind":0}; {"print":"A->C\n"}; {"print":"A->B"}; {"move":[1,"A","C"]}; {"move":[null,"x","B"]}; "#,
                r#"{"tower":0}; {"tower":2}; {"shift":[1,[0,"a",null],[1,"b",null]]}; {"shift":[9,[1,"",null],[1,"",null]]}; "#,
                r#"{"answer":["n?","3","size"]}; {"end":{"limit":"depth"}}; {"end":{"error":["E","m",99,false]}};"#,
            ),
        ),
        ("numbers", "0 1 9 000 . , _ e ^ - + % : s m end / 128 é"),
        ("positions", "1 2 3 0 101 , / / [ ] [[ ]] - A B C -> é"),
        (
            "links",
            "&discs= &start= &goal= &routes= &from= &to= &at= &versus= discs= ; magnetic bicolour 1b &variant= &pillars= cyclic doubled 1 2 4 81 A C AB, / , %",
        ),
        ("markup", "$ $ $ * ` { } | {disc\u{a0}2| ^ _ \\ \\frac \\sqrt \\sum \\text \\le n 12 - é ب"),
        ("lists", "A B c D AC 0 1 2 3 \n \n \r -> <- to from disc discs , : = [ ] { } ( ) . a → 到 \0 \u{feff}"),
        (
            "lessons",
            "\n[[shot]]\n \n[[shot]]\n \nuntil= \nduration= \ndiscs= \nat= \nspeed= \ncaption= \nwait= \npace='exponential' \nmoves='AC' \n[[shot.mark]]\ntext='a' 0 1 3 1e30 \"end\" [ ]",
        ),
    ];
    let mut random = fastrand::Rng::with_seed(9);
    for (parser, scraps) in scraps {
        let scraps: Vec<_> = scraps.split(' ').collect();
        for _ in 0..4000 {
            let length = random.usize(..14);
            let gap = if parser == "lists" && random.bool() { " " } else { "" };
            let text: Vec<_> = (0..length).map(|_| scraps[random.usize(..scraps.len())]).collect();
            exercise(parser, text.join(gap).as_bytes());
        }
    }
}
