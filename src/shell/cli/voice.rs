//! `hanoi voice`

use super::{Flags, tell};
use crate::error::Result;
use crate::files::{Voice, catch_interrupts, install_piper, is_piper_installed};

/// Install Piper and a voice, for `render --narrate`
#[derive(clap::Args)]
#[command(after_help = "It needs Python and the network, and puts all that it fetches in ~/.cache/hanoi.

Examples:\n  hanoi voice\n  hanoi voice --language de\n  hanoi voice en_GB-cori-high")]
pub(super) struct Args {
    /// One of Piper's voices [default: the usual one for --language]
    name: Option<String>,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let language = flags.settings(&[])?.look.language.unwrap_or_default();
        let usual = Voice::of(language)?.name;
        let voice = Voice::named(self.name.as_ref().unwrap_or(&usual))?;
        catch_interrupts();
        if !is_piper_installed() {
            tell("Installing Piper, which is under the GPL. This takes a minute or so.");
            install_piper()?;
        }
        if !voice.is_installed() {
            tell(format_args!("Fetching {}.", voice.name));
            voice.fetch()?;
        }
        let mut flag = if language.is_english() { String::new() } else { format!(" --language {language}") };
        if voice.name != usual {
            flag += &format!(" --voice-model {}", voice.name);
        }
        tell(format_args!("Ready. Try: hanoi render short --narrate{flag} -o short.mp4"));
        Ok(())
    }
}
