//! CFR+ over a tree of bids, for all of a player's hands at once.

use std::ops;

use parlour_game_host::prelude::*;

use super::hands::{Matches, Range};
use super::tree::{Challenge, Kind, Tree};
use crate::rules::{MAX_DICE_IN_PLAY, MAX_PLAYERS};
use crate::{LiarsDice, Move};

/// The chance of winning grows as the number of dice to this power.
const DICE_POWER: f32 = 1.3;

/// A branch that no hand takes more often than this is skipped.
const NEGLIGIBLE: f32 = 1e-8;

/// A move that is made less often than this is left over from the first iterations.
const RARE: f32 = 0.01;

/// Each seat's range. A player who is out holds no dice for certain.
type Ranges<'a> = [&'a Range; MAX_PLAYERS];

/// The seats beyond the table repeat the others, and are never read.
pub(super) fn by_seat(ranges: &[Range]) -> Ranges<'_> {
    std::array::from_fn(|seat| &ranges[seat % ranges.len()])
}

pub(super) struct Solver {
    pub(super) tree: Tree,
    ranges: Vec<Range>,
    still_in: PlayerSet,
    /// For each loser of the round, everyone's chance of winning the game.
    payoffs: Vec<PerPlayer<f32>>,
    /// Their mean, for a round that anyone is as likely to lose.
    even: PerPlayer<f32>,
    /// For each node and each hand of whoever moved there, the regret of not doing so.
    regrets: Vec<Vec<f32>>,
    /// Likewise, the chance of that move in this iteration.
    current: Vec<Vec<f32>>,
    /// Likewise, the weight of that move in the average strategy.
    sums: Vec<Vec<f32>>,
    pub(super) iterations: u32,
    /// The hands that have been looked at, over all nodes and iterations.
    pub(super) visits: u64,
}

impl Solver {
    pub(super) fn new(game: &LiarsDice, tree: Tree, ranges: Vec<Range>) -> Self {
        let mut regrets = vec![Vec::new(); tree.nodes.len()];
        let mut current = regrets.clone();
        for node in &tree.nodes {
            if let Kind::Decision { mover, children } = &node.kind {
                let hands = ranges[mover.index()].hands.count();
                regrets[children.clone()].fill(vec![0.0; hands]);
                current[children.clone()].fill(vec![1.0 / children.len() as f32; hands]);
            }
        }
        let still_in = game.still_in();
        let payoffs: Vec<_> = game.cups.players().map(|loser| chances_after(game, loser)).collect();
        let total =
            |player| still_in.iter().map(|loser| payoffs[loser.index()][player]).sum::<f32>();
        Self {
            even: PerPlayer::from_fn(ranges.len(), |player| total(player) / still_in.len() as f32),
            tree,
            ranges,
            still_in,
            payoffs,
            sums: regrets.clone(),
            regrets,
            current,
            iterations: 0,
            visits: 0,
        }
    }

    /// Improves each player's strategy in turn.
    pub(super) fn iterate(&mut self) {
        self.iterations += 1;
        let ranges = self.ranges.clone();
        let ranges = by_seat(&ranges);
        for player in self.still_in.iter() {
            self.improve(0, player, ranges);
        }
    }

    /// Updates `me`'s regrets from `node` on, and gives the counterfactual value of each hand there.
    fn improve(&mut self, node: usize, me: PlayerId, ranges: Ranges<'_>) -> Vec<f32> {
        let children = self.tree.children(node);
        let Kind::Decision { mover, .. } = self.tree.nodes[node].kind else { return Vec::new() };
        let hands = ranges[me.index()].hands;
        self.visits += (hands.count() * children.len()) as u64;
        if mover == me {
            return self.improve_own(children, me, ranges);
        }
        let mut values = vec![0.0; hands.count()];
        // Most moves end the tree. Those are summed for each face, and spread over the hands once.
        let mut ends = [None::<Matches>; 6];
        for child in children {
            let chances = &self.current[child];
            if let Kind::End(challenge) = self.tree.nodes[child].kind {
                let face = challenge.bid.face;
                let moved = ranges[mover.index()].matches_after(face, chances);
                let held = |it| {
                    if it == mover { &moved } else { ranges[PlayerId::index(it)].matches(face) }
                };
                let worths = self.settle(challenge, me, held, me);
                add(ends[usize::from(face - 1)].get_or_insert_default(), worths.into_iter());
                continue;
            }
            let range = ranges[mover.index()].after(chances.iter().copied());
            if is_reached(&range) {
                let mut ranges = ranges;
                ranges[mover.index()] = &range;
                add(&mut values, self.improve(child, me, ranges).into_iter());
            }
        }
        for (face, worths) in (1..).zip(&ends) {
            worths.inspect(|worths| add(&mut values, hands.spread(face, worths)));
        }
        values
    }

