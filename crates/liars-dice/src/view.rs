//! The table: a row of dice for each player, and the last round's dice beside it.

use std::ops::RangeInclusive;

use parlour_game_host::prelude::*;

use crate::rules::{Showdown, bids_this_round};
use crate::{Bid, LiarsDice, Move};

type Cx<'a> = Context<'a, LiarsDice>;

const ROW_HEIGHT: f32 = 1.9;
const IVORY: Colour = Colour::hex(0xfbf6e9);
const MATCH: Colour = Colour::hex(0xffd257);

const FIRST_ROUND: &str =
    "roll 4; roll 1; roll 4; roll 6; roll 2;  roll 3; roll 4; roll 5; roll 5; roll 2
    roll 1; roll 6; roll 4; roll 3; roll 3;  bid 4x4; bid 4x5; bid 5x4; bid 6x4";

/// Where the middles of the columns lie.
const DICE_X: f32 = 3.1;
const BID_X: f32 = 7.4;
const SHOWN_X: f32 = 10.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entity {
    Die(PlayerId, usize),
    /// A die of the last round.
    Shown(PlayerId, usize),
    BidOf(PlayerId),
    Face(u8),
    Count,
    Raise,
    Liar,
}

/// The bid being put together.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct DiceView {
    face: Option<u8>,
    count: parts::Picker,
}

impl DiceView {
    /// The chosen face with the counts that would raise; at first, those of the least raise.
    fn raises(&self, game: &LiarsDice) -> Option<(u8, RangeInclusive<i32>)> {
        let possible = game.biddable_faces().filter(|&face| !game.raises(face).is_empty());
        let face =
            possible.min_by_key(|&face| (Some(face) != self.face, *game.raises(face).start()))?;
        let (least, most) = game.raises(face).into_inner();
        Some((face, least.into()..=most.into()))
    }

    fn bid(&self, game: &LiarsDice) -> Option<Bid> {
        self.raises(game).map(|(face, counts)| Bid { count: self.count.value(counts) as u8, face })
    }

    fn controls(&self, game: &LiarsDice) -> Panel<Entity> {
        let liar = Button::new(Entity::Liar, "Liar!")
            .unless(game.standing().is_none().then_some("Nobody has bid yet."));
        let (Some((chosen, counts)), Some(bid)) = (self.raises(game), self.bid(game)) else {
            return Panel::new().controls([liar.primary()]);
        };
        let face = |face| {
            let reason = game.raises(face).is_empty().then_some("No raise is left with this face.");
            Button::new(Entity::Face(face), format!("{face}s"))
                .selected(face == chosen)
                .unless(reason)
        };
        let raise = Button::new(Entity::Raise, format!("Bid {}", bid.in_words())).primary();
        Panel::new().controls(game.biddable_faces().map(face)).controls([
            self.count.control(Entity::Count, "Count", "", counts),
            raise.into(),
            liar.into(),
        ])
    }
}

fn row_y(player: PlayerId) -> f32 {
    player.index() as f32 * ROW_HEIGHT
}

fn dice_places(player: PlayerId) -> impl Iterator<Item = Point> {
    parts::hand(point(DICE_X, row_y(player)), 5, 1.15, f32::MAX)
}

/// The part of a table for three that holds this round.
fn three_rows() -> Bounds {
    Bounds::around([point(-0.3, -1.3), point(9.0, 4.6)])
}

fn caption(words: impl ToString, at: Point, size: f32) -> Label {
    Label::new(words, at, size).colour(IVORY)
}

