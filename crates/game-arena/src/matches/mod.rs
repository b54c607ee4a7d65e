//! Matches: entrants change seats over shared openings and shared luck.

mod build;
mod cutoff;
mod folder;
mod game;
mod opening;
mod report;
mod seating;
mod shard;
mod sums;
mod tally;

use std::sync::Mutex;

use parlour_game_ai::SpecError;
use parlour_game_core::{PlayerId, Rng};
use parlour_game_erased::{AnyGame, Computer};

use crate::{AiSpec, Sprt, thread_pool};
use build::Programs;
use folder::OpenFolder;
use game::Played;
use seating::Seating;
use sums::Sums;
use tally::Tally;

pub use cutoff::Cutoff;
pub use folder::{MatchError, MatchFolder, TERMS_FILE};
pub use opening::{needs_opening, open_at_random};
pub use report::{Faults, MatchReport, Standing, Team};
pub use shard::Shard;

/// A match to play. It goes in rounds of as many games as there are players; within a round
/// the opening and the luck stay the same, and each entrant takes each seat once. Entrants
/// who are listed for partners' seats stay partners, if all sides have the same size.
///
/// ```
/// # use parlour_game_arena::*;
/// # use parlour_game_erased::{Entry};
/// # let nim = Entry::from_rules::<parlour_game_core::example::Nim>();
/// # let game = nim.start(nim.setup(2, &[])?, 0);
/// let plan = Match::new(vec!["mcts:nodes=200".parse()?, "random".parse()?], 20);
/// let report = plan.play(&*game, &|_| {})?;
/// assert!(report.standings[0].share.score > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    /// One computer player for each seat.
    pub entrants: Vec<AiSpec>,
    /// How many games to play; with a [test](Self::sprt), at most.
    pub games: usize,
    /// How many to play at a time.
    pub jobs: usize,
    /// How many random moves open each round. By default there is one for each player where
    /// the game [needs it](needs_opening), since its games could all be the same.
    pub random_opening: Option<usize>,
    /// Whether the games of a round share their opening and luck, as they do by default.
    pub shares_luck: bool,
    /// Move lists that open the rounds in turn, in place of the random opening.
    pub openings: Vec<String>,
    /// A test of the first of two entrants, which ends the match once it is decided.
    pub sprt: Option<Sprt>,
    /// The rounds to play and to report on.
    pub shard: Shard,
}

impl Match {
    /// `games` between `entrants`, one at a time.
    pub fn new(entrants: Vec<AiSpec>, games: usize) -> Self {
        Self {
            entrants,
            games,
            jobs: 1,
            random_opening: None,
            shares_luck: true,
            openings: Vec::new(),
            sprt: None,
            shard: Shard::WHOLE,
        }
    }

