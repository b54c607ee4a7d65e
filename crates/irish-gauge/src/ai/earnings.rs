//! What a share will earn: the one forecast of money that the table states.

use parlour_game_host::prelude::*;

use super::figures::after_auction;
use super::shipped_evaluator;
use crate::rules::{BONUS, MAP, Tiles};
use crate::{IrishGauge, Move, Pounds, Railway};

/// The games that are played out. Their mean is good to about a twentieth.
const GAMES: u64 = 24;
const MAX_MOVES: usize = 1000;

/// The dividends and bonus that `railway`'s next share brings from here on, if `buyer` gets it for `price` and the network
/// then plays every seat.
pub(crate) fn share_earnings(
    game: &IrishGauge,
    railway: Id<Railway>,
    buyer: PlayerId,
    price: Pounds,
) -> Option<f32> {
    let mut network = shipped_evaluator()?;
    let sold = after_auction(game, railway, Some((buyer, price)));
    let mut total = 0.0;
    for seed in 0..GAMES {
        let mut game = sold;
        network.play_out(&mut game, MAX_MOVES, &mut Rng::new(seed), |game, mv| {
            total += paid_by(game, mv, railway)
        });
    }
    Some(total / GAMES as f32)
}

/// What `mv` pays for one share of `railway`. A dividend counts as it would come out on average.
fn paid_by(game: &IrishGauge, mv: Move, railway: Id<Railway>) -> f32 {
    match mv {
        Move::Dividends => game.expected_dividend(railway),
        Move::Track(built, tile)
            if built == railway
                && MAP.major_cities - game.track[railway] == Tiles::EMPTY.with(tile) =>
        {
            game.owners[railway].dividend(BONUS).into()
        }
        _ => 0.0,
    }
}
