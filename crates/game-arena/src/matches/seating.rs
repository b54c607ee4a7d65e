//! Who sits where in each game of a match.

use parlour_game_core::{PlayerId, Rng, Sides};
use parlour_game_erased::{AnyGame, Ring};

/// In each round the entrants keep their order and take each seat once. Whom one follows matters
/// in many games, so every second round has a new order, and the next has its mirror image.
pub(super) struct Seating {
    ring: Ring,
    /// Decides the orders. Without it there is only the one that was given.
    seed: Option<u64>,
}

impl Seating {
    pub(super) fn varied(start: &dyn AnyGame) -> Self {
        let seed = (start.players() > 2).then(|| start.seed());
        Self { ring: Ring::new(start.sides()), seed }
    }

    /// The seating of a folder whose terms name none.
    pub(super) fn rotating(players: usize) -> Self {
        Self { ring: Ring::new(Sides::new(players, PlayerId::index)), seed: None }
    }

    pub(super) fn is_varied(&self) -> bool {
        self.seed.is_some()
    }

    /// The entrants who are always partners, each by the seat that they are listed for.
    pub(super) fn teams(&self) -> Sides {
        self.ring.teams()
    }

    /// The entrant in each seat of game `number`.
    pub(super) fn entrants(&self, number: usize) -> Vec<usize> {
        let players = self.teams().players();
        let round = number / players;
        let mut entrants: Vec<usize> = (0..players).collect();
        if let Some(seed) = self.seed {
            if round > 1 {
                // The rounds' luck has the streams of the seed itself.
                self.ring.shuffle(&mut entrants, &mut Rng::stream(!seed, round as u64 / 2));
            }
            if round % 2 == 1 {
                self.ring.mirror(&mut entrants);
            }
        }
        self.ring.rotate(&mut entrants, number);
        entrants
    }
}
