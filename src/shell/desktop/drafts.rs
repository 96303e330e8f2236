//! Keeps an unsaved lesson in `hanoi/drafts` as it changes, and offers it again if its window ended without asking.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::preferences::settings_folder;
use crate::app::playback::Playback;
use crate::app::shared::OverlayState;
use crate::error::{Error, Result};
use crate::placing::write_file;
use crate::player::Action;
use crate::scenario::Draft;

/// A draft's file, which no other window will use while this lives. The system frees the lock even after a kill.
struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    fn try_take(path: PathBuf) -> io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    fn new_in(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let name = format!("{}-{}.json", chrono::Utc::now().format("%Y%m%d-%H%M%S"), std::process::id());
        Self::try_take(folder.join(name))
    }

    fn delete(self) {
        let path = self.path.clone();
        let _ = fs::remove_file(&path);
        drop(self);
        let _ = fs::remove_file(path.with_extension("lock"));
    }
}

#[derive(Resource)]
struct DraftKeeper {
    folder: PathBuf,
    /// The draft as it was when it was last looked at.
    seen: Arc<Draft>,
    seen_caption: Option<(usize, String)>,
    own: Option<Claim>,
    /// The file of the player's abandoned draft.
    offered: Option<Claim>,
}

pub(super) fn plugin(app: &mut App) {
    let Some(folder) = settings_folder().map(|settings| settings.join("drafts")) else { return };
    let mut keeper = DraftKeeper { folder, seen: Arc::default(), seen_caption: None, own: None, offered: None };
    app.world_mut().resource_mut::<Playback>().abandoned_draft = keeper.claim_latest_abandoned();
    app.insert_resource(keeper).add_systems(Last, keep_draft);
}

impl DraftKeeper {
    fn delete_own_file(&mut self) {
        if let Some(claim) = self.own.take() {
            claim.delete();
        }
    }

    /// A file that can't be read may be a later version's, and is left alone.
    fn claim_latest_abandoned(&mut self) -> Option<Arc<Draft>> {
        let mut paths = Vec::from_iter(fs::read_dir(&self.folder).ok()?.flatten().map(|entry| entry.path()));
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();
        let (claim, draft) = paths.into_iter().rev().find_map(|path| {
            let claim = Claim::try_take(path).ok()?;
            let draft = Draft::from_json(&fs::read_to_string(&claim.path).ok()?).ok()?;
            Some((claim, draft))
        })?;
        self.offered = Some(claim);
        Some(Arc::new(draft))
    }

    fn keep(&mut self, draft: &Draft) -> Result<()> {
        if !draft.is_unsaved() {
            self.delete_own_file();
            return Ok(());
        }
        let claim = self.own.take().map_or_else(|| Claim::new_in(&self.folder), Ok);
        let claim = self.own.insert(claim.map_err(|error| Error::failed(error.to_string()))?);
        write_file(&claim.path, draft.to_json()?.as_bytes(), true)
    }
}

fn keep_draft(mut keeper: ResMut<DraftKeeper>, mut player: ResMut<Playback>, overlay: Res<OverlayState>) {
    if Arc::ptr_eq(&keeper.seen, &player.draft) && keeper.seen_caption == overlay.typed_caption {
        return;
    }
    keeper.seen = player.draft.clone();
    keeper.seen_caption = overlay.typed_caption.clone();
    let was_recovered = player.abandoned_draft.is_none() && keeper.offered.is_some();
    if was_recovered {
        keeper.delete_own_file();
        keeper.own = keeper.offered.take();
        player.abandoned_draft = keeper.claim_latest_abandoned();
    }
    if let Err(error) = keeper.keep(&player.draft_to_keep(overlay.typed_caption.as_ref())) {
        let message = say!("draft-cannot-be-kept", error);
        let _ = writeln!(io::stderr(), "note: {message}");
        player.apply(Action::complain(Error::failed(message)));
    }
}
