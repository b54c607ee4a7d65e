//! The search of a trained game with secrets: a race among the moves, in which all meet the same deals and the same luck.
//!
//! A move's share is its prior, times the likelihood that it is no worse than any other. Where a player must mix their
//! moves, those do about as well on average and very differently from deal to deal. The mix then stays as it is.

use std::panic::resume_unwind;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use parlour_game_core::{Game, Rng};

use super::{ActorCritic, Rollouts};
use crate::model::softmax;
use crate::search::{Tally, ln};
use crate::{Agent, Choice, Meter, Turn};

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
            2 => Self { trusted_deals: 25.0, weight: 1.0, least_prior: 1e-9 },
            _ => Self { trusted_deals: 1000.0, weight: 4.0, least_prior: 0.002 },
        }
    }
}

/// What one thread has found out about one move.
#[derive(Clone, Default)]
struct Results {
    tally: Tally,
    /// The mover's utility in each deal.
    by_deal: Vec<f32>,
}

/// The moves of one decision, likeliest first.
struct Field<M> {
    moves: Vec<(M, f32)>,
    boldness: Boldness,
}

impl<M: Copy> Field<M> {
    /// The log odds that move `one` is better than `other`, going by the deals that both have met.
    fn evidence(&self, threads: &[&[Results]], one: usize, other: usize) -> f32 {
        let pairs = threads.iter().flat_map(|it| it[one].by_deal.iter().zip(&it[other].by_deal));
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
        mean * mean.abs() / (2.0 * variance * (1.0 / deals + 1.0 / self.boldness.trusted_deals))
    }

    fn prior(&self, threads: &[&[Results]], mv: usize) -> f32 {
        let is_tried = threads[0][mv].by_deal.len() >= MIN_DEALS;
        self.moves[mv].1.max(if is_tried { self.boldness.least_prior } else { 0.0 })
    }

    fn shares(&self, threads: &[&[Results]]) -> Vec<f32> {
        let mut shares = vec![0.0f32; self.moves.len()];
        for one in 0..shares.len() {
            for other in 0..one {
                let evidence = self.boldness.weight * self.evidence(threads, one, other);
                shares[one] = shares[one].min(evidence);
                shares[other] = shares[other].min(-evidence);
            }
        }
        softmax(&mut shares);
        shares.iter_mut().enumerate().for_each(|(mv, share)| *share *= self.prior(threads, mv));
        let total: f32 = shares.iter().sum();
        shares.iter().map(|share| share / total).collect()
    }

    /// Leaves in `open` the moves that may yet get a share.
    fn eliminate(&self, threads: &[&[Results]], open: &mut Vec<usize>) {
        let shares = self.shares(threads);
        let favourite = open.iter().copied().max_by(|&a, &b| shares[a].total_cmp(&shares[b]));
        let Some(favourite) = favourite else { return };
        open.retain(|&mv| {
            let prior_odds = ln(self.prior(threads, mv) / self.prior(threads, favourite));
            self.evidence(threads, mv, favourite) + prior_odds / 2.0 > -REFUTED
        });
    }

    /// One thread's race, with deals of its own. `total` counts the rollouts of all.
    fn race<G: Game<Move = M>>(
        &self,
        rollouts: &mut Rollouts<G>,
        turn: &Turn<'_, G>,
        (meter, total): (&Meter, &AtomicU64),
        rng: &mut Rng,
    ) -> Vec<Results> {
        let mut results = vec![Results::default(); self.moves.len()];
        let mut open: Vec<usize> = (0..self.moves.len()).collect();
        let mut next_elimination = MIN_DEALS;
        for deals in 1..=MAX_DEALS {
            let position = rollouts.deal(turn.seen, rng);
            let luck = Rng::new(rng.next_u64());
            for &mv in &open {
                let value = rollouts.try_move(&position, self.moves[mv].0, &mut luck.clone());
                results[mv].tally.add(&value);
                results[mv].by_deal.push(value.utilities[turn.player]);
                if meter.is_spent(total.fetch_add(1, Relaxed) + 1) {
                    return results;
                }
            }
            if deals == next_elimination {
                self.eliminate(&[&results], &mut open);
                next_elimination += deals / 2;
            }
        }
        results
    }
}

/// The agent. It draws its move by the shares, so that its bluffs keep their place.
pub(crate) struct Race<G: Game>(Rollouts<G>);

impl<G: Game> Race<G> {
    pub(crate) fn new(network: ActorCritic<G>) -> Self {
        Self(Rollouts::new(network))
    }
}

impl<G: Game> Agent<G> for Race<G> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let (meter, total) = (turn.budget.start(), AtomicU64::new(0));
        let players = turn.seen.players();
        let field = Field { moves: self.0.begin(turn, rng), boldness: Boldness::among(players) };
        let results: Vec<_> = thread::scope(|scope| {
            let (field, work) = (&field, (&meter, &total));
            // A helper that the system refuses is done without.
            let spawn = |_| {
                let (mut rollouts, mut rng) = (self.0.clone(), Rng::new(rng.next_u64()));
                let race = move || field.race(&mut rollouts, turn, work, &mut rng);
                thread::Builder::new().spawn_scoped(scope, race).ok()
            };
            let helpers: Vec<_> = (1..turn.budget.threads).map_while(spawn).collect();
            let own = field.race(&mut self.0, turn, work, rng);
            let others = helpers
                .into_iter()
                .map(|it| it.join().unwrap_or_else(|crash| resume_unwind(crash)));
            [own].into_iter().chain(others).collect()
        });
        let threads: Vec<_> = results.iter().map(Vec::as_slice).collect();
        let shares = field.shares(&threads);
        let drawn = rng.pick_index(&shares);
        let value = |mv: usize| Tally::mean(threads.iter().map(|it| &it[mv].tally), players);
        // A very short search does not try every move. The likeliest then speaks for the others.
        let value = value(drawn).or_else(|| value(0)).expect("the first move is always tried");
        let mv = field.moves[drawn].0;
        let mut mix: Vec<_> = field.moves.iter().map(|it| it.0).zip(shares).collect();
        mix.sort_by(|a, b| b.1.total_cmp(&a.1));
        let choice = Choice::new(mv).ahead_of(mix.iter().map(|it| it.0).filter(|&it| it != mv));
        Choice { score: value.score, mix, ..choice }
            .worth(value.payoffs)
            .after_nodes(total.into_inner())
    }
}
