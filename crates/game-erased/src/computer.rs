//! A computer player of any game.

use parlour_game_ai::analysis::{Analysis, ValuedTurn};
use parlour_game_ai::{Bot, Budget, Cancel, Choice, Failure};
use parlour_game_core::{Game, PerPlayer, PlayerId, Timeline};
use serde::{Deserialize, Serialize};

use crate::game::timeline_of;
use crate::turn::read_turn;
use crate::{AnyGame, Certainty, Worth};

/// A computer player's move, in notation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    /// The move.
    pub mv: String,
    /// For each player, their side's expected share of the win after it, if the computer has an
    /// opinion.
    pub chances: Option<PerPlayer<f32>>,
    /// The expected final score of a graded game, if it has an opinion on that.
    pub score: Option<f32>,
    /// The play that it expects, starting with the move.
    pub line: Vec<String>,
    /// The next best choices that it names, each as one or more moves of the turn.
    pub runners_up: Vec<Vec<String>>,
    /// The work done.
    pub nodes: u64,
    /// If those are proven, not estimated: the most moves that the game then lasts, this
    /// one included. It is 0 for a proven draw, which need not end.
    pub proven_within: Option<u32>,
}

impl Suggestion {
    pub(crate) fn of<G: Game>(game: &Timeline<G>, choice: &Choice<G::Move>) -> Self {
        let position = game.position();
        // Beyond the first move, a line that is cut where it turns illegal would betray secrets.
        let length = if G::HAS_SECRETS { 1 } else { usize::MAX };
        let written = |line: &Vec<G::Move>| notations(position, line.iter().copied().take(length));
        Self {
            mv: position.notation(choice.mv),
            chances: choice.payoffs.map(|payoffs| game.sides().totals(&payoffs)),
            score: choice.score.filter(|_| game.sides().grade(position).is_some()),
            line: written(&choice.line),
            runners_up: choice.runners_up.iter().map(written).filter(|it| !it.is_empty()).collect(),
            nodes: choice.nodes,
            proven_within: choice.proven_within,
        }
    }

    /// The expected share of the win of `player`'s side.
    pub fn value(&self, player: PlayerId) -> Option<f32> {
        self.chances.map(|chances| chances[player])
    }

    /// What `player` goes by: the score of a graded game, or else the [value](Self::value).
    pub fn worth(&self, player: PlayerId) -> Option<Worth> {
        self.score.map(Worth::Score).or(self.value(player).map(Worth::Chance))
    }

    /// What is proven for `player`, if anything is.
    pub fn certainty(&self, player: PlayerId) -> Option<Certainty> {
        Some(Certainty::of(self.worth(player)?, self.proven_within?))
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

    /// The best few turns valued alike, with the one that was `played` unless that is empty, if it can give that.
    fn analyse(
        &mut self,
        _game: &dyn AnyGame,
        _played: &[String],
        _budget: &Budget,
    ) -> Result<Option<Analysis<String>>, Failure> {
        Ok(None)
    }

    /// Whose luck the move after `ply` others was, and the equity that it gave them, if it can tell.
    fn luck(
        &mut self,
        _game: &dyn AnyGame,
        _ply: usize,
    ) -> Result<Option<(PlayerId, f32)>, Failure> {
        Ok(None)
    }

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
        Ok(Suggestion::of(timeline, &Bot::choose(self, timeline, cancel)?))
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
        Ok(Suggestion::of(timeline, &Bot::choose_among(self, timeline, &among, budget)?))
    }

    fn analyse(
        &mut self,
        game: &dyn AnyGame,
        played: &[String],
        budget: &Budget,
    ) -> Result<Option<Analysis<String>>, Failure> {
        let timeline = timeline_of::<G>(game);
        let position = timeline.position();
        let Some(played) = read_turn(position, played) else { return Ok(None) };
        let written = |ValuedTurn { moves, payoffs, equity }| ValuedTurn {
            moves: notations(position, moves),
            payoffs: timeline.sides().totals(&payoffs),
            equity,
        };
        Ok(Bot::analyse(self, timeline, &played, budget)?.map(
            |Analysis { turns, decision, nodes }| Analysis {
                turns: turns.into_iter().map(written).collect(),
                decision,
                nodes,
            },
        ))
    }

    fn luck(&mut self, game: &dyn AnyGame, ply: usize) -> Result<Option<(PlayerId, f32)>, Failure> {
        Bot::luck(self, timeline_of(game), ply)
    }
}
