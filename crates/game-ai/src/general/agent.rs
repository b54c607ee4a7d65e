//! The general search as a player.

use std::panic::resume_unwind;
use std::thread;

use parlour_game_core::{Game, Rng, Sides};

use super::Estimator;
use super::root::{RootMove, RootSearch};
use crate::{Agent, Choice, Turn};

/// The share of the root's priors that is noise in play, so that equal moves take turns.
const PLAY_NOISE: f32 = 0.05;

/// Each thread grows a graph of its own, and their visits are added.
pub(crate) struct GeneralSearch<G: Game, E>(Vec<RootSearch<G, E>>);

impl<G: Game, E: Estimator<G>> GeneralSearch<G, E> {
    pub(crate) fn new(estimator: E) -> Self {
        Self(vec![RootSearch::new(estimator)])
    }

    /// The moves that were tried, best first, and the number of simulations. `noise` is the share
    /// of the root's priors that goes to random moves.
    pub(crate) fn analyse(
        &mut self,
        turn: &Turn<'_, G>,
        noise: f32,
        rng: &mut Rng,
    ) -> (Vec<RootMove<G::Move>>, u64) {
        let meter = &turn.budget.start();
        let threads = turn.budget.threads.max(1);
        self.0.truncate(threads);
        while self.0.len() < threads {
            self.0.push(self.0[0].sibling());
        }
        let (first, others) = self.0.split_at_mut(1);
        let (mut moves, simulations) = thread::scope(|scope| {
            // A thread that the system refuses is done without.
            let mut helpers = Vec::new();
            for search in others {
                let mut rng = Rng::new(rng.next_u64());
                let work = move || search.run(turn, meter, noise, &mut rng);
                helpers.extend(thread::Builder::new().spawn_scoped(scope, work));
            }
            let (mut moves, mut simulations) = first[0].run(turn, meter, noise, rng);
            for helper in helpers {
                let (theirs, more) = helper.join().unwrap_or_else(|crash| resume_unwind(crash));
                theirs.into_iter().for_each(|other| merge(&mut moves, other));
                simulations += more;
            }
            (moves, simulations)
        });
        let order = |it: &RootMove<G::Move>| match it.standing {
            0 => (0, (it.visits as f32, 0, it.estimate.utilities[turn.player])),
            standing => (standing, it.rank),
        };
        moves.sort_by(|a, b| order(b).partial_cmp(&order(a)).expect("estimates are numbers"));
        (moves, simulations)
    }
}

/// What one thread has proven outranks what another has estimated.
fn merge<M: PartialEq>(moves: &mut Vec<RootMove<M>>, other: RootMove<M>) {
    let Some(own) = moves.iter_mut().find(|own| own.mv == other.mv) else {
        return moves.push(other);
    };
    let visits = own.visits + other.visits;
    let certainty =
        |it: &RootMove<M>| (it.standing.abs(), it.proven_within.is_some(), it.rank, it.visits);
    if certainty(&other) > certainty(own) {
        *own = other;
    }
    own.visits = visits;
}

impl<G: Game, E: Estimator<G>> Agent<G> for GeneralSearch<G, E> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let (moves, simulations) = self.analyse(turn, PLAY_NOISE, rng);
        let best = moves.into_iter().next().expect("a search tries a move");
        let position = turn.seen.position();
        let sides = Sides::of(position, turn.seen.players());
        let mut choice = Choice::new(best.mv)
            .worth(best.estimate.payoffs)
            .followed_by(best.replies)
            .after_nodes(simulations);
        choice.score = sides.grade(position).map(|_| best.estimate.score);
        let is_draw = best.estimate.payoffs == sides.draw().payoffs() && sides.count() > 1;
        choice.proven_within = best.proven_within.map(|moves| if is_draw { 0 } else { moves });
        choice
    }
}
