//! Video through a pipe to ffmpeg, and sound files from it.

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::time::Duration;

use super::process::{self, Process};
use super::{Chapter, Format, Job};
use crate::error::{Error, Result, refuse};
use crate::scenario::Film;
use crate::sound::RATE;

/// ffmpeg would convert with the BT.601 matrix and tag nothing, which shifts every colour in most players.
const TO_BT709: &str = "scale=out_color_matrix=bt709:out_range=tv,";
const TAG_BT709: &str = "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv \
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv";

/// An encoder that needs a bitrate gets a fifth of a bit for each pixel of each frame.
const PIXELS_PER_BIT: u64 = 5;

/// In bits a second.
const LEAST_BITRATE: u64 = 500_000;

/// The encoders that can make a format, best first, each with its options. Only those that need no special hardware.
fn encoders(format: &Format) -> &'static [(&'static str, &'static str)] {
    match format {
        Format::Mp4 => &[
            // Fine key frames keep the dither, which the frames after them then copy for nothing.
            ("libx264", "-preset superfast -crf 18 -x264-params ipratio=8:deadzone-intra=0"),
            ("libopenh264", "-b:v BITRATE"),
            ("h264_videotoolbox", "-allow_sw 1 -b:v BITRATE"),
            ("h264_mf", "-b:v BITRATE"),
        ],
        Format::WebM => &[("libvpx-vp9", "-crf 22 -b:v 0 -cpu-used 4 -row-mt 1")],
        _ => &[("prores_ks", "")],
    }
}

/// The arguments for the best encoder in what `ffmpeg -encoders` lists. If it lists nothing, the best is just tried.
fn codec(job: &Job, listing: &str) -> Result<String> {
    let names = Vec::from_iter(
        listing.lines().filter(|line| line.starts_with(" V")).flat_map(|line| line.split_whitespace().nth(1)),
    );
    let best = |format| encoders(format).iter().find(|(name, _)| names.is_empty() || names.contains(name));
    let Some((name, options)) = best(&job.output.format) else {
        let others = [(&Format::Mp4, ".mp4"), (&Format::WebM, ".webm"), (&Format::Mov, ".mov")];
        let working = others.into_iter().filter(|(format, _)| best(format).is_some()).map(|(_, ending)| ending);
        let wanted = encoders(&job.output.format)[0].0;
        let working = Vec::from_iter(working.chain(["frames/%04d.png"]));
        return Err(Error::failed(say!("ffmpeg-lacks-encoders", wanted, working = working.join(" or "))));
    };
    let container = match (&job.output.format, job.transparent) {
        (Format::Mp4, _) => "-pix_fmt yuv420p -movflags +faststart -f mp4",
        (Format::WebM, true) => "-pix_fmt yuva420p -auto-alt-ref 0 -f webm",
        (Format::WebM, false) => "-pix_fmt yuv420p -f webm",
        (_, true) => "-profile:v 4444 -pix_fmt yuva444p10le -f mov",
        (_, false) => "-profile:v hq -pix_fmt yuv422p10le -f mov",
    };
    let pixels_per_second = u64::from(job.size.width * job.size.height) * job.rate.frames_in(Duration::from_secs(1));
    let bitrate = (pixels_per_second / PIXELS_PER_BIT).max(LEAST_BITRATE);
    Ok(format!("-c:v {name} {} {container}", options.replace("BITRATE", &bitrate.to_string())))
}

fn sound_codec(format: &Format, listing: &str) -> Result<String> {
    let (name, options) = match format {
        // Noise substitution would differ from one decoder to the next, and can overshoot.
        Format::Mp4 => ("aac", "-b:a 192k -aac_coder fast -aac_pns 0"),
        Format::WebM => ("libopus", "-b:a 128k"),
        _ => ("pcm_s16le", ""),
    };
    let lists_sound_encoders = listing.contains("\n A");
    if lists_sound_encoders && !listing.contains(&format!(" {name} ")) {
        return Err(Error::failed(say!("ffmpeg-lacks-encoder", name)));
    }
    Ok(format!(" -c:a {name} {options} -flags:a +bitexact"))
}

fn metadata(chapters: &[Chapter]) -> String {
    let mut text = String::from(";FFMETADATA1\n");
    for Chapter { title, time } in chapters {
        let title = escape_metadata(title);
        let start = time.start.as_millis();
        let end = time.end.as_millis();
        // ffmpeg takes a backslash at the end of a line for an escape, even one that is itself escaped.
        let guard = if title.ends_with('\\') { " " } else { "" };
        text += &format!("[CHAPTER]\nTIMEBASE=1/1000\nSTART={start}\nEND={end}\ntitle={title}{guard}\n");
    }
    text
}

