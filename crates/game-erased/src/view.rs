//! A game's view with its types erased, and what it drew kept until something changes.

use std::ops::Range;

use parlour_game_core::{Names, PlayerId, Refusal};
use parlour_game_view::{Bounds, Colour, Drag, Hover, Panel, Point, Scene};

use crate::{AnyGame, Crash};

/// An entity of some view. It keeps its meaning for as long as its [`AnyView`] lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EntityId(pub(crate) u32);

/// Which moment of a game a [`AnyView`] shows, and to whom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    /// The number of moves played.
    pub ply: usize,
    /// Whose secrets may be shown.
    pub viewer: Option<PlayerId>,
    /// Whose side of the table is nearest.
    pub nearest: PlayerId,
    /// Whether left and right are exchanged.
    pub is_mirrored: bool,
    /// Whether the screen is higher than it is wide.
    pub is_upright: bool,
    /// Whether clicks make moves for the player to act.
    pub takes_moves: bool,
    /// What the players are called.
    pub names: Names,
}

impl Viewpoint {
    /// What an onlooker sees after `ply` moves.
    pub fn onlooker(ply: usize, names: Names) -> Self {
        Self {
            ply,
            viewer: None,
            nearest: PlayerId::FIRST,
            is_mirrored: false,
            is_upright: false,
            takes_moves: false,
            names,
        }
    }
}

/// What a guided game points at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pointing {
    /// The next thing to click, or all the things that are spoken of.
    pub entities: Vec<EntityId>,
    /// Whether the draft has been dropped, because it led away from the turn.
    pub has_strayed: bool,
}

/// A [`View`](parlour_game_view::View) whose entities are ids and whose moves are text.
/// It serves only the game that [made](crate::Presentation::view) it.
pub trait AnyView {
    /// Draws `viewpoint` of `game`. A draft lasts until the game moves on, and shows only in its position.
    fn show(&mut self, game: &dyn AnyGame, viewpoint: Viewpoint);
    /// Changes whenever the scene or the panel may have.
    fn revision(&self) -> u64;
    /// The colour around the board.
    fn background(&self) -> Colour;
    /// What stays the same while the same side is nearest.
    fn backdrop(&self) -> &Scene<EntityId>;
    /// The pieces.
    fn scene(&self) -> &Scene<EntityId>;
    /// The rows and controls.
    fn panel(&self) -> &Panel<EntityId>;
    /// What the acting player can do now.
    fn prompt(&self) -> &str;
    /// What a screen reader calls `id`, if it should mention it.
    fn name(&self, id: EntityId) -> Option<String>;
    /// The entity as its author wrote it, for the inspector.
    fn debug_name(&self, id: EntityId) -> String;
    /// What appears while `id` is hovered.
    fn hover(&mut self, id: EntityId) -> Hover<EntityId>;
    /// Clicks `id`, and returns the moves to play together.
    fn click(&mut self, id: EntityId) -> Vec<String>;
    /// Where `id` may be dragged to, if it may be picked up.
    fn drag(&mut self, id: EntityId) -> Option<Drag<EntityId>>;
    /// Drops `id` on `target`, and returns the moves to play together.
    fn drop_on(&mut self, id: EntityId, target: EntityId) -> Vec<String>;
    /// Sets a number in the panel.
    fn set_number(&mut self, id: EntityId, value: i32);
    /// Forgets the draft.
    fn drop_draft(&mut self);
    /// Why the move that the latest click or drop asked for was not legal, if it was not.
    fn take_refusal(&mut self) -> Option<Refusal>;
    /// Where the moves in `plies` took place, as far as they are shown.
    fn places(&mut self, plies: Range<usize>) -> Vec<EntityId>;
    /// What to point at in this `step` of the guided game, in which the learner is to play `turn`.
    fn point(&mut self, step: usize, turn: &[String]) -> Pointing;
    /// Whether the game has [`figures`](crate::Presentation::figures) to show.
    fn has_figures(&self) -> bool;
    /// The first panic of the view since this was last asked.
    fn take_crash(&mut self) -> Option<Crash>;
    /// False once the view has panicked while drawing. Its scene then no longer follows the game.
    fn can_draw(&self) -> bool;

    /// The topmost entity `at` a point of the board.
    fn pick(&self, at: Point) -> Option<EntityId> {
        self.scene().pick(at).or_else(|| self.backdrop().pick(at))
    }

    /// The part of the board that must be in view.
    fn frame(&self) -> Bounds {
        frame(self.backdrop(), self.scene())
    }
}

pub(crate) fn frame<E>(backdrop: &Scene<E>, pieces: &Scene<E>) -> Bounds {
    let asked = [backdrop, pieces].into_iter().filter_map(Scene::own_frame).reduce(Bounds::union);
    let drawn =
        asked.into_iter().chain([backdrop.bounds(), pieces.bounds()]).find(|it| !it.is_empty());
    drawn.unwrap_or(Bounds::around([Default::default()]).grown(1.0))
}
