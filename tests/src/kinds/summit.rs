//! Push your luck: many weighted outcomes for a roll, and no scores.

use std::sync::LazyLock;

use parlour_game_host::prelude::*;

/// The steps of the path for each sum of two dice, from 2 to 12.
const HEIGHTS: [u8; 11] = [2, 4, 6, 8, 9, 10, 9, 8, 6, 4, 2];
const CLIMBERS: usize = 3;
const PEAKS_TO_WIN: usize = 3;

/// Each roll of four dice in rising order, with the number of ways to throw it.
static ROLLS: LazyLock<Vec<([u8; 4], u32)>> = LazyLock::new(|| {
    let mut ways = std::collections::BTreeMap::new();
    for throw in 0..6u16.pow(4) {
        let mut dice = [1, 6, 36, 216].map(|unit| (throw / unit % 6) as u8);
        dice.sort_unstable();
        *ways.entry(dice).or_default() += 1;
    }
    ways.into_iter().collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Roll,
    Pair(u8),
    Decide,
    Over,
}

/// A roll, a step on one path or two, or the decision to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Roll(u8),
    Climb(u8, Option<u8>),
    Again,
    Stop,
}

/// Pair up four dice to climb three paths at a time. A roll that allows no step loses the turn's gains.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Summit {
    camps: [[u8; 11]; 2],
    /// The steps of this turn.
    gains: [u8; 11],
    mover: PlayerId,
    phase: Phase,
}

impl Summit {
    fn can_climb(&self, path: u8, gains: &[u8; 11]) -> bool {
        let path = usize::from(path);
        self.camps[self.mover.index()][path] + gains[path] < HEIGHTS[path]
            && self.camps[self.mover.next(2).index()][path] < HEIGHTS[path]
            && (gains[path] > 0 || gains.iter().filter(|&&steps| steps > 0).count() < CLIMBERS)
    }

    fn climbs(&self, roll: u8) -> impl Iterator<Item = Move> {
        let [a, b, c, d] = ROLLS[usize::from(roll)].0;
        let pairings = [(a + b, c + d), (a + c, b + d), (a + d, b + c)];
        let orders = pairings.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
        orders.filter(|it| self.can_climb(it.0, &self.gains)).map(|(first, second)| {
            let mut gains = self.gains;
            gains[usize::from(first)] += 1;
            match self.can_climb(second, &gains) {
                true => Move::Climb(first.min(second), Some(first.max(second))),
                false => Move::Climb(first, None),
            }
        })
    }

    fn end_turn(&mut self) {
        self.gains = [0; 11];
        self.mover = self.mover.next(2);
        self.phase = Phase::Roll;
    }
}

impl Game for Summit {
    type Move = Move;

    fn about() -> About {
        About::new("summit", "Summit")
    }

    fn start(_: &Setup) -> Self {
        Self { camps: [[0; 11]; 2], gains: [0; 11], mover: PlayerId::FIRST, phase: Phase::Roll }
    }

    fn actor(&self) -> Actor {
        match self.phase {
            Phase::Roll => Actor::Chance,
            Phase::Over => Actor::Nobody,
            _ => Actor::Player(self.mover),
        }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        match self.phase {
            Phase::Roll => moves.extend((0..ROLLS.len() as u8).map(Move::Roll)),
            Phase::Pair(roll) => {
                for climb in self.climbs(roll) {
                    if !moves.contains(&climb) {
                        moves.push(climb);
                    }
                }
            }
            Phase::Decide => moves.extend([Move::Again, Move::Stop]),
            Phase::Over => {}
        }
    }

    fn chance_weight(&self, mv: Move) -> u32 {
        if let Move::Roll(roll) = mv { ROLLS[usize::from(roll)].1 } else { 1 }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Roll(roll) if self.climbs(roll).next().is_none() => self.end_turn(),
            Move::Roll(roll) => self.phase = Phase::Pair(roll),
            Move::Climb(first, second) => {
                second.into_iter().chain([first]).for_each(|it| self.gains[usize::from(it)] += 1);
                self.phase = Phase::Decide;
            }
            Move::Again => self.phase = Phase::Roll,
            Move::Stop => {
                let camps = &mut self.camps[self.mover.index()];
                camps.iter_mut().zip(self.gains).for_each(|(camp, steps)| *camp += steps);
                let peaks = camps.iter().zip(&HEIGHTS).filter(|(camp, top)| camp == top).count();
                if peaks >= PEAKS_TO_WIN { self.phase = Phase::Over } else { self.end_turn() }
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| Outcome::win(self.mover, 2))
    }

    fn is_mid_turn(&self) -> bool {
        self.phase == Phase::Decide
    }

    fn notation(&self, mv: Move) -> String {
        match mv {
            Move::Roll(roll) => ROLLS[usize::from(roll)].0.map(|it| (it + 1).to_string()).concat(),
            Move::Climb(first, None) => format!("climb {}", first + 2),
            Move::Climb(first, Some(second)) => format!("climb {} {}", first + 2, second + 2),
            Move::Again => "again".into(),
            Move::Stop => "stop".into(),
        }
    }
}
