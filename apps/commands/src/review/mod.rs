//! `review`: what each move was worth, and the mistakes.

mod folder;
mod json;
mod text;

use std::io::Write;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use parlour_game_ai::Cancel;
use parlour_game_arena::MAX_THREADS;
use parlour_game_core::{Names, PlayerId};
use parlour_game_erased::{AnyGame, Registry, Unit};
use parlour_game_runner::{Judge, Judgement, Mistake, Performance};

use crate::arena::cores;
use crate::progress;
use crate::setup::{Loaded, SetupFlags};

#[derive(clap::Args)]
pub(crate) struct Review {
    #[command(flatten)]
    setup: SetupFlags,
    /// The computer player that judges; it takes about its limit for a move, and longer for a suspect one
    #[arg(long, value_name = "SPEC", default_value = "strong:ms=100")]
    ai: String,
    /// How many games to review at a time, where --file is a folder [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// A game with the verdicts on its choices.
struct Reviewed {
    game: Box<dyn AnyGame>,
    names: Names,
    turns: Vec<Judgement>,
}

impl Review {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let jobs = self.jobs.unwrap_or_else(cores);
        ensure!((1..=MAX_THREADS).contains(&jobs), "--jobs is 1 to {MAX_THREADS}");
        if let Some(path) = self.setup.folder() {
            return folder::review(self, registry.find(self.setup.game())?, path, jobs, out);
        }
        let reviewed =
            self.judge(self.setup.load(registry, None)?, |moves| progress::bar(moves, "moves"))?;
        match self.json {
            true => Ok(writeln!(out, "{}", json::whole(&reviewed))?),
            false => Ok(text::write(&reviewed, out)?),
        }
    }

    /// `progress` makes the bar for a number of choices.
    fn judge(&self, loaded: Loaded, progress: fn(usize) -> ProgressBar) -> Result<Reviewed> {
        let game = &*loaded.game;
        let mut computer = loaded.ai(&self.ai)?.computer(game, PlayerId::FIRST)?;
        let unit = if game.turns().are_judged_whole() { Unit::Turn } else { Unit::Move };
        let plies = game.turns().choices(unit);
        let mut judge = Judge::new(&mut *computer, game, unit, &Cancel::default());
        let turns =
            progress(plies.len()).wrap_iter(plies.into_iter()).map(|ply| judge.review(game, ply));
        Ok(Reviewed {
            turns: turns.collect::<Result<_, _>>()?,
            names: loaded.details.names(),
            game: loaded.game,
        })
    }
}

impl Reviewed {
    fn mistakes(&self) -> impl Iterator<Item = &Judgement> {
        self.turns.iter().filter(|turn| mistake(turn).is_some())
    }

    /// Each player's, in a game for stakes.
    fn performances(&self) -> Option<Vec<Performance>> {
        PlayerId::all(self.game.players())
            .map(|player| Performance::of(&self.turns, player))
            .collect()
    }
}

/// Scripts know of mistakes and blunders, but not of slips.
fn mistake(turn: &Judgement) -> Option<Mistake> {
    turn.mistake().filter(|&grade| grade > Mistake::Slip)
}
