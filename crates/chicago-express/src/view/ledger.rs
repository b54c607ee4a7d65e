//! The figures of the players and the companies. Those that a draft would change are coloured.

use parlour_game_host::prelude::mechanics::Hammer;
use parlour_game_host::prelude::parts::{company_table, player_panel, score_sheet};
use parlour_game_host::prelude::*;

use super::{ChicagoExpressView, Cx, Entity, livery};
use crate::ChicagoExpress;
use crate::rules::Dollars;
use crate::rules::map::companies;
use crate::words::Events;

pub(super) fn draw(cx: &Cx<'_>, drafted: &ChicagoExpress) -> Panel<Entity> {
    let game = cx.game;
    let figure = |of: &dyn Fn(&ChicagoExpress) -> Dollars| match (of(game), of(drafted)) {
        (old, new) if old == new => Text::new().amount(Dollars::UNIT, new.into()),
        (old, new) => Text::new().words(new, if new > old { Tone::Good } else { Tone::Bad }),
    };
    let players =
        player_panel::<ChicagoExpressView>(cx, &["Shares", "Cash", "Earns"], |player, row| {
            let holdings =
                companies().map(|it| livery(it).holding(game.shares[it].held_by(player)));
            row.about(Entity::Player(player))
                .cell(holdings.fold(Text::new(), Text::then))
                .cell(figure(&|game| game.cash[player]))
                .cell(figure(&|game| game.payout(player)))
        });
    let titles = ["Company", "Income", "A share", "Treasury", "Locos"];
    players.then(company_table(&titles, companies().map(livery), |number, row| {
        let company = Id::new(number);
        let locomotives = drafted.locomotives_left(company).to_string();
        if game.track[company].is_empty() {
            return row.cell(Text::new().weak("closed")).cell("").cell("").cell(locomotives);
        }
        row.cell(figure(&|game| game.income[company]))
            .cell(figure(&|game| game.dividend(company)))
            .cell(figure(&|game| game.treasury[company]))
            .cell(locomotives)
    }))
}

/// Each score as the starting cash, the dividends, and what was paid for shares.
pub(super) fn accounts(cx: &Cx<'_>) -> Panel<Entity> {
    let positions = cx.seen.positions();
    score_sheet::<ChicagoExpressView>(cx, &["Start", "Income", "Bids"], Dollars::UNIT, |player| {
        let price =
            |[before, after]: &[ChicagoExpress; 2]| match Events::between(before, after).sale? {
                (_, Hammer::Sold(buyer, price)) if buyer == player => Some(i32::from(price)),
                _ => None,
            };
        let paid: i32 = positions.array_windows().filter_map(price).sum();
        let [start, cash] = [&positions[0], cx.game].map(|game| i32::from(game.cash[player]));
        vec![start, cash + paid - start, -paid]
    })
}
