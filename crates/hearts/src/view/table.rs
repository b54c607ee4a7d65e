//! The table: four seats with their hands, the trick in the middle, and the last trick beside its taker.

use mechanics::{Card, Suit, Zone};
use parlour_game_host::prelude::*;

use super::{Cx, Entity, HeartsView};
use crate::rules::{Cards, HEARTS, PLAYERS, Phase, QUEEN};
use crate::tricks::Trick;

const FELT: Colour = Colour::themed(0x2c7350, 0x215a3f);
const WOOD: Colour = Colour::themed(0x7a4b2a, 0x5e3a21);
pub(super) const IVORY: Colour = Colour::hex(0xfbf6e9);
pub(super) const GOLD: Colour = Colour::hex(0xffd257);
pub(super) const TABLE: Bounds = Bounds { min: point(-5.9, -4.9), max: point(5.9, 5.5) };
pub(super) const MIDDLE: Point = point(0.0, -0.65);
/// The colours alternate, so that the suits are easily told apart.
const SUIT_ORDER: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
/// How far a chosen card stands out of the hand.
const RAISED: f32 = 0.28;
const PLATE: Point = point(2.7, 0.92);
/// The middle of each seat's name plate, and of the last trick if it took that. The nearest seat comes first.
const PLATES: [Point; PLAYERS] =
    [point(-4.3, 2.05), point(-4.3, -2.85), point(-3.2, -4.15), point(4.3, -2.85)];
const TAKEN: [Point; PLAYERS] =
    [point(3.9, 1.95), point(-3.25, -0.55), point(3.3, -4.05), point(3.25, -0.55)];

/// How many seats after the nearest player `player` sits. Play goes clockwise from the bottom.
fn side(cx: &Cx<'_>, player: PlayerId) -> usize {
    (player.index() + PLAYERS - cx.nearest.index()) % PLAYERS
}

pub(super) fn felt() -> Scene<Entity> {
    let [rim, felt] =
        [0.3, 0.0].map(|margin| Outline::rectangle(TABLE.grown(margin)).rounded(0.9 + margin));
    let ring = Outline::circle(MIDDLE, 2.3);
    Scene::new()
        .with(rim.shadow(0.12))
        .with(rim.fill(Paint::Downward(WOOD.lighter(0.1), WOOD.darker(0.15))))
        .with(felt.fill(Paint::Outward(FELT.lighter(0.12), FELT.darker(0.2))))
        .with(felt.stroke(0.05, WOOD.darker(0.5)))
        .with(Scene::of(Entity::Middle).with(ring.fill(Colour::BLACK.opacity(0.07))))
        .with(ring.stroke(0.025, IVORY.opacity(0.18)))
        .framed(TABLE.grown(0.4))
}

/// Whether the cards of `player` lie face up: they are the viewer's, or the game has no more secrets.
fn is_open(cx: &Cx<'_>, player: PlayerId) -> bool {
    cx.seen.viewer() == Some(player) || cx.game.cards.unseen().is_empty()
}

/// Where the middle card of the hand of `player` lies.
fn hand_place(cx: &Cx<'_>, player: PlayerId) -> Placement {
    // Cards that are read stay upright, and the backs of the others turn with their seats.
    match (side(cx, player), is_open(cx, player)) {
        (0, _) => Placement::at(point(0.0, 3.8)).scaled(1.65),
        (2, true) => Placement::at(point(0.2, -4.05)).scaled(0.9),
        (2, false) => Placement::at(point(0.0, -4.05)).scaled(0.9).turned(0.5),
        (1, _) => Placement::at(point(-4.95, -0.4)).scaled(0.9).turned(0.25),
        _ => Placement::at(point(4.95, -0.4)).scaled(0.9).turned(-0.25),
    }
}

/// Where each card of the hand of `player` lies, from left to right, with those that they have set aside.
pub(super) fn hand(cx: &Cx<'_>, player: PlayerId) -> Vec<(Option<Card>, Placement)> {
    let zones = [Zone::Hand(player), Zone::Aside(player)];
    let known = if is_open(cx, player) {
        cx.game.cards[zones[0]] | cx.game.cards[zones[1]]
    } else {
        Cards::default()
    };
    let mut cards: Vec<_> =
        SUIT_ORDER.into_iter().flat_map(|suit| (known & suit.cards()).each()).map(Some).collect();
    cards.resize(zones.map(|zone| cx.game.cards.size(zone)).iter().sum(), None);
    let (gap, radius) = match side(cx, player) {
        0 => ((5.5 / cards.len().max(2) as f32).min(0.62), 15.0),
        _ if is_open(cx, player) => (0.26, 30.0),
        _ => (0.19, 7.0),
    };
    let places = parts::fan(hand_place(cx, player), cards.len(), gap, radius);
    cards.into_iter().zip(places).collect()
}

