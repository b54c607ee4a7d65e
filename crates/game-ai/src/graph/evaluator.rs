//! What a game tells the search.

use parlour_game_core::simd::vectorized;
use parlour_game_core::{Game, Outcome};

use crate::network::softmax;

/// A game whose moves fit in 16 bits, as the search keeps them.
pub trait MoveCodes: Game {
    /// The code of a legal move.
    fn code(&self, mv: Self::Move) -> u16;

    /// The legal move with this code.
    fn decode(&self, code: u16) -> Self::Move;

    /// A hash that tells positions apart, and is the same on every run.
    fn key(&self) -> u64;

    /// The number of players.
    fn seats(&self) -> usize;
}

/// What a position is worth to each of `N` seats. An empty seat has 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Value<const N: usize> {
    /// Each seat's expected share of the win.
    pub payoffs: [f32; N],
    /// If they are certain: the most moves that the game still lasts.
    pub proven_within: Option<u16>,
}

impl<const N: usize> Value<N> {
    /// An estimate, with no proof.
    pub fn estimate(payoffs: [f32; N]) -> Self {
        Self { payoffs, proven_within: None }
    }

    /// A result that best play brings about within so many `moves`.
    pub fn proven(payoffs: [f32; N], moves: u16) -> Self {
        Self { payoffs, proven_within: Some(moves) }
    }

    /// The result of a game that is over.
    pub fn of(outcome: &Outcome) -> Self {
        let payoffs = outcome.payoffs();
        Self::proven(std::array::from_fn(|seat| *payoffs.values().get(seat).unwrap_or(&0.0)), 0)
    }
}

/// Evaluates the positions of a game with up to `N` players. Each thread has a clone.
pub trait Evaluator<G: MoveCodes, const N: usize>: Clone + Send {
    /// Estimates each seat's share of the win where a player is to move, and adds the legal
    /// moves worth searching to the empty `candidates`. The same position must always get the
    /// same answer. A loss can be proven only by an evaluator that leaves no move out.
    fn evaluate(&mut self, position: &G, candidates: &mut Candidates) -> [f32; N];

    /// The result of an unfinished game, where it is cheap to prove.
    fn prove(&mut self, _position: &G) -> Option<Value<N>> {
        None
    }

    /// What a finished game is worth. An evaluator that cares for more than the win answers
    /// with an estimate.
    fn finish(&mut self, _position: &G, outcome: &Outcome) -> Value<N> {
        Value::of(outcome)
    }

    /// The mover's only move, where that is cheap to tell. It spares an evaluation.
    fn forced(&mut self, _position: &G) -> Option<G::Move> {
        None
    }
}

/// The parameters of PUCT.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// The constant c of PUCT. More of it searches wider, and less of it deeper.
    pub exploration: f32,
    /// First-play urgency: how much worse than its position an untried move is taken to be.
    pub fpu_reduction: f32,
    /// The policy temperature. Above 1 it evens out the candidates' scores, so that unlikely moves
    /// are tried sooner.
    pub temperature: f32,
    /// Each move draws an estimate this much toward an even game, so a win is not put off.
    pub discount: f32,
    /// Whether exploration and FPU reduction shrink as the mover's chance nears 0 or 1, where moves
    /// differ less.
    pub scales_with_spread: bool,
    /// Whether to save the time in which no move could overtake the best move.
    pub stops_early: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            exploration: 0.6,
            fpu_reduction: 0.03,
            temperature: 1.2,
            discount: 0.001,
            scales_with_spread: false,
            stops_early: false,
        }
    }
}

impl Tuning {
    /// For a game of three or more with a [`ScoreUtility`](super::ScoreUtility), where moves differ far
    /// less than in a game for two.
    pub fn for_many_players() -> Self {
        Self {
            exploration: 0.2,
            fpu_reduction: 0.02,
            temperature: 1.1,
            discount: 0.0,
            scales_with_spread: true,
            stops_early: true,
        }
    }
}

/// The legal moves of a position with their scores. The scores are logits.
#[derive(Clone, Debug, Default)]
pub struct Candidates {
    codes: Vec<u16>,
    scores: Vec<f32>,
    /// A prior in the high half and an index in the low, so that they sort as numbers.
    ranks: Vec<u64>,
}

impl Candidates {
    /// Adds the move with this `code`.
    pub fn push(&mut self, code: u16, score: f32) {
        self.codes.push(code);
        self.scores.push(score);
    }

    pub(crate) fn extend(&mut self, codes: &[u16], scores: impl Iterator<Item = f32>) {
        self.codes.extend_from_slice(codes);
        self.scores.extend(scores);
    }

    /// Each move's code with its score.
    pub fn iter(&self) -> impl Iterator<Item = (u16, f32)> {
        self.codes.iter().copied().zip(self.scores.iter().copied())
    }

    /// Makes it empty.
    pub fn clear(&mut self) {
        self.codes.clear();
        self.scores.clear();
    }

    /// Turns the scores into priors, and gives the `count` likeliest moves in order.
    pub(super) fn top_moves(
        &mut self,
        count: usize,
        temperature: f32,
    ) -> impl ExactSizeIterator<Item = (u16, f32)> {
        let Self { codes, scores, ranks } = self;
        vectorized(
            #[inline(always)]
            || {
                let sharpness = 1.0 / temperature;
                scores.iter_mut().for_each(|score| *score *= sharpness);
                softmax(scores);
                ranks.clear();
                let rank = |(index, chance): (usize, &f32)| {
                    u64::from(chance.to_bits()) << 16 | index as u64
                };
                ranks.extend(scores.iter().enumerate().map(rank));
                sort_highest(ranks, count);
            },
        );
        let indices = ranks.iter().take(count).map(|&rank| usize::from(rank as u16));
        indices.map(|index| (codes[index], scores[index]))
    }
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
