//! A suggested turn: drawn on the map, with what it achieves.

use parlour_game_host::prelude::*;

use super::draft::preview;
use super::railroads::{lines, locomotives};
use super::{Cx, Entity, terrain};
use crate::ai::outlook::Outlook;
use crate::rules::map::{Company, Hexes, MAP};
use crate::words::{development, ends_round, initials};
use crate::{ChicagoExpress, Move};

pub(super) fn advice(cx: &Cx<'_>, turn: &[Move]) -> Advice<Entity> {
    let game = cx.game;
    let me = game.actor().player().unwrap_or_default();
    let worth =
        |company| format!("about ${:.0}", Outlook::of(game).share_worth(me, company).max(0.0));
    let marks = |hexes: Hexes| terrain().rings(hexes, Colour::HINT);
    let mut advice = match (turn[0], game.auction().map(|auction| auction.lot)) {
        (Move::Bid(sum), Some(lot)) => Advice::because(format!(
            "offers {sum} for a share that should earn you {}; the money lets {} build",
            worth(lot),
            initials(lot)
        )),
        (Move::Pass, Some(lot)) => Advice::because(format!(
            "keeps your {} for a later auction; this share would earn you {}",
            game.cash[me],
            worth(lot)
        )),
        (Move::Auction(company), _) => {
            let rivals =
                game.cash.players().filter(|&it| it != me && game.shares[company].held_by(it) > 0);
            let effect = match text::list(rivals.map(|rival| &cx.names[rival]), "and") {
                nobody if nobody.is_empty() => "fills its treasury".into(),
                rivals => format!("thins the dividends of {rivals}"),
            };
            Advice::because(format!("{effect}; the share would earn you {}", worth(company)))
                .show(marks(game.track[company]))
        }
        (Move::Build(company, _), _) => {
            let after = preview(game, turn);
            let built = after.track[company] - game.track[company];
            Advice::because(building(game, &after, company)).show(marks(built)).show(locomotives(
                &lines(cx, turn),
                company,
                built,
            ))
        }
        (Move::Develop(hex), _) => Advice::because(format!("brings {}", development(game, hex)))
            .show(marks(Hexes::EMPTY.with(hex))),
        (Move::Skip(action), _) => {
            Advice::because(format!("leaves the others one {} fewer in this round", action.name()))
        }
        _ => Advice::because("saves the company's money and locomotives"),
    };
    let mut after = *game;
    turn.iter().for_each(|&mv| after.apply(mv));
    if ends_round(game, &after) {
        advice.reason += if after.outcome().is_some() {
            ". That ends the game"
        } else {
            ". That ends the round"
        };
    }
    advice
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
        let gains =
            built.filter(|&hex| game.incomes_of(hex)[0].0 > 0).map(|hex| MAP.land[hex].name());
        return format!(
            "takes {name} to {} for {cost}, and its income from {old} to {new}",
            text::list(gains, "and")
        );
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
    match nearer.min_by_key(|&place| near.cost(place)) {
        Some(place) => format!("takes {name} toward {} for {cost}", MAP.land[place].name()),
        None => format!("uses up {cost} and {} of {name}", text::count(built.len(), "locomotive")),
    }
}
