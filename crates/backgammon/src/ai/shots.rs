//! What the rolls can do: hit blots, and get past a blockade.

use crate::rules::board::{BAR, Board, CHECKERS, OFF, mirrored};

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

/// The two dice of each roll that is no double, padded to whole vectors with a roll that goes nowhere.
const HIGHS: [u32; 16] = [2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 31];
const LOWS: [u32; 16] = [1, 1, 2, 1, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 5, 31];

/// The die of each double, padded likewise.
const DOUBLES: [u32; 8] = [1, 2, 3, 4, 5, 6, 31, 31];

/// The shots at the other side's blots on `points`. It has no branch on a roll, so that all are worked
/// out at once.
#[inline(always)]
pub(crate) fn shots_at(board: &Board, points: u32) -> Shots {
    let blots = mirrored(board.other.blots()) & points;
    if blots == 0 {
        return Shots::default();
    }
    let open = board.open();
    let on_bar = u32::from(board.own.on(BAR));
    let on_points = board.own.held & !(1 << BAR);
    let only_if = |places: u32, condition: bool| places & u32::from(condition).wrapping_neg();
    let step = |checkers: u32, die: u32| checkers >> die & open;
    let first_movers = if on_bar == 0 { on_points } else { 1 << BAR };
    // Where two dice can land when the `first` is played first.
    let landings = |first: u32, second: u32| {
        let landed = step(first_movers, first);
        let others = only_if(on_points, (on_bar == 1) & (landed != 0));
        landed | only_if(step(landed | others, second), on_bar < 2)
    };
    let mut counts = 0;
    for lane in 0..HIGHS.len() {
        let landed = landings(HIGHS[lane], LOWS[lane]) | landings(LOWS[lane], HIGHS[lane]);
        counts += 2 * count(landed & blots);
    }
    for die in DOUBLES {
        let mut landed = step(first_movers, die);
        for used in 1..4 {
            landed |= only_if(step(on_points | landed, die), (landed != 0) & (used >= on_bar));
        }
        counts += count(landed & blots);
    }
    Shots {
        hitting: counts as u8,
        with_a_choice: (counts >> 8) as u8,
        pips_lost: (counts >> 16) as u16,
    }
}

/// The fields of [`Shots`] for one roll with these `hits`, packed into one number.
#[inline(always)]
fn count(hits: u32) -> u32 {
    // A float's exponent is the highest bit, and more processors can work it out in vectors.
    let highest = (((hits | 1) as i32 as f32).to_bits() >> 23) - 127;
    u32::from(hits != 0) | u32::from(hits & hits.wrapping_sub(1) != 0) << 8 | highest << 16
}

/// By the points held among the twelve ahead, from the nearest: how many of the 36 rolls can be played
/// in full, and get past the nearest.
static ESCAPES: [u8; 1 << 12] = {
    let mut table = [0; _];
    let mut case = 36;
    while case < 36 << 12 {
        let (blocks, one, other) = ((case / 36) << 1, case % 6 + 1, case / 6 % 6 + 1);
        let is_blocked = (blocks >> one & blocks >> other | blocks >> (one + other)) & 1 == 1;
        table[case / 36] += (!is_blocked && one + other > blocks.trailing_zeros() as usize) as u8;
        case += 1;
    }
    table[0] = 36;
    table
};

/// How many of the 36 rolls take an own checker on `place` both dice onward, and past a point that
/// the other side holds.
#[inline]
pub(super) fn escapes(board: &Board, place: u8) -> u8 {
    ESCAPES[(board.other.made >> (BAR + 1 - place) & 0xfff) as usize]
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
#[inline(always)]
pub(super) fn pips_to_pass(board: &Board) -> u16 {
    board.own.pips_down_to((BAR - 1).saturating_sub(board.other.rearmost()))
        + if board.other.rearmost() == BAR { u16::from(CHECKERS - board.own.on(OFF)) } else { 0 }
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
