//! Moves in words, for the log.

use parlour_game_host::prelude::*;

use super::initials;
use crate::rules::map::{Hex, MAP, WABASH};
use crate::rules::{Dollars, Phase, TIMBER};
use crate::{ChicagoExpress, Move};

pub(crate) fn describe(
    game: &ChicagoExpress,
    mv: Move,
    after: &ChicagoExpress,
    names: &Names,
) -> Option<String> {
    let mover = &names[game.actor().player()?];
    let bid = |sum| Some(game.auction()?.describe(sum, game.formality().is_some(), names));
    let deed = match mv {
        Move::Bid(sum) => bid(Some(sum)),
        Move::Pass => bid(None),
        Move::Auction(company) => {
            Some(format!("{mover} puts a {} share up for sale.", initials(company)))
        }
        Move::Build(company, hex) => Some(format!(
            "{mover} builds {} to {} for {}.",
            initials(company),
            MAP.land[hex].name(),
            game.cost(hex)
        )),
        Move::Done => None,
        Move::Develop(hex) => {
            Some(format!("{mover} develops {}: {}.", MAP.land[hex].name(), development(game, hex)))
        }
        Move::Skip(action) => {
            Some(format!("{mover} advances the {} dial, and does nothing.", action.name()))
        }
    };
    let sentences: Vec<String> =
        deed.into_iter().chain(consequences(game, mv, after, names)).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// What developing `hex` does: "$2 more income for PRR and NYC".
pub(crate) fn development(game: &ChicagoExpress, hex: Hex) -> String {
    let gainers = text::list(game.companies_on(hex).map(initials), "and");
    match *game.incomes_of(hex) {
        [now, next, ..] if next > now => format!("{} more income for {gainers}", next - now),
        _ => format!("{TIMBER} into the treasury of {gainers}"),
    }
}

/// The sale, the dividends and the opening that `mv` brings about.
fn consequences(
    game: &ChicagoExpress,
    mv: Move,
    after: &ChicagoExpress,
    names: &Names,
) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(auction) =
        game.auction().filter(|it| after.auction().is_none_or(|next| next.lot != it.lot))
    {
        let company = auction.lot;
        let price = after.treasury[company] - game.treasury[company];
        let price = if price == Dollars::ZERO { "nothing".into() } else { price.to_string() };
        sentences.push(
            match after.shares[company].owners()[usize::from(game.shares[company].sold())] {
                Some(buyer) => {
                    format!("{} buys a {} share for {price}.", names[buyer], initials(company))
                }
                None => "The share stays unsold.".into(),
            },
        );
    }
    let arrival = match (game.phase, mv) {
        (Phase::Build { company, reached_chicago: true, .. }, _) => Some(company),
        (_, Move::Build(company, hex)) if hex == MAP.chicago => Some(company),
        _ => None,
    };
    if let Some(company) = arrival.filter(|_| !after.is_mid_turn()) {
        let each = before_detroit_grows(game, after).dividend(company);
        sentences
            .push(format!("{} has reached Chicago, and pays {each} a share.", initials(company)));
    }
    if game.track[WABASH].is_empty() && !after.track[WABASH].is_empty() {
        sentences.push("The Wabash opens in Fort Wayne.".into());
    }
    if ends_round(game, after) {
        let paid = before_detroit_grows(game, after);
        let payouts =
            game.cash.players().map(|player| format!("{} {}", names[player], paid.payout(player)));
        sentences.push(format!(
            "Round {} ends. Dividends: {}.",
            game.industry[0] + 1,
            text::list(payouts, "and")
        ));
    }
    sentences
}

pub(crate) fn ends_round(game: &ChicagoExpress, after: &ChicagoExpress) -> bool {
    after.industry[0] > game.industry[0] || after.phase == Phase::Over
}

/// `after`, with the incomes that its dividends were paid by.
fn before_detroit_grows(game: &ChicagoExpress, after: &ChicagoExpress) -> ChicagoExpress {
    let detroit = MAP.industrial[0];
    let growth = after.incomes_of(detroit)[0] - game.incomes_of(detroit)[0];
    let mut paid = *after;
    after.companies_on(detroit).for_each(|company| paid.income[company] -= growth);
    paid
}
