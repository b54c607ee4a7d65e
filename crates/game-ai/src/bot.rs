//! An agent in a seat: it is shown only what its player has seen, and is not trusted.

use std::panic::{AssertUnwindSafe, catch_unwind};

use parlour_game_core::{Game, Rng, Timeline};

use crate::internal::uci::{Client, Program};
use crate::{Agent, Budget, Cancel, Choice, Turn};

/// The work spent on a move that has no alternative: enough for a rough value, at once.
const FORCED_MOVE_NODES: u64 = 32;

/// Why a computer player gave no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The game is over, or chance acts.
    #[error("no player is to move")]
    NobodyToMove,
    /// It panicked, with this message.
    #[error("the computer player crashed: {0}")]
    Crash(String),
    /// It chose this move, which it may not play.
    #[error("the computer player chose the illegal move {0}")]
    IllegalMove(String),
    /// It was asked what a move is worth, and it only picks moves.
    #[error("this computer player gives no values, so it cannot judge; use strong or mcts")]
    NoOpinion,
    /// Its program cannot be started.
    #[error("{0}")]
    EngineMissing(String),
    /// Its program ended, or broke the protocol and was killed.
    #[error("{0}")]
    EngineBroke(String),
    /// Its program did not answer, and was killed.
    #[error("{0}")]
    EngineHung(String),
    /// There is no such computer player.
    #[error(transparent)]
    Spec(#[from] crate::internal::SpecError),
}

/// Runs `work`, and turns a panic into a [`Failure::Crash`].
pub fn catch_crash<T>(work: impl FnOnce() -> T) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|crash| {
        let text = crash.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| crash.downcast_ref::<&str>().copied());
        Failure::Crash(text.unwrap_or("no cause given").into())
    })
}

enum Mind<G: Game> {
    Own(Box<dyn Agent<G>>),
    External(Box<Client>),
}

/// An agent with its budget and its own stream of random numbers.
pub struct Bot<G: Game> {
    mind: Mind<G>,
    budget: Budget,
    rng: Rng,
}

impl<G: Game> Bot<G> {
    /// Seats `agent`.
    pub fn new(agent: Box<dyn Agent<G>>, budget: Budget, rng: Rng) -> Self {
        Self { mind: Mind::Own(agent), budget, rng }
    }

    pub(crate) fn external(program: Program, budget: Budget, rng: Rng) -> Self {
        Self { mind: Mind::External(Box::new(Client::new(program))), budget, rng }
    }

    /// Starts its program, if it has one, so that its first move does not pay for that.
    #[doc(hidden)]
    pub fn prepare(&mut self, game: &Timeline<G>) -> Result<(), Failure> {
        match &mut self.mind {
            Mind::Own(_) => Ok(()),
            Mind::External(client) => client.start::<G>(game.setup(), self.budget.threads),
        }
    }

    /// Its limits for one move.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// A legal move for whoever acts now.
    pub fn choose(
        &mut self,
        game: &Timeline<G>,
        cancel: &Cancel,
    ) -> Result<Choice<G::Move>, Failure> {
        let moves = game.position().moves();
        let mut budget = Budget { cancel: cancel.clone(), ..self.budget.clone() };
        // Another program is held to the limits that it was given, and no others.
        if moves.len() == 1 && matches!(self.mind, Mind::Own(_)) {
            budget.nodes = Some(budget.nodes.unwrap_or(u64::MAX).min(FORCED_MOVE_NODES));
        }
        self.choose_among(game, &moves, &budget)
    }

    /// The best of the legal `moves` within `budget`, for whoever acts now.
    pub fn choose_among(
        &mut self,
        game: &Timeline<G>,
        moves: &[G::Move],
        budget: &Budget,
    ) -> Result<Choice<G::Move>, Failure> {
        let player = game.actor().player().filter(|_| !moves.is_empty());
        let player = player.ok_or(Failure::NobodyToMove)?;
        self.prepare(game)?;
        let turn = Turn { player, seen: &game.seen_by(Some(player)), moves, budget };
        let choice = catch_crash(|| match &mut self.mind {
            Mind::Own(agent) => Ok(agent.choose(&turn, &mut self.rng)),
            Mind::External(client) => client.choose(&turn),
        })??;
        if moves.contains(&choice.mv) {
            Ok(choice)
        } else {
            Err(Failure::IllegalMove(format!("{:?}", choice.mv)))
        }
    }
}
