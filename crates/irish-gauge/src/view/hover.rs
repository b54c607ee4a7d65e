//! What pointing at the map or the panel lights up and explains.

use parlour_game_host::prelude::text::{capitalized, count, list};
use parlour_game_host::prelude::*;

use super::draft::{self, Draft};
use super::layout::{ireland, livery};
use super::pieces::{costs, next_sites, places};
use super::track::Network;
use super::{Command, Entity, cube_chip, railway_chip};
use crate::rules::{DRAW, MAP, Odds, Terrain};
use crate::{Cube, IrishGauge, Railway, Tile};

type Cx<'a> = Context<'a, IrishGauge>;

pub(super) fn hover(cx: &Cx<'_>, draft: &Draft, entity: Entity) -> Hover<Entity> {
    let game = draft::after(cx.game, &draft.moves());
    let after_click = cx.acting.and_then(|player| draft.after_click(cx, player, entity));
    // While track is being laid, whatever stands on a marked hex means that hex.
    let meant_hex = entity
        .tile()
        .filter(|_| after_click.as_ref().is_some_and(|after| after.tiles() != draft.tiles()));
    let hover = match meant_hex.map_or(entity, Entity::Tile) {
        Entity::Tile(id) => tile(&game, draft, id),
        Entity::Cube(city) => game.cube_on(city).map_or(Hover::new(), |cube| {
            colour(
                &game,
                cube,
                Text::new()
                    .strong(format!("{}: ", MAP[city].name()))
                    .then(cube_chip(cube))
                    .plain(" city"),
            )
        }),
        Entity::Colour(cube) | Entity::Drawn(_, cube) | Entity::Command(Command::Place(cube)) => {
            colour(&game, cube, cube_chip(cube).strong(" cities"))
        }
        Entity::Railway(id) | Entity::Locomotive(id, _) | Entity::Rail(id, _) => {
            railway(cx, &game, draft, id)
        }
        Entity::Player(id) => player(cx, id),
        Entity::Command(command) => action(cx, command),
        Entity::Bag => Hover::new()
            .light(Cube::ALL.map(Entity::Colour))
            .say(Text::new().strong(format!("The bag: {}", count(game.bag.total(), "cube"))))
            .say("A dividend draws three. The game ends when it is empty."),
        Entity::BidAmount => Hover::new(),
    };
    match after_click {
        Some(after) if meant_hex.is_some() => {
            hover.clickable().say(track_advice(&game, draft, &after))
        }
        Some(Draft::Interest(..)) if entity.tile().is_some() => {
            hover.clickable().say(Text::new().words("Click to make it a city", Tone::Good))
        }
        Some(_) => hover.clickable(),
        None => why_no_track(cx, &game, draft, entity).into_iter().fold(hover, Hover::say),
    }
}

/// Why a click on a hex does nothing, though its player could be laying track.
fn why_no_track(
    cx: &Cx<'_>,
    drafted: &IrishGauge,
    draft: &Draft,
    entity: Entity,
) -> Option<Text<Entity>> {
    let Entity::Tile(tile) = entity else { return None };
    let reason = match (draft, draft.points_left(cx.game)) {
        (Draft::Nothing, _) if cx.acting.is_some() && cx.game.auction().is_none() => {
            "no railway of yours can build here yet".into()
        }
        (&Draft::Track(railway, _), Some(points)) => {
            drafted.check_site(railway, tile, points).err()?.to_string()
        }
        (Draft::Track(..), None) => "this turn can lay no more track".into(),
        _ => return None,
    };
    Some(Text::new().words(format!("{}.", capitalized(reason)), Tone::Bad))
}

fn track_advice(game: &IrishGauge, before: &Draft, after: &Draft) -> Text<Entity> {
    match after {
        Draft::Track(railway, tiles) if tiles.len() > before.tiles().len() => {
            let cost = tiles
                .last()
                .and_then(|&tile| game.cost(tile))
                .map_or(String::new(), |cost| cost.in_words());
            Text::new()
                .words(format!("Click to lay {} track for {cost}", MAP[*railway].code), Tone::Good)
        }
        _ => "Click to take this track back".into(),
    }
}

fn tile(game: &IrishGauge, draft: &Draft, id: Id<Tile>) -> Hover<Entity> {
    let tile = &MAP[id];
    let (kind, meaning) = match (tile.terrain, game.cube_on(id)) {
        (Terrain::Easy, _) => ("easy ground".into(), None),
        (Terrain::Difficult, _) => {
            ("difficult ground".into(), Some("Only one railway can hold it.".into()))
        }
        (Terrain::Town, None) => {
            ("town".into(), Some("Earns £2 on a route with a paying city.".into()))
        }
        (_, None) => ("city".into(), None),
        (_, Some(cube)) => {
            (format!("{cube} city"), Some(format!("Earns £4 on a route when {cube} is drawn.")))
        }
    };
    let title =
        tile.place.as_ref().map_or(tile.code.clone(), |name| format!("{name} ({})", tile.code));
    let mut hover = Hover::new()
        .light([Entity::Tile(id)])
        .say(Text::new().strong(title).plain(format!(": {kind}")));
    hover = meaning.into_iter().fold(hover, |hover, line: String| hover.say(line));
    if tile.terrain == Terrain::MajorCity {
        hover = hover.say("Joining Belfast, Dublin and Galway pays a £12 bonus.");
    }
    if game.occupied().contains(id) {
        hover = hover.say(
            game.railways_on(id)
                .fold(Text::from("Track of "), |text, railway| text.then(railway_chip(railway))),
        );
    }
    match game.cost(id).filter(|_| !matches!(draft, Draft::Track(..))) {
        Some(cost) => while_playing(
            game,
            hover,
            Text::new().weak(format!("New track here costs {}.", cost.in_words())),
        ),
        None => hover,
    }
}

