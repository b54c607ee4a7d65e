//! Alpha-beta with the plain evaluation: one move deeper each time, until the budget is spent.

mod search;
mod table;

use std::thread;

use parlour_game_host::prelude::*;

use super::evaluation::{PROVEN, Score, WIN, chances};
use super::style::Style;
use crate::{Move, Quoridor};
use search::{Search, Stopped};
use table::TranspositionTable;

pub(super) struct AlphaBeta {
    style: Style,
    table: TranspositionTable,
}

impl AlphaBeta {
    pub(super) fn new(style: Style) -> Self {
        Self { style, table: TranspositionTable::new(style.table_bits()) }
    }

    /// One thread's search of `turn`. Only a helper may stop before it has a move.
    fn deepen(
        &self,
        turn: &Turn<'_, Quoridor>,
        budget: &Budget,
        is_helper: bool,
        rng: &mut Rng,
    ) -> Choice<Move> {
        let game = turn.seen.position();
        let meter = budget.start();
        let mut moves = self.style.noticed(game, turn.moves, rng);
        // Of equal moves the first is played, so that a lost pawn still walks toward its goal.
        rng.shuffle(&mut moves);
        moves.sort_by_cached_key(|&mv| game.after(mv).distance(turn.player));

        let mut search =
            Search::new(turn.seen.positions(), self.style, &self.table, meter, rng.next_u64());
        search.may_stop = is_helper;
        let mut score = 0;
        let mut finished_depth = 0;
        // A helper that skips depths gets ahead, and leaves answers in the table.
        for depth in (1..=self.style.depth).filter(|_| !is_helper || rng.below(2) == 0) {
            if search_root(&mut search, game, &mut moves, depth, &mut score).is_err() {
                break;
            }
            finished_depth = depth;
            search.may_stop = true;
            if score.abs() > PROVEN && WIN - score.abs() < Score::from(depth) {
                break;
            }
        }
        let next = game.after(moves[0]);
        Choice::new(moves[0])
            .worth(chances(&next, turn.player, score))
            .followed_by(search.line(next, finished_depth.into()))
            .after_nodes(search.nodes)
    }

    pub(super) fn search(
        &self,
        turn: &Turn<'_, Quoridor>,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Choice<Move> {
        let mut until_told = budget.clone();
        until_told.cancel = Cancel::default();
        thread::scope(|scope| {
            let help = |_| {
                let budget = &until_told;
                let mut rng = Rng::new(rng.next_u64());
                let deepen = move || self.deepen(turn, budget, true, &mut rng).nodes;
                // A thread that the system refuses is done without.
                thread::Builder::new().spawn_scoped(scope, deepen).ok()
            };
            let helpers: Vec<_> = (1..budget.threads).map_while(help).collect();
            let choice = self.deepen(turn, budget, false, rng);
            until_told.cancel.cancel();
            let helped: u64 = helpers.into_iter().filter_map(|helper| helper.join().ok()).sum();
            let nodes = choice.nodes + helped;
            choice.after_nodes(nodes)
        })
    }
}

impl Agent<Quoridor> for AlphaBeta {
    fn choose(&mut self, turn: &Turn<'_, Quoridor>, rng: &mut Rng) -> Choice<Move> {
        self.search(turn, turn.budget, rng)
    }
}

/// Keeps the best move at the front of `moves` and its `score` up to date as it goes, so
/// that an unfinished pass is not wasted.
fn search_root(
    search: &mut Search<'_>,
    game: &Quoridor,
    moves: &mut [Move],
    depth: u8,
    score: &mut Score,
) -> Result<(), Stopped> {
    let mut alpha = -WIN - 1;
    for index in 0..moves.len() {
        let found = search.score_move(game, moves[index], depth, (alpha, WIN + 1), index)?;
        if found > alpha {
            (alpha, *score) = (found, found);
            moves[..=index].rotate_right(1);
        }
    }
    Ok(())
}
