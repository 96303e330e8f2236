//! Where discs and pillars stand, the path of a move, and fitting the camera. Plain maths, with no ECS.

mod camera;
mod dimensions;
mod lens;
mod path;
mod track;

pub(crate) use camera::{CameraAim, CameraView, Subject};
pub(crate) use dimensions::{Dimensions, Formation};
pub(crate) use lens::Sample;
pub(crate) use path::MovePath;
pub(crate) use track::{CARD_HEIGHT, columns_in_race, origins_in_race};