/// A dot above a card of the acting player. Lighting the card would also wash out those that overlap it.
pub(super) fn pointer(cx: &Cx<'_>, card: Card, chosen: &[Card]) -> Scene<Entity> {
    let above = point(-0.3, if chosen.contains(&card) { -0.82 - RAISED } else { -0.82 });
    let held = cx.acting.into_iter().flat_map(|player| hand(cx, player));
    let dot =
        |(_, place): (_, Placement)| Outline::circle(place.shifted(above).at, 0.11).fill(GOLD);
    held.filter(|it| it.0 == Some(card)).map(dot).fold(Scene::new(), Scene::with)
}

fn trick_place(cx: &Cx<'_>, player: PlayerId) -> Placement {
    let side = side(cx, player);
    let offset = [point(0.0, 1.02), point(-1.42, 0.0), point(0.0, -1.02), point(1.42, 0.0)][side];
    Placement::at(MIDDLE + offset).scaled(1.35).turned([0.004, -0.008, -0.004, 0.008][side])
}

/// The cards of the trick that is under way, from its leader on.
fn plays(cx: &Cx<'_>) -> Vec<(PlayerId, Card)> {
    let Phase::Play { leader } = cx.game.phase else { return Vec::new() };
    let order =
        std::iter::successors(Some(leader), |player| Some(player.next(PLAYERS))).take(PLAYERS);
    order.map_while(|player| Some((player, cx.game.cards[Zone::Trick(player)].lowest()?))).collect()
}

pub(super) fn draw(cx: &Cx<'_>, chosen: &[Card]) -> Scene<Entity> {
    let mut scene: Scene<_> = PlayerId::all(PLAYERS).map(|player| plate(cx, player)).collect();
    scene.extend(Trick::last_cleared(cx.seen).map(|trick| last_trick(cx, &trick)));
    scene.extend(PlayerId::all(PLAYERS).map(|player| held(cx, player, chosen)));
    let (plays, winner) = match Trick::on_table(cx.seen) {
        Some(trick) => (trick.plays.to_vec(), Some(trick.taker)),
        None => (plays(cx), None),
    };
    for (player, card) in plays {
        let place = trick_place(cx, player);
        let played = parts::playing_card(Entity::Card(card), place, Some(card))
            .arriving_from(hand_place(cx, player).at);
        let mark =
            (winner == Some(player)).then(|| parts::card_outline(place, 0.03).stroke(0.07, GOLD));
        scene.add(mark.into_iter().fold(played, Scene::with));
    }
    scene.extend((cx.game.phase == Phase::Pass).then(|| passing_arrow(cx)));
    scene
}

fn held(cx: &Cx<'_>, player: PlayerId, chosen: &[Card]) -> Scene<Entity> {
    let game = cx.game;
    let giver = PlayerId::all(PLAYERS)
        .find(|&giver| game.cards.gift(giver).is_some_and(|gift| gift.to == player));
    // What came in the pass stands out until the player's first card is played.
    let is_fresh = game.is_first_trick() && game.cards.size(Zone::Trick(player)) == 0;
    let received = giver
        .and_then(|giver| game.cards.gift(giver))
        .filter(|_| is_fresh)
        .map(|gift| gift.cards)
        .unwrap_or_default();
    let is_choosing = cx.acting == Some(player) && game.phase != Phase::Pass;
    let cards = hand(cx, player);
    let kept = game.cards.size(Zone::Hand(player));
    let draw = |(index, (card, place)): (usize, (Option<Card>, Placement))| {
        let Some(card) = card else {
            let place = if index < kept { place } else { place.shifted(point(0.0, -0.3)) };
            return parts::playing_card(Entity::Back(player, index as u8), place, None)
                .arriving_from(MIDDLE);
        };
        let is_raised = chosen.contains(&card) || game.cards[Zone::Aside(player)].contains(card);
        let place = place.shifted(point(0.0, if is_raised { -RAISED } else { 0.0 }));
        let source = giver
            .filter(|_| received.contains(card))
            .map_or(MIDDLE, |giver| hand_place(cx, giver).at);
        let mut drawn =
            parts::playing_card(Entity::Card(card), place, Some(card)).arriving_from(source);
        if is_choosing && !game.playable().contains(card) {
            drawn.add(parts::card_outline(place, 0.0).fill(FELT.darker(0.5).opacity(0.42)));
        }
        drawn.extend(
            received.contains(card).then(|| parts::card_outline(place, -0.015).stroke(0.06, GOLD)),
        );
        drawn
    };
    cards.into_iter().enumerate().map(draw).collect()
}

