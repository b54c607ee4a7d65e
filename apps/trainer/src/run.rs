//! The steps of a training run: generate games, train on them, and gate the result.

use std::marker::PhantomData;

use anyhow::{Context, Result, ensure};
use parlour_game_core::{Rng, Setup};
use rayon::prelude::*;
use web_time::Instant;

use crate::folder::{self, Folder, read_network};
use crate::gate;
use crate::learning::{fit, loss};
use crate::model::{Model, check_sizes};
use crate::record::{Record, Sample};
use crate::self_play::{self, Pool};
use crate::settings::Settings;
use crate::trainable::Trainable;

/// The games in a file: what an interruption can cost each job.
const BATCH_GAMES: usize = 100;

/// One game in this many is held out, to tell learning from memorizing.
const HELD_OUT: usize = 50;

/// The champions of so many generations ago come back as sparring partners.
const EARLIER: [usize; 3] = [2, 5, 10];

pub(crate) struct Run<'a, G, const N: usize> {
    folder: Folder,
    settings: &'a Settings,
    game: PhantomData<G>,
}

impl<'a, G: Trainable<N>, const N: usize> Run<'a, G, N> {
    pub(crate) fn new(folder: Folder, settings: &'a Settings) -> Self {
        Self { folder, settings, game: PhantomData }
    }

    /// The latest generation. A new run starts with generation 0.
    pub(crate) fn latest(&self) -> Result<usize> {
        if let Some(latest) = self.folder.latest() {
            return Ok(latest);
        }
        let model = match &self.settings.start {
            Some(weights) => Model::of(&*read_network::<G>(weights)?),
            None => self.new_model()?,
        };
        folder::write(&self.folder.model(0), &borsh::to_vec(&model)?)?;
        folder::write(&self.folder.champion(0), &model.quantized()?.to_bytes())?;
        Ok(0)
    }

    fn new_model(&self) -> Result<Model> {
        let Settings { sums, hidden, seed, .. } = *self.settings;
        check_sizes(sums, hidden)?;
        Ok(Model::new::<G>(sums, hidden, &mut Rng::new(seed)))
    }

    /// A weak network improves quickly on few games, so its first generations are smaller.
    fn ramped_up(&self, amount: usize, generation: usize) -> usize {
        const GENERATIONS: usize = 20;
        match self.settings.start {
            Some(_) => amount,
            None => (amount * (generation + 3).min(GENERATIONS)).div_ceil(GENERATIONS),
        }
    }

    fn rng(&self, generation: usize, part: usize) -> Rng {
        Rng::stream(self.settings.seed, (generation as u64) << 32 | part as u64)
    }

    /// Plays the games that the latest generation still lacks, or this shard's part of them.
    pub(crate) fn generate(&self, (shard, shards): (usize, usize)) -> Result<()> {
        let generation = self.latest()?;
        let started = Instant::now();
        let Settings { games, simulations, .. } = *self.settings;
        let games = self.ramped_up(games, generation);
        let champion = |generation| read_network::<G>(&self.folder.champion(generation));
        let earlier = EARLIER.iter().filter_map(|&age| generation.checked_sub(age)).map(champion);
        let pool =
            Pool { champion: champion(generation)?, earlier: earlier.collect::<Result<_>>()? };
        let batches = (shard - 1..games.div_ceil(BATCH_GAMES)).step_by(shards);
        let missing: Vec<_> =
            batches.filter(|&batch| !self.folder.games(generation, batch).exists()).collect();
        let play_batch = |&batch: &usize| {
            let mut rng = self.rng(generation, batch + 1);
            let records = (0..BATCH_GAMES.min(games - batch * BATCH_GAMES))
                .map(|_| self_play::play::<G, N>(&pool, simulations, &mut rng))
                .collect::<Result<Vec<_>>>()?;
            folder::write(&self.folder.games(generation, batch), &borsh::to_vec(&records)?)?;
            Ok(records.iter().map(|record| record.steps.len()).sum::<usize>())
        };
        let moves = missing.par_iter().map(play_batch).collect::<Result<Vec<_>>>()?;
        let moves = moves.iter().sum::<usize>();
        let seconds = started.elapsed().as_secs_f32();
        eprintln!("generation {generation}: played {moves} moves in {seconds:.0} s");
        Ok(())
    }

    /// Trains the next generation on the games of the latest few.
    pub(crate) fn train(&self) -> Result<()> {
        let latest = self.latest()?;
        let started = Instant::now();
        let Settings { window, samples: count, rate, afresh, .. } = *self.settings;
        let (mut samples, mut held_out) = (Vec::<Sample<G, N>>::new(), Vec::new());
        // From an untrained start, the earlier half of the games come from much weaker networks.
        let oldest = if self.settings.start.is_some() { 0 } else { latest / 2 };
        for generation in (latest + 1).saturating_sub(window).max(oldest)..=latest {
            let mut records = Vec::new();
            for file in self.folder.all_games(generation)? {
                let replay = |bytes: &[u8]| {
                    borsh::from_slice::<Vec<Record<N>>>(bytes)?
                        .iter()
                        .map(Record::samples)
                        .collect::<Result<Vec<_>>>()
                };
                records.extend(folder::read(&file, replay)?);
            }
            held_out.extend(records.drain(..records.len() / HELD_OUT).flatten());
            samples.extend(records.into_iter().flatten());
        }
        ensure!(!samples.is_empty(), "there are no games to train on; generate some first");
        let mut model = match afresh {
            true => self.new_model()?,
            false => folder::read(&self.folder.model(latest), Model::from_bytes::<G>)?,
        };
        let before = loss(&model, &held_out);
        let count = if afresh { count } else { self.ramped_up(count, latest) };
        let network = fit(&mut model, &samples, count, rate, &mut self.rng(latest, 0))?;
        let seen = &samples[samples.len().saturating_sub(held_out.len())..];
        let after = loss(&model, &held_out);
        let seen = loss(&model, seen);
        let seconds = started.elapsed().as_secs_f32();
        eprintln!(
            "generation {}: trained on {} positions in {seconds:.0} s; held out {before} -> {after}; seen {seen}",
            latest + 1,
            samples.len()
        );
        folder::write(&self.folder.model(latest + 1), &borsh::to_vec(&model)?)?;
        folder::write(&self.folder.network(latest + 1), &network.to_bytes())
    }

    /// Whether the next generation is trained, and waits for the gate.
    pub(crate) fn has_challenger(&self) -> Result<bool> {
        Ok(self.folder.network(self.latest()? + 1).exists())
    }

    /// Lets the next generation play on unless it proves weaker than the champion.
    pub(crate) fn gate(&self) -> Result<()> {
        let latest = self.latest()?;
        let Settings { gate_games, simulations, .. } = *self.settings;
        let challenger = read_network::<G>(&self.folder.network(latest + 1))
            .context("train a generation first")?;
        let champion = read_network::<G>(&self.folder.champion(latest))?;
        let seed = self.rng(latest, 0).next_u64();
        let share = gate::score::<G, N>([&challenger, &champion], gate_games, simulations, seed)?;
        let (winner, verdict) = if share.high >= 1.0 / Setup::standard::<G>().players() as f64 {
            (challenger, "passed")
        } else {
            (champion, "failed")
        };
        eprintln!("generation {}: {verdict} the gate with {share}", latest + 1);
        folder::write(&self.folder.champion(latest + 1), &winner.to_bytes())
    }

    /// The weights of the latest champion.
    pub(crate) fn champion(&self) -> Result<Vec<u8>> {
        Ok(read_network::<G>(&self.folder.champion(self.latest()?))?.to_bytes())
    }
}
