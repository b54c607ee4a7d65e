//! Moves and positions as numbers, for the search.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use parlour_game_ai::graph::MoveCodes;
use parlour_game_host::prelude::*;

use crate::rules::Dollars;
use crate::{Action, ChicagoExpress, Move};

/// A bid has the top bit, and its sum below. Any other move is two bytes: its kind, and a hex or the like.
const BID: u16 = 1 << 15;

/// The kinds from this on build for each company.
const BUILD: u8 = 5;

impl MoveCodes for ChicagoExpress {
    #[inline]
    fn code(&self, mv: Move) -> u16 {
        u16::from_be_bytes(match mv {
            Move::Bid(sum) => return BID | sum.0,
            Move::Pass => [0, 0],
            Move::Done => [1, 0],
            Move::Skip(action) => [2, action as u8],
            Move::Auction(company) => [3, company.index() as u8],
            Move::Develop(hex) => [4, hex.index() as u8],
            Move::Build(company, hex) => [BUILD + company.index() as u8, hex.index() as u8],
        })
    }

    #[inline]
    fn decode(&self, code: u16) -> Move {
        match code.to_be_bytes().map(usize::from) {
            _ if code >= BID => Move::Bid(Dollars::new(code - BID)),
            [0, _] => Move::Pass,
            [1, _] => Move::Done,
            [2, action] => Move::Skip(Action::ALL[action]),
            [3, company] => Move::Auction(Id::new(company)),
            [4, hex] => Move::Develop(Id::new(hex)),
            [kind, hex] => Move::Build(Id::new(kind - usize::from(BUILD)), Id::new(hex)),
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        FixedState::default().hash_one(self)
    }

    #[inline]
    fn seats(&self) -> usize {
        self.cash.count()
    }
}
