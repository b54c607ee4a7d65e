//! Principal-variation alpha-beta. With more than two players, all the rivals form one side.

use parlour_game_ai::Meter;
use parlour_game_host::prelude::*;

use super::table::{Bound, TableEntry, TranspositionTable};
use crate::ai::codes::key;
use crate::ai::evaluation::{Score, WIN, evaluate};
use crate::ai::ordering::{Breadth, History};
use crate::ai::style::Style;
use crate::{Move, Quoridor};

/// The clock is read once in this many nodes: about every 50 microseconds.
const CLOCK_INTERVAL: u64 = 256;

/// Fences after this many moves are first searched less deeply, and after the second
/// number less deeply still.
const REDUCE_AFTER: [usize; 2] = [4, 16];

/// With less depth than this, only fences across a rival's way are searched.
const QUIET_FENCE_DEPTH: u8 = 3;

/// Among three or four, it gives up three steps sooner than repeat a position.
const CONTEMPT: Score = 300;

/// The budget ran out, and the score being computed is worthless.
pub(super) struct Stopped;

/// The search for one move. Scores are from the side of the mover of the position at hand.
pub(super) struct Search<'a> {
    me: PlayerId,
    style: Style,
    table: &'a TranspositionTable,
    history: History,
    meter: Meter,
    /// Makes a weak style's misjudgements differ from move to move.
    mood: u64,
    /// The keys of the positions since the last fence, in the game and then in the search.
    trail: Vec<u64>,
    /// The length of `trail` at the root.
    root: usize,
    /// Whether there is a move to fall back on if the budget runs out.
    pub(super) may_stop: bool,
    pub(super) nodes: u64,
}

impl<'a> Search<'a> {
    /// A search from the last of `positions`, which are the game so far.
    pub(super) fn new(
        positions: &[Quoridor],
        style: Style,
        table: &'a TranspositionTable,
        meter: Meter,
        mood: u64,
    ) -> Self {
        let now = &positions[positions.len() - 1];
        let history = History::new();
        let mut search = Self {
            me: now.mover,
            style,
            table,
            history,
            meter,
            mood,
            trail: Vec::new(),
            root: 0,
            may_stop: false,
            nodes: 0,
        };
        let repeatable = positions.iter().rev().take_while(|earlier| earlier.board == now.board);
        search.trail = repeatable.map(|earlier| search.key(earlier)).collect();
        search.root = search.trail.len();
        search
    }

    /// The score of `mv` for its mover, exact if it lies between `alpha` and `beta`.
    /// If others were `tried` before it, a cheaper search first checks that it is worth the effort.
    pub(super) fn score_move(
        &mut self,
        game: &Quoridor,
        mv: Move,
        depth: u8,
        (alpha, beta): (Score, Score),
        tried: usize,
    ) -> Result<Score, Stopped> {
        let next = game.after(mv);
        if next.winner.is_some() {
            return Ok(WIN - self.ply() as Score);
        }
        if tried > 0 {
            let is_reducible = depth >= 3 && matches!(mv, Move::Fence(_));
            let reduction =
                REDUCE_AFTER.iter().filter(|&&after| is_reducible && tried >= after).count() as u8;
            let glimpse = self.score_after(game, &next, depth - 1 - reduction, alpha, alpha + 1)?;
            if glimpse <= alpha || (reduction == 0 && glimpse >= beta) {
                return Ok(glimpse);
            }
        }
        self.score_after(game, &next, depth - 1, alpha, beta)
    }

    fn score_after(
        &mut self,
        game: &Quoridor,
        next: &Quoridor,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        if (game.mover == self.me) == (next.mover == self.me) {
            self.score(next, depth, alpha, beta)
        } else {
            self.score(next, depth, -beta, -alpha).map(|score| -score)
        }
    }

    fn score(
        &mut self,
        game: &Quoridor,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.count_node()?;
        let key = self.key(game);
        if self.trail.contains(&key) {
            return Ok(self.judge_repetition(game, key));
        }
        if depth == 0 {
            return Ok(self.judge(game, key));
        }
        let record = self.table.get(key, self.ply());
        if let Some(record) = record.filter(|record| record.settles(depth, alpha, beta)) {
            return Ok(record.score);
        }
        self.trail.push(key);
        let found = self.best_move(game, depth, alpha, beta, record.map(|record| record.best));
        self.trail.pop();
        let (best, score) = found?;
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(key, self.ply(), TableEntry { best, score, bound, depth });
        Ok(score)
    }

    fn best_move(
        &mut self,
        game: &Quoridor,
        depth: u8,
        alpha: Score,
        beta: Score,
        remembered: Option<Move>,
    ) -> Result<(Move, Score), Stopped> {
        let mut best = (Move::Pass, -WIN);
        let breadth = if depth >= QUIET_FENCE_DEPTH { Breadth::Useful } else { Breadth::Forcing };
        for (tried, mv) in self.history.moves(game, breadth, remembered).enumerate() {
            let score = self.score_move(game, mv, depth, (alpha.max(best.1), beta), tried)?;
            if score > best.1 {
                best = (mv, score);
            }
            if score >= beta {
                self.history.reward(game.mover, mv, depth);
                break;
            }
        }
        Ok(best)
    }

    fn judge(&self, game: &Quoridor, key: u64) -> Score {
        let mut score = evaluate(game, self.me, self.style.thrift);
        if let error @ 1.. = self.style.error {
            score += Rng::new(key ^ self.mood).below(2 * error as usize + 1) as Score - error;
        }
        if game.mover == self.me { score } else { -score }
    }

    /// In a crowd nearly everyone trails somebody, so all would settle for a draw that counted as even.
    fn judge_repetition(&self, game: &Quoridor, key: u64) -> Score {
        if game.fences_left.count() == 2 {
            return 0;
        }
        self.judge(game, key) + if game.mover == self.me { -CONTEMPT } else { CONTEMPT }
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        let is_spent = self.meter.is_out_of_nodes(self.nodes)
            || self.nodes.is_multiple_of(CLOCK_INTERVAL) && self.meter.is_spent(self.nodes);
        if is_spent && self.may_stop {
            return Err(Stopped);
        }
        self.nodes += 1;
        Ok(())
    }

    fn ply(&self) -> usize {
        self.trail.len() - self.root
    }

    /// Who forms a side depends on who searches, so that is part of the key.
    fn key(&self, game: &Quoridor) -> u64 {
        key(game) ^ self.me.index() as u64
    }

    /// The moves that the table expects from `game`, at most `length`.
    pub(super) fn line(&self, mut game: Quoridor, length: usize) -> Vec<Move> {
        let remembered = || {
            let mv = self.table.get(self.key(&game), 0)?.best;
            game.check(mv).ok()?;
            game.apply(mv);
            Some(mv)
        };
        std::iter::from_fn(remembered).take(length).collect()
    }
}
