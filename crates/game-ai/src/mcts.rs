//! `mcts`: plain UCT with uniformly random playouts. It is the yardstick, and is never tuned.

use parlour_game_core::{Actor, Game, Outcome, PerPlayer, Rng};

use crate::Guide;

/// A playout that is still going after this many moves counts as a draw.
const MAX_PLAYOUT_MOVES: usize = 1000;

/// The [`Guide`] that knows the rules alone.
pub struct Plain<G: Game> {
    scratch: Vec<G::Move>,
}

impl<G: Game> Default for Plain<G> {
    fn default() -> Self {
        Self { scratch: Vec::new() }
    }
}

impl<G: Game> Clone for Plain<G> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<G: Game> Guide<G> for Plain<G> {
    const TRIES_EVERY_MOVE: bool = true;

    fn candidates(&mut self, position: &G, candidates: &mut Vec<(G::Move, f32)>) {
        self.scratch.clear();
        position.legal_moves(&mut self.scratch);
        candidates.extend(self.scratch.iter().map(|&mv| (mv, 1.0)));
    }

    fn evaluate(&mut self, position: &mut G, players: usize, rng: &mut Rng) -> PerPlayer<f32> {
        random_playout(position, rng, &mut self.scratch);
        position.outcome().unwrap_or_else(|| Outcome::draw(players)).payoffs()
    }
}

/// Plays random moves until the game ends or 1,000 are played, and returns how many were.
pub fn random_playout<G: Game>(
    position: &mut G,
    rng: &mut Rng,
    scratch: &mut Vec<G::Move>,
) -> usize {
    let mut played = 0;
    while played < MAX_PLAYOUT_MOVES && position.actor() != Actor::Nobody {
        position.apply(position.random_move(rng, scratch));
        played += 1;
    }
    played
}
