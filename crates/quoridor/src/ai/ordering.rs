//! Which moves the search looks at, and in what order.

use arrayvec::ArrayVec;
use parlour_game_core::{Game, PlayerId};

use crate::rules::{Fences, MAX_SQUARES};
use crate::{Move, Orientation, Quoridor};

/// With less depth than this, only fences across a rival's way are searched.
const QUIET_FENCE_DEPTH: u8 = 3;

/// Every fence and every landing of a pawn fits.
const MAX_MOVES: usize = 2 * MAX_SQUARES;

/// History counts stay below this, so that they order moves only within their class.
const CLASS: i32 = 1 << 24;

/// Moves with their promise. Fences in it fit, but may shut a pawn in.
pub(super) struct MoveList(ArrayVec<(i32, Move), MAX_MOVES>);

impl Iterator for MoveList {
    type Item = Move;

    /// Takes the most promising. Most nodes end after a move or two, so sorting would be wasted.
    fn next(&mut self) -> Option<Move> {
        let best = (0..self.0.len()).max_by_key(|&index| self.0[index].0)?;
        Some(self.0.swap_remove(best).1)
    }
}

/// How often each player's moves have refuted others, weighted by depth.
pub(super) struct History([[i32; 3 * MAX_SQUARES]; 4]);

impl History {
    pub(super) fn new() -> Self {
        Self([[0; 3 * MAX_SQUARES]; 4])
    }

    pub(super) fn reward(&mut self, mover: PlayerId, mv: Move, depth: u8) {
        let count = &mut self.0[mover.index()][slot(mv)];
        *count = (*count + i32::from(depth).pow(2)).min(CLASS - 1);
    }

    /// The moves worth searching: first `remembered`, then pawn moves and fences across
    /// the way of the mover's nearest rival, then fences that extend others or guard the own way.
    pub(super) fn moves(&self, game: &Quoridor, depth: u8, remembered: Option<Move>) -> MoveList {
        let mut list = ArrayVec::new();
        let counts = &self.0[game.mover.index()];
        let mut add = |class: i32, mv: Move| {
            let class = if Some(mv) == remembered { 2 } else { class };
            list.push((class * CLASS + counts[slot(mv)], mv));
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
            if depth >= QUIET_FENCE_DEPTH {
                let quiet = across(game.mover).clashes() | game.board.closing_slots();
                ((quiet & fitting) - blocking).for_each(|fence| add(0, Move::Fence(fence)));
            }
        }
        MoveList(list)
    }
}

fn slot(mv: Move) -> usize {
    match mv {
        Move::Pawn(square) => square.index(),
        Move::Fence(fence) if fence.orientation == Orientation::Horizontal => {
            MAX_SQUARES + fence.slot.index()
        }
        Move::Fence(fence) => 2 * MAX_SQUARES + fence.slot.index(),
        // The last square is no fence's slot.
        Move::Pass => 3 * MAX_SQUARES - 1,
    }
}
