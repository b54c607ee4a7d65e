//! Sequential halving at the root: the moves take turns, and the worst drop out as the budget is spent.
//!
//! The moves that are left have had equally many simulations, and so can have met the same luck.

/// This many moves are left at the end.
const FINALISTS: f32 = 2.0;

/// The first round gets at most this share of the budget. Moves that it does not reach are never tried.
const FIRST_ROUND_SHARE: f32 = 0.35;

#[derive(Clone, Default)]
pub(super) struct Halving {
    /// The offsets of the root's edges that are still in.
    open: Vec<usize>,
    /// How many of those have had their turn in this round.
    served: usize,
    /// How many the first round had, once it is over.
    entrants: Option<usize>,
    /// The share of the budget that was gone before the first simulation.
    start: Option<f32>,
}

impl Halving {
    /// `open` has the most promising first.
    pub(super) fn new(open: Vec<usize>) -> Self {
        Self { open, ..Self::default() }
    }

    /// The edge to simulate when `progress` of the budget is spent, unless `worth` rules out all that are left.
    pub(super) fn next(
        &mut self,
        progress: f32,
        worth: impl Fn(usize) -> Option<f32>,
    ) -> Option<usize> {
        let start = *self.start.get_or_insert(progress);
        let progress = (progress - start) / (1.0 - start).max(1e-3);
        if self.entrants.is_none() && progress > FIRST_ROUND_SHARE {
            self.open.truncate(self.served.max(FINALISTS as usize));
        }
        if self.served >= self.open.len() {
            let entrants = *self.entrants.get_or_insert(self.open.len()) as f32;
            self.open.retain(|&edge| worth(edge).is_some());
            let worth = |&edge: &usize| worth(edge).unwrap_or(f32::MIN);
            self.open.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
            self.open.truncate(survivors(entrants, progress));
            self.served = 0;
        }
        self.served += 1;
        self.open.get(self.served - 1).copied()
    }
}

/// The field shrinks by the same factor in each equal part of the budget.
fn survivors(entrants: f32, progress: f32) -> usize {
    // A math library's power differs between machines, and a square root does not.
    let step = (0..5).fold(FINALISTS / entrants, |factor, _| factor.sqrt());
    let left = (0..(32.0 * progress) as usize).fold(entrants, |left, _| left * step);
    left.round().max(FINALISTS) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visits(moves: usize, budget: usize, worth: fn(usize) -> Option<f32>) -> Vec<usize> {
        let mut halving = Halving::new((0..moves).collect());
        let mut visits = vec![0; moves];
        for done in 0..budget {
            visits[halving.next(done as f32 / budget as f32, worth).unwrap()] += 1;
        }
        visits
    }

    #[test]
    fn the_best_two_get_the_most_visits_and_a_refuted_move_gets_one() {
        let visits = visits(16, 800, |edge| (edge > 0).then_some(edge as f32));
        assert!(visits[..15].is_sorted() && visits[14].abs_diff(visits[15]) <= 1, "{visits:?}");
        assert!(visits[0] == 1 && visits[15] > 20 * visits[1], "{visits:?}");
    }

    #[test]
    fn a_small_budget_goes_to_the_first_moves() {
        let visits = visits(100, 20, |_| Some(0.0));
        assert_eq!(visits.iter().rposition(|&count| count > 0), Some(7));
    }
}
