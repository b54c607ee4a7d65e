//! The network's outputs. After the players' scores come the terms of a move's score: where
//! each group of them begins, and the scales that pick one from a group.

use parlour_game_ai::network::Scale;

use super::MAX_SEATS;
use crate::rules::{PLACES, RAILWAYS, TILES};

pub(super) const PRICE: Scale = Scale::new(
    &[
        5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 23, 25, 27, 29, 32, 35, 39,
        44, 50,
    ],
    0,
);
pub(super) const RAISE: Scale = Scale::new(&[1, 2, 3, 5, 8, 12], 0);
pub(super) const GAIN: Scale = Scale::new(&[-12, -7, -4, -2, 0, 1, 2, 4, 6, 9, 13, 19], 0);

/// A hex's pull, in percent of the best.
pub(super) const PULL: Scale = Scale::new(&[55, 63, 72, 82, 90, 96, 100], 0);

/// What a turn of track heads for, in pounds.
pub(super) const ZEAL: Scale = Scale::new(&[0, 2, 5, 10, 20], 0);

pub(super) const PLAIN: u16 = MAX_SEATS as u16;
pub(super) const LEAD_AFTER: u16 = PLAIN + 4;
pub(super) const PAYOUT_LEAD: u16 = LEAD_AFTER + GAIN.levels();
pub(super) const BID: u16 = PAYOUT_LEAD + GAIN.levels();
pub(super) const BARGAIN: u16 = BID + PRICE.levels();
pub(super) const CHALLENGERS: u16 = BARGAIN + 2 * GAIN.levels();
pub(super) const RAISED: u16 = CHALLENGERS + 12;
pub(super) const SOLD: u16 = RAISED + RAISE.levels();
pub(super) const HEX: u16 = SOLD + 2 * RAILWAYS as u16;
pub(super) const PULLED: u16 = HEX + TILES as u16;
pub(super) const ARRIVAL: u16 = PULLED + 6 * PULL.levels();
pub(super) const BUILT: u16 = ARRIVAL + 45;
pub(super) const TOWN: u16 = BUILT + RAILWAYS as u16 * ZEAL.levels();
pub(super) const COLOUR: u16 = TOWN + PLACES as u16;
pub(super) const INTEREST_GAIN: u16 = COLOUR + 3;
pub(super) const COLOUR_EDGE: u16 = INTEREST_GAIN + GAIN.levels();
pub(super) const END: u16 = COLOUR_EDGE + 2 * GAIN.levels();
