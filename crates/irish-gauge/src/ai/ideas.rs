//! Players that are `strong` in all but one decision, which they push to its end. They are there
//! to break it, and to spar with it in training.

use parlour_game_ai::Idea;
use parlour_game_host::prelude::*;

use super::outlook::Outlook;
use super::routes;
use crate::rules::{MAP, Points};
use crate::{IrishGauge, Move, Railway};

pub(super) const IDEAS: [(&str, Idea<IrishGauge>); 6] = [
    ("never-bid", |_, _, moves| moves.retain(|mv| !matches!(mv, Move::Bid(_) | Move::Auction(..)))),
    ("always-outbid", |_, _, moves| moves.retain(|mv| matches!(mv, Move::Bid(_)))),
    ("dividends-at-once", |_, _, moves| moves.retain(|&mv| mv == Move::Dividends)),
    ("hoarder", hoard),
    ("bonus-runner", run_for_the_bonus),
    ("spoiler", spoil),
];

/// Buys every share of the first of its railways in the order of the map, and no other.
fn hoard(game: &IrishGauge, me: PlayerId, moves: &mut Vec<Move>) {
    let Some(own) = game.railways_of(me).next() else { return };
    let buys = |mv: &Move| match *mv {
        Move::Auction(railway, _) => Some(railway),
        Move::Bid(_) => game.auction().map(|auction| auction.lot),
        _ => None,
    };
    let wanted = moves.iter().any(|mv| buys(mv) == Some(own)).then_some(own);
    moves.retain(|mv| buys(mv) == wanted);
}

/// Builds toward a major city whenever one of its railways might still join all three.
fn run_for_the_bonus(game: &IrishGauge, _: PlayerId, moves: &mut Vec<Move>) {
    moves.retain(|&mv| {
        let Move::Track(railway, tile) = mv else { return false };
        let now = routes::from_any(game.track[railway]);
        let then = routes::from(tile);
        let missing = (MAP.major_cities - game.track[railway]).map(Id::index);
        let needed: f32 = missing.clone().map(|city| now.locomotives[city]).sum();
        needed <= game.locomotives_left(railway).into()
            && missing.clone().any(|city| then.locomotives[city] < now.locomotives[city])
    });
}

/// Wastes the locomotives of any railway in which a rival has as many shares.
fn spoil(game: &IrishGauge, me: PlayerId, moves: &mut Vec<Move>) {
    let is_a_rivals = |railway: Id<Railway>| {
        let held = |player| game.shares_held(player, railway);
        game.players().any(|rival| rival != me && held(rival) >= held(me))
    };
    let outlook = Outlook::of(game);
    let usefulness = |mv: &Move| match *mv {
        Move::Track(railway, tile)
            if is_a_rivals(railway) && game.cost(tile) == Some(Points::EASY) =>
        {
            Some(outlook.targets(railway).pull(tile, Points::EASY))
        }
        _ => None,
    };
    let least = moves.iter().filter_map(usefulness).fold(f32::MAX, f32::min);
    moves.retain(|mv| usefulness(mv) == Some(least));
}
