//! The result with which a record of a game ends: `1-0`, `0-1`, `1/2-1/2` or `*`.

use crate::{Game, PlayerId, Refusal, Timeline};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ListResult {
    Won(PlayerId),
    Drawn,
    Unknown,
}

impl ListResult {
    pub(crate) fn read(word: &str) -> Option<Self> {
        match &*word.replace(['–', '−'], "-") {
            "1-0" => Some(Self::Won(PlayerId::new(0))),
            "0-1" => Some(Self::Won(PlayerId::new(1))),
            "1/2-1/2" | "½-½" => Some(Self::Drawn),
            "*" => Some(Self::Unknown),
            _ => None,
        }
    }

    /// Checks it against how `game` has ended. If that goes on, a win means that the loser has resigned.
    /// Returns whether the game can show it, which a draw by agreement it cannot.
    pub(crate) fn apply<G: Game>(self, game: &mut Timeline<G>) -> Result<bool, Refusal> {
        if self == Self::Unknown {
            return Ok(true);
        }
        if game.setup().players() != 2 {
            return Err(Refusal::new("such a result is for a game of two"));
        }
        let Some(outcome) = game.outcome() else {
            let Self::Won(winner) = self else { return Ok(false) };
            return game.resign(winner.next(2)).map(|()| true);
        };
        let real = match outcome.winners().iter().collect::<Vec<_>>()[..] {
            [winner] => Self::Won(winner),
            _ => Self::Drawn,
        };
        match real {
            _ if real == self => Ok(true),
            Self::Won(winner) => Err(Refusal::new(format!(
                "that result is wrong, as the moves end in a win for player {}",
                winner.number()
            ))),
            _ => Err(Refusal::new("that result is wrong, as the moves end in a draw")),
        }
    }
}
