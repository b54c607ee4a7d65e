//! TD(λ) targets for the value of each searched position.
//!
//! A target is the search's value plus the discounted TD errors that followed: by how much each
//! later search differed from the one before. The luck of a draw is subtracted from an error, and
//! there is none after an exploratory move.

use parlour_game_ai::graph::{Candidates, Evaluator, MoveCodes};
use parlour_game_core::Actor;

/// One search, and what came between it and the next.
struct Searched<const N: usize> {
    step: usize,
    values: [f32; N],
    luck: [f32; N],
    has_explored: bool,
}

/// The searches of one game.
#[derive(Default)]
pub(crate) struct Trajectory<const N: usize>(Vec<Searched<N>>);

impl<const N: usize> Trajectory<N> {
    pub(crate) fn search(&mut self, step: usize, values: [f32; N]) {
        self.0.push(Searched { step, values, luck: [0.0; N], has_explored: false });
    }

    /// Someone played other than the best move of a search.
    pub(crate) fn explore(&mut self) {
        self.0.last_mut().into_iter().for_each(|searched| searched.has_explored = true);
    }

    /// Chance acted. Its `luck` is not asked for before the first search.
    pub(crate) fn draw(&mut self, luck: impl FnOnce() -> [f32; N]) {
        if let Some(searched) = self.0.last_mut() {
            searched.luck.iter_mut().zip(luck()).for_each(|(sum, luck)| *sum += luck);
        }
    }

    /// Each search's step and target, given the `result` if the game was finished. A target
    /// may lie outside 0 to 1, since cutting it there would bias the mean.
    pub(crate) fn targets(
        self,
        result: Option<[f32; N]>,
        (lambda_after_best, lambda_after_other): (f32, f32),
    ) -> impl Iterator<Item = (usize, [f32; N])> {
        let mut next = result;
        let mut td_error = [0.0; N];
        self.0.into_iter().rev().map(move |Searched { step, values, luck, has_explored }| {
            td_error = std::array::from_fn(|n| match next.filter(|_| !has_explored) {
                Some(next) => lambda_after_best * (td_error[n] + next[n] - luck[n] - values[n]),
                None => lambda_after_other * td_error[n],
            });
            next = Some(values);
            (step, std::array::from_fn(|n| values[n] + td_error[n]))
        })
    }
}

/// What each player gained by the draw that led from `before` to `after`. It is 0 on average.
pub(crate) fn luck<G: MoveCodes, const N: usize>(
    evaluator: &mut impl Evaluator<G, N>,
    before: &G,
    after: &G,
) -> [f32; N] {
    let before = expected(evaluator, before);
    let after = expected(evaluator, after);
    std::array::from_fn(|n| after[n] - before[n])
}

fn expected<G: MoveCodes, const N: usize>(
    evaluator: &mut impl Evaluator<G, N>,
    position: &G,
) -> [f32; N] {
    if let Some(outcome) = position.outcome() {
        return evaluator.finish(position, &outcome).payoffs;
    }
    if position.actor() != Actor::Chance {
        return evaluator.evaluate(position, &mut Candidates::default());
    }
    let mut sums = [0.0; N];
    let mut total = 0.0;
    for mv in position.moves() {
        let mut next = position.clone();
        let weight = position.chance_weight(mv) as f32;
        next.apply(mv);
        let values = expected(evaluator, &next);
        sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
        total += weight;
    }
    sums.map(|sum| sum / total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn td_errors_are_discounted_and_leave_out_luck_and_exploration() {
        let mut trajectory = Trajectory::default();
        trajectory.search(0, [0.5]);
        trajectory.explore();
        trajectory.search(1, [0.25]);
        trajectory.draw(|| [0.5]);
        trajectory.search(2, [0.75]);
        let targets: Vec<_> = trajectory.targets(Some([1.0]), (0.5, 0.25)).collect();
        assert_eq!(targets, [(2, [0.875]), (1, [0.3125]), (0, [0.515625])]);
    }
}
