//! A connection game: many moves, no luck and no scores.

use parlour_game_host::prelude::*;

const SIDE: u8 = 8;
const TOP: u64 = 0xff;
const LEFT: u64 = 0x0101_0101_0101_0101;
const RIGHT: u64 = LEFT << 7;

/// Hex on a board of 8 by 8. The first player joins top and bottom, and the second left and right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hex {
    stones: [u64; 2],
    mover: PlayerId,
    is_won: bool,
}

/// The `stones` that are joined to `start`.
fn group(stones: u64, start: u64) -> u64 {
    let (leftward, rightward) = (start & !LEFT, start & !RIGHT);
    let around =
        start << 8 | start >> 8 | leftward >> 1 | leftward << 7 | rightward << 1 | rightward >> 7;
    let grown = start | around & stones;
    if grown == start { start } else { group(stones, grown) }
}

impl Game for Hex {
    type Move = u8;

    fn about() -> About {
        About::new("hex", "Hex")
    }

    fn start(_: &Setup) -> Self {
        Self { stones: [0; 2], mover: PlayerId::FIRST, is_won: false }
    }

    fn actor(&self) -> Actor {
        if self.is_won { Actor::Nobody } else { Actor::Player(self.mover) }
    }

    fn legal_moves(&self, moves: &mut Vec<u8>) {
        let taken = if self.is_won { u64::MAX } else { self.stones[0] | self.stones[1] };
        moves.extend((0..SIDE * SIDE).filter(|cell| taken >> cell & 1 == 0));
    }

    fn apply(&mut self, cell: u8) {
        let stones = &mut self.stones[self.mover.index()];
        *stones |= 1 << cell;
        let group = group(*stones, 1 << cell);
        let edges = [[TOP, TOP << 56], [LEFT, RIGHT]][self.mover.index()];
        self.is_won = edges.iter().all(|edge| group & edge != 0);
        self.mover = self.mover.next(2);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_won.then(|| Outcome::win(self.mover.next(2), 2))
    }

    fn notation(&self, cell: u8) -> String {
        format!("{}{}", char::from(b'a' + cell % SIDE), cell / SIDE + 1)
    }
}
