//! The generations of a run: play, learn, and rate.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parlour_game_ai::self_play::{Pool, Trainee};
use parlour_game_ai::training::{Hyperparameters, Weights};
use parlour_game_core::Rng;
use web_time::Instant;

use crate::batch::Batch;
use crate::contest::Contest;
use crate::folder::{self, Checkpoint, Folder};
use crate::form::Form;
use crate::learning::Lesson;
use crate::model::Model;
use crate::window::{Intake, Window};
use crate::{Event, Generation};

/// A generation plays for this share of the run's time so far. A weak network improves quickly on
/// few games, so the first generations are short.
const PLAY_SHARE: f64 = 0.04;

/// The fewest and the most seconds for which it plays. The most is what an interruption can cost.
const PLAY_SECONDS: (f64, f64) = (0.5, 30.0);

/// A generation learns from at least this many examples, since a few steps would achieve nothing.
const MIN_EXAMPLES: usize = 40_000;

/// It learns for at most this many times as long as it plays.
const MAX_LEARNING_RATIO: f64 = 2.0;

/// The highest learning rate of a generation.
const RATE: f32 = 0.003;

/// A rating takes this share of the time that the generation played for.
const RATING_SHARE: f64 = 0.1;

/// The score against the anchor of the rating, and the games, by which weights become the anchor.
/// Beyond that a score says little.
const NEW_ANCHOR: (f64, f64) = (0.75, 30.0);

/// The ages in generations of the networks that come back as sparring partners.
const SPARRING_AGES: [usize; 3] = [2, 5, 10];

/// The new examples on which the loss is measured before they are learned.
const TEST_EXAMPLES: usize = 2000;

