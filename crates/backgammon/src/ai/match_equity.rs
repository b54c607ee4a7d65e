//! The chance of winning a match from a score, and what a game in progress adds to it.
//!
//! The table is worked out here by Janowski's model: a game's equity lies between that with a dead cube
//! and that with a cube that is always turned at just the right moment.

use std::sync::LazyLock;

use parlour_game_ai::expectimax::{MAX_WAYS, Prospects, Stakes};
use parlour_game_host::prelude::*;

use crate::rules::Score;

/// The longest match, and one more.
const SIZE: usize = 12;

/// How each player's wins divide into plain wins, gammons and backgammons at the start of a game.
const WINS_AT_THE_START: [f32; MAX_WAYS] = [0.72, 0.27, 0.01, 0.0];

/// How far a real cube is from a dead one toward a perfect one, as Janowski found it.
pub(super) const EFFICIENCY: f32 = 0.68;

/// What the leader gains after the Crawford game by dropping a bad start for nothing, where the trailer
/// needs 2 or 4 points.
const FREE_DROPS: [(usize, f32); 2] = [(2, 0.015), (4, 0.004)];

static TABLE: LazyLock<Table> = LazyLock::new(Table::new);

/// The first player's chance at the start of a game, by the points that each still needs.
struct Table {
    /// The game after someone first needs one point is the Crawford game.
    up_to_crawford: [[f32; SIZE]; SIZE],
    /// The trailer's chance after it.
    after_crawford: [f32; SIZE],
}

impl Table {
    fn new() -> Self {
        let mut table = Self { up_to_crawford: [[0.5; SIZE]; SIZE], after_crawford: [0.5; SIZE] };
        for away in 2..SIZE {
            // The trailer doubles at once, and must win every game.
            let after_win = |way: usize| match away.saturating_sub(2 * (way + 1)) {
                0 => 1.0,
                left => table.after_crawford[left],
            };
            let wins: f32 = (0..3).map(|way| WINS_AT_THE_START[way] * after_win(way)).sum();
            let free_drop = FREE_DROPS.iter().find(|it| it.0 == away).map_or(0.0, |it| it.1);
            table.after_crawford[away] = wins / 2.0 - free_drop;
        }
        let even = Prospects([WINS_AT_THE_START.map(|share| share / 2.0); 2]);
        let length = SIZE - 1;
        let mut scores: Vec<_> =
            (1..SIZE).flat_map(|one| (1..SIZE).map(move |it| (one, it))).collect();
        // Each score depends on those that are nearer the end, for either player.
        scores.sort_by_key(|(first, second)| first + second);
        for (first, second) in scores {
            let points = [first, second].map(|away| (length - away) as u8);
            let is_crawford = first == 1 || second == 1;
            let score = Score { points, is_crawford, ..Score::new(length as u8) };
            table.up_to_crawford[first][second] =
                Equities::by(&table, score).cubeful(PlayerId::FIRST, &even, EFFICIENCY);
        }
        table
    }

    fn chance(&self, player: PlayerId, score: Score) -> f32 {
        match [player, player.next(2)].map(|it| usize::from(score.away(it))) {
            [0, _] => 1.0,
            [_, 0] => 0.0,
            [own, 1] if !score.is_crawford => self.after_crawford[own],
            [1, other] if !score.is_crawford => 1.0 - self.after_crawford[other],
            [own, other] => self.up_to_crawford[own][other],
        }
    }
}

/// What a game at one score and cube is played for.
pub(super) struct Equities {
    /// Each player's chance in the match after they win in each way.
    after_win: [[f32; MAX_WAYS]; 2],
    /// For each player who may double, the game once the other has taken.
    doubled: [Option<Box<Self>>; 2],
}

impl Equities {
    pub(super) fn at(score: Score) -> Self {
        Self::by(&TABLE, score)
    }

    fn by(table: &Table, score: Score) -> Self {
        let seats = [0, 1].map(PlayerId::new);
        let after_win =
            |winner| [1, 2, 3, 3].map(|times| table.chance(winner, score.won_by(winner, times)));
        let doubled = |doubler: PlayerId| {
            score
                .may_double(doubler)
                .then(|| Box::new(Self::by(table, score.taken_by(doubler.next(2)))))
        };
        Self { after_win: seats.map(after_win), doubled: seats.map(doubled) }
    }

    pub(super) fn doubled_by(&self, player: PlayerId) -> Option<&Self> {
        self.doubled[player.index()].as_deref()
    }

    /// The chance of `player` after a plain win, which a dropped double is too.
    pub(super) fn cashed(&self, player: PlayerId) -> f32 {
        self.after_win[player.index()][0]
    }

    /// The chance of `player` after a win of `times` the cube.
    pub(super) fn after_win(&self, player: PlayerId, times: u8) -> f32 {
        self.after_win[player.index()][usize::from(times) - 1]
    }

    /// By how much a plain win and a plain loss differ.
    pub(super) fn of_a_game(&self) -> f32 {
        self.after_win[0][0] + self.after_win[1][0] - 1.0
    }

    pub(super) fn stakes(&self) -> Stakes {
        self.after_win.map(|ways| ways.map(|chance| chance - 0.5))
    }

    /// The chance of `player` if nobody turns the cube again.
    pub(super) fn cubeless(&self, player: PlayerId, prospects: &Prospects) -> f32 {
        0.5 + prospects.equity(player, &self.stakes())
    }

    /// The chance of `player` with a cube of this `efficiency`.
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
        let extra: f32 = ways.map(|(share, chance)| share * (chance - self.cashed(player))).sum();
        Mark {
            wins: 1.0,
            chance: self.cashed(player) + extra / prospects.win(player).max(f32::EPSILON),
        }
    }

    /// Where the other would just drop a double by `player`. With no cube to turn, the game must be won.
    fn cash_point(&self, player: PlayerId, prospects: &Prospects) -> Mark {
        let Some(doubled) = self.doubled_by(player) else {
            return self.certain_win(player, prospects);
        };
        let low = doubled.cash_point(player.next(2), prospects).flipped();
        let high = doubled.certain_win(player, prospects);
        let chance = self.cashed(player);
        let share = (chance - low.chance) / (high.chance - low.chance).max(f32::EPSILON);
        Mark { wins: low.wins + share * (high.wins - low.wins), chance }
    }
}

/// A player's chance in the match, where they win the game so often.
#[derive(Clone, Copy)]
struct Mark {
    wins: f32,
    chance: f32,
}

impl Mark {
    fn flipped(self) -> Self {
        Self { wins: 1.0 - self.wins, chance: 1.0 - self.chance }
    }

    fn line_to(self, other: Self, wins: f32) -> f32 {
        let share = (wins - self.wins) / (other.wins - self.wins).max(f32::EPSILON);
        self.chance + share.clamp(0.0, 1.0) * (other.chance - self.chance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_near_the_published_ones() {
        for (own, other, published) in
            [(1, 2, 0.68), (1, 4, 0.81), (2, 3, 0.6), (2, 4, 0.67), (3, 5, 0.65), (5, 9, 0.73)]
        {
            let chance = TABLE.up_to_crawford[own][other];
            assert!((chance - published).abs() < 0.016, "{own} and {other} away: {chance}");
            assert!((chance + TABLE.up_to_crawford[other][own] - 1.0).abs() < 1e-4);
        }
    }
}
