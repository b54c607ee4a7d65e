//! Games of a network against itself, with enough variety to learn from.

use std::sync::Arc;

use anyhow::Result;
use parlour_game_ai::graph::{Candidates, Evaluator, GraphSearch, MoveStats};
use parlour_game_ai::network::{Network, softmax};
use parlour_game_ai::{Bot, Budget, Cancel};
use parlour_game_core::{Actor, PlayerId, PlayerSet, Rng, Setup, Timeline};

use crate::record::{POLICY_MOVES, Record, Step};
use crate::trainable::Trainable;
use crate::value_targets::{self, Trajectory};

/// A game opens with up to this many moves that the network picks without searching.
const OPENING_MOVES: usize = 10;

/// The share of the priors at the root that is noise.
const NOISE_SHARE: f32 = 0.2;

/// The number of random moves that get the noise.
const NOISY_MOVES: usize = 6;

/// The chance of sampling a move by the search's policy, instead of playing its best, at first.
const FIRST_EXPLORATION_RATE: f32 = 0.8;

/// That chance halves in this many moves.
const EXPLORATION_HALF_LIFE: f32 = 12.0;

/// That chance never falls below this.
const LEAST_EXPLORATION_RATE: f32 = 0.12;

/// The chance of an unsearched move in mid-game, which leads to positions that only others make.
const UNSEARCHED_MOVE_RATE: f32 = 0.015;

/// A sparring partner's simulations are the champion's divided by this.
const SPARRING_DIVISOR: u64 = 3;

/// The networks of a generation's games.
pub(crate) struct Pool {
    pub(crate) champion: Arc<Network>,
    pub(crate) earlier: Vec<Arc<Network>>,
}

/// The champion searches a sparring partner's positions too, so the targets are always its own.
pub(crate) fn play<G: Trainable<N>, const N: usize>(
    pool: &Pool,
    simulations: u64,
    rng: &mut Rng,
) -> Result<Record<N>> {
    let mut evaluator = G::evaluator(pool.champion.clone());
    let mut tuning = G::tuning();
    tuning.temperature = G::HYPERPARAMETERS.temperature;
    let mut search = GraphSearch::new(evaluator.clone(), tuning);
    let players = G::HYPERPARAMETERS.players[rng.below(G::HYPERPARAMETERS.players.len())];
    let mut game = Timeline::<G>::new(Setup::of::<G>(players, &[])?, rng.next_u64());
    let mut partner = sparring_partner::<G, N>(pool, players, simulations, rng);
    let mut positions = vec![game.position().clone()];
    let mut steps = Vec::new();
    let opening = rng.below(OPENING_MOVES + 1);
    let temperature = 1.0 + 3.0 * rng.fraction().powi(3);
    let mut trajectory = Trajectory::default();
    let mut decisions = 0;
    let mut is_proven = false;
    while game.outcome().is_none() && game.ply() < G::HYPERPARAMETERS.max_moves && !is_proven {
        let position = game.position().clone();
        let mut step = Step { played: 0, values: [0.0; N], policy: Vec::new() };
        if position.actor() == Actor::Chance {
            step.played = position.code(game.draw_chance().expect("chance acts"));
            trajectory.draw(|| value_targets::luck(&mut evaluator, &position, game.position()));
        } else {
            if let Some(mv) = evaluator.forced(&position) {
                step.played = position.code(mv);
            } else if decisions < opening || rng.fraction() < UNSEARCHED_MOVE_RATE {
                let temperature = if decisions < opening { temperature } else { 3.0 };
                step.played = sample_policy(&mut evaluator, &position, temperature, rng);
                trajectory.explore();
            } else {
                let moves = position.moves();
                let budget = Budget::nodes(simulations);
                let found = search
                    .analyse(&positions, &moves, &budget, |priors| add_root_noise(priors, rng));
                is_proven = found[0].value.proven_within.is_some();
                step = searched(&position, &found, decisions, rng);
                if let (Some((seats, bot)), Actor::Player(mover)) = (&mut partner, position.actor())
                    && seats.contains(mover)
                {
                    step.played = position.code(bot.choose(&game, &Cancel::default())?.mv);
                }
                trajectory.search(steps.len(), step.values);
                if step.played != step.policy[0].0 {
                    trajectory.explore();
                }
            }
            game.play(position.decode(step.played))?;
            decisions += 1;
        }
        positions.push(game.position().clone());
        steps.push(step);
    }
    let result = game.outcome().map(|outcome| evaluator.finish(game.position(), &outcome).payoffs);
    for (index, values) in trajectory.targets(result, G::HYPERPARAMETERS.lambda) {
        steps[index].values = values;
    }
    Ok(Record { players, steps })
}

