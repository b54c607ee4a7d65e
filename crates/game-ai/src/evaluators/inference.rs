//! Valuing positions and ranking moves by a network that reads the game's own encoding.

use std::sync::Arc;

use parlour_game_core::{Actor, Outcome, PerPlayer, Rng};

use super::ScoreUtility;
use crate::model::{Encoded, Encoding, Forward, Network, softmax};
use crate::search::{Candidates, Evaluator, SearchParams, Spread, Value};

/// Multiplies the scores of the moves in a game that is played out. Always the first would give one game, with its quirks.
const PLAY_OUT_SHARPNESS: f32 = 1.5;

/// A network at work on one thread. It is asked only where a player is to move.
#[derive(Clone)]
pub struct Inference<G: Encoding> {
    forward: Forward,
    encoded: Encoded<G::Move>,
    score_utility: Option<ScoreUtility<G>>,
}

impl<G: Encoding> Inference<G> {
    /// Prepares to run `network`.
    pub fn new(network: Arc<Network>) -> Self {
        Self { forward: Forward::new(network), encoded: Encoded::default(), score_utility: None }
    }

    /// Plays for the scores as well as for the win, and searches as suits three or more players, whose
    /// moves differ far less than in a game for two.
    pub fn playing_for(self, scores: ScoreUtility<G>) -> Self {
        Self { score_utility: Some(scores), ..self }
    }

    /// Plays on from `position` with no search, each player drawing one of the moves that the network likes best. `watch` is
    /// shown each move and the position before it. It stops at the end, or after `most_moves`.
    pub fn play_out(
        &mut self,
        position: &mut G,
        most_moves: usize,
        rng: &mut Rng,
        mut watch: impl FnMut(&G, G::Move),
    ) {
        let mut candidates = Candidates::default();
        for _ in 0..most_moves {
            candidates.clear();
            let first = match position.actor() {
                Actor::Nobody => return,
                Actor::Chance => None,
                Actor::Player(_) => {
                    self.expand(position, &mut candidates, rng);
                    candidates.scores.iter_mut().for_each(|score| *score *= PLAY_OUT_SHARPNESS);
                    softmax(&mut candidates.scores);
                    candidates.moves.get(rng.pick_index(&candidates.scores)).copied()
                }
            };
            let mv = first.unwrap_or_else(|| position.random_move(rng, &mut candidates.moves));
            watch(position, mv);
            position.apply(mv);
        }
    }

    #[inline]
    fn run(&mut self, position: &G, ranks_moves: bool) -> Value {
        self.encoded.set(position, 0);
        let terms = if ranks_moves { self.encoded.terms.as_flattened() } else { &[] };
        let outputs = usize::from(terms.iter().copied().fold(0, u16::max)) + 1;
        let first = self.encoded.first_seat;
        self.forward.run(first, &self.encoded.planes, outputs);
        let seats = position.seats();
        let mut chances = self.encoded.value_bias;
        for (place, seat) in (first..seats).chain(0..first).enumerate() {
            chances[seat] += self.forward.output(place);
        }
        softmax(&mut chances[..seats]);
        Value::estimate(PerPlayer::from_fn(seats, |player| chances[player.index()]))
    }
}

impl<G: Encoding> Evaluator<G> for Inference<G> {
    fn evaluate(&mut self, position: &mut G, _: &mut Rng) -> Value {
        self.run(position, false)
    }

    #[inline]
    fn evaluate_afterstate(&mut self, position: &G) -> Option<Value> {
        Some(self.run(&position.mean_outcome()?, false))
    }

    #[inline]
    fn expand(
        &mut self,
        position: &G,
        candidates: &mut Candidates<G::Move>,
        _: &mut Rng,
    ) -> Option<Value> {
        let value = self.run(position, true);
        std::mem::swap(&mut candidates.moves, &mut self.encoded.moves);
        candidates.scores.extend(self.encoded.terms.iter().map(|terms| self.forward.score(terms)));
        Some(value)
    }

    fn params(&self) -> SearchParams {
        let params = SearchParams { enumerates_chance: true, ..SearchParams::default() };
        match self.score_utility {
            None => params,
            Some(_) => SearchParams {
                exploration: 0.2,
                fpu_reduction: 0.02,
                spread: Spread::Binomial,
                temperature: 1.1,
                discount: 0.0,
                stops_early: true,
                ..params
            },
        }
    }

    fn finish(&mut self, position: &G, outcome: Outcome) -> Value {
        let worths = self.score_utility.as_ref().and_then(|it| it.finish(position, outcome));
        worths.map_or(Value::estimate(outcome.payoffs()).proven(0), Value::estimate)
    }

    fn chances(&self, position: &G, payoffs: PerPlayer<f32>) -> PerPlayer<f32> {
        self.score_utility.as_ref().map_or(payoffs, |it| it.chances(position, payoffs))
    }
}