/// Adds what is `to_come`, unless the game is over.
fn while_playing(
    game: &IrishGauge,
    hover: Hover<Entity>,
    to_come: impl Into<Text<Entity>>,
) -> Hover<Entity> {
    if game.outcome().is_some() { hover } else { hover.say(to_come) }
}

fn colour(game: &IrishGauge, cube: Cube, title: Text<Entity>) -> Hover<Entity> {
    let cities = game.cities[cube as usize];
    let names = list(cities.map(|city| MAP[city].name()), "and");
    let chance = Odds::drawing_from(game.bag).of(cube).abs() * 100.0;
    let hover = Hover::new()
        .light([Entity::Colour(cube)])
        .light(cities.flat_map(|city| [Entity::Tile(city), Entity::Cube(city)]))
        .say(title)
        .say(if names.is_empty() {
            format!("No city is {cube}.")
        } else {
            format!("{}: {names}", capitalized(cube))
        });
    while_playing(
        game,
        hover,
        format!(
            "{} in the bag. The chance that it pays at the next dividend is {chance:.0}%.",
            game.bag[cube]
        ),
    )
}

fn railway(cx: &Cx<'_>, game: &IrishGauge, draft: &Draft, id: Id<Railway>) -> Hover<Entity> {
    let network = Network::of(cx, &draft.moves());
    let sites = draft
        .track_sites(cx)
        .filter(|&(building, _)| building == id)
        .map_or(next_sites(game, id), |(_, sites)| sites);
    let stops = game.stops(id);
    let cities = match stops.cities.total() {
        1 => "1 city".into(),
        cities => format!("{cities} cities"),
    };
    let holders = game.players().filter(|&player| game.shares_held(player, id) > 0);
    let holders = list(
        holders.map(|player| format!("{} ({})", cx.names[player], game.shares_held(player, id))),
        "and",
    );
    let hover = Hover::new()
        .light([Entity::Railway(id)])
        .light(sites.map(Entity::Tile))
        .light(game.track[id].map(|tile| Entity::Locomotive(id, tile)))
        .show(ireland().rings(sites, livery(id).colour))
        .show(network.lines(id, 0.1, Colour::WHITE))
        .show(network.locomotives(id))
        .show(costs(game, sites))
        .show(places(game, MAP.places & (game.track[id] | sites)))
        .say(railway_chip(id).strong(format!(" {}", MAP[id].name)))
        .say(if holders.is_empty() {
            "No share is sold yet.".into()
        } else {
            format!("Held by {holders}")
        })
        .say(format!(
            "{cities} and {}; {} left",
            count(stops.towns, "town"),
            count(game.locomotives_left(id), "locomotive")
        ));
    while_playing(
        game,
        hover,
        format!("A dividend now would pay about £{:.2} a share.", game.expected_dividend(id).abs()),
    )
}

fn player(cx: &Cx<'_>, id: PlayerId) -> Hover<Entity> {
    let game = cx.game;
    let locomotives = game
        .railways_of(id)
        .flat_map(|railway| game.track[railway].map(move |tile| Entity::Locomotive(railway, tile)));
    let hover = Hover::new()
        .light([Entity::Player(id)])
        .light(locomotives)
        .say(Text::new().strong(&cx.names[id]));
    let holding = |railway| {
        railway_chip(railway)
            .plain(format!(" printed {}", list(game.share_values(id, railway), "and")))
    };
    let hover = game.railways_of(id).map(holding).fold(hover, Hover::say);
    while_playing(
        game,
        hover,
        format!("A dividend now would pay them about £{:.0}.", game.expected_payout(id).abs()),
    )
}

fn action(cx: &Cx<'_>, command: Command) -> Hover<Entity> {
    let game = cx.game;
    match command {
        Command::Track => Hover::new()
            .say("Spend up to 3 points on track for a railway in which you own a share."),
        Command::Auction => {
            Hover::new().say("Put a railway's next share up for auction, and make the first bid.")
        }
        Command::Interest => {
            Hover::new().say("Take a cube from the bag, and turn a town on your track into a city.")
        }
        Command::Dividends => {
            let ending = if game.bag.total() <= DRAW {
                " This empties the bag, and ends the game."
            } else {
                ""
            };
            let expected = |player| {
                format!("{}: about £{:.0}", cx.names[player], game.expected_payout(player).abs())
            };
            let hover = Hover::new()
                .say(format!("Draw cubes: cities of those colours pay every shareholder.{ending}"));
            game.players().map(expected).fold(hover, Hover::say)
        }
        _ => Hover::new(),
    }
}
