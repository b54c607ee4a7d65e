//! The generations of a run: play, learn, and rate.

mod on_policy;
mod replay;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parlour_game_ai::network::Network;
use parlour_game_ai::self_play::{Pool, Trainee};
use parlour_game_ai::training::{Hyperparameters, Weights};
use parlour_game_core::Rng;
use web_time::Instant;

use crate::clock::Clock;
use crate::contest::Contest;
use crate::folder::{self, Checkpoint, Folder};
use crate::learning::{Learner, Lesson};
use crate::model::Model;
use crate::rating::Rating;
use crate::schedule::Schedule;
use crate::window::Window;
use crate::{Event, Generation, Loss};

/// A generation plays for this share of the run's time so far. A weak network improves quickly on
/// few games, so the first generations are short.
const PLAY_SHARE: f64 = 0.04;

/// The fewest and the most seconds for which it plays. The most is what an interruption can cost.
const PLAY_SECONDS: (f64, f64) = (0.5, 30.0);

/// A rating takes this share of the time that the generation played for.
const RATING_SHARE: f64 = 0.03;

/// The speed of play is timed for a tenth of a start, and at most this long.
const TIMING: Duration = Duration::from_secs(1);

/// On examples that were held out, and on some that were learned from.
type Losses = [Option<Loss>; 2];
/// Charges a run the time since it was last called, and says where the run then is in its budget.
type CatchUp<'a> = &'a mut dyn FnMut(&mut Checkpoint) -> Schedule;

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
                learners: weights
                    .networks()
                    .map(|network| Learner::new(Model::of(network)))
                    .collect(),
                rating: Rating::over(if is_inherited { weights.to_bytes() } else { Vec::new() }),
            })
        })?;
        let weights = weights_of(game, &folder, &state)?;
        let (history, window) = Default::default();
        Ok(Self { game, folder, state, weights, history, window, learning_speed: f64::MAX, rng })
    }

    /// Times a few games on one thread, for a start that is to take `time`.
    pub(crate) fn games_a_minute(&mut self, time: Duration) -> Result<f64> {
        let pool = Pool { latest: self.weights.clone(), is_new: false, earlier: Vec::new() };
        let (started, mut games) = (Instant::now(), 0);
        while games == 0 || started.elapsed() < TIMING.min(time / 10) {
            games += match self.game.is_on_policy() {
                true => {
                    self.game
                        .practise(&self.weights, self.weights.network(), 1, 0.0, &mut self.rng)?
                        .games
                }
                false => self.game.play(&pool, &mut self.rng)?.len() as u64,
            };
        }
        Ok(60.0 * (games * rayon::current_num_threads() as u64) as f64
            / started.elapsed().as_secs_f64())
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
        let mut catch_up = |state: &mut Checkpoint| {
            state.hours += clock.lap();
            let cores = (state.hours - hours_before) * 3600.0 / started.elapsed().as_secs_f64();
            schedule(state, left(started + time), cores)
        };
        let mut overhead = 2.0;
        loop {
            let began = Instant::now();
            // The last generation takes all that is left, and no scrap of time is left after it.
            let possible = left(started + time).div_f64(overhead);
            let is_last = possible < self.play_time().mul_f64(1.5);
            let play_time = if is_last { possible } else { self.play_time() };
            let (schedule, losses) = match self.game.is_on_policy() {
                true => self.practise(play_time, &mut catch_up)?,
                false => self.play_and_learn(play_time, &mut catch_up)?,
            };
            let generation = self.measure(play_time, schedule, losses)?;
            self.state.generations.push(generation);
            self.state.seconds += began.elapsed().as_secs_f64();
            catch_up(&mut self.state);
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
        let wanted = schedule.shapes(&self.game.shapes(&self.weights));
        let mut has_grown = false;
        for (learner, wanted) in self.state.learners.iter_mut().zip(wanted) {
            let shape = learner.average.shape_for(wanted);
            if shape != learner.average.shape() {
                *learner = Learner::new(learner.average.grown(shape, &mut self.rng));
                has_grown = true;
            }
        }
        if has_grown {
            self.publish();
        }
    }

    /// Makes the weights from the learner, and returns those that they replace.
    fn publish(&mut self) -> Weights {
        let networks = self.state.learners.iter().map(|learner| learner.average.quantized());
        let weights = self.game.with_networks(&self.weights, networks.collect());
        self.state.weights = weights.to_bytes();
        std::mem::replace(&mut self.weights, weights)
    }

    /// Trained weights would be spoiled by the short generations that suit new ones.
    fn play_time(&self) -> Duration {
        let (least, most) = PLAY_SECONDS;
        let seconds = if self.state.is_inherited { most } else { self.state.seconds * PLAY_SHARE };
        Duration::from_secs_f64(seconds.max(least).min(most))
    }

    fn lesson(&self, schedule: Schedule, averaged_lessons: f32) -> Lesson {
        let Hyperparameters { rate, decay, auxiliary_weight, .. } = self.game.hyperparameters();
        Lesson { rate: rate * schedule.learning_rate(), decay, auxiliary_weight, averaged_lessons }
    }

    /// Rates the latest weights.
    fn measure(
        &mut self,
        play_time: Duration,
        schedule: Schedule,
        [held_out, learned]: Losses,
    ) -> Result<Generation> {
        let anchor = self.game.read(&self.state.rating.anchor).ok();
        let contest = Contest { game: self.game, players: [Some(&self.weights), anchor.as_ref()] };
        let scores = contest.rate(play_time.mul_f64(RATING_SHARE), &mut self.rng)?;
        Ok(Generation {
            number: self.state.generations.len() + 1,
            games: self.state.games,
            positions: self.state.positions,
            hours: schedule.spent,
            budget: schedule.budget,
            held_out,
            learned,
            rating: self.state.rating.add(scores, &self.state.weights),
        })
    }
}

fn weights_of(game: &dyn Trainee, folder: &Folder, state: &Checkpoint) -> Result<Weights> {
    let damaged = || folder::damaged(folder.path());
    let weights = game.read(&state.weights).with_context(damaged)?;
    let fits = |(learner, network): (&Learner, &Arc<Network>)| {
        learner.model.is_shaped_like(network) && learner.average.is_shaped_like(network)
    };
    let is_whole = state.learners.len() == weights.networks().count();
    ensure!(is_whole && state.learners.iter().zip(weights.networks()).all(fits), damaged());
    Ok(weights)
}

fn left(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}
