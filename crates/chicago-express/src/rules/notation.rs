//! The moves, and how they are written: `bid 8`, `build PRR Q6`, `develop Fort Wayne`.

use std::fmt;
use std::str::FromStr;

use parlour_game_host::prelude::*;

use super::Dollars;
use super::map::{Company, Hex, MAP, companies};

/// What a turn can be used for. Each has a dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Selling a share.
    Auction,
    /// Raising a hex's income.
    Develop,
    /// Laying track.
    Build,
}

impl Action {
    pub(crate) const ALL: [Self; 3] = [Self::Auction, Self::Develop, Self::Build];

    pub(crate) fn uses_in_a_round(self) -> u8 {
        [3, 4, 5][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["auction", "develop", "build"][self as usize]
    }
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A bid in an auction.
    Bid(Dollars),
    /// Leaves an auction.
    Pass,
    /// Puts a share up for sale.
    Auction(Id<Company>),
    /// One locomotive.
    Build(Id<Company>, Hex),
    /// Builds no more this turn.
    Done,
    /// Develops a hex.
    Develop(Hex),
    /// Advances a dial alone.
    Skip(Action),
}

impl Move {
    pub(crate) fn action(self) -> Option<Action> {
        match self {
            Self::Auction(_) => Some(Action::Auction),
            Self::Build(..) => Some(Action::Build),
            Self::Develop(_) => Some(Action::Develop),
            Self::Skip(action) => Some(action),
            Self::Bid(_) | Self::Pass | Self::Done => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bid(sum) => write!(f, "bid {}", sum.0),
            Self::Pass => f.write_str("pass"),
            Self::Auction(company) => write!(f, "auction {}", MAP.companies[company].code),
            Self::Build(it, hex) => {
                write!(f, "build {} {}", MAP.companies[it].code, MAP.land[hex].code)
            }
            Self::Done => f.write_str("done"),
            Self::Develop(hex) => write!(f, "develop {}", MAP.land[hex].code),
            Self::Skip(action) => write!(f, "skip {}", action.name()),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let company = |code: &str| {
            let is_it = |&it: &Id<Company>| {
                MAP.companies[it].code.eq_ignore_ascii_case(&code.replace('&', ""))
            };
            companies()
                .find(is_it)
                .ok_or(Refusal::new("the companies are PRR, BO, CO, NYC and WAB"))
        };
        let forms = "bid 8, pass, auction PRR, build PRR Q6, done, develop K5 or skip build";
        Ok(match text.split_once(' ').unwrap_or((text, "")) {
            ("bid", sum) => Self::Bid(sum.parse()?),
            ("pass", "") => Self::Pass,
            ("auction", code) => Self::Auction(company(code)?),
            ("build", rest) if let Some((code, hex)) = rest.split_once(' ') => {
                Self::Build(company(code)?, MAP.land.find(hex)?)
            }
            ("done", "") => Self::Done,
            ("develop", hex) => Self::Develop(MAP.land.find(hex)?),
            ("skip", name) if let Some(&it) = Action::ALL.iter().find(|it| it.name() == name) => {
                Self::Skip(it)
            }
            _ => return Err(Refusal::new(format!("a move is written like {forms}"))),
        })
    }
}
