//! The race that is left when nobody has a fence, solved backwards from the goals for every
//! placing of the two pawns. Jumps and blocking count, and some races are draws.

use parlour_game_host::prelude::*;

use super::walk::jumps;
use super::{drawing_keys, won};
use crate::ai::codes::key;
use crate::rules::{Board, MAX_SQUARES, Squares};
use crate::{Move, Quoridor};

/// A set of the rival's squares for each of one's own.
type Placings = [Squares; MAX_SQUARES];

pub(in crate::ai) struct Race {
    board: Board,
    /// For each player and each number of moves, where they win within that number. They are to
    /// move when that number is odd.
    wins: [Vec<Placings>; 2],
}

impl Race {
    pub(in crate::ai) fn solve(game: &Quoridor) -> Self {
        Self { board: game.board, wins: [0, 1].map(|seat| wins_of(game, PlayerId::new(seat))) }
    }

    pub(in crate::ai) fn is_for(&self, game: &Quoridor) -> bool {
        self.board == game.board
    }

    /// The winner and the moves that it takes with best play; `None` for a draw.
    pub(super) fn result(&self, game: &Quoridor) -> Option<(PlayerId, u16)> {
        game.players().find_map(|player| {
            let own = game.pawn(player).index();
            let rival = game.pawn(player.next(2));
            let layers = self.wins[player.index()].iter().zip(0..);
            let mut on_turn = layers.skip(usize::from(game.mover == player)).step_by(2);
            on_turn.find(|(wins, _)| wins[own].contains(rival)).map(|(_, moves)| (player, moves))
        })
    }

    /// The quickest win, or else a draw, or else the narrowest loss, in case of a slip. The
    /// slowest loss would often be to run backwards, only to deny a jump.
    pub(in crate::ai) fn choose(&self, turn: &Turn<'_, Quoridor>) -> Choice<Move> {
        let game = turn.seen.position();
        let drawing = drawing_keys(turn.seen.positions());
        let (mv, result) = self.best(game, turn.moves.iter().copied(), &drawing);
        let Some((winner, moves)) = result else {
            return Choice::new(mv).worth(Outcome::draw(2).payoffs()).proven_within(0);
        };
        let mut position = game.after(mv);
        let line = (0..moves).map_while(|_| {
            position.winner.is_none().then(|| {
                let (mv, _) = self.best(&position, position.pawn_moves().map(Move::Pawn), &[]);
                position = position.after(mv);
                mv
            })
        });
        let choice = Choice::new(mv).followed_by(line);
        // A later position of the line may be one that draws.
        match drawing.is_empty() {
            true => won(choice, winner, moves + 1),
            false => choice.worth(Outcome::win(winner, 2).payoffs()),
        }
    }

    fn best(
        &self,
        game: &Quoridor,
        moves: impl Iterator<Item = Move>,
        drawing: &[u64],
    ) -> (Move, Option<(PlayerId, u16)>) {
        let result = |mv| Some(game.after(mv)).filter(|next| !drawing.contains(&key(next)));
        let results = moves.map(|mv| (mv, result(mv).and_then(|next| self.result(&next))));
        let best = results.min_by_key(|&(mv, result)| {
            let distance = i32::from(game.after(mv).distance(game.mover));
            let rank = match result {
                Some((winner, moves)) if winner == game.mover => (0, i32::from(moves)),
                None => (1, 0),
                Some((_, moves)) => (2, 2 * distance - i32::from(moves)),
            };
            (rank, distance)
        });
        best.unwrap_or((Move::Pass, None))
    }
}

fn wins_of(game: &Quoridor, player: PlayerId) -> Vec<Placings> {
    let board = &game.board;
    let goal = game.board.edge(game.goal(player));
    let not_home = board.squares() - board.edge(game.goal(player.next(2)));
    let mut arrived = [Squares::EMPTY; MAX_SQUARES];
    goal.for_each(|own| arrived[own.index()] = not_home - Squares::of(own));
    let mut layers = vec![arrived];
    loop {
        let waiting = layers[layers.len() - 1];
        let mut moving = arrived;
        let mut next = arrived;
        for own in board.squares() - goal {
            let pawn = Squares::of(own);
            let mut wins = Squares::EMPTY;
            for beside in board.neighbours(pawn) {
                wins |= waiting[beside.index()];
                let mut landings = jumps(board, pawn, Squares::of(beside));
                if landings.any(|landing| waiting[landing.index()].contains(beside)) {
                    wins |= Squares::of(beside);
                }
            }
            moving[own.index()] = wins - pawn;
            let escapes = board.squares() - wins - pawn;
            let jumpers = board.neighbours(pawn).map(Squares::of);
            let escaping = jumpers.filter(|&rival| jumps(board, rival, pawn).meets(escapes));
            let safe = escaping.fold(board.neighbours(escapes), |all, rival| all | rival);
            next[own.index()] = not_home - safe - pawn;
        }
        layers.extend([moving, next]);
        if next == waiting {
            return layers;
        }
    }
}
