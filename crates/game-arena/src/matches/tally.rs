//! Which games of a match are finished, and which to play next.

use std::collections::{BTreeMap, HashSet};
use std::iter::Peekable;

use super::{Match, Played, Sums};
use crate::SprtReport;

type Numbers = Box<dyn Iterator<Item = usize> + Send>;

/// Games count in their order, and not as they finish: that would favour short games in a test, and
/// make the result depend on the number of jobs.
pub(super) struct Tally<'a> {
    plan: &'a Match,
    to_play: Numbers,
    to_count: Peekable<Numbers>,
    /// The finished games that wait for an earlier one.
    waiting: BTreeMap<usize, Played>,
    sums: Sums,
    sprt: Option<SprtReport>,
    /// The identities of the pairs that the test has seen.
    tested: HashSet<u64>,
}

impl<'a> Tally<'a> {
    pub(super) fn new(plan: &'a Match) -> Self {
        Self {
            plan,
            to_play: Box::new(plan.game_numbers()),
            to_count: (Box::new(plan.game_numbers()) as Numbers).peekable(),
            waiting: BTreeMap::new(),
            sums: Sums::new(plan.entrants.len()),
            sprt: plan.sprt.map(|sprt| sprt.judge([0; 5])),
            tested: HashSet::new(),
        }
    }

    pub(super) fn finished(&self) -> usize {
        self.sums.games() + self.waiting.len()
    }

    pub(super) fn next_to_play(&mut self) -> Option<usize> {
        let first = self.to_count.peek().copied().filter(|_| !self.is_decided())?;
        self.to_play.find(|number| *number >= first && !self.waiting.contains_key(number))
    }

    /// A game that is not in the plan, or comes after the test is decided, is left out.
    pub(super) fn add(&mut self, game: Played) {
        let is_planned = game.index < self.plan.games
            && self.plan.shard.holds(game.index / self.plan.entrants.len());
        if is_planned && !self.is_decided() {
            self.waiting.insert(game.index, game);
        }
        while !self.is_decided()
            && let Some(game) = self.to_count.peek().and_then(|number| self.waiting.remove(number))
        {
            self.to_count.next();
            self.count(&game);
        }
    }

    fn count(&mut self, game: &Played) {
        // A pair that only repeats an earlier one is no new evidence.
        if let Some((identity, half_points)) = self.sums.add(game)
            && let Some(SprtReport { test, mut pairs, .. }) = self.sprt
            && self.tested.insert(identity)
        {
            pairs[half_points] += 1;
            self.sprt = Some(test.judge(pairs));
        }
    }

    /// Hands out no more games.
    pub(super) fn abandon(&mut self) {
        self.to_play = Box::new(std::iter::empty());
    }

    /// The games that still wait for a missing one count too.
    pub(super) fn counted(mut self) -> (Sums, Option<SprtReport>) {
        while !self.is_decided()
            && let Some((_, game)) = self.waiting.pop_first()
        {
            self.count(&game);
        }
        (self.sums, self.sprt)
    }

    fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.verdict.is_some())
    }
}
