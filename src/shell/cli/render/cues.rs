//! When things happen in a film: as a table for an editor, and as the chapters of a video.

use std::ops::Range;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::explain::progress::Progress;
use crate::files::Chapter;
use crate::scenario::{FOLLOWABLE, Film, Shot};
use crate::text::for_spreadsheet;

/// The time of a lift is searched for until it is known to within this.
const LIFT_PRECISION: Duration = Duration::from_micros(100);

/// One row of the table of cues.
struct Row {
    /// From the start of the shot.
    time: Duration,
    event: &'static str,
    detail: String,
}

/// The chapters that fall in a part of the film, timed from the start of that part.
pub(super) fn chapters(film: &Film, part: Range<Duration>) -> Vec<Chapter> {
    let starts = Vec::from_iter(film.shots.iter().filter_map(|shot| Some((shot.start, shot.chapter.clone()?))));
    let ends = starts.iter().skip(1).map(|(start, _)| *start).chain([part.end]);
    let within = |time: Duration| time.clamp(part.start, part.end) - part.start;
    let chapters = starts
        .iter()
        .zip(ends)
        .map(|((start, title), end)| Chapter { title: title.clone(), time: within(*start)..within(end) });
    let mut chapters = Vec::from_iter(chapters.filter(|chapter| !chapter.time.is_empty()));
    // MP4 and MOV have no gaps between chapters, and would start the first one at 0.
    if let Some(first) = chapters.first().map(|chapter| chapter.time.start).filter(|start| !start.is_zero()) {
        chapters.insert(0, Chapter { title: say!("start").into(), time: Duration::ZERO..first });
    }
    chapters
}

/// As CSV, timed for the whole film. Moves that are too fast to follow are left out.
pub(super) fn table(film: &Film, is_lesson: bool) -> Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let failure = |error: csv::Error| Error::failed(say!("cannot-write-cues", error));
    table.write_record(["seconds", "event", "detail"]).map_err(failure)?;
    for (number, shot) in (1..).zip(&film.shots) {
        let mut rows = Vec::new();
        if is_lesson {
            rows.push(Row { time: Duration::ZERO, event: "shot", detail: format!("{number}") });
        }
        if let Some(title) = &shot.chapter {
            rows.push(Row { time: Duration::ZERO, event: "chapter", detail: title.clone() });
        }
        if let Some(question) = shot.question() {
            rows.push(Row { time: Duration::ZERO, event: "question", detail: question.text.to_string() });
            rows.push(Row {
                time: shot.asking,
                event: "answer",
                detail: question.answer_in_words().to_string().replace('\n', " "),
            });
        }
        rows.extend(words(shot));
        let marks = film.appearances(number - 1).into_iter();
        let at_top = film.marks.iter().filter(|mark| (shot.start..shot.end()).contains(&mark.appear));
        for (time, mark) in marks.chain(at_top.map(|mark| (mark.appear - shot.start, &**mark))) {
            let named = || Vec::from_iter(mark.targets().iter().map(ToString::to_string)).join(", ");
            rows.push(Row { time, event: "mark", detail: mark.text.as_ref().map_or_else(named, ToString::to_string) });
        }
        rows.extend(lifts_and_landings(shot));
        rows.sort_by_key(|row| row.time);
        for Row { time, event, detail } in rows {
            let seconds = format!("{:.3}", (shot.start + time).as_secs_f64());
            table.write_record([seconds, event.into(), for_spreadsheet(detail)]).map_err(failure)?;
        }
    }
    table.into_inner().map_err(|error| failure(error.into_error().into()))
}

/// As they are written, where they are spoken.
fn words(shot: &Shot) -> Vec<Row> {
    let Some(words) = shot.speech.as_ref().and_then(|_| shot.timed_words()) else { return Vec::new() };
    let row =
        |(word, spoken): (String, usize)| Row { time: words.starts[spoken], event: "word", detail: word.trim().into() };
    words.wording.written().into_iter().map(row).filter(|row| !row.detail.is_empty()).collect()
}

fn lifts_and_landings(shot: &Shot) -> Vec<Row> {
    let mut rows = Vec::new();
    for beat in shot.beats(FOLLOWABLE) {
        let lane = shot.lane(beat.begins + (beat.ends - beat.begins) / 2);
        let progress = Progress::of(&lane);
        let detail = if let Some((attempt, _)) = lane.attempt {
            format!("illegal: {} to {}", attempt.from, attempt.to)
        } else if let Some(call) = progress.leap {
            format!("discs 1-{}: {} to {}", call.hi, call.from, call.to)
        } else if let Some(step) = lane.scenario.plan.moves_from(progress.played).next() {
            format!("disc {}: {} to {}", step.disc, step.from, step.to)
        } else {
            continue;
        };
        // In slow play the disc waits for the events before it, so the time of its lift is found by bisection.
        let is_in_air = |time: Duration| lane.attempt.is_some() || Progress::of(&shot.lane(time)).flight > 0.0;
        let mut waiting = beat.begins;
        let mut lifted = beat.ends;
        while lifted - waiting > LIFT_PRECISION {
            let middle = waiting + (lifted - waiting) / 2;
            if is_in_air(middle) { lifted = middle } else { waiting = middle }
        }
        rows.push(Row { time: waiting, event: "lift", detail: detail.clone() });
        rows.push(Row { time: beat.ends, event: "land", detail });
    }
    rows
}
