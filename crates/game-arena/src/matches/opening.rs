//! Random first moves, without which steady players would play one game again and again.

use parlour_game_core::{Actor, Rng};
use parlour_game_erased::AnyGame;

/// Whether games from `start` are to be opened at random: not if chance, given moves or a written
/// position begin them.
pub fn needs_opening(start: &dyn AnyGame) -> bool {
    start.ply() == 0 && start.setup().position().is_none() && start.actor() != Actor::Chance
}

/// Plays this number of random `moves` for the players, or fewer if the game ends.
pub fn open_at_random(game: &mut dyn AnyGame, moves: usize, rng: &mut Rng) {
    for _ in 0..moves {
        while game.draw_chance() {}
        let legal = game.position().legal_moves();
        if legal.is_empty() || game.play(&legal[rng.below(legal.len())]).is_err() {
            return;
        }
    }
}
