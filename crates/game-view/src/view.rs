//! The trait that gives a game its table.

use std::fmt::Debug;
use std::hash::Hash;

use parlour_game_core::{Game, Names, PlayerId, Seen};

use crate::{Colour, Diagram, Hover, Item, Lesson, Panel, Scene};

/// What a view may know when it draws.
#[derive(Debug)]
#[non_exhaustive]
pub struct Context<'a, G: Game> {
    /// The game as the person at the screen has seen it.
    pub seen: &'a Seen<G>,
    /// The current position of [`seen`](Self::seen).
    pub game: &'a G,
    /// What the players are called.
    pub names: &'a Names,
    /// Whose side of the table is nearest. It stays the same all game.
    pub nearest: PlayerId,
    /// The player whose move a click would make; `None` while the person only watches.
    pub acting: Option<PlayerId>,
}

impl<'a, G: Game> Context<'a, G> {
    /// A context from its parts.
    pub fn new(
        seen: &'a Seen<G>,
        names: &'a Names,
        nearest: PlayerId,
        acting: Option<PlayerId>,
    ) -> Self {
        Self { seen, game: seen.position(), names, nearest, acting }
    }
}

/// A suggested turn, as a view presents it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice<E> {
    /// What the turn achieves, computed from the position: "adds 4 steps to their way".
    pub reason: String,
    /// The turn drawn on the board.
    pub overlay: Scene<E>,
}

impl<E> Advice<E> {
    /// Advice with nothing drawn yet.
    pub fn because(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), overlay: Scene::new() }
    }

    /// Paints `item` over the board.
    pub fn show(mut self, item: impl Into<Item<E>>) -> Self {
        self.overlay.add(item);
        self
    }
}

/// How a game looks, and how clicks become moves. Only the first two methods must be written.
///
/// The value holds what is not yet part of the game: a draft, or a toggle. Each game
/// starts with a new one.
pub trait View: Default + 'static {
    /// The game that it shows.
    type Game: Game;

    /// Something that can be hovered or clicked: a square, a piece, a row, a button.
    type Entity: Copy + Eq + Hash + Debug + 'static;

    /// The colour around the board.
    const BACKGROUND: Colour = Colour::TABLE;

    /// The pieces, and whatever else changes. It is painted over the [`backdrop`](Self::backdrop).
    fn scene(&self, cx: &Context<'_, Self::Game>) -> Scene<Self::Entity>;

    /// Handles a click, and returns the moves to play together; usually one, or none.
    /// It is also called while the person only watches, and then the moves are dropped.
    fn click(
        &mut self,
        cx: &Context<'_, Self::Game>,
        entity: Self::Entity,
    ) -> Vec<<Self::Game as Game>::Move>;

    /// What stays the same all game. It is drawn once, and decides how the board is fitted.
    fn backdrop(_cx: &Context<'_, Self::Game>) -> Scene<Self::Entity> {
        Scene::new()
    }

    /// What appears while `entity` is hovered.
    fn hover(&self, _cx: &Context<'_, Self::Game>, entity: Self::Entity) -> Hover<Self::Entity> {
        Hover::new().light([entity])
    }

    /// The rows and controls beside the board.
    fn panel(&self, _cx: &Context<'_, Self::Game>) -> Panel<Self::Entity> {
        Panel::new()
    }

    /// What the acting player can do now, in a line.
    fn prompt(&self, _cx: &Context<'_, Self::Game>) -> String {
        "Click the board to move.".into()
    }

    /// What a screen reader calls `entity`; `None` to leave it out.
    fn name(&self, _cx: &Context<'_, Self::Game>, entity: Self::Entity) -> Option<String> {
        Some(format!("{entity:?}"))
    }

    /// Takes the new value of a [`Control::Number`](crate::Control::Number).
    fn set_number(&mut self, _entity: Self::Entity, _value: i32) {}

    /// Forgets the draft, because the position has changed. By default everything is forgotten.
    fn drop_draft(&mut self) {
        *self = Self::default();
    }

    /// The colour that stands for `player`, in the game and in charts.
    fn player_colour(player: PlayerId) -> Colour {
        const COLOURS: [u32; 8] =
            [0x2f7fd6, 0xd9482f, 0x3c9a4e, 0xe0a81e, 0x9259c9, 0x18a3a8, 0xd65a9c, 0x8a7357];
        Colour::hex(COLOURS[player.index()])
    }

    /// Explains and draws `turn`: legal moves of the player to act, one after another.
    fn advice(
        _cx: &Context<'_, Self::Game>,
        _turn: &[<Self::Game as Game>::Move],
    ) -> Advice<Self::Entity> {
        Advice::because("")
    }

    /// The picture on the game's card.
    fn cover() -> Diagram<Self::Entity> {
        Diagram::after("")
    }

    /// The rules, section by section.
    fn lessons() -> Vec<Lesson<Self::Entity>> {
        Vec::new()
    }
}
