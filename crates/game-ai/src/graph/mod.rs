//! Best-first search guided by an [`Evaluator`], for any number of players in a game without
//! secrets.
//!
//! It is PUCT over a graph: the same position at the same move number is one node, and a
//! node's value is worked out anew from its moves whenever they change. Proven results pass
//! up the graph, threads share it, and what is still of use is kept for the next move.

mod chance;
mod descent;
mod evaluator;
mod node;
mod root;
mod score_utility;
mod search;
mod selection;
mod store;

pub use evaluator::{Candidates, Evaluator, MoveCodes, Tuning, Value};
pub use root::MoveStats;
pub use score_utility::ScoreUtility;
pub use search::GraphSearch;
