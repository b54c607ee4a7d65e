//! TD(λ) targets for the value of each searched position, and of the afterstates before it.
//!
//! A target is the search's value plus the discounted TD errors that followed: by how much each
//! later search differed from the one before. The luck of a draw is subtracted from an error, and
//! there is none after an exploratory move.

use std::cell::LazyCell;

use crate::model::Values;

/// One search, and what came between it and the next.
struct Searched {
    /// The steps that get its target, each less the luck that came after that step.
    steps: Vec<(usize, Values)>,
    values: Values,
    luck: Values,
    has_explored: bool,
}

/// The searches of one game.
#[derive(Default)]
pub(super) struct Trajectory {
    searches: Vec<Searched>,
    /// The steps that get the target of whatever comes next.
    waiting: Vec<(usize, Values)>,
}

impl Trajectory {
    /// The position before `step` is to be learned.
    pub(super) fn learn(&mut self, step: usize) {
        self.waiting.push((step, Values::default()));
    }

    pub(super) fn search(&mut self, values: Values) {
        let steps = std::mem::take(&mut self.waiting);
        self.searches.push(Searched {
            steps,
            values,
            luck: Values::default(),
            has_explored: false,
        });
    }

    /// Someone played other than the best move of a search.
    pub(super) fn explore(&mut self) {
        self.waiting.clear();
        self.searches.last_mut().into_iter().for_each(|searched| searched.has_explored = true);
    }

    /// Chance acted. Its `luck` is asked for only if a target needs it.
    pub(super) fn draw(&mut self, luck: impl FnOnce() -> Values) {
        let luck = LazyCell::new(luck);
        let waiting = self.waiting.iter_mut().map(|(_, luck)| luck);
        for sums in waiting.chain(self.searches.last_mut().map(|searched| &mut searched.luck)) {
            sums.iter_mut().zip(*luck).for_each(|(sum, luck)| *sum += luck);
        }
    }

    /// Each step with its target, given the `result` if the game was finished. A target
    /// may lie outside 0 to 1, since cutting it there would bias the mean.
    pub(super) fn targets(
        self,
        result: Option<Values>,
        (lambda_after_best, lambda_after_other): (f32, f32),
    ) -> impl Iterator<Item = (usize, Values)> {
        let last = self.waiting.into_iter().filter_map(move |step| Some((step, result?)));
        let mut next = result;
        let mut td_error = Values::default();
        let earlier = self.searches.into_iter().rev().flat_map(move |searched| {
            let Searched { steps, values, luck, has_explored } = searched;
            td_error = std::array::from_fn(|n| match next.filter(|_| !has_explored) {
                Some(next) => lambda_after_best * (td_error[n] + next[n] - luck[n] - values[n]),
                None => lambda_after_other * td_error[n],
            });
            next = Some(values);
            let target = std::array::from_fn(|n| values[n] + td_error[n]);
            steps.into_iter().map(move |step| (step, target))
        });
        let without_luck = |((step, luck), target): ((usize, Values), Values)| {
            (step, std::array::from_fn(|n| target[n] - luck[n]))
        };
        last.chain(earlier).map(without_luck)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn td_errors_are_discounted_and_leave_out_luck_and_exploration() {
        let mut trajectory = Trajectory::default();
        trajectory.learn(0);
        trajectory.search([0.5; _]);
        trajectory.explore();
        trajectory.learn(1);
        trajectory.search([0.25; _]);
        trajectory.learn(2);
        trajectory.draw(|| [0.5; _]);
        trajectory.learn(3);
        trajectory.search([0.75; _]);
        trajectory.learn(4);
        let targets = trajectory.targets(Some([1.0; _]), (0.5, 0.25));
        let targets: Vec<_> = targets.map(|(step, values)| (step, values[0])).collect();
        assert_eq!(targets, [(4, 1.0), (2, 0.375), (3, 0.875), (1, 0.3125), (0, 0.515625)]);
    }
}
