//! What pointing at the board or the panel lights up and explains.

use parlour_game_host::prelude::*;

use super::draft::Draft;
use super::railroads::{places, prices, territory};
use super::{Cx, Entity, INK, gauges, livery, terrain};
use crate::rules::map::{Company, Hex, Hexes, MAP, Terrain, companies};
use crate::rules::{HOUSES, TIMBER};
use crate::words::{development, initials};
use crate::{Action, ChicagoExpress};

pub(super) fn hover(cx: &Cx<'_>, draft: &Draft, entity: Entity) -> Hover<Entity> {
    let game = draft.preview(cx.game);
    let clicked = draft.after_click(cx, entity);
    // Whatever stands on a hex that a click would choose means that hex.
    let chosen = entity.hex().zip(clicked.as_ref().filter(|after| after.hexes != draft.hexes));
    let mut hover = match (entity, chosen, entity.company(), entity.hex()) {
        (_, Some((id, after)), ..) => hex(&game, id).say(choosing(cx.game, &game, after, id)),
        (_, _, Some(id), _) => company(cx, &game, id),
        (_, _, _, Some(id)) => hex(&game, id),
        (Entity::Player(id), ..) => player(cx, id),
        (Entity::Dial(action), ..) => dial(&game, action),
        (Entity::Ending(row), ..) => ending(&game, row),
        (Entity::Skip, ..) => Hover::new().say("Use up this action, and do nothing with it."),
        _ => Hover::new(),
    };
    hover.is_clickable = clicked.is_some();
    hover
}

/// "Altoona (M5)", or "N6".
pub(super) fn title(hex: Hex) -> String {
    let code = &MAP.land[hex].code;
    MAP.land[hex].place.as_ref().map_or(code.clone(), |place| format!("{place} ({code})"))
}

fn choosing(
    game: &ChicagoExpress,
    drafted: &ChicagoExpress,
    after: &Draft,
    hex: Hex,
) -> Text<Entity> {
    let deed = match after.company {
        _ if !after.hexes.contains(&hex) => return "Click to take this back.".into(),
        Some(company) => {
            format!("Click to build {} here for {}.", initials(company), drafted.cost(hex))
        }
        None => format!("Click to develop it: {}.", development(game, hex)),
    };
    Text::new().words(deed, Tone::Good)
}

fn hex(game: &ChicagoExpress, id: Hex) -> Hover<Entity> {
    let land = &MAP.land[id].terrain;
    let kind = match land.kind {
        Terrain::Plain => "plain",
        Terrain::Forest => "forest, for one company",
        Terrain::Mountain => "mountain, for one company",
        Terrain::City => "city",
        Terrain::Industrial(_) => "industrial city",
        Terrain::Home => "a company's home",
    };
    let income = match *game.incomes_of(id) {
        [now] if id == MAP.chicago => {
            Some(format!("Income {now}, and an extra dividend on arrival."))
        }
        [now, next, ..] if id == MAP.industrial[0] => {
            Some(format!("Income {now}, and {next} next round."))
        }
        [_, _] if land.kind == Terrain::Forest => {
            Some(format!("No income. A house pays the treasury {TIMBER}."))
        }
        [now, next, ..] => Some(format!("Income {now}, or {next} once it is developed.")),
        [now] if now.0 > 0 => Some(format!("Income {now}.")),
        _ => None,
    };
    let cost = match game.companies_on(id).count() {
        _ if game.closed().contains(id) => "No other company may build here.".into(),
        0 => format!("Building here costs {}.", land.cost),
        there => {
            format!("One more company pays {} × {} = {}.", there + 1, land.cost, game.cost(id))
        }
    };
    let chips = game.companies_on(id).map(|it| livery(it).chip()).reduce(Text::then);
    let mut hover = Hover::new()
        .light([Entity::Hex(id), Entity::Industry(id)])
        .say(Text::new().strong(title(id)).plain(format!(": {kind}")));
    hover.tip.extend(income.map(Text::from));
    hover.tip.extend(chips.map(|chips| Text::from("Track of ").then(chips)));
    hover.tip.extend(game.outcome().is_none().then(|| cost.into()));
    hover
}

