//! [`Selection::Paired`](super::Selection::Paired): a race among the root's moves, with common random numbers.
//!
//! A move's share is its prior, times the likelihood that it is no worse than any other. Where a player must mix their
//! moves, those do about as well on average and very differently from deal to deal. The mix then stays as it is.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use parlour_game_core::{Game, Rng};

use super::descent::Descent;
use super::graph::Graph;
use super::node::Edge;
use super::root::{MoveStats, Tally};
use super::selection::ln;
use super::{Evaluator, pick_index};
use crate::Meter;
use crate::model::softmax;

/// Fewer deals than this say nothing, not even how far they vary.
const MIN_DEALS: usize = 8;
/// More deals than this would add little to the trusted ones.
const MAX_DEALS: usize = 4000;
/// A move drops out when the log odds against it pass this. Its prior counts half, so that the search may overrule it.
const REFUTED: f32 = 5.0;

/// How readily the search leaves its priors.
#[derive(Clone, Copy)]
struct Boldness {
    /// However many deals there are, they count as no more than this many. The picture of the others is never exact.
    trusted_deals: f32,
    /// The weight of the deals' evidence, beside 1 for the prior.
    weight: f32,
    /// A move that has been tried has at least this prior.
    least_prior: f32,
}

impl Boldness {
    /// For two players the priors are near an equilibrium, and the opponent can punish whoever leaves it. Among more
    /// they promise no such safety, and the best reply to the others is worth more.
    fn among(players: usize) -> Self {
        match players {
            2 => Self { trusted_deals: 50.0, weight: 1.0, least_prior: 1e-9 },
            _ => Self { trusted_deals: 1000.0, weight: 4.0, least_prior: 0.002 },
        }
    }

    /// The log odds that move `one` is better than `other`, going by the deals that both have met.
    fn evidence(self, tallies: &[&[Tally]], one: usize, other: usize) -> f32 {
        let pairs = tallies.iter().flat_map(|it| it[one].by_deal.iter().zip(&it[other].by_deal));
        let (mut deals, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for difference in pairs.map(|(one, other)| one - other) {
            deals += 1.0;
            sum += difference;
            squares += difference * difference;
        }
        if deals < MIN_DEALS as f32 {
            return 0.0;
        }
        // The variance is taken around 0, so that a few deals which happen to agree prove little.
        let (mean, variance) = (sum / deals, (squares / deals).max(1e-12));
        mean * mean.abs() / (2.0 * variance * (1.0 / deals + 1.0 / self.trusted_deals))
    }
}

impl<M: Copy> Graph<M> {
    fn boldness(&self) -> Boldness {
        Boldness::among(self.sides.players())
    }

    fn race_priors(&self, tallies: &[&[Tally]]) -> Vec<f32> {
        let edges = self.store.edges[self.store.edges_of(self.root)].iter();
        let prior = |(edge, tally): (&Edge<M>, &Tally)| match tally.by_deal.len() {
            ..MIN_DEALS => edge.prior(),
            _ => edge.prior().max(self.boldness().least_prior),
        };
        edges.zip(tallies[0]).map(prior).collect()
    }

    fn race_shares(&self, tallies: &[&[Tally]]) -> Vec<f32> {
        let (priors, boldness) = (self.race_priors(tallies), self.boldness());
        let against = |mv| {
            let evidence = (0..priors.len()).map(|other| boldness.evidence(tallies, mv, other));
            boldness.weight * evidence.fold(0.0, f32::min)
        };
        let mut shares: Vec<f32> = (0..priors.len()).map(against).collect();
        softmax(&mut shares);
        shares.iter_mut().zip(priors).for_each(|(share, prior)| *share *= prior);
        let total: f32 = shares.iter().sum();
        shares.iter().map(|share| share / total).collect()
    }

    /// Leaves in `open` the moves that may yet get a share.
    fn eliminate(&self, tallies: &[Tally], open: &mut Vec<usize>) {
        let (priors, shares) = (self.race_priors(&[tallies]), self.race_shares(&[tallies]));
        let favourite = open.iter().copied().max_by(|&a, &b| shares[a].total_cmp(&shares[b]));
        let Some(favourite) = favourite else { return };
        open.retain(|&mv| {
            let prior_odds = ln(priors[mv] / priors[favourite]);
            self.boldness().evidence(&[tallies], mv, favourite) + prior_odds / 2.0 > -REFUTED
        });
    }

    /// The move that is drawn by the shares, and then the others by their shares.
    pub(super) fn report_race(&self, tallies: &[&[Tally]], rng: &mut Rng) -> Vec<MoveStats<M>> {
        let shares = self.race_shares(tallies);
        let drawn = pick_index(&shares, rng);
        let value = |mv: usize| Tally::mean(tallies.iter().map(|it| &it[mv]), self.sides.players());
        let mut order: Vec<usize> = (0..shares.len()).collect();
        order.sort_by(|&a, &b| {
            (b == drawn).cmp(&(a == drawn)).then(shares[b].total_cmp(&shares[a]))
        });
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
                let value = evaluator.try_move(
                    &position,
                    edges[mv].mv(),
                    sides.players(),
                    &mut luck.clone(),
                );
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
