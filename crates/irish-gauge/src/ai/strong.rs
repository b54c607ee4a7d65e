//! `strong`: tree search over the moves that the rule of thumb ranks, with playouts by it.

use parlour_game_ai::Guide;
use parlour_game_core::{Actor, Game, PerPlayer, Rng};

use super::classic::Classic;
use super::ranking::{Breadth, rank};
use crate::{IrishGauge, Move};

/// A move that the rule of thumb puts this many pounds lower gets 1/e of the attention.
const DOUBT: f32 = 5.0;

/// The attention that any ranked move gets, beside 1 for the best.
const LEAST_ATTENTION: f32 = 0.05;

/// Playouts vary, so that the search does not trust one script.
const PLAYOUT: Classic = Classic { error: 1.5 };

/// A playout that ends this many pounds behind the winner gets 1/e of the winner's credit.
/// A close loss says more than a plain zero does.
const CLOSE_FINISH: f32 = 5.0;

#[derive(Clone, Copy)]
pub(super) struct RuleOfThumb;

impl Guide<IrishGauge> for RuleOfThumb {
    const EXPLORATION: f32 = 1.0;

    fn candidates(&mut self, game: &IrishGauge, candidates: &mut Vec<(Move, f32)>) {
        let ranked = rank(game, Breadth::Alternatives);
        let best = ranked.iter().map(|&(_, gain)| gain).fold(f32::MIN, f32::max);
        candidates.extend(
            ranked.iter().map(|&(mv, gain)| (mv, ((gain - best) / DOUBT).exp() + LEAST_ATTENTION)),
        );
    }

    fn evaluate(&mut self, game: &mut IrishGauge, players: usize, rng: &mut Rng) -> PerPlayer<f32> {
        let was_over = game.actor() == Actor::Nobody;
        while let Some(mv) = playout_move(game, rng) {
            game.apply(mv);
        }
        // An ending that the tree itself reaches is certain, however close.
        let softness = if was_over { 0.3 } else { CLOSE_FINISH };
        let worths = PerPlayer::from_fn(players, |player| f32::from(game.worth(player)));
        let best = worths.values().iter().copied().fold(0.0, f32::max);
        let credits = worths.map(|worth| ((worth - best) / softness).exp());
        let total: f32 = credits.values().iter().sum();
        credits.map(|credit| credit / total)
    }
}

fn playout_move(game: &IrishGauge, rng: &mut Rng) -> Option<Move> {
    match game.actor() {
        Actor::Player(_) => {
            game.formality().or_else(|| PLAYOUT.favourite(&rank(game, Breadth::Best), rng))
        }
        Actor::Chance => rng
            .pick_weighted(&crate::Cube::ALL, |cube| game.drawable()[cube].into())
            .map(Move::Draw),
        Actor::Nobody => None,
    }
}
