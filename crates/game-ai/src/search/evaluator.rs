//! What the search asks of whatever values its leaves.

use parlour_game_core::{Game, Outcome, PerPlayer, PlayerId, Rng};

use super::{Candidates, SearchParams};
use crate::{Meter, Turn};

/// What a position is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Value {
    /// Each player's expected share of the win.
    pub payoffs: PerPlayer<f32>,
    /// What each player maximizes under [`Backup::Mean`](super::Backup::Mean). A win is worth about
    /// 1 more than a loss.
    pub utilities: PerPlayer<f32>,
    /// The expected final score of a graded game.
    pub score: Option<f32>,
    /// If all this is certain: the most moves that the game still lasts.
    pub proven_within: Option<u16>,
}

impl Value {
    /// An estimate, by which each player maximizes their payoff.
    #[inline]
    pub fn estimate(payoffs: PerPlayer<f32>) -> Self {
        Self { payoffs, utilities: payoffs, score: None, proven_within: None }
    }

    /// The same as a result that best play brings about in at most this many `moves`.
    #[inline]
    pub fn proven(self, moves: u16) -> Self {
        Self { proven_within: Some(moves), ..self }
    }
}

/// Values the leaves of a [`GraphSearch`](super::GraphSearch). Only `evaluate` must be written.
/// Each thread has a clone.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// # use parlour_game_ai::{search::*, *};
/// /// Calls every game even, and leaves it to the search to find the end.
/// #[derive(Clone)]
/// struct Even;
///
/// impl Evaluator<Nim> for Even {
///     fn evaluate(&mut self, _: &mut Nim, _: &mut Rng) -> Value {
///         Value::estimate(PerPlayer::new(2, 0.5))
///     }
/// }
///
/// let mut bot = Bot::new(Box::new(GraphSearch::new(Even)), Budget::nodes(5000), Rng::new(0));
/// # let game = Timeline::<Nim>::new(Setup::standard::<Nim>(), 0);
/// assert_eq!(bot.choose(&game, &Cancel::default())?.mv, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Evaluator<G: Game>: Clone + Send {
    /// Estimates a game that goes on, and may play on in `position`. Chance may be about to act
    /// there, unless the search [enumerates](SearchParams::enumerates_chance) it.
    fn evaluate(&mut self, position: &mut G, rng: &mut Rng) -> Value;

    /// Like [`evaluate`](Self::evaluate), where `last_mover` made the latest move. To keep [shared luck](SearchParams::shares_luck)
    /// in step, a playout calls [`Rng::skip_to_next_stream`] before each move that another player makes than the last.
    #[inline]
    fn evaluate_after(&mut self, _last_mover: PlayerId, position: &mut G, rng: &mut Rng) -> Value {
        self.evaluate(position, rng)
    }

    /// A quick estimate where chance is about to act. A search that [enumerates](SearchParams::enumerates_chance)
    /// chance then leaves that to the second visit, except right below the root.
    fn evaluate_afterstate(&mut self, _position: &G) -> Option<Value> {
        None
    }

    /// Adds the legal moves worth searching to the empty `candidates`, where a player is to move. If
    /// it adds none, all are searched alike. It returns the position's value, if that comes at no
    /// further cost. The search takes a move that is left out to be no better than the others, also
    /// in its proofs.
    fn expand(&mut self, _: &G, _: &mut Candidates<G::Move>, _: &mut Rng) -> Option<Value> {
        None
    }

    /// How to search with it. This is asked once it is prepared.
    fn params(&self) -> SearchParams {
        SearchParams::default()
    }

    /// Comes before each search. Unless that `is_fresh`, earlier values are still in the graph, so
    /// their scale and the [`Backup`](super::Backup) must not change.
    fn prepare(&mut self, _turn: &Turn<'_, G>, _is_fresh: bool, _meter: &Meter, _rng: &mut Rng) {}

    /// What a finished game is worth. Nothing is proven through an answer that is an estimate.
    fn finish(&mut self, _position: &G, outcome: Outcome) -> Value {
        Value::estimate(outcome.payoffs()).proven(0)
    }

    /// The result of an unfinished game without secrets, where that is cheap to prove.
    fn prove(&mut self, _position: &G) -> Option<Value> {
        None
    }

    /// The chances to tell a player, where the search has found `position` to be worth `payoffs`.
    fn chances(&self, _position: &G, payoffs: PerPlayer<f32>) -> PerPlayer<f32> {
        payoffs
    }

    /// How much more utility than usual `mv` has brought `mover`. [UCB](super::Selection::Ucb) opens
    /// moves in this order.
    fn advantage(&self, _mover: PlayerId, _mv: G::Move) -> f32 {
        0.0
    }

    /// The moves by which the latest evaluation reached the end, unless luck had a part.
    fn continuation(&self) -> Option<&[(PlayerId, G::Move)]> {
        None
    }

    /// Learns from a simulation that made `moves` in the graph, and then came to `result`.
    /// Only [`Backup::Mean`](super::Backup::Mean) calls this.
    fn learn(&mut self, _moves: impl Iterator<Item = (PlayerId, G::Move)>, _result: &Value) {}
}
