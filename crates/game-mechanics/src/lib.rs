//! Rules that games share. Each part opens with what it assumes, and an example.
//!
//! | Part | Is |
//! |---|---|
//! | [`Money`] | Whole sums in one currency |
//! | [`Auction`] | Bidding round the table, where a pass is final |
//! | [`Shares`] | Who holds a company's shares, and paying them |
//! | [`Bag`] | A bag or a deck that chance draws from |
//! | [`Zones`], [`Card`], [`CardSet`] | Hands, tricks and piles with who may see them, the standard pack, and sets of cards |
//! | [`TileMap`], [`TileSet`], [`Routes`] | Hex and square maps, sets of their tiles, and the cheapest ways |
//! | [`GraphMap`], [`Claims`] | Places with links between them, who owns those, and what they join |
//! | [`GrowingBoard`], [`Face`] | Tiles that are laid edge to edge, and the regions that they form |
//! | [`Picks`] | Choosing several things, one at a time |
//! | [`PerKind`] | One value for each company, colour or the like |
//!
//! All but the maps, routes and the growing board are small `Copy` values, made to lie in a position.

mod auction;
mod bag;
mod cards;
mod graph_map;
mod growing_board;
mod kind;
mod map;
mod money;
mod picks;
mod routes;
mod shares;
mod tile_set;

pub use auction::{Auction, Hammer, telling_bids};
pub use bag::Bag;
pub use cards::{Card, CardSet, Gift, Pile, Suit, Zone, Zones};
pub use graph_map::{Claims, GraphMap, GraphMapError, Link, Place};
pub use growing_board::{Face, GrowingBoard, LaidTile, Region, Spot};
pub use kind::{Kind, PerKind};
pub use map::{Cell, Grid, Letters, MapError, Tile, TileMap};
pub use money::Money;
pub use picks::{Pick, Picks};
pub use routes::Routes;
pub use shares::Shares;
pub use tile_set::TileSet;
