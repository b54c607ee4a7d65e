//! One start of the trainer: run for a time, then write and measure the weights if they pass the gate.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use parlour_game_ai::self_play::{Reading, Trainee};
use parlour_game_ai::training::{Measured, Unfit, Weights};
use parlour_game_arena::{Hypothesis, Moments, thread_pool};
use parlour_game_core::Rng;
use parlour_game_store::files;
use serde::{Deserialize, Serialize};

use crate::contest::Contest;
use crate::folder::{Folder, name};
use crate::run::Run;
use crate::{Loss, Remedy, ladder};

/// A test of the gate is given up after this share of the whole run's time.
const GATE_SHARE: f64 = 0.2;

/// The fewest and the most seconds that this comes to.
const GATE_SECONDS: (f64, f64) = (120.0, 3600.0);

/// Weights that pass are measured for this share of the whole run's time.
const MEASURING_SHARE: f64 = 0.1;

/// The fewest and the most seconds that this comes to.
const MEASURING_SECONDS: (f64, f64) = (5.0, 3600.0);

/// What to train, where, and for how long.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Where the run keeps its games and its checkpoint.
    pub folder: PathBuf,
    /// The file that the game embeds.
    pub weights: PathBuf,
    /// How long to train before the gate.
    pub time: Duration,
    /// The core-hours of the whole run, over all its starts. It stops when they are spent.
    pub budget: Option<f64>,
    /// How many threads to use.
    pub jobs: usize,
    /// Whether it only plays games, for another process to learn from.
    pub is_helper: bool,
    /// Whether a new run starts from nothing, though the game has weights.
    pub is_afresh: bool,
    /// Whether it trains the main network, on which the levels depend.
    pub is_main: bool,
}

/// What has happened in a run.
#[derive(Clone, Debug)]
pub enum Event {
    /// It is about to begin.
    Understood {
        /// How the network reads a position, unless the game has an encoding of its own.
        reading: Option<Reading>,
        /// About how many games all its threads play in a minute, while they do not learn.
        games_a_minute: f64,
    },
    /// A helper has saved some games.
    Played {
        /// The generation whose weights played them.
        generation: usize,
        /// How many.
        games: usize,
    },
    /// A generation is finished.
    Learned(Generation),
    /// A test of the gate begins.
    Testing(Opponent),
    /// It has ended with these scores in pairs of games, and with no verdict if it ran out of time.
    Tested(Moments, Option<Hypothesis>),
    /// The levels and the sharpness are about to be measured, for this long at most.
    Measuring(Duration),
    /// They have been, with this many pairs of games for each step up the ladder, and then for the last level.
    Measured(Measured, Vec<usize>),
}

/// Where a run stands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Generation {
    /// Its number, from 1.
    pub number: usize,
    /// The games of the whole run.
    pub games: u64,
    /// The positions that they gave to learn from.
    pub positions: u64,
    /// The core-hours spent.
    pub hours: f64,
    /// The core-hours over which the learning rate falls.
    pub budget: f64,
    /// Elo over the player that the run began with, at equal simulations.
    pub rating: f64,
    /// On recent games that it never learns from.
    pub held_out: Option<Loss>,
    /// On those that it does. If this is far lower, it is learning them by heart.
    pub learned: Option<Loss>,
}

/// Whom new weights must beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// `strong` as it is without weights.
    Untrained,
    /// The weights that they would replace.
    Incumbent,
}

/// How a start of the trainer ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The weights are written.
    Written {
        /// Where the file's former contents are, unless it was empty or they have just been beaten.
        kept: Option<PathBuf>,
    },
    /// They are not, since they were not shown to beat this opponent.
    NotStronger(Opponent, Remedy),
    /// A helper's games are saved.
    Helped,
}

impl Plan {
    /// Trains `game`, going on from wherever an earlier run stopped.
    pub fn train(&self, game: &dyn Trainee, tell: &(dyn Fn(Event) + Sync)) -> Result<Ending> {
        ensure!(
            !(self.is_helper && game.is_on_policy()),
            "its players keep secrets, so it learns as it plays and cannot have shards; use --jobs"
        );
        let incumbent = self.incumbent(game)?;
        let folder = Folder::new(&self.folder, game.fingerprint());
        let _lock = (!self.is_helper).then(|| folder.lead()).transpose()?;
        thread_pool(self.jobs)?.install(|| {
            let mut run = Run::open(game, folder, incumbent.clone().filter(|_| !self.is_afresh))?;
            if self.is_helper {
                return run.help(self.time, tell).map(|()| Ending::Helped);
            }
            let reading = game.reading(&run.weights)?;
            if !self.time.is_zero() {
                let games_a_minute = run.games_a_minute(self.time)?;
                tell(Event::Understood { reading: reading.clone(), games_a_minute });
            }
            run.lead(self.time, self.budget, tell)?;
            let share_of_run = |share: f64, (least, most): (f64, f64)| {
                Duration::from_secs_f64((run.state.seconds * share).max(least).min(most))
            };
            let unbeaten = match run.state.is_new {
                true => Some(Opponent::Untrained),
                false => self.gate(
                    game,
                    &run.weights,
                    incumbent.as_ref(),
                    share_of_run(GATE_SHARE, GATE_SECONDS),
                    tell,
                )?,
            };
            if let Some(opponent) = unbeaten {
                let remedy = match opponent {
                    Opponent::Untrained => {
                        Remedy::against_untrained(run.state.generations.last(), reading.as_ref())
                    }
                    Opponent::Incumbent => Remedy::LongerRun,
                };
                return Ok(Ending::NotStronger(opponent, remedy));
            }
            // They are written first, so that stopping the measurement loses nothing else.
            let kept = self.write(game, &run.weights.to_bytes(), incumbent.as_ref())?;
            if self.is_main {
                self.measure(
                    game,
                    &run.weights,
                    share_of_run(MEASURING_SHARE, MEASURING_SECONDS),
                    tell,
                )?;
            }
            Ok(Ending::Written { kept })
        })
    }

