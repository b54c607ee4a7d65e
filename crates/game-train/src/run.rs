//! The generations of a run: play, learn, and rate.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parlour_game_ai::self_play::{Pool, Trainee};
use parlour_game_ai::training::{Hyperparameters, Weights};
use parlour_game_core::Rng;
use rayon::prelude::*;
use web_time::Instant;

use crate::batch::Batch;
use crate::clock::Clock;
use crate::contest::Contest;
use crate::folder::{self, Checkpoint, Folder, Games};
use crate::learning::{Learner, Lesson};
use crate::model::Model;
use crate::rating::Rating;
use crate::schedule::Schedule;
use crate::window::{Split, Window};
use crate::{Event, Generation, Loss};

/// A generation plays for this share of the run's time so far. A weak network improves quickly on
/// few games, so the first generations are short.
const PLAY_SHARE: f64 = 0.04;

/// The fewest and the most seconds for which it plays. The most is what an interruption can cost.
const PLAY_SECONDS: (f64, f64) = (0.5, 30.0);

/// A generation learns from at least this many examples, since a few steps would achieve nothing.
const MIN_EXAMPLES: usize = 40_000;

/// It learns for at most this many times as long as it plays.
const MAX_LEARNING_RATIO: f64 = 2.0;

/// The weights are an average over at least this much of a generation.
const LEAST_AVERAGING: f32 = 0.2;

/// A rating takes this share of the time that the generation played for.
const RATING_SHARE: f64 = 0.03;

/// The ages in generations of the networks that come back as sparring partners.
const SPARRING_AGES: [usize; 3] = [2, 5, 10];

/// A loss is measured on this many examples for each second of the generation's play.
const TEST_EXAMPLES: f64 = 500.0;

pub(crate) struct Run<'a> {
    game: &'a dyn Trainee,
    folder: Folder,
    pub(crate) state: Checkpoint,
    pub(crate) weights: Weights,
    /// The weights of this start's earlier generations, newest first.
    history: Vec<Weights>,
    window: Window,
    /// Examples learned in a second, as last measured.
    learning_speed: f64,
    rng: Rng,
}

impl<'a> Run<'a> {
    /// Goes on with the run in `folder`, or begins one from `start` or else from nothing.
    pub(crate) fn open(
        game: &'a dyn Trainee,
        folder: Folder,
        start: Option<Weights>,
    ) -> Result<Self> {
        let mut rng = Rng::new(Rng::fresh_seed());
        let state = folder.begin(|| {
            let is_inherited = start.is_some();
            let random = |shape, rng: &mut Rng| Model::new(shape, rng).quantized();
            let weights = start.map_or_else(|| game.new_weights(&mut rng, &random), Ok)?;
            Ok(Checkpoint {
                generations: Vec::new(),
                budget: 0.0,
                is_inherited,
                seconds: 0.0,
                hours: 0.0,
                games: 0,
                positions: 0,
                learned_files: Vec::new(),
                is_new: !is_inherited,
                weights: weights.to_bytes(),
                learner: Learner::new(Model::of(weights.network())),
                rating: Rating::over(if is_inherited { weights.to_bytes() } else { Vec::new() }),
            })
        })?;
        let weights = weights_of(game, &folder, &state)?;
        let (history, window) = Default::default();
        Ok(Self { game, folder, state, weights, history, window, learning_speed: f64::MAX, rng })
    }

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

    fn is_spent(&self) -> bool {
        self.state.budget > 0.0 && self.state.hours >= self.state.budget
    }

    /// Plays and learns for about `time`, or until a `budget` of core-hours is spent. Without one, the
    /// budget is stretched as far as that time needs. Any time at all makes a generation.
    pub(crate) fn lead(
        &mut self,
        time: Duration,
        budget: Option<f64>,
        tell: &dyn Fn(Event),
    ) -> Result<()> {
        self.state.budget = budget.unwrap_or(self.state.budget);
        let is_spent = |run: &Self| budget.is_some() && run.is_spent();
        if time.is_zero() || is_spent(self) {
            return Ok(());
        }
        let schedule = |state: &Checkpoint, left: Duration, cores: f64| {
            let needed = state.hours + left.as_secs_f64() / 3600.0 * cores;
            let budget = budget.unwrap_or(state.budget.max(needed));
            Schedule { spent: state.hours, budget, is_inherited: state.is_inherited }
        };
        self.grow(schedule(&self.state, time, rayon::current_num_threads() as f64));
        // The files that no generation has learned from are left to count as new.
        let mut learned = self.folder.games()?;
        learned.retain(|file| self.state.learned_files.contains(&folder::file_name(file)));
        self.window.take_in(&learned, self.game, &self.weights)?;

        let mut clock = Clock::start();
        let started = Instant::now();
        let hours_before = self.state.hours;
        let mut overhead = 2.0;
        loop {
            let began = Instant::now();
            // The last generation takes all that is left, and no scrap of time is left after it.
            let possible = left(started + time).div_f64(overhead);
            let is_last = possible < self.play_time().mul_f64(1.5);
            let play_time = if is_last { possible } else { self.play_time() };
            let games = self.play(play_time)?;
            self.folder.add_games(self.state.generations.len(), &games)?;
            let positions = self.take_in()?;
            self.state.hours += clock.lap();
            let cores =
                (self.state.hours - hours_before) * 3600.0 / started.elapsed().as_secs_f64();
            let schedule = schedule(&self.state, left(started + time), cores);
            self.learn(positions, play_time, schedule);
            let generation = self.measure(play_time, schedule)?;
            self.state.generations.push(generation);
            self.state.seconds += began.elapsed().as_secs_f64();
            self.state.hours += clock.lap();
            self.folder.save(&self.state)?;
            self.folder.draw_curves(&self.state.generations)?;
            tell(Event::Learned(generation));
            if is_last || started.elapsed() >= time || is_spent(self) {
                return Ok(());
            }
            overhead = began.elapsed().div_duration_f64(play_time);
        }
    }

