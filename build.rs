//! Lists the folders in `assets/languages`, so that adding a language takes no code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LANGUAGES: &str = "assets/languages";

/// The page has no use for these messages. A test in `src/messages` sees to that.
const NOT_IN_THE_PAGE: [&str; 3] = ["commands.ftl", "handout.ftl", "system.ftl"];

/// In order of their names.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let is_for_the_page = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32");
    let mut table = String::from("&[\n");
    let mut folders = entries(Path::new(LANGUAGES))?;
    folders.sort_by_key(|folder| name_of(folder) != "en");
    for folder in folders.into_iter().filter(|path| path.is_dir()) {
        let tag = name_of(&folder);
        // The page fetches the other languages when it needs them, and holds only their names.
        let is_fetched = is_for_the_page && tag != "en";
        let own_name = fs::read_to_string(folder.join("name.txt"))?;
        table += &format!("({tag:?}, {:?}, &[\n", own_name.trim());
        for file in entries(&folder)?.into_iter().filter(|_| !is_fetched) {
            let name = name_of(&file);
            let is_read = file.extension().is_some_and(|own| own == "ftl" || own == "toml" || own == "otf");
            let is_needless = is_for_the_page && NOT_IN_THE_PAGE.contains(&name.as_str());
            if is_read && !is_needless {
                // The table outlasts a move of the checkout, so it holds no whole path.
                let path = format!("/{LANGUAGES}/{tag}/{name}");
                table += &format!("({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n");
            }
        }
        table += "]),\n";
    }
    fs::write(Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join("languages.rs"), table + "]")
}
