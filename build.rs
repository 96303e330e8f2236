//! Lists the folders in `assets/languages`, so that adding a language takes no code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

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
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR").map_err(io::Error::other)?).join("assets/languages");
    println!("cargo::rerun-if-changed=assets/languages");
    let is_for_the_page = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32");
    let mut table = String::from("&[\n");
    for folder in entries(&root)?.into_iter().filter(|path| path.is_dir()) {
        let tag = name_of(&folder);
        // The page fetches the other languages when it needs them, and holds only their names.
        let is_fetched = is_for_the_page && tag != "en";
        let own_name = fs::read_to_string(folder.join("name.txt"))?;
        table += &format!("({tag:?}, {:?}, &[\n", own_name.trim());
        for file in entries(&folder)?.into_iter().filter(|_| !is_fetched) {
            if file.extension().is_some_and(|extension| ["ftl", "toml", "otf"].iter().any(|own| extension == *own)) {
                table += &format!("({:?}, include_bytes!({file:?})),\n", name_of(&file));
            }
        }
        table += "]),\n";
    }
    fs::write(Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join("languages.rs"), table + "]")
}
