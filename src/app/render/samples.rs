//! Gives a frame its samples: all at once in a film, and one after another while a window is at rest.

use std::sync::Arc;

use bevy::prelude::*;

use super::frame::FrameData;
use super::gather::Drawables;
use crate::geometry::Sample;

/// A picture is refined once it has been the same for this many frames, so that a pause in a drag starts nothing.
const FRAMES_OF_REST: u32 = 3;

/// It is there if the adapter can add up pictures, as all but some old phones can.
#[derive(Resource)]
pub(crate) struct CanExpose;

/// Adds the stage as it stands to the frame.
pub(crate) fn add_sample(world: &mut World, sample: Sample) -> Result {
    let add = |In(sample): In<Sample>, drawables: Drawables, mut frame: ResMut<FrameData>| {
        frame.add_sample(Arc::new(drawables.picture(Some(sample))));
    };
    Ok(world.run_system_cached_with(add, sample)?)
}

/// How a picture at rest is to be refined.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Refinement {
    pub count: usize,
    pub aperture: f32,
}

/// The picture that is at rest, and the samples that have been made of it.
struct Rest {
    plain: FrameData,
    refinement: Refinement,
    frames: u32,
    samples: Vec<Arc<FrameData>>,
}

/// Takes the picture one sample further, and says whether more are to come. With `None` it is left plain.
pub(crate) fn refine(world: &mut World, refinement: Option<Refinement>) -> Result<bool> {
    Ok(world.run_system_cached_with(refine_further, refinement)?)
}

fn refine_further(
    In(refinement): In<Option<Refinement>>,
    drawables: Drawables,
    mut frame: ResMut<FrameData>,
    mut rest: Local<Option<Rest>>,
) -> bool {
    let Some(refinement) = refinement else {
        *rest = None;
        return false;
    };
    rest.take_if(|rest| rest.refinement != refinement || !rest.plain.has_same_picture(&frame));
    let Rest { frames, samples, .. } =
        rest.get_or_insert_with(|| Rest { plain: frame.clone(), refinement, frames: 0, samples: Vec::new() });
    let count = refinement.count;
    if *frames < FRAMES_OF_REST {
        *frames += 1;
    } else if samples.len() < count {
        samples.push(Arc::new(drawables.picture(Some(Sample { index: samples.len(), count }))));
    }
    for sample in samples.iter() {
        frame.add_sample(sample.clone());
    }
    samples.len() < count
}
