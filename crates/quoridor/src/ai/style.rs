//! How well alpha-beta plays: at its best, or with a beginner's short sight and misjudgements.

use parlour_game_host::prelude::*;

use super::evaluation::Score;
use crate::{Move, Quoridor};

/// How well a search sees and judges.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// The most moves to look ahead.
    pub(super) depth: u8,
    /// The most by which it misjudges a position.
    pub(super) error: Score,
    /// How much it values a fence in hand, in percent. Beginners spend theirs too soon.
    pub(super) thrift: Score,
    /// The chance that it thinks of any one fence.
    pub(super) attention: f32,
}

impl Style {
    pub(super) const BEST: Self = Self { depth: 60, error: 0, thrift: 100, attention: 1.0 };

    /// For a game that is lost: far enough to put off the end, and not so far as to despair.
    pub(super) const LOST: Self = Self { depth: 4, ..Self::BEST };

    /// A shallow search would leave a large table empty. The largest takes 8 MB.
    pub(super) fn table_bits(self) -> u32 {
        (8 + 2 * u32::from(self.depth)).min(20)
    }

    /// The moves that come to mind. A style that misjudges thinks only of fences that cost
    /// a rival something, or its errors would scatter them all over the board.
    pub(super) fn noticed(self, game: &Quoridor, moves: &[Move], rng: &mut Rng) -> Vec<Move> {
        let mut comes_to_mind = |mv: &Move| match *mv {
            Move::Fence(fence) if self.depth < 3 => {
                game.rivals(game.mover).any(|rival| game.detour(fence, rival) > 0)
                    && rng.fraction() < self.attention
            }
            _ => true,
        };
        let noticed: Vec<Move> = moves.iter().copied().filter(|mv| comes_to_mind(mv)).collect();
        if noticed.is_empty() { moves.to_vec() } else { noticed }
    }
}
