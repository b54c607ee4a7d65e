//! A tiny game, for examples and for trying things out.

use crate::{About, Actor, Game, Outcome, PlayerId, Setup};

/// Two players take 1 to 3 of 5 stones in turn, and whoever takes the last wins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nim {
    /// The stones left.
    pub stones: u8,
    mover: PlayerId,
}

impl Game for Nim {
    type Move = u8;

    fn about() -> About {
        About::new("nim", "Nim")
    }

    fn start(_: &Setup) -> Self {
        Self { stones: 5, mover: PlayerId::FIRST }
    }

    fn actor(&self) -> Actor {
        if self.stones == 0 { Actor::Nobody } else { Actor::Player(self.mover) }
    }

    fn legal_moves(&self, moves: &mut Vec<u8>) {
        moves.extend(1..=self.stones.min(3));
    }

    fn apply(&mut self, taken: u8) {
        (self.stones, self.mover) = (self.stones - taken, self.mover.next(2));
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.stones == 0).then(|| Outcome::win(self.mover.next(2), 2))
    }

    fn notation(&self, taken: u8) -> String {
        taken.to_string()
    }
}
