//! `calibrate`: do the chances that a computer player states come true?

use std::io::Write;

use anyhow::{Result, ensure};
use parlour_game_ai::Cancel;
use parlour_game_ai::self_play::Forecasts;
use parlour_game_arena::{
    AiSpec, Cutoff, Tenth, best_sharpness, by_tenth, needs_opening, open_at_random, thread_pool,
};
use parlour_game_core::text::count;
use parlour_game_core::{PerPlayer, PlayerId, Rng};
use parlour_game_erased::{AnyGame, Registry};
use rayon::prelude::*;

use crate::arena::{check_size, cores};
use crate::progress;
use crate::setup::SetupFlags;

/// Every stated chance is kept until the end.
const MAX_GAMES: usize = 20_000;

/// A random opening has a move for each player, and at least this number. Two would allow too few games.
const MIN_OPENING: usize = 4;

#[derive(clap::Args)]
pub(crate) struct Calibrate {
    #[command(flatten)]
    setup: SetupFlags,
    /// The computer player in every seat
    #[arg(long, value_name = "SPEC", default_value = "strong:nodes=1000")]
    ai: String,
    /// How many games it plays
    #[arg(long, value_name = "N", default_value_t = 400)]
    games: usize,
    /// How many games to play at a time [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<usize>,
}

impl Calibrate {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let jobs = self.jobs.unwrap_or_else(cores);
        let loaded = self.setup.load(registry, None)?;
        let (ai, start) = (loaded.ai(&self.ai)?, &*loaded.game);
        ensure!((1..=MAX_GAMES).contains(&self.games), "--games is 1 to {MAX_GAMES}");
        check_size(start, self.games, jobs)?;
        let progress = progress::bar(self.games, "games");
        let play = |number| {
            let mut game = start.duplicate();
            let mut luck = Rng::stream(start.seed(), number as u64);
            game.reseed(luck.next_u64());
            if needs_opening(start) {
                open_at_random(&mut *game, start.players().max(MIN_OPENING), &mut luck);
            }
            forecasts(&mut *game, &ai).inspect(|_| progress.inc(1))
        };
        let games: Vec<Option<_>> = thread_pool(jobs)?
            .install(|| (0..self.games).into_par_iter().map(play).collect::<Result<_>>())?;
        drop(progress);
        let games = Vec::from_iter(games.into_iter().flatten());
        ensure!(!games.is_empty(), "every game was broken off for want of an end");
        let tenths = by_tenth(&games);
        ensure!(!tenths.is_empty(), "{ai} states no chances of winning in this game");
        writeln!(
            out,
            "{} games of {ai} against itself, seed {}. Intervals are 95%.",
            self.games,
            start.seed()
        )?;
        if let left_out @ 1.. = self.games - games.len() {
            writeln!(
                out,
                "Broken off for want of an end, and left out: {}.",
                count(left_out, "game")
            )?;
        }
        writeln!(out, "\n{:>9} {:>9} {:>7} {:>10}", "tenth", "chances", "stated", "came true")?;
        for (index, Tenth { count, stated, won, margin }) in tenths {
            let range = format!("{} to {}", 10 * index, 10 * index + 10);
            let [stated, won, margin] = [stated, won, margin].map(|share| 100.0 * share);
            writeln!(out, "{range:>9} {count:>9} {stated:>6.1}% {won:>9.1}% ± {margin:.1}")?;
        }
        let factor = best_sharpness(&games);
        Ok(writeln!(out, "\nThe best fit is {factor:.2} times the present sharpness.")?)
    }
}

/// Plays `game` to its end with `ai` in every seat. One that is broken off tells nothing.
fn forecasts(game: &mut dyn AnyGame, ai: &AiSpec) -> Result<Option<Forecasts>> {
    let seated = PlayerId::all(game.players()).map(|seat| ai.computer(game, seat));
    let mut computers = seated.collect::<Result<Vec<_>, _>>()?;
    let sides = game.sides();
    let by_side = |totals: PerPlayer<f32>| -> Vec<f32> {
        sides.iter().filter_map(|side| Some(totals[side.iter().next()?])).collect()
    };
    let mut stated = Vec::new();
    let mut cutoff = Cutoff::default();
    while let Some(mover) = cutoff.next_mover(game) {
        let choice = computers[mover.index()].choose(game, &Cancel::default())?;
        stated.extend(choice.chances.map(by_side));
        game.play(&choice.mv)?;
    }
    Ok(game.outcome().map(|it| Forecasts { stated, result: by_side(sides.totals(&it.payoffs())) }))
}
