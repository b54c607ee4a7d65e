//! Which games of a match are finished, and which to play next.

use std::collections::{BTreeMap, HashSet};

use super::{Match, Played};
use crate::SprtReport;

pub(super) struct Tally<'a> {
    plan: &'a Match,
    to_play: Box<dyn Iterator<Item = usize> + Send>,
    finished: BTreeMap<usize, Played>,
    sprt: Option<SprtReport>,
    /// The test takes pairs in their order, and not as they finish: that would favour short
    /// games, and make the verdict depend on the number of jobs.
    next_pair: usize,
    /// The games before this one are those that the test has seen.
    tested_to: usize,
    /// The identities of the games of those pairs.
    tested: HashSet<[u64; 2]>,
}

impl<'a> Tally<'a> {
    pub(super) fn new(plan: &'a Match, earlier: Vec<Played>) -> Self {
        let is_planned = |game: &Played| {
            game.index < plan.games && plan.shard.holds(game.index / plan.entrants.len())
        };
        let mut tally = Self {
            plan,
            to_play: Box::new(plan.game_numbers()),
            finished: earlier
                .into_iter()
                .filter(is_planned)
                .map(|game| (game.index, game))
                .collect(),
            sprt: plan.sprt.map(|sprt| sprt.judge([0; 5])),
            next_pair: plan.shard.first_round(),
            tested_to: 0,
            tested: HashSet::new(),
        };
        tally.test_new_pairs();
        tally
    }

    pub(super) fn finished(&self) -> usize {
        self.finished.len()
    }

    pub(super) fn next_to_play(&mut self) -> Option<usize> {
        if self.is_decided() {
            return None;
        }
        self.to_play.find(|number| !self.finished.contains_key(number))
    }

    pub(super) fn add(&mut self, game: Played) {
        self.finished.insert(game.index, game);
        self.test_new_pairs();
    }

    /// Hands out no more games.
    pub(super) fn abandon(&mut self) {
        self.to_play = Box::new(std::iter::empty());
    }

    /// The games in their order, up to the pair that decided the test if one did.
    pub(super) fn counted(mut self) -> (Vec<Played>, Option<SprtReport>) {
        if self.is_decided() {
            self.finished.split_off(&self.tested_to);
        }
        (self.finished.into_values().collect(), self.sprt)
    }

    fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.verdict.is_some())
    }

    /// A pair that only repeats an earlier one is no new evidence.
    fn test_new_pairs(&mut self) {
        while let Some(SprtReport { test, mut pairs, verdict: None, .. }) = self.sprt
            && let Some(first) = self.finished.get(&(2 * self.next_pair))
            && let Some(second) = self.finished.get(&(2 * self.next_pair + 1))
        {
            if self.tested.insert([first.identity, second.identity]) {
                pairs[first.half_points() + second.half_points()] += 1;
                self.sprt = Some(test.judge(pairs));
            }
            self.tested_to = 2 * self.next_pair + 2;
            self.next_pair = self.plan.shard.round_after(self.next_pair);
        }
    }
}
