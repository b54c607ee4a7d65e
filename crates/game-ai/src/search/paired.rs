//! [`Selection::Paired`](super::Selection::Paired): a race among the root's moves, with common random numbers.
//!
//! A move's share is its prior, times the likelihood that it is no worse than any other. Where a player must mix their
//! moves, those do about as well on average and very differently from deal to deal. The mix then stays as it is.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use parlour_game_core::{Game, Rng};

use super::descent::Descent;
use super::graph::Graph;
use super::root::{MoveStats, Tally};
use super::selection::ln;
use super::{Evaluator, pick_index};
use crate::Meter;
use crate::model::softmax;

/// Fewer deals than this say nothing, not even how far they vary.
const MIN_DEALS: usize = 8;
/// More deals than this would add nothing to the trusted ones.
const MAX_DEALS: usize = 4000;
/// However many deals there are, they count as no more than this many, since the evaluator's picture of the other
/// players is never exact. More leaves the priors sooner, which is stronger and easier to read.
fn trusted() -> f32 { crate::knob!("trust", 100.0) }
/// A move that has been tried has at least this prior, so that the search can find what the policy overlooks.
fn least_prior() -> f32 { crate::knob!("floor", 0.002) }
/// A move drops out when, were it this many standard errors better, the favourite would still be e to this power likelier.
const OPTIMISM: (f32, f32) = (2.0, 3.0);

/// By how much one move did better than another in the deals that both have met.
struct Advantage {
    deals: f32,
    mean: f32,
    variance: f32,
}

impl Advantage {
    fn of(tallies: &[&[Tally]], one: usize, other: usize) -> Option<Self> {
        let pairs = tallies.iter().flat_map(|it| it[one].by_deal.iter().zip(&it[other].by_deal));
        let (mut deals, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for difference in pairs.map(|(one, other)| one - other) {
            deals += 1.0;
            sum += difference;
            squares += difference * difference;
        }
        let mean = sum / deals;
        let variance = ((squares - sum * mean) / (deals - 1.0)).max(1e-12);
        (deals >= MIN_DEALS as f32).then_some(Self { deals, mean, variance })
    }

    /// The log odds that an advantage of `mean` is real, if this many `deals` show it.
    fn evidence(&self, mean: f32, deals: f32) -> f32 {
        mean * mean.abs() / (2.0 * self.variance * (1.0 / deals + 1.0 / trusted()))
    }
}

impl<M: Copy> Graph<M> {
    fn race_priors(&self, tallies: &[&[Tally]]) -> Vec<f32> {
        let edges = self.store.edges[self.store.edges_of(self.root)].iter();
        let is_tried = |tally: &Tally| tally.by_deal.len() >= MIN_DEALS;
        let least = tallies[0].iter().map(|tally| if is_tried(tally) { least_prior() } else { 0.0 });
        edges.zip(least).map(|(edge, least)| edge.prior().max(least)).collect()
    }

    fn race_shares(&self, tallies: &[&[Tally]]) -> Vec<f32> {
        let priors = self.race_priors(tallies);
        let against = |mv| {
            let advantages = (0..priors.len()).filter_map(|other| Advantage::of(tallies, mv, other));
            advantages.map(|it| it.evidence(it.mean, it.deals)).fold(0.0, f32::min)
        };
        let mut shares: Vec<f32> = (0..priors.len()).map(against).collect();
        softmax(&mut shares);
        shares.iter_mut().zip(priors).for_each(|(share, prior)| *share *= prior);
        let total: f32 = shares.iter().sum();
        shares.iter().map(|share| share / total).collect()
    }

    /// Leaves in `open` the moves that may yet get a share.
    fn eliminate(&self, tallies: &[Tally], open: &mut Vec<usize>) {
        let priors = self.race_priors(&[tallies]);
        let shares = self.race_shares(&[tallies]);
        let Some(favourite) = open.iter().copied().max_by(|&a, &b| shares[a].total_cmp(&shares[b])) else {
            return;
        };
        let is_hopeless = |mv: usize| {
            Advantage::of(&[tallies], mv, favourite).is_some_and(|it| {
                let hoped = it.mean + OPTIMISM.0 * (it.variance / it.deals).sqrt();
                it.evidence(hoped, f32::MAX) + ln(priors[mv] / priors[favourite]) < -OPTIMISM.1
            })
        };
        open.retain(|&mv| !is_hopeless(mv));
    }

    /// The move that is drawn by the shares, and then the others by their shares.
    pub(super) fn report_race(&self, tallies: &[&[Tally]], rng: &mut Rng) -> Vec<MoveStats<M>> {
        let shares = self.race_shares(tallies);
        let drawn = pick_index(&shares, rng);
        let value = |mv: usize| Tally::mean(tallies.iter().map(|it| &it[mv]), self.sides.players());
        let mut order: Vec<usize> = (0..shares.len()).collect();
        order.sort_by(|&a, &b| (b == drawn).cmp(&(a == drawn)).then(shares[b].total_cmp(&shares[a])));
        let edges = &self.store.edges[self.store.edges_of(self.root)];
        // A very short search does not try every move. The likeliest then speaks for the others.
        let stats = |mv: usize| {
            let value = value(mv).or_else(|| value(0))?;
            Some(MoveStats { mv: edges[mv].mv(), share: shares[mv], value })
        };
        order.into_iter().filter_map(stats).collect()
    }
}

impl<G: Game, E: Evaluator<G>> Descent<'_, G, E> {
    /// One thread's race, with deals of its own.
    pub(super) fn race(&mut self, meter: &Meter, total: &AtomicU64) {
        let Graph { ref store, root, sides, .. } = *self.graph;
        let edges = &store.edges[store.edges_of(root)];
        let mut open: Vec<usize> = (0..edges.len()).collect();
        let mut next_elimination = MIN_DEALS;
        for deals in 1..=MAX_DEALS {
            let position = self.worker.evaluator.deal(self.turn.seen, self.rng);
            let luck = Rng::new(self.rng.next_u64());
            for &mv in &open {
                let evaluator = &mut self.worker.evaluator;
                let value = evaluator.try_move(&position, edges[mv].mv(), sides.players(), &mut luck.clone());
                self.worker.tallies[mv].add(&value);
                self.worker.tallies[mv].by_deal.push(value.utilities[self.turn.player]);
                if meter.is_spent(total.fetch_add(1, Relaxed) + 1) {
                    return;
                }
            }
            if deals == next_elimination {
                self.graph.eliminate(&self.worker.tallies, &mut open);
                next_elimination += deals / 2;
            }
        }
    }
}
