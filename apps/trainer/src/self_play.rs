//! Games of a network against itself, with enough variety to learn from.

use std::sync::Arc;

use parlour_game_ai::Budget;
use parlour_game_ai::graph::{Appraisal, Candidates, Evaluator, GraphSearch, Tuning};
use parlour_game_ai::network::{Network, softmax};
use parlour_game_core::{Rng, Setup, Timeline};

use crate::record::{FAVOURITES, Record, Step};
use crate::subject::Subject;

/// A game that lasts this long is broken off at the search's latest value.
const MAX_MOVES: usize = 200;

/// A game opens with up to this many moves that the network picks without searching.
const OPENING_MOVES: usize = 10;

/// The share of the priors at the root that goes to a few moves at random, and how many.
const NOISE: (f32, usize) = (0.2, 6);

/// The chance of playing by the search's shares and not its best move: at the start, and for good.
const EXPERIMENTS: (f32, f32) = (0.8, 0.12);

/// The moves in which the first of those chances halves.
const EXPERIMENT_HALF_LIFE: f32 = 12.0;

/// The chance of an unsearched move in mid-game, which leads to positions that only others make.
const WHIM: f32 = 0.015;

pub(crate) fn play<G: Subject<N>, const N: usize>(
    network: &Arc<Network>,
    simulations: u64,
    rng: &mut Rng,
) -> Result<Record<N>, anyhow::Error> {
    let mut evaluator = G::evaluator(network.clone());
    let mut tuning = Tuning::default();
    // Without this a move that is a little better would come to be the only one tried.
    tuning.temperature = 1.5;
    let mut search = GraphSearch::new(evaluator.clone(), tuning);
    let mut game = Timeline::<G>::new(Setup::standard::<G>(), 0);
    let mut positions = vec![game.position().clone()];
    let mut record = Record { steps: Vec::new(), payoffs: [1.0 / N as f32; N] };
    let (opening, wildness) = (rng.below(OPENING_MOVES + 1), 1.0 + 3.0 * rng.fraction().powi(3));
    while game.outcome().is_none() && game.ply() < MAX_MOVES {
        let position = game.position();
        let (mut step, mut is_proven) =
            (Step { played: 0, values: record.payoffs, favourites: Vec::new() }, false);
        if game.ply() < opening || rng.fraction() < WHIM {
            let wildness = if game.ply() < opening { wildness } else { 3.0 };
            step.played = hunch(&mut evaluator, position, wildness, rng);
        } else {
            let budget = Budget::nodes(simulations);
            let found = search
                .appraise(&positions, &position.moves(), &budget, |priors| disturb(priors, rng));
            let favourite =
                |appraisal: &Appraisal<_, N>| (position.code(appraisal.mv), appraisal.share);
            is_proven = found[0].worth.proven_within.is_some();
            step.values = found[0].worth.payoffs;
            step.favourites = found.iter().take(FAVOURITES).map(favourite).collect();
            if is_proven {
                step.favourites = vec![(step.favourites[0].0, 1.0)];
            }
            let fading = 0.5_f32.powf(game.ply() as f32 / EXPERIMENT_HALF_LIFE);
            let is_experiment = rng.fraction() < EXPERIMENTS.1.max(EXPERIMENTS.0 * fading);
            step.played = pick(
                &step.favourites[..if is_experiment { step.favourites.len() } else { 1 }],
                rng,
            );
        }
        game.play(position.decode(step.played))?;
        positions.push(game.position().clone());
        record.payoffs = step.values;
        record.steps.push(step);
        if is_proven {
            break;
        }
    }
    if let Some(outcome) = game.outcome() {
        record.payoffs = std::array::from_fn(|seat| outcome.payoffs().values()[seat]);
    }
    Ok(record)
}

/// The code of a move drawn by the evaluator's scores, evened out by `wildness`.
pub(crate) fn hunch<G: Subject<N>, const N: usize>(
    evaluator: &mut G::Evaluator,
    position: &G,
    wildness: f32,
    rng: &mut Rng,
) -> u16 {
    let mut candidates = Candidates::default();
    evaluator.evaluate(position, &mut candidates);
    let mut chances: Vec<f32> = candidates.iter().map(|(_, score)| score / wildness).collect();
    softmax(&mut chances);
    pick(&candidates.iter().map(|(code, _)| code).zip(chances).collect::<Vec<_>>(), rng)
}

fn pick(shares: &[(u16, f32)], rng: &mut Rng) -> u16 {
    rng.pick_weighted(shares, |(_, share)| (share * 1e6) as u32).unwrap_or(shares[0]).0
}

/// Half of the lucky moves are drawn from the likelier ones, which come first.
fn disturb(priors: &mut [(u16, f32)], rng: &mut Rng) {
    let (share, moves) = NOISE;
    priors.iter_mut().for_each(|(_, prior)| *prior *= 1.0 - share);
    for lucky in 0..moves {
        let among = if lucky % 2 == 0 { priors.len() } else { priors.len().min(20) };
        priors[rng.below(among)].1 += share / moves as f32;
    }
}
