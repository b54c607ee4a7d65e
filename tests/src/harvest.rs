//! A solitaire with a score.

use parlour_game_host::prelude::*;

const ROW: [i32; 12] = [1, 1, 9, 9, 2, 1, 1, 1, 1, 3, 3, 4];
const TAKES: usize = 6;

/// Take six numbers from the ends of a row. Four from the left make 27, and nobody ever wins.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Features)]
pub struct Harvest {
    /// How many are gone from the left, and from the right.
    taken: [usize; 2],
}

impl Harvest {
    /// It can be trained.
    pub fn entry() -> Entry {
        Entry::new::<TextView<Self>>(Ais::default().trained(&[]))
    }
}

impl Game for Harvest {
    type Move = usize;

    fn about() -> About {
        About::new("harvest", "Harvest").players(1..=1)
    }

    fn start(_: &Setup) -> Self {
        Self { taken: [0; 2] }
    }

    fn actor(&self) -> Actor {
        let is_over = self.taken[0] + self.taken[1] == TAKES;
        if is_over { Actor::Nobody } else { Actor::Player(PlayerId::FIRST) }
    }

    fn legal_moves(&self, moves: &mut Vec<usize>) {
        moves.extend((0..2).filter(|_| self.actor() != Actor::Nobody));
    }

    fn apply(&mut self, end: usize) {
        self.taken[end] += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.actor() == Actor::Nobody).then(|| Outcome::shared(PlayerSet::EMPTY, 1))
    }

    fn scores(&self) -> Option<PerPlayer<i32>> {
        let [left, right] = self.taken;
        Some(PerPlayer::new(1, ROW[..left].iter().chain(&ROW[ROW.len() - right..]).sum()))
    }

    fn notation(&self, end: usize) -> String {
        ["left", "right"][end].into()
    }

    fn to_text(&self, _: &Names) -> String {
        format!("{:?}", &ROW[self.taken[0]..ROW.len() - self.taken[1]])
    }
}
