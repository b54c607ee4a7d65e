//! How strong a run has become, by its games against an earlier network.

use parlour_game_arena::{Elo, Moments};
use serde::{Deserialize, Serialize};

/// Earlier generations' pairs count until there are this many. One generation may play only a few.
const LEAST_REMEMBERED_PAIRS: f64 = 60.0;

/// Later on, as gains get smaller, it remembers this share of all the pairs so far.
const REMEMBERED_SHARE: f64 = 0.1;

/// The score against the anchor, and the pairs, by which weights become the anchor. Beyond that a score
/// says little.
const NEW_ANCHOR: (f64, f64) = (0.75, 15.0);

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Rating {
    /// The file of the weights that it is measured against. With none, that is the untrained player.
    pub(crate) anchor: Vec<u8>,
    anchor_elo: f64,
    points: f64,
    pairs: f64,
    all_pairs: f64,
}

impl Rating {
    /// Counts from the player that a run begins with.
    pub(crate) fn over(anchor: Vec<u8>) -> Self {
        Self { anchor, ..Self::default() }
    }

    /// Counts the `scores` of the latest `weights` against the anchor, and returns their Elo.
    pub(crate) fn add(&mut self, scores: Moments, weights: &[u8]) -> f64 {
        let pairs = scores.count() as f64;
        self.all_pairs += pairs;
        let remembered = LEAST_REMEMBERED_PAIRS.max(self.all_pairs * REMEMBERED_SHARE);
        let kept = ((remembered - pairs) / self.pairs.max(1.0)).clamp(0.0, 1.0);
        self.points = self.points * kept + scores.mean(scores.count()).mean * pairs;
        self.pairs = self.pairs * kept + pairs;
        // One drawn pair is added, so that a clean sweep has a finite rating.
        let score = (self.points.clamp(0.0, self.pairs) + 0.5) / (self.pairs + 1.0);
        let elo = self.anchor_elo + Elo::of_score(score);
        if score >= NEW_ANCHOR.0 && self.pairs >= NEW_ANCHOR.1 {
            let all_pairs = self.all_pairs;
            *self = Self { anchor_elo: elo, all_pairs, ..Self::over(weights.to_vec()) };
        }
        elo
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn few_games_are_pooled_and_a_clear_winner_becomes_the_anchor() {
        let mut rating = Rating::default();
        let mut add = |score, pairs| {
            let mut scores = Moments::default();
            (0..pairs).for_each(|_| scores.add(score));
            rating.add(scores, b"new").round()
        };
        assert_eq!(
            [add(1.0, 1), add(0.0, 1), add(1.0, 99), add(0.5, 9)],
            [191.0, 0.0, 920.0, 920.0]
        );
        assert_eq!(rating.anchor, b"new");
    }
}
