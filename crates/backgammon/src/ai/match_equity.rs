//! The chance of winning a match from a score. The table is worked out here, by the model that values a game in progress.

use std::sync::LazyLock;

use parlour_game_ai::expectimax::{MAX_WAYS, Prospects};
use parlour_game_host::prelude::*;

use super::equities::Equities;
use crate::rules::Score;
use crate::rules::score::LONGEST;

const SIZE: usize = LONGEST as usize + 1;

/// How each player's wins divide into plain wins, gammons and backgammons at the start of a game.
const WINS_AT_THE_START: [f32; MAX_WAYS] = [0.72, 0.27, 0.01, 0.0];

/// At the start of a game a double is far off, and so is more often well timed than in the middle of one. This value
/// comes nearest to the published tables.
const EFFICIENCY: f32 = 0.8;

/// What the leader gains after the Crawford game by dropping a bad start for nothing, where the trailer
/// needs 2 or 4 points.
const FREE_DROPS: [(usize, f32); 2] = [(2, 0.012), (4, 0.006)];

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
            let points = [first, second].map(|away| (length - away) as u32);
            let is_crawford = first == 1 || second == 1;
            let score = Score { points, is_crawford, ..Score::new(length as u8) };
            let standing = Standing::by(&table, score);
            let equity = standing.equities.cubeful(PlayerId::FIRST, &even, EFFICIENCY);
            table.up_to_crawford[first][second] =
                standing.chance(PlayerId::FIRST, equity).unwrap_or_default();
        }
        table
    }

    fn chance(&self, player: PlayerId, score: Score) -> f32 {
        match [player, player.next(2)].map(|it| score.away(it) as usize) {
            [0, _] => 1.0,
            [_, 0] => 0.0,
            [own, 1] if !score.is_crawford => self.after_crawford[own],
            [1, other] if !score.is_crawford => 1.0 - self.after_crawford[other],
            [own, other] => self.up_to_crawford[own][other],
        }
    }
}

/// What one game means for the whole.
pub(crate) struct Standing {
    pub(super) equities: Equities,
    /// In a match, each player's chance of winning it after a plain loss of this game.
    after_loss: Option<[f32; 2]>,
}

impl Standing {
    pub(crate) fn at(score: Score) -> Self {
        if !score.is_money() {
            return Self::by(&TABLE, score);
        }
        let gain = |_, after| {
            score.gain_to(after).map_or(0.0, |(_, points)| points as f32 / f32::from(score.cube))
        };
        Self { equities: Equities::by(score, &gain), after_loss: None }
    }

    fn by(table: &Table, score: Score) -> Self {
        let after_loss =
            [0, 1].map(PlayerId::new).map(|it| table.chance(it, score.won_by(it.next(2), 1)));
        let of_a_game = 1.0 - after_loss[0] - after_loss[1];
        let equity = |winner: PlayerId, after| {
            2.0 * (table.chance(winner, after) - after_loss[winner.index()]) / of_a_game - 1.0
        };
        Self { equities: Equities::by(score, &equity), after_loss: Some(after_loss) }
    }

    /// By how much a plain win and a plain loss differ, in the [chance](Self::chance) that is stated.
    pub(super) fn of_a_game(&self) -> f32 {
        self.after_loss.map_or(1.0, |[first, second]| 1.0 - first - second)
    }

    /// The chance that `player` wins the match with this `equity`. There is none in money play.
    pub(crate) fn chance(&self, player: PlayerId, equity: f32) -> Option<f32> {
        Some(
            (self.after_loss?[player.index()] + self.of_a_game() * (equity + 1.0) / 2.0)
                .clamp(0.0, 1.0),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_near_the_published_ones() {
        for (own, other, published) in [
            (1, 2, 0.677),
            (1, 4, 0.814),
            (2, 3, 0.599),
            (2, 4, 0.669),
            (3, 5, 0.648),
            (5, 9, 0.725),
            (9, 25, 0.942),
        ] {
            let chance = TABLE.up_to_crawford[own][other];
            assert!((chance - published).abs() < 0.007, "{own} and {other} away: {chance}");
            assert!((chance + TABLE.up_to_crawford[other][own] - 1.0).abs() < 1e-4);
        }
    }
}
