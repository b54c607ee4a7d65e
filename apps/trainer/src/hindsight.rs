//! What a searched position turned out to be worth.
//!
//! Its target is its own search, plus a fading sum of the surprises that followed: by how much
//! each later search differed from the one before. Luck and experiments are no surprise.

use parlour_game_ai::graph::{Candidates, Evaluator, MoveCodes};
use parlour_game_core::Actor;

/// One search, and what came between it and the next.
struct Mark<const N: usize> {
    step: usize,
    values: [f32; N],
    luck: [f32; N],
    has_strayed: bool,
}

/// The searches of one game.
#[derive(Default)]
pub(crate) struct Trail<const N: usize>(Vec<Mark<N>>);

impl<const N: usize> Trail<N> {
    pub(crate) fn search(&mut self, step: usize, values: [f32; N]) {
        self.0.push(Mark { step, values, luck: [0.0; N], has_strayed: false });
    }

    /// Someone played other than the best move of a search.
    pub(crate) fn stray(&mut self) {
        self.0.last_mut().into_iter().for_each(|mark| mark.has_strayed = true);
    }

    /// Chance acted. Its `luck` is not asked for before the first search.
    pub(crate) fn draw(&mut self, luck: impl FnOnce() -> [f32; N]) {
        if let Some(mark) = self.0.last_mut() {
            mark.luck.iter_mut().zip(luck()).for_each(|(sum, luck)| *sum += luck);
        }
    }

    /// Each search's step and target, given the `result` if the game was finished. A target
    /// may lie outside 0 to 1, since cutting it there would bias the mean.
    pub(crate) fn targets(
        self,
        result: Option<[f32; N]>,
        (through_best, through_other): (f32, f32),
    ) -> impl Iterator<Item = (usize, [f32; N])> {
        let (mut next, mut surprise) = (result, [0.0; N]);
        self.0.into_iter().rev().map(move |Mark { step, values, luck, has_strayed }| {
            surprise = std::array::from_fn(|n| match next.filter(|_| !has_strayed) {
                Some(next) => through_best * (surprise[n] + next[n] - luck[n] - values[n]),
                None => through_other * surprise[n],
            });
            next = Some(values);
            (step, std::array::from_fn(|n| values[n] + surprise[n]))
        })
    }
}

/// What each player gained by the draw that led from `before` to `after`. It is 0 on average.
pub(crate) fn luck<G: MoveCodes, const N: usize>(
    evaluator: &mut impl Evaluator<G, N>,
    before: &G,
    after: &G,
) -> [f32; N] {
    let (before, after) = (expected(evaluator, before), expected(evaluator, after));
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
    let (mut sums, mut total) = ([0.0; N], 0.0);
    for mv in position.moves() {
        let (mut next, weight) = (position.clone(), position.chance_weight(mv) as f32);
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
    fn a_surprise_fades_and_neither_luck_nor_a_stray_move_is_one() {
        let mut trail = Trail::default();
        trail.search(0, [0.5]);
        trail.stray();
        trail.search(1, [0.25]);
        trail.draw(|| [0.5]);
        trail.search(2, [0.75]);
        let targets: Vec<_> = trail.targets(Some([1.0]), (0.5, 0.25)).collect();
        assert_eq!(targets, [(2, [0.875]), (1, [0.3125]), (0, [0.515625])]);
    }
}
