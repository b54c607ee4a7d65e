//! A suggested turn: drawn on the map, with what it achieves.

use parlour_game_core::text::list;
use parlour_game_core::{Game, Id, PlayerId};
use parlour_game_view::{Advice, Colour, Context, Scene};

use super::layout::hex;
use super::track::Network;
use super::{Entity, draft, pieces};
use crate::ai::share_worth;
use crate::rules::{DRAW, MAP, Tiles};
use crate::{IrishGauge, Move, Railway, Tile};

pub(super) fn advice(cx: &Context<'_, IrishGauge>, turn: &[Move]) -> Advice<Entity> {
    let (game, after) = (cx.game, draft::after(cx.game, turn));
    let Some(me) = game.actor().player() else { return Advice::because("") };
    let auction = game.auction();
    match (turn[0], auction.map(|auction| auction.lot)) {
        (Move::Auction(railway, bid), _) | (Move::Bid(bid), Some(railway)) => {
            let reason =
                format!("offers {bid} for a share that is {}", share_verdict(game, railway, "you"));
            Advice::because(reason).show(marks(game.track[railway]))
        }
        (Move::Pass, Some(railway)) => {
            let reason = format!(
                "keeps your {} for later; the share is {}",
                game.cash[me],
                share_verdict(game, railway, "you")
            );
            Advice::because(reason).show(marks(game.track[railway]))
        }
        (Move::Track(railway, _), _) => {
            let (built, network) =
                (after.track[railway] - game.track[railway], Network::of(cx, turn));
            let locomotives: Scene<Entity> =
                built.map(|tile| network.locomotive(railway, tile)).collect();
            Advice::because(track(game, &after, me, railway)).show(marks(built)).show(locomotives)
        }
        (Move::Interest(town, cube), _) => {
            let reason = format!(
                "makes {} a {cube} city: {}",
                MAP[town].name(),
                dividend_change(game, &after, me)
            );
            Advice::because(reason)
                .show(marks(Tiles::default().with(town)))
                .show(pieces::cube(town, cube))
        }
        (Move::Dividends, _) => Advice::because(dividends(cx, me)),
        _ => Advice::because("saves the railway's locomotives for better hexes"),
    }
}

fn marks(tiles: Tiles) -> Scene<Entity> {
    tiles.map(|tile| hex(tile, 0.9).stroke(0.16, Colour::HINT)).collect()
}

/// What `railway`'s next share is worth to the mover, `whom`: "worth up to about £14 to you".
pub(super) fn share_verdict(game: &IrishGauge, railway: Id<Railway>, whom: &str) -> String {
    let cash = game.actor().player().map(|mover| game.cash[mover]).unwrap_or_default();
    let printed = game.next_share(railway).unwrap_or_default();
    match share_worth(game, railway) {
        _ if cash < printed => format!("too dear for {whom}"),
        None => format!("not worth its printed {printed} to {whom}"),
        Some(worth) if worth == cash => format!("worth the whole {cash} in hand to {whom}"),
        Some(worth) => format!("worth up to about {worth} to {whom}"),
    }
}

fn track(game: &IrishGauge, after: &IrishGauge, me: PlayerId, railway: Id<Railway>) -> String {
    let built = after.track[railway] - game.track[railway];
    let reached = list((built & MAP.places).map(|place| MAP[place].name()), "and");
    if reached.is_empty() {
        let steps = |place: Id<Tile>| {
            built
                .map(|tile| (super::layout::centre(tile) - super::layout::centre(place)).length())
                .fold(f32::MAX, f32::min)
        };
        let nearest =
            (MAP.places - after.track[railway]).min_by(|&a, &b| steps(a).total_cmp(&steps(b)));
        return format!(
            "takes {} toward {}",
            MAP[railway].code,
            nearest.map_or("the coast", |place| MAP[place].name())
        );
    }
    let bonus = if after.cash[me] > game.cash[me] { " and the bonus" } else { "" };
    format!("reaches {reached}{bonus}: {}", dividend_change(game, after, me))
}

/// How a turn changes `me`'s expected dividends over the rest of the game.
fn dividend_change(game: &IrishGauge, after: &IrishGauge, me: PlayerId) -> String {
    let still_to_come =
        |game: &IrishGauge| game.expected_payout(me) * f32::from(game.bag.total().div_ceil(DRAW));
    match (still_to_come(after) - still_to_come(game)).round() as i32 {
        _ if after.bag.total() == 0 => "that empties the bag, and ends the game".into(),
        0 => "your dividends stay about the same for now".into(),
        more @ 1.. => format!("about £{more} more in dividends for you"),
        less => format!("about £{} less in dividends for you, and the end comes sooner", -less),
    }
}

fn dividends(cx: &Context<'_, IrishGauge>, me: PlayerId) -> String {
    let game = cx.game;
    let best_rival = game
        .players()
        .filter(|&rival| rival != me)
        .map(|rival| game.expected_payout(rival))
        .fold(0.0, f32::max);
    let ending = if game.bag.total() <= DRAW { ", and ends the game" } else { "" };
    format!(
        "pays you about £{:.0} and no rival more than about £{best_rival:.0}{ending}",
        game.expected_payout(me).abs()
    )
}
