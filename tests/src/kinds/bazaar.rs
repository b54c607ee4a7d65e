//! Deck building: points that are bought early clog the deck, so the scores mislead.

use parlour_game_host::prelude::*;

type Cards = mechanics::Bag<u8, 7>;

/// A card's name, price, coins, further draws and points.
const CARDS: [(&str, u8, u8, u8, i32); 7] = [
    ("penny", 0, 1, 0, 0),
    ("purse", 3, 2, 0, 0),
    ("chest", 6, 3, 0, 0),
    ("caravan", 5, 0, 2, 0),
    ("stall", 2, 0, 0, 1),
    ("shop", 5, 0, 0, 3),
    ("palace", 8, 0, 0, 6),
];
const PALACE: u8 = 6;
const HAND: u8 = 5;
const TURNS: u8 = 44;

/// A draw, or what is done with the hand's coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Draw(u8),
    Buy(u8),
    Pass,
}

/// Draw a hand face up, and buy a card with it. The game ends with the palaces, or after 22 turns each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bazaar {
    supply: Cards,
    decks: [Cards; 2],
    discards: [Cards; 2],
    hand: Cards,
    to_draw: u8,
    points: PerPlayer<i32>,
    turn: u8,
}

impl Bazaar {
    fn seat(&self) -> usize {
        usize::from(self.turn % 2)
    }
}

impl Game for Bazaar {
    type Move = Move;

    fn about() -> About {
        About::new("bazaar", "Bazaar")
    }

    fn start(_: &Setup) -> Self {
        Self {
            supply: Cards::new([20, 20, 20, 10, 8, 8, 8]),
            decks: [Cards::new([7, 0, 0, 0, 3, 0, 0]); 2],
            discards: Default::default(),
            hand: Cards::default(),
            to_draw: HAND,
            points: PerPlayer::new(2, 3),
            turn: 0,
        }
    }

    fn actor(&self) -> Actor {
        match self.to_draw {
            _ if self.turn == TURNS || self.supply[PALACE] == 0 => Actor::Nobody,
            0 => Actor::Player(PlayerId::new(self.seat())),
            _ => Actor::Chance,
        }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        match self.actor() {
            Actor::Chance => moves.extend(self.decks[self.seat()].kinds().map(Move::Draw)),
            Actor::Player(_) => {
                let coins = self.hand.each().map(|card| CARDS[usize::from(card)].2).sum();
                let on_sale = self.supply.kinds().filter(|&it| CARDS[usize::from(it)].1 <= coins);
                moves.extend(on_sale.map(Move::Buy).chain([Move::Pass]));
            }
            Actor::Nobody => {}
        }
    }

    fn chance_weight(&self, mv: Move) -> u32 {
        if let Move::Draw(card) = mv { self.decks[self.seat()][card].into() } else { 1 }
    }

    fn apply(&mut self, mv: Move) {
        let seat = self.seat();
        if let Move::Draw(card) = mv {
            self.decks[seat][card] -= 1;
            self.hand[card] += 1;
            self.to_draw = self.to_draw - 1 + CARDS[usize::from(card)].3;
        } else {
            if let Move::Buy(card) = mv {
                self.supply[card] -= 1;
                self.hand[card] += 1;
                self.points[PlayerId::new(seat)] += CARDS[usize::from(card)].4;
            }
            self.discards[seat] = self.discards[seat].plus(std::mem::take(&mut self.hand));
            self.turn += 1;
            self.to_draw = HAND;
        }
        let seat = self.seat();
        if self.to_draw > 0 && self.decks[seat].is_empty() {
            self.decks[seat] = std::mem::take(&mut self.discards[seat]);
            self.to_draw = self.to_draw.min(self.decks[seat].total());
        }
    }

    fn scores(&self) -> Option<PerPlayer<i32>> {
        Some(self.points)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.actor() == Actor::Nobody).then(|| Outcome::highest(&self.points))
    }

    fn notation(&self, mv: Move) -> String {
        match mv {
            Move::Draw(card) => format!("draw {}", CARDS[usize::from(card)].0),
            Move::Buy(card) => format!("buy {}", CARDS[usize::from(card)].0),
            Move::Pass => "pass".into(),
        }
    }
}
