//! The source keeps to its layers. `HANOI_SOURCE` names another tree to hold against them.

use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// A module may name only those in earlier rows. `docs/architecture.md` says what each is for.
const RANKS: &[&[&str]] = &[
    &["messages"],
    &["error"],
    &["puzzle"],
    &["text"],
    &["timeline"],
    &["scenario"],
    &["explain"],
    &["check"],
    &["program", "scratch", "learner", "launch"],
    &["sandbox", "placing"],
    &["geometry"],
    &["player"],
    &["sound"],
    &["assets"],
    &["files"],
    &["app::shared"],
    &["app::playback"],
    &["app::stage"],
    &["app::camera"],
    &["app::render::lathe", "app::render::uniforms", "app::render::shaders", "app::render::readback"],
    &["app::render::figures"],
    &["app::render::targets", "app::render::software::tiles"],
    &["app::render::pipelines"],
    &["app::render::frame"],
    &["app::render::gpu", "app::render::software::damage"],
    &["app::render::background", "app::render::scenery", "app::render::patches", "app::render::software"],
    &["app::render::gather", "app::render::exposure"],
    &["app::render::scene", "app::render::compose", "app::render::samples"],
    &["app::render"],
    &["app::shutter"],
    &["app::input"],
    &["app::ui::kit::fonts", "app::ui::kit::icons", "app::ui::kit::ink", "app::ui::kit::flex"],
    &["app::ui::kit::tokens", "app::ui::kit::flat_stacks", "app::ui::kit::syntax"],
    &["app::ui::kit::style", "app::ui::kit::button", "app::ui::kit::field", "app::ui::kit::slider"],
    &["app::ui::kit::canvas", "app::ui::kit::choices", "app::ui::kit::cards", "app::ui::kit::form"],
    &["app::ui::kit::typeset", "app::ui::kit::scrolling", "app::ui::kit::editor"],
    &["app::ui::kit::maths"],
    &["app::ui::kit::paragraph"],
    &["app::ui::kit"],
    &["app::ui::context", "app::ui::layout", "app::ui::accessible"],
    &["app::ui::views"],
    &["app::ui::hud"],
    &["app::ui::arrange::inputs", "app::ui::arrange::views"],
    &["app::ui::arrange::chrome", "app::ui::arrange::foot", "app::ui::arrange::header"],
    &["app::ui::arrange::body"],
    &["app::ui::arrange"],
    &["app::ui::controls"],
    &["app::ui"],
    &["app::build"],
    &["shell::protocol"],
    &["shell::desktop", "shell::web", "shell::video"],
    &["shell::cli"],
    &["fuzz"],
];

/// Some layers, and what none of them may name although the ranks would allow it.
const FORBIDDEN: &[(&str, &str)] = &[
    ("error|puzzle|text|timeline|scenario|explain|check|program|learner|sandbox|sound|assets|files", r"\bbevy\w*::"),
    ("geometry|player", r"\bbevy(_\w+::|::(\{|[^m]))"),
    (
        "app::(shared|stage|camera|render|shutter|input|ui)",
        r"\b(Player|Playback)\b|\b(Instant|Local|Utc|SystemTime)::now|Res<Time",
    ),
    ("app::render", r"\b(stage|player|puzzle)::|\bCurrentMoment\b"),
    // Words that are drawn are messages.
    ("app::(stage|input|ui)", r#""[^"\n]*\b([A-Z][a-z]+|[a-z]{2,} [a-z]{2,})\b[^"\n]*"[,;).\s]"#),
];

struct Source {
    module: Vec<String>,
    /// Without comments and attributes, and without the tests at its end.
    code: String,
}

fn sources(folder: &Path, module: &[String]) -> Vec<Source> {
    let mut found = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = if name == "mod" { module.to_vec() } else { [module, std::slice::from_ref(&name)].concat() };
        if ["tests", "lib", "main"].contains(&name.as_str()) {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path, &module));
        } else {
            let text = std::fs::read_to_string(&path).unwrap();
            let lines = text.split("mod tests {").next().unwrap().lines().map(str::trim);
            let is_code =
                |line: &&str| !line.starts_with("//") && !line.starts_with("#[") && !line.contains("include_");
            // `pub(in PATH)` says who may see an item, and imports nothing.
            let code = Vec::from_iter(lines.filter(is_code).map(|line| line.replace("pub(in crate::", "pub(in ")));
            found.push(Source { module, code: code.join("\n") });
        }
    }
    found
}

