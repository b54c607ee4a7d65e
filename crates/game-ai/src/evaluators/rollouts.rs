//! Valuing a move in a game with secrets: in a likely deal, everyone plays on by the policy, and the critic judges.

use parlour_game_core::{Game, PlayerId, Rng, Seen};

use super::ActorCritic;
use crate::Turn;
use crate::model::{Recent, softmax};
use crate::search::Value;

/// A deal is picked from this many new ones and the last. More come nearer to the belief, and cost time.
const PROPOSALS: usize = 8;
/// A rollout ends with the next move of the player who searches, or with this many where that has proved worth its cost:
/// among several players in one long game, whose plans the critic is least sure of.
const LONG_HORIZON: usize = 4;
/// Or it ends after this many moves, since that player may have none.
const MAX_MOVES: usize = 200;

#[derive(Clone)]
pub(super) struct Rollouts<G: Game> {
    network: ActorCritic<G>,
    player: PlayerId,
    recent: Recent,
    /// The last deal, with its belief.
    kept: Option<(G, f32)>,
}

impl<G: Game> Rollouts<G> {
    pub(super) fn new(network: ActorCritic<G>) -> Self {
        Self { network, player: PlayerId::FIRST, recent: Recent::default(), kept: None }
    }

    /// Gets ready for `turn`, and returns its moves with their priors, likeliest first.
    pub(super) fn begin(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Vec<(G::Move, f32)> {
        self.network.begin(turn.seen.position(), turn.seen.players());
        self.player = turn.player;
        self.recent = self.network.recent(turn.seen);
        self.kept = None;
        self.network.rank(&G::deal(turn.seen, rng), self.player, &self.recent);
        let policy = &self.network.policy;
        let logit =
            |mv| policy.moves.iter().position(|it| it == mv).map_or(0.0, |at| policy.logits[at]);
        let mut priors: Vec<f32> = turn.moves.iter().map(logit).collect();
        softmax(&mut priors);
        let mut moves: Vec<_> = turn.moves.iter().copied().zip(priors).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves
    }

    /// Iterated sampling importance resampling, whose picks follow the belief exactly in the long run.
    pub(super) fn deal(&mut self, seen: &Seen<G>, rng: &mut Rng) -> G {
        let mut proposals: Vec<(G, f32)> = self.kept.take().into_iter().collect();
        for _ in 0..PROPOSALS {
            let deal = G::deal(seen, rng);
            let belief = self.network.belief(&deal, self.player, &self.recent);
            proposals.push((deal, belief));
        }
        let mut weights: Vec<f32> = proposals.iter().map(|&(_, belief)| belief).collect();
        softmax(&mut weights);
        self.kept.insert(proposals.swap_remove(rng.pick_index(&weights))).0.clone()
    }

    /// What the game is worth after `mv` in the dealt `position`.
    pub(super) fn try_move(&mut self, position: &G, mv: G::Move, rng: &mut Rng) -> Value {
        let network = &mut self.network;
        let mut mover = self.player;
        let (mut position, mut recent) = network.after(position, mover, mv, &self.recent);
        let is_long = !network.has_rounds() && network.utility.sides.players() != 2;
        let mut own_moves_left = if is_long { LONG_HORIZON } else { 1 };
        for _ in 0..MAX_MOVES {
            // The luck of a new round would drown what came before it.
            let Some(drawn) = network.draw(&position, rng) else { break };
            let Some(next) = drawn.actor().player() else {
                position = drawn;
                break;
            };
            mover = next;
            network.rank(&drawn, mover, &recent);
            let mv = network.policy.moves[rng.pick_index(&network.policy.probabilities)];
            (position, recent) = network.after(&drawn, mover, mv, &recent);
            own_moves_left -= usize::from(mover == self.player);
            if own_moves_left == 0 {
                break;
            }
        }
        let estimate = network.estimate(&position, mover, &recent);
        network.value(&estimate)
    }
}
