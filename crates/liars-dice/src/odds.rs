//! How likely a bid is, to someone who sees only their own dice.

use std::sync::LazyLock;

use parlour_game_host::prelude::*;

use crate::rules::MAX_DICE_IN_PLAY;
use crate::{Bid, LiarsDice};

/// Counts go from 0 to one more than there can be.
const SIZE: usize = MAX_DICE_IN_PLAY + 2;

/// For plain and for wild ones: the chance of at least k matches among n dice, as `[n][k]`.
static AT_LEAST: LazyLock<[[[f32; SIZE]; SIZE]; 2]> = LazyLock::new(|| {
    [1.0 / 6.0, 2.0 / 6.0].map(|hit: f32| {
        let mut table = [[0.0; SIZE]; SIZE];
        for dice in 0..SIZE {
            table[dice][0] = 1.0;
            for wanted in 1..=dice {
                table[dice][wanted] =
                    hit * table[dice - 1][wanted - 1] + (1.0 - hit) * table[dice - 1][wanted];
            }
        }
        table
    })
});

impl LiarsDice {
    /// The chance that `bid` is true, to someone who sees no dice.
    pub(crate) fn chance_unseen(&self, bid: Bid) -> f32 {
        AT_LEAST[usize::from(self.is_wild)][usize::from(self.dice_in_play())]
            [usize::from(bid.count)]
    }

    /// The chance that `bid` is true, going by `player`'s dice alone.
    pub(crate) fn chance_of(&self, bid: Bid, player: PlayerId) -> f32 {
        let unseen = self.dice_in_play() - self.cups[player].count;
        let wanted = bid.count.saturating_sub(self.matching(&self.cups[player], bid.face));
        AT_LEAST[usize::from(self.is_wild)][usize::from(unseen)][usize::from(wanted)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_are_binomial_over_the_unseen_dice() {
        let mut game =
            Timeline::<LiarsDice>::new(Setup::of::<LiarsDice>(2, &[("dice", "2")]).unwrap(), 0);
        game.play_list("roll 1 roll 4 roll 6 roll 6").unwrap();
        let chance = |count| game.position().chance_of(Bid { count, face: 4 }, PlayerId::FIRST);
        assert_eq!([2, 3, 4, 5].map(|count| (chance(count) * 9.0).round()), [9.0, 5.0, 1.0, 0.0]);
    }
}
