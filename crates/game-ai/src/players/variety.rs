//! Varying a level's openings, so that a line which beats it once does not win for ever.

use parlour_game_core::{Actor, Game, Rng};

use crate::{Agent, Choice, Turn};

/// It varies this many first moves of each player.
const OPENING_TURNS: usize = 5;

/// The chance that it looks for another move than its best.
const VARIATION_RATE: f32 = 0.6;

/// That move may give away this much of the chance to win: 12 points for two players, 3 for four.
/// With more players each has less to give, and their moves differ by less.
fn margin(players: usize) -> f32 {
    0.48 / (players * players) as f32
}

/// A search is sure of its favourite in the opening, and hardly tries the others. So this asks twice.
pub(crate) struct Varied<G: Game>(pub(crate) Box<dyn Agent<G>>);

impl<G: Game> Agent<G> for Varied<G> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let (positions, players) = (turn.seen.positions(), turn.seen.players());
        // Luck and secrets vary a game by themselves. Whoever narrows the moves wants a verdict.
        let may_vary = !G::HAS_SECRETS
            && positions.len() <= OPENING_TURNS * players
            && positions.iter().all(|position| position.actor() != Actor::Chance)
            && turn.moves.len() == turn.seen.position().count_moves(&mut Vec::new());
        if !may_vary || rng.fraction() >= VARIATION_RATE {
            return self.0.choose(turn, rng);
        }
        let mut half = turn.budget.clone();
        half.time = half.time.map(|time| time / 2);
        let best = self.0.choose(&turn.within(&half), rng);
        let is_other = |mv: &G::Move| *mv != best.mv && rng.below(2) == 0;
        let others: Vec<G::Move> = turn.moves.iter().copied().filter(is_other).collect();
        let worth = |choice: &Choice<G::Move>| {
            choice.payoffs.filter(|_| choice.proven_within.is_none()).map(|it| it[turn.player])
        };
        let Some(most) = worth(&best).filter(|_| !others.is_empty()) else { return best };
        let other = self.0.choose(&turn.preferring(&others).within(&half), rng);
        let nodes = best.nodes + other.nodes;
        let is_near = worth(&other).is_some_and(|it| most - it <= margin(players));
        if is_near { other } else { best }.after_nodes(nodes)
    }
}
