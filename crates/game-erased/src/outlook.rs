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
    /// What they can expect to win, where a plain win of this game counts 1.
    Equity(f32),
}

impl Worth {
    /// The share, the score or the equity. More is better.
    pub fn number(self) -> f32 {
        let (Self::Chance(number) | Self::Score(number) | Self::Equity(number)) = self;
        number
    }

    /// "chance of winning", "expected score" or "equity".
    pub fn name(self) -> &'static str {
        match self {
            Self::Chance(_) => "chance of winning",
            Self::Score(_) => "expected score",
            Self::Equity(_) => "equity",
        }
    }
}

/// "42%", "30.5" or "+0.123".
impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Chance(share) => format!("{:.0}%", share * 100.0),
            // Adding 0 turns -0 into 0.
            Self::Score(score) => ((score * 10.0).round() / 10.0 + 0.0).to_string(),
            Self::Equity(_) => Precision::EQUITY.write(*self),
        })
    }
}

/// How finely worths that stand together are written. A difference is that of the figures as they are written.
///
/// ```
/// # use parlour_game_erased::{Precision, Worth};
/// let [best, played] = [0.054, 0.036].map(Worth::Chance);
/// let fine = Precision::of([best, played]);
/// assert_eq!([fine.write(best), fine.write(played), fine.gap(best, played)], ["5.4%", "3.6%", "1.8%"]);
/// let [best, played] = [0.546, 0.304].map(Worth::Chance);
/// assert_eq!(Precision::of([best, played]).gap(best, played), "25%");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Precision {
    decimals: u8,
}

impl Precision {
    /// Equity is always written to three places.
    pub const EQUITY: Self = Self { decimals: 3 };

    /// Just fine enough to tell the highest of `worths` from the next.
    pub fn of(worths: impl IntoIterator<Item = Worth>) -> Self {
        let mut worths = worths.into_iter().peekable();
        if matches!(worths.peek(), Some(Worth::Equity(_))) {
            return Self::EQUITY;
        }
        let mut figures: Vec<f32> = worths.map(Self::figure).collect();
        figures.sort_by(|a, b| b.total_cmp(a));
        let gap = figures.iter().map(|it| figures[0] - it).find(|&gap| gap >= 0.005);
        Self { decimals: gap.map_or(0, |gap| u8::from(gap < 2.0) + u8::from(gap < 0.1)) }
    }

    fn figure(worth: Worth) -> f32 {
        match worth {
            Worth::Chance(share) => 100.0 * share,
            Worth::Score(number) | Worth::Equity(number) => number,
        }
    }

    fn rounded(self, worth: Worth) -> f32 {
        let scale = 10f32.powi(self.decimals.into());
        (Self::figure(worth) * scale).round() / scale
    }

    fn written(self, figure: f32, like: Worth) -> String {
        let unit = if matches!(like, Worth::Chance(_)) { "%" } else { "" };
        format!("{:.*}{unit}", self.decimals.into(), figure + 0.0)
    }

    /// "42.5%", "30" or "+0.123".
    pub fn write(self, worth: Worth) -> String {
        let figure = self.rounded(worth);
        let sign = if matches!(worth, Worth::Equity(_)) && figure > 0.0 { "+" } else { "" };
        format!("{sign}{}", self.written(figure, worth))
    }

    /// By how much `better` is above `worse`.
    pub fn gap(self, better: Worth, worse: Worth) -> String {
        self.written(self.rounded(better) - self.rounded(worse), better)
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

impl Certainty {
    /// What it means that `worth` is proven, and comes within this many `moves`.
    pub fn of(worth: Worth, moves: u32) -> Self {
        match worth {
            Worth::Score(score) | Worth::Equity(score) => Self::Score(score),
            Worth::Chance(1.0..) => Self::Win(moves),
            Worth::Chance(..=0.0) => Self::Loss(moves),
            Worth::Chance(_) => Self::Draw,
        }
    }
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
