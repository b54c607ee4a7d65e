//! Games of a network against itself, with enough variety to learn from.

use std::sync::Arc;

use anyhow::Result;
use parlour_game_ai::graph::{Candidates, Evaluator, GraphSearch, MoveStats};
use parlour_game_ai::network::{Network, softmax};
use parlour_game_ai::{Bot, Budget, Cancel};
use parlour_game_core::{Actor, PlayerId, PlayerSet, Rng, Setup, Timeline};

use crate::hindsight::{self, Trail};
use crate::record::{FAVOURITES, Record, Step};
use crate::subject::Subject;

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

/// A guest searches with this fraction of the simulations.
const GUEST_DIVISOR: u64 = 3;

/// The networks of a generation's games.
pub(crate) struct Pool {
    pub(crate) champion: Arc<Network>,
    pub(crate) earlier: Vec<Arc<Network>>,
}

/// The champion searches a guest's positions too, so the targets are always its own.
pub(crate) fn play<G: Subject<N>, const N: usize>(
    pool: &Pool,
    simulations: u64,
    rng: &mut Rng,
) -> Result<Record<N>> {
    let (mut evaluator, mut tuning) = (G::evaluator(pool.champion.clone()), G::tuning());
    tuning.temperature = G::RECIPE.temperature;
    let mut search = GraphSearch::new(evaluator.clone(), tuning);
    let players = G::RECIPE.players[rng.below(G::RECIPE.players.len())];
    let mut game = Timeline::<G>::new(Setup::of::<G>(players, &[])?, rng.next_u64());
    let mut guest = invite::<G, N>(pool, players, simulations, rng);
    let (mut positions, mut steps) = (vec![game.position().clone()], Vec::new());
    let (opening, wildness) = (rng.below(OPENING_MOVES + 1), 1.0 + 3.0 * rng.fraction().powi(3));
    let (mut trail, mut decisions, mut is_proven) = (Trail::default(), 0, false);
    while game.outcome().is_none() && game.ply() < G::RECIPE.max_moves && !is_proven {
        let position = game.position().clone();
        let mut step = Step { played: 0, values: [0.0; N], favourites: Vec::new() };
        if position.actor() == Actor::Chance {
            step.played = position.code(game.draw_chance().expect("chance acts"));
            trail.draw(|| hindsight::luck(&mut evaluator, &position, game.position()));
        } else {
            if let Some(mv) = evaluator.forced(&position) {
                step.played = position.code(mv);
            } else if decisions < opening || rng.fraction() < WHIM {
                let wildness = if decisions < opening { wildness } else { 3.0 };
                step.played = hunch(&mut evaluator, &position, wildness, rng);
                trail.stray();
            } else {
                let (moves, budget) = (position.moves(), Budget::nodes(simulations));
                let found =
                    search.analyse(&positions, &moves, &budget, |priors| disturb(priors, rng));
                is_proven = found[0].value.proven_within.is_some();
                step = searched(&position, &found, decisions, rng);
                if let (Some((seats, bot)), Actor::Player(mover)) = (&mut guest, position.actor())
                    && seats.contains(mover)
                {
                    step.played = position.code(bot.choose(&game, &Cancel::default())?.mv);
                }
                trail.search(steps.len(), step.values);
                if step.played != step.favourites[0].0 {
                    trail.stray();
                }
            }
            game.play(position.decode(step.played))?;
            decisions += 1;
        }
        positions.push(game.position().clone());
        steps.push(step);
    }
    let result = game.outcome().map(|outcome| evaluator.finish(game.position(), &outcome).payoffs);
    for (index, values) in trail.targets(result, G::RECIPE.hindsight) {
        steps[index].values = values;
    }
    Ok(Record { players, steps })
}

/// Now and then, an earlier champion or a scripted style, and the seats that it takes: one, or
/// all but one.
fn invite<G: Subject<N>, const N: usize>(
    pool: &Pool,
    players: usize,
    simulations: u64,
    rng: &mut Rng,
) -> Option<(PlayerSet, Bot<G>)> {
    (rng.fraction() < G::RECIPE.guests).then_some(())?;
    let mut guests = G::styles(&pool.champion);
    for earlier in &pool.earlier {
        guests.push(Box::new(GraphSearch::new(G::evaluator(earlier.clone()), G::tuning())));
    }
    rng.shuffle(&mut guests);
    let budget = Budget::nodes(simulations.div_ceil(GUEST_DIVISOR));
    let bot = Bot::new(guests.pop()?, budget, Rng::new(rng.next_u64()));
    let (seat, is_alone) = (PlayerId::new(rng.below(players)), rng.below(2) == 0);
    Some((PlayerId::all(players).filter(|&other| (other == seat) == is_alone).collect(), bot))
}

/// The step that a search has `found`, after so many `decisions`.
fn searched<G: Subject<N>, const N: usize>(
    position: &G,
    found: &[MoveStats<G::Move, N>],
    decisions: usize,
    rng: &mut Rng,
) -> Step<N> {
    let favourite = |stats: &MoveStats<_, N>| (position.code(stats.mv), stats.share);
    let favourites = match found[0].value.proven_within {
        Some(_) => vec![(position.code(found[0].mv), 1.0)],
        None => found.iter().take(FAVOURITES).map(favourite).collect(),
    };
    let fading = 0.5_f32.powf(decisions as f32 / EXPERIMENT_HALF_LIFE);
    let is_experiment = rng.fraction() < EXPERIMENTS.1.max(EXPERIMENTS.0 * fading);
    let played = pick(&favourites[..if is_experiment { favourites.len() } else { 1 }], rng);
    Step { played, values: found[0].value.payoffs, favourites }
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