    /// Makes the network as large as its budget, and the game's inputs and outputs, call for. It plays
    /// as before.
    fn grow(&mut self, schedule: Schedule) {
        let average = &self.state.learner.average;
        let grown = average.grown(schedule.shape(self.game.shape(&self.weights)), &mut self.rng);
        if grown.shape() != average.shape() {
            self.state.learner = Learner::new(grown);
            self.publish();
        }
    }

    /// Makes the weights from the learner, and returns those that they replace.
    fn publish(&mut self) -> Weights {
        let weights = self.game.with_network(&self.weights, self.state.learner.average.quantized());
        self.state.weights = weights.to_bytes();
        std::mem::replace(&mut self.weights, weights)
    }

    /// Trained weights would be spoiled by the short generations that suit new ones.
    fn play_time(&self) -> Duration {
        let (least, most) = PLAY_SECONDS;
        let seconds = if self.state.is_inherited { most } else { self.state.seconds * PLAY_SHARE };
        Duration::from_secs_f64(seconds.max(least).min(most))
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
        let Hyperparameters { rate, decay, reuse, averaged_generations, auxiliary_weight, .. } =
            self.game.hyperparameters();
        let least = MIN_EXAMPLES.min(reuse as usize * self.window.count());
        let examples =
            ((new_positions as f32 * reuse) as usize).max(least).min(affordable as usize).max(1);
        let lesson = Lesson {
            draw: &draw,
            examples,
            rate: rate * schedule.learning_rate(),
            decay,
            auxiliary_weight,
            averaged_lessons: (averaged_generations * schedule.maturity()).max(LEAST_AVERAGING),
        };
        self.state.learner.learn(lesson, &mut self.rng);
        drop(draw);
        self.learning_speed = examples as f64 / started.elapsed().as_secs_f64();
        self.state.is_new = false;
        let former = self.publish();
        self.history.insert(0, former);
        self.history.truncate(SPARRING_AGES[2]);
    }

    /// Rates the latest weights, and takes their losses.
    fn measure(&mut self, play_time: Duration, schedule: Schedule) -> Result<Generation> {
        let anchor = self.game.read(&self.state.rating.anchor).ok();
        let contest = Contest { game: self.game, players: [Some(&self.weights), anchor.as_ref()] };
        let scores = contest.rate(play_time.mul_f64(RATING_SHARE), &mut self.rng)?;
        let seed = self.rng.next_u64();
        let loss = |split| -> Option<Loss> {
            let draw = self.window.drawer(split)?;
            let examples = (0..=(play_time.as_secs_f64() * TEST_EXAMPLES) as u64).into_par_iter();
            let examples = examples.map(|n| draw(&mut Rng::stream(seed, n))).collect();
            Some(Batch::new(examples, 0.0).loss(&self.state.learner.average))
        };
        Ok(Generation {
            number: self.state.generations.len() + 1,
            games: self.state.games,
            positions: self.state.positions,
            hours: schedule.spent,
            budget: schedule.budget,
            held_out: loss(Split::HeldOut),
            learned: loss(Split::Learned),
            rating: self.state.rating.add(scores, &self.state.weights),
        })
    }
}

fn weights_of(game: &dyn Trainee, folder: &Folder, state: &Checkpoint) -> Result<Weights> {
    let damaged = || folder::damaged(folder.path());
    let weights = game.read(&state.weights).with_context(damaged)?;
    let models = [&state.learner.model, &state.learner.average];
    ensure!(models.iter().all(|model| model.is_shaped_like(weights.network())), damaged());
    Ok(weights)
}

fn left(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}
