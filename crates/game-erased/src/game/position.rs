//! One position of any game.

use std::any::Any;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use parlour_game_core::{Game, PerPlayer};

/// What a position tells by itself, secrets included. Only its game knows of resigning and repetition.
pub trait AnyPosition: Any {
    /// Every legal move, or every outcome of chance.
    fn legal_moves(&self) -> Vec<String>;
    /// How many those are.
    fn count_moves(&self) -> usize;
    /// A player's only legal move, where nobody should be asked to make it.
    fn formality(&self) -> Option<String>;
    /// Whether the player to act is partway through a turn of several moves.
    fn is_mid_turn(&self) -> bool;
    /// Each player's score, in a game that keeps one.
    fn scores(&self) -> Option<PerPlayer<i32>>;
    /// The position as people share it, if it can be written.
    fn written(&self) -> Option<String>;
    /// Whether `other` is the same position of the same game.
    fn is(&self, other: &dyn AnyPosition) -> bool;
    /// The same for equal positions, while this program runs.
    fn key(&self) -> u64;
}

impl<G: Game> AnyPosition for G {
    fn legal_moves(&self) -> Vec<String> {
        self.moves().into_iter().map(|mv| self.notation(mv)).collect()
    }

    fn count_moves(&self) -> usize {
        Game::count_moves(self, &mut Vec::new())
    }

    fn formality(&self) -> Option<String> {
        self.actor().player().and(Game::formality(self)).map(|mv| self.notation(mv))
    }

    fn is_mid_turn(&self) -> bool {
        Game::is_mid_turn(self)
    }

    fn scores(&self) -> Option<PerPlayer<i32>> {
        Game::scores(self)
    }

    fn written(&self) -> Option<String> {
        self.write_position()
    }

    fn is(&self, other: &dyn AnyPosition) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn key(&self) -> u64 {
        FixedState::default().hash_one(self)
    }
}
