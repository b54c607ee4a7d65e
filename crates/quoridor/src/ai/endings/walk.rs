//! A quick proof that one of two players wins by walking, once the other has no fences.

use arrayvec::ArrayVec;
use parlour_game_host::prelude::*;

use crate::rules::{Board, MAX_SQUARES, Squares};
use crate::{Quoridor, Side};

/// The winner and the most moves that the game then lasts, if walking wins for certain.
pub(in crate::ai) fn walkover(game: &Quoridor) -> Option<(PlayerId, u16)> {
    if !matches!(game.fences_left.values(), [0, _] | [_, 0]) {
        return None;
    }
    let mover = game.mover;
    let other = game.mover.next(2);
    let leader = if game.distance(mover) <= game.distance(other) { mover } else { other };
    if game.fences_left[leader.next(2)] > 0 {
        return None;
    }
    moves_to_walk(game, leader).map(|moves| (leader, moves))
}

/// The leader keeps to one shortest way. For each step along it, this follows every square on
/// which the rival could then be, and gives up if the rival could block the way or get home.
fn moves_to_walk(game: &Quoridor, leader: PlayerId) -> Option<u16> {
    let board = &game.board;
    let rival = leader.next(2);
    let mut rest = board.one_way(game.pawn(leader), game.goal(leader)).squares;
    let mut way: ArrayVec<Squares, MAX_SQUARES> = ArrayVec::new();
    let mut square = Squares::of(game.pawn(leader));
    while !square.is_empty() {
        way.push(square);
        rest = rest - square;
        square = board.neighbours(square) & rest;
    }
    let last = way.len() - 1;
    let rival_goal = board.edge(game.goal(rival));
    // A jump puts the leader ahead of the slowest case, which is at `behind`.
    let mut rivals: ArrayVec<Squares, MAX_SQUARES> = way.iter().map(|_| Squares::EMPTY).collect();
    rivals[0] = Squares::of(game.pawn(rival));
    let mut behind = 0;
    let mut ahead = 0;
    let mut moves = 0;
    let mut is_leaders_turn = game.mover == leader;
    while behind < last {
        for step in (behind..=ahead.min(last - 1)).rev() {
            let here = way[step];
            let next = way[step + 1];
            let squares = rivals[step];
            if !is_leaders_turn {
                let jumps = jumps(board, squares, here);
                rivals[step] = (board.neighbours(squares) | jumps) - here;
                if rivals[step].meets(rival_goal) {
                    return None;
                }
                continue;
            }
            rivals[step] = Squares::EMPTY;
            rivals[step + 1] |= squares - next;
            ahead = ahead.max(step + 1);
            if squares.meets(next) {
                let beyond = way.get(step + 2).copied().unwrap_or(board.edge(game.goal(leader)));
                if !jumps(board, here, next).meets(beyond) {
                    return None;
                }
                rivals[last.min(step + 2)] |= next;
                ahead = ahead.max(step + 2);
            }
        }
        while behind < last && rivals[behind].is_empty() {
            behind += 1;
        }
        (moves, is_leaders_turn) = (moves + 1, !is_leaders_turn);
    }
    Some(moves)
}

/// Where a pawn on any of the squares `from` could land by jumping the only other pawn, on `over`.
#[inline]
pub(super) fn jumps(board: &Board, from: Squares, over: Squares) -> Squares {
    let mut landings = Squares::EMPTY;
    if board.neighbours(over).meets(from) {
        for toward in Side::ALL {
            if board.step(over, toward.opposite()).meets(from) {
                let [left, right] = toward.neighbours().map(|aside| board.step(over, aside));
                let behind = board.step(over, toward);
                landings |= if behind.is_empty() { left | right } else { behind };
            }
        }
    }
    landings
}
