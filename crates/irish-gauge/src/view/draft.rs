//! A turn that is being put together, and how each click changes it.

use parlour_game_core::{Game, Id, PlayerId};
use parlour_game_view::Context;
use parlour_game_view::parts::Picker;

use super::{Command, Entity};
use crate::rules::{Phase, Points, Tiles};
use crate::{IrishGauge, Move, Pounds, Railway, Tile};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Draft {
    #[default]
    Nothing,
    /// Calling an auction, once a railway is chosen.
    Auction(Option<Id<Railway>>),
    /// The hexes chosen so far, in order.
    Track(Id<Railway>, Vec<Id<Tile>>),
    /// Placing a special interest, once a town is chosen.
    Interest(Option<Id<Tile>>),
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

    pub(super) fn track_moves(&self) -> Vec<Move> {
        let Self::Track(railway, tiles) = self else { return Vec::new() };
        tiles.iter().map(|&tile| Move::Track(*railway, tile)).collect()
    }

    /// The points left for more track, unless no more can be laid.
    pub(super) fn points_left(&self, game: &IrishGauge) -> Option<Points> {
        match after(game, &self.track_moves()).phase {
            Phase::Track { points, .. } => Some(points),
            _ => self.tiles().is_empty().then_some(Points::TURN),
        }
    }

    /// The railway being built, and where its next locomotive may go.
    pub(super) fn track_sites(&self, cx: &Context<'_, IrishGauge>) -> Option<(Id<Railway>, Tiles)> {
        let Self::Track(railway, _) = *self else { return None };
        let drafted = after(cx.game, &self.track_moves());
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
        if let Some(changed) =
            entity.tile().and_then(|tile| self.after_click_on_hex(cx, player, tile))
        {
            return Some(changed);
        }
        if let (Self::Track(railway, tiles), Entity::Command(Command::TakeBack)) = (self, entity) {
            return Some(Self::Track(*railway, tiles.split_last()?.1.to_vec()));
        }
        if !matches!(game.phase, Phase::Action(_)) {
            return None;
        }
        let start_track = |railway| Self::Track(railway, Vec::new());
        match (self, entity, entity.railway()) {
            (_, Entity::Command(Command::Cancel), _) => Some(Self::Nothing),
            (_, Entity::Command(Command::Auction), _) => Some(Self::Auction(None)),
            (_, Entity::Command(Command::Track), _) => {
                buildable_railways(game, player).next().map(start_track)
            }
            (_, Entity::Command(Command::Interest), _) => {
                let mut sites = game.interest_sites(player);
                Some(Self::Interest(if sites.len() == 1 { sites.next() } else { None }))
            }
            (Self::Auction(_), _, Some(railway)) => why_no_auction(game, player, railway)
                .is_none()
                .then_some(Self::Auction(Some(railway))),
            (Self::Nothing | Self::Track(..), _, Some(railway)) if self.tiles().is_empty() => {
                buildable_railways(game, player).find(|&own| own == railway).map(start_track)
            }
            _ => None,
        }
    }

    fn after_click_on_hex(
        &self,
        cx: &Context<'_, IrishGauge>,
        player: PlayerId,
        tile: Id<Tile>,
    ) -> Option<Self> {
        let game = cx.game;
        match self {
            Self::Track(railway, tiles) => {
                let tiles = match tiles.iter().position(|&drafted| drafted == tile) {
                    Some(index) => tiles[..index].to_vec(),
                    None if self.track_sites(cx)?.1.contains(tile) => [tiles, &[tile][..]].concat(),
                    None => return None,
                };
                Some(Self::Track(*railway, tiles))
            }
            Self::Interest(_) => {
                game.interest_sites(player).contains(tile).then_some(Self::Interest(Some(tile)))
            }
            // A bare hex that only one of the player's railways reaches needs no more asking.
            Self::Nothing
                if matches!(game.phase, Phase::Action(_)) && !game.occupied().contains(tile) =>
            {
                let mut reaching = game
                    .railways_of(player)
                    .filter(|&own| game.buildable(own, Points::TURN).contains(tile));
                reaching
                    .next()
                    .filter(|_| reaching.next().is_none())
                    .map(|railway| Self::Track(railway, vec![tile]))
            }
            _ => None,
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
            (Self::Interest(Some(town)), Command::Place(cube)) => vec![Move::Interest(*town, cube)],
            (Self::Track(..), Command::Confirm) => {
                let mut moves = self.track_moves();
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
