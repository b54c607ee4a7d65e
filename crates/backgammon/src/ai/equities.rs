//! What a game in progress is worth, by Janowski's model: its equity lies between that with a dead cube and that
//! with a cube that is always turned at just the right moment.
//!
//! Equity counts a plain win at the present cube as 1, and a plain loss as -1, in a match as in money play.

use parlour_game_ai::expectimax::{Prospects, Stakes};
use parlour_game_host::prelude::*;

use crate::rules::Score;

/// What a game at one score and cube is played for.
pub(super) struct Equities {
    /// Each player's equity after they win in each way.
    pub(super) after_win: Stakes,
    /// For each player who may double, the game once the other has taken.
    doubled: [Option<Box<Self>>; 2],
}

impl Equities {
    /// `equity` gives a winner's, from the score that their win leads to.
    pub(super) fn by(score: Score, equity: &impl Fn(PlayerId, Score) -> f32) -> Self {
        let seats = [0, 1].map(PlayerId::new);
        let after_win =
            |winner| [1, 2, 3, 3].map(|times| equity(winner, score.won_by(winner, times)));
        let doubled = |doubler: PlayerId| {
            score
                .may_double(doubler)
                .then(|| Box::new(Self::by(score.taken_by(doubler.next(2)), equity)))
        };
        Self { after_win: seats.map(after_win), doubled: seats.map(doubled) }
    }

    pub(super) fn doubled_by(&self, player: PlayerId) -> Option<&Self> {
        self.doubled[player.index()].as_deref()
    }

    /// The equity of `player` after a plain win, which a dropped double is too.
    pub(super) fn cashed(&self, player: PlayerId) -> f32 {
        self.after_win[player.index()][0]
    }

    /// The equity of `player` if nobody turns the cube again.
    pub(super) fn cubeless(&self, player: PlayerId, prospects: &Prospects) -> f32 {
        prospects.equity(player, &self.after_win)
    }

    /// The equity of `player` with a cube of this `efficiency`.
    pub(super) fn cubeful(&self, player: PlayerId, prospects: &Prospects, efficiency: f32) -> f32 {
        let dead = self.cubeless(player, prospects);
        if self.doubled.iter().all(Option::is_none) {
            return dead;
        }
        let other = player.next(2);
        let cash = self.cash_point(player, prospects);
        let drop = self.cash_point(other, prospects).flipped();
        let lost = self.certain_win(other, prospects).flipped();
        let live = match prospects.win(player) {
            wins if wins < drop.wins => lost.line_to(drop, wins),
            wins if wins > cash.wins => cash.line_to(self.certain_win(player, prospects), wins),
            wins => drop.line_to(cash, wins),
        };
        dead + efficiency * (live - dead)
    }

    fn certain_win(&self, player: PlayerId, prospects: &Prospects) -> Mark {
        let ways = prospects.0[player.index()].iter().zip(self.after_win[player.index()]);
        let extra: f32 = ways.map(|(share, equity)| share * (equity - self.cashed(player))).sum();
        Mark {
            wins: 1.0,
            equity: self.cashed(player) + extra / prospects.win(player).max(f32::EPSILON),
        }
    }

    /// Where the other would just drop a double by `player`. With no cube to turn, the game must be won.
    fn cash_point(&self, player: PlayerId, prospects: &Prospects) -> Mark {
        let Some(doubled) = self.doubled_by(player) else {
            return self.certain_win(player, prospects);
        };
        let low = doubled.cash_point(player.next(2), prospects).flipped();
        let high = doubled.certain_win(player, prospects);
        let equity = self.cashed(player);
        let share = (equity - low.equity) / (high.equity - low.equity).max(f32::EPSILON);
        Mark { wins: low.wins + share * (high.wins - low.wins), equity }
    }
}

/// A player's equity, where they win the game so often.
#[derive(Clone, Copy)]
struct Mark {
    wins: f32,
    equity: f32,
}

impl Mark {
    fn flipped(self) -> Self {
        Self { wins: 1.0 - self.wins, equity: -self.equity }
    }

    fn line_to(self, other: Self, wins: f32) -> f32 {
        let share = (wins - self.wins) / (other.wins - self.wins).max(f32::EPSILON);
        self.equity + share.clamp(0.0, 1.0) * (other.equity - self.equity)
    }
}
