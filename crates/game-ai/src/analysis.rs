//! What an agent can tell of a decision in a game for stakes, where players go by equity.
//!
//! *Equity* is what a player can expect to win, where a plain win of this game counts 1 and a plain loss -1.

use parlour_game_core::PerPlayer;
use serde::{Deserialize, Serialize};

/// The best few turns, valued alike by one search. See [`Agent::analyse`](crate::Agent::analyse).
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis<M> {
    /// Best first.
    pub turns: Vec<ValuedTurn<M>>,
    /// What was decided.
    pub decision: Decision,
    /// The work done.
    pub nodes: u64,
}

/// A turn, and what it is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct ValuedTurn<M> {
    /// Its moves.
    pub moves: Vec<M>,
    /// Each player's expected share of the win after it.
    pub payoffs: PerPlayer<f32>,
    /// Its equity for the mover.
    pub equity: Equity,
}

/// An equity, and the results that it comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Equity {
    /// The number.
    pub value: f32,
    /// The ways of winning, each of which includes those after it. With only one, advice speaks of the chance of winning.
    pub ways: Vec<Way>,
}

/// One way of winning a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way {
    /// Its name in the plural: "gammons".
    pub name: String,
    /// The chance that the mover wins so.
    pub own: f32,
    /// The chance that their opponent does.
    pub other: f32,
}

/// What kind of choice a player has, and how it is judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// Each kind gets a performance rating of its own: "checkers", "cube".
    pub kind: String,
    /// Whether it is so obvious that getting it right earns no credit.
    pub is_trivial: bool,
    /// The equity that a mistake gives away.
    pub mistake: f32,
    /// How players sum it up, if they have a usual way.
    pub verdict: Option<Verdict>,
}

/// A decision in the usual words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// "Double, pass".
    pub words: String,
    /// The equities that lead to it, each with its name.
    pub equities: Vec<(String, f32)>,
}
