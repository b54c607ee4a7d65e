//! The position: the board, the pawns and whose turn it is.

use parlour_game_host::prelude::*;

use super::board::Board;
use super::distances::Distances;
use super::fence::Fence;
use super::square::{Side, Square};

/// A turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// The pawn steps or jumps to a square.
    Pawn(Square),
    /// A fence is placed.
    Fence(Fence),
    /// Nothing else is legal.
    Pass,
}

/// A position of Quoridor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Quoridor {
    pub(crate) board: Board,
    pub(crate) pawns: PerPlayer<Square>,
    pub(crate) fences_left: PerPlayer<u8>,
    pub(crate) mover: PlayerId,
    pub(crate) winner: Option<PlayerId>,
}

impl Quoridor {
    pub(crate) fn new(players: usize, size: u8, fences: u8) -> Self {
        let board = Board::new(size);
        let middle_of_home = |player| {
            let middle = board.edge(home(player, players)).nth(usize::from(size / 2));
            middle.expect("a side has as many squares as the board's size")
        };
        Self {
            board,
            pawns: PerPlayer::from_fn(players, middle_of_home),
            fences_left: PerPlayer::new(players, fences),
            mover: PlayerId::FIRST,
            winner: None,
        }
    }

    /// The number of squares along each side.
    pub fn size(&self) -> u8 {
        self.board.size()
    }

    /// The players in seat order.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        self.pawns.players()
    }

    /// Where `player`'s pawn stands.
    pub fn pawn(&self, player: PlayerId) -> Square {
        self.pawns[player]
    }

    /// The side that `player` must reach.
    pub fn goal(&self, player: PlayerId) -> Side {
        home(player, self.pawns.count()).opposite()
    }

    /// The fences on the board.
    pub fn fences(&self) -> impl Iterator<Item = Fence> + use<> {
        self.board.fences()
    }

    /// How many fences `player` has in hand.
    pub fn fences_left(&self, player: PlayerId) -> u8 {
        self.fences_left[player]
    }

    /// The steps of `player`'s shortest way, counting fences and ignoring pawns.
    #[inline]
    pub fn distance(&self, player: PlayerId) -> u8 {
        self.distance_on(&self.board, player).expect("no legal fence cuts a pawn off")
    }

    /// The steps from every square to `goal`.
    pub fn distances(&self, goal: Side) -> Distances {
        self.board.distances(goal)
    }

    #[inline]
    pub(crate) fn distance_on(&self, board: &Board, player: PlayerId) -> Option<u8> {
        board.distance(self.pawns[player], self.goal(player))
    }

    /// Everyone but `player`.
    pub(crate) fn rivals(
        &self,
        player: PlayerId,
    ) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        self.players().filter(move |&other| other != player)
    }

    #[inline]
    pub(crate) fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.make(mv);
        next
    }

    #[inline]
    pub(super) fn make(&mut self, mv: Move) {
        let mover = self.mover;
        match mv {
            Move::Pawn(square) => {
                self.pawns[mover] = square;
                self.winner = self.board.edge(self.goal(mover)).contains(square).then_some(mover);
            }
            Move::Fence(fence) => {
                self.board = self.board.with_fence(fence);
                self.fences_left[mover] -= 1;
            }
            Move::Pass => {}
        }
        self.mover = mover.next(self.pawns.count());
    }
}

/// Two players face each other; more sit clockwise from the south.
fn home(player: PlayerId, players: usize) -> Side {
    Side::ALL[if players == 2 { player.index() * 2 } else { player.index() } % 4]
}
