//! What the computer suggests, as a view presents it.

use serde::{Deserialize, Serialize};

use crate::{Item, Panel, Scene};

/// A suggested turn, as a view presents it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice<E> {
    /// What the turn achieves, computed from the position: "adds 4 steps to their way".
    pub reason: String,
    /// The turn drawn on the board.
    pub overlay: Scene<E>,
    /// What to do after it: "go on to Galway". If this is empty, the player's next turn is told.
    pub plan: String,
    /// What may go wrong: "Bob can outbid you". If this is empty, the expected reply is told.
    pub risk: String,
}

impl<E> Advice<E> {
    /// Advice with nothing drawn yet.
    pub fn because(reason: impl Into<String>) -> Self {
        let (plan, risk) = Default::default();
        Self { reason: reason.into(), overlay: Scene::new(), plan, risk }
    }

    /// Paints `item` over the board.
    pub fn show(mut self, item: impl Into<Item<E>>) -> Self {
        self.overlay.add(item);
        self
    }

    /// Says what to do after the turn.
    pub fn plan(self, plan: impl Into<String>) -> Self {
        Self { plan: plan.into(), ..self }
    }

    /// Says what may go wrong.
    pub fn risk(self, risk: impl Into<String>) -> Self {
        Self { risk: risk.into(), ..self }
    }
}

/// The figures by which the computer judges a position, for a player who asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Figures<E> {
    /// Lines and tables. Controls would do nothing here.
    pub panel: Panel<E>,
    /// What they mark on the board.
    pub overlay: Scene<E>,
}

impl<E> Figures<E> {
    /// Figures from their parts.
    pub fn new(panel: Panel<E>, overlay: Scene<E>) -> Self {
        Self { panel, overlay }
    }
}
