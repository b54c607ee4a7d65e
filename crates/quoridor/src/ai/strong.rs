//! `strong`: search one move deeper each time, until the budget is spent.

use parlour_game_ai::{Agent, Choice, Turn};
use parlour_game_core::Rng;

use super::evaluation::{PROVEN, Score, WIN, chances};
use super::search::{Search, Stopped};
use super::style::Style;
use super::table::Table;
use crate::{Move, Quoridor};

pub(super) struct Strong {
    style: Style,
    table: Table,
}

impl Strong {
    pub(super) fn new(style: Style) -> Self {
        Self { style, table: Table::new(style.table_bits()) }
    }
}

impl Agent<Quoridor> for Strong {
    fn choose(&mut self, turn: &Turn<'_, Quoridor>, rng: &mut Rng) -> Choice<Move> {
        let (game, meter) = (turn.seen.position(), turn.budget.start());
        let mut moves = self.style.noticed(game, turn.moves, rng);
        // Of equal moves the first is played, so that a lost pawn still walks toward its goal.
        rng.shuffle(&mut moves);
        moves.sort_by_cached_key(|&mv| game.after(mv).distance(turn.player));

        let mut search =
            Search::new(turn.seen.positions(), self.style, &mut self.table, meter, rng.next_u64());
        let (mut score, mut finished_depth) = (0, 0);
        for depth in 1..=self.style.depth {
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
