//! Following a round: what its bids say of each cup, and how to go on from there.
//!
//! A tree that is whole is solved once, and serves to the end of the round. Any other is solved
//! anew for each bid.

use parlour_game_host::prelude::*;

use super::hands::{Hands, Range};
use super::solver::{Solver, by_seat};
use super::tree::Tree;
use crate::{Bid, LiarsDice, Move};

/// More iterations than this change nothing, so the rest of the time is not used.
pub(super) const ENOUGH_ITERATIONS: u32 = 300;

/// A unit of work looks at this many hands, which takes some ten microseconds.
const VISITS_PER_NODE: u64 = 2000;

/// How often another player is taken to make a bid that the solution would not.
const TREMBLE: f32 = 0.01;

/// The same for its own bids, which only a lapse takes off the solution. More would blur its later bluffs.
const OWN_TREMBLE: f32 = 1e-4;

/// Each die of its face makes such a bid this many times as likely.
const TELL: f32 = 1.7;

/// A move that the mover could make.
pub(super) struct Prospect {
    pub(super) mv: Move,
    /// How often the solution makes it with the mover's dice.
    pub(super) chance: f32,
    /// Everyone's chance of winning the game after it, going by those dice.
    pub(super) payoffs: PerPlayer<f32>,
}

pub(super) struct Round {
    /// The last position that it has followed.
    pub(super) game: LiarsDice,
    /// What everyone can tell of each cup.
    ranges: Vec<Range>,
    /// A solution, with the node of the last position.
    solved: Option<(Solver, usize)>,
    /// The work done so far.
    pub(super) nodes: u64,
}

impl Round {
    /// Knows nothing of the bids before `game`.
    pub(super) fn new(game: LiarsDice) -> Self {
        let cups = game.cups.values().iter();
        let ranges = cups.map(|cup| Range::rolled(Hands::of(cup.count, game.is_wild))).collect();
        Self { game, ranges, solved: None, nodes: 0 }
    }

    /// Solves the last position within `budget`, with the `wanted` move among those considered.
    fn solve(&mut self, wanted: Option<Move>, budget: &Budget) -> (Solver, usize) {
        let meter = budget.start();
        let game = self.game;
        let has_it = |(solver, node): &(Solver, usize)| {
            wanted.is_none_or(|mv| solver.tree.child(*node, mv).is_some())
        };
        let (mut solver, node) = self.solved.take().filter(has_it).unwrap_or_else(|| {
            (Solver::new(&game, Tree::new(&game, wanted), self.ranges.clone()), 0)
        });
        let before = solver.visits;
        let work = |solver: &Solver| (solver.visits - before) / VISITS_PER_NODE;
        while solver.iterations == 0
            || solver.iterations < ENOUGH_ITERATIONS && !meter.is_spent(work(&solver))
        {
            solver.iterate();
        }
        self.nodes += work(&solver);
        (solver, node)
    }

    /// Whether `bid` can be [observed](Self::observe) without any work.
    pub(super) fn expects(&self, bid: Bid) -> bool {
        let solved = self.solved.as_ref();
        solved.is_some_and(|(solver, node)| solver.tree.child(*node, Move::Bid(bid)).is_some())
    }

    /// Goes on to the position after `bid`, and learns from it for `me` by Bayes' rule.
    pub(super) fn observe(&mut self, bid: Bid, me: PlayerId, budget: &Budget) {
        let (game, mv) = (self.game, Move::Bid(bid));
        let (solver, node) = self.solve(Some(mv), budget);
        let bidder = game.actor().player().unwrap_or_default();
        let tremble = if bidder == me { OWN_TREMBLE } else { TREMBLE };
        let range = &mut self.ranges[bidder.index()];
        let chances = solver.strategy(node).filter(|it| it.0 == mv).flat_map(|(_, it)| it);
        let tells = range.hands.matching(bid.face).iter().map(|&held| TELL.powi(held.into()));
        *range = range.after(chances.zip(tells).map(|(it, tell)| it + tremble * tell)).normalized();
        self.game = game.after(bid);
        let child = solver.tree.child(node, mv).filter(|_| solver.tree.is_whole);
        self.solved = child.map(|child| (solver, child));
    }

    /// The moves worth considering for the mover, whose dice are seen. The `wanted` one is among them.
    pub(super) fn prospects(&mut self, wanted: Option<Move>, budget: &Budget) -> Vec<Prospect> {
        let game = self.game;
        let me = game.actor().player().unwrap_or_default();
        let (solver, node) = self.solve(wanted, budget);
        let hands = self.ranges[me.index()].hands;
        let hand = hands.index(&game.cups[me]);
        let mine = Range::known(hands, hand);
        let mut ranges = by_seat(&self.ranges);
        ranges[me.index()] = &mine;
        let prospect = |(child, (mv, chances)): (usize, (Move, Vec<f32>))| {
            let payoffs = solver.payoffs(child, ranges);
            let total: f32 = payoffs.values().iter().sum();
            Prospect { mv, chance: chances[hand], payoffs: payoffs.map(|it| it / total) }
        };
        let prospects =
            solver.tree.children(node).zip(solver.strategy(node)).map(prospect).collect();
        self.solved = Some((solver, node));
        prospects
    }
}
