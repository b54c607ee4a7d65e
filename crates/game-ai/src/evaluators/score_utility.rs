//! Playing for the score as well as for the win.

use parlour_game_core::{Game, Outcome, PerPlayer};

use crate::model::{Values, padded, softmax};

/// A part of a game's worth that goes by its [scores](Game::scores), while the rest goes to the winner.
/// It keeps a player who cannot win playing for their own score.
#[derive(Clone, Debug)]
pub struct ScoreUtility<G> {
    /// The part that goes by the scores, from 0 to 1.
    pub share: f32,
    /// A score that is higher by this many points gets e times as much of that part.
    pub points: f32,
    /// The final scores to expect, by which that part is taken out of the chances that are stated.
    pub projections: fn(&G) -> PerPlayer<f32>,
}

impl<G: Game> ScoreUtility<G> {
    /// What a finished game is worth to each player, if it has scores.
    pub(super) fn finish(&self, position: &G, outcome: Outcome) -> Option<PerPlayer<f32>> {
        let wins = outcome.payoffs();
        let parts = self.parts(position.scores()?.map(|&score| score as f32));
        Some(PerPlayer::from_fn(wins.count(), |it| {
            (1.0 - self.share) * wins[it] + parts[it.index()]
        }))
    }

    /// Each player's chance of winning, from the `worths` that a search finds.
    pub(super) fn chances(&self, position: &G, worths: PerPlayer<f32>) -> PerPlayer<f32> {
        let parts = self.parts((self.projections)(position));
        let wins =
            PerPlayer::from_fn(worths.count(), |it| (worths[it] - parts[it.index()]).max(0.0));
        let total: f32 = wins.values().iter().sum();
        wins.map(|win| win / total)
    }

    fn parts(&self, scores: PerPlayer<f32>) -> Values {
        let mut parts = padded(scores.map(|score| score / self.points).values());
        softmax(&mut parts[..scores.count()]);
        parts.map(|part| part * self.share)
    }
}
