//! Draws by repetition, as the search sees them.

use foldhash::HashMap;
use parlour_game_core::Game;

use super::store::position_key;

/// A search looks only this far back, so that it costs no more in a very long game.
const REMEMBERED_POSITIONS: usize = 1000;

/// The keys of those of `positions` that would draw the game by occurring once more.
pub(super) fn drawing_keys<G: Game>(positions: &[G]) -> Vec<u64> {
    let Some(repetitions) = G::REPETITIONS_TO_DRAW else { return Vec::new() };
    let mut counts = HashMap::<u64, u32>::default();
    let draws_if_repeated = |key: &u64| {
        let count = counts.entry(*key).or_default();
        *count += 1;
        *count + 1 == repetitions
    };
    positions
        .iter()
        .rev()
        .take(REMEMBERED_POSITIONS)
        .map(position_key)
        .filter(draws_if_repeated)
        .collect()
}