pub(crate) struct Run<'a> {
    game: &'a dyn Trainee,
    folder: Folder,
    state: Checkpoint,
    pub(crate) weights: Weights,
    /// The weights of this start's earlier generations, newest first.
    history: Vec<Weights>,
    window: Window,
    form: Form,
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
            let is_new = start.is_none();
            let random = |shape, rng: &mut Rng| Model::new(shape, rng).quantized();
            let weights = start.map_or_else(|| game.new_weights(&mut rng, &random), Ok)?;
            let model = Model::of(weights.network());
            // Trained weights would be spoiled by the short generations that suit new ones.
            let seconds = if is_new { 0.0 } else { PLAY_SECONDS.1 / PLAY_SHARE };
            let weights = weights.to_bytes();
            Ok(Checkpoint {
                generation: 0,
                seconds,
                games: 0,
                positions: 0,
                is_new,
                weights,
                average: model.clone(),
                model,
                anchor: None,
                learned_files: Vec::new(),
            })
        })?;
        let weights = weights_of(game, &folder, &state)?;
        let (history, window, form) = Default::default();
        Ok(Self {
            game,
            folder,
            state,
            weights,
            history,
            window,
            form,
            learning_speed: f64::MAX,
            rng,
        })
    }

    /// Only plays, with the latest weights that the first shard has saved.
    pub(crate) fn help(&mut self, time: Duration, tell: &dyn Fn(Event)) -> Result<()> {
        let deadline = Instant::now() + time;
        let mut goes_on = !time.is_zero();
        while goes_on {
            let games = self.play(self.play_time().div_f64(4.0).min(left(deadline)))?;
            tell(Event::Played { generation: self.state.generation, games });
            if let Some(state) = self.folder.checkpoint()? {
                self.weights = weights_of(self.game, &self.folder, &state)?;
                self.state = state;
            }
            goes_on = Instant::now() < deadline;
        }
        Ok(())
    }

    /// Plays and learns for about `time`. Any time at all makes a generation.
    pub(crate) fn lead(&mut self, time: Duration, tell: &dyn Fn(Event)) -> Result<()> {
        // The files that no generation has learned from are left to count as new.
        let mut learned = self.folder.games()?;
        learned.retain(|file| self.state.learned_files.contains(&folder::file_name(file)));
        self.window.take_in(&learned, self.game, &self.weights)?;
        let mut overhead = 2.0;
        let deadline = Instant::now() + time;
        let mut goes_on = !time.is_zero();
        while goes_on {
            let started = Instant::now();
            // The last generation takes all that is left, and no scrap of time is left after it.
            let possible = left(deadline).div_f64(overhead);
            let is_last = possible < self.play_time().mul_f64(1.5);
            let time = if is_last { possible } else { self.play_time() };
            self.play(time)?;
            let intake = self.window.take_in(&self.folder.games()?, self.game, &self.weights)?;
            self.state.games += intake.games;
            self.state.positions += intake.positions;
            self.window.trim(self.state.positions)?;
            self.state.learned_files = self.window.files().map(folder::file_name).collect();
            let losses = self.learn(&intake, time);
            let rating = self.rate(time.mul_f64(RATING_SHARE))?;
            self.state.generation += 1;
            self.state.seconds += started.elapsed().as_secs_f64();
            self.folder.save(&self.state)?;
            let Checkpoint { generation, games, .. } = self.state;
            tell(Event::Learned(Generation { number: generation, games, rating, losses }));
            goes_on = !is_last && Instant::now() < deadline;
            overhead = started.elapsed().div_duration_f64(time);
        }
        Ok(())
    }

    pub(crate) fn has_learned(&self) -> bool {
        !self.state.is_new
    }

    fn play_time(&self) -> Duration {
        let seconds = self.state.seconds.max(0.0) * PLAY_SHARE;
        Duration::from_secs_f64(seconds.clamp(PLAY_SECONDS.0, PLAY_SECONDS.1))
    }

    /// Plays on every thread for `time`, and returns how many games it saved.
    fn play(&mut self, time: Duration) -> Result<usize> {
        let started = Instant::now();
        let earlier = SPARRING_AGES.iter().filter_map(|&age| self.history.get(age - 1).cloned());
        let pool = Pool {
            latest: self.weights.clone(),
            is_new: self.state.is_new,
            earlier: earlier.collect(),
        };
        let seed = self.rng.next_u64();
        let play = |thread: rayon::BroadcastContext<'_>| -> Result<usize> {
            let mut rng = Rng::stream(seed, thread.index() as u64);
            let mut records = Vec::new();
            while records.is_empty() || started.elapsed() < time {
                records.push(self.game.play(&pool, &mut rng)?);
            }
            self.folder.add_games(self.state.generation, &records).map(|()| records.len())
        };
        rayon::broadcast(play).into_iter().sum()
    }

    /// Returns the losses on the new games before it learned from them, if they held any positions.
    fn learn(&mut self, new: &Intake, play_time: Duration) -> Option<[f32; 2]> {
        let started = Instant::now();
        let draw_new = self.window.drawer(|file| new.files.contains(file))?;
        let unseen = Batch::new((0..TEST_EXAMPLES).map(|_| draw_new(&mut self.rng)).collect());
        let loss = unseen.loss(&self.state.average);
        let affordable = self.learning_speed * play_time.as_secs_f64() * MAX_LEARNING_RATIO;
        let Hyperparameters { rate, decay, reuse, averaged_generations, .. } =
            self.game.hyperparameters();
        let least = MIN_EXAMPLES.min(reuse as usize * self.window.count());
        let examples =
            ((new.positions as f32 * reuse) as usize).max(least).min(affordable as usize).max(1);
        let draw = &self.window.drawer(|_| true)?;
        let lesson = Lesson { draw, examples, rate: RATE * rate, decay };
        lesson.teach(&mut self.state.model, &mut self.rng);
        // A young network improves too quickly to gain from its past.
        let maturity = (self.play_time().as_secs_f64() / PLAY_SECONDS.1) as f32;
        let share = 1.0 / (averaged_generations * maturity).max(1.0);
        self.state.average.approach(&self.state.model, share);
        let weights =
            self.weights.with_network(lesson.quantize(&self.state.average, &mut self.rng));
        self.learning_speed = examples as f64 / started.elapsed().as_secs_f64();
        self.state.weights = weights.to_bytes();
        self.state.is_new = false;
        self.history.insert(0, std::mem::replace(&mut self.weights, weights));
        self.history.truncate(SPARRING_AGES[2]);
        Some([loss.value, loss.policy])
    }

    fn rate(&mut self, time: Duration) -> Result<f64> {
        let anchor = self.state.anchor.as_ref();
        let weights = anchor.and_then(|(file, _)| self.game.read(file).ok());
        let contest = Contest { game: self.game, players: [Some(&self.weights), weights.as_ref()] };
        self.form.add(contest.rate(time, &mut self.rng)?);
        let rating = anchor.map_or(0.0, |&(_, rating)| rating) + self.form.elo();
        if self.form.score() >= NEW_ANCHOR.0 && self.form.games() >= NEW_ANCHOR.1 {
            self.form = Form::default();
            self.state.anchor = Some((self.state.weights.clone(), rating));
        }
        Ok(rating)
    }
}

fn weights_of(game: &dyn Trainee, folder: &Folder, state: &Checkpoint) -> Result<Weights> {
    let damaged = || folder::damaged(folder.path());
    let weights = game.read(&state.weights).with_context(damaged)?;
    let models = [&state.model, &state.average];
    ensure!(models.iter().all(|model| model.is_shaped_like(weights.network())), damaged());
    Ok(weights)
}

fn left(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}
