//! A game of partners.

use parlour_game_host::prelude::*;

/// Take one or two stones. The side that takes the last wins; partners sit opposite.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Features)]
pub struct Relay {
    stones: u8,
    mover: PlayerId,
}

impl Relay {
    /// It can be trained, and offers a player of its own.
    pub fn entry() -> Entry {
        let ais = Ais::default().trained(&[]).also("whimsical", || parlour_game_ai::Random);
        Entry::new::<TextView<Self>>(ais.offer("whimsical"))
    }
}

impl Game for Relay {
    type Move = u8;

    fn about() -> About {
        About::new("relay", "Relay").players(4..=4)
    }

    fn start(_: &Setup) -> Self {
        Self { stones: 16, mover: PlayerId::FIRST }
    }

    fn actor(&self) -> Actor {
        if self.stones == 0 { Actor::Nobody } else { Actor::Player(self.mover) }
    }

    fn side_of(&self, player: PlayerId) -> usize {
        player.index() % 2
    }

    fn legal_moves(&self, moves: &mut Vec<u8>) {
        moves.extend(1..=self.stones.min(2));
    }

    fn apply(&mut self, taken: u8) {
        self.stones -= taken;
        if self.stones > 0 {
            self.mover = self.mover.next(4);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.stones == 0).then(|| Outcome::win(self.mover, 4))
    }

    fn notation(&self, taken: u8) -> String {
        taken.to_string()
    }

    fn to_text(&self, _: &Names) -> String {
        format!("{} left", self.stones)
    }
}
