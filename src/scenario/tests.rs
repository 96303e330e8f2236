use std::time::Duration;

use super::*;
use crate::error::Error;
use crate::timeline::At;

fn scenario(query: &str) -> Result<Scenario, Error> {
    let link = Link::read(query);
    link.problems.into_iter().next().map_or(Ok(link.scenario), Err)
}

fn lesson_error(text: &str) -> String {
    Lesson::parse("a.toml", text, &[]).unwrap_err().to_string()
}

#[test]
fn each_setting_stops_at_its_limits() {
    for (allowed, refused) in [
        ("discs=1", "discs=0"),
        ("discs=100", "discs=101"),
        ("variant=adjacent&discs=80", "variant=adjacent&discs=81"),
        ("variant=cyclic&discs=88", "variant=cyclic&discs=89"),
        ("variant=magnetic&discs=81", "variant=magnetic&discs=82"),
        ("versus=doubled;adjacent;cyclic", "versus=doubled;adjacent;cyclic;ordered"),
        ("event=2000000", "event=2000001"),
        ("shutter=360", "shutter=361"),
        ("shutter=0", "shutter=-1"),
        ("aperture=1", "aperture=1.01"),
        ("aperture=0", "aperture=-0.01"),
        (&format!("at={:0100}", 1), &format!("at={:0101}", 1)),
        ("pillars=3", "pillars=2"),
        ("pillars=16", "pillars=17"),
        ("pillars=4&to=D", "pillars=4&to=E"),
        ("speed=0.01", "speed=0.009"),
        ("speed=1e38", "speed=1.1e38"),
        ("at=31", "at=31.001"),
        ("ui-scale=0.5", "ui-scale=0.49"),
        ("ui-scale=3", "ui-scale=3.01"),
        ("split=20", "split=19"),
        ("split=80", "split=81"),
        ("camera=0,90,8", "camera=0,91,8"),
        ("camera=0,0,0.25", "camera=0,0,0.24"),
        ("camera=0,0,8", "camera=0,0,8.1"),
    ] {
        assert!(scenario(allowed).is_ok(), "{allowed}");
        assert!(scenario(refused).is_err(), "{refused}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (query, words) in [
        ("start=1,2//", "disc 2 lies on the smaller disc 1"),
        ("start=3/1/", "disc 2 is missing"),
        ("start=2,1/1/", "disc 1 appears more than once"),
        ("variant=doubled&start=2,2/1/", "disc 1 must appear exactly twice"),
        ("routes=AB,BA", "no route reaches C"),
        ("from=C", "must be different"),
        ("variant=cyclic&pillars=4", "need the classic variant"),
        ("theme=papper", "did you mean 'paper'?"),
        (&format!("at={}", "0".repeat(101)), "a number may have 100 characters"),
        (&format!("discs={}3", "0".repeat(100)), "a number may have 100 characters"),
    ] {
        let error = scenario(query).unwrap_err().to_string();
        assert!(error.contains(words), "{query}: {error}");
    }
}

#[test]
fn a_link_restores_every_setting_exactly() {
    let query = "discs=64&variant=adjacent&from=B&to=A&at=9223372036854775809.25&speed=1.5e18&theme=temple\
        &camera=-12.5,30,1.25&show=graph&quality=high&background=00b140&highlight=1,2&depth=3&lines=2&ui-scale=1.5\
        &paused&loop&controls=false";
    let settings = scenario(query).unwrap().settings;
    assert_eq!(Link::write(&settings, settings.at), query);
    assert_eq!(Link::write(&Settings::default(), At::default()), "");
}

#[test]
fn a_split_is_read_with_or_without_its_percent_sign() {
    for query in ["split=40", "split=40%", "split=40%25", "split=40+%", "split=40%20%25", "split=40%&discs=3"] {
        assert_eq!(scenario(query).unwrap().look().split, Some(40), "{query}");
    }
    assert_eq!(scenario("split=+AUTO").unwrap().look().split, None);
    for text in ["", "%", "0.4", "40.5%", "40%%", "-40", "296", "half"] {
        assert_eq!(
            Setting::Split.parse(text).unwrap_err().to_string(),
            format!("split must be auto, or the puzzle's share as a whole percentage from 20% to 80%, not '{text}'")
        );
    }
}

#[test]
fn a_shot_keeps_the_split_until_another_is_named() {
    let text = "split = '35%'\n[[shot]]\n[[shot]]\nsplit = 60\n[[shot]]\n[[shot]]\nsplit = 'auto'";
    let shots = Lesson::parse("a", text, &[]).unwrap().film.shots;
    let splits = Vec::from_iter(shots.iter().map(|shot| shot.scenario.look().split));
    assert_eq!(splits, [Some(35), Some(60), Some(60), None]);
}

#[test]
fn a_bad_parameter_falls_back_alone_and_an_unknown_one_is_ignored() {
    let link = Link::read("?DISKS=+7+&speed=fast&utm_source=x&variant=Doubled&at=1e9&lesson=legend");
    assert_eq!(link.changes, [Change::Discs(7), Change::Variant(crate::Variant::Doubled)]);
    let settings = link.scenario.settings;
    assert_eq!(Link::write(&settings, settings.at), "discs=7&variant=doubled");
    assert_eq!(link.problems.iter().map(|problem| problem.setting().unwrap()).collect::<Vec<_>>(), ["speed", "at"]);
}

#[test]
fn an_edit_forgets_what_it_contradicts() {
    let edited = |query, name, value| {
        let settings =
            scenario(query).unwrap().edited(&[Setting::named(name).unwrap().parse(value).unwrap()]).unwrap().settings;
        Link::write(&settings, At::default())
    };
    assert_eq!(edited("start=3/2,1/", "discs", "4"), "discs=4");
    assert_eq!(edited("discs=9", "start", "2/1/"), "start=2/1/");
    assert_eq!(edited("pillars=6&to=F", "variant", "cyclic"), "variant=cyclic");
    assert_eq!(edited("routes=AB,BC,CA", "variant", "doubled"), "variant=doubled");
}

#[test]
fn the_format_1_lesson_still_opens() {
    let lesson = Lesson::parse("old", include_str!("../../tests/fixtures/format-1.toml"), &[]).unwrap();
    let shots: Vec<_> =
        lesson.film.shots.iter().map(|shot| (shot.from.played, shot.until.played, shot.duration.as_millis())).collect();
    assert_eq!(shots, [(0, 0, 1000), (0, 3, 4000), (3, 4, 2000), (4, 7, 1500), (1, 2, 500)]);
    let moment = lesson.film.moment(Duration::from_secs(3));
    assert_eq!((moment.lead().playhead.played, moment.lead().playhead.fraction()), (1, 0.5));
    assert_eq!(moment.caption.unwrap().to_string(), "First get the two small discs out of the way.");
    let kept = lesson.film.shots[3].scenario.look();
    assert_eq!(
        (kept.theme, kept.camera, kept.show.to_string().as_str()),
        (Theme::Paper, Some(Viewpoint::ThreeQuarter), "captions,recursion")
    );
}

#[test]
fn a_lesson_mistake_gets_the_file_the_line_and_the_key() {
    for (text, words) in [
        ("[[shot]]\ncapton = 'x'", "a.toml:2: there is no key 'capton' here; did you mean 'caption'?"),
        (
            "\ntheme = 'tempel'\n[[shot]]",
            "a.toml:2: theme must be one of studio, paper, temple, wood, not 'tempel'; did you mean 'temple'?",
        ),
        ("discs = 2\n[[shot]]\n\nuntil = 4", "a.toml:4: until: move 4 is past the end"),
        ("[[shot]]\nduration = 4s", "a.toml:2: "),
        ("format = 3\nnovelty = 1", "a.toml:1: format: this release reads lessons of formats 1 and 2, not format '3'"),
        ("discs = 64\n[[shot]]\nuntil = 'end'", "a.toml:2: the lesson would last 584.55 billion years"),
        ("[[shots]]", "a.toml:1: there is no key 'shots' here; did you mean 'shot'?"),
    ] {
        assert!(lesson_error(text).starts_with(words), "{}", lesson_error(text));
    }
}

#[test]
fn only_a_near_name_is_suggested() {
    assert!(
        lesson_error("[[shot]]\nease = 1").starts_with("a.toml:2: there is no key 'ease' here (the keys are caption,")
    );
}

#[test]
fn a_clip_has_its_moves_for_subtitles() {
    let subtitles = |query| {
        let scenario = scenario(query).unwrap();
        Film::clip(&scenario, scenario.end(), None, [Duration::from_secs(1); 2]).unwrap().subtitles()
    };
    assert_eq!(
        subtitles("discs=2&at=1.5&speed=0.5"),
        "1\n00:00:01,000 --> 00:00:02,000\nMove disc 2 from A to C\n\n\
         2\n00:00:02,000 --> 00:00:04,000\nMove disc 1 from B to C\n\n\
         3\n00:00:04,000 --> 00:00:05,000\nSolved in 3 moves\n\n"
    );
    assert!(subtitles("discs=10&speed=341").contains("00:00:02,000 --> 00:00:03,000\nMoves 342 to 682\n"));
}

#[test]
fn a_lesson_stops_at_its_limits() {
    let opens = |text: String| {
        let file = tempfile::Builder::new().suffix(".toml").tempfile().unwrap();
        std::fs::write(&file, text).unwrap();
        Lesson::open(&LessonFile::at(file.path()), false).is_ok()
    };
    assert_eq!([500, 501].map(|shots| opens("[[shot]]\n".repeat(shots))), [true, false]);
    assert_eq!([400, 401].map(|length| opens(format!("[[shot]]\ncaption='{}'", "é".repeat(length)))), [true, false]);
    assert_eq!([0, 1].map(|extra| opens(format!("[[shot]]{}", "\n".repeat(256 * 1024 - 8 + extra)))), [true, false]);
    assert_eq!(["2h", "2h1ms"].map(|length| opens(format!("[[shot]]\nduration='{length}'"))), [true, false]);

    let to_and_fro = |count: usize| String::from_iter(["AB ", "BA "].into_iter().cycle().take(count));
    let on_own_puzzle = |index: usize| format!("[[shot]]\nprogram = 'a.py'\ndiscs = {}\n", index + 1);
    let lessons: [(&dyn Fn(usize) -> String, usize); 8] = [
        (&|count| format!("[[shot]]\n{}", "[[shot.mark]]\ntext = 'a'\n".repeat(count)), 12),
        (&|count| format!("{}[[shot]]", "[[mark]]\ntext = 'a'\n".repeat(count)), 12),
        (&|count| format!("[[shot]]\nmoves = '{}'", to_and_fro(count)), 200),
        (&|count| format!("[[shot]]\nformula = [{}]", "'x',".repeat(count)), 12),
        (&|count| format!("pronounce = {{ a = '{}' }}\n[[shot]]", "b".repeat(count)), 60),
        (&|count| String::from_iter((0..count).map(on_own_puzzle)), 24),
        (&|gain| format!("music = {{ tune = 'calm', gain = {gain} }}\n[[shot]]"), 12),
        (&|gain| format!("music = {{ tune = 'calm', gain = -{gain} }}\n[[shot]]"), 60),
    ];
    for (lesson, limit) in lessons {
        assert_eq!([limit, limit + 1].map(|count| opens(lesson(count))), [true, false], "{}", lesson(1));
    }
}

#[test]
fn a_lesson_saved_on_windows_opens() {
    let text = "\u{feff}title = \"Ханои\u{306}\"\r\n[[shot]]\r\ncaption = \"\"\"a\r\nb\"\"\"\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let unmarked = Lesson::read_text("a.toml", Ok(&little[2..])).unwrap_err();
    assert!(unmarked.to_string().ends_with("no byte order mark; save it as UTF-8"), "{unmarked}");
    for bytes in [text.as_bytes(), &little, &big] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        let lesson = Lesson::open(&LessonFile::at(file.path()), false).unwrap();
        assert_eq!(
            (lesson.title.as_str(), lesson.film.shots[0].caption.clone()),
            ("Ханой", Some(crate::text::RichText::plain("a\nb")))
        );
    }
}

