//! A turn that is being put together, and how each click changes it.

use parlour_game_host::prelude::parts::Picker;
use parlour_game_host::prelude::*;

use super::{Command, Entity};
use crate::rules::{Phase, Points, Tiles};
use crate::{Cube, IrishGauge, Move, Pounds, Railway, Tile};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Draft {
    #[default]
    Nothing,
    /// Calling an auction, once a railway is chosen.
    Auction(Option<Id<Railway>>),
    /// The hexes chosen so far, in order.
    Track(Id<Railway>, Vec<Id<Tile>>),
    /// Placing a special interest, as far as its town and its colour are chosen.
    Interest(Option<Id<Tile>>, Option<Cube>),
}

/// `game` after the legal `moves`.
pub(super) fn after(game: &IrishGauge, moves: &[Move]) -> IrishGauge {
    let mut game = *game;
    moves.iter().for_each(|&mv| game.apply(mv));
    game
}

/// Why `player` cannot auction a share of `railway`, if they cannot.
pub(super) fn why_no_auction(
    game: &IrishGauge,
    player: PlayerId,
    railway: Id<Railway>,
) -> Option<String> {
    match game.next_share(railway) {
        None => Some("All its shares are sold.".into()),
        Some(least) if least > game.cash[player] => {
            Some(format!("It costs at least {least}, and you have {}.", game.cash[player]))
        }
        Some(_) => None,
    }
}

/// The railways for which `player` can lay track.
pub(super) fn buildable_railways(
    game: &IrishGauge,
    player: PlayerId,
) -> impl Iterator<Item = Id<Railway>> {
    game.railways_of(player).filter(|&railway| !game.buildable(railway, Points::TURN).is_empty())
}

impl Draft {
    /// The draft as it applies now: a turn of track that is partly played goes on as one.
    pub(super) fn in_context(&self, cx: &Context<'_, IrishGauge>) -> Self {
        match (self, cx.game.phase) {
            _ if cx.acting.is_none() => Self::Nothing,
            (Self::Nothing, Phase::Track { railway, .. }) => Self::Track(railway, Vec::new()),
            _ => self.clone(),
        }
    }

    pub(super) fn tiles(&self) -> &[Id<Tile>] {
        if let Self::Track(_, tiles) = self { tiles } else { &[] }
    }

    /// The railway whose share is about to be auctioned.
    pub(super) fn lot(&self) -> Option<Id<Railway>> {
        if let Self::Auction(lot) = *self { lot } else { None }
    }

    /// What it changes on the map.
    pub(super) fn moves(&self) -> Vec<Move> {
        match *self {
            Self::Track(railway, ref tiles) => {
                tiles.iter().map(|&tile| Move::Track(railway, tile)).collect()
            }
            Self::Interest(Some(town), Some(cube)) => vec![Move::Interest(town, cube)],
            _ => Vec::new(),
        }
    }

    /// The same hexes for `railway`, if it can build on them in this turn.
    pub(super) fn for_railway(&self, game: &IrishGauge, railway: Id<Railway>) -> Option<Self> {
        let Phase::Action(player) = game.phase else { return None };
        let draft = Self::Track(railway, self.tiles().to_vec());
        let play = |game: IrishGauge, mv| {
            (game.actor().player() == Some(player) && game.check(mv).is_ok())
                .then(|| after(&game, &[mv]))
        };
        draft.moves().into_iter().try_fold(*game, play)?;
        buildable_railways(game, player).any(|own| own == railway).then_some(draft)
    }

    /// The points left for more track, unless no more can be laid.
    pub(super) fn points_left(&self, game: &IrishGauge) -> Option<Points> {
        match after(game, &self.moves()).phase {
            Phase::Track { points, .. } => Some(points),
            _ => self.tiles().is_empty().then_some(Points::TURN),
        }
    }

    /// The railway being built, and where its next locomotive may go.
    pub(super) fn track_sites(&self, cx: &Context<'_, IrishGauge>) -> Option<(Id<Railway>, Tiles)> {
        let Self::Track(railway, _) = *self else { return None };
        let drafted = after(cx.game, &self.moves());
        let sites = self.points_left(cx.game).map(|points| drafted.buildable(railway, points));
        Some((railway, sites.unwrap_or_default()))
    }

