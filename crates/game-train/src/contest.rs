//! Matches between weights: for a rating, and for the gate.

use std::time::Duration;

use anyhow::Result;
use parlour_game_ai::Budget;
use parlour_game_ai::self_play::Trainee;
use parlour_game_ai::training::Weights;
use parlour_game_arena::{Hypothesis, Sprt};
use parlour_game_core::Rng;
use rayon::prelude::*;
use web_time::Instant;

/// The gate's time for a move. Both players get the same, so a network must earn what it costs.
const GATE_MOVE_TIME: Duration = Duration::from_millis(5);

/// The gate asks whether new weights are this many Elo stronger, or not at all.
const GATE_ELO: f64 = 40.0;

/// How many pairs of games gave the first player 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [usize; 5]);

impl Pairs {
    /// How many games were played.
    pub fn games(&self) -> usize {
        2 * self.0.iter().sum::<usize>()
    }

    /// The first player's share of the points.
    pub fn score(&self) -> f64 {
        let half_points: usize =
            self.0.iter().enumerate().map(|(halves, pairs)| halves * pairs).sum();
        half_points as f64 / (2 * self.games()).max(1) as f64
    }
}

/// Two players. `None` is the untrained one.
pub(crate) struct Contest<'a> {
    pub(crate) game: &'a dyn Trainee,
    pub(crate) players: [Option<&'a Weights>; 2],
}

impl Contest<'_> {
    /// Plays pairs on every thread until `is_done`. A whole round of them is counted at a time, so
    /// that short games are not favoured.
    fn play(
        &self,
        budget: &Budget,
        rng: &mut Rng,
        is_done: impl Fn(&Pairs) -> bool,
    ) -> Result<Pairs> {
        let mut pairs = Pairs::default();
        while !is_done(&pairs) {
            let seeds: Vec<u64> =
                (0..2 * rayon::current_num_threads()).map(|_| rng.next_u64()).collect();
            let results =
                seeds.par_iter().map(|&seed| self.game.play_pair(self.players, budget, seed));
            results
                .collect::<Result<Vec<_>, _>>()?
                .into_iter()
                .for_each(|halves| pairs.0[halves] += 1);
        }
        Ok(pairs)
    }

    /// Plays for about `time`, with the work of self-play for each move.
    pub(crate) fn rate(&self, time: Duration, rng: &mut Rng) -> Result<Pairs> {
        let started = Instant::now();
        let budget = Budget::nodes(self.game.hyperparameters().simulations);
        self.play(&budget, rng, |pairs| pairs.games() > 0 && started.elapsed() >= time)
    }

    /// Tests sequentially whether the first player is stronger, for at most about `time`.
    pub(crate) fn gate(
        &self,
        time: Duration,
        rng: &mut Rng,
    ) -> Result<(Pairs, Option<Hypothesis>)> {
        let started = Instant::now();
        let is_done = |pairs: &Pairs| verdict(pairs).is_some() || started.elapsed() >= time;
        let pairs = self.play(&Budget::time(GATE_MOVE_TIME), rng, is_done)?;
        Ok((pairs, verdict(&pairs)))
    }
}

fn verdict(pairs: &Pairs) -> Option<Hypothesis> {
    Sprt::new(0.0, GATE_ELO)?.judge(pairs.0).verdict
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gate_passes_only_what_is_shown_to_be_stronger() {
        let two_wins_in_24 = Pairs([10, 0, 2, 0, 0]);
        assert_eq!(two_wins_in_24.score(), 2.0 / 24.0);
        assert_ne!(verdict(&two_wins_in_24), Some(Hypothesis::H1));
        assert_eq!(verdict(&Pairs([100, 0, 200, 0, 100])), Some(Hypothesis::H0));
        assert_eq!(verdict(&Pairs([0, 0, 1, 0, 3])), None);
        assert_eq!(verdict(&Pairs([2, 0, 20, 0, 40])), Some(Hypothesis::H1));
    }
}
