//! A suggested turn: drawn on the map, with what it achieves.

use parlour_game_host::prelude::*;

use super::draft::{played, preview};
use super::{Cx, Entity, livery, terrain};
use crate::ai::outlook::Outlook;
use crate::rules::map::{Company, Hexes, MAP};
use crate::words::{development, ends_round, initials};
use crate::{ChicagoExpress, Move};

pub(super) fn advice(cx: &Cx<'_>, turn: &[Move], sequel: &[Move]) -> Advice<Entity> {
    let game = cx.game;
    let me = game.actor().player().unwrap_or_default();
    let worth =
        |company| format!("about ${:.0}", Outlook::of(game).share_worth(me, company).max(0.0));
    let marks = |hexes: Hexes| terrain().rings(hexes, Colour::HINT);
    let mut advice = match (turn[0], game.auction().map(|auction| auction.lot)) {
        (Move::Bid(sum), Some(lot)) => Advice::because(format!(
            "bids for a share that should earn you {}, and gives {} the {sum} to build with",
            worth(lot),
            initials(lot)
        ))
        .risk(format!("you would have {} left for other auctions", game.cash[me] - sum)),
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
            let hexes = turn.iter().filter_map(|mv| Some(mv.build()?.1));
            Advice::because(building(game, &preview(game, turn), company)).show(terrain().plan(
                game.track[company],
                hexes,
                livery(company).colour,
            ))
        }
        (Move::Develop(hex), _) => Advice::because(format!("brings {}", development(game, hex)))
            .show(marks(Hexes::EMPTY.with(hex))),
        (Move::Skip(action), _) => {
            Advice::because(format!("leaves the others one {} fewer in this round", action.name()))
        }
        _ => Advice::because("saves the company's money and locomotives"),
    };
    let after = played(game, turn);
    let (plan, threat) = forecast(cx, after, sequel, me);
    advice.plan = plan.unwrap_or_default();
    advice.risk = threat.unwrap_or(advice.risk);
    if ends_round(game, &after) {
        advice.reason += if after.outcome().is_some() {
            ". That ends the game"
        } else {
            ". That ends the round"
        };
    }
    advice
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
                let (rival, name) = (&cx.names[mover], initials(company));
                threat.get_or_insert(format!(
                    "{rival} is likely to sell a {name} share, which would thin your dividends"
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
