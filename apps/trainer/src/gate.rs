//! A match between two networks, at equal work.

use std::sync::Arc;

use anyhow::Result;
use parlour_game_ai::graph::{GraphSearch, Tuning};
use parlour_game_ai::network::Network;
use parlour_game_ai::{Bot, Budget, Cancel, Share};
use parlour_game_core::{PlayerId, Rng, Setup, Timeline};

use crate::self_play::hunch;
use crate::subject::Subject;
use crate::workers;

/// The unsearched moves that open a round, and how wild they are.
const OPENING: (usize, f32) = (6, 1.5);

/// A game is drawn after this many moves.
const MAX_MOVES: usize = 300;

/// The share of the wins of `networks[0]`, in one seat against `networks[1]` in the others.
pub(crate) fn score<G: Subject<N>, const N: usize>(
    networks: [&Arc<Network>; 2],
    games: usize,
    simulations: u64,
    jobs: usize,
    seed: u64,
) -> Result<Share> {
    let play = |&number: &usize| {
        let (mut rng, seat) = (Rng::stream(seed, (number / N) as u64), PlayerId::new(number % N));
        let mut game = Timeline::<G>::new(Setup::standard::<G>(), 0);
        let mut opener = G::evaluator(networks[1].clone());
        for _ in 0..OPENING.0 {
            let code = hunch(&mut opener, game.position(), OPENING.1, &mut rng);
            game.play(game.position().decode(code))?;
        }
        let bot = |player| {
            let evaluator = G::evaluator(networks[usize::from(player != seat)].clone());
            let search = GraphSearch::new(evaluator, Tuning::default());
            Bot::new(Box::new(search), Budget::nodes(simulations), Rng::new(0))
        };
        let mut bots: Vec<Bot<G>> = PlayerId::all(N).map(bot).collect();
        while let Some(mover) = game.actor().player().filter(|_| game.ply() < MAX_MOVES) {
            let choice = bots[mover.index()].choose(&game, &Cancel::default())?;
            if let Some(payoffs) = choice.payoffs.filter(|_| choice.proven_within.is_some()) {
                return Ok(payoffs[seat]);
            }
            game.play(choice.mv)?;
        }
        Ok(game.outcome().map_or(1.0 / N as f32, |outcome| outcome.payoffs()[seat]))
    };
    let payoffs = workers::map(&Vec::from_iter(0..games), jobs, play)?;
    Ok(Share::of(payoffs.into_iter().map(f64::from).sum(), games))
}
