//! `hanoi render`

mod cues;
mod handout;
mod panels;
mod part;
mod progress;
mod storyboard;
mod worksheet;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use indicatif::{DecimalBytes, ProgressBar, ProgressStyle};

use super::check::Replay;
use super::lesson_file::{Permissions, load_lesson};
use super::{Flags, tell};
use crate::error::{Result, refuse};
use crate::files::{self, Disk, Format, Job, Narrator, Output, Size, SoundJob};
use crate::scenario::{Background, Change, Film, Lesson, Look, PROGRAM_SPEED, Scenario, Setting, changes_setting};
use crate::shell::video;
use crate::sound::samples_in;
use crate::text::{grouped, quoted};
use crate::timeline::{At, parse_duration};
use crate::timeline::{FrameRate, Playhead, Span};

/// With `--loop`, the last picture takes this long to dissolve into the first.
const DISSOLVE: Duration = Duration::from_millis(500);

/// The pause at each end of a clip, unless `--hold` gives another.
const DEFAULT_HOLD: Duration = Duration::from_secs(1);

/// Long enough to read how a program's run has ended.
const VERDICT_HOLD: Duration = Duration::from_secs(4);

/// A GIF may have 50 frames a second. They are counted over 100 seconds, since a rate may be a fraction.
const MOST_GIF_FRAMES_IN_100_SECONDS: u64 = 5000;

/// The widths and heights that are allowed, in pixels.
const SIDES: std::ops::RangeInclusive<u32> = 64..=4096;

/// Make a video, a GIF, frames, a still or a soundtrack, with no window
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi render -n 4 --speed 2 -o four.mp4
  hanoi render -n 64 --theme temple --duration 20 -o legend.mp4
  hanoi render -n 8 --at 100.5 --show none --transparent -o tower.png
  hanoi render recursion --size 1080x1920 -o lesson.mp4 --subtitles lesson.srt
  hanoi render legend --narrate --sound -o spoken.mp4
  hanoi render mine.toml --shot 3..4 --size 480p -o draft.mp4
  hanoi render --program mine.py -o mine.mp4
  hanoi render -n 3 -o handout.pdf")]
pub(super) struct Args {
    /// A TOML file, a name from `hanoi lessons`, or - for standard input
    #[arg(conflicts_with_all = ["until", "duration", "hold", "moves"])]
    lesson: Option<PathBuf>,
    #[command(flatten)]
    permissions: Permissions,
    /// .mp4, .webm, .mov, .gif, .wav, frames/%04d.png, one .png for a still, or .pdf for a handout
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
    /// A pause at each end [default: 1s, and 5s for the end of the world]
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    hold: Option<String>,
    #[command(flatten)]
    part: part::Part,
    /// Write one labelled picture for each shot or, with no lesson, for each position, to .png or .pdf
    #[arg(long, conflicts_with_all = ["frames", "time", "transparent", "subtitles", "cues"])]
    storyboard: bool,
    /// Also write when each shot, chapter, lift and landing comes
    #[arg(long, value_name = "FILE.csv", allow_hyphen_values = true)]
    cues: Option<PathBuf>,
    /// Leave out the backdrop (PNG, WebM, MOV)
    #[arg(long)]
    transparent: bool,
    /// Also write the captions as SubRip
    #[arg(long, value_name = "FILE.srt", allow_hyphen_values = true)]
    subtitles: Option<PathBuf>,
    /// Speak the shots that have no voice of their own; hanoi voice installs what this needs
    #[arg(long, requires = "lesson", help_heading = "Sound")]
    narrate: bool,
    /// The Piper voice that narrates: one that `hanoi voice` has fetched, or a file
    #[arg(long, env = "HANOI_VOICE_MODEL", value_name = "NAME|FILE.onnx", help_heading = "Sound")]
    voice_model: Option<PathBuf>,
    /// The Piper program
    #[arg(long, env = "HANOI_PIPER", value_name = "PATH", help_heading = "Sound")]
    piper: Option<PathBuf>,
    /// For the window's Export: print the percentage done, and stop when that can't be written
    #[arg(long, hide = true)]
    progress: bool,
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
    pub fn run(mut self, flags: &Flags) -> Result<()> {
        files::catch_interrupts();
        if self.progress {
            progress::keep_printing();
        }
        self.transparent |= flags.0.contains(&Change::Background(Some(Background::Transparent)));
        let mut changes = flags.0.clone();
        if self.transparent {
            changes.push(Change::Scenery(false));
        }
        let flags = &Flags(changes);
        let size = parse_size(&self.size)?;
        let rate = FrameRate::parse(&self.fps)?;
        if self.storyboard {
            return self.write_storyboard(flags, size);
        }
        if has_extension(&self.output, "pdf") {
            let writes_documents = self.subtitles.is_some() || self.cues.is_some();
            if self.part.names_frames() || self.transparent || writes_documents {
                refuse!("handout-is-no-film");
            }
            return self.write_storyboard(flags, size);
        }
        let format = Format::of(&self.output)?;
        self.check_format(&format, size, rate)?;
        self.write_film(flags, format, size, rate)
    }

