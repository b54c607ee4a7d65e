//! Writing and reading moves: `bid 8`, `track CBSC N5`, `interest New Ross pink`.

use std::fmt;
use std::str::FromStr;

use parlour_game_host::prelude::text::{list, quoted};
use parlour_game_host::prelude::*;

use super::map::{MAP, railways};
use super::{Cube, Move, Railway};

const FORMS: [&str; 8] = [
    "bid 8",
    "pass",
    "auction CBSC 12",
    "track CBSC N5",
    "done",
    "interest D4 pink",
    "dividends",
    "draw white",
];

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Draw(cube) => write!(f, "draw {cube}"),
            Self::Bid(sum) => write!(f, "bid {}", sum.0),
            Self::Pass => f.write_str("pass"),
            Self::Auction(railway, sum) => write!(f, "auction {} {}", MAP[railway].code, sum.0),
            Self::Track(railway, tile) => {
                write!(f, "track {} {}", MAP[railway].code, MAP[tile].code)
            }
            Self::Done => f.write_str("done"),
            Self::Interest(town, cube) => write!(f, "interest {} {cube}", MAP[town].code),
            Self::Dividends => f.write_str("dividends"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    /// Reads lower case. A place's name serves for its hex, and a sum may have its `£`.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.replace("£ ", "£");
        let words: Vec<&str> = text.split_whitespace().collect();
        Ok(match words[..] {
            ["draw", colour] => Self::Draw(cube(colour)?),
            ["bid", sum] => Self::Bid(sum.parse()?),
            ["pass"] => Self::Pass,
            ["auction", code, sum] => Self::Auction(railway(code)?, sum.parse()?),
            ["track", code, ref name @ ..] if !name.is_empty() => {
                Self::Track(railway(code)?, MAP.land.find(&name.join(" "))?)
            }
            ["done"] => Self::Done,
            ["interest", ref name @ .., colour] if !name.is_empty() => {
                Self::Interest(MAP.land.find(&name.join(" "))?, cube(colour)?)
            }
            ["dividends"] => Self::Dividends,
            _ => {
                let meant =
                    FORMS.into_iter().find(|form| form.split(' ').next() == words.first().copied());
                let forms = meant.map_or_else(|| list(FORMS.map(quoted), "or"), quoted);
                return Err(Refusal::new(format!("a move is written like {forms}")));
            }
        })
    }
}

fn cube(colour: &str) -> Result<Cube, Refusal> {
    let found = Cube::ALL.into_iter().find(|cube| cube.name() == colour);
    found.ok_or_else(|| {
        Refusal::new(format!("a cube is {}, not {}", list(Cube::ALL, "or"), quoted(colour)))
    })
}

fn railway(code: &str) -> Result<Id<Railway>, Refusal> {
    railways().find(|&railway| MAP[railway].code.eq_ignore_ascii_case(code)).ok_or_else(|| {
        let codes = list(railways().map(|railway| &MAP[railway].code), "and");
        Refusal::new(format!("there is no railway {}; they are {codes}", quoted(code)))
    })
}
