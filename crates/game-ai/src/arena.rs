//! Matches: seats rotate over shared openings and shared luck.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use parlour_game_core::clock::Stopwatch;
use parlour_game_core::{Actor, Game, Outcome, PlayerId, Rng, Timeline};

use crate::{AiSpec, Ais, Bot, Cancel, Failure, Mean, Share, SpecError};

/// A game is drawn after this many moves by players.
const MAX_PLAYER_MOVES: usize = 1000;

/// A move overruns when it takes twice its time and this much more. The slack is for
/// a machine that is busy with something else.
const OVERRUN_SLACK: Duration = Duration::from_millis(500);

/// The games that a computer player lost other than by play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Faults {
    /// It panicked.
    pub crashes: usize,
    /// It chose a move that is not legal.
    pub illegal_moves: usize,
    /// It thought for far too long.
    pub overruns: usize,
}

#[derive(Clone, Copy)]
enum Fault {
    Crash,
    IllegalMove,
    Overrun,
}

/// How one computer player did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Its share of the wins.
    pub share: Share,
    /// The games that it forfeited.
    pub faults: Faults,
}

/// The result of a [`Match`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchReport {
    /// How many games were played.
    pub games: usize,
    /// How many had no winner.
    pub draws: usize,
    /// How each computer player did, in the order given.
    pub standings: Vec<Standing>,
    /// Each seat's share of the wins.
    pub seats: Vec<Share>,
    /// How many moves the players made in a game.
    pub length: Mean,
    /// How many legal moves a player had to choose from, averaged over each game.
    pub choices: Mean,
}

/// A match to play. It goes in rounds of as many games as there are players; within a round
/// the opening and the luck stay the same, and each entrant takes each seat once.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// # use parlour_game_ai::*;
/// let game = Timeline::<Nim>::new(Setup::standard::<Nim>(), 0);
/// let plan = Match::new(vec!["mcts:nodes=200".parse()?, "random".parse()?], 20);
/// let report = plan.play(&Ais::default(), &game, &|_| {})?;
/// assert!(report.standings[0].share.score > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// One computer player for each seat.
    pub entrants: Vec<AiSpec>,
    /// How many games to play.
    pub games: usize,
    /// How many to play at a time.
    pub jobs: usize,
    /// How many random moves open each round. By default there is one for each player where
    /// neither chance nor given moves begin the game, since its games could all be the same.
    pub random_opening: Option<usize>,
    /// Whether the games of a round share their opening and luck, as they do by default.
    pub shares_luck: bool,
}

struct Played {
    outcome: Outcome,
    fault: Option<(PlayerId, Fault)>,
    /// The moves by players, and the legal moves summed over them.
    moves: usize,
    choices: usize,
}

impl Match {
    /// `games` between `entrants`, one at a time.
    pub fn new(entrants: Vec<AiSpec>, games: usize) -> Self {
        Self { entrants, games, jobs: 1, random_opening: None, shares_luck: true }
    }

