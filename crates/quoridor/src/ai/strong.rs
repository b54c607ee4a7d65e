//! `strong`: for each kind of position, the search that plays it best.

use std::sync::Arc;

use parlour_game_ai::network::{Network, Networks};
use parlour_game_ai::search::GraphSearch;
use parlour_game_host::prelude::*;
use web_time::Instant;

use super::alpha_beta::AlphaBeta;
use super::endings::{Prover, Race};
use super::learned::{Learned, is_for_four, is_standard};
use super::style::Style;
use crate::{Move, Quoridor};

/// Boards up to this size are often small enough to search to the end.
const SMALL: u8 = 5;

/// The work spent on finding a better way to a result that is settled: a few milliseconds.
const PROVEN_RESULT_NODES: u64 = 20_000;

/// A search is made when it is first needed, and then kept for the game. Where a network is missing,
/// alpha-beta plays its games.
#[derive(Default)]
pub(super) struct Strong {
    pub(super) standard: Option<Arc<Network>>,
    pub(super) four: Option<Arc<Network>>,
    pub(super) variants: Option<Arc<Network>>,
    graph: Option<GraphSearch<Quoridor, Learned>>,
    alpha_beta: Option<AlphaBeta>,
    race: Option<Race>,
}

impl Agent<Quoridor> for Strong {
    fn choose(&mut self, turn: &Turn<'_, Quoridor>, rng: &mut Rng) -> Choice<Move> {
        let game = turn.seen.position();
        let network = match game {
            _ if is_standard(game) => self.standard.clone(),
            _ if is_for_four(game) => self.four.clone(),
            _ => self.variants.clone(),
        };
        match (game.fences_left.values(), network) {
            ([0, 0], _) => {
                self.race.take_if(|race| !race.is_for(game));
                self.race.get_or_insert_with(|| Race::solve(game)).choose(turn)
            }
            ([_, _], network) => self.play_duel(network, turn, rng),
            (_, Some(network)) => self.graph(network).choose(turn, rng),
            (_, None) => self.alpha_beta().choose(turn, rng),
        }
    }
}

impl Strong {
    pub(super) fn new(networks: &Networks) -> Self {
        Self {
            standard: networks.main(),
            four: networks.named("four"),
            variants: networks.named("variants"),
            ..Self::default()
        }
    }

    fn graph(&mut self, network: Arc<Network>) -> &mut GraphSearch<Quoridor, Learned> {
        self.graph.get_or_insert_with(|| GraphSearch::new(Learned::new(network)))
    }

    fn alpha_beta(&mut self) -> &mut AlphaBeta {
        self.alpha_beta.get_or_insert_with(|| AlphaBeta::new(Style::BEST))
    }

    fn play_duel(
        &mut self,
        network: Option<Arc<Network>>,
        turn: &Turn<'_, Quoridor>,
        rng: &mut Rng,
    ) -> Choice<Move> {
        let started = Instant::now();
        let mut nodes = 0;
        if turn.seen.position().size() <= SMALL {
            let mut prover = Prover::new(turn, &third(turn.budget));
            if let Some(solved) = prover.solve(turn) {
                return solved.after_nodes(prover.nodes);
            }
            nodes = prover.nodes;
        }
        let budget = rest(turn.budget, started, nodes);
        let choice = match network {
            Some(network) => self.play_learned(network, &turn.within(&budget), rng),
            None => self.play_alpha_beta(&turn.within(&budget), rng),
        };
        nodes += choice.nodes;
        choice.after_nodes(nodes)
    }

    fn play_learned(
        &mut self,
        network: Arc<Network>,
        turn: &Turn<'_, Quoridor>,
        rng: &mut Rng,
    ) -> Choice<Move> {
        let started = Instant::now();
        let choice = self.graph(network).choose(turn, rng);
        let Some(moves @ 1..) = choice.proven_within else { return choice };
        let mut budget = rest(turn.budget, started, 0);
        budget.nodes = Some(PROVEN_RESULT_NODES);
        let Some(payoffs) = choice.payoffs.filter(|payoffs| payoffs[turn.player] == 0.0) else {
            let quicker = Prover::new(turn, &budget).solve(turn);
            let quicker = quicker.filter(|other| other.proven_within < choice.proven_within);
            let nodes = choice.nodes;
            return quicker.unwrap_or(choice).after_nodes(nodes);
        };
        // Every move loses, so play the one that keeps the race closest, in case of a slip.
        let closest = AlphaBeta::new(Style::LOST).search(turn, &budget, rng);
        Choice::new(closest.mv).worth(payoffs).proven_within(moves).after_nodes(choice.nodes)
    }

    fn play_alpha_beta(&mut self, turn: &Turn<'_, Quoridor>, rng: &mut Rng) -> Choice<Move> {
        let started = Instant::now();
        let choice = self.alpha_beta().choose(turn, rng);
        let nodes = choice.nodes;
        // Alpha-beta leaves moves out, and stops early when it sees the end. That needs a proof.
        let mut prover = Prover::new(turn, &rest(turn.budget, started, nodes));
        prover.solve(turn).unwrap_or(choice).after_nodes(nodes + prover.nodes)
    }
}

fn third(budget: &Budget) -> Budget {
    let mut third = budget.clone();
    third.time = budget.time.map(|time| time / 3);
    third.nodes = budget.nodes.map(|nodes| nodes / 3);
    third
}

/// What is left of `budget` after `nodes` and the time since `started`.
fn rest(budget: &Budget, started: Instant, nodes: u64) -> Budget {
    let mut rest = budget.clone();
    rest.time = budget.time.map(|time| time.saturating_sub(started.elapsed()));
    rest.nodes = budget.nodes.map(|limit| limit.saturating_sub(nodes));
    rest
}
