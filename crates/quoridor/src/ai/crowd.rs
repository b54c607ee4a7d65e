//! Judging a game of three or four, for a search in which everyone plays for their own win.
//! The numbers were tuned in matches against `classic` and the middle levels.

use arrayvec::ArrayVec;
use parlour_game_ai::graph::{Candidates, Evaluator, GraphSearch, Tuning};
use parlour_game_ai::network::softmax;
use parlour_game_core::PlayerId;
use parlour_game_core::simd::vectorized;

use super::codes::code;
use super::outlook::Outlook;
use crate::rules::Fences;
use crate::{Move, Quoridor};

/// The steps that a fence in hand is worth, and what the last one is worth besides.
const FENCE: f32 = 0.55;
const LAST_FENCE: f32 = 0.3;

/// The part of a player's worst possible detour that counts as already taken.
const THREAT: f32 = 0.4;

/// The log-odds that a step is worth however many fences are in hand, and the most that is
/// added as they run out.
const CERTAINTY: (f32, f32) = (0.2, 1.5);

/// How promising each kind of move is, beside a step along a shortest way.
mod score {
    pub(super) const OTHER_STEP: f32 = -5.0;
    pub(super) const GUARDING_FENCE: f32 = -2.3;
    pub(super) const HINDERING_FENCE: f32 = -4.5;
    /// Added to that for each step that the fence gains on the likeliest winners.
    pub(super) const STEP_GAINED: f32 = 1.8;
    pub(super) const OTHER_FENCE: f32 = -9.0;
}

#[derive(Clone)]
pub(super) struct Crowd;

pub(super) fn search<const N: usize>() -> GraphSearch<Quoridor, Crowd, N> {
    let mut tuning = Tuning::default();
    tuning.fpu_reduction = 0.2;
    GraphSearch::new(Crowd, tuning)
}

impl<const N: usize> Evaluator<Quoridor, N> for Crowd {
    fn evaluate(&mut self, game: &Quoridor, candidates: &mut Candidates) -> [f32; N] {
        vectorized(
            #[inline(always)]
            || {
                let mut outlooks: ArrayVec<Outlook, N> = ArrayVec::new();
                let free = game.slots_in_play();
                for player in game.players() {
                    outlooks.push(Outlook::of(game, player, free));
                }
                let chances = chances(game, &outlooks);
                add_moves(game, &outlooks, &chances, candidates);
                chances
            },
        )
    }
}

#[inline(always)]
fn chances<const N: usize>(game: &Quoridor, outlooks: &[Outlook]) -> [f32; N] {
    let in_hand: u8 = game.fences_left.values().iter().sum();
    let certainty = CERTAINTY.0 + CERTAINTY.1 / (1.0 + f32::from(in_hand));
    let mut chances = std::array::from_fn(|seat| {
        let wait = (seat + N - game.mover.index()) % N;
        let time = f32::from(outlooks[seat].ways.distance) + wait as f32 / N as f32;
        let fences = f32::from(game.fences_left(PlayerId::new(seat)));
        let threat = f32::from(outlooks[seat].worst_detour().min(8));
        certainty * (FENCE * fences + LAST_FENCE * fences.min(1.0) - time - THREAT * threat)
    });
    softmax(&mut chances);
    chances
}

#[inline(always)]
fn add_moves(game: &Quoridor, outlooks: &[Outlook], chances: &[f32], candidates: &mut Candidates) {
    let mover = game.mover.index();
    let own = &outlooks[game.mover.index()];
    let landings = game.pawn_moves();
    for landing in landings {
        let score = if own.ways.squares.contains(landing) { 0.0 } else { score::OTHER_STEP };
        candidates.push(code(Move::Pawn(landing)), score);
    }
    let all =
        |set: fn(&Outlook) -> Fences| outlooks.iter().map(set).fold(Fences::EMPTY, |a, b| a | b);
    let legal = game.fitting_fences() - all(|outlook| outlook.forbidden);
    let hindering = legal & all(|outlook| outlook.hindering);
    let guarding =
        legal & own.worst.map_or(Fences::EMPTY, |(_, fence)| Fences::of(fence).clashes());
    for fence in hindering {
        let gain = outlooks.iter().zip(chances).enumerate().map(|(seat, (outlook, chance))| {
            let weight =
                if seat == mover { -1.0 } else { chance / (1.0 - chances[mover]).max(0.01) };
            weight * f32::from(outlook.detour(fence).min(6))
        });
        let score = score::HINDERING_FENCE + score::STEP_GAINED * gain.sum::<f32>();
        candidates.push(code(Move::Fence(fence)), score);
    }
    for (fences, score) in [
        (guarding - hindering, score::GUARDING_FENCE),
        (legal - guarding - hindering, score::OTHER_FENCE),
    ] {
        fences.for_each(|fence| candidates.push(code(Move::Fence(fence)), score));
    }
    if landings.is_empty() && legal.is_empty() {
        candidates.push(code(Move::Pass), 0.0);
    }
}
