//! What appears when an entity is hovered, on the board or in the panel.

use crate::{Item, Scene, Text};

/// A view's answer to "this entity is hovered".
///
/// ```
/// # use parlour_game_view::Hover;
/// let hover = Hover::new().light(["Cork", "Derry"]).say("Both are white cities.");
/// assert_eq!(hover.lit.len(), 2);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hover<E> {
    /// The entities that light up, on the board and in the panel.
    pub lit: Vec<E>,
    /// What is painted over the board meanwhile.
    pub overlay: Scene<E>,
    /// The lines of the tip beside the pointer.
    pub tip: Vec<Text<E>>,
    /// Whether a click would do something.
    pub is_clickable: bool,
}

impl<E> Default for Hover<E> {
    fn default() -> Self {
        Self { lit: Vec::new(), overlay: Scene::new(), tip: Vec::new(), is_clickable: false }
    }
}

impl<E> Hover<E> {
    /// Nothing happens.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lights up `entities`.
    pub fn light(mut self, entities: impl IntoIterator<Item = E>) -> Self {
        self.lit.extend(entities);
        self
    }

    /// Paints `item` over the board.
    pub fn show(mut self, item: impl Into<Item<E>>) -> Self {
        self.overlay.add(item);
        self
    }

    /// Adds a line to the tip.
    pub fn say(mut self, line: impl Into<Text<E>>) -> Self {
        self.tip.push(line.into());
        self
    }

    /// Says that a click would do something.
    pub fn clickable(self) -> Self {
        Self { is_clickable: true, ..self }
    }

    /// The same hover, with each entity changed by `change`.
    pub fn map<F>(self, change: &mut impl FnMut(E) -> F) -> Hover<F> {
        Hover {
            lit: self.lit.into_iter().map(&mut *change).collect(),
            overlay: self.overlay.map(change),
            tip: self.tip.into_iter().map(|line| line.map(change)).collect(),
            is_clickable: self.is_clickable,
        }
    }
}
