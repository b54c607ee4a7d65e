//! Monte Carlo graph search, for any number of players, with chance and with secrets.
//!
//! The same position at the same move number is one node. Proven results pass up the graph, threads
//! share it, and what is still of use is kept for the next move. An [`Evaluator`] values the leaves,
//! and its [`SearchParams`] say how to search with such values.

mod best_line;
mod candidates;
mod chance;
mod descent;
mod evaluator;
mod expansion;
pub mod expectimax;
mod graph;
mod graph_search;
mod halving;
mod node;
mod params;
mod proof;
mod repetition;
mod root;
mod selection;
mod store;

pub use candidates::Candidates;
pub(crate) use chance::{LONG_RUN, pass_forced_chance, starts_deal};
pub use evaluator::{Evaluator, Value};
pub use graph_search::GraphSearch;
pub(crate) use graph_search::Noise;
pub use params::{Backup, SearchParams, Selection, Spread};
pub use root::MoveStats;
pub(crate) use root::Tally;
pub(crate) use selection::ln;
pub(crate) use store::position_key;

/// The position after `mv`.
#[inline]
pub(crate) fn after<G: parlour_game_core::Game>(position: &G, mv: G::Move) -> G {
    let mut next = position.clone();
    next.apply(mv);
    next
}
