//! The view: the cards that are chosen to pass, clicks, and the panel.

mod advice;
mod moments;
mod table;
mod teaching;

use mechanics::{Card, Zone};
use parlour_game_host::prelude::*;

use crate::rules::{MOON, PASSED, PLAYERS, Phase, points};
use crate::tricks::{Trick, hand_scores};
use crate::words::named;
use crate::{Hearts, Move};

type Cx<'a> = Context<'a, Hearts>;

/// How many of the latest hands the panel lists, and the most that the final score sheet does.
const LISTED_HANDS: (usize, usize) = (3, 12);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entity {
    Card(Card),
    /// One of a player's cards that lie face down.
    Back(PlayerId, u8),
    Seat(PlayerId),
    /// The middle of the table.
    Middle,
    LastTrick,
    Pass,
}

/// The cards that are chosen to pass, in the order in which they were.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct HeartsView {
    chosen: Vec<Card>,
}

impl HeartsView {
    /// How many more cards must be chosen.
    fn to_choose(&self, game: &Hearts) -> usize {
        PASSED.saturating_sub(game.cards.size(Zone::Aside(game.mover)) + self.chosen.len())
    }

    fn passing(&self, cx: &Cx<'_>) -> Panel<Entity> {
        let receiver = &cx.names[cx.game.receiver(cx.game.mover)];
        let missing = self.to_choose(cx.game);
        let reason = (missing > 0).then(|| format!("Choose {missing} more."));
        Panel::new().controls([Button::new(Entity::Pass, format!("Pass to {receiver}"))
            .primary()
            .unless(reason)])
    }
}

/// `card` if it is in the hand of the player who may click.
fn is_held(cx: &Cx<'_>, card: Card) -> bool {
    cx.acting.is_some_and(|player| cx.game.hand(player).contains(card))
}

fn trick_in_words(trick: &Trick, names: &Names) -> String {
    let spoils =
        if trick.points > 0 { text::count(trick.points, "point") } else { "no points".into() };
    format!("{} took it, with {spoils}.", names[trick.taker])
}

impl View for HeartsView {
    type Game = Hearts;
    type Entity = Entity;

    fn backdrop(_: &Cx<'_>) -> Scene<Entity> {
        table::felt()
    }

    fn scene(&self, cx: &Cx<'_>) -> Scene<Entity> {
        table::draw(cx, &self.chosen)
    }

    fn click(&mut self, cx: &Cx<'_>, entity: Entity) -> Vec<Move> {
        match (entity, cx.game.phase) {
            (Entity::Card(card), Phase::Play { .. }) if is_held(cx, card) => {
                return vec![Move::Play(card)];
            }
            (Entity::Card(card), _) if self.chosen.contains(&card) => {
                self.chosen.retain(|&it| it != card)
            }
            (Entity::Card(card), Phase::Pass)
                if is_held(cx, card) && self.to_choose(cx.game) > 0 =>
            {
                self.chosen.push(card)
            }
            (Entity::Pass | Entity::Middle, Phase::Pass) if self.to_choose(cx.game) == 0 => {
                return self.chosen.iter().copied().map(Move::Pass).collect();
            }
            _ => {}
        }
        Vec::new()
    }

    fn hover(&self, cx: &Cx<'_>, entity: Entity) -> Hover<Entity> {
        let hover = Hover::new();
        match entity {
            Entity::Card(card) if is_held(cx, card) && cx.game.phase == Phase::Pass => {
                match self.chosen.contains(&card) || self.to_choose(cx.game) > 0 {
                    true => hover.show(table::pointer(cx, card, &self.chosen)).clickable(),
                    false => hover.say("Three are chosen. Take one back first."),
                }
            }
            Entity::Card(card) if is_held(cx, card) => match cx.game.objection(Move::Play(card)) {
                None => hover.show(table::pointer(cx, card, &[])).clickable(),
                Some(reason) => hover.say(text::capitalized(reason) + "."),
            },
            Entity::Middle
                if cx.acting.is_some()
                    && cx.game.phase == Phase::Pass
                    && self.to_choose(cx.game) == 0 =>
            {
                hover.clickable()
            }
            Entity::Seat(player) => {
                let taken = cx.game.cards[Zone::Taken(player)];
                let lacks = advice::lacks_in_words(cx, player);
                let taken = match taken.is_empty() {
                    true => "No points taken in this hand.".into(),
                    false => format!("Has taken {}.", named(taken.each())),
                };
                [taken].into_iter().chain(lacks).fold(hover.light([entity]), Hover::say)
            }
            _ => match Trick::last_cleared(cx.seen) {
                Some(trick)
                    if entity == Entity::LastTrick
                        || trick.plays.iter().any(|it| entity == Entity::Card(it.1)) =>
                {
                    hover
                        .show(table::last_trick_enlarged(cx, &trick))
                        .say(format!("The last trick. {}", trick_in_words(&trick, cx.names)))
                }
                _ => hover,
            },
        }
    }

