//! A game in progress, of any kind. Each of its jobs is a trait, in a file with its implementation.

mod history;
mod moves;
mod position;
mod presentation;
mod searches;
mod turns;

use std::marker::PhantomData;
use std::sync::Arc;

use parlour_game_ai::Ais;
use parlour_game_core::{Game, Timeline};
use parlour_game_view::View;

use crate::Entry;

pub use history::{Concession, History};
pub use moves::Moves;
pub use position::AnyPosition;
pub use presentation::Presentation;
pub use searches::{PerftCounter, Searches};
pub use turns::{Turns, Unit};

/// A [`Timeline`] whose moves are text. A `ply` counts moves from the start, and may be at most
/// [`recorded`](History::recorded).
pub trait AnyGame: History + Moves + Send + Sync {
    /// How its moves fall into turns.
    fn turns(&self) -> Turns<'_>;

    /// The ways in which it is shown.
    fn presentation(&self) -> &dyn Presentation;

    /// The work on it that needs its own types to be fast.
    fn searches(&self) -> &dyn Searches;

    /// A separate game with the same history.
    fn duplicate(&self) -> Box<dyn AnyGame>;

    /// A separate game that ends after `ply` moves.
    fn duplicate_at(&self, ply: usize) -> Box<dyn AnyGame> {
        let mut game = self.duplicate();
        game.cut_at(ply);
        game
    }
}

pub(crate) struct TypedGame<V: View> {
    entry: Entry,
    ais: Arc<Ais<V::Game>>,
    timeline: Timeline<V::Game>,
    view: PhantomData<fn() -> V>,
}

impl<V: View> TypedGame<V> {
    pub(crate) fn new(entry: Entry, ais: Arc<Ais<V::Game>>, timeline: Timeline<V::Game>) -> Self {
        Self { entry, ais, timeline, view: PhantomData }
    }
}

impl<V: View> AnyGame for TypedGame<V> {
    fn turns(&self) -> Turns<'_> {
        Turns(self)
    }

    fn presentation(&self) -> &dyn Presentation {
        self
    }

    fn searches(&self) -> &dyn Searches {
        self
    }

    fn duplicate(&self) -> Box<dyn AnyGame> {
        Box::new(Self::new(self.entry.clone(), self.ais.clone(), self.timeline.clone()))
    }
}

pub(crate) fn timeline_of<G: Game>(game: &dyn AnyGame) -> &Timeline<G> {
    game.timeline().downcast_ref().expect("a view or computer serves the kind of game that made it")
}
