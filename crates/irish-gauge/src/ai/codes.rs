//! Moves and positions as numbers, for the search.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;
use parlour_game_ai::graph::MoveCodes;
use parlour_game_core::Id;

use crate::rules::railways;
use crate::{Cube, IrishGauge, Move, Pounds};

/// Codes come in pages of this size, which is more than anyone can own.
const PAGE: u16 = 2048;

/// The first page of each kind of move. Page 0 has the moves without a hex or a sum.
const BID: u16 = 1;
const AUCTION: u16 = 2;
const TRACK: u16 = 7;
const INTEREST: u16 = 12;

#[inline(always)]
pub(super) fn code(mv: Move) -> u16 {
    match mv {
        Move::Draw(cube) => cube as u16,
        Move::Pass => 3,
        Move::Done => 4,
        Move::Dividends => 5,
        Move::Bid(sum) => BID * PAGE + sum.0,
        Move::Auction(railway, sum) => (AUCTION + railway.index() as u16) * PAGE + sum.0,
        Move::Track(railway, tile) => (TRACK + railway.index() as u16) * PAGE + tile.index() as u16,
        Move::Interest(town, cube) => (INTEREST + cube as u16) * PAGE + town.index() as u16,
    }
}

impl MoveCodes for IrishGauge {
    #[inline]
    fn code(&self, mv: Move) -> u16 {
        code(mv)
    }

    #[inline]
    fn decode(&self, code: u16) -> Move {
        let cube = |index: u16| Cube::ALL[usize::from(index) % Cube::ALL.len()];
        match (code / PAGE, code % PAGE) {
            (0, 3) => Move::Pass,
            (0, 4) => Move::Done,
            (0, 5) => Move::Dividends,
            (0, index) => Move::Draw(cube(index)),
            (BID, sum) => Move::Bid(Pounds::new(sum)),
            (page @ AUCTION..TRACK, sum) => {
                Move::Auction(Id::new((page - AUCTION).into()), Pounds::new(sum))
            }
            (page @ TRACK..INTEREST, tile) => {
                Move::Track(Id::new((page - TRACK).into()), Id::new(tile.into()))
            }
            (page, town) => Move::Interest(Id::new(town.into()), cube(page - INTEREST)),
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        // Whole numbers hash much faster than slices do.
        let mut hasher = FixedState::default().build_hasher();
        for railway in railways() {
            let owners = self.owners[railway]
                .owners()
                .map(|owner| owner.map_or(0, |owner| owner.number() as u8));
            self.track[railway].words().into_iter().for_each(|word| hasher.write_u64(word));
            hasher.write_u32(u32::from_le_bytes(owners));
        }
        for cube in Cube::ALL {
            hasher
                .write_u64(self.cities[cube as usize].words()[0] << 8 | u64::from(self.bag[cube]));
        }
        self.cash.values().iter().for_each(|cash| hasher.write_u16(cash.0));
        self.phase.hash(&mut hasher);
        hasher.finish()
    }

    #[inline]
    fn seats(&self) -> usize {
        self.cash.count()
    }
}
