//! The game in words: positions, moves, and why a move is refused. No rule is decided here.

mod events;
mod log;
mod position;
mod refusals;

use parlour_game_host::prelude::*;

use crate::rules::map::{Company, MAP};
pub(crate) use events::{Events, ends_round};
pub(crate) use log::{describe, describe_turn, development};
pub(crate) use position::{json, picture};
pub(crate) use refusals::why_not;

pub(crate) fn initials(company: Id<Company>) -> &'static str {
    &MAP.companies[company].initials
}
