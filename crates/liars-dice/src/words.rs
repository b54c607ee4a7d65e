//! Notation, the position as text, and moves in plain words.

use std::fmt;
use std::str::FromStr;

use parlour_game_host::prelude::*;

use crate::rules::{Cup, Phase, Showdown};
use crate::{Bid, LiarsDice, Move};

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.count, self.face)
    }
}

impl Bid {
    /// "3 fours".
    pub(crate) fn in_words(self) -> String {
        let face = ["one", "two", "three", "four", "five", "six"]
            .get(usize::from(self.face).wrapping_sub(1));
        text::count(self.count, face.unwrap_or(&"?")).replace("sixs", "sixes")
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(face) => write!(f, "roll {face}"),
            Self::Bid(bid) => write!(f, "bid {bid}"),
            Self::Liar => f.write_str("liar"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let bid = |claim: &str| {
            let (count, face) = claim.split_once(['x', '×'])?;
            Some(Self::Bid(Bid {
                count: count.trim().parse().ok()?,
                face: face.trim().parse().ok()?,
            }))
        };
        let read = match text.split_once(' ') {
            Some(("roll", "?")) => {
                return Err(Refusal::new("it was copied while the die was hidden"));
            }
            Some(("roll", face)) => face.parse().ok().map(Self::Roll),
            Some(("bid", claim)) => bid(claim),
            _ => matches!(text, "liar" | "call").then_some(Self::Liar).or_else(|| bid(text)),
        };
        read.ok_or_else(|| Refusal::new(r#"a move is written like "bid 3x4", "liar" or "roll 4""#))
    }
}

pub(crate) fn faces(cup: &Cup) -> String {
    cup.faces()
        .iter()
        .map(|face| face.map_or("?".into(), |face| face.to_string()))
        .collect::<Vec<_>>()
        .join(" ")
}

impl Showdown {
    /// "The bid was 3 fours, and there were 2."
    pub(crate) fn in_words(&self, names: &Names) -> String {
        let bid = self.bid.in_words();
        let verb = if self.found == 1 { "was" } else { "were" };
        let loss = if self.cups[self.loser].count == 1 { "is out" } else { "loses a die" };
        format!("The bid was {bid}, and there {verb} {}: {} {loss}.", self.found, names[self.loser])
    }
}

impl LiarsDice {
    pub(crate) fn drawn(&self, names: &Names) -> String {
        let cup = |(player, cup): (PlayerId, &Cup)| {
            format!(
                "{}: {}\n",
                names[player],
                if cup.count == 0 { "out".into() } else { faces(cup) }
            )
        };
        let standing = self
            .standing()
            .map(|(bidder, bid)| format!("{} bid {}.\n", names[bidder], bid.in_words()));
        self.cups.iter().map(cup).chain(standing).collect()
    }

    pub(crate) fn narrate(&self, mv: Move, after: &Self, names: &Names) -> Option<String> {
        match (self.phase, mv) {
            (Phase::Roll { roller, .. }, _) => {
                let cup = &after.cups[roller];
                cup.faces()
                    .iter()
                    .all(Option::is_some)
                    .then(|| format!("{} rolls {}.", names[roller], faces(cup)))
            }
            (Phase::Bid { mover, .. }, Move::Bid(bid)) => {
                Some(format!("{} bids {}.", names[mover], bid.in_words()))
            }
            (Phase::Bid { mover, .. }, _) => {
                Some(format!("{} calls liar. {}", names[mover], after.showdown?.in_words(names)))
            }
            (Phase::Over, _) => None,
        }
    }
}
