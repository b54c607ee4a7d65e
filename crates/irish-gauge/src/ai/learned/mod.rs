//! Judging positions and ranking moves with the network, at any number of players.

mod bids;
mod hexes;
mod inputs;
mod moves;
mod output;
mod survey;

use std::sync::Arc;

use parlour_game_ai::graph::{Candidates, Evaluator, GraphSearch, ScoreUtility, Tuning, Value};
use parlour_game_ai::network::{Encoded, Encoding, Inference, Network};
use parlour_game_core::simd::vectorized;
use parlour_game_core::{Game, Outcome, PerPlayer, PlayerId};

use crate::rules::Cubes;
use crate::{Cube, IrishGauge, Move};
use moves::Lister;
use survey::Survey;

pub(super) const MAX_SEATS: usize = 5;

const SCORE_UTILITY: ScoreUtility = ScoreUtility::new(0.15, 15.0);

pub(super) type Search = GraphSearch<IrishGauge, Learned, MAX_SEATS>;

impl Encoding for IrishGauge {
    const PLANES: usize = inputs::PLANES;
    const OUTPUTS: usize = output::END as usize;

    /// The colours can come in six orders, and any of three to five seats can be shown first.
    const SYMMETRIES: usize = 6 * 60;

    fn encode(&self, symmetry: usize, encoded: &mut Encoded) {
        let Some(mover) = self.actor().player() else { return };
        let first = PlayerId::new(symmetry / 6 % self.cash.count());
        let symmetry = symmetry % 6;
        encoded.first_seat = first.index();
        let colours = [0, 1, 2].map(|n| Cube::ALL[(symmetry + n * (1 + symmetry / 3)) % 3]);
        let mut game = *self;
        game.cities = colours.map(|real| self.cities[real as usize]);
        game.bag = Cubes::new(colours.map(|real| self.bag[real]));
        encoded.planes.resize(Self::PLANES, 0);
        vectorized(
            #[inline(always)]
            || {
                let survey = &Survey::of(&game);
                survey
                    .value_bias()
                    .iter()
                    .for_each(|(player, &bias)| encoded.value_bias[player.index()] = bias);
                inputs::write(survey, first, mover, &mut encoded.planes);
                Lister { survey, mover, colours, encoded }.list();
            },
        );
    }
}

/// The evaluator.
#[derive(Clone)]
pub struct Learned(Inference<MAX_SEATS>);

impl Learned {
    /// The evaluator with these weights.
    pub fn new(network: Arc<Network>) -> Self {
        Self(Inference::new(network))
    }

    /// The evaluator with the game's own weights, if they fit.
    pub fn shipped() -> Option<Self> {
        super::AIS.checked_networks().main().map(Self::new)
    }

    pub(super) fn search(self) -> Search {
        GraphSearch::new(self, Tuning::for_many_players())
    }
}

impl Evaluator<IrishGauge, MAX_SEATS> for Learned {
    #[inline]
    fn evaluate(&mut self, game: &IrishGauge, candidates: &mut Candidates) -> [f32; MAX_SEATS] {
        self.0.evaluate(game, candidates)
    }

    fn finish(&mut self, game: &IrishGauge, outcome: &Outcome) -> Value<MAX_SEATS> {
        let scores = PerPlayer::from_fn(game.cash.count(), |player| game.worth(player).into());
        SCORE_UTILITY.finish(outcome, scores)
    }

    #[inline]
    fn forced(&mut self, game: &IrishGauge) -> Option<Move> {
        game.formality()
    }
}

/// Each player's chance of winning, from what a search finds `game` worth to them.
pub(super) fn chances(game: &IrishGauge, worths: PerPlayer<f32>) -> PerPlayer<f32> {
    SCORE_UTILITY.chances(worths, Survey::of(game).projections())
}
