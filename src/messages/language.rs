//! The languages, and which of them this thread speaks. Each is a folder in `assets/languages`.

use std::cell::Cell;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use super::catalogue::{Catalogue, Transform};

/// The name of a file in a language's folder, and its contents.
type File = (&'static str, &'static [u8]);

/// Each language's tag, its own name and its files. In the page, only English has any.
const BUILT_IN: &[(&str, &str, &[File])] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// English is the first.
static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let folders = Vec::from_iter(BUILT_IN.iter().map(|&(tag, name, files)| Folder::new(tag, name, files.into())));
    #[cfg(not(target_arch = "wasm32"))]
    let folders = translators_folders().into_iter().fold(folders, |mut folders, own| {
        match folders.iter_mut().find(|other| other.tag == own.tag) {
            Some(other) => *other = own,
            None => folders.push(own),
        }
        folders
    });
    folders
});

thread_local! {
    static CURRENT: Cell<Language> = Cell::new(Language::english());
}

pub(super) struct Folder {
    tag: &'static str,
    name: &'static str,
    files: OnceLock<Vec<File>>,
    catalogue: OnceLock<Catalogue>,
    pub transform: Option<Transform>,
}

impl Folder {
    /// With no files, it waits to be fetched.
    pub fn new(tag: &'static str, name: &'static str, files: Vec<File>) -> Self {
        let files = if files.is_empty() { OnceLock::new() } else { files.into() };
        Self { tag, name, files, catalogue: OnceLock::new(), transform: None }
    }
}

/// `HANOI_LANGUAGES` names a folder like `assets/languages`, so that a translator can try their work with no build.
#[cfg(not(target_arch = "wasm32"))]
fn translators_folders() -> Vec<Folder> {
    use std::path::{Path, PathBuf};
    let entries =
        |folder: &Path| Vec::from_iter(folder.read_dir().into_iter().flatten().flatten().map(|own| own.path()));
    let name_of = |path: &Path| Some(&*path.file_name()?.to_str()?.to_owned().leak());
    let read_file = |path: PathBuf| Some((name_of(&path)?, &*std::fs::read(&path).ok()?.leak()));
    let read_folder = |path: PathBuf| {
        let name = std::fs::read_to_string(path.join("name.txt")).ok()?.leak().trim_start_matches('\u{feff}').trim();
        Some(Folder::new(name_of(&path)?, name, entries(&path).into_iter().filter_map(read_file).collect()))
    };
    let folders = std::env::var_os("HANOI_LANGUAGES").map(|root| entries(root.as_ref())).unwrap_or_default();
    folders.into_iter().filter_map(read_folder).collect()
}

#[derive(Clone, Copy)]
pub(crate) struct Language(pub(super) &'static Folder);

impl Language {
    pub fn english() -> Self {
        Self(&FOLDERS[0])
    }

    /// English is the first.
    pub fn all() -> impl Iterator<Item = Self> {
        FOLDERS.iter().map(Self)
    }

    /// By a tag such as `pt`, `pt-BR` or `pt_BR.UTF-8`. A region that has no folder of its own gets the language's.
    pub fn find(tag: &str) -> Option<Self> {
        let tag = tag.trim().split('.').next()?.replace('_', "-");
        let with_tag = |tag: &str| Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag));
        with_tag(&tag).or_else(|| with_tag(tag.split('-').next()?))
    }

    /// The one that `say!` speaks on this thread. Unless it is changed, that is English.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    pub fn during<T>(self, job: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = job();
        CURRENT.set(before);
        result
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn is_english(self) -> bool {
        self == Self::english()
    }

    /// Whether its files are here. Only in the page may they not be.
    pub fn is_loaded(self) -> bool {
        self.0.files.get().is_some()
    }

    #[cfg(target_arch = "wasm32")]
    pub fn load(self, files: impl Iterator<Item = (String, Vec<u8>)>) {
        self.0.files.get_or_init(|| files.map(|(name, contents)| (&*name.leak(), &*contents.leak())).collect());
    }

    pub(super) fn files(self) -> &'static [File] {
        self.0.files.get().map_or(&[], Vec::as_slice)
    }

    pub fn file(self, name: &str) -> Option<&'static [u8]> {
        self.files().iter().find(|(own, _)| *own == name).map(|&(_, contents)| contents)
    }

    /// For a script that the usual fonts lack.
    pub fn font(self) -> Option<&'static [u8]> {
        self.file("font.otf")
    }

    /// What the screen draws other scripts with: the current language's font, or else any that is here.
    pub fn font_at_hand() -> Option<&'static [u8]> {
        Self::current().font().or_else(|| Self::all().find_map(Self::font))
    }

    /// The texts of its Fluent files.
    pub(super) fn sources(self) -> Vec<&'static str> {
        let files = self.files().iter().filter(|(name, _)| name.ends_with(".ftl"));
        files.filter_map(|(_, contents)| Some(str::from_utf8(contents).ok()?.trim_start_matches('\u{feff}'))).collect()
    }

    pub(super) fn catalogue(self) -> Option<&'static Catalogue> {
        let make = || Catalogue::new(self.tag(), &self.sources(), self.0.transform);
        self.is_loaded().then(|| self.0.catalogue.get_or_init(make))
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
