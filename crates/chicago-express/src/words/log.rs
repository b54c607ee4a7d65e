//! Moves in words, for the log.

use parlour_game_host::prelude::mechanics::Hammer;
use parlour_game_host::prelude::*;

use super::{Events, initials};
use crate::rules::map::{Company, Hex, MAP, WABASH};
use crate::rules::{Dollars, TIMBER};
use crate::{ChicagoExpress, Move};

impl Move {
    /// The company and the hex, if it places a locomotive.
    pub(crate) fn build(self) -> Option<(Id<Company>, Hex)> {
        if let Self::Build(company, hex) = self { Some((company, hex)) } else { None }
    }
}

pub(crate) fn describe(
    game: &ChicagoExpress,
    mv: Move,
    after: &ChicagoExpress,
    names: &Names,
) -> Option<String> {
    let mover = &names[game.actor().player()?];
    let bid = |sum| game.auction()?.describe(sum, game.formality().is_some(), names);
    let deed = match mv {
        Move::Bid(sum) => bid(Some(sum)),
        Move::Pass => bid(None),
        Move::Auction(company) => {
            Some(format!("{mover} puts {} share up for sale.", text::an(initials(company))))
        }
        Move::Build(..) => building(game, &[mv], mover),
        Move::Done => None,
        Move::Develop(hex) => {
            Some(format!("{mover} develops {}: {}.", MAP.land[hex].name(), development(game, hex)))
        }
        Move::Skip(action) => {
            Some(format!("{mover} advances the {} dial, and does nothing.", action.name()))
        }
    };
    with_consequences(deed, game, after, names)
}

pub(crate) fn describe_turn(
    game: &ChicagoExpress,
    turn: &[Move],
    after: &ChicagoExpress,
    names: &Names,
) -> Option<String> {
    with_consequences(building(game, turn, &names[game.actor().player()?]), game, after, names)
}

fn building(game: &ChicagoExpress, turn: &[Move], mover: &str) -> Option<String> {
    let (company, _) = turn.first()?.build()?;
    let hexes = || turn.iter().filter_map(|mv| Some(mv.build()?.1));
    let cost: Dollars = hexes().map(|hex| game.cost(hex)).sum();
    let hexes = text::list(hexes().map(|hex| MAP.land[hex].name()), "and");
    Some(format!("{mover} builds {} to {hexes} for {cost}.", initials(company)))
}

/// What developing `hex` does: "$2 more income for PRR and NYC".
pub(crate) fn development(game: &ChicagoExpress, hex: Hex) -> String {
    let gainers = text::list(game.companies_on(hex).map(initials), "and");
    match *game.incomes_of(hex) {
        [now, next, ..] if next > now => format!("{} more income for {gainers}", next - now),
        _ => format!("{TIMBER} into the treasury of {gainers}"),
    }
}

/// The `deed`, and then the sale, the dividends and the opening that it brings about.
fn with_consequences(
    deed: Option<String>,
    game: &ChicagoExpress,
    after: &ChicagoExpress,
    names: &Names,
) -> Option<String> {
    let events = Events::between(game, after);
    let sale = events.sale.map(|(company, hammer)| match hammer {
        Hammer::Sold(buyer, price) => {
            let price = if price == Dollars::ZERO { "nothing".into() } else { price.to_string() };
            format!("{} buys {} share for {price}.", names[buyer], text::an(initials(company)))
        }
        Hammer::Unsold => "The share stays unsold.".into(),
    });
    let arrival = events.arrival.map(|company| {
        format!(
            "{} has reached Chicago, and pays {} a share.",
            initials(company),
            events.paying.dividend(company)
        )
    });
    let is_opening = game.track[WABASH].is_empty() && !after.track[WABASH].is_empty();
    let opening = is_opening.then(|| "The Wabash opens in Fort Wayne.".into());
    let dividends = events.ends_round.then(|| {
        let payouts =
            game.cash.players().map(|it| format!("{} {}", names[it], events.paying.payout(it)));
        format!("Round {} ends. Dividends: {}.", game.industry[0] + 1, text::list(payouts, "and"))
    });
    [deed, sale, arrival, opening, dividends]
        .into_iter()
        .flatten()
        .reduce(|words, more| format!("{words} {more}"))
}
