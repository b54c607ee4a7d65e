//! The figures in the panel: players, railways, the bag and the latest dividend.

use parlour_game_host::prelude::parts::{company_table, player_panel, score_sheet};
use parlour_game_host::prelude::*;

use super::layout::{cube_colour, livery};
use super::{Entity, IrishGaugeView, cube_chip};
use crate::rules::{Colours, Cubes, DRAW, MAP, Phase, STARTING_CASH, railways};
use crate::{Cube, IrishGauge, Move, Pounds};

pub(super) fn add_to(panel: Panel<Entity>, cx: &Context<'_, IrishGauge>) -> Panel<Entity> {
    let game = cx.game;
    let railway = |number, row: Row<Entity>| {
        let railway = Id::new(number);
        let next = game
            .next_share(railway)
            .map_or(Text::new().weak("sold out"), |value| value.to_string().into());
        row.cell(format!("{} of {}", game.shares_sold(railway), MAP[railway].shares.len()))
            .cell(next)
            .cell(game.locomotives_left(railway).to_string())
            .cell(format!("£{:.2}", game.expected_dividend(railway).abs()))
    };
    let panel = panel
        .then(player_panel::<IrishGaugeView>(cx, &["Shares", "Cash", "Worth"], |id, row| {
            player(game, id, row)
        }))
        .then(company_table(
            &["Railway", "Sold", "Next", "Locos", "Avg. dividend"],
            railways().map(livery),
            railway,
        ))
        .line(bag(game));
    match latest_dividend(cx) {
        Some((drawn, payouts)) => panel.card(2, dividend(cx, drawn, payouts)),
        None => {
            panel.card(2, Panel::new().line(Text::new().weak("No dividend has been called yet.")))
        }
    }
}

/// Each score as the starting cash, what was paid out, what was paid for shares, and their printed value.
pub(super) fn accounts(cx: &Context<'_, IrishGauge>) -> Panel<Entity> {
    let sheet =
        score_sheet::<IrishGaugeView>(cx, &["Start", "Income", "Bids", "Shares"], "£", |player| {
            let price = |(before, mv): (&IrishGauge, Move)| {
                before.sale_by(mv).filter(|sale| sale.1 == player).map(|sale| i32::from(sale.2))
            };
            let paid: i32 = cx.seen.moves_since(0).filter_map(price).sum();
            let [start, cash, worth] =
                [STARTING_CASH, cx.game.cash[player], cx.game.worth(player)].map(i32::from);
            vec![start, cash + paid - start, -paid, worth - cash]
        });
    sheet.line(Text::new().weak("Shares count their printed value."))
}

fn player(game: &IrishGauge, player: PlayerId, row: Row<Entity>) -> Row<Entity> {
    let holding = |railway| livery(railway).holding(game.shares_held(player, railway));
    let shares = railways().map(holding).fold(Text::new(), Text::then);
    row.about(Entity::Player(player))
        .cell(shares)
        .cell(Text::new().amount("£", game.cash[player].into()))
        .cell(Text::new().amount("£", game.worth(player).into()))
}

fn bag(game: &IrishGauge) -> Text<Entity> {
    let chips = Cube::ALL.into_iter().fold(Text::new().weak("Bag "), |text, cube| {
        text.chip_of(Entity::Colour(cube), format!("{} {cube}", game.bag[cube]), cube_colour(cube))
    });
    match game.phase {
        Phase::Setup | Phase::Over => chips,
        _ => chips.weak(format!(" {} left", text::count(game.bag.total().div_ceil(DRAW), "draw"))),
    }
}

/// The cubes of the dividend under way, or else of the latest one with what it paid.
fn latest_dividend(cx: &Context<'_, IrishGauge>) -> Option<(Cubes, Option<PerPlayer<Pounds>>)> {
    if let Phase::Dividends { drawn, .. } = cx.game.phase {
        return Some((drawn, None));
    }
    cx.seen.positions().windows(2).rev().find_map(|pair| {
        let last_cube =
            Cube::ALL.into_iter().find(|&cube| pair[1].bag[cube] < pair[0].bag[cube])?;
        let drawn = pair[0].draw_completed_by(last_cube)?;
        Some((drawn, Some(pair[0].payouts(Colours::of(drawn)))))
    })
}

fn dividend(
    cx: &Context<'_, IrishGauge>,
    drawn: Cubes,
    payouts: Option<PerPlayer<Pounds>>,
) -> Panel<Entity> {
    let title = if payouts.is_some() { "Last dividend " } else { "Drawing " };
    let cubes =
        drawn.each().fold(Text::new().strong(title), |text, cube| text.then(cube_chip(cube)));
    let paid = payouts.iter().flat_map(PerPlayer::iter).filter(|(_, sum)| **sum > Pounds::ZERO);
    let paid = paid.fold(Text::new(), |text, (player, sum)| {
        text.plain(format!("{}\u{a0}", cx.names[player].replace(' ', "\u{a0}")))
            .words(format!("+{sum}   "), Tone::Good)
    });
    let is_for_nobody = payouts.is_some() && paid.spans().is_empty();
    Panel::new().line(cubes).line(if is_for_nobody { "Nobody was paid.".into() } else { paid })
}
