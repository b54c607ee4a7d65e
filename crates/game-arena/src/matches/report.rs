//! The result of a match.

use std::collections::HashSet;
use std::time::Duration;

use parlour_game_core::text::printable;
use parlour_game_core::{PlayerId, PlayerSet, Sides};
use parlour_game_erased::AnyGame;

use super::Played;
use super::game::FaultKind;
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

/// Entrants who were partners in every game, or seats that are.
#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    /// Who they are. An entrant goes by the seat that it is listed for.
    pub members: PlayerSet,
    /// Their share of the wins together.
    pub share: Share,
}

/// The result of a [`Match`](super::Match). Its intervals are as wide as its distinct games allow.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchReport {
    /// How many games were played.
    pub games: usize,
    /// How many of those were the same as an earlier one, in seating and moves.
    pub repeats: usize,
    /// How many were drawn.
    pub draws: usize,
    /// How many nobody forfeited.
    pub clean_games: usize,
    /// How each computer player did, in the order given.
    pub standings: Vec<Standing>,
    /// How each team of entrants did. One with no fixed partner is a team of its own.
    pub teams: Vec<Team>,
    /// How each side of the game did, whoever sat there.
    pub sides: Vec<Team>,
    /// The final score of a graded game.
    pub score: Option<Mean>,
    /// How many moves the players made in a game.
    pub length: Mean,
    /// How many legal moves a player had to choose from, averaged over each game.
    pub choices: Mean,
    /// How much stronger the first entrant is, if two opponents have played.
    pub elo: Option<Elo>,
    /// Where the match's test stands, if it has one.
    pub sprt: Option<SprtReport>,
    /// The seed that decided the luck.
    pub seed: u64,
}

impl MatchReport {
    pub(super) fn of(
        start: &dyn AnyGame,
        teams: Sides,
        games: &[Played],
        sprt: Option<SprtReport>,
    ) -> Self {
        let players = start.players();
        let all: Vec<&Played> = games.iter().collect();
        let standings: Vec<_> = (0..players).map(|entrant| standing(&all, entrant)).collect();
        let totals = |sides: Sides, payoff: fn(&Played, usize) -> f32| {
            let total = |members: PlayerSet, game: &Played| {
                members.iter().map(PlayerId::index).map(|member| payoff(game, member)).sum()
            };
            let team = |members| Team { members, share: share(&all, |game| total(members, game)) };
            sides.iter().map(team).collect()
        };
        let scored: Vec<&Played> = games.iter().filter(|game| game.score.is_some()).collect();
        let is_duel = players == 2 && start.sides().count() == 2 && !games.is_empty();
        Self {
            games: games.len(),
            repeats: games.len() - distinct(&all),
            draws: games.iter().filter(|game| game.is_draw).count(),
            clean_games: games.iter().filter(|game| is_clean(game)).count(),
            teams: totals(teams, |game, entrant| game.record_of(entrant).payoff),
            sides: totals(start.sides(), |game, seat| game.seats[seat].payoff),
            score: (!scored.is_empty())
                .then(|| mean(&scored, |game| game.score.unwrap_or_default().into())),
            length: mean(&all, |game| game.moves.into()),
            choices: mean(&all, |game| game.choices as f64 / f64::from(game.moves.max(1))),
            elo: is_duel.then(|| elo(games, standings[0].share)),
            standings,
            sprt,
            seed: start.seed(),
        }
    }
}

fn is_clean(game: &Played) -> bool {
    game.seats.iter().all(|seat| seat.fault.is_none())
}

fn distinct(games: &[&Played]) -> usize {
    games.iter().map(|game| game.identity).collect::<HashSet<_>>().len()
}

fn share(games: &[&Played], payoff: impl Fn(&Played) -> f32) -> Share {
    let wins: f64 = games.iter().map(|game| f64::from(payoff(game))).sum();
    Share::observed(wins / games.len().max(1) as f64, distinct(games))
}

fn mean(games: &[&Played], measure: fn(&Played) -> f64) -> Mean {
    Mean::observed(&games.iter().map(|game| measure(game)).collect::<Vec<_>>(), distinct(games))
}

/// The two games of a round share their luck, so the pair is what varies.
fn elo(games: &[Played], share: Share) -> Elo {
    let mut pairs = [0; 5];
    let mut identities = HashSet::new();
    for round in games.chunk_by(|a, b| a.index / 2 == b.index / 2) {
        if let [first, second] = round {
            pairs[first.half_points() + second.half_points()] += 1;
            identities.insert([first.identity, second.identity]);
        }
    }
    if identities.is_empty() { Elo::of(share) } else { Elo::of_pairs(pairs, identities.len()) }
}

fn standing(games: &[&Played], entrant: usize) -> Standing {
    let payoff = |game: &Played| game.record_of(entrant).payoff;
    let records = || games.iter().map(|game| game.record_of(entrant));
    let clean: Vec<&Played> = games.iter().copied().filter(|game| is_clean(game)).collect();
    let mut faults = Faults::default();
    let mut first_fault = None;
    for game in games {
        let Some(fault) = &game.record_of(entrant).fault else { continue };
        first_fault.get_or_insert_with(|| (game.index + 1, printable(&fault.cause)));
        match fault.kind {
            FaultKind::Crash => faults.crashes += 1,
            FaultKind::IllegalMove => faults.illegal_moves += 1,
            FaultKind::Overrun => faults.overruns += 1,
            FaultKind::Hang => faults.hangs += 1,
        }
    }
    let moves: u64 = records().map(|it| u64::from(it.moves)).sum();
    let microseconds = records().map(|it| it.microseconds).fold(0, u64::saturating_add);
    Standing {
        share: share(games, payoff),
        faults,
        first_fault,
        clean_share: share(&clean, payoff),
        move_time: Duration::from_micros(microseconds).div_f64(moves.max(1) as f64),
    }
}
