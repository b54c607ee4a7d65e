//! What follows from a run's budget: the size of its network, and its learning rate from start to end.

use parlour_game_ai::network::BLOCK;
use parlour_game_ai::self_play::Shape;

/// The highest learning rate of a run of one core-hour, and of any run. A longer run takes more steps,
/// and does best with smaller ones.
const PEAK_RATE: (f64, f64) = (0.0015, 0.0025);

/// The share of the highest rate that is left at the end.
const LAST_RATE: f64 = 0.02;

/// Trained weights would be spoiled by large steps while there are few games. Their rate rises over
/// this share of the budget.
const WARM_UP: f64 = 0.03;

/// A young network improves too quickly to gain from its past. Averaging is in full force from these
/// core-hours on.
const MATURE_HOURS: f64 = 2.0;

/// The most weights that the first layers grow to, which keeps their file under 4 MB.
const MAX_WEIGHTS: usize = 2_000_000;

/// Where a run is in its budget. Both are in core-hours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Schedule {
    pub(crate) spent: f64,
    pub(crate) budget: f64,
    /// Whether the run began with trained weights.
    pub(crate) is_inherited: bool,
}

impl Schedule {
    /// The share of the budget that is spent.
    pub(crate) fn progress(self) -> f64 {
        (self.spent / self.budget).min(1.0)
    }

    /// It falls in a straight line to nearly nothing.
    pub(crate) fn learning_rate(self) -> f32 {
        let progress = self.progress();
        let peak = (PEAK_RATE.0 * self.budget.powf(-0.25)).min(PEAK_RATE.1);
        let warmth = if self.is_inherited { (progress / WARM_UP).min(1.0) } else { 1.0 };
        (peak * (warmth * (1.0 - progress)).max(LAST_RATE)) as f32
    }

    /// From 0 to 1, how much of its averaging the network is ready for.
    pub(crate) fn maturity(self) -> f32 {
        (self.spent / MATURE_HOURS + if self.is_inherited { 0.5 } else { 0.0 }).min(1.0) as f32
    }

    /// The `least` shapes of a game's networks, twice as wide for eight times the budget.
    pub(crate) fn shapes(self, least: &[Shape]) -> Vec<Shape> {
        let step = 2 * BLOCK;
        let weights: usize = least.iter().map(|shape| shape.inputs * shape.accumulator_width).sum();
        let most = MAX_WEIGHTS as f64 / weights as f64;
        let grown = |&shape: &Shape| {
            let steps = |factor: f64| shape.accumulator_width as f64 * factor / step as f64;
            let steps = steps(self.budget.cbrt()).round().min(steps(most)) as usize;
            Shape { accumulator_width: shape.accumulator_width.max(steps * step), ..shape }
        };
        least.iter().map(grown).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_falls_over_the_budget_and_trained_weights_begin_gently() {
        let rates = |is_inherited| {
            [0.0, 0.24, 8.0, 16.0, 99.0]
                .map(|spent| Schedule { spent, budget: 16.0, is_inherited }.learning_rate())
                .map(|rate| (rate * 1e6).round())
        };
        assert_eq!(rates(false), [750.0, 739.0, 375.0, 15.0, 15.0]);
        assert_eq!(rates(true), [15.0, 369.0, 375.0, 15.0, 15.0]);
    }

    #[test]
    fn the_network_widens_with_the_budget_as_far_as_its_file_allows() {
        let width = |inputs, budget| {
            let least = Shape::new(inputs, 256, 8);
            Schedule { spent: 0.0, budget, is_inherited: false }.shapes(&[least])[0]
                .accumulator_width
        };
        assert_eq!([0.0, 1.0, 8.0, 64.0].map(|budget| width(512, budget)), [256, 256, 512, 1024]);
        assert_eq!([width(4096, 64.0), width(8192, 64.0)], [384, 256]);
    }
}
