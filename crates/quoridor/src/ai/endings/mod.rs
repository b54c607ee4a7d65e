//! Exact results in a game of two players.

mod prover;
mod race;
mod walk;

use parlour_game_host::prelude::*;

pub(super) use prover::Prover;
pub(super) use race::Race;
pub(super) use walk::walkover;

use super::codes::key;
use crate::{Move, Quoridor};

/// Repetitions are looked for only this far back, so that a move costs no more in a very long game.
const REMEMBERED_POSITIONS: usize = 1000;

/// `choice`, with the certain result that `winner` wins within `moves`.
fn won(choice: Choice<Move>, winner: PlayerId, moves: u16) -> Choice<Move> {
    choice.worth(Outcome::win(winner, 2).payoffs()).proven_within(moves.into())
}

/// The keys of the positions that would draw the game by occurring once more.
fn drawing_keys(positions: &[Quoridor]) -> Vec<u64> {
    let now = &positions[positions.len() - 1];
    let repeatable = positions.iter().rev().take_while(|earlier| earlier.board == now.board);
    let mut keys: Vec<u64> = repeatable.take(REMEMBERED_POSITIONS).map(key).collect();
    keys.sort_unstable();
    keys.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect()
}