    /// The same where `me` chooses among the `children`.
    fn improve_own(
        &mut self,
        children: ops::Range<usize>,
        me: PlayerId,
        ranges: Ranges<'_>,
    ) -> Vec<f32> {
        let own = ranges[me.index()];
        let count = own.hands.count();
        let mut found = Vec::with_capacity(children.len() * count);
        for child in children.clone() {
            if let Kind::End(challenge) = self.tree.nodes[child].kind {
                let face = challenge.bid.face;
                let held = |it: PlayerId| ranges[it.index()].matches(face);
                let worths = self.settle(challenge, me, held, me);
                found.extend(own.hands.spread(face, &worths));
            } else {
                let range = own.after(self.current[child].iter().copied());
                let mut ranges = ranges;
                ranges[me.index()] = &range;
                found.extend(self.improve(child, me, ranges));
            }
        }
        let mut values = vec![0.0; count];
        for (after, chances) in found.chunks(count).zip(&self.current[children.clone()]) {
            add(&mut values, after.iter().zip(chances).map(|(value, chance)| value * chance));
        }
        // Discounted CFR: the regrets of the first, blind iterations soon fade.
        let age = self.iterations as f32;
        let kept = 1.0 - 1.0 / (age * age.sqrt() + 1.0);
        for (regrets, after) in self.regrets[children.clone()].iter_mut().zip(found.chunks(count)) {
            for ((regret, after), before) in regrets.iter_mut().zip(after).zip(&values) {
                *regret = (*regret + after - before).max(0.0) * kept;
            }
        }
        share_out(&self.regrets[children.clone()], &mut self.current[children.clone()]);
        // Later iterations are nearer to the equilibrium. A hand that never gets here still needs a plan.
        for (sums, chances) in self.sums[children.clone()].iter_mut().zip(&self.current[children]) {
            let reaches = own.weights().iter().map(|reach| age * age * (reach + 1e-9));
            add(sums, reaches.zip(chances).map(|(reach, chance)| reach * chance));
        }
        values
    }

    /// For each number of `me`'s dice that match the bid, what the `challenge` is worth `to` a player,
    /// weighted by the matching dice that the others have `held`.
    fn settle<'a>(
        &self,
        Challenge { bid, bidder, caller, chance }: Challenge,
        me: PlayerId,
        held: impl Fn(PlayerId) -> &'a Matches,
        to: PlayerId,
    ) -> Matches {
        // The weight of the others holding at least each count.
        let mut at_least = [0.0; MAX_DICE_IN_PLAY + 1];
        let mut others = self.still_in.without(me).iter().map(held);
        let mut all = 0.0;
        for (count, weight) in others.next().copied().unwrap_or_default().iter().enumerate().rev() {
            all += weight;
            at_least[count] = all;
        }
        let wanted = usize::from(bid.count);
        for matches in others {
            for count in (0..=wanted).rev() {
                let with = |(held, it): (usize, &f32)| it * at_least[count.saturating_sub(held)];
                at_least[count] = matches.iter().enumerate().map(with).sum();
            }
        }
        let [if_true, if_false] = [caller, bidder].map(|loser| self.payoffs[loser.index()][to]);
        let least = at_least[0] * (chance * if_false + (1.0 - chance) * self.even[to]);
        let mut worths = [least; _];
        for (held, worth) in worths.iter_mut().enumerate() {
            *worth += chance * (if_true - if_false) * at_least[wanted.saturating_sub(held)];
        }
        worths
    }

    /// Each move from `node`, with the chance that each hand makes it.
    pub(super) fn strategy(&self, node: usize) -> impl Iterator<Item = (Move, Vec<f32>)> {
        let children = self.tree.children(node);
        let moves = self.tree.nodes[children.clone()].iter().map(|child| child.mv);
        let mut strategy = shares(&self.sums[children]);
        strategy.iter_mut().flatten().filter(|chance| **chance < RARE).for_each(|it| *it = 0.0);
        moves.zip(shares(&strategy))
    }

    /// Everyone's chance of winning the game from `node`, if they hold the `ranges` and play as solved.
    pub(super) fn payoffs(&self, node: usize, ranges: Ranges<'_>) -> PerPlayer<f32> {
        match &self.tree.nodes[node].kind {
            Kind::End(challenge) => PerPlayer::from_fn(self.ranges.len(), |player| {
                let held = |it: PlayerId| ranges[it.index()].matches(challenge.bid.face);
                let values = self.settle(*challenge, challenge.caller, held, player);
                values
                    .iter()
                    .zip(held(challenge.caller))
                    .map(|(value, weight)| value * weight)
                    .sum()
            }),
            Kind::Decision { mover, children } => {
                let mut sums = PerPlayer::new(self.ranges.len(), 0.0);
                for (child, (_, chances)) in children.clone().zip(self.strategy(node)) {
                    let range = ranges[mover.index()].after(chances.into_iter());
                    if is_reached(&range) {
                        let mut ranges = ranges;
                        ranges[mover.index()] = &range;
                        self.payoffs(child, ranges).iter().for_each(|(seat, it)| sums[seat] += it);
                    }
                }
                sums
            }
        }
    }
}

