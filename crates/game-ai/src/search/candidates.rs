//! The moves that an evaluator offers the search.

use parlour_game_core::simd::vectorized;
use parlour_game_core::{Game, Rng};

use crate::model::softmax;

/// Legal moves with their scores. The scores are logits: a point more is e times the prior.
#[derive(Clone, Debug)]
pub struct Candidates<M> {
    pub(crate) moves: Vec<M>,
    pub(crate) scores: Vec<f32>,
    /// A prior in the high half and an index in the low, so that they sort as numbers.
    ranks: Vec<u64>,
}

impl<M> Default for Candidates<M> {
    fn default() -> Self {
        Self { moves: Vec::new(), scores: Vec::new(), ranks: Vec::new() }
    }
}

impl<M: Copy> Candidates<M> {
    /// Adds a move.
    pub fn push(&mut self, mv: M, score: f32) {
        self.moves.push(mv);
        self.scores.push(score);
    }

    /// Each move with its score.
    pub fn iter(&self) -> impl Iterator<Item = (M, f32)> {
        self.moves.iter().copied().zip(self.scores.iter().copied())
    }

    /// Makes it empty.
    pub fn clear(&mut self) {
        self.moves.clear();
        self.scores.clear();
    }

    /// If an evaluator has added none, adds all the legal moves alike.
    #[inline]
    pub(crate) fn fill_if_empty<G: Game<Move = M>>(&mut self, position: &G, rng: &mut Rng) {
        if self.moves.is_empty() {
            position.legal_moves(&mut self.moves);
            rng.shuffle(&mut self.moves);
            self.scores.resize(self.moves.len(), 0.0);
        }
    }

    /// Turns the scores into priors, and gives the `count` likeliest moves in order.
    pub(super) fn likeliest(
        &mut self,
        count: usize,
        temperature: f32,
    ) -> impl Iterator<Item = (M, f32)> + Clone {
        rank(&mut self.scores, &mut self.ranks, count, temperature);
        let indices = self.ranks.iter().take(count).map(|&rank| rank as u32 as usize);
        indices.map(|index| (self.moves[index], self.scores[index]))
    }
}

fn rank(scores: &mut [f32], ranks: &mut Vec<u64>, count: usize, temperature: f32) {
    vectorized(
        #[inline(always)]
        || {
            let sharpness = 1.0 / temperature;
            scores.iter_mut().for_each(|score| *score *= sharpness);
            softmax(scores);
            let rank =
                |(index, prior): (usize, &f32)| u64::from(prior.to_bits()) << 32 | index as u64;
            ranks.clear();
            ranks.extend(scores.iter().enumerate().map(rank));
            sort_highest(ranks, count);
        },
    );
}

/// Brings the `count` highest to the front, in order.
#[inline(always)]
fn sort_highest(ranks: &mut [u64], count: usize) {
    const FEW: usize = 5;
    if count > FEW || ranks.len() <= FEW {
        if count < ranks.len() {
            ranks.select_nth_unstable_by(count, |a, b| b.cmp(a));
        }
        let count = count.min(ranks.len());
        return ranks[..count].sort_unstable_by(|a, b| b.cmp(a));
    }
    let mut highest = [0; FEW];
    for &rank in ranks.iter() {
        if rank > highest[FEW - 1] {
            let mut carried = rank;
            for place in &mut highest {
                (*place, carried) = (carried.max(*place), carried.min(*place));
            }
        }
    }
    ranks[..FEW].copy_from_slice(&highest);
}