    /// Writes any output but a storyboard, with its subtitles and cues.
    fn write_film(&self, flags: &Flags, format: Format, size: Size, rate: FrameRate) -> Result<()> {
        let is_still = format == Format::Still;
        let is_snapshot = is_still && self.part.is_whole();
        let dissolve = if flags.settings(&[])?.looping && !is_snapshot { DISSOLVE } else { Duration::ZERO };
        if !matches!(format, Format::Frames { .. }) {
            // A target that can't be written is refused before the narration, which is slow.
            Output::new(self.output.clone(), format.clone(), 0..1, self.force)?;
        }
        let film = Arc::new(self.film(flags, &format, is_snapshot, dissolve)?);
        let count = rate.frames_in(film.length() + dissolve).max(u64::from(is_still));
        let frames = self.part.frames(&film, rate, count, is_still)?;
        let output = Output::new(self.output.clone(), format, frames.clone(), self.force)?;
        let documents = self.documents(&film)?;
        let chapters = cues::chapters(&film, rate.time_of(frames.start)..rate.time_of(frames.end));
        let sample_at = |frame| samples_in(rate.time_of(frame));
        let part = sample_at(frames.start)..sample_at(frames.end);
        let sound = film.has_sound().then(|| SoundJob { film: film.clone(), length: sample_at(count), part });
        if output.format == Format::Wav {
            let seconds = Span::from(rate.time_of(frames.end - frames.start));
            let Some(sound) = sound else { refuse!("film-is-silent") };
            let bytes = write_after(&documents, &|| sound.publish(&output))?;
            tell(format_args!("Wrote {}: {seconds}, {}", self.output.display(), DecimalBytes(bytes)));
            return Ok(());
        }
        let takes_sound = output.format.has_sound();
        let loses_sound = sound.is_some() && !is_still && !takes_sound;
        if loses_sound {
            tell("note: this format has no sound; for the soundtrack, run this again with -o sound.wav");
        }
        let is_aperture_idle = |look: &Look| look.aperture != look.open_aperture();
        if film.shots.iter().any(|shot| is_aperture_idle(shot.scenario.look())) {
            tell("note: everything is in focus; an aperture takes effect only with --quality film");
        }
        let job = Job {
            sound: if takes_sound { sound } else { None },
            output,
            size,
            rate,
            frames,
            transparent: self.transparent,
            ffmpeg: self.ffmpeg.clone(),
            chapters,
        };
        let bytes = render_with_progress_bar(&job, &film, count, dissolve, &documents)?;
        tell_what_was_written(&job, bytes);
        Ok(())
    }

    fn check_format(&self, format: &Format, size: Size, rate: FrameRate) -> Result<()> {
        let has_odd_side = size.width % 2 == 1 || size.height % 2 == 1;
        match format {
            Format::Mp4 | Format::Gif if self.transparent => {
                refuse!("format-has-no-alpha")
            }
            Format::Mp4 if has_odd_side => {
                let [width, height] = [size.width, size.height].map(|side| side.next_multiple_of(2));
                refuse!("odd-video-size", width, height)
            }
            Format::Gif if rate.frames_in(Duration::from_secs(100)) > MOST_GIF_FRAMES_IN_100_SECONDS => {
                refuse!("gif-too-fast")
            }
            _ => Ok(()),
        }
    }

    fn read_lesson(&self, path: &Path, flags: &Flags) -> Result<Lesson> {
        let lesson = Lesson::open(&self.permissions.lesson_file(path, flags)?, self.narrate)?;
        let narrator = || Narrator::new(self.piper.clone(), self.voice_model.clone(), &lesson);
        let disk = Disk { ffmpeg: self.ffmpeg.clone(), narrator: self.narrate.then(narrator).transpose()? };
        self.permissions.run_programs_of(load_lesson(lesson, &disk)?, true)
    }

    fn film(&self, flags: &Flags, format: &Format, is_still: bool, dissolve: Duration) -> Result<Film> {
        let mut film = match &self.lesson {
            Some(path) => self.read_lesson(path, flags)?.film,
            None => self.clip(flags, is_still, dissolve)?,
        };
        // To ask for a soundtrack is to ask for sound.
        let is_muted = flags.0.contains(&Change::Sound(false));
        let lacks_wanted_sound = *format == Format::Wav && !film.has_sound();
        if lacks_wanted_sound && !is_muted {
            film.shots.iter_mut().for_each(|shot| shot.scenario.settings.sound = true);
        }
        Ok(film)
    }

