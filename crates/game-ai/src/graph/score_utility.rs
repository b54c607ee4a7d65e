//! Playing for the score as well as for the win.

use parlour_game_core::{Outcome, PerPlayer};

use super::Value;
use crate::network::softmax;

/// A part of a game's worth that goes by the scores, while the rest goes to the winner. It keeps a
/// player who cannot win playing for their own score.
///
/// ```
/// # use parlour_game_ai::graph::ScoreUtility;
/// # use parlour_game_core::{Outcome, PerPlayer};
/// let scores = PerPlayer::from_fn(3, |player| [30, 20, 10][player.index()]);
/// let utility = ScoreUtility::new(0.15, 10.0);
/// let worths = utility.finish::<3>(&Outcome::highest(&scores), scores.map(|&it| it as f32)).payoffs;
/// assert!(worths[0] > 0.9 && worths[1] > worths[2]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoreUtility {
    share: f32,
    points: f32,
}

impl ScoreUtility {
    /// So large a `share` goes by the scores. A score that is higher by `points` gets e times as much.
    pub const fn new(share: f32, points: f32) -> Self {
        Self { share, points }
    }

    /// What a game that ends so is worth, for [`Evaluator::finish`](super::Evaluator::finish).
    pub fn finish<const N: usize>(self, outcome: &Outcome, scores: PerPlayer<f32>) -> Value<N> {
        let wins = Value::<N>::of(outcome).payoffs;
        let parts = self.parts::<N>(scores);
        Value::estimate(std::array::from_fn(|seat| (1.0 - self.share) * wins[seat] + parts[seat]))
    }

    /// Each player's chance of winning, from what a search finds the game worth to them and the final
    /// `scores` to expect.
    pub fn chances(self, worths: PerPlayer<f32>, scores: PerPlayer<f32>) -> PerPlayer<f32> {
        let parts = self.parts::<{ parlour_game_core::MAX_PLAYERS }>(scores);
        let wins = PerPlayer::from_fn(worths.count(), |player| {
            (worths[player] - parts[player.index()]).max(0.0)
        });
        let total: f32 = wins.values().iter().sum();
        wins.map(|win| win / total)
    }

    fn parts<const N: usize>(self, scores: PerPlayer<f32>) -> [f32; N] {
        let mut parts = [0.0; N];
        scores.iter().for_each(|(player, score)| parts[player.index()] = score / self.points);
        softmax(&mut parts[..scores.count()]);
        parts.map(|part| part * self.share)
    }
}
