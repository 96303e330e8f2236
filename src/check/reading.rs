//! Settles what only the whole list can tell: which entries are its moves, how it numbers things, and its discs.

use super::entry::{Entry, Spool, Style};
use super::judge::{Attempt, Judge, try_move};
use super::lines::{List, spool_error};
use super::{Report, Verdict};
use crate::error::{Result, refuse};
use crate::notation::counted;
use crate::puzzle::{Board, MAX_DISCS, Pillar, Position};
use crate::scenario::{Puzzle, PuzzleSettings};

/// Initials that lists use for A, B and C: source, auxiliary, destination; left, middle, right; and so on.
const INITIALS: [&[u8; 3]; 10] = [b"SAD", b"SAT", b"SHD", b"STD", b"SID", b"SMD", b"SME", b"LMR", b"LCR", b"PQR"];

/// The initials that explain `used`, a set of letters with A as its lowest bit.
fn initials_for(used: u32) -> Option<[u8; 3]> {
    let bit = |letter: u8| 1 << (letter - b'A');
    let explains = |set: &[u8; 3]| used & bit(set[0]) != 0 && used & !set.iter().copied().map(bit).sum::<u32>() == 0;
    INITIALS.into_iter().copied().find(explains)
}

/// One way to understand the entries.
#[derive(Clone, Copy)]
struct Reading {
    /// The style of the moves. If it is doubtful, sure entries count too.
    style: Style,
    first_pillar: u8,
    initials: Option<[u8; 3]>,
    /// What to add to a disc's number, since some lists call the smallest disc 0.
    disc_shift: u32,
    /// Whether a number with no label is the disc, not the step.
    bare_is_disc: bool,
}

impl Reading {
    fn takes(&self, entry: &Entry) -> bool {
        entry.style.numbered == self.style.numbered && (self.style.doubtful || !entry.style.doubtful)
    }

    fn scan(&self, spool: &mut Spool, mut visit: impl FnMut(Attempt) -> bool) -> Result<()> {
        let pillar = |value: u8| {
            let named = self.initials.and_then(|set| (0..).zip(set).find(|&(_, letter)| letter - b'A' == value));
            Pillar(named.map_or(value.wrapping_sub(self.first_pillar), |(index, _)| index))
        };
        let attempt = |entry: Entry| Attempt {
            line: entry.line,
            disc: entry
                .number
                .filter(|_| entry.labelled || self.bare_is_disc)
                .map(|n| n.saturating_add(self.disc_shift)),
            from: entry.from.map(pillar),
            to: pillar(entry.to),
        };
        spool.scan(|entry| !self.takes(&entry) || visit(attempt(entry))).map_err(spool_error)
    }
}

/// A tally of the numbers beside the pillars.
#[derive(Default)]
struct Column {
    count: u64,
    last: Option<u32>,
    rises: u64,
    has_zero: bool,
}

impl Column {
    fn add(&mut self, number: u32) {
        self.count += 1;
        self.rises += u64::from(self.last.replace(number).is_some_and(|last| number > last || number == u32::MAX));
        self.has_zero |= number == 0;
    }

    /// Steps always go up, give or take a slip. Discs go down about as often as up.
    fn counts_steps(&self) -> bool {
        self.count > 1 && self.rises * 5 >= (self.count - 1) * 4
    }
}

