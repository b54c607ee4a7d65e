//! Cards: a standard pack, piles of any cards, and the zones in which they lie.

mod dealing;
mod pack;
mod pile;
mod zones;

pub use pack::{Card, Suit};
pub use pile::{CardSet, Pile};
pub use zones::{Gift, Zone, Zones};
