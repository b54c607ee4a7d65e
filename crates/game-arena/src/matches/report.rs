//! The result of a match.

use std::time::Duration;

use parlour_game_core::text::printable;

use super::game::{FaultKind, SeatRecord};
use super::{Match, Played};
use crate::{Elo, Mean, Share, SprtReport};

/// The games that a computer player lost other than by play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    /// It panicked, or its program ended or broke the protocol.
    pub crashes: usize,
    /// It chose a move that is not legal.
    pub illegal_moves: usize,
    /// It thought for far too long.
    pub overruns: usize,
    /// Its program never answered.
    pub hangs: usize,
}

/// How one computer player did.
#[derive(Clone, Debug)]
pub struct Standing {
    /// Its share of the wins.
    pub share: Share,
    /// The games that it forfeited.
    pub faults: Faults,
    /// The number of the first of those, from 1, and the cause.
    pub first_fault: Option<(usize, String)>,
    /// Its share of the wins in the games that nobody forfeited.
    pub clean_share: Share,
    /// Its mean time for a move. Standings are equal whatever this is, since no two runs agree on it.
    pub move_time: Duration,
}

impl PartialEq for Standing {
    fn eq(&self, other: &Self) -> bool {
        let Self { share, faults, first_fault, clean_share, move_time: _ } = self;
        (share, faults, first_fault, clean_share)
            == (&other.share, &other.faults, &other.first_fault, &other.clean_share)
    }
}

/// The result of a [`Match`].
#[derive(Clone, Debug, PartialEq)]
pub struct MatchReport {
    /// How many games were played.
    pub games: usize,
    /// How many had no winner.
    pub draws: usize,
    /// How many nobody forfeited.
    pub clean_games: usize,
    /// How each computer player did, in the order given.
    pub standings: Vec<Standing>,
    /// Each seat's share of the wins.
    pub seats: Vec<Share>,
    /// How many moves the players made in a game.
    pub length: Mean,
    /// How many legal moves a player had to choose from, averaged over each game.
    pub choices: Mean,
    /// How much stronger the first entrant is, if there are two and they have played.
    pub elo: Option<Elo>,
    /// Where the match's test stands, if it has one.
    pub sprt: Option<SprtReport>,
    /// The seed that decided the luck.
    pub seed: u64,
}

impl MatchReport {
    pub(super) fn of(plan: &Match, games: &[Played], sprt: Option<SprtReport>, seed: u64) -> Self {
        let players = plan.entrants.len();
        let mean =
            |measure: fn(&Played) -> f64| Mean::of(&games.iter().map(measure).collect::<Vec<_>>());
        let standings: Vec<_> =
            (0..players).map(|entrant| standing(plan, games, entrant)).collect();
        Self {
            games: games.len(),
            draws: games.iter().filter(|game| game.is_draw).count(),
            clean_games: games.iter().filter(|game| is_clean(game)).count(),
            seats: (0..players)
                .map(|seat| share(games.iter().map(|game| &game.seats[seat])))
                .collect(),
            length: mean(|game| game.moves.into()),
            choices: mean(|game| game.choices as f64 / f64::from(game.moves.max(1))),
            elo: (players == 2 && !games.is_empty()).then(|| Elo::of(standings[0].share)),
            standings,
            sprt,
            seed,
        }
    }
}

fn is_clean(game: &Played) -> bool {
    game.seats.iter().all(|seat| seat.fault.is_none())
}

fn share<'a>(records: impl Iterator<Item = &'a SeatRecord>) -> Share {
    let (wins, games) =
        records.fold((0.0, 0), |(wins, games), seat| (wins + f64::from(seat.payoff), games + 1));
    Share::of(wins, games)
}

fn standing<'a>(plan: &Match, games: &'a [Played], entrant: usize) -> Standing {
    let own = |game: &'a Played| &game.seats[plan.seat_of(entrant, game.index).index()];
    let mut faults = Faults::default();
    let mut first_fault = None;
    for game in games {
        let Some(fault) = &own(game).fault else { continue };
        first_fault.get_or_insert_with(|| (game.index + 1, printable(&fault.cause)));
        match fault.kind {
            FaultKind::Crash => faults.crashes += 1,
            FaultKind::IllegalMove => faults.illegal_moves += 1,
            FaultKind::Overrun => faults.overruns += 1,
            FaultKind::Hang => faults.hangs += 1,
        }
    }
    let moves: u64 = games.iter().map(|game| u64::from(own(game).moves)).sum();
    let microseconds = games.iter().map(|game| own(game).microseconds).fold(0, u64::saturating_add);
    Standing {
        share: share(games.iter().map(own)),
        faults,
        first_fault,
        clean_share: share(games.iter().filter(|game| is_clean(game)).map(own)),
        move_time: Duration::from_micros(microseconds).div_f64(moves.max(1) as f64),
    }
}
