//! A player that pushes one idea to its end.

use parlour_game_core::{Game, PlayerId, Rng};

use crate::{Agent, Choice, Turn};

/// Keeps those of the legal moves that an idea insists on. If it keeps none, any will do.
pub type Idea<G> = fn(&G, PlayerId, &mut Vec<<G as Game>::Move>);

/// Another agent that chooses only among the moves that an [`Idea`] allows. Such players show whether
/// an engine can be broken, and spar with it in training.
///
/// ```
/// # use parlour_game_core::example::Nim;
/// # use parlour_game_ai::*;
/// let modest = || OneIdea::<Nim, _>::new(|_, _, moves| moves.retain(|&taken| taken < 3), Random);
/// let ais = Ais::default().also("modest", modest);
/// ```
pub struct OneIdea<G: Game, A> {
    idea: Idea<G>,
    agent: A,
}

impl<G: Game, A> OneIdea<G, A> {
    /// `agent`, held to `idea`.
    pub fn new(idea: Idea<G>, agent: A) -> Self {
        Self { idea, agent }
    }
}

impl<G: Game, A: Agent<G>> Agent<G> for OneIdea<G, A> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let mut moves = turn.moves.to_vec();
        (self.idea)(turn.seen.position(), turn.player, &mut moves);
        self.agent.choose(&turn.preferring(&moves), rng)
    }
}