    fn drag(&self, cx: &Cx<'_>, entity: Entity) -> Option<Drag<Entity>> {
        let Entity::Card(card) = entity else { return None };
        let is_playable = is_held(cx, card) && cx.game.check(Move::Play(card)).is_ok();
        is_playable.then(|| Drag::to([Entity::Middle]).snapping(3.0))
    }

    fn panel(&self, cx: &Cx<'_>) -> Panel<Entity> {
        let game = cx.game;
        let is_passing = cx.acting.is_some() && game.phase == Phase::Pass;
        let total = format!("Score, to {}", game.target);
        let scores = parts::player_panel::<Self>(cx, &["This hand", &total], |player, row| {
            let taken = points(game.cards[Zone::Taken(player)]);
            row.about(Entity::Seat(player))
                .cell(if taken > 0 { format!("+{taken}") } else { String::new() })
                .cell(Text::new().amount("", game.totals[player].into()))
        });
        let panel = if is_passing { self.passing(cx) } else { Panel::new() };
        panel.then(scores).then(hand_by_hand(cx, LISTED_HANDS.0))
    }

    fn prompt(&self, cx: &Cx<'_>) -> String {
        let game = cx.game;
        match game.led() {
            _ if game.phase == Phase::Pass => {
                format!("Choose three cards to pass {}.", game.direction())
            }
            None if game.is_first_trick() => "Lead the two of clubs.".into(),
            None if game.playable() != game.hand(game.mover) => "Lead any card but a heart.".into(),
            None => "Lead any card.".into(),
            Some(suit) if !(game.playable() & suit.cards()).is_empty() => {
                format!("Play a {}.", suit.name())
            }
            Some(suit) if game.playable() != game.hand(game.mover) => {
                format!("You have no {}s. Discard a card that counts nothing.", suit.name())
            }
            Some(suit) => format!("You have no {}s. Discard any card.", suit.name()),
        }
    }

    fn name(&self, cx: &Cx<'_>, entity: Entity) -> Option<String> {
        match entity {
            Entity::Card(card) => {
                let played = PlayerId::all(PLAYERS)
                    .find(|&it| cx.game.cards[Zone::Trick(it)].contains(card));
                let state = match played {
                    Some(player) => format!(", played by {}", cx.names[player]),
                    None if self.chosen.contains(&card) => ", chosen".into(),
                    None if cx.game.live().contains(card) => String::new(),
                    None => ", in the last trick".into(),
                };
                Some(text::capitalized(card.name()) + &state)
            }
            Entity::Seat(player) => Some(format!("Seat of {}", cx.names[player])),
            Entity::Back(..) | Entity::Middle | Entity::LastTrick | Entity::Pass => None,
        }
    }

    fn advice(cx: &Cx<'_>, turn: &[Move]) -> Advice<Entity> {
        advice::advice(cx, turn)
    }

    fn measures(line: &[Hearts], player: PlayerId) -> Vec<Measure> {
        advice::measures(line, player)
    }

    /// The cards in the trick speak for themselves.
    fn places(_: &Cx<'_>, _: usize) -> Vec<Entity> {
        Vec::new()
    }

    fn cues(cx: &Cx<'_>) -> Vec<Cue<Entity>> {
        moments::cues(cx)
    }

    fn score_sheet(cx: &Cx<'_>) -> Panel<Entity> {
        parts::score_sheet::<Self>(cx, &[], "", |_| Vec::new())
            .then(hand_by_hand(cx, LISTED_HANDS.1))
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

/// The score sheet, with a column for each player's number.
fn hand_by_hand(cx: &Cx<'_>, most: usize) -> Panel<Entity> {
    let hands = hand_scores(cx.seen);
    let row = |(index, scores): (usize, &PerPlayer<u8>)| {
        let is_moon = scores.values().iter().sum::<u8>() > MOON;
        let cell = |&score: &u8| match score {
            0 if is_moon => Text::new().strong("moon"),
            0 => Text::new().weak("0"),
            _ => Text::new().plain(score),
        };
        scores
            .values()
            .iter()
            .map(cell)
            .fold(Row::new().cell(Text::new().weak(index + 1)), Row::cell)
    };
    let heads = PlayerId::all(PLAYERS)
        .map(|it| Text::new().chip(it.number(), HeartsView::player_colour(it)));
    let head = heads.fold(Row::new().cell(Text::new().weak("Hand")), Row::cell);
    let rows = hands.iter().enumerate().skip(hands.len().saturating_sub(most)).map(row);
    // The lines to come keep the panel at one height.
    let to_come = if cx.game.phase == Phase::Over { 0..0 } else { hands.len()..most };
    let blanks = to_come.map(|index| Row::new().cell(Text::new().weak(index + 1)));
    Panel::new().table(&[""; 5], [head].into_iter().chain(rows).chain(blanks))
}
