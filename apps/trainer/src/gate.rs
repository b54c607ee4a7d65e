//! A match between two networks, at equal work.

use std::sync::Arc;

use anyhow::Result;
use parlour_game_ai::graph::GraphSearch;
use parlour_game_ai::network::Network;
use parlour_game_ai::{Bot, Budget, Cancel};
use parlour_game_arena::Share;
use parlour_game_core::{Game, PlayerId, Rng, Setup, Timeline};
use rayon::prelude::*;

use crate::self_play::sample_policy;
use crate::trainable::Trainable;

/// A round opens with this many moves sampled from the policy.
const OPENING_MOVES: usize = 6;

/// The softmax temperature of those moves.
const OPENING_TEMPERATURE: f32 = 1.5;

/// The share of the wins of `networks[0]`, in one seat against `networks[1]` in the others.
pub(crate) fn score<G: Trainable<N>, const N: usize>(
    networks: [&Arc<Network>; 2],
    games: usize,
    simulations: u64,
    seed: u64,
) -> Result<Share> {
    let play = |number: usize| {
        let setup = Setup::standard::<G>();
        let players = setup.players();
        let mut rng = Rng::stream(seed, (number / players) as u64);
        let seat = PlayerId::new(number % players);
        let mut game = Timeline::<G>::new(setup, rng.next_u64());
        let mut opener = G::evaluator(networks[1].clone());
        for _ in 0..OPENING_MOVES {
            next_mover(&mut game);
            let code = sample_policy(&mut opener, game.position(), OPENING_TEMPERATURE, &mut rng);
            game.play(game.position().decode(code))?;
        }
        let bot = |player| {
            let evaluator = G::evaluator(networks[usize::from(player != seat)].clone());
            let search = GraphSearch::new(evaluator, G::tuning());
            Bot::new(Box::new(search), Budget::nodes(simulations), Rng::new(0))
        };
        let mut bots: Vec<Bot<G>> = PlayerId::all(players).map(bot).collect();
        while let Some(mover) =
            next_mover(&mut game).filter(|_| game.ply() < 2 * G::HYPERPARAMETERS.max_moves)
        {
            let choice = bots[mover.index()].choose(&game, &Cancel::default())?;
            if let Some(payoffs) = choice.payoffs.filter(|_| choice.proven_within.is_some()) {
                return Ok(payoffs[seat]);
            }
            game.play(choice.mv)?;
        }
        Ok(game.outcome().map_or(1.0 / players as f32, |outcome| outcome.payoffs()[seat]))
    };
    let payoffs = (0..games).into_par_iter().map(play).collect::<Result<Vec<f32>>>()?;
    Ok(Share::of(payoffs.into_iter().map(f64::from).sum(), games))
}

/// Who moves once chance has acted, unless the game is then over.
fn next_mover<G: Game>(game: &mut Timeline<G>) -> Option<PlayerId> {
    while game.draw_chance().is_some() {}
    game.actor().player()
}
