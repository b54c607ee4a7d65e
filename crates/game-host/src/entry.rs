//! One game as an app sees it before it starts.

use std::marker::PhantomData;
use std::sync::Arc;

use parlour_game_ai::Ais;
use parlour_game_ai::internal::{AiSpec, SpecError};
use parlour_game_core::saved::{SaveError, SavedGame};
use parlour_game_core::{About, Game, GameOption, PlayerId, Rng, Setup, SetupError, Timeline};
use parlour_game_view::{Colour, Lesson, TextView, View};

use crate::internal::{Picture, Play, RulesSection};
use crate::typed_play::TypedPlay;

/// A game's rules, view and computer players. It is cheap to clone.
///
/// ```
/// # use parlour_game_core::example::Nim;
/// # use parlour_game_host::prelude::*;
/// let registry = Registry::new().with(Entry::from_rules::<Nim>());
/// assert_eq!(registry.entries()[0].about().name, "Nim");
/// ```
#[derive(Clone)]
pub struct Entry {
    about: About,
    parts: Arc<dyn Parts>,
}

impl Entry {
    /// The game that `V` shows, with `ais` as its computer players.
    pub fn new<V: View>(ais: Ais<V::Game>) -> Self {
        let parts = TypedParts::<V> { ais: Arc::new(ais), view: PhantomData };
        Self { about: V::Game::about(), parts: Arc::new(parts) }
    }

    /// The game that `V` shows, with the computer players that every game gets.
    pub fn from_view<V: View>() -> Self {
        Self::new::<V>(Ais::default())
    }

    /// A game that has only its rules. Its table is a [`TextView`].
    pub fn from_rules<G: Game>() -> Self {
        Self::from_view::<TextView<G>>()
    }

    /// The game's name and player counts.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// What can be set before the game starts.
    #[doc(hidden)]
    pub fn options(&self) -> Vec<GameOption> {
        self.parts.options()
    }

    /// The names of its computer players.
    #[doc(hidden)]
    pub fn ai_names(&self) -> Vec<String> {
        self.parts.ai_names()
    }

    /// Checks that the game has the computer player that `spec` names.
    #[doc(hidden)]
    pub fn check_ai(&self, spec: &AiSpec) -> Result<(), SpecError> {
        self.parts.check_ai(spec)
    }

    /// Checks a player count and settings, and fills in the defaults.
    #[doc(hidden)]
    pub fn setup(
        &self,
        players: usize,
        settings: &[(String, String)],
    ) -> Result<Setup, SetupError> {
        Setup::resolve(&self.about, &self.options(), players, settings)
    }

    /// A new game from one of this entry's own [set-ups](Self::setup).
    #[doc(hidden)]
    pub fn start(&self, setup: Setup, seed: u64) -> Box<dyn Play> {
        self.parts.start(self.clone(), setup, seed)
    }

    /// Replays a saved game.
    #[doc(hidden)]
    pub fn open(&self, saved: &SavedGame) -> Result<Box<dyn Play>, SaveError> {
        self.parts.open(self.clone(), saved)
    }

    /// The picture on the game's card.
    #[doc(hidden)]
    pub fn cover(&self) -> Picture {
        self.parts.cover()
    }

    /// The rules, with their diagrams drawn.
    #[doc(hidden)]
    pub fn rules(&self) -> Vec<RulesSection> {
        self.parts.rules()
    }

    /// The colour that stands for `player`.
    #[doc(hidden)]
    pub fn player_colour(&self, player: PlayerId) -> Colour {
        self.parts.player_colour(player)
    }
}

trait Parts: Send + Sync {
    fn options(&self) -> Vec<GameOption>;
    fn ai_names(&self) -> Vec<String>;
    fn check_ai(&self, spec: &AiSpec) -> Result<(), SpecError>;
    fn start(&self, entry: Entry, setup: Setup, seed: u64) -> Box<dyn Play>;
    fn open(&self, entry: Entry, saved: &SavedGame) -> Result<Box<dyn Play>, SaveError>;
    fn cover(&self) -> Picture;
    fn rules(&self) -> Vec<RulesSection>;
    fn player_colour(&self, player: PlayerId) -> Colour;
}

struct TypedParts<V: View> {
    ais: Arc<Ais<V::Game>>,
    view: PhantomData<fn() -> V>,
}

impl<V: View> Parts for TypedParts<V> {
    fn options(&self) -> Vec<GameOption> {
        V::Game::options()
    }

    fn ai_names(&self) -> Vec<String> {
        self.ais.names()
    }

    fn check_ai(&self, spec: &AiSpec) -> Result<(), SpecError> {
        self.ais.bot(spec, Rng::new(0)).map(drop)
    }

    fn start(&self, entry: Entry, setup: Setup, seed: u64) -> Box<dyn Play> {
        Box::new(TypedPlay::<V>::new(entry, self.ais.clone(), Timeline::new(setup, seed)))
    }

    fn open(&self, entry: Entry, saved: &SavedGame) -> Result<Box<dyn Play>, SaveError> {
        Ok(Box::new(TypedPlay::<V>::new(entry, self.ais.clone(), saved.replay()?)))
    }

    fn cover(&self) -> Picture {
        Picture::of_diagram::<V>(&V::cover())
    }

    fn rules(&self) -> Vec<RulesSection> {
        let draw = |lesson: Lesson<V::Entity>| RulesSection {
            title: lesson.title,
            text: lesson.text,
            picture: lesson.diagram.as_ref().map(Picture::of_diagram::<V>),
        };
        V::lessons().into_iter().map(draw).collect()
    }

    fn player_colour(&self, player: PlayerId) -> Colour {
        V::player_colour(player)
    }
}
