//! A move's value as the protocol says it.

use std::fmt;

/// Centipawns for each tenfold rise in the odds of winning, as in Elo.
const SCALE: f32 = 400.0;

/// An estimate never claims a smaller share than this, which keeps it finite.
const LEAST_SHARE: f32 = 1e-4;

/// What follows `score` in an `info` line, from the mover's side.
///
/// ```
/// # use parlour_game_arena::protocol::Score;
/// assert_eq!(Score::of(0.75, None, 2).to_string(), "cp 191");
/// assert_eq!(Score::of(1.0, Some(3), 2).to_string(), "mate 2");
/// assert_eq!(Score::of(0.0, Some(4), 2).to_string(), "mate -2");
/// assert_eq!(Score::of(0.5, Some(0), 2).to_string(), "cp 0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// An estimate.
    Centipawns(i32),
    /// A certain win within this number of rounds of moves, or if negative a certain loss.
    Mate(i32),
}

impl Score {
    /// The score for `share` of the win, which may be [proven](parlour_game_ai::Choice::proven_within).
    pub fn of(share: f32, proven_within: Option<u32>, players: usize) -> Self {
        let rounds = |moves: u32| moves.div_ceil(players.max(1) as u32).clamp(1, 1 << 30) as i32;
        match proven_within {
            Some(moves) if share >= 1.0 => Self::Mate(rounds(moves)),
            Some(moves) if share <= 0.0 => Self::Mate(-rounds(moves)),
            _ => {
                let share = share.clamp(LEAST_SHARE, 1.0 - LEAST_SHARE);
                Self::Centipawns((SCALE * (share / (1.0 - share)).log10()).round() as i32)
            }
        }
    }

    pub(super) fn share(self) -> f32 {
        match self {
            Self::Centipawns(score) => 1.0 / (1.0 + 10f32.powf(-(score as f32) / SCALE)),
            Self::Mate(rounds) => f32::from(rounds > 0),
        }
    }

    pub(super) fn proven_within(self, players: usize) -> Option<u32> {
        let Self::Mate(rounds) = self else { return None };
        let moves = rounds.unsigned_abs().max(1).saturating_mul(players as u32);
        // Of two players, the winner makes the last move.
        Some(moves - u32::from(rounds > 0 && players == 2))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Centipawns(score) => write!(f, "cp {score}"),
            Self::Mate(rounds) => write!(f, "mate {rounds}"),
        }
    }
}
