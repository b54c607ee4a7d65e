//! Expectimax over whole turns, for a game of two in which every turn begins with a roll.
//!
//! A network judges the position before a roll. Looking one *ply* ahead averages over every roll the
//! turn that the network likes best. A game implements [`RollAndMove`], and trains with
//! [`Training::expectimax`](crate::Training::expectimax).

mod lookahead;
mod prospects;
mod ranking;
mod search;

use std::sync::Arc;

use foldhash::HashSet;
use parlour_game_core::{Game, PlayerId, Rng, Setup};

use super::after;
use crate::Agent;
use crate::model::{Hyperparameters, Network};
pub use lookahead::Lookahead;
pub use prospects::{MAX_WAYS, Prospects, Stakes, Tree};
pub use ranking::Ranked;
pub(crate) use search::moves_between;
pub use search::{BestTurns, Expectimax};

/// A game for two without secrets or draws, in which chance moves once before each turn.
pub trait RollAndMove: Game {
    /// How many planes of inputs the network has.
    const PLANES: usize;

    /// What each way of winning is worth in training, from the least. There are at most [`MAX_WAYS`].
    const WINS: &'static [f32] = &[1.0];

    /// Shows the position to the network as the player who rolls next sees it, and returns that player.
    /// The `planes` are all off.
    fn encode(&self, planes: &mut [u128]) -> PlayerId;

    /// The best way in which `player` could still win, as an index into [`WINS`](Self::WINS). When they
    /// have won, it is the way in which they did.
    fn way_of_winning(&self, _player: PlayerId) -> usize {
        0
    }

    /// Adds each position in which the mover's turn can end to the empty list `ends`, once. Write this
    /// only if it can be much faster than trying every order of the moves.
    fn turns(&self, ends: &mut Vec<Self>) {
        let mut seen = HashSet::default();
        let mut open = vec![self.clone()];
        while let Some(position) = open.pop() {
            for next in position.moves().into_iter().map(|mv| after(&position, mv)) {
                if seen.insert(next.clone()) {
                    if next.is_mid_turn() { &mut open } else { &mut *ends }.push(next);
                }
            }
        }
    }

    /// The prospects before a roll, where a table knows them better than the network would.
    fn solve(&self) -> Option<Prospects> {
        None
    }

    /// The set-up of a training game. It may [start at](Setup::starting_at) a position of a kind that
    /// self-play seldom reaches.
    fn random_setup(_rng: &mut Rng) -> Setup {
        Setup::standard::<Self>()
    }

    /// How its self-play goes. It looks one ply ahead, whatever the `simulations`.
    fn hyperparameters() -> Hyperparameters {
        Hyperparameters::for_expectimax()
    }

    /// `strong` with these weights.
    fn agent(network: Arc<Network>) -> Box<dyn Agent<Self>> {
        Box::new(Expectimax::new(network))
    }
}
