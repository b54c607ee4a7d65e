//! Valuing a position by playing on from it, with moves that have done well so far.

use parlour_game_core::{Actor, Game, Outcome, PlayerId, Rng};

use super::move_statistics::MoveStatistics;
use super::{DerivedNetwork, Utility};
use crate::search::{Evaluator, SearchParams, Value, pass_forced_chance, starts_deal};
use crate::{Meter, Turn};

/// A playout is cut off after this many moves, and valued as it stands.
const MAX_MOVES: usize = 1000;

/// A playout's move is the best of a tournament among half the legal moves, and at most this many.
const MAX_RIVALS: usize = 12;

/// Without scores, a tournament leaves out this many moves. Where there are no more than these, a
/// move's worth depends too much on the position for its average to help.
const FEW_MOVES: usize = 8;

#[derive(Clone)]
pub(crate) struct Playouts<G: Game> {
    utility: Utility,
    /// Values the end of a round better than the scores do.
    network: Option<DerivedNetwork<G>>,
    statistics: MoveStatistics,
    /// Whether this search has had a use for the statistics.
    has_held_tournament: bool,
    /// The players' moves in the latest playout.
    played: Vec<(PlayerId, G::Move)>,
    /// Whether that reached the end with no luck on the way.
    is_certain: bool,
    moves: Vec<G::Move>,
}

impl<G: Game> Playouts<G> {
    pub(crate) fn new(network: Option<DerivedNetwork<G>>) -> Self {
        let (utility, statistics, has_held_tournament, played, is_certain, moves) =
            Default::default();
        Self { utility, network, statistics, has_held_tournament, played, is_certain, moves }
    }

    /// The best of a few random moves.
    #[inline]
    fn choose(&mut self, position: &G, mover: PlayerId, rng: &mut Rng) -> G::Move {
        self.moves.clear();
        position.legal_moves(&mut self.moves);
        let moves = &self.moves[..];
        let mut best = moves[rng.below(moves.len())];
        let left_out = if self.utility.spread.is_some() { 0 } else { FEW_MOVES };
        let rivals = (moves.len().saturating_sub(left_out) / 2).min(MAX_RIVALS);
        if rivals > 0 {
            self.has_held_tournament = true;
            let mut highest = self.statistics.advantage(mover, best);
            for _ in 0..rivals {
                let mv = moves[rng.below(moves.len())];
                let advantage = self.statistics.advantage(mover, mv);
                if advantage > highest {
                    (best, highest) = (mv, advantage);
                }
            }
        }
        best
    }

    /// Lets chance act while it has no choice, and returns whether it then deals a new round.
    fn reaches_deal(&mut self, position: &mut G, rng: &mut Rng) -> bool {
        pass_forced_chance(position, &mut self.moves);
        starts_deal(position, rng, &mut self.moves)
    }
}

impl<G: Game> Evaluator<G> for Playouts<G> {
    fn params(&self) -> SearchParams {
        SearchParams::for_playouts()
    }

    fn prepare(&mut self, turn: &Turn<'_, G>, is_fresh: bool, meter: &Meter, rng: &mut Rng) {
        if let Some(network) = &mut self.network {
            network.prepare(turn, is_fresh, meter, rng);
            self.utility = network.utility;
        } else if is_fresh {
            self.utility = Utility::survey(turn, meter, rng);
        }
        self.statistics.decay();
        self.has_held_tournament = false;
        self.played.clear();
        self.is_certain = false;
    }

    /// In a game of rounds it stops at the next deal, whose luck would drown what came before.
    fn evaluate(&mut self, position: &mut G, rng: &mut Rng) -> Value {
        let mut may_be_deal = self.utility.has_rounds;
        self.is_certain = true;
        for _ in 0..MAX_MOVES {
            let mv = match position.actor() {
                Actor::Nobody => break,
                Actor::Chance if may_be_deal => {
                    self.is_certain = false;
                    may_be_deal = false;
                    if self.reaches_deal(position, rng) {
                        break;
                    }
                    continue;
                }
                Actor::Chance => {
                    self.is_certain = false;
                    position.random_move(rng, &mut self.moves)
                }
                Actor::Player(mover) => {
                    may_be_deal = self.utility.has_rounds;
                    let mv = self.choose(position, mover, rng);
                    self.played.push((mover, mv));
                    mv
                }
            };
            position.apply(mv);
        }
        let outcome = position.outcome();
        self.is_certain &= outcome.is_some();
        match (outcome, &mut self.network) {
            (Some(outcome), _) => self.utility.finish(position, outcome),
            (None, Some(network)) => network.evaluate(position, rng),
            (None, None) => self.utility.cut_off(position),
        }
    }

    #[inline]
    fn finish(&mut self, position: &G, outcome: Outcome) -> Value {
        self.utility.finish(position, outcome)
    }

    #[inline]
    fn advantage(&self, mover: PlayerId, mv: G::Move) -> f32 {
        self.statistics.advantage(mover, mv)
    }

    fn continuation(&self) -> Option<&[(PlayerId, G::Move)]> {
        self.is_certain.then_some(&self.played)
    }

    fn learn(&mut self, moves: impl Iterator<Item = (PlayerId, G::Move)>, result: &Value) {
        if self.has_held_tournament {
            self.statistics.learn(moves.chain(self.played.iter().copied()), &result.utilities);
        }
        self.played.clear();
        self.is_certain = false;
    }
}