    /// Measures the levels and the sharpness of the game's present weights, and trains nothing.
    pub fn measure_only(
        &self,
        game: &dyn Trainee,
        tell: &(dyn Fn(Event) + Sync),
    ) -> Result<Ending> {
        ensure!(self.is_main, "the levels go with its main network");
        let weights =
            self.incumbent(game)?.context("it has no weights that fit, so train it first")?;
        let kept =
            thread_pool(self.jobs)?.install(|| self.measure(game, &weights, self.time, tell))?;
        Ok(Ending::Written { kept })
    }

    /// Writes `weights` with what is measured of them in about `time`.
    fn measure(
        &self,
        game: &dyn Trainee,
        weights: &Weights,
        time: Duration,
        tell: &dyn Fn(Event),
    ) -> Result<Option<PathBuf>> {
        tell(Event::Measuring(time));
        let (measured, pairs) =
            ladder::measure(game, weights, time, &mut Rng::new(Rng::fresh_seed()))?;
        tell(Event::Measured(measured, pairs));
        self.write(game, &measured.before(&weights.to_bytes()), Some(weights))
    }

    /// The weights in the file or else in the game, if they fit. A file of anything else is refused
    /// now, since it is not to be replaced.
    fn incumbent(&self, game: &dyn Trainee) -> Result<Option<Weights>> {
        match game.read(&read_if_there(&self.weights)?) {
            Err(Unfit::Damaged(cause)) => {
                bail!(
                    "{} is left alone, since {cause}; empty it to train anew",
                    name(&self.weights)
                )
            }
            weights => Ok(weights.or_else(|_| game.shipped()).ok()),
        }
    }

    /// Whom `weights` are not shown to beat, if anyone.
    fn gate(
        &self,
        game: &dyn Trainee,
        weights: &Weights,
        incumbent: Option<&Weights>,
        time: Duration,
        tell: &dyn Fn(Event),
    ) -> Result<Option<Opponent>> {
        if incumbent == Some(weights) && game.read(&read_if_there(&self.weights)?).is_ok() {
            return Ok(Some(Opponent::Incumbent));
        }
        let mut rng = Rng::new(Rng::fresh_seed());
        let against_incumbent =
            incumbent.filter(|&it| it != weights).map(|it| (Opponent::Incumbent, Some(it)));
        for (opponent, other) in [(Opponent::Untrained, None)].into_iter().chain(against_incumbent)
        {
            tell(Event::Testing(opponent));
            let (pairs, verdict) =
                Contest { game, players: [Some(weights), other] }.gate(time, &mut rng)?;
            tell(Event::Tested(pairs, verdict));
            if verdict != Some(Hypothesis::H1) {
                return Ok(Some(opponent));
            }
        }
        Ok(None)
    }

    /// Writes the `file`, and says where its former contents are kept, unless those are `replaceable`.
    fn write(
        &self,
        game: &dyn Trainee,
        file: &[u8],
        replaceable: Option<&Weights>,
    ) -> Result<Option<PathBuf>> {
        // The file is read anew, since it may have changed during the run.
        let former = read_if_there(&self.weights)?;
        let is_beaten = game.read(&former).is_ok_and(|former| Some(&former) == replaceable);
        let kept = (!former.is_empty() && !is_beaten).then(|| self.keep(&former)).transpose()?;
        files::make_folder_for(&self.weights)?;
        files::write(&self.weights, file)?;
        Ok(kept)
    }

    /// Writes `former` beside the file of weights, under the first free name such as `weights.bin.1`.
    fn keep(&self, former: &[u8]) -> Result<PathBuf> {
        let mut names = (1..u32::MAX).map(|n| self.weights.with_added_extension(n.to_string()));
        let path =
            names.find(|path| path.symlink_metadata().is_err()).context("no name is free")?;
        files::write(&path, former)?;
        Ok(path)
    }
}

fn read_if_there(path: &Path) -> Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        bytes => bytes.with_context(|| format!("cannot read {}", name(path))),
    }
}
