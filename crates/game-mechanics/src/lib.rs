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
//! | [`PerKind`] | One value for each company, colour or the like |
//!
//! All but the map and its routes are small `Copy` values, made to lie in a position.

mod auction;
mod bag;
mod cards;
mod kind;
mod map;
mod money;
mod routes;
mod shares;
mod tile_set;

pub use auction::{Auction, Hammer, telling_bids};
pub use bag::Bag;
pub use cards::{Card, CardSet, Gift, Pile, Suit, Zone, Zones};
pub use kind::{Kind, PerKind};
pub use map::{Cell, Grid, Letters, MapError, Tile, TileMap};
pub use money::Money;
pub use routes::Routes;
pub use shares::Shares;
pub use tile_set::TileSet;
