//! A computer player of any game.

use parlour_game_ai::{Bot, Budget, Cancel, Choice, Failure};
use parlour_game_core::text::count;
use parlour_game_core::{Game, PerPlayer, PlayerId};

use crate::AnyGame;
use crate::game::timeline_of;

/// A computer player's move, in notation.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// The move.
    pub mv: String,
    /// Each player's expected share of the win after it, if the computer has an opinion.
    pub payoffs: Option<PerPlayer<f32>>,
    /// The play that it expects, starting with the move.
    pub line: Vec<String>,
    /// The work done.
    pub nodes: u64,
    /// If `payoffs` is proven, not estimated: the most moves that the game then lasts, this
    /// one included. It is 0 for a proven draw, which need not end.
    pub proven_within: Option<u32>,
}

/// What a search has proven for one player, if everyone plays their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// They win within so many moves, everyone's counted.
    Win(u32),
    /// They lose within so many.
    Loss(u32),
    /// They draw, or share the win.
    Draw,
}

/// "a certain win within 3 moves".
impl std::fmt::Display for Certainty {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Win(moves) => write!(f, "a certain win within {}", count(moves, "move")),
            Self::Loss(moves) => write!(f, "a certain loss within {}", count(moves, "move")),
            Self::Draw => f.write_str("a certain draw"),
        }
    }
}

impl Suggestion {
    pub(crate) fn of<G: Game>(position: &G, choice: &Choice<G::Move>) -> Self {
        // Beyond the first move, a line that is cut where it turns illegal would betray secrets.
        let length = if G::HAS_SECRETS { 1 } else { choice.line.len() };
        Self {
            mv: position.notation(choice.mv),
            payoffs: choice.payoffs,
            line: notations(position, choice.line.iter().copied().take(length)),
            nodes: choice.nodes,
            proven_within: choice.proven_within,
        }
    }

    /// `player`'s expected share of the win.
    pub fn value(&self, player: PlayerId) -> Option<f32> {
        self.payoffs.map(|payoffs| payoffs[player])
    }

    /// What is proven for `player`, if anything is.
    pub fn certainty(&self, player: PlayerId) -> Option<Certainty> {
        Some(match (self.value(player)?, self.proven_within?) {
            (1.0.., moves) => Certainty::Win(moves),
            (..=0.0, moves) => Certainty::Loss(moves),
            _ => Certainty::Draw,
        })
    }
}

/// How `moves` are written when played one after another, up to the first that is illegal.
pub(crate) fn notations<G: Game>(
    position: &G,
    moves: impl IntoIterator<Item = G::Move>,
) -> Vec<String> {
    let mut position = position.clone();
    let mut previous = None;
    let write = |mv| {
        // The last move is never applied: the position may be one whose secrets are blank.
        if let Some(previous) = previous.replace(mv) {
            position.apply(previous);
        }
        position.check(mv).is_ok().then(|| position.notation(mv))
    };
    moves.into_iter().map_while(write).collect()
}

/// A computer player whose moves are text. It serves only the kind of game that it was made for.
pub trait Computer: Send {
    /// Its limits for one move.
    fn budget(&self) -> &Budget;
    /// Replaces those limits.
    fn set_budget(&mut self, budget: Budget);
    /// A legal move for whoever acts in `game`.
    fn choose(&mut self, game: &dyn AnyGame, cancel: &Cancel) -> Result<Suggestion, Failure>;
    /// The best of the legal `moves` within `budget`, or of all legal moves if none is given.
    fn choose_among(
        &mut self,
        game: &dyn AnyGame,
        moves: &[String],
        budget: &Budget,
    ) -> Result<Suggestion, Failure>;

    /// Starts its program, if it has one, so that its first move does not pay for that.
    fn prepare(&mut self, _game: &dyn AnyGame) -> Result<(), Failure> {
        Ok(())
    }
}

impl<G: Game> Computer for Bot<G> {
    fn budget(&self) -> &Budget {
        Bot::budget(self)
    }

    fn set_budget(&mut self, budget: Budget) {
        Bot::set_budget(self, budget);
    }

    fn choose(&mut self, game: &dyn AnyGame, cancel: &Cancel) -> Result<Suggestion, Failure> {
        let timeline = timeline_of::<G>(game);
        Ok(Suggestion::of(timeline.position(), &Bot::choose(self, timeline, cancel)?))
    }

    fn choose_among(
        &mut self,
        game: &dyn AnyGame,
        moves: &[String],
        budget: &Budget,
    ) -> Result<Suggestion, Failure> {
        let timeline = timeline_of::<G>(game);
        let position = timeline.position();
        let mut among = position.moves();
        among.retain(|&mv| moves.is_empty() || moves.contains(&position.notation(mv)));
        Ok(Suggestion::of(position, &Bot::choose_among(self, timeline, &among, budget)?))
    }
}
