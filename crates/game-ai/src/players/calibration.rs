//! Making stated chances come true as often as they say.

use parlour_game_core::{Game, PerPlayer, PlayerId, Rng};

use crate::analysis::Analysis;
use crate::{Agent, Choice, Turn};

/// Temperature scaling: the odds between any two winners are raised to the power of `sharpness`. What
/// `chances` leave of 1 is the chance that nobody wins. This is not promised.
#[doc(hidden)]
pub fn sharpened(chances: &[f32], sharpness: f32) -> impl Iterator<Item = f32> {
    // Rounding must not pass for a chance.
    let nobody = Some(1.0 - chances.iter().sum::<f32>()).filter(|&rest| rest > 1e-5);
    let weight = move |chance: &f32| chance.max(0.0).powf(sharpness);
    let total: f32 = chances.iter().chain(&nobody).map(weight).sum();
    chances.iter().map(move |chance| weight(chance) / total)
}

/// Plays as its agent does, and corrects the chances that it states.
pub(crate) struct Calibrated<G> {
    pub(crate) agent: Box<dyn Agent<G>>,
    pub(crate) sharpness: Box<dyn Fn(&G) -> f32 + Send>,
}

impl<G: Game> Calibrated<G> {
    fn corrected(&self, turn: &Turn<'_, G>, payoffs: PerPlayer<f32>) -> PerPlayer<f32> {
        let sharpness = (self.sharpness)(turn.seen.position());
        let sharpness = if sharpness.is_nan() { 1.0 } else { sharpness.clamp(0.1, 10.0) };
        let chances: Vec<f32> = sharpened(payoffs.values(), sharpness).collect();
        PerPlayer::from_fn(chances.len(), |player| chances[player.index()])
    }
}

impl<G: Game> Agent<G> for Calibrated<G> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let choice = self.agent.choose(turn, rng);
        match choice.payoffs.filter(|_| choice.proven_within.is_none()) {
            Some(payoffs) => choice.worth(self.corrected(turn, payoffs)),
            None => choice,
        }
    }

    fn analyse(&mut self, turn: &Turn<'_, G>, played: &[G::Move]) -> Option<Analysis<G::Move>> {
        let mut analysis = self.agent.analyse(turn, played)?;
        analysis.turns.iter_mut().for_each(|it| it.payoffs = self.corrected(turn, it.payoffs));
        Some(analysis)
    }

    fn luck(&mut self, position: &G, outcome: G::Move) -> Option<(PlayerId, f32)> {
        self.agent.luck(position, outcome)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sharpening_raises_the_odds_to_a_power() {
        let squared = |chances: &[f32]| Vec::from_iter(sharpened(chances, 2.0));
        assert_eq!(squared(&[0.75, 0.25]), [0.9, 0.1]);
        assert_eq!(squared(&[0.75]), [0.9]);
        assert_eq!(squared(&[0.0, 1.0, 0.0]), [0.0, 1.0, 0.0]);
    }
}