fn escape_metadata(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if "=;#\\".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// Through the usual 64 kB, a frame takes dozens of turns between the two processes. If this fails it is only slower.
fn widen(_pipe: &ChildStdin) {
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    // SAFETY: this only sets the size of a pipe that is open.
    unsafe {
        libc::fcntl(std::os::fd::AsRawFd::as_raw_fd(_pipe), libc::F_SETPIPE_SZ, 1 << 20);
    }
}

/// A running ffmpeg.
pub(super) struct Encoder(Process);

impl Encoder {
    pub fn start(job: &Job, scratch: &Path) -> Result<Self> {
        let (pixels, conversion) = if job.is_subsampled() { ("yuv420p", "") } else { ("rgba", TO_BT709) };
        let mut input = format!(
            "-f rawvideo -pix_fmt {pixels} -s {}x{} -framerate {} -i -",
            job.size.width, job.size.height, job.rate
        );
        if job.output.format == Format::Gif {
            // A good palette needs every frame first. They wait in a lossless file, not in memory.
            return Self::run(job, scratch, &format!("{input} -c:v ffv1 -pix_fmt bgr0 -f nut frames"));
        }
        let Self(process) = Self::run(job, scratch, "-encoders")?;
        let (_, listing) = process.finish()?;
        let mut codec = codec(job, &listing)?;
        let mut streams = String::from("-map 0:v");
        let mut inputs = 1;
        if let Some(sound) = &job.sound {
            codec += &sound_codec(&job.output.format, &listing)?;
            sound.write(&scratch.join("sound"), &job.output)?;
            input += " -f wav -i sound";
            streams += " -map 1:a";
            inputs += 1;
        }
        if !job.chapters.is_empty() {
            std::fs::write(scratch.join("chapters"), metadata(&job.chapters))
                .map_err(|error| job.output.failure(error))?;
            input += " -f ffmetadata -i chapters";
            streams += &format!(" -map_chapters {inputs}");
        }
        let colours = format!("-vf {conversion}{TAG_BT709}");
        Self::run(
            job,
            scratch,
            &format!("{input} {streams} {colours} {codec} -fflags +bitexact {}", job.output.draft(0)),
        )
    }

    /// Runs in the scratch folder, on names of our own, so that ffmpeg never sees a user's file name.
    fn run(job: &Job, scratch: &Path, arguments: &str) -> Result<Self> {
        let failure =
            |error: io::Error| Error::failed(say!("video-needs-ffmpeg", program = job.ffmpeg.display(), error));
        let log = tempfile::tempfile()
            .or_else(|_| tempfile::tempfile_in(scratch))
            .map_err(|error| job.output.failure(error))?;
        let mut command = ffmpeg(&job.ffmpeg, &format!("-xerror {arguments}")).map_err(failure)?;
        Process::start(command.current_dir(scratch).stdin(Stdio::piped()), log, None).map(Self).map_err(failure)
    }

    pub fn input(&mut self) -> Option<ChildStdin> {
        self.0.input().inspect(widen)
    }

    /// Waits for the file to be complete.
    pub fn finish(self, job: &Job, scratch: &Path) -> Result<()> {
        self.wait(job)?;
        if job.output.format == Format::Gif {
            Self::run(job, scratch, "-i frames -vf palettegen=reserve_transparent=1 -update 1 palette.png")?
                .wait(job)?;
            // An ordered dither stays put from frame to frame, so the still parts neither shimmer nor cost bytes.
            let filter = "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle";
            let arguments = format!("-i frames -i palette.png -lavfi {filter} -loop 0 -f gif {}", job.output.draft(0));
            Self::run(job, scratch, &arguments)?.wait(job)?;
        }
        Ok(())
    }

    fn wait(self, job: &Job) -> Result<()> {
        let (status, log) = self.0.finish()?;
        // Some versions report a failure to close the file, as on a full disk, and still exit with 0.
        if status.success() && !log.contains("Error") {
            return Ok(());
        }
        let said = log.lines().next().map_or(String::new(), |line| format!(": {line}"));
        let path = job.output.path.display();
        // Some systems list an H.264 encoder that is only a stand-in.
        Err(Error::failed(if log.contains("opening encoder") {
            say!("ffmpeg-encoder-failed", status, said, path)
        } else {
            say!("ffmpeg-failed", status, said, path)
        }))
    }
}

/// Decodes a sound file into a temporary one, as `assets::Library` wants it.
/// An error completes a sentence that begins with the file's name.
pub(super) fn decode_sound(program: &Path, file: File) -> Result<File> {
    let failure = |error: io::Error| Error::failed(say!("sound-needs-ffmpeg", program = program.display(), error));
    let unkept = |error: io::Error| Error::failed(say!("file-cannot-be-kept", error));
    let log = tempfile::tempfile().map_err(unkept)?;
    let mut samples = tempfile::tempfile().map_err(unkept)?;
    // It is given this one file, and may open no other: some formats are lists of files or addresses.
    let input = "-protocol_whitelist cache,pipe -read_ahead_limit -1 -i cache:pipe:0";
    let limit = Film::MAX_LENGTH.as_secs() + 1;
    let mut command =
        ffmpeg(program, &format!("{input} -map 0:a:0 -t {limit} -ac 2 -ar {RATE} -f s16le -")).map_err(failure)?;
    let (status, log) = Process::start(command.stdin(file), log, Some(&samples)).map_err(failure)?.finish()?;
    if !status.success() {
        refuse!("file-is-no-sound", reason = reason_for_failure(&log));
    }
    samples.rewind().map_err(unkept)?;
    Ok(samples)
}

/// ffmpeg gives its reason last. Lines that begin with a bracket come from its components, and need not be fatal.
fn reason_for_failure(log: &str) -> &str {
    if log.contains("matches no streams") {
        return say!("no-sound-track");
    }
    let reason = log.lines().rfind(|line| !line.starts_with(['[', ' '])).or(log.lines().next_back());
    let without_source = reason.unwrap_or_default().rsplit([']', ':']).next().unwrap_or_default();
    without_source.trim().trim_end_matches('.')
}

fn ffmpeg(program: &Path, arguments: &str) -> io::Result<Command> {
    let mut command = process::command(program)?;
    command.args(["-hide_banner", "-loglevel", "error", "-y"]).args(arguments.split_whitespace());
    Ok(command)
}
