//! Scenes, picking, hover and panels for Parlour games, as plain data.
//!
//! A game's [`View`] turns a position into a [`Scene`] for the board and a [`Panel`] beside
//! it. The launcher paints them, and tells the view which entity was hovered or clicked.

mod advice;
mod colour;
mod cue;
mod defaults;
mod drag;
mod geometry;
mod hover;
mod image;
mod label;
mod lesson;
mod mesh;
mod outline;
mod panel;
mod panel_picture;
pub mod parts;
mod placement;
mod point;
mod scene;
mod shape;
mod svg;
mod text;
mod text_view;
mod tutorial;
mod view;

pub use advice::{Advice, Figures, Measure};
pub use colour::{Colour, Paint};
pub use cue::{Cue, Sound};
pub use drag::Drag;
pub use hover::Hover;
pub use image::Image;
pub use label::{Anchor, Label};
pub use lesson::{Diagram, Lesson};
pub use outline::Outline;
pub use panel::{Button, Control, Panel, Row};
pub use placement::Placement;
pub use point::{Bounds, Point, point};
pub use scene::{Item, Scene};
pub use shape::Shape;
pub use text::{Text, Tone};
pub use text_view::TextView;
pub use tutorial::{Tutorial, TutorialStep};
pub use view::{Context, View};

/// What it takes to paint a scene or a panel, or to test one. A view needs none of it.
pub mod render {
    pub use crate::colour::{Rgba, Theme};
    pub use crate::mesh::MeshSink;
    pub use crate::panel::{Block, Emphasis};
    pub use crate::panel_picture::beside_panel;
    pub use crate::svg::to_svg;
    pub use crate::text::Span;
}
