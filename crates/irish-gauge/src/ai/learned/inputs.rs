//! What the network sees: the table, each railway, each player, and the map.
//!
//! Moves differ by less than the network errs, so it must err alike all through a search. Hence
//! the seats do not turn with the mover.

use parlour_game_ai::network::{PLANE_BITS, PlaneWriter, Scale};
use parlour_game_host::prelude::*;

use super::MAX_SEATS;
use super::survey::{Survey, edges, leads};
use crate::ai::routes;
use crate::rules::{MAP, PLACES, Phase, RAILWAYS, TILES, count_places, railways};
use crate::{IrishGauge, Railway};

const TABLE_BITS: usize = 120;
const RAILWAY_BITS: usize = 104;
const SEAT_BITS: usize = 256;
const FIRST_SEAT_BIT: usize = TABLE_BITS + RAILWAYS * RAILWAY_BITS;

const FIRST_MAP_BIT: usize = (FIRST_SEAT_BIT + MAX_SEATS * SEAT_BITS).next_multiple_of(PLANE_BITS);

pub(super) const PLANES: usize =
    (FIRST_MAP_BIT + RAILWAYS * TILES + 3 * PLACES).div_ceil(PLANE_BITS);

/// Small sums matter to the pound, because shares have their prices.
const MONEY: Scale = Scale::new(
    &[
        2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24, 27, 30, 34, 38,
        43, 50, 60,
    ],
    11,
);
const LEAD: Scale =
    Scale::new(&[-30, -22, -16, -12, -9, -6, -4, -2, -1, 0, 1, 2, 3, 5, 7, 10, 14, 20], -7);
const EDGE: Scale = Scale::new(
    &[
        -40, -32, -26, -21, -17, -14, -11, -8, -6, -4, -2, 0, 2, 4, 6, 8, 10, 12, 14, 17, 20, 23,
        27, 32, 38, 45,
    ],
    0,
);
const SMALL_EDGE: Scale = Scale::new(&[-15, -11, -8, -5, -3, -1, 0, 1, 2, 4, 6, 9, 12, 16], 0);
const INCOME: Scale =
    Scale::new(&[1, 3, 5, 7, 9, 11, 14, 17, 20, 23, 26, 30, 34, 38, 43, 48, 55, 63], 14);
const PROMISE: Scale = Scale::new(&[1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 24, 27, 31], 11);
const DISTANCE: Scale = Scale::new(&[3, 5, 7, 9, 13, 99], 5);
const LOCOMOTIVES: Scale = Scale::new(&[1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 18], 10);
const SPARE: Scale = Scale::new(&[-3, 0, 3], -4);
const CUBES: Scale = Scale::new(&[1, 2, 3, 4, 5, 6, 7], 4);

#[inline(always)]
pub(super) fn write(survey: &Survey<'_>, first: PlayerId, mover: PlayerId, planes: &mut [u128]) {
    let mut writer = PlaneWriter::new(planes);
    write_table(survey, &mut writer);
    for railway in railways() {
        writer.go_to(TABLE_BITS + railway.index() * RAILWAY_BITS);
        write_railway(survey, railway, &mut writer);
    }
    write_seats(survey, first, mover, &mut writer);
    writer.go_to(FIRST_MAP_BIT);
    write_map(survey.outlook.game, &mut writer);
}

/// Each railway's hexes, and the places of each colour.
#[inline(always)]
fn write_map(game: &IrishGauge, writer: &mut PlaneWriter<'_>) {
    for railway in railways() {
        for (index, word) in game.track[railway].words().into_iter().enumerate() {
            writer.bits(word, (TILES - 64 * index).min(64) as u32);
        }
    }
    game.cities.iter().for_each(|cities| writer.bits(cities.words()[0], PLACES as u32));
}

/// The railway that is being sold or built.
#[inline(always)]
fn in_play(phase: Phase) -> Option<Id<Railway>> {
    match phase {
        Phase::OpeningAuction(auction) | Phase::Auction(auction) => Some(auction.lot),
        Phase::Track { railway, .. } => Some(railway),
        _ => None,
    }
}

#[inline(always)]
fn write_table(survey: &Survey<'_>, writer: &mut PlaneWriter<'_>) {
    let game = survey.outlook.game;
    game.bag.counts().into_iter().for_each(|cubes| writer.number(&CUBES, cubes));
    writer.bits(1 << game.bag.total(), 23);
    writer.bar(survey.outlook.dividends as u8 - 1, 7);
    writer.bits(1 << (game.bag.total() % 3), 3);
    writer.bits(1 << (game.cash.count() - 3), 3);
    let phase = match game.phase {
        Phase::OpeningAuction(_) => 0,
        Phase::Auction(_) => 1,
        Phase::Track { points, .. } => points.halves(),
        _ => 5,
    };
    writer.bits(1 << phase, 6);
    writer.bar(railways().filter(|&railway| game.next_share(railway).is_none()).count() as u8, 5);
    if let Some(auction) = game.auction() {
        let least = game.least_bid(&auction);
        writer.number(&MONEY, least);
        writer.number(&INCOME, least.0 - game.next_share(auction.lot).unwrap_or_default().0);
        writer.bar(auction.still_in.iter().count() as u8 - 1, 4);
    }
}

