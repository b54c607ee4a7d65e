//! The table.

mod advice;
mod controls;
mod country;
mod cues;
mod draft;
mod gauges;
mod hover;
mod ledger;
mod lessons;
mod railroads;
mod tutorial;

use parlour_game_host::prelude::parts::{INK, Livery, Picker};
use parlour_game_host::prelude::*;

use crate::rules::map::{Company, Hex, Land, MAP};
use crate::words::initials;
use crate::{Action, ChicagoExpress, Move};
use draft::Draft;

type Cx<'a> = Context<'a, ChicagoExpress>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entity {
    Hex(Hex),
    House(Hex),
    Locomotive(Id<Company>, Hex),
    /// The lines within a hex, for which they stand.
    Rail(Hex),
    /// A company, in the panel.
    Company(Id<Company>),
    /// An unsold share, with how many lie under it.
    Certificate(Id<Company>, u8),
    /// An action's dial, and its button.
    Dial(Action),
    /// The marker of an industrial city's income.
    Industry(Hex),
    /// One of the four endings.
    Ending(usize),
    Player(PlayerId),
    BidAmount,
    Bid,
    Pass,
    Confirm,
    TakeBack,
    Skip,
    Cancel,
}

impl Entity {
    fn hex(self) -> Option<Hex> {
        match self {
            Self::Hex(hex) | Self::House(hex) | Self::Industry(hex) => Some(hex),
            Self::Locomotive(_, hex) | Self::Rail(hex) => Some(hex),
            _ => None,
        }
    }

    fn company(self) -> Option<Id<Company>> {
        match self {
            Self::Company(it) | Self::Certificate(it, _) => Some(it),
            Self::Locomotive(it, _) => Some(it),
            _ => None,
        }
    }
}

fn terrain() -> parts::Terrain<'static, Land> {
    parts::Terrain::of(&MAP.land)
}

fn livery(company: Id<Company>) -> Livery<'static, Entity> {
    let colour = [0xd42a2f, 0x2469cf, 0xf7d52b, 0x1f8a4c, 0x3a3a42][company.index()];
    Livery::new(Entity::Company(company), initials(company), Colour::hex(colour))
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct ChicagoExpressView {
    draft: Draft,
    bid: Picker,
}

impl View for ChicagoExpressView {
    type Game = ChicagoExpress;
    type Entity = Entity;

    /// Here a colour means a company.
    const PLAYERS_HAVE_COLOURS: bool = false;

    fn backdrop(_: &Cx<'_>) -> Scene<Entity> {
        country::draw()
    }

    fn scene(&self, cx: &Cx<'_>) -> Scene<Entity> {
        let draft = self.draft.in_context(cx);
        gauges::draw(&draft.preview(cx.game), draft.action).with(railroads::draw(cx, &draft))
    }

    fn hover(&self, cx: &Cx<'_>, entity: Entity) -> Hover<Entity> {
        hover::hover(cx, &self.draft.in_context(cx), entity)
    }

    fn click(&mut self, cx: &Cx<'_>, entity: Entity) -> Vec<Move> {
        let draft = self.draft.in_context(cx);
        match (entity, controls::bid_range(cx)) {
            (Entity::Bid, Some((least, most))) => vec![Move::Bid(self.bid.sum(least, most))],
            (Entity::Pass, _) => vec![Move::Pass],
            (Entity::Skip, _) => draft.action.map(Move::Skip).into_iter().collect(),
            (Entity::Confirm, _) => draft.whole_turn(cx.game),
            _ => {
                self.draft = draft.after_click(cx, entity).unwrap_or(self.draft.clone());
                Vec::new()
            }
        }
    }

    fn set_number(&mut self, _: Entity, sum: i32) {
        self.bid.set(sum);
    }

    fn panel(&self, cx: &Cx<'_>) -> Panel<Entity> {
        let draft = self.draft.in_context(cx);
        controls::draw(cx, &draft, self.bid).then(ledger::draw(cx, &draft.preview(cx.game)))
    }

    fn prompt(&self, cx: &Cx<'_>) -> String {
        controls::prompt(cx, &self.draft.in_context(cx)).into()
    }

    fn name(&self, _: &Cx<'_>, entity: Entity) -> Option<String> {
        match entity {
            Entity::Hex(hex) => Some(format!("Hex {}", hover::title(hex))),
            Entity::Locomotive(it, hex) => {
                Some(format!("{} on {}", initials(it), hover::title(hex)))
            }
            Entity::Certificate(it, 0) => Some(format!("Unsold shares of {}", initials(it))),
            _ => None,
        }
    }

    fn advice(cx: &Cx<'_>, turn: &[Move]) -> Advice<Entity> {
        advice::advice(cx, turn)
    }

    fn measures(line: &[ChicagoExpress], player: PlayerId) -> Vec<Measure> {
        advice::measures(&line[line.len() - 1], player)
    }

    fn places(cx: &Cx<'_>, since: usize) -> Vec<Entity> {
        railroads::touched(cx, since)
    }

    fn cues(cx: &Cx<'_>) -> Vec<Cue<Entity>> {
        cues::cues(cx)
    }

    fn score_sheet(cx: &Cx<'_>) -> Panel<Entity> {
        ledger::accounts(cx)
    }

    fn cover() -> Diagram<Entity> {
        lessons::cover()
    }

    fn lessons() -> Vec<Lesson<Entity>> {
        lessons::lessons()
    }

    fn tutorial() -> Option<Tutorial<Entity>> {
        Some(tutorial::tutorial())
    }
}
