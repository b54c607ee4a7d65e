//! A player that pushes one idea to its end.

use parlour_game_core::{Game, PlayerId, Rng};

use crate::{Agent, Choice, Turn};

/// Keeps those of the legal moves that an idea insists on. If it keeps none, any will do.
pub type Idea<G> = fn(&G, PlayerId, &mut Vec<<G as Game>::Move>);

/// An agent that chooses only among the moves that an [`Idea`] allows.
pub(crate) struct OneIdea<G: Game> {
    pub(crate) idea: Idea<G>,
    pub(crate) agent: Box<dyn Agent<G>>,
}

impl<G: Game> Agent<G> for OneIdea<G> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let mut moves = turn.moves.to_vec();
        (self.idea)(turn.seen.position(), turn.player, &mut moves);
        self.agent.choose(&turn.preferring(&moves), rng)
    }
}