#[inline(always)]
fn write_railway(survey: &Survey<'_>, railway: Id<Railway>, writer: &mut PlaneWriter<'_>) {
    let game = survey.outlook.game;
    let prospects = &survey.prospects[railway];
    let stops = survey.outlook.stops[railway];
    let left = game.locomotives_left(railway);
    stops.cities.counts().into_iter().for_each(|cities| writer.bar(cities, 4));
    writer.bar(stops.towns, 4);
    writer.bar(game.shares_sold(railway), 4);
    writer.number(&INCOME, survey.outlook.earnings[railway] * 2.0);
    writer.number(&PROMISE, prospects.promise * 5.0);
    writer.number(&INCOME, prospects.growth / 2.0);
    writer.number(&DISTANCE, routes::least(&prospects.distances));
    writer.number(&LOCOMOTIVES, left);
    writer.bar(count_places(MAP.major_cities & game.track[railway]), 3);
    writer.number(&SPARE, f32::from(left) - prospects.to_bonus);
    writer.bar(if prospects.to_bonus > 0.0 { (9.0 - prospects.to_bonus) as u8 } else { 0 }, 8);
    writer.flag(in_play(game.phase) == Some(railway));
}

#[inline(always)]
fn write_seats(
    survey: &Survey<'_>,
    first: PlayerId,
    mover: PlayerId,
    writer: &mut PlaneWriter<'_>,
) {
    let outlook = &survey.outlook;
    let game = survey.outlook.game;
    let auction = game.auction();
    let players = game.cash.count();
    let sale = auction.and_then(|auction| {
        let (leader, price) = auction.high_bid?;
        Some(survey.sale(auction.lot, leader, price))
    });
    let worths = leads(survey.worths);
    let after_one = leads(survey.after(1.0));
    let projections = edges(survey.projections());
    let cash = leads(game.cash.map(|&cash| cash.into()));
    let payouts = edges(survey.payouts);
    let promises = edges(survey.promises);
    let mut player = first;
    let turn = auction.map_or(mover, |auction| auction.opener);
    let growth = edges(survey.growth);
    let wait =
        |player: PlayerId, from: PlayerId| (player.index() + players - from.index()) % players;
    for place in 0..players {
        writer.go_to(FIRST_SEAT_BIT + place * SEAT_BITS);
        writer.bar(wait(player, turn) as u8, 4);
        // The turn of a player who has begun it is partly spent, or wholly.
        let spent = match game.phase {
            Phase::Action(_) => 0,
            Phase::Track { points, .. } => points.halves() / 2,
            _ => 3,
        };
        writer.bits(u64::from(player == turn) << spent, 4);
        writer.number(&MONEY, game.cash[player]);
        writer.number(&LEAD, cash[player]);
        writer.number(&LEAD, worths[player]);
        writer.number(&LEAD, after_one[player]);
        writer.number(&EDGE, projections[player]);
        writer.number(&EDGE, projections[player] + growth[player]);
        writer.number(&SMALL_EDGE, growth[player] / 2.0);
        writer.number(&SMALL_EDGE, promises[player] * outlook.dividends * 1.5);
        writer.number(&INCOME, survey.payouts[player] * 2.0);
        writer.number(&SMALL_EDGE, payouts[player] * 2.0);
        writer.number(&SMALL_EDGE, sale.map_or(0.0, |changes| changes[player]));
        for railway in railways() {
            let held = game.shares_held(player, railway);
            writer.bar(held, 3);
            writer.flag(held > 0 && held == game.shares_sold(railway));
        }
        writer.bar(in_play(game.phase).map_or(0, |railway| game.shares_held(player, railway)), 3);
        if let Some(auction) = auction {
            let least = game.least_bid(&auction);
            let leads = auction.high_bid.is_some_and(|(leader, _)| leader == player);
            let may_bid = auction.still_in.contains(player) && game.cash[player] >= least;
            writer.flag(leads);
            writer.flag(may_bid);
            writer.flag(player == mover);
            if leads || may_bid {
                let limit = outlook.price_limit(player, auction.lot);
                writer.number(&SMALL_EDGE, limit - f32::from(least));
            }
        }
        player = player.next(players);
    }
}
