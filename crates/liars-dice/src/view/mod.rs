//! The view: the bid that is being put together, the panel, and hints.

mod showdown;
mod table;
mod teaching;

use std::ops::RangeInclusive;

use parlour_game_host::prelude::*;

use crate::words::faces;
use crate::{Bid, LiarsDice, Move};

/// A bid that is less likely than this percentage is called a bluff.
const BLUFF: f32 = 25.0;

type Cx<'a> = Context<'a, LiarsDice>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entity {
    Die(PlayerId, usize),
    Cup(PlayerId),
    /// A player's latest bid, and the one that stands.
    BidOf(PlayerId),
    Standing,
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

    fn backdrop(cx: &Cx<'_>) -> Scene<Entity> {
        table::felt(cx)
    }

    fn scene(&self, cx: &Cx<'_>) -> Scene<Entity> {
        table::draw(cx)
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
            Entity::Liar | Entity::Standing => cx.game.standing().map(|(_, bid)| bid),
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
        let standing = match (game.standing(), game.showdown) {
            (Some((bidder, bid)), _) => {
                Text::new().plain(format!("{} bid ", cx.names[bidder])).strong(bid.in_words())
            }
            (_, Some(showdown)) => showdown.in_words(cx.names).into(),
            _ => "No bid yet".into(),
        };
        let wild = if game.is_wild { "; ones are wild" } else { "" };
        let card = Panel::new()
            .line(standing)
            .line(Text::new().weak(format!("Dice in play: {}{wild}", game.dice_in_play())));
        let dice = parts::player_panel::<Self>(cx, &["Last round", "Dice"], |player, row| {
            let last =
                game.showdown.map_or(String::new(), |showdown| faces(&showdown.cups[player]));
            row.cell(Text::new().weak(last)).cell(game.cups[player].count.to_string())
        });
        Panel::new()
            .card(6, card.then(cx.acting.map(|_| self.controls(game)).unwrap_or_default()))
            .then(dice)
    }

    fn prompt(&self, cx: &Cx<'_>) -> String {
        match cx.game.standing() {
            Some(_) => "Raise the bid, or call the bidder a liar.".into(),
            None => "Open the round: choose a face and a count.".into(),
        }
    }

    fn name(&self, cx: &Cx<'_>, entity: Entity) -> Option<String> {
        let Entity::Die(owner, index) = entity else { return None };
        let cups = table::lifted(cx).map_or(cx.game.cups, |showdown| showdown.cups);
        let face = cups[owner].faces().get(index)?.map_or("hidden".into(), |face| face.to_string());
        Some(format!("Die {} of {}: {face}", index + 1, cx.names[owner]))
    }

    fn advice(cx: &Cx<'_>, turn: &[Move]) -> Advice<Entity> {
        let player = cx.game.actor().player().unwrap_or_default();
        let cup = &cx.game.cups[player];
        let bid = match (turn[0], cx.game.standing()) {
            // In a review the mover's dice may be hidden from whoever looks on.
            _ if cup.faces().contains(&None) => return Advice::because(""),
            (Move::Bid(bid), _) | (_, Some((_, bid))) => bid,
            _ => return Advice::because(""),
        };
        let truth = 100.0 * cx.game.chance_of(bid, player);
        let own =
            cup.faces().iter().enumerate().filter(|(_, die)| cx.game.counts_as(**die, bid.face));
        let ring = |(index, _)| {
            showdown::ring(table::spot(cx, player, index, cup.count)).stroke(0.1, Colour::HINT)
        };
        let held = Some(cx.game.matching(cup, bid.face)).filter(|&held| held > 0);
        let held = held.map_or("none".into(), |held| held.to_string());
        let reason = match (turn[0], truth) {
            (Move::Liar, ..=0.0) => {
                format!("cannot lose: you hold {held}, so there are too few dice left")
            }
            (Move::Liar, _) => {
                format!("doubts a bid that is {truth:.0}% likely, given that you hold {held}")
            }
            (_, 100.0..) => "is safe, since your own dice make it true".into(),
            (_, ..BLUFF) => {
                format!("is a bluff: you hold {held}, which makes it only {truth:.0}% likely")
            }
            _ => format!("is {truth:.0}% likely to be true, given that you hold {held}"),
        };
        Advice::because(reason).show(own.map(ring).collect::<Scene<_>>())
    }

    fn measures(line: &[LiarsDice], me: PlayerId) -> Vec<Measure> {
        let (start, called) =
            (&line[0], line.iter().find(|it| it.dice_in_play() < line[0].dice_in_play()));
        let is_lost = called.is_some_and(|end| end.cups[me].count < start.cups[me].count);
        vec![Measure::whether("You lose the next die", is_lost).bad()]
    }

    fn places(cx: &Cx<'_>, since: usize) -> Vec<Entity> {
        let bids = cx.seen.moves_since(since).filter(|(_, mv)| matches!(mv, Move::Bid(_)));
        bids.filter_map(|(before, _)| before.actor().player().map(Entity::BidOf)).collect()
    }

    fn cues(cx: &Cx<'_>) -> Vec<Cue<Entity>> {
        showdown::cues(cx)
    }

    fn cover() -> Diagram<Entity> {
        teaching::cover()
    }

    fn lessons() -> Vec<Lesson<Entity>> {
        teaching::lessons()
    }

    fn tutorial() -> Option<Tutorial<Entity>> {
        Some(teaching::tutorial())
    }
}
