//! Where a pawn may go: steps and jumps.

use parlour_game_host::prelude::*;

use super::Quoridor;
use super::square::{Side, Square, Squares};

impl Quoridor {
    /// The squares on which the mover's pawn can land.
    #[inline]
    pub(crate) fn pawn_moves(&self) -> Squares {
        let (pawn, occupied) = (Squares::of(self.pawns[self.mover]), self.occupied());
        let mut landings = self.board.neighbours(pawn);
        if landings.meets(occupied) {
            for toward in Side::ALL {
                landings |= self.jumps(self.board.step(pawn, toward) & occupied, toward, occupied);
            }
        }
        landings - occupied
    }

    /// Straight over the pawn on `jumped` if that is free, or else to either side of it.
    fn jumps(&self, jumped: Squares, toward: Side, occupied: Squares) -> Squares {
        let behind = self.board.step(jumped, toward) - occupied;
        if !behind.is_empty() {
            return behind;
        }
        let [left, right] = toward.neighbours().map(|aside| self.board.step(jumped, aside));
        left | right
    }

    /// One of `landings` at random, found by guessing directions, unless a jump is among them.
    #[inline]
    pub(super) fn random_step(&self, landings: Squares, rng: &mut Rng) -> Option<Square> {
        let pawn = self.pawns[self.mover];
        let steps_only = self.board.neighbours(Squares::of(pawn)) == landings;
        let directions = rng.next_u64();
        let guesses =
            (0..32).map(|guess| pawn.beside(Side::ALL[(directions >> (2 * guess)) as usize % 4]));
        guesses.take_while(|_| steps_only).find(|&square| landings.contains(square))
    }

    fn occupied(&self) -> Squares {
        self.pawns.values().iter().fold(Squares::EMPTY, |all, &pawn| all | Squares::of(pawn))
    }

    pub(crate) fn check_pawn_move(&self, to: Square) -> Result<(), Refusal> {
        if self.pawn_moves().contains(to) {
            return Ok(());
        }
        let from = self.pawns[self.mover];
        let steps = from.file().abs_diff(to.file()) + from.row().abs_diff(to.row());
        Err(Refusal::new(match steps {
            _ if !self.board.squares().contains(to) => "it is off the board".into(),
            0 => "the pawn is there already".into(),
            _ if self.occupied().contains(to) => "another pawn is there".into(),
            1 => format!("a fence stands between {from} and {to}"),
            _ => format!("the pawn on {from} cannot step or jump there"),
        }))
    }
}
