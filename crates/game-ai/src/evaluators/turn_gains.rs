//! What the scores say of each move at once, and how far that can be trusted.

use parlour_game_core::{Game, PlayerId};

use crate::search::after;

/// A turn is followed through this many of the mover's further moves.
const FURTHER_MOVES: usize = 1;

/// Of each of those, this many choices are tried.
const FURTHER_CHOICES: usize = 8;

/// The share of the evidence that still counts at the next move, since points matter more as a game nears its end.
const DECAY: f32 = 0.85;

/// Until playouts say otherwise, a point now is a point at the end. That belief weighs as much as this much evidence.
const PRIOR_EVIDENCE: f32 = 3.0;

/// Points get no trust where less than the first share of them lasts, and full trust from the second.
const LASTING_SHARES: (f32, f32) = (0.55, 0.9);

/// By how many points `mv`, with the best rest of its turn, raises the mover's side above the mean score.
pub(crate) fn turn_gain<G: Game>(position: &G, mv: G::Move) -> f32 {
    let mover = position.actor().player().unwrap_or_default();
    best_lead(position, mv, mover, FURTHER_MOVES) - lead(position, mover)
}

fn best_lead<G: Game>(position: &G, mv: G::Move, mover: PlayerId, further: usize) -> f32 {
    let next = after(position, mv);
    if further == 0 || !next.is_mid_turn() || next.actor().player() != Some(mover) {
        return lead(&next, mover);
    }
    let choices = next.moves().into_iter().take(FURTHER_CHOICES);
    choices.map(|mv| best_lead(&next, mv, mover, further - 1)).fold(f32::MIN, f32::max)
}

fn lead<G: Game>(position: &G, mover: PlayerId) -> f32 {
    let Some(scores) = position.scores() else { return 0.0 };
    let mean = scores.values().iter().map(|&it| it as f32).sum::<f32>() / scores.count() as f32;
    let side = scores.iter().filter(|it| position.side_of(it.0) == position.side_of(mover));
    side.map(|(_, &score)| score as f32 - mean).sum()
}

/// A regression of how the root's moves turn out on what they gain at once. Points that are paid for with
/// resources, or that clog a deck, do not last, and the search then leaves them aside.
#[derive(Clone)]
pub(super) struct GainTrust<M> {
    /// Each move of the root with its gain, the sum of its results, and their number.
    moves: Vec<(M, f32, f32, f32)>,
    products: f32,
    squares: f32,
}

impl<M> Default for GainTrust<M> {
    fn default() -> Self {
        Self { moves: Vec::new(), products: 0.0, squares: 0.0 }
    }
}

impl<M: Copy + PartialEq> GainTrust<M> {
    /// Counts what the last search found, and begins one among these moves with their gains.
    pub(super) fn begin(&mut self, gains: impl Iterator<Item = (M, f32)>) {
        self.moves.retain(|it| it.3 > 0.0);
        // The moves that did well got more visits, so all must count alike.
        let count = self.moves.len() as f32;
        let visits = count / self.moves.iter().map(|it| 1.0 / it.3).sum::<f32>();
        let mean_gain = self.moves.iter().map(|it| it.1).sum::<f32>() / count;
        self.products *= DECAY;
        self.squares *= DECAY;
        for (_, gain, sum, results) in self.moves.drain(..) {
            self.products += visits * (gain - mean_gain) * sum / results;
            self.squares += visits * (gain - mean_gain) * (gain - mean_gain);
        }
        self.moves.extend(gains.map(|(mv, gain)| (mv, gain, 0.0, 0.0)));
    }

    /// Counts a simulation that began with `mv`. Its `result` is in the units of the gains.
    pub(super) fn learn(&mut self, mv: M, result: f32) {
        if let Some(entry) = self.moves.iter_mut().find(|it| it.0 == mv) {
            entry.2 += result;
            entry.3 += 1.0;
        }
    }

    /// From 0 to 1.
    pub(super) fn trust(&self) -> f32 {
        let lasting = (self.products + PRIOR_EVIDENCE) / (self.squares + PRIOR_EVIDENCE);
        ((lasting - LASTING_SHARES.0) / (LASTING_SHARES.1 - LASTING_SHARES.0)).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_trusted_until_they_are_seen_not_to_last() {
        let trust_after = |slope: f32| {
            let gains = [(0, 0.0), (1, 1.0)];
            let mut trust = GainTrust::default();
            trust.begin(gains.into_iter());
            assert_eq!(trust.trust(), 1.0);
            gains.repeat(50).into_iter().for_each(|(mv, gain)| trust.learn(mv, 3.0 + slope * gain));
            trust.begin(gains.into_iter());
            trust.trust()
        };
        assert_eq!([1.0, 0.0, -1.0].map(trust_after), [1.0, 0.0, 0.0]);
    }
}
