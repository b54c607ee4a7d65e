//! A game in progress, of any kind.

use std::any::Any;

use parlour_game_ai::internal::{AiSpec, Match, MatchError, MatchFolder, MatchReport, SpecError};
use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{
    Actor, ListError, ListFile, MoveError, Names, Outcome, PlayerId, Refusal, Setup,
};

use crate::Entry;
use crate::internal::{Computer, Eyes, LogLine, Picture, PositionReport, Rate, Table};

/// Keeps the traits of this crate from being implemented elsewhere, so that they can grow.
pub(crate) mod sealed {
    pub trait Sealed {}
}

/// A [`Timeline`](parlour_game_core::Timeline) whose moves are text. A `ply` counts moves from
/// the start, and may be at most [`recorded`](Self::recorded).
pub trait Play: Any + Send + Sync + sealed::Sealed {
    /// Which game it is.
    fn entry(&self) -> &Entry;
    /// How it was set up.
    fn setup(&self) -> &Setup;
    /// The seed of its luck.
    fn seed(&self) -> u64;
    /// Changes the luck to come.
    fn reseed(&mut self, seed: u64);
    /// Whether its players keep secrets.
    fn has_secrets(&self) -> bool;
    /// A separate game with the same history.
    fn duplicate(&self) -> Box<dyn Play>;

    /// The number of moves played.
    fn ply(&self) -> usize;
    /// The number of moves played, and taken back but not yet replaced.
    fn recorded(&self) -> usize;
    /// Who acts after `ply` moves.
    fn actor_at(&self, ply: usize) -> Actor;
    /// How the game stood after `ply` moves, if it had ended.
    fn outcome_at(&self, ply: usize) -> Option<Outcome>;
    /// Whether a player starts a turn after `ply` moves, with something to decide.
    fn is_decision_at(&self, ply: usize) -> bool;
    /// The plies at which a player chose among several moves.
    fn choices(&self) -> Vec<usize>;
    /// Who resigned, if that is how the game ended.
    fn resigned(&self) -> Option<PlayerId>;
    /// Whether the game ended by repetition.
    fn is_repetition(&self) -> bool;

    /// Plays one written move.
    fn play(&mut self, text: &str) -> Result<(), Refusal>;
    /// Plays a list of moves, up to the first that is refused.
    fn play_list(&mut self, list: &str) -> Result<(), MoveError>;
    /// Plays a whole list as a person saved it, and returns a note for each line that it skips.
    fn play_file(&mut self, list: &ListFile<'_>) -> Result<Vec<String>, ListError>;
    /// Lets chance move once, if it is to act. Returns whether it did.
    fn draw_chance(&mut self) -> bool;
    /// The only legal move, where nobody should be asked to make it.
    fn formality(&self) -> Option<String>;
    /// Ends the game with a loss for `player`.
    fn resign(&mut self, player: PlayerId) -> Result<(), Refusal>;
    /// Takes back a resignation, or else one move. Returns whether there was any.
    fn undo(&mut self) -> bool;
    /// Takes back or redoes moves until `ply` are played. Returns whether so many are recorded.
    fn go_to(&mut self, ply: usize) -> bool;
    /// Like [`go_to`](Self::go_to), but whatever came later is forgotten.
    fn cut_at(&mut self, ply: usize);

    /// The game as it is stored.
    fn saved(&self, details: &Details) -> SavedGame;
    /// The position after `ply` moves, for scripts.
    fn report(&self, ply: usize, eyes: Eyes) -> PositionReport;
    /// The position after `ply` moves, for a terminal.
    fn text(&self, ply: usize, eyes: Eyes, names: &Names) -> String;
    /// The board as `viewer` sees it now.
    fn picture(&self, viewer: Option<PlayerId>, names: &Names) -> Picture;
    /// The moves from `ply` on, as `viewer` knows them now.
    fn log(&self, ply: usize, viewer: Option<PlayerId>, names: &Names) -> Vec<LogLine>;
    /// A new table for this game.
    fn table(&self) -> Box<dyn Table>;

    /// The computer player that `spec` names, to sit at `seat` in this game.
    fn computer(&self, spec: &AiSpec, seat: PlayerId) -> Result<Box<dyn Computer>, SpecError>;
    /// Plays a match from here. `progress` is told how many games are finished.
    fn play_match(
        &self,
        plan: &Match,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<MatchReport, SpecError>;
    /// Like [`play_match`](Self::play_match), keeping the games in `folder` and resuming from them.
    fn play_match_in(
        &self,
        folder: &MatchFolder,
        plan: &Match,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<MatchReport, MatchError>;
    /// For each legal move, the number of sequences of `depth` moves that start with it.
    fn perft(&self, depth: usize, threads: usize, table_bytes: usize) -> Vec<(String, u64)>;
    /// Times fixed amounts of work from here.
    fn bench(&self) -> Vec<Rate>;

    /// The number of players.
    fn players(&self) -> usize {
        self.setup().players()
    }

    /// Who acts now.
    fn actor(&self) -> Actor {
        self.actor_at(self.ply())
    }

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome> {
        self.outcome_at(self.ply())
    }

    /// The game after `list`, if all of it is legal and made by the player who acts now.
    fn after_own_moves(&self, list: &str) -> Result<Box<dyn Play>, Refusal> {
        let mut game = self.duplicate();
        game.play_list(list).map_err(Refusal::new)?;
        if (self.ply()..game.ply()).any(|ply| game.actor_at(ply) != self.actor()) {
            return Err(Refusal::new("enter only your own moves"));
        }
        Ok(game)
    }

    /// Why the game ended, where the board does not show it: "Ann resigned".
    fn unusual_ending(&self, names: &Names) -> Option<String> {
        let repetition = self.is_repetition().then(|| "The position kept repeating".into());
        self.resigned().map(|player| format!("{} resigned", names[player])).or(repetition)
    }
}
