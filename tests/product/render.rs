//! `hanoi render`, judged by decoding its files.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use super::pictures::{BLUE, Picture, RED, decode, probe};
use super::{assert_refused, fixture, hanoi, succeed};

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = hanoi(&format!("render --size 320x180 --quality low {arguments}"));
        command.current_dir(&self.0);
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn render(&self, arguments: &str, name: &str) -> Vec<Picture> {
        succeed(self.command(arguments).args(["-o", name]));
        decode(&self.path(name))
    }

    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<_> =
            fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

const CLIP: &str = "-n 3 --speed 7 --hold 0 --fps 10 --show none";

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn an_mp4_is_tagged_starts_fast_and_runs_from_the_start_to_the_goal() {
    let folder = Folder::new();
    let frames = folder.render("-n 3 --duration 1.5 --hold 0 --fps 29.97 --show none --background 20a050", "a.mp4");
    let entries = "codec_name,width,height,pix_fmt,color_range,color_space,color_transfer,color_primaries,r_frame_rate,nb_read_frames";
    assert_eq!(probe(&folder.path("a.mp4"), entries), "h264,320,180,yuv420p,tv,bt709,bt709,bt709,30000/1001,45");
    assert_eq!((frames[0].tower(), frames[44].tower()), (Some('A'), Some('C')));
    let corner = frames[0].pixels[0];
    assert!(corner.iter().zip([0x20, 0xa0, 0x50]).all(|(got, wanted)| got.abs_diff(wanted) <= 2), "{corner:?}");
    let file = fs::read(folder.path("a.mp4")).unwrap();
    let atom = |name: &[u8]| file.windows(4).position(|bytes| bytes == name).unwrap();
    assert!(atom(b"moov") < atom(b"mdat"));
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_gif_loops_and_has_every_frame() {
    let folder = Folder::new();
    let frames = folder.render(CLIP, "a.gif");
    assert_eq!((frames.len(), frames[0].tower(), frames[9].tower()), (10, Some('A'), Some('C')));
    assert!(fs::read(folder.path("a.gif")).unwrap().windows(16).any(|bytes| bytes == b"NETSCAPE2.0\x03\x01\0\0\0"));
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn transparency_is_true_alpha_with_clean_edges() {
    let folder = Folder::new();
    for name in ["a.png", "a.webm", "a.mov"] {
        let frame = folder.render(&format!("{CLIP} --transparent --size 321x181"), name).remove(0);
        let share = |alphas: std::ops::RangeInclusive<u8>| {
            frame.pixels.iter().filter(|pixel| alphas.contains(&pixel[3])).count() * 100 / frame.pixels.len()
        };
        assert!(share(0..=2) > 40 && share(253..=255) > 15 && frame.tower() == Some('A'), "{name}");
    }
    // Premultiplied colour would leave the flying disc a dark fringe.
    let frame = folder.render("-n 1 --at 0.5 --show none --theme paper --transparent", "edge.png").remove(0);
    let edge: Vec<_> = frame
        .pixels
        .iter()
        .filter(|pixel| (50..80).contains(&pixel[3]) && pixel[0] > pixel[2].saturating_mul(2))
        .collect();
    assert!(edge.len() > 10 && edge.iter().filter(|pixel| pixel[0] > 150).count() * 2 > edge.len());
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn runs_are_equal_and_a_part_equals_the_whole() {
    let orbiting = "-n 6 --hold 0.2 --camera orbit --show status,forecast,captions,labels,recursion";
    // With a still camera only what has changed is redrawn, which a part must not be able to tell.
    for scene in [
        orbiting,
        "-n 4 --at 7 --until 9 --hold 0",
        "-n 12 --pillars 9 --until 2 --hold 0 --quality medium",
        "-n 30 --until 20% --hold 0 --quality medium",
        "-n 20 --hold 0",
        // The mirror image and the glow reach beyond what moves.
        "-n 5 --at 7 --until 10 --hold 0 --quality high --size 640x360",
        "-n 3 --versus doubled --until 3 --hold 0 --quality high --theme temple",
        "-n 6 --at 20 --until 23 --hold 0 --theme wood --size 640x360",
        "-n 64 --at 6 --until 9 --hold 0 --quality high --theme wood --size 640x360",
        // The edges of the patches cut through stacks.
        "-n 8 --at 120 --until 124 --hold 0 --camera three-quarter --size 640x360",
        // A disc rests at the origin.
        "-n 8 --at 100 --until 101 --hold 0",
        // Dark text on white has one weight from the first frame on.
        "-n 5 --variant cyclic --at 20 --until 22 --hold 0 --theme paper --size 640x360",
    ] {
        let folder = Folder::new();
        let clip = format!("{scene} --duration 2 --fps 8");
        let whole = folder.render(&clip, "whole-%02d.png");
        assert!(whole.len() == 16 && whole.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(whole == folder.render(&clip, "again-%d.png"));
        for first in [5, 13] {
            succeed(&mut folder.command(&format!("{clip} --frames {first}..{} -o part-%d.png", first + 2)));
        }
        assert_eq!(folder.names().iter().filter(|name| name.starts_with("part")).count(), 4);
        for frame in [5, 6, 13, 14] {
            assert!(decode(&folder.path(&format!("part-{frame}.png")))[0] == whole[frame], "{scene}: {frame}");
        }
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn in_random_scenes_a_frame_reached_step_by_step_equals_a_fresh_one() {
    let mut random = fastrand::Rng::with_seed(12);
    for round in 0..12 {
        let theme = ["studio", "paper", "temple"][round % 3];
        let puzzle = ["--variant classic", "--variant doubled", "--variant cyclic", "--pillars 7"][round % 4];
        let mut pick = |choices: &[&'static str]| choices[random.usize(..choices.len())];
        let quality = pick(&["low", "medium", "high"]);
        let alpha = if round % 5 < 2 { "--transparent" } else { "" };
        let camera = pick(&["auto", "front", "top", "three-quarter", "140,35,2.5"]);
        let discs = random.u8(6..9);
        let at = random.u8(..50);
        let frame = random.usize(8..15);
        let scene =
            format!("-n {discs} {puzzle} --theme {theme} --quality {quality} --camera {camera} {alpha} --at {at}%");
        let folder = Folder::new();
        let clip = format!("{scene} --speed 2.3 --hold 0 --fps 8");
        let stepped = folder.render(&format!("{clip} --frames 0..{}", frame + 1), "%d.png");
        assert!(
            stepped[frame] == folder.render(&format!("{clip} --frames {frame}..{}", frame + 1), "a.png")[0],
            "{clip}"
        );
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_zoomed_scene_runs_to_the_edge_and_under_the_caption() {
    let folder = Folder::new();
    let [bare, captioned] = ["none", "captions"].map(|show| {
        let scene = format!("-n 4 --at 7.5 --camera 30,40,4 --background black --size 640x360 --show {show}");
        folder.render(&scene, &format!("{show}.png")).remove(0)
    });
    let lit = |picture: &Picture, rows: std::ops::Range<usize>, level: u8| {
        picture.pixels[640 * rows.start..640 * rows.end]
            .iter()
            .filter(|pixel| pixel[..3].iter().any(|&it| it > level))
            .count()
    };
    assert!(lit(&bare, 359..360, 20) > 200 && lit(&captioned, 359..360, 20) > 200);
    // Behind the middle of the caption it is dark, and the text is light.
    let middle = (328..340).flat_map(|row| &captioned.pixels[640 * row + 280..640 * row + 360]);
    let (dark, light): (Vec<&[u8; 4]>, _) = middle.partition(|pixel| pixel[..3].iter().all(|&it| it < 50));
    assert!(dark.len() > 400 && light.iter().filter(|pixel| pixel[0] > 150).count() > 40);
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_looped_clip_has_no_jump() {
    let folder = Folder::new();
    let clip = "-n 3 --duration 3 --hold 0.5 --fps 10 --loop";
    let frames = folder.render(clip, "%d.png");
    let gap = |a: &Picture, b: &Picture| {
        a.pixels.as_flattened().iter().zip(b.pixels.as_flattened()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>()
    };
    assert_eq!((frames.len(), frames[0].tower(), frames[24].tower()), (30, Some('A'), Some('C')));
    assert!(gap(&frames[29], &frames[0]) * 4 < gap(&frames[24], &frames[0]));
    assert!(folder.render(&format!("{clip} --frames 27..28"), "a.png")[0] == frames[27]);
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn the_first_frame_is_as_complete_as_a_later_one() {
    let frames = Folder::new().render("-n 3 --hold 0.3 --until 1 --speed 10 --fps 10", "%d.png");
    let text = |frame: &Picture| frame.pixels[..320 * 30].iter().filter(|pixel| pixel[0] > 150).count();
    assert!(
        frames[0].tower() == Some('A')
            && text(&frames[0]) > 50
            && text(&frames[0]).abs_diff(text(&frames[6])) < text(&frames[0]) / 2
    );
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn the_legend_ends_on_the_finished_tower() {
    let frames = Folder::new()
        .render("-n 64 --theme temple --scenery off --duration 3 --hold 0.5 --fps 4 --show none", "legend.mov");
    let gold_on_the_right = |frame: &Picture| {
        let gold: Vec<_> = (0..320 * 100)
            .filter(|&index| matches!(frame.pixels[index], [r @ 120..=255, _, b, _] if r / 2 > b))
            .collect();
        assert!(gold.len() > 200);
        gold.iter().filter(|&index| index % 320 > 160).count() * 100 / gold.len()
    };
    assert_eq!((frames.len(), gold_on_the_right(&frames[0]), gold_on_the_right(&frames[11])), (12, 0, 100));
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn every_theme_draws_at_every_quality_and_any_shape() {
    let folder = Folder::new();
    for (quality, size) in [("low", "64x64"), ("medium", "108x192"), ("high", "4096x64")] {
        for theme in ["studio", "paper", "temple"] {
            let frame = folder
                .render(
                    &format!(
                        "-n 3 --show none --force --theme {theme} --scenery off --quality {quality} --size {size}"
                    ),
                    "a.png",
                )
                .remove(0);
            let colourful = frame.pixels.iter().filter(|pixel| pixel[0] > 130 && pixel[0] / 2 > pixel[2]).count();
            assert!(
                colourful > 8 && probe(&folder.path("a.png"), "width,height") == size.replace('x', ","),
                "{theme} {quality}"
            );
        }
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_lesson_has_the_frames_and_the_subtitles_of_its_shots() {
    let folder = Folder::new();
    succeed(folder.command("--fps 4 -o a.mp4 --subtitles a.srt").arg(fixture("format-1.toml")));
    assert_eq!(probe(&folder.path("a.mp4"), "nb_read_frames"), "36");
    let cues = succeed(
        Command::new("ffprobe")
            .args("-v error -of csv=p=0 -show_entries packet=pts_time,duration_time".split(' '))
            .arg(folder.path("a.srt")),
    );
    assert_eq!(String::from_utf8(cues).unwrap(), "0.000000,1.000000\n1.000000,4.000000\n5.000000,2.000000\n");
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_lesson_brings_its_own_font_or_finds_one_or_is_told_to() {
    let folder = Folder::new();
    fs::write(folder.path("a.toml"), "[[shot]]\ncaption = 'a \u{10fff0}'").unwrap();
    assert_refused(folder.command("a.toml -o a.png").output().unwrap(), 2, "a.toml:2: no font has");
    fs::write(folder.path("a.toml"), "[[shot]]\ncaption = 'Հանոյի աշտարակ'").unwrap();
    let found = folder.command("a.toml -o found.png").output().unwrap();
    assert!(found.status.success() && String::from_utf8_lossy(&found.stderr).contains("font"), "{found:?}");
    fs::copy("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", folder.path("own.ttf")).unwrap();
    fs::write(folder.path("a.toml"), "font = 'own.ttf'\n[[shot]]\ncaption = 'Հանոյի աշտարակ'").unwrap();
    assert!(folder.render("a.toml", "a.png")[0].pixels[320 * 150..].iter().filter(|pixel| pixel[0] > 150).count() > 20);
    for (bytes, words) in [(64 << 20, "is not a TrueType"), ((64 << 20) + 1, "at most 64 MiB")] {
        fs::File::create(folder.path("own.ttf")).unwrap().set_len(bytes).unwrap();
        assert_refused(folder.command("a.toml -o b.png").output().unwrap(), 2, words);
    }
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn a_replay_stops_at_the_bad_move_and_shows_it() {
    let folder = Folder::new();
    succeed(
        folder.command("-n 3 --fps 2 --show none -o %d.png --moves").arg(fixture("move-lists/larger-on-smaller.txt")),
    );
    let last = decode(&folder.path("%d.png")).pop().unwrap();
    let [red, yellow, blue] = [RED, [0xf9, 0xc5, 0x30], BLUE].map(|colour| last.find(colour).unwrap());
    assert!(blue.0 < 0.4 && red.0 > 0.6 && yellow.0 > 0.6 && yellow.1 < red.1 - 0.1);
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn odd_file_names_work() {
    let folder = Folder::new();
    let mut names = ["-dash.mp4", "a 'b' \"c\".mp4", "http:x.mp4", "汉诺塔 50%.mp4"];
    for name in names {
        assert_eq!(folder.render(&format!("{CLIP} --frames 0..2"), name).len(), 2);
    }
    names.sort_unstable();
    assert_eq!(folder.names(), names);
    let other = Folder::new();
    succeed(&mut other.command("-o 50%done.png"));
    assert_eq!(other.names(), ["50%done.png"]);
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver"]
fn mistakes_are_refused_before_the_first_frame() {
    let folder = Folder::new();
    fs::write(folder.path("old.mp4"), "old").unwrap();
    for (arguments, status, words) in [
        ("-n 64 -o a.mp4", 2, "584.55 billion years, and the limit is 2 hours; set its length with --duration"),
        ("--size 321x180 -o a.mp4", 2, "use --size 322x180"),
        ("--size 63x64 -o a.png", 2, "from 64 to 4096"),
        ("--size 4097x64 -o a.png", 2, "from 64 to 4096"),
        ("-o a.avi", 2, ".mp4, .webm, .mov, .gif, .wav, .png or .pdf"),
        ("-o nowhere/%d.png", 2, "the folder nowhere does not exist"),
        ("--transparent -o a.mp4", 2, "write .webm, .mov or .png"),
        ("--fps 51 -o a.gif", 2, "--fps 50"),
        ("--fps 50 -o a.gif --ffmpeg ./none", 1, "apt install ffmpeg"),
        ("--frames 5..9999 -o a.mp4", 2, "within 0..990"),
        ("--duration 2 -o a.mp4", 2, "lower --hold"),
        ("--duration 7201 -o a.mp4", 2, "would last 7201 seconds, and the limit is 2 hours"),
        ("-o a.png --subtitles a.srt", 2, "leave out --subtitles"),
        ("-o old.mp4", 2, "add --force"),
    ] {
        assert_refused(folder.command(arguments).output().unwrap(), status, words);
    }
    assert_eq!((folder.names(), fs::read(folder.path("old.mp4")).unwrap()), (vec!["old.mp4".into()], b"old".into()));
}

#[cfg(target_os = "linux")]
mod failures {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// A script that stands in for ffmpeg, and lists the encoders that pass `filter`. Its parent is hanoi.
    fn stand_in(filter: &str, script: &str) -> Folder {
        let tools = Folder::new();
        let listing = format!(r#"case "$*" in *-encoders) ffmpeg "$@" | {filter}; exit;; esac"#);
        let text =
            format!("#!/bin/sh\n{listing}\nPID='{}'\necho $$ >\"$PID\"\n{script}\n", tools.path("pid").display());
        fs::write(tools.path("text"), text).unwrap();
        fs::set_permissions(tools.path("text"), PermissionsExt::from_mode(0o755)).unwrap();
        // A file that this process has had open for writing can't be run while another test is starting a program.
        succeed(Command::new("cp").arg(tools.path("text")).arg(tools.path("ffmpeg")));
        tools
    }

    /// Renders over an old file, through a script.
    fn through(script: &str) -> Output {
        let folder = Folder::new();
        let tools = stand_in("cat", script);
        fs::write(folder.path("old.mp4"), "old").unwrap();
        let output = folder
            .command("-n 6 --force -o old.mp4 --subtitles a.srt")
            .env("HANOI_FFMPEG", tools.path("ffmpeg"))
            .output()
            .unwrap();
        assert_eq!(
            (folder.names(), fs::read(folder.path("old.mp4")).unwrap()),
            (vec!["old.mp4".into()], b"old".into())
        );
        // An orphan may stay a while as a zombie, which has no command line.
        let command_line = format!("/proc/{}/cmdline", fs::read_to_string(tools.path("pid")).unwrap().trim());
        assert!(fs::read(command_line).unwrap_or_default().is_empty());
        output
    }

    #[test]
    #[ignore = "needs ffmpeg and a Vulkan driver"]
    fn a_dying_ffmpeg_loses_nothing() {
        assert_refused(through("head -c 500000 >draft; echo out of cheese >&2; exit 3"), 1, "out of cheese");
    }

    #[test]
    #[ignore = "needs ffmpeg and a Vulkan driver"]
    fn sigterm_stops_a_hanging_wrapper_and_its_child() {
        let script = r#"exec 3<&0; sleep 600 <&3 & echo $! >"$PID"; head -c 500000 >draft; kill -TERM $PPID; wait"#;
        assert_refused(through(script), 1, "interrupted");
    }

    #[test]
    #[ignore = "needs ffmpeg and a Vulkan driver"]
    fn what_a_killed_render_leaves_is_removed_by_the_next() {
        let folder = Folder::new();
        let tools = stand_in("cat", "head -c 500000 >draft; kill -KILL $PPID");
        fs::create_dir(folder.path(".hanoi-mine")).unwrap();
        folder.command("-o a.mp4").env("HANOI_FFMPEG", tools.path("ffmpeg")).output().unwrap();
        assert_eq!(folder.names().len(), 2);
        succeed(&mut folder.command("-o a.png"));
        assert_eq!(folder.names(), [".hanoi-mine", "a.png"]);
    }

    #[test]
    #[ignore = "needs ffmpeg and a Vulkan driver"]
    fn force_replaces_what_a_link_leads_to() {
        let folder = Folder::new();
        let elsewhere = Folder::new();
        fs::write(elsewhere.path("real.png"), "old").unwrap();
        std::os::unix::fs::symlink(elsewhere.path("real.png"), folder.path("link.png")).unwrap();
        succeed(&mut folder.command("-n 3 --show none --force -o link.png"));
        assert!(folder.path("link.png").is_symlink() && decode(&elsewhere.path("real.png"))[0].tower() == Some('A'));
    }

    #[test]
    #[ignore = "needs ffmpeg and a Vulkan driver"]
    fn without_libx264_another_encoder_is_used_or_another_format_named() {
        let render = |filter, script| {
            let folder = Folder::new();
            let tools = stand_in(filter, script);
            folder.command(&format!("{CLIP} -o a.mp4")).env("HANOI_FFMPEG", tools.path("ffmpeg")).output().unwrap()
        };
        assert_refused(
            render("sed s/libx264/libopenh264/", r#"echo "$*" >&2; exit 1"#),
            1,
            "-c:v libopenh264 -b:v 500000",
        );
        assert_refused(
            render("grep -v 264", "exit 1"),
            1,
            "lacks libx264, and has nothing in its place; install one that has it, or write .webm or .mov",
        );
    }

    #[test]
    #[ignore = "needs ffmpeg and a Vulkan driver"]
    fn a_full_disk_loses_nothing() {
        assert_refused(through(r#"ln -s /dev/full draft; exec ffmpeg "$@""#), 1, "No space left on device");
    }

    #[test]
    #[ignore = "needs ffmpeg and a Vulkan driver"]
    fn ctrl_c_loses_nothing_even_if_ffmpeg_hangs() {
        assert_refused(through("head -c 500000 >draft; kill -INT $PPID; exec sleep 600"), 1, "interrupted");
    }
}
