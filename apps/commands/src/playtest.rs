//! `playtest`: is the game fair, how long does it run, and does skill matter?

use std::io::Write;

use anyhow::{Result, ensure};
use parlour_game_arena::{Match, MatchReport, Mean, Share};
use parlour_game_erased::{AnyGame, Registry};
use serde_json::{Value, json};

use crate::arena::check_size;
use crate::progress;
use crate::setup::SetupFlags;

/// The deeper thinker gets this many times the work.
const MORE_THINKING: u64 = 4;

#[derive(clap::Args)]
pub(crate) struct Playtest {
    #[command(flatten)]
    setup: SetupFlags,
    /// The games in each of the three matches
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: usize,
    /// The simulations that `mcts` runs for a move
    #[arg(long, value_name = "N", default_value_t = 100)]
    nodes: u32,
    /// How many games to play at a time [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

struct Findings {
    /// Equal players against each other.
    even: MatchReport,
    /// One thinker among random players, and one deeper thinker among thinkers.
    against_random: Share,
    more_thinking: Share,
}

impl Playtest {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let jobs = self
            .jobs
            .unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from).min(64));
        ensure!(self.nodes > 0, "--nodes is at least 1");
        let game = self.setup.load(registry, None)?.game;
        check_size(&*game, self.games, jobs)?;
        let [usual, deeper] =
            [1, MORE_THINKING].map(|times| format!("mcts:nodes={}", u64::from(self.nodes) * times));
        let progress = progress::bar(3 * self.games, "games");
        let play = |round: usize, first: &str, others: &str| -> Result<MatchReport> {
            let entrants =
                (0..game.players()).map(|seat| if seat == 0 { first } else { others }.parse());
            let mut plan = Match::new(entrants.collect::<Result<_, _>>()?, self.games);
            // Equal players with shared luck would play the same game over again.
            (plan.jobs, plan.random_opening, plan.shares_luck) = (jobs, Some(0), first != others);
            Ok(plan
                .play(&*game, &|done| progress.set_position((round * self.games + done) as u64))?)
        };
        let findings = Findings {
            even: play(0, &usual, &usual)?,
            against_random: play(1, &usual, "random")?.standings[0].share,
            more_thinking: play(2, &deeper, &usual)?.standings[0].share,
        };
        drop(progress);
        if self.json {
            Ok(writeln!(out, "{}", findings.json(&*game, &usual))?)
        } else {
            findings.write(&*game, &usual, out)
        }
    }
}

impl Findings {
    fn draws(&self) -> Share {
        Share::of(self.even.draws as f64, self.even.games)
    }

    fn json(&self, game: &dyn AnyGame, ai: &str) -> Value {
        let share =
            |share: &Share| json!({"score": share.score, "low": share.low, "high": share.high});
        let mean = |mean: &Mean| json!({"mean": mean.mean, "low": mean.low, "high": mean.high});
        json!({
            "games": self.even.games,
            "seed": game.seed().to_string(),
            "ai": ai,
            "seats": self.even.seats.iter().map(share).collect::<Value>(),
            "draws": share(&self.draws()),
            "length": mean(&self.even.length),
            "choices": mean(&self.even.choices),
            "against_random": share(&self.against_random),
            "more_thinking": share(&self.more_thinking),
        })
    }

    fn write(&self, game: &dyn AnyGame, ai: &str, out: &mut impl Write) -> Result<()> {
        let even = 1.0 / game.players() as f64;
        let verdict = |share: &Share, above, below| match share {
            _ if share.low > even => above,
            _ if share.high < even => below,
            _ => "within chance of even",
        };
        writeln!(
            out,
            "{} games of {ai} against itself, seed {}. Intervals are 95%.",
            self.even.games,
            game.seed()
        )?;
        writeln!(out, "\nIs it fair? An even share of the wins is {:.1}%.", even * 100.0)?;
        for (number, share) in (1..).zip(&self.even.seats) {
            writeln!(
                out,
                "  seat {number}: {share}, {}",
                verdict(share, "favoured", "at a disadvantage")
            )?;
        }
        writeln!(out, "  draws: {}", self.draws())?;
        writeln!(
            out,
            "\nHow long is it?\n  moves by players: {}\n  choices a move: {}",
            self.even.length, self.even.choices
        )?;
        writeln!(out, "\nDoes skill matter?")?;
        let more = format!("{MORE_THINKING} times the thinking");
        for (title, share) in
            [("thinking against random play", &self.against_random), (&more, &self.more_thinking)]
        {
            writeln!(out, "  {title}: {share}, {}", verdict(share, "it helps", "it hurts"))?;
        }
        Ok(())
    }
}
