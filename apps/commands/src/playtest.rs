//! `playtest`: is the game fair, how long does it run, and does skill matter?

use std::io::Write;

use anyhow::{Result, ensure};
use parlour_game_arena::{Match, MatchReport, Mean, Share, Team};
use parlour_game_core::PlayerId;
use parlour_game_erased::{AnyGame, Registry, Ring};
use parlour_game_runner::seating::seats_in_words;
use serde_json::{Value, json};

use crate::arena::{check_size, write_caveats};
use crate::progress;
use crate::setup::SetupFlags;

/// The deeper thinker gets this many times the work.
const MORE_THINKING: u64 = 4;

#[derive(clap::Args)]
pub(crate) struct Playtest {
    #[command(flatten)]
    setup: SetupFlags,
    /// The games in each match
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: usize,
    /// The simulations for a move, of `mcts` or, with no opponent, of `strong`
    #[arg(long, value_name = "N", default_value_t = 100)]
    nodes: u32,
    /// How many games to play at a time [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// With opponents, one team of the first match's players meets random players, and one team of
/// deeper thinkers meets the usual ones. With none, each kind plays by itself.
struct Findings {
    /// Equal players.
    even: MatchReport,
    with_random: MatchReport,
    with_deeper: MatchReport,
    /// One team of `strong` meets the usual players, with as many simulations.
    with_strong: Option<MatchReport>,
}

impl Playtest {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let jobs = self
            .jobs
            .unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from).min(64));
        ensure!(self.nodes > 0, "--nodes is at least 1");
        let game = self.setup.load(registry, None)?.game;
        check_size(&*game, self.games, jobs)?;
        let is_alone = game.sides().count() == 1;
        // `mcts` sees only wins, which a solitaire may have too few of.
        let ai = if is_alone { "strong" } else { "mcts" };
        let team = Ring::new(game.sides()).teams().members(PlayerId::FIRST);
        let [usual, deeper] =
            [1, MORE_THINKING].map(|times| format!("{ai}:nodes={}", u64::from(self.nodes) * times));
        let progress = progress::bar(if is_alone { 3 } else { 4 } * self.games, "games");
        let play = |round: usize, first: &str, others: &str| -> Result<MatchReport> {
            let entrants = PlayerId::all(game.players())
                .map(|seat| if team.contains(seat) { first } else { others }.parse());
            let mut plan = Match::new(entrants.collect::<Result<_, _>>()?, self.games);
            // Equal players with shared luck would play the same game over again.
            (plan.jobs, plan.random_opening, plan.shares_luck) =
                (jobs, Some(0), first != others && !is_alone);
            Ok(plan
                .play(&*game, &|done| progress.set_position((round * self.games + done) as u64))?)
        };
        let findings = Findings {
            even: play(0, &usual, &usual)?,
            with_random: play(1, if is_alone { "random" } else { &usual }, "random")?,
            with_deeper: play(2, &deeper, &usual)?,
            with_strong: (!is_alone)
                .then(|| play(3, &format!("strong:nodes={}", self.nodes), &usual))
                .transpose()?,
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
        let seat = |seat| self.even.sides.iter().find(|side| side.members.contains(seat));
        let thinker = if game.sides().count() == 1 { &self.even } else { &self.with_random };
        let scores = self.even.score.map(|_| {
            let [random, usual, deeper] = self.by_thinking().map(|it| it.score.as_ref().map(mean));
            json!({"random": random, "thinking": usual, "more_thinking": deeper})
        });
        json!({
            "games": self.even.games,
            "seed": game.seed().to_string(),
            "ai": ai,
            "seats": PlayerId::all(game.players()).filter_map(seat).map(|it| share(&it.share)).collect::<Value>(),
            "draws": share(&self.draws()),
            "length": mean(&self.even.length),
            "choices": mean(&self.even.choices),
            "against_random": share(&thinker.teams[0].share),
            "more_thinking": share(&self.with_deeper.teams[0].share),
            "strong_against_mcts": self.with_strong.as_ref().map(|it| share(&it.teams[0].share)),
            "broken_off": self.even.broken_off,
            "repeats": self.even.repeats,
            "final_scores": scores,
        })
    }

    fn by_thinking(&self) -> [&MatchReport; 3] {
        [&self.with_random, &self.even, &self.with_deeper]
    }

    fn write(&self, game: &dyn AnyGame, ai: &str, out: &mut impl Write) -> Result<()> {
        let MatchReport { games, length, choices, .. } = &self.even;
        let is_alone = game.sides().count() == 1;
        let company = if is_alone { "" } else { " against itself" };
        writeln!(out, "{games} games of {ai}{company}, seed {}. Intervals are 95%.", game.seed())?;
        write_caveats(&self.even, out)?;
        if !is_alone {
            self.write_fairness(out)?;
        }
        writeln!(
            out,
            "\nHow long is it?\n  moves by players: {length}\n  choices a move: {choices}"
        )?;
        writeln!(out, "\nDoes skill matter?")?;
        let more = format!("{MORE_THINKING} times the thinking");
        if is_alone {
            return self.write_results_alone(["random play", "thinking", &more], out);
        }
        for (title, report) in
            [("thinking against random play", &self.with_random), (&more, &self.with_deeper)]
        {
            let share = report.teams[0].share;
            let even = 1.0 / report.teams.len() as f64;
            writeln!(out, "  {title}: {share}, {}", verdict(share, even, "it helps", "it hurts"))?;
        }
        if let Some(report) = &self.with_strong {
            let share = report.teams[0].share;
            let verdict =
                verdict(share, 1.0 / report.teams.len() as f64, "it is better", "it is worse");
            writeln!(
                out,
                "\nIs strong better than plain mcts?\n  with as many simulations: {share}, {verdict}"
            )?;
        }
        Ok(())
    }

    fn write_fairness(&self, out: &mut impl Write) -> Result<()> {
        let even = 1.0 / self.even.sides.len() as f64;
        writeln!(out, "\nIs it fair? An even share of the wins is {:.1}%.", even * 100.0)?;
        for &Team { members, share } in &self.even.sides {
            let verdict = verdict(share, even, "favoured", "at a disadvantage");
            writeln!(out, "  {}: {share}, {verdict}", seats_in_words(members))?;
        }
        Ok(writeln!(out, "  draws: {}", self.draws())?)
    }

    /// Each kind of player is judged beside the one before, by its score or else by its wins.
    fn write_results_alone(&self, titles: [&str; 3], out: &mut impl Write) -> Result<()> {
        let mut before: Option<(f64, f64)> = None;
        for (title, report) in titles.into_iter().zip(self.by_thinking()) {
            let wins = report.teams[0].share;
            let (low, high) = report.score.map_or((wins.low, wins.high), |it| (it.low, it.high));
            let verdict = match before.replace((low, high)) {
                None => "",
                Some((_, earlier_high)) if low > earlier_high => ", it helps",
                Some((earlier_low, _)) if high < earlier_low => ", it hurts",
                Some(_) => ", no clear difference",
            };
            let score = report.score.map_or(String::new(), |score| format!(", scores {score}"));
            writeln!(out, "  {title}: wins {wins}{score}{verdict}")?;
        }
        Ok(())
    }
}

fn verdict(share: Share, even: f64, above: &'static str, below: &'static str) -> &'static str {
    match share {
        _ if share.low > even => above,
        _ if share.high < even => below,
        _ => "within chance of even",
    }
}
