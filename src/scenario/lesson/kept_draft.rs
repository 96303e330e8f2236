//! A draft as JSON. The window and the web page autosave it on each change, so that it survives their closing.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Draft, Edit, Folders, ShotKey};
use crate::error::{Error, Result, refuse};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct KeptDraft {
    version: u64,
    file: Option<PathBuf>,
    folders: Folders,
    text: String,
    /// The text when it was last opened or saved, by which a change to the file is noticed.
    saved: String,
}

impl Draft {
    /// The draft with the caption that is still being typed for a shot, or unchanged if that edit would be refused.
    pub fn with_typed_caption(&self, typed: Option<&(usize, String)>) -> Self {
        let changed = typed.filter(|(shot, text)| self.captions.get(*shot) != Some(text));
        let edit = changed.map(|(shot, text)| Edit::Set(*shot, ShotKey::Caption, text.clone()));
        edit.and_then(|edit| self.edited(edit).ok()).unwrap_or_else(|| self.clone())
    }

    /// Its paths are written in full, since it may be taken up in another working folder.
    pub fn to_json(&self) -> Result<String> {
        let in_full = |path: &PathBuf| std::path::absolute(PathBuf::from(".").join(path)).unwrap_or(path.clone());
        let folders = &self.lesson.folders;
        let kept = KeptDraft {
            version: VERSION,
            file: self.file.as_ref().map(in_full),
            folders: Folders { own: in_full(&folders.own), roots: folders.roots.clone() },
            text: self.lesson.text.clone(),
            saved: self.saved.clone(),
        };
        serde_json::to_string_pretty(&kept).map_err(|error| Error::failed(error.to_string()))
    }

    pub fn from_json(json: &str) -> Result<Self> {
        let kept: KeptDraft = serde_json::from_str(json).map_err(|error| Error::input(error.to_string()))?;
        if kept.version != VERSION {
            refuse!("draft-is-newer", version = kept.version);
        }
        let mut draft = Self::of(kept.file, kept.folders, &kept.text)?;
        draft.saved = kept.saved;
        Ok(draft)
    }
}