#[test]
fn built_in_films_last_under_four_minutes_never_wait_and_can_be_read_in_time() {
    for (name, _) in built_in::FILMS {
        let film = Lesson::open(&LessonFile::at(name), false).unwrap().film;
        assert!(if name == "short" { 30..=30 } else { 60..=239 }.contains(&film.length().as_secs()), "{name}");
        assert!(film.questions().all(|(_, question)| !question.waits), "{name}");
        for (shot, caption) in film.shots.iter().filter_map(|shot| Some((shot, shot.caption.as_ref()?))) {
            assert!(caption.to_string().chars().count() as f32 <= 15.0 * shot.duration.as_secs_f32(), "{caption}");
        }
    }
}

#[test]
fn a_caption_stays_text_in_the_subtitles() {
    let lesson =
        Lesson::parse("a", "[[shot]]\nduration = 1\ncaption = \"<b>x{\\\\an8}\\n\\n2\\n0 --> 1\"", &[]).unwrap();
    let file = lesson.film.subtitles();
    assert_eq!(file.replace('\u{2060}', ""), "1\n00:00:00,000 --> 00:00:01,000\n<b>x{\\an8}\n2\n0 --> 1\n\n");
    assert!(!file.contains("<b") && !file.contains("{\\") && file.matches("-->").count() == 1);
}

