//! The generations of a game with secrets. A policy gradient is right only for the policy that played, so playing and
//! learning take short turns, and no game is kept.

use std::time::Duration;

use anyhow::Result;
use parlour_game_ai::self_play::Example;
use parlour_game_core::Rng;
use web_time::Instant;

use super::{CatchUp, Losses, Run};
use crate::Loss;
use crate::batch::Batch;
use crate::learning::Lesson;
use crate::schedule::Schedule;

/// A turn of play gives this many examples, of which about a third are decisions.
const EXAMPLES: usize = 16384;
/// The average goes back over this share of the decisions so far, and over at most this many turns.
const AVERAGED: (f32, f32) = (0.02, 300.0);
/// Multiplies the learning rate of the policy, the critic and the beliefs.
const RATES: [f32; 3] = [1.5, 1.0, 1.0];
/// A thread plays for at least this many examples, which it needs to tell the usual size of an advantage.
const LEAST_EXAMPLES: usize = 4096;
/// In a generation's last turn, one example in this many is held out.
const HELD_OUT_ONE_IN: usize = 8;

impl Run<'_> {
    /// Plays and learns by turns for `time`.
    pub(super) fn practise(
        &mut self,
        time: Duration,
        catch_up: CatchUp<'_>,
    ) -> Result<(Schedule, Losses)> {
        let started = Instant::now();
        let mut schedule = catch_up(&mut self.state);
        loop {
            let mut examples = self.play_on_policy(schedule)?;
            schedule = catch_up(&mut self.state);
            if started.elapsed() < time && schedule.spent < schedule.budget {
                self.learn_once(examples, schedule);
                continue;
            }
            let held_out = examples
                .each_mut()
                .map(|all| all.split_off(all.len() - all.len() / HELD_OUT_ONE_IN));
            let learned =
                examples.each_ref().map(|all| all[..all.len() / HELD_OUT_ONE_IN].to_vec());
            self.learn_once(examples, schedule);
            self.state.is_new = false;
            self.publish();
            return Ok((
                schedule,
                [held_out, learned].map(|examples| Some(self.loss_on(examples))),
            ));
        }
    }

    /// Each network's examples in a random order, from games of the very latest weights and not of their average.
    fn play_on_policy(&mut self, schedule: Schedule) -> Result<[Vec<Example>; 3]> {
        let networks = self.state.learners.iter().map(|learner| learner.model.quantized());
        let latest = self.game.with_networks(&self.weights, networks.collect());
        let magnet = self.state.learners[0].average.quantized().into();
        let seed = self.rng.next_u64();
        let play = |thread: rayon::BroadcastContext<'_>| {
            let mut rng = Rng::stream(seed, thread.index() as u64);
            let examples = (EXAMPLES / thread.num_threads()).max(LEAST_EXAMPLES);
            self.game.practise(&latest, &magnet, examples, schedule.progress() as f32, &mut rng)
        };
        let mut examples: [Vec<Example>; 3] = Default::default();
        for practice in rayon::broadcast(play) {
            let practice = practice?;
            self.state.games += practice.games;
            self.state.positions += practice.decisions;
            examples.iter_mut().zip(practice.examples).for_each(|(all, more)| all.extend(more));
        }
        examples.iter_mut().for_each(|all| self.rng.shuffle(all));
        Ok(examples)
    }

    fn learn_once(&mut self, examples: [Vec<Example>; 3], schedule: Schedule) {
        let turns = self.state.positions as f32 / (EXAMPLES as f32 / 3.0);
        let lesson = self.lesson(schedule, (AVERAGED.0 * turns).min(AVERAGED.1));
        for ((learner, examples), rate) in self.state.learners.iter_mut().zip(examples).zip(RATES) {
            learner.learn_once(Lesson { rate: lesson.rate * rate, ..lesson }, examples);
        }
    }

    /// That of the policy and of the critic.
    fn loss_on(&self, [policy, critic, _]: [Vec<Example>; 3]) -> Loss {
        let loss = |examples, index: usize| {
            Batch::new(examples, 0.0).loss(&self.state.learners[index].average)
        };
        Loss { policy: loss(policy, 0).policy, ..loss(critic, 1) }
    }
}