    /// Plays the match from `start`, whose seed decides all luck. `progress` is told how many
    /// games are finished.
    pub fn play(
        &self,
        start: &dyn AnyGame,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<MatchReport, MatchError> {
        self.check(start)?;
        self.play_the_rest(
            start,
            &Seating::varied(start),
            Tally::new(self),
            |_, _| Ok(()),
            progress,
        )
    }

    /// Like [`play`](Self::play), but each game is saved in `folder`, and those that are
    /// there already are counted and not played again. Nothing is added to the games of another build.
    pub fn play_in(
        &self,
        folder: &MatchFolder,
        start: &dyn AnyGame,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<MatchReport, MatchError> {
        self.check(start)?;
        let mut start = start.duplicate();
        let mut tally = Tally::new(self);
        let folder = OpenFolder::open(folder, self, &mut *start, |earlier| tally.add(earlier))?;
        if folder.is_read_only {
            let (sums, sprt) = tally.counted();
            let report = sums.report(&*start, folder.seating.teams(), sprt);
            return Ok(MatchReport { is_of_other_build: folder.is_of_other_build, ..report });
        }
        let keep = |played: &Played, game: &dyn AnyGame| folder.keep(played, game);
        self.play_the_rest(&*start, &folder.seating, tally, keep, progress)
            .inspect_err(|_| folder.release_if_unused())
    }

    /// The numbers, from 0, of the games that this match's shard plays.
    pub fn game_numbers(&self) -> impl Iterator<Item = usize> + Send + use<> {
        let shard = self.shard;
        let players = self.entrants.len().max(1);
        (0..self.games).filter(move |number| shard.holds(number / players))
    }

    fn check(&self, start: &dyn AnyGame) -> Result<(), SpecError> {
        let players = start.setup().players();
        let given = self.entrants.len();
        if given != players {
            return Err(self.refusal(format!("{players} players need {players} AIs, not {given}")));
        }
        if self.sprt.is_some() && players != 2 {
            return Err(self.refusal(format!("a sequential test needs 2 players, not {players}")));
        }
        if self.sprt.is_some() && start.sides().count() == 1 {
            return Err(self.refusal("a sequential test needs opponents, not partners".into()));
        }
        (0..self.openings.len())
            .try_for_each(|index| self.play_opening(&mut *start.duplicate(), index))
    }

    fn refusal(&self, reason: String) -> SpecError {
        let given: Vec<String> = self.entrants.iter().map(AiSpec::to_string).collect();
        SpecError::new(given.join(" "), reason)
    }

    fn play_the_rest(
        &self,
        start: &dyn AnyGame,
        seating: &Seating,
        tally: Tally<'_>,
        keep: impl Fn(&Played, &dyn AnyGame) -> Result<(), MatchError> + Sync,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<MatchReport, MatchError> {
        let tally = Mutex::new(tally);
        let lock = || tally.lock().expect("no worker panics while it holds the lock");
        let programs = Programs::of(&self.entrants);
        let play = |number| -> Result<(), MatchError> {
            let mut game = self.opened(start, number)?;
            let entrants = seating.entrants(number);
            let computers = self.seated(&*game, &entrants)?;
            let played = game::play(&mut *game, computers, entrants, number)
                .map_err(|failure| self.refusal(failure.to_string()))?;
            programs.check_unchanged()?;
            keep(&played, &*game)?;
            let mut tally = lock();
            tally.add(played);
            progress(tally.finished());
            Ok(())
        };
        let work = |_: rayon::BroadcastContext<'_>| {
            let mut numbers = std::iter::from_fn(|| lock().next_to_play());
            numbers.try_for_each(play).inspect_err(|_| lock().abandon())
        };
        thread_pool(self.jobs)?.broadcast(work).into_iter().collect::<Result<(), MatchError>>()?;
        let (sums, sprt) = tally.into_inner().expect("the workers have ended").counted();
        Ok(sums.report(start, seating.teams(), sprt))
    }

    /// Game `number` with its own luck, after its opening.
    fn opened(&self, start: &dyn AnyGame, number: usize) -> Result<Box<dyn AnyGame>, SpecError> {
        let round = number / self.entrants.len();
        let stream = if self.shares_luck { round } else { number };
        let mut luck = Rng::stream(start.seed(), stream as u64);
        let mut game = start.duplicate();
        game.reseed(luck.next_u64());
        match round.checked_rem(self.openings.len()) {
            Some(index) => self.play_opening(&mut *game, index)?,
            None => open_at_random(&mut *game, self.random_moves(start), &mut luck),
        }
        Ok(game)
    }

    fn play_opening(&self, game: &mut dyn AnyGame, index: usize) -> Result<(), SpecError> {
        game.play_list(&self.openings[index])
            .map_err(|error| self.refusal(format!("opening {}: {error}", index + 1)))
    }

    fn random_moves(&self, start: &dyn AnyGame) -> usize {
        self.random_opening.unwrap_or(if needs_opening(start) { self.entrants.len() } else { 0 })
    }

    fn seated(
        &self,
        game: &dyn AnyGame,
        entrants: &[usize],
    ) -> Result<Vec<Box<dyn Computer>>, SpecError> {
        let computer = |(seat, &entrant): (_, &usize)| self.entrants[entrant].computer(game, seat);
        PlayerId::all(entrants.len()).zip(entrants).map(computer).collect()
    }
}
