//! What a move is worth to a player, in the terms of its game.

use std::fmt;

use parlour_game_core::text::count;

/// What a search expects for one player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// Their side's share of the win, from 0 to 1.
    Chance(f32),
    /// The final score of a graded game.
    Score(f32),
}

impl Worth {
    /// The share, or the score. More is better.
    pub fn number(self) -> f32 {
        let (Self::Chance(number) | Self::Score(number)) = self;
        number
    }

    /// "chance of winning" or "expected score".
    pub fn name(self) -> &'static str {
        match self {
            Self::Chance(_) => "chance of winning",
            Self::Score(_) => "expected score",
        }
    }
}

/// "42%" or "30.5".
impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Chance(share) => format!("{:.0}%", share * 100.0),
            // Adding 0 turns -0 into 0.
            Self::Score(score) => ((score * 10.0).round() / 10.0 + 0.0).to_string(),
        })
    }
}

/// What a search has proven for one player, if everyone plays their best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Certainty {
    /// They win within this number of moves, everyone's counted.
    Win(u32),
    /// They lose within this number.
    Loss(u32),
    /// They draw, or share the win with an opponent.
    Draw,
    /// A graded game ends with this score.
    Score(f32),
}

/// "a certain win within 3 moves".
impl fmt::Display for Certainty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Win(moves) => write!(f, "a certain win within {}", count(moves, "move")),
            Self::Loss(moves) => write!(f, "a certain loss within {}", count(moves, "move")),
            Self::Draw => f.write_str("a certain draw"),
            Self::Score(score) => write!(f, "a certain score of {}", Worth::Score(score)),
        }
    }
}
