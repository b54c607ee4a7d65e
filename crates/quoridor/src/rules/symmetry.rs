//! The same position, seen from across the table or in a mirror.

use super::board::Board;
use super::fence::Fence;
use super::square::Square;
use super::{Move, Quoridor};

impl Quoridor {
    /// A two-player position turned half way round, with the players swapped to match.
    #[inline(always)]
    pub(crate) fn turned(&self) -> Self {
        let mut turned = Self { board: self.board.turned(), mover: self.mover.next(2), ..*self };
        for player in self.players() {
            turned.pawns[player.next(2)] = self.pawns[player].turned(self.size());
            turned.fences_left[player.next(2)] = self.fences_left[player];
        }
        turned
    }

    /// A two-player position with east and west swapped.
    pub(crate) fn mirrored(&self) -> Self {
        let size = self.size();
        let mirrored = |fence: Fence| Fence { slot: fence.slot.mirrored(size - 1), ..fence };
        let place = |board: Board, fence| board.with_fence(mirrored(fence));
        Self {
            board: self.fences().fold(Board::new(size), place),
            pawns: self.pawns.map(|pawn: &Square| pawn.mirrored(size)),
            ..*self
        }
    }
}

impl Move {
    /// The same move with east and west swapped, on a board of `size`.
    pub(crate) fn mirrored(self, size: u8) -> Self {
        match self {
            Self::Pawn(square) => Self::Pawn(square.mirrored(size)),
            Self::Fence(fence) => {
                Self::Fence(Fence { slot: fence.slot.mirrored(size - 1), ..fence })
            }
            Self::Pass => Self::Pass,
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_game_core::{Setup, Timeline};

    use super::*;

    fn position(moves: &str) -> Quoridor {
        let mut game = Timeline::<Quoridor>::new(Setup::standard::<Quoridor>(), 0);
        game.play_list(moves).unwrap();
        *game.position()
    }

    #[test]
    fn turning_the_board_swaps_the_players() {
        let turned = position("e2 d9 a1h g7v c3h e9").turned();
        let expected = position("b2v e8 f1 h8h e1 f6h");
        assert_eq!(turned, Quoridor { mover: turned.mover, ..expected });
        assert_eq!(turned.mover.number(), 2);
    }
}
