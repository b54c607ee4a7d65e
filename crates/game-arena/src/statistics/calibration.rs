//! Whether stated chances come true as often as they say.

use parlour_game_ai::self_play::Forecasts;
use parlour_game_ai::sharpened;

use super::Moments;

/// The steps in which the sharpness is looked for, between a quarter and four.
const STEPS: i32 = 400;

/// A smaller gain in the squared error of a stated chance is only rounding.
const LEAST_GAIN: f64 = 1e-6;

/// The stated chances within one tenth.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tenth {
    /// How many there are.
    pub count: usize,
    /// Their mean.
    pub stated: f64,
    /// The mean share of the win that followed them.
    pub won: f64,
    /// Half the width of that mean's 95% interval. A game's chances hang together, so they count as one.
    pub margin: f64,
}

fn pairs(game: &Forecasts) -> impl Iterator<Item = (f32, f32)> {
    game.stated.iter().flat_map(|stated| stated.iter().copied().zip(game.result.clone()))
}

/// Each tenth in which a chance was stated, lowest first.
pub fn by_tenth(games: &[Forecasts]) -> Vec<(usize, Tenth)> {
    let tenth = |index: usize| {
        let sums = |game: &Forecasts| {
            let within = pairs(game).filter(|pair| ((pair.0 * 10.0) as usize).min(9) == index);
            within.fold([0.0; 3], |[n, a, b], (stated, won)| {
                [n + 1.0, a + f64::from(stated), b + f64::from(won)]
            })
        };
        let sums: Vec<[f64; 3]> = games.iter().map(sums).collect();
        let [count, stated, won] = [0, 1, 2].map(|n| sums.iter().map(|it| it[n]).sum::<f64>());
        let (stated, won) = (stated / count, won / count);
        let spread: f64 = sums.iter().map(|it| (it[2] - it[0] * won).powi(2)).sum();
        let margin = 1.96 * spread.sqrt() / count;
        (count > 0.0).then_some((index, Tenth { count: count as usize, stated, won, margin }))
    };
    (0..10).filter_map(tenth).collect()
}

/// The sharpness at which the chances would have had the least squared error (Brier score). It is 1
/// unless another fits better by more than the games' own scatter, at 95%.
pub fn best_sharpness(games: &[Forecasts]) -> f32 {
    let error = |step| games.iter().map(|game| squared_error(game, sharpness(step))).sum::<f64>();
    let steps: Vec<i32> = (0..STEPS).collect();
    let best = sharpness(steps.partition_point(|&step| error(step + 1) < error(step)) as i32);
    let mut gains = Moments::default();
    games.iter().for_each(|game| gains.add(squared_error(game, 1.0) - squared_error(game, best)));
    if gains.mean(games.len()).low > LEAST_GAIN { best } else { 1.0 }
}

fn squared_error(game: &Forecasts, sharpness: f32) -> f64 {
    let pairs = game.stated.iter().flat_map(|it| sharpened(it, sharpness).zip(&game.result));
    pairs.map(|(stated, won)| f64::from(stated - won).powi(2)).sum()
}

fn sharpness(step: i32) -> f32 {
    4_f32.powf(2.0 * step as f32 / STEPS as f32 - 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_in_four_that_comes_true_nine_times_in_ten_needs_twice_the_sharpness() {
        let game = |n| {
            let won = f32::from(n % 10 > 0);
            Forecasts { stated: vec![vec![0.75, 0.25]; 7], result: vec![won, 1.0 - won] }
        };
        let games: Vec<_> = (0..100).map(game).collect();
        let [(2, low), (7, high)] = by_tenth(&games)[..] else { panic!() };
        assert_eq!((low.won, high.count, high.stated, high.won), (0.1, 700, 0.75, 0.9));
        assert!((high.margin - 1.96 * 0.03).abs() < 1e-9, "that of 100 games, not of 700 moves");
        assert!((best_sharpness(&games) - 2.0).abs() < 0.01);
        assert_eq!(best_sharpness(&games[..10]), 1.0, "ten games prove nothing");
    }
}
