//! Video through a pipe to ffmpeg.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};

use super::frames::{POLL, check_interrupt};
use super::{Format, Job};
use crate::error::{Error, Result};

/// ffmpeg would convert with the BT.601 matrix and tag nothing, which shifts every colour in most players.
const TO_BT709: &str = "-vf scale=out_color_matrix=bt709:out_range=tv,\
    setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv \
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv";

/// A running ffmpeg, which is stopped when this is dropped.
pub(super) struct Encoder {
    child: Child,
    log: File,
}

impl Encoder {
    pub fn start(job: &Job, scratch: &Path) -> Result<Self> {
        let input =
            format!("-f rawvideo -pix_fmt rgba -s {}x{} -framerate {} -i -", job.size.width, job.size.height, job.rate);
        let codec = match (&job.output.format, job.transparent) {
            (Format::Mp4, _) => "-c:v libx264 -preset superfast -crf 18 -pix_fmt yuv420p -movflags +faststart -f mp4",
            (Format::WebM, true) => {
                "-c:v libvpx-vp9 -crf 22 -b:v 0 -cpu-used 4 -row-mt 1 -pix_fmt yuva420p -auto-alt-ref 0 -f webm"
            }
            (Format::WebM, false) => "-c:v libvpx-vp9 -crf 22 -b:v 0 -cpu-used 4 -row-mt 1 -pix_fmt yuv420p -f webm",
            (Format::Mov, true) => "-c:v prores_ks -profile:v 4444 -pix_fmt yuva444p10le -f mov",
            (Format::Mov, false) => "-c:v prores_ks -profile:v hq -pix_fmt yuv422p10le -f mov",
            // A good palette needs every frame first. They wait in a lossless file, not in memory.
            _ => return Self::run(job, scratch, &format!("{input} -c:v ffv1 -pix_fmt bgr0 -f nut frames")),
        };
        Self::run(job, scratch, &format!("{input} {TO_BT709} {codec} -fflags +bitexact {}", job.output.draft(0)))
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
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(log.try_clone().map_err(failure)?);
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

    fn wait(mut self, job: &Job) -> Result<()> {
        let status = loop {
            match self.child.try_wait().map_err(|error| job.output.failure(error))? {
                Some(status) => break status,
                None => std::thread::sleep(POLL),
            }
            check_interrupt()?;
        };
        check_interrupt()?;
        let mut log = Vec::new();
        let _ = self.log.rewind().and_then(|()| self.log.by_ref().take(4096).read_to_end(&mut log));
        // Some versions report a failure to close the file, as on a full disk, and still exit with 0.
        let log = String::from_utf8_lossy(&log);
        if status.success() && !log.contains("Error") {
            return Ok(());
        }
        let said = log.lines().next().map_or(String::new(), |line| format!(": {line}"));
        Err(Error::failed(format!("ffmpeg failed ({status}){said}; {} was not written", job.output.path.display())))
    }
}

impl Drop for Encoder {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
