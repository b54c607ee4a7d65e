//! What a computer player is asked, and what it answers.

use parlour_game_core::{Game, PerPlayer, PlayerId, Rng, Seen};

use crate::Budget;
use crate::analysis::Analysis;

/// The most [runners-up](Choice::runners_up) that our searches name.
pub(crate) const RUNNERS_UP: usize = 5;

/// A computer player. It lives for a whole game, so it may keep a tree or a table.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// # use parlour_game_ai::*;
/// /// Leaves a multiple of four stones if it can.
/// struct Perfect;
///
/// impl Agent<Nim> for Perfect {
///     fn choose(&mut self, turn: &Turn<'_, Nim>, _: &mut Rng) -> Choice<u8> {
///         let winning = turn.seen.position().stones % 4;
///         Choice::new(if turn.moves.contains(&winning) { winning } else { turn.moves[0] })
///     }
/// }
///
/// let ais = Ais::default().strong(|| Perfect);
///
/// // A `Bot` tries it out.
/// let game = Timeline::<Nim>::new(Setup::standard::<Nim>(), 0);
/// let mut bot = Bot::new(Box::new(Perfect), Budget::nodes(1), Rng::new(0));
/// assert_eq!(bot.choose(&game, &Cancel::default())?.mv, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Agent<G: Game>: Send {
    /// Picks one of `turn.moves`. All its randomness comes from `rng`.
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move>;

    /// In a game for stakes: the best few whole turns, with the one that was `played` unless that is empty. Hints
    /// and reviews then go by these, and rate the players. Without them they ask [`choose`](Self::choose) about each turn.
    fn analyse(&mut self, _turn: &Turn<'_, G>, _played: &[G::Move]) -> Option<Analysis<G::Move>> {
        None
    }

    /// Whose luck the `outcome` of chance in `position` is, and by how much it raises their [equity](crate::analysis).
    fn luck(&mut self, _position: &G, _outcome: G::Move) -> Option<(PlayerId, f32)> {
        None
    }
}

/// A decision to make.
#[non_exhaustive]
pub struct Turn<'a, G: Game> {
    /// Who decides.
    pub player: PlayerId,
    /// What that player has seen.
    pub seen: &'a Seen<G>,
    /// The moves to choose among: at least one, and usually all that are legal. A review
    /// narrows them to learn what a particular move was worth.
    pub moves: &'a [G::Move],
    /// How long to think.
    pub budget: &'a Budget,
}

impl<'a, G: Game> Turn<'a, G> {
    /// The decision among `moves` of the player who is to move in `seen`.
    pub fn new(seen: &'a Seen<G>, moves: &'a [G::Move], budget: &'a Budget) -> Self {
        Self { player: seen.position().actor().player().unwrap_or_default(), seen, moves, budget }
    }

    /// The same decision among fewer `moves`, or as it is if there are none, to hand on to
    /// another agent.
    pub fn preferring(&self, moves: &'a [G::Move]) -> Self {
        Self { moves: if moves.is_empty() { self.moves } else { moves }, ..*self }
    }

    /// The same decision with another `budget`.
    pub fn within(&self, budget: &'a Budget) -> Self {
        Self { budget, ..*self }
    }
}

/// A move, and what the agent thinks of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move.
    pub mv: M,
    /// Each player's expected share of the win after it, if the agent has an opinion.
    pub payoffs: Option<PerPlayer<f32>>,
    /// The expected final score of a solitaire or cooperative game, if the agent has an opinion.
    pub score: Option<f32>,
    /// The play that the agent expects, starting with the move.
    pub line: Vec<M>,
    /// If the move was drawn at random, as a bluff must be: each move with the chance that it had.
    pub mix: Vec<(M, f32)>,
    /// The next best choices, each as one or more moves of the turn. Advice takes its candidates from these, and
    /// without them it asks again.
    pub runners_up: Vec<Vec<M>>,
    /// The work done: positions searched, or simulations.
    pub nodes: u64,
    /// If `payoffs` is proven, not estimated: the most moves that the game then lasts, this
    /// one included. It is 0 for a proven draw, which need not end.
    pub proven_within: Option<u32>,
}

impl<M: Copy> Choice<M> {
    /// A move that comes with no opinion.
    pub fn new(mv: M) -> Self {
        Self {
            mv,
            payoffs: None,
            score: None,
            line: vec![mv],
            mix: Vec::new(),
            runners_up: Vec::new(),
            nodes: 0,
            proven_within: None,
        }
    }

    /// Adds each player's expected share of the win.
    pub fn worth(self, payoffs: PerPlayer<f32>) -> Self {
        Self { payoffs: Some(payoffs), ..self }
    }

    /// Adds the expected final score of a solitaire or cooperative game.
    pub fn scoring(self, score: f32) -> Self {
        Self { score: Some(score), ..self }
    }

    /// Adds the next best moves, in order.
    pub fn ahead_of(self, moves: impl IntoIterator<Item = M>) -> Self {
        Self { runners_up: moves.into_iter().take(RUNNERS_UP).map(|mv| vec![mv]).collect(), ..self }
    }

    /// Adds the moves that are expected to follow.
    pub fn followed_by(mut self, moves: impl IntoIterator<Item = M>) -> Self {
        self.line.extend(moves);
        self
    }

    /// Says that the payoffs are certain with best play, and come in at most this many `moves`.
    pub fn proven_within(self, moves: u32) -> Self {
        Self { proven_within: Some(moves), ..self }
    }

    /// Records the work done.
    pub fn after_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }
}
