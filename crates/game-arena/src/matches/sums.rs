//! What a report needs of a match's games, which are added in their order and then forgotten.

use std::time::Duration;

use parlour_game_core::text::printable;
use parlour_game_core::{PlayerSet, Sides};
use parlour_game_erased::AnyGame;

use super::game::{FaultKind, SeatRecord};
use super::{Faults, MatchReport, Played, Standing, Team};
use crate::statistics::Moments;
use crate::{Elo, Share, SprtReport};

/// The low bits of a kept identity say what kind of game it was.
const CLEAN: u64 = 1;
const SCORED: u64 = 2;
const KINDS: u64 = CLEAN | SCORED;

#[derive(Clone, Default)]
struct Entrant {
    wins: f64,
    clean_wins: f64,
    faults: Faults,
    first_fault: Option<(usize, String)>,
    moves: u64,
    microseconds: u64,
}

#[derive(Default)]
pub(super) struct Sums {
    /// Only this and `pair_identities` grow with the match.
    identities: Vec<u64>,
    draws: usize,
    broken_off: usize,
    clean_games: usize,
    entrants: Vec<Entrant>,
    wins_by_seat: Vec<f64>,
    score: Moments,
    length: Moments,
    choices: Moments,
    /// The index, identity and half points of the last game of two.
    last: Option<(usize, u64, usize)>,
    /// The rounds of two games, by the first entrant's half points.
    pairs: [usize; 5],
    pair_identities: Vec<u64>,
}

impl Entrant {
    fn add(&mut self, record: &SeatRecord, index: usize, is_clean: bool) {
        self.wins += f64::from(record.payoff);
        self.clean_wins += if is_clean { f64::from(record.payoff) } else { 0.0 };
        self.moves += u64::from(record.moves);
        self.microseconds = self.microseconds.saturating_add(record.microseconds);
        let Some(fault) = &record.fault else { return };
        self.first_fault.get_or_insert_with(|| (index + 1, printable(&fault.cause)));
        *match fault.kind {
            FaultKind::Crash => &mut self.faults.crashes,
            FaultKind::IllegalMove => &mut self.faults.illegal_moves,
            FaultKind::Overrun => &mut self.faults.overruns,
            FaultKind::Hang => &mut self.faults.hangs,
        } += 1;
    }
}

impl Sums {
    pub(super) fn new(players: usize) -> Self {
        Self {
            entrants: vec![Entrant::default(); players],
            wins_by_seat: vec![0.0; players],
            ..Self::default()
        }
    }

    pub(super) fn games(&self) -> usize {
        self.identities.len()
    }

    /// If `game` ends a round of two, returns that pair's identity and the first entrant's half points in it.
    pub(super) fn add(&mut self, game: &Played) -> Option<(u64, usize)> {
        let is_clean = game.seats.iter().all(|seat| seat.fault.is_none());
        let kind = u64::from(is_clean) * CLEAN + u64::from(game.score.is_some()) * SCORED;
        self.identities.push(game.identity & !KINDS | kind);
        self.draws += usize::from(game.is_draw);
        self.broken_off += usize::from(game.is_broken_off);
        self.clean_games += usize::from(is_clean);
        for (seat, (record, &entrant)) in game.seats.iter().zip(&game.entrants).enumerate() {
            self.entrants[entrant].add(record, game.index, is_clean);
            self.wins_by_seat[seat] += f64::from(record.payoff);
        }
        game.score.into_iter().for_each(|score| self.score.add(score.into()));
        self.length.add(game.moves.into());
        self.choices.add(game.choices as f64 / f64::from(game.moves.max(1)));
        (game.seats.len() == 2).then(|| self.add_to_pair(game))?
    }

    fn add_to_pair(&mut self, game: &Played) -> Option<(u64, usize)> {
        let before = self.last.replace((game.index, game.identity, game.half_points()));
        let (_, identity, half_points) =
            before.filter(|&(index, ..)| index / 2 == game.index / 2)?;
        let pair = (identity.rotate_left(1) ^ game.identity, half_points + game.half_points());
        self.pair_identities.push(pair.0);
        self.pairs[pair.1] += 1;
        Some(pair)
    }

    pub(super) fn report(
        mut self,
        start: &dyn AnyGame,
        teams: Sides,
        sprt: Option<SprtReport>,
    ) -> MatchReport {
        self.identities.sort_unstable();
        self.pair_identities.sort_unstable();
        self.pair_identities.dedup();
        let [distinct, clean, scored] = [0, CLEAN, SCORED].map(|kind| {
            let alike = self.identities.chunk_by(|a, b| a | KINDS == b | KINDS);
            alike.filter(|alike| alike.iter().any(|it| it & kind == kind)).count()
        });
        let games = self.games();
        let share = |wins: f64| Share::observed(wins / games.max(1) as f64, distinct);
        let totals = |sides: Sides, wins: &dyn Fn(usize) -> f64| {
            let team = |members: PlayerSet| Team {
                members,
                share: share(members.iter().map(|it| wins(it.index())).sum()),
            };
            sides.iter().map(team).collect()
        };
        let standing = |entrant: &Entrant| Standing {
            share: share(entrant.wins),
            faults: entrant.faults,
            first_fault: entrant.first_fault.clone(),
            clean_share: Share::observed(
                entrant.clean_wins / self.clean_games.max(1) as f64,
                clean,
            ),
            move_time: Duration::from_micros(entrant.microseconds)
                .div_f64(entrant.moves.max(1) as f64),
        };
        // The two games of a round share their luck, so the pair is what varies.
        let elo = || match self.pair_identities.len() {
            0 => Elo::of(share(self.entrants[0].wins)),
            distinct => Elo::of_pairs(self.pairs, distinct),
        };
        let is_duel = start.players() == 2 && start.sides().count() == 2 && games > 0;
        MatchReport {
            games,
            repeats: games - distinct,
            draws: self.draws,
            broken_off: self.broken_off,
            is_of_other_build: false,
            clean_games: self.clean_games,
            standings: self.entrants.iter().map(standing).collect(),
            teams: totals(teams, &|entrant| self.entrants[entrant].wins),
            sides: totals(start.sides(), &|seat| self.wins_by_seat[seat]),
            score: (scored > 0).then(|| self.score.mean(scored)),
            length: self.length.mean(distinct),
            choices: self.choices.mean(distinct),
            elo: is_duel.then(elo),
            sprt,
            seed: start.seed(),
        }
    }
}
