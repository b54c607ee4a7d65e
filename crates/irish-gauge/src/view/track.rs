//! The railways on the map.

use parlour_game_host::prelude::parts::Track;
use parlour_game_host::prelude::*;

use super::Entity;
use super::layout::{ireland, livery};
use crate::rules::{MAP, railways};
use crate::{IrishGauge, Move, Railway, Terrain, Tile};

pub(super) struct Network(Track<'static, Id<Railway>, Terrain>);

impl Network {
    /// The track after the moves of `draft`.
    pub(super) fn of(cx: &Context<'_, IrishGauge>, draft: &[Move]) -> Self {
        let played = cx.seen.moves_since(0).map(|(_, mv)| mv);
        let built = played.chain(draft.iter().copied()).filter_map(Move::track);
        let homes = railways().map(|railway| (railway, MAP[railway].home));
        Self(Track::new(ireland(), homes.chain(built)))
    }

    /// The lines of `railway`, edged with `border` of `colour`.
    pub(super) fn lines(&self, railway: Id<Railway>, border: f32, colour: Colour) -> Scene<Entity> {
        self.0.lines(railway, livery(railway).colour, (border, colour), |tile| {
            Entity::Rail(railway, tile)
        })
    }

    pub(super) fn locomotives(&self, railway: Id<Railway>) -> Scene<Entity> {
        self.0.tiles(railway).map(|tile| self.locomotive(railway, tile)).collect()
    }

    fn locomotive(&self, railway: Id<Railway>, tile: Id<Tile>) -> Scene<Entity> {
        let livery = livery(railway);
        self.0.locomotive(
            Entity::Locomotive(railway, tile),
            railway,
            tile,
            livery.colour,
            livery.initial(),
        )
    }
}