fn company(cx: &Cx<'_>, game: &ChicagoExpress, id: Id<Company>) -> Hover<Entity> {
    let hover = Hover::new()
        .light([Entity::Company(id)])
        .say(livery(id).chip().strong(format!(" {}", MAP.companies[id].name)));
    if game.outcome().is_some() {
        return hover
            .show(territory(game, id))
            .say(format!("Its last income was {}.", game.income[id]));
    }
    if game.track[id].is_empty() {
        return hover.say("It opens in Fort Wayne when a company reaches Chicago.");
    }
    let sites: Hexes = game.sites(id).collect();
    let holding = |player| {
        let held = game.shares[id].held_by(player);
        (held > 0).then(|| format!("{} has {held}", cx.names[player]))
    };
    let holders: Vec<String> = game.cash.players().filter_map(holding).collect();
    let sale = match game.unsold(id) {
        0 => "Every share is sold.".into(),
        unsold => format!(
            "{} unsold; the next costs {} or more.",
            text::count(unsold, "share"),
            game.reserve(id)
        ),
    };
    let (way, words) = way_to_chicago(game, id);
    let stone = |&hex: &Hex| {
        let dot = Outline::regular(terrain().centre(hex), 0.24, 4);
        [dot.stroke(0.1, INK), dot.fill(livery(id).colour.lighter(0.2))]
    };
    let mut hover = hover
        .light(sites.map(Entity::Hex))
        .show(territory(game, id))
        .show(terrain().rings(sites, livery(id).colour))
        .show(
            Outline::line(way.iter().map(|&hex| terrain().centre(hex)))
                .stroke(0.07, INK.opacity(0.7)),
        )
        .show(way.iter().flat_map(stone).collect::<Scene<_>>())
        .show(places(game, sites | way.iter().copied().collect()))
        .show(prices(game, sites));
    hover
        .tip
        .extend((!holders.is_empty()).then(|| format!("{}.", text::list(holders, "and")).into()));
    hover.say(sale).say(words)
}

/// The hexes of the cheapest way, and what it takes.
fn way_to_chicago(game: &ChicagoExpress, company: Id<Company>) -> (Vec<Hex>, String) {
    let closed = game.closed();
    let price = |hex| (!closed.contains(hex)).then(|| u32::from(game.cost(hex).0));
    let routes = MAP.land.routes(game.track[company], price);
    let way = routes.path(MAP.chicago);
    let left = game.locomotives_left(company);
    let words = match routes.cost(MAP.chicago) {
        None => "It is cut off from Chicago.".into(),
        Some(_) if way.is_empty() => "It has reached Chicago.".into(),
        Some(cost) => {
            let lack = if way.len() > left.into() {
                format!(", and it has {left}")
            } else {
                String::new()
            };
            format!(
                "The cheapest way to Chicago takes ${cost} and {}{lack}.",
                text::count(way.len(), "locomotive")
            )
        }
    };
    (way, words)
}

fn player(cx: &Cx<'_>, id: PlayerId) -> Hover<Entity> {
    let game = cx.game;
    let mut hover = Hover::new().light([Entity::Player(id)]).say(Text::new().strong(&cx.names[id]));
    for company in companies().filter(|&it| game.shares[it].held_by(id) > 0) {
        let (held, sold) = (game.shares[company].held_by(id), game.shares[company].sold());
        let earnings = format!(" {held} of {sold} sold, earning {}", game.dividend(company) * held);
        hover = hover.show(territory(game, company)).say(livery(company).chip().plain(earnings));
    }
    if game.outcome().is_some() {
        return hover;
    }
    hover.say(format!("The round's dividends would pay them {}.", game.payout(id)))
}

fn dial(game: &ChicagoExpress, action: Action) -> Hover<Entity> {
    let meaning = match action {
        Action::Auction => "Put an unsold share up for sale. Its price goes to the company.",
        Action::Develop => "Raise the income of a city or a mountain with track, or fell a forest.",
        Action::Build => "Place up to 3 locomotives for a company of yours, which pays.",
    };
    Hover::new()
        .light([Entity::Dial(action)])
        .say(Text::new().strong(format!("The {} dial", action.name())))
        .say(meaning)
        .say(format!(
            "{} of {} left in this round.",
            game.uses_left(action),
            action.uses_in_a_round()
        ))
}

fn ending(game: &ChicagoExpress, row: usize) -> Hover<Entity> {
    let houses = format!("3 or fewer of the {HOUSES} houses are left");
    let rule = [
        "three companies have no locomotives",
        "three companies have no unsold shares",
        &houses,
        "Detroit's income is $8",
    ];
    let (reached, end) = game.endings()[row];
    Hover::new()
        .light([Entity::Ending(row)])
        .say(
            Text::new()
                .strong(gauges::ENDINGS[row])
                .plain(format!(": {} of {end}", reached.min(end))),
        )
        .say(format!("The game ends with the round in which {}.", rule[row]))
}
