//! A game as one player knows it.

use std::fmt;
use std::sync::Arc;

use crate::{Actor, Game, Names, PlayerId};

/// A past move as a player knows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SeenMove<M> {
    /// The player knows the move.
    Open(M),
    /// The player knows only this text, such as `roll ?`.
    Secret(String),
}

/// The positions of a game, and the moves between them.
#[derive(Clone, Debug)]
pub(crate) struct History<G: Game> {
    /// One more than there are moves.
    pub(crate) positions: Vec<G>,
    pub(crate) moves: Vec<SeenMove<G::Move>>,
}

/// The position and history as one player knows them. Views, agents and the log get this
/// and nothing more, so they cannot give a secret away.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// let mut game = Timeline::<Nim>::new(Setup::standard::<Nim>(), 0);
/// game.play(2)?;
/// let seen = game.seen_by(Some(PlayerId::FIRST));
/// assert_eq!(seen.describe(0, &Names::default()).unwrap(), "Player 1: 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Seen<G: Game> {
    pub(crate) viewer: Option<PlayerId>,
    pub(crate) players: usize,
    /// It may go on beyond `ply`, which nothing here shows.
    pub(crate) history: Arc<History<G>>,
    pub(crate) ply: usize,
}

impl<G: Game> PartialEq for Seen<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.viewer, self.players, self.positions(), self.moves())
            == (other.viewer, other.players, other.positions(), other.moves())
    }
}

impl<G: Game> Eq for Seen<G> {}

impl<G: Game> fmt::Debug for Seen<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Seen").field("viewer", &self.viewer))
            .field("positions", &self.positions())
            .field("moves", &self.moves())
            .finish()
    }
}

impl<G: Game> Seen<G> {
    /// A `position` of this many `players` with no history, as its mover sees it.
    pub fn of(position: &G, players: usize) -> Self {
        let viewer = position.actor().player();
        let history = History { positions: vec![position.seen_by(viewer)], moves: Vec::new() };
        Self { viewer, players, history: Arc::new(history), ply: 0 }
    }

    /// What `viewer` has seen of these `moves`. `positions` has the one before each, and the last. This is not promised.
    #[doc(hidden)]
    pub fn of_moves(
        positions: &[G],
        moves: &[G::Move],
        players: usize,
        viewer: Option<PlayerId>,
    ) -> Self {
        let now = &positions[moves.len()];
        let see = |(&mv, before): (&G::Move, &G)| {
            before.conceal(mv, viewer, now).map_or(SeenMove::Open(mv), SeenMove::Secret)
        };
        let history = History {
            positions: positions.iter().map(|position| position.seen_by(viewer)).collect(),
            moves: moves.iter().zip(positions).map(see).collect(),
        };
        Self { viewer, players, history: Arc::new(history), ply: moves.len() }
    }

    /// Whose knowledge this is; `None` for an onlooker.
    pub fn viewer(&self) -> Option<PlayerId> {
        self.viewer
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The current position.
    pub fn position(&self) -> &G {
        &self.history.positions[self.ply]
    }

    /// Every position from the start to the current one.
    pub fn positions(&self) -> &[G] {
        &self.history.positions[..=self.ply]
    }

    /// Every move so far. The move at an index was played from the position at that index.
    pub fn moves(&self) -> &[SeenMove<G::Move>] {
        &self.history.moves[..self.ply]
    }

    /// The moves after the first `ply` that are no secret, each with the position that it was played from.
    pub fn moves_since(&self, ply: usize) -> impl DoubleEndedIterator<Item = (&G, G::Move)> {
        self.positions().iter().zip(self.moves()).skip(ply).filter_map(|(before, mv)| match *mv {
            SeenMove::Open(mv) => Some((before, mv)),
            SeenMove::Secret(_) => None,
        })
    }

    /// The same knowledge, of only the first `ply` moves.
    pub fn up_to(&self, ply: usize) -> Self {
        Self { ply: ply.min(self.ply), ..self.clone() }
    }

    /// The latest move, unless there is none or it is a secret.
    pub fn last_move(&self) -> Option<G::Move> {
        match self.moves().last()? {
            SeenMove::Open(mv) => Some(*mv),
            SeenMove::Secret(_) => None,
        }
    }

    /// How the move at `index` is written.
    pub fn notation(&self, index: usize) -> String {
        match &self.moves()[index] {
            SeenMove::Open(mv) => self.positions()[index].notation(*mv),
            SeenMove::Secret(text) => text.clone(),
        }
    }

    /// The log's words for the move at `index`, if it has any.
    pub fn describe(&self, index: usize, names: &Names) -> Option<String> {
        let before = &self.positions()[index];
        match &self.moves()[index] {
            SeenMove::Open(mv) => before.describe(*mv, &self.positions()[index + 1], names),
            SeenMove::Secret(text) => before.describe_secret(text, names),
        }
    }
}

/// A plain line of the log: who moved, and the move.
pub(crate) fn attribute(actor: Actor, notation: &str, names: &Names) -> String {
    match actor.player() {
        Some(player) => format!("{}: {notation}", names[player]),
        None => crate::text::capitalized(notation),
    }
}
