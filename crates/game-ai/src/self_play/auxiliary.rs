//! Auxiliary targets: what else a network learns to foresee, so that a game teaches it more than who won.

use std::sync::{Arc, OnceLock};

use parlour_game_core::{Game, MAX_PLAYERS, PerPlayer, Rng};

use super::duel::random_game;
use super::method::Method;
use crate::evaluators::centred;

/// The random games that show how far apart the final scores lie.
const SURVEY_GAMES: usize = 64;

/// What a move from a position adds to a sum.
pub(super) type Gain<G> = Arc<dyn Fn(&G, <G as Game>::Move) -> f32 + Send + Sync>;

/// Each target is a sum over the rest of the game. The author's come first, and then each player's
/// gain in score on the others, if the game has scores.
pub(crate) struct Auxiliary<G: Game> {
    pub(super) named: Vec<Gain<G>>,
    score_unit: OnceLock<Option<f32>>,
}

impl<G: Game> Auxiliary<G> {
    pub(super) fn new(named: Vec<Gain<G>>) -> Self {
        Self { named, score_unit: OnceLock::new() }
    }

    /// The most outputs that they take.
    pub(super) fn outputs(&self, method: &dyn Method<G>) -> usize {
        self.named.len() + self.score_unit(method).map_or(0, |_| MAX_PLAYERS)
    }

    /// The points that an output of 1 stands for, if scores are learned.
    pub(super) fn score_unit(&self, method: &dyn Method<G>) -> Option<f32> {
        *self.score_unit.get_or_init(|| {
            (method.hyperparameters().auxiliary_weight > 0.0).then_some(())?;
            let mut rng = Rng::new(0);
            let mut squares = Vec::new();
            for _ in 0..SURVEY_GAMES {
                let start = G::start(&method.random_setup(&mut rng));
                start.scores()?;
                let (end, _) = random_game(start, &mut rng);
                squares.extend(leads(&end)?.values().iter().map(|lead| lead * lead));
            }
            let unit = (squares.iter().sum::<f32>() / squares.len() as f32).sqrt();
            (unit > 0.0).then_some(unit)
        })
    }
}

/// By how much each player's score is above the mean.
pub(super) fn leads<G: Game>(position: &G) -> Option<PerPlayer<f32>> {
    Some(centred(&position.scores()?.map(|&score| score as f32)))
}
