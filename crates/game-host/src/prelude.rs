//! Everything that a game's crate usually needs, so that it depends on this crate alone.

pub use parlour_game_ai::{
    Agent, Ais, Bot, Budget, Cancel, Choice, FeatureWriter, Features, Guide, Level, Training,
    TreeSearch, Turn,
};
pub use parlour_game_core::{
    About, Actor, Game, GameOption, Id, Import, Names, Notation, Outcome, PerPlayer, PlayerId,
    PlayerSet, Refusal, Rng, Seen, SeenMove, Setup, Sides, Timeline, text,
};
pub use parlour_game_derive::Features;
pub use parlour_game_mechanics as mechanics;
pub use parlour_game_mechanics::Pile as _;
pub use parlour_game_view::{
    Advice, Anchor, Bounds, Button, Colour, Context, Control, Cue, Diagram, Drag, Figures, Hover,
    Image, Label, Lesson, Measure, Outline, Paint, Panel, Placement, Point, Row, Scene, Shape,
    Sound, Text, TextView, Tone, Tutorial, View, parts, point,
};
pub use serde_json::{Value as Json, json};

pub use crate::{Entry, Registry};
