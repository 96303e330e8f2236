//! `hanoi render`

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{DecimalBytes, ProgressBar, ProgressStyle};

use super::check::Replay;
use super::{Flags, tell};
use crate::app::ui::Fonts;
use crate::error::{Result, refuse};
use crate::files::{Format, Job, Output, Size};
use crate::scenario::{Film, Lesson, Moment};
use crate::shell::video;
use crate::text::{counted, parse_whole, quoted, quoted_number};
use crate::timeline::{At, parse_duration};
use crate::timeline::{FrameRate, Span};

/// With `--loop`, the last picture takes this long to dissolve into the first.
const DISSOLVE: Duration = Duration::from_millis(500);

const SIDES: std::ops::RangeInclusive<u32> = 64..=4096;

/// Make a video, a GIF, frames or a still, with no window
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi render -n 4 --speed 2 -o four.mp4
  hanoi render -n 64 --theme temple --duration 20 -o legend.mp4
  hanoi render -n 8 --at 100.5 --show none --transparent -o tower.png
  hanoi render recursion --size 1080x1920 -o lesson.mp4 --subtitles lesson.srt")]
pub(super) struct Args {
    /// A TOML file, or a name from `hanoi lessons`
    #[arg(conflicts_with_all = ["until", "duration", "hold", "moves"])]
    lesson: Option<PathBuf>,
    /// .mp4, .webm, .mov, .gif, frames/%04d.png, or one .png for a still
    #[arg(short, long, value_name = "FILE", allow_hyphen_values = true)]
    output: PathBuf,
    /// WIDTHxHEIGHT, 480p, 720p, 1080p or 4k
    #[arg(long, default_value = "1920x1080")]
    size: String,
    /// Frames a second: 24, 30, 60, 29.97, 30000/1001…
    #[arg(long, default_value = "30")]
    fps: String,
    /// Stop after this many moves [default: end]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    until: Option<String>,
    /// Set the speed so that the whole clip, holds included, lasts this long
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    duration: Option<String>,
    /// A pause at each end [default: 1s]
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    hold: Option<String>,
    /// Only these frames of the whole, counted from 0, the end excluded
    #[arg(long, value_name = "A..B")]
    frames: Option<String>,
    /// Leave out the backdrop (PNG, WebM, MOV)
    #[arg(long)]
    transparent: bool,
    /// Also write the captions as SubRip
    #[arg(long, value_name = "FILE.srt", allow_hyphen_values = true)]
    subtitles: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    /// The ffmpeg program
    #[arg(long, env = "HANOI_FFMPEG", value_name = "PATH", default_value = "ffmpeg")]
    ffmpeg: PathBuf,
    #[command(flatten)]
    replay: Replay,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let (format, size, rate) = (Format::of(&self.output)?, parse_size(&self.size)?, FrameRate::parse(&self.fps)?);
        self.check_format(&format, size, rate)?;
        let is_still = format == Format::Still;
        let is_snapshot = is_still && self.frames.is_none();
        let dissolve = if flags.settings(&[])?.looping && !is_snapshot { DISSOLVE } else { Duration::ZERO };
        let (film, fonts) = self.film(flags, is_snapshot, dissolve)?;
        let count = rate.frames_in(film.length() + dissolve).max(u64::from(is_still));
        let frames = self.frames(count, is_still)?;
        let output = Output::new(self.output.clone(), format, frames.clone(), self.force)?;
        let subtitles =
            self.subtitles.map(|path| match path.extension().is_some_and(|it| it.eq_ignore_ascii_case("srt")) {
                true => Output::new(path, Format::Subtitles, 0..1, self.force),
                false => refuse!("subtitles are written as SubRip; end the name in .srt"),
            });
        let subtitles = subtitles.transpose()?;
        let cues = subtitles.as_ref().map(|_| film.subtitles()).unwrap_or_default();
        if subtitles.is_some() && cues.is_empty() {
            refuse!("there is no caption and no move to write as subtitles; leave out --subtitles");
        }
        let job =
            Job { output, size, rate, frames: frames.clone(), transparent: self.transparent, ffmpeg: self.ffmpeg };

