//! Pillars, routes, sets of discs and whole positions, as text.

use super::quoted;
use crate::error::{Result, refuse};
use crate::puzzle::{Disc, DiscSet, MAX_DISCS, MAX_PILLARS, Piece, Pillar, Position, Routes};

pub(crate) fn parse_pillar(text: &str) -> Result<Pillar> {
    match text.trim().to_ascii_uppercase().as_bytes() {
        &[letter] if (b'A'..b'A' + MAX_PILLARS).contains(&letter) => Ok(Pillar(letter - b'A')),
        _ => refuse!("bad-pillar", text = quoted(text)),
    }
}

/// Reads `AB,BC,CA`; also `A->B B->C`.
pub(crate) fn parse_routes(text: &str) -> Result<Routes> {
    let mut routes = Routes::NONE;
    let plain = text.to_ascii_uppercase().replace(" -> ", "").replace(['-', '>', '→'], "");
    for route in plain.split([',', ';', ' ']).filter(|route| !route.is_empty()) {
        let (from, to) = match route.as_bytes() {
            &[from @ b'A'..=b'C', to @ b'A'..=b'C'] if from != to => (Pillar(from - b'A'), Pillar(to - b'A')),
            _ => refuse!("bad-route", text = quoted(route)),
        };
        if !routes.allows(from, to) {
            routes = routes.toggled(from, to);
        }
    }
    if routes == Routes::NONE {
        refuse!("routes" => "no-routes");
    }
    Ok(routes)
}

fn parse_disc(text: &str) -> Result<Disc> {
    match text.trim().parse() {
        Ok(size @ 1..=MAX_DISCS) => Ok(Disc(size)),
        _ => refuse!("bad-disc", text = quoted(text), limit = MAX_DISCS),
    }
}

fn parse_piece(text: &str) -> Result<Piece> {
    let size = text.strip_suffix(['b', 'B']).filter(|size| !size.is_empty());
    Ok(Piece { disc: parse_disc(size.unwrap_or(text))?, is_b: size.is_some() })
}

/// Reads `3`, `1,2`, `1-4` or `none`.
pub(crate) fn parse_discs(text: &str) -> Result<DiscSet> {
    let parts = text.split(',').filter(|part| !matches!(part.trim().to_lowercase().as_str(), "" | "none"));
    parts.into_iter().try_fold(DiscSet::default(), |discs, part| {
        let (first, last) = part.split_once(['-', '–', '—', '−']).unwrap_or((part, part));
        let first = parse_disc(first)?.0;
        let last = parse_disc(last)?.0;
        Ok(discs.with(DiscSet::range(first.min(last)..=first.max(last))))
    })
}

/// Reads stacks, bottom first: `3/2,1/` or `[[3],[2,1],[]]`.
pub(crate) fn parse_stacks(text: &str) -> Result<Vec<Vec<Piece>>> {
    let text = text.trim();
    let stacks: Vec<Vec<Piece>> = if text.starts_with('[') {
        let Ok(stacks) = serde_json::from_str::<Vec<Vec<i64>>>(text) else {
            refuse!("bad-position", text = quoted(text));
        };
        let stack = |sizes: &Vec<i64>| sizes.iter().map(|size| parse_piece(&size.to_string())).collect();
        stacks.iter().map(stack).collect::<Result<_>>()?
    } else {
        let stack = |part: &str| part.split([',', ' ']).filter(|size| !size.is_empty()).map(parse_piece).collect();
        text.split('/').map(stack).collect::<Result<_>>()?
    };
    let has_allowed_count = (3..=usize::from(MAX_PILLARS)).contains(&stacks.len());
    if !has_allowed_count || stacks.iter().all(Vec::is_empty) {
        refuse!("bad-position-stacks", text = quoted(text), limit = MAX_PILLARS);
    }
    Ok(stacks)
}

pub(crate) fn write_stacks(stacks: &[Vec<Piece>]) -> String {
    let stack = |discs: &Vec<Piece>| discs.iter().map(Piece::to_string).collect::<Vec<_>>().join(",");
    stacks.iter().map(stack).collect::<Vec<_>>().join("/")
}

/// One line a pillar, bottom disc first: `A: 3 2`.
pub(crate) fn describe_position(position: &Position) -> String {
    let line = |(pillar, stack): (Pillar, Vec<Piece>)| {
        format!("{pillar}:{}", stack.iter().map(|disc| format!(" {disc}")).collect::<String>())
    };
    Pillar::first(MAX_PILLARS).zip(position.pieces()).map(line).collect::<Vec<_>>().join("\n")
}