/// A player's name and score, and the cards that count which they have taken in this hand.
fn plate(cx: &Cx<'_>, player: PlayerId) -> Scene<Entity> {
    let at = PLATES[side(cx, player)];
    let outline = Outline::rectangle(Bounds::centred(at, PLATE)).rounded(0.2);
    let mut plate = Scene::of(Entity::Seat(player)).with(outline.fill(Colour::BLACK.opacity(0.3)));
    plate.extend((cx.game.actor().player() == Some(player)).then(|| outline.stroke(0.05, GOLD)));
    let left = at.x - PLATE.x / 2.0;
    let name: String = cx.names[player].chars().take(16).collect();
    let size = (3.7 / name.chars().count() as f32).min(0.32);
    plate.add(parts::badge(
        player.number(),
        point(left + 0.27, at.y - 0.2),
        0.32,
        HeartsView::player_colour(player),
    ));
    plate.add(
        Label::new(name, point(left + 0.52, at.y - 0.2), size)
            .anchor(Anchor::Left)
            .bold()
            .colour(IVORY),
    );
    let total = text::count(cx.game.totals[player], "point");
    plate.add(
        Label::new(total, point(left + 0.13, at.y + 0.22), 0.27)
            .anchor(Anchor::Left)
            .colour(IVORY.opacity(0.8)),
    );

    let taken = cx.game.cards[Zone::Taken(player)];
    let hearts = Some((taken & HEARTS).total()).filter(|&count| count > 0);
    let tallies = [
        hearts.map(|count| (count.to_string(), Suit::Hearts)),
        taken.contains(QUEEN).then(|| ("Q".into(), Suit::Spades)),
    ];
    for (place, (mark, suit)) in tallies.into_iter().flatten().enumerate() {
        let at = at + point(0.97 - 0.66 * place as f32, 0.22);
        let colour = parts::suit_colour(suit);
        plate.add(
            Outline::rectangle(Bounds::centred(at, point(0.62, 0.34))).rounded(0.1).fill(IVORY),
        );
        plate.add(Label::new(mark, at - point(0.12, 0.0), 0.26).bold().colour(colour));
        plate.add(parts::suit_sign(
            suit,
            Placement::at(at + point(0.16, 0.0)).scaled(0.22),
            colour,
        ));
    }
    plate
}

fn last_trick(cx: &Cx<'_>, trick: &Trick) -> Scene<Entity> {
    let middle = Placement::at(TAKEN[side(cx, trick.taker)]).scaled(0.72);
    let area = Outline::rectangle(Bounds::centred(middle.at, point(1.5, 1.1))).rounded(0.1);
    let cards = trick.plays.iter().zip(parts::fan(middle, PLAYERS, 0.3, 4.0));
    let mut scene = Scene::of(Entity::LastTrick).with(area.fill(Colour::CLEAR));
    scene.extend(
        cards.map(|(&(_, card), place)| parts::playing_card(Entity::Card(card), place, Some(card))),
    );
    scene
}

/// The last trick as it lay, over the middle of the table.
pub(super) fn last_trick_enlarged(cx: &Cx<'_>, trick: &Trick) -> Scene<Entity> {
    let veil = Outline::circle(MIDDLE, 2.45).fill(FELT.darker(0.45));
    let cards = trick.plays.map(|(player, card)| {
        parts::playing_card(Entity::LastTrick, trick_place(cx, player), Some(card))
    });
    let mark = parts::card_outline(trick_place(cx, trick.taker), 0.03).stroke(0.07, GOLD);
    cards.into_iter().fold(Scene::new().with(veil), Scene::with).with(mark)
}

fn passing_arrow(cx: &Cx<'_>) -> Scene<Entity> {
    let way = Point::on_circle(0.25 + cx.game.pass_distance() as f32 / PLAYERS as f32);
    let centre = MIDDLE - point(0.0, 0.35);
    Scene::new()
        .with(
            Outline::arrow(centre - way * 0.8, centre + way * 0.8, 0.36).fill(IVORY.opacity(0.55)),
        )
        .with(
            Label::new(format!("Pass {}", cx.game.direction()), MIDDLE + point(0.0, 1.0), 0.44)
                .bold()
                .colour(IVORY.opacity(0.85)),
        )
}