fn row(cx: &Cx<'_>, player: PlayerId) -> Scene<Entity> {
    let cup = &cx.game.cups[player];
    let y = row_y(player);
    let is_active = cx.game.actor().player() == Some(player);
    let mat = Outline::rectangle(Bounds::around([point(0.0, y - 1.05), point(8.7, y + 0.68)]))
        .rounded(0.2);
    let mut scene = Scene::new()
        .with(mat.fill(Colour::BLACK.opacity(if is_active { 0.34 } else { 0.15 })))
        .with(caption(&cx.names[player], point(0.3, y - 0.76), 0.32).anchor(Anchor::Left).bold());
    scene.extend(is_active.then(|| mat.stroke(0.04, MATCH)));
    scene.extend((cup.count == 0).then(|| caption("out", point(DICE_X, y), 0.4)));
    let places = dice_places(player);
    scene.extend(cup.faces().iter().zip(places).enumerate().map(|(index, (&face, at))| {
        let colour =
            if face.is_some() { IVORY } else { DiceView::player_colour(player).darker(0.15) };
        parts::die(Entity::Die(player, index), at, 0.95, colour, face)
    }));
    if let Some(&(_, bid)) = bids_this_round(cx.seen).iter().find(|&&(bidder, _)| bidder == player)
    {
        let colour =
            if cx.game.standing() == Some((player, bid)) { MATCH } else { IVORY.darker(0.3) };
        scene.add(
            Label::new(format!("{} ×", bid.count), point(BID_X + 0.1, y), 0.55)
                .anchor(Anchor::Right)
                .bold()
                .colour(colour),
        );
        scene.add(parts::die(
            Entity::BidOf(player),
            point(BID_X + 0.6, y),
            0.65,
            colour,
            Some(bid.face),
        ));
    }
    scene
}

fn last_round(cx: &Cx<'_>, showdown: &Showdown) -> Scene<Entity> {
    let below = point(6.4, cx.seen.players() as f32 * ROW_HEIGHT - 0.65);
    let mut scene = Scene::new()
        .with(caption("Last round", point(SHOWN_X, -0.76), 0.32))
        .with(caption(showdown.in_words(cx.names), below, 0.32));
    for (player, cup) in showdown.cups.iter() {
        let places = parts::hand(point(SHOWN_X, row_y(player)), 5, 0.72, f32::MAX);
        scene.extend(cup.faces().iter().zip(places).enumerate().map(|(index, (&face, at))| {
            let colour =
                if cx.game.counts_as(face, showdown.bid.face) { MATCH } else { IVORY.darker(0.25) };
            parts::die(Entity::Shown(player, index), at, 0.6, colour, face)
        }));
    }
    scene
}

fn odds(cx: &Cx<'_>, bid: Bid, player: PlayerId) -> String {
    let held = cx.game.matching(&cx.game.cups[player], bid.face);
    let chance = cx.game.chance_of(bid, player) * 100.0;
    format!(
        "you hold {held}, so by your dice alone a bid of {} is {chance:.0}% likely",
        bid.in_words()
    )
}

impl View for DiceView {
    type Game = LiarsDice;
    type Entity = Entity;

    const BACKGROUND: Colour = Colour::themed(0x2f6b4f, 0x1b4030);

    fn backdrop(cx: &Cx<'_>) -> Scene<Entity> {
        Scene::new().framed(Bounds::around([
            point(-0.4, -1.4),
            point(13.1, cx.seen.players() as f32 * ROW_HEIGHT - 0.1),
        ]))
    }

    fn scene(&self, cx: &Cx<'_>) -> Scene<Entity> {
        let rows = cx.game.cups.players().map(|player| row(cx, player));
        rows.chain(cx.game.showdown.map(|showdown| last_round(cx, &showdown))).collect()
    }

    fn click(&mut self, cx: &Cx<'_>, entity: Entity) -> Vec<Move> {
        match entity {
            Entity::Raise => return self.bid(cx.game).map(Move::Bid).into_iter().collect(),
            Entity::Liar => return vec![Move::Liar],
            Entity::Face(face) => self.face = Some(face),
            Entity::Die(player, index) => {
                self.face = cx.game.cups[player].faces().get(index).copied().flatten().or(self.face)
            }
            _ => {}
        }
        Vec::new()
    }

    fn set_number(&mut self, _: Entity, count: i32) {
        self.count.set(count);
    }

    fn hover(&self, cx: &Cx<'_>, entity: Entity) -> Hover<Entity> {
        let bid = match entity {
            Entity::Raise => self.bid(cx.game),
            Entity::Liar => cx.game.standing().map(|(_, bid)| bid),
            _ => None,
        };
        let (Some(bid), Some(player)) = (bid, cx.acting) else { return Hover::new() };
        let own = cx.game.cups[player]
            .faces()
            .iter()
            .enumerate()
            .filter(|(_, die)| cx.game.counts_as(**die, bid.face));
        Hover::new()
            .light(own.map(|(index, _)| Entity::Die(player, index)))
            .say(text::capitalized(odds(cx, bid, player)) + ".")
    }

