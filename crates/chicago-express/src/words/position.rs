//! The position as JSON, and for a terminal.

use parlour_game_host::prelude::*;

use super::initials;
use crate::rules::HOUSES;
use crate::rules::map::{Company, Hex, Hexes, MAP, Terrain, companies};
use crate::{Action, ChicagoExpress};

fn by_company(value: impl Fn(Id<Company>) -> Option<Json>) -> Json {
    companies()
        .filter_map(|company| Some((MAP.companies[company].code.clone(), value(company)?)))
        .collect()
}

pub(crate) fn json(game: &ChicagoExpress) -> Json {
    let codes = |hexes: Hexes| hexes.map(|hex| MAP.land[hex].code.as_str()).collect::<Json>();
    let held = |player| {
        by_company(|it| {
            Some(game.shares[it].held_by(player)).filter(|&held| held > 0).map(Json::from)
        })
    };
    json!({
        "money": game.cash.values(),
        "shares": game.cash.players().map(held).collect::<Json>(),
        "treasury": by_company(|company| Some(json!(game.treasury[company]))),
        "income": by_company(|company| Some(json!(game.income[company]))),
        "track": by_company(|company| Some(codes(game.track[company]))),
        "houses": codes(game.houses),
        "dials": Action::ALL.iter().map(|it| it.name()).zip(game.dials).collect::<Json>(),
        "industrial": MAP.industrial.iter().map(|&it| (&MAP.land[it].code, game.incomes_of(it)[0].0)).collect::<Json>(),
        "auction": game.auction().map(|it| it.to_json("company", &MAP.companies[it.lot].code)),
    })
}

pub(crate) fn picture(game: &ChicagoExpress, names: &Names) -> String {
    let mark = |hex: Hex| {
        let ground = match MAP.land[hex].terrain.kind {
            _ if game.houses.contains(hex) => '+',
            Terrain::Plain => '.',
            Terrain::Forest => 'f',
            Terrain::Mountain => '^',
            Terrain::City | Terrain::Industrial(_) | Terrain::Home => 'c',
        };
        let track = game.companies_on(hex).map(|company| initials(company)[..1].to_string());
        format!("{ground}{}", track.collect::<String>())
    };
    let mut lines = MAP.land.to_lines(mark);
    lines.extend([
        "f forest, ^ mountain, c city, + house, and each company's first letter".into(),
        String::new(),
    ]);
    lines.extend(companies().filter(|&company| !game.track[company].is_empty()).map(|company| {
        let (income, treasury) = (game.income[company], game.treasury[company]);
        let shares = text::count(game.unsold(company), "share");
        let locomotives = text::count(game.locomotives_left(company), "locomotive");
        format!(
            "{}  income {income}, treasury {treasury}; {shares} and {locomotives} left",
            initials(company)
        )
    }));
    lines.extend(game.cash.iter().map(|(player, cash)| {
        let held =
            companies().map(|company| (game.shares[company].held_by(player), initials(company)));
        let held = held
            .filter(|&(count, _)| count > 0)
            .map(|(count, company)| format!(", {count} {company}"));
        format!("{}: {cash}{}", names[player], held.collect::<String>())
    }));
    let dials = Action::ALL.map(|action| format!("{} {}", game.uses_left(action), action.name()));
    let houses = text::count(HOUSES - game.houses.len(), "house");
    lines.push(format!("Round {}. Left: {}, and {houses}", game.industry[0] + 1, dials.join(", ")));
    lines.extend(
        game.auction().map(|it| format!("For sale: {}, {}", initials(it.lot), it.standing(names))),
    );
    lines.join("\n")
}
