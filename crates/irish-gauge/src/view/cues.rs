//! The big moments: an auction's opening and its sale, the bonus, and a dividend.

use parlour_game_host::prelude::mechanics::Hammer;
use parlour_game_host::prelude::parts::{INK, badge, sale};
use parlour_game_host::prelude::text::list;
use parlour_game_host::prelude::*;

use super::layout::{centre, ireland};
use super::pieces::places;
use super::track::Network;
use super::{Entity, cube_chip, railway_chip};
use crate::rules::{BONUS, Colours, Cubes, MAP, Tiles, railways};
use crate::{Cube, IrishGauge, Move, Pounds, Railway};

type Cx<'a> = Context<'a, IrishGauge>;

const PAYING: Colour = Colour::hex(0xffc928);

pub(super) fn cues(cx: &Cx<'_>) -> Vec<Cue<Entity>> {
    let Some((before, mv)) = cx.seen.moves_since(0).next_back() else { return Vec::new() };
    let sold = before.sale_by(mv).map(|(railway, buyer, price)| {
        sale(
            Text::from("The ").then(railway_chip(railway)).plain(" share"),
            Hammer::Sold(buyer, price),
            cx.names,
        )
    });
    let opened = cx.game.auction().filter(|_| sold.is_some() || before.auction().is_none());
    let paid = match mv {
        Move::Draw(cube) => before.draw_completed_by(cube).map(|drawn| dividend(cx, before, drawn)),
        Move::Track(railway, _) if !before.has_bonus(railway) && cx.game.has_bonus(railway) => {
            Some(bonus(cx, railway))
        }
        _ => None,
    };
    [sold, opened.map(|auction| announcement(cx, auction.lot)), paid]
        .into_iter()
        .flatten()
        .collect()
}

fn announcement(cx: &Cx<'_>, railway: Id<Railway>) -> Cue<Entity> {
    let printed = cx.game.next_share(railway).unwrap_or_default();
    let details = Panel::new().line(MAP[railway].name.as_str()).line(Text::new().weak(format!(
        "A share printed {printed}. Its home is {}.",
        MAP[MAP[railway].home].name()
    )));
    Cue::new(Text::from("At auction: ").then(railway_chip(railway)))
        .details(details)
        .sound(Sound::Bell)
}

/// The lines of the `lit` railways stand out, with their `stops`.
fn routes(cx: &Cx<'_>, lit: &[Id<Railway>], stops: Tiles) -> Scene<Entity> {
    let network = Network::of(cx, &[]);
    let mut scene = Scene::new().with(ireland().wash(MAP.land.tiles(), INK.opacity(0.4)));
    scene.add(ireland().wash(stops, PAYING));
    scene.extend(lit.iter().map(|&railway| network.lines(railway, 0.09, Colour::WHITE)));
    scene.with(places(cx.game, stops))
}

/// "Ann £6, Bob £3", if each share of `railway` is paid `each`.
fn payees(cx: &Cx<'_>, railway: Id<Railway>, each: Pounds) -> String {
    let payee = |player| {
        let held = cx.game.shares_held(player, railway);
        (held > 0).then(|| format!("{} {}", cx.names[player], each * held))
    };
    list(cx.game.players().filter_map(payee), "and")
}

fn bonus(cx: &Cx<'_>, railway: Id<Railway>) -> Cue<Entity> {
    let words = format!(
        " joins Belfast, Dublin and Galway. It pays {}.",
        payees(cx, railway, cx.game.owners[railway].dividend(BONUS))
    );
    Cue::new("The bonus")
        .details(Panel::new().line(railway_chip(railway).plain(words)))
        .show(routes(cx, &[railway], MAP.major_cities))
        .sound(Sound::Coins)
        .lasting(4.0)
}

fn dividend(cx: &Cx<'_>, before: &IrishGauge, drawn: Cubes) -> Cue<Entity> {
    let colours = Colours::of(drawn);
    let title =
        drawn.each().fold(Text::from("Dividends "), |text, cube| text.then(cube_chip(cube)));
    let paying: Vec<_> =
        railways().filter(|&it| before.dividend(it, colours) > Pounds::ZERO).collect();
    if paying.is_empty() {
        return Cue::new(title).details(Panel::new().line("No railway has a route that pays."));
    }
    let on_routes: Tiles = paying.iter().flat_map(|&railway| before.track[railway]).collect();
    let cities = Cube::ALL.into_iter().filter(|&cube| colours.contains(cube));
    let cities: Tiles = cities.flat_map(|cube| before.cities[cube as usize]).collect();
    let stops = on_routes & (cities | before.towns());
    let earning = |stop| {
        let sum = if cities.contains(stop) { "£4" } else { "£2" };
        badge(sum, centre(stop) + point(0.0, 0.62), 0.62, Colour::hex(0x24743a))
    };
    let line = |panel: Panel<Entity>, &railway: &Id<Railway>| {
        let earned = format!(" {}", before.stops(railway).earnings(colours));
        let paid = payees(cx, railway, before.dividend(railway, colours));
        panel.line(railway_chip(railway).words(earned, Tone::Good).plain(format!(": {paid}")))
    };
    Cue::new(title)
        .details(paying.iter().fold(Panel::new(), line))
        .show(routes(cx, &paying, stops))
        .show(stops.map(earning).collect::<Scene<_>>())
        .sound(Sound::Coins)
        .lasting(3.0 + 0.7 * paying.len() as f32)
}
