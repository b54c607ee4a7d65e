//! The network's evaluator, and how `cargo train` trains it.

use std::sync::Arc;

use parlour_game_ai::evaluators::{Inference, ScoreUtility};
use parlour_game_ai::network::Network;
use parlour_game_ai::search::Evaluator;
use parlour_game_ai::training::{GraphTraining, Hyperparameters};
use parlour_game_host::prelude::*;

use super::classic::Classic;
use super::levels::ERRORS;
use super::outlook::Outlook;
use crate::ChicagoExpress;

impl GraphTraining for ChicagoExpress {
    const PLAYERS: &'static [usize] = &[2, 3, 3, 4, 4, 4, 4, 5, 6];

    fn evaluator(network: Arc<Network>) -> impl Evaluator<Self> + 'static {
        let projections = |game: &Self| Outlook::of(game).projections();
        Inference::new(network).playing_for(ScoreUtility { share: 0.2, points: 15.0, projections })
    }

    fn hyperparameters() -> Hyperparameters {
        let mut own = Hyperparameters::default();
        own.simulations = 64;
        own.temperature = 1.2;
        own.lambda = (0.95, 0.95);
        own.sparring_share = 0.35;
        (own.decay, own.reuse) = (3.0, 4.0);
        own
    }

    fn scripted_players() -> Vec<Box<dyn Agent<Self>>> {
        ERRORS.iter().chain(&ERRORS[1..]).map(|&error| Box::new(Classic { error }) as _).collect()
    }
}
