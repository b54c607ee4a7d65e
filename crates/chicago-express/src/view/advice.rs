//! A suggested turn: drawn on the map, with what it achieves.

use parlour_game_host::prelude::mechanics::Hammer;
use parlour_game_host::prelude::*;

use super::draft::{played, preview};
use super::railroads::places;
use super::{Cx, Entity, livery, terrain};
use crate::ai::share_earnings;
use crate::rules::Dollars;
use crate::rules::map::{Company, Hexes, MAP};
use crate::words::{Events, development, ends_round, initials};
use crate::{ChicagoExpress, Move};

pub(super) fn advice(cx: &Cx<'_>, turn: &[Move]) -> Advice<Entity> {
    let game = cx.game;
    let me = game.actor().player().unwrap_or_default();
    let marks = |hexes: Hexes| terrain().rings(hexes, Colour::HINT).with(places(game, hexes));
    let mut advice = match (turn[0], game.auction().map(|auction| auction.lot)) {
        (Move::Bid(sum), Some(lot)) => bidding(cx, lot, sum),
        (Move::Pass, Some(lot)) => passing(cx, lot),
        (Move::Auction(company), _) => {
            let rivals =
                game.cash.players().filter(|&it| it != me && game.shares[company].held_by(it) > 0);
            let effect = match text::list(rivals.map(|rival| &cx.names[rival]), "and") {
                nobody if nobody.is_empty() => {
                    format!("adds to the {} in its treasury", game.treasury[company])
                }
                rivals => format!("thins the dividends of {rivals}"),
            };
            Advice::because(effect)
                .plan(sale(cx, turn).unwrap_or_default())
                .show(marks(game.track[company]))
        }
        (Move::Build(company, _), _) => {
            let hexes = || turn.iter().filter_map(|mv| Some(mv.build()?.1));
            Advice::because(building(game, &preview(game, turn), company))
                .show(terrain().plan(game.track[company], hexes(), livery(company).colour))
                .show(places(game, hexes().collect()))
        }
        (Move::Develop(hex), _) => Advice::because(format!("brings {}", development(game, hex)))
            .show(marks(Hexes::EMPTY.with(hex))),
        (Move::Skip(action), _) => {
            Advice::because(format!("leaves the others one {} fewer in this round", action.name()))
        }
        _ => Advice::because(""),
    };
    let after = played(game, turn);
    let (plan, threat) = forecast(cx, after, cx.sequel, me);
    advice.plan = Some(advice.plan).filter(|it| !it.is_empty()).or(plan).unwrap_or_default();
    advice.risk = threat.unwrap_or(advice.risk);
    if ends_round(game, &after) {
        let ending = if after.outcome().is_some() { "ends the game" } else { "ends the round" };
        let joint = if advice.reason.is_empty() { "" } else { ", and " };
        advice.reason += &format!("{joint}{ending}");
    }
    advice
}

pub(super) fn measures(end: &ChicagoExpress, me: PlayerId) -> Vec<Measure> {
    let of_rivals = |of: &dyn Fn(PlayerId) -> Dollars| {
        end.cash.players().filter(|&it| it != me).map(of).max().unwrap_or_default()
    };
    let dollars = |label, sum: Dollars| Measure::count(label, sum.0).unit(Dollars::UNIT);
    vec![
        dollars("Your cash", end.cash[me]),
        dollars("Your dividends a round", end.payout(me)),
        dollars("The top rival's cash", of_rivals(&|it| end.cash[it])).bad(),
        dollars("The top rival's dividends", of_rivals(&|it| end.payout(it))).bad(),
    ]
}

/// What the share at auction should earn if the mover gets it for `price`, and that in words.
fn earnings(game: &ChicagoExpress, lot: Id<Company>, price: Dollars) -> Option<(f32, String)> {
    let earnings = share_earnings(game, price)?;
    let thinning = match game.shares[lot].held_by(game.actor().player()?) {
        0 => "",
        1 => " It thins the share that you hold.",
        _ => " It thins the shares that you hold.",
    };
    Some((earnings, format!("This share should earn about ${earnings:.0} by the end.{thinning}")))
}

fn bidding(cx: &Cx<'_>, lot: Id<Company>, sum: Dollars) -> Advice<Entity> {
    let game = cx.game;
    let is_rival = |&it: &PlayerId| {
        game.auction().is_some_and(|auction| it != auction.bidder && auction.still_in.contains(it))
    };
    let richest = game
        .cash
        .players()
        .filter(is_rival)
        .map(|rival| game.cash[rival])
        .max()
        .filter(|&it| it <= sum);
    let reason = richest.map(|cash| {
        format!("cannot be outbid, since no rival in the auction has more than {cash}")
    });
    Advice::because(reason.unwrap_or_default())
        .plan(sale(cx, &[Move::Bid(sum)]).unwrap_or_default())
        .note(earnings(game, lot, sum).unwrap_or_default().1)
}

