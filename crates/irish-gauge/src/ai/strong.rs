//! `strong`: graph search guided by the network.

use parlour_game_ai::{Agent, Choice, Turn};
use parlour_game_core::{Game, Rng};

use super::learned::{Learned, Search, chances};
use crate::rules::{DRAW, MAP, Phase};
use crate::{IrishGauge, Move};

pub(super) struct Strong(Search);

impl Strong {
    pub(super) fn new(evaluator: Learned) -> Self {
        Self(evaluator.search())
    }
}

impl Agent<IrishGauge> for Strong {
    fn choose(&mut self, turn: &Turn<'_, IrishGauge>, rng: &mut Rng) -> Choice<Move> {
        // The search would play on for a higher score, which no person wants to sit through.
        if let Some(win) = turn.moves.iter().find_map(|&mv| outright_win(turn.seen.position(), mv))
        {
            return win;
        }
        let game = turn.seen.position();
        let sensible: Vec<Move> =
            turn.moves.iter().copied().filter(|&mv| !stops_short(game, mv)).collect();
        let mut choice = self.0.choose(&turn.preferring(&sensible), rng);
        choice.payoffs = choice.payoffs.map(|worths| chances(game, worths));
        choice
    }
}

/// Whether `mv` ends the turn of a railway's main owner with a town or city still within reach.
/// The network rates what could be built a little above what has been, and so it would dawdle.
fn stops_short(game: &IrishGauge, mv: Move) -> bool {
    let Phase::Track { builder, railway, points } = game.phase else { return false };
    let mut in_reach = game.buildable(railway, points) & MAP.places;
    let mut after = *game;
    after.apply(mv);
    2 * game.shares_held(builder, railway) > game.shares_sold(railway)
        && !after.is_mid_turn()
        && !in_reach.is_empty()
        && !in_reach.any(|place| mv == Move::Track(railway, place))
}

/// `mv` as a choice, if it ends the game with the mover as the only winner. The last dividend
/// draws every cube, so luck has no part in that.
fn outright_win(game: &IrishGauge, mv: Move) -> Option<Choice<Move>> {
    let mover = game.actor().player().filter(|_| game.bag.total() <= DRAW)?;
    let mut after = *game;
    let mut moves = 1;
    after.apply(mv);
    if mv == Move::Dividends {
        game.bag.each().for_each(|cube| after.apply(Move::Draw(cube)));
        moves += u32::from(game.bag.total());
    }
    let payoffs = after.outcome()?.payoffs();
    (payoffs[mover] == 1.0).then(|| Choice::new(mv).worth(payoffs).proven_within(moves))
}
