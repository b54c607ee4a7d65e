//! The trait that gives a game its table.

use std::fmt::Debug;
use std::hash::Hash;

use parlour_game_core::{Game, Names, PlayerId, Seen};

use crate::parts::score_sheet;
use crate::{
    Advice, Colour, Cue, Diagram, Drag, Figures, Hover, Lesson, Measure, Panel, Scene, Tutorial,
    defaults,
};

/// What a view may know when it draws.
#[derive(Clone, Debug)]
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
    /// Whether the person wants left and right exchanged, in a view that [can do so](View::CAN_BE_MIRRORED).
    pub is_mirrored: bool,
    /// Whether the screen is higher than it is wide, as an upright phone is.
    pub is_upright: bool,
    /// The player whose move a click would make; `None` while the person only watches.
    pub acting: Option<PlayerId>,
    /// For [`figures`](View::figures): the turn that a hint gives here, so that the two need never
    /// disagree. It is empty elsewhere, and unless a person is to move.
    pub hint: &'a [G::Move],
    /// For those and for [`advice`](View::advice): the play that the computer expects after the turn. It is legal, may be
    /// empty, and has imagined outcomes of chance.
    pub sequel: &'a [G::Move],
    /// For `advice`: the turn that this one is compared with, if there is one. That is the turn that was played, or
    /// else the best of the others.
    pub alternative: &'a [G::Move],
}

impl<'a, G: Game> Context<'a, G> {
    /// A context from its parts.
    pub fn new(
        seen: &'a Seen<G>,
        names: &'a Names,
        nearest: PlayerId,
        acting: Option<PlayerId>,
    ) -> Self {
        Self {
            seen,
            game: seen.position(),
            names,
            nearest,
            is_mirrored: false,
            is_upright: false,
            acting,
            hint: &[],
            sequel: &[],
            alternative: &[],
        }
    }
}

