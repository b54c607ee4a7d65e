//! The same position, seen from across the table or in a mirror.

use super::Quoridor;
use super::board::Board;
use super::fence::Fence;
use super::square::Square;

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
