//! Making stated chances come true as often as they say.

use parlour_game_core::{Game, PerPlayer, Rng};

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
    pub(crate) sharpness: fn(&G) -> f32,
}

impl<G: Game> Agent<G> for Calibrated<G> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let choice = self.agent.choose(turn, rng);
        let Some(payoffs) = choice.payoffs.filter(|_| choice.proven_within.is_none()) else {
            return choice;
        };
        let sharpness = (self.sharpness)(turn.seen.position());
        let sharpness = if sharpness.is_nan() { 1.0 } else { sharpness.clamp(0.1, 10.0) };
        let chances: Vec<f32> = sharpened(payoffs.values(), sharpness).collect();
        choice.worth(PerPlayer::from_fn(chances.len(), |player| chances[player.index()]))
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
