//! A game's view with its types erased, and what it drew kept until something changes.

use parlour_game_core::{Names, PlayerId};
use parlour_game_view::{Advice, Bounds, Colour, Figures, Hover, Panel, Scene};

use crate::internal::Play;
use crate::play::sealed::Sealed;

/// An entity of some view. It keeps its meaning for as long as its [`Table`] lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token(pub(crate) u32);

/// Which moment of a game a [`Table`] shows, and to whom.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The number of moves played.
    pub ply: usize,
    /// Whose secrets may be shown.
    pub viewer: Option<PlayerId>,
    /// Whose side of the table is nearest.
    pub nearest: PlayerId,
    /// Whether clicks make moves for the player to act.
    pub takes_moves: bool,
    /// What the players are called.
    pub names: Names,
}

impl Stage {
    /// What an onlooker sees after `ply` moves.
    pub fn onlooker(ply: usize, names: Names) -> Self {
        Self { ply, viewer: None, nearest: PlayerId::FIRST, takes_moves: false, names }
    }
}

/// A [`View`](parlour_game_view::View) whose entities are tokens and whose moves are text.
/// It serves only the game that [made](Play::table) it.
pub trait Table: Sealed {
    /// Draws `stage` of `game`. A draft survives only if the position stays the same.
    fn show(&mut self, game: &dyn Play, stage: Stage);
    /// Changes whenever the scene or the panel may have.
    fn revision(&self) -> u64;
    /// The colour around the board.
    fn background(&self) -> Colour;
    /// What stays the same while the same side is nearest.
    fn backdrop(&self) -> &Scene<Token>;
    /// The pieces.
    fn scene(&self) -> &Scene<Token>;
    /// The rows and controls.
    fn panel(&self) -> &Panel<Token>;
    /// What the acting player can do now.
    fn prompt(&self) -> String;
    /// What a screen reader calls `token`, if it should mention it.
    fn name(&self, token: Token) -> Option<String>;
    /// The entity as its author wrote it, for the inspector.
    fn debug_name(&self, token: Token) -> String;
    /// What appears while `token` is hovered.
    fn hover(&mut self, token: Token) -> Hover<Token>;
    /// Clicks `token`, and returns the moves to play together.
    fn click(&mut self, token: Token) -> Vec<String>;
    /// Sets a number in the panel.
    fn set_number(&mut self, token: Token, value: i32);
    /// Explains and draws a turn from the position shown; `None` if it is not legal there.
    fn advice(&mut self, turn: &[String]) -> Option<Advice<()>>;
    /// Whether the game has [`figures`](Self::figures) to show.
    fn has_figures(&self) -> bool;
    /// What the computer makes of the position shown.
    fn figures(&mut self) -> Figures<Token>;

    /// The part of the board that must be in view.
    fn frame(&self) -> Bounds {
        frame(self.backdrop(), self.scene())
    }
}

pub(crate) fn frame<E>(backdrop: &Scene<E>, pieces: &Scene<E>) -> Bounds {
    let drawn = [backdrop.frame(), pieces.frame()].into_iter().find(|frame| !frame.is_empty());
    drawn.unwrap_or(Bounds::around([Default::default()]).grown(1.0))
}
