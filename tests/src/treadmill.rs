//! Treadmill, a game that never ends: two players take turns to step.

use parlour_game_host::prelude::*;

/// A position, which is only whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Treadmill(PlayerId);

impl Game for Treadmill {
    type Move = ();

    fn about() -> About {
        About::new("treadmill", "Treadmill")
    }

    fn start(_: &Setup) -> Self {
        Self(PlayerId::FIRST)
    }

    fn actor(&self) -> Actor {
        Actor::Player(self.0)
    }

    fn legal_moves(&self, moves: &mut Vec<()>) {
        moves.push(());
    }

    fn apply(&mut self, (): ()) {
        self.0 = self.0.next(2);
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn notation(&self, (): ()) -> String {
        "step".into()
    }
}
