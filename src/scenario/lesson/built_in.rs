//! The lessons that come with the program, each with its name.

type Source = (&'static str, &'static str);

macro_rules! lessons {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../assets/lessons/", $name, ".toml")))),+]
    };
}

pub(crate) const FILMS: [Source; 7] =
    lessons!["recursion", "doubled", "adjacent", "legend", "binary", "pillars", "short"];

/// Its units, in order.
pub(crate) const COURSE: [Source; 8] =
    lessons!["course-1", "course-2", "course-3", "course-4", "course-5", "course-6", "course-7", "course-8"];

/// Each of its shots is a puzzle on the map.
pub(crate) const PUZZLES: Source = lessons!["puzzles"][0];

pub(crate) fn all() -> impl Iterator<Item = Source> {
    FILMS.into_iter().chain(COURSE).chain([PUZZLES])
}
