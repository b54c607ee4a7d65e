//! Ranking turns: ever fewer candidates are looked at ever more deeply.

use super::{Lookahead, Prospects, RollAndMove, Stakes, Tree};
use crate::Meter;

/// Which turns go on to the next ply, which costs about twenty times the one before.
#[derive(Clone, Copy)]
pub(super) struct Filter {
    pub(super) least: usize,
    pub(super) most: usize,
    /// By how much they may trail the best, as a share of the gap between a plain win and a plain loss.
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
        let mut judge = |end: &G, plies| {
            let tree = lookahead.tree(end, plies, stakes, meter)?;
            Some(Ranked { end: end.clone(), worth: worth(end, &tree), prospects: tree.mean() })
        };
        let sort = |ranked: &mut [Ranked<G>]| ranked.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let mut ranked: Vec<_> = ends.iter().filter_map(|end| judge(end, 0)).collect();
        sort(&mut ranked);
        for (plies, filter) in (1..).zip(self.filters) {
            let least = ranked[0].worth - filter.margin * (stakes[0][0] + stakes[1][0]);
            let close =
                ranked.partition_point(|it| it.worth >= least).clamp(filter.least, filter.most);
            let kept = ranked.iter().position(|it| Some(&it.end) == self.kept).filter(|&it| it > 0);
            // The best and the kept turn come first, since time may run out.
            let mut order: Vec<usize> = [0].into_iter().chain(kept).collect();
            let needed = order.len();
            order.extend((1..close.min(ranked.len())).filter(|&index| Some(index) != kept));
            if order.len() == 1 && plies > self.least_plies {
                break;
            }
            let deeper: Vec<_> =
                order.iter().map_while(|&index| judge(&ranked[index].end, plies)).collect();
            if deeper.len() < needed {
                break;
            }
            let [before, now] = [&ranked[0], &deeper[0]].map(|it| it.worth);
            ranked.iter_mut().for_each(|it| it.worth = now - (before - it.worth));
            order.into_iter().zip(deeper).for_each(|(index, deeper)| ranked[index] = deeper);
            sort(&mut ranked);
        }
        ranked
    }
}
