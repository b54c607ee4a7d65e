//! The few bids that matter.

use arrayvec::ArrayVec;
use parlour_game_host::prelude::mechanics::telling_bids;
use parlour_game_host::prelude::*;

use super::MAX_SEATS;
use super::moves::Lister;
use super::output::{self, GAIN, PRICE, RAISE};
use crate::{Move, Pounds, Railway};

/// By how much a bid may top the least one, in an auction and when calling one. Besides these,
/// only a bid of all that a player has is searched.
const RAISES: [&[u16]; 2] = [&[0, 1, 2, 4, 7, 11], &[0, 3, 7, 12]];

impl Lister<'_> {
    #[inline(always)]
    pub(super) fn add_bids(
        &mut self,
        railway: Id<Railway>,
        least: Pounds,
        bidders: PlayerSet,
        is_call: bool,
    ) {
        let outlook = &self.survey.outlook;
        let game = self.survey.outlook.game;
        let cash = game.cash[self.mover];
        if least > cash {
            return;
        }
        let purses = bidders.without(self.mover).iter().map(|rival| game.cash[rival]);
        let purses: ArrayVec<Pounds, MAX_SEATS> = purses.collect();
        // To bid more than any rival has would only waste money.
        let most = purses.iter().copied().fold(least, Pounds::max).min(cash);
        let limit = outlook.price_limit(self.mover, railway);
        for bid in telling_bids(least..=most, RAISES[usize::from(is_call)], &purses) {
            let mv = if is_call { Move::Auction(railway, bid) } else { Move::Bid(bid) };
            let challengers = purses.iter().filter(|&&purse| purse > bid).count().min(2) as u16;
            let kind = u16::from(is_call) * 2 + u16::from(purses.contains(&bid));
            let raise = RAISE.level(bid.0 - least.0);
            let sold = railway.index() as u16 * 2 + u16::from(bid == least);
            self.add(
                mv,
                [
                    output::BID + PRICE.level(bid),
                    output::BARGAIN
                        + u16::from(is_call) * GAIN.levels()
                        + GAIN.level(limit - f32::from(bid)),
                    output::CHALLENGERS + challengers * 4 + kind,
                    if is_call { output::SOLD + sold } else { output::RAISED + raise },
                ],
            );
        }
    }
}
