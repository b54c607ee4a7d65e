//! Matches between weights: for a rating, and for the gate.

use std::time::Duration;

use anyhow::Result;
use parlour_game_ai::Budget;
use parlour_game_ai::self_play::Trainee;
use parlour_game_ai::training::Weights;
use parlour_game_arena::{Hypothesis, Moments, Sprt};
use parlour_game_core::Rng;
use rayon::prelude::*;
use web_time::Instant;

/// The gate's time for a move. Both players get the same, so a network must earn what it costs.
const GATE_MOVE_TIME: Duration = Duration::from_millis(2);

/// The gate asks whether new weights are this many Elo stronger, or not at all.
const GATE_ELO: f64 = 10.0;

/// Where results are split stakes, or luck decides nearly all, even a perfect player gains far less. So if the root
/// mean square of the pairs' distances from an even score is less than this, the gate asks for as much less.
const USUAL_SPREAD: f64 = 0.2;

/// Two players. `None` is the untrained one.
pub(crate) struct Contest<'a> {
    pub(crate) game: &'a dyn Trainee,
    pub(crate) players: [Option<&'a Weights>; 2],
}

impl Contest<'_> {
    /// The first player's scores in pairs of games, which every thread plays until `is_done`. A whole
    /// round of them is counted at a time, so that short games are not favoured.
    fn play(
        &self,
        budget: &Budget,
        rng: &mut Rng,
        is_done: impl Fn(Moments) -> bool,
    ) -> Result<Moments> {
        let mut pairs = Moments::default();
        while !is_done(pairs) {
            let seeds: Vec<u64> =
                (0..2 * rayon::current_num_threads()).map(|_| rng.next_u64()).collect();
            let scores =
                seeds.par_iter().map(|&seed| self.game.play_pair(self.players, budget, seed));
            scores.collect::<Result<Vec<_>, _>>()?.into_iter().for_each(|it| pairs.add(it.into()));
        }
        Ok(pairs)
    }

    /// Plays for about `time`, with the work of self-play for each move.
    pub(crate) fn rate(&self, time: Duration, rng: &mut Rng) -> Result<Moments> {
        let started = Instant::now();
        let budget = Budget::nodes(self.game.hyperparameters().simulations);
        self.play(&budget, rng, |pairs| pairs.count() > 0 && started.elapsed() >= time)
    }

    /// Tests sequentially whether the first player is stronger, for at most about `time`.
    pub(crate) fn gate(
        &self,
        time: Duration,
        rng: &mut Rng,
    ) -> Result<(Moments, Option<Hypothesis>)> {
        let started = Instant::now();
        let is_done = |pairs| verdict(pairs).is_some() || started.elapsed() >= time;
        let pairs = self.play(&Budget::time(GATE_MOVE_TIME), rng, is_done)?;
        Ok((pairs, verdict(pairs)))
    }
}

fn verdict(pairs: Moments) -> Option<Hypothesis> {
    let spread = (pairs.squares_from(0.5) / pairs.count().max(1) as f64).sqrt();
    let scale = (spread / USUAL_SPREAD).clamp(0.1, 1.0);
    Sprt::new(0.0, scale * GATE_ELO)?.judge_scores(pairs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gate_passes_a_small_gain_and_nothing_that_is_not_shown() {
        let after = |rounds: usize, scores: &[f64]| {
            let mut pairs = Moments::default();
            scores.repeat(rounds).into_iter().for_each(|score| pairs.add(score));
            verdict(pairs)
        };
        assert_eq!(after(3, &[1.0]), None);
        assert_eq!(
            [1.0, 0.0].map(|it| after(150, &[it])),
            [Some(Hypothesis::H1), Some(Hypothesis::H0)]
        );
        assert_eq!(after(2000, &[0.5]), Some(Hypothesis::H0));
        assert_eq!(after(2000, &[0.0, 0.5, 0.5, 1.0]), Some(Hypothesis::H0));
        let ten_elo = 0.5144;
        assert_eq!(after(300, &[ten_elo - 0.1, ten_elo + 0.1]), Some(Hypothesis::H1));
        assert_eq!(after(200, &[ten_elo - 0.4, ten_elo + 0.4]), None);
    }

    #[test]
    fn a_gain_counts_beside_how_far_the_results_vary() {
        let three_elo = |spread: f64| {
            let mut pairs = Moments::default();
            [0.504 - spread, 0.504 + spread]
                .repeat(20_000)
                .into_iter()
                .for_each(|it| pairs.add(it));
            verdict(pairs)
        };
        assert_eq!([0.3, 0.04].map(three_elo), [Some(Hypothesis::H0), Some(Hypothesis::H1)]);
    }
}
