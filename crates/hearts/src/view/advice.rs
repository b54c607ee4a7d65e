//! What a card does, going by what its player can see. Where nothing tells it from the others, nothing is said.

use mechanics::{Card, Suit, Zone};
use parlour_game_host::prelude::*;

use super::{Cx, Entity, table};
use crate::rules::{Cards, HEARTS, PLAYERS, QUEEN, points};
use crate::words::named;
use crate::{Hearts, Move};

/// Someone who has all the points so far is taken to be shooting the moon from this many on.
const MOON_THREAT: u8 = 8;

pub(super) fn advice(cx: &Cx<'_>, turn: &[Move]) -> Advice<Entity> {
    let game = cx.game;
    let cards: Cards = turn.iter().map(|mv| mv.card()).collect();
    // In a review the mover's hand may be hidden from whoever looks on.
    if usize::from(game.hand(game.mover).total()) < game.cards.size(Zone::Hand(game.mover)) {
        return Advice::because("");
    }
    let hand = table::hand(cx, game.mover);
    let mark = |index: usize| {
        let is_meant = hand[index].0.is_some_and(|card| cards.contains(card));
        let place =
            hand[index].1.shifted(point(if index + 1 < hand.len() { -0.29 } else { 0.0 }, -0.74));
        is_meant.then(|| {
            Outline::arrow(place.apply(point(0.0, -0.42)), place.at, 0.2).fill(Colour::HINT)
        })
    };
    let outlook = Outlook { game, names: cx.names, hand: game.hand(game.mover) };
    let advice = match turn[0] {
        Move::Play(_) if game.playable().total() == 1 => Advice::because("is your only legal card"),
        Move::Play(card) => {
            Advice::because(outlook.play(card)).risk(outlook.risk(card).unwrap_or_default())
        }
        _ => Advice::because(outlook.pass(cards)),
    };
    advice.show((0..hand.len()).filter_map(mark).collect::<Scene<_>>())
}

pub(super) fn measures(line: &[Hearts], me: PlayerId) -> Vec<Measure> {
    let (start, end) = (&line[0], &line[line.len() - 1]);
    let taken = |game: &Hearts| game.cards[Zone::Taken(me)] - start.cards[Zone::Taken(me)];
    let next_trick = line.iter().find(|game| game.all_in(Zone::Taken) != start.all_in(Zone::Taken));
    let gain = |game: &Hearts| game.scores().map_or(0, |scores| scores[me]);
    vec![
        Measure::whether(
            "You take the next trick",
            next_trick.is_some_and(|game| !taken(game).is_empty()),
        )
        .bad(),
        Measure::whether("You take the queen", line.iter().any(|game| taken(game).contains(QUEEN)))
            .bad(),
        Measure::count("Your points in this hand", gain(end) - gain(start)).bad(),
    ]
}

/// "Has no clubs.", if `player` has shown that.
pub(super) fn lacks_in_words(cx: &Cx<'_>, player: PlayerId) -> Option<String> {
    let suits: Vec<_> =
        Suit::ALL.into_iter().filter(|&suit| lacks(cx.game, player, suit)).collect();
    let names = suits.iter().map(|suit| format!("{}s", suit.name()));
    (!suits.is_empty()).then(|| format!("Has no {}.", text::list(names, "or")))
}

fn lacks(game: &Hearts, player: PlayerId, suit: Suit) -> bool {
    (suit.cards() - game.cards.lacks(Zone::Hand(player))).is_empty()
}

struct Outlook<'a> {
    game: &'a Hearts,
    names: &'a Names,
    hand: Cards,
}

