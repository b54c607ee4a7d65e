//! Parts for views: grids, tokens, dice, cards and hands, a player panel, a number picker, a draft of
//! several things, a graph map, tiles that are laid, a table that lays itself out, and for railway games a terrain map with track, an auction, share certificates and a company table.

mod auction;
mod cards;
mod companies;
mod dice;
mod draft;
mod graph;
mod grids;
mod pack;
mod picker;
mod players;
mod table_layout;
mod terrain;
mod tiling;
mod tokens;
mod track;

pub use auction::{auction_lines, sale};
pub use cards::{CARD_SIZE, card, card_back, card_outline, fan, hand, pile, titled_card};
pub use companies::{Livery, company_table};
pub use dice::die;
pub use draft::Draft;
pub use graph::Graph;
pub use grids::{HexGrid, SquareGrid};
pub use pack::{playing_card, suit_colour, suit_sign};
pub use picker::Picker;
pub use players::{player_panel, player_tag, score_sheet};
pub use table_layout::{Area, TableLayout};
pub use terrain::{INK, PAPER, Terrain, badge, hill, house};
pub use tiling::Tiling;
pub use tokens::{block, token};
pub use track::Track;
