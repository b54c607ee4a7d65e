//! Worker placement: early investments pay late, and the scores do not show them.

use parlour_game_host::prelude::*;

const ROUNDS: u8 = 7;
const MAX_WORKERS: u8 = 4;
/// What a worker who goes hungry costs.
const HUNGER: i32 = 2;

const WOOD: usize = 0;
const STONE: usize = 1;
const FOOD: usize = 2;
const FIELDS: usize = 3;
const WORKERS: usize = 4;

/// A space's name, what it takes or gives of each stock, and its points.
const SPACES: [(&str, [i8; 5], i32); 12] = [
    ("forest", [3, 0, 0, 0, 0], 0),
    ("copse", [2, 0, 0, 0, 0], 0),
    ("quarry", [0, 2, 0, 0, 0], 0),
    ("scree", [1, 1, 0, 0, 0], 0),
    ("river", [0, 0, 3, 0, 0], 0),
    ("hedge", [0, 0, 2, 0, 0], 0),
    ("plough", [-1, 0, 0, 1, 0], 0),
    ("cottage", [-3, 0, 0, 0, 1], 0),
    ("barn", [-2, -1, 0, 0, 0], 4),
    ("chapel", [-2, -4, 0, 0, 0], 11),
    ("feast", [0, 0, -3, 0, 0], 3),
    ("green", [0; 5], 1),
];

/// It alone has room for any number of workers.
const GREEN: u8 = 11;

/// Send workers to gather and build, and feed them after each round.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Village {
    stocks: PerPlayer<[i8; 5]>,
    at_home: PerPlayer<i8>,
    points: PerPlayer<i32>,
    taken: u16,
    round: u8,
    mover: PlayerId,
}

impl Village {
    fn harvest(&mut self) {
        for player in self.points.players() {
            let stock = &mut self.stocks[player];
            let food = stock[FOOD] + stock[FIELDS] - stock[WORKERS];
            stock[FOOD] = food.max(0);
            self.points[player] += HUNGER * i32::from(food.min(0));
            self.at_home[player] = stock[WORKERS];
        }
        self.taken = 0;
        self.round += 1;
        self.mover = PlayerId::new(usize::from(self.round) % self.points.count());
    }
}

impl Game for Village {
    type Move = u8;

    fn about() -> About {
        About::new("village", "Village").players(2..=3).usually(2)
    }

    fn start(setup: &Setup) -> Self {
        let mut stock = [0; 5];
        [stock[WOOD], stock[STONE], stock[FOOD], stock[WORKERS]] = [1, 0, 3, 2];
        Self {
            stocks: PerPlayer::new(setup.players(), stock),
            at_home: PerPlayer::new(setup.players(), stock[WORKERS]),
            points: PerPlayer::new(setup.players(), 0),
            taken: 0,
            round: 0,
            mover: PlayerId::FIRST,
        }
    }

    fn actor(&self) -> Actor {
        if self.round == ROUNDS { Actor::Nobody } else { Actor::Player(self.mover) }
    }

    fn legal_moves(&self, moves: &mut Vec<u8>) {
        let stock = self.stocks[self.mover];
        let is_open = |&space: &u8| {
            let change = SPACES[usize::from(space)].1;
            (space == GREEN || self.taken >> space & 1 == 0)
                && stock.iter().zip(change).all(|(held, change)| held + change >= 0)
                && stock[WORKERS] + change[WORKERS] <= MAX_WORKERS as i8
        };
        moves.extend((0..SPACES.len() as u8).filter(|_| self.round < ROUNDS).filter(is_open));
    }

    fn apply(&mut self, space: u8) {
        let (_, change, points) = SPACES[usize::from(space)];
        self.stocks[self.mover].iter_mut().zip(change).for_each(|(held, change)| *held += change);
        self.points[self.mover] += points;
        self.at_home[self.mover] -= 1;
        self.taken |= 1 << space;
        let players = self.points.count();
        let seats = (1..=players).map(|step| PlayerId::new((self.mover.index() + step) % players));
        match seats.into_iter().find(|&player| self.at_home[player] > 0) {
            Some(player) => self.mover = player,
            None => self.harvest(),
        }
    }

    fn scores(&self) -> Option<PerPlayer<i32>> {
        Some(self.points)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.round == ROUNDS).then(|| Outcome::highest(&self.points))
    }

    fn notation(&self, space: u8) -> String {
        SPACES[usize::from(space)].0.into()
    }
}
