//! Leduc poker, which is small enough to work out exactly what the best reply to a player wins.
//!
//! The pack has two jacks, two queens and two kings. Two players each stake a chip, get a card and bet. A third card is
//! turned up, and they bet again. A raise is 2 chips and then 4, and a round has at most two. A pair wins, or else the
//! higher card.

use std::collections::{BTreeMap, HashMap};

use mechanics::{Bag, Zone, Zones};
use parlour_game_host::prelude::*;

/// The most that a player can lose.
const CHIPS: u8 = 13;
const SECOND: PlayerId = PlayerId::new(1);

/// A decision, or a card from the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Features)]
pub enum Bet {
    /// Chance deals a card of this rank.
    Deal(u8),
    /// Gives up the pot.
    Fold,
    /// Checks or calls.
    Call,
    /// Bets or raises.
    Raise,
}

/// A position of Leduc poker.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Features)]
pub struct Leduc {
    cards: Zones<Bag<u8, 3>, 2>,
    stakes: PerPlayer<u8>,
    mover: PlayerId,
    /// How many rounds of betting are over.
    round: u8,
    raises: u8,
    has_opened: bool,
    has_folded: bool,
}

impl Leduc {
    /// The game with these `weights`.
    pub fn entry(weights: &'static [u8]) -> Entry {
        Entry::new::<TextView<Self>>(Self::ais(weights))
    }

    /// Its computer players with these `weights`.
    pub fn ais(weights: &'static [u8]) -> Ais<Self> {
        Ais::default().trained(weights)
    }

    /// Where the next card goes, if one is due.
    fn due(&self) -> Option<Zone> {
        let zones = [Zone::Hand(PlayerId::FIRST), Zone::Hand(SECOND), Zone::Market];
        let due = zones.into_iter().take(2 + usize::from(self.round));
        due.into_iter().find(|&zone| self.cards.size(zone) == 0)
    }

    /// What `player` has won, in a game that is over.
    fn gain(&self, player: PlayerId) -> i32 {
        let strength = |player| {
            let card = self.cards[Zone::Hand(player)];
            let folded = self.has_folded && self.mover == player;
            (!folded, card == self.cards[Zone::Market], card.each().next())
        };
        let stake = self.stakes.values().iter().min().copied().unwrap_or_default();
        strength(player).cmp(&strength(player.next(2))) as i32 * i32::from(stake)
    }
}

impl Game for Leduc {
    type Move = Bet;
    const HAS_SECRETS: bool = true;

    fn about() -> About {
        About::new("leduc", "Leduc Poker")
    }

    fn start(_: &Setup) -> Self {
        Self {
            cards: Zones::new(Bag::new([2; 3]), 2),
            stakes: PerPlayer::new(2, 1),
            mover: PlayerId::FIRST,
            round: 0,
            raises: 0,
            has_opened: false,
            has_folded: false,
        }
    }

    fn actor(&self) -> Actor {
        match self.due() {
            _ if self.has_folded || self.round == 2 => Actor::Nobody,
            Some(_) => Actor::Chance,
            None => Actor::Player(self.mover),
        }
    }

    fn legal_moves(&self, moves: &mut Vec<Bet>) {
        match self.actor() {
            Actor::Chance => moves.extend(self.cards.draws().map(Bet::Deal)),
            Actor::Player(_) => {
                moves.extend((self.raises > 0).then_some(Bet::Fold));
                moves.push(Bet::Call);
                moves.extend((self.raises < 2).then_some(Bet::Raise));
            }
            Actor::Nobody => {}
        }
    }

    fn chance_weight(&self, mv: Bet) -> u32 {
        if let Bet::Deal(card) = mv { self.cards[Zone::Deck].count(card).into() } else { 1 }
    }

