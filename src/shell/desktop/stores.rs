//! Keeps the viewer's programs and their progress in `hanoi/programs.json` and `hanoi/progress.json`.

use std::fs::File;
use std::io;

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::preferences::settings_folder;
use crate::app::playback::Playback;
use crate::error::Error;
use crate::placing::write_file;
use crate::player::{Action, Player, Store};

pub(super) fn plugin(app: &mut App) {
    recall(&mut app.world_mut().resource_mut::<Playback>());
    app.add_systems(Last, (store_changes, recall_on_return));
}

fn recall(player: &mut Player) {
    for store in Store::ALL {
        let _ = merge(player, store);
    }
}

/// Another window may have added to them meanwhile.
fn recall_on_return(mut focus: MessageReader<WindowFocused>, mut player: ResMut<Playback>) {
    if focus.read().any(|change| change.focused) {
        recall(&mut player);
    }
}

fn store_changes(mut player: ResMut<Playback>, mut complained_of: Local<Vec<Store>>) {
    for store in Store::ALL {
        if player.needs_storing(store)
            && let Err(error) = merge(&mut player, store)
            && !complained_of.contains(&store)
        {
            complained_of.push(store);
            player.apply(Action::complain(Error::failed(store.complaint(error))));
        }
    }
}

/// Writes only if there is something new.
fn merge(player: &mut Player, store: Store) -> io::Result<()> {
    let needs_storing = player.needs_storing(store);
    let folder = settings_folder().ok_or(io::ErrorKind::NotFound)?;
    let path = folder.join(store.name()).with_extension("json");
    // It is held until the file has been written, so that two windows take turns.
    let _lock = if needs_storing { std::fs::create_dir_all(&folder).and_then(|()| lock(&folder)).ok() } else { None };
    let stored = match std::fs::read_to_string(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        read => Some(read?),
    };
    let merged = player.merge(store, stored.as_deref()).ok_or_else(|| io::Error::other(say!("store-is-unreadable")))?;
    if needs_storing {
        write_file(&path, merged.as_bytes(), true).map_err(io::Error::other)?;
    }
    Ok(())
}

fn lock(folder: &std::path::Path) -> io::Result<File> {
    let file = File::create(folder.join("stores.lock"))?;
    file.lock().map(|()| file)
}
