//! What a player can ask of the runner.

use std::time::Duration;

use parlour_game_core::PlayerId;

/// Something that a player does. One that makes no sense just now changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Plays all of these moves of the acting person, or none. Each is in the game's notation.
    Play(Vec<String>),
    /// Likewise for a list as a person types it.
    PlayList(String),
    /// Goes back to a person's last decision, or takes back a resignation.
    Undo,
    /// Plays again what was taken back, up to a person's next decision.
    Redo,
    /// Resigns for the only person, or else the one to move.
    Resign,
    /// Offers this concession for them, in place of resigning.
    Offer(String),
    /// Says whether the person to whom a concession is offered accepts it.
    AnswerOffer(bool),
    /// Says that the player to move now has the screen, so their secrets may be shown for this turn.
    HandOver(PlayerId),
    /// Shows the position after this many moves, or the latest if there are fewer.
    Browse(usize),
    /// Shows the position before the last move by a player.
    StepBack,
    /// Shows the next position in which a player acts.
    StepForward,
    /// Drops the pauses until a person is to move.
    Skip,
    /// Asks a computer player that failed once more.
    RetryComputer,
    /// Gives the seat of a computer player that failed to this AI.
    ReplaceComputer(String),
    /// Asks for a turn to play, with this long to think.
    Hint(Duration),
    /// Puts the hint away.
    DropHint,
    /// Asks for a verdict on every turn, with about this long for each, unless there is as deep a review.
    Review(Duration),
    /// Goes on to the next step of a guided game, and makes the turn that this one asks for.
    NextStep,
    /// Asks the person for a better turn than the reviewed one after this many moves. Each search that
    /// judges theirs takes this long.
    Quiz(usize, Duration),
    /// Gives up on a quiz, and shows its answer.
    Reveal,
    /// Ends a quiz. After a puzzle comes the next.
    EndQuiz,
    /// Shows the computer's figures, after as much thought as a hint takes, or else hides them.
    Figures(Option<Duration>),
    /// Records that a person has had help from outside the runner.
    NoteHelp,
    /// Saves the game, though nothing has changed.
    Save,
}