    /// The draft after `player` clicks `entity`, if that changes it.
    pub(super) fn after_click(
        &self,
        cx: &Context<'_, IrishGauge>,
        player: PlayerId,
        entity: Entity,
    ) -> Option<Self> {
        let game = cx.game;
        let railway = entity
            .railway()
            .filter(|_| matches!(entity, Entity::Railway(_)) || self.tiles().is_empty());
        let for_railway = || self.for_railway(game, railway?);
        let on_hex = || self.after_click_on_hex(cx, player, entity.tile()?);
        match (self, entity) {
            (Self::Track(railway, tiles), Entity::Command(Command::TakeBack)) => {
                Some(Self::Track(*railway, tiles.split_last()?.1.to_vec()))
            }
            (Self::Track(..), _) if game.is_mid_turn() => on_hex(),
            _ if !matches!(game.phase, Phase::Action(_)) => None,
            (_, Entity::Command(Command::Cancel)) => Some(Self::Nothing),
            (_, Entity::Command(Command::Auction)) => Some(Self::Auction(None)),
            (_, Entity::Command(Command::Track)) => buildable_railways(game, player)
                .next()
                .map(|railway| Self::Track(railway, Vec::new())),
            (_, Entity::Command(Command::Interest)) => {
                let mut sites = game.interest_sites(player);
                Some(Self::Interest(if sites.len() == 1 { sites.next() } else { None }, None))
            }
            (&Self::Interest(town, _), Entity::Command(Command::Place(cube))) => {
                (game.bag[cube] > 0).then_some(Self::Interest(town, Some(cube)))
            }
            (Self::Auction(_), _) => railway
                .filter(|&it| why_no_auction(game, player, it).is_none())
                .map(|it| Self::Auction(Some(it))),
            (Self::Nothing, Entity::Locomotive(..)) => for_railway().or_else(on_hex),
            (Self::Nothing | Self::Track(..), _) => on_hex().or_else(for_railway),
            (Self::Interest(..), _) => on_hex(),
        }
    }

    fn after_click_on_hex(
        &self,
        cx: &Context<'_, IrishGauge>,
        player: PlayerId,
        tile: Id<Tile>,
    ) -> Option<Self> {
        let game = cx.game;
        // The first of the player's railways that reaches it builds there, until they choose another.
        let first_track = || {
            let mut own = game.railways_of(player).filter(|_| !game.is_mid_turn());
            own.find(|&it| game.buildable(it, Points::TURN).contains(tile))
                .map(|it| Self::Track(it, vec![tile]))
        };
        let interest = |cube| {
            game.interest_sites(player).contains(tile).then_some(Self::Interest(Some(tile), cube))
        };
        match self {
            Self::Track(railway, tiles) => {
                match tiles.iter().position(|&drafted| drafted == tile) {
                    Some(index) => Some(Self::Track(*railway, tiles[..index].to_vec())),
                    None if self.track_sites(cx)?.1.contains(tile) => {
                        Some(Self::Track(*railway, [tiles, &[tile][..]].concat()))
                    }
                    None => first_track().filter(|_| tiles.is_empty()),
                }
            }
            Self::Interest(_, cube) => interest(*cube),
            Self::Nothing => first_track().or_else(|| interest(None)).or_else(|| {
                game.railways_on(tile).find_map(|railway| self.for_railway(game, railway))
            }),
            Self::Auction(_) => None,
        }
    }

    /// The moves that `command` plays, with `bid` as the sum that is set.
    pub(super) fn moves_for(&self, game: &IrishGauge, command: Command, bid: Picker) -> Vec<Move> {
        let bid = self.bid_range(game).map_or(Pounds::ZERO, |(least, most)| bid.sum(least, most));
        match (self, command) {
            (_, Command::Dividends) => vec![Move::Dividends],
            (_, Command::Pass) => vec![Move::Pass],
            (Self::Auction(Some(railway)), Command::Bid) => vec![Move::Auction(*railway, bid)],
            (_, Command::Bid) => vec![Move::Bid(bid)],
            (Self::Track(..) | Self::Interest(..), Command::Confirm) => {
                let mut moves = self.moves();
                if after(game, &moves).is_mid_turn() {
                    moves.push(Move::Done);
                }
                moves
            }
            _ => Vec::new(),
        }
    }

    /// The least and the most that can be bid now, if a bid is being made.
    pub(super) fn bid_range(&self, game: &IrishGauge) -> Option<(Pounds, Pounds)> {
        let least = match (self, game.auction()) {
            (_, Some(auction)) => game.least_bid(&auction),
            (Self::Auction(railway), None) => game.next_share((*railway)?)?,
            _ => return None,
        };
        Some((least, game.cash[game.actor().player()?])).filter(|(least, most)| least <= most)
    }
}
