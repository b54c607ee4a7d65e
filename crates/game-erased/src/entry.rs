//! One game as an app sees it before it starts.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use parlour_game_ai::self_play::{TrainError, Trainee};
use parlour_game_ai::{Ais, LEVELS};
use parlour_game_core::saved::{Details, SaveError, SavedGame};
use parlour_game_core::{
    About, Game, GameOption, Import, ListFile, PlayerId, Refusal, Rng, Setup, SetupError, Timeline,
};
use parlour_game_view::{Colour, Lesson, TextView, View};

use crate::game::TypedGame;
use crate::{AnyGame, Crash, OpenedList, Picture, RulesSection, Script, script};

/// A game's rules, view and computer players. It is cheap to clone.
///
/// ```
/// # use parlour_game_core::example::Nim;
/// # use parlour_game_erased::{Entry, Registry};
/// let registry = Registry::new().with(Entry::from_rules::<Nim>());
/// assert_eq!(registry.entries()[0].about().name, "Nim");
/// ```
#[derive(Clone)]
pub struct Entry {
    about: About,
    parts: Arc<dyn Parts>,
    lessons: Option<fn() -> Vec<Lesson<()>>>,
}

impl Entry {
    /// The game that `V` shows, with `ais` as its computer players.
    pub fn new<V: View>(ais: Ais<V::Game>) -> Self {
        let parts = TypedParts::<V> { ais: Arc::new(ais), view: PhantomData };
        Self { about: V::Game::about(), parts: Arc::new(parts), lessons: None }
    }

    /// The game that `V` shows, with the computer players that every game gets.
    pub fn from_view<V: View>() -> Self {
        Self::new::<V>(Ais::default())
    }

    /// A game that has only its rules. Its table is a [`TextView`].
    pub fn from_rules<G: Game>() -> Self {
        Self::from_view::<TextView<G>>()
    }

    /// Teaches the rules by these `lessons`, in a game that has no view to give them.
    ///
    /// ```
    /// # use parlour_game_core::example::Nim;
    /// # use parlour_game_erased::Entry;
    /// # use parlour_game_view::{Diagram, Lesson};
    /// let entry = Entry::from_rules::<Nim>()
    ///     .teaching(|| vec![Lesson::new("The aim", "Take the last stone.").showing(Diagram::after("3"))]);
    /// ```
    pub fn teaching(self, lessons: fn() -> Vec<Lesson<()>>) -> Self {
        Self { lessons: Some(lessons), ..self }
    }

    /// The game's name and player counts.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// Checks a player count and settings, and fills in the defaults.
    pub fn setup(
        &self,
        players: usize,
        settings: &[(String, String)],
    ) -> Result<Setup, SetupError> {
        Setup::resolve(&self.about, &self.options(), players, settings)
    }

    /// A new game from one of this entry's own [set-ups](Self::setup).
    pub fn start(&self, setup: Setup, seed: u64) -> Box<dyn AnyGame> {
        self.parts.new_game(self.clone(), setup, seed)
    }

    /// Replays a saved game.
    pub fn open(&self, saved: &SavedGame) -> Result<Box<dyn AnyGame>, SaveError> {
        self.parts.replayed(self.clone(), saved)
    }

    /// Reads `text`, if it has the look of what another program writes for this game.
    pub fn import(&self, text: &str) -> Option<Result<OpenedList, Refusal>> {
        self.parts.imported(self.clone(), text)
    }

    /// The rules, with their diagrams drawn.
    pub fn rules(&self) -> Result<Vec<RulesSection>, Crash> {
        Crash::catch(self.about.name, "lessons", || self.parts.sections(self.lessons))
    }

    /// The guided game, if its author has written one.
    pub fn script(&self) -> Result<Option<Script>, Crash> {
        Crash::catch(self.about.name, "tutorial", || self.parts.tutorial(self.clone()))
    }
}

impl Deref for Entry {
    type Target = dyn AnyEntry;

    fn deref(&self) -> &Self::Target {
        &*self.parts
    }
}

