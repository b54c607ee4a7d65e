//! Notation, refusals, the position as text, and moves in plain words.

use std::fmt;
use std::str::FromStr;

use mechanics::{Card, Zone};
use parlour_game_host::prelude::*;

use crate::rules::{Cards, MOON, PASSED, PLAYERS, Phase, points};
use crate::{Hearts, Move};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(card) => write!(f, "deal {card}"),
            Self::Pass(card) => write!(f, "pass {card}"),
            Self::Play(card) => card.fmt(f),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.split_once(' ') {
            Some(("deal" | "pass", "?")) => {
                Err(Refusal::new("it was copied while the card was hidden"))
            }
            Some(("deal", card)) => card.parse().map(Self::Deal),
            Some(("pass", card)) => card.parse().map(Self::Pass),
            Some(_) => Err(Refusal::new(r#"a move is written like "QS", "pass QS" or "deal QS""#)),
            None => text.parse().map(Self::Play),
        }
    }
}

/// "the two of clubs and the queen of spades".
pub(crate) fn named(cards: impl IntoIterator<Item = Card>) -> String {
    text::list(cards.into_iter().map(|card| format!("the {}", card.name())), "and")
}

fn written(cards: Cards) -> Vec<String> {
    cards.each().map(|card| card.to_string()).collect()
}

impl Hearts {
    /// Which way this hand's cards are passed: "left".
    pub(crate) fn direction(&self) -> &'static str {
        ["nowhere", "left", "across", "right"][self.pass_distance()]
    }

    /// Why `mv` is not legal, if it is not.
    pub(crate) fn objection(&self, mv: Move) -> Option<String> {
        let card = mv.card();
        let is_held = self.hand(self.mover).contains(card);
        Some(match (self.phase, mv) {
            (Phase::Over, _) => "the game is over".into(),
            (Phase::Deal, Move::Deal(_)) if self.cards.draws().any(|it| it == card) => return None,
            (Phase::Deal, Move::Deal(_)) => format!("the {} is dealt already", card.name()),
            (Phase::Deal, _) => "the cards must be dealt first".into(),
            (_, Move::Deal(_)) => "every card is dealt".into(),
            (Phase::Pass, Move::Play(_)) => {
                format!("three cards must be passed first, as in \"pass {card}\"")
            }
            (Phase::Play { .. }, Move::Pass(_)) => "no card is passed now".into(),
            _ if !is_held => format!("the {} is not in the hand", card.name()),
            _ if self.phase == Phase::Pass || self.playable().contains(card) => return None,
            _ => match self.led() {
                Some(suit) if !(self.hand(self.mover) & suit.cards()).is_empty() => {
                    format!("{}s were led, and suit must be followed", suit.name())
                }
                Some(_) => "no heart and no queen of spades may go on the first trick".into(),
                None if self.is_first_trick() => "the two of clubs leads the first trick".into(),
                None => "hearts may not be led until they are broken".into(),
            },
        })
    }

    /// Who takes the trick if the mover adds `card` as its last, and the points in it.
    pub(crate) fn taker_with(&self, card: Card) -> Option<(PlayerId, u8)> {
        let trick = self.all_in(Zone::Trick) | Cards::of(card);
        let (winner, best) = self.winning().filter(|_| usize::from(trick.total()) == PLAYERS)?;
        Some((
            if card.suit() == best.suit() && card > best { self.mover } else { winner },
            points(trick),
        ))
    }

    pub(crate) fn narrate(&self, turn: &[Move], after: &Self, names: &Names) -> Option<String> {
        let (name, cards) = (&names[self.mover], named(turn.iter().map(|mv| mv.card())));
        let card = match turn[0] {
            Move::Deal(_) => return None,
            Move::Pass(_) => {
                return Some(format!(
                    "{name} passes {cards} to {}.",
                    names[self.receiver(self.mover)]
                ));
            }
            Move::Play(card) => card,
        };
        let verb = match self.led() {
            None => "leads",
            Some(suit) if suit == card.suit() => "plays",
            Some(_) => "discards",
        };
        let mut words = format!("{name} {verb} {cards}.");
        if let Some((taker, taken)) = self.taker_with(card) {
            let spoils = if taken > 0 { text::count(taken, "point") } else { "the trick".into() };
            words += &format!(" {} takes {spoils}.", names[taker]);
        }
        if after.cards.round() != self.cards.round() {
            let gain = |player| after.totals[player] - self.totals[player];
            let has_shot = |&player: &PlayerId| {
                gain(player) == 0 && PlayerId::all(PLAYERS).map(gain).sum::<u8>() > MOON
            };
            words.extend(
                PlayerId::all(PLAYERS)
                    .find(has_shot)
                    .map(|it| format!(" {} shoots the moon!", names[it])),
            );
            let total = |(player, total)| format!("{} {total}", names[player]);
            words += &format!(
                " Scores: {}.",
                after.totals.iter().map(total).collect::<Vec<_>>().join(", ")
            );
        }
        Some(words)
    }

    pub(crate) fn narrate_secret(&self, names: &Names) -> Option<String> {
        let is_last =
            self.phase == Phase::Pass && self.cards.size(Zone::Aside(self.mover)) == PASSED - 1;
        is_last.then(|| {
            format!(
                "{} passes three cards to {}.",
                names[self.mover],
                names[self.receiver(self.mover)]
            )
        })
    }

    /// The cards of `zone`, with `None` for each that is hidden.
    fn listed(&self, zone: Zone) -> Vec<Option<String>> {
        let mut cards: Vec<_> = written(self.cards[zone]).into_iter().map(Some).collect();
        cards.resize(self.cards.size(zone), None);
        cards
    }

    pub(crate) fn as_json(&self) -> Json {
        let each = |zone: fn(PlayerId) -> Zone| {
            PlayerId::all(PLAYERS).map(move |it| self.listed(zone(it)))
        };
        json!({
            "hand": self.cards.round() + 1,
            "hands": each(Zone::Hand).collect::<Vec<_>>(),
            "passing": each(Zone::Aside).collect::<Vec<_>>(),
            "trick": each(Zone::Trick).map(|mut card| card.pop().flatten()).collect::<Vec<_>>(),
            "taken": each(Zone::Taken).collect::<Vec<_>>(),
            "broken": self.is_broken(),
        })
    }

    pub(crate) fn drawn(&self, names: &Names) -> String {
        let line = |player| {
            let cards = |zone| {
                self.listed(zone)
                    .into_iter()
                    .map(|it| it.unwrap_or("??".into()))
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            let taken = points(self.cards[Zone::Taken(player)]);
            let table = cards(if self.phase == Phase::Pass {
                Zone::Aside(player)
            } else {
                Zone::Trick(player)
            });
            let place = if self.phase == Phase::Pass { "passes" } else { "has played" };
            let table = if table.is_empty() { table } else { format!("; {place} {table}") };
            format!(
                "{}: {} points, and {taken} in this hand{table}; holds {}\n",
                names[player],
                self.totals[player],
                cards(Zone::Hand(player))
            )
        };
        let passing = (self.phase == Phase::Pass)
            .then(|| format!("Pass three cards {}.\n", self.direction()));
        PlayerId::all(PLAYERS).map(line).chain(passing).collect()
    }
}