/// How a game looks, and how clicks become moves. Only the first two methods must be written.
///
/// The value holds what is not yet part of the game: a draft, or a toggle. Each game
/// starts with a new one.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// # use parlour_game_view::*;
/// #[derive(Default)]
/// struct Stones;
///
/// impl View for Stones {
///     type Game = Nim;
///     /// A stone, counted from the end of the row.
///     type Entity = u8;
///
///     fn scene(&self, cx: &Context<'_, Nim>) -> Scene<u8> {
///         let stone = |n| parts::token(n, point(-f32::from(n), 0.0), 0.4, Colour::WHITE, n);
///         (1..=cx.game.stones).map(stone).collect()
///     }
///
///     fn click(&mut self, _: &Context<'_, Nim>, stone: u8) -> Vec<u8> {
///         vec![stone]
///     }
/// }
///
/// # let game = Timeline::<Nim>::new(Setup::standard::<Nim>(), 0);
/// # let (seen, names) = (game.seen_by(None), Names::default());
/// # let cx = Context::new(&seen, &names, PlayerId::FIRST, None);
/// assert_eq!(Stones.scene(&cx).pick(point(-2.0, 0.1)), Some(2));
/// ```
pub trait View: Default + 'static {
    /// The game that it shows.
    type Game: Game;

    /// Something that can be hovered or clicked: a square, a piece, a row, a button.
    type Entity: Copy + Eq + Hash + Debug + 'static;

    /// The colour around the board.
    const BACKGROUND: Colour = Colour::TABLE;

    /// Whether each player's name is shown with their number on their [colour](Self::player_colour).
    const PLAYERS_HAVE_COLOURS: bool = true;

    /// Whether the table offers to exchange left and right. The view then follows [`cx.is_mirrored`](Context::is_mirrored).
    const CAN_BE_MIRRORED: bool = false;

    /// Whether the table offers [`figures`](Self::figures).
    const HAS_FIGURES: bool = false;

    /// The pieces, and whatever else changes. It is painted over the [`backdrop`](Self::backdrop).
    fn scene(&self, cx: &Context<'_, Self::Game>) -> Scene<Self::Entity>;

    /// Handles a click, and returns the moves to play together; usually one, or none.
    /// Moves that are not legal are dropped, and so are all while the person only watches.
    fn click(
        &mut self,
        cx: &Context<'_, Self::Game>,
        entity: Self::Entity,
    ) -> Vec<<Self::Game as Game>::Move>;

    /// What stays the same all game. It is drawn once, and decides how the board is fitted, unless the scene
    /// is [framed](Scene::framed).
    fn backdrop(_cx: &Context<'_, Self::Game>) -> Scene<Self::Entity> {
        Scene::new()
    }

    /// What appears while `entity` is hovered.
    fn hover(&self, _cx: &Context<'_, Self::Game>, entity: Self::Entity) -> Hover<Self::Entity> {
        Hover::new().light([entity])
    }

    /// Where `entity` may be dragged to, if the acting player may pick it up. Whatever a drag does must
    /// also be possible by clicks.
    fn drag(
        &self,
        _cx: &Context<'_, Self::Game>,
        _entity: Self::Entity,
    ) -> Option<Drag<Self::Entity>> {
        None
    }

    /// Handles the drop of `entity` on one of its targets, as [`click`](Self::click) handles a click. By
    /// default it is a click on the one and then on the other.
    fn drop_on(
        &mut self,
        cx: &Context<'_, Self::Game>,
        entity: Self::Entity,
        target: Self::Entity,
    ) -> Vec<<Self::Game as Game>::Move> {
        let moves = self.click(cx, entity);
        if moves.is_empty() { self.click(cx, target) } else { moves }
    }

    /// The rows and controls beside the board. By default, the players with any scores.
    fn panel(&self, cx: &Context<'_, Self::Game>) -> Panel<Self::Entity> {
        defaults::panel::<Self>(cx)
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

    /// Explains and draws `turn`: legal moves of the player to act, one after another. What the computer has found is in
    /// [`cx.sequel`](Context::sequel) and [`cx.alternative`](Context::alternative).
    /// By default it marks whatever on the board plays that turn with one click.
    fn advice(
        cx: &Context<'_, Self::Game>,
        turn: &[<Self::Game as Game>::Move],
    ) -> Advice<Self::Entity> {
        defaults::advice::<Self>(cx, turn)
    }

    /// What tells the ends of two lines of play apart for `player`. The `line` has each position from before their turn
    /// on, with any secrets imagined. Give the same labels every time. By default it is the scores.
    fn measures(line: &[Self::Game], player: PlayerId) -> Vec<Measure> {
        defaults::measures(&line[line.len() - 1], player)
    }

    /// Where on the board the moves after the first `since` took place. The launcher marks the turns
    /// that a person has yet to answer. By default it is the pieces that those moves added or shifted.
    fn places(cx: &Context<'_, Self::Game>, since: usize) -> Vec<Self::Entity> {
        defaults::places::<Self>(cx, since)
    }

    /// The big moment that the latest move brings, if it brings one. By default a move that changes
    /// several players' scores shows what each has gained.
    fn cues(cx: &Context<'_, Self::Game>) -> Vec<Cue<Self::Entity>> {
        defaults::scoring::<Self>(cx).into_iter().collect()
    }

    /// How each score was made, once the game is over. By default it is the final scores.
    fn score_sheet(cx: &Context<'_, Self::Game>) -> Panel<Self::Entity> {
        score_sheet::<Self>(cx, &[], "", |_| Vec::new())
    }

    /// What the computer makes of the position. It is asked for once, in the background and only on request,
    /// and counts as a hint.
    fn figures(_cx: &Context<'_, Self::Game>) -> Figures<Self::Entity> {
        Figures::new(Panel::new(), Scene::new())
    }

    /// The picture on the game's card.
    fn cover() -> Diagram<Self::Entity> {
        Diagram::after("")
    }

    /// The rules, section by section.
    fn lessons() -> Vec<Lesson<Self::Entity>> {
        Vec::new()
    }

    /// The guided first game. Without one, the learner reads the first lessons and is then led through a
    /// few turns that the computer chooses.
    fn tutorial() -> Option<Tutorial<Self::Entity>> {
        None
    }
}
