//! What a share will earn: the one forecast of money that the table states.

use parlour_game_ai::evaluators::Inference;
use parlour_game_host::prelude::*;

use super::AIS;
use crate::rules::Dollars;
use crate::rules::map::Company;
use crate::words::Events;
use crate::{ChicagoExpress, Move};

/// The games that are played out. Their mean is good to about a twentieth.
const GAMES: u64 = 16;
const MAX_MOVES: usize = 1000;

/// The dividends that the share at auction brings from here on, if the bidder gets it for `price` and the network then
/// plays every seat.
pub(crate) fn share_earnings(game: &ChicagoExpress, price: Dollars) -> Option<f32> {
    let mut network = Inference::new(AIS.checked_networks().main()?);
    let lot = game.auction()?.lot;
    let (mut sold, mut at_the_sale, mut mv) = (*game, 0.0, Move::Bid(price));
    while sold.shares[lot] == game.shares[lot] {
        at_the_sale = paid_by(&sold, mv, lot);
        sold.apply(std::mem::replace(&mut mv, Move::Pass));
    }
    let mut total = 0.0;
    for seed in 0..GAMES {
        let (mut game, mut rng) = (sold, Rng::new(seed));
        network
            .play_out(&mut game, MAX_MOVES, &mut rng, |game, mv| total += paid_by(game, mv, lot));
    }
    Some(at_the_sale + total / GAMES as f32)
}

/// What `mv` pays for one share of `company`.
fn paid_by(game: &ChicagoExpress, mv: Move, company: Id<Company>) -> f32 {
    let mut after = *game;
    after.apply(mv);
    let events = Events::between(game, &after);
    let payments = u8::from(events.ends_round) + u8::from(events.arrival == Some(company));
    (events.paying.dividend(company) * payments).into()
}
