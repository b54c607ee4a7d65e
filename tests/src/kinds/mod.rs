//! Four small games of different kinds, on which the search that needs only the rules is tuned.

mod bazaar;
mod hex;
mod summit;
mod village;

pub use bazaar::Bazaar;
pub use hex::Hex;
pub use summit::Summit;
pub use village::Village;
