//! What a lesson directs: marks, the frame, parts of a film, cues and storyboards. Judged by decoding the files.

use std::fs;
use std::process::Command;

use super::pictures::{Picture, RED, decode};
use super::render::Folder;
use super::{assert_refused, fixture, succeed};

fn with_lesson(text: &str) -> Folder {
    let folder = Folder::new();
    fs::write(folder.path("a.toml"), text).unwrap();
    folder
}

fn frames(folder: &Folder, flags: &str) -> Vec<Picture> {
    folder.render(&format!("a.toml {flags}"), "%d.png")
}

/// The left, top, right and bottom of the pixels that pass, as parts of the picture.
fn bounds(picture: &Picture, passes: impl Fn([u8; 4]) -> bool) -> Option<[f32; 4]> {
    let width = picture.width;
    let height = picture.pixels.len() / picture.width;
    let found = (0..picture.pixels.len()).filter(|&index| passes(picture.pixels[index]));
    let boxes = found.map(|index| [index % width, index / width, index % width + 1, index / width + 1]);
    let [left, top, right, bottom] =
        boxes.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?.map(|it| it as f32);
    Some([left / width as f32, top / height as f32, right / width as f32, bottom / height as f32])
}

/// The mean difference of a channel.
fn distance(a: &Picture, b: &Picture) -> f32 {
    let channels = a.pixels.as_flattened().iter().zip(b.pixels.as_flattened());
    channels.map(|(a, b)| f32::from(a.abs_diff(*b))).sum::<f32>() / (a.pixels.len() * 3) as f32
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_ring_follows_its_disc() {
    let folder = with_lesson(
        "discs = 3\nshow = 'none'\nreveal = false\naccent = '#00ff00'\n[[mark]]\nring = 'disc 1'\n[[shot]]\nuntil = 1\nduration = 2",
    );
    let mut middles = Vec::new();
    for frame in frames(&folder, "--fps 5 --size 640x360") {
        let ring = bounds(&frame, |[red, green, blue, _]| green > 200 && red < 60 && blue < 60).unwrap();
        let middle = ((ring[0] + ring[2]) / 2.0, (ring[1] + ring[3]) / 2.0);
        let disc = frame.find(RED).unwrap();
        assert!((middle.0 - disc.0).abs() < 0.02 && (middle.1 - disc.1).abs() < 0.04, "{ring:?} round {disc:?}");
        middles.push(middle.0);
    }
    assert!(middles[9] - middles[0] > 0.3, "{middles:?}");
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn nothing_is_drawn_outside_the_safe_area() {
    for (flags, [left, top, right, bottom]) in [
        ("--size 360x640 --safe-area shorts", [0.0, 0.12, 0.88, 0.78]),
        ("--size 640x360 --safe-area title", [0.05, 0.05, 0.95, 0.95]),
    ] {
        let folder = with_lesson(
            "discs = 4\n[[mark]]\ntext = 'A corner'\nplace = 'bottom-right'\n[[shot]]\ntitle = 'A long title for an upright film'\n\
             duration = 1\n[[shot]]\ncaption = 'A caption that needs more than one line when upright.'\nuntil = 3\nduration = 2\n\
             [[shot.mark]]\nbrace = 'discs 3-4'\ntext = 'these two wait'\n[[shot]]\nfocus = 'tree'\nduration = 1",
        );
        for (index, frame) in frames(&folder, &format!("--fps 4 --transparent {flags}")).iter().enumerate() {
            // The base's own soft shadow may reach further.
            let drawn = bounds(frame, |pixel| pixel[3] > 40).unwrap();
            let is_inside = drawn[0] >= left && drawn[1] >= top && drawn[2] <= right && drawn[3] <= bottom;
            assert!(is_inside, "{flags}, frame {index}: {drawn:?}");
        }
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_shot_and_a_time_are_the_frames_of_the_whole() {
    let film = |flags: &str, name: &str| {
        let folder = Folder::new();
        succeed(folder.command(&format!("--fps 4 {flags} -o {name}")).arg(fixture("format-2.toml")));
        let mut names = folder.names();
        names.sort_by_key(|name| (name.len(), name.clone()));
        Vec::from_iter(names.iter().flat_map(|name| decode(&folder.path(name))))
    };
    let whole = film("", "%d.png");
    assert_eq!(whole.len(), 32);
    assert!(film("--shot 2..3", "%d.png") == whole[4..28]);
    assert!(film("--shot 2", "a.png") == whole[15..16]);
    assert!(film("--time 5.5s", "a.png") == whole[22..23]);
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_morph_has_no_jump() {
    for (before, after) in [
        ("", "discs = 4"),
        ("", "at = 4"),
        ("", "theme = 'paper'"),
        ("", "focus = 'tree'"),
        ("", "camera = 'top'"),
        ("", "title = 'A card'"),
        ("discs = 12\nuntil = 2000", "caption = 'At rest'"),
    ] {
        let folder = with_lesson(&format!(
            "discs = 3\nshow = ['labels', 'captions']\n[[shot]]\nduration = 1\n{before}\n[[shot]]\nduration = 1\n\
                 transition = 'morph'\n{after}"
        ));
        // A blur settles just before its shot ends.
        let frames = &frames(&folder, "--fps 60 --frames 0..106 --size 160x90")[46..];
        let largest = frames.windows(2).map(|pair| distance(&pair[0], &pair[1])).fold(0.0, f32::max);
        let whole = distance(&frames[0], &frames[59]);
        assert!(largest < whole * 0.6, "{after}: one frame changes by {largest} of {whole}");
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn chapters_cues_and_subtitles_are_timed_and_plain() {
    let folder = Folder::new();
    for name in ["a.mp4", "a.mov", "a.webm"] {
        let flags = format!("--fps 2 --size 160x90 --force -o {name} --cues a.csv --subtitles a.srt");
        succeed(folder.command(&flags).arg(fixture("format-2.toml")));
        let mut ffprobe = Command::new("ffprobe");
        ffprobe.args("-v error -of csv=p=0 -show_entries chapter=start_time:chapter_tags=title".split(' '));
        let chapters = String::from_utf8(succeed(ffprobe.arg(folder.path(name)))).unwrap();
        assert_eq!(chapters, "0.000000,Start\n1.000000,The carry\n4.000000,\"A rule, broken\"\n", "{name}");
    }
    let cues = fs::read_to_string(folder.path("a.csv")).unwrap();
    for row in ["1.000,chapter,The carry", "1.500,lift,disc 1: A to B", "3.500,land,disc 4: A to C", "7.000,shot,4"] {
        assert!(cues.lines().any(|line| line == row), "{row} in {cues}");
    }
    assert!(cues.contains("lift,illegal: A to C"), "{cues}");
    let subtitles = fs::read_to_string(folder.path("a.srt")).unwrap();
    assert!(subtitles.contains("This digit flips once, after 2³ − 1 calls of move."), "{subtitles}");
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_handout_has_every_position_up_to_its_limit() {
    let folder = Folder::new();
    let sheet = folder.render("-n 3 --storyboard", "a.png").remove(0);
    assert!(sheet.width >= 2 * 320 && sheet.pixels.len() >= 8 * 320 * 180);
    succeed(&mut folder.command("-n 3 --storyboard -o a.pdf"));
    let pdf = fs::read(folder.path("a.pdf")).unwrap();
    assert!(pdf.starts_with(b"%PDF-"));
    assert_eq!(pdf.windows(15).filter(|bytes| bytes == b"/Subtype /Image").count(), 8);
    succeed(&mut folder.command("-n 7 --storyboard --size 64x64 -o full.png"));
    assert_refused(folder.command("-n 8 --until 128 --storyboard -o b.png").output().unwrap(), 2, "129 pictures");
    assert_refused(folder.command("-n 11 --until 1024 --storyboard -o b.pdf").output().unwrap(), 2, "1,025 pictures");
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn right_to_left_words_keep_their_order() {
    // The first word is coloured, so it must stand on the right of the others.
    for caption in ["{disc 1|برج} هانوي هنا", "{disc 1|מגדלי} האנוי כאן", "{disc 1|$n$} דיסקיות כאן."]
    {
        let folder =
            with_lesson(&format!("format = 2\npuzzle = false\nshow = 'captions'\n[[shot]]\ncaption = '{caption}'"));
        let still = folder.render("a.toml --size 1280x720", "a.png").remove(0);
        let first = bounds(&still, |[red, green, ..]| red > 180 && green < 130).unwrap();
        let others = bounds(&still, |[red, green, ..]| red > 180 && green > 180).unwrap();
        assert!(first[0] >= others[2], "{caption}: {first:?} {others:?}");
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn faults_are_reported_with_their_line_before_anything_is_drawn() {
    let thirteen = "[[shot.mark]]\ntext = 'a'\n".repeat(13);
    let many_moves = format!("moves = '{}'", "AB BA ".repeat(100) + "AB");
    let many_lines = format!("formula = [{}]", "'a',".repeat(13));
    for (shot, words) in [
        ("[[shot.mark]]\nimage = 'missing.png'", "a.toml:4"),
        ("[[shot.mark]]\nimage = 'a.toml'", "a.toml:4"),
        ("[[shot.mark]]\nimage = 'http://localhost/a.png'", "a.toml:4"),
        ("[[shot.mark]]\nring = 'disc 9'", "a.toml:4"),
        ("[[shot.mark]]\nring = 'moon'", "a.toml:4"),
        ("[[shot.mark]]\nring = 'digit 2'", "a.toml:4"),
        ("caption = 'a $b'", "a.toml:3"),
        ("caption = '$\\tiems$'", "times"),
        ("caption = \"$2 \\times 3$\"", "single quotes"),
        ("```", "Markdown fence"),
        ("until = 2^3-1", "goes in quotes"),
        ("moves = 'AD'", "a.toml:3"),
        (&thirteen, "12 marks"),
        (&many_moves, "200 moves"),
        (&many_lines, "12 lines"),
    ] {
        let folder = with_lesson(&format!("format = 2\n[[shot]]\n{shot}"));
        assert_refused(folder.command("a.toml -o a.mp4").output().unwrap(), 2, words);
        assert_eq!(folder.names(), ["a.toml"]);
    }
    let marks = "[[shot.mark]]\ntext = 'a'\n".repeat(12);
    let moves = "AB BA ".repeat(100);
    let lines = "'a',".repeat(12);
    let folder = with_lesson(&format!("[[shot]]\nfocus = 'formula'\nmoves = '{moves}'\nformula = [{lines}]\n{marks}"));
    succeed(&mut folder.command("a.toml -o a.png"));
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn lessons_as_people_type_them_work_or_say_why_not() {
    for (name, status, words) in [
        ("mixed-case", 0, ""),
        ("en-dash", 0, ""),
        ("invisible-character", 0, ""),
        ("maths-sign", 0, ""),
        ("caption-as-list", 0, ""),
        ("right-to-left", 0, "font"),
        ("backslash", 0, "single quotes"),
        ("hidden-caption", 0, "show"),
        ("many-lines", 0, "too small"),
        ("curly-quotes", 2, "curly"),
        ("no-break-space", 2, "U+00A0"),
        ("windows-path", 2, "single quotes"),
        ("font-in-a-shot", 2, "belongs at the top"),
    ] {
        let folder = Folder::new();
        let mut command = folder.command("--fps 1 --size 160x90 -o %d.png --subtitles a.srt");
        let output = command.arg(fixture(&format!("lessons-as-typed/{name}.toml"))).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && message.contains(words), "{name}: {message}");
        match name {
            "mixed-case" => assert_eq!(decode(&folder.path("%d.png")).len(), 6),
            "caption-as-list" => {
                assert!(fs::read_to_string(folder.path("a.srt")).unwrap().contains("First line.\nSecond line."));
            }
            _ => {}
        }
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_dark_backdrop_has_no_bands_after_encoding() {
    let folder = Folder::new();
    let [still, video] =
        ["a.png", "a.mp4"].map(|name| folder.render("-n 3 --show none --size 720p --frames 0..1", name));
    // In a band the hue stands still while the true one goes on, so its error swings by over two steps; dithered, by one.
    let hue = |picture: &Picture, block: usize| {
        let rows = picture.pixels.chunks(1280).skip(block / 80 * 16).take(16);
        let pixels = rows.flat_map(|row| &row[block % 80 * 16..][..16]);
        pixels.map(|pixel| f32::from(pixel[0]) - f32::from(pixel[1])).sum::<f32>() / 256.0
    };
    let errors = Vec::from_iter((0..400).map(|block| hue(&video[0], block) - hue(&still[0], block)));
    let swing = errors.iter().copied().fold(f32::MIN, f32::max) - errors.iter().copied().fold(f32::MAX, f32::min);
    assert!(swing < 1.8, "{swing}");
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn pictures_and_colours_are_taken_up_to_their_limits() {
    let folder = Folder::new();
    for width in [8192, 8193] {
        let source = format!("-v error -f lavfi -i color=s=2x2,format=rgb24,scale={width}:2 -frames:v 1");
        succeed(Command::new("ffmpeg").args(source.split(' ')).arg(folder.path(&format!("wide-{width}.png"))));
    }
    for index in 0..33 {
        fs::copy(fixture("logo.png"), folder.path(&format!("{index}.png"))).unwrap();
    }
    let picture = |name: String| format!("[[shot]]\n[[shot.mark]]\nimage = '{name}.png'\n");
    let lessons: [(&dyn Fn(usize) -> String, usize); 3] = [
        (&|side| picture(format!("wide-{side}")), 8192),
        (&|count| (0..count).map(|index| picture(index.to_string())).collect(), 32),
        (&|count| format!("palette = '{}'\n[[shot]]", vec!["#123456"; count].join(",")), 32),
    ];
    for (lesson, limit) in lessons {
        fs::write(folder.path("a.toml"), format!("format = 2\n{}", lesson(limit))).unwrap();
        succeed(&mut folder.command("a.toml --force --time 1.5 -o a.png"));
        fs::write(folder.path("a.toml"), format!("format = 2\n{}", lesson(limit + 1))).unwrap();
        assert_refused(folder.command("a.toml -o b.png").output().unwrap(), 2, &limit.to_string());
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_storyboard_leaves_out_a_mark_that_has_vanished() {
    let has_ring = |times: &str| {
        let shot = "[[shot]]\nduration = 3\n[[shot.mark]]\nring = 'disc 3'";
        let folder = with_lesson(&format!("discs = 3\nshow = 'none'\naccent = '#00ff00'\n{shot}\n{times}"));
        let sheet = folder.render("a.toml --storyboard", "a.png").remove(0);
        bounds(&sheet, |[red, green, blue, _]| green > 200 && red < 60 && blue < 60).is_some()
    };
    assert!(has_ring("appear = 2.9") && !has_ring("vanish = 1"));
}

/// The middle of a term that has a colour of its own, in each frame. It must be in all of them.
fn path_of_green(lesson: &str) -> Vec<[f32; 2]> {
    let folder = with_lesson(&format!("format = 2\nbackground = 'black'\npuzzle = false\nshow = 'none'\n{lesson}"));
    let middle = |(index, frame): (usize, &Picture)| {
        let is_green = |[red, green, blue, _]: [u8; 4]| green > 150 && red < 60 && blue < 60;
        let [left, top, right, bottom] =
            bounds(frame, is_green).unwrap_or_else(|| panic!("frame {index} lacks the term"));
        [left.midpoint(right), top.midpoint(bottom)]
    };
    frames(&folder, "--fps 20 --size 640x360").iter().enumerate().skip(12).map(middle).collect()
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_shared_term_is_never_absent_and_never_jumps() {
    let term = r"\textcolor{#00ff00}{H(n)}";
    let shots = |keys: [String; 3]| keys.map(|keys| format!("[[shot]]\nduration = 1.2\nmorph = 1\n{keys}\n")).concat();
    let formula = [
        format!("focus = 'formula'\nformula = '{term} + 1 = 2^n'"),
        format!("formula = '2^n - 1 = {term}'"),
        format!(r"formula = ['a = b', '\frac{{{term}}}{{2}} = c', 'd = e']"),
    ];
    let mark = [term.into(), format!("{term} + 1"), format!("3 + 1 + 3 = {term}")];
    for lesson in [formula, mark.map(|text| format!("mark = [{{ text = '${text}$', size = 4 }}]"))] {
        let path = path_of_green(&shots(lesson));
        let steps =
            Vec::from_iter(path.windows(2).map(|pair| (pair[1][0] - pair[0][0]).hypot(pair[1][1] - pair[0][1])));
        let whole: f32 = steps.iter().sum();
        assert!(whole > 0.15 && steps.iter().all(|&step| step < 0.09 * whole), "{steps:?}");
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_flying_disc_passes_in_front_of_a_mark() {
    let red_in = |mark: &str| {
        let folder = with_lesson(&format!("discs = 1\nshow = 'none'\n[[shot]]\nuntil = 1\nduration = 2\n{mark}"));
        let picture = folder.render("a.toml --time 1 --size 640x360", "a.png").remove(0);
        let is_red = |[red, green, blue, _]: [u8; 4]| red > 150 && green < 110 && blue < 110;
        (picture.pixels.iter().filter(|&&pixel| is_red(pixel)).count(), bounds(&picture, is_red).unwrap())
    };
    let (alone, [_, top, _, bottom]) = red_in("");
    let (behind, _) =
        red_in(&format!("mark = [{{ text = 'MMMMMM', size = 6, place = [0.5, {}] }}]", top.midpoint(bottom)));
    assert!(alone > 3000 && behind * 100 > alone * 97, "{behind} of {alone}");
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_plots_bars_are_as_high_as_their_numbers() {
    for (scale, [low, high], ratio) in [("linear", [25, 100], 0.25), ("log", [10, 1000], 1.0 / 3.0)] {
        let folder = with_lesson(&format!(
            "puzzle = false\nshow = 'none'\nfocus = 'plot'\nscale = '{scale}'\n[[shot]]\nduration = 3
            plot = {{ bars = [['a', {low}], ['b', {high}]] }}
            mark = [{{ tint = 'bar a', colour = 'green' }}, {{ tint = 'bar b', colour = 'magenta' }}]"
        ));
        let heights = |time| {
            let picture = folder.render(&format!("a.toml --time {time} --size 640x360 --force"), "a.png").remove(0);
            [[0, 255, 0], [255, 0, 255]]
                .map(|colour| bounds(&picture, |pixel| pixel[..3] == colour).map(|own| own[3] - own[1]).unwrap())
        };
        let [low, high] = heights(2.9);
        assert!((low / high - ratio).abs() < 0.01, "{scale}: {low} {high}");
        assert!(heights(0.7)[1] < 0.8 * high);
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn the_manuals_example_has_its_marks_on_their_words() {
    let page = fs::read_to_string("docs/directing.md").unwrap();
    let folder = with_lesson(page.split("```").find_map(|block| block.strip_prefix("toml")).unwrap());
    succeed(&mut folder.command("a.toml --size 320x180 --fps 2 --cues a.csv -o a.mp4"));
    assert_eq!(fs::read_to_string(folder.path("a.csv")).unwrap().matches(",mark,").count(), 2);
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn sizes_rates_sheets_and_sound_files_are_taken_up_to_their_limits() {
    let folder = Folder::new();
    for (within, past, words) in [
        ("--size 4096x64 -o a.png", "--size 4097x64 -o a.png", "from 64 to 4096"),
        ("--size 64x64 -o a.png", "--size 64x63 -o a.png", "from 64 to 4096"),
        ("--fps 50 --frames 0..2 -o a.gif", "--fps 51 --frames 0..2 -o a.gif", "--fps 50"),
        ("--until 127 --size 64x64 --storyboard -o a.png", "--until 128 --storyboard -o a.png", "129 pictures"),
    ] {
        succeed(&mut folder.command(&format!("-n 8 --force {within}")));
        assert_refused(folder.command(&format!("-n 8 --force {past}")).output().unwrap(), 2, words);
    }
    // The file is sparse, and takes no room.
    fs::write(folder.path("a.toml"), "[[shot]]\nvoice = 'zeros.wav'").unwrap();
    for (bytes, words) in [(2 << 30, "is not sound"), ((2 << 30) + 1, "at most 2048 MiB")] {
        fs::File::create(folder.path("zeros.wav")).unwrap().set_len(bytes).unwrap();
        assert_refused(folder.command("a.toml -o a.wav").output().unwrap(), 2, words);
    }
}
