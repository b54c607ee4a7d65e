//! Measuring the levels and the sharpness that go with some weights.

use std::time::Duration;

use anyhow::Result;
use parlour_game_ai::self_play::Trainee;
use parlour_game_ai::training::{Measured, Weights};
use parlour_game_ai::{FIRST_CAREFUL_LEVEL, LEVELS};
use parlour_game_arena::{Elo, Moments, best_sharpness, expected_score};
use parlour_game_core::Rng;
use rayon::prelude::*;
use web_time::Instant;

/// The steps between two rungs. One more leads from the top rung to the last level, which goes by time.
const STEPS: usize = LEVELS - 1;

/// The last level's games are so slow that they wait until every other step has this many pairs.
const PAIRS_BEFORE_LAST_LEVEL: usize = 100;

/// The share of the time that goes to the sharpness.
const SHARPNESS_SHARE: f64 = 0.3;

/// The most pairs of games for a step, and the most games for the sharpness.
const MAX_GAMES: usize = 400;

/// Before any game, the first step is taken to be this many Elo points, and each later one this share of the one below.
const EXPECTED_STEP: (f64, f64) = (150.0, 0.8);

/// That guess counts as this many pairs of games.
const PRIOR_PAIRS: f64 = 8.0;

/// Each step is taken to be at least this many points, since more work and fewer lapses do no harm.
const LEAST_STEP: f64 = 5.0;

/// Plays for about `time`, and returns what it found, with the pairs of games for each step and then for the last level.
pub(crate) fn measure(
    game: &dyn Trainee,
    weights: &Weights,
    time: Duration,
    rng: &mut Rng,
) -> Result<(Measured, Vec<usize>)> {
    let started = Instant::now();
    let mut seeds = || Vec::from_iter((0..rayon::current_num_threads()).map(|_| rng.next_u64()));
    let mut games = Vec::new();
    while games.len() < MAX_GAMES && started.elapsed() < time.mul_f64(SHARPNESS_SHARE) {
        let played = seeds().into_par_iter().map(|seed| game.forecasts(weights, seed));
        games.extend(played.collect::<Result<Vec<_>, _>>()?);
    }
    // The first step is what care alone gains. A game's own levels are met as they are, and need no such step.
    let mut steps = [(Moments::default(), 0.0); 1 + LEVELS];
    let first = usize::from(game.overrides().levels);
    // The sum of the steps is surest if each gets games in proportion to one over the root of their cost.
    let effort = |(pairs, seconds): &(Moments, f64)| pairs.count() as f64 * seconds;
    while started.elapsed() < time {
        let is_sure = steps[first..LEVELS].iter().all(|it| it.0.count() >= PAIRS_BEFORE_LAST_LEVEL);
        let begun = steps.iter_mut().enumerate().take(LEVELS + usize::from(is_sure)).skip(first);
        let open = begun.filter(|it| it.1.0.count() < MAX_GAMES);
        let Some((below, (pairs, seconds))) =
            open.min_by(|a, b| effort(a.1).total_cmp(&effort(b.1)))
        else {
            break;
        };
        let began = Instant::now();
        let scores = seeds().into_par_iter().map(|seed| game.play_levels(weights, below + 1, seed));
        scores.collect::<Result<Vec<_>, _>>()?.into_iter().for_each(|it| pairs.add(it.into()));
        *seconds += began.elapsed().as_secs_f64();
    }
    let played = steps.map(|(pairs, _)| pairs);
    let [care, climb @ ..] = played;
    let care = if game.overrides().levels { 0.0 } else { gain(care, 0.0).max(0.0) };
    let [heights @ .., above] = heights(climb).map(|height| care + height);
    let last_level = if climb[STEPS].count() > 0 { above } else { heights[STEPS] };
    let (mut ratings, rungs) = match game.overrides().levels {
        true => (heights, std::array::from_fn(|below| 1.0 + below as f32)),
        false => evenly_spaced(&heights, last_level),
    };
    ratings[STEPS] = last_level;
    let ratings = ratings.map(|elo| (elo / 5.0).round() as u16 * 5);
    let sharpness = (best_sharpness(&games) * 100.0).round() / 100.0;
    Ok((
        Measured { ratings, rungs, sharpness },
        played[first..].iter().map(|pairs| pairs.count()).collect(),
    ))
}

/// The Elo points that these scores show, leaning toward those `expected`.
fn gain(pairs: Moments, expected: f64) -> f64 {
    let count = pairs.count() as f64;
    let points = pairs.mean(pairs.count()).mean.clamp(0.0, 1.0) * count;
    Elo::of_score((points + expected_score(expected) * PRIOR_PAIRS) / (count + PRIOR_PAIRS))
}

