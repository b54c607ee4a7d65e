//! Ranking turns: ever fewer candidates are looked at ever more deeply.
//!
//! From the second ply on this is a race. All candidates look further after one roll at a time, and those that
//! fall too far behind drop out. So a search that is cut short has wasted nothing.

use std::cmp::Ordering;

use super::{Lookahead, Prospects, RollAndMove, Stakes, Tree};
use crate::Meter;

/// Which turns go on to the next ply, which costs about twenty times the one before.
#[derive(Clone, Copy)]
pub(super) struct Filter {
    pub(super) least: usize,
    pub(super) most: usize,
    /// By how much they may trail the best, as a share of the gap between a plain win and a plain loss.
    /// In a race it narrows, roll by roll, to that of the next ply.
    pub(super) margin: f32,
}

/// Where a turn ends, and what that is worth.
#[derive(Clone, Debug)]
pub struct Ranked<G> {
    /// The position after it.
    pub end: G,
    /// What it is worth to its player, in the unit of the stakes.
    pub worth: f32,
    /// How the game may end after it.
    pub prospects: Prospects,
}

/// How deeply turns are looked at.
pub(super) struct Ranking<'a, G> {
    /// One for each ply.
    pub(super) filters: &'a [Filter],
    /// A turn that has no rival left is still looked at this deeply.
    pub(super) least_plies: u32,
    /// The end of a turn that is looked at as deeply as the best, however bad it seems.
    pub(super) kept: Option<&'a G>,
}

impl<G: RollAndMove> Ranking<'_, G> {
    /// All the `ends`, best first. One that has dropped out keeps its distance to the best of that time.
    pub(super) fn rank(
        &self,
        lookahead: &mut Lookahead<G>,
        ends: &[G],
        stakes: &Stakes,
        meter: &Meter,
        mut worth: impl FnMut(&G, &Tree) -> f32,
    ) -> Vec<Ranked<G>> {
        let mut judge = |end: &G, tree: &Tree| Ranked {
            end: end.clone(),
            worth: worth(end, tree),
            prospects: tree.mean(),
        };
        let enter = |end| {
            let tree = lookahead.leaf(end);
            (judge(end, &tree), tree)
        };
        let mut race =
            Race { running: ends.iter().map(enter).collect(), out: Vec::new(), kept: self.kept };
        'plies: for (plies, filter) in (1..).zip(self.filters) {
            let last_margin = self.filters.get(plies as usize).map_or(0.0, |next| next.margin);
            let steps = race.running.iter().map(|(_, tree)| tree.width()).fold(1, usize::max);
            for step in 0..steps {
                let left = 1.0 - step as f32 / steps as f32;
                let margin = last_margin + (filter.margin - last_margin) * left * left;
                race.narrow(filter, margin * (stakes[0][0] + stakes[1][0]));
                let advance = |end: &G, tree: &mut Tree| {
                    lookahead.deepen(end, tree, step, plies, stakes, meter)?;
                    Some(judge(end, tree))
                };
                if race.running.len() == 1 && plies > self.least_plies || !race.advance(advance) {
                    break 'plies;
                }
            }
        }
        let mut ranked: Vec<_> = race.running.into_iter().map(|it| it.0).chain(race.out).collect();
        ranked.sort_by(best_first);
        ranked
    }
}

fn best_first<G>(one: &Ranked<G>, other: &Ranked<G>) -> Ordering {
    other.worth.total_cmp(&one.worth)
}

struct Race<'a, G> {
    /// All of these have been looked at equally deeply.
    running: Vec<(Ranked<G>, Tree)>,
    out: Vec<Ranked<G>>,
    kept: Option<&'a G>,
}

impl<G: PartialEq> Race<'_, G> {
    /// Drops those that do not pass. The best and the kept turn then come first, since time may run out.
    fn narrow(&mut self, filter: &Filter, margin: f32) {
        self.running.sort_by(|a, b| best_first(&a.0, &b.0));
        let least = self.running[0].0.worth - margin;
        let close = self.running.partition_point(|it| it.0.worth >= least);
        let mut passing = close.clamp(filter.least, filter.most);
        if let Some(kept) = self.kept_place().filter(|&place| place > 0) {
            self.running[1..=kept].rotate_right(1);
            passing += usize::from(kept >= passing);
        }
        self.drop_from(passing);
    }

    /// Judges each candidate anew, and returns whether there was time for all.
    fn advance(&mut self, mut judge: impl FnMut(&G, &mut Tree) -> Option<Ranked<G>>) -> bool {
        let judged: Vec<_> =
            self.running.iter_mut().map_while(|(it, tree)| judge(&it.end, tree)).collect();
        if judged.len() <= self.kept_place().unwrap_or(0) {
            return false;
        }
        let is_whole = judged.len() == self.running.len();
        self.drop_from(judged.len());
        let [before, now] = [&self.running[0].0, &judged[0]].map(|it| it.worth);
        self.out.iter_mut().for_each(|it| it.worth = now - (before - it.worth));
        self.running.iter_mut().zip(judged).for_each(|(it, judged)| it.0 = judged);
        is_whole
    }

    fn kept_place(&self) -> Option<usize> {
        self.running.iter().position(|it| Some(&it.0.end) == self.kept)
    }

    fn drop_from(&mut self, place: usize) {
        let place = place.min(self.running.len());
        self.out.extend(self.running.drain(place..).map(|it| it.0));
    }
}