#[test]
fn a_clip_of_the_legend_is_exact_from_end_to_end() {
    let legend = scenario("discs=64").unwrap();
    let seconds = Duration::from_secs;
    let film = Film::clip(&legend, legend.end(), Some(seconds(20)), [seconds(1); 2]).unwrap();
    assert_eq!(film.length(), seconds(20));
    assert_eq!(
        [1, 10, 19].map(|time| film.moment(seconds(time)).lead().playhead.played),
        [0, (1 << 63) - 1, u64::MAX.into()]
    );
    assert_eq!(
        [7200, 7201].map(|whole| Film::clip(&legend, legend.end(), Some(seconds(whole)), [seconds(1); 2]).is_ok()),
        [true, false]
    );
}

#[test]
fn a_mark_may_appear_at_any_time_in_a_voice() {
    for mark in ["[[shot]]\nvoice = 'a.wav'\n[[shot.mark]]", "[[shot]]\nvoice = 'a.wav'\n[[mark]]"] {
        let unheard = Lesson::parse("a", &format!("{mark}\ntext = 'Now'\nappear = '2s'"), &[]).unwrap();
        let heard = |seconds| {
            unheard.clone().timed([(0, Timing { length: Duration::from_secs(seconds), ..Timing::default() })].into())
        };
        assert!(heard(6).is_ok());
        assert!(heard(1).unwrap_err().to_string().contains("too late to be seen"));
    }
    assert!(
        lesson_error("[[shot]]\nsay = 'Now'\nduration = 1\n[[shot.mark]]\ntext = 'a'\nappear = 2").contains("too late")
    );
}

#[test]
fn a_caption_that_is_too_brief_gets_a_note_and_keeps_its_length() {
    let shot =
        "[[shot]]\nduration = 1\ncaption = 'Move the small tower out of the way, and then the largest disc is free.'\n";
    let brief = Lesson::parse("a", shot, &[]).unwrap();
    assert_eq!(brief.film.length(), Duration::from_secs(1));
    assert!(brief.notes[0].starts_with("a:3: this caption takes about 3 s to read, and is on screen for 1 s"));
    assert!(Lesson::parse("a", &shot.repeat(3), &[]).unwrap().notes.is_empty());
}

#[test]
fn a_chapter_loses_its_markup() {
    for (format, written, shown) in [
        (2, "*Why* $2^n$ and {disc 1|red}", "Why 2ⁿ and red"),
        (2, "It costs $5", "It costs $5"),
        (1, "*Why*", "*Why*"),
    ] {
        let lesson = Lesson::parse("a", &format!("format = {format}\n[[shot]]\nchapter = '{written}'"), &[]).unwrap();
        assert_eq!(lesson.film.shots[0].chapter.as_deref(), Some(shown));
    }
}
