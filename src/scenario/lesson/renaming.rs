//! Changes the names of files in a lesson's text, and nothing else in it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use toml_edit::visit_mut::{VisitMut, visit_table_like_kv_mut};
use toml_edit::{DocumentMut, Item, KeyMut, Value};

use super::typing::is_invisible;

/// The keys whose values name files. `file` is in the table of `music` or `effect`.
const FILE_KEYS: [&str; 8] = ["font", "typeface", "image", "voice", "music", "effect", "file", "program"];

struct Renamer<'a>(&'a HashMap<PathBuf, String>);

impl VisitMut for Renamer<'_> {
    fn visit_table_like_kv_mut(&mut self, key: KeyMut<'_>, item: &mut Item) {
        if FILE_KEYS.iter().any(|known| key.eq_ignore_ascii_case(known))
            && let Some(value) = item.as_value_mut()
            && let Some(old_name) = value.as_str().map(|name| name.replace(is_invisible, ""))
            && let Some(new_name) = self.0.get(Path::new(&old_name)).filter(|&name| *name != old_name)
        {
            let comments = value.decor().clone();
            *value = Value::from(new_name);
            *value.decor_mut() = comments;
        }
        visit_table_like_kv_mut(self, key, item);
    }
}

pub(super) fn rename_files(document: &mut DocumentMut, new_names: &HashMap<PathBuf, String>) {
    Renamer(new_names).visit_document_mut(document);
}
