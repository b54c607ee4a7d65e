//! Changing a game: playing moves, and taking them back.

use parlour_game_core::{Game, ListError, ListFile, MoveError, PlayerId, Refusal, Rng};
use parlour_game_view::View;

use super::TypedGame;

/// The most moves that are tried to fit a list with secrets. That takes a few seconds.
const IMAGINED_MOVES: usize = 8_000_000;

/// What changes a game.
pub trait Moves {
    /// Plays one legal move.
    fn play(&mut self, text: &str) -> Result<(), Refusal>;
    /// Plays one move of a record, which may be a concession.
    fn replay(&mut self, text: &str) -> Result<(), Refusal>;
    /// Replays a list of moves, up to the first that is refused.
    fn play_list(&mut self, list: &str) -> Result<(), MoveError>;
    /// Plays a whole list as a person saved it, and returns a note for each line that it skips.
    fn play_file(&mut self, list: &ListFile<'_>) -> Result<Vec<String>, ListError>;
    /// Plays a `list` of moves as one player has seen them, and makes up those that are concealed. It begins its
    /// guesses with any moves that were taken back.
    fn imagine(&mut self, list: &[String]) -> Result<(), MoveError>;
    /// Lets chance move once, if it is to act. Returns whether it did.
    fn draw_chance(&mut self) -> bool;
    /// Ends the game with a loss for `player`.
    fn resign(&mut self, player: PlayerId) -> Result<(), Refusal>;
    /// Takes back or redoes moves until `ply` are played. Returns whether that many are recorded.
    fn go_to(&mut self, ply: usize) -> bool;
    /// Like [`go_to`](Self::go_to), but whatever came later is forgotten.
    fn cut_at(&mut self, ply: usize);
    /// Changes the luck to come.
    fn reseed(&mut self, seed: u64);
}

impl<V: View> Moves for TypedGame<V> {
    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        self.timeline.play_text(text).map(drop)
    }

    fn replay(&mut self, text: &str) -> Result<(), Refusal> {
        self.timeline.replay_text(text).map(drop)
    }

    fn play_list(&mut self, list: &str) -> Result<(), MoveError> {
        self.timeline.play_list(list)
    }

    fn play_file(&mut self, list: &ListFile<'_>) -> Result<Vec<String>, ListError> {
        list.play(&mut self.timeline)
    }

    fn imagine(&mut self, list: &[String]) -> Result<(), MoveError> {
        // The constant spares other games the compiling of this.
        match V::Game::HAS_SECRETS {
            true => {
                self.timeline.imagine(list, IMAGINED_MOVES, &mut Rng::new(self.timeline.seed()))
            }
            false => self.timeline.play_list(&list.join(";")),
        }
    }

    fn draw_chance(&mut self) -> bool {
        self.timeline.draw_chance().is_some()
    }

    fn resign(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.timeline.resign(player)
    }

    fn go_to(&mut self, ply: usize) -> bool {
        self.timeline.go_to(ply)
    }

    fn cut_at(&mut self, ply: usize) {
        self.timeline.cut_at(ply);
    }

    fn reseed(&mut self, seed: u64) {
        self.timeline.reseed(seed);
    }
}
