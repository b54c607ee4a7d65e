//! Judging a position by the network, and by the rolls that can follow.

use std::cmp::Reverse;
use std::sync::Arc;

use parlour_game_core::PlayerId;

use super::{MAX_WAYS, Prospects, RollAndMove, Stakes, Tree, after};
use crate::model::{Forward, Network, softmax};
use crate::{Budget, Meter};

/// Added to the logit of a way of winning that is no longer possible.
const RULED_OUT: f32 = -30.0;

/// A network at work on one thread.
pub struct Lookahead<G> {
    forward: Forward,
    planes: Vec<u128>,
    ends: Vec<G>,
    evaluations: u64,
}

impl<G: RollAndMove> Lookahead<G> {
    /// Prepares to run `network`.
    pub fn new(network: Arc<Network>) -> Self {
        const { assert!(!G::WINS.is_empty() && G::WINS.len() <= MAX_WAYS) };
        let planes = vec![0; G::PLANES];
        Self { forward: Forward::new(network), planes, ends: Vec::new(), evaluations: 0 }
    }

    /// How many positions the network has judged since this was last asked.
    pub fn take_evaluations(&mut self) -> u64 {
        std::mem::take(&mut self.evaluations)
    }

    /// `position`, in which chance acts or the game is over, with every roll for the next `plies`. Each
    /// player plays for the `stakes`. There is no tree if `meter` runs out first, but with no plies
    /// there always is.
    pub fn tree(
        &mut self,
        position: &G,
        plies: u32,
        stakes: &Stakes,
        meter: &Meter,
    ) -> Option<Tree> {
        if plies == 0 || position.outcome().is_some() {
            return Some(self.leaf(position));
        }
        let rolls = likeliest_first(position);
        let total: u32 = rolls.iter().map(|&roll| position.chance_weight(roll)).sum();
        let branch = |roll| {
            let chance = position.chance_weight(roll) as f32 / total as f32;
            Some((chance, self.branch(position, roll, plies, stakes, meter)?))
        };
        rolls.into_iter().map(branch).collect::<Option<_>>().map(Tree::Rolls)
    }

    /// Takes the branch of `position`'s `tree` at `index` to `plies`, or a tree without branches as a whole.
    /// It fails, and changes nothing, if `meter` runs out first.
    pub(super) fn deepen(
        &mut self,
        position: &G,
        tree: &mut Tree,
        index: usize,
        plies: u32,
        stakes: &Stakes,
        meter: &Meter,
    ) -> Option<()> {
        match tree {
            Tree::Leaf(_) => *tree = self.tree(position, plies, stakes, meter)?,
            Tree::Rolls(branches) if index < branches.len() => {
                let roll = likeliest_first(position)[index];
                branches[index].1 = self.branch(position, roll, plies, stakes, meter)?;
            }
            _ => {}
        }
        Some(())
    }

    /// What follows `roll`, which is the first of the `plies`.
    fn branch(
        &mut self,
        position: &G,
        roll: G::Move,
        plies: u32,
        stakes: &Stakes,
        meter: &Meter,
    ) -> Option<Tree> {
        if meter.is_spent(self.evaluations) {
            return None;
        }
        let (end, prospects) = self.best_turn(&after(position, roll), stakes);
        match plies == 1 && end.outcome().is_none() {
            true => Some(Tree::Leaf(prospects)),
            false => self.tree(&end, plies - 1, stakes, meter),
        }
    }

    /// The tree of no plies.
    pub fn leaf(&mut self, position: &G) -> Tree {
        let prospects = self.evaluate(position);
        if position.outcome().is_some() { Tree::Over(prospects) } else { Tree::Leaf(prospects) }
    }

    /// The prospects one ply ahead, however long that takes.
    pub(crate) fn expected(&mut self, position: &G, stakes: &Stakes) -> Prospects {
        let tree = self.tree(position, 1, stakes, &Budget::nodes(u64::MAX).start());
        tree.map(|tree| tree.mean()).unwrap_or_default()
    }

    /// Where the turn that the network likes best ends, and the prospects there.
    pub(crate) fn best_turn(&mut self, position: &G, stakes: &Stakes) -> (G, Prospects) {
        let Some(mover) = position.actor().player() else {
            return (position.clone(), self.evaluate(position));
        };
        let mut ends = std::mem::take(&mut self.ends);
        ends.clear();
        position.turns(&mut ends);
        let mut best = (f32::MIN, position, Prospects::default());
        for end in &ends {
            let prospects = self.evaluate(end);
            let equity = prospects.equity(mover, stakes);
            if equity > best.0 {
                best = (equity, end, prospects);
            }
        }
        let best = (best.1.clone(), best.2);
        self.ends = ends;
        best
    }

    pub(crate) fn evaluate(&mut self, position: &G) -> Prospects {
        let mut prospects = Prospects::default();
        if let Some(winner) = position.outcome().and_then(|outcome| outcome.winners().iter().next())
        {
            prospects.0[winner.index()][position.way_of_winning(winner)] = 1.0;
            return prospects;
        }
        self.evaluations += 1;
        if let Some(prospects) = position.solve() {
            return prospects;
        }
        self.planes.fill(0);
        let roller = position.encode(&mut self.planes);
        let ways = G::WINS.len();
        self.forward.run(roller.index(), &self.planes, 2 * ways);
        let mut logits = Self::bias(position, roller);
        (0..2 * ways).for_each(|output| logits[output] += self.forward.output(output));
        softmax(&mut logits[..2 * ways]);
        for (player, chances) in [roller, roller.next(2)].into_iter().zip(logits.chunks(ways)) {
            prospects.0[player.index()][..ways].copy_from_slice(chances);
        }
        prospects
    }

    /// What is added to each output: the roller's ways of winning come first, and then the other's.
    pub(crate) fn bias(position: &G, roller: PlayerId) -> [f32; 2 * MAX_WAYS] {
        let mut bias = [0.0; 2 * MAX_WAYS];
        for (player, ways) in
            [roller, roller.next(2)].into_iter().zip(bias.chunks_mut(G::WINS.len()))
        {
            ways[position.way_of_winning(player) + 1..].fill(RULED_OUT);
        }
        bias
    }
}

fn likeliest_first<G: RollAndMove>(position: &G) -> Vec<G::Move> {
    let mut rolls = position.moves();
    rolls.sort_by_key(|&roll| Reverse(position.chance_weight(roll)));
    rolls
}
