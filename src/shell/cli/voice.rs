//! `hanoi voice`

use super::tell;
use crate::error::Result;
use crate::files::{DEFAULT_VOICE, Voice, catch_interrupts, install_piper, is_piper_installed};

/// Install Piper and a voice, for `render --narrate`
#[derive(clap::Args)]
#[command(after_help = "It needs Python and the network, and puts all that it fetches in ~/.cache/hanoi.

Examples:\n  hanoi voice\n  hanoi voice de_DE-thorsten-medium")]
pub(super) struct Args {
    /// One of Piper's voices
    #[arg(default_value = DEFAULT_VOICE)]
    name: String,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let voice = Voice::named(&self.name)?;
        catch_interrupts();
        if !is_piper_installed() {
            tell("Installing Piper, which is under the GPL. This takes a minute or so.");
            install_piper()?;
        }
        if !voice.is_installed() {
            tell(format_args!("Fetching {}.", self.name));
            voice.fetch()?;
        }
        let flag = if self.name == DEFAULT_VOICE { String::new() } else { format!(" --voice-model {}", self.name) };
        tell(format_args!("Ready. Try: hanoi render short --narrate{flag} -o short.mp4"));
        Ok(())
    }
}
