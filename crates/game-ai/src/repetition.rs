//! Draws by repetition, as the searches see them.

use parlour_game_core::Game;
use rustc_hash::FxHashMap;

/// A search looks only this far back, so that it costs no more in a very long game.
const REMEMBERED_POSITIONS: usize = 1000;

/// The keys of those of `positions` that would draw the game by occurring once more.
pub(crate) fn drawing_keys<G: Game>(positions: &[G], key: impl Fn(&G) -> u64) -> Vec<u64> {
    let Some(repetitions) = G::REPETITIONS_TO_DRAW else { return Vec::new() };
    let mut counts = FxHashMap::<u64, u32>::default();
    let draws_if_repeated = |key: &u64| {
        let count = counts.entry(*key).or_default();
        *count += 1;
        *count + 1 == repetitions
    };
    positions.iter().rev().take(REMEMBERED_POSITIONS).map(key).filter(draws_if_repeated).collect()
}
