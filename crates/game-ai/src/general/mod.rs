//! The search behind `strong`, unless a game brings its own. It needs only the rules.
//!
//! It is Monte Carlo graph search with a solver. Transpositions share a node, proven results pass
//! up the graph, and the graph is kept for the next move. Chance is sampled, and with secrets each
//! simulation starts from a fresh deal. An [`Estimator`] values the leaves: by playouts, by the
//! author's evaluation, or by a trained network.

mod agent;
mod estimator;
mod evaluation;
mod graph;
mod judge;
mod move_statistics;
mod playouts;
mod proof;
mod root;
mod score_survey;
mod selection;
mod simulation;
mod utility;

pub(crate) use agent::GeneralSearch;
pub(crate) use estimator::{Estimate, Estimator};
pub(crate) use evaluation::Evaluation;
pub(crate) use judge::Judge;
pub(crate) use playouts::Playouts;
pub(crate) use score_survey::ScoreSurvey;
pub(crate) use simulation::{LONG_RUN, pass_forced_chance, starts_deal};
pub(crate) use utility::Utility;
