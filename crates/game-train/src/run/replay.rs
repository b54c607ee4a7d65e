//! The generations of a game without secrets, which learns from a window of recent games.

use std::time::Duration;

use anyhow::Result;
use parlour_game_ai::self_play::Pool;
use parlour_game_ai::training::Hyperparameters;
use parlour_game_core::Rng;
use rayon::prelude::*;
use web_time::Instant;

use super::{CatchUp, Losses, Run, left, weights_of};
use crate::batch::Batch;
use crate::clock::Clock;
use crate::folder::{self, Games};
use crate::schedule::Schedule;
use crate::window::Split;
use crate::{Event, Loss};

/// A generation learns from at least this many examples, since a few steps would achieve nothing.
const MIN_EXAMPLES: usize = 40_000;

/// It learns for at most this many times as long as it plays.
const MAX_LEARNING_RATIO: f64 = 2.0;

/// The weights are an average over at least this much of a generation.
const LEAST_AVERAGING: f32 = 0.2;

/// The ages in generations of the networks that come back as sparring partners.
const SPARRING_AGES: [usize; 3] = [2, 5, 10];

/// A loss is measured on this many examples for each second of the generation's play.
const TEST_EXAMPLES: f64 = 500.0;

impl Run<'_> {
    /// Only plays, with the latest weights that the first shard has saved, until `time` or the budget
    /// is spent.
    pub(crate) fn help(&mut self, time: Duration, tell: &dyn Fn(Event)) -> Result<()> {
        let deadline = Instant::now() + time;
        let mut clock = Clock::start();
        let mut goes_on = !time.is_zero();
        let was_spent = self.is_spent();
        while goes_on {
            let mut games = self.play(self.play_time().div_f64(4.0).min(left(deadline)))?;
            games.hours = clock.lap();
            let generation = self.state.generations.len();
            self.folder.add_games(generation, &games)?;
            tell(Event::Played { generation, games: games.records.len() });
            if let Some(state) = self.folder.checkpoint()? {
                self.weights = weights_of(self.game, &self.folder, &state)?;
                self.state = state;
            }
            goes_on = Instant::now() < deadline && (was_spent || !self.is_spent());
        }
        Ok(())
    }

    /// Plays for `time`, and then learns.
    pub(super) fn play_and_learn(
        &mut self,
        time: Duration,
        catch_up: CatchUp<'_>,
    ) -> Result<(Schedule, Losses)> {
        let games = self.play(time)?;
        self.folder.add_games(self.state.generations.len(), &games)?;
        let positions = self.take_in()?;
        let schedule = catch_up(&mut self.state);
        self.learn(positions, time, schedule);

        let seed = self.rng.next_u64();
        let loss = |split| -> Option<Loss> {
            let draw = self.window.drawer(split)?;
            let examples = (0..=(time.as_secs_f64() * TEST_EXAMPLES) as u64).into_par_iter();
            let examples = examples.map(|n| draw(&mut Rng::stream(seed, n))).collect();
            Some(Batch::new(examples, 0.0).loss(&self.state.learners[0].average))
        };
        Ok((schedule, [Split::HeldOut, Split::Learned].map(loss)))
    }

    /// Plays on every thread for `time`.
    fn play(&mut self, time: Duration) -> Result<Games> {
        let started = Instant::now();
        let earlier = SPARRING_AGES.iter().filter_map(|&age| self.history.get(age - 1).cloned());
        let pool = Pool {
            latest: self.weights.clone(),
            is_new: self.state.is_new,
            earlier: earlier.collect(),
        };
        let seed = self.rng.next_u64();
        let play = |thread: rayon::BroadcastContext<'_>| -> Result<_> {
            let mut rng = Rng::stream(seed, thread.index() as u64);
            let mut records = Vec::new();
            while records.is_empty() || started.elapsed() < time {
                records.extend(self.game.play(&pool, &mut rng)?);
            }
            Ok(records)
        };
        let records: Vec<_> = rayon::broadcast(play).into_iter().collect::<Result<_>>()?;
        Ok(Games { hours: 0.0, records: records.into_iter().flatten().collect() })
    }

    /// Adds the folder's new games to the window, and returns how many positions they hold.
    fn take_in(&mut self) -> Result<u64> {
        let intake = self.window.take_in(&self.folder.games()?, self.game, &self.weights)?;
        self.state.games += intake.games;
        self.state.positions += intake.positions;
        self.state.hours += intake.hours;
        self.window.trim(self.state.positions)?;
        self.state.learned_files = self.window.files().map(folder::file_name).collect();
        Ok(intake.positions)
    }

    fn learn(&mut self, new_positions: u64, play_time: Duration, schedule: Schedule) {
        let started = Instant::now();
        let Some(draw) = self.window.drawer(Split::Learned) else { return };
        let affordable = self.learning_speed * play_time.as_secs_f64() * MAX_LEARNING_RATIO;
        let Hyperparameters { reuse, averaged_generations, .. } = self.game.hyperparameters();
        let least = MIN_EXAMPLES.min(reuse as usize * self.window.count());
        let examples =
            ((new_positions as f32 * reuse) as usize).max(least).min(affordable as usize).max(1);
        let lesson = self
            .lesson(schedule, (averaged_generations * schedule.maturity()).max(LEAST_AVERAGING));
        self.state.learners[0].learn(lesson, examples, &draw, &mut self.rng);
        drop(draw);
        self.learning_speed = examples as f64 / started.elapsed().as_secs_f64();
        self.state.is_new = false;
        let former = self.publish();
        self.history.insert(0, former);
        self.history.truncate(SPARRING_AGES[2]);
    }
}
