//! What the rolls can do: hit blots, and get past a blockade.

use crate::rules::board::{BAR, Board, each, mirrored};

/// What the 36 rolls can do for a board's own side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Shots {
    /// The rolls that can hit a blot.
    pub(crate) hitting: u8,
    /// The rolls that could hit either of two.
    pub(super) with_a_choice: u8,
    /// The pips that the worst hit costs, summed over the rolls.
    pub(super) pips_lost: u16,
}

/// Each different roll, with how many of the 36 it is.
fn rolls() -> impl Iterator<Item = (u8, u8, u8)> {
    (1..=6).flat_map(|high| (1..=high).map(move |low| (high, low, if high == low { 1 } else { 2 })))
}

/// The shots at the other side's blots on `points`.
#[inline]
pub(crate) fn shots_at(board: &Board, points: u32) -> Shots {
    let blots = mirrored(board.other.blots()) & points;
    let mut shots = Shots::default();
    if blots == 0 {
        return shots;
    }
    let open = board.open();
    let on_bar = board.own.on(BAR);
    let on_points = board.own.held & !(1 << BAR);
    let step = |checkers: u32, die: u8| checkers >> die & open;
    // Where two dice can land when the `first` is played first.
    let landings = |first: u8, second: u8| match (on_bar, step(1 << BAR, first)) {
        (0, _) => step(on_points, first) | step(step(on_points, first), second),
        (1, entry @ 1..) => entry | step(on_points | entry, second),
        (_, entry) => entry,
    };
    let landings_of_double = |die: u8| {
        let entry = if on_bar > 0 { step(1 << BAR, die) } else { 0 };
        let steps = if on_bar > 0 && entry == 0 { 0 } else { 4_u8.saturating_sub(on_bar) };
        (0..steps).fold(entry, |landed, _| landed | step(on_points | landed, die))
    };
    for (high, low, count) in rolls() {
        let landed = if high == low {
            landings_of_double(high)
        } else {
            landings(high, low) | landings(low, high)
        };
        let hits = landed & blots;
        shots.hitting += count * u8::from(hits != 0);
        shots.with_a_choice += count * u8::from(hits & hits.wrapping_sub(1) != 0);
        shots.pips_lost += u16::from(count) * (hits | 1).ilog2() as u16;
    }
    shots
}

/// How many of the 36 rolls take an own checker on `place` both dice onward, and past a point that
/// the other side holds.
#[inline]
pub(super) fn escapes(board: &Board, place: u8) -> u8 {
    // Bit n is on if the point n pips ahead is held.
    let blocks = board.other.made >> (BAR - place) & 0x1ffe;
    if blocks == 0 {
        return 36;
    }
    let is_open = |pips: u8| blocks >> pips & 1 == 0;
    let nearest = blocks.trailing_zeros() as u8;
    let escapes = |high: u8, low: u8| {
        (is_open(high) | is_open(low)) & is_open(high + low) & (high + low > nearest)
    };
    rolls().map(|(high, low, count)| count * u8::from(escapes(high, low))).sum()
}

/// The most points in a row that the other side holds ahead of the own rearmost checker.
#[inline]
pub(crate) fn prime_ahead(board: &Board) -> u8 {
    let mut points = mirrored(board.other.made) & ((1 << board.own.rearmost()) - 1);
    let mut length = 0;
    while points != 0 {
        points &= points << 1;
        length += 1;
    }
    length
}

/// The pips that the own checkers must move to pass the other side's rearmost.
#[inline]
pub(super) fn pips_to_pass(board: &Board) -> u16 {
    let last = BAR - board.other.rearmost();
    let behind = each(board.own.held >> last << last);
    behind.map(|place| u16::from(board.own.on(place)) * u16::from(place + 1 - last)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::board::{POINTS, Side};

    #[test]
    fn a_lone_checker_has_the_shots_that_every_player_learns() {
        let shots = |distance: u8| {
            let board = Board { own: Side::of([(20, 1)]), other: Side::of([(5 + distance, 1)]) };
            shots_at(&board, POINTS).hitting
        };
        assert_eq!(
            [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(shots),
            [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]
        );
    }
}