/// A share that would pay for itself is no reason to pass. The plan must then say what is better.
fn passing(cx: &Cx<'_>, lot: Id<Company>) -> Advice<Entity> {
    let (game, me) = (cx.game, cx.game.actor().player().unwrap_or_default());
    let price =
        game.auction().map(|it| it.least_bid(game.reserve(lot))).filter(|&it| it <= game.cash[me]);
    let too_dear = price.and_then(|price| {
        Some((price, earnings(game, lot, price).filter(|it| it.0 < price.into())?.1))
    });
    let (reason, note) = too_dear
        .map(|(price, words)| {
            (format!("saves {price}, which the share would not bring back"), words)
        })
        .unwrap_or_default();
    let purchase =
        sales(cx, &[Move::Pass]).find(|&(_, buyer, _)| buyer == me).map(|(company, _, price)| {
            match price {
                Dollars::ZERO => {
                    format!("get the {} share for nothing, if nobody bids", initials(company))
                }
                _ => format!("buy {} share later, for about {price}", text::an(initials(company))),
            }
        });
    Advice::because(reason).plan(purchase.unwrap_or_default()).note(note)
}

/// The shares that are sold in `turn` and its sequel, each with its buyer and its price.
fn sales<'a>(
    cx: &Cx<'a>,
    turn: &'a [Move],
) -> impl Iterator<Item = (Id<Company>, PlayerId, Dollars)> {
    let play = |game: &mut ChicagoExpress, &mv| {
        let before = *game;
        game.apply(mv);
        Some(Events::between(&before, game).sale)
    };
    turn.iter().chain(cx.sequel).scan(*cx.game, play).filter_map(|sale| match sale? {
        (company, Hammer::Sold(buyer, price)) => Some((company, buyer, price)),
        _ => None,
    })
}

/// How the auction is expected to end, unless the bid in `turn` simply wins it.
fn sale(cx: &Cx<'_>, turn: &[Move]) -> Option<String> {
    let lot = if let Move::Auction(lot) = turn[0] { lot } else { cx.game.auction()?.lot };
    let (_, buyer, price) = sales(cx, turn)
        .next()
        .filter(|&(sold, _, price)| sold == lot && turn != [Move::Bid(price)])?;
    Some(match Some(buyer) == cx.game.actor().player() {
        true => format!("get it for about {price}"),
        false => format!("let {} pay about {price} for it", cx.names[buyer]),
    })
}

/// The places that `me` goes on to build to in the `sequel`, and the first sale in it that costs them.
fn forecast(
    cx: &Cx<'_>,
    mut game: ChicagoExpress,
    sequel: &[Move],
    me: PlayerId,
) -> (Option<String>, Option<String>) {
    let (mut builder, mut goals, mut threat) = (None, Vec::new(), None);
    for &mv in sequel {
        let mover = game.actor().player().unwrap_or_default();
        match mv {
            Move::Build(company, hex)
                if mover == me && *builder.get_or_insert(company) == company =>
            {
                goals.extend(MAP.land[hex].place.as_deref());
            }
            Move::Auction(company) if mover != me && game.shares[company].held_by(me) > 0 => {
                let (rival, name) = (&cx.names[mover], text::an(initials(company)));
                threat.get_or_insert(format!(
                    "{rival} is likely to sell {name} share, which would thin your dividends"
                ));
            }
            _ => {}
        }
        game.apply(mv);
    }
    let builder = builder.filter(|_| !goals.is_empty());
    (builder.map(|it| format!("take {} on to {}", initials(it), text::list(goals, "and"))), threat)
}

fn building(game: &ChicagoExpress, after: &ChicagoExpress, company: Id<Company>) -> String {
    let (name, built) = (initials(company), after.track[company] - game.track[company]);
    let (old, new) = (game.income[company], after.income[company]);
    let cost = game.treasury[company] - after.treasury[company];
    if built.contains(MAP.chicago) {
        return format!(
            "takes {name} to Chicago, which pays {} a share at once",
            after.dividend(company)
        );
    }
    if new > old {
        return format!("raises the income of {name} from {old} to {new}");
    }
    let steps = |game: &ChicagoExpress| {
        let closed = game.closed();
        MAP.land.routes(game.track[company], move |hex| (!closed.contains(hex)).then_some(1))
    };
    let (far, near) = (steps(game), steps(after));
    let nearer = MAP
        .land
        .those(|hex| hex.place.is_some())
        .filter(|&place| near.cost(place) < far.cost(place));
    match nearer.filter_map(|place| Some((near.cost(place)?, place))).min() {
        Some((steps, place)) => {
            format!("leaves {name} {} from {}", text::count(steps, "step"), MAP.land[place].name())
        }
        None => format!("uses up {cost} and {} of {name}", text::count(built.len(), "locomotive")),
    }
}
