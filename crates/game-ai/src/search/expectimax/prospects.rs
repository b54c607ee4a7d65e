//! How a game may end, and what that is worth.

use parlour_game_core::PlayerId;

/// The most ways of winning that a game may have.
pub const MAX_WAYS: usize = 4;

/// For each seat, what each way of winning gains it, and costs the other.
pub type Stakes = [[f32; MAX_WAYS]; 2];

/// For each seat, the chance that it wins in each way.
///
/// ```
/// # use parlour_game_ai::expectimax::Prospects;
/// # use parlour_game_core::PlayerId;
/// let prospects = Prospects([[0.5, 0.25, 0.0, 0.0], [0.25, 0.0, 0.0, 0.0]]);
/// assert_eq!(prospects.win(PlayerId::FIRST), 0.75);
/// assert_eq!(prospects.equity(PlayerId::FIRST, &[[1.0, 2.0, 3.0, 0.0]; 2]), 0.75);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospects(pub [[f32; MAX_WAYS]; 2]);

impl Prospects {
    /// The chance that `player` wins in any way.
    #[inline]
    pub fn win(&self, player: PlayerId) -> f32 {
        self.0[player.index()].iter().sum()
    }

    /// What `player` can expect to gain.
    #[inline]
    pub fn equity(&self, player: PlayerId, stakes: &Stakes) -> f32 {
        let gain =
            |seat: usize| self.0[seat].iter().zip(stakes[seat]).map(|(a, b)| a * b).sum::<f32>();
        gain(player.index()) - gain(1 - player.index())
    }
}

/// The rolls that can follow a position, each with the turn that would be played.
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    /// The game is over.
    Over(Prospects),
    /// The network's judgement, before a roll.
    Leaf(Prospects),
    /// Each roll's chance, and what follows once it is played.
    Rolls(Vec<(f32, Tree)>),
}

impl Tree {
    /// How many rolls come first in it.
    pub(super) fn width(&self) -> usize {
        if let Self::Rolls(rolls) = self { rolls.len() } else { 0 }
    }

    /// The prospects over all the rolls.
    pub fn mean(&self) -> Prospects {
        let rolls = match self {
            Self::Over(prospects) | Self::Leaf(prospects) => return *prospects,
            Self::Rolls(rolls) => rolls,
        };
        let mut mean = Prospects::default();
        for (chance, tree) in rolls {
            let sums = mean.0.as_flattened_mut().iter_mut();
            sums.zip(tree.mean().0.as_flattened()).for_each(|(sum, part)| *sum += chance * part);
        }
        mean
    }
}