/// How many Elo points each rung, and then the last level, is above the first, from the scores of each against the one below.
fn heights(steps: [Moments; LEVELS]) -> [f64; LEVELS + 1] {
    let mut heights = [0.0; LEVELS + 1];
    let mut expected = EXPECTED_STEP.0;
    for (below, pairs) in steps.into_iter().enumerate() {
        let step = gain(pairs, expected).max(LEAST_STEP);
        heights[below + 1] = heights[below] + step;
        expected = step * EXPECTED_STEP.1;
    }
    heights
}

/// The ratings of levels that are equally far apart, and the rungs at which they are found. They lead up to
/// the `last_level`, as far as the ladder reaches.
///
/// The `heights` are those of careful players above level 1. So the first is what care gains, and a careless player is
/// taken to stand that much lower on any rung.
fn evenly_spaced(heights: &[f64; LEVELS], last_level: f64) -> ([f64; LEVELS], [f32; STEPS]) {
    const CARELESS: usize = FIRST_CAREFUL_LEVEL - 1;
    let care = heights[0];
    let step_from = |below: usize, height: f64| {
        let left = (STEPS - below) as f64;
        ((last_level - height) / left).min((heights[STEPS] - height) / (left - 1.0))
    };
    let first_careful = (step_from(0, 0.0) * CARELESS as f64).max(care);
    let ratings: [f64; LEVELS] = std::array::from_fn(|below| match below.checked_sub(CARELESS) {
        Some(steps) => first_careful + step_from(CARELESS, first_careful) * steps as f64,
        None => (first_careful * below as f64 / CARELESS as f64).min(heights[STEPS] - care),
    });
    let rung = |level: usize| {
        let target = ratings[level] + if level < CARELESS { care } else { 0.0 };
        let below = heights[1..STEPS].partition_point(|&height| height <= target);
        let share = (target - heights[below]) / (heights[below + 1] - heights[below]);
        ((1.0 + below as f64 + share) * 100.0).round() as f32 / 100.0
    };
    (ratings, std::array::from_fn(rung))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEIGHTS: [f64; LEVELS] = [0.0, 400.0, 500.0, 550.0, 600.0, 650.0, 675.0, 700.0];

    #[test]
    fn the_levels_follow_a_stronger_last_one_up_to_the_top_rung() {
        let (ratings, rungs) = evenly_spaced(&HEIGHTS, 770.0);
        assert_eq!((ratings[6], rungs[6]), (660.0, 6.4));
        let (ratings, rungs) = evenly_spaced(&HEIGHTS, 2000.0);
        assert_eq!((ratings[6].round(), rungs[6]), (700.0, 8.0));
        assert!(rungs.is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn the_levels_crowd_where_the_ladder_is_steep() {
        let (ratings, rungs) = evenly_spaced(&HEIGHTS, 700.0);
        assert_eq!(ratings, [0.0, 100.0, 200.0, 300.0, 400.0, 500.0, 600.0, 700.0]);
        assert_eq!(rungs, [1.0, 1.25, 1.5, 1.75, 2.0, 3.0, 5.0]);
    }

    #[test]
    fn care_counts_toward_the_levels_that_have_it() {
        let with_care = |care| std::array::from_fn(|below| care + 100.0 * below as f64);
        let (ratings, rungs) = evenly_spaced(&with_care(140.0), 840.0);
        assert_eq!(ratings, [0.0, 120.0, 240.0, 360.0, 480.0, 600.0, 720.0, 840.0]);
        assert_eq!(rungs, [1.0, 2.2, 2.0, 3.2, 4.4, 5.6, 6.8]);

        // Here care alone is more than two even steps.
        let (ratings, rungs) = evenly_spaced(&with_care(400.0), 1100.0);
        assert_eq!(ratings, [0.0, 200.0, 400.0, 540.0, 680.0, 820.0, 960.0, 1100.0]);
        assert_eq!(rungs, [1.0, 3.0, 1.0, 2.4, 3.8, 5.2, 6.6]);
    }

    #[test]
    fn a_step_goes_by_its_games_and_without_any_by_the_one_below() {
        let mut steps = [Moments::default(); LEVELS];
        for _ in 0..100_000 {
            steps[0].add(10.0 / 11.0);
            steps[2].add(0.2);
        }
        assert_eq!(heights(steps).map(f64::round)[..4], [0.0, 400.0, 720.0, 725.0]);
    }
}
