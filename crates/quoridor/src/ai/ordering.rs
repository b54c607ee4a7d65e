//! Which moves the search looks at, and in what order.

use arrayvec::ArrayVec;
use parlour_game_host::prelude::*;

use super::codes::{CODES, code};
use crate::rules::{Fences, MAX_SQUARES};
use crate::{Move, Quoridor};

/// Every fence and every landing of a pawn fits.
const MAX_MOVES: usize = 2 * MAX_SQUARES;

/// History counts stay below this, so that they order moves only within their class.
const CLASS: i32 = 1 << 24;

/// Which fences are looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// Those across the way of the mover's nearest rival.
    Forcing,
    /// Also those that extend others or guard the mover's way.
    Useful,
    All,
}

/// Moves with their promise.
pub(super) struct MoveList<'a> {
    game: &'a Quoridor,
    /// Its fences fit, but may shut a pawn in.
    moves: ArrayVec<(i32, Move), MAX_MOVES>,
}

impl Iterator for MoveList<'_> {
    type Item = Move;

    /// Takes the most promising. Most nodes end after a move or two, so sorting the moves or
    /// checking them all would be wasted.
    fn next(&mut self) -> Option<Move> {
        loop {
            let best = (0..self.moves.len()).max_by_key(|&index| self.moves[index].0)?;
            match self.moves.swap_remove(best).1 {
                Move::Fence(fence) if self.game.shut_in_by(fence).is_some() => {}
                mv => return Some(mv),
            }
        }
    }
}

/// How often each player's moves have refuted others, weighted by depth.
pub(super) struct History([[i32; CODES]; 4]);

impl History {
    pub(super) fn new() -> Self {
        Self([[0; CODES]; 4])
    }

    pub(super) fn reward(&mut self, mover: PlayerId, mv: Move, depth: u8) {
        let count = &mut self.0[mover.index()][usize::from(code(mv))];
        *count = (*count + i32::from(depth).pow(2)).min(CLASS - 1);
    }

    /// The legal moves within `breadth`: first `remembered`, then pawn moves and forcing fences.
    pub(super) fn moves<'a>(
        &self,
        game: &'a Quoridor,
        breadth: Breadth,
        remembered: Option<Move>,
    ) -> MoveList<'a> {
        let mut list = ArrayVec::new();
        let counts = &self.0[game.mover.index()];
        let mut add = |class: i32, mv: Move| {
            let class = if Some(mv) == remembered { 2 } else { class };
            list.push((class * CLASS + counts[usize::from(code(mv))], mv));
        };
        let landings = game.pawn_moves();
        landings.for_each(|square| add(1, Move::Pawn(square)));
        let fitting = game.fitting_fences();
        if landings.is_empty() {
            game.moves().into_iter().for_each(|mv| add(0, mv));
        } else if !fitting.is_empty() {
            let rival = game.rivals(game.mover).min_by_key(|&rival| {
                if game.pawns.count() == 2 { 0 } else { game.distance(rival) }
            });
            let across = |player| game.board.all_ways(game.pawn(player), game.goal(player)).across;
            let blocking = fitting & rival.map_or(Fences::EMPTY, across);
            blocking.for_each(|fence| add(1, Move::Fence(fence)));
            let quiet = match breadth {
                Breadth::Forcing => Fences::EMPTY,
                Breadth::Useful => across(game.mover).clashes() | game.board.closing_slots(),
                Breadth::All => fitting,
            };
            ((quiet & fitting) - blocking).for_each(|fence| add(0, Move::Fence(fence)));
        }
        MoveList { game, moves: list }
    }
}
