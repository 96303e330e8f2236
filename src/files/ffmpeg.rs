//! Video through a pipe to ffmpeg.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::time::Duration;

use super::frames::{POLL, check_interrupt};
use super::{Chapter, Format, Job};
use crate::error::{Error, Result};

/// ffmpeg would convert with the BT.601 matrix and tag nothing, which shifts every colour in most players.
const TO_BT709: &str = "scale=out_color_matrix=bt709:out_range=tv";
const TAG_BT709: &str = "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv \
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv";

/// Rounded straight to 8 bits, a dark backdrop's hue falls into bands. From 10 bits ffmpeg dithers it.
const BY_TEN_BITS: &str = "format=yuv420p10le,";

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
        let (wanted, working) = (encoders(&job.output.format)[0].0, Vec::from_iter(working.chain(["frames/%04d.png"])));
        return Err(Error::failed(format!(
            "this ffmpeg lacks {wanted}, and has nothing in its place; install one that has it, or write {}",
            working.join(" or ")
        )));
    };
    let container = match (&job.output.format, job.transparent) {
        (Format::Mp4, _) => "-pix_fmt yuv420p -movflags +faststart -f mp4",
        (Format::WebM, true) => "-pix_fmt yuva420p -auto-alt-ref 0 -f webm",
        (Format::WebM, false) => "-pix_fmt yuv420p -f webm",
        (_, true) => "-profile:v 4444 -pix_fmt yuva444p10le -f mov",
        (_, false) => "-profile:v hq -pix_fmt yuv422p10le -f mov",
    };
    // A fifth of a bit for each pixel of each frame.
    let bitrate = u64::from(job.size.width * job.size.height) * job.rate.frames_in(Duration::from_secs(1)) / 5;
    Ok(format!("-c:v {name} {} {container}", options.replace("BITRATE", &bitrate.max(500_000).to_string())))
}

fn metadata(chapters: &[Chapter]) -> String {
    let mut text = String::from(";FFMETADATA1\n");
    for Chapter { title, time } in chapters {
        let escaped = title.chars().flat_map(|it| "=;#\\".contains(it).then_some('\\').into_iter().chain([it]));
        let (start, end, title) = (time.start.as_millis(), time.end.as_millis(), String::from_iter(escaped));
        // ffmpeg takes a backslash at the end of a line for an escape, even one that is itself escaped.
        let guard = if title.ends_with('\\') { " " } else { "" };
        text += &format!("[CHAPTER]\nTIMEBASE=1/1000\nSTART={start}\nEND={end}\ntitle={title}{guard}\n");
    }
    text
}

/// A running ffmpeg. It, and whatever it has started, is stopped when this is dropped.
pub(super) struct Encoder {
    child: Child,
    log: File,
}

impl Encoder {
    pub fn start(job: &Job, scratch: &Path) -> Result<Self> {
        let mut input =
            format!("-f rawvideo -pix_fmt rgba -s {}x{} -framerate {} -i -", job.size.width, job.size.height, job.rate);
        if job.output.format == Format::Gif {
            // A good palette needs every frame first. They wait in a lossless file, not in memory.
            return Self::run(job, scratch, &format!("{input} -c:v ffv1 -pix_fmt bgr0 -f nut frames"));
        }
        let listing = Self::run(job, scratch, "-encoders")?.output()?.1;
        let codec = codec(job, &listing)?;
        if !job.chapters.is_empty() {
            std::fs::write(scratch.join("chapters"), metadata(&job.chapters))
                .map_err(|error| job.output.failure(error))?;
            input += " -f ffmetadata -i chapters -map 0:v -map_chapters 1";
        }
        let dither = if job.transparent || job.output.format == Format::Mov { "" } else { BY_TEN_BITS };
        let colours = format!("-vf {TO_BT709},{dither}{TAG_BT709}");
        Self::run(job, scratch, &format!("{input} {colours} {codec} -fflags +bitexact {}", job.output.draft(0)))
    }

    /// Runs in the scratch folder, on names of our own, so that ffmpeg never sees a user's file name.
    fn run(job: &Job, scratch: &Path, arguments: &str) -> Result<Self> {
        let failure = |error: io::Error| {
            Error::failed(format!(
                "cannot run {}: {error}. Video needs ffmpeg: install it (sudo apt install ffmpeg, brew install ffmpeg, \
                 winget install ffmpeg) or name it with --ffmpeg. PNG frames work without it",
                job.ffmpeg.display()
            ))
        };
        let log = tempfile::tempfile()
            .or_else(|_| tempfile::tempfile_in(scratch))
            .map_err(|error| job.output.failure(error))?;
        let is_path = job.ffmpeg.components().count() > 1;
        let mut command =
            Command::new(if is_path { std::path::absolute(&job.ffmpeg).map_err(failure)? } else { job.ffmpeg.clone() });
        command
            .args(["-hide_banner", "-loglevel", "error", "-xerror", "-y"])
            .args(arguments.split_whitespace())
            .current_dir(scratch);
        command
            .stdin(Stdio::piped())
            .stdout(log.try_clone().map_err(failure)?)
            .stderr(log.try_clone().map_err(failure)?);
        // A group of its own, so that a wrapper script can be stopped with its children.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Self { child: command.spawn().map_err(failure)?, log })
    }

    pub fn input(&mut self) -> Option<ChildStdin> {
        self.child.stdin.take()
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

    /// Waits for it to end, and returns how it did and what it printed.
    fn output(mut self) -> Result<(ExitStatus, String)> {
        drop(self.input());
        let status = loop {
            match self.child.try_wait().map_err(|error| Error::failed(format!("ffmpeg was lost: {error}")))? {
                Some(status) => break status,
                None => std::thread::sleep(POLL),
            }
            check_interrupt()?;
        };
        check_interrupt()?;
        let mut log = Vec::new();
        let _ = self.log.rewind().and_then(|()| self.log.by_ref().take(1 << 18).read_to_end(&mut log));
        Ok((status, String::from_utf8_lossy(&log).into()))
    }

    fn wait(self, job: &Job) -> Result<()> {
        let (status, log) = self.output()?;
        // Some versions report a failure to close the file, as on a full disk, and still exit with 0.
        if status.success() && !log.contains("Error") {
            return Ok(());
        }
        let said = log.lines().next().map_or(String::new(), |line| format!(": {line}"));
        // Some systems list an H.264 encoder that is only a stand-in.
        let advice = if log.contains("opening encoder") { ". Try .webm or .mov" } else { "" };
        Err(Error::failed(format!(
            "ffmpeg failed ({status}){said}; {} was not written{advice}",
            job.output.path.display()
        )))
    }
}

impl Drop for Encoder {
    fn drop(&mut self) {
        #[cfg(unix)]
        if let Ok(None) = self.child.try_wait() {
            #[allow(unsafe_code)]
            // SAFETY: the child has not been reaped, so its number still names the group that it leads.
            unsafe {
                libc::killpg(self.child.id() as libc::pid_t, libc::SIGKILL)
            };
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
