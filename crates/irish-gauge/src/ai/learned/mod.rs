//! Judging positions and ranking moves with the network, at any number of players.

mod bids;
mod hexes;
mod inputs;
mod moves;
mod output;
mod survey;

use std::sync::Arc;

use parlour_game_ai::evaluators::{Inference, ScoreUtility};
use parlour_game_ai::network::{Encoded, Encoding, Network};
use parlour_game_core::simd::vectorized;
use parlour_game_host::prelude::*;

use crate::rules::{Cubes, DRAW};
use crate::{Cube, IrishGauge, Move};
use moves::Lister;
use survey::Survey;

pub(super) const MAX_SEATS: usize = 5;

pub(super) fn evaluator(network: Arc<Network>) -> Inference<IrishGauge> {
    let projections = |game: &IrishGauge| Survey::of(game).projections();
    Inference::new(network).playing_for(ScoreUtility { share: 0.15, points: 15.0, projections })
}

/// The evaluator with the game's own weights, if they fit.
pub fn shipped_evaluator() -> Option<Inference<IrishGauge>> {
    super::AIS.checked_networks().main().map(evaluator)
}

impl Encoding for IrishGauge {
    const PLANES: usize = inputs::PLANES;
    const OUTPUTS: usize = output::END as usize;

    /// The colours can come in six orders, and any of three to five seats can be shown first.
    const SYMMETRIES: usize = 6 * 60;

    fn seats(&self) -> usize {
        self.cash.count()
    }

    /// The luck of the last two dividends decides too many games to be averaged away.
    fn mean_outcome(&self) -> Option<Self> {
        (self.bag.total() > 2 * DRAW).then(|| self.after_mean_draw())?
    }

    fn encode(&self, symmetry: usize, encoded: &mut Encoded<Move>) {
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
