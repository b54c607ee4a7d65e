//! How a game ended.

use crate::{Names, PerPlayer, PlayerId, PlayerSet, text};

/// Each player's share of the win, from 0 to 1.
///
/// ```
/// # use parlour_game_core::{Outcome, PerPlayer};
/// let scores = PerPlayer::from_fn(3, |player| [50, 31, 50][player.index()]);
/// assert_eq!(Outcome::highest(&scores).payoffs().values(), [0.5, 0.0, 0.5]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    payoffs: PerPlayer<f32>,
    winners: PlayerSet,
}

impl Outcome {
    pub(crate) fn new(winners: PlayerSet, payoffs: PerPlayer<f32>) -> Self {
        Self { payoffs, winners }
    }

    /// One of `players` wins alone.
    pub fn win(winner: PlayerId, players: usize) -> Self {
        Self::shared(PlayerSet::EMPTY.with(winner), players)
    }

    /// The `winners` split the win. With no winners, everyone has lost.
    pub fn shared(winners: PlayerSet, players: usize) -> Self {
        let share = 1.0 / winners.len().max(1) as f32;
        let payoff = |player| if winners.contains(player) { share } else { 0.0 };
        Self { payoffs: PerPlayer::from_fn(players, payoff), winners }
    }

    /// Nobody wins, and everyone gets an even share. A player alone gets none.
    pub fn draw(players: usize) -> Self {
        let share = if players == 1 { 0.0 } else { 1.0 / players as f32 };
        Self { payoffs: PerPlayer::new(players, share), winners: PlayerSet::EMPTY }
    }

    /// The highest score wins, and a tie is a shared win.
    pub fn highest<T: Ord>(scores: &PerPlayer<T>) -> Self {
        let best = scores.values().iter().max();
        let winners = scores.players().filter(|&player| Some(&scores[player]) == best);
        Self::shared(winners.collect(), scores.count())
    }

    /// The lowest score wins, and a tie is a shared win.
    pub fn lowest<T: Ord + Clone + Default>(scores: &PerPlayer<T>) -> Self {
        Self::highest(&scores.map(|score| std::cmp::Reverse(score.clone())))
    }

    /// The players split the win in proportion to their `stakes`, such as the chips that each has left. It
    /// suits a game in which winning more matters as much as winning at all. The highest stake is called the winner.
    pub fn split(stakes: &PerPlayer<u32>) -> Self {
        let total: f32 = stakes.values().iter().map(|&stake| stake as f32).sum();
        let highest = Self::highest(stakes);
        if total == 0.0 {
            return highest;
        }
        Self { payoffs: stakes.map(|&stake| stake as f32 / total), ..highest }
    }

    /// `loser` loses, and the others split the win.
    pub fn forfeit(loser: PlayerId, players: usize) -> Self {
        Self::shared(PlayerSet::all(players).without(loser), players)
    }

    /// Each player's share of the win.
    pub fn payoffs(&self) -> PerPlayer<f32> {
        self.payoffs
    }

    /// Who won; nobody after a draw.
    pub fn winners(&self) -> PlayerSet {
        self.winners
    }

    /// Whether nobody won, and yet not everyone lost.
    pub fn is_draw(&self) -> bool {
        self.winners.is_empty() && self.payoffs.values().iter().any(|&payoff| payoff > 0.0)
    }

    /// The result in a few words: "Ann wins".
    pub fn headline(&self, names: &Names) -> String {
        let winners = text::list(self.winners.iter().map(|player| &names[player]), "and");
        match self.winners.len() {
            0 if self.is_draw() => "A draw".into(),
            0 => "Nobody wins".into(),
            1 => format!("{winners} wins"),
            _ => format!("{winners} share the win"),
        }
    }
}
