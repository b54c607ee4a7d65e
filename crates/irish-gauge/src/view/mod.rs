//! The table.

mod advice;
mod bag;
mod controls;
mod cues;
mod draft;
mod figures;
mod hover;
mod land;
mod layout;
mod ledger;
mod lessons;
mod pieces;
mod sea;
mod track;
mod tutorial;

use parlour_game_host::prelude::parts::Picker;
use parlour_game_host::prelude::*;

use crate::rules::MAP;
use crate::{Cube, IrishGauge, Move, Railway, Tile};
use draft::Draft;

/// The height of the controls in lines, whatever the phase, so that the tables stay put.
const CONTROL_LINES: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entity {
    Tile(Id<Tile>),
    /// The cube on a city.
    Cube(Id<Tile>),
    Bag,
    /// A cube of the latest dividend, with how many were drawn before it.
    Drawn(u8, Cube),
    /// A colour of cube, in the panel.
    Colour(Cube),
    Locomotive(Id<Railway>, Id<Tile>),
    /// The part of a railway's line within a hex.
    Rail(Id<Railway>, Id<Tile>),
    /// A railway, in the panel.
    Railway(Id<Railway>),
    Player(PlayerId),
    BidAmount,
    Command(Command),
}

/// A button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Command {
    Auction,
    Track,
    Interest,
    Dividends,
    Bid,
    Pass,
    Place(Cube),
    Confirm,
    TakeBack,
    Cancel,
}

impl Entity {
    /// The hex on which it stands.
    fn tile(self) -> Option<Id<Tile>> {
        match self {
            Self::Tile(tile)
            | Self::Cube(tile)
            | Self::Locomotive(_, tile)
            | Self::Rail(_, tile) => Some(tile),
            _ => None,
        }
    }

    fn railway(self) -> Option<Id<Railway>> {
        match self {
            Self::Railway(railway) | Self::Locomotive(railway, _) | Self::Rail(railway, _) => {
                Some(railway)
            }
            _ => None,
        }
    }
}

fn railway_chip(railway: Id<Railway>) -> Text<Entity> {
    layout::livery(railway).chip()
}

fn cube_chip(cube: Cube) -> Text<Entity> {
    Text::new().chip_of(Entity::Colour(cube), cube, layout::cube_colour(cube))
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct IrishGaugeView {
    draft: Draft,
    bid: Picker,
}

impl View for IrishGaugeView {
    type Game = IrishGauge;
    type Entity = Entity;

    const BACKGROUND: Colour = sea::DEEP;

    /// Here a colour means a railway.
    const PLAYERS_HAVE_COLOURS: bool = false;

    const HAS_FIGURES: bool = true;

    fn backdrop(_: &Context<'_, IrishGauge>) -> Scene<Entity> {
        land::draw()
    }

    fn scene(&self, cx: &Context<'_, IrishGauge>) -> Scene<Entity> {
        pieces::draw(cx, &self.draft.in_context(cx))
    }

    fn hover(&self, cx: &Context<'_, IrishGauge>, entity: Entity) -> Hover<Entity> {
        hover::hover(cx, &self.draft.in_context(cx), entity)
    }

    fn click(&mut self, cx: &Context<'_, IrishGauge>, entity: Entity) -> Vec<Move> {
        let draft = self.draft.in_context(cx);
        if let Some(draft) = cx.acting.and_then(|player| draft.after_click(cx, player, entity)) {
            *self = Self { draft, bid: Picker::default() };
            return Vec::new();
        }
        let Entity::Command(command) = entity else { return Vec::new() };
        draft.moves_for(cx.game, command, self.bid)
    }

    fn set_number(&mut self, _: Entity, value: i32) {
        self.bid.set(value);
    }

    fn panel(&self, cx: &Context<'_, IrishGauge>) -> Panel<Entity> {
        let controls = controls::draw(cx, &self.draft.in_context(cx), self.bid);
        ledger::add_to(Panel::new().card(CONTROL_LINES, controls), cx)
    }

    fn prompt(&self, cx: &Context<'_, IrishGauge>) -> String {
        controls::prompt(cx, &self.draft.in_context(cx)).into()
    }

    fn name(&self, cx: &Context<'_, IrishGauge>, entity: Entity) -> Option<String> {
        Some(match entity {
            Entity::Tile(tile) => match &MAP[tile].place {
                Some(place) => format!("Hex {}, {place}", MAP[tile].code),
                None => format!("Hex {}", MAP[tile].code),
            },
            Entity::Cube(city) => {
                format!("Cube on {}: {}", MAP[city].name(), cx.game.cube_on(city)?)
            }
            Entity::Drawn(order, cube) => format!("Drawn cube {}: {cube}", order + 1),
            Entity::Locomotive(railway, tile) => {
                format!("{} locomotive on {}", MAP[railway].code, MAP[tile].code)
            }
            _ => return None,
        })
    }

    fn advice(cx: &Context<'_, IrishGauge>, turn: &[Move]) -> Advice<Entity> {
        advice::advice(cx, turn, cx.sequel)
    }

    fn measures(line: &[IrishGauge], player: PlayerId) -> Vec<Measure> {
        advice::measures(&line[line.len() - 1], player)
    }

    fn places(cx: &Context<'_, IrishGauge>, since: usize) -> Vec<Entity> {
        pieces::touched(cx, since).map(Entity::Tile).collect()
    }

    fn cues(cx: &Context<'_, IrishGauge>) -> Vec<Cue<Entity>> {
        cues::cues(cx)
    }

    fn score_sheet(cx: &Context<'_, IrishGauge>) -> Panel<Entity> {
        ledger::accounts(cx)
    }

    fn figures(cx: &Context<'_, IrishGauge>) -> Figures<Entity> {
        figures::figures(cx)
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