    fn panel(&self, cx: &Cx<'_>) -> Panel<Entity> {
        let game = cx.game;
        let standing = match game.standing() {
            Some((bidder, bid)) => {
                Text::new().plain(format!("{} bid ", cx.names[bidder])).strong(bid.in_words())
            }
            None => "No bid yet".into(),
        };
        let wild = if game.is_wild { "; ones are wild" } else { "" };
        let card = Panel::new()
            .line(standing)
            .line(Text::new().weak(format!("Dice in play: {}{wild}", game.dice_in_play())));
        let dice = parts::player_panel::<Self>(cx, &["Dice"], |player, row| {
            row.cell(game.cups[player].count.to_string())
        });
        Panel::new()
            .card(5, card.then(cx.acting.map(|_| self.controls(game)).unwrap_or_default()))
            .then(dice)
    }

    fn prompt(&self, cx: &Cx<'_>) -> String {
        match cx.game.standing() {
            Some(_) => "Raise the bid, or call the bidder a liar.".into(),
            None => "Open the round: choose a face and a count.".into(),
        }
    }

    fn name(&self, cx: &Cx<'_>, entity: Entity) -> Option<String> {
        let (owner, when, cups, index) = match entity {
            Entity::Die(owner, index) => (owner, "", cx.game.cups, index),
            Entity::Shown(owner, index) => (owner, " last round", cx.game.showdown?.cups, index),
            _ => return None,
        };
        let face = cups[owner].faces().get(index)?.map_or("hidden".into(), |face| face.to_string());
        Some(format!("Die {} of {}{when}: {face}", index + 1, cx.names[owner]))
    }

    fn advice(cx: &Cx<'_>, turn: &[Move]) -> Advice<Entity> {
        let player = cx.game.actor().player().unwrap_or_default();
        let (verb, bid) = match (turn[0], cx.game.standing()) {
            (Move::Bid(bid), _) => ("passes the risk on", bid),
            (_, Some((_, bid))) => ("doubts the last bid", bid),
            _ => return Advice::because(""),
        };
        // In a review the mover's dice may be hidden from whoever looks on.
        if cx.game.cups[player].faces().contains(&None) {
            return Advice::because(verb);
        }
        let places = dice_places(player);
        let own = cx.game.cups[player]
            .faces()
            .iter()
            .zip(places)
            .filter(|(die, _)| cx.game.counts_as(**die, bid.face));
        let ring = |at| {
            Outline::rectangle(Bounds::centred(at, point(1.05, 1.05)))
                .rounded(0.22)
                .stroke(0.08, Colour::HINT)
        };
        Advice::because(format!("{verb}: {}", odds(cx, bid, player)))
            .show(own.map(|(_, at)| ring(at)).collect::<Scene<_>>())
    }

    fn cover() -> Diagram<Entity> {
        Diagram::after(FIRST_ROUND).crop(three_rows())
    }

    fn lessons() -> Vec<Lesson<Entity>> {
        let bidding = "Everyone rolls, and sees only their own dice. The opener then makes a bid, such as \
                       \"4 fours\": a claim that at least so many dice on the whole table show that face.\n\
                       In turn, each player raises the bid or calls the last bidder a liar. A raise has a \
                       higher count with any face, or the same count with a higher face.\n\
                       Unless you turn it off, ones are wild: they count as any face, and cannot be bid.";
        let calling = "All dice are shown. If the bid was true the caller loses a die, and otherwise the \
                       bidder does. The loser opens the next round, or if they have no dice left they \
                       are out, and the next player opens.\n\
                       The last player with dice wins.";
        vec![
            Lesson::new("Bidding", bidding).showing(Self::cover()),
            Lesson::new("Calling liar", calling)
                .showing(Diagram::after(format!("{FIRST_ROUND}; liar"))),
            Lesson::new("Writing moves", "A bid of 3 fours is written bid 3x4, and a call liar."),
        ]
    }
}