/// What an [`Entry`] tells the apps of its game.
pub trait AnyEntry: Send + Sync {
    /// What can be set before the game starts.
    fn options(&self) -> Vec<GameOption>;
    /// Whether its players keep secrets.
    fn has_secrets(&self) -> bool;
    /// The extensions of the other programs' files that it writes.
    fn exports(&self) -> &'static [&'static str];
    /// Whether its view can exchange left and right.
    fn can_be_mirrored(&self) -> bool;
    /// The options that `list` sets, if it is of this game.
    fn settings_in(&self, list: &ListFile<'_>) -> Vec<(String, String)>;
    /// The number of players that `list` has, if it is of this game and says.
    fn players_in(&self, list: &ListFile<'_>) -> Option<usize>;
    /// The names of its computer players.
    fn ai_names(&self) -> Vec<String>;
    /// Those of them that the launcher lists beside the levels.
    fn offered_ais(&self) -> Vec<String>;
    /// How many Elo points each level is above level 1.
    fn ratings(&self) -> [u16; LEVELS];
    /// The names of its networks beside the main one.
    fn networks(&self) -> Vec<&'static str>;
    /// The game as the trainer takes it, for its main network or a named one.
    fn trainee(&self, network: Option<&str>) -> Result<Box<dyn Trainee>, TrainError>;
    /// The picture on the game's card.
    fn cover(&self) -> Result<Picture, Crash>;
    /// The colour that stands for `player`.
    fn player_colour(&self, player: PlayerId) -> Colour;
}

/// What needs the rest of the entry too.
trait Parts: AnyEntry {
    fn new_game(&self, entry: Entry, setup: Setup, seed: u64) -> Box<dyn AnyGame>;
    fn replayed(&self, entry: Entry, saved: &SavedGame) -> Result<Box<dyn AnyGame>, SaveError>;
    fn imported(&self, entry: Entry, text: &str) -> Option<Result<OpenedList, Refusal>>;
    fn sections(&self, lessons: Option<fn() -> Vec<Lesson<()>>>) -> Vec<RulesSection>;
    fn tutorial(&self, entry: Entry) -> Option<Script>;
}

struct TypedParts<V: View> {
    ais: Arc<Ais<V::Game>>,
    view: PhantomData<fn() -> V>,
}

impl<V: View> TypedParts<V> {
    fn erase(&self, entry: Entry, timeline: Timeline<V::Game>) -> Box<dyn AnyGame> {
        Box::new(TypedGame::<V>::new(entry, self.ais.clone(), timeline))
    }
}

impl<V: View> AnyEntry for TypedParts<V> {
    fn options(&self) -> Vec<GameOption> {
        V::Game::options()
    }

    fn has_secrets(&self) -> bool {
        V::Game::HAS_SECRETS
    }

    fn exports(&self) -> &'static [&'static str] {
        V::Game::EXPORTS
    }

    fn can_be_mirrored(&self) -> bool {
        V::CAN_BE_MIRRORED
    }

    fn settings_in(&self, list: &ListFile<'_>) -> Vec<(String, String)> {
        list.settings_for::<V::Game>()
    }

    fn players_in(&self, list: &ListFile<'_>) -> Option<usize> {
        list.players_for::<V::Game>()
    }

    fn ai_names(&self) -> Vec<String> {
        self.ais.names()
    }

    fn offered_ais(&self) -> Vec<String> {
        self.ais.offered()
    }

    fn ratings(&self) -> [u16; LEVELS] {
        self.ais.ratings()
    }

    fn networks(&self) -> Vec<&'static str> {
        self.ais.networks()
    }

    fn trainee(&self, network: Option<&str>) -> Result<Box<dyn Trainee>, TrainError> {
        self.ais.trainee(network)
    }

    fn cover(&self) -> Result<Picture, Crash> {
        Crash::catch(V::Game::about().name, "cover", || {
            let cover = V::cover();
            Picture::of_diagram::<V, _>(&cover, &cover.pointing_at)
        })
    }

    fn player_colour(&self, player: PlayerId) -> Colour {
        V::player_colour(player)
    }
}

impl<V: View> Parts for TypedParts<V> {
    fn new_game(&self, entry: Entry, setup: Setup, seed: u64) -> Box<dyn AnyGame> {
        self.erase(entry, Timeline::new(setup, seed))
    }

    fn replayed(&self, entry: Entry, saved: &SavedGame) -> Result<Box<dyn AnyGame>, SaveError> {
        Ok(self.erase(entry, saved.replay()?))
    }

    fn imported(&self, entry: Entry, text: &str) -> Option<Result<OpenedList, Refusal>> {
        Some(V::Game::import(text)?.map(|Import { mut game, names, notes, .. }| {
            game.reseed(Rng::fresh_seed());
            let details = Some(Details::named(game.setup().players(), &names));
            OpenedList { game: self.erase(entry, game), details, notes }
        }))
    }

    fn sections(&self, lessons: Option<fn() -> Vec<Lesson<()>>>) -> Vec<RulesSection> {
        match lessons {
            Some(lessons) => RulesSection::of::<V, _>(lessons(), |_| &[]),
            None => RulesSection::of::<V, _>(V::lessons(), |diagram| &diagram.pointing_at),
        }
    }

    fn tutorial(&self, entry: Entry) -> Option<Script> {
        let (timeline, steps) = script::play_through(&V::tutorial()?);
        Some(Script { game: self.erase(entry, timeline), steps })
    }
}