fn is_reached(range: &Range) -> bool {
    range.weights().iter().any(|&weight| weight > NEGLIGIBLE)
}

/// Scales each hand's `weights` of the moves to `shares` that sum to 1. Where all are 0, the moves are equal.
fn share_out(weights: &[Vec<f32>], shares: &mut [Vec<f32>]) {
    const LEAST: f32 = 1e-25;
    let mut scales = vec![LEAST * weights.len() as f32; weights[0].len()];
    weights.iter().for_each(|weights| add(&mut scales, weights.iter().copied()));
    scales.iter_mut().for_each(|total| *total = total.recip());
    for (shares, weights) in shares.iter_mut().zip(weights) {
        for ((share, weight), scale) in shares.iter_mut().zip(weights).zip(&scales) {
            let exact = (weight + LEAST) * scale;
            // A share that is all but 0 would lead to slow subnormal numbers.
            *share = if exact > 1e-9 { exact } else { 0.0 };
        }
    }
}

fn shares(weights: &[Vec<f32>]) -> Vec<Vec<f32>> {
    let mut shares = weights.to_vec();
    share_out(weights, &mut shares);
    shares
}

fn add(sums: &mut [f32], addends: impl Iterator<Item = f32>) {
    sums.iter_mut().zip(addends).for_each(|(sum, addend)| *sum += addend);
}

/// Each player's chance of winning the game once `loser` has lost this round.
pub(super) fn chances_after(game: &LiarsDice, loser: PlayerId) -> PerPlayer<f32> {
    let strengths = PerPlayer::from_fn(game.cups.count(), |player| {
        f32::from(game.cups[player].count.saturating_sub((player == loser).into())).powf(DICE_POWER)
    });
    let total: f32 = strengths.values().iter().sum();
    strengths.map(|strength| strength / total)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::hands::Hands;

    /// The wins of the best reply in `seat`, from `node` on. There is a game for each die that the
    /// solved player may hold, with its weight. The rules say who wins.
    fn best_reply(solver: &Solver, node: usize, seat: PlayerId, games: &[(LiarsDice, f32)]) -> f32 {
        let Some(mover) = games[0].0.actor().player() else {
            return games
                .iter()
                .map(|(it, weight)| it.outcome().unwrap().payoffs()[seat] * weight)
                .sum();
        };
        assert_eq!(solver.tree.children(node).len(), games[0].0.moves().len());
        let wins =
            solver.tree.children(node).zip(solver.strategy(node)).map(|(child, (mv, chances))| {
                let mut after = games.to_vec();
                for (game, weight) in &mut after {
                    if mover != seat {
                        *weight *= chances[Hands::of(1, false).index(&game.cups[mover])];
                    }
                    game.apply(mv);
                }
                best_reply(solver, child, seat, &after)
            });
        if mover == seat { wins.fold(0.0, f32::max) } else { wins.sum() }
    }

    #[test]
    fn with_one_die_each_no_reply_wins_much_more_than_half() {
        let setup = Setup::of::<LiarsDice>(2, &[("dice", "1"), ("wild", "off")]).unwrap();
        let rolled = |dice: [u8; 2]| {
            let mut game = LiarsDice::start(&setup);
            dice.into_iter().for_each(|face| game.apply(Move::Roll(face)));
            game
        };
        let game = rolled([1, 1]);
        let ranges = vec![Range::rolled(Hands::of(1, false)); 2];
        let mut solver = Solver::new(&game, Tree::new(&game, None), ranges);
        let wins = |solver: &Solver| {
            let mut wins = 0.0;
            for (seat, own) in PlayerId::all(2).flat_map(|seat| (1..=6).map(move |own| (seat, own)))
            {
                let dice =
                    |other| if seat == PlayerId::FIRST { [own, other] } else { [other, own] };
                let games: Vec<_> =
                    (1..=6).map(|other| (rolled(dice(other)), 1.0 / 72.0)).collect();
                wins += best_reply(solver, 0, seat, &games);
            }
            wins
        };
        assert!(wins(&solver) > 0.8, "random play is easy to beat");
        (0..crate::ai::round::ENOUGH_ITERATIONS).for_each(|_| solver.iterate());
        let wins = wins(&solver);
        println!("the best reply wins {:.2}%", 100.0 * wins);
        assert!((0.4999..0.505).contains(&wins), "{wins}");
    }
}
