//! Openings for matches: varied, sensible, and lost for nobody.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use parlour_game_ai::Budget;
use parlour_game_ai::graph::GraphSearch;
use parlour_game_ai::network::Network;
use parlour_game_core::{Rng, Setup};

use crate::self_play::sample_policy;
use crate::settings::Settings;
use crate::trainable::Trainable;

/// The softmax temperature at which the moves are sampled from the policy.
const TEMPERATURE: f32 = 1.2;

/// The most by which a player's chance may differ from an even share.
const TOLERANCE: f32 = 0.1;

/// The draws that may fail in a row.
const MAX_FAILURES: usize = 2000;

/// `count` move lists of so many `moves`, each of which ends in a different position.
pub(crate) fn even<G: Trainable<N>, const N: usize>(
    network: Arc<Network>,
    count: usize,
    moves: usize,
    settings: &Settings,
) -> Result<Vec<String>> {
    let start = G::start(&Setup::standard::<G>());
    ensure!(
        start.actor().player().is_some(),
        "{} needs no openings: chance begins it",
        G::about().name
    );
    let mut evaluator = G::evaluator(network);
    let mut rng = Rng::new(settings.seed);
    let mut seen = HashSet::new();
    let mut openings = Vec::new();
    let mut draw = || {
        let mut position = start.clone();
        let mut list = Vec::new();
        for _ in 0..moves {
            let mv =
                position.decode(sample_policy(&mut evaluator, &position, TEMPERATURE, &mut rng));
            list.push(position.notation(mv));
            position.apply(mv);
            position.actor().player()?;
        }
        seen.insert(position.key()).then_some(())?;
        let mut search = GraphSearch::new(evaluator.clone(), G::tuning());
        let legal = position.moves();
        let budget = Budget::nodes(settings.simulations);
        let payoffs = search.analyse(&[position], &legal, &budget, |_| {})[0].value.payoffs;
        let is_even = payoffs.iter().all(|payoff| (payoff - 1.0 / N as f32).abs() <= TOLERANCE);
        is_even.then(|| list.join("; "))
    };
    while openings.len() < count {
        let Some(opening) = (0..MAX_FAILURES).find_map(|_| draw()) else {
            bail!("only {} even openings of that length were found", openings.len());
        };
        openings.push(opening);
    }
    Ok(openings)
}