/// Now and then, an earlier champion or a scripted player, and the seats that it takes: one, or
/// all but one.
fn sparring_partner<G: Trainable<N>, const N: usize>(
    pool: &Pool,
    players: usize,
    simulations: u64,
    rng: &mut Rng,
) -> Option<(PlayerSet, Bot<G>)> {
    (rng.fraction() < G::HYPERPARAMETERS.sparring_share).then_some(())?;
    let mut partners = G::scripted_players(&pool.champion);
    for earlier in &pool.earlier {
        partners.push(Box::new(GraphSearch::new(G::evaluator(earlier.clone()), G::tuning())));
    }
    rng.shuffle(&mut partners);
    let budget = Budget::nodes(simulations.div_ceil(SPARRING_DIVISOR));
    let bot = Bot::new(partners.pop()?, budget, Rng::new(rng.next_u64()));
    let seat = PlayerId::new(rng.below(players));
    let is_alone = rng.below(2) == 0;
    Some((PlayerId::all(players).filter(|&other| (other == seat) == is_alone).collect(), bot))
}

/// The step that a search has `found`, after so many `decisions`.
fn searched<G: Trainable<N>, const N: usize>(
    position: &G,
    found: &[MoveStats<G::Move, N>],
    decisions: usize,
    rng: &mut Rng,
) -> Step<N> {
    let entry = |stats: &MoveStats<_, N>| (position.code(stats.mv), stats.share);
    let policy = match found[0].value.proven_within {
        Some(_) => vec![(position.code(found[0].mv), 1.0)],
        None => found.iter().take(POLICY_MOVES).map(entry).collect(),
    };
    let decay = 0.5_f32.powf(decisions as f32 / EXPLORATION_HALF_LIFE);
    let explores = rng.fraction() < LEAST_EXPLORATION_RATE.max(FIRST_EXPLORATION_RATE * decay);
    let played = pick(&policy[..if explores { policy.len() } else { 1 }], rng);
    Step { played, values: found[0].value.payoffs, policy }
}

/// The code of a move sampled from the evaluator's policy at a softmax `temperature`.
pub(crate) fn sample_policy<G: Trainable<N>, const N: usize>(
    evaluator: &mut G::Evaluator,
    position: &G,
    temperature: f32,
    rng: &mut Rng,
) -> u16 {
    let mut candidates = Candidates::default();
    evaluator.evaluate(position, &mut candidates);
    let mut probabilities: Vec<f32> =
        candidates.iter().map(|(_, score)| score / temperature).collect();
    softmax(&mut probabilities);
    pick(&candidates.iter().map(|(code, _)| code).zip(probabilities).collect::<Vec<_>>(), rng)
}

fn pick(shares: &[(u16, f32)], rng: &mut Rng) -> u16 {
    rng.pick_weighted(shares, |(_, share)| (share * 1e6) as u32).unwrap_or(shares[0]).0
}

/// Half of the noisy moves are drawn from the likelier ones, which come first.
fn add_root_noise(priors: &mut [(u16, f32)], rng: &mut Rng) {
    priors.iter_mut().for_each(|(_, prior)| *prior *= 1.0 - NOISE_SHARE);
    for draw in 0..NOISY_MOVES {
        let among = if draw % 2 == 0 { priors.len() } else { priors.len().min(20) };
        priors[rng.below(among)].1 += NOISE_SHARE / NOISY_MOVES as f32;
    }
}