    /// Plays the match from `start`, whose seed decides all luck. `progress` is told how many
    /// games are finished.
    pub fn play<G: Game>(
        &self,
        ais: &Ais<G>,
        start: &Timeline<G>,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<MatchReport, SpecError> {
        let players = start.setup().players();
        if self.entrants.len() != players {
            let given: Vec<String> = self.entrants.iter().map(AiSpec::to_string).collect();
            let reason = format!("{players} players need {players} AIs, not {}", given.len());
            return Err(SpecError::new(given.join(" "), reason));
        }
        let next = AtomicUsize::new(0);
        let finished = Mutex::new(Vec::new());
        let work = || loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= self.games {
                return Ok(());
            }
            let played = self.play_game(ais, start, number)?;
            let mut finished = finished.lock().expect("no worker panics while it holds the lock");
            finished.push((number, played));
            progress(finished.len());
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..self.jobs.max(1)).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| {
                worker.join().unwrap_or_else(|crash| std::panic::resume_unwind(crash))
            })
        })?;
        let mut finished = finished.into_inner().expect("the workers have ended");
        // The order of a sum changes its last digits.
        finished.sort_by_key(|&(number, _)| number);
        Ok(self.report(&finished))
    }

    fn entrant_at(&self, seat: PlayerId, number: usize) -> usize {
        (seat.index() + number) % self.entrants.len()
    }

    fn play_game<G: Game>(
        &self,
        ais: &Ais<G>,
        start: &Timeline<G>,
        number: usize,
    ) -> Result<Played, SpecError> {
        let players = self.entrants.len();
        let round = if self.shares_luck { number / players } else { number };
        let mut round = Rng::stream(start.seed(), round as u64);
        let mut game = start.clone();
        game.reseed(round.next_u64());
        let is_varied = start.ply() > 0 || start.actor() == Actor::Chance;
        let usual_opening = if is_varied { 0 } else { players };
        open_at_random(&mut game, self.random_opening.unwrap_or(usual_opening), &mut round);
        let seat = |seat| {
            ais.bot(
                &self.entrants[self.entrant_at(seat, number)],
                Rng::for_agent(game.seed(), seat),
            )
        };
        let bots: Vec<Bot<G>> = PlayerId::all(players).map(seat).collect::<Result<_, _>>()?;
        Ok(play_out(game, bots))
    }

    fn report(&self, finished: &[(usize, Played)]) -> MatchReport {
        let mut tallies = vec![(0.0, Faults::default()); self.entrants.len()];
        for (number, Played { outcome, fault, .. }) in finished {
            for (seat, &payoff) in outcome.payoffs().iter() {
                tallies[self.entrant_at(seat, *number)].0 += f64::from(payoff);
            }
            if let Some((seat, fault)) = *fault {
                let faults = &mut tallies[self.entrant_at(seat, *number)].1;
                match fault {
                    Fault::Crash => faults.crashes += 1,
                    Fault::IllegalMove => faults.illegal_moves += 1,
                    Fault::Overrun => faults.overruns += 1,
                }
            }
        }
        let games = finished.len();
        let standing = |(wins, faults)| Standing { share: Share::of(wins, games), faults };
        let each = |measure: &dyn Fn(&Played) -> f64| -> Vec<f64> {
            finished.iter().map(|(_, game)| measure(game)).collect()
        };
        let seat =
            |seat| Share::of(each(&|game| game.outcome.payoffs()[seat].into()).iter().sum(), games);
        MatchReport {
            games,
            seats: PlayerId::all(self.entrants.len()).map(seat).collect(),
            length: Mean::of(&each(&|game| game.moves as f64)),
            choices: Mean::of(&each(&|game| game.choices as f64 / game.moves.max(1) as f64)),
            draws: finished.iter().filter(|(_, game)| game.outcome.winners().is_empty()).count(),
            standings: tallies.into_iter().map(standing).collect(),
        }
    }
}

fn open_at_random<G: Game>(game: &mut Timeline<G>, moves: usize, rng: &mut Rng) {
    for _ in 0..moves {
        while game.draw_chance().is_some() {}
        if rng.pick(&game.position().moves()).is_none_or(|mv| game.play(mv).is_err()) {
            return;
        }
    }
}

fn play_out<G: Game>(mut game: Timeline<G>, mut bots: Vec<Bot<G>>) -> Played {
    let players = bots.len();
    let mut played = Played { outcome: Outcome::draw(players), fault: None, moves: 0, choices: 0 };
    loop {
        while game.draw_chance().is_some() {}
        let Some(mover) = game.actor().player().filter(|_| played.moves < MAX_PLAYER_MOVES) else {
            return Played { outcome: game.outcome().unwrap_or(played.outcome), ..played };
        };
        played.moves += 1;
        played.choices += game.position().moves().len();
        if let Err(fault) = play_move(&mut game, &mut bots[mover.index()]) {
            return Played {
                outcome: Outcome::forfeit(mover, players),
                fault: Some((mover, fault)),
                ..played
            };
        }
    }
}

fn play_move<G: Game>(game: &mut Timeline<G>, bot: &mut Bot<G>) -> Result<(), Fault> {
    let stopwatch = Stopwatch::start();
    let choice = bot.choose(game, &Cancel::default()).map_err(|failure| match failure {
        Failure::Crash(_) => Fault::Crash,
        _ => Fault::IllegalMove,
    })?;
    if bot.budget().time.is_some_and(|time| stopwatch.elapsed() > time * 2 + OVERRUN_SLACK) {
        return Err(Fault::Overrun);
    }
    game.play(choice.mv).map_err(|_| Fault::IllegalMove)
}