pub(super) fn settle(
    mut list: List,
    settings: &PuzzleSettings,
    first_pillar: Option<u8>,
    keep: bool,
) -> Result<Report> {
    let [lettered, doubtful_letters, numbers, doubtful_numbers] = list.counts;
    if list.counts == [0; 4] {
        refuse!("no moves were found; write one a line, as in 'Move disc 1 from A to C', 'A -> C' or '1 3'");
    }
    let numbered = (numbers.max(doubtful_numbers), numbers) > (lettered.max(doubtful_letters), lettered);
    let doubtful = if numbered { doubtful_numbers > numbers } else { doubtful_letters > lettered };
    let mut reading = Reading {
        style: Style { numbered, doubtful },
        first_pillar: 0,
        initials: None,
        disc_shift: 0,
        bare_is_disc: true,
    };

    let (mut columns, mut zeros, mut lasts) = ([Column::default(), Column::default()], 0u64, 0u64);
    let (pillars, mut letters) = (settings.pillar_count(), 0);
    let scanned = list.spool.scan(|entry| {
        if reading.takes(&entry) {
            entry.number.into_iter().for_each(|number| columns[usize::from(entry.labelled)].add(number));
            zeros += u64::from(entry.from == Some(0) || entry.to == 0);
            lasts += u64::from(entry.from == Some(pillars) || entry.to == pillars);
            letters |= 1 << (entry.to % 32) | 1 << (entry.from.unwrap_or(entry.to) % 32);
        } else {
            list.skipped.add(entry.line);
        }
        true
    });
    scanned.map_err(spool_error)?;
    let [bare, labelled] = columns;
    reading.initials = initials_for(letters).filter(|_| !numbered && pillars == 3);
    reading.bare_is_disc = !bare.counts_steps();
    reading.disc_shift = u32::from(labelled.has_zero || bare.has_zero && reading.bare_is_disc);

    let mut judge = |first_pillar| judge_with_discs(&mut list, Reading { first_pillar, ..reading }, settings, keep);
    let mut report = match first_pillar {
        _ if !numbered => judge(0),
        Some(first) => judge(first),
        None if zeros != lasts => judge(u8::from(lasts > zeros)),
        None => match (judge(0), judge(1)) {
            (Ok(zero), Ok(one)) if zero.headline() == one.headline() => Ok(one),
            (Err(zero), Err(_)) => Err(zero),
            _ => refuse!(
                "the pillars could be numbered from 0 or from 1, and the two readings disagree; \
                 add --first-pillar 0 or --first-pillar 1"
            ),
        },
    }?;
    report.initials = reading.initials;
    list.skipped.first.sort_unstable();
    (report.skipped_lines, report.skipped) = (list.skipped.first, list.skipped.count);
    Ok(report)
}

fn judge_with_discs(list: &mut List, reading: Reading, settings: &PuzzleSettings, keep: bool) -> Result<Report> {
    let with = |discs| PuzzleSettings { discs: Some(discs), ..settings.clone() };
    let judge = |spool: &mut Spool, settings: &PuzzleSettings| {
        let mut judge = Judge::new(Puzzle::new(settings)?, keep);
        reading.scan(spool, |attempt| judge.take(attempt))?;
        Ok(judge.report())
    };
    if settings.stated_discs().is_some() {
        return judge(&mut list.spool, settings);
    }
    // Play the list on the tallest tower, to see how deep it digs.
    let (rules, from, _) = with(MAX_DISCS).rules()?;
    let mut board = Board::new(rules, &Position::tower(&rules, from));
    let (mut moved, mut named, mut legal) = (1, 1, true);
    reading.scan(&mut list.spool, |attempt| {
        named = attempt.disc.filter(|&disc| disc <= MAX_DISCS.into()).map_or(named, |disc| named.max(disc as u8));
        if legal {
            let result = try_move(&board, attempt);
            let lifted = result.map(|step| step.disc).ok().or_else(|| board.top(attempt.from?));
            moved = lifted.map_or(moved, |disc| moved.max(disc.size()));
            legal = result.map(|step| board.apply(step)).is_ok();
        }
        true
    })?;
    let deepest = moved.max(named);
    let stated =
        list.stated_discs.and_then(|discs| u8::try_from(discs).ok()).filter(|n| (deepest..=MAX_DISCS).contains(n));
    let mut report = judge(&mut list.spool, &with(deepest))?;
    let finished = matches!(report.verdict(), Verdict::Optimal | Verdict::Solved);
    if let Some(stated) = stated.filter(|&stated| stated > deepest) {
        report = judge(&mut list.spool, &with(stated))?;
    } else if legal && !finished && stated.is_none() && report.position.tower_on().is_none() {
        refuse!(
            "the list moves {} and does not finish, so the tower could have that many or more; give the number with -n",
            counted(deepest.into(), "disc")
        );
    }
    report.discs_inferred = true;
    Ok(report)
}
