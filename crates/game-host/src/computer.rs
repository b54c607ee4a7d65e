//! A computer player of any game.

use parlour_game_ai::internal::{Mistake, Verdict};
use parlour_game_ai::{Bot, Budget, Cancel, Choice, Failure};
use parlour_game_core::text::{count, quoted};
use parlour_game_core::{Game, PerPlayer, PlayerId};
use parlour_game_view::View;

use crate::internal::Play;
use crate::play::sealed::Sealed;
use crate::typed_play::TypedPlay;

/// A computer player's move, in notation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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
#[non_exhaustive]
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

/// A [`Verdict`] on one move of a game, in notation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The number of moves before it.
    pub ply: usize,
    /// Who made it.
    pub player: PlayerId,
    /// The move.
    pub played: String,
    /// Each player's expected share of the win after it, before any luck.
    pub payoffs: PerPlayer<f32>,
    /// A better move, with the rest of its turn as its line, if one was found.
    pub better: Option<Suggestion>,
    /// The share of the win that the mover gave away.
    pub loss: f32,
    /// How bad that was, if it was bad.
    pub mistake: Option<Mistake>,
}

/// A [`Bot`] whose moves are text. It serves only the kind of game that [made](Play::computer) it.
pub trait Computer: Send + Sealed {
    /// Its limits for one move.
    fn budget(&self) -> &Budget;
    /// Starts its program, if it has one, so that its first move does not pay for that.
    fn prepare(&mut self, game: &dyn Play) -> Result<(), Failure>;
    /// The best of `moves` within `budget`, or of all legal moves if none is given.
    fn choose_among(
        &mut self,
        game: &dyn Play,
        moves: &[String],
        budget: &Budget,
    ) -> Result<Suggestion, Failure>;
    /// A legal move for whoever acts in `game`.
    fn choose(&mut self, game: &dyn Play, cancel: &Cancel) -> Result<Suggestion, Failure>;
    /// Like [`choose`](Self::choose), with the rest of the mover's turn as the line.
    fn suggest_turn(&mut self, game: &dyn Play, cancel: &Cancel) -> Result<Suggestion, Failure>;
    /// Up to `count` moves, best first, each searched within `budget`.
    fn best_moves(
        &mut self,
        game: &dyn Play,
        count: usize,
        budget: &Budget,
    ) -> Result<Vec<Suggestion>, Failure>;
    /// Judges the move that was played after `ply` others, which is one of [`Play::choices`].
    fn review(
        &mut self,
        game: &dyn Play,
        ply: usize,
        cancel: &Cancel,
    ) -> Result<ReviewedMove, Failure>;
}

pub(crate) struct TypedComputer<V: View>(pub(crate) Bot<V::Game>);

impl<V: View> Sealed for TypedComputer<V> {}

impl<V: View> Computer for TypedComputer<V> {
    fn budget(&self) -> &Budget {
        self.0.budget()
    }

    fn prepare(&mut self, game: &dyn Play) -> Result<(), Failure> {
        self.0.prepare(TypedPlay::<V>::timeline_of(game))
    }

    fn choose_among(
        &mut self,
        game: &dyn Play,
        moves: &[String],
        budget: &Budget,
    ) -> Result<Suggestion, Failure> {
        let timeline = TypedPlay::<V>::timeline_of(game);
        let position = timeline.position();
        let mut among = position.moves();
        if !moves.is_empty() {
            let legal: Vec<String> = among.iter().map(|&mv| position.notation(mv)).collect();
            if let Some(stray) = moves.iter().find(|mv| !legal.contains(mv)) {
                return Err(Failure::IllegalMove(quoted(stray)));
            }
            among.retain(|&mv| moves.contains(&position.notation(mv)));
        }
        Ok(Suggestion::of(position, &self.0.choose_among(timeline, &among, budget)?))
    }

    fn choose(&mut self, game: &dyn Play, cancel: &Cancel) -> Result<Suggestion, Failure> {
        let timeline = TypedPlay::<V>::timeline_of(game);
        Ok(Suggestion::of(timeline.position(), &self.0.choose(timeline, cancel)?))
    }

    fn suggest_turn(&mut self, game: &dyn Play, cancel: &Cancel) -> Result<Suggestion, Failure> {
        let timeline = TypedPlay::<V>::timeline_of(game);
        Ok(Suggestion::of(timeline.position(), &self.0.suggest_turn(timeline, cancel)?))
    }

    fn best_moves(
        &mut self,
        game: &dyn Play,
        count: usize,
        budget: &Budget,
    ) -> Result<Vec<Suggestion>, Failure> {
        let timeline = TypedPlay::<V>::timeline_of(game);
        let best = self.0.best_moves(timeline, count, budget)?;
        Ok(best.iter().map(|choice| Suggestion::of(timeline.position(), choice)).collect())
    }

    fn review(
        &mut self,
        game: &dyn Play,
        ply: usize,
        cancel: &Cancel,
    ) -> Result<ReviewedMove, Failure> {
        let mut timeline = TypedPlay::<V>::timeline_of(game).clone();
        let played = *timeline.moves().get(ply).ok_or(Failure::NobodyToMove)?;
        timeline.go_to(ply);
        let Verdict { player, payoffs, better, loss, .. } =
            self.0.judge(&timeline, played, cancel)?;
        Ok(ReviewedMove {
            ply,
            player,
            played: timeline.position().notation(played),
            payoffs,
            better: better.map(|better| Suggestion::of(timeline.position(), &better)),
            loss,
            mistake: Mistake::of(loss, game.players()),
        })
    }
}
