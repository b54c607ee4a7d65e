//! `strong`: the graph search with a network, and how that is trained.

use std::sync::Arc;

use parlour_game_ai::OneIdea;
use parlour_game_ai::graph::{Candidates, Evaluator, GraphSearch, ScoreUtility, Tuning, Value};
use parlour_game_ai::network::{Inference, Network};
use parlour_game_ai::training::{GraphTraining, Hyperparameters};
use parlour_game_host::prelude::*;

use super::classic::Classic;
use super::outlook::Outlook;
use super::{ERRORS, ideas};
use crate::{ChicagoExpress, Move};

pub(super) const MAX_SEATS: usize = 6;

pub(super) static WEIGHTS: &[u8] = include_bytes!("../../weights.bin");

/// A fifth of a game goes by the cash, so that a player who cannot win still plays for their own.
const UTILITY: ScoreUtility = ScoreUtility::new(0.2, 15.0);

#[derive(Clone)]
pub struct Judge(Inference<MAX_SEATS>);

impl Evaluator<ChicagoExpress, MAX_SEATS> for Judge {
    fn evaluate(&mut self, game: &ChicagoExpress, candidates: &mut Candidates) -> [f32; MAX_SEATS] {
        self.0.evaluate(game, candidates)
    }

    fn finish(&mut self, game: &ChicagoExpress, outcome: &Outcome) -> Value<MAX_SEATS> {
        UTILITY.finish(outcome, game.cash.map(|&cash| cash.into()))
    }

    fn forced(&mut self, game: &ChicagoExpress) -> Option<Move> {
        game.formality()
    }
}

pub(super) struct Strong(GraphSearch<ChicagoExpress, Judge, MAX_SEATS>);

impl Strong {
    pub(super) fn new(network: Arc<Network>) -> Self {
        Self(GraphSearch::new(ChicagoExpress::evaluator(network), ChicagoExpress::tuning()))
    }
}

impl Agent<ChicagoExpress> for Strong {
    fn choose(&mut self, turn: &Turn<'_, ChicagoExpress>, rng: &mut Rng) -> Choice<Move> {
        let mut choice = self.0.choose(turn, rng);
        let projections = Outlook::of(turn.seen.position()).projections();
        choice.payoffs = choice.payoffs.map(|worths| UTILITY.chances(worths, projections));
        choice
    }
}

impl GraphTraining<MAX_SEATS> for ChicagoExpress {
    type Evaluator = Judge;

    const PLAYERS: &'static [usize] = &[2, 3, 3, 4, 4, 4, 4, 5, 6];

    fn evaluator(network: Arc<Network>) -> Judge {
        Judge(Inference::new(network))
    }

    fn hyperparameters() -> Hyperparameters {
        let mut own = Hyperparameters::default();
        own.simulations = 64;
        own.temperature = 1.2;
        own.lambda = (0.95, 0.95);
        own.sparring_share = 0.35;
        own.decay = 3.0;
        own
    }

    fn tuning() -> Tuning {
        Tuning::for_many_players()
    }

    fn agent(network: Arc<Network>) -> Box<dyn Agent<Self>> {
        Box::new(Strong::new(network))
    }

    fn scripted_players(network: &Arc<Network>) -> Vec<Box<dyn Agent<Self>>> {
        let mut players: Vec<Box<dyn Agent<Self>>> = Vec::new();
        for (_, idea) in ideas::IDEAS {
            players.push(Box::new(OneIdea::new(idea, Strong::new(network.clone()))));
        }
        players.extend(
            ERRORS.iter().chain(&ERRORS[1..]).map(|&error| Box::new(Classic { error }) as _),
        );
        players
    }
}
