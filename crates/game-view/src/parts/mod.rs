//! Parts for views: grids, tokens, dice, cards and hands, a player panel, a number picker.

mod cards;
mod dice;
mod grids;
mod picker;
mod players;
mod tokens;

pub use cards::{CARD_SIZE, card, hand};
pub use dice::die;
pub use grids::{HexGrid, SquareGrid};
pub use picker::Picker;
pub use players::{player_panel, player_tag};
pub use tokens::{block, token};
