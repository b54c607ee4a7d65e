//! Valuing a move in a game with secrets: in a likely deal, everyone plays on by the policy, and the critic judges.

use parlour_game_core::{Game, PlayerId, Rng, Seen};

use super::ActorCritic;
use crate::model::{Recent, softmax};
use crate::search::{Candidates, Evaluator, SearchParams, Selection, Value, pick_index};
use crate::{Meter, Turn};

/// A deal is picked from this many new ones and the last. More come nearer to the belief, and cost time.
const PROPOSALS: usize = 8;
/// A rollout ends with the next move of the player who searches, or after this many moves, since there may be none.
const MAX_MOVES: usize = 200;

#[derive(Clone)]
pub(crate) struct Rollouts<G: Game> {
    network: ActorCritic<G>,
    player: PlayerId,
    recent: Recent,
    /// The last deal, with its belief.
    kept: Option<(G, f32)>,
}

impl<G: Game> Rollouts<G> {
    pub(crate) fn new(network: ActorCritic<G>) -> Self {
        Self { network, player: PlayerId::FIRST, recent: Recent::default(), kept: None }
    }
}

impl<G: Game> Evaluator<G> for Rollouts<G> {
    fn params(&self) -> SearchParams {
        SearchParams { selection: Selection::Paired, temperature: 1.0, ..SearchParams::default() }
    }

    fn prepare(&mut self, turn: &Turn<'_, G>, _: bool, _: &Meter, _: &mut Rng) {
        self.network.begin(turn.seen.position(), turn.seen.players());
        self.player = turn.player;
        self.recent = self.network.recent(turn.seen);
        self.kept = None;
    }

    fn evaluate(&mut self, position: &mut G, _: &mut Rng) -> Value {
        let estimate = self.network.estimate(position, self.player, &self.recent);
        self.network.value(&estimate)
    }

    fn expand(
        &mut self,
        position: &G,
        candidates: &mut Candidates<G::Move>,
        _: &mut Rng,
    ) -> Option<Value> {
        self.network.rank(position, self.player, &self.recent);
        candidates.moves.clone_from(&self.network.policy.moves);
        candidates.scores.clone_from(&self.network.policy.logits);
        None
    }

    /// Iterated sampling importance resampling, whose picks follow the belief exactly in the long run.
    fn deal(&mut self, seen: &Seen<G>, rng: &mut Rng) -> G {
        let mut proposals: Vec<(G, f32)> = self.kept.take().into_iter().collect();
        for _ in 0..PROPOSALS {
            let deal = G::deal(seen, rng);
            let belief = self.network.belief(&deal, self.player, &self.recent);
            proposals.push((deal, belief));
        }
        let mut weights: Vec<f32> = proposals.iter().map(|&(_, belief)| belief).collect();
        softmax(&mut weights);
        self.kept.insert(proposals.swap_remove(pick_index(&weights, rng))).0.clone()
    }

    fn try_move(&mut self, position: &G, mv: G::Move, _: usize, rng: &mut Rng) -> Value {
        let network = &mut self.network;
        let mut mover = self.player;
        let (mut position, mut recent) = network.after(position, mover, mv, &self.recent);
        for _ in 0..MAX_MOVES {
            // The luck of a new round would drown what came before it.
            let Some(drawn) = network.draw(&position, rng) else { break };
            let Some(next) = drawn.actor().player() else {
                position = drawn;
                break;
            };
            mover = next;
            network.rank(&drawn, mover, &recent);
            let mv = network.policy.moves[pick_index(&network.policy.probabilities, rng)];
            (position, recent) = network.after(&drawn, mover, mv, &recent);
            if mover == self.player {
                break;
            }
        }
        let estimate = network.estimate(&position, mover, &recent);
        network.value(&estimate)
    }
}
