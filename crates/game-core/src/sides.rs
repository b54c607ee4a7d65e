//! Who wins and loses together.

use crate::{Game, Outcome, PerPlayer, PlayerId, PlayerSet};

/// The sides that a game [declares](Game::side_of). Without partners, each player is a side.
///
/// ```
/// # use parlour_game_core::*;
/// let sides = Sides::new(4, |player| player.index() % 2);
/// let outcome = sides.forfeit(PlayerId::FIRST);
/// assert_eq!(outcome.payoffs().values(), [0.0, 0.5, 0.0, 0.5]);
/// assert_eq!(sides.totals(&outcome.payoffs()).values(), [0.0, 1.0, 0.0, 1.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    members: PerPlayer<PlayerSet>,
    count: usize,
}

impl Sides {
    /// Those of `players` to whom `side` gives the same number are partners.
    pub fn new(players: usize, side: impl Fn(PlayerId) -> usize) -> Self {
        let partners =
            |player| PlayerId::all(players).filter(|&it| side(it) == side(player)).collect();
        let sides = Self { members: PerPlayer::from_fn(players, partners), count: 0 };
        Self { count: sides.iter().count(), ..sides }
    }

    /// The sides in a `position` for this number of `players`.
    pub fn of<G: Game>(position: &G, players: usize) -> Self {
        Self::new(players, |player| position.side_of(player))
    }

    /// The number of players.
    #[inline]
    pub fn players(&self) -> usize {
        self.members.count()
    }

    /// The number of sides. A solitaire or a cooperative game has one.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether any side has more than one player.
    #[inline]
    pub fn has_partners(&self) -> bool {
        self.count < self.players()
    }

    /// `player` and their partners.
    pub fn members(&self, player: PlayerId) -> PlayerSet {
        self.members[player]
    }

    /// Each side, in the order of its first seat.
    pub fn iter(&self) -> impl Iterator<Item = PlayerSet> {
        let first =
            self.members.iter().filter(|(player, side)| side.iter().next() == Some(*player));
        first.map(|(_, &side)| side)
    }

    /// For each player, the sum of their side's `shares`: its share of the win.
    #[inline]
    pub fn totals(&self, shares: &PerPlayer<f32>) -> PerPlayer<f32> {
        if !self.has_partners() {
            return *shares;
        }
        // Thirds and sixths do not add up to exactly 1.
        let exact = |total: f32| if total > 1.0 - 1e-5 { 1.0 } else { total };
        self.members.map(|side| exact(side.iter().map(|member| shares[member]).sum()))
    }

    /// `outcome`, with a winner's partners winning too, and each side counting as one.
    #[inline]
    pub fn settle(&self, outcome: Outcome) -> Outcome {
        if !self.has_partners() {
            return outcome;
        }
        let has_won = |side: PlayerSet| side.iter().any(|it| outcome.winners().contains(it));
        let winners = self.members.players().filter(|&it| has_won(self.members[it])).collect();
        let is_draw = outcome.is_draw() && self.count > 1;
        let sharing = self.iter().filter(|&side| is_draw || has_won(side)).count();
        let share = |&side: &PlayerSet| match is_draw || has_won(side) {
            true => 1.0 / (sharing * side.len()) as f32,
            false => 0.0,
        };
        Outcome::new(winners, self.members.map(share))
    }

    /// The side of `loser` loses, and the others split the win.
    pub fn forfeit(&self, loser: PlayerId) -> Outcome {
        let others = self.members.players().filter(|&it| !self.members[loser].contains(it));
        self.settle(Outcome::shared(others.collect(), self.players()))
    }

    /// The end of a game that is broken off. With no opponent, that is a loss.
    pub fn draw(&self) -> Outcome {
        self.settle(Outcome::draw(self.players()))
    }

    /// The score that grades a game with one side: the mean of its players' [scores](Game::scores).
    /// It is `None` if there are opponents, or no scores.
    #[inline]
    pub fn grade<G: Game>(&self, position: &G) -> Option<f32> {
        let scores = (self.count == 1).then(|| position.scores()).flatten()?;
        Some(scores.values().iter().map(|&score| score as f32).sum::<f32>() / scores.count() as f32)
    }
}