        let (frame_count, template) = (frames.end - frames.start, "{wide_bar} frame {pos} of {len}, {eta} left");
        let bar =
            ProgressBar::new(frame_count).with_style(ProgressStyle::with_template(template).expect("a valid template"));
        // The last frame shows the very end, so that a clip always closes on its goal.
        let moment = |frame: u64| -> Moment {
            film.moment(if frame > 0 && frame + 1 == count { film.length() } else { rate.time_of(frame) })
        };
        let render = || video::render(&job, &fonts, moment, count - rate.frames_in(dissolve)..count, || bar.inc(1));
        let bytes = subtitles.map_or_else(render, |file| file.write_after(&cues, render));
        bar.finish_and_clear();
        let length = if is_still {
            String::new()
        } else {
            format!("{}, {}, ", Span::from(rate.time_of(frame_count)), counted(frame_count.into(), "frame"))
        };
        tell(format_args!(
            "Wrote {}: {length}{}×{}, {}",
            self.output.display(),
            size.width,
            size.height,
            DecimalBytes(bytes?)
        ));
        Ok(())
    }

    fn check_format(&self, format: &Format, size: Size, rate: FrameRate) -> Result<()> {
        match format {
            Format::Mp4 | Format::Gif if self.transparent => {
                refuse!(
                    "this format has no true alpha; for --transparent write .webm, .mov or .png, or key out a --background"
                )
            }
            Format::Mp4 if size.width % 2 == 1 || size.height % 2 == 1 => {
                let [width, height] = [size.width, size.height].map(|side| side.next_multiple_of(2));
                refuse!("MP4 needs an even width and height; use --size {width}x{height}")
            }
            Format::Gif if rate.frames_in(Duration::from_secs(100)) > 5000 => {
                refuse!("browsers slow down a GIF of more than 50 frames a second; use --fps 50 or less")
            }
            _ => Ok(()),
        }
    }

    fn film(&self, flags: &Flags, is_still: bool, dissolve: Duration) -> Result<(Film, Fonts)> {
        if let Some(path) = &self.lesson {
            let lesson = Lesson::open(path, &flags.0)?;
            return Fonts::for_lesson(&lesson).map(|fonts| (lesson.film, fonts));
        }
        let scenario = self.replay.scenario(flags.settings(&[])?)?;
        let duration = |name, text: &Option<String>| {
            text.as_deref().map(|text| parse_duration(text).map_err(|error| error.within(name))).transpose()
        };
        let (whole, hold) =
            (duration("duration", &self.duration)?, duration("hold", &self.hold)?.unwrap_or(Duration::from_secs(1)));
        let until = self.until.as_deref().map(|until| At::parse(until)?.resolve(scenario.plan.total())).transpose();
        let until = until.map_err(|error| error.within("until"))?.unwrap_or(if scenario.settings.reverse {
            Default::default()
        } else {
            scenario.end()
        });
        if whole.is_some_and(|whole| whole > hold * 2 && whole <= hold * 2 + dissolve) {
            refuse!("--duration must leave half a second for --loop, beside the two holds; raise it or lower --hold");
        }
        let film = if is_still {
            Film::clip(&scenario, scenario.first_playhead()?, None, Duration::ZERO)
        } else {
            Film::clip(&scenario, until, whole.map(|whole| whole.saturating_sub(dissolve)), hold)
        };
        Ok((film?, Fonts::default()))
    }

    fn frames(&self, count: u64, is_still: bool) -> Result<Range<u64>> {
        if count == 0 {
            refuse!("this clip is shorter than one frame; give it a --duration or a --hold");
        }
        let Some(text) = &self.frames else { return Ok(0..if is_still { 1 } else { count }) };
        let end = |text: &str, default| {
            if text.trim().is_empty() { Some(default) } else { u64::try_from(parse_whole(text)?).ok() }
        };
        match text.split_once("..").and_then(|(first, last)| Some(end(first, 0)?..end(last, count)?)) {
            Some(range) if is_still && range.end != range.start.saturating_add(1) => {
                refuse!("one .png holds one frame; use --frames 5..6, or a name like frames/%04d.png")
            }
            Some(range) if !range.is_empty() && range.end <= count => Ok(range),
            _ => refuse!("frames must be a range within 0..{count}, not {}", quoted_number(text)),
        }
    }
}

pub(super) fn parse_size(text: &str) -> Result<Size> {
    let lower = text.trim().to_lowercase();
    let size = match lower.as_str() {
        "480p" => "854x480",
        "720p" => "1280x720",
        "1080p" => "1920x1080",
        "1440p" => "2560x1440",
        "4k" | "2160p" => "3840x2160",
        other => other,
    };
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    match size
        .split_once(['x', '×'])
        .and_then(|(width, height)| Some(Size { width: side(width)?, height: side(height)? }))
    {
        Some(size) => Ok(size),
        None => refuse!(
            "size must be 480p, 720p, 1080p, 4k, or WIDTHxHEIGHT with each from 64 to 4096, not {}",
            quoted(text)
        ),
    }
}
