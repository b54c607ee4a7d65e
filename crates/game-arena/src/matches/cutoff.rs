//! Telling a game that goes round in circles from one that is only long.

use std::collections::HashSet;

use parlour_game_core::{MAX_MOVES, PlayerId};
use parlour_game_erased::AnyGame;

/// A game is broken off once players have moved this often from a position that it has had before.
const MAX_REPEATS: u32 = 1000;

/// Leads one game between computer players from move to move.
#[derive(Default)]
pub struct Cutoff {
    positions: HashSet<u64>,
    repeats: u32,
}

impl Cutoff {
    /// Lets chance act, and returns who moves next. It is `None` once `game` is over, or is to be broken off.
    pub fn next_mover(&mut self, game: &mut dyn AnyGame) -> Option<PlayerId> {
        while game.draw_chance() {}
        self.repeats += u32::from(!self.positions.insert(game.position().key()));
        game.actor().player().filter(|_| self.repeats <= MAX_REPEATS && game.ply() < MAX_MOVES)
    }
}
