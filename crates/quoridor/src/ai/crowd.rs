//! Judging a game of three or four, for a search in which everyone plays for their own win.

use arrayvec::ArrayVec;
use parlour_game_ai::graph::{Candidates, Evaluator, GraphSearch, Tuning};
use parlour_game_ai::network::softmax;
use parlour_game_core::PlayerId;
use parlour_game_core::simd::vectorized;

use super::codes::code;
use super::outlook::Outlook;
use crate::rules::Fences;
use crate::{Move, Quoridor};

pub(super) fn tune(n: usize, usual: f32) -> f32 {
    static X: std::sync::LazyLock<Vec<Option<f32>>> = std::sync::LazyLock::new(|| {
        (0..32).map(|n| std::env::var(format!("X{n}")).ok().map(|v| v.parse().unwrap())).collect()
    });
    X[n].unwrap_or(usual)
}

#[derive(Clone)]
pub(super) struct Crowd;

pub(super) fn search<const N: usize>() -> GraphSearch<Quoridor, Crowd, N> {
    let mut tuning = Tuning::default();
    tuning.exploration = tune(0, 1.0);
    tuning.doubt = tune(1, 0.1);
    GraphSearch::new(Crowd, tuning)
}

impl<const N: usize> Evaluator<Quoridor, N> for Crowd {
    fn evaluate(&mut self, game: &Quoridor, candidates: &mut Candidates) -> [f32; N] {
        vectorized(
            #[inline(always)]
            || {
                let are_any_left = game.fences_left.values().iter().any(|&fences| fences > 0);
                let free = if are_any_left { game.board.free_slots() } else { Fences::EMPTY };
                let mut outlooks: ArrayVec<Outlook, N> = ArrayVec::new();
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
    // The more fences there are to spoil it, the less a lead means.
    let certainty = tune(2, 0.25) + tune(3, 1.5) / (1.0 + f32::from(in_hand) * tune(4, 0.5));
    let mut chances = std::array::from_fn(|seat| {
        let wait = (seat + N - game.mover.index()) % N;
        let time = f32::from(outlooks[seat].ways.distance) + wait as f32 / N as f32;
        let fences = f32::from(game.fences_left(PlayerId::new(seat)));
        let threat = f32::from(outlooks[seat].worst_detour().min(8));
        certainty
            * (tune(5, 1.0) * fences + tune(12, 0.5) * fences.min(1.0)
                - time
                - tune(11, 0.2) * threat)
    });
    softmax(&mut chances);
    chances
}

#[inline(always)]
fn add_moves(game: &Quoridor, outlooks: &[Outlook], chances: &[f32], candidates: &mut Candidates) {
    let (mover, own) = (game.mover.index(), &outlooks[game.mover.index()]);
    let landings = game.pawn_moves();
    for landing in landings {
        let score = if own.ways.squares.contains(landing) { 0.0 } else { -tune(6, 3.0) };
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
        candidates.push(code(Move::Fence(fence)), tune(7, 1.0) * gain.sum::<f32>() - tune(8, 4.0));
    }
    for (fences, score) in
        [(guarding - hindering, -tune(9, 4.0)), (legal - guarding - hindering, -tune(10, 8.0))]
    {
        fences.for_each(|fence| candidates.push(code(Move::Fence(fence)), score));
    }
    if landings.is_empty() && legal.is_empty() {
        candidates.push(code(Move::Pass), 0.0);
    }
}
