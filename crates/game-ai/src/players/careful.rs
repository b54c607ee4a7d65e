//! Never missing a win in one move, or a loss in one that can be stopped.

use parlour_game_core::{Actor, Game, PlayerId, Rng, Sides};

use crate::search::after;
use crate::{Agent, Choice, Turn};

/// Chance is followed through at most this many positions after a move. A result that needs more
/// is not plain to see.
const MAX_CHANCE_POSITIONS: usize = 64;

/// Narrows another agent's moves to those that win at once, or away from those that lose at once.
pub(crate) struct Careful<G>(pub(crate) Box<dyn Agent<G>>);

impl<G: Game> Agent<G> for Careful<G> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let position = turn.seen.position();
        let sides = Sides::of(position, turn.seen.players());
        if G::HAS_SECRETS || sides.grade(position).is_some() {
            return self.0.choose(turn, rng);
        }
        let lookout = Lookout { sides, player: turn.player };
        let those = |keep: &dyn Fn(G::Move) -> bool| -> Vec<_> {
            turn.moves.iter().copied().filter(|&mv| keep(mv)).collect()
        };
        let wins = those(&|mv| surely(position, mv, &|after| lookout.share(after) == Some(1.0)));
        let choice = self.0.choose(&turn.preferring(&wins), rng);
        let loses = |mv| surely(position, mv, &|after| lookout.is_lost(after));
        if !loses(choice.mv) {
            return choice;
        }
        let defences = those(&|mv| !loses(mv));
        if defences.is_empty() { choice } else { self.0.choose(&turn.preferring(&defences), rng) }
    }
}

struct Lookout {
    sides: Sides,
    player: PlayerId,
}

impl Lookout {
    /// The share of the win of the player's side, if the game is over.
    fn share<G: Game>(&self, position: &G) -> Option<f32> {
        let outcome = self.sides.settle(position.outcome()?);
        Some(self.sides.totals(&outcome.payoffs())[self.player])
    }

    /// Whether the player has lost, or an opponent is to move and can win at once.
    fn is_lost<G: Game>(&self, position: &G) -> bool {
        let Some(mover) = position.actor().player() else {
            return self.share(position) == Some(0.0);
        };
        let opponent = Self { player: mover, ..*self };
        let wins = |mv| surely(position, mv, &|after| opponent.share(after) == Some(1.0));
        !self.sides.members(self.player).contains(mover) && position.moves().into_iter().any(wins)
    }
}

/// Whether `holds` after `mv`, whatever chance then does.
fn surely<G: Game>(position: &G, mv: G::Move, holds: &dyn Fn(&G) -> bool) -> bool {
    let mut open = Vec::new();
    let mut position = after(position, mv);
    for _ in 0..MAX_CHANCE_POSITIONS {
        if position.actor() == Actor::Chance {
            open.extend(position.moves().into_iter().map(|mv| after(&position, mv)));
        } else if !holds(&position) {
            return false;
        }
        let Some(next) = open.pop() else { return true };
        position = next;
    }
    false
}
