//! The text in the editor, which outlasts the activity, and the viewer's earlier programs.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

/// How many of the viewer's own programs are kept.
const MOST_KEPT: usize = 12;

/// About a line.
const MOST_BYTES_OVERWRITTEN: usize = 48;

const SHELF_VERSION: u32 = 1;

#[derive(Clone, Debug, Default)]
pub(crate) struct Desk {
    /// `None` until Code is first opened.
    pub text: Option<Arc<str>>,
    /// The file or the address that the text came from.
    pub file: Option<String>,
    /// Whether the viewer has changed it since.
    pub is_edited: bool,
    /// It is new whenever the text is replaced, and not when it is typed in. No two desks have the same.
    pub revision: u32,
    /// All that the viewer has written, the latest first. Nothing that replaces the text loses any of it.
    pub shelf: Vec<Arc<str>>,
    /// What has happened to the shelf since it was last stored.
    unstored: Vec<Rewrite>,
}

#[derive(Clone, Debug)]
struct Rewrite {
    old: Option<Arc<str>>,
    new: Arc<str>,
}

/// The shelf as it is stored.
#[derive(Serialize, Deserialize)]
struct StoredShelf {
    version: u32,
    programs: Vec<String>,
}

impl Rewrite {
    fn apply_to(&self, shelf: &mut Vec<Arc<str>>) {
        shelf.retain(|kept| Some(kept) != self.old.as_ref() && *kept != self.new);
        if !self.new.trim().is_empty() {
            shelf.insert(0, self.new.clone());
        }
        shelf.truncate(MOST_KEPT);
    }
}

/// Whether one edit has taken much of a text away, as a paste over it does. The old text is then kept apart.
fn is_overwritten(old: &str, new: &str) -> bool {
    let same_start = old.bytes().zip(new.bytes()).take_while(|(one, other)| one == other).count();
    let [old, new] = [old, new].map(|text| &text.as_bytes()[same_start..]);
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(one, other)| one == other).count();
    old.len() - same_end > MOST_BYTES_OVERWRITTEN
}

impl Desk {
    pub(super) fn replace(&mut self, text: Arc<str>, file: Option<String>) {
        self.is_edited = file.is_none() && self.shelf.contains(&text);
        self.text = Some(text);
        self.file = file;
        static LAST_REVISION: AtomicU32 = AtomicU32::new(0);
        self.revision = LAST_REVISION.fetch_add(1, Ordering::Relaxed) + 1;
    }

    pub(super) fn edit(&mut self, new: Arc<str>) {
        let old = self.text.replace(new.clone()).filter(|old| self.is_edited && !is_overwritten(old, &new));
        self.is_edited = true;
        let rewrite = Rewrite { old, new };
        rewrite.apply_to(&mut self.shelf);
        match self.unstored.last_mut() {
            Some(last) if Some(&last.new) == rewrite.old.as_ref() => last.new = rewrite.new,
            _ => self.unstored.push(rewrite),
        }
    }

    /// For a player that takes the place of another.
    #[cfg(target_arch = "wasm32")]
    pub fn take_over(&mut self, earlier: &Self) {
        self.shelf = earlier.shelf.clone();
        self.unstored = earlier.unstored.clone();
    }

    /// The file that holds just this text.
    pub fn unchanged_file(&self) -> Option<&String> {
        self.file.as_ref().filter(|_| !self.is_edited)
    }

    pub fn needs_storing(&self) -> bool {
        !self.unstored.is_empty()
    }

    /// Takes in what is stored, which another window may have added to, and returns what to store in its place.
    /// A shelf that can't be read may be a later version's, so then there is nothing to store.
    pub fn merge(&mut self, stored: Option<&str>) -> Option<String> {
        let rewrites = std::mem::take(&mut self.unstored);
        if let Some(stored) = stored {
            let stored =
                serde_json::from_str::<StoredShelf>(stored).ok().filter(|stored| stored.version == SHELF_VERSION)?;
            self.shelf = stored.programs.into_iter().map(Arc::from).collect();
            rewrites.iter().for_each(|rewrite| rewrite.apply_to(&mut self.shelf));
        }
        let programs = self.shelf.iter().map(|text| text.to_string()).collect();
        serde_json::to_string(&StoredShelf { version: SHELF_VERSION, programs }).ok()
    }
}
