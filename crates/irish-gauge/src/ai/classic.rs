//! `classic`: play whatever the rule of thumb ranks first.

use parlour_game_host::prelude::*;

use super::ranking::{Breadth, Ranked, rank};
use crate::{IrishGauge, Move};

#[derive(Clone, Copy)]
pub(super) struct Classic {
    /// The most by which it misjudges a move, in pounds.
    pub(super) error: f32,
}

impl Classic {
    /// It errs just enough to break ties.
    pub(super) const CAREFUL: Self = Self { error: 0.01 };

    /// The move of `ranked` that seems best.
    pub(super) fn favourite(self, ranked: &Ranked, rng: &mut Rng) -> Option<Move> {
        let judged = ranked.iter().map(|&(mv, gain)| {
            // Even a beginner uses the points of a turn.
            let error = if mv == Move::Done { 0.0 } else { self.error };
            (mv, gain + error * (rng.fraction() * 2.0 - 1.0))
        });
        judged.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(mv, _)| mv)
    }
}

impl Agent<IrishGauge> for Classic {
    fn choose(&mut self, turn: &Turn<'_, IrishGauge>, rng: &mut Rng) -> Choice<Move> {
        let breadth = if self.error > 1.0 { Breadth::Alternatives } else { Breadth::Best };
        let mut ranked = rank(turn.seen.position(), breadth);
        ranked.retain(|(mv, _)| turn.moves.contains(mv));
        Choice::new(self.favourite(&ranked, rng).unwrap_or(turn.moves[0]))
    }
}
