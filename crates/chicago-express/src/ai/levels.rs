//! Levels 1 to 7.

use parlour_game_ai::network::Networks;
use parlour_game_ai::search::GraphSearch;
use parlour_game_ai::training::GraphTraining;
use parlour_game_host::prelude::*;

use super::classic::{Classic, TIE_BREAK};
use crate::{ChicagoExpress, Move};

/// The most by which levels 1 to 3 misjudge the rule of thumb, in dollars.
pub(super) const ERRORS: [f32; 3] = [14.0, 6.5, TIE_BREAK];

/// For levels 4 to 7: the share of the moves that are searched, and the simulations for each.
const SEARCHES: [(f32, u64); 4] = [(0.29, 1), (0.73, 1), (1.0, 28), (1.0, 2000)];

pub(super) fn level(level: usize, networks: &Networks) -> Option<Level<ChicagoExpress>> {
    if let Some(&error) = ERRORS.get(level - 1) {
        return Some(Level::new(Classic { error }, 1));
    }
    let (share, simulations) = SEARCHES[level - 1 - ERRORS.len()];
    let search = GraphSearch::new(ChicagoExpress::evaluator(networks.main()?));
    Some(Level::new(Mixed { search, share }, simulations))
}

/// Searches a `share` of its moves, and makes the others by the rule of thumb. Even with one simulation,
/// the network alone is too long a step from `classic`.
struct Mixed<A> {
    search: A,
    share: f32,
}

impl<A: Agent<ChicagoExpress>> Agent<ChicagoExpress> for Mixed<A> {
    fn choose(&mut self, turn: &Turn<'_, ChicagoExpress>, rng: &mut Rng) -> Choice<Move> {
        match rng.fraction() < self.share {
            true => self.search.choose(turn, rng),
            false => Classic { error: TIE_BREAK }.choose(turn, rng),
        }
    }
}