    fn apply(&mut self, mv: Bet) {
        let other = self.mover.next(2);
        match mv {
            Bet::Deal(card) => {
                return self.cards.transfer(card, Zone::Deck, self.due().unwrap_or(Zone::Kitty));
            }
            Bet::Fold => return self.has_folded = true,
            Bet::Call => self.stakes[self.mover] = self.stakes[other],
            Bet::Raise => {
                self.stakes[self.mover] = self.stakes[other] + 2 + 2 * self.round;
                self.raises += 1;
            }
        }
        if mv == Bet::Call && self.has_opened {
            *self = Self {
                mover: PlayerId::FIRST,
                round: self.round + 1,
                raises: 0,
                has_opened: false,
                ..*self
            };
        } else {
            (self.mover, self.has_opened) = (other, true);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let chips = |player| (i32::from(CHIPS) + self.gain(player)).unsigned_abs();
        (self.actor() == Actor::Nobody).then(|| Outcome::split(&PerPlayer::from_fn(2, chips)))
    }

    fn notation(&self, mv: Bet) -> String {
        match mv {
            Bet::Deal(card) => format!("deal {}", ["j", "q", "k"][usize::from(card)]),
            other => format!("{other:?}").to_lowercase(),
        }
    }

    fn seen_by(&self, viewer: Option<PlayerId>) -> Self {
        Self { cards: self.cards.seen_by(viewer), ..*self }
    }

    fn conceal(&self, _: Bet, viewer: Option<PlayerId>, now: &Self) -> Option<String> {
        self.cards.hides((Zone::Deck, self.due()?), viewer, &now.cards).then(|| "deal ?".into())
    }

    fn deal(seen: &Seen<Self>, rng: &mut Rng) -> Self {
        Self { cards: seen.position().cards.deal(rng), ..*seen.position() }
    }
}

/// The chips a hand that the exact best reply wins from a player, averaged over the two seats. `mix` gives the chance of
/// each of that player's moves.
pub fn exploitability(mix: impl FnMut(&Timeline<Leduc>) -> Vec<(Bet, f32)>) -> f32 {
    let mut reply = BestReply { mix, known: HashMap::new() };
    let start = || vec![(Timeline::new(Setup::standard::<Leduc>(), 0), 1.0)];
    PlayerId::all(2).map(|seat| reply.worth(seat, start())).sum::<f32>() / 2.0
}

/// Games that one player cannot tell apart, each with the chance that luck and the other player bring it about.
type Games = Vec<(Timeline<Leduc>, f32)>;

struct BestReply<F> {
    mix: F,
    known: HashMap<Vec<SeenMove<Bet>>, Vec<(Bet, f32)>>,
}

impl<F: FnMut(&Timeline<Leduc>) -> Vec<(Bet, f32)>> BestReply<F> {
    fn worth(&mut self, seat: PlayerId, games: Games) -> f32 {
        let after = |game: &Timeline<Leduc>, mv| {
            let mut next = game.clone();
            next.play(mv).expect("the move is legal");
            next
        };
        match games[0].0.actor() {
            Actor::Nobody => {
                games.iter().map(|(game, chance)| chance * game.position().gain(seat) as f32).sum()
            }
            Actor::Player(mover) if mover == seat => {
                let moves = games[0].0.position().moves().into_iter();
                let played =
                    |mv| games.iter().map(|(game, chance)| (after(game, mv), *chance)).collect();
                moves.map(|mv| self.worth(seat, played(mv))).fold(f32::MIN, f32::max)
            }
            _ => {
                // In a fixed order, so that a seeded player is asked the same questions in turn.
                let mut parts: BTreeMap<Option<String>, Games> = BTreeMap::new();
                for (game, chance) in &games {
                    for (mv, share) in self.shares(game) {
                        let next = after(game, mv);
                        let is_seen =
                            game.position().conceal(mv, Some(seat), next.position()).is_none();
                        parts
                            .entry(is_seen.then(|| game.position().notation(mv)))
                            .or_default()
                            .push((next, chance * share));
                    }
                }
                parts.into_values().map(|part| self.worth(seat, part)).sum()
            }
        }
    }

    fn shares(&mut self, game: &Timeline<Leduc>) -> Vec<(Bet, f32)> {
        let position = game.position();
        let Some(mover) = game.actor().player() else {
            let share =
                |mv| position.chance_weight(mv) as f32 / position.cards.size(Zone::Deck) as f32;
            return position.moves().into_iter().map(|mv| (mv, share(mv))).collect();
        };
        let seen = game.seen_by(Some(mover)).moves().to_vec();
        self.known.entry(seen).or_insert_with(|| (self.mix)(game)).clone()
    }
}
