//! Moves and positions as numbers, for tables.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use crate::{Fence, Move, Orientation, Quoridor, Square};

/// Codes come in three pages of this size: pawn moves, horizontal fences, vertical fences.
const PAGE: u16 = 128;

/// Every code is below this.
pub(super) const CODES: usize = 3 * PAGE as usize;

/// No square has this index.
const PASS: u16 = PAGE - 1;

#[inline(always)]
pub(super) fn code(mv: Move) -> u16 {
    match mv {
        Move::Pawn(square) => square.index() as u16,
        Move::Fence(fence) => PAGE * (1 + fence.orientation as u16) + fence.slot.index() as u16,
        Move::Pass => PASS,
    }
}

#[inline(always)]
pub(super) fn decode(code: u16) -> Move {
    let square = Square::at(usize::from(code % PAGE));
    match code / PAGE {
        0 if code == PASS => Move::Pass,
        0 => Move::Pawn(square),
        1 => Move::Fence(Fence { slot: square, orientation: Orientation::Horizontal }),
        _ => Move::Fence(Fence { slot: square, orientation: Orientation::Vertical }),
    }
}

#[inline]
pub(super) fn key(game: &Quoridor) -> u64 {
    let mut players = game.mover.index() as u64;
    for (pawn, &fences) in game.pawns.values().iter().zip(game.fences_left.values()) {
        players = players << 12 | (pawn.index() as u64) << 5 | u64::from(fences);
    }
    FixedState::default().hash_one((game.board.fences(), players))
}
