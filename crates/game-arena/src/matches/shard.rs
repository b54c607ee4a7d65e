//! A part of a match, for one of several processes to play.

/// Every `count`th round of a match, so that each part is fair by itself.
///
/// ```
/// # use parlour_game_arena::*;
/// let mut plan = Match::new(vec!["mcts".parse()?, "random".parse()?], 10);
/// plan.shard = Shard::new(2, 3).unwrap();
/// assert!(plan.game_numbers().eq([2, 3, 8, 9]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    /// All of the match.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// Part `number` of `count`, if `number` is from 1 to `count`.
    pub fn new(number: u32, count: u32) -> Option<Self> {
        (1..=count)
            .contains(&number)
            .then(|| Self { index: number as usize - 1, count: count as usize })
    }

    /// Whether it is part 1.
    pub fn is_first(self) -> bool {
        self.index == 0
    }

    pub(super) fn holds(self, round: usize) -> bool {
        round % self.count == self.index
    }
}
