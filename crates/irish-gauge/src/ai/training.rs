//! How `cargo train` trains the network.

use std::iter::repeat_n;
use std::sync::Arc;

use parlour_game_ai::network::{Network, Networks};
use parlour_game_ai::search::Evaluator;
use parlour_game_ai::training::{GraphTraining, Hyperparameters};
use parlour_game_host::prelude::*;

use super::classic::Classic;
use super::strong::Strong;
use crate::rules::railways;
use crate::{IrishGauge, Move};

/// The pounds that an output of 1 stands for.
const INCOME_UNIT: f32 = 10.0;

/// The errors of the `classic` players that it spars with, each with how many of them there are.
const PARTNERS: [(f32, usize); 4] = [(Classic::CAREFUL.error, 6), (1.5, 4), (9.0, 2), (25.0, 1)];

/// The network also learns what one share of each railway will earn to the end. A dividend counts as
/// it would come out on average, since the draw is only luck.
pub(super) fn training() -> Training<IrishGauge> {
    railways().fold(Training::graph::<IrishGauge>(), |training, railway| {
        training.auxiliary(move |game, mv| match mv {
            Move::Dividends => game.expected_dividend(railway) / INCOME_UNIT,
            _ => 0.0,
        })
    })
}

impl GraphTraining for IrishGauge {
    const PLAYERS: &'static [usize] = &[3, 4, 4, 5];

    fn evaluator(network: Arc<Network>) -> impl Evaluator<Self> + 'static {
        super::learned::evaluator(network)
    }

    fn hyperparameters() -> Hyperparameters {
        let mut own = Hyperparameters::default();
        own.simulations = 100;
        own.temperature = 1.2;
        own.lambda = (0.85, 0.85);
        // The values learn from sparring too, since not every rival plays as the network would.
        (own.sparring_share, own.lone_partner_share, own.learns_sparring) = (0.35, 0.25, true);
        (own.rate, own.decay, own.reuse) = (2.5, 0.3, 4.0);
        own.auxiliary_weight = 0.1;
        own.averaged_generations = 12.0;
        own
    }

    fn agent(network: Arc<Network>, _: &Networks) -> Box<dyn Agent<Self>> {
        Box::new(Strong::new(network))
    }

    fn scripted_players() -> Vec<Box<dyn Agent<Self>>> {
        let errors = PARTNERS.into_iter().flat_map(|(error, count)| repeat_n(error, count));
        errors.map(|error| Box::new(Classic { error }) as _).collect()
    }
}