impl Outlook<'_> {
    /// The cards of `suit` that the others still hold.
    fn outstanding(&self, suit: Suit) -> Cards {
        (self.game.live() & suit.cards()) - self.hand - self.game.all_in(Zone::Trick)
    }

    fn is_queen_out(&self) -> bool {
        self.outstanding(Suit::Spades).contains(QUEEN)
    }

    /// The one player who has taken points, if they have enough to be a threat.
    fn shooter(&self) -> Option<PlayerId> {
        let all = points(self.game.all_in(Zone::Taken));
        PlayerId::all(PLAYERS)
            .find(|&it| all >= MOON_THREAT && points(self.game.cards[Zone::Taken(it)]) == all)
    }

    fn pass(&self, cards: Cards) -> String {
        let kept = self.hand - cards;
        let guards = (kept & Suit::Spades.cards()).below(QUEEN).total();
        let spades = cards & (Suit::Spades.cards().above(QUEEN) | Cards::of(QUEEN));
        let mut reasons = Vec::new();
        if !spades.is_empty() {
            let guards = if guards == 0 {
                "no lower spade".into()
            } else {
                text::count(guards, "lower spade")
            };
            reasons.push(format!(
                "gets rid of {}, with {guards} to hide behind",
                named(spades.each())
            ));
        } else if kept.contains(QUEEN) && guards >= 3 {
            reasons.push(format!("keeps the queen of spades, which {guards} lower spades guard"));
        }
        for suit in Suit::ALL.into_iter().filter(|suit| !(cards & suit.cards()).is_empty()) {
            let [gone, left] = [cards, kept].map(|it| it & suit.cards());
            if left.is_empty() {
                reasons.push(format!(
                    "leaves you no {}s, so that you can discard on them",
                    suit.name()
                ));
            } else if suit != Suit::Spades && gone.lowest() > left.highest() {
                reasons.push(format!("takes the top off your {}s", suit.name()));
            }
        }
        reasons.truncate(2);
        reasons.join(", and ")
    }

    fn play(&self, card: Card) -> String {
        match self.game.winning() {
            None => self.lead(card),
            Some((winner, best)) if best.suit() != card.suit() => self.discard(card, winner),
            Some((winner, best)) if card < best => self.duck(card, winner, best),
            Some((winner, best)) => self.overtake(card, winner, best),
        }
    }

    fn lead(&self, card: Card) -> String {
        let suit = card.suit();
        let others = self.outstanding(suit);
        let own = self.hand & suit.cards();
        if others.above(card).is_empty() && self.shooter() == Some(self.game.mover) {
            "cannot be beaten, and you have every point so far: play for the moon".into()
        } else if card < QUEEN && suit == Suit::Spades && self.is_queen_out() {
            "draws spades from whoever holds the queen, and cannot catch her".into()
        } else if others.below(card).is_empty() && !others.is_empty() {
            format!("gives up the lead, since every {} still out is higher", suit.name())
        } else if own.total() == 1 {
            format!("is your last {}, so that you can discard on the next", suit.name())
        } else if own.highest() == Some(card) && others.total() >= 7 {
            format!(
                "sheds your highest {} while {} are still out to follow it",
                suit.name(),
                others.total()
            )
        } else if others.above(card).total() > others.below(card).total() {
            format!(
                "should lose the trick: {} of the {} still out are higher",
                others.above(card).total(),
                text::count(others.total(), suit.name())
            )
        } else {
            String::new()
        }
    }

    fn discard(&self, card: Card, winner: PlayerId) -> String {
        let suit = card.suit();
        let own = self.hand & suit.cards();
        let is_last = self.game.taker_with(card).is_some();
        let taker = if is_last { &self.names[winner] } else { "whoever takes the trick" };
        match self.shooter() {
            Some(shooter)
                if card.suit() == Suit::Hearts
                    && is_last
                    && shooter != winner
                    && shooter != self.game.mover =>
            {
                format!(
                    "gives {taker} a point, which stops {} from shooting the moon",
                    self.names[shooter]
                )
            }
            _ if card == QUEEN => format!("gives {taker} her 13 points"),
            _ if card > QUEEN && self.is_queen_out() => {
                "gets rid of a spade that could catch the queen".into()
            }
            _ if own.total() == 1 => {
                format!("is your last {}, so that you can discard on those too", suit.name())
            }
            _ if own.highest() == Some(card) => match self.outstanding(suit).above(card).total() {
                0 => format!("gets rid of a {} that nothing could beat", suit.name()),
                _ => format!("gets rid of your highest {}", suit.name()),
            },
            _ if HEARTS.contains(card) => {
                format!("gives {taker} a point, and keeps a higher heart to stop a moon")
            }
            _ => String::new(),
        }
    }

    fn duck(&self, card: Card, winner: PlayerId, best: Card) -> String {
        let own = self.hand & card.suit().cards();
        match own.below(best).highest() {
            _ if card == QUEEN => {
                format!("drops her under the {} of {}", best.name(), self.names[winner])
            }
            Some(highest) if highest == card && own.below(best).total() > 1 => {
                format!("is your highest card that stays under the {}", best.name())
            }
            _ => format!("stays under the {}, so you cannot take the trick", best.name()),
        }
    }

    fn overtake(&self, card: Card, winner: PlayerId, best: Card) -> String {
        let own = self.hand & card.suit().cards();
        let at_stake = points(self.game.all_in(Zone::Trick) | Cards::of(card));
        let is_last = self.game.taker_with(card).is_some();
        let is_highest = (own - Cards::of(QUEEN)).highest() == Some(card);
        match self.shooter() {
            Some(shooter) if shooter == self.game.mover && at_stake > 0 => {
                "goes on collecting points: you have all so far, so play for the moon".into()
            }
            Some(shooter) if shooter == winner && at_stake > 0 => {
                format!(
                    "goes for {}, to stop {} from shooting the moon",
                    text::count(at_stake, "point"),
                    self.names[shooter]
                )
            }
            _ if is_highest && self.game.is_first_trick() => {
                "sheds your highest club, since points may not be discarded on the first trick"
                    .into()
            }
            _ if is_last && at_stake == 0 => {
                "takes a trick that has no points, and the lead with it".into()
            }
            _ if is_highest && own.below(best).is_empty() => format!(
                "sheds your highest {}, since none of yours stays under the {}",
                card.suit().name(),
                best.name()
            ),
            _ if own.lowest() == Some(card) && !is_last => {
                "is your lowest, so that someone may still play over it".into()
            }
            _ if is_highest && at_stake == 0 => {
                format!("sheds your highest {} while the trick has no points", card.suit().name())
            }
            _ => String::new(),
        }
    }

    /// What the players who are still to come may do to a card that is winning the trick.
    fn risk(&self, card: Card) -> Option<String> {
        let game = self.game;
        let is_winning =
            game.winning().is_none_or(|(_, best)| best.suit() == card.suit() && card > best);
        let is_exposed = is_winning
            && !game.is_first_trick()
            && !self.outstanding(card.suit()).below(card).is_empty();
        let is_to_come =
            |&player: &PlayerId| player != game.mover && game.cards.size(Zone::Trick(player)) == 0;
        let to_come: Vec<_> = PlayerId::all(PLAYERS).filter(is_to_come).collect();
        if is_winning && card > QUEEN && self.is_queen_out() && !to_come.is_empty() {
            return Some("the queen of spades may fall under it".into());
        }
        let void =
            to_come.into_iter().find(|&player| is_exposed && lacks(game, player, card.suit()))?;
        Some(format!(
            "{} has no {}s, and may discard points on it",
            self.names[void],
            card.suit().name()
        ))
    }
}
