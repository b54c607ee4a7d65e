//! `random`: the player that everything should beat.

use parlour_game_core::{Game, Rng};

use crate::{Agent, Choice, Turn};

/// Plays each legal move equally often.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl<G: Game> Agent<G> for Random {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        Choice::new(turn.moves[rng.below(turn.moves.len())])
    }
}
