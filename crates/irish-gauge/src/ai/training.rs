//! How `cargo train` trains the network.

use std::sync::Arc;

use parlour_game_ai::graph::Tuning;
use parlour_game_ai::network::Network;
use parlour_game_ai::training::{GraphTraining, Hyperparameters};
use parlour_game_ai::{Agent, OneIdea};

use super::classic::Classic;
use super::ideas::IDEAS;
use super::learned::{Learned, MAX_SEATS};
use super::strong::Strong;
use crate::IrishGauge;

impl GraphTraining<MAX_SEATS> for IrishGauge {
    type Evaluator = Learned;

    const PLAYERS: &'static [usize] = &[3, 4, 4, 5];

    fn evaluator(network: Arc<Network>) -> Learned {
        Learned::new(network)
    }

    fn hyperparameters() -> Hyperparameters {
        let mut own = Hyperparameters::default();
        (own.simulations, own.max_moves, own.temperature) = (64, 1000, 1.2);
        (own.lambda, own.sparring_share) = ((0.85, 0.85), 0.2);
        (own.rate, own.reuse, own.averaged_generations) = (0.2, 5.0, 12.0);
        own
    }

    fn tuning() -> Tuning {
        Tuning::for_many_players()
    }

    fn agent(network: Arc<Network>) -> Box<dyn Agent<Self>> {
        Box::new(Strong::new(Learned::new(network)))
    }

    fn scripted_players(network: &Arc<Network>) -> Vec<Box<dyn Agent<Self>>> {
        let ideas = IDEAS.map(|(_, idea)| {
            Box::new(OneIdea::new(idea, Strong::new(Learned::new(network.clone())))) as _
        });
        let rules_of_thumb =
            [0.01, 0.01, 1.5, 1.5, 9.0, 25.0].map(|error| Box::new(Classic { error }) as _);
        ideas.into_iter().chain(rules_of_thumb).collect()
    }
}
