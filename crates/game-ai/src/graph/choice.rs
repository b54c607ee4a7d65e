//! Which move to play, which is not always the search's best.

use parlour_game_core::{Game, Rng};

use super::MoveStats;
use crate::Choice;

/// The margin of variety is half as wide after so many moves of each player, and then soon gone.
const OPENING_TURNS: f32 = 3.0;

/// One of the moves that were `found` to be nearly as good for `mover` as the first, after so many
/// `turns` each. The more of the search a move deserved, the likelier it is.
pub(super) fn draw_near_best<M: Copy, const N: usize>(
    found: &[MoveStats<M, N>],
    mover: usize,
    variety: f32,
    turns: usize,
    rng: &mut Rng,
) -> MoveStats<M, N> {
    let best = found[0].value;
    // Near the end of a game that is all but decided, small differences are all that there is.
    let doubt = 4.0 * best.payoffs[mover] * (1.0 - best.payoffs[mover]);
    let margin = variety * doubt.sqrt() / (1.0 + (turns as f32 / OPENING_TURNS).powi(3));
    let weight = |stats: MoveStats<M, N>| {
        let is_near = (stats.value.payoffs[mover] - best.payoffs[mover]).abs() <= margin;
        let is_open = stats.value.proven_within.or(best.proven_within).is_none();
        if is_near && is_open { (stats.share.sqrt() * 1000.0) as u32 } else { 0 }
    };
    rng.pick_weighted(found, weight).unwrap_or(found[0])
}

/// `mv` as a choice, if it ends the game with the mover as the only winner. An evaluator may think so
/// little of it that no search would try it.
pub(super) fn outright_win<G: Game>(position: &G, mv: G::Move) -> Option<Choice<G::Move>> {
    let mover = position.actor().player()?;
    let mut after = position.clone();
    after.apply(mv);
    let payoffs = after.outcome()?.payoffs();
    (payoffs[mover] == 1.0).then(|| Choice::new(mv).worth(payoffs).proven_within(1))
}