/// Every path from `crate` or `super` in a file, in a `use` or inline, made absolute and with its braces multiplied out.
fn paths(source: &Source) -> Vec<Vec<String>> {
    let start = Regex::new(r"\b(crate|super)::").unwrap();
    let token = Regex::new(r"\w+|::|\S").unwrap();
    let mut paths = Vec::new();
    let mut position = 0;
    while let Some(found) = start.find_at(&source.code, position) {
        let mut path = source.module.clone();
        let mut open = Vec::new();
        let mut wants_name = true;
        for word in token.find_iter(&source.code[found.start()..]) {
            match word.as_str() {
                "::" => wants_name = true,
                "{" if wants_name => open.push(path.clone()),
                "," | "}" if !open.is_empty() => {
                    wants_name = word.as_str() == ",";
                    let stem = if wants_name { open.last().cloned() } else { open.pop() };
                    paths.push(std::mem::replace(&mut path, stem.unwrap()));
                }
                name if wants_name => {
                    match name {
                        "crate" => path.clear(),
                        "super" => _ = path.pop(),
                        _ => path.push(name.into()),
                    }
                    wants_name = false;
                }
                _ if open.is_empty() => break,
                _ => {}
            }
            position = found.start() + word.end();
        }
        paths.push(path);
    }
    paths
}

/// The innermost layer that a path lies in, and its rank.
fn layer(path: &[String]) -> Option<(&'static str, usize)> {
    let path = path.join("::") + "::";
    let layers = RANKS.iter().enumerate().flat_map(|(rank, row)| row.iter().map(move |&name| (name, rank)));
    layers.filter(|(name, _)| path.starts_with(&format!("{name}::"))).max_by_key(|(name, _)| name.len())
}

fn breaches(source: &Source) -> Vec<String> {
    let name = source.module.join("::");
    let Some((own, rank)) = layer(&source.module) else {
        let is_index = ["app", "shell"].contains(&name.as_str()) && paths(source).is_empty();
        return if is_index { Vec::new() } else { vec![format!("{name} is in no layer")] };
    };
    let mut breaches = Vec::new();
    for path in paths(source) {
        if layer(&path).is_some_and(|(other, other_rank)| other != own && other_rank >= rank) {
            breaches.push(format!("{name} names {}", path.join("::")));
        }
    }
    for (layers, pattern) in FORBIDDEN {
        if Regex::new(&format!("^({layers})($|::)")).unwrap().is_match(own) {
            let pattern = Regex::new(pattern).unwrap();
            breaches.extend(pattern.find_iter(&source.code).map(|found| format!("{name} has {}", found.as_str())));
        }
    }
    breaches
}

#[test]
fn imports_point_one_way() {
    let folder = std::env::var_os("HANOI_SOURCE").map_or("src".into(), PathBuf::from);
    let all = sources(&folder, &[]);
    let breaches: Vec<_> = all.iter().flat_map(breaches).collect();
    assert!(all.len() > 50 && breaches.is_empty(), "{}", breaches.join("\n"));
}

#[test]
fn a_breach_is_found_however_it_is_spelt() {
    let count = |code: &str| {
        breaches(&Source { module: ["app", "stage", "discs"].map(Into::into).into(), code: code.into() }).len()
    };
    for code in [
        "use crate::app::ui::Fonts;",
        "use crate::{puzzle::Disc, app::{shared::Solid, render::camera}};",
        "fn f() { let _ = super::super::input::BINDINGS.len(); }",
        "fn f(player: Res<Playback>) {}",
        "fn f() { draw(\"Two words\"); }",
    ] {
        assert_eq!(count(code), 1, "{code}");
    }
    assert_eq!(count("use super::{Finale, super::shared::Solid}; use crate::puzzle::Disc;"), 0);
}

#[test]
fn a_circle_inside_the_interface_or_the_renderer_is_found() {
    for (module, code) in [
        ("app::ui::kit::style", "use crate::app::ui::arrange::LayoutInputs;"),
        ("app::ui::views::code", "use crate::app::ui::arrange::places;"),
        ("app::ui::kit::canvas", "use super::paragraph::Paragraph;"),
        ("app::render::frame", "use super::Transparent;"),
        ("app::render::frame", "use super::software::damage;"),
    ] {
        let source = Source { module: module.split("::").map(Into::into).collect(), code: code.into() };
        assert_eq!(breaches(&source).len(), 1, "{module}: {code}");
    }
}
