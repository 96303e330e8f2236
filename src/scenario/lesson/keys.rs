//! Changes single keys of a lesson's TOML, and keeps the author's spelling and comments.

use toml_edit::{Item, RawString, Table, TableLike, Value};

use crate::scenario::Setting;

/// Numbers and switches need no quotes.
pub(super) fn as_value(text: &str) -> Value {
    match (text.parse::<i64>(), text.parse::<bool>()) {
        (Ok(number), _) if number.to_string() == text => number.into(),
        (_, Ok(switch)) => switch.into(),
        _ => text.into(),
    }
}

/// The key as the author has spelt it.
pub(super) fn spelling_in(table: &dyn TableLike, name: &str) -> Option<String> {
    let is_named =
        |key: &&str| key.eq_ignore_ascii_case(name) || Setting::find(key).is_some_and(|setting| setting.name() == name);
    table.iter().map(|(key, _)| key).find(is_named).map(String::from)
}

pub(super) fn has_key(table: &Table, name: &str) -> bool {
    spelling_in(table, name).is_some()
}

pub(super) fn item_in<'a>(table: &'a Table, name: &str) -> Option<&'a Item> {
    table.get(&spelling_in(table, name)?)
}

/// Adds a key, unless the author has given it a value already.
pub(super) fn add_key(table: &mut Table, name: &str, text: &str) {
    if !has_key(table, name) {
        table[name] = Item::Value(as_value(text));
    }
}

/// A comment after the old value stays.
pub(super) fn set_value(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let key = spelling_in(table, name).unwrap_or(name.into());
    let Some(item) = table.get_mut(&key) else {
        table.insert(&key, Item::Value(value));
        return;
    };
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

/// An empty text removes the key.
pub(super) fn set_text(table: &mut Table, name: &str, text: &str) {
    match text.trim() {
        "" => remove_key(table, name),
        text => set_value(table, name, text.into()),
    }
}

/// The comments above and after the key move to the top of its table.
pub(super) fn remove_key(table: &mut Table, name: &str) {
    let Some(spelling) = spelling_in(table, name) else { return };
    let Some((key, item)) = table.remove_entry(&spelling) else { return };
    let surroundings = [
        key.leaf_decor().prefix(),
        item.as_table().and_then(|inner| inner.decor().prefix()),
        item.as_value().and_then(|value| value.decor().suffix()),
    ];
    let lines = surroundings.into_iter().flatten().filter_map(RawString::as_str).flat_map(str::lines);
    for comment in lines.map(str::trim).filter(|line| !line.is_empty()) {
        let earlier = table.decor().prefix().and_then(RawString::as_str).unwrap_or_default();
        let prefix = format!("{earlier}{comment}\n");
        table.decor_mut().set_prefix(prefix);
    }
}