    fn clip(&self, flags: &Flags, is_still: bool, dissolve: Duration) -> Result<Film> {
        let has_program = changes_setting(&flags.0, Setting::Program);
        let mut settings = flags.settings(&[])?;
        if has_program && !changes_setting(&flags.0, Setting::Speed) {
            settings.speed = PROGRAM_SPEED;
        }
        let scenario = self.replay.scenario(settings)?;
        let duration = |name, text: &Option<String>| {
            text.as_deref().map(|text| parse_duration(text).map_err(|error| error.within(name))).transpose()
        };
        let whole = duration("duration", &self.duration)?;
        let hold = duration("hold", &self.hold)?.unwrap_or(DEFAULT_HOLD);
        let until = self.last_playhead(&scenario)?;
        let has_no_time_to_dissolve = whole.is_some_and(|whole| whole > hold * 2 && whole <= hold * 2 + dissolve);
        if has_no_time_to_dissolve {
            refuse!("no-time-for-loop");
        }
        if is_still {
            Film::clip(&scenario, scenario.first_playhead()?, None, [Duration::ZERO; 2])
        } else {
            let has_time = self.hold.is_none() && whole.is_none_or(|whole| whole >= scenario.finale() * 2);
            let ends_the_world = scenario.ends_the_world() && until >= scenario.end();
            let ends_with_verdict =
                has_program && until >= scenario.end() && whole.is_none_or(|whole| whole >= VERDICT_HOLD * 2);
            let last_hold = if ends_the_world && has_time {
                scenario.finale()
            } else if ends_with_verdict && self.hold.is_none() {
                VERDICT_HOLD
            } else {
                hold
            };
            Film::clip(&scenario, until, whole.map(|whole| whole.saturating_sub(dissolve)), [hold, last_hold])
        }
    }

    fn last_playhead(&self, scenario: &Scenario) -> Result<Playhead> {
        match &self.until {
            Some(until) => {
                At::parse(until).and_then(|at| at.resolve(scenario.total())).map_err(|error| error.within("until"))
            }
            None => Ok(if scenario.settings.reverse { Playhead::default() } else { scenario.end() }),
        }
    }

    /// The subtitles and the cues, if they are asked for, each with its contents.
    fn documents(&self, film: &Film) -> Result<Vec<(Output, Vec<u8>)>> {
        let output = |path: &PathBuf, extension: &str, refusal: &str| {
            if has_extension(path, extension) {
                Output::new(path.clone(), Format::Document, 0..1, self.force)
            } else {
                Err(crate::error::Error::input(refusal))
            }
        };
        let mut documents = Vec::new();
        if let Some(path) = &self.subtitles {
            let output = output(path, "srt", say!("subtitles-need-srt"))?;
            let text = film.subtitles();
            if text.is_empty() {
                refuse!("nothing-to-subtitle");
            }
            documents.push((output, text.into_bytes()));
        }
        if let Some(path) = &self.cues {
            documents.push((output(path, "csv", say!("cues-need-csv"))?, cues::table(film, self.lesson.is_some())?));
        }
        Ok(documents)
    }
}

/// `count` is the number of frames in the whole film, of which the job may be only a part. Returns the bytes written.
fn render_with_progress_bar(
    job: &Job,
    film: &Film,
    count: u64,
    dissolve: Duration,
    documents: &[(Output, Vec<u8>)],
) -> Result<u64> {
    let rate = job.rate;
    let frame_count = job.frames.end - job.frames.start;
    let template = "{wide_bar} frame {pos} of {len}, {eta} left";
    let style = ProgressStyle::with_template(template).expect("a valid template");
    let bar = ProgressBar::new(frame_count).with_style(style);
    // The last frame shows the very end, so that a clip always closes on its goal.
    let exposure = |frame: u64| {
        let is_last = frame > 0 && frame + 1 == count;
        if is_last {
            film.exposure(film.length(), Duration::ZERO)
        } else {
            film.exposure(rate.time_of(frame), rate.time_of(1))
        }
    };
    let advance = || {
        bar.inc(1);
        progress::set(bar.position(), frame_count);
    };
    let render = || video::render(job, exposure, count - rate.frames_in(dissolve)..count, advance);
    let bytes = write_after(documents, &render);
    bar.finish_and_clear();
    bytes
}

fn tell_what_was_written(job: &Job, bytes: u64) {
    let length = if job.output.format == Format::Still {
        String::new()
    } else {
        let frame_count = job.frames.end - job.frames.start;
        let seconds = Span::from(job.rate.time_of(frame_count));
        format!("{seconds}, {}, ", say!("n-frames", frames = grouped(frame_count.into())))
    };
    let Size { width, height } = job.size;
    tell(format_args!("Wrote {}: {length}{width}×{height}, {}", job.output.path.display(), DecimalBytes(bytes)));
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Puts the documents in place only if `render` succeeds.
fn write_after(documents: &[(Output, Vec<u8>)], render: &dyn Fn() -> Result<u64>) -> Result<u64> {
    match documents.split_first() {
        Some(((output, contents), others)) => output.write_after(contents, || write_after(others, render)),
        None => render(),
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
    if let Some((width, height)) = size.split_once(['x', '×'])
        && let Some(width) = side(width)
        && let Some(height) = side(height)
    {
        return Ok(Size { width, height });
    }
    refuse!("bad-size", text = quoted(text))
}
